#include "variant/scenes/pictures.h"

#include <map>
#include <set>

#include "draw/scene.h"
#include "variant/logic/logic.h"
#include "variant/scenes/diagram.h"
#include "variant/scenes/legend.h"
#include "variant/scenes/looks.h"

namespace puzzlesmith::variant::scenes {
namespace {

/// Nothing if it has none. A cell that may hold any digit shows no mark.
Candidates own_marks(const Puzzle& puzzle) {
  Candidates own = puzzle.pencil_marks;
  std::ranges::replace(own, all_digits(puzzle.size), Digits{0});
  if (std::ranges::count(own, 0) == std::ssize(own)) own.clear();
  return own;
}

Drawing picture_of_sample(const marks::Mark& sample) {
  return {.columns = sample_cells, .rows = 1, .draw = [sample](const Pen& pen) {
            draw::Scene scene{.size = {sample_cells * pen.cell, pen.cell}};
            draw_sample({scene, {}, pen.cell, sample_cells, pen.has_colour}, sample);
            return scene;
          }};
}

/// The kinds that solvers know by a name. Nothing for any other.
std::string_view family_of(Rule rule) {
  static const std::map<Rule, std::string_view> families{
      {Rule::diagonal_down, "Diagonal"},
      {Rule::diagonal_up, "Diagonal"},
      {Rule::anti_knight, "Anti-Knight"},
      {Rule::anti_king, "Anti-King"},
      {Rule::cage, "Killer"},
      {Rule::little_killer, "Little Killer"},
      {Rule::sandwich, "Sandwich"},
      {Rule::thermometer, "Thermo"},
      {Rule::arrow, "Arrow"},
      {Rule::difference, "Kropki"},
      {Rule::ratio, "Kropki"},
      {Rule::negative_ratio, "Kropki"},
      {Rule::xv, "XV"},
      {Rule::negative_xv, "XV"},
      {Rule::odd, "Odd-Even"},
      {Rule::even, "Odd-Even"},
      {Rule::non_consecutive, "Non-Consecutive"}};
  const auto found = families.find(rule);
  return found == families.end() ? "" : found->second;
}

std::string name_of_kind(const Puzzle& puzzle) {
  std::set<std::string_view> families;
  for (const Constraint& constraint : puzzle.constraints) {
    families.insert(family_of(constraint.rule));
  }
  // With dots, that rule is their negative form.
  if (families.contains("Kropki")) families.erase("Non-Consecutive");
  if (has_regions(puzzle.regions, puzzle.size) && puzzle.regions != default_regions(puzzle.size)) {
    families.insert("Jigsaw");
  }
  const bool is_named = families.size() == 1 && !families.begin()->empty();
  return std::string(is_named ? *families.begin() : "Variant") + " Sudoku";
}

}  // namespace

Drawing picture_of_puzzle(const Puzzle& puzzle, const Candidates& candidates) {
  return drawing_of({.puzzle = puzzle,
                     .setting = Diagram::stated,
                     .pencilled = candidates.empty() ? own_marks(puzzle) : candidates});
}

Drawing picture_of_solution(const Puzzle& puzzle, const Grid& solution) {
  return drawing_of({.puzzle = puzzle, .filled = solution});
}

Drawing picture_of_answer(const Puzzle& puzzle, const Grid& solution) {
  return drawing_of({puzzle, Diagram::brief, solution});
}

Drawing picture_of_solutions(const Puzzle& puzzle, const Grid& one, const Grid& other) {
  Diagram diagram{.puzzle = puzzle, .filled = one};
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    if (one[cell] != other[cell]) diagram.tints[cell] = Role::pattern;
  }
  const Drawing left = drawing_of(diagram);
  diagram.filled = other;
  const double shift = left.columns + 0.7;
  Drawing both = left;
  both.columns += shift;
  both.draw = [left, right = drawing_of(std::move(diagram)), shift](const Pen& pen) {
    draw::Scene scene = left.draw(pen);
    scene.size.width += shift * pen.cell;
    place(scene, right.draw(pen), {shift * pen.cell, 0});
    return scene;
  };
  return both;
}

Drawing picture_of_conflict(const Puzzle& puzzle, const Cells& cells) {
  Diagram diagram{.puzzle = puzzle, .setting = Diagram::numbered, .pencilled = own_marks(puzzle)};
  for (const Cell cell : cells) {
    diagram.tints[cell] = Role::removed;
  }
  return drawing_of(std::move(diagram));
}

Drawing picture_of_step(const Puzzle& puzzle, const Step& step) {
  Diagram diagram{puzzle, Diagram::numbered, step.grid, step.candidates};
  const auto spot = [&](const std::vector<Candidate>& candidates, Role role) {
    for (const auto [cell, digit] : candidates) {
      diagram.spots[{cell, digit}] = role;
      if (role != Role::removed) diagram.tints[cell] = role;
    }
  };
  spot(step.pattern, Role::pattern);
  spot(step.removed, Role::removed);
  spot(step.placed, Role::placed);
  return drawing_of(std::move(diagram));
}

Drawing picture_of_board(const Puzzle& puzzle) {
  Diagram diagram{puzzle, Diagram::board};
  std::ranges::fill(diagram.puzzle.givens, 0);
  return drawing_of(std::move(diagram));
}

std::vector<Sentence> rules_in_words(const Puzzle& puzzle) {
  std::vector<Sentence> sentences;
  for (Statement& statement : statements_of(puzzle)) {
    sentences.push_back({std::move(statement.text)});
    if (statement.sample) sentences.back().sample = picture_of_sample(*statement.sample);
  }
  return sentences;
}

Rules rules_of(const Puzzle& puzzle) {
  return {name_of_kind(puzzle),
          "Put a digit in every empty cell, so that none repeats in a row, a column or a heavily "
          "outlined region. The marks on a grid ask for more, as the rules under it say."};
}

}  // namespace puzzlesmith::variant::scenes
