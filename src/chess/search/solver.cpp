#include "chess/search/solver.h"

#include <algorithm>

#include "chess/search/census.h"
#include "chess/search/proof.h"
#include "chess/search/workers.h"
#include "core/threads.h"

namespace puzzlesmith::chess {
namespace {

/// Shorter play is over before a second thread could start.
constexpr int least_moves_for_threads = 4;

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

Findings Solver::find(const Options& options, Engine engine) {
  Findings found = stipulation_.has_defence() ? find_keys(options, engine) : find_lines(options);
  if (found.count.solutions >= options.limit) {
    found.count = {.solutions = options.limit, .at_limit = true};
    if (found.listed.size() > options.limit) found.listed.resize(options.limit);
  }
  return found;
}

Findings Solver::find_keys(const Options& options, Engine engine) {
  if (battle_.is_barred(start_)) return {};
  const std::vector<Ply> plies = sorted_moves(start_);
  const bool is_long = stipulation_.moves >= least_moves_for_threads;
  std::vector<int> lengths(plies.size());
  std::atomic<std::size_t> next = 0;
  std::atomic<std::uint64_t> keys = 0;
  const auto work_with = [&](Battle& battle) {
    for (std::size_t move = 0; keys < options.limit && (move = next++) < plies.size();) {
      lengths[move] =
          length_of_key(start_.after(plies[move]), stipulation_.moves, engine, battle, table_);
      if (lengths[move] != 0) ++keys;
    }
  };
  const std::size_t workers = is_long ? usable_threads(meter_.budget().threads) : 1;
  const bool is_whole = share_out(meter_, table_, workers, [&](std::size_t worker) {
    if (worker == 0) return work_with(battle_);
    Battle battle(stipulation_, table_, meter_);
    work_with(battle);
  });

  Findings found{.count = {.solutions = keys, .cutoff = is_whole ? Cutoff::none : meter_.cutoff()}};
  // Keys past the limit depend on the threads, so they are not listed.
  for (std::size_t move = 0; move < plies.size() && found.listed.size() < options.limit; ++move) {
    if (lengths[move] != 0) found.listed.push_back({{plies[move]}, lengths[move]});
  }
  std::ranges::stable_sort(found.listed, {}, &Found::length);
  return found;
}

Findings Solver::find_lines(const Options& options) {
  Census census(start_, stipulation_, table_, meter_, bytes_ / 8);
  Findings found;
  Lines total;
  bool is_whole = true;
  for (int moves = 1; moves <= stipulation_.moves && is_whole && total.count < options.limit;
       ++moves) {
    Lines lines;
    is_whole = census.take(moves, options.most_listed - found.listed.size(),
                           options.limit - total.count, lines);
    total.add(lines.count);
    for (Line& line : lines.listed) {
      found.listed.push_back({std::move(line), moves});
    }
  }
  found.count = {.solutions = total.count, .cutoff = is_whole ? Cutoff::none : meter_.cutoff()};
  return found;
}

}  // namespace puzzlesmith::chess
