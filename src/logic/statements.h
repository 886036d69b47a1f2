#pragma once

// The statements that the reader and the generator both build.

#include <span>
#include <utility>

#include "puzzlesmith/logic/puzzle.h"

namespace puzzlesmith::logic {

using Kind = Statement::Kind;

[[nodiscard]] inline Statement same(Item first, Item second) {
  return {.kind = Kind::same, .first = first, .second = second};
}

[[nodiscard]] inline Statement denied(Statement statement) {
  statement.is_denied = !statement.is_denied;
  return statement;
}

/// A single part stands for itself.
[[nodiscard]] inline Statement group(Kind kind, std::vector<Statement> parts) {
  if (parts.size() == 1) return std::move(parts[0]);
  return {.kind = kind, .parts = std::move(parts)};
}

[[nodiscard]] inline Statement group(Kind kind, Statement one, Statement other) {
  Statement both{.kind = kind};
  both.parts.reserve(2);
  both.parts.push_back(std::move(one));
  both.parts.push_back(std::move(other));
  return both;
}

/// How far apart two items are along an order.
struct Distance {
  Amount least = 1;
  Amount most = unbounded;
  bool counts_places = false;
};

inline constexpr Distance one_place{whole, whole, true};

[[nodiscard]] Statement below(Item low, Item high, int order, Distance distance = {});
[[nodiscard]] Statement apart(Item one, Item other, int order, Distance distance = one_place);
/// With `low` below it and `high` above.
[[nodiscard]] Statement in_order(Item low, Item middle, Item high, int order,
                                 Distance distance = {});
[[nodiscard]] Statement between(Item middle, Item one, Item other, int order,
                                Distance distance = {});
[[nodiscard]] Statement all_different(std::span<const Item> items);
/// Of two different items, one goes with each of two others.
[[nodiscard]] Statement paired(Item one, Item other, Item this_partner, Item that_partner);
/// The item goes with one of those that have a bit in the mask.
[[nodiscard]] Statement among(Item item, int category, unsigned mask);

/// Whether an offset, not denied, holds when its items are at these places in its order.
[[nodiscard]] inline bool allows(const Statement& offset, const Category& order, int first,
                                 int second) {
  Amount gap =
      offset.counts_places ? (second - first) * whole : order.values[second] - order.values[first];
  if (offset.is_either_way && gap < 0) gap = -gap;
  return gap >= offset.least && gap <= offset.most;
}

/// Throws std::invalid_argument, with the reason, unless the engines can take it.
void require_well_formed(const Puzzle& puzzle);

/// It sees through the order of parts and, where that does not matter, of items.
[[nodiscard]] std::uint64_t hash_of(const Statement& statement, const Puzzle& puzzle);
/// It sees through names, wording, and the order of clues, categories and unordered items.
[[nodiscard]] std::uint64_t fingerprint_of(const Puzzle& puzzle);

}  // namespace puzzlesmith::logic
