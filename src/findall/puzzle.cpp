#include "findall/formats/reader.h"
#include "puzzlesmith/findall.h"

namespace puzzlesmith::findall {

Puzzle::Puzzle(std::string_view text, Counting counting)
    : model_(read_one(text, counting == Counting::as_stated
                                ? std::nullopt
                                : std::optional(counting == Counting::distinct))) {}

Count Puzzle::count(std::uint64_t limit, const Budget& budget) const {
  if (limit == 0) return {.at_limit = true};
  Meter meter(budget);
  return model_->census(meter).count(limit, meter);
}

Count Puzzle::for_each_solution(const std::function<bool(std::string_view)>& visit,
                                const Budget& budget) const {
  Meter meter(budget);
  return model_->for_each_solution(Look::field, visit, meter);
}

}  // namespace puzzlesmith::findall
