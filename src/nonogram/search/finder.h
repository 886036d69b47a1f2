#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "nonogram/search/beliefs.h"
#include "nonogram/search/encoding.h"
#include "nonogram/search/learner.h"

namespace puzzlesmith::nonogram::engine {

/// Finds a puzzle's solutions one at a time, by the cheapest means that will do: line logic, then
/// probing, then beliefs, the learner and CaDiCaL in turns. Turns are measured in work, so the
/// same solutions come in the same order on every machine.
class Finder {
 public:
  /// The puzzle must be valid. It and the meter must outlive the finder. The clues of the released
  /// lines are ignored.
  Finder(const Puzzle& puzzle, Meter& meter, std::span<const int> released = {});

  /// A solution that it has not given before, and that lacks the banned option. It pauses when the
  /// meter says so, or soon after its work passes `last_work`.
  [[nodiscard]] Outcome next(std::uint64_t last_work = unlimited,
                             std::optional<Option> banned = std::nullopt);
  /// The one that `next` found.
  [[nodiscard]] const Picture& solution() const { return *solution_; }

  /// What is known to hold in every solution that has not been given, and perhaps in the last.
  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] std::uint64_t work() const;

 private:
  [[nodiscard]] Outcome by_line_logic(std::optional<Option> banned);
  [[nodiscard]] Outcome by_learner(std::optional<Option> banned, std::uint64_t conflicts);
  [[nodiscard]] Outcome by_beliefs(std::optional<Option> banned, int sweeps);
  [[nodiscard]] Outcome by_sat(std::optional<Option> banned, int conflicts);
  [[nodiscard]] Outcome take_turn(int turn, std::optional<Option> banned);
  void start_learner();
  void prefer(const Picture& picture);
  /// Takes a solution that the learner did not find.
  void accept(Picture solution);
  void rule_out_solution();

  const Puzzle& puzzle_;
  Meter& meter_;
  Grid grid_;
  Random random_{0};
  std::optional<Learner> learner_;
  std::optional<Beliefs> beliefs_;
  std::optional<Encoding> encoding_;
  std::optional<Picture> solution_;
  /// A clause against each solution. The engines have been told of all but the last.
  std::vector<std::vector<Option>> exclusions_;
  std::size_t told_ = 0;
  std::uint64_t sat_work_ = 0;
  bool has_probed_ = false;
  bool is_exhausted_ = false;
};

}  // namespace puzzlesmith::nonogram::engine
