// Single lines of links. A chain leads from a fact to its opposite. A cycle leads back to the fact,
// so that every second candidate on it is true, one way or the other.

#include "sudoku/logic/chains/search.h"

namespace puzzlesmith::sudoku::logic {
namespace {

constexpr Links links_of(Form form) {
  return {.in_cells = form != Form::one_digit, .in_houses = form != Form::two_digit_cells};
}

/// The first item of which both are options, or `none`.
int item_between(const Geometry& geometry, int candidate, int other) {
  const int cell = geometry.cell_of(candidate);
  if (candidate == other) return none;
  if (cell == geometry.cell_of(other)) return geometry.cell_item(cell);
  const int digit = geometry.digit_of(candidate);
  if (digit != geometry.digit_of(other) || !geometry.sees(cell, geometry.cell_of(other))) {
    return none;
  }
  for (const Seat& seat : geometry.seats(cell)) {
    if (geometry.place_of(other, seat.first_item + digit) != 0) return seat.first_item + digit;
  }
  return none;
}

}  // namespace

void ChainSearch::find_simple() {
  if (!survey_.finds_any()) return;
  for (const Survey::Start& start : survey_.find_starts()) {
    for (const Form form : {Form::one_digit, Form::two_digit_cells, Form::mixed}) {
      if (start.is_on_cycle) find_cycles(start.candidate, form);
      if (form == Form::two_digit_cells) continue;
      if (start.is_doomed) find_chain(truth(start.candidate), form);
      if (start.is_forced) find_chain(denial(start.candidate), form);
    }
  }
}

void ChainSearch::find_chain(int assumption, Form form) {
  tracer_.assume(assumption, links_of(form));
  const int end = tracer_.seek(assumption ^ 1);
  if (end == none) return;
  const Technique technique = form == Form::mixed ? Technique::forcing_chain : Technique::x_chain;
  const int weight = tracer_[end].depth;
  const int rating = facts_of(technique).least + rating_for_weight(weight);
  shortlist_.add({rating, weight, form, technique, assumption ^ 1}, {&end, 1});
}

void ChainSearch::find_cycles(int start, Form form) {
  const Links links = links_of(form);
  const int cell = geometry_.cell_of(start);
  // Each partner, whose denial would bring the cycle back, and their item.
  items_.clear();
  common_.clear();
  const auto note = [&](int item, Mask own) {
    const Mask others = (*board_)[item] & ~own;
    const int partner = is_one(others) ? geometry_.option(item, lowest(others)) : none;
    if (partner == none || std::ranges::count(common_, partner) > 0) return;
    common_.push_back(partner);
    items_.push_back(item);
  };
  if (links.in_cells) note(geometry_.cell_item(cell), bit(geometry_.digit_of(start)));
  for (const Seat& seat : geometry_.seats(cell)) {
    if (links.in_houses) note(seat.first_item + geometry_.digit_of(start), seat.place);
  }
  if (common_.empty()) return;

  tracer_.assume(truth(start), links);
  tracer_.seek(none);
  const Trace trace = tracer_.finish();
  for (int node = trace.begin + 1; node < trace.end; ++node) {
    for (std::size_t way = 0; is_truth(tracer_[node].fact) && way < common_.size(); ++way) {
      close_cycle(start, node, common_[way], items_[way], form);
    }
  }
}

void ChainSearch::close_cycle(int start, int node, int partner, int strong_item, Form form) {
  const int weak_item = item_between(geometry_, candidate_in(tracer_[node].fact), partner);
  if (weak_item == none) return;
  std::vector<int>& facts = premises_;
  facts.assign(1, denial(partner));
  for (int at = node; facts.back() != truth(start); at = tracer_[at].parent) {
    if (tracer_[at].fact == denial(partner)) return;
    facts.push_back(tracer_[at].fact);
  }
  // The facts are false and true by turns. A victim is off the cycle, and sees one of each.
  const auto is_victim = [&](int victim) {
    bool sees_denial = false;
    for (const int fact : facts) {
      const int cell = geometry_.cell_of(candidate_in(fact));
      if (cell == geometry_.cell_of(victim)) return false;
      sees_denial |= fact == denial(geometry_.candidate(cell, geometry_.digit_of(victim))) &&
                     geometry_.sees(cell, geometry_.cell_of(victim));
    }
    return sees_denial;
  };
  victims_.clear();
  for (std::size_t index = 1; index < facts.size(); index += 2) {
    const int digit = geometry_.digit_of(candidate_in(facts[index]));
    for (const Seat& seat : geometry_.seats(geometry_.cell_of(candidate_in(facts[index])))) {
      for (const int place : Each{(*board_)[seat.first_item + digit] & ~seat.place}) {
        const int rival = geometry_.first_candidate(seat, place) + digit;
        if (survey_.is_doomed(rival) && is_victim(rival)) victims_.push_back(rival);
      }
    }
  }
  if (victims_.empty()) return;
  std::ranges::sort(victims_);
  const int end =
      tracer_.append(truth(start), strong_item, tracer_.append(denial(partner), weak_item, node));
  Technique technique = form == Form::one_digit ? Technique::x_cycle : Technique::y_cycle;
  if (form == Form::mixed) technique = Technique::cycle;
  const int weight = static_cast<int>(facts.size());
  const int rating = facts_of(technique).least + rating_for_weight(weight);
  shortlist_.add({rating, weight, form, technique, none}, {&end, 1}, victims_);
}

}  // namespace puzzlesmith::sudoku::logic
