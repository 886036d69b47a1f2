// Block patterns, by annealing. A move adds or removes a block and its image, and then blocks any
// run that has become too short, so every state is legal but for its number of entries. The cost
// is that of long entries that cross, of blocks and of three-letter entries. It is all in whole
// numbers, so that a seed gives one pattern everywhere.

#include "crossword/fill/blocks.h"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "core/random.h"
#include "crossword/grid.h"

namespace puzzlesmith::crossword {
namespace {

constexpr int shortest_entry = 3;
/// Most lists have few words that are longer.
constexpr int longest_entry = 15;

class Pattern {
 public:
  explicit Pattern(const Design& design)
      : rows_(design.rows),
        columns_(design.columns),
        is_lattice_(design.style == Style::british),
        blocks_(rows_ * columns_),
        runs_{std::vector<std::uint8_t>(blocks_.size()),
              std::vector<std::uint8_t>(blocks_.size())} {
    for (int square = 0; square < size(); ++square) {
      blocks_[square] = is_fixed(square) ? 1 : 0;
    }
    measure();
  }

  [[nodiscard]] int size() const { return rows_ * columns_; }
  [[nodiscard]] int entries() const { return entries_; }

  /// False if the result is of no use.
  [[nodiscard]] bool toggle(int square) {
    if (is_fixed(square)) return false;
    set(square, blocks_[square] ^ 1);
    int spare = blocks_[square] != 0 ? 2 : 0;
    for (bool has_changed = true; has_changed;) {
      measure();
      has_changed = false;
      for (int light = 0; light < size(); ++light) {
        if (blocks_[light] != 0 || !is_too_short(light)) continue;
        if (spare-- == 0) return false;
        set(light, 1);
        has_changed = true;
      }
    }
    return !has_clump();
  }

  /// The whims are added to the cost of each square's block.
  [[nodiscard]] int cost(int target, int ease, const std::vector<int>& whims) const {
    int total = 400 * std::abs(entries_ - target) + (entries_ > target ? 200 : 0);
    for (int square = 0; square < size(); ++square) {
      const int across = runs_[0][square];
      const int down = runs_[1][square];
      if (blocks_[square] != 0) {
        total +=
            cost_of_block(square) * 10 / (10 + ease) + whims[std::min(square, size() - 1 - square)];
      } else if (is_lattice_) {
        total += cost_in_lattice(across) + cost_in_lattice(down);
      } else {
        total += across * down + cost_in_open(across) + cost_in_open(down);
      }
    }
    return total;
  }

  /// Also that no edge is all blocks, which would make the grid smaller than was asked.
  [[nodiscard]] bool is_connected() const {
    std::vector<std::uint8_t> seen = blocks_;
    const int start = std::ranges::find(seen, 0) - seen.begin();
    if (start >= columns_) return false;
    bool reaches_side = false;
    std::vector<int> open{start};
    while (!open.empty()) {
      const int square = open.back();
      open.pop_back();
      if (square < 0 || square >= size() || std::exchange(seen[square], 1) != 0) continue;
      reaches_side = reaches_side || square % columns_ == 0;
      open.insert(open.end(), {square - columns_, square + columns_});
      if (square % columns_ > 0) open.push_back(square - 1);
      if (square % columns_ + 1 < columns_) open.push_back(square + 1);
    }
    return reaches_side && std::ranges::count(seen, 0) == 0;
  }

  [[nodiscard]] Puzzle puzzle(Style style) const {
    Puzzle grid = empty_grid(rows_, columns_);
    grid.style = style;
    for (int square = 0; square < size(); ++square) {
      if (blocks_[square] != 0) grid.squares[square].kind = Square::Kind::block;
    }
    return grid;
  }

 private:
  [[nodiscard]] int cost_of_block(int square) const {
    if (is_lattice_) return 300;
    return is_cheater(square) ? 800 : 200;
  }

  // These two are for each square of a run.
  static int cost_in_open(int run) {
    if (run == shortest_entry) return 25;
    return run > longest_entry ? 200 : 0;
  }

  static int cost_in_lattice(int run) {
    constexpr std::array costs{0, 0, 0, 120, 25, 8};
    if (run < std::ssize(costs)) return costs[run];
    return run > longest_entry ? 200 : std::max(0, run - 10) * 3;
  }

  [[nodiscard]] bool is_fixed(int square) const {
    return is_lattice_ && square / columns_ % 2 == 1 && square % columns_ % 2 == 1;
  }

  [[nodiscard]] bool is_too_short(int square) const {
    const auto [shorter, longer] = std::minmax(runs_[0][square], runs_[1][square]);
    if (!is_lattice_) return shorter < shortest_entry;
    // A square of the lattice that lost a crossing would be the third unchecked in a row.
    const bool must_cross = square / columns_ % 2 == 0 && square % columns_ % 2 == 0;
    return longer < shortest_entry || shorter == 2 || (must_cross && shorter == 1);
  }

  /// A block that parts no two lights, and so only shortens its entries.
  [[nodiscard]] bool is_cheater(int square) const {
    const auto parts = [&](int place, int length, int step) {
      return place > 0 && place + 1 < length &&
             blocks_[square - step] + blocks_[square + step] == 0;
    };
    return !parts(square % columns_, columns_, 1) && !parts(square / columns_, rows_, columns_);
  }

  /// Four blocks in a square are ugly, and no one move could take any of them away again.
  [[nodiscard]] bool has_clump() const {
    for (int square = 0; square + columns_ + 1 < size(); ++square) {
      const int blocks = blocks_[square] + blocks_[square + 1] + blocks_[square + columns_] +
                         blocks_[square + columns_ + 1];
      if (blocks == 4 && (square + 1) % columns_ != 0) return true;
    }
    return false;
  }

  void set(int square, std::uint8_t value) {
    blocks_[square] = value;
    blocks_[size() - 1 - square] = value;
  }

  void measure() {
    entries_ = 0;
    for (int row = 0; row < rows_; ++row) {
      measure_line(row * columns_, 1, columns_, runs_[0]);
    }
    for (int column = 0; column < columns_; ++column) {
      measure_line(column, columns_, rows_, runs_[1]);
    }
  }

  void measure_line(int first, int step, int length, std::vector<std::uint8_t>& runs) {
    for (int start = 0, end = 0; start < length; start = ++end) {
      while (end < length && blocks_[first + end * step] == 0) {
        ++end;
      }
      if (end - start > 1) ++entries_;
      for (int place = start; place < end; ++place) {
        runs[first + place * step] = end - start;
      }
    }
  }

  int rows_;
  int columns_;
  bool is_lattice_;
  std::vector<std::uint8_t> blocks_;
  /// The length of each light's run, across and down.
  std::array<std::vector<std::uint8_t>, 2> runs_;
  int entries_ = 0;
};

}  // namespace

void require_possible(const Design& design) {
  constexpr int largest = 35;
  const auto [shorter, longer] = std::minmax(design.rows, design.columns);
  if (shorter < shortest_entry || longer > largest) {
    throw std::invalid_argument("a new grid has from 3 to 35 squares a side");
  }
  const bool is_lattice = design.style == Style::british;
  if (is_lattice && (shorter % 2 == 0 || longer % 2 == 0)) {
    throw std::invalid_argument("a British grid needs an odd number of rows and of columns");
  }
  const int fewest = is_lattice ? (shorter + longer) / 2 + 1 : shorter + longer;
  if (design.most_entries.value_or(fewest) < fewest) {
    throw std::invalid_argument("a grid of this size has at least " + std::to_string(fewest) +
                                " entries");
  }
}

int usual_entries(const Design& design) {
  const int area = design.rows * design.columns;
  const int sides = design.rows + design.columns;
  if (design.style == Style::british) return std::max(sides / 2 + 1, (area * 2 + 7) / 30 * 2);
  return std::max(design.rows, design.columns) < 7 ? sides : (area * 123 + sides * 390) / 1000 * 2;
}

std::optional<Puzzle> place_blocks(const Design& design, int ease, std::uint64_t seed,
                                   Meter& meter) {
  constexpr int moves_between_polls = 256;
  require_possible(design);
  Random random(seed);
  Pattern pattern(design);
  Pattern trial = pattern;
  const int target = design.most_entries.value_or(usual_entries(design) * (100 + 2 * ease) / 100);
  const int moves = 40 * pattern.size();
  // A small grid would otherwise always come to the same few patterns.
  const int most_whim = std::min(800, 5'000'000 / pattern.size() / pattern.size());
  std::vector<int> whims(pattern.size());
  for (int& whim : whims) {
    whim = static_cast<int>(random.below(2 * most_whim + 1)) - most_whim;
  }
  int cost = pattern.cost(target, ease, whims);
  for (int move = 0; move < moves; ++move) {
    if (move % moves_between_polls == 0 && !meter.poll()) return std::nullopt;
    trial = pattern;
    if (!trial.toggle(static_cast<int>(random.below(pattern.size())))) continue;
    const int heat = 700 * (moves - move) / moves + 60;
    const int allowance = heat * static_cast<int>(random.below(32) * random.below(32)) / 256;
    const int new_cost = trial.cost(target, ease, whims);
    if (new_cost > cost + allowance || !trial.is_connected()) continue;
    std::swap(pattern, trial);
    cost = new_cost;
  }
  if (pattern.entries() > design.most_entries.value_or(pattern.entries())) return std::nullopt;
  return pattern.puzzle(design.style);
}

Fill make_pattern(const Design& design, std::uint64_t seed, const Budget& budget) {
  constexpr std::uint64_t attempts = 20;
  Meter meter(budget);
  for (std::uint64_t attempt = 0; attempt < attempts && meter.cutoff() == Cutoff::none; ++attempt) {
    Fill made{place_blocks(design, 0, Random(seed, attempt).below(unlimited), meter)};
    if (made.puzzle) return made;
  }
  return {.cutoff = meter.cutoff()};
}

}  // namespace puzzlesmith::crossword
