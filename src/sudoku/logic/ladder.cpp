#include "sudoku/logic/ladder.h"

#include <set>
#include <utility>

#include "sudoku/logic/chains/search.h"
#include "sudoku/logic/patterns/patterns.h"

namespace puzzlesmith::sudoku::logic {

/// One search, for the techniques from `first` up to the next rung's.
struct Ladder::Rung {
  Technique first;
  /// Null for chains and for the tally.
  bool (*find)(Hunt&) = nullptr;
  std::optional<Reach> reach{};
  /// False also for a form of a technique that the scale lacks.
  bool is_on_scale = true;

  [[nodiscard]] int least() const { return reach ? least_rating(*reach) : facts_of(first).least; }
  [[nodiscard]] bool is_in(const Repertoire& repertoire) const {
    return least() >= repertoire.floor && least() <= repertoire.ceiling &&
           (repertoire.has_extras || (is_on_scale && facts_of(first).is_on_scale));
  }
  /// Fins need boxes, and a variant's rules can tell apart what a deadly pattern would swap.
  [[nodiscard]] bool needs_layout() const {
    using enum Technique;
    return first == finned_x_wing || first == finned_swordfish || first == finned_jellyfish ||
           first == unique_rectangle || first == bivalue_universal_grave || first == tally;
  }
  static std::span<const Rung> all();
};

std::span<const Ladder::Rung> Ladder::Rung::all() {
  using enum Technique;
  static constexpr auto rungs = std::to_array<Rung>({
      {last_cell, find_hidden_singles},
      {direct_pointing, find_direct_locked},
      {direct_hidden_pair, sized<find_direct_hidden_sets, 2>},
      {naked_single, find_naked_singles},
      {direct_hidden_triple, sized<find_direct_hidden_sets, 3>},
      {pointing, find_locked},
      {naked_pair, sized<find_naked_sets, 2>},
      {x_wing, sized<find_fish, 2>},
      {hidden_pair, sized<find_hidden_sets, 2>},
      {naked_triple, sized<find_naked_sets, 3>},
      {swordfish, sized<find_fish, 3>},
      {hidden_triple, sized<find_hidden_sets, 3>},
      {skyscraper, find_skyscrapers},
      {two_string_kite, find_kites},
      {finned_x_wing, sized<find_finned_fish, 2>},
      {xy_wing, sized<find_wings, 2>},
      {empty_rectangle, find_empty_rectangles},
      {xyz_wing, sized<find_wings, 3>},
      {w_wing, find_w_wings},
      {unique_rectangle, find_unique_loops},
      {unique_rectangle, find_worn_rectangles, {}, false},
      {colouring, find_colourings},
      {naked_quad, sized<find_naked_sets, 4>},
      {jellyfish, sized<find_fish, 4>},
      {finned_swordfish, sized<find_finned_fish, 3>},
      {hidden_quad, sized<find_hidden_sets, 4>},
      {bivalue_universal_grave, find_graves},
      {finned_jellyfish, sized<find_finned_fish, 4>},
      {aligned_pair_exclusion, sized<find_aligned_exclusions, 2>},
      {x_cycle, nullptr, Reach::simple},
      {aligned_triple_exclusion, sized<find_aligned_exclusions, 3>},
      {als_xz, find_als_xz},
      {als_xy_wing, find_als_xy_wings},
      {nishio, nullptr, Reach::nishio},
      {tally},
      {cell_forcing_chains, nullptr, Reach::multiple},
      {dynamic_forcing_chains, nullptr, Reach::dynamic},
      {dynamic_forcing_chains_plus, nullptr, Reach::plus},
      {nested_forcing_chains, nullptr, Reach::nested_simple},
      {nested_forcing_chains, nullptr, Reach::nested_multiple},
      {nested_forcing_chains, nullptr, Reach::nested_dynamic},
      {nested_forcing_chains, nullptr, Reach::nested_twice},
  });
  return rungs;
}

Ladder::Ladder(const Geometry& geometry, Meter& meter) : geometry_(geometry), meter_(meter) {}

Ladder::~Ladder() = default;

bool Ladder::climb(const Rung& rung, Hunt& hunt, bool only_best, std::optional<Technique> barred) {
  if (rung.find != nullptr) return rung.find(hunt);
  if (!rung.reach) return find_tallies(hunt, meter_);
  if (!chains_) chains_ = std::make_unique<ChainSearch>(geometry_, meter_);
  return chains_->find(hunt, *rung.reach, only_best, barred);
}

const Finding* Ladder::next(const Board& board, const Repertoire& repertoire, const Names* names,
                            int* open) {
  struct Choice {
    const Repertoire& repertoire;
    bool counts;
    Hunt* hunt = nullptr;
    bool is_made = false;
    std::set<std::pair<int, std::vector<int>>> results{};
  } choice{repertoire, open != nullptr};
  const Hunt::Taker take = [this, &choice](Finding& finding) {
    const auto& [has_extras, ceiling, barred, floor] = choice.repertoire;
    if (barred && (finding.technique == barred || finding.rating > ceiling)) return false;
    if (choice.is_made && finding.rating != chosen_.rating) return false;
    if (choice.counts) choice.results.emplace(finding.placed, finding.removed);
    if (!std::exchange(choice.is_made, true)) std::swap(chosen_, finding);
    choice.hunt->hush();
    return !choice.counts;
  };
  Hunt hunt(board, draft_, take, names);
  choice.hunt = &hunt;
  for (const Rung& rung : Rung::all()) {
    if (!rung.is_in(repertoire) || (!geometry_.has_layout() && rung.needs_layout())) continue;
    reached_ = rung.first;
    reached_rating_ = rung.least();
    if (rung.first > Technique::pointing && !meter_.poll()) return nullptr;
    climb(rung, hunt, !choice.counts, repertoire.barred);
    if (meter_.cutoff() != Cutoff::none) return nullptr;
    if (!choice.is_made) continue;
    if (open != nullptr) *open = static_cast<int>(choice.results.size());
    return &chosen_;
  }
  return nullptr;
}

bool Ladder::find_all(Hunt& hunt, Technique technique) {
  const std::span<const Rung> rungs = Rung::all();
  const Technique first = (std::ranges::upper_bound(rungs, technique, {}, &Rung::first) - 1)->first;
  hunt.is_thorough = true;
  return std::ranges::any_of(rungs, [&](const Rung& rung) {
    return rung.first == first && climb(rung, hunt, false, std::nullopt);
  });
}

}  // namespace puzzlesmith::sudoku::logic
