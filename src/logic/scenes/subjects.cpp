#include "logic/scenes/subjects.h"

#include <algorithm>

#include "core/text/characters.h"
#include "logic/scenes/diagram.h"
#include "logic/setting/evidence.h"
#include "logic/steps/narration.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::logic {
namespace {

constexpr const char* how_to_play =
    "Each item goes with exactly one item of every other category. Use the clues to find which. In "
    "the grid, cross out a pair that cannot go together, and put a dot for a pair that must. Each "
    "row and column of a block has one dot.\n"
    "\"Either ... or\" means one or the other, but not both. \"Before\", \"left of\" and "
    "\"between\" allow any distance, unless the clue says how far. A \"between\" clue does not say "
    "which of the two outer items comes first.";

std::string answers_of(const Puzzle& puzzle, const Solution& solution) {
  std::vector<std::string> lines;
  lines.reserve(puzzle.questions.size());
  for (const Question& question : puzzle.questions) {
    lines.push_back(question.text + " " + answer_to(question, solution, puzzle));
  }
  return joined(lines, "\n");
}

Illustration picture_of_step(const Rulebook& book, const Solution& solution, std::uint64_t number,
                             Meter& meter) {
  Walk steps = walk(book, book.all_clues(), solution, meter);
  if (steps.is_complete && number > steps.steps.size()) {
    throw InputError(0, "there is no step " + std::to_string(number) + "; the last is " +
                            std::to_string(steps.steps.size()));
  }
  if (steps.is_complete) cite_grounds(book, std::span(steps.steps).first(number), meter);
  if (meter.cutoff() != Cutoff::none)
    return {.verdict = Verdict::unknown, .cutoff = meter.cutoff()};
  const Step& last = steps.steps[number - 1];
  Annotation annotation{.focus = last.marks, .cited = last.clues};
  if (last.technique != Technique::search) annotation.grounds = last.premises;
  Grid grid(book.puzzle());
  for (const Step& step : std::span(steps.steps).first(number)) {
    enter(step.marks, grid);
    std::ranges::copy_if(step.marks, std::back_inserter(annotation.marks), &Mark::is_tick);
  }
  std::ranges::copy_if(marks_of(grid), std::back_inserter(annotation.marks),
                       std::not_fn(&Mark::is_tick));
  return {drawing_of(book.puzzle(), std::move(annotation)),
          "Step " + std::to_string(number) + ". " +
              sentence_of(std::span(steps.steps).first(number), book.puzzle()),
          Verdict::unique};
}

Illustration picture_of_fault(const Rulebook& book, const Result& result, Meter& meter) {
  const Puzzle& puzzle = book.puzzle();
  if (result.verdict == Verdict::none) {
    const Selection conflict = find_conflict(book, book.all_clues(), {}, Grid(puzzle), meter);
    return {drawing_of(puzzle, {.cited = conflict}),
            "No solution: " + citation_of(conflict, puzzle) +
                (conflict.size() == 1 ? " cannot hold." : " cannot all hold."),
            Verdict::none};
  }
  const Grid possible = find_possible(book, result.solutions, meter);
  if (meter.cutoff() != Cutoff::none)
    return {.verdict = Verdict::unknown, .cutoff = meter.cutoff()};
  return {drawing_of(puzzle, {.marks = marks_of(possible), .focus = open_squares(possible)}),
          "More than one solution: the shaded squares are left open.", Verdict::multiple};
}

}  // namespace

Illustration picture_of(const Puzzle& puzzle, const PictureRequest& request, Meter& meter) {
  if (request.subject == Subject::puzzle) return {drawing_of(puzzle)};
  const Rulebook book(puzzle);
  const Result result = judge(book, meter);
  const Verdict verdict = result.verdict;
  if (request.subject == Subject::evidence &&
      (verdict == Verdict::none || verdict == Verdict::multiple)) {
    return picture_of_fault(book, result, meter);
  }
  if (verdict != Verdict::unique) return {.verdict = verdict, .cutoff = result.cutoff};
  if (request.subject == Subject::step)
    return picture_of_step(book, result.solutions[0], request.step, meter);
  return {drawing_of(puzzle,
                     {.marks = marks_of(grid_of(result.solutions, puzzle)), .has_clues = false}),
          answers_of(puzzle, result.solutions[0]), verdict};
}

Feature feature_of(const Puzzle& puzzle, Meter& meter) {
  const Rulebook book(puzzle);
  const Result result = judge(book, meter);
  Feature feature{.verdict = result.verdict,
                  .cutoff = result.cutoff,
                  .rules = {"Logic Grids", how_to_play},
                  .puzzle = drawing_of(puzzle)};
  if (!result.solutions.empty()) feature.solution = drawing_of(result.solutions[0], puzzle);
  if (result.verdict != Verdict::unique) return feature;
  const Walk steps = walk(book, book.all_clues(), result.solutions[0], meter);
  feature.cutoff = meter.cutoff();
  if (!steps.is_complete) return feature;
  const int grade = static_cast<int>(rung_of(steps.hardest()).grade);
  feature.grade = capitalised(grade_names[grade]);
  feature.stars = grade + 1;
  return feature;
}

}  // namespace puzzlesmith::logic
