#include "genres/table.h"

#include <algorithm>
#include <array>

#include "sudoku/genre.h"

namespace puzzlesmith {
namespace {

/// A genre registers here, and nowhere else.
constexpr std::array table{&sudoku::genre, &sudoku::samurai_genre};

template <class Test>
const Genre* first_that(Test test) {
  const auto* const found = std::ranges::find_if(table, test);
  return found == table.end() ? nullptr : *found;
}

}  // namespace

std::span<const Genre* const> genres() {
  return table;
}

const Genre* genre_named(std::string_view name) {
  return first_that([&](const Genre* genre) { return genre->name == name; });
}

const Genre* genre_of(std::string_view text) {
  return first_that(
      [&](const Genre* genre) { return genre->recognises != nullptr && genre->recognises(text); });
}

}  // namespace puzzlesmith
