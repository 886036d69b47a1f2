#include "findall/model.h"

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

}  // namespace puzzlesmith::findall
