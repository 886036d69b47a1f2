#include "popeye.h"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <stdexcept>

#include "chess/board/notation.h"
#include "core/text/characters.h"
#include "puzzlesmith/chess/text.h"

namespace puzzlesmith::bench {
namespace {

/// The last move of a series selfmate or reflexmate is only one of the variations.
std::string bare_line(std::string_view text, const chess::Stipulation& stipulation) {
  std::vector<std::string> moves = chess::moves_in(text);
  if (stipulation.is_series && stipulation.play != chess::Play::help) {
    std::ptrdiff_t numbered = 0;
    for (std::size_t at = 1; at < text.size(); ++at) {
      numbered += text[at] == '.' && is_digit(text[at - 1]) ? 1 : 0;
    }
    moves.resize(std::min<std::size_t>(moves.size(), std::max<std::ptrdiff_t>(numbered, 1)));
  }
  return joined(moves, " ");
}

}  // namespace

ChessSolutions solutions_of(const chess::PartResult& result) {
  ChessSolutions solutions;
  for (const chess::Solution& solution : result.solutions) {
    solutions.insert(bare_line(solution.text, result.part.stipulation));
  }
  return solutions;
}

Popeye::Popeye(const std::string& path) : path_(std::filesystem::absolute(path)) {
  const chess::Problem idle = chess::parse("k7/8/8/8/8/8/8/K7 h#2");
  std::array<double, 5> times{};
  for (double& time : times) {
    const Run idling = run({"", idle.diagram, idle.stipulation}, 1, false);
    if (!idling.is_whole) throw std::runtime_error(path + " does not answer as Popeye does");
    time = idling.seconds;
  }
  std::ranges::sort(times);
  start_up_ = times[times.size() / 2];
}

Popeye::Run Popeye::run(const chess::Part& part, double cap, bool is_intelligent) const {
  std::string commands = chess::to_popeye({part.diagram, part.stipulation});
  constexpr std::string_view variations = "option variations\n";
  if (const std::size_t at = commands.find(variations); at != std::string::npos) {
    commands.erase(at, variations.size());
  }
  workplace_.write("problem.inp", "BeginProblem\n" + commands + "option noboard" +
                                      (is_intelligent ? " intelligent" : "") + "\nEndProblem\n");
  const std::string seconds = std::to_string(static_cast<int>(std::ceil(cap)));
  // The system's limit is on CPU time, and holds even where Popeye's own -maxtime does not.
  const std::string script =
      "exec 2>/dev/null; ulimit -t " + seconds + R"(; "$0" -maxmem 1G problem.inp; exit 0)";
  const Finished finished = workplace_.run({"/bin/sh", "-c", script, path_});

  Run run{.seconds = finished.cpu_seconds - start_up_,
          .is_whole = finished.output.find("solution finished") != std::string::npos};
  std::istringstream lines(finished.output);
  for (std::string line; std::getline(lines, line);) {
    const std::string_view text = trim(line);
    // "?!?" marks a mate that the reflex rule forces on White, which is no solution.
    if (!text.starts_with("1.") || text.find('?') != std::string_view::npos) continue;
    if (part.stipulation.has_defence() && text.find('!') == std::string_view::npos) continue;
    run.solutions.insert(bare_line(text.substr(0, text.find('!')), part.stipulation));
  }
  return run;
}

}  // namespace puzzlesmith::bench
