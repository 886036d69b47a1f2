#include "evolving.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "../race.h"
#include "evolve/run.h"
#include "plain_evolver.h"
#include "sokoban/breed/generator.h"
#include "sokoban/breed/species.h"

namespace puzzlesmith::bench {
namespace {

namespace breed = sokoban::breed;
namespace pull = sokoban::pull;

constexpr double head_start = 30;
constexpr double seconds_of_templates = 6;
/// The larger boards get a few thousand evaluations in ten minutes, so a small population.
const std::array boards{PlainSet{7, 7, 4, 100}, PlainSet{9, 9, 0, 20}, PlainSet{6, 12, 0, 20}};

std::string name_of(const PlainSet& set) {
  return fmt::format("{}×{}{}", set.rows, set.columns,
                     set.most_boxes == 0 ? "" : fmt::format(", {} boxes", set.most_boxes));
}

breed::Recipe recipe_for(const PlainSet& set) {
  breed::Recipe recipe{.rows = set.rows, .columns = set.columns, .open_limit = set.limits.open};
  if (set.most_boxes > 0) recipe.most_boxes = set.most_boxes;
  return recipe;
}

template <class Number>
Number median_of(std::vector<Number> numbers) {
  std::ranges::sort(numbers);
  return numbers[numbers.size() / 2];
}

/// On the templates that the baseline meets, if it searches them to the end.
void race_searches(const PlainSet& set, int rounds) {
  std::vector<PlainTemplate> templates;
  std::vector<pull::Sweep> sweeps;
  double positions = 0;
  PlainEvolver evolver(set, 1);
  for (const double start = cpu_now(); cpu_now() - start < seconds_of_templates;) {
    const auto [shape, depth] = evolver.step();
    if (!depth.is_complete) continue;
    breed::Board board(set.rows, set.columns);
    for (int cell = 0; cell < board.cell_count(); ++cell) {
      board[board.place_of(cell)] = shape.cells[cell];
    }
    templates.push_back(shape);
    sweeps.push_back(breed::pulls_from_goals(board));
    positions += static_cast<double>(depth.positions);
  }
  const auto lap_of = [&](const std::function<int(std::size_t)>& depth_of) {
    Lap lap{.seconds = -cpu_now()};
    for (std::size_t index = 0; index < templates.size(); ++index) {
      lap.answers = 1021 * lap.answers + depth_of(index);
    }
    lap.seconds += cpu_now();
    return lap;
  };
  PlainGenerator plain(set.limits);
  const auto arena = make_arena(recipe_for(set), {.memory = set.limits.memory, .threads = 1});
  std::size_t last_size = 0;
  const auto ours = [&](std::size_t index) {
    int depth = 0;
    sweeps[index].expected = last_size;
    arena->sweep(sweeps[index], [&](pull::Ending /*any*/, const pull::Table& table) {
      depth = table.depth();
      last_size = table.count;
    });
    return depth;
  };
  const auto theirs = [&](std::size_t index) { return plain.search(templates[index]).pushes; };
  const std::vector<double> times =
      race({{"baseline", [&] { return lap_of(theirs); }}, {"ours", [&] { return lap_of(ours); }}},
           rounds);
  fmt::print("| {} | {} | {} | {} | {} | {} |\n", name_of(set), templates.size(),
             figure(positions / 1e6, " M"), figure(positions / times[0] / 1e6, " M"),
             figure(positions / times[1] / 1e6, " M"), figure(times[0] / times[1], "×"));
}

struct Climb {
  int pushes = 0;
  /// Of CPU time, until it had the pushes that were wanted.
  double seconds = std::numeric_limits<double>::infinity();
};

Climb climb(const PlainSet& set, std::uint64_t seed, double seconds, int wanted) {
  std::stop_source stop;
  const Budget budget{.memory = set.limits.memory, .stop = stop.get_token(), .threads = 1};
  const auto species = make_species(recipe_for(set), make_arena(recipe_for(set), budget));
  evolve::Evolution evolution(*species, {.seed = seed});
  Meter meter(budget);
  Climb climbed;
  const double start = cpu_now();
  run(evolution, {}, meter, [&] {
    const double taken = cpu_now() - start;
    if (taken > seconds) stop.request_stop();
    if (taken > seconds || evolution.state().members.empty()) return;
    climbed.pushes = static_cast<int>(evolution.state().members.front()->specimen.fitness.first);
    if (climbed.pushes >= wanted) climbed.seconds = std::min(climbed.seconds, taken);
  });
  return climbed;
}

int plain_climb(const PlainSet& set, std::uint64_t seed, double seconds) {
  PlainEvolver evolver(set, seed);
  for (const double start = cpu_now(); cpu_now() - start < seconds;) {
    evolver.step();
  }
  return evolver.best().pushes;
}

void race_to_quality(const PlainSet& set, const EvolvingPlan& plan, std::vector<int> theirs) {
  for (int seed = 1, runs = theirs.empty() ? plan.seeds : 0; seed <= runs; ++seed) {
    theirs.push_back(plain_climb(set, seed, plan.seconds));
  }
  std::vector<int> ours;
  std::vector<double> times;
  for (int seed = 1; seed <= plan.seeds; ++seed) {
    const Climb climbed = climb(set, seed, plan.seconds / head_start, median_of(theirs));
    ours.push_back(climbed.pushes);
    times.push_back(climbed.seconds);
  }
  fmt::print("| {} | {} ({}) | {} ({}) | {} | {} |\n", name_of(set), median_of(theirs),
             fmt::join(theirs, " "), median_of(ours), fmt::join(ours, " "),
             figure(median_of(times), " s"), figure(plan.seconds / median_of(times), "×"));
}

void race_threads(const PlainSet& set, int rounds) {
  const auto lap_with = [&](unsigned threads) {
    const Budget budget{.threads = threads};
    const auto species = make_species(recipe_for(set), make_arena(recipe_for(set), budget));
    evolve::Evolution evolution(*species, {.seed = 1});
    Meter meter(budget);
    run(evolution, {.evaluations = 30'000}, meter);
    return Lap{evolution.state().statistics.seconds, evolution.state().statistics.work};
  };
  const std::vector<double> times =
      race({{"one", [&] { return lap_with(1); }}, {"two", [&] { return lap_with(2); }}}, rounds);
  fmt::print("| {} | {} |\n", name_of(set), figure(times[0] / times[1], "×"));
}

}  // namespace

void run_evolving(const EvolvingPlan& plan) {
  if (plan.rounds > 0) {
    fmt::print(
        "| board | templates | positions | baseline, a second | ours | ratio |\n"
        "| --- | --: | --: | --: | --: | --: |\n");
    for (const PlainSet& set : boards) {
      race_searches(set, plan.rounds);
    }
    fmt::print("\n| board | two threads |\n| --- | --: |\n");
    for (const PlainSet& set : boards) {
      race_threads(set, plan.rounds);
    }
  }
  if (plan.seconds <= 0) return;
  fmt::print(
      "\n| board | baseline in {} s | ours in {} | ours to its median | ratio |\n"
      "| --- | --- | --- | --: | --: |\n",
      plan.seconds, figure(plan.seconds / head_start, " s"));
  for (std::size_t board = 0; board < boards.size(); ++board) {
    race_to_quality(boards[board], plan,
                    plan.medians.empty() ? std::vector<int>{} : std::vector{plan.medians[board]});
  }
}

}  // namespace puzzlesmith::bench
