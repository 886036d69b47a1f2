#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace puzzlesmith::bench {

/// One subcommand, described without CLI11, which is slow to compile.
struct Contest {
  struct Option {
    /// Such as "--rounds". One without dashes takes the operands.
    std::string name;
    std::string help;
    /// It holds the default, and `run` keeps it alive.
    std::variant<std::string*, std::vector<std::string>*, std::uint64_t*, double*> value;
  };

  std::string name;
  std::string summary{};
  std::vector<Option> options{};
  /// Throws std::runtime_error if the answers differ.
  std::function<void()> run{};
};

[[nodiscard]] Contest chess_contest();
[[nodiscard]] Contest crossword_contest();
[[nodiscard]] Contest findall_contest();
[[nodiscard]] Contest fpga_contest();
[[nodiscard]] Contest logic_contest();
[[nodiscard]] Contest nonogram_contest();
[[nodiscard]] Contest variant_contest();

}  // namespace puzzlesmith::bench
