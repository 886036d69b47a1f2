#pragma once

// Finds all the lines of one length in help play or a series.
//
// Plans mostly cut the search down by orders of magnitude. But they know nothing of what blocks a
// man's way, so in a locked position there are far more plans than positions. Nothing tells the two
// cases apart beforehand, so the searches with and without plans take ever longer turns, and share
// the table. Either gives the same lines in the same order.

#include <mutex>

#include "chess/search/lines.h"

namespace puzzlesmith::chess {

class Census {
 public:
  /// The plans may take so many bytes.
  Census(const Position& start, const Stipulation& stipulation, Table& table, Meter& meter,
         std::size_t bytes);

  /// The lines of so many moves. It may stop once it has counted `enough`. False if the budget ran
  /// out, and then `found` has some of them.
  bool take(int moves, std::size_t most_listed, std::uint64_t enough, Lines& found);

 private:
  /// Each is false if its turn ended first.
  bool make_plans(std::uint64_t effort);
  bool search(bool is_guided, std::uint64_t effort);

  Position start_;
  Stipulation stipulation_;
  Table& table_;
  Meter& meter_;
  std::size_t bytes_;
  std::vector<Ply> first_moves_;
  /// Whichever search finished the last length gets the longer turns.
  bool favours_plans_ = true;

  int length_ = 0;
  std::size_t workers_ = 1;
  std::size_t most_listed_ = 0;
  std::uint64_t enough_ = unlimited;
  Lines* found_ = nullptr;
  std::vector<Plan> plans_{};
  /// The last squares of the prey's king that have no plans yet.
  Squares unplanned_ = 0;
  bool has_room_ = true;
  std::mutex sharing_{};
};

}  // namespace puzzlesmith::chess
