#pragma once

#include "chess/search/pulse.h"
#include "chess/search/table.h"
#include "core/threads.h"

namespace puzzlesmith::chess {

/// Runs `work` for each worker. False if any of them ran out of budget or effort.
inline bool share_out(Meter& meter, Table& table, std::size_t workers,
                      const std::function<void(std::size_t)>& work) {
  if (workers > 1) table.share();
  std::atomic<bool> is_whole = true;
  run_in_parallel(meter.budget().threads, workers, [&](std::size_t worker) {
    try {
      work(worker);
    } catch (const OutOfBudget&) {
      is_whole = false;
    } catch (const OutOfEffort&) {
      is_whole = false;
    }
  });
  return is_whole;
}

}  // namespace puzzlesmith::chess
