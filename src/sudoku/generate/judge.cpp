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
  if (!needs || order_.has_range()) return order_.most_rating;
  if (needs == Technique::nested_forcing_chains) return logic::no_ceiling;
  // A hidden single is as much one in a line as in a box.
  int ceiling = needs == Technique::hidden_single ? 15 : 0;
  for (const auto& facts : logic::all_techniques().first(static_cast<std::size_t>(*needs) + 1)) {
    ceiling = std::max(ceiling, facts.least);
  }
  return ceiling;
}

int Judge::rough_rating_by_shortcuts(const logic::Board& board) {
  using logic::Shortcuts;
  const int least = order_.least_rating;
  const int most = order_.most_rating;
  logic::Board settled = board;
  logic::place_singles(settled);
  if (settled.unsolved() == 0) return 0;
  shortcuts_.settle(settled);
  if (settled.unsolved() == 0) {
    if (least > Shortcuts::settled_rating) return 0;
    const int ceiling = most >= Shortcuts::settled_rating ? least - 1 : most;
    return logic::rating_within(board, *ladder_, {.ceiling = ceiling});
  }
  if (least > Shortcuts::chained_rating && shortcuts_.solves_with_chains(settled)) return 0;
  if (most != Shortcuts::chained_rating || least > logic::facts_of(Technique::x_cycle).least) {
    return shortcuts_.rating_within(settled, *ladder_, limit());
  }
  // This turns away the few that owe their rating to rarer techniques, which are slow to follow.
  if (!shortcuts_.solves_with_chains(settled)) return logic::no_ceiling;
  return shortcuts_.rating_within(settled, *ladder_, least - 1);
}

int Judge::rough_rating(const logic::Board& board) {
  const bool is_past_singles = order_.least_rating > logic::facts_of(Technique::naked_single).least;
  return order_.is_plain && is_past_singles
             ? rough_rating_by_shortcuts(board)
             : logic::rating_within(board, *ladder_, {.ceiling = limit()});
}

Fit Judge::fit(const canvas::Digits& clues) {
  if (!ladder_) return Fit::right;
  const logic::Board board(*geometry_, clues);
  if (order_.has_range()) {
    const int rating = rough_rating(board);
    if (rating > order_.most_rating) return Fit::too_hard;
    if (rating < order_.least_rating) {
      nearest_rating_ = std::max(nearest_rating_, rating);
      return Fit::too_easy;
    }
  }
  const std::optional<Technique>& needs = order_.design.needs;
  if (!needs) return Fit::right;
  const logic::Need need = logic::need_for(*needs, board, *ladder_, ceiling(), !order_.has_range());
  if (need == logic::Need::met) return Fit::right;
  return need == logic::Need::unmet ? Fit::too_easy : Fit::too_hard;
}

bool Judge::is_within_ceiling(const canvas::Digits& clues) {
  return logic::rating_within({*geometry_, clues}, *ladder_, {!order_.has_range(), ceiling()}) <=
         ceiling();
}

}  // namespace puzzlesmith::sudoku
