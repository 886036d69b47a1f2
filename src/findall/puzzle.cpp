// The public functions.

#include <algorithm>
#include <stdexcept>

#include "findall/formats/reader.h"
#include "puzzlesmith/findall.h"

namespace puzzlesmith::findall {

struct PuzzleAccess {
  static Puzzle puzzle_of(Problem problem) { return Puzzle(std::move(problem)); }
  static const Model& model_of(const Puzzle& puzzle) { return *puzzle.model_; }
};

namespace {

std::optional<bool> is_distinct_by(Counting counting) {
  if (counting == Counting::as_stated) return std::nullopt;
  return counting == Counting::distinct;
}

}  // namespace

Puzzle parse(std::string_view text, Counting counting) {
  return PuzzleAccess::puzzle_of(read_one(text, is_distinct_by(counting)));
}

std::vector<Puzzle> parse_all(std::string_view text, Counting counting) {
  std::vector<Puzzle> puzzles;
  std::ranges::transform(read_all(text, is_distinct_by(counting)).puzzles,
                         std::back_inserter(puzzles), PuzzleAccess::puzzle_of);
  return puzzles;
}

std::string to_string(const Puzzle& puzzle) {
  return PuzzleAccess::model_of(puzzle).document();
}

Count count(const Puzzle& puzzle, std::uint64_t limit, const Budget& budget) {
  if (limit == 0) throw std::invalid_argument("the limit must be at least 1");
  Meter meter(budget);
  return PuzzleAccess::model_of(puzzle).census(meter).count(limit, meter);
}

Count for_each_solution(const Puzzle& puzzle, const std::function<bool(std::string_view)>& visit,
                        const Budget& budget) {
  Meter meter(budget);
  return PuzzleAccess::model_of(puzzle).for_each_solution(Look::field, visit, meter);
}

}  // namespace puzzlesmith::findall
