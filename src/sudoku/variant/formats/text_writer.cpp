#include <algorithm>
#include <array>

#include "core/text/characters.h"
#include "core/text/json.h"
#include "variant/formats/codecs.h"

namespace puzzlesmith::variant {
namespace {

enum class Spread { one_line, many_lines };

/// Whether it would be read back without quotes, from a line of its own.
bool is_plain_text(std::string_view text) {
  return !text.starts_with('"') && trim(text) == text && printable(text) == text &&
         text.find('\t') == std::string_view::npos;
}

class Listing {
 public:
  Listing(const Puzzle& puzzle, Spread spread) : puzzle_(puzzle), spread_(spread) {
    const std::string side = std::to_string(puzzle.size);
    statements_.push_back("variant " + side + "x" + side);
  }

  void add_words(const std::string& name, std::string_view text) {
    if (text.empty()) return;
    const bool has_paragraphs = name == "rules" && spread_ == Spread::many_lines;
    for (std::size_t start = 0; start <= text.size();) {
      const std::string_view part =
          text.substr(start, has_paragraphs ? text.find('\n', start) - start : text.size());
      const bool is_bare = spread_ == Spread::many_lines && is_plain_text(part);
      const std::string value = is_bare ? std::string(part) : json_string(part);
      statements_.emplace_back(name).append(value.empty() ? ":" : ": ").append(value);
      start += part.size() + 1;
    }
  }

  void add_grid(const std::string& name, const Grid& grid, bool has_boxes) {
    const std::string symbols = symbols_of(grid);
    if (spread_ == Spread::one_line) {
      statements_.push_back(name + ": " + symbols);
      return;
    }
    std::string block = name + ":";
    for (Cell cell = 0; cell < puzzle_.cell_count(); ++cell) {
      if (cell % puzzle_.size == 0) {
        block += "\n ";
      } else if (has_boxes && puzzle_.regions[cell] != puzzle_.regions[cell - 1]) {
        block += " |";
      }
      block.append(" ").push_back(symbols[cell]);
    }
    statements_.push_back(block);
  }

  void add_regions() {
    if (has_boxes()) return;
    Grid regions;
    for (const int region : puzzle_.regions) {
      regions.push_back(region + 1);
    }
    add_grid("regions", regions, false);
  }

  void add_marks() {
    for (Cell cell = 0; cell < puzzle_.cell_count(); ++cell) {
      if (puzzle_.pencil_marks[cell] == all_digits(puzzle_.size)) continue;
      std::string statement = "marks";
      for (int digit = 1; digit <= puzzle_.size; ++digit) {
        if ((puzzle_.pencil_marks[cell] & only(digit)) != 0)
          statement += " " + std::to_string(digit);
      }
      statements_.push_back(statement + ": " + cell_name(cell, puzzle_.size));
    }
  }

  void add_constraints() {
    for (const Constraint& constraint : puzzle_.constraints) {
      statements_.push_back(statement_of(constraint, puzzle_.size));
    }
  }

  void add_all() {
    add_words("title", puzzle_.title);
    add_words("author", puzzle_.author);
    add_words("rules", puzzle_.rules_text);
    add_grid("grid", puzzle_.givens, has_boxes());
    add_regions();
    add_marks();
    add_constraints();
    if (!puzzle_.solution.empty()) add_grid("solution", puzzle_.solution, has_boxes());
    for (const auto& [kind, json] : puzzle_.cosmetics) {
      statements_.push_back(std::string("cosmetic ").append(kind).append(": ").append(json));
    }
  }

  [[nodiscard]] std::string text() const {
    return joined(statements_, spread_ == Spread::one_line ? "; " : "\n");
  }

 private:
  [[nodiscard]] bool has_boxes() const { return puzzle_.regions == default_regions(puzzle_.size); }

  const Puzzle& puzzle_;
  Spread spread_;
  std::vector<std::string> statements_;
};

}  // namespace

std::string statement_of(const Constraint& constraint, int size) {
  std::string statement(entry_of(constraint.rule).name);
  for (const int value : constraint.values) {
    if (constraint.rule == Rule::xv) {
      statement += value == 10 ? " X" : " V";
    } else if (value != usual_value(constraint.rule, size)) {
      statement += " " + std::to_string(value);
    }
  }
  std::string_view before = ":";
  for (const Places& list : lists_of(constraint, size)) {
    statement += std::exchange(before, " /");
    for (const Place place : list) {
      statement += " " + place_name(place);
    }
  }
  return statement;
}

std::string text_of(const Puzzle& puzzle) {
  Listing listing(puzzle, Spread::many_lines);
  listing.add_all();
  return listing.text() + "\n";
}

std::string line_of(const Puzzle& puzzle) {
  Listing listing(puzzle, Spread::one_line);
  listing.add_all();
  return listing.text();
}

std::string written_as(Form form, const Puzzle& puzzle) {
  constexpr std::array writers{line_of, text_of, fpuzzles_of, fpuzzles_link_of, sudokupad_link_of};
  return writers[static_cast<std::size_t>(form)](puzzle);
}

std::string rules_line_of(const Puzzle& puzzle) {
  Listing listing(puzzle, Spread::one_line);
  listing.add_regions();
  listing.add_constraints();
  return listing.text();
}

}  // namespace puzzlesmith::variant
