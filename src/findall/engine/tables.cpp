#include "findall/engine/tables.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace puzzlesmith::findall {
namespace {

using Slots = std::map<std::pair<int, int>, int>;

Tables::Option lay_out(const Cover& cover, int option, Slots& slots, std::vector<int>& entries) {
  const std::span<const int> items = cover.options[option];
  const auto add_those = [&](const auto& belongs) {
    for (std::size_t index = 0; index < items.size(); ++index) {
      const int colour = cover.colour(option, index);
      if (!belongs(items[index], colour)) continue;
      entries.push_back(items[index]);
      if (colour == 0) continue;
      const int fresh = cover.items + static_cast<int>(slots.size());
      entries.push_back(slots.try_emplace({items[index], colour}, fresh).first->second);
    }
    return static_cast<int>(entries.size());
  };
  const int first_supply = cover.first_supply();
  return {static_cast<int>(entries.size()),
          add_those([&](int item, int) { return item < cover.primary_items; }),
          add_those([&](int item, int colour) {
            return item >= cover.primary_items && item < first_supply && colour == 0;
          }),
          add_those([](int, int colour) { return colour != 0; }),
          add_those([&](int item, int) { return item >= first_supply; })};
}

}  // namespace

Tables::Tables(const Cover& cover, const std::vector<bool>& is_banned)
    : primary_items(cover.primary_items),
      first_supply(cover.first_supply()),
      slots(cover.items),
      supplies(cover.supplies),
      options(cover.options.size()) {
  Slots coloured;
  entries.reserve(cover.entries());
  usable.reserve(options.size());
  for (int option = 0; option < cover.options.size(); ++option) {
    if (!is_banned.empty() && is_banned[option]) continue;
    options[option] = lay_out(cover, option, coloured, entries);
    if (options[option].plain > options[option].primary) {
      usable.push_back(option);
    } else {
      entries.resize(options[option].primary);
    }
  }
  slots += static_cast<int>(coloured.size());

  column_starts.assign(slots + 2, 0);
  for (const int slot : entries) {
    ++column_starts[slot + 2];
  }
  std::partial_sum(column_starts.begin(), column_starts.end(), column_starts.begin());
  column_options.resize(entries.size());
  for (const int option : usable) {
    for (const int slot : between(options[option].primary, options[option].end)) {
      column_options[column_starts[slot + 1]++] = option;
    }
  }
}

}  // namespace puzzlesmith::findall
