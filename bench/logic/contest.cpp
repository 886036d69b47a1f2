// Checking logic grids, beside clingo. Both start from text, and look for a second solution.

#include "../contest.h"

#include <algorithm>
#include <iostream>
#include <memory>
#include <stdexcept>

#include "../process.h"
#include "../race.h"
#include "logic/engine/rules.h"
#include "logic/formats/writer.h"
#include "logic/setting/evidence.h"
#include "logic/verbs/choices.h"
#include "puzzlesmith/logic.h"

namespace puzzlesmith::bench {
namespace {

struct LogicPlan {
  std::vector<std::string> files;
  std::string clingo;
  std::string program;
  std::uint64_t puzzles = 20;
  std::uint64_t rounds = 3;
};

struct LogicSet {
  std::string name;
  std::vector<logic::Puzzle> puzzles{};
};

LogicSet generated_set(const std::string& size, const std::string& grade, std::uint64_t count) {
  const logic::Order order = logic::order_of({{"--size", size}, {"--difficulty", grade}});
  const Budget budget;
  LogicSet set{size + " " + grade};
  for (std::uint64_t seed = 1; seed <= count; ++seed) {
    Meter meter(budget);
    set.puzzles.push_back(logic::generate(order, seed, meter).puzzle.value());
  }
  return set;
}

/// As a setter has them before they are sound: each lacks a clue, or has one denied.
LogicSet drafts_of(LogicSet set) {
  set.name += ", a clue lost or denied";
  for (std::size_t index = 0; index < set.puzzles.size(); ++index) {
    logic::Puzzle& puzzle = set.puzzles[index];
    const auto is_link = [](const logic::Clue& clue) {
      return clue.meaning.kind == logic::Statement::Kind::same;
    };
    const auto link = std::ranges::find_if(puzzle.clues, is_link);
    if (index % 2 == 0 || link == puzzle.clues.end()) {
      puzzle.clues.pop_back();
    } else {
      link->meaning.is_denied = !link->meaning.is_denied;
      link->text = logic::to_string(link->meaning, puzzle) + ".";
    }
  }
  return set;
}

/// With no clue to spare, so that they need search.
LogicSet minimal_of(LogicSet set) {
  const Budget budget;
  set.name += ", minimized";
  for (logic::Puzzle& puzzle : set.puzzles) {
    Meter meter(budget);
    puzzle = logic::with_clues(puzzle, logic::find_minimal(puzzle, {}, 1, meter));
  }
  return set;
}

std::uint64_t with_count(std::uint64_t digest, std::uint64_t solutions) {
  return digest * 3 + solutions;
}

class LogicRace {
 public:
  LogicRace(const LogicPlan& plan, const LogicSet& set) : plan_(plan), set_(set) {
    for (const logic::Puzzle& puzzle : set.puzzles) {
      texts_.push_back(logic::to_string(puzzle));
      place_.write(std::to_string(texts_.size()) + ".logic", texts_.back());
      place_.write(std::to_string(texts_.size()) + ".lp", logic::to_asp(puzzle));
    }
    place_.write("empty.lp", "a.\n");
  }

  void run() {
    std::vector<Runner> runners{{"library", [this] { return in_library(); }},
                                {"clingo", [this] { return by_clingo(); }}};
    if (!plan_.program.empty()) runners.push_back({"program", [this] { return by_program(); }});
    std::vector<double> times = race(runners, static_cast<int>(plan_.rounds));
    times.resize(3);
    std::ranges::sort(start_ups_);
    const double start_up = start_ups_[start_ups_.size() / 2];
    const auto each = [&](double seconds) {
      return figure(1e3 * seconds / static_cast<double>(texts_.size()), " ms");
    };
    std::cout << "| " << set_.name << " | " << texts_.size() << " | " << each(times[0]) << " | "
              << each(times[1] - start_up) << " | " << figure((times[1] - start_up) / times[0], "×")
              << " | " << each(times[1]) << " | " << figure(times[1] / times[0], "×") << " | "
              << each(times[2]) << " | " << figure(times[2] > 0 ? times[1] / times[2] : 0, "×")
              << " |\n";
  }

 private:
  [[nodiscard]] Lap in_library() const {
    Lap lap;
    lap.seconds = cpu_time_of([&] {
      lap.answers = 0;
      for (const std::string& text : texts_) {
        lap.answers = with_count(lap.answers, logic::count(logic::parse(text), 2).solutions);
      }
    });
    return lap;
  }

  [[nodiscard]] Finished run_clingo(const std::string& file) const {
    return place_.run({plan_.clingo, "--models=2", "--quiet", "--warn=none", file},
                      clingo_statuses);
  }

  /// Each run is followed by one on an empty program, which shows its start-up.
  [[nodiscard]] Lap by_clingo() {
    Lap lap;
    start_ups_.push_back(0);
    for (std::size_t number = 1; number <= texts_.size(); ++number) {
      const auto [seconds, output] = run_clingo(std::to_string(number) + ".lp");
      const std::size_t models = output.find(": ", output.find("\nModels"));
      if (models == std::string::npos) throw std::runtime_error("clingo gave no count");
      lap = {lap.seconds + seconds, with_count(lap.answers, output[models + 2] - '0')};
      start_ups_.back() += run_clingo("empty.lp").cpu_seconds;
    }
    return lap;
  }

  [[nodiscard]] Lap by_program() const {
    Lap lap;
    for (std::size_t number = 1; number <= texts_.size(); ++number) {
      const auto [seconds, output] =
          place_.run({plan_.program, "check", "--threads", "1", std::to_string(number) + ".logic"});
      const int several = output.starts_with("multiple") ? 2 : 0;
      lap = {lap.seconds + seconds,
             with_count(lap.answers, output.starts_with("unique") ? 1 : several)};
    }
    return lap;
  }

  /// It exits with 10, 20 or 30 when it has an answer.
  static constexpr int clingo_statuses = 30;

  const LogicPlan& plan_;
  const LogicSet& set_;
  Workplace place_;
  std::vector<std::string> texts_;
  std::vector<double> start_ups_;
};

void run_logic(const LogicPlan& plan) {
  if (plan.clingo.empty()) throw std::runtime_error("--clingo must name clingo's program");
  if (plan.puzzles == 0 || plan.rounds == 0) throw std::runtime_error("-n and --rounds start at 1");
  std::cout
      << "| puzzles | number | library | clingo less its start-up | ratio | clingo | ratio | "
         "a process for each | ratio |\n| --- | --- | --- | --- | --- | --- | --- | --- | --- |\n";
  for (const std::string& file : plan.files) {
    LogicSet set{std::filesystem::path(file).filename(), logic::parse_all(read_file(file))};
    // One run of a small puzzle is too short to time.
    if (set.puzzles.size() == 1) set.puzzles.resize(plan.puzzles, logic::Puzzle(set.puzzles[0]));
    LogicRace(plan, set).run();
  }
  if (!plan.files.empty()) return;
  const LogicSet large = generated_set("8x12", "medium", plan.puzzles);
  for (const LogicSet& set :
       {generated_set("4x5", "medium", plan.puzzles), generated_set("5x7", "hard", plan.puzzles),
        minimal_of(generated_set("6x8", "medium", plan.puzzles)), large, drafts_of(large),
        generated_set("8x12", "expert", plan.puzzles), minimal_of(large)}) {
    LogicRace(plan, set).run();
  }
}

}  // namespace

Contest logic_contest() {
  const auto plan = std::make_shared<LogicPlan>();
  return {
      .name = "logic",
      .summary = "Checking logic grids, beside clingo",
      .options = {{"files", "Puzzles to check; with none, some are generated", &plan->files},
                  {"--clingo", "clingo's program", &plan->clingo},
                  {"--program", "puzzlesmith's, to time a process for each puzzle", &plan->program},
                  {"-n", "Puzzles in each set", &plan->puzzles},
                  {"--rounds", "Rounds to take the median of", &plan->rounds}},
      .run = [plan] { run_logic(*plan); }};
}

}  // namespace puzzlesmith::bench
