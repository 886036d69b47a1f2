#include <fmt/core.h>

#include <cmath>
#include <sstream>
#include <stdexcept>

#include "process.h"
#include "race.h"
#include "setting.h"

namespace puzzlesmith::bench {
namespace {

/// A set is rated in so many parts, by each rater in turn, so that both meet the same noise.
constexpr std::size_t parts = 15;

struct Score {
  double seconds = 0;
  std::size_t equal = 0;
  std::size_t near = 0;
};

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    if (!line.empty() && line[0] != '#') lines.push_back(line);
  }
  return lines;
}

/// Each of the answers has its rating at `offset`.
void add(Score& score, double seconds, const std::vector<std::string>& puzzles,
         const std::string& output, std::size_t offset) {
  const std::vector<std::string> answers = lines_of(output);
  if (answers.size() != puzzles.size()) throw std::runtime_error("a rater skipped some puzzle");
  score.seconds += seconds;
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    const double known = std::strtod(puzzles[index].c_str() + 81, nullptr);
    const double miss = std::abs(std::stod(answers[index].substr(offset)) - known);
    score.equal += miss < 0.05 ? 1 : 0;
    score.near += miss < 0.35 ? 1 : 0;
  }
}

void rate_part(const std::vector<std::string>& puzzles, const RatePlan& plan, Score& ours,
               Score& theirs) {
  const Workplace workplace;
  std::string text;
  for (const std::string& puzzle : puzzles) {
    text += puzzle.substr(0, 81) + "\n";
  }
  workplace.write("part.txt", text);
  const Finished own = workplace.run({PUZZLESMITH_PROGRAM, "rate", "--threads", "1", "part.txt"});
  add(ours, own.cpu_seconds, puzzles, own.output, 0);
  if (plan.skfr.empty()) return;
  const Finished peer = workplace.run({plan.skfr, "--input=part"});
  add(theirs, peer.cpu_seconds, puzzles, workplace.read("part_rat.txt"), std::size("ED=") + 81);
}

}  // namespace

void run_rate(const RatePlan& plan) {
  fmt::print(
      "| set | puzzles | ms each | equal, within 0.3 | skfr | equal, within 0.3 | ratio |\n");
  fmt::print("| --- | --- | --- | --- | --- | --- | --- |\n");
  for (const std::string& set : plan.sets) {
    const std::vector<std::string> all = lines_of(read_file(set));
    Score ours;
    Score theirs;
    double count = 0;
    for (std::size_t part = 0; part < parts && part * plan.step < all.size(); ++part) {
      std::vector<std::string> puzzles;
      for (std::size_t index = part * plan.step; index < all.size(); index += parts * plan.step) {
        if (all[index].size() < 81) throw std::runtime_error(set + " has a line that is no puzzle");
        puzzles.push_back(all[index]);
      }
      rate_part(puzzles, plan, ours, theirs);
      count += static_cast<double>(puzzles.size());
    }
    const auto columns = [&](const Score& score) {
      return fmt::format("{} | {}, {}", figure(1000 * score.seconds / count),
                         figure(100 * static_cast<double>(score.equal) / count, "%"),
                         figure(100 * static_cast<double>(score.near) / count, "%"));
    };
    fmt::print("| {} | {} | {} | {} | {} |\n", std::filesystem::path(set).stem().string(), count,
               columns(ours), columns(theirs), figure(theirs.seconds / ours.seconds, "×"));
  }
}

}  // namespace puzzlesmith::bench
