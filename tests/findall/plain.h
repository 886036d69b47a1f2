#pragma once

// Exact cover by its definition, to compare the engine with.

#include <algorithm>
#include <set>
#include <vector>

#include "findall/engine/cover.h"

namespace puzzlesmith::testing {

/// It takes the first item that is not covered, and tries every option on a copy of the state.
class PlainCover {
 public:
  explicit PlainCover(const findall::Cover& cover) : cover_(cover) {
    extend(std::vector<int>(cover.items), std::vector<int>(cover.items), {});
  }

  /// Each is in order.
  std::set<findall::Selection> solutions;

 private:
  [[nodiscard]] findall::Supply bounds_of(int item) const {
    if (item >= cover_.first_supply()) return cover_.supplies[item - cover_.first_supply()];
    return {item < cover_.primary_items ? 1 : 0, 1};
  }

  void extend(const std::vector<int>& uses, const std::vector<int>& colours,
              findall::Selection chosen) {
    int lacking = 0;
    while (lacking < cover_.items && uses[lacking] >= bounds_of(lacking).least)
      ++lacking;
    std::ranges::sort(chosen);
    if (lacking == cover_.items) solutions.insert(chosen);
    for (int option = 0; lacking < cover_.primary_items && option < cover_.options.size();
         ++option) {
      const std::span<const int> items = cover_.options[option];
      if (std::ranges::count(items, lacking) == 0) continue;
      std::vector<int> more = uses;
      std::vector<int> painted = colours;
      bool fits = true;
      for (std::size_t index = 0; index < items.size(); ++index) {
        const int item = items[index];
        painted[item] = cover_.colour(option, index);
        const bool agrees = painted[item] != 0 && painted[item] == colours[item];
        fits = fits && (agrees || ++more[item] <= bounds_of(item).most);
      }
      findall::Selection longer = chosen;
      longer.push_back(option);
      if (fits) extend(more, painted, longer);
    }
  }

  const findall::Cover& cover_;
};

}  // namespace puzzlesmith::testing
