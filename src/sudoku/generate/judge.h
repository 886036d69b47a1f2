#pragma once

#include <memory>
#include <optional>

#include "sudoku/generate/order.h"
#include "sudoku/logic/ladder.h"
#include "sudoku/logic/shortcuts.h"

namespace puzzlesmith::sudoku {

enum class Fit { too_easy, right, too_hard };

/// Holds unique puzzles to an order's difficulty. After a cutoff its answers mean nothing.
class Judge {
 public:
  /// Both must outlive it.
  Judge(const Order& order, Meter& meter);

  /// A puzzle that is slow to judge may be turned away though it is right.
  [[nodiscard]] Fit fit(const canvas::Digits& clues);
  /// The highest rating among the puzzles that were too easy.
  [[nodiscard]] int nearest_rating() const { return nearest_rating_; }

  /// The most that any step may be rated.
  [[nodiscard]] int ceiling() const;
  [[nodiscard]] bool is_within_ceiling(const canvas::Digits& clues);

 private:
  /// A rating that is on the same side of the range as the puzzle's, or inside it with it.
  [[nodiscard]] int rough_rating(const logic::Board& board);
  [[nodiscard]] int rough_rating_by_shortcuts(const logic::Board& board);
  /// The solve can stop above this. With no upper end, that is as soon as it is hard enough.
  [[nodiscard]] int limit() const {
    return order_.most_rating == logic::no_ceiling ? order_.least_rating - 1 : order_.most_rating;
  }

  const Order& order_;
  std::shared_ptr<const logic::Geometry> geometry_;
  std::unique_ptr<logic::Ladder> ladder_;
  logic::Shortcuts shortcuts_;
  int nearest_rating_ = 0;
};

}  // namespace puzzlesmith::sudoku
