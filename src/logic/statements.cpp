#include "logic/statements.h"

#include <algorithm>
#include <functional>
#include <stdexcept>

namespace puzzlesmith::logic {
namespace {

void require(bool condition, const char* fault) {
  if (!condition) throw std::invalid_argument(fault);
}

void require_items_of(const Puzzle& puzzle, const Statement& statement) {
  const auto is_category = [&](int category) {
    return category >= 0 && category < std::ssize(puzzle.categories);
  };
  for (const Item item : {statement.first, statement.second}) {
    require(is_category(item.category) && item.index >= 0 && item.index < puzzle.size(),
            "a clue names an item that the puzzle lacks");
  }
  require(statement.kind != Kind::offset ||
              (is_category(statement.order) && !puzzle.categories[statement.order].values.empty()),
          "a clue compares by a category that has no order");
  for (const Statement& part : statement.parts) {
    require_items_of(puzzle, part);
  }
}

}  // namespace

Item Solution::partner(Item item, int category) const {
  const auto& line = groups[category];
  return {category, static_cast<int>(std::ranges::find(line, group_of(item)) - line.begin())};
}

bool holds(const Statement& statement, const Solution& solution, const Puzzle& puzzle) {
  const auto true_parts = std::ranges::count_if(
      statement.parts, [&](const Statement& part) { return holds(part, solution, puzzle); });
  const auto is_true = [&] {
    switch (statement.kind) {
      case Kind::same:
        return solution.group_of(statement.first) == solution.group_of(statement.second);
      case Kind::offset:
        return allows(statement, puzzle.categories[statement.order],
                      solution.partner(statement.first, statement.order).index,
                      solution.partner(statement.second, statement.order).index);
      case Kind::all:
        return true_parts == std::ssize(statement.parts);
      case Kind::any:
        return true_parts > 0;
      default:
        return true_parts == 1;
    }
  };
  return is_true() != statement.is_denied;
}

Statement below(Item low, Item high, int order, Distance distance) {
  return {.kind = Kind::offset,
          .first = low,
          .second = high,
          .order = order,
          .least = distance.least,
          .most = distance.most,
          .counts_places = distance.counts_places};
}

Statement apart(Item one, Item other, int order, Distance distance) {
  Statement statement = below(one, other, order, distance);
  statement.is_either_way = true;
  return statement;
}

Statement in_order(Item low, Item middle, Item high, int order, Distance distance) {
  return group(Kind::all, below(low, middle, order, distance),
               below(middle, high, order, distance));
}

Statement between(Item middle, Item one, Item other, int order, Distance distance) {
  return group(Kind::any, in_order(one, middle, other, order, distance),
               in_order(other, middle, one, order, distance));
}

Statement all_different(std::span<const Item> items) {
  std::vector<Statement> parts;
  for (std::size_t one = 0; one < items.size(); ++one) {
    for (const Item other : items.subspan(one + 1)) {
      parts.push_back(denied(same(items[one], other)));
    }
  }
  return group(Kind::all, std::move(parts));
}

Statement paired(Item one, Item other, Item this_partner, Item that_partner) {
  return group(
      Kind::all, denied(same(one, other)),
      group(Kind::any, group(Kind::all, same(one, this_partner), same(other, that_partner)),
            group(Kind::all, same(one, that_partner), same(other, this_partner))));
}

Statement among(Item item, int category, unsigned mask) {
  std::vector<Statement> parts;
  for (int index = 0; index < most_items; ++index) {
    if ((mask >> index & 1) != 0) parts.push_back(same(item, {category, index}));
  }
  return group(Kind::any, std::move(parts));
}

void require_well_formed(const Puzzle& puzzle) {
  require(puzzle.categories.size() >= 2 && puzzle.categories.size() <= most_categories,
          "a puzzle has from 2 to 8 categories");
  require(puzzle.size() >= 2 && puzzle.size() <= most_items, "a category has from 2 to 12 items");
  for (const Category& category : puzzle.categories) {
    const std::vector<Amount>& values = category.values;
    require(std::ssize(category.items) == puzzle.size(), "the categories differ in size");
    require(values.empty() ||
                (values.size() == category.items.size() &&
                 std::ranges::adjacent_find(values, std::greater_equal{}) == values.end()),
            "an ordered category needs a rising value for each item");
  }
  for (const Clue& clue : puzzle.clues) {
    require_items_of(puzzle, clue.meaning);
  }
}

}  // namespace puzzlesmith::logic
