#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "process.h"
#include "race.h"

namespace puzzlesmith::bench {

/// Each is 81 characters.
using Puzzles = std::vector<std::string>;

/// Digests are sums, so the order of answers does not matter.
[[nodiscard]] std::uint64_t digest_of_solution(std::string_view solution);

/// Digests how many puzzles have several solutions, and the solutions if none has.
[[nodiscard]] std::uint64_t digest_of_set(std::size_t multiple, const Puzzles& solutions);

[[nodiscard]] std::string as_lines(const Puzzles& puzzles);

/// tdoku, as a shared library.
class Tdoku {
 public:
  explicit Tdoku(const std::string& path);

  [[nodiscard]] Lap count_to_two(const Puzzles& puzzles) const;
  [[nodiscard]] Lap list_solutions(const std::string& puzzle) const;

 private:
  using Solve = std::size_t (*)(const char* puzzle, std::size_t limit, std::uint32_t configuration,
                                char* solution, std::size_t* guesses);
  using Visit = void (*)(const char* solution, void* context);
  using Enumerate = std::size_t (*)(const char* puzzle, std::size_t limit, Visit visit,
                                    void* context);

  Solve solve_;
  Enumerate enumerate_;
};

/// Schoku's program, by the solving time that it reports. `mode` is an option of its, or empty.
[[nodiscard]] Lap run_schoku(const std::string& path, const std::string& mode,
                             const Puzzles& puzzles, const Workplace& workplace);

}  // namespace puzzlesmith::bench
