#pragma once

// Changing a puzzle, and making a new one. What comes out depends only on the input and the seed.

#include <functional>
#include <optional>

#include "core/random.h"
#include "puzzlesmith/variant/generate.h"
#include "puzzlesmith/variant/repair.h"
#include "variant/setting/check.h"
#include "variant/setting/prober.h"

namespace puzzlesmith::variant {

/// What a setter asks of a puzzle. Each verb reads the parts that concern it.
struct Order {
  Keep keep{};
  Symmetry symmetry = Symmetry::none;
  int least_givens = 0;
  int most_givens = max_size * max_size;

  int size = 9;
  bool is_jigsaw = false;
  std::vector<Rule> rules{};
  /// In tenths.
  std::optional<int> least_rating{};
  std::optional<int> most_rating{};
  /// The technique of the hardest step.
  std::string_view needs{};
};

struct Produced {
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  /// After a cutoff, `minimize` may still give one that is unique.
  std::optional<Puzzle> puzzle{};
  /// How the nearest attempt missed an order.
  std::string nearest{};
};

/// Drops givens, and then constraints, until all that is left is needed. These two throw
/// std::invalid_argument if the order does not suit the puzzle.
[[nodiscard]] Produced minimize(const Puzzle& puzzle, const Order& order, std::uint64_t seed,
                                const Budget& budget);

struct Needless {
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  /// Any one can go, and leave the same one solution.
  Clues clues{};
};

[[nodiscard]] Needless find_needless(const Puzzle& puzzle, const Keep& keep, const Budget& budget);

/// Each is a cell and its images.
[[nodiscard]] std::vector<Cells> orbits_of(int size, Symmetry symmetry);

struct Thinning {
  /// Each goes as a whole, and they are tried in this order.
  std::vector<Clues> groups{};
  int least_givens = 0;
  /// A group stays if so many do not show that it can go.
  std::uint64_t guesses = unlimited;
  /// A further test of a draft that is unique.
  std::function<bool(const Puzzle&)> accepts{};
};

/// The puzzle must have only this solution, and so has the result.
[[nodiscard]] Puzzle thin(const Puzzle& puzzle, const Grid& solution, const Thinning& thinning,
                          Prober& prober);

struct Repaired {
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  Puzzle puzzle{};
  /// Clues of the old puzzle, and of the new.
  Clues dropped{};
  Clues added{};
  bool fewest_dropped = false;
  bool smallest = false;
};

/// Drops the fewest clues that leave a solution, and then adds the fewest givens that leave only
/// one. Throws std::invalid_argument if the intended solution breaks a house or a clue to keep.
[[nodiscard]] Repaired repair(const Puzzle& puzzle, const Order& order, Intent intent,
                              const Budget& budget);

struct Additions {
  Grid solution{};
  Cells cells{};
  bool are_fewest = false;
};

/// The givens that a solvable puzzle lacks. Nothing after a cutoff.
[[nodiscard]] std::optional<Additions> find_additions(const Puzzle& puzzle, const Intent& intent,
                                                      Prober& prober);

/// Throws std::invalid_argument, with the reason, if it is plain that no puzzle can be made.
void require_feasible(const Order& order);
[[nodiscard]] Produced generate(const Order& order, std::uint64_t seed, const Budget& budget);

/// Gives the puzzle connected regions of irregular shapes, and returns a solution, or nothing.
[[nodiscard]] std::optional<Grid> cut_jigsaw(Puzzle& puzzle, Random& random, Prober& prober);

[[nodiscard]] bool can_be_marked(Rule rule);
/// Adds the order's cages, lines, dots and so on, all true of the solution.
void add_marks(Puzzle& puzzle, const Grid& solution, const Order& order, Random& random);
/// Replaces the cage of a cell, and those next to it, with others.
void recut_cages(Puzzle& puzzle, const Grid& solution, Cell cell, Random& random);

/// The same when a puzzle is turned or mirrored, and when digits that no rule tells apart are
/// relabelled.
[[nodiscard]] std::uint64_t fingerprint_of(const Puzzle& puzzle);

}  // namespace puzzlesmith::variant
