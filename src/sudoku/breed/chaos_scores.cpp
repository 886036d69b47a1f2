#include "sudoku/breed/chaos_scores.h"

#include <algorithm>

#include "puzzlesmith/chaos.h"
#include "puzzlesmith/sudoku/formula.h"

namespace puzzlesmith::sudoku::breed {
namespace {

std::uint64_t fresh_seed(std::uint64_t seed, std::uint64_t stream) {
  return Random(seed, stream).below(unlimited);
}

double in_hundredths(double eta) {
  return std::max(std::round(eta * 100) / 100, 0.0);
}

}  // namespace

std::optional<double> chaos_score(const canvas::Puzzle& puzzle, std::uint64_t seed,
                                  const std::function<bool(double)>& is_wanted,
                                  const Budget& budget) {
  constexpr double rough_error = 0.15;
  const Formula formula = formula_of(puzzle);
  const chaos::Rating rough = chaos::rate(
      formula, {.precision = 0.3, .trajectories = 64, .seed = fresh_seed(seed, 0)}, budget);
  const bool may_be_higher = rough.standing == chaos::Standing::lower_bound;
  if (!rough.has_number() || (!may_be_higher && !is_wanted(rough.eta + rough_error))) return {};
  const chaos::Rating closer = chaos::rate(
      formula, {.precision = 0.12, .trajectories = 512, .seed = fresh_seed(seed, 1)}, budget);
  if (!closer.has_number() || closer.cutoff != Cutoff::none) return std::nullopt;
  return in_hundredths(closer.eta);
}

std::optional<Winner> play_off(std::span<const canvas::Puzzle> finalists, std::uint64_t seed,
                               const Budget& budget) {
  Winner winner;
  double highest = 0;
  for (std::size_t place = 0; finalists.size() > 1 && place < finalists.size(); ++place) {
    const chaos::Rating rating =
        chaos::rate(formula_of(finalists[place]),
                    {.precision = 0.07, .seed = fresh_seed(seed, place + 1)}, budget);
    if (!rating.has_number() || rating.eta <= highest) continue;
    highest = rating.eta;
    winner.member = place;
  }
  const chaos::Rating last =
      chaos::rate(formula_of(finalists[winner.member]), {.seed = fresh_seed(seed, 0)}, budget);
  if (!last.has_number() || last.cutoff == Cutoff::stop) return std::nullopt;
  winner.rating = in_hundredths(last.eta);
  winner.low = in_hundredths(last.low);
  winner.high = in_hundredths(last.high);
  return winner;
}

}  // namespace puzzlesmith::sudoku::breed
