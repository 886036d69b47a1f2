#pragma once

#include <string>

#include "cli/sets/exchange.h"
#include "evolve/run.h"
#include "store/store.h"

namespace puzzlesmith::cli {

/// Where a running set is saved.
struct Shelf {
  store::Store& store;
  store::Claim claim;
};

struct Tended {
  evolve::Reason reason = evolve::Reason::cutoff;
  Cutoff cutoff = Cutoff::none;
  /// Why the set could not be saved, which ends the run. Empty if it was.
  std::string failure{};
};

/// Runs the evolution, with live statistics on standard error, and saves it every two seconds and
/// at the end. The shelf and the exchange may be null.
[[nodiscard]] Tended tend(evolve::Evolution& evolution, const evolve::Goal& goal,
                          const Budget& budget, Shelf* shelf, Exchange* exchange);

}  // namespace puzzlesmith::cli
