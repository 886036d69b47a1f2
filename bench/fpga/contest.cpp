// The simulated circuit beside the software. A trial throws if their verdicts differ.

#include "../contest.h"

#include <fmt/core.h>

#include <cmath>
#include <map>
#include <memory>

#include "../corpus.h"
#include "../process.h"
#include "../race.h"
#include "core/random.h"
#include "core/text/amounts.h"
#include "fpga/simulator.h"
#include "fpga/trial.h"
#include "sudoku/canvas/formats/reader.h"

namespace puzzlesmith::bench {
namespace {

struct FpgaPlan {
  std::vector<std::string> files;
  std::uint64_t mixed = 1000;
  std::uint64_t seed = 1;
  double timeout = 120;
};

using Simulators = std::map<fpga::Engine, fpga::Simulator>;

std::vector<fpga::Grid> grids_in(const std::string& file) {
  const std::string text = read_file(file);
  LineReader lines(source_of(text));
  sudoku::canvas::Reader reader(lines, {});
  std::vector<fpga::Grid> grids;
  for (auto list = reader.next(1000); !list.entries.empty(); list = reader.next(1000)) {
    for (const auto& entry : list.entries) {
      if (!entry) throw std::runtime_error(file + ": " + list.origins.faults.begin()->second);
      grids.push_back(fpga::grid_of(entry->puzzle));
    }
  }
  if (grids.empty()) throw std::runtime_error(file + ": no puzzle found");
  return grids;
}

/// Minimal puzzles in turn as they are, with a clue less, with one changed, and with one more.
std::vector<fpga::Grid> mixed_grids(std::size_t count, std::uint64_t seed) {
  Random random(seed);
  std::vector<fpga::Grid> grids;
  for (const auto& puzzle : minimal_puzzles(sudoku::canvas::Layout::named("9x9"), count, seed)) {
    const std::size_t kind = grids.size() % 4;
    fpga::Bytes& cells = grids.emplace_back(fpga::grid_of(puzzle)).cells;
    std::size_t cell = random.below(cells.size());
    while ((cells[cell] == 0) != (kind == 3)) {
      cell = random.below(cells.size());
    }
    if (kind > 0) cells[cell] = kind == 1 ? 0 : 1 + random.below(9);
  }
  return grids;
}

struct Ledger {
  std::map<Verdict, std::size_t> verdicts;
  double cycles = 0;
  double guesses = 0;
  std::uint64_t most_cycles = 0;
  double software_seconds = 0;
  /// FPT'09's: order^6 / seconds, for each that is solved within two minutes of the circuit's time.
  double score = 0;
  double hertz = 0;

  void add(int order, const fpga::Trial& trial) {
    const fpga::Report& report = trial.board.report;
    ++verdicts[trial.verdict];
    cycles += static_cast<double>(report.cycles);
    guesses += static_cast<double>(report.guesses);
    most_cycles = std::max(most_cycles, report.cycles);
    software_seconds += trial.software->time.count();
    hertz = report.hertz;
    const double seconds = static_cast<double>(report.cycles) / hertz;
    if (trial.verdict == Verdict::solvable && seconds <= 120) score += std::pow(order, 6) / seconds;
  }
};

void run_set(const std::string& name, const std::vector<fpga::Grid>& grids, fpga::Question question,
             const FpgaPlan& plan, Simulators& simulators) {
  const Budget budget{.time = Seconds(plan.timeout), .threads = 1};
  Ledger ledger;
  for (const fpga::Grid& grid : grids) {
    const fpga::Engine engine = fpga::engine_for(grid.order);
    fpga::Board& board = simulators.try_emplace(engine, engine).first->second.board();
    ledger.add(grid.order, run_trial(board, question, grid, fpga::Comparison::always, budget));
  }
  std::string verdicts;
  for (const auto& [verdict, count] : ledger.verdicts) {
    verdicts += fmt::format("{}{} {}", verdicts.empty() ? "" : ", ", count, to_string(verdict));
  }
  const auto count = static_cast<double>(grids.size());
  fmt::print("| {} | {} | {:.1f} | {} | {:.1f} | {} | {} | {} |\n", name, verdicts,
             ledger.cycles / count, with_commas(ledger.most_cycles), ledger.guesses / count,
             figure(1e6 * ledger.cycles / ledger.hertz / count),
             figure(1e6 * ledger.software_seconds / count),
             grids.size() == 1 ? fmt::format("{:.3g}", ledger.score) : "");
}

void run_fpga(const FpgaPlan& plan) {
  fmt::print(
      "| puzzles | verdicts | mean cycles | most cycles | mean guesses | µs at the assumed clock | "
      "software, µs | score |\n");
  Simulators simulators;
  if (plan.mixed > 0) {
    run_set("mixed, checked", mixed_grids(plan.mixed, plan.seed), fpga::Question::check, plan,
            simulators);
  }
  for (const std::string& file : plan.files) {
    run_set(std::filesystem::path(file).stem(), grids_in(file), fpga::Question::solve, plan,
            simulators);
  }
}

}  // namespace

Contest fpga_contest() {
  const auto plan = std::make_shared<FpgaPlan>();
  return {.name = "fpga",
          .summary = "The simulated circuit's cycles, and its verdicts against the software's",
          .options = {{"files", "Puzzles to solve", &plan->files},
                      {"--mixed", "Sound and broken puzzles to make and check", &plan->mixed},
                      {"--seed", "For those", &plan->seed},
                      {"--timeout", "Seconds of simulation for each puzzle", &plan->timeout}},
          .run = [plan] { run_fpga(*plan); }};
}

}  // namespace puzzlesmith::bench
