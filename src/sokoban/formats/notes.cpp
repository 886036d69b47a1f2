// The .sok format makes a lone line before a board its title. Files in the wild also put a comment
// or properties there, or a comment after the board, so the last paragraph is judged as a whole.

#include "sokoban/formats/notes.h"

#include <algorithm>

#include "core/text/characters.h"
#include "puzzlesmith/sokoban/replay.h"
#include "sokoban/formats/run_length.h"

namespace puzzlesmith::sokoban {
namespace {

using Lines = std::span<const Line>;

bool is_blank(const Line& line) {
  return line.kind == Line::Kind::blank;
}

/// The .sok format keeps these for whoever opens the file in an editor.
bool is_for_editors(std::string_view line) {
  return line.starts_with("::");
}

bool has_key(Lines lines, std::string_view key) {
  return std::ranges::any_of(
      lines, [&](const Line& line) { return value_of(line.text, key).has_value(); });
}

/// Such as "Solution:", "; Best solution 97/20" or "Solution (pushes)".
bool announces_solution(std::string_view line) {
  const std::string words = lower_case(trim(line, "; \t"));
  return words.starts_with("solution") || words.starts_with("best solution");
}

/// Nothing unless the text is moves.
std::optional<Replay> try_replay(const Level& level, std::string_view text) {
  try {
    return replay(level, text);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// A title such as "Dull" has only the letters of moves too.
bool is_saved_game(std::string_view line, const Level* level) {
  constexpr std::size_t longest_word = 12;
  if (!looks_like_moves(line)) return false;
  if (line.size() > longest_word) return true;
  const std::optional<Replay> played = level == nullptr ? std::nullopt : try_replay(*level, line);
  return played && played->solved;
}

bool could_be_title(const Line& line, const Preceding& preceding) {
  return !is_property(line.text) && !is_saved_game(line.text, preceding.level);
}

/// With no blank line between two boards, only the habit of the file tells whose the text is.
std::size_t split_unbroken(Lines between, std::size_t end, const Preceding& preceding) {
  if (preceding.has_text_above) {
    const auto title = std::ranges::find_if(between, [](const Line& line) {
      return value_of(line.text, "title") || line.text.starts_with(';');
    });
    if (title != between.end()) return title - between.begin();
  }
  const bool is_expected = end == 1 || preceding.has_text_above;
  return is_expected && could_be_title(between[end - 1], preceding) ? end - 1 : between.size();
}

class Annotator {
 public:
  explicit Annotator(Entry& entry) : entry_(entry) {}

  void read(Lines lines) {
    while (!lines.empty()) {
      const std::size_t taken = take_solution(lines);
      if (taken == 0) take_note(clean_text(lines[0].text));
      lines = lines.subspan(std::max<std::size_t>(taken, 1));
    }
  }

  /// Without a "Title:", the first note is the title if it stands where one would.
  void take_title_from_notes(bool is_above) {
    if (!entry_.title.empty() || entry_.notes.empty()) return;
    const std::string& first = entry_.notes[0];
    if (is_above ? is_property(first) && entry_.notes.size() > 1 : !first.starts_with(';')) return;
    entry_.title = trim(first, "; ");
    entry_.notes.erase(entry_.notes.begin());
  }

 private:
  void take_note(const std::string& text) {
    const std::optional<std::string_view> title = value_of(text, "title");
    if (title && entry_.title.empty()) {
      entry_.title = *title;
    } else if (!text.empty() && !is_for_editors(text)) {
      entry_.notes.push_back(text);
    }
  }

  /// Gives the number of lines that it took.
  std::size_t take_solution(Lines lines) {
    const std::string_view first = lines[0].text;
    const bool is_announced = announces_solution(first);
    if (!is_announced && !looks_like_moves(first)) return 0;
    std::string moves(is_announced ? "" : first);
    if (const std::size_t colon = first.find(':'); colon != std::string_view::npos) {
      const std::string value = clean_text(first.substr(colon + 1));
      if (looks_like_moves(value)) moves = value;
    }
    std::size_t taken = 1;
    for (; taken < lines.size() && looks_like_moves(lines[taken].text); ++taken) {
      moves += lines[taken].text;
    }
    if (moves.empty()) return 0;

    const std::optional<Replay> played = try_replay(entry_.level, moves);
    if (played && played->solved) {
      keep_solution(played->lurd);
    } else if (is_announced) {
      keep_solution(plain_moves_at(lines[0], moves));
    } else {
      for (const Line& line : lines.first(taken)) {
        take_note(clean_text(line.text));
      }
    }
    return taken;
  }

  static std::string plain_moves_at(const Line& line, std::string_view moves) {
    try {
      return plain_moves(moves);
    } catch (const InputError& error) {
      throw InputError(line.number, "the solution cannot be read: " + std::string(error.cause()));
    }
  }

  void keep_solution(const std::string& lurd) {
    if (entry_.solution) {
      entry_.notes.push_back("Another solution: " + shorten_runs(lurd));
    } else {
      entry_.solution = lurd;
    }
  }

  Entry& entry_;
};

}  // namespace

std::size_t start_of_introduction(Lines between, const Preceding& preceding) {
  std::size_t end = between.size();
  while (end > 0 && is_blank(between[end - 1]))
    --end;
  std::size_t start = end;
  while (start > 0 && !is_blank(between[start - 1]))
    --start;
  const Lines last = between.subspan(start, end - start);
  const bool touches_next = end == between.size();
  if (last.empty() || has_key(last, "collection") || is_for_editors(last.back().text)) {
    return between.size();
  }
  if (start == 0 && preceding.is_board) {
    return touches_next ? split_unbroken(between, end, preceding) : between.size();
  }
  const std::string_view first = last[0].text;
  if (announces_solution(first) && last.size() > 1) return between.size();
  if (is_saved_game(first, preceding.level)) return between.size();
  const bool had_its_title =
      !preceding.is_board || preceding.has_text_above || has_key(between.first(start), "title");
  const bool introduces = touches_next || first.starts_with(';') ||
                          (last.size() == 1 && could_be_title(last[0], preceding)) ||
                          (has_key(last, "title") && had_its_title);
  return introduces ? start : between.size();
}

void annotate(Entry& entry, Lines above, Lines below) {
  Annotator annotator(entry);
  annotator.read(above);
  const bool has_note_above = !entry.notes.empty();
  annotator.read(below);
  annotator.take_title_from_notes(has_note_above);
}

Heading heading_of(Lines lines) {
  Heading heading;
  for (const Line& line : lines) {
    const std::string text = clean_text(line.text);
    std::optional<std::string_view> title = value_of(text, "collection");
    if (!title) title = value_of(text, "title");
    if (title && heading.title.empty()) {
      heading.title = *title;
    } else if (!text.empty() && !is_for_editors(text)) {
      heading.notes.push_back(text);
    }
  }
  return heading;
}

std::string property_of(const std::vector<std::string>& notes, std::string_view key) {
  for (const std::string& note : notes) {
    if (const std::optional<std::string_view> value = value_of(note, key)) {
      return std::string(*value);
    }
  }
  return {};
}

bool reads_as_note(std::string_view note) {
  return Line(0, note).kind == Line::Kind::text && !looks_like_moves(note) &&
         !is_for_editors(note) && !value_of(note, "title");
}

}  // namespace puzzlesmith::sokoban
