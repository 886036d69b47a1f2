#include "crossword/formats/fields.h"

#include <algorithm>
#include <array>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <stdexcept>

#include "core/text/characters.h"
#include "core/text/json.h"
#include "crossword/grid.h"
#include "crossword/letters.h"

namespace puzzlesmith::crossword {
namespace {

constexpr auto style_names = std::to_array<std::string_view>({"american", "british", "free"});

struct TextField {
  std::string_view key;
  std::string Puzzle::*text;
};

constexpr std::array text_fields{
    TextField{"Title", &Puzzle::title}, TextField{"Author", &Puzzle::author},
    TextField{"Copyright", &Puzzle::copyright}, TextField{"Notes", &Puzzle::notes}};

struct MarkField {
  std::string_view key;
  bool Square::*mark;
};

constexpr std::array mark_fields{MarkField{"Circled", &Square::is_circled},
                                 MarkField{"Shaded", &Square::is_shaded},
                                 MarkField{"Bars-right", &Square::has_bar_right},
                                 MarkField{"Bars-below", &Square::has_bar_below}};

template <class Test>
std::string squares_that(const Puzzle& puzzle, Test test) {
  std::vector<int> squares;
  for (int square = 0; square < std::ssize(puzzle.squares); ++square) {
    if (std::invoke(test, puzzle.squares[square])) squares.push_back(square);
  }
  return joined(names_of(puzzle, squares), " ");
}

std::vector<int> squares_listed(const Puzzle& puzzle, std::string_view names) {
  std::vector<int> all;
  for (const std::string_view name : parts_of(names, " ,")) {
    std::ranges::copy(squares_named(puzzle, name), std::back_inserter(all));
  }
  return all;
}

/// False if the key is not one of those that name squares.
bool apply_to_squares(Puzzle& puzzle, const std::string& key, std::string_view value) {
  const auto* const field = std::ranges::find(
      mark_fields, key, [](const MarkField& each) { return lower_case(each.key); });
  if (field != mark_fields.end()) {
    for (Square& square : puzzle.squares) {
      square.*field->mark = false;
    }
    for (const int square : squares_listed(puzzle, value)) {
      puzzle.squares[square].*field->mark = true;
    }
  } else if (key == "outside") {
    for (const int square : squares_listed(puzzle, value)) {
      puzzle.squares[square] = {.kind = Square::Kind::outside};
    }
  } else if (const bool is_dismissal = key == "dismissed" || key == "dismiss";
             is_dismissal || folded(key) == U"SCHRODINGER") {
    for (const std::string_view part : parts_of(value, " ,")) {
      (is_dismissal ? dismiss : declare_schrodinger)(puzzle, part);
    }
  } else {
    return false;
  }
  return true;
}

std::string as_tag(const std::string& text) {
  const bool is_plain = !text.empty() && std::ranges::all_of(text, [](char c) {
    return is_letter(c) || is_digit(c) || c == '-';
  });
  return is_plain ? text : json_string(text);
}

/// Removes a JSON string, or else the text up to one of the ends.
std::string take_tag(std::string_view& text, std::string_view ends) {
  std::size_t size = std::min(text.find_first_of(ends), text.size());
  const bool is_quoted = text.starts_with('"');
  if (is_quoted) {
    for (size = 1; size < text.size() && text[size] != '"'; ++size) {
      if (text[size] == '\\') ++size;
    }
    size = std::min(size + 1, text.size());
  }
  std::string word = as_utf8(text.substr(0, size));
  text.remove_prefix(size);
  if (!is_quoted) return word;
  const nlohmann::json string = nlohmann::json::parse(word, nullptr, false);
  if (!string.is_string()) throw std::invalid_argument(quote(word) + " is not a JSON string");
  return string.get<std::string>();
}

std::map<std::string, std::string> comparable_fields(const Puzzle& puzzle) {
  std::map<std::string, std::string> all;
  for (const std::vector<Field>& fields : {fields_of(puzzle), clue_fields(puzzle)}) {
    for (const auto& [key, value] : fields) {
      std::string text;
      for (std::string_view rest = trim(value, " \t\r\n"); !rest.empty();) {
        text.append(trim(take_line(rest))).push_back('\n');
      }
      if (!text.empty()) all[key] = text;
    }
  }
  return all;
}

}  // namespace

std::string_view to_string(Style style) {
  return style_names[static_cast<std::size_t>(style)];
}

std::vector<Field> fields_of(const Puzzle& puzzle,
                             std::initializer_list<std::string_view> left_out) {
  std::vector<Field> fields;
  const auto add = [&](std::string_view key, std::string_view value) {
    if (value.empty() || std::ranges::count(left_out, key) > 0) return;
    fields.push_back({std::string(key), std::string(value)});
  };
  for (const auto& [key, text] : text_fields) {
    add(key, puzzle.*text);
  }
  for (const auto& [key, value] : puzzle.details) {
    add(key, value);
  }
  if (puzzle.style != Style::american) add("Style", to_string(puzzle.style));
  for (const auto& [key, mark] : mark_fields) {
    add(key, squares_that(puzzle, mark));
  }
  add("Outside", squares_that(puzzle, [](const Square& square) {
        return square.kind == Square::Kind::outside;
      }));
  add("Dismissed", joined(puzzle.dismissed, " "));
  return fields;
}

std::vector<Field> clue_fields(const Puzzle& puzzle) {
  std::vector<Field> fields;
  fields.reserve(puzzle.clues.size());
  for (const auto& [label, clue] : puzzle.clues) {
    fields.push_back({to_string(label), clue});
  }
  return fields;
}

void apply_field(Puzzle& puzzle, const Field& field) {
  const std::string key = lower_case(field.key);
  const auto* const text = std::ranges::find(
      text_fields, key, [](const TextField& each) { return lower_case(each.key); });
  const auto* const style = std::ranges::find(style_names, lower_case(field.value));
  if (text != text_fields.end()) {
    puzzle.*text->text = field.value;
  } else if (key == "style" && style != style_names.end()) {
    puzzle.style = static_cast<Style>(style - style_names.begin());
  } else if (apply_to_squares(puzzle, key, field.value) || field.value.empty()) {
    return;
  } else if (const std::optional<Label> label = parse_label(key)) {
    puzzle.clues[*label] = field.value;
  } else if (key != "genre" || lower_case(field.value) != "crossword") {
    puzzle.details[field.key] = field.value;
  }
}

std::string clue_detail(Label label, std::string_view key) {
  return to_string(label).append(" ^").append(key);
}

std::string tags_of(const std::vector<Field>& fields) {
  std::string tags;
  for (const auto& [key, value] : fields) {
    tags.append(tags.empty() ? "" : " ").append(as_tag(key)).append("=").append(as_tag(value));
  }
  return tags;
}

void apply_tags(Puzzle& puzzle, std::string_view tags) {
  std::set<Label> clued;
  while (!(tags = trim(tags)).empty()) {
    std::string key = take_tag(tags, "= \t");
    if (!tags.starts_with('=')) continue;
    tags.remove_prefix(1);
    std::string value = take_tag(tags, " \t");
    const std::optional<Label> label = parse_label(key);
    if (!label || clued.insert(*label).second)
      apply_field(puzzle, {std::move(key), std::move(value)});
  }
}

std::vector<std::string> losses_between(const Puzzle& before, const Puzzle& after) {
  std::vector<std::string> losses;
  if (before.is_scrambled && !after.is_scrambled) losses.emplace_back("the scrambled solution");
  const auto is_same = [](const Square& a, const Square& b) {
    return a.is_light() == b.is_light() && a.readings == b.readings;
  };
  const auto differing = std::ranges::mismatch(before.squares, after.squares, is_same).in1;
  if (differing != before.squares.end()) {
    const auto square = static_cast<int>(differing - before.squares.begin());
    losses.push_back("what is in " + name_of(before, square));
  }
  std::map<std::string, std::string> kept = comparable_fields(after);
  for (const auto& [key, value] : comparable_fields(before)) {
    if (kept[key] == value) continue;
    const std::string name = parse_label(key) ? "clue of " + key : "field " + quote(key);
    const std::string loss = "the " + (key.starts_with("Bars-") ? "bars" : name);
    if (losses.empty() || losses.back() != loss) losses.push_back(loss);
  }
  return losses;
}

}  // namespace puzzlesmith::crossword
