// Our search beside textbook dancing links, on the very same matrices.

#include <fmt/core.h>

#include <memory>

#include "../contest.h"
#include "../process.h"
#include "../race.h"
#include "findall/engine/searcher.h"
#include "findall/formats/reader.h"
#include "search/cover/dancing_links.h"

namespace puzzlesmith::bench {
namespace {

struct FindAllPlan {
  std::vector<std::string> files;
  std::uint64_t rounds = 3;
};

Runner timed(std::string name, std::function<std::uint64_t()> count,
             decltype(&cpu_time_of) time_of = cpu_time_of) {
  return {std::move(name), [count = std::move(count), time_of] {
            Lap lap;
            lap.seconds = time_of([&] { lap.answers = count(); });
            return lap;
          }};
}

void race_on(const findall::Model& model, int rounds) {
  const findall::Cover& cover = model.cover;
  if (!cover.colours.empty() || !cover.supplies.empty()) {
    throw std::runtime_error("textbook dancing links has neither colours nor copies");
  }
  const search::CoverProblem plain{cover.primary_items, cover.items, cover.options};
  const Budget alone{.threads = 1};
  Meter meter(alone);
  findall::Outcome outcome;
  const auto search = [&] {
    const findall::Tables tables(cover);
    outcome = findall::Searcher(tables, meter).search({}, {});
    return outcome.solutions;
  };
  const auto count_with = [&](unsigned threads) {
    const Budget budget{.threads = threads};
    Meter own(budget);
    return findall::read_one(model.field(), false)->census(own).count(unlimited, own).solutions;
  };
  const std::vector<double> times =
      race({timed("dancing links", [&] { return search::dance(plain, {}).solutions; }),
            timed("ours", search), timed("count", [&] { return count_with(1); })},
           rounds);
  const auto by_clock = [&](std::string name, unsigned threads) {
    const auto count = [&, threads] { return count_with(threads); };
    return timed(std::move(name), count, wall_time_of);
  };
  const std::vector<double> waits = race({by_clock("one", 1), by_clock("all", 0)}, rounds);
  const double gain = waits[0] / waits[1];
  fmt::print("| {} | {} | {} | {} | {} | {} | {} | {} |\n", model.heading.title, outcome.solutions,
             outcome.nodes, figure(1000 * times[0]), figure(1000 * times[1]),
             figure(times[0] / times[1], "×"), figure(times[0] / times[2], "×"), figure(gain, "×"));
}

void run_findall(const FindAllPlan& plan) {
  fmt::print(
      "| puzzle | solutions | nodes | dancing links, ms | ours, ms | ratio | `count` | all cores "
      "|\n");
  for (const std::string& file : plan.files) {
    const std::string text = read_file(file);
    LineReader lines(source_of(text));
    findall::Reader reader(lines, false);
    PuzzleList<findall::Problem> list;
    reader(1000, list);
    if (!list.origins.faults.empty())
      throw std::runtime_error(file + ": " + list.origins.faults.begin()->second);
    for (const findall::Problem& problem : list.puzzles) {
      race_on(*problem, static_cast<int>(std::max<std::uint64_t>(plan.rounds, 1)));
    }
  }
}

}  // namespace

Contest findall_contest() {
  const auto plan = std::make_shared<FindAllPlan>();
  return {.name = "findall",
          .summary = "Counting every solution, beside textbook dancing links",
          .options = {{"files", "Packings and matrices", &plan->files},
                      {"--rounds", "Rounds to take the median of", &plan->rounds}},
          .run = [plan] { run_findall(*plan); }};
}

}  // namespace puzzlesmith::bench
