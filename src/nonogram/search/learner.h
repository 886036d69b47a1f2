#pragma once

// Conflict-driven search over cells. Lines propagate by the line solver and are asked for their
// reasons only after a conflict. A learnt clause lists options of which a solution has at least
// one, so it fires when all but one are struck.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "nonogram/engine/blame.h"
#include "nonogram/engine/grid.h"
#include "search/cover/learning/activity.h"

namespace puzzlesmith::nonogram::engine {

enum class Outcome { found, exhausted, paused };

class Learner {
 public:
  /// The grid must be settled, and must outlive the learner, which takes it as it is for granted.
  explicit Learner(Grid& grid);

  /// Looks for a solution, without the banned option, for so many conflicts. After `found` the grid
  /// shows it, until `rewind`.
  [[nodiscard]] Outcome search(std::optional<Option> banned, std::uint64_t conflicts, Meter& meter);
  /// Goes back to what holds in every solution.
  void rewind() { back_to(0); }

  /// After `found`: a clause that rules out only that solution.
  [[nodiscard]] std::vector<Option> decisions() const;
  /// Rewinds, and keeps the clause for good.
  void require(std::span<const Option> clause);
  /// The colour that the search tries first.
  void prefer(Spot spot, Colour colour) { phases_[spot] = colour; }

  /// Until it is given an empty list, the search takes these options first, in this order, as far
  /// as it can. So it keeps most of a picture that is nearly right, and looks among the rest.
  void anchor(std::vector<Option> options);

 private:
  struct Clause {
    std::vector<Option> options;
    /// The levels among its options when it was learnt, or 0 if it is required.
    int glue;
  };
  struct Watch {
    std::uint32_t clause;
    /// If this is chosen, the clause holds.
    Option witness;
  };
  /// What is known of a strike on the trail. Its reason is a range of `reasons_`.
  struct Note {
    std::uint32_t level;
    std::uint32_t first_reason = 0;
    std::uint32_t last_reason = 0;
    /// The conflict in which that range was written, and the last that looked at this strike.
    std::uint64_t explained = 0;
    std::uint64_t seen = 0;
    bool is_implied = false;
  };

  [[nodiscard]] static int cause_of(std::uint32_t clause) { return -2 - static_cast<int>(clause); }
  [[nodiscard]] std::uint32_t level() const { return levels_.size(); }
  [[nodiscard]] Note& note_of(Option option) { return notes_[blame_.time_of(option)]; }

  void take_notes();
  /// False after a conflict, which it leaves in `conflict_`.
  [[nodiscard]] bool propagate();
  [[nodiscard]] bool wake_clauses(Option struck);
  void decide(Option struck);
  [[nodiscard]] Option next_decision();
  void back_to(std::uint32_t level);
  std::uint32_t attach(std::vector<Option> options, int glue);
  void forget_clauses();

  // In analysis.cpp.
  void explain(std::uint32_t time);
  [[nodiscard]] std::vector<Option> first_cut();
  [[nodiscard]] bool is_implied(Option option, int depth);
  void learn();

  Grid& grid_;
  Blame blame_;
  search::learning::Activity activity_;
  std::vector<Colour> phases_;
  std::vector<Option> anchors_;
  /// Those before it are chosen or struck.
  std::size_t next_anchor_ = 0;
  std::vector<Clause> clauses_;
  std::vector<std::vector<Watch>> watches_;
  std::vector<Note> notes_;
  /// Where on the trail each level above 0 starts.
  std::vector<std::uint32_t> levels_;
  std::size_t propagated_ = 0;
  std::vector<Option> conflict_;
  std::vector<Option> reasons_;
  std::uint64_t conflicts_ = 0;
  std::size_t most_clauses_ = 2000;
  /// Averages of the glue, over the last few conflicts and over many.
  double recent_glue_ = 0;
  double usual_glue_ = 0;
  bool is_exhausted_ = false;
};

}  // namespace puzzlesmith::nonogram::engine
