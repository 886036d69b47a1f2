#include "sudoku/canvas/repair/effort.h"

#include <algorithm>

#include "sudoku/canvas/conflict.h"
#include "sudoku/canvas/shape.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

constexpr std::uint64_t work_for_cell = 10'000'000;
/// Smaller and larger layouts get the work of these.
constexpr std::uint64_t fewest_cells = 81;
constexpr std::uint64_t most_cells = 1000;
/// Years of work, and yet far from overflow.
constexpr std::uint64_t most_times_usual = 100'000'000;
constexpr std::uint64_t work_between_polls = 100'000;

}  // namespace

Effort::Effort(const Puzzle& puzzle, std::uint64_t times_usual, Budget budget)
    : layout_(puzzle.layout),
      budget_(std::move(budget)),
      meter_(std::make_unique<Meter>(budget_)),
      solver_(make_solver(Engine::tuned, puzzle, *meter_)) {
  const std::uint64_t cells = puzzle.clues.size();
  // The engine for other sizes encodes each query anew, and polls after fewer steps.
  const bool nine = has_nine_by_nine_grids(layout_);
  query_work_ = nine ? (cells == cell_count ? 50 : 120) * cells : 100 * cells * layout_.digits();
  solution_work_ = nine ? 400 + 2 * cells : 30 * cells;
  poll_work_ = nine ? 80'000 : 4000 * cells;
  allowed_ = std::min(times_usual, most_times_usual) * work_for_cell *
             std::clamp(cells, fewest_cells, most_cells);
}

void Effort::begin_stage(double share) {
  if (!end_) end_ = spent_ + allowed_;
  const std::uint64_t left = *end_ - std::min(spent_, *end_);
  stage_end_ = spent_ + static_cast<std::uint64_t>(static_cast<double>(left) * share);
  // A meter that has run out of polls stays so, and a new one starts its clock again.
  const auto now = std::chrono::steady_clock::now();
  if (budget_.time) *budget_.time -= now - stage_start_;
  stage_start_ = now;
  solver_.reset();
  meter_ = std::make_unique<Meter>(budget_);
  solver_ = make_solver(Engine::tuned, layout_, *meter_);
}

bool Effort::spend(std::uint64_t work) {
  spent_ += work;
  if (may_go_on() && spent_ - last_poll_ >= work_between_polls) {
    last_poll_ = spent_;
    meter_->allow_polls(unlimited);
    if (!meter_->poll()) cutoff_ = meter_->cutoff();
  }
  return may_go_on();
}

template <class Search>
void Effort::run(std::uint64_t work_for_poll, Search search) {
  const std::uint64_t before = meter_->polls();
  const std::uint64_t most = before + (stage_end_ - spent_) / work_for_poll;
  meter_->allow_polls(most);
  search();
  // Past the most, this alone ends the stage.
  spent_ += (meter_->polls() - before) * work_for_poll;
  if (meter_->polls() <= most) cutoff_ = meter_->cutoff();
}

std::optional<std::vector<Digits>> Effort::solutions(const Digits& clues, std::uint64_t limit,
                                                     std::span<const Placement> bans) {
  if (!may_go_on()) return std::nullopt;
  std::vector<Digits> found;
  const Visitor keep = [&](const Digits& solution) {
    found.push_back(solution);
    return true;
  };
  Tally tally;
  run(poll_work_, [&] { tally = solver_->search({clues, bans, limit, &keep}); });
  spend(query_work_ + found.size() * solution_work_);
  return tally.cut_short ? std::nullopt : std::optional(std::move(found));
}

std::optional<std::vector<int>> Effort::conflict(const Digits& clues) {
  if (!may_go_on()) return std::nullopt;
  std::vector<int> cells;
  // It polls before each query, and those have few clues, which makes them slower.
  run(4 * query_work_, [&] {
    for (const Cell cell : find_conflict({layout_, clues}, *meter_)) {
      cells.push_back(static_cast<int>(layout_.index_of(cell).value_or(0)));
    }
  });
  return spend(query_work_) ? std::optional(std::move(cells)) : std::nullopt;
}

}  // namespace puzzlesmith::sudoku::canvas
