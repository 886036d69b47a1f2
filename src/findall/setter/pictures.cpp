#include "findall/setter/pictures.h"

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "findall/setter/evidence.h"
#include "findall/setter/reasoning.h"

namespace puzzlesmith::findall {
namespace {

constexpr const char* how_to_pack =
    "Cover the board with the pieces beneath it, with no gaps and no overlaps. Unless a puzzle "
    "says otherwise, every piece is used, and may be turned and flipped over. A number under a "
    "piece says how many there are, and swapping two of them makes no new solution.\n"
    "Where a puzzle asks how many ways there are, find them all.";
constexpr const char* how_to_cover =
    "Choose some of the rows, so that each white column has exactly one mark in them. A grey "
    "column may have one mark, or none, or the same letter several times.\n"
    "Where a puzzle asks how many ways there are, find them all.";

Drawing drawing_of_solutions(const Model& model, const Count& count, Meter& meter) {
  // A matrix takes a row for each option of each.
  const std::size_t most = model.is_packing() ? 12 : 4;
  Showing showing{.selections = first_solutions(model, most, meter).solutions};
  if (count.solutions > 1) {
    showing.caption = counted(count.solutions, "solution");
    if (count.solutions > most) showing.caption += ", of which these are " + std::to_string(most);
  }
  return model.drawing(showing);
}

Illustration picture_of_step(const Model& model, std::uint64_t step, const Budget& budget) {
  const auto [walkthrough, position, item] = argue(model, step, budget);
  Illustration picture{.verdict = walkthrough.verdict, .cutoff = walkthrough.cutoff};
  if (!is_sound(walkthrough.verdict) || walkthrough.cutoff != Cutoff::none) return picture;
  if (walkthrough.steps.size() < step) {
    throw InputError(0, "there is no step " + std::to_string(step) + "; it has " +
                            counted(walkthrough.steps.size(), "step"));
  }
  picture.drawing = model.drawing({{position}, item < 0 ? std::vector<int>{} : std::vector{item}});
  picture.words = walkthrough.steps.back().text;
  return picture;
}

Illustration picture_of_evidence(const Model& model, Meter& meter) {
  const auto [count, solutions] = first_solutions(model, 2, meter);
  Illustration picture{.verdict = count.verdict(), .cutoff = count.cutoff};
  Showing showing{.selections = solutions};
  if (picture.verdict == Verdict::unknown) return picture;
  if (solutions.size() == 2) {
    showing.marked_items = model.differences(solutions[0], solutions[1]);
    picture.words = "Two solutions, which differ where they are marked.";
  } else if (solutions.empty() && model.obstacle.empty()) {
    showing.marked_items = find_conflict(model.cover, meter).items;
    picture.words = "No solution: what is marked cannot all be covered.";
  } else if (solutions.empty()) {
    picture.words = "No solution: " + model.obstacle + ".";
  }
  picture.drawing = model.drawing(showing);
  return picture;
}

}  // namespace

Illustration illustrate(const Model& model, const PictureRequest& request, const Budget& budget) {
  if (request.subject == Subject::puzzle) return {.drawing = model.drawing({})};
  if (request.subject == Subject::step) return picture_of_step(model, request.step, budget);
  Meter meter(budget);
  if (request.subject == Subject::evidence) return picture_of_evidence(model, meter);
  const Count count = model.census(meter).count(unlimited, meter);
  if (count.solutions == 0 || count.cutoff != Cutoff::none) {
    return {.verdict = count.cutoff == Cutoff::none ? Verdict::none : Verdict::unknown,
            .cutoff = count.cutoff};
  }
  Drawing drawing = drawing_of_solutions(model, count, meter);
  if (meter.cutoff() != Cutoff::none)
    return {.verdict = Verdict::unknown, .cutoff = meter.cutoff()};
  return {.drawing = std::move(drawing),
          .verdict = count.solutions == 1 ? Verdict::unique : Verdict::solvable};
}

Feature feature_of(const Model& model, const Budget& budget) {
  Meter meter(budget);
  const Effort effort = effort_for(model, meter);
  const Count& count = effort.count;
  const bool has_several = count.solutions > 1;
  const std::string question =
      model.heading.is_distinct ? "How many ways, up to symmetry?" : "How many ways?";
  Feature feature{.rules = model.is_packing() ? Rules{"Packing", how_to_pack}
                                              : Rules{"Exact cover", how_to_cover},
                  .puzzle = model.drawing({.caption = has_several ? question : ""})};
  if (count.solutions > 0) feature.solution = drawing_of_solutions(model, count, meter);
  feature.cutoff = meter.cutoff();
  if (feature.cutoff != Cutoff::none) {
    feature.solution.reset();
    return feature;
  }
  feature.verdict = has_several ? Verdict::solvable : count.verdict();
  if (count.solutions > 0) {
    feature.grade = capitalised(grades[effort.level()]);
    feature.stars = effort.level() + 1;
  }
  return feature;
}

}  // namespace puzzlesmith::findall
