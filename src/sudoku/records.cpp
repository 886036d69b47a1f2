// Plain 9x9 puzzles, as the verbs see them.

#include "sudoku/records.h"

#include <mutex>
#include <utility>

#include "core/shares.h"
#include "core/threads.h"
#include "puzzlesmith/sudoku.h"
#include "sudoku/canonical/fingerprint.h"
#include "sudoku/canvas/records.h"
#include "sudoku/encoded.h"
#include "sudoku/formats/writer.h"
#include "sudoku/picture.h"
#include "sudoku/reasoning.h"
#include "sudoku/scenes/subjects.h"
#include "sudoku/solve/engines.h"
#include "sudoku/solve/pieces.h"

namespace puzzlesmith::sudoku {
namespace {

class SudokuRecords final : public Records {
 public:
  SudokuRecords(PuzzleList list, canvas::Choices choices)
      : list_(std::move(list)), choices_(std::move(choices)) {}

  [[nodiscard]] const Origins& origins() const override { return list_.origins; }

  void thin(Stride stride) override {
    stride.thin(list_.origins);
    stride.thin(list_.clues);
    stride.thin(list_.marked);
  }

  [[nodiscard]] std::vector<Count> count_each(std::uint64_t limit,
                                              const Budget& budget) const override {
    std::vector<Count> counts = sudoku::count_each(list_.clues, limit, budget);
    for_each_marked(budget, [&](std::size_t record, const Puzzle& puzzle) {
      counts[record] = count(puzzle, limit, budget);
    });
    return counts;
  }

  [[nodiscard]] Count count_share(std::size_t record, Share share, std::uint64_t limit,
                                  const Budget& budget) const override {
    Meter meter(budget);
    const std::vector<Puzzle> pieces = cut_into_pieces(
        list_.at(record), share.pieces_wanted(sizeof(Puzzle)), kernel_for(budget.isa));
    return count_pieces(pieces, share, limit, [&](const Puzzle& piece, std::uint64_t most) {
      return meter.poll() ? count_within(piece, most, {}, meter) : Count{.cutoff = meter.cutoff()};
    });
  }

  [[nodiscard]] std::vector<Count> solve_each(const Budget& budget) override {
    solutions_.resize(list_.size());
    std::vector<Count> counts = sudoku::count_each(list_.clues, 1, budget, solutions_);
    for_each_marked(budget, [&](std::size_t record, const Puzzle& puzzle) {
      const auto [grid, cutoff] = solve(puzzle, budget);
      solutions_[record] = grid.value_or(Grid{});
      counts[record] = grid ? Count{.solutions = 1, .at_limit = true} : Count{.cutoff = cutoff};
    });
    return counts;
  }

  void write_solution(std::size_t record, Look look, std::string& out) const override {
    write_grid(record, solutions_[record], look, out);
  }

  [[nodiscard]] Evidence check(std::size_t record, Look look, const Budget& budget) const override {
    const Puzzle puzzle = list_.at(record);
    const Result result = sudoku::check(puzzle, budget);
    Evidence evidence{.verdict = result.verdict, .cutoff = result.cutoff};
    for (const Grid& solution : result.solutions) {
      evidence.solutions.push_back(to_string(solution));
    }
    for (const Cell cell : result.differing_cells()) {
      evidence.differences.push_back(to_string(cell));
    }
    for (const Cell cell : result.conflict) {
      evidence.conflict.push_back(to_string(cell) + "=" + digits_in(puzzle.marks()[cell.index()]));
    }
    if (look != Look::field) evidence.picture = picture_of(puzzle, result, look);
    return evidence;
  }

  [[nodiscard]] Count for_each_solution(std::size_t record, Look look,
                                        const std::function<bool(std::string_view)>& visit,
                                        const Budget& budget) const override {
    std::string text;
    const auto show = [&](const Grid& solution) {
      text.clear();
      write_grid(record, solution, look, text);
      return visit(text);
    };
    return sudoku::for_each_solution(list_.at(record), show, budget);
  }

  [[nodiscard]] Possibilities find_candidates(std::size_t record, Look look,
                                              const Budget& budget) const override {
    const Puzzle puzzle = list_.at(record);
    const auto [verdict, marks, cutoff] = sudoku::find_candidates(puzzle, budget);
    Possibilities found{.verdict = verdict, .cutoff = cutoff};
    if (verdict == Verdict::none || verdict == Verdict::unknown) return found;
    if (look == Look::field) {
      write_sukaku(marks, found.text);
    } else {
      found.text = picture_of(puzzle, marks, look);
    }
    return found;
  }

  [[nodiscard]] Estimate estimate_count(std::size_t record, std::uint64_t seed,
                                        const Budget& budget) const override {
    return sudoku::estimate_count(list_.at(record), seed, budget);
  }

  [[nodiscard]] Parts study_parts(std::size_t record, std::uint64_t limit, Look look,
                                  const Budget& budget) const override {
    return as_canvas().study_parts(record, limit, look, budget);
  }

  [[nodiscard]] Product minimize(std::size_t record, std::uint64_t seed, Look look,
                                 const Budget& budget) const override {
    return as_canvas().minimize(record, seed, look, budget);
  }

  [[nodiscard]] Product find_needless(std::size_t record, const Budget& budget) const override {
    return as_canvas().find_needless(record, budget);
  }

  [[nodiscard]] Mended repair(std::size_t record, const RepairRequest& request, Look look,
                              const Budget& budget) const override {
    return as_canvas().repair(record, request, look, budget);
  }

  [[nodiscard]] Hardness rate(std::size_t record, const Budget& budget) const override {
    return hardness_of(logic::Position(list_.at(record)), budget);
  }

  [[nodiscard]] Walkthrough explain(std::size_t record, std::uint64_t most_steps,
                                    const Budget& budget) const override {
    return walkthrough_of(logic::Position(list_.at(record)), most_steps, canvas::Alphabet::from_one,
                          budget);
  }

  [[nodiscard]] Illustration illustrate(std::size_t record, const PictureRequest& request,
                                        const Budget& budget) const override {
    return scenes::illustrate({list_.at(record), choices_.wants_marks}, request, budget);
  }

  [[nodiscard]] Feature feature(std::size_t record, const Budget& budget) const override {
    return scenes::feature_of({list_.at(record), choices_.wants_marks}, budget);
  }

  [[nodiscard]] Encoded encode(std::size_t record, const Budget& budget) const override {
    return encoded_of(list_.at(record), budget);
  }

  [[nodiscard]] std::uint64_t fingerprint(std::size_t record) const override {
    const Puzzle puzzle = list_.at(record);
    return puzzle.has_pencil_marks() ? fingerprint_of_marks(puzzle.marks())
                                     : sudoku::fingerprint(puzzle.clues());
  }

  [[nodiscard]] std::string tags(std::size_t /*record*/) const override { return {}; }

  void write_puzzle(std::size_t record, Look look, std::string& out) const override {
    if (look == Look::field && !list_.marked.contains(record)) {
      write_cells(list_.clues[record], out);
      return;
    }
    const Puzzle puzzle = list_.at(record);
    out += look == Look::field ? to_string(puzzle) : picture_of(puzzle, puzzle.marks(), look);
  }

  void convert(std::size_t record, const Format& format, std::string& out) const override {
    if (format.name == "dimacs" || format.name == "grids") {
      as_canvas().convert(record, format, out);
    } else {
      write(list_.at(record), format, out);
    }
  }

 private:
  /// For the work that is done the same way on every layout.
  [[nodiscard]] const Records& as_canvas() const {
    std::call_once(made_canvas_, [&] {
      canvas_ = canvas::make_records(canvas::entries_of(list_, false), choices_);
    });
    return *canvas_;
  }

  template <class Action>
  void for_each_marked(const Budget& budget, Action action) const {
    std::vector<std::size_t> records;
    records.reserve(list_.marked.size());
    for (const auto& [record, puzzle] : list_.marked) {
      records.push_back(record);
    }
    run_in_parallel(budget.threads, records.size(), [&](std::size_t index) {
      action(records[index], list_.marked.at(records[index]));
    });
  }

  void write_grid(std::size_t record, const Grid& solution, Look look, std::string& out) const {
    if (look == Look::field) {
      write_cells(solution, out);
    } else {
      out += picture_of(list_.at(record), Puzzle(solution).marks(), look);
    }
  }

  PuzzleList list_;
  canvas::Choices choices_;
  std::vector<Grid> solutions_;
  mutable std::once_flag made_canvas_;
  mutable std::unique_ptr<Records> canvas_;
};

}  // namespace

std::unique_ptr<Records> make_records(PuzzleList list, const canvas::Choices& choices) {
  return std::make_unique<SudokuRecords>(std::move(list), choices);
}

}  // namespace puzzlesmith::sudoku
