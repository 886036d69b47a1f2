#include "sudoku/reasoning.h"

#include "puzzlesmith/sudoku/text.h"
#include "sudoku/logic/explain.h"
#include "sudoku/logic/rate.h"

namespace puzzlesmith::sudoku {
namespace {

std::string number_of(double rating) {
  return logic::rating_text(logic::tenths_of(rating));
}

}  // namespace

Deduction deduction_of(const Step& step, canvas::Alphabet alphabet) {
  const auto name_of = [&](const Candidate& candidate) {
    return to_string(candidate.cell) + "=" + canvas::symbol_of(candidate.digit, alphabet);
  };
  Deduction deduction{.text = step.text,
                      .technique = to_string(step.technique),
                      .rating = number_of(step.rating),
                      .level = static_cast<int>(grade_of(step.rating)),
                      .houses = step.houses,
                      .open = step.open};
  if (step.placed) deduction.placed.push_back(name_of(*step.placed));
  std::ranges::transform(step.removed, std::back_inserter(deduction.removed), name_of);
  std::ranges::transform(step.pattern, std::back_inserter(deduction.pattern), name_of);
  for (const std::vector<Inference>& chain : step.chains) {
    std::vector<Deduction::Link>& links = deduction.chains.emplace_back();
    for (const Inference& link : chain) {
      links.push_back({name_of(link.candidate), link.is_true, link.text, link.premises, {}});
      for (const Step& inner : link.inner) {
        links.back().inner.push_back(deduction_of(inner, alphabet));
      }
    }
  }
  return deduction;
}

Hardness hardness_of(const logic::Position& position, const Budget& budget) {
  const Rating rating = logic::rate(position, budget);
  return {.verdict = rating.verdict,
          .cutoff = rating.cutoff,
          .scale = "SE",
          .rating = number_of(rating.se),
          .is_lower_bound = rating.is_lower_bound,
          .grade = to_string(rating.grade()),
          .technique = rating.hardest ? to_string(*rating.hardest) : "nothing",
          .effort = rating.effort,
          .steps = rating.steps};
}

Walkthrough walkthrough_of(const logic::Position& position, std::uint64_t most_steps,
                           canvas::Alphabet alphabet, const Budget& budget) {
  const Explanation explanation = logic::explain(position, most_steps, alphabet, budget);
  Walkthrough walkthrough{.verdict = explanation.verdict,
                          .cutoff = explanation.cutoff,
                          .is_complete = explanation.is_complete,
                          .break_in = explanation.break_in(),
                          .bottlenecks = explanation.bottlenecks()};
  for (const Step& step : explanation.steps) {
    walkthrough.steps.push_back(deduction_of(step, alphabet));
  }
  return walkthrough;
}

}  // namespace puzzlesmith::sudoku
