// The library always takes the tuned engine.

#include "sudoku/canvas/engine.h"

namespace puzzlesmith::sudoku::canvas {

Result check(const Puzzle& puzzle, const Budget& budget) {
  return check(puzzle, budget, Engine::tuned);
}

Count count(const Puzzle& puzzle, std::uint64_t limit, const Budget& budget) {
  return count(puzzle, limit, budget, Engine::tuned);
}

Count for_each_solution(const Puzzle& puzzle, const std::function<bool(const Digits&)>& visit,
                        const Budget& budget) {
  return for_each_solution(puzzle, visit, budget, Engine::tuned);
}

Subgrids study_subgrids(const Puzzle& puzzle, std::uint64_t limit, const Budget& budget) {
  return study_subgrids(puzzle, limit, budget, Engine::tuned);
}

Made generate(const Layout& layout, const Design& design, const Budget& budget) {
  return generate(layout, design, budget, Engine::tuned);
}

Made minimize(const Puzzle& puzzle, const Pruning& pruning, const Budget& budget) {
  return minimize(puzzle, pruning, budget, Engine::tuned);
}

Needless find_needless_clues(const Puzzle& puzzle, const std::vector<Cell>& keep,
                             const Budget& budget) {
  return find_needless_clues(puzzle, keep, budget, Engine::tuned);
}

}  // namespace puzzlesmith::sudoku::canvas
