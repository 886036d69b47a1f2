#pragma once

// Depth-first search of a network. It takes the slot with the fewest words for its blame
// (dom/wdeg, after Boussemart and others), and there the word that scores well and leaves its
// crossings most choice. That word is tried a letter at a time, so that a failure rules out every
// word with that letter.

#include <functional>
#include <optional>

#include "core/meter.h"
#include "core/random.h"
#include "crossword/fill/network.h"

namespace puzzlesmith::crossword {

class Search {
 public:
  enum class End { exhausted, satisfied, gave_up, cut_short };
  /// Sees a fill in the network, and says whether to go on.
  using Visit = std::function<bool()>;

  Search(Network& network, const Lexicon& lexicon, Meter& meter, std::uint64_t seed);

  /// Searches a settled network, and leaves it as it was. It gives up after so many failures.
  [[nodiscard]] End run(std::uint64_t failures, const Visit& visit);
  /// Starts again and again, with more patience each time, until a run has a fill, and then sees
  /// that run through. So no fill is visited twice.
  [[nodiscard]] End run_with_restarts(std::uint64_t failures, const Visit& visit);

  /// From now on, fills whose words score less than this in all are passed over.
  void require_total(std::optional<std::int64_t> total) { least_total_ = total; }
  /// The sum of each slot's best score.
  [[nodiscard]] std::int64_t best_total() const;
  [[nodiscard]] std::uint64_t guesses() const { return guesses_; }

 private:
  struct Guess {
    int slot = no_slot;
    int gap = 0;
    Symbol symbol = 0;
  };
  using Weights = std::array<float, most_symbols>;

  [[nodiscard]] End descend(const Visit& visit);
  [[nodiscard]] bool settle();
  [[nodiscard]] Guess next_guess();
  [[nodiscard]] int choose_slot() const;
  [[nodiscard]] WordId choose_word(int slot);
  [[nodiscard]] Weights letter_weights(int slot, int gap);
  [[nodiscard]] float worth_of(int score) const;

  Network& network_;
  const Lexicon& lexicon_;
  Meter& meter_;
  Random random_;
  std::optional<std::int64_t> least_total_;
  std::uint64_t failures_left_ = 0;
  std::uint64_t guesses_ = 0;
  std::vector<Guess> path_;
  /// The word that is being spelled out.
  int aimed_slot_ = no_slot;
  WordId aimed_word_ = 0;
  std::vector<Weights> weights_;
};

}  // namespace puzzlesmith::crossword
