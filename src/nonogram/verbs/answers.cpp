#include "nonogram/verbs/answers.h"

#include <algorithm>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/json.h"
#include "nonogram/formats/writer.h"
#include "nonogram/lines.h"
#include "nonogram/logic/scale.h"
#include "nonogram/make/fingerprint.h"
#include "nonogram/solve/conflict.h"
#include "nonogram/verbs/terminal.h"
#include "nonogram/words.h"
#include "puzzlesmith/nonogram/text.h"

namespace puzzlesmith::nonogram {
namespace {

constexpr std::size_t most_named = 40;

template <class Place>
std::vector<std::string> names_of(const std::vector<Place>& places) {
  std::vector<std::string> names;
  names.reserve(places.size());
  for (const Place place : places) {
    names.push_back(name_of(place));
  }
  return names;
}

std::vector<std::string> labels_of(const std::vector<Line>& lines) {
  std::vector<std::string> labels;
  labels.reserve(lines.size());
  for (const Line line : lines) {
    labels.push_back(label_of(line));
  }
  return labels;
}

Product product_of(const Puzzle& puzzle, Look look) {
  std::size_t runs = 0;
  for (const Line line : lines_of(puzzle)) {
    runs += puzzle.clue(line).size();
  }
  return {.verdict = Verdict::unique,
          .text = show(puzzle, look),
          .clues = runs,
          .fingerprint = fingerprint(puzzle),
          .unit = "run",
          .units = "runs",
          .document = to_non(puzzle) + std::string(formats::written[0].separator)};
}

std::string words_for(const Rating& rating) {
  return "the rating " + logic::decimal_of(rating.tenths) + ", " +
         std::string(logic::grade_names[logic::level_of(rating.tenths)]);
}

}  // namespace

Evidence evidence_of(const Puzzle& puzzle, const Result& result, Look look) {
  Evidence evidence{.verdict = result.verdict, .cutoff = result.cutoff};
  const std::vector<Picture>& solutions = result.solutions;
  for (const Picture& solution : solutions) {
    evidence.solutions.push_back(to_string(solution, puzzle.palette));
  }
  if (result.verdict == Verdict::unique && look != Look::field) {
    evidence.picture = show(solutions[0], puzzle.palette, look);
  } else if (result.verdict == Verdict::multiple) {
    evidence.differences = names_of(differences(solutions[0], solutions[1]));
    if (look != Look::field)
      evidence.picture = show_both(solutions[0], solutions[1], puzzle.palette, look);
    evidence.words =
        "These two differ in " + counted(evidence.differences.size(), "cell") +
        ", [] where filled and () where blank: " + listed(evidence.differences, most_named) +
        ".\n'repair' changes the picture to make it unique.\n";
  } else if (result.verdict == Verdict::none) {
    const Conflict& conflict = result.conflict;
    evidence.conflict = conflict.lines.empty() ? std::vector<std::string>{"rows", "columns"}
                                               : labels_of(conflict.lines);
    evidence.words = capitalised(conflict.reason) +
                     (conflict.is_minimal ? ".\n" : ", though fewer may be to blame.\n");
    evidence.figures = {{"reason", conflict.reason, false},
                        json_figure("minimal", json_flag(conflict.is_minimal))};
  }
  return evidence;
}

Remark remark_on(const Puzzle& puzzle, const Count& count, bool has_evidence) {
  Remark remark;
  const auto say = [&](std::string_view name, const std::string& words) {
    remark.figures.push_back({name, words, false});
    remark.words += capitalised(words) + ".\n";
  };
  if (count.verdict() == Verdict::none && !has_evidence) {
    const std::optional<Conflict> miscount = miscount_in(puzzle);
    say("reason", miscount ? miscount->reason : "the clues contradict each other");
  }
  const std::vector<Line> broken =
      puzzle.goal ? broken_lines(puzzle, *puzzle.goal) : std::vector<Line>{};
  if (broken.empty()) return remark;
  remark.is_fault = true;
  say("goal_fault", "the goal contradicts the " +
                        std::string(broken.size() == 1 ? "clue" : "clues") + " of " +
                        listed(names_of(broken), 6));
  remark.figures.push_back(json_figure("goal_lines", json_strings(labels_of(broken))));
  return remark;
}

Hardness hardness_of(const Rating& rating) {
  return {.verdict = rating.verdict,
          .cutoff = rating.cutoff,
          .scale = "rating",
          .rating = logic::decimal_of(rating.tenths),
          .is_lower_bound = rating.cutoff != Cutoff::none,
          .grade = logic::grade_names[logic::level_of(rating.tenths)],
          .technique = to_string(rating.technique),
          .effort = static_cast<double>(rating.effort) / 10,
          .steps = rating.steps};
}

Product product_of(const Generated& generated, Look look) {
  const Rating& rating = generated.rating;
  if (!generated.puzzle) {
    return {.cutoff = generated.cutoff, .nearest = rating.tenths == 0 ? "" : words_for(rating)};
  }
  Product product = product_of(*generated.puzzle, look);
  const Hardness hardness = hardness_of(rating);
  product.words = "with " + words_for(rating);
  product.figures = {{"rating", hardness.rating},
                     {"grade", std::string(hardness.grade), false},
                     {"technique", std::string(hardness.technique), false}};
  return product;
}

Mended mended_of(const Puzzle& before, const Repair& repair, Look look) {
  if (repair.verdict != Verdict::unique || !repair.puzzle.goal) {
    return {
        {.verdict = repair.verdict,
         .cutoff = repair.cutoff,
         .words = "there is no solution and no goal, so no picture to mend; --solution gives one"}};
  }
  const Puzzle& after = repair.puzzle;
  Mended mended{.product = product_of(after, look),
                .symmetry = "none",
                .fewest_dropped = repair.is_smallest,
                .smallest = repair.is_smallest};
  mended.product.cutoff = repair.cutoff;
  mended.product.figures = {json_figure("flips", std::to_string(repair.flips.size()))};
  for (const Cell cell : repair.flips) {
    const Colour colour = (*after.goal)[cell];
    if (colour == blank) {
      mended.dropped.push_back(name_of(cell));
    } else {
      mended.added.push_back(is_coloured(after) ? label_of(cell, after.palette[colour])
                                                : name_of(cell));
    }
  }
  if (!repair.flips.empty()) {
    mended.words = "Flipped " + counted(repair.flips.size(), "cell") + ": " +
                   listed(names_of(repair.flips), most_named) + ".\n";
  }
  const std::vector<Line> rewritten =
      before.goal ? broken_lines(before, *before.goal) : std::vector<Line>{};
  for (const Line line : rewritten) {
    mended.added.push_back(label_of(line) + "=" + text_of(after.clue(line), after.palette));
  }
  if (!rewritten.empty()) {
    mended.words += "Took the clues of " + listed(names_of(rewritten), most_named) +
                    " from the picture, which contradicted them.\n";
  }
  return mended;
}

}  // namespace puzzlesmith::nonogram
