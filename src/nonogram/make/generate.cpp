// A picture is blurred noise, repaired until it is sound. Smooth and dense pictures are easy, and
// rough and sparse ones hard. If its rating misses the order, single cells are changed for as long
// as that keeps it unique and brings the rating no further away.

#include "puzzlesmith/nonogram/generate.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "nonogram/colours.h"
#include "nonogram/lines.h"
#include "nonogram/logic/scale.h"
#include "nonogram/logic/walk.h"
#include "nonogram/make/greedy.h"

namespace puzzlesmith::nonogram {
namespace making {
namespace {

/// Random heights, row by row, each averaged with its neighbours so many times.
std::vector<std::int64_t> terrain(const Design& design, int blurs, Random& random, Meter& meter) {
  std::vector<std::int64_t> heights(design.columns * design.rows);
  for (std::int64_t& height : heights) {
    height = static_cast<std::int64_t>(random.below(1 << 30));
  }
  for (int blur = 0; blur < blurs && meter.poll(); ++blur) {
    const std::vector<std::int64_t> old = heights;
    const auto at = [&](int row, int column) {
      return old[std::clamp(row, 0, design.rows - 1) * design.columns +
                 std::clamp(column, 0, design.columns - 1)];
    };
    for (int place = 0; place < std::ssize(heights); ++place) {
      const int row = place / design.columns;
      const int column = place % design.columns;
      heights[place] = (4 * old[place] + at(row - 1, column) + at(row + 1, column) +
                        at(row, column - 1) + at(row, column + 1)) /
                       8;
    }
  }
  return heights;
}

void sort_by_height(std::vector<int>& places, const std::vector<std::int64_t>& heights) {
  std::ranges::stable_sort(places, {}, [&](int place) { return heights[place]; });
}

/// `roughness` is from 0 to 100.
Picture sketch(const Design& design, int roughness, Random& random, Meter& meter) {
  const int side = std::max(design.columns, design.rows);
  const int blurs = (2 + side * side / 100) * (100 - roughness) * (100 - roughness) / 8000;
  const int density =
      design.density.value_or(68 - roughness * (design.colours > 1 ? 45 : 30) / 100);
  std::vector<int> places(design.columns * design.rows);
  std::iota(places.begin(), places.end(), 0);
  sort_by_height(places, terrain(design, blurs, random, meter));
  places.resize(std::max<std::size_t>(places.size() * density / 100, design.colours));
  sort_by_height(places, terrain(design, 2 * blurs, random, meter));
  Picture picture(design.columns, design.rows);
  for (std::size_t rank = 0; rank < places.size(); ++rank) {
    picture[{places[rank] / design.columns, places[rank] % design.columns}] =
        1 + rank * design.colours / places.size();
  }
  return picture;
}

Palette palette_for(const Design& design) {
  Palette palette = black_and_white();
  if (design.colours > 1) palette.pop_back();
  for (int ink = 0; design.colours > 1 && ink < design.colours; ++ink) {
    palette.push_back({static_cast<char>('a' + ink), stock_colour(ink)});
  }
  return palette;
}

class Generator {
 public:
  Generator(const Design& design, std::uint64_t seed, const Budget& budget)
      : design_(design),
        random_(seed),
        meter_(budget),
        easel_(Picture(design.columns, design.rows), palette_for(design),
               design.hardest < logic::technique_floors[1], meter_) {}

  Generated run() {
    constexpr int most_sketches = 400;
    const std::uint64_t last_work = 1'000'000'000 + 30'000 * cells();
    int roughness = std::clamp((design_.easiest - 10) * 4, 10, 100);
    for (int sketches = 0; sketches < most_sketches && easel_.may_work_until(last_work);
         ++sketches) {
      easel_.paint(sketch(design_, roughness, random_, meter_));
      if (meter_.cutoff() != Cutoff::none) break;
      if (!mend_greedily(easel_, std::min<std::uint64_t>(2000 * cells(), 5'000'000), random_))
        break;
      int miss = measure();
      roughness = std::clamp(roughness - std::clamp(4 * miss, -15, 15), 0, 100);
      // The first few sketches only find the roughness.
      if (miss != 0 && sketches >= 4) miss = climb(miss);
      if (miss == 0 && has_all_colours()) return {easel_.puzzle(), last_};
    }
    return {.rating = nearest_, .cutoff = meter_.cutoff()};
  }

 private:
  [[nodiscard]] std::uint64_t cells() const { return design_.columns * design_.rows; }

  [[nodiscard]] bool has_all_colours() const {
    std::vector<bool> is_used(easel_.colours());
    for (const Colour colour : easel_.picture().cells()) {
      is_used[colour] = true;
    }
    return std::count(is_used.begin() + 1, is_used.end(), true) == design_.colours;
  }

  [[nodiscard]] int miss_of(const Rating& rating) const {
    return rating.tenths - std::clamp(rating.tenths, design_.easiest, design_.hardest);
  }

  /// By how many tenths the picture, which is unique, is too hard. Below 0, it is too easy.
  int measure() {
    last_ = logic::rating_of(easel_.puzzle(), easel_.picture(), meter_);
    if (last_.cutoff != Cutoff::none) return logic::technique_floors.back();
    if (nearest_.tenths == 0 || std::abs(miss_of(last_)) < std::abs(miss_of(nearest_)))
      nearest_ = last_;
    return miss_of(last_);
  }

  int climb(int miss) {
    constexpr int patience = 600;
    const std::uint64_t last_work = easel_.work() + 50'000'000;
    for (int failures = 0; miss != 0 && failures < patience && easel_.may_work_until(last_work);
         ++failures) {
      const Cell cell{static_cast<int>(random_.below(design_.rows)),
                      static_cast<int>(random_.below(design_.columns))};
      const Colour old = easel_.picture()[cell];
      easel_.paint(cell, (old + 1 + random_.below(design_.colours)) % easel_.colours());
      const int next = easel_.is_sound(work_of_trial) ? measure() : logic::technique_floors.back();
      if (std::abs(next) < std::abs(miss)) failures = 0;
      if (std::abs(next) <= std::abs(miss)) {
        miss = next;
      } else {
        easel_.paint(cell, old);
      }
    }
    return miss;
  }

  const Design& design_;
  Random random_;
  Meter meter_;
  Easel easel_;
  Rating last_;
  Rating nearest_;
};

}  // namespace
}  // namespace making

Generated generate(const Design& design, std::uint64_t seed, const Budget& budget) {
  const auto is_within = [](int value, int least, int most) {
    return value >= least && value <= most;
  };
  if (!is_within(design.columns, 1, longest_side) || !is_within(design.rows, 1, longest_side) ||
      !is_within(design.colours, 1, std::min(most_colours, design.columns * design.rows)) ||
      !is_within(design.density.value_or(50), 10, 90) ||
      !is_within(design.easiest, 0, design.hardest)) {
    throw std::invalid_argument("the design's size, colours, density or ratings are out of range");
  }
  return making::Generator(design, seed, budget).run();
}

}  // namespace puzzlesmith::nonogram
