// A greedy repair comes first. Flips that it does not need are taken back, and pairs are replaced
// by single flips. Last, every smaller set is tried, which is a proof if it ends. That search takes
// one flaw at a time and tries each cell in its lines, since one of them has to change.

#include "puzzlesmith/nonogram/repair.h"

#include <algorithm>

#include "nonogram/lines.h"
#include "nonogram/make/greedy.h"
#include "nonogram/solve/solve.h"

namespace puzzlesmith::nonogram {
namespace making {
namespace {

/// For each of the three stages.
constexpr std::uint64_t work_of_stage = 20'000'000;

/// A flip is in two lines, so it mends at most two of any flaws that share none.
std::size_t fewest_flips_for(const std::vector<Flaw>& flaws) {
  Flaw taken({});
  std::size_t apart = 0;
  for (const Flaw& flaw : flaws) {
    if ((flaw.rows & taken.rows).any() || (flaw.columns & taken.columns).any()) continue;
    taken.rows |= flaw.rows;
    taken.columns |= flaw.columns;
    ++apart;
  }
  return (apart + 1) / 2;
}

class Deepening {
 public:
  Deepening(Easel& easel, std::uint64_t last_work)
      : easel_(easel),
        last_work_(last_work),
        is_barred_(easel.picture().width(), easel.picture().height()) {}

  /// Makes the picture sound with up to so many flips, or leaves it as it was.
  bool mend(std::size_t flips) {
    const std::optional<std::vector<Flaw>> flaws =
        easel_.may_work_until(last_work_) ? easel_.flaws(work_of_trial) : std::nullopt;
    is_thorough_ = is_thorough_ && flaws;
    if (!flaws || flaws->empty()) return flaws.has_value();
    if (fewest_flips_for(*flaws) > flips) return false;
    const std::vector<Cell> cells = cells_to_try(*flaws, flips);
    // Sets with an earlier cell have all been tried by the time that a later one is.
    const bool is_mended = std::ranges::any_of(cells, [&](Cell cell) {
      is_barred_[cell] = 1;
      return mend_with(cell, flips);
    });
    for (const Cell cell : cells) {
      is_barred_[cell] = 0;
    }
    return is_mended;
  }

  /// No search so far has been cut short.
  [[nodiscard]] bool is_thorough() const { return is_thorough_; }

 private:
  [[nodiscard]] std::vector<Cell> cells_to_try(const std::vector<Flaw>& flaws,
                                               std::size_t flips) const {
    const Flaw& narrowest = *std::ranges::min_element(
        flaws, {}, [](const Flaw& flaw) { return flaw.rows.count() + flaw.columns.count(); });
    std::vector<Cell> cells;
    for_each_cell(is_barred_, [&](Cell cell) {
      const auto is_reached = [&](const Flaw& flaw) { return flaw.shares_line_with(cell); };
      if (is_barred_[cell] != 0 || !is_reached(narrowest)) return;
      if (flips > 1 || std::ranges::all_of(flaws, is_reached)) cells.push_back(cell);
    });
    std::ranges::stable_partition(cells, [&](Cell cell) {
      return narrowest.rows[cell.row] && narrowest.columns[cell.column];
    });
    return cells;
  }

  bool mend_with(Cell cell, std::size_t flips) {
    const Colour old = easel_.picture()[cell];
    if (!easel_.may_work_until(last_work_)) return is_thorough_ = false;
    for (int colour = 0; colour < easel_.colours(); ++colour) {
      if (colour == old) continue;
      easel_.paint(cell, colour);
      if (mend(flips - 1)) return true;
    }
    easel_.paint(cell, old);
    return false;
  }

  Easel& easel_;
  std::uint64_t last_work_;
  Picture is_barred_;
  bool is_thorough_ = true;
};

/// Takes back these flips, if one flip fewer can then make the picture sound.
bool trade(Easel& easel, const Picture& original, std::initializer_list<Cell> cells,
           std::uint64_t last_work) {
  const Picture sound = easel.picture();
  for (const Cell cell : cells) {
    easel.paint(cell, original[cell]);
  }
  if (Deepening(easel, last_work).mend(cells.size() - 1)) return true;
  for (const Cell cell : cells) {
    easel.paint(cell, sound[cell]);
  }
  return false;
}

void tighten(Easel& easel, const Picture& original, std::uint64_t work) {
  const std::uint64_t last_work = easel.work() + work;
  const auto is_flipped = [&](Cell cell) { return easel.picture()[cell] != original[cell]; };
  for (bool has_gained = true; has_gained;) {
    has_gained = false;
    const std::vector<Cell> flips = differences(original, easel.picture());
    for (const Cell cell : flips) {
      if (!easel.may_work_until(last_work)) return;
      has_gained = trade(easel, original, {cell}, last_work) || has_gained;
    }
    for (std::size_t pair = 0; pair < flips.size() * flips.size(); ++pair) {
      const std::size_t one = pair / flips.size();
      const std::size_t other = pair % flips.size();
      if (one >= other || !is_flipped(flips[one]) || !is_flipped(flips[other])) continue;
      if (!easel.may_work_until(last_work)) return;
      has_gained = trade(easel, original, {flips[one], flips[other]}, last_work) || has_gained;
    }
  }
}

/// Leaves the best picture on the easel, and says whether that is proved.
bool prove(Easel& easel, const Picture& original, std::uint64_t work) {
  const Picture best = easel.picture();
  const std::size_t flips = differences(original, best).size();
  easel.paint(original);
  Deepening deepening(easel, easel.work() + work);
  for (std::size_t fewer = 1; fewer < flips; ++fewer) {
    const bool none_is_smaller = deepening.is_thorough();
    if (deepening.mend(fewer)) return none_is_smaller;
  }
  easel.paint(best);
  return deepening.is_thorough();
}

}  // namespace
}  // namespace making

Repair repair(const Puzzle& puzzle, const RepairOptions& options, const Budget& budget) {
  using namespace making;
  require_valid(puzzle);
  Meter meter(budget);
  const std::optional<Picture> original = puzzle.goal ? puzzle.goal : first_solution(puzzle, meter);
  if (!original) {
    return {meter.cutoff() == Cutoff::none ? Verdict::none : Verdict::unknown, meter.cutoff()};
  }
  Easel easel(*original, puzzle.palette, options.is_line_solvable, meter);
  bool is_smallest = easel.is_sound(unlimited);
  if (!is_smallest) {
    const std::uint64_t work =
        std::min(options.effort, unlimited / 8 / work_of_stage) * work_of_stage;
    Random random(options.seed);
    if (!mend_greedily(easel, work, random)) return {.cutoff = meter.cutoff()};
    tighten(easel, *original, work);
    is_smallest = prove(easel, *original, work);
  }
  Repair mended{.verdict = Verdict::unique,
                .cutoff = is_smallest ? Cutoff::none : meter.cutoff(),
                .puzzle = easel.puzzle(),
                .flips = differences(*original, easel.picture()),
                .is_smallest = is_smallest};
  mended.puzzle.credits = puzzle.credits;
  return mended;
}

}  // namespace puzzlesmith::nonogram
