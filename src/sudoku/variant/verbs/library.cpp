// The public interface.

#include "core/novelty.h"
#include "puzzlesmith/variant.h"
#include "variant/formats/formats.h"
#include "variant/verbs/choices.h"

namespace puzzlesmith::variant {

Sudoku::Sudoku(std::string_view text) : Sudoku(read_puzzle(text)) {}

Sudoku::Sudoku(Puzzle puzzle) : puzzle_(std::make_shared<const Puzzle>(std::move(puzzle))) {}

std::optional<Sudoku> Sudoku::generate(std::string_view rules, int size, std::uint64_t seed,
                                       const Budget& budget) {
  const Design design =
      choices_of({{"--rules", std::string(rules)}, {"--size", std::to_string(size)}}).design;
  require_feasible(design);
  Made made = variant::generate(design, seed_of_puzzle(seed, 1, 0), budget);
  return made.puzzle ? std::optional(Sudoku(std::move(*made.puzzle))) : std::nullopt;
}

int Sudoku::size() const {
  return puzzle_->size;
}

std::string Sudoku::to_string(Form form) const {
  return written_as(form, *puzzle_);
}

std::vector<std::string> Sudoku::unused() const {
  return unused_parts(*puzzle_);
}

Result Sudoku::check(const Budget& budget) const {
  Checked checked = variant::check(*puzzle_, budget);
  return {checked.verdict, std::move(checked.solutions), names_of(checked.conflict, *puzzle_),
          checked.cutoff};
}

Count Sudoku::count(std::uint64_t limit, const Budget& budget) const {
  Meter meter(budget);
  return count_solutions(*puzzle_, limit, meter).count;
}

Count Sudoku::for_each_solution(const std::function<bool(const Solution&)>& visit,
                                const Budget& budget) const {
  return list_solutions(*puzzle_, visit, budget);
}

std::optional<std::vector<std::uint16_t>> Sudoku::candidates(const Budget& budget) const {
  Meter meter(budget);
  TrueCandidates candidates = true_candidates(*puzzle_, meter);
  if (candidates.cutoff != Cutoff::none) return std::nullopt;
  return std::move(candidates.found);
}

std::optional<Sudoku> Sudoku::minimize(std::uint64_t seed, const Budget& budget) const {
  Made made = variant::minimize(*puzzle_, {}, seed, budget);
  return is_sound(made.verdict) ? std::optional(Sudoku(std::move(*made.puzzle))) : std::nullopt;
}

}  // namespace puzzlesmith::variant
