#pragma once

#include <memory>
#include <optional>

#include "sudoku/generate/order.h"
#include "sudoku/logic/ladder.h"

namespace puzzlesmith::sudoku {

enum class Fit { too_easy, right, too_hard };

/// Holds unique puzzles to an order's difficulty. After a cutoff its answers mean nothing.
class Judge {
 public:
  /// Both must outlive it.
  Judge(const Order& order, Meter& meter);

  [[nodiscard]] Fit fit(const canvas::Digits& clues);
  /// The highest rating among the puzzles that were too easy.
  [[nodiscard]] int nearest_rating() const { return nearest_rating_; }

  /// The most that any step may be rated.
  [[nodiscard]] int ceiling() const;
  [[nodiscard]] bool is_within_ceiling(const canvas::Digits& clues);

 private:
  [[nodiscard]] bool has_range() const {
    return order_.least_rating > 0 || order_.most_rating < logic::no_ceiling;
  }

  const Order& order_;
  std::shared_ptr<const logic::Geometry> geometry_;
  std::unique_ptr<logic::Ladder> ladder_;
  int nearest_rating_ = 0;
};

}  // namespace puzzlesmith::sudoku
