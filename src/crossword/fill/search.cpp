#include "crossword/fill/search.h"

#include <algorithm>
#include <utility>

namespace puzzlesmith::crossword {

Search::Search(Network& network, const Lexicon& lexicon, Meter& meter, std::uint64_t seed)
    : network_(network), lexicon_(lexicon), meter_(meter), random_(seed) {}

Search::End Search::run(std::uint64_t failures, const Visit& visit) {
  const std::size_t depth = network_.depth();
  failures_left_ = failures;
  network_.push();
  const End end = descend(visit);
  while (network_.depth() > depth) {
    network_.pop();
  }
  return end;
}

Search::End Search::run_with_restarts(std::uint64_t failures, const Visit& visit) {
  const auto see_through = [&] {
    failures_left_ = unlimited;
    return visit();
  };
  for (std::uint64_t patience = 100; failures > 0; patience += patience / 8) {
    const std::uint64_t allowed = std::min(patience, failures);
    const End end = run(allowed, see_through);
    if (end != End::gave_up) return end;
    failures -= allowed;
  }
  return End::gave_up;
}

Search::End Search::descend(const Visit& visit) {
  constexpr std::uint64_t guesses_between_polls = 32;
  path_.clear();
  aimed_slot_ = no_slot;
  for (bool is_alive = settle();; is_alive = settle()) {
    const Guess guess = is_alive ? next_guess() : Guess{};
    if (guess.slot != no_slot) {
      if (++guesses_ % guesses_between_polls == 0 && !meter_.poll()) return End::cut_short;
      path_.push_back(guess);
      network_.push();
      network_.allow(guess.slot, guess.gap, set_of(guess.symbol));
      continue;
    }
    if (is_alive && !visit()) return End::satisfied;
    if (path_.empty()) return End::exhausted;
    if (failures_left_-- == 0) return End::gave_up;
    network_.pop();
    network_.allow(path_.back().slot, path_.back().gap, ~set_of(path_.back().symbol));
    path_.pop_back();
    aimed_slot_ = no_slot;
  }
}

bool Search::settle() {
  return network_.settle() && (!least_total_ || best_total() >= *least_total_);
}

std::int64_t Search::best_total() const {
  std::int64_t total = 0;
  for (int slot = 0; slot < std::ssize(network_.slots()); ++slot) {
    total += network_.slots()[slot].shelf->score(network_.best_word(slot));
  }
  return total;
}

Search::Guess Search::next_guess() {
  const int before = std::exchange(aimed_slot_, choose_slot());
  if (aimed_slot_ == no_slot) return {};
  const Slot& slot = network_.slots()[aimed_slot_];
  const auto still_fits = [&](const Gap& gap) {
    const Symbol symbol = slot.shelf->symbol(aimed_word_, gap.position);
    return (network_.letters(gap.square) & set_of(symbol)) != 0;
  };
  if (aimed_slot_ != before || !std::ranges::all_of(slot.gaps, still_fits)) {
    aimed_word_ = choose_word(aimed_slot_);
  }
  Guess guess{.slot = aimed_slot_};
  float most = -1;
  for (int index = 0; index < std::ssize(slot.gaps); ++index) {
    const Gap& gap = slot.gaps[index];
    if (is_single(network_.letters(gap.square))) continue;
    const float urgency = gap.other == no_slot ? 0
                                               : network_.blame(gap.square) /
                                                     static_cast<float>(network_.size(gap.other));
    if (urgency <= most) continue;
    most = urgency;
    guess.gap = index;
    guess.symbol = slot.shelf->symbol(aimed_word_, gap.position);
  }
  return guess;
}

int Search::choose_slot() const {
  int chosen = no_slot;
  double most = -1;
  for (int slot = 0; slot < std::ssize(network_.slots()); ++slot) {
    if (network_.size(slot) == 1) continue;
    double blame = 0;
    for (const Gap& gap : network_.slots()[slot].gaps) {
      if (gap.other != no_slot && !is_single(network_.letters(gap.square))) {
        blame += network_.blame(gap.square);
      }
    }
    // The fourth power sends the search to the long slots, and halves its guesses on large grids.
    const double urgency = blame * blame * blame * blame / network_.size(slot);
    if (urgency <= most) continue;
    most = urgency;
    chosen = slot;
  }
  return chosen;
}

WordId Search::choose_word(int slot) {
  const Slot& place = network_.slots()[slot];
  std::vector<int> positions;
  weights_.clear();
  for (const Gap& gap : place.gaps) {
    if (gap.other == no_slot || is_single(network_.letters(gap.square))) continue;
    positions.push_back(gap.position);
    weights_.push_back(letter_weights(gap.other, gap.other_gap));
  }
  WordId chosen = network_.best_word(slot);
  double most = -1;
  // Where there is plenty of choice, only some words are weighed, so that seeds give unlike fills.
  const std::span<const WordId> words = network_.sample(slot);
  const std::size_t step = words.size() / (path_.empty() ? 8 : 40) + 1;
  for (std::size_t index = random_.below(step); index < words.size(); index += step) {
    const WordId word = words[index];
    double merit = worth_of(place.shelf->score(word));
    for (std::size_t crossing = 0; crossing < positions.size(); ++crossing) {
      merit *= weights_[crossing][place.shelf->symbol(word, positions[crossing])];
    }
    if (merit <= most || network_.is_taken(key_of(*place.shelf, word))) continue;
    most = merit;
    chosen = word;
  }
  return chosen;
}

/// How much choice each letter of a gap would leave to its slot, with a little noise.
Search::Weights Search::letter_weights(int slot, int gap) {
  const Slot& place = network_.slots()[slot];
  const int position = place.gaps[gap].position;
  Weights weights{};
  float least = 0;
  int score = WordList::no_minimum;
  for (const WordId word : network_.sample(slot)) {
    if (place.shelf->score(word) != score) {
      score = place.shelf->score(word);
      least = worth_of(score);
    }
    weights[place.shelf->symbol(word, position)] += least;
  }
  const float scale = 1 / worth_of(place.shelf->score(network_.best_word(slot)));
  for_each_bit(network_.letters(place.gaps[gap].square), [&](int symbol) {
    const auto chance = static_cast<float>(random_.below(1024)) / 1024;
    weights[symbol] = (weights[symbol] + least / 4) * scale * (1 + chance * chance / 2);
  });
  return weights;
}

/// The best score is worth about 90 times the worst. No library function is used, since its last
/// bit might differ between machines.
float Search::worth_of(int score) const {
  if (lexicon_.span_of_scores() == 0) return 1;
  float worth = 1 + 0.15F * static_cast<float>(score - lexicon_.floors().back()) /
                        static_cast<float>(lexicon_.span_of_scores());
  for (int squarings = 0; squarings < 5; ++squarings) {
    worth *= worth;
  }
  return worth;
}

}  // namespace puzzlesmith::crossword
