#pragma once

#include <cstddef>
#include <limits>
#include <optional>

#include "core/breeding/species.h"
#include "sokoban/breed/board.h"

namespace puzzlesmith::sokoban::breed {

enum class Goals {
  /// None at first, and then anywhere.
  none,
  scattered,
  connected,
  /// Connected, with one in the centre that stays.
  anchored,
  /// Connected even without those whose boxes never move.
  strict,
};

enum class Measure {
  pushes,
  lines,
  /// Their sum, for levels whose pushes are held down.
  both,
};

/// A template that someone drew.
struct Drawing {
  Board board;
  /// Places that never mutate.
  std::vector<int> locked{};
};

/// Sokoban's own parameters of a set.
struct Recipe {
  static constexpr int least_side = 2;
  static constexpr int longest_side = 50;

  int rows = 7;
  int columns = 7;
  /// The most arrangements at one depth.
  std::optional<std::size_t> open_limit = 100'000;
  std::optional<int> most_boxes{};
  bool random_walls = true;
  Goals goals = Goals::scattered;
  Measure measure = Measure::pushes;
  /// It has the size above.
  std::optional<Drawing> drawing{};
  /// A deeper template gives a position at this depth.
  int most_pushes = std::numeric_limits<int>::max();

  [[nodiscard]] bool joins_goals() const { return goals >= Goals::connected; }
  /// The cell that `anchored` fixes.
  [[nodiscard]] int centre() const { return rows / 2 * columns + columns / 2; }

  [[nodiscard]] Fitness fitness_of(double pushes, double lines) const;
  /// Whether the template has the locked cells, and goals that are allowed.
  [[nodiscard]] bool allows(const Board& board) const;
  [[nodiscard]] Board first_template(Random& random) const;
};

/// A place beside one of the goals, perhaps in the outer wall. There must be a goal.
[[nodiscard]] int beside_a_goal(const Board& board, Random& random);

}  // namespace puzzlesmith::sokoban::breed
