// Steps taken inside an assumption that has run out of plain deductions. Each round takes all the
// steps of the easiest kind that has any.

#include <utility>

#include "sudoku/logic/chains/search.h"
#include "sudoku/logic/patterns/patterns.h"

namespace puzzlesmith::sudoku::logic {
namespace {

std::span<const Tier> tiers_of(Reach reach) {
  static constexpr std::array low{Tier::patterns, Tier::simple, Tier::multiple};
  static constexpr std::array high{Tier::patterns, Tier::dynamic, Tier::nested};
  if (reach >= Reach::nested_dynamic) {
    return std::span(high).first(reach == Reach::nested_dynamic ? 2 : 3);
  }
  return std::span(low).first(1 + static_cast<int>(reach) - static_cast<int>(Reach::plus));
}

}  // namespace

bool ChainSearch::add_asides() {
  memo_.turn_to(*board_);
  bool is_surveyed = false;
  for (const Tier tier : tiers_of(reach_)) {
    if (!memo_.has(tier) || names_ != nullptr) {
      const bool needs_survey = tier == Tier::simple || tier == Tier::multiple;
      if (needs_survey && !std::exchange(is_surveyed, true)) inner_->survey_.run(*board_);
      note_steps(tier);
    }
    for (int index = 0; index < memo_.size(tier); ++index) {
      const Memo::Step step = memo_.step(tier, index);
      list_premises(step);
      Aside aside{step.weight, step.signature};
      if (names_ != nullptr) aside.told = {told_[index]};
      tracer_.deny(step.victims, premises_, std::move(aside));
    }
    if (memo_.size(tier) > 0) return true;
  }
  return false;
}

void ChainSearch::list_premises(const Memo::Step& step) {
  premises_.clear();
  for (const int item : step.bases) {
    for (const int place : Each{tracer_.lost(item)}) {
      const int candidate = geometry_.option(item, place);
      const auto has_it = [&](int cover) { return geometry_.place_of(candidate, cover) != 0; };
      if (std::ranges::none_of(step.covers, has_it)) premises_.push_back(candidate);
    }
  }
}

void ChainSearch::note_steps(Tier tier) {
  memo_.open(tier);
  told_.clear();
  if (tier != Tier::patterns) {
    constexpr std::array reaches{Reach::simple, Reach::multiple, Reach::dynamic,
                                 Reach::nested_simple};
    for (const Argument& argument :
         inner_->search(*board_, reaches[static_cast<std::size_t>(tier) - 1], false)) {
      note_chains(argument);
    }
    return;
  }
  const Hunt::Taker take = [this](const Finding& finding) {
    if (!memo_.is_news(finding.removed)) return false;
    memo_.add({finding.removed, finding.bases, finding.covers});
    if (names_ != nullptr) told_.push_back(finding);
    return false;
  };
  Hunt hunt(*board_, draft_, take, names_);
  find_locked(hunt);
  if (memo_.size(tier) == 0) find_hidden_sets(hunt, 2);
  if (memo_.size(tier) == 0) find_naked_sets(hunt, 2);
  if (memo_.size(tier) == 0) find_fish(hunt, 2);
}

void ChainSearch::note_chains(const Argument& argument) {
  ChainSearch& inner = *inner_;
  inner.list_victims(argument, victims_);
  if (!memo_.is_news(victims_)) return;
  // It rests on the items that it exhausts. A cycle is read both ways, and so exhausts them all.
  items_.clear();
  if (argument.item != none) items_.push_back(argument.item);
  std::uint64_t signature = 0;
  for (const int end : inner.shortlist_.ends_of(argument)) {
    for (const int ancestor : inner.tracer_.ancestors(end)) {
      const Node& node = inner.tracer_[ancestor];
      signature = (signature + node.fact + 1) * 0x9E3779B97F4A7C15;
      if (node.cause >= 0 && (is_truth(node.fact) || argument.conclusion == none)) {
        items_.push_back(node.cause);
      }
    }
  }
  memo_.add({victims_, items_, {}, argument.weight, signature});
  if (names_ == nullptr) return;
  inner.conclude(argument, told_.emplace_back());
  inner.tell(argument, *names_, told_.back());
}

}  // namespace puzzlesmith::sudoku::logic
