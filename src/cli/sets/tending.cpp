#include "cli/sets/tending.h"

#include "cli/io/output.h"
#include "cli/io/progress_bar.h"
#include "cli/sets/views.h"

namespace puzzlesmith::cli {
namespace {

constexpr double seconds_between_saves = 2;
constexpr double seconds_between_trades = 10;
/// Where standard error is a log, a new best gets a line at most so often.
constexpr double seconds_between_lines = 10;

}  // namespace

Tended tend(evolve::Evolution& evolution, const evolve::Goal& goal, const Budget& budget,
            Shelf* shelf, Exchange* exchange) {
  const SetStatistics& statistics = evolution.state().statistics;
  const SetView view(evolution.species(), evolution.parameters(), evolution.state());
  ProgressBar bar(true, std::nullopt);
  double saved_at = statistics.seconds;
  double logged_at = statistics.seconds;
  double traded_at = statistics.seconds - seconds_between_trades;
  const auto trade = [&] {
    traded_at = statistics.seconds;
    if (exchange != nullptr) exchange->trade(evolution);
  };
  const auto save = [&] {
    saved_at = statistics.seconds;
    if (shelf != nullptr) shelf->store.save(shelf->claim, evolution.take_checkpoint());
  };
  const auto watch = [&] {
    if (bar.is_shown()) {
      bar.show(view.status());
    } else if (statistics.seconds - logged_at >= seconds_between_lines &&
               statistics.best_found_at > logged_at) {
      logged_at = statistics.seconds;
      complain(view.status() + "\n");
    }
    if (statistics.seconds - traded_at >= seconds_between_trades) trade();
    if (statistics.seconds - saved_at >= seconds_between_saves) save();
  };

  Tended tended;
  Meter meter(budget);
  try {
    tended.reason = run(evolution, goal, meter, watch);
    tended.cutoff = meter.cutoff();
    trade();
    save();
  } catch (const store::StoreError& error) {
    tended.failure = error.what();
  }
  return tended;
}

}  // namespace puzzlesmith::cli
