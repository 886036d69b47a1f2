// Puzzles of any layout, as the verbs see them.

#include "sudoku/canvas/records.h"

#include <algorithm>
#include <stdexcept>

#include "core/records_of.h"
#include "core/text/characters.h"
#include "puzzlesmith/sudoku/repair.h"
#include "puzzlesmith/sudoku/text.h"
#include "sudoku/canonical/fingerprint.h"
#include "sudoku/canvas/formats/answers.h"
#include "sudoku/canvas/formats/writer.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/canvas/share.h"
#include "sudoku/canvas/solve.h"
#include "sudoku/encoded.h"
#include "sudoku/picture.h"
#include "sudoku/reasoning.h"
#include "sudoku/scenes/subjects.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

Digits solution_in(std::string_view text, const Layout& layout) {
  try {
    Puzzle read = parse(text, layout);
    if (with_diagonals(read.layout, layout.has_diagonals()) == layout) return std::move(read.clues);
  } catch (const InputError& error) {
    throw InputError(0, "--solution is not one " + layout.name() + " grid: " + error.what());
  }
  throw InputError(0, "--solution has another layout than the puzzle");
}

class CanvasRecords final : public Records {
 public:
  CanvasRecords(EntryList list, Choices choices)
      : list_(std::move(list)), choices_(std::move(choices)) {
    if (choices_.engine != Engine::four_corners) return;
    for (std::size_t record = 0; record < list_.entries.size(); ++record) {
      if (!list_.entries[record] || has_nine_by_nine_grids(at(record).puzzle.layout)) continue;
      list_.entries[record].reset();
      list_.origins.faults[record] = "the engine 4cs needs 9x9 grids";
    }
  }

  [[nodiscard]] const Origins& origins() const override { return list_.origins; }

  void thin(Stride stride) override {
    stride.thin(list_.origins);
    stride.thin(list_.entries);
  }

  [[nodiscard]] std::vector<Count> count_each(std::uint64_t limit,
                                              const Budget& budget) const override {
    return count_good_records(budget, [&](std::size_t record) {
      return count(at(record).puzzle, limit, budget, choices_.engine);
    });
  }

  [[nodiscard]] Count count_share(std::size_t record, Share share, std::uint64_t limit,
                                  const Budget& budget) const override {
    return canvas::count_share(at(record).puzzle, share, limit, budget, choices_.engine);
  }

  [[nodiscard]] std::vector<Count> solve_each(const Budget& budget) override {
    solutions_.resize(list_.entries.size());
    return count_good_records(budget, [&](std::size_t record) {
      Meter meter(budget);
      const Puzzle& puzzle = at(record).puzzle;
      solutions_[record] = make_solver(choices_.engine, puzzle, meter)
                               ->any_solution(puzzle.clues)
                               .value_or(Digits{});
      return solutions_[record].empty() ? Count{.cutoff = meter.cutoff()}
                                        : Count{.solutions = 1, .at_limit = true};
    });
  }

  void write_solution(std::size_t record, Look look, std::string& out) const override {
    out += text_of(at(record), solutions_[record], look);
  }

  [[nodiscard]] Evidence check(std::size_t record, Look look, const Budget& budget) const override {
    const Entry& entry = at(record);
    const Result result = canvas::check(entry.puzzle, budget, choices_.engine);
    Evidence evidence{.verdict = result.verdict,
                      .cutoff = result.cutoff,
                      .conflict = clue_names(entry, result.conflict)};
    for (const Digits& solution : result.solutions) {
      evidence.solutions.push_back(text_of(entry, solution, Look::field));
      if (look == Look::field) continue;
      evidence.picture += (evidence.picture.empty() ? "" : "\nor\n\n") +
                          text_of(entry, solution, look, result.differing_cells);
    }
    for (const Cell cell : result.differing_cells) {
      evidence.differences.push_back(to_string(cell));
    }
    if (look != Look::field && result.solutions.empty())
      evidence.picture = text_of(entry, entry.puzzle.clues, look, result.conflict);
    return evidence;
  }

  [[nodiscard]] Count for_each_solution(std::size_t record, Look look,
                                        const std::function<bool(std::string_view)>& visit,
                                        const Budget& budget) const override {
    const auto show = [&](const Digits& solution) {
      return visit(text_of(at(record), solution, look));
    };
    return canvas::for_each_solution(at(record).puzzle, show, budget, choices_.engine);
  }

  [[nodiscard]] Possibilities find_candidates(std::size_t record, Look look,
                                              const Budget& budget) const override {
    const auto& [puzzle, alphabet] = at(record);
    Meter meter(budget);
    const std::vector<Digits> seen = digits_in_solutions(
        *make_solver(choices_.engine, puzzle, meter), puzzle.clues, unlimited, meter);
    if (meter.cutoff() != Cutoff::none) return {.cutoff = meter.cutoff()};
    if (seen[0].empty()) return {.verdict = Verdict::none};
    Possibilities found{.verdict = Verdict::unique};
    std::vector<std::string> lists;
    for (const Digits& digits : seen) {
      if (digits.size() > 1) found.verdict = Verdict::multiple;
      lists.push_back(
          joined(symbols_of(digits, alphabet), alphabet == Alphabet::numbers ? "/" : ""));
    }
    found.text =
        look == Look::field ? joined(lists, " ") : side_by_side({draw(puzzle, lists, {}, look)});
    return found;
  }

  [[nodiscard]] Estimate estimate_count(std::size_t record, std::uint64_t seed,
                                        const Budget& budget) const override {
    return canvas::estimate_count(at(record).puzzle, seed, budget);
  }

  [[nodiscard]] Parts study_parts(std::size_t record, std::uint64_t limit, Look look,
                                  const Budget& budget) const override {
    const auto& [puzzle, alphabet] = at(record);
    const Subgrids subgrids = study_subgrids(puzzle, limit, budget, choices_.engine);
    Parts parts{.interdependent = subgrids.interdependent, .cutoff = subgrids.cutoff};
    const Layout single({Cell{}}, puzzle.layout.box());
    for (std::size_t grid = 0; grid < subgrids.grids.size(); ++grid) {
      Entry alone{{single, {}}, alphabet};
      for (const int cell : puzzle.layout.shape().grids[static_cast<int>(grid)]) {
        alone.puzzle.clues.push_back(puzzle.clues[cell]);
      }
      parts.parts.push_back({name_of_grid(puzzle.layout, grid), subgrids.grids[grid].count,
                             text_of(alone, subgrids.grids[grid].common, look)});
    }
    return parts;
  }

  [[nodiscard]] Product minimize(std::size_t record, std::uint64_t seed, Look look,
                                 const Budget& budget) const override {
    const Pruning pruning{seed, choices_.design.symmetry, choices_.design.least_clues,
                          choices_.keep};
    return blaming_record([&] {
      return product_of(
          at(record), canvas::minimize(at(record).puzzle, pruning, budget, choices_.engine), look);
    });
  }

  [[nodiscard]] Product find_needless(std::size_t record, const Budget& budget) const override {
    const Needless needless = blaming_record([&] {
      return find_needless_clues(at(record).puzzle, choices_.keep, budget, choices_.engine);
    });
    return {.verdict = needless.verdict,
            .cutoff = needless.cutoff,
            .text = joined(clue_names(at(record), needless.cells), " "),
            .clues = needless.cells.size()};
  }

  [[nodiscard]] Mended repair(std::size_t record, const RepairRequest& request, Look look,
                              const Budget& budget) const override {
    const Puzzle& puzzle = at(record).puzzle;
    Intent intent{.keep = choices_.keep, .seed = request.seed, .effort = request.effort};
    if (choices_.names_symmetry) intent.symmetry = choices_.design.symmetry;
    if (request.solution) intent.solution = solution_in(*request.solution, puzzle.layout);
    return blaming_record(
        [&] { return mended_of(at(record), canvas::repair(puzzle, intent, budget), look); });
  }

  [[nodiscard]] Hardness rate(std::size_t record, const Budget& budget) const override {
    return blaming_record([&] { return hardness_of(logic::Position(at(record).puzzle), budget); });
  }

  [[nodiscard]] Walkthrough explain(std::size_t record, std::uint64_t most_steps,
                                    const Budget& budget) const override {
    const Entry& entry = at(record);
    return blaming_record([&] {
      return walkthrough_of(logic::Position(entry.puzzle), most_steps, entry.alphabet, budget);
    });
  }

  [[nodiscard]] Illustration illustrate(std::size_t record, const PictureRequest& request,
                                        const Budget& budget) const override {
    return scenes::illustrate({at(record), choices_.wants_marks}, request, budget);
  }

  [[nodiscard]] Feature feature(std::size_t record, const Budget& budget) const override {
    return scenes::feature_of({at(record), choices_.wants_marks}, budget);
  }

  [[nodiscard]] Encoded encode(std::size_t record, const Budget& budget) const override {
    return encoded_of(at(record), budget);
  }

  [[nodiscard]] std::uint64_t fingerprint(std::size_t record) const override {
    return sudoku::fingerprint(at(record).puzzle);
  }

  void write_puzzle(std::size_t record, Look look, std::string& out) const override {
    out += text_of(at(record), at(record).puzzle.clues, look);
  }

  [[nodiscard]] std::string tags(std::size_t record) const override { return tags_of(at(record)); }

  void convert(std::size_t record, const Format& format, std::string& out) const override {
    write(at(record), format, out);
  }

 private:
  [[nodiscard]] const Entry& at(std::size_t record) const {
    if (!list_.entries[record]) throw InputError(0, list_.origins.faults.at(record));
    return *list_.entries[record];
  }

  EntryList list_;
  Choices choices_;
  std::vector<Digits> solutions_;
};

}  // namespace

std::unique_ptr<Records> make_records(EntryList list, const Choices& choices) {
  return std::make_unique<CanvasRecords>(std::move(list), choices);
}

EntryList entries_of(const PuzzleList& list, bool diagonals) {
  const Layout layout({Cell{}}, {}, diagonals);
  EntryList entries;
  entries.origins.notes = list.origins.notes;
  for (std::size_t record = 0; record < list.size(); ++record) {
    const std::uint64_t line = list.origins.lines[record];
    if (const std::string* cause = list.origins.fault(record)) {
      entries.add_fault(line, *cause);
    } else if (list.marked.contains(record)) {
      entries.add_fault(line, "this needs a puzzle of clues alone, without pencil marks");
    } else {
      entries.add(line, Entry{{layout, {list.clues[record].begin(), list.clues[record].end()}}});
    }
  }
  return entries;
}

}  // namespace puzzlesmith::sudoku::canvas
