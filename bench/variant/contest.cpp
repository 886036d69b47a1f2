// Set-up and the search for a second solution, on one thread, against Interactive Sudoku Solver on
// its own examples. And a hard count on one thread and on two.

#include "../contest.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <stdexcept>

#include "../process.h"
#include "../race.h"
#include "examples.h"
#include "variant/rules/rule.h"
#include "variant/solve/solver.h"

namespace puzzlesmith::bench {
namespace {

struct VariantPlan {
  std::string iss;
  std::string only;
  std::uint64_t rounds = 3;
  double cap = 20;
};

struct VariantResult {
  /// From the first round.
  VariantExample example;
  std::uint64_t guesses = 0;
  bool is_finished = true;
  std::vector<double> ours{};
  std::vector<double> theirs{};
};

double median_of(std::vector<double> times) {
  std::ranges::sort(times);
  return times[(times.size() - 1) / 2];
}

/// 1 if neither solver finished.
double speedup_of(const VariantResult& result) {
  if (!result.is_finished && !result.example.is_finished) return 1;
  return median_of(result.theirs) / median_of(result.ours);
}

VariantExamples run_iss(const VariantPlan& plan, double cap,
                        const std::vector<std::string>& names) {
  std::vector<std::string> arguments{"/usr/bin/env", "node", PUZZLESMITH_ISS_SCRIPT,
                                     std::filesystem::absolute(plan.iss), std::to_string(cap)};
  arguments.insert(arguments.end(), names.begin(), names.end());
  return read_variant_examples(Workplace().run(arguments, 0).output);
}

/// We get twice the peer's cap, which shows whether we are within 2× of it. Where the peer gave no
/// answer, our solutions still face the plain checkers.
void add_round(const VariantExample& example, double cap, VariantResult& result) {
  const Budget budget{.time = Seconds(2 * cap), .threads = 1};
  const variant::Puzzle& puzzle = example.puzzle;
  variant::Outcome outcome;
  result.theirs.push_back(example.seconds);
  result.ours.push_back(cpu_time_of([&] {
    Meter meter(budget);
    outcome = variant::Solver(puzzle).search({variant::starting_candidates(puzzle)}, meter);
  }));
  result.guesses = outcome.guesses;
  result.is_finished = !outcome.cut_short;
  const bool agrees = outcome.solutions == example.solutions &&
                      (outcome.solutions != 1 || outcome.examples[0] == example.solution);
  const auto is_right = [&](const variant::Grid& grid) { return is_solution(puzzle, grid); };
  if ((example.is_finished && result.is_finished && !agrees) ||
      !std::ranges::all_of(outcome.examples, is_right)) {
    throw std::runtime_error("the answers differ on " + example.name);
  }
}

void print_summary(std::string_view group, const std::map<std::string, VariantResult>& results,
                   double from, double to) {
  std::vector<double> speedups;
  double logarithms = 0;
  int capped = 0;
  int we_capped = 0;
  for (const auto& [name, result] : results) {
    if (median_of(result.theirs) < from || median_of(result.theirs) >= to) continue;
    speedups.push_back(speedup_of(result));
    logarithms += std::log(speedups.back());
    capped += result.example.is_finished ? 0 : 1;
    we_capped += result.is_finished ? 0 : 1;
  }
  if (speedups.empty()) return;
  fmt::print("| {} | {} | {} | {} | {} | {} |\n", group, speedups.size(), capped, we_capped,
             figure(std::exp(logarithms / static_cast<double>(speedups.size())), "×"),
             figure(std::ranges::min(speedups), "×"));
}

void print_results(const std::map<std::string, VariantResult>& results) {
  fmt::print("| example | ours | guesses | ISS | guesses | ratio |\n|---|---|---|---|---|---|\n");
  for (const auto& [name, result] : results) {
    const auto time = [](const std::vector<double>& times, bool is_finished) {
      return (is_finished ? "" : "over ") + figure(1e3 * median_of(times), " ms");
    };
    fmt::print("| {} | {} | {} | {} | {} | {} |\n", name, time(result.ours, result.is_finished),
               result.guesses, time(result.theirs, result.example.is_finished),
               result.example.guesses, figure(speedup_of(result), "×"));
  }
  fmt::print(
      "\n| ISS takes | examples | ISS stopped | we stopped | geometric mean | least "
      "|\n|---|---|---|---|---|---|\n");
  print_summary("under 10 ms", results, 0, 0.01);
  print_summary("10 ms to 1 s", results, 0.01, 1);
  print_summary("over 1 s", results, 1, INFINITY);
  print_summary("any time", results, 0, INFINITY);
}

void race_iss(const VariantPlan& plan) {
  const VariantExamples listed = run_iss(plan, 0, {});
  fmt::print("{} examples have our rules, and {} do not.\n\n", listed.kept.size(), listed.left_out);
  std::vector<std::string> names;
  for (const VariantExample& example : listed.kept) {
    if (example.name.find(plan.only) != std::string::npos) names.push_back(example.name);
  }
  std::map<std::string, VariantResult> results;
  for (std::uint64_t round = 0; round < plan.rounds && !names.empty(); ++round) {
    for (const VariantExample& example : run_iss(plan, plan.cap, names).kept) {
      add_round(example, plan.cap,
                results.try_emplace(example.name, VariantResult{example}).first->second);
    }
    // A long run is steady enough.
    std::erase_if(names, [&](const std::string& name) { return results.at(name).theirs[0] > 0.5; });
  }
  print_results(results);
}

/// Every solution of a grid with a few givens and the anti-knight rule.
void race_threads(const VariantPlan& plan) {
  variant::Puzzle puzzle = variant::blank_puzzle(9);
  puzzle.constraints = {{variant::Rule::anti_knight}};
  for (int digit = 1; digit <= 9; ++digit) {
    puzzle.givens[36 + digit - 1] = digit;
  }
  puzzle.givens[0] = 4;
  puzzle.givens[1] = 7;
  puzzle.givens[80] = 2;
  std::uint64_t solutions = 0;
  const auto on = [&](unsigned threads) {
    return [&, threads] {
      const Budget budget{.threads = threads};
      Meter meter(budget);
      const double seconds = wall_time_of(
          [&] { solutions = count_solutions(puzzle, unlimited, meter).count.solutions; });
      return Lap{seconds, solutions};
    };
  };
  const auto times = race({{"one", on(1)}, {"two", on(2)}}, static_cast<int>(plan.rounds));
  fmt::print("\nCounting {} anti-knight solutions takes {} on one thread and {} on two: {}.\n",
             solutions, figure(times[0], " s"), figure(times[1], " s"),
             figure(times[0] / times[1], "×"));
}

}  // namespace

Contest variant_contest() {
  const auto plan = std::make_shared<VariantPlan>();
  return {"variant",
          "Variant Sudoku against Interactive Sudoku Solver or, without it, on two threads",
          {{"--iss", "A checkout of Interactive Sudoku Solver, which node runs", &plan->iss},
           {"--only", "The examples whose names contain this", &plan->only},
           {"--rounds", "Rounds to take the median of", &plan->rounds},
           {"--cap", "Seconds after which the peer is stopped on an example; we get twice as many",
            &plan->cap}},
          [plan] {
            if (plan->rounds == 0 || plan->cap <= 0) {
              throw std::runtime_error("--rounds and --cap must be above 0");
            }
            plan->iss.empty() ? race_threads(*plan) : race_iss(*plan);
          }};
}

}  // namespace puzzlesmith::bench
