#include "variant/setting/clues.h"

#include <algorithm>
#include <stdexcept>

#include "variant/formats/formats.h"
#include "variant/rules/rule.h"

namespace puzzlesmith::variant {

Clues clues_of(const Puzzle& puzzle) {
  Clues clues;
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    if (puzzle.givens[cell] != 0) clues.push_back({Clue::given, cell});
  }
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    if (puzzle.pencil_marks[cell] != all_digits(puzzle.size)) {
      clues.push_back({Clue::pencil_marks, cell});
    }
  }
  for (int index = 0; index < std::ssize(puzzle.constraints); ++index) {
    clues.push_back({Clue::constraint, index});
  }
  return clues;
}

int count_givens(const Puzzle& puzzle) {
  return puzzle.cell_count() - static_cast<int>(std::ranges::count(puzzle.givens, 0));
}

std::string name_of(Clue clue, const Puzzle& puzzle) {
  const auto named = [&](Cell cell) { return cell_name(cell, puzzle.size); };
  if (clue.kind == Clue::pencil_marks) return "marks@" + named(clue.index);
  if (clue.kind == Clue::given) {
    return named(clue.index) + "=" + std::to_string(puzzle.givens[clue.index]);
  }
  const Constraint& constraint = puzzle.constraints[clue.index];
  const RuleEntry& entry = entry_of(constraint.rule);
  std::string name(entry.name);
  switch (entry.shape) {
    case Shape::global:
      return name;
    case Shape::lane:
      return name + "@" + place_name(constraint.clue);
    case Shape::diagonal:
      return name + "@" + place_name(constraint.clue) + "-" + named(constraint.cells[0]);
    case Shape::edge:
      return name + "@" + named(constraint.cells[0]) + "-" + named(constraint.cells[1]);
    case Shape::lines:
    case Shape::arrow:
    case Shape::twins:
      return name + "@" + named(constraint.lines[0][0]) + "-" + named(constraint.lines[0].back());
    default:
      return name + "@" + named(std::ranges::min(constraint.cells));
  }
}

std::vector<std::string> names_of(std::span<const Clue> clues, const Puzzle& puzzle) {
  std::vector<std::string> names;
  for (const Clue clue : clues) {
    names.push_back(name_of(clue, puzzle));
  }
  return names;
}

Cells cells_under(Clue clue, const Puzzle& puzzle) {
  return clue.kind == Clue::constraint ? cells_of(puzzle.constraints[clue.index])
                                       : Cells{clue.index};
}

Puzzle with_muted(Puzzle puzzle, std::span<const Clue> clues) {
  for (const auto [kind, index] : clues) {
    if (kind == Clue::given) puzzle.givens[index] = 0;
    if (kind == Clue::pencil_marks) puzzle.pencil_marks[index] = all_digits(puzzle.size);
    if (kind == Clue::constraint) puzzle.constraints[index].muted = true;
  }
  return puzzle;
}

Puzzle without(Puzzle puzzle, std::span<const Clue> clues) {
  puzzle = with_muted(std::move(puzzle), clues);
  std::erase_if(puzzle.constraints, [](const Constraint& constraint) { return constraint.muted; });
  return puzzle;
}

Clues loose_clues(const Puzzle& puzzle, const Keep& keep) {
  Clues clues = clues_of(puzzle);
  const auto lies_at = [&](Clue clue, Place place) {
    return clue.kind != Clue::constraint &&
           place == Place{clue.index / puzzle.size, clue.index % puzzle.size};
  };
  for (const Place place : keep.places) {
    if (std::ranges::none_of(clues, [&](Clue clue) { return lies_at(clue, place); })) {
      throw std::invalid_argument("cannot keep " + place_name(place) + ", which has no given");
    }
  }
  std::erase_if(clues, [&](Clue clue) {
    if (clue.kind == Clue::constraint) {
      return keep.constraints ||
             std::ranges::count(keep.rules, puzzle.constraints[clue.index].rule) > 0;
    }
    return keep.givens ||
           std::ranges::any_of(keep.places, [&](Place place) { return lies_at(clue, place); });
  });
  return clues;
}

}  // namespace puzzlesmith::variant
