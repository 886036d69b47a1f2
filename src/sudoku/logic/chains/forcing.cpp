// Chains that branch. An assumption is false if it leads to a contradiction, and a fact holds if
// each of some assumptions, one of which is right, leads to it.

#include "sudoku/logic/chains/search.h"

namespace puzzlesmith::sudoku::logic {
namespace {

Technique technique_of(Reach reach, Form form) {
  switch (reach) {
    case Reach::nishio:
      return Technique::nishio;
    case Reach::multiple:
      return form == Form::cell ? Technique::cell_forcing_chains : Technique::region_forcing_chains;
    case Reach::dynamic:
      return Technique::dynamic_forcing_chains;
    case Reach::plus:
      return Technique::dynamic_forcing_chains_plus;
    default:
      return Technique::nested_forcing_chains;
  }
}

/// Whether a candidate's denial makes another true.
bool has_partner(const Board& board, int candidate) {
  const Geometry& geometry = board.geometry();
  const int cell = geometry.cell_of(candidate);
  return is_two(board.digits(cell)) ||
         std::ranges::any_of(geometry.seats(cell), [&](const Seat& seat) {
           return is_two(board[seat.first_item + geometry.digit_of(candidate)]);
         });
}

}  // namespace

void ChainSearch::find_multiple() {
  const auto first_option = [&](int item) {
    return geometry_.option(item, lowest((*board_)[item]));
  };
  // Houses are taken as a cell lists them.
  const auto order = [&](int item) {
    constexpr std::array<int, 4> ranks{0, 2, 1, 3};
    const int kind = geometry_.is_cell_item(item)
                         ? 0
                         : static_cast<int>(geometry_.house(geometry_.house_of(item)).kind);
    return std::tuple(first_option(item), ranks[kind], item);
  };
  items_ = survey_.find_agreeing_items(*board_);
  std::ranges::sort(items_, {}, order);
  for (const int item : items_) {
    // Sudoku Explainer passes over a house whose first place has two digits.
    if (!is_two(board_->digits(geometry_.cell_of(first_option(item))))) compare_options(item);
  }
}

void ChainSearch::find_dynamic() {
  std::vector<int> candidates;
  for (int cell = 0; cell < geometry_.cells(); ++cell) {
    for (const int digit : Each{has_several(board_->digits(cell)) ? board_->digits(cell) : 0}) {
      candidates.push_back(geometry_.candidate(cell, digit));
    }
  }
  for (const int candidate : candidates) {
    if (reach_ > Reach::dynamic && !meter_.poll()) return;
    add_contradiction(truth(candidate));
    if (is_worth_denying(candidate)) add_contradiction(denial(candidate));
  }
  if (reach_ == Reach::nishio) return;
  for (const int candidate : candidates) {
    compare_from(candidate);
  }
}

bool ChainSearch::is_worth_denying(int candidate) const {
  return reach_ > Reach::dynamic || has_partner(*board_, candidate);
}

void ChainSearch::compare_from(int candidate) {
  const int cell = geometry_.cell_of(candidate);
  const int digit = geometry_.digit_of(candidate);
  if (!is_two(board_->digits(cell)) && is_worth_denying(candidate)) {
    branches_ = {trace_of(truth(candidate)), trace_of(denial(candidate))};
    compare(Form::either_way, none);
  }
  for (const Seat& seat : geometry_.seats(cell)) {
    const Mask places = (*board_)[seat.first_item + digit];
    if (has_several(places) && bit(lowest(places)) == seat.place) {
      compare_options(seat.first_item + digit);
    }
  }
  if (digit == lowest(board_->digits(cell))) compare_options(geometry_.cell_item(cell));
}

Trace ChainSearch::trace_of(int assumption) {
  auto& [search, trace] = traces_[assumption];
  if (search != searches_) trace = follow(assumption);
  search = searches_;
  return trace;
}

Trace ChainSearch::follow(int assumption) {
  tracer_.assume(assumption,
                 {.in_cells = reach_ != Reach::nishio, .dynamic = reach_ != Reach::multiple});
  while (tracer_.propagate() && reach_ > Reach::dynamic && add_asides()) {
  }
  return tracer_.finish();
}

void ChainSearch::add(Form form, int conclusion, int item, int weight, std::span<const int> ends) {
  if (weight > shortlist_.most_weight(conclusion)) return;
  const int rating = least_rating(reach_) + rating_for_weight(weight);
  shortlist_.add({rating, weight, form, technique_of(reach_, form), conclusion, item}, ends);
}

void ChainSearch::add_contradiction(int assumption) {
  const Trace trace = trace_of(assumption);
  if (trace.clash_true == none) return;
  const std::array ends{trace.clash_true, trace.clash_false};
  add(Form::contradiction, assumption ^ 1, none, tracer_.weigh(ends), ends);
}

void ChainSearch::compare_options(int item) {
  branches_.clear();
  for (const int place : Each{(*board_)[item]}) {
    branches_.push_back(trace_of(truth(geometry_.option(item, place))));
  }
  compare(geometry_.is_cell_item(item) ? Form::cell : Form::region, item);
}

void ChainSearch::compare(Form form, int item) {
  // For each fact that is still in the running: the least that it can weigh, and its nodes.
  const int count = static_cast<int>(branches_.size());
  const int stride = count + 1;
  const Trace& first = branches_[0];
  common_.resize(std::max<std::size_t>(common_.size(), (first.end - first.begin + 1) * stride));
  int running = 0;
  for (int node = first.begin; node < first.end; ++node, ++running) {
    common_[running * stride] = tracer_[node].depth;
    common_[running * stride + 1] = node;
  }
  for (int branch = 1; branch < count && running > 0; ++branch) {
    const auto [begin, end, clash_true, clash_false] = branches_[branch];
    for (int node = begin; node < end; ++node) {
      node_with_[tracer_[node].fact] = node;
    }
    int kept = 0;
    for (int index = 0; index < running; ++index) {
      int* const entry = &common_[index * stride];
      const int fact = tracer_[entry[1]].fact;
      const int node = node_with_[fact];
      if (node < begin || node >= end || tracer_[node].fact != fact) continue;
      entry[0] += tracer_[node].depth;
      entry[branch + 1] = node;
      if (entry[0] > shortlist_.most_weight(fact)) continue;
      std::copy_n(entry, branch + 2, &common_[kept++ * stride]);
    }
    running = kept;
  }
  for (const bool truths : {true, false}) {
    for (int index = 0; index < running; ++index) {
      const std::span<const int> ends(&common_[index * stride + 1], count);
      const int fact = tracer_[ends[0]].fact;
      if (is_truth(fact) != truths || common_[index * stride] > shortlist_.most_weight(fact))
        continue;
      const int weight = reach_ == Reach::multiple ? common_[index * stride] : tracer_.weigh(ends);
      add(form, fact, item, weight, ends);
    }
  }
}

}  // namespace puzzlesmith::sudoku::logic
