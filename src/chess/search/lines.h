#pragma once

// Search of play that nobody resists: help play and series. Lines are counted through a table
// keyed by position and half moves left, so that a million move orders cost no more than their
// positions do.

#include <optional>
#include <vector>

#include "chess/board/checks.h"
#include "chess/search/prospects.h"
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

/// The half moves of each length of solution, shortest first.
[[nodiscard]] std::vector<int> lengths_of(const Stipulation& stipulation);

/// One thread's searcher. Any number may share a table.
class LineSearch {
 public:
  LineSearch(const Stipulation& stipulation, Table& table, Meter& meter, std::size_t bytes);

  /// Adds the solutions of exactly so many half moves that start with `first`. It lists them until
  /// there are `most_listed`, and may stop once it has counted `enough`.
  void search(const Position& start, Ply first, int length, std::size_t most_listed,
              std::uint64_t enough, Lines& found);

  [[nodiscard]] const Pulse& pulse() const { return pulse_; }

 private:
  void play(const Position& position, Ply ply, int left, Squares mating_squares);
  void walk(const Position& position, int left, Squares mating_squares);
  void branch(const Position& position, int left, Squares mating_squares);
  void finish(const Position& position);
  void record(Ply last);
  [[nodiscard]] bool is_barred(const Position& position, int left) const;
  [[nodiscard]] int mating_moves_in(int left) const;

  Stipulation stipulation_;
  /// Whether the last half move is a series' answer by the other side.
  bool ends_with_answer_;
  Table& table_;
  Pulse pulse_;
  std::optional<Prospects> prospects_{};
  Line line_{};
  Lines* found_ = nullptr;
  std::size_t most_listed_ = 0;
  std::uint64_t enough_ = unlimited;
};

}  // namespace puzzlesmith::chess
