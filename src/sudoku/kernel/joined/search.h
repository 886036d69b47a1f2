#pragma once

// The joined engine: a depth-first search of overlapping grids. Three things keep a bad guess in
// one grid from being paid for under every guess in the others:
//  - it guesses in the grid that has been failing, and first in the boxes that it shares;
//  - a dead end jumps back past every guess that had no effect on the grid that died;
//  - a subtree with many dead ends and no solution is begun again.

#include <vector>

#include "sudoku/kernel/joined/rules.h"
#include "sudoku/kernel/solo/blame.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::joined {

class Search {
 public:
  Search(const Joints& joints, const JoinedGoal& goal)
      : joints_(joints),
        goal_(goal),
        grids_(joints.links.size()),
        trouble_(grids_, 1),
        blame_(grids_) {}

  Tally run(std::span<const Marks> grids) {
    find_shared_boxes();
    parts_.reserve(grids_ * 24);
    for (const Marks& marks : grids) {
      parts_.push_back({.board = solo::board_of(marks)});
    }
    if (settle(joints_, parts_.data(), ~std::uint64_t{0} >> (64 - grids_)) == no_grid) explore(0);
    if (goal_.guesses != nullptr) *goal_.guesses += guesses_;
    if (goal_.meter != nullptr) goal_.meter->add(unreported_);
    return tally_;
  }

 private:
  static constexpr std::uint64_t guesses_between_polls = 256;
  static constexpr float fading = 0.98F;

  enum class Mode { searching, starting_again, finished };

  Part* parts_at(std::size_t level) { return &parts_[level * grids_]; }

  /// Searches under a settled position. Returns the levels to blame if it has no solution.
  Levels explore(std::size_t level) {
    const std::uint64_t solutions_before = tally_.solutions;
    const std::size_t bit = std::min(level, Levels().size() - 1);
    if (parts_.size() < (level + 2) * grids_) parts_.resize((level + 2) * grids_);
    Levels blamed;
    while (mode_ == Mode::searching) {
      const int grid = choose_grid(parts_at(level));
      if (grid == no_grid) {
        record(parts_at(level));
        break;
      }
      if (!may_go_on()) break;
      std::copy_n(parts_at(level), grids_, parts_at(level + 1));
      Part& tried = parts_at(level + 1)[grid];
      const solo::BothWays triads = solo::triads_of_board(tried.board);
      solo::Board other;
      const solo::Guess guess = choose_guess(grid, triads);
      solo::split(tried.board, triads, guess, other);
      tried.causes.set(bit);
      const std::uint64_t solutions_so_far = tally_.solutions;
      if (survives(level + 1, grid, guess, blamed)) blamed = explore(level + 1);

      const bool has_solutions = tally_.solutions > solutions_before;
      if (mode_ == Mode::starting_again && (has_solutions || level == 0)) {
        mode_ = Mode::searching;
        continue;
      }
      if (mode_ != Mode::searching || !blamed.test(bit)) break;
      parts_at(level)[grid].board = other;
      parts_at(level)[grid].causes |=
          causes_of_other(blamed, level, tally_.solutions > solutions_so_far);
      if (!survives(level, grid, guess, blamed)) break;
      if (!has_solutions && level > 0 && dead_ends_ >= allowance_) start_again();
    }
    return tally_.solutions > solutions_before ? blamed.set() : blamed;
  }

  /// The other side of a guess follows from what refuted the first. After solutions, it is a guess.
  static Levels causes_of_other(Levels blamed, std::size_t level, bool had_solutions) {
    const std::size_t last = blamed.size() - 1;
    if (had_solutions) return Levels().set(std::min(level, last));
    return level < last ? blamed.reset(level) : blamed;
  }

  bool survives(std::size_t level, int grid, solo::Guess guess, Levels& blamed) {
    const int dead = settle(joints_, parts_at(level), std::uint64_t{1} << grid);
    if (dead == no_grid) return true;
    blamed = parts_at(level)[dead].causes;
    ++dead_ends_;
    for (float& trouble : trouble_) {
      trouble = 1 + (trouble - 1) * fading;
    }
    trouble_[dead] += 1;
    blame_[grid].add(guess);
    return false;
  }

  void start_again() {
    mode_ = Mode::starting_again;
    dead_ends_ = 0;
    allowance_ += allowance_ / 2;
  }

  /// Once its shared boxes are filled, a grid can do no harm to the others.
  [[nodiscard]] solo::Guess choose_guess(int grid, const solo::BothWays& triads) const {
    const auto shared = load<solo::Boxes>(shared_boxes_[grid].data());
    const bool some_open =
        any_bit(and_either(shared, two_of(triads[minirows]), two_of(triads[minicolumns])));
    const solo::Boxes within = shared | all_ones_if(!some_open);
    return blame_[grid].worst(triads, solo::best_guess(triads, within), within);
  }

  void find_shared_boxes() {
    shared_boxes_.resize(grids_);
    for (std::size_t grid = 0; grid < grids_; ++grid) {
      solo::Boxes shared{};
      for (const Joints::Link& link : joints_.links[grid]) {
        for (const auto [here, there] : link.cells) {
          shared |= load<solo::Boxes>(solo::elements_of_box[here / 27 * 3 + here % 9 / 3].data());
        }
      }
      store(shared_boxes_[grid].data(), shared);
    }
  }

  /// The open grid with most trouble for its size.
  [[nodiscard]] int choose_grid(const Part* parts) const {
    // A little under a solved grid's 81, so that one that is nearly done goes first.
    constexpr int least_candidates = 70;
    int best = no_grid;
    float most = 0;
    for (std::size_t grid = 0; grid < grids_; ++grid) {
      if (parts[grid].solved) continue;
      const float score = trouble_[grid] / static_cast<float>(count_candidates(parts[grid].board) -
                                                              least_candidates);
      if (score <= most) continue;
      most = score;
      best = static_cast<int>(grid);
    }
    return best;
  }

  bool may_go_on() {
    const bool poll_now = ++guesses_ % guesses_between_polls == 0 && goal_.meter != nullptr;
    if (guesses_ - last_solution_ > goal_.patience ||
        (poll_now && !goal_.meter->poll(std::exchange(unreported_, 0)))) {
      tally_.cut_short = true;
      mode_ = Mode::finished;
    }
    return mode_ != Mode::finished;
  }

  void record(const Part* parts) {
    ++tally_.solutions;
    ++unreported_;
    last_solution_ = guesses_;
    dead_ends_ = 0;
    if (goal_.visit != nullptr) {
      solution_.resize(grids_);
      for (std::size_t grid = 0; grid < grids_; ++grid) {
        solo::write_solution(parts[grid].board, solution_[grid]);
      }
      tally_.cut_short = !(*goal_.visit)(solution_) && tally_.solutions < goal_.limit;
    }
    if (tally_.cut_short || tally_.solutions == goal_.limit) mode_ = Mode::finished;
  }

  const Joints& joints_;
  const JoinedGoal& goal_;
  std::size_t grids_;
  /// Every grid at every level.
  std::vector<Part> parts_;
  std::vector<std::array<std::int16_t, 16>> shared_boxes_;
  std::vector<float> trouble_;
  std::vector<solo::Blame<solo::Temper{.growth = 1.02F}>> blame_;
  std::vector<Grid> solution_;
  Mode mode_ = Mode::searching;
  Tally tally_;
  std::uint64_t guesses_ = 0;
  std::uint64_t last_solution_ = 0;
  std::uint64_t unreported_ = 0;
  std::uint64_t dead_ends_ = 0;
  std::uint64_t allowance_ = 128;
};

inline Tally search(const Joints& joints, std::span<const Marks> grids, const JoinedGoal& goal) {
  return Search(joints, goal).run(grids);
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::joined
