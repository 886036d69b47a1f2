#include "sudoku_peers.h"

#include <array>
#include <cstring>
#include <limits>
#include <sstream>
#include <stdexcept>

namespace puzzlesmith::bench {
namespace {

constexpr std::size_t cells = 81;

/// The number that starts the line with these words, or 0.
double number_before(const std::string& report, std::string_view words) {
  std::istringstream lines(report);
  for (std::string line; std::getline(lines, line);) {
    if (line.find(words) != std::string::npos) return std::stod(line);
  }
  return 0;
}

}  // namespace

std::uint64_t digest_of_solution(std::string_view solution) {
  // The last cell follows from the rest.
  std::array<std::uint64_t, cells / 8> words;
  std::memcpy(words.data(), solution.data(), sizeof words);
  std::uint64_t digest = 0;
  for (const std::uint64_t word : words) {
    digest = digest * 31 + (word & 0x0F0F0F0F0F0F0F0F);
  }
  return digest * (digest >> 29 | 1);
}

std::uint64_t digest_of_set(std::size_t multiple, const Puzzles& solutions) {
  std::uint64_t digest = multiple;
  for (std::size_t index = 0; multiple == 0 && index < solutions.size(); ++index) {
    digest += digest_of_solution(solutions[index]);
  }
  return digest;
}

std::string as_lines(const Puzzles& puzzles) {
  std::string text;
  for (const std::string& puzzle : puzzles) {
    text.append(puzzle).push_back('\n');
  }
  return text;
}

Tdoku::Tdoku(const std::string& path)
    : solve_(reinterpret_cast<Solve>(symbol_in(path, "TdokuSolverDpllTriadSimd"))),
      enumerate_(reinterpret_cast<Enumerate>(symbol_in(path, "TdokuEnumerate"))) {}

Lap Tdoku::count_to_two(const Puzzles& puzzles) const {
  Puzzles solutions(puzzles.size(), std::string(cells, '.'));
  std::size_t multiple = 0;
  std::size_t guesses = 0;
  const double seconds = cpu_time_of([&] {
    multiple = 0;
    for (const std::string& puzzle : puzzles) {
      multiple += solve_(puzzle.c_str(), 2, 0, solutions[0].data(), &guesses) / 2;
    }
  });
  // It gives a solution only when it counts to one, which is left out of its time.
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    solve_(puzzles[index].c_str(), 1, 0, solutions[index].data(), &guesses);
  }
  return {seconds, digest_of_set(multiple, solutions)};
}

Lap Tdoku::list_solutions(const std::string& puzzle) const {
  std::uint64_t digest = 0;
  const Visit visit = [](const char* solution, void* sum) {
    *static_cast<std::uint64_t*>(sum) += digest_of_solution({solution, cells});
  };
  const double seconds = cpu_time_of([&] {
    digest = 0;
    enumerate_(puzzle.c_str(), std::numeric_limits<std::uint32_t>::max(), visit, &digest);
  });
  return {seconds, digest};
}

Lap run_schoku(const std::string& path, const std::string& mode, const Puzzles& puzzles,
               const Workplace& workplace) {
  workplace.write("in", as_lines(puzzles));
  workplace.remove("out");
  std::vector<std::string> arguments{path, "-t1", "-rM", "-y", "in", "out"};
  if (!mode.empty()) arguments.insert(arguments.begin() + 1, mode);
  const std::string report = workplace.run(arguments).output;
  const double milliseconds = number_before(report, "solving time");
  if (milliseconds == 0) throw std::runtime_error("Schoku reported no time: " + report);

  Puzzles solutions;
  std::istringstream lines(workplace.read("out"));
  for (std::string line; std::getline(lines, line) && line.size() > 2 * cells;) {
    solutions.push_back(line.substr(cells + 1, cells));
  }
  const auto multiple = static_cast<std::size_t>(number_before(report, "more than one solution"));
  return {milliseconds / 1000, digest_of_set(multiple, solutions)};
}

}  // namespace puzzlesmith::bench
