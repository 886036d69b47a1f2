#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>
#include <iostream>

#include "canvas.h"
#include "chaos/chaos.h"
#include "contest.h"
#include "setting.h"
#include "sokoban/evolving.h"
#include "studio/serving.h"
#include "sudoku.h"

namespace {

void add_contest(CLI::App& app, const puzzlesmith::bench::Contest& contest) {
  CLI::App& command = *app.add_subcommand(contest.name, contest.summary);
  for (const auto& option : contest.options) {
    const auto add = [&](auto* value) {
      CLI::Option* added = command.add_option(option.name, *value, option.help);
      if (option.name.starts_with('-')) added->capture_default_str()->allow_extra_args(false);
    };
    std::visit(add, option.value);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  CLI::App app("Times puzzlesmith beside its peers, and checks that their answers agree.");
  app.require_subcommand(1);

  puzzlesmith::bench::SudokuPlan plan;
  CLI::App& sudoku = *app.add_subcommand("sudoku", "9x9 Sudoku");
  sudoku.add_option("sets", plan.sets, "Files of solvable puzzles")->required();
  sudoku.add_option("--tdoku", plan.tdoku, "tdoku as a shared library; may be repeated")
      ->allow_extra_args(false);
  sudoku.add_option("--schoku", plan.schoku, "Schoku's program; may be repeated")
      ->allow_extra_args(false);
  sudoku.add_option("--rounds", plan.rounds, "Rounds to take the median of")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  sudoku.add_option("--bulk", plan.bulk, "Puzzles to time the whole command on; 0 skips that")
      ->capture_default_str();

  puzzlesmith::bench::CanvasPlan mixed;
  CLI::App& canvas = *app.add_subcommand("canvas", "Overlapping and giant Sudoku, on every engine");
  canvas.add_option("sets", mixed.sets, "Files of puzzles, or folders of such files");
  canvas.add_option("--ipasir", mixed.ipasir,
                    "A SAT solver, as a shared library with the IPASIR interface");
  canvas
      .add_option("--generate", mixed.layouts,
                  "A layout to make minimal puzzles of; may be repeated")
      ->allow_extra_args(false);
  canvas.add_option("-n", mixed.generated, "Puzzles to make of each layout")->capture_default_str();
  canvas.add_option("--breed", mixed.bred, "Samurai to breed against each engine");
  canvas.add_option("--minimize", mixed.minimized, "Full Samurai grids to minimise");
  canvas.add_option("--seed", mixed.seed, "For all that is made")->capture_default_str();
  canvas.add_option("--save", mixed.save, "A folder for the puzzles that are made");
  canvas.add_option("--timeout", mixed.timeout, "Seconds for each puzzle")->capture_default_str();
  canvas.add_option("--engines", mixed.engines, "Those of ours to run")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->capture_default_str();
  canvas.add_option("--rounds", mixed.rounds, "Rounds to take the median of")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();

  puzzlesmith::bench::GeneratePlan making;
  CLI::App& generate = *app.add_subcommand("generate", "New 9x9 Sudoku, minimal and of each grade");
  generate.add_option("--tdoku", making.tdoku, "tdoku as a shared library");
  generate.add_option("--qqwing", making.qqwing, "qqwing's program");
  generate.add_option("--rounds", making.rounds, "Rounds to take the median of")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();

  puzzlesmith::bench::RatePlan rating;
  CLI::App& rate = *app.add_subcommand("rate", "Ratings of 9x9 Sudoku");
  rate.add_option("sets", rating.sets, "Files of puzzles, each perhaps with its rating")
      ->required();
  rate.add_option("--skfr", rating.skfr, "skfr's program");
  rate.add_option("--every", rating.step, "Take only every Nth puzzle")->check(CLI::PositiveNumber);

  puzzlesmith::bench::EvolvingPlan breeding;
  CLI::App& evolve =
      *app.add_subcommand("evolve", "The Sokoban evolver, beside the plain algorithm");
  evolve.add_option("--seconds", breeding.seconds, "For each run of the baseline; 0 skips those")
      ->capture_default_str();
  evolve.add_option("--seeds", breeding.seeds, "Runs on each board")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  evolve
      .add_option("--medians", breeding.medians,
                  "The baseline's pushes on the three boards, if they are known")
      ->delimiter(',')
      ->expected(3);
  evolve
      .add_option("--rounds", breeding.rounds,
                  "Rounds to take the median of; 0 skips the short contests")
      ->capture_default_str();

  puzzlesmith::bench::ChaosPlan wandering;
  CLI::App& chaos = *app.add_subcommand("chaos", "The chaos scale, beside the paper's method");
  chaos.add_option("puzzles", wandering.puzzles,
                   "9x9 puzzles, files that start with one, or DIMACS");
  chaos.add_option("--study", wandering.studies, "speed, rates or steadiness")
      ->check(CLI::IsMember({"speed", "rates", "steadiness"}))
      ->allow_extra_args(false);
  chaos.add_option("--trajectories", wandering.trajectories)->capture_default_str();
  chaos.add_option("--horizon", wandering.horizon)->capture_default_str();
  chaos
      .add_option("--resolution", wandering.resolution,
                  "For the rates: the longest step, in settling times of the stiffest variable")
      ->check(CLI::PositiveNumber);
  chaos.add_option("--precision", wandering.precision)->capture_default_str();
  chaos.add_option("--correlate", wandering.collection,
                   "A file of puzzles, with numbers after each");
  chaos.add_option("--every", wandering.step, "Take only every Nth of those")
      ->check(CLI::PositiveNumber);

  puzzlesmith::bench::ServingPlan crowd;
  CLI::App& studio = *app.add_subcommand("studio", "The studio's pages, while a set evolves");
  studio.add_option("--clients", crowd.clients)->check(CLI::Range(1, 200))->capture_default_str();
  studio.add_option("--requests", crowd.requests)
      ->check(CLI::Range(2000, 100'000'000))
      ->capture_default_str();
  studio.add_option("--pause", crowd.pause, "Milliseconds that a client waits between requests")
      ->capture_default_str();

  const std::array contests{
      puzzlesmith::bench::chess_contest(),   puzzlesmith::bench::crossword_contest(),
      puzzlesmith::bench::findall_contest(), puzzlesmith::bench::fpga_contest(),
      puzzlesmith::bench::logic_contest(),   puzzlesmith::bench::nonogram_contest(),
      puzzlesmith::bench::variant_contest()};
  for (const auto& contest : contests) {
    add_contest(app, contest);
  }
  CLI11_PARSE(app, argc, argv);

  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  if (sudoku.parsed()) puzzlesmith::bench::run_sudoku(plan);
  if (canvas.parsed()) puzzlesmith::bench::run_canvas(mixed);
  if (generate.parsed()) puzzlesmith::bench::run_generate(making);
  if (rate.parsed()) puzzlesmith::bench::run_rate(rating);
  if (evolve.parsed()) puzzlesmith::bench::run_evolving(breeding);
  if (chaos.parsed()) puzzlesmith::bench::run_chaos(wandering);
  if (studio.parsed()) puzzlesmith::bench::run_serving(crowd);
  for (const auto& contest : contests) {
    if (app.got_subcommand(contest.name)) contest.run();
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << "puzzlesmith-bench: " << error.what() << '\n';
  return 1;
}
