#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "process.h"
#include "puzzlesmith/sudoku.h"
#include "race.h"
#include "setting.h"

namespace puzzlesmith::bench {
namespace {

/// The time for each puzzle. They must be as many as were asked for, and all unique.
Lap lap_of(double seconds, const std::string& text, std::size_t count) {
  const std::vector<sudoku::Puzzle> puzzles = sudoku::parse_all(text);
  const auto is_unique = [](const sudoku::Puzzle& each) {
    return sudoku::count(each, 2).solutions == 1;
  };
  if (puzzles.size() != count || !std::ranges::all_of(puzzles, is_unique)) {
    throw std::runtime_error("a generator gave the wrong puzzles");
  }
  return {seconds / static_cast<double>(count)};
}

Runner command(const Workplace& workplace, std::vector<std::string> arguments, std::size_t count) {
  arguments.push_back(std::to_string(count));
  return {arguments[0], [&workplace, arguments, count] {
            const Finished finished = workplace.run(arguments);
            return lap_of(finished.cpu_seconds, finished.output, count);
          }};
}

Lap run_tdoku(const std::string& path) {
  constexpr std::size_t count = 5000;
  const auto constrain = reinterpret_cast<bool (*)(bool, char*)>(symbol_in(path, "TdokuConstrain"));
  const auto minimize =
      reinterpret_cast<bool (*)(bool, bool, char*)>(symbol_in(path, "TdokuMinimize"));
  std::string text;
  const double start = cpu_now();
  for (std::size_t made = 0; made < count;) {
    std::string puzzle(81, '.');
    if (!constrain(false, puzzle.data())) continue;
    minimize(false, false, puzzle.data());
    text += puzzle + "\n";
    ++made;
  }
  return lap_of(cpu_now() - start, text, count);
}

void compare(std::string_view kind, std::string_view peer, const std::vector<Runner>& runners,
             int rounds) {
  const std::vector<double> times = race(runners, rounds);
  fmt::print("| {} | {} | {} | {} | {} |\n", kind, figure(1 / times[0]), peer, figure(1 / times[1]),
             figure(times[1] / times[0], "×"));
}

}  // namespace

void run_generate(const GeneratePlan& plan) {
  const Workplace workplace;
  fmt::print("| puzzles | a second | peer | a second | ratio |\n| --- | --- | --- | --- | --- |\n");
  if (!plan.tdoku.empty()) {
    compare("minimal", "tdoku",
            {command(workplace, {PUZZLESMITH_PROGRAM, "generate", "--threads", "1", "-n"}, 100'000),
             {"tdoku", [&] { return run_tdoku(plan.tdoku); }}},
            plan.rounds);
  }
  if (plan.qqwing.empty()) return;
  // qqwing's easy puzzles need only singles, its intermediate ones pairs or pointing, and its
  // expert ones anything harder. Its simple ones, of naked singles alone, are far slower for it to
  // make.
  for (const auto& [ours, theirs] : {std::pair{"easy", "easy"},
                                     {"medium", "easy"},
                                     {"hard", "intermediate"},
                                     {"expert", "expert"},
                                     {"extreme", "expert"}}) {
    const std::size_t count = std::string_view(ours) == "extreme" ? 500 : 20'000;
    compare(
        ours, fmt::format("qqwing {}", theirs),
        {command(workplace,
                 {PUZZLESMITH_PROGRAM, "generate", "--threads", "1", "--difficulty", ours, "-n"},
                 count),
         command(workplace, {plan.qqwing, "--one-line", "--difficulty", theirs, "--generate"},
                 150)},
        plan.rounds);
  }
}

}  // namespace puzzlesmith::bench
