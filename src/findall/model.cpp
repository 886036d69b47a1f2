#include "findall/model.h"

#include <algorithm>
#include <set>

namespace puzzlesmith::findall {

Census Model::census(Meter& meter) const {
  static const Symmetries unknown;
  static const Cover impossible{.primary_items = 1, .items = 1};
  if (!obstacle.empty()) return {impossible, unknown};
  const std::scoped_lock lock(finding_);
  if (!has_symmetries_) {
    Symmetries found = symmetries(heading.is_distinct, meter);
    if (meter.cutoff() != Cutoff::none) return {cover, unknown, heading.is_distinct};
    symmetries_ = std::move(found);
    has_symmetries_ = true;
  }
  return {cover, symmetries_, heading.is_distinct};
}

Count Model::for_each_solution(Look look, const std::function<bool(std::string_view)>& visit,
                               Meter& meter) const {
  const Visit show = [&](std::span<const int> solution) { return visit(text_of(solution, look)); };
  return census(meter).list(show, meter);
}

std::vector<int> Model::differences(const Selection& one, const Selection& other) const {
  const std::set<int> shared(other.begin(), other.end());
  std::set<int> items;
  for (const int option : one) {
    if (shared.contains(option)) continue;
    items.insert(cover.options[option].begin(), cover.options[option].end());
  }
  return {items.begin(), items.lower_bound(places())};
}

std::string Model::line() const {
  if (heading.title.empty()) return field();
  // These would end the title's part of the line.
  std::string title = heading.title;
  std::ranges::replace(title, ';', ',');
  std::ranges::replace(title, '|', '/');
  std::ranges::replace(title, '\t', ' ');
  return field() + (is_packing() ? " ; title: " : " || | title: ") + title;
}

}  // namespace puzzlesmith::findall
