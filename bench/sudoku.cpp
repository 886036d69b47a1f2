#include "sudoku.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "core/threads.h"
#include "puzzlesmith/sudoku.h"
#include "sudoku/kernel/kernel.h"
#include "sudoku_peers.h"

namespace puzzlesmith::bench {
namespace {

using sudoku::Grid;

constexpr std::string_view million_solutions =
    "..7.8.9...8.3.7......4...7..9.8.............5..............81...6.51.4...417.9...";
constexpr double absent = std::numeric_limits<double>::infinity();

struct Set {
  std::string name;
  Puzzles puzzles;
};

Set read_set(const std::filesystem::path& path) {
  Set set{.name = path.stem()};
  for (const sudoku::Puzzle& puzzle : sudoku::parse_all(read_file(path))) {
    set.puzzles.push_back(sudoku::to_string(puzzle.clues()));
  }
  return set;
}

/// The peers take characters, so this is timed as part of our work.
Grid grid_of(const std::string& text) {
  Grid grid;
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    grid[cell] = text[cell] == '.' ? 0 : text[cell] - '0';
  }
  return grid;
}

std::vector<Grid> grids_of(const Puzzles& puzzles) {
  std::vector<Grid> grids(puzzles.size());
  std::ranges::transform(puzzles, grids.begin(), grid_of);
  return grids;
}

std::uint64_t digest_of(std::size_t multiple, const std::vector<Grid>& solutions) {
  Puzzles texts;
  for (const Grid& solution : solutions) {
    texts.push_back(sudoku::to_string(solution));
  }
  return digest_of_set(multiple, texts);
}

std::size_t count_multiple(const std::vector<Count>& counts) {
  return std::ranges::count(counts, Verdict::multiple, &Count::verdict);
}

Lap check_together(const Puzzles& puzzles, Isa isa) {
  std::vector<Grid> grids(puzzles.size());
  std::vector<Grid> solutions(puzzles.size());
  std::vector<Count> counts;
  const double seconds = cpu_time_of([&] {
    std::ranges::transform(puzzles, grids.begin(), grid_of);
    counts = sudoku::count_each(grids, 2, {.threads = 1, .isa = isa}, solutions);
  });
  return {seconds, digest_of(count_multiple(counts), solutions)};
}

Lap check_one_by_one(const Puzzles& puzzles) {
  std::vector<Grid> solutions(puzzles.size());
  std::size_t multiple = 0;
  const double seconds = cpu_time_of([&] {
    multiple = 0;
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
      const sudoku::Result result = sudoku::check(sudoku::Puzzle(grid_of(puzzles[index])));
      solutions[index] = result.solutions.at(0);
      multiple += result.solutions.size() - 1;
    }
  });
  return {seconds, digest_of(multiple, solutions)};
}

double guesses_for_each(const Puzzles& puzzles) {
  const std::vector<Grid> grids = grids_of(puzzles);
  std::vector<Tally> tallies(grids.size());
  sudoku::Batch batch{.puzzles = grids, .tallies = tallies, .limit = 2};
  sudoku::kernel_for(best_isa()).search_batch(batch);
  return static_cast<double>(batch.guesses) / static_cast<double>(grids.size());
}

/// The best time among the runners of that name.
double best_of(const std::vector<Runner>& runners, const std::vector<double>& times,
               std::string_view name) {
  double best = absent;
  for (std::size_t runner = 0; runner < runners.size(); ++runner) {
    if (runners[runner].name == name) best = std::min(best, times[runner]);
  }
  return best;
}

void compare_checking(const Set& set, const SudokuPlan& plan, const Workplace& workplace) {
  const Puzzles& puzzles = set.puzzles;
  std::vector<Runner> runners{{"one a call", [&] { return check_one_by_one(puzzles); }}};
  for (const Isa isa : {Isa::avx512, Isa::avx2, Isa::scalar}) {
    if (!is_supported(isa)) continue;
    runners.push_back(
        {std::string(to_string(isa)), [&, isa] { return check_together(puzzles, isa); }});
  }
  for (const std::string& path : plan.tdoku) {
    runners.push_back({"tdoku", [&] { return Tdoku(path).count_to_two(puzzles); }});
  }
  for (const std::string& path : plan.schoku) {
    for (const char* mode : {"", "-mN"}) {
      runners.push_back(
          {"Schoku", [&, mode] { return run_schoku(path, mode, puzzles, workplace); }});
    }
  }
  const std::vector<double> times = race(runners, plan.rounds);
  const auto each = [&](std::string_view name) {
    return best_of(runners, times, name) * 1e6 / static_cast<double>(puzzles.size());
  };
  const auto beside = [&](std::string_view name, double peer) {
    return figure(each(name)) + " (" + figure(peer / each(name), "×") + ")";
  };
  const double peer = std::min(each("tdoku"), each("Schoku"));
  fmt::print("| {} | {} | {} | {} | {} | {} | {} | {:.1f} |\n", set.name, figure(each("tdoku")),
             figure(each("Schoku")), beside("avx512", peer), beside("avx2", peer),
             beside("scalar", peer), beside("one a call", each("tdoku")),
             guesses_for_each(puzzles));
}

void compare_listing(const SudokuPlan& plan) {
  const std::string text(million_solutions);
  Count count;
  const auto list = [&] {
    std::uint64_t digest = 0;
    const auto visit = [&](const Grid& solution) {
      digest +=
          digest_of_solution({reinterpret_cast<const char*>(solution.data()), solution.size()});
      return true;
    };
    const double seconds = cpu_time_of([&] {
      digest = 0;
      count = sudoku::for_each_solution(sudoku::parse(text), visit, {.threads = 1});
    });
    return Lap{seconds, digest};
  };
  std::vector<Runner> runners{{"puzzlesmith", list}};
  for (const std::string& path : plan.tdoku) {
    runners.push_back({"tdoku", [&] { return Tdoku(path).list_solutions(text); }});
  }
  const std::vector<double> times = race(runners, plan.rounds);
  const double peer = best_of(runners, times, "tdoku");
  fmt::print("\nAll {} solutions of one puzzle: {} ms, tdoku {} ms ({}).\n", count.solutions,
             figure(times[0] * 1e3), figure(peer * 1e3), figure(peer / times[0], "×"));
}

Lap check_file(const Workplace& workplace, unsigned threads, bool by_wall_clock) {
  Finished finished;
  const auto run = [&] {
    workplace.remove("verdicts");
    finished = workplace.run({PUZZLESMITH_PROGRAM, "check", "--threads", std::to_string(threads),
                              "bulk", "-o", "verdicts"});
  };
  const double wall_seconds = wall_time_of(run);
  // Only "multiple" has an m.
  const auto multiple = std::ranges::count(workplace.read("verdicts"), 'm');
  return {by_wall_clock ? wall_seconds : finished.cpu_seconds,
          static_cast<std::uint64_t>(multiple)};
}

void compare_command(const Set& set, const SudokuPlan& plan, const Workplace& workplace) {
  Puzzles puzzles(plan.bulk);
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    puzzles[index] = set.puzzles[index % set.puzzles.size()];
  }
  workplace.write("bulk", as_lines(puzzles));
  const std::vector<Grid> grids = grids_of(puzzles);
  const auto library = [&](unsigned threads, auto time_of) {
    std::vector<Count> counts;
    const double seconds =
        time_of([&] { counts = sudoku::count_each(grids, 2, {.threads = threads}); });
    return Lap{seconds, count_multiple(counts)};
  };
  const std::vector<double> times =
      race({{"the library", [&] { return library(1, cpu_time_of); }},
            {"the command", [&] { return check_file(workplace, 1, false); }},
            {"the library on all cores", [&] { return library(0, wall_time_of); }},
            {"the command on all cores", [&] { return check_file(workplace, 0, true); }}},
           plan.rounds);
  fmt::print("| {} | {} | {} | {} | {} | {} |\n", set.name, figure(times[0] * 1e3),
             figure(times[1] * 1e3), figure(times[1] / times[0], "×"),
             figure(times[0] / times[2], "×"), figure(times[1] / times[3], "×"));
}

}  // namespace

void run_sudoku(const SudokuPlan& plan) {
  const Workplace workplace;
  std::vector<Set> sets(plan.sets.size());
  std::ranges::transform(plan.sets, sets.begin(), read_set);

  fmt::print("Counting to two, in µs a puzzle, and how many times faster than the peer:\n\n");
  fmt::print("| set | tdoku | Schoku | avx512 | avx2 | scalar | one a call | guesses |\n");
  fmt::print("| --- | --- | --- | --- | --- | --- | --- | --- |\n");
  for (const Set& set : sets) {
    compare_checking(set, plan, workplace);
  }
  compare_listing(plan);
  if (plan.bulk == 0) return;

  fmt::print("\nChecking {} puzzles, in ms, and the gain from {} cores:\n\n", plan.bulk,
             usable_threads(0));
  fmt::print("| set | kernel | command | command / kernel | kernel's gain | command's gain |\n");
  fmt::print("| --- | --- | --- | --- | --- | --- |\n");
  for (const Set& set : sets) {
    compare_command(set, plan, workplace);
  }
}

}  // namespace puzzlesmith::bench
