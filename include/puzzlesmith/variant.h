#pragma once

// Sudoku with further rules: cages, lines, dots, irregular regions and so on, from 4x4 to 16x16.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/count.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::variant {

struct Puzzle;

/// A digit from 1 for each cell, row by row.
using Solution = std::vector<std::uint8_t>;

/// As `convert --to` names them.
enum class Form { line, text, fpuzzles, link, sudokupad };

struct Result {
  Verdict verdict = Verdict::unknown;
  /// One for `unique`, and two for `multiple`.
  std::vector<Solution> solutions{};
  /// For `none`: clues that cannot all hold, such as "r1c1=5" and "cage@r1c1". None of them is
  /// needless, unless there was a cutoff.
  std::vector<std::string> conflict{};
  Cutoff cutoff = Cutoff::none;
};

/// It never changes, and is cheap to copy.
class Sudoku {
 public:
  /// The text holds one puzzle, in any form. Throws InputError, as for a rule that is not known.
  explicit Sudoku(std::string_view text);

  /// The rules are a list such as "killer" or "x,thermo". Nothing if the budget ran out, or no
  /// puzzle was found. Throws std::invalid_argument for rules or a size that cannot be had.
  [[nodiscard]] static std::optional<Sudoku> generate(std::string_view rules, int size = 9,
                                                      std::uint64_t seed = 0,
                                                      const Budget& budget = {});

  [[nodiscard]] int size() const;
  [[nodiscard]] std::string to_string(Form form = Form::line) const;
  /// What it has that no verdict takes account of, such as "rules-text" and "circle".
  [[nodiscard]] std::vector<std::string> unused() const;

  [[nodiscard]] Result check(const Budget& budget = {}) const;
  [[nodiscard]] Count count(std::uint64_t limit = unlimited, const Budget& budget = {}) const;
  /// Shows each solution once, until `visit` returns false. That counts as reaching the limit.
  Count for_each_solution(const std::function<bool(const Solution&)>& visit,
                          const Budget& budget = {}) const;
  /// For each cell, the digits that it holds in some solution, with bit 0 for 1. Nothing if the
  /// budget ran out.
  [[nodiscard]] std::optional<std::vector<std::uint16_t>> candidates(
      const Budget& budget = {}) const;
  /// With no needless given or constraint. Nothing if it is not unique, or the budget ran out.
  [[nodiscard]] std::optional<Sudoku> minimize(std::uint64_t seed = 0,
                                               const Budget& budget = {}) const;

 private:
  explicit Sudoku(Puzzle puzzle);

  std::shared_ptr<const Puzzle> puzzle_;
};

}  // namespace puzzlesmith::variant
