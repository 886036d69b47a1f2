#pragma once

#include "logic/steps/ladder.h"

namespace puzzlesmith::logic {

/// The crosses that leave the step's item only these options, and its partners none of them.
[[nodiscard]] std::vector<Mark> overlap_premises(const Step& step, Mask options, const Grid& grid);

/// A grid as a person has marked it, with the steps so far. The rulebook must outlive it.
class Sheet {
 public:
  Sheet(const Rulebook& book, const Selection& clues);

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] bool is_full() const { return ticks_left_ == 0; }

  /// The easiest that needs no supposition, and is no harder than this.
  [[nodiscard]] std::optional<Step> find_step(Grade hardest);
  void take(Step step);

  /// With the same marks, and no steps.
  [[nodiscard]] Sheet scratch_copy() const;
  /// The steps that lead to a dead end or, if there is none, to the ticks. Each keeps only the
  /// marks that are needed, and the marks from before the first step that they rest on go to
  /// `premises`.
  [[nodiscard]] std::vector<Step> needed_steps(std::vector<Mark>& premises) const;
  /// Those that made the marks, from 0 and in order.
  [[nodiscard]] std::vector<std::size_t> steps_behind(std::span<const Mark> marks) const;

 private:
  static constexpr int ids = most_categories * lane_bits;
  using Rows = std::array<Row, ids>;

  // techniques.cpp
  [[nodiscard]] std::optional<Step> find_last_option();
  [[nodiscard]] std::optional<Step> find_joining();
  [[nodiscard]] std::optional<Step> find_transfer();
  [[nodiscard]] std::optional<Step> find_in_clues(Technique technique);
  [[nodiscard]] std::optional<Step> find_overlap() const;
  [[nodiscard]] std::optional<Step> find_subset_step() const;
  [[nodiscard]] Step apply_clue(int clue, Technique technique) const;
  void add_marks(Id item, Row kept, Step& step) const;

  // premises.cpp
  /// The grid as it was before a step.
  [[nodiscard]] Row row_before(Id item, int step) const;
  void find_premises(Step& step, int number) const;
  void find_clue_premises(Step& step, int number) const;
  void add_crosses(Id item, Row crosses, int number, Step& step) const;

  const Rulebook* book_;
  Selection clues_;
  Grid grid_;
  Rows ticks_{};
  int ticks_left_ = 0;
  std::vector<Step> steps_;
  /// For each square, the step that crossed or ticked it, from 1; 0 if it was before the first.
  std::vector<std::array<std::uint16_t, ids>> marked_by_;
  /// A scratch copy does not count the steps that are open, and so stops at the first.
  bool is_scratch_ = false;
  /// Items that have changed since each technique last found nothing in them.
  Row unsettled_{};
  Row unjoined_{};
  Row untransferred_{};
  /// For each of `clues_`.
  std::vector<bool> is_read_;
  std::vector<bool> is_spent_;
  std::vector<Row> items_of_clue_;
};

}  // namespace puzzlesmith::logic
