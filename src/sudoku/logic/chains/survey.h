#pragma once

// What follows from every candidate at once, by links that are already on the board. It keeps no
// reasons, and so is far quicker than tracing. Only the assumptions that it points to are traced.

#include <array>
#include <vector>

#include "sudoku/logic/board/board.h"

namespace puzzlesmith::sudoku::logic {

class Survey {
 public:
  /// Numbers the board's candidates. It can then survey that board, less any of them.
  void prepare(const Board& board);
  void run(const Board& board);
  /// In place of `run`: some of the candidates that deny themselves by a chain of at most so many
  /// strong links. If there are any such, it lists at least one.
  void list_doomed(const Board& board, int most_strong_links, std::vector<int>& victims);

  /// Whether some candidate leads to its own denial.
  [[nodiscard]] bool finds_any() const { return finds_any_; }
  [[nodiscard]] bool is_doomed(int candidate) const { return holds(doomed(), ids_[candidate]); }
  /// In order, the candidates from which a chain or cycle may start.
  struct Start {
    int candidate;
    bool is_doomed;
    bool is_forced;
    bool is_on_cycle;
  };
  [[nodiscard]] const std::vector<Start>& find_starts();
  /// The items of three or more options that all deny some one candidate.
  [[nodiscard]] const std::vector<int>& find_agreeing_items(const Board& board);

 private:
  /// A set of candidates is one or more of these. A 9x9 grid seldom needs a second.
  struct alignas(32) Block {
    std::array<Mask, 4> words{};
  };
  struct Pair {
    int id;
    int partner;
  };

  template <class Work>
  void sized(const Work& work);
  void find_pairs(const Board& board);
  template <class Size>
  void link_pairs(Size blocks);
  template <class Size>
  bool spread(Size blocks, int source);
  template <class Size>
  void find_doomed(Size blocks);
  template <class Size>
  bool extend(int id, Size blocks);

  [[nodiscard]] Block* row(int index) { return &rows_[index * blocks_]; }
  [[nodiscard]] Block* rivals(int id) { return row(fixed_rows + id); }
  /// What is false if it is true.
  [[nodiscard]] Block* denied_by(int id) { return row(fixed_rows + count_ + id); }
  /// What else is false if it is false.
  [[nodiscard]] Block* denied_with(int id) { return row(fixed_rows + 2 * count_ + id); }
  [[nodiscard]] const Block* doomed() const { return rows_.data(); }
  [[nodiscard]] static bool holds(const Block* set, int id) {
    return (set[id >> 8].words[id >> 6 & 3] >> (id & 63) & 1) != 0;
  }

  enum FixedRow { doomed_row, alive_row, paired_row, forced_row, cycle_row, spare_row, fixed_rows };

  const Geometry* geometry_ = nullptr;
  int count_ = 0;
  std::size_t blocks_ = 0;
  std::vector<int> ids_;
  std::vector<int> candidates_;
  std::vector<int> items_;
  std::vector<Block> rows_;
  /// The two options of each item that has two, either way round.
  std::vector<Pair> pairs_;
  /// Two paired candidates, the first of whose denials brings about the second's.
  std::vector<Pair> edges_;
  bool finds_any_ = false;
  std::vector<Start> starts_;
  std::vector<int> agreeing_;
};

}  // namespace puzzlesmith::sudoku::logic
