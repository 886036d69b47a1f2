#include "genres/table.h"

#include <algorithm>
#include <array>

#include "chess/genre.h"
#include "cnf/genre.h"
#include "core/text/placeholder.h"
#include "crossword/genre.h"
#include "findall/genre.h"
#include "logic/genre.h"
#include "nonogram/genre.h"
#include "sokoban/genre.h"
#include "sudoku/genre.h"
#include "variant/verbs/genre.h"

namespace puzzlesmith {
namespace {

/// A genre registers here, and nowhere else.
constexpr std::array table{&sudoku::genre,    &sudoku::samurai_genre, &nonogram::genre,
                           &crossword::genre, &sokoban::genre,        &findall::genre,
                           &cnf::genre,       &logic::genre,          &chess::genre,
                           &variant::genre};

/// The first genre is the default, and forgives the most in a text, so it is asked last.
template <class Test>
const Genre* last_that(Test test) {
  const auto found = std::find_if(table.rbegin(), table.rend(), test);
  return found == table.rend() ? nullptr : *found;
}

/// A column of such words would pass for a crossword.
std::string_view without_leading_placeholders(std::string_view text) {
  for (std::size_t end = text.find('\n');
       end != std::string::npos && is_placeholder(trim(text.substr(0, end), "\r"));
       end = text.find('\n')) {
    text.remove_prefix(end + 1);
  }
  return text;
}

}  // namespace

std::span<const Genre* const> genres() {
  return table;
}

std::string genre_names() {
  std::string names;
  for (const Genre* genre : genres()) {
    names.append(names.empty() ? "" : ", ").append(genre->name);
  }
  return names;
}

const Genre* genre_named(std::string_view name) {
  return last_that([&](const Genre* genre) { return genre->name == name; });
}

const Genre* genre_meant(const Genre* named, const GenreChoices& choices, std::string_view text) {
  if (named == &sudoku::genre && variant::genre.recognises(text)) return &variant::genre;
  const bool is_sudoku = named == nullptr || named == &sudoku::genre;
  return is_sudoku && choices.contains("--rules") ? &variant::genre : named;
}

const Genre* genre_of(std::string_view text) {
  text = without_leading_placeholders(text);
  // Asking the others first would take longer than solving it.
  if (nonogram::is_unmistakable(text)) return &nonogram::genre;
  return last_that(
      [&](const Genre* genre) { return genre->recognises != nullptr && genre->recognises(text); });
}

}  // namespace puzzlesmith
