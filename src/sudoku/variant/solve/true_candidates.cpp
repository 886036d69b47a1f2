// A few solutions are listed first, which settles a puzzle that is nearly sound in one search. Then
// each candidate that none had is tried, with searches that prefer other such candidates. Those
// that take long are put off, so that a cutoff leaves few undecided.

#include "variant/solve/search.h"
#include "variant/solve/solver.h"

namespace puzzlesmith::variant {
namespace {

class CandidateSurvey {
 public:
  CandidateSurvey(const Puzzle& puzzle, Meter& meter)
      : network_(puzzle),
        search_(network_),
        meter_(meter),
        found_(puzzle.cell_count()),
        undecided_(starting_candidates(puzzle)) {}

  TrueCandidates run() {
    constexpr int listed = 32;
    constexpr std::uint64_t first_patience = 256;
    search_.prefer(&undecided_);
    if (!settle()) return {found_, Candidates(found_.size())};
    for (int count = 0; count < listed; ++count) {
      const Search::Event event = next(unlimited);
      if (event == Search::Event::end) return {found_, Candidates(found_.size())};
      if (event == Search::Event::pause) return {found_, undecided_, meter_.cutoff()};
    }
    const Candidates none(found_.size());
    for (std::uint64_t patience = first_patience; undecided_ != none; patience *= 4) {
      if (!try_each(patience)) return {found_, undecided_, meter_.cutoff()};
    }
    return {found_, undecided_};
  }

 private:
  [[nodiscard]] Candidates possible() const {
    Candidates candidates = found_;
    for (Cell cell = 0; cell < network_.cell_count; ++cell) {
      candidates[cell] |= undecided_[cell];
    }
    return candidates;
  }

  bool settle() {
    if (!search_.settle(possible())) return false;
    const Candidates left = search_.candidates();
    for (Cell cell = 0; cell < network_.cell_count; ++cell) {
      undecided_[cell] &= left[cell];
    }
    return true;
  }

  /// A pause means a cutoff.
  Search::Event next(std::uint64_t most_guesses) {
    Search::Event event = Search::Event::pause;
    while (event == Search::Event::pause && meter_.poll()) {
      event = search_.advance(most_guesses);
    }
    if (event != Search::Event::solution) return event;
    const Candidates solution = search_.candidates();
    for (Cell cell = 0; cell < network_.cell_count; ++cell) {
      found_[cell] |= solution[cell];
      undecided_[cell] &= ~solution[cell];
    }
    return event;
  }

  /// False after a cutoff.
  bool try_each(std::uint64_t patience) {
    for (Cell cell = 0; cell < network_.cell_count; ++cell) {
      for (const int digit : EachDigit{undecided_[cell]}) {
        if ((undecided_[cell] & only(digit)) == 0) continue;
        Candidates start = possible();
        start[cell] = only(digit);
        search_.start(start);
        const Search::Event event = next(search_.guesses() + patience);
        if (event == Search::Event::pause) return false;
        if (event != Search::Event::end) continue;
        undecided_[cell] &= ~only(digit);
        settle();
      }
    }
    return true;
  }

  Network network_;
  Search search_;
  Meter& meter_;
  Candidates found_;
  Candidates undecided_;
};

}  // namespace

TrueCandidates true_candidates(const Puzzle& puzzle, Meter& meter) {
  return CandidateSurvey(puzzle, meter).run();
}

}  // namespace puzzlesmith::variant
