#pragma once

#include <span>
#include <string>
#include <vector>

#include "sudoku/canvas/formats/symbols.h"
#include "sudoku/logic/board/geometry.h"

namespace puzzlesmith::sudoku::logic {

/// Joins texts end to end.
template <class... Texts>
[[nodiscard]] std::string words(const Texts&... texts) {
  std::string all;
  (all.append(texts), ...);
  return all;
}

/// Such as "a, b and c".
[[nodiscard]] std::string listed(std::span<const std::string> texts, std::string_view last = "and");

/// What a sentence calls things. Rows and columns are counted on the whole canvas.
class Names {
 public:
  Names(const Geometry& geometry, canvas::Alphabet alphabet)
      : geometry_(geometry), alphabet_(alphabet) {}

  [[nodiscard]] std::string digit(int digit) const;
  [[nodiscard]] std::string digits(Mask digits, std::string_view last = "and") const;
  [[nodiscard]] std::string cell(int cell) const;
  [[nodiscard]] std::string cells(std::span<const int> cells, std::string_view last = "and") const;
  [[nodiscard]] std::string places(int house, Mask places, std::string_view last = "and") const;
  [[nodiscard]] std::string grid(int grid) const;
  [[nodiscard]] std::string house(int house) const;
  /// The houses of these items.
  [[nodiscard]] std::string houses(std::span<const int> items) const;
  /// Such as "r4c7=3" or "r4c7≠3".
  [[nodiscard]] std::string fact(int candidate, bool is_true) const;
  /// Such as "r1c1 and r1c2 cannot be 3, and r1c3 cannot be 4 or 5".
  [[nodiscard]] std::string removals(std::span<const int> candidates) const;

 private:
  [[nodiscard]] std::string number(int house) const;
  /// Nothing if there is only one.
  [[nodiscard]] std::string of_grid(int house) const;

  const Geometry& geometry_;
  canvas::Alphabet alphabet_;
};

}  // namespace puzzlesmith::sudoku::logic
