#pragma once

// Reads DIMACS. Each "p cnf" line begins a formula, which must have as many clauses as it says: a
// file that has been cut short would otherwise get a wrong verdict.

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/records_of.h"
#include "core/text/line_reader.h"
#include "puzzlesmith/formula.h"

namespace puzzlesmith::cnf {

inline constexpr int most_variables = 4'000'000;
/// With the zeros that end the clauses.
inline constexpr std::size_t most_literals = 100'000'000;

struct Entry {
  /// Null for a bad record.
  std::shared_ptr<const Formula> formula{};
  /// As whole lines.
  std::string comments{};
};

using FormulaList = PuzzleList<Entry>;

class Reader {
 public:
  explicit Reader(LineReader& lines) : lines_(lines) {}

  /// Fewer than are wanted if they are large. None at the end.
  [[nodiscard]] FormulaList next(std::size_t wanted);

 private:
  /// Gives the number of literals read. Nothing at the end.
  std::optional<std::size_t> read_record(FormulaList& list);
  void keep_comment(std::string_view line);

  LineReader& lines_;
  /// Those since the last line of clauses.
  std::string comments_;
};

[[nodiscard]] bool looks_like_dimacs(std::string_view text);

}  // namespace puzzlesmith::cnf
