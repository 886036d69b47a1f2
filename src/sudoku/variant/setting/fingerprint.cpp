#include <algorithm>

#include "variant/rules/rule.h"
#include "variant/setting/setting.h"

namespace puzzlesmith::variant {
namespace {

std::uint64_t folded(std::uint64_t hash, std::uint64_t value) {
  return Random(hash, value).below(unlimited);
}

bool is_blind_to_digits(const Constraint& constraint) {
  using enum Rule;
  const Rule rule = constraint.rule;
  return rule <= anti_king || rule == extra_region || rule == clone || rule == palindrome ||
         (rule == cage && constraint.values.empty());
}

/// What reads cells in reading order means something else in a mirror.
bool has_orientation(const Constraint& constraint) {
  using enum Rule;
  const Rule rule = constraint.rule;
  return rule == row_index || rule == column_index || rule == box_index ||
         (rule == arrow && constraint.cells.size() > 1);
}

/// A puzzle as one of the eight turns and mirrors shows it. Sums stand for sets.
class View {
 public:
  View(const Puzzle& puzzle, int turn) : puzzle_(puzzle), turn_(turn) {}

  [[nodiscard]] std::uint64_t hash() const {
    std::uint64_t hash = puzzle_.size;
    for (const Cells& region : region_cells(puzzle_)) {
      hash += folded(1, set_hash(region));
    }
    const bool is_blind = std::ranges::all_of(puzzle_.constraints, is_blind_to_digits);
    const Candidates candidates = starting_candidates(puzzle_);
    for (int digit = 1; digit <= puzzle_.size; ++digit) {
      Cells holders;
      for (Cell cell = 0; cell < puzzle_.cell_count(); ++cell) {
        if ((candidates[cell] & only(digit)) != 0) holders.push_back(cell);
      }
      hash += folded(is_blind ? 2 : 2 + digit, set_hash(holders));
    }
    for (const Constraint& constraint : puzzle_.constraints) {
      hash += hash_of(constraint);
    }
    return hash;
  }

 private:
  [[nodiscard]] Cell image_of(Cell cell) const {
    const int size = puzzle_.size;
    const int row = (turn_ & 1) != 0 ? size - 1 - (cell / size) : cell / size;
    const int column = (turn_ & 2) != 0 ? size - 1 - (cell % size) : cell % size;
    return (turn_ & 4) != 0 ? (column * size) + row : (row * size) + column;
  }

  [[nodiscard]] std::uint64_t set_hash(const Cells& cells) const {
    std::uint64_t hash = 0;
    for (const Cell cell : cells) {
      hash += folded(0, image_of(cell));
    }
    return hash;
  }

  [[nodiscard]] std::uint64_t path_hash(const Cells& cells) const {
    std::uint64_t hash = 0;
    for (const Cell cell : cells) {
      hash = folded(hash, image_of(cell));
    }
    return hash;
  }

  [[nodiscard]] std::uint64_t hash_of(const Constraint& constraint) const {
    const Rule rule = constraint.rule;
    if (rule == Rule::diagonal_down) return folded(99, set_hash(ray({-1, -1}, 1, 1, puzzle_.size)));
    if (rule == Rule::diagonal_up) {
      return folded(99, set_hash(ray({-1, puzzle_.size}, 1, -1, puzzle_.size)));
    }
    const bool is_lane = rule == Rule::x_sum || rule == Rule::skyscraper;
    const bool has_start = rule == Rule::thermometer || rule == Rule::slow_thermometer ||
                           rule == Rule::arrow || rule == Rule::clone;
    std::uint64_t hash = is_lane ? path_hash(constraint.cells) : set_hash(constraint.cells);
    for (const Cells& line : constraint.lines) {
      hash += path_hash(line) + (has_start ? 0 : path_hash({line.rbegin(), line.rend()}));
    }
    for (const int value : constraint.values) {
      hash += folded(1, value);
    }
    return folded(100 + static_cast<int>(rule), hash);
  }

  const Puzzle& puzzle_;
  int turn_;
};

}  // namespace

std::uint64_t fingerprint_of(const Puzzle& puzzle) {
  std::uint64_t least = unlimited;
  const int turns = std::ranges::any_of(puzzle.constraints, has_orientation) ? 1 : 8;
  for (int turn = 0; turn < turns; ++turn) {
    least = std::min(least, View(puzzle, turn).hash());
  }
  return least;
}

}  // namespace puzzlesmith::variant
