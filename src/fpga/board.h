#pragma once

// A conversation with the circuit. No grid that it sends is believed until it has been checked
// against the rules and the clues, and an exchange that goes wrong is tried again.

#include <optional>
#include <string>
#include <vector>

#include "core/meter.h"
#include "fpga/line.h"

namespace puzzlesmith::fpga {

enum class Question { solve, check };

struct Answer {
  /// `solvable` for a solve that succeeded. A full stack is a cutoff for memory.
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  std::vector<Grid> solutions{};
  /// The last, which has the cycles and guesses.
  Report report{};
};

[[nodiscard]] bool is_solution_of(const Grid& solution, const Grid& puzzle);

/// All throw LineError.
class Board {
 public:
  /// It ends whatever an earlier host left unfinished. `patience` is how long the board may be
  /// silent when it owes a reply.
  explicit Board(Line line, Seconds patience = Seconds(1));

  /// What it said of itself at the start.
  [[nodiscard]] const Report& greeting() const { return greeting_; }
  /// Throws InputError for an order that it does not take.
  [[nodiscard]] Answer ask(Question question, const Grid& puzzle, const Budget& budget);

 private:
  class Exchange;

  /// Aborts, and drops all that comes before the reply.
  Report find_thread();
  [[nodiscard]] std::optional<Report> await_aborted();

  Line line_;
  Seconds patience_;
  Tag tag_;
  Bytes received_;
  Report greeting_;
};

}  // namespace puzzlesmith::fpga
