// Fills the generator's patterns beside Qxw, and times the word list, its queries and the check.

#include "../contest.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <stdexcept>

#include "../process.h"
#include "../race.h"
#include "qxw.h"

namespace puzzlesmith::bench {
namespace {

using namespace crossword;

struct CrosswordPlan {
  std::string words;
  std::string qxw;
  std::uint64_t grids = 30;
  std::uint64_t seeds = 5;
  std::uint64_t qxw_seeds = 0;
  std::uint64_t min_score = 50;
  std::uint64_t cap = 5;
};

/// Throws unless it is a whole fill of the pattern, with different listed words.
double mean_score_of(const Puzzle& filled, const WordList& words) {
  if (is_filled(filled) &&
      check(filled, words, {.rogue_size = 0, .is_strict = true}).verdict == Verdict::sound) {
    return rate(filled, words).mean_score;
  }
  throw std::runtime_error("a fill is not sound");
}

/// One filler's runs.
struct Tally {
  void add(double seconds, std::optional<double> score) {
    log_seconds += std::log(seconds);
    ++runs;
    scores += score.value_or(0);
    fills += score ? 1 : 0;
  }

  void add(const Tally& other) {
    log_seconds += other.log_seconds;
    scores += other.scores;
    runs += other.runs;
    fills += other.fills;
  }

  [[nodiscard]] double seconds() const { return std::exp(log_seconds / runs); }
  [[nodiscard]] std::string score() const {
    return fills == 0 ? "-" : fmt::format("{:.2f}", scores / fills);
  }

  double log_seconds = 0;
  double scores = 0;
  int runs = 0;
  int fills = 0;
};

void print_row(const std::string& name, const Tally& ours, const Tally& theirs) {
  const std::string own =
      fmt::format("| {} | {} | {}/{} | {} |", name, figure(ours.seconds() * 1000), ours.fills,
                  ours.runs, ours.score());
  if (theirs.runs == 0) return fmt::print("{}\n", own);
  fmt::print("{} {} | {}/{} | {} | {}{} |\n", own, figure(theirs.seconds() * 1000), theirs.fills,
             theirs.runs, theirs.score(), theirs.fills < theirs.runs ? "over " : "",
             figure(theirs.seconds() / ours.seconds(), "×"));
  std::fflush(stdout);
}

Tally fill_by_us(const Puzzle& pattern, const WordList& words, const CrosswordPlan& plan) {
  Tally tally;
  for (std::uint64_t seed = 1; seed <= plan.seeds; ++seed) {
    const double start = cpu_now();
    const Fill found = solve(pattern, words, seed, {.time = Seconds(plan.cap), .threads = 1});
    const double seconds = cpu_now() - start;
    tally.add(seconds,
              found.puzzle ? std::optional(mean_score_of(*found.puzzle, words)) : std::nullopt);
  }
  return tally;
}

Tally fill_by_qxw(const Puzzle& pattern, const WordList& words, const Qxw& qxw,
                  const CrosswordPlan& plan) {
  Tally tally;
  for (std::uint64_t seed = plan.qxw_seeds == 0 ? 0 : 1; seed <= plan.qxw_seeds; ++seed) {
    const auto [filled, seconds] = qxw.fill(pattern, seed);
    tally.add(seconds, filled ? std::optional(mean_score_of(*filled, words)) : std::nullopt);
  }
  return tally;
}

void race_fillers(const WordList& words, const CrosswordPlan& plan) {
  std::optional<Qxw> qxw;
  if (!plan.qxw.empty()) qxw.emplace(plan.qxw, words, plan.cap);
  fmt::print("\n| grid | ms | filled | score |{}\n| --- | --- | --- | --- |{}\n",
             qxw ? " Qxw ms | filled | score | ratio |" : "",
             qxw ? " --- | --- | --- | --- |" : "");
  Tally all_ours;
  Tally all_theirs;
  for (const int side : {15, 21}) {
    Tally ours;
    Tally theirs;
    for (std::uint64_t seed = 1; seed <= (plan.grids + 1) / 2; ++seed) {
      const Puzzle pattern = make_pattern({side, side}, seed).puzzle.value_or(Puzzle{});
      const Tally own = fill_by_us(pattern, words, plan);
      const Tally other = qxw ? fill_by_qxw(pattern, words, *qxw, plan) : Tally{};
      print_row(fmt::format("{0}×{0}, seed {1}, {2} words", side, seed, entries_of(pattern).size()),
                own, other);
      ours.add(own);
      theirs.add(other);
    }
    print_row(fmt::format("**{0}×{0}**", side), ours, theirs);
    all_ours.add(ours);
    all_theirs.add(theirs);
  }
  print_row("**all**", all_ours, all_theirs);
  if (qxw)
    fmt::print("\nQxw's {} s to start and load is left out.\n", figure(qxw->start_seconds()));
}

void time_queries(const std::string& text) {
  const double start = cpu_now();
  const WordList words(text);
  const double loading = cpu_now() - start;
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print(
      "| job | ms | result |\n| --- | --- | --- |\n| load | {} | {} words, {} MB at most |\n",
      figure(loading * 1000), words.size(), usage.ru_maxrss / 1024);
  std::size_t found = 0;
  const auto print = [&](const std::string& job, const std::function<void()>& work) {
    const double seconds = cpu_time_of(work);
    fmt::print("| {} | {} | {} |\n", job, figure(seconds * 1000), found);
  };
  for (const char* const pattern :
       {"?r?t?", "s??????", "[^aeiou]@#@#@?", "*ology", "*q*z*", "/triangle"}) {
    print(fmt::format("`{}`", pattern), [&] { found = words.find(pattern).size(); });
  }
  print("`{c/b}??????`", [&] { found = words.find_pairs("{c/b}??????").size(); });
  const Puzzle grid = generate({}, words, 1).puzzle.value_or(Puzzle{});
  for (const int size : {1, 2, 3}) {
    print(fmt::format("check a 15×15, rogue size {}", size),
          [&] { found = check(grid, words, {.rogue_size = size}).rogues.size(); });
  }
}

}  // namespace

Contest crossword_contest() {
  const auto plan = std::make_shared<CrosswordPlan>();
  return {
      "crossword",
      "Fill crosswords beside Qxw, and time word queries and the rogue check",
      {{"--words", "A scored word list", &plan->words},
       {"--qxw", "The program", &plan->qxw},
       {"--grids", "How many, half 15x15 and half 21x21", &plan->grids},
       {"--seeds", "Our runs on each grid", &plan->seeds},
       {"--qxw-seeds", "Qxw's runs, slightly randomised; 0 for one that is not", &plan->qxw_seeds},
       {"--min-score", "For the fills", &plan->min_score},
       {"--cap", "CPU seconds for one run", &plan->cap}},
      [plan] {
        if (plan->words.empty()) throw std::runtime_error("--words must name a word list");
        const std::string text = read_file(plan->words);
        time_queries(text);
        race_fillers(WordList(text, static_cast<int>(plan->min_score)), *plan);
      }};
}

}  // namespace puzzlesmith::bench
