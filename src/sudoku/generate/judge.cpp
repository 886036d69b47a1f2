#include "sudoku/generate/judge.h"

#include "sudoku/logic/rate.h"

namespace puzzlesmith::sudoku {

Judge::Judge(const Order& order, Meter& meter) : order_(order) {
  if (!order.asks_for_difficulty()) return;
  geometry_ = logic::geometry_of(order.layout);
  ladder_ = std::make_unique<logic::Ladder>(*geometry_, meter);
}

int Judge::ceiling() const {
  const std::optional<Technique>& needs = order_.design.needs;
  if (!needs || has_range()) return order_.most_rating;
  // A hidden single is as much one in a line as in a box.
  return needs == Technique::hidden_single ? 15 : logic::facts_of(*needs).least;
}

Fit Judge::fit(const canvas::Digits& clues) {
  if (!ladder_) return Fit::right;
  const logic::Board board(*geometry_, clues);
  if (has_range()) {
    // With no upper end, the solve can stop as soon as it is hard enough.
    const bool is_open = order_.most_rating == logic::no_ceiling;
    const int limit = is_open ? order_.least_rating - 1 : order_.most_rating;
    const int rating = logic::rating_within(board, *ladder_, {.ceiling = limit});
    if (rating > order_.most_rating) return Fit::too_hard;
    if (rating < order_.least_rating) {
      nearest_rating_ = std::max(nearest_rating_, rating);
      return Fit::too_easy;
    }
  }
  const std::optional<Technique>& needs = order_.design.needs;
  if (!needs) return Fit::right;
  const logic::Need need = logic::need_for(*needs, board, *ladder_, ceiling(), !has_range());
  if (need == logic::Need::met) return Fit::right;
  return need == logic::Need::unmet ? Fit::too_easy : Fit::too_hard;
}

bool Judge::is_within_ceiling(const canvas::Digits& clues) {
  return logic::rating_within({*geometry_, clues}, *ladder_, {!has_range(), ceiling()}) <=
         ceiling();
}

}  // namespace puzzlesmith::sudoku
