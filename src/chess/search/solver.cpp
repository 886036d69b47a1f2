#include "chess/search/solver.h"

#include <algorithm>

#include "chess/search/proof.h"
#include "core/threads.h"

namespace puzzlesmith::chess {
namespace {

/// Shorter play is over before a second thread could start.
constexpr int least_moves_for_threads = 4;
constexpr int least_half_moves_for_threads = 6;

/// The moves in which a first move succeeds, or 0 if it fails.
int length_of_key(const Position& next, int moves, Engine engine, Battle& battle, Table& table) {
  ProofSearch proof(battle, table);
  for (int rest = 0; rest < moves; ++rest) {
    if (engine == Engine::proof_number ? proof.loses(next, rest) : battle.loses(next, rest)) {
      return rest + 1;
    }
  }
  return 0;
}

}  // namespace

Solver::Solver(const Position& start, const Stipulation& stipulation, Meter& meter)
    : start_(start),
      stipulation_(stipulation),
      meter_(meter),
      bytes_(memory_of(meter.budget())),
      table_(bytes_ / 8 * 7),
      battle_(stipulation, table_, meter) {}

Findings Solver::find(const Options& options) {
  Findings found = stipulation_.has_defence() ? find_keys(options) : find_lines(options);
  if (found.count.solutions >= options.limit) {
    found.count = {.solutions = options.limit, .at_limit = true};
    if (found.listed.size() > options.limit) found.listed.resize(options.limit);
  }
  return found;
}

bool Solver::share_out(std::size_t workers, const std::function<void(std::size_t)>& work) {
  if (workers > 1) table_.share();
  std::atomic<bool> is_whole = true;
  run_in_parallel(meter_.budget().threads, workers, [&](std::size_t worker) {
    try {
      work(worker);
    } catch (const OutOfBudget&) {
      is_whole = false;
    }
  });
  return is_whole;
}

Findings Solver::find_keys(const Options& options) {
  if (battle_.is_barred(start_)) return {};
  const std::vector<Ply> plies = sorted_moves(start_);
  const bool is_long = stipulation_.moves >= least_moves_for_threads;
  std::vector<int> lengths(plies.size());
  std::atomic<std::size_t> next = 0;
  std::atomic<std::uint64_t> keys = 0;
  std::atomic<std::uint64_t> nodes = 0;
  const auto work_with = [&](Battle& battle) {
    for (std::size_t move = 0; keys < options.limit && (move = next++) < plies.size();) {
      lengths[move] = length_of_key(start_.after(plies[move]), stipulation_.moves, options.engine,
                                    battle, table_);
      if (lengths[move] != 0) ++keys;
    }
    nodes += battle.pulse().nodes();
  };
  const bool is_whole =
      share_out(is_long ? usable_threads(meter_.budget().threads) : 1, [&](std::size_t worker) {
        if (worker == 0) return work_with(battle_);
        Battle battle(stipulation_, table_, meter_);
        work_with(battle);
      });

  Findings found{.count = {.solutions = keys, .cutoff = is_whole ? Cutoff::none : meter_.cutoff()},
                 .nodes = nodes};
  // Keys past the limit depend on the threads, so they are not listed.
  for (std::size_t move = 0; move < plies.size() && found.listed.size() < options.limit; ++move) {
    if (lengths[move] != 0) found.listed.push_back({{plies[move]}, lengths[move]});
  }
  std::ranges::stable_sort(found.listed, {}, &Found::length);
  return found;
}

Findings Solver::find_lines(const Options& options) {
  const std::vector<Ply> plies = sorted_moves(start_);
  const std::vector<int> lengths = lengths_of(stipulation_);
  const bool is_long = lengths.back() >= least_half_moves_for_threads;
  const std::size_t workers = is_long ? usable_threads(meter_.budget().threads) : 1;
  // A task is a length and a first move.
  std::vector<Lines> tasks(lengths.size() * plies.size());
  std::atomic<std::size_t> next = 0;
  std::atomic<std::uint64_t> nodes = 0;
  std::mutex totalling;
  Lines total;
  const bool is_whole = share_out(workers, [&](std::size_t /*worker*/) {
    LineSearch search(stipulation_, table_, meter_, bytes_ / 8 / workers);
    while (true) {
      std::unique_lock lock(totalling);
      const std::size_t task = next++;
      if (task >= tasks.size() || total.count >= options.limit) break;
      // The tasks that are done all come earlier, so their lines are sure to be listed first.
      const std::uint64_t before = total.count;
      lock.unlock();
      search.search(start_, plies[task % plies.size()], lengths[task / plies.size()],
                    options.most_listed - std::min<std::uint64_t>(options.most_listed, before),
                    options.limit - before, tasks[task]);
      lock.lock();
      total.add(tasks[task].count);
    }
    nodes += search.pulse().nodes();
  });

  Findings found{.nodes = nodes};
  total = {};
  for (std::size_t task = 0; task < tasks.size(); ++task) {
    total.add(tasks[task].count);
    for (Line& line : tasks[task].listed) {
      if (found.listed.size() == options.most_listed) break;
      found.listed.push_back({std::move(line), static_cast<int>(task / plies.size()) + 1});
    }
  }
  found.count = {.solutions = total.count, .cutoff = is_whole ? Cutoff::none : meter_.cutoff()};
  return found;
}

}  // namespace puzzlesmith::chess
