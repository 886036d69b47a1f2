// Beliefs left alone settle on an average of many pictures. So each cell also leans towards what
// it believed in the last sweep, a little more each time, until they agree on one. This is the
// reinforcement of Braunstein and Zecchina (2006). It finds random pictures, which search alone
// does badly, or comes within a few lines of one.
//
// Only the basic operations are used, and none is fused, so every machine computes the same bits.

#include "nonogram/search/beliefs.h"

#include <algorithm>
#include <array>
#include <bit>

namespace puzzlesmith::nonogram::engine {
namespace {

/// No colour that is allowed is ever ruled out by belief.
constexpr float faintest_word = 1e-6F;
constexpr float faintest_leaning = 1e-4F;
constexpr double least_total = 1e-280;
/// Beliefs freeze at about this strength.
constexpr float last_strength = 0.5F;
/// Late sweeps in which no cell changes its mind, after which a guess ends.
constexpr int enough_calm = 4;

/// Within a few percent, for a base from 0 to 1: a float's bits are nearly its logarithm.
float rough_power(float base, float exponent) {
  constexpr auto one = std::bit_cast<std::int32_t>(1.0F);
  constexpr auto least = static_cast<float>(std::bit_cast<std::int32_t>(faintest_leaning) - one);
  const float logarithm = static_cast<float>(std::bit_cast<std::int32_t>(base) - one) * exponent;
  return std::bit_cast<float>(one + static_cast<std::int32_t>(std::max(logarithm, least)));
}

}  // namespace

Beliefs::Beliefs(const Grid& grid)
    : grid_(grid), leanings_(grid.options()), likeliest_(grid.spots()) {
  for (int line = 0; line < grid.lines(); ++line) {
    if (grid.track(line).clue == nullptr) continue;
    const Pattern pattern(*grid.track(line).clue);
    Voice& voice = voices_.emplace_back(Voice{line, pattern.cells, {}});
    voice.pauses.resize(pattern.cells.size() + 1);
    for (const int state : pattern.pauses) {
      voice.pauses[state] = 1;
    }
  }
}

void Beliefs::weigh(const Voice& voice, const std::vector<float>& heard) {
  const Grid::Track& track = grid_.track(voice.line);
  const int colours = grid_.colours();
  weights_.resize(track.length * colours);
  for (int place = 0; place < track.length; ++place) {
    const Option first = grid_.option(track.spot(place), 0);
    double* const weights = &weights_[place * colours];
    for (int colour = 0; colour < colours; ++colour) {
      weights[colour] = heard[first + colour] * leanings_[first + colour];
    }
  }
}

void Beliefs::speak(const Voice& voice) {
  const Grid::Track& track = grid_.track(voice.line);
  const bool is_row = voice.line < grid_.height();
  weigh(voice, is_row ? from_columns_ : from_rows_);
  std::vector<float>& said = is_row ? from_rows_ : from_columns_;
  const int colours = grid_.colours();
  const int last = static_cast<int>(voice.cells.size());
  const int slack = track.length - last;
  const int stride = last + 2;
  const Colour* const cells = voice.cells.data();
  const double* const pauses = voice.pauses.data();
  work_ += track.length * (3 + std::min(slack, last)) / 4;

  // After so many cells, only the states from `place - slack` to `place` can lead to the end.
  forward_.assign((track.length + 1) * stride, 0);
  forward_[0] = 1;
  double scale = 1;
  for (int place = 0; place < track.length; ++place) {
    const double* const weights = &weights_[place * colours];
    const double* const from = &forward_[place * stride];
    double* const to = &forward_[(place + 1) * stride];
    const int low = std::max(0, place - slack);
    const int high = std::min(last, place);
    double moving = 0;
    double total = least_total;
    for (int state = low; state <= high; ++state) {
      const double mass = from[state] * scale;
      to[state] = moving + mass * pauses[state] * weights[blank];
      moving = state < last ? mass * weights[cells[state]] : 0;
      total += to[state];
    }
    to[high + 1] = moving;
    scale = 1 / (total + moving);
  }

  std::array<double, longest_side + 2> backward;
  std::fill_n(backward.begin(), stride, 0);
  backward[last] = 1;
  scale = 1;
  for (int place = track.length - 1; place >= 0; --place) {
    const double* const weights = &weights_[place * colours];
    const double* const from = &forward_[place * stride];
    std::array<double, most_colours + 1> shares;
    std::fill_n(shares.begin(), colours, 0);
    double paused = 0;
    double total = least_total;
    for (int state = std::max(0, place - slack); state <= std::min(last, place); ++state) {
      const double staying = backward[state] * pauses[state] * scale;
      const double moving = backward[state + 1] * scale;
      const Colour colour = state < last ? cells[state] : blank;
      paused += from[state] * staying;
      shares[colour] += from[state] * moving;
      backward[state] = staying * weights[blank] + moving * weights[colour];
      total += backward[state];
    }
    if (place < last) backward[place + 1] = 0;
    scale = 1 / total;
    shares[blank] += paused;
    const Spot spot = track.spot(place);
    if (!grid_.is_open(spot)) continue;
    double most = least_total;
    for_each_colour(grid_.domain(spot), [&](int colour) { most = std::max(most, shares[colour]); });
    for_each_colour(grid_.domain(spot), [&](int colour) {
      said[grid_.option(spot, colour)] = static_cast<float>(shares[colour] / most) + faintest_word;
    });
  }
}

int Beliefs::harden(const std::vector<Spot>& open, float strength) {
  int changes = 0;
  for (const Spot spot : open) {
    const Option first = grid_.option(spot, 0);
    float most = 0;
    float total = 0;
    int best = 0;
    for_each_colour(grid_.domain(spot), [&](int colour) {
      float& belief = leanings_[first + colour];
      belief *= from_rows_[first + colour] * from_columns_[first + colour];
      best = belief > most ? colour : best;
      most = std::max(most, belief);
      total += belief;
    });
    for_each_colour(grid_.domain(spot), [&](int colour) {
      doubts_[first + colour] += (total - leanings_[first + colour]) / total;
      leanings_[first + colour] = rough_power(leanings_[first + colour] / most, strength);
    });
    changes += best == likeliest_[spot] ? 0 : 1;
    likeliest_[spot] = best;
  }
  return changes;
}

std::vector<Option> Beliefs::guess(int sweeps, Random& random, Meter& meter) {
  from_rows_.assign(grid_.options(), 1);
  from_columns_ = from_rows_;
  doubts_.assign(grid_.options(), 0);
  for (Option option = 0; option < grid_.options(); ++option) {
    leanings_[option] = grid_.allows(option) ? 1 - static_cast<float>(random.below(230)) / 256 : 0;
  }
  const std::vector<Spot> open = grid_.open_spots();
  std::vector<bool> has_open_spot(grid_.lines());
  for (const Spot spot : open) {
    has_open_spot[grid_.row_through(spot)] = true;
    has_open_spot[grid_.column_through(spot)] = true;
  }
  int calm = 0;
  for (int sweep = 1; sweep <= sweeps && calm < enough_calm && meter.poll(); ++sweep) {
    for (const Voice& voice : voices_) {
      if (has_open_spot[voice.line]) speak(voice);
    }
    const float strength = last_strength * static_cast<float>(sweep) / static_cast<float>(sweeps);
    calm = harden(open, strength) == 0 && 2 * sweep > sweeps ? calm + 1 : 0;
  }
  std::vector<Option> options;
  options.reserve(open.size());
  for (const Spot spot : open) {
    options.push_back(grid_.option(spot, likeliest_[spot]));
  }
  std::ranges::stable_sort(options, {}, [&](Option option) { return doubts_[option]; });
  return options;
}

}  // namespace puzzlesmith::nonogram::engine
