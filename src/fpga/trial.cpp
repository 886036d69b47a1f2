#include "fpga/trial.h"

#include "puzzlesmith/input_error.h"
#include "sudoku/canvas/engines/solver.h"
#include "sudoku/kernel/kernel.h"

namespace puzzlesmith::fpga {
namespace {

namespace canvas = sudoku::canvas;

template <class Search>
Seconds time_of(Search search) {
  const auto start = std::chrono::steady_clock::now();
  search();
  return std::chrono::steady_clock::now() - start;
}

Cutoff cutoff_of(const Tally& tally, const Meter& meter) {
  if (!tally.cut_short) return Cutoff::none;
  return meter.cutoff() == Cutoff::none ? Cutoff::stop : meter.cutoff();
}

SoftwareAnswer search_classic(const Grid& puzzle, std::size_t limit, const Budget& budget) {
  sudoku::Grid clues{};
  std::ranges::copy(puzzle.cells, clues.begin());
  const sudoku::Marks marks = sudoku::Puzzle(clues).marks();
  const sudoku::Kernel& kernel = sudoku::kernel_for(budget.isa);
  std::array<sudoku::Grid, 2> kept{};
  Meter meter(budget);
  SoftwareAnswer answer;
  std::uint64_t guesses = 0;
  Tally tally;
  answer.time = time_of([&] {
    tally =
        kernel.search(marks, {.limit = limit, .kept = kept, .meter = &meter, .guesses = &guesses});
  });
  answer.guesses = guesses;
  answer.cutoff = cutoff_of(tally, meter);
  for (const sudoku::Grid& grid : std::span(kept).first(tally.solutions)) {
    answer.solutions.push_back({puzzle.order, {grid.begin(), grid.end()}});
  }
  return answer;
}

SoftwareAnswer search_giant(const Grid& puzzle, std::size_t limit, const Budget& budget) {
  const canvas::Puzzle giant{canvas::Layout({{0, 0}}, {puzzle.order, puzzle.order}), puzzle.cells};
  SoftwareAnswer answer;
  const canvas::Visitor keep = [&](const canvas::Digits& digits) {
    answer.solutions.push_back({puzzle.order, digits});
    return true;
  };
  Meter meter(budget);
  Tally tally;
  answer.time = time_of([&] {
    tally = canvas::make_solver(canvas::Engine::tuned, giant, meter)
                ->search({.clues = giant.clues, .limit = limit, .visit = &keep});
  });
  answer.cutoff = cutoff_of(tally, meter);
  return answer;
}

SoftwareAnswer ask_software(Question question, const Grid& puzzle, const Budget& budget) {
  const std::size_t limit = question == Question::solve ? 1 : 2;
  SoftwareAnswer answer = puzzle.order == least_order ? search_classic(puzzle, limit, budget)
                                                      : search_giant(puzzle, limit, budget);
  if (answer.solutions.size() == limit) {
    answer.cutoff = Cutoff::none;
    answer.verdict = limit == 1 ? Verdict::solvable : Verdict::multiple;
  } else if (answer.cutoff == Cutoff::none) {
    answer.verdict = answer.solutions.empty() ? Verdict::none : Verdict::unique;
  }
  return answer;
}

}  // namespace

Grid grid_of(const canvas::Puzzle& puzzle) {
  const canvas::Layout& layout = puzzle.layout;
  if (layout.corners().size() > 1) throw InputError(0, "the circuit takes one grid, not overlaps");
  if (layout.has_diagonals()) throw InputError(0, "the circuit does not know diagonals");
  if (layout.box().height != layout.box().width || layout.box().height < least_order) {
    throw InputError(0, "the circuit takes square boxes: 9x9, 16x16, 25x25 and so on to 225x225");
  }
  return {layout.box().height, puzzle.clues};
}

Trial run_trial(Board& board, Question question, const Grid& puzzle, Comparison comparison,
                const Budget& budget) {
  Trial trial{.board = board.ask(question, puzzle, budget)};
  trial.verdict = trial.board.verdict;
  trial.cutoff = trial.board.cutoff;
  const bool is_unproved = trial.verdict == Verdict::unique || trial.verdict == Verdict::none;
  if (!is_unproved && comparison == Comparison::if_needed) return trial;

  const SoftwareAnswer& software = trial.software.emplace(ask_software(question, puzzle, budget));
  if (trial.verdict == Verdict::unknown || software.verdict == trial.verdict) return trial;
  if (software.verdict != Verdict::unknown) {
    throw InputError(0, "the board says " + std::string(to_string(trial.verdict)) +
                            ", but the software says " + std::string(to_string(software.verdict)));
  }
  if (is_unproved) {
    trial.verdict = Verdict::unknown;
    trial.cutoff = software.cutoff;
  }
  return trial;
}

}  // namespace puzzlesmith::fpga
