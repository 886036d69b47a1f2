#include "logic/steps/ladder.h"

#include <algorithm>
#include <map>

#include "logic/engine/search.h"
#include "logic/setting/evidence.h"
#include "logic/steps/sheet.h"

namespace puzzlesmith::logic {
namespace {

constexpr std::array<Rung, 11> rungs{{
    {"clue", 10, Grade::easy},
    {"last-option", 12, Grade::easy},
    {"transfer", 15, Grade::easy},
    {"comparison", 20, Grade::easy},
    {"overlap", 26, Grade::medium},
    {"cases", 30, Grade::medium},
    {"subset", 40, Grade::hard},
    {"supposition", 50, Grade::hard},
    {"long-supposition", 70, Grade::expert},
    {"deep-supposition", 80, Grade::extreme},
    {"search", 90, Grade::extreme},
}};

/// The most steps in a supposition that can be kept in the head.
constexpr std::size_t short_supposition = 5;
/// The most that can be followed with a pencil.
constexpr std::size_t long_supposition = 15;
/// Of those that fail, so many are written out to find a short one.
constexpr std::size_t suppositions_to_trace = 24;

class Climber {
 public:
  Climber(const Rulebook& book, const Selection& clues, const Solution& solution, Meter& meter)
      : book_(book), clues_(clues), solution_(solution), meter_(meter), sheet_(book, clues) {}

  Walk run(Grade hardest) {
    while (!sheet_.is_full() && meter_.poll()) {
      std::optional<Step> step = sheet_.find_step(hardest);
      if (!step && hardest >= Grade::hard) step = suppose();
      if (!step && hardest == Grade::extreme) step = search();
      if (!step || rung_of(step->technique).grade > hardest || meter_.cutoff() != Cutoff::none)
        break;
      sheet_.take(std::move(*step));
    }
    std::vector<Mark> none;
    return {sheet_.needed_steps(none), sheet_.is_full()};
  }

 private:
  /// The open squares that are false, with those first whose row or column has least choice.
  [[nodiscard]] std::vector<Mark> false_squares() const {
    const Grid& grid = sheet_.grid();
    std::vector<Mark> squares;
    for_each_in(grid.items(), [&](Id item) {
      for_each_in(grid[item], [&](Id other) {
        if (other > item &&
            solution_.group_of(item_of(item)) != solution_.group_of(item_of(other))) {
          squares.push_back({item, other, true});
        }
      });
    });
    std::ranges::stable_sort(squares, {}, [&](const Mark& square) {
      return std::min(std::popcount<Mask>(grid[square.item][lane_of(square.partner)]),
                      std::popcount<Mask>(grid[square.partner][lane_of(square.item)]));
    });
    return squares;
  }

  [[nodiscard]] std::optional<Step> trace(const Mark& supposed) const {
    Sheet scratch = sheet_.scratch_copy();
    scratch.take({.technique = Technique::supposition, .marks = {supposed}});
    for (bool is_over = false; !is_over;) {
      std::optional<Step> next = scratch.find_step(Grade::medium);
      if (!next) return std::nullopt;
      is_over = next->is_dead_end;
      scratch.take(std::move(*next));
    }
    Step step{.marks = {{supposed.item, supposed.partner}},
              .item = supposed.item,
              .other = supposed.partner};
    step.inner = scratch.needed_steps(step.premises);
    std::erase_if(step.inner,
                  [](const Step& inner) { return inner.technique == Technique::supposition; });
    step.technique = step.inner.size() <= short_supposition ? Technique::supposition
                                                            : Technique::long_supposition;
    if (step.inner.size() > long_supposition) step.technique = Technique::deep_supposition;
    for (const Step& inner : step.inner) {
      if (!inner.clues.empty() && !contains(step.clues, inner.clues[0]))
        step.clues.push_back(inner.clues[0]);
    }
    std::ranges::sort(step.clues);
    return step;
  }

  /// Marks are only ever added, so what followed from a supposition last time is kept, and only
  /// the new marks are followed up.
  [[nodiscard]] bool fails(const Mark& square, const Grid& settled, Propagator& propagator) {
    std::optional<Grid>& supposed =
        supposed_.try_emplace({square.item, square.partner}, settled).first->second;
    if (!supposed) return true;
    for_each_in(settled.items(), [&](Id id) { supposed->narrow(id, settled[id]); });
    supposed->link(square.item, square.partner);
    if (!propagator.run(*supposed)) supposed.reset();
    return !supposed;
  }

  /// The engine finds which suppositions fail, and only those are traced.
  [[nodiscard]] std::optional<Step> suppose() {
    Propagator propagator(book_, clues_);
    Grid settled = sheet_.grid();
    static_cast<void>(propagator.start(settled));
    std::optional<Step> best;
    std::size_t failed = 0;
    for (const Mark& square : false_squares()) {
      if (!fails(square, settled, propagator)) continue;
      std::optional<Step> step = trace(square);
      if (step && (!best || step->inner.size() < best->inner.size())) best = std::move(step);
      if (++failed >= suppositions_to_trace || !meter_.poll()) break;
    }
    if (best) best->open = failed;
    return best;
  }

  [[nodiscard]] Step search() {
    const Mark square = false_squares().front();
    Step step{.technique = Technique::search,
              .marks = {{square.item, square.partner}},
              .clues = clues_,
              .item = square.item,
              .other = square.partner};
    step.premises = marks_of(sheet_.grid());
    return step;
  }

  const Rulebook& book_;
  const Selection& clues_;
  const Solution& solution_;
  Meter& meter_;
  Sheet sheet_;
  /// What follows from each square that has been supposed. Nothing once it has failed.
  std::map<std::pair<Id, Id>, std::optional<Grid>> supposed_;
};

/// Whether the marks follow from the grid with these clues.
bool follows(const Rulebook& book, const Selection& clues, const Grid& grid, const Step& step,
             Meter& meter) {
  return std::ranges::all_of(step.marks, [&](Mark opposite) {
    Grid denied = grid;
    opposite.is_tick = !opposite.is_tick;
    enter({&opposite, 1}, denied);
    return find_solutions(book, clues, denied, 1, meter).empty() && meter.cutoff() == Cutoff::none;
  });
}

/// Where a step needs no clue after all, an overlap is usually the reason.
void find_grid_reason(const Grid& grid, Step& step) {
  const Id item = step.marks[0].item;
  for (int lane = 0; lane < grid.categories() && step.technique < Technique::supposition; ++lane) {
    const Mask options = grid[item][lane];
    const auto is_ruled_out = [&](const Mark& mark) {
      return mark.item == item && !mark.is_tick && lane_of(mark.partner) != lane &&
             (grid[mark.partner][lane] & options) == 0;
    };
    if (lane == lane_of(item) || !std::ranges::all_of(step.marks, is_ruled_out)) continue;
    step.item = item;
    step.lane = lane;
    step.premises = overlap_premises(step, options, grid);
    step.is_overlap = true;
    return;
  }
}

void drop_spare_clues(const Rulebook& book, const Grid& grid, Step& step, Meter& meter) {
  const Selection used = step.clues;
  if (used.size() == 1 && follows(book, {}, grid, step, meter)) {
    step.clues.clear();
    find_grid_reason(grid, step);
  }
  if (used.size() > 1) {
    Grid supposed = grid;
    supposed.link(step.item, step.other);
    step.clues = find_conflict(book, used, {}, supposed, meter);
  }
  if (step.clues.empty() && !step.is_overlap && step.technique != Technique::search)
    step.aids = used;
}

}  // namespace

const Rung& rung_of(Technique technique) {
  return rungs[static_cast<std::size_t>(technique)];
}

Technique Walk::hardest() const {
  return steps.empty() ? Technique::clue
                       : std::ranges::max_element(steps, {}, &Step::technique)->technique;
}

Walk walk(const Rulebook& book, const Selection& clues, const Solution& solution, Meter& meter,
          Grade hardest) {
  return Climber(book, clues, solution, meter).run(hardest);
}

void cite_grounds(const Rulebook& book, std::span<Step> steps, Meter& meter) {
  Sheet sheet(book, {});
  for (Step& step : steps) {
    drop_spare_clues(book, sheet.grid(), step, meter);
    if (step.technique != Technique::search) step.sources = sheet.steps_behind(step.premises);
    sheet.take({.marks = step.marks});
  }
}

}  // namespace puzzlesmith::logic
