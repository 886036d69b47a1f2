#pragma once

// The solo engine: a depth-first search of one puzzle, with no start-up cost.
//
// An early guess can bury a contradiction under a huge subtree. So a subtree that gives many dead
// ends and no solution is begun again, guessing by blame, with a larger allowance each time. It
// has reported nothing yet, so no solution is counted twice.

#include <optional>

#include "sudoku/kernel/solo/blame.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::solo {

class Search {
 public:
  explicit Search(const Goal& goal) : goal_(goal) {}

  Tally run(Board board) {
    begin_subtree(board);
    bool going = true;
    while (going) {
      const Status status = settle(board, &fault_);
      if (status == Status::open) {
        going = descend(board);
      } else if (status == Status::solved) {
        going = record(board) && backtrack(board);
      } else {
        going = start_again(board) || backtrack(board);
      }
    }
    if (goal_.guesses != nullptr) *goal_.guesses += guesses_;
    if (goal_.meter != nullptr) goal_.meter->add(unreported_);
    return tally_;
  }

 private:
  static constexpr std::uint64_t first_allowance = 256;
  static constexpr std::uint64_t guesses_between_polls = 256;

  struct Branch {
    Board board;
    Guess guess;
  };

  bool descend(Board& board) {
    if (!may_go_on()) {
      tally_.cut_short = true;
      return false;
    }
    ++guesses_;
    const BothWays triads = triads_of_board(board);
    last_guess_ = best_guess(triads);
    if (blame_) last_guess_ = blame_->worst(triads, last_guess_);
    stack_[depth_].guess = last_guess_;
    split(board, triads, last_guess_, stack_[depth_++].board);
    return true;
  }

  bool may_go_on() {
    if (guesses_ == goal_.patience) return false;
    if (guesses_ % guesses_between_polls != guesses_between_polls - 1) return true;
    return goal_.meter == nullptr || goal_.meter->poll(std::exchange(unreported_, 0));
  }

  bool record(const Board& solved) {
    if (tally_.solutions < goal_.kept.size()) write_solution(solved, goal_.kept[tally_.solutions]);
    ++tally_.solutions;
    ++unreported_;
    subtree_depth_ = depth_;
    blame_.reset();
    if (goal_.visit != nullptr) {
      Grid solution;
      write_solution(solved, solution);
      tally_.cut_short = !(*goal_.visit)(solution) && tally_.solutions < goal_.limit;
    }
    return !tally_.cut_short && tally_.solutions < goal_.limit;
  }

  bool backtrack(Board& board) {
    if (depth_ == 0) return false;
    board = stack_[--depth_].board;
    last_guess_ = stack_[depth_].guess;
    if (depth_ < subtree_depth_) begin_subtree(board);
    return true;
  }

  void begin_subtree(const Board& board) {
    subtree_ = board;
    subtree_depth_ = depth_;
    dead_ends_ = 0;
    allowance_ = first_allowance;
  }

  /// Notes a dead end, and goes back to the top of the subtree if that was one too many.
  bool start_again(Board& board) {
    if (blame_) {
      blame_->add(fault_);
      blame_->add(last_guess_);
    }
    if (++dead_ends_ < allowance_ || depth_ == subtree_depth_) return false;
    dead_ends_ = 0;
    if (blame_) {
      allowance_ *= 8;
      board = subtree_;
      depth_ = subtree_depth_;
      return true;
    }
    blame_.emplace();
    return false;
  }

  const Goal& goal_;
  Tally tally_;
  std::uint64_t guesses_ = 0;
  std::uint64_t unreported_ = 0;
  Guess last_guess_{};
  Boxes fault_{};
  int depth_ = 0;

  /// The largest subtree around the position in hand that has given no solution.
  Board subtree_;
  int subtree_depth_ = 0;
  std::uint64_t dead_ends_ = 0;
  std::uint64_t allowance_ = 0;
  /// Tuned on pencil-mark puzzles that were bred to be hard.
  std::optional<Blame<Temper{.growth = 1.005F, .wide_share = 0.2F}>> blame_;

  std::array<Branch, max_depth> stack_;
};

inline Tally search_marks(const Marks& puzzle, const Goal& goal) {
  return Search(goal).run(board_of(puzzle));
}

inline Status root(const Marks& puzzle, Position& position) {
  Board board = board_of(puzzle);
  const Status status = settle(board);
  position = std::bit_cast<Position>(board);
  return status;
}

inline std::array<Status, 2> branch(const Position& open, std::array<Position, 2>& children) {
  auto board = std::bit_cast<Board>(open);
  Board other;
  const BothWays triads = triads_of_board(board);
  split(board, triads, best_guess(triads), other);
  const std::array statuses{settle(board), settle(other)};
  children = {std::bit_cast<Position>(board), std::bit_cast<Position>(other)};
  return statuses;
}

inline Marks marks(const Position& position) {
  return marks_of(std::bit_cast<Board>(position));
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::solo
