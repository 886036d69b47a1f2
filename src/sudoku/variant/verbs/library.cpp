// The public interface.

#include "core/novelty.h"
#include "core/text/number.h"
#include "puzzlesmith/variant.h"
#include "variant/formats/formats.h"
#include "variant/logic/logic.h"
#include "variant/verbs/choices.h"

namespace puzzlesmith::variant {

/// The public type hides the plain value, so that its fields may change and it never has a fault.
struct Wrapping {
  static Sudoku around(Puzzle puzzle) { return Sudoku(std::move(puzzle)); }
  static const Puzzle& inside(const Sudoku& sudoku) { return *sudoku.puzzle_; }
};

namespace {

Made made_of(Produced produced) {
  Made made{.verdict = produced.verdict, .cutoff = produced.cutoff};
  if (produced.puzzle) made.puzzle = Wrapping::around(std::move(*produced.puzzle));
  return made;
}

}  // namespace

Sudoku::Sudoku(Puzzle puzzle) : puzzle_(std::make_shared<const Puzzle>(std::move(puzzle))) {}

int Sudoku::size() const {
  return puzzle_->size;
}

const Grid& Sudoku::givens() const {
  return puzzle_->givens;
}

const std::string& Sudoku::title() const {
  return puzzle_->title;
}

std::vector<std::string> Sudoku::unused() const {
  return unused_parts(*puzzle_);
}

Sudoku parse(std::string_view text) {
  return Wrapping::around(read_puzzle(text));
}

std::vector<Sudoku> parse_all(std::string_view text) {
  LineReader lines(source_of(text));
  Reader reader(lines);
  std::vector<Sudoku> all;
  while (std::optional<Reader::Record> record = reader.next()) {
    if (!record->fault.empty()) throw InputError(record->line, record->fault);
    all.push_back(Wrapping::around(std::move(record->puzzle)));
  }
  if (all.empty()) throw InputError(0, "no puzzle found");
  return all;
}

std::string to_string(const Sudoku& sudoku, Form form) {
  return written_as(form, Wrapping::inside(sudoku));
}

Result check(const Sudoku& sudoku, const Budget& budget) {
  const Puzzle& puzzle = Wrapping::inside(sudoku);
  const Checked checked = check(puzzle, budget);
  return {checked.verdict, checked.solutions, conflict_names(checked, puzzle), checked.cutoff};
}

Count count(const Sudoku& sudoku, std::uint64_t limit, const Budget& budget) {
  if (limit == 0) throw std::invalid_argument("the limit of a count must be at least 1");
  Meter meter(budget);
  return count_solutions(Wrapping::inside(sudoku), limit, meter).count;
}

Count for_each_solution(const Sudoku& sudoku, const std::function<bool(const Grid&)>& visit,
                        const Budget& budget) {
  return list_solutions(Wrapping::inside(sudoku), visit, budget);
}

Estimate estimate_count(const Sudoku& sudoku, std::uint64_t seed, const Budget& budget) {
  Meter meter(budget);
  return estimate_solutions(Wrapping::inside(sudoku), seed, meter);
}

TrueCandidates find_candidates(const Sudoku& sudoku, const Budget& budget) {
  Meter meter(budget);
  return true_candidates(Wrapping::inside(sudoku), meter);
}

Rating rate(const Sudoku& sudoku, const Budget& budget) {
  const Hardness hardness = rate(Wrapping::inside(sudoku), budget);
  if (hardness.verdict != Verdict::unique) {
    return {.verdict = hardness.verdict, .cutoff = hardness.cutoff};
  }
  return {.verdict = hardness.verdict,
          .se = read_number<double>(hardness.rating).value(),
          .is_lower_bound = hardness.is_lower_bound,
          .hardest = std::string(hardness.technique),
          .effort = hardness.effort,
          .steps = hardness.steps,
          .cutoff = hardness.cutoff};
}

Made generate(const Design& design, const Budget& budget) {
  const Order order = order_of(design);
  require_feasible(order);
  return made_of(generate(order, seed_of_puzzle(design.seed, 1, 0), budget));
}

Made minimize(const Sudoku& sudoku, const Pruning& pruning, const Budget& budget) {
  const Order order = order_of({.symmetry = pruning.symmetry, .least_clues = pruning.least_clues});
  return made_of(minimize(Wrapping::inside(sudoku), order, pruning.seed, budget));
}

Repair repair(const Sudoku& sudoku, const Intent& intent, const Budget& budget) {
  if (intent.effort == 0) throw std::invalid_argument("the effort must be at least 1");
  const Puzzle& puzzle = Wrapping::inside(sudoku);
  const Repaired repaired = repair(puzzle, {}, intent, budget);
  if (repaired.verdict != Verdict::unique) {
    return {.verdict = repaired.verdict, .cutoff = repaired.cutoff};
  }
  return {.verdict = repaired.verdict,
          .puzzle = Wrapping::around(repaired.puzzle),
          .dropped = names_of(repaired.dropped, puzzle),
          .added = names_of(repaired.added, repaired.puzzle),
          .fewest_dropped = repaired.fewest_dropped,
          .smallest = repaired.smallest,
          .cutoff = repaired.cutoff};
}

}  // namespace puzzlesmith::variant
