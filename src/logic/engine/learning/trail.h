#pragma once

// The assignments of a search that learns, and what follows from them. Each square that matters is
// a variable. The grid's own rules would be tens of thousands of clauses, so they are found with
// row operations, and are spelled out only when a dead end is analysed.

#include <span>
#include <vector>

#include "logic/engine/grid.h"

namespace puzzlesmith::logic {

/// Twice a variable, and one more if it is denied.
using Literal = int;
inline constexpr Literal always = 0;
inline constexpr Literal never = 1;

[[nodiscard]] constexpr Literal opposite(Literal literal) {
  return literal ^ 1;
}

class Trail {
 public:
  using Rows = std::array<Row, most_categories * lane_bits>;

  /// `hubs` are whole categories. Each square of theirs is a variable, and so is each of `named`.
  Trail(const Grid& grid, Row hubs, const Rows& named);

  /// It must be one of the variables, or else be crossed out from the start.
  [[nodiscard]] Literal square(Id one, Id other) const { return squares_[one][other]; }
  [[nodiscard]] Literal add_variable(Id one = no_item, Id other = no_item);
  [[nodiscard]] int variables() const { return static_cast<int>(variables_.size()); }

  /// Before any guess. False if it cannot hold.
  [[nodiscard]] bool add_clause(std::vector<Literal>& clause);
  /// Its first literal is open, and is set; its second is the last of the rest to have failed.
  void learn(std::span<const Literal> clause);
  /// Before any guess: drops the older learnt clauses that are not short.
  void forget();

  [[nodiscard]] bool holds(Literal literal) const { return values_[literal] != 0; }
  [[nodiscard]] bool is_open(Literal literal) const {
    return !holds(literal) && !holds(opposite(literal));
  }
  [[nodiscard]] int level_of(Literal literal) const { return variables_[literal / 2].level; }
  [[nodiscard]] int level() const { return static_cast<int>(level_starts_.size()); }
  [[nodiscard]] std::span<const Literal> assigned() const { return assigned_; }

  void guess(Literal literal);
  /// False at a dead end, whose false clause is then `conflict`.
  [[nodiscard]] bool propagate();
  [[nodiscard]] std::span<const Literal> conflict() const { return conflict_; }
  /// Appends the false literals that forced one which holds. False if it was a guess.
  bool explain(Literal literal, std::vector<Literal>& causes) const;
  void back_to(int level);

 private:
  static constexpr Id no_item = -1;

  struct Reason {
    enum class Kind : std::uint8_t { guess, clause, pair, last_option };
    Kind kind = Kind::guess;
    /// Where the clause starts; two false literals; or an item and a lane.
    int first = 0;
    int second = 0;
  };

  struct Variable {
    Id one = no_item;
    Id other = no_item;
    int level = 0;
    Reason reason{};
  };

  void set(Literal literal, Reason reason);
  [[nodiscard]] bool force(Literal literal, Reason reason);
  void spell_out(Literal literal, Reason reason, std::vector<Literal>& causes) const;
  [[nodiscard]] bool follow_tick(Literal tick, Id item, Id partner);
  [[nodiscard]] bool follow_cross(Literal cross, Id item, Id other);
  [[nodiscard]] bool follow_clauses(Literal failed);
  int store(std::span<const Literal> clause, bool is_learnt);

  std::vector<std::array<std::uint16_t, most_categories * lane_bits>> squares_;
  /// For each item: its variables that are not false, the squares that are crossed, the variables
  /// that are true, and the categories in which all its squares are known.
  Rows open_{};
  Rows crossed_{};
  Rows ticked_{};
  Rows whole_{};
  std::vector<Variable> variables_;
  std::vector<std::uint8_t> values_;
  std::vector<Literal> assigned_;
  std::size_t followed_ = 0;
  std::vector<std::size_t> level_starts_;
  std::vector<Literal> conflict_;
  /// Each clause is a header and its literals. Its first two are watched, and the header links it
  /// to the next clause that watches each.
  std::vector<int> clauses_;
  std::vector<int> first_watchers_;
};

}  // namespace puzzlesmith::logic
