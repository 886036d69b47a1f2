#pragma once

// The table of rules. Formats, validation and the studio's tools are written once, on its entries.

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "variant/puzzle.h"
#include "variant/scenes/marks.h"

namespace puzzlesmith::variant {

class Model;

/// The most constraints in a puzzle, the most cells that one may list, and the most that all may.
inline constexpr std::size_t max_constraints = 4096;
inline constexpr std::size_t max_listed_cells = 1024;
inline constexpr std::size_t max_cells_listed_in_all = 16384;

/// Which fields of a constraint a rule reads. The rest stay empty.
enum class Shape {
  /// None: it holds all over the grid.
  global,
  /// `cells` has one cell.
  cell,
  /// `cells` has two that share an edge.
  edge,
  /// `cells` has the four around a corner, in any order.
  corner,
  /// `cells` has one or more, with no repeat. They need not touch.
  area,
  /// `lines` has one or more, each of which obeys the rule by itself, as the branches of a
  /// thermometer do. A line that ends on its first cell is a loop.
  lines,
  /// `cells` is the bulb, or a pill read as a number. Each of `lines` starts in it.
  arrow,
  /// `lines` has two lists of one length, whose cells correspond.
  twins,
  /// `clue` is in the margin, and `cells` is the whole row or column, from the clue inwards.
  lane,
  /// `clue` is in the margin, and `cells` is the whole diagonal, from the clue inwards.
  diagonal,
};

/// The numbers that a rule takes.
struct Values {
  /// What one is called in messages, such as "sum".
  std::string_view name{};
  int fewest = 0;
  int most = 0;
  /// The range of each. A clue that is in range but cannot be met makes the verdict `none`.
  int low = 0;
  int high = 0;
};

struct RuleEntry {
  Rule rule{};
  /// In lower case with hyphens, such as "little-killer".
  std::string_view name{};
  /// For people, such as "little killer".
  std::string_view title{};
  /// For a list of a puzzle's rules, such as "Killer cages".
  std::string_view heading{};
  Shape shape{};
  Values values{};
  /// A sentence that states the rule to a solver. Constraints of one kind mostly share it.
  std::string (*sentence)(const Constraint&, const Puzzle&) = nullptr;
  /// The plain checker, for a full grid. It shares nothing with the propagator.
  bool (*holds)(const Constraint&, const Puzzle&, const Grid&) = nullptr;
  /// Adds the propagators.
  void (*post)(const Constraint&, const Puzzle&, Model&) = nullptr;
  /// Null if the rule has no mark.
  void (*draw)(const Constraint&, const Puzzle&, marks::Marks&) = nullptr;
  /// What is wrong with a constraint of the right shape, or nothing. It may be null.
  std::string (*fault)(const Constraint&, const Puzzle&) = nullptr;
};

[[nodiscard]] std::span<const RuleEntry> rules();
[[nodiscard]] const RuleEntry& entry_of(Rule rule);
[[nodiscard]] std::optional<Rule> rule_named(std::string_view name);

/// What is wrong, such as "a killer cage lists r1c1 twice", or nothing. Every other function takes
/// only constraints and puzzles that have no fault.
[[nodiscard]] std::string fault_of(const Constraint& constraint, const Puzzle& puzzle);
[[nodiscard]] std::string fault_of(const Puzzle& puzzle);

/// Such as "the killer cage at r1c1" or "the anti-knight rule".
[[nodiscard]] std::string describe(const Constraint& constraint, const Puzzle& puzzle);

/// The cells that a constraint lists, in order and without repeats. A global rule lists none.
[[nodiscard]] Cells cells_of(const Constraint& constraint);

/// Whether a full grid obeys the givens, pencil marks, houses and every constraint not muted.
[[nodiscard]] bool is_solution(const Puzzle& puzzle, const Grid& grid);

}  // namespace puzzlesmith::variant
