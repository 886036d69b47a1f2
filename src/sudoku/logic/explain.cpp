#include "sudoku/logic/explain.h"

#include "sudoku/logic/rate.h"

namespace puzzlesmith::sudoku {
namespace logic {
namespace {

/// Turns findings into the steps that users see.
class Narrator {
 public:
  Narrator(const Geometry& geometry, const Names& names) : geometry_(geometry), names_(names) {}

  [[nodiscard]] Step step_of(const Finding& finding) const {
    Step step{.technique = finding.technique,
              .rating = finding.rating / 10.0,
              .removed = candidates_of(finding.removed),
              .pattern = candidates_of(finding.pattern),
              .houses = houses_of(finding),
              .text = sentence_of(finding)};
    if (finding.placed != none) step.placed = candidate_of(finding.placed);
    for (const std::vector<Link>& links : finding.chains) {
      std::vector<Inference>& chain = step.chains.emplace_back();
      for (const Link& link : links) {
        chain.push_back({candidate_of(link.candidate),
                         link.is_true,
                         {link.premises.begin(), link.premises.end()},
                         {},
                         text_of(link)});
        for (const Finding& inner : link.inner) {
          chain.back().inner.push_back(step_of(inner));
        }
      }
    }
    return step;
  }

 private:
  [[nodiscard]] Candidate candidate_of(int candidate) const {
    return {geometry_.position(geometry_.cell_of(candidate)),
            static_cast<Digit>(geometry_.digit_of(candidate) + 1)};
  }

  [[nodiscard]] std::vector<Candidate> candidates_of(std::vector<int> numbers) const {
    sort_without_repeats(numbers);
    std::vector<Candidate> candidates(numbers.size());
    std::ranges::transform(numbers, candidates.begin(),
                           [&](int each) { return candidate_of(each); });
    return candidates;
  }

  [[nodiscard]] std::vector<std::string> houses_of(const Finding& finding) const {
    std::vector<std::string> houses;
    for (const std::vector<int>* items : {&finding.bases, &finding.covers}) {
      for (const int item : *items) {
        if (geometry_.is_cell_item(item)) continue;
        std::string name = names_.house(geometry_.house_of(item));
        if (std::ranges::count(houses, name) == 0) houses.push_back(std::move(name));
      }
    }
    return houses;
  }

  [[nodiscard]] std::string sentence_of(const Finding& finding) const {
    const std::string result = finding.placed == none
                                   ? names_.removals(finding.removed)
                                   : words(names_.cell(geometry_.cell_of(finding.placed)), " is ",
                                           names_.digit(geometry_.digit_of(finding.placed)));
    return words(facts_of(finding.technique).title, ": ", finding.reason, ", so ", result, ".");
  }

  [[nodiscard]] std::string text_of(const Link& link) const {
    std::string fact = names_.fact(link.candidate, link.is_true);
    if (!link.inner.empty()) return fact;
    if (link.item == none) return "suppose " + fact;
    if (geometry_.is_cell_item(link.item)) {
      return fact + (link.is_true ? ", the cell's last digit" : ", as the cell is taken");
    }
    return words(fact, link.is_true ? ", its last place in " : ", as it is placed in ",
                 names_.house(geometry_.house_of(link.item)));
  }

  const Geometry& geometry_;
  const Names& names_;
};

template <class AnyPuzzle>
Explanation explain_up_to(const AnyPuzzle& puzzle, std::uint64_t most_steps, int digits,
                          const Budget& budget) {
  return explain(Position(puzzle), most_steps, canvas::usual_alphabet(digits), budget);
}

}  // namespace

bool is_single(Technique technique) {
  return technique <= Technique::hidden_single || technique == Technique::naked_single;
}

Step step_of(const Finding& finding, const Geometry& geometry, const Names& names) {
  return Narrator(geometry, names).step_of(finding);
}

Explanation explain(const Position& position, std::uint64_t most_steps, canvas::Alphabet alphabet,
                    const Budget& budget) {
  Meter meter(budget);
  Explanation explanation{.verdict = position.verdict(meter), .cutoff = meter.cutoff()};
  if (explanation.verdict != Verdict::unique) return explanation;
  Board board = position.board();
  const Names names(board.geometry(), alphabet);
  Ladder ladder(board.geometry(), meter);
  explanation.cutoff = Cutoff::none;
  while (board.unsolved() > 0 && explanation.steps.size() < most_steps) {
    int open = 0;
    const Finding* const finding = ladder.next(board, {.has_extras = true}, &names, &open);
    if (finding == nullptr) {
      explanation.cutoff = meter.cutoff();
      break;
    }
    explanation.steps.push_back(step_of(*finding, board.geometry(), names));
    explanation.steps.back().open = is_single(finding->technique) ? count_singles(board) : open;
    apply(*finding, board);
  }
  explanation.is_complete = board.unsolved() == 0;
  return explanation;
}

}  // namespace logic

std::optional<std::size_t> Explanation::break_in() const {
  if (steps.empty()) return std::nullopt;
  const auto grade = [](const Step& step) { return grade_of(step.rating); };
  return std::ranges::max_element(steps, {}, grade) - steps.begin();
}

std::vector<std::size_t> Explanation::bottlenecks() const {
  // The last few cells leave no choice, and hold nobody up.
  constexpr std::size_t last_steps = 4;
  std::vector<std::size_t> narrow;
  for (std::size_t step = 0; step + (is_complete ? last_steps : 0) < steps.size(); ++step) {
    if (steps[step].open == 1) narrow.push_back(step);
  }
  return narrow;
}

Explanation explain(const Puzzle& puzzle, const Budget& budget) {
  return logic::explain_up_to(puzzle, unlimited, 9, budget);
}

Explanation explain(const canvas::Puzzle& puzzle, const Budget& budget) {
  return logic::explain_up_to(puzzle, unlimited, puzzle.layout.digits(), budget);
}

Explanation hint(const Puzzle& puzzle, const Budget& budget) {
  return logic::explain_up_to(puzzle, 1, 9, budget);
}

Explanation hint(const canvas::Puzzle& puzzle, const Budget& budget) {
  return logic::explain_up_to(puzzle, 1, puzzle.layout.digits(), budget);
}

}  // namespace puzzlesmith::sudoku
