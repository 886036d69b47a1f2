#include "qxw.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace puzzlesmith::bench {

Qxw::Qxw(const std::string& program, const crossword::WordList& words, std::uint64_t cap)
    : program_(std::filesystem::absolute(program)), cap_(cap) {
  // Its scores are powers of ten, so it prefers a word ten times for each ten points.
  std::string list;
  for (const auto& [text, score] : words.find("*")) {
    list += fmt::format("{} {:.1f}\n", text, (score - 50) / 10.0);
  }
  place_.write("words", list);
  for (int round = 0; round < 3; ++round) {
    const Finished trivial = run("a b c\n", 0);
    if (!trivial.output.starts_with("W0"))
      throw std::runtime_error(program + " did not fill a slot");
    start_seconds_ = std::max(start_seconds_, trivial.cpu_seconds);
  }
}

Qxw::Result Qxw::fill(const crossword::Puzzle& pattern, std::uint64_t seed) const {
  const std::vector<crossword::Entry> entries = entries_of(pattern);
  // A deck has a line for each entry, which names its squares.
  std::string deck = fmt::format(".RANDOM {}\n.UNIQUE 1\n", seed == 0 ? 0 : 1);
  for (const crossword::Entry& entry : entries) {
    for (const int square : entry.squares) {
      deck += name_of(pattern, square) + " ";
    }
    deck += '\n';
  }
  const Finished finished = run(deck, seed);
  Result result{.seconds = std::max(finished.cpu_seconds - start_seconds_, 1e-3)};
  crossword::Puzzle filled = pattern;
  std::istringstream lines(finished.output);
  auto entry = entries.begin();
  for (std::string line; entry != entries.end() && std::getline(lines, line);) {
    if (!line.starts_with('W')) continue;
    for (std::size_t at = line.find(' '); const int square : entry->squares) {
      filled.squares[square].readings = {line.substr(++at, 1)};
    }
    ++entry;
  }
  if (entry == entries.end()) result.filled = std::move(filled);
  return result;
}

Finished Qxw::run(const std::string& deck, std::uint64_t seed) const {
  place_.write("deck", deck);
  // The shell sets the limit, and makes a run that meets it no failure.
  const std::string script =
      fmt::format(R"(exec 2>/dev/null; ulimit -t {}; "$0" -b -F {} -d words deck; exit 0)", cap_,
                  std::max<std::uint64_t>(seed, 1));
  return place_.run({"/bin/sh", "-c", script, program_});
}

}  // namespace puzzlesmith::bench
