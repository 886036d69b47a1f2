#pragma once

#include <span>
#include <vector>

#include "findall/engine/cover.h"

namespace puzzlesmith::findall {

/// A cover, laid out for the search. An item with one colour is a slot, numbered after the items.
struct Tables {
  /// Leaves out the options that are marked, and those with no primary item.
  explicit Tables(const Cover& cover, const std::vector<bool>& is_banned = {});

  /// An option's entries are its primary items, its other plain ones, pairs of an item and its
  /// slot, and perhaps a supply. Each part ends where the next begins.
  struct Option {
    int primary = 0;
    int plain = 0;
    int coloured = 0;
    int supply = 0;
    int end = 0;
  };

  [[nodiscard]] std::span<const int> between(int begin, int end) const {
    return {entries.data() + begin, entries.data() + end};
  }

  int primary_items;
  int first_supply;
  int slots;
  std::vector<Supply> supplies;
  std::vector<Option> options;
  std::vector<int> entries;
  /// Those that were not left out.
  std::vector<int> usable;
  /// For each item and slot, its usable options.
  std::vector<int> column_starts;
  std::vector<int> column_options;
};

}  // namespace puzzlesmith::findall
