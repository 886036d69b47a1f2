#include "cli/sets/winner.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/io/output.h"

namespace puzzlesmith::cli {
namespace {

/// A longer run earns a longer play-off.
constexpr std::uint64_t trials_for_each_finalist = 1000;
constexpr std::uint64_t most_finalists = 8;

std::string two_places(double number) {
  return fmt::format("{:.2f}", number);
}

}  // namespace

std::optional<Winner> confirmed_winner(const evolve::Evolution& evolution, Budget budget) {
  const SetState& state = evolution.state();
  if (!evolution.species().scale().is_noisy || state.members.empty()) return std::nullopt;
  const std::uint64_t earned = 1 + state.statistics.evaluations / trials_for_each_finalist;
  std::vector<Specimen> finalists(
      std::min<std::size_t>({earned, most_finalists, state.members.size()}));
  for (std::size_t place = 0; place < finalists.size(); ++place) {
    finalists[place] = state.members[place]->specimen;
  }
  if (budget.time) budget.time = std::max(Seconds(state.statistics.seconds / 20), Seconds(10));
  std::optional<Winner> winner;
  if (!budget.stop.stop_requested()) {
    complain("the best of many scores is too high, so the winner is rated afresh\n");
    const std::uint64_t seed =
        Random(evolution.parameters().seed, ~state.statistics.draws).below(~std::uint64_t{0});
    winner = evolution.species().confirm(finalists, seed, budget);
  }
  if (!winner) {
    complain("puzzlesmith: the best was not rated afresh; 'rate --scale chaos' does that\n");
  } else if (std::isinf(winner->high)) {
    complain("its rating is at least " + two_places(winner->low) + "\n");
  } else {
    complain(fmt::format("its rating is {:.2f}, 95% sure of {:.2f} to {:.2f}\n", winner->rating,
                         winner->low, winner->high));
  }
  return winner;
}

Captions captions_of(const std::optional<Winner>& winner) {
  if (!winner) return {{"Rating", "unknown"}};
  return {{"Rating", two_places(winner->rating)},
          {"Low", two_places(winner->low)},
          {"High", two_places(winner->high)}};
}

void add_winner(JsonLine& json, const Winner& winner) {
  json.raw("rating", two_places(winner.rating))
      .raw("low", two_places(winner.low))
      .raw("high", std::isinf(winner.high) ? "null" : two_places(winner.high));
}

}  // namespace puzzlesmith::cli
