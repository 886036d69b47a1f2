#include "nonogram/logic/walk.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "nonogram/engine/probing.h"
#include "nonogram/lines.h"
#include "nonogram/logic/scale.h"
#include "nonogram/solve/solve.h"

namespace puzzlesmith::nonogram {
namespace logic {
namespace {

using engine::Grid;

/// A rating so far above the technique's floor, but below the next one's.
int rating_in(Technique technique, double above) {
  const auto index = static_cast<std::size_t>(technique);
  return std::clamp(technique_floors[index] + static_cast<int>(std::lround(above)),
                    technique_floors[index], technique_floors[index + 1] - 1);
}

/// How many times the proof turns to a line.
int length_of_proof(const std::vector<engine::Blame::Link>& proof) {
  int lines = 0;
  for (int last = Grid::assumed; const engine::Blame::Link& link : proof) {
    lines += std::exchange(last, link.cause) == link.cause ? 0 : 1;
  }
  return lines;
}

}  // namespace

Walk::Walk(const Puzzle& puzzle, const Picture& solution, const std::optional<Picture>& known,
           Meter& meter)
    : solution_(solution),
      meter_(meter),
      grid_(puzzle),
      promises_(grid_.lines(), Promise::untried) {
  if (!known) return;
  for_each_cell(*known, [&](Cell cell) {
    if ((*known)[cell] == undecided) return;
    grid_.choose(grid_.option(grid_.spot_at(cell), (*known)[cell]), Grid::assumed);
  });
}

std::size_t Walk::lines_that_yield() {
  const std::size_t mark = grid_.trail().size();
  for (int line = 0; line < grid_.lines(); ++line) {
    if (promises_[line] != Promise::untried) continue;
    const bool yields = grid_.settle_line(line) && grid_.trail().size() > mark;
    promises_[line] = yields ? Promise::yields : Promise::none;
    grid_.undo(mark);
  }
  return std::ranges::count(promises_, Promise::yields);
}

std::optional<Step> Walk::by_line_logic() {
  const std::size_t mark = grid_.trail().size();
  for (int tried = 0; tried < grid_.lines(); ++tried) {
    const int line = std::exchange(next_line_, (next_line_ + 1) % grid_.lines());
    if (line == 0 || line == grid_.height()) sweep_has_yielded_ = false;
    if (std::exchange(promises_[line], Promise::none) == Promise::none) continue;
    if (!grid_.settle_line(line) || grid_.trail().size() == mark) continue;
    if (!std::exchange(sweep_has_yielded_, true)) ++sweeps_;
    return Step{.tenths = rating_in(Technique::line_logic, 8 * std::log2(sweeps_ / 4.0)),
                .start = mark,
                .line = line};
  }
  return std::nullopt;
}

std::optional<Step> Walk::by_probing() {
  constexpr std::size_t most_compared = 16;
  const std::size_t mark = grid_.trail().size();
  grid_.undo(mark);
  if (!blame_) {
    grid_.start_cache();
    blame_.emplace(grid_);
  }
  const std::vector<engine::Option> refuted = refuted_options(grid_, most_compared, meter_);
  if (refuted.empty() || meter_.cutoff() != Cutoff::none) return std::nullopt;
  Step best{.technique = Technique::probing, .start = mark, .choices = refuted.size()};
  for (std::uint32_t time = 0; time < mark; ++time) {
    blame_->note(time);
  }
  for (const engine::Option option : refuted) {
    grid_.choose(option, Grid::assumed);
    static_cast<void>(grid_.settle());
    std::vector<engine::Blame::Link> proof = blame_->trace_failure(mark);
    grid_.undo(mark);
    if (!best.proof.empty() && length_of_proof(proof) >= length_of_proof(best.proof)) continue;
    best.option = option;
    best.proof = std::move(proof);
  }
  best.tenths = rating_in(Technique::probing, 2 * std::log2(++probes_) +
                                                  4 * std::log2(length_of_proof(best.proof) / 3.0));
  grid_.strike(best.option, Grid::assumed);
  return best;
}

Step Walk::by_search() {
  const std::vector<engine::Spot> open = grid_.open_spots();
  // Ink tells more than a blank does.
  const auto ink = std::ranges::find_if(
      open, [&](engine::Spot spot) { return solution_[grid_.cell_of(spot)] != blank; });
  const engine::Spot spot = ink == open.end() ? open.front() : *ink;
  const Step step{
      .technique = Technique::search,
      .tenths = rating_in(Technique::search, 4 * std::log2(static_cast<double>(open.size()) / 16)),
      .start = grid_.trail().size(),
      .option = grid_.option(spot, solution_[grid_.cell_of(spot)])};
  grid_.choose(step.option, Grid::assumed);
  return step;
}

std::optional<Step> Walk::next() {
  constexpr std::size_t steps_between_polls = 1024;
  if (grid_.is_full() || (++steps_ % steps_between_polls == 0 && !meter_.poll()))
    return std::nullopt;
  std::optional<Step> step = by_line_logic();
  if (!step) step = by_probing();
  if (!step && !meter_.poll()) return std::nullopt;
  if (!step) step = by_search();
  for (std::size_t time = step->start; time < grid_.trail().size(); ++time) {
    const auto [option, cause] = grid_.trail()[time];
    const engine::Spot spot = grid_.spot_of(option);
    for (const int line : {grid_.row_through(spot), grid_.column_through(spot)}) {
      if (line != cause) promises_[line] = Promise::untried;
    }
  }
  return step;
}

Rating rating_of(const Puzzle& puzzle, const Picture& solution, Meter& meter) {
  Rating rating{.verdict = Verdict::unique, .tenths = technique_floors[0]};
  Walk walk(puzzle, solution, std::nullopt, meter);
  while (const std::optional<Step> step = walk.next()) {
    rating.technique = std::max(rating.technique, step->technique);
    rating.tenths = std::max(rating.tenths, step->tenths);
    rating.effort += step->tenths;
    ++rating.steps;
  }
  if (!walk.grid().is_full()) rating.cutoff = meter.cutoff();
  return rating;
}

}  // namespace logic

std::string_view to_string(Technique technique) {
  return logic::technique_names.at(static_cast<std::size_t>(technique));
}

Rating rate(const Puzzle& puzzle, const Budget& budget) {
  Meter meter(budget);
  const Result result = decide(puzzle, meter);
  if (result.verdict != Verdict::unique) return {result.verdict, result.cutoff};
  return logic::rating_of(puzzle, result.solutions[0], meter);
}

}  // namespace puzzlesmith::nonogram
