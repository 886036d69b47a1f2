#include "canvas.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <numeric>
#include <set>

#include "core/random.h"
#include "corpus.h"
#include "ipasir.h"
#include "process.h"
#include "puzzlesmith/sudoku/text.h"
#include "race.h"
#include "sudoku/canvas/choices.h"
#include "sudoku/canvas/formats/reader.h"
#include "sudoku/canvas/minimize.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/canvas/solve.h"

namespace puzzlesmith::bench {
namespace {

using namespace sudoku::canvas;
namespace fs = std::filesystem;

Engine engine_named(const std::string& name) {
  return choices_of({{"--engine", name}}).engine;
}

Corpus read_corpus(const fs::path& path) {
  std::set<fs::path> files{path};
  if (fs::is_directory(path)) files = {fs::directory_iterator(path), fs::directory_iterator()};
  Corpus corpus;
  for (const fs::path& file : files) {
    const std::string text = read_file(file);
    LineReader lines(source_of(text));
    Reader reader(lines, {});
    for (EntryList list = reader.next(100); !list.entries.empty(); list = reader.next(100)) {
      if (!list.origins.faults.empty())
        throw std::runtime_error(file.string() + ": " + list.origins.faults.begin()->second);
      for (const std::optional<Entry>& entry : list.entries) {
        corpus.push_back(entry.value().puzzle);
      }
    }
  }
  if (corpus.empty()) throw std::runtime_error(path.string() + ": no puzzle found");
  return corpus;
}

struct Contender {
  std::string name;
  std::function<Result(const Puzzle&)> check;
  /// For each puzzle, its time in each round.
  std::vector<std::vector<double>> times{};
  std::set<std::size_t> timed_out{};
};

std::vector<Contender> contenders_for(const Layout& layout, const CanvasPlan& plan) {
  std::vector<Contender> contenders;
  for (const std::string& name : plan.engines) {
    const Engine engine = engine_named(name);
    if (engine == Engine::four_corners && !has_nine_by_nine_grids(layout)) continue;
    contenders.push_back({name, [&plan, engine](const Puzzle& puzzle) {
                            return check(puzzle, {.time = Seconds(plan.timeout)}, engine);
                          }});
  }
  if (plan.ipasir.empty() || !has_nine_by_nine_grids(layout)) return contenders;
  for (const Formula formula : {Formula::reduced, Formula::full}) {
    const std::shared_ptr<Solver> solver = make_ipasir(plan.ipasir, formula, layout);
    contenders.push_back(
        {name_of_ipasir(plan.ipasir) + (formula == Formula::full ? ", full" : ", reduced"),
         [solver, &layout](const Puzzle& puzzle) {
           if (puzzle.layout != layout) throw std::runtime_error("a set must have one layout");
           const Budget budget;
           return check_with(*solver, puzzle, Meter(budget));
         }});
  }
  return contenders;
}

void run_round(Contender& contender, const Corpus& corpus, std::vector<Result>& answers) {
  contender.times.resize(corpus.size());
  for (std::size_t index = 0; index < corpus.size(); ++index) {
    // The long ones are not worth timing again.
    if (!contender.times[index].empty() && contender.times[index][0] > 1) continue;
    const double start = cpu_now();
    const Result result = contender.check(corpus[index]);
    contender.times[index].push_back(cpu_now() - start);
    if (result.verdict == Verdict::unknown) {
      contender.timed_out.insert(index);
      continue;
    }
    if (answers[index].verdict == Verdict::unknown) answers[index] = result;
    if (result.verdict != answers[index].verdict ||
        (result.verdict == Verdict::unique && result.solutions != answers[index].solutions)) {
      throw std::runtime_error(fmt::format("{} disagrees on puzzle {}", contender.name, index + 1));
    }
  }
}

void compare(const std::string& name, const Corpus& corpus, const CanvasPlan& plan) {
  std::vector<Contender> contenders = contenders_for(corpus.at(0).layout, plan);
  std::vector<Result> answers(corpus.size());
  for (int round = 0; round < plan.rounds; ++round) {
    for (Contender& contender : contenders) {
      run_round(contender, corpus, answers);
    }
  }
  double first_mean = 0;
  for (Contender& contender : contenders) {
    std::vector<double> times;
    for (std::vector<double>& rounds : contender.times) {
      std::ranges::sort(rounds);
      times.push_back(rounds[rounds.size() / 2] * 1e3);
    }
    std::ranges::sort(times);
    const double mean =
        std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
    const bool is_first = first_mean == 0;
    if (is_first) first_mean = mean;
    fmt::print("| {} | {} | {} | {} | {} | {} | {} | {} |\n",
               is_first ? fmt::format("{} ({})", name, corpus.size()) : "", contender.name,
               figure(mean), figure(times[times.size() / 2]),
               figure(times[(times.size() * 99 - 1) / 100]), figure(times.back()),
               contender.timed_out.size(), figure(mean / first_mean, "×"));
  }
}

void compare_made(const std::string& name, const Corpus& corpus, const CanvasPlan& plan) {
  if (!plan.save.empty()) {
    fs::create_directories(plan.save);
    std::ofstream file(fs::path(plan.save) / (name.substr(0, name.find('/')) + ".txt"));
    for (const Puzzle& puzzle : corpus) {
      file << to_string(puzzle) << '\n';
    }
  }
  compare(name, corpus, plan);
}

void compare_minimizing(const CanvasPlan& plan) {
  const Layout layout = Layout::named("samurai");
  std::vector<Digits> solutions;
  for (const Puzzle& puzzle : minimal_puzzles(layout, plan.minimized, plan.seed)) {
    solutions.push_back(check(puzzle).solutions.at(0));
  }
  const auto minimize_with = [&](const std::function<std::unique_ptr<Solver>(Meter&)>& make) {
    Lap lap;
    Random random(plan.seed);
    std::vector<Orbit> order = orbits_of(layout, Symmetry::none);
    const Budget budget;
    for (const Digits& solution : solutions) {
      Meter meter(budget);
      random.shuffle(order);
      Digits clues = solution;
      const double start = cpu_now();
      drop_needless(*make(meter), clues, solution, order, 0, meter);
      lap.seconds += (cpu_now() - start) / static_cast<double>(solutions.size());
      lap.answers += std::hash<std::string>()(to_string({layout, clues}));
    }
    return lap;
  };
  std::vector<Runner> runners;
  for (const char* name : {"tuned", "sat"}) {
    runners.push_back({name, [&, name] {
                         return minimize_with([&](Meter& meter) {
                           return make_solver(engine_named(name), layout, meter);
                         });
                       }});
  }
  if (!plan.ipasir.empty()) {
    runners.push_back({name_of_ipasir(plan.ipasir), [&] {
                         return minimize_with([&](Meter&) {
                           return make_ipasir(plan.ipasir, Formula::incremental, layout);
                         });
                       }});
  }
  const std::vector<double> times = race(runners, plan.rounds);
  fmt::print(
      "\nMinimising a full Samurai grid, the mean of {}:\n\n| engine | ms | / tuned |\n| --- | --- "
      "| --- |\n",
      plan.minimized);
  for (std::size_t runner = 0; runner < runners.size(); ++runner) {
    fmt::print("| {} | {} | {} |\n", runners[runner].name, figure(times[runner] * 1e3),
               figure(times[runner] / times[0], "×"));
  }
}

}  // namespace

void run_canvas(const CanvasPlan& plan) {
  fmt::print("Counting to two, in ms a puzzle. One that is cut off counts as {} s.\n\n",
             plan.timeout);
  fmt::print("| set | engine | mean | median | 99th | worst | cut off | mean / first |\n");
  fmt::print("| --- | --- | --- | --- | --- | --- | --- | --- |\n");
  for (const std::string& path : plan.sets) {
    compare(fs::path(path).stem(), read_corpus(path), plan);
  }
  for (const std::string& name : plan.layouts) {
    compare_made(name, minimal_puzzles(Layout::named(name), plan.generated, plan.seed), plan);
  }
  for (const std::string& name : plan.engines) {
    if (plan.bred > 0)
      compare_made("against-" + name, bred_against(engine_named(name), plan.bred, plan.seed), plan);
  }
  if (plan.minimized > 0) compare_minimizing(plan);
}

}  // namespace puzzlesmith::bench
