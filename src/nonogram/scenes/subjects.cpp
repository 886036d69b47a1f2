#include "nonogram/scenes/subjects.h"

#include <algorithm>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "nonogram/lines.h"
#include "nonogram/logic/scale.h"
#include "nonogram/logic/telling.h"
#include "nonogram/logic/walk.h"
#include "nonogram/scenes/diagram.h"
#include "nonogram/solve/solve.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::nonogram::scenes {
namespace {

Illustration picture_of_evidence(const Puzzle& puzzle, const Budget& budget) {
  const Result result = check(puzzle, budget);
  Illustration picture{.verdict = result.verdict, .cutoff = result.cutoff};
  if (result.verdict == Verdict::unique) {
    picture.drawing = drawing_of({puzzle, result.solutions[0]});
    picture.words = "The only solution.";
  } else if (result.verdict == Verdict::none) {
    picture.drawing =
        drawing_of({.puzzle = puzzle, .tinted = result.conflict.lines, .is_alarm = true});
    picture.words = "No solution: " + result.conflict.reason + ".";
  } else if (result.verdict == Verdict::multiple) {
    const std::vector<Cell> cells = differences(result.solutions[0], result.solutions[1]);
    const auto drawn = [&](const Picture& solution) {
      return drawing_of({.puzzle = puzzle, .picture = solution, .ringed = cells, .is_alarm = true});
    };
    picture.drawing = pair_of(drawn(result.solutions[0]), drawn(result.solutions[1]));
    picture.words =
        "Two solutions, which differ in the " + counted(cells.size(), "ringed cell") + ".";
  }
  return picture;
}

Illustration picture_of_step(const Puzzle& puzzle, std::uint64_t step, const Budget& budget) {
  const logic::Account account = logic::explain(puzzle, step, budget);
  const Walkthrough& walkthrough = account.walkthrough;
  Illustration picture{.verdict = walkthrough.verdict, .cutoff = walkthrough.cutoff};
  if (walkthrough.is_complete && walkthrough.steps.size() < step) {
    throw InputError(0, "its solve has only " + counted(walkthrough.steps.size(), "step"));
  }
  if (walkthrough.steps.size() < step) return picture;
  picture.drawing = drawing_of({.puzzle = puzzle,
                                .picture = account.known,
                                .tinted = account.lines,
                                .ringed = account.changed});
  picture.words = "Step " + std::to_string(step) + ". " + walkthrough.steps.back().text;
  return picture;
}

Rules rules_for(const Puzzle& puzzle) {
  constexpr std::string_view boat =
      "00200"
      "00220"
      "00200"
      "11111"
      "01110";
  Picture sample(5, 5);
  for_each_cell(sample, [&](Cell cell) {
    sample[cell] = std::min(boat[cell.row * 5 + cell.column] - '0', is_coloured(puzzle) ? 2 : 1);
  });
  Rules rules{
      "Nonogram",
      "Fill in cells to reveal a picture. The numbers beside each row and above each column "
      "are the lengths of its runs of filled cells, in order. "};
  Palette palette = black_and_white();
  if (is_coloured(puzzle)) {
    rules.name = "Colour nonogram";
    rules.text +=
        "Each number has the colour, or the letter, of its run. Runs of one colour have at "
        "least one blank cell between them, but runs of different colours may touch.";
    palette = {palette[blank], {'a', 0x1D4ED8}, {'b', 0xD62828}};
  } else {
    rules.text += "Runs have at least one blank cell between them.";
  }
  rules.text += "\nStart with the longest runs, and dot the cells that must stay blank.";
  rules.figure = drawing_of({puzzle_of(sample, palette), sample});
  return rules;
}

}  // namespace

Illustration illustrate(const Puzzle& puzzle, const PictureRequest& request, const Budget& budget) {
  if (request.subject == Subject::puzzle) return {drawing_of({puzzle})};
  if (request.subject == Subject::evidence) return picture_of_evidence(puzzle, budget);
  if (request.subject == Subject::step) return picture_of_step(puzzle, request.step, budget);
  Meter meter(budget);
  const Result result = decide(puzzle, meter);
  Illustration picture{.verdict = result.verdict, .cutoff = result.cutoff};
  if (result.verdict == Verdict::unique)
    picture.drawing = drawing_of({puzzle, result.solutions[0]});
  return picture;
}

Feature feature_of(const Puzzle& puzzle, const Budget& budget) {
  Meter meter(budget);
  const Result result = decide(puzzle, meter);
  Feature feature{.verdict = result.verdict,
                  .cutoff = result.cutoff,
                  .rules = rules_for(puzzle),
                  .puzzle = drawing_of({puzzle})};
  if (!result.solutions.empty()) {
    feature.solution =
        drawing_of({.puzzle = puzzle, .picture = result.solutions[0], .shows_clues = false});
  }
  if (result.verdict != Verdict::unique) return feature;
  const Rating rating = logic::rating_of(puzzle, result.solutions[0], meter);
  feature.cutoff = rating.cutoff;
  if (rating.cutoff != Cutoff::none) return feature;
  feature.stars = logic::level_of(rating.tenths) + 1;
  feature.grade = capitalised(logic::grade_names[feature.stars - 1]);
  return feature;
}

}  // namespace puzzlesmith::nonogram::scenes
