#include "variant/verbs/answers.h"

#include <algorithm>
#include <bit>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/json.h"
#include "sudoku/picture.h"
#include "variant/formats/formats.h"
#include "variant/rules/rule.h"
#include "variant/verbs/picture.h"

namespace puzzlesmith::variant {
namespace {

/// From 1, in the order in which the puzzle's line has them.
Figure constraint_numbers(std::string_view name, Clues clues) {
  std::erase_if(clues, [](Clue clue) { return clue.kind != Clue::constraint; });
  return json_figure(name,
                     json_list(clues, [](Clue clue) { return std::to_string(clue.index + 1); }));
}

/// Only what conflicts is shown.
std::string picture_of_clues(const Puzzle& puzzle, const Clues& conflict, Look look) {
  Puzzle shown = puzzle;
  shown.constraints.clear();
  Cells cells;
  for (const Clue clue : conflict) {
    if (clue.kind == Clue::constraint) shown.constraints.push_back(puzzle.constraints[clue.index]);
    std::ranges::copy(cells_under(clue, puzzle), std::back_inserter(cells));
  }
  return picture_for_terminal(shown, cells, look);
}

}  // namespace

std::string puzzle_text(const Puzzle& puzzle, Look look) {
  return look == Look::field ? line_of(puzzle) : picture_for_terminal(puzzle, {}, look);
}

std::string solution_text(const Puzzle& puzzle, const Grid& solution, Look look) {
  if (look == Look::field) return symbols_of(solution);
  return sudoku::side_by_side({framed(puzzle, candidates_of(solution), {}, look)});
}

Evidence evidence_of(const Puzzle& puzzle, const Checked& checked, Look look) {
  Evidence evidence{.verdict = checked.verdict,
                    .cutoff = checked.cutoff,
                    .conflict = conflict_names(checked, puzzle),
                    .figures = {constraint_numbers("conflict_constraints", checked.conflict)}};
  for (const Cell cell : checked.differences) {
    evidence.differences.push_back(cell_name(cell, puzzle.size));
  }
  std::vector<std::vector<std::string>> grids;
  for (const Grid& solution : checked.solutions) {
    evidence.solutions.push_back(symbols_of(solution));
    if (look == Look::field) continue;
    grids.push_back(framed(puzzle, candidates_of(solution), checked.differences, look));
  }
  if (look == Look::field) return evidence;
  evidence.picture = grids.empty() ? picture_of_clues(puzzle, checked.conflict, look)
                                   : sudoku::side_by_side(grids);
  return evidence;
}

Remark remark_on(const Puzzle& puzzle) {
  const std::vector<std::string> unused = unused_parts(puzzle);
  const std::string field = "unused=" + (unused.empty() ? "nothing" : joined(unused, ","));
  Remark remark{.figures = {{.name = "unused", .value = field, .json = json_strings(unused)}}};
  if (!unused.empty()) {
    remark.words = "The verdict takes no account of: " + joined(unused, ", ") + ".\n";
  }
  if (puzzle.solution.empty()) return remark;
  remark.is_fault = !is_solution(puzzle, puzzle.solution);
  remark.figures.push_back({.name = "stored_solution_holds",
                            .value = "stored-solution=wrong",
                            .json = json_flag(!remark.is_fault),
                            .is_piped = remark.is_fault});
  if (remark.is_fault) remark.words += "The solution that is stored with it is not one.\n";
  return remark;
}

Possibilities possibilities_of(const Puzzle& puzzle, const TrueCandidates& candidates, Look look) {
  if (candidates.cutoff != Cutoff::none) return {.cutoff = candidates.cutoff};
  const Candidates& found = candidates.found;
  if (found.empty() || found[0] == 0) return {.verdict = Verdict::none};
  const bool is_unique = std::ranges::all_of(found, std::has_single_bit<Digits>);
  std::vector<std::string> lists(found.size());
  std::ranges::transform(found, lists.begin(), symbols_in);
  return {.verdict = is_unique ? Verdict::unique : Verdict::multiple,
          .text = look == Look::field ? joined(lists, " ")
                                      : sudoku::side_by_side({framed(puzzle, found, {}, look)})};
}

Product product_of(const Produced& made, Look look) {
  Product product{.verdict = made.verdict, .cutoff = made.cutoff, .nearest = made.nearest};
  if (!made.puzzle) return product;
  const std::size_t constraints = made.puzzle->constraints.size();
  product.text = puzzle_text(*made.puzzle, look);
  product.clues = count_givens(*made.puzzle);
  product.figures = {json_figure("constraints", std::to_string(constraints))};
  if (is_sound(made.verdict) && constraints > 0)
    product.words = "and " + counted(constraints, "constraint");
  return product;
}

Product product_of(const Puzzle& puzzle, const Needless& needless) {
  Product product{.verdict = needless.verdict,
                  .cutoff = needless.cutoff,
                  .text = joined(names_of(needless.clues, puzzle), " "),
                  .clues = needless.clues.size()};
  if (is_sound(needless.verdict)) {
    product.figures = {constraint_numbers("needless_constraints", needless.clues)};
  }
  return product;
}

Mended mended_of(const Puzzle& puzzle, const Repaired& repaired, Symmetry symmetry, Look look) {
  if (repaired.verdict != Verdict::unique) return {{repaired.verdict, repaired.cutoff}};
  Mended mended{.product = product_of({repaired.verdict, repaired.cutoff, repaired.puzzle}, look),
                .added = names_of(repaired.added, repaired.puzzle),
                .dropped = names_of(repaired.dropped, puzzle),
                .symmetry = std::string(to_string(symmetry)),
                .fewest_dropped = repaired.fewest_dropped,
                .smallest = repaired.smallest};
  if (look == Look::field) return mended;
  Cells changed;
  for (const Clues* clues : {&repaired.added, &repaired.dropped}) {
    for (const Clue clue : *clues) {
      std::ranges::copy(cells_under(clue, puzzle), std::back_inserter(changed));
    }
  }
  mended.product.text = picture_for_terminal(repaired.puzzle, changed, look);
  return mended;
}

}  // namespace puzzlesmith::variant
