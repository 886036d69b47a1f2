#pragma once

// A puzzle that is given as its items and options.

#include <string>
#include <vector>

#include "findall/model.h"

namespace puzzlesmith::findall {

struct Matrix {
  Cover cover{};
  std::vector<std::string> item_names{};
  /// From colour 1.
  std::vector<std::string> colour_names{};
  /// Whole lines, each with its bar.
  std::string comments{};
};

/// The comment with which a written matrix starts, so that several can share a file.
inline constexpr std::string_view matrix_mark = "| exact cover";

[[nodiscard]] Problem make_matrix(Matrix matrix, Heading heading);

}  // namespace puzzlesmith::findall
