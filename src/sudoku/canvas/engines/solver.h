#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "core/meter.h"
#include "core/tally.h"
#include "sudoku/canvas/engine.h"

namespace puzzlesmith::sudoku::canvas {

/// A digit in a cell.
struct Placement {
  int cell;
  int digit;
};

using Visitor = std::function<bool(const Digits&)>;

struct Query {
  const Digits& clues;
  /// Only solutions that have none of these count.
  std::span<const Placement> bans{};
  std::uint64_t limit = 1;
  /// If it wants no more, the search is cut short.
  const Visitor* visit = nullptr;
};

/// An engine, for many queries on one layout under one meter. Both must outlive it.
class Solver {
 public:
  virtual ~Solver() = default;
  [[nodiscard]] virtual Tally search(const Query& query) = 0;

  /// Nothing if there is none, or after a cutoff.
  [[nodiscard]] std::optional<Digits> any_solution(const Digits& clues,
                                                   std::span<const Placement> bans = {});
};

/// Throws std::invalid_argument if the engine cannot take the layout.
[[nodiscard]] std::unique_ptr<Solver> make_solver(Engine engine, const Layout& layout,
                                                  Meter& meter);

/// Throws std::invalid_argument if the clues do not fit the layout.
void require_fitting_clues(const Puzzle& puzzle);

/// Throws for either reason.
[[nodiscard]] std::unique_ptr<Solver> make_solver(Engine engine, const Puzzle& puzzle,
                                                  Meter& meter);

[[nodiscard]] std::unique_ptr<Solver> make_dlx(const Layout& layout, Meter& meter);
[[nodiscard]] std::unique_ptr<Solver> make_learning(const Layout& layout, Meter& meter);
[[nodiscard]] std::unique_ptr<Solver> make_sat(const Layout& layout, Meter& meter);
// These two need 9x9 grids.
[[nodiscard]] std::unique_ptr<Solver> make_joined(const Layout& layout, Meter& meter);
[[nodiscard]] std::unique_ptr<Solver> make_four_corners(const Layout& layout, Meter& meter);

}  // namespace puzzlesmith::sudoku::canvas
