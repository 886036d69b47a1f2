#include "findall/formats/pieces.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "findall/formats/drawings.h"
#include "findall/packing/catalogue.h"

namespace puzzlesmith::findall {
namespace {

constexpr std::string_view all_names =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789abcdefghijklmnopqrstuvwxyz";
constexpr int most_copies = longest_side * longest_side;

/// For "3", "x3" or "any".
std::optional<int> copies_in(std::string_view word, std::uint64_t line) {
  std::string lower = lower_case(word);
  if (lower == "any") return Kind::any;
  for (const std::string_view mark : {"x", "*", "×"}) {
    if (lower.starts_with(mark)) lower.erase(0, mark.size());
  }
  if (lower.empty() || !std::ranges::all_of(lower, is_digit)) return std::nullopt;
  const int copies = read_number<int>(lower).value_or(0);
  if (copies < 1 || copies > most_copies) {
    throw InputError(line, quote(word) + ": a piece has from 1 to 40,000 copies, or any");
  }
  return copies;
}

std::vector<Kind> known_or_refused(std::string_view word, std::uint64_t line) {
  std::vector<Kind> kinds = pieces_named(word);
  if (!kinds.empty()) return kinds;
  throw InputError(line, quote(word) +
                             " names no piece; use a pentomino's letter, a name such as T4 or "
                             "domino, or a set such as pentominoes, or draw it on the next lines");
}

void add_mirror_images(std::vector<Kind>& kinds) {
  for (std::size_t kind = 0, count = kinds.size(); kind < count; ++kind) {
    const Cells mirrored = shape_of(kinds[kind].shape, transforms / 2);
    if (std::ranges::count(orientations(kinds[kind].shape, Moves::turn), mirrored) > 0) continue;
    kinds.push_back({kinds[kind].name, mirrored});
  }
}

char unused_name(char wanted, const std::string& taken, std::uint64_t line) {
  std::string names(all_names);
  if (wanted != 0) names.insert(0, wanted + lower_case({&wanted, 1}));
  const std::size_t first = names.find_first_not_of(taken);
  if (first == std::string::npos) throw InputError(line, "there are more than 62 different pieces");
  return names[first];
}

void add_copies(Stated& known, const Stated& more, bool are_alike) {
  if (!are_alike) {
    throw InputError(more.line, "two different pieces are named " + std::string{more.kind.name});
  }
  const bool is_any = known.kind.copies == Kind::any || more.kind.copies == Kind::any;
  known.kind.copies = is_any ? Kind::any : known.kind.copies + more.kind.copies;
  if (!is_any && known.kind.copies > most_copies) {
    throw InputError(more.line, "a piece has at most 40,000 copies");
  }
}

void add_named(std::string_view word, std::uint64_t line, int copies, bool is_one_sided,
               std::vector<Stated>& pieces) {
  std::vector<Kind> kinds = known_or_refused(word, line);
  if (is_one_sided) add_mirror_images(kinds);
  // "12 pentominoes" is the set, not twelve of each.
  const bool is_size = kinds.size() > 1 && copies == std::ssize(kinds);
  for (Kind& kind : kinds) {
    kind.copies = is_size ? 1 : copies;
    pieces.push_back({line, std::move(kind)});
  }
}

/// Of a list, between commas. A number goes before its piece, unless it is last or has an x.
void add_part(const Line& part, std::vector<Stated>& pieces, Moves& moves) {
  int waiting = 1;
  std::size_t last = pieces.size();
  bool is_one_sided = false;
  const std::vector<std::string_view> words = parts_of(part.text, " \t;");
  for (const std::string_view& word : words) {
    const std::string lower = lower_case(word);
    const std::optional<int> copies = copies_in(word, part.number);
    const bool goes_before = &word != &words.back() && (is_digit(word[0]) || lower == "any");
    if (copies && goes_before) {
      waiting = *copies;
    } else if (copies) {
      if (last == pieces.size()) throw InputError(part.number, quote(word) + " follows no piece");
      for (Stated& piece : std::span(pieces).subspan(last)) {
        piece.kind.copies = *copies;
      }
    } else if (lower == "one-sided") {
      is_one_sided = true;
      moves = Moves::turn;
    } else if (lower != "and" && lower != "the" && lower != "none") {
      last = pieces.size();
      add_named(word, part.number, std::exchange(waiting, 1), is_one_sided, pieces);
    }
  }
}

}  // namespace

void add_listed(const Line& list, std::vector<Stated>& pieces, Moves& moves) {
  for (const std::string_view part : split_at(list.text, ",")) {
    add_part({list.number, std::string(part)}, pieces, moves);
  }
}

void add_drawn(const Lines& drawing, std::vector<Stated>& pieces) {
  Rows rows = rows_in(drawing);
  clear_gaps(rows);
  const std::vector<Patch> patches = patches_in(rows);
  const bool has_one_symbol = std::ranges::all_of(
      patches, [&](const Patch& patch) { return patch.symbol == patches[0].symbol; });
  for (const Patch& patch : patches) {
    const bool is_marker =
        all_names.find(patch.symbol) == std::string_view::npos ||
        (has_one_symbol && std::string_view("xXoO").find(patch.symbol) != std::string_view::npos);
    pieces.push_back({drawing[patch.cells[0].row].number,
                      {is_marker ? usual_name(patch.cells) : patch.symbol, shape_of(patch.cells)},
                      !is_marker});
  }
}

void add_piece(const Line& heading, const Lines& drawing, std::vector<Stated>& pieces) {
  std::vector<std::string_view> words = words_in(heading.text);
  Stated piece{.line = heading.number};
  if (const auto copies =
          words.size() > 1 ? copies_in(words.back(), heading.number) : std::nullopt) {
    piece.kind.copies = *copies;
    words.pop_back();
  }
  if (words.size() > 1)
    throw InputError(heading.number, "expected a heading such as 'piece L x2:'");
  std::vector<Stated> drawn;
  add_drawn(drawing, drawn);
  if (drawn.empty()) {
    const std::vector<Kind> known = known_or_refused(words.empty() ? "" : words[0], heading.number);
    drawn.resize(known.size(), {.kind = known[0]});
  }
  if (drawn.size() != 1) {
    throw InputError(heading.number, "a piece must be in one part, whose cells share sides");
  }
  piece.kind.shape = drawn[0].kind.shape;
  piece.kind.name = drawn[0].kind.name;
  piece.is_named =
      !words.empty() && words[0].size() == 1 && all_names.find(words[0]) != std::string_view::npos;
  if (piece.is_named) {
    piece.kind.name = words[0][0];
  } else if (!words.empty() && pieces_named(words[0]).empty()) {
    throw InputError(heading.number, quote(words[0]) + ": a piece's name is one letter or digit");
  }
  pieces.push_back(std::move(piece));
}

std::vector<Kind> kinds_of(const std::vector<Stated>& pieces, Moves moves) {
  std::vector<Stated> joined_up;
  std::vector<Cells> forms;
  std::string taken;
  for (const Stated& piece : pieces) {
    const Cells form = orientations(piece.kind.shape, moves).front();
    const auto is_same = [&](const Stated& known) {
      return known.is_named == piece.is_named &&
             (piece.is_named ? known.kind.name == piece.kind.name
                             : forms[&known - joined_up.data()] == form);
    };
    const auto known = std::ranges::find_if(joined_up, is_same);
    if (known != joined_up.end()) {
      add_copies(*known, piece, forms[known - joined_up.begin()] == form);
      continue;
    }
    if (joined_up.size() == all_names.size())
      throw InputError(piece.line, "there are more than 62 different pieces");
    joined_up.push_back(piece);
    forms.push_back(form);
    if (piece.is_named) taken += piece.kind.name;
  }
  std::vector<Kind> kinds;
  for (std::size_t index = 0; index < joined_up.size(); ++index) {
    const Stated& piece = joined_up[index];
    if (piece.kind.copies > 1 && std::ranges::count(forms, forms[index]) > 1) {
      throw InputError(piece.line,
                       "a piece with copies has the shape of another; give them one name");
    }
    kinds.push_back(piece.kind);
    if (!piece.is_named)
      taken += kinds.back().name = unused_name(piece.kind.name, taken, piece.line);
  }
  return kinds;
}

}  // namespace puzzlesmith::findall
