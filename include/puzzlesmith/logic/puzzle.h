#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace puzzlesmith::logic {

inline constexpr int most_categories = 8;
inline constexpr int most_items = 12;

/// A number in thousandths, so that prices are exact. A time of day counts minutes.
using Amount = std::int64_t;
inline constexpr Amount whole = 1000;
inline constexpr Amount unbounded = std::numeric_limits<Amount>::max();

/// Both count from 0.
struct Item {
  int category = 0;
  int index = 0;

  friend auto operator<=>(const Item&, const Item&) = default;
};

struct Category {
  std::string name;
  std::vector<std::string> items;
  /// One for each item, rising. Empty if the category has no order.
  std::vector<Amount> values{};
  /// What stands in brackets after its name, such as "ordered" or "owns the *".
  std::vector<std::string> notes{};
  /// Other names for each item. It may be shorter than `items`.
  std::vector<std::vector<std::string>> aliases{};

  friend bool operator==(const Category&, const Category&) = default;
};

/// What a clue means.
struct Statement {
  enum class Kind {
    /// `first` and `second` go together.
    same,
    /// In category `order`, `second` is from `least` to `most` above `first`.
    offset,
    /// So many of the `parts` hold.
    all,
    any,
    exactly_one
  };

  Kind kind = Kind::all;
  bool is_denied = false;
  Item first{};
  Item second{};
  int order = 0;
  Amount least = 0;
  Amount most = 0;
  /// The offset is in places along the category, each a `whole`, and not in its values.
  bool counts_places = false;
  /// The offset may be above or below.
  bool is_either_way = false;
  std::vector<Statement> parts{};

  friend bool operator==(const Statement&, const Statement&) = default;
};

struct Clue {
  /// As it is printed and cited.
  int number = 0;
  std::string text;
  Statement meaning;

  friend bool operator==(const Clue&, const Clue&) = default;
};

/// Such as "Who owns the zebra?"
struct Question {
  std::string text;
  Item about{};
  /// Nothing if it asks for all that goes with the item.
  std::optional<int> category{};

  friend bool operator==(const Question&, const Question&) = default;
};

/// Every category has as many items, and each item goes with one of every other category.
struct Puzzle {
  std::string title{};
  /// A paragraph each.
  std::vector<std::string> story{};
  std::vector<Category> categories{};
  /// Words that the clues use, and that change no meaning.
  std::vector<std::string> words{};
  std::vector<Clue> clues{};
  std::vector<Question> questions{};

  /// The items in each category.
  [[nodiscard]] int size() const {
    return categories.empty() ? 0 : static_cast<int>(categories[0].items.size());
  }

  [[nodiscard]] const std::string& name_of(Item item) const {
    return categories.at(item.category).items.at(item.index);
  }

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

struct Solution {
  /// For each category and item, the item of the first category that it goes with.
  std::array<std::array<std::uint8_t, most_items>, most_categories> groups{};

  [[nodiscard]] int group_of(Item item) const { return groups[item.category][item.index]; }
  /// The item of that category which goes with this one.
  [[nodiscard]] Item partner(Item item, int category) const;

  friend auto operator<=>(const Solution&, const Solution&) = default;
};

/// Whether the statement is true of a solution of the puzzle.
[[nodiscard]] bool holds(const Statement& statement, const Solution& solution,
                         const Puzzle& puzzle);

}  // namespace puzzlesmith::logic
