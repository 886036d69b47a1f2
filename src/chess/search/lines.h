#pragma once

// Search of play that nobody resists: help play and series. Lines are counted through a table
// keyed by position and half moves left, so that a million move orders cost no more than their
// positions do.

#include <optional>
#include <vector>

#include "chess/board/checks.h"
#include "chess/search/guide.h"
#include "chess/search/pulse.h"
#include "chess/search/table.h"

namespace puzzlesmith::chess {

using Line = std::vector<Ply>;

struct Lines {
  /// It stops growing at the largest number.
  std::uint64_t count = 0;
  std::vector<Line> listed{};

  void add(std::uint64_t more) { count = more > unlimited - count ? unlimited : count + more; }
};

/// The half moves in a solution of so many moves.
[[nodiscard]] int length_of(const Stipulation& stipulation, int moves);
/// The side that makes the last move.
[[nodiscard]] Side hunter_of(const Stipulation& stipulation);
/// Each camp's share of the last so many half moves.
[[nodiscard]] Moves moves_in_last(int length, const Stipulation& stipulation);

/// One thread's searcher. Any number may share a table, with a guide or without.
class LineSearch {
 public:
  LineSearch(const Stipulation& stipulation, Table& table, Pulse pulse, std::optional<Guide> guide);

  /// Adds the solutions of exactly so many half moves that start with `first`. It lists them until
  /// there are `most_listed`, and may stop once it has counted `enough`.
  void search(const Position& start, Ply first, int length, std::size_t most_listed,
              std::uint64_t enough, Lines& found);

 private:
  void play(const Position& position, Ply ply, int left, bool is_guided);
  [[nodiscard]] bool is_planned(Ply ply, const Position& next, int left, std::size_t steps);
  [[nodiscard]] bool recall(const TableKey& key);
  void walk(const Position& position, int left, bool is_guided);
  void finish(const Position& position);
  void record(Ply last);
  [[nodiscard]] bool is_barred(const Position& position, int left) const;

  Stipulation stipulation_;
  Table& table_;
  Pulse pulse_;
  std::optional<Guide> guide_;
  Line line_{};
  Lines* found_ = nullptr;
  std::size_t most_listed_ = 0;
  std::uint64_t enough_ = unlimited;
};

}  // namespace puzzlesmith::chess
