#include "variant/scenes/subjects.h"

#include <algorithm>

#include "core/text/characters.h"
#include "puzzlesmith/input_error.h"
#include "sudoku/logic/techniques.h"
#include "variant/logic/logic.h"
#include "variant/rules/rule.h"
#include "variant/scenes/pictures.h"
#include "variant/setting/check.h"
#include "variant/solve/deduction.h"

namespace puzzlesmith::variant::scenes {
namespace {

Drawing as_set(const Puzzle& puzzle, bool wants_marks) {
  if (!wants_marks) return picture_of_puzzle(puzzle);
  const Deductions deductions(puzzle);
  Candidates left = puzzle.pencil_marks;
  for (Cell given = 0; given < puzzle.cell_count(); ++given) {
    if (puzzle.givens[given] == 0) continue;
    for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
      if (cell != given && deductions.sees(given, cell)) left[cell] &= ~only(puzzle.givens[given]);
    }
  }
  return picture_of_puzzle(puzzle, left);
}

Illustration as_solved(const Puzzle& puzzle, const Checked& checked) {
  Illustration picture{.verdict = checked.verdict, .cutoff = checked.cutoff};
  if (checked.verdict == Verdict::none || checked.verdict == Verdict::unknown) return picture;
  picture.drawing = picture_of_solution(puzzle, checked.solutions[0]);
  if (checked.verdict == Verdict::multiple) picture.words = "One of several solutions.";
  return picture;
}

void add_conflict(const Puzzle& puzzle, const Clues& conflict, Illustration& picture) {
  constexpr std::size_t most_named = 12;
  Cells cells;
  std::vector<std::string> names;
  for (const Clue clue : conflict) {
    std::ranges::copy(cells_under(clue, puzzle), std::back_inserter(cells));
    if (clue.kind == Clue::constraint) {
      names.push_back(describe(puzzle.constraints[clue.index], puzzle));
    } else {
      names.push_back(clue.kind == Clue::given
                          ? name_of(clue, puzzle)
                          : "the marks in " + cell_name(clue.index, puzzle.size));
    }
  }
  if (names.size() > most_named) {
    names[most_named - 1] = "and " + std::to_string(names.size() - most_named + 1) + " more";
    names.resize(most_named);
  }
  picture.drawing = picture_of_conflict(puzzle, cells);
  picture.words = conflict.empty()
                      ? "No solution: the regions alone cannot be filled."
                      : "No solution. These cannot all hold: " + joined(names, ", ") + ".";
}

Illustration with_evidence(const Puzzle& puzzle, const Checked& checked) {
  Illustration picture = as_solved(puzzle, checked);
  if (checked.verdict == Verdict::unique) {
    picture.words = "The only solution.";
  } else if (checked.verdict == Verdict::multiple) {
    picture.drawing = picture_of_solutions(puzzle, checked.solutions[0], checked.solutions[1]);
    picture.words = "Two solutions, with the cells marked in which they differ.";
  } else if (checked.verdict == Verdict::none) {
    add_conflict(puzzle, checked.conflict, picture);
  }
  return picture;
}

Illustration at_step(const Puzzle& puzzle, std::uint64_t number, const Budget& budget) {
  const Explanation solve = explain(puzzle, number, budget);
  Illustration picture{.verdict = solve.verdict, .cutoff = solve.cutoff};
  if (solve.verdict != Verdict::unique || solve.cutoff != Cutoff::none) return picture;
  if (solve.steps.size() < number) {
    throw InputError(0, "there is no step " + std::to_string(number) + "; 'explain' gives " +
                            std::to_string(solve.steps.size()));
  }
  picture.drawing = picture_of_step(puzzle, solve.steps[number - 1]);
  picture.words = "Step " + std::to_string(number) + ". " + solve.steps[number - 1].told.text;
  return picture;
}

}  // namespace

Illustration illustrate(const Puzzle& puzzle, const PictureRequest& request, bool wants_marks,
                        const Budget& budget) {
  if (request.subject == Subject::puzzle) return {as_set(puzzle, wants_marks)};
  if (request.subject == Subject::step) return at_step(puzzle, request.step, budget);
  if (request.subject == Subject::evidence) return with_evidence(puzzle, check(puzzle, budget));
  Meter meter(budget);
  return as_solved(puzzle, find_verdict(puzzle, meter));
}

Feature feature_of(const Puzzle& puzzle, bool wants_marks, const Budget& budget) {
  Meter meter(budget);
  const Checked checked = find_verdict(puzzle, meter);
  Feature feature{checked.verdict, checked.cutoff, rules_of(puzzle)};
  feature.puzzle = as_set(puzzle, wants_marks);
  if (!checked.solutions.empty())
    feature.solution = picture_of_answer(puzzle, checked.solutions[0]);
  if (checked.verdict != Verdict::unique) return feature;
  const Rated rated = rate_within(puzzle, sudoku::logic::no_ceiling, meter);
  if (!rated.is_solved) feature.cutoff = meter.cutoff();
  if (feature.cutoff != Cutoff::none) return feature;
  const sudoku::Grade grade = sudoku::grade_of(rated.rating / 10.0);
  feature.grade = capitalised(to_string(grade));
  feature.stars = static_cast<int>(grade) + 1;
  return feature;
}

}  // namespace puzzlesmith::variant::scenes
