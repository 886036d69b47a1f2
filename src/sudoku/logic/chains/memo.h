#pragma once

// The steps that each position inside an assumption allows. Positions recur: two assumptions often
// lead to the same one, and a step outside them removes a candidate that most had lost anyway.

#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "sudoku/logic/board/board.h"

namespace puzzlesmith::sudoku::logic {

/// The kinds of step that are taken inside an assumption, easiest first.
enum class Tier { patterns, simple, multiple, dynamic, nested };

class Memo {
 public:
  struct Step {
    std::span<const int> victims;
    /// It rests on what these items have lost, outside the covers.
    std::span<const int> bases;
    std::span<const int> covers;
    int weight = 0;
    std::uint64_t signature = 0;
  };

  /// Turns to a position. It may forget all others.
  void turn_to(const Board& board);

  [[nodiscard]] bool has(Tier tier) const { return round(tier).begin != none; }
  /// Starts a tier's steps afresh.
  void open(Tier tier);
  /// Whether some victim is that of no step of the open tier.
  [[nodiscard]] bool is_news(std::span<const int> victims) const;
  void add(const Step& step);
  [[nodiscard]] int size(Tier tier) const { return round(tier).end - round(tier).begin; }
  [[nodiscard]] Step step(Tier tier, int index) const;

 private:
  struct Round {
    int begin = none;
    int end = none;
  };
  struct Position {
    /// Where its candidates are in `keys_`.
    std::size_t key;
    std::array<Round, 5> rounds{};
  };
  struct Kept {
    /// Where each of its lists starts in `numbers_`, and where the last ends.
    std::array<int, 4> bounds;
    int weight;
    std::uint64_t signature;
  };

  [[nodiscard]] const Round& round(Tier tier) const {
    return position_->rounds[static_cast<std::size_t>(tier)];
  }

  std::unordered_map<std::uint64_t, Position> positions_;
  Position* position_ = nullptr;
  Round* open_ = nullptr;
  std::vector<Mask> keys_;
  std::vector<Kept> steps_;
  std::vector<int> numbers_;
  std::vector<Mask> key_;
  /// The open tier's victims so far.
  std::vector<Mask> denied_;
};

}  // namespace puzzlesmith::sudoku::logic
