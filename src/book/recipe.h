#pragma once

// What a book is to be made of, as JSON. Every later release must read what this one does.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "book/book.h"

namespace puzzlesmith::book {

/// One section: the puzzles of a file, or so many new ones.
struct Order {
  std::uint64_t line = 0;
  std::string title{};
  /// Null to tell it from the file.
  const Genre* genre = nullptr;
  /// The genre's own, named as options. One that takes a file has the file's name.
  GenreChoices options{};
  /// Its own settings, for `with_choices`.
  GenreChoices design{};
  std::string file{};
  /// In a saved recipe: the command that its file came from.
  std::string made_by{};
  std::uint64_t count = 0;
  std::optional<std::uint64_t> seed{};
  /// Of its first puzzles. One that is empty leaves the puzzle its own.
  std::vector<std::string> titles{};
};

struct Recipe {
  /// For `with_choices`.
  GenreChoices design{};
  std::uint64_t seed = 0;
  std::vector<Order> sections{};
};

/// Whether the start of a text is a recipe, or a faulty attempt at one, and not puzzles in JSON.
[[nodiscard]] bool looks_like_recipe(std::string_view text);

/// Throws InputError.
[[nodiscard]] Recipe read_recipe(LineReader& lines);

/// Every section must have a file.
[[nodiscard]] std::string to_json(const Recipe& recipe);

/// With no puzzles yet. Throws std::invalid_argument.
[[nodiscard]] Section section_for(const Order& order, const Design& design);

/// Its own, or one drawn from the recipe's, so that no two sections start alike.
[[nodiscard]] std::uint64_t seed_of_section(const Recipe& recipe, std::size_t section);

}  // namespace puzzlesmith::book
