#pragma once

#include <memory>
#include <optional>

#include "core/meter.h"
#include "sudoku/logic/hunt.h"

namespace puzzlesmith::sudoku::logic {

class ChainSearch;

/// Which steps may be taken.
struct Repertoire {
  /// Also those that players know by name but that the scale lacks.
  bool has_extras = false;
  /// No technique is tried whose easiest form is above this. Its harder forms may be.
  int ceiling = no_ceiling;
  /// With one barred, steps above the ceiling are passed over too.
  std::optional<Technique> barred{};
  /// Techniques whose easiest form is below this are known to find nothing.
  int floor = 0;
};

/// Tries the techniques in turn, easiest first.
class Ladder {
 public:
  /// Both must outlive it.
  Ladder(const Geometry& geometry, Meter& meter);
  Ladder(const Ladder&) = delete;
  Ladder& operator=(const Ladder&) = delete;
  ~Ladder();

  /// The easiest step, which lasts until the next call. Null if there is none, or after a cutoff.
  /// With names it has its reason, and `open` is set to the number of steps with different results
  /// that have its technique and rating.
  [[nodiscard]] const Finding* next(const Board& board, const Repertoire& repertoire,
                                    const Names* names = nullptr, int* open = nullptr);

  /// Offers every step of one technique, and perhaps some of its close kin.
  bool find_all(Hunt& hunt, Technique technique);

  /// The last technique tried, and the least that it is rated. Nothing easier was open.
  [[nodiscard]] Technique reached() const { return reached_; }
  [[nodiscard]] int reached_rating() const { return reached_rating_; }

 private:
  struct Rung;
  bool climb(const Rung& rung, Hunt& hunt, bool only_best, std::optional<Technique> barred);

  const Geometry& geometry_;
  Meter& meter_;
  std::unique_ptr<ChainSearch> chains_;
  Technique reached_ = Technique::last_cell;
  int reached_rating_ = 0;
  Finding draft_;
  Finding chosen_;
};

}  // namespace puzzlesmith::sudoku::logic
