#pragma once

// The library's functions, on the engine that `--engine` names. They throw std::invalid_argument if
// it cannot take the layout.

#include "puzzlesmith/sudoku/generate.h"

namespace puzzlesmith::sudoku::canvas {

/// All give the same verdicts, counts and new puzzles. `four_corners` needs 9x9 grids.
enum class Engine { tuned, dlx, sat, four_corners };

[[nodiscard]] Result check(const Puzzle& puzzle, const Budget& budget, Engine engine);
[[nodiscard]] Count count(const Puzzle& puzzle, std::uint64_t limit, const Budget& budget,
                          Engine engine);
Count for_each_solution(const Puzzle& puzzle, const std::function<bool(const Digits&)>& visit,
                        const Budget& budget, Engine engine);
[[nodiscard]] Subgrids study_subgrids(const Puzzle& puzzle, std::uint64_t limit,
                                      const Budget& budget, Engine engine);
[[nodiscard]] Made generate(const Layout& layout, const Design& design, const Budget& budget,
                            Engine engine);
[[nodiscard]] Made minimize(const Puzzle& puzzle, const Pruning& pruning, const Budget& budget,
                            Engine engine);
[[nodiscard]] Needless find_needless_clues(const Puzzle& puzzle, const std::vector<Cell>& keep,
                                           const Budget& budget, Engine engine);

}  // namespace puzzlesmith::sudoku::canvas
