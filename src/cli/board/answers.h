#pragma once

// What the verb `fpga` writes.

#include <string>

#include "cli/run/page.h"
#include "fpga/trial.h"
#include "sudoku/canvas/formats/entry.h"

namespace puzzlesmith::cli {

struct BoardResult {
  fpga::Question question;
  const sudoku::canvas::Entry& entry;
  fpga::Trial trial;
  bool is_simulated = false;
  bool shows_software = false;
};

/// Also counts it for or against the run.
void write_board_result(Page& page, std::size_t record, const BoardResult& result);

[[nodiscard]] std::string board_status(const fpga::Report& report, bool is_simulated,
                                       Audience audience);

}  // namespace puzzlesmith::cli
