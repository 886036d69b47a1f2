#include "corpus.h"

#include "core/random.h"
#include "core/threads.h"
#include "sudoku/canvas/engines/grids.h"

namespace puzzlesmith::bench {
namespace {

using namespace sudoku::canvas;

constexpr int generations = 300;

/// Several seconds' worth. Breeding stops there.
std::uint64_t most_work(Engine engine) {
  return engine == Engine::dlx ? 10'000 : 1'000'000;
}

/// In guesses or polls, and not in time, so that the seed alone decides what is bred.
std::uint64_t work_on(const Puzzle& puzzle, Engine engine) {
  const Query query{.clues = puzzle.clues, .limit = 2};
  if (engine == Engine::tuned) {
    const Layout::Shape& shape = puzzle.layout.shape();
    std::uint64_t guesses = 0;
    sudoku::kernel_for(best_isa())
        .search_joined(shape.joints, marks_of_grids(shape, query),
                       {.limit = 2, .guesses = &guesses});
    return guesses;
  }
  const Budget budget;
  Meter meter(budget);
  meter.allow_polls(most_work(engine));
  static_cast<void>(make_solver(engine, puzzle, meter)->search(query));
  return meter.polls();
}

void breed(Puzzle& puzzle, Engine engine, Random random) {
  const Digits solution = check(puzzle).solutions.at(0);
  std::uint64_t work = work_on(puzzle, engine);
  for (int generation = 0; generation < generations && work < most_work(engine); ++generation) {
    Puzzle child = puzzle;
    for (int added = 0; added < 2; ++added) {
      const std::size_t cell = random.below(solution.size());
      child.clues[cell] = solution[cell];
    }
    child.clues = minimize(child, {.seed = random.below(unlimited)}).clues;
    const std::uint64_t child_work = child == puzzle ? 0 : work_on(child, engine);
    if (child_work < work) continue;
    work = child_work;
    puzzle = std::move(child);
  }
}

}  // namespace

Corpus minimal_puzzles(const Layout& layout, std::size_t count, std::uint64_t seed) {
  Corpus corpus(count, {layout, {}});
  run_in_parallel(0, count, [&](std::size_t index) {
    corpus[index].clues =
        generate(layout, {.seed = Random(seed, index + 1).below(unlimited)}).clues;
  });
  return corpus;
}

Corpus bred_against(Engine engine, std::size_t count, std::uint64_t seed) {
  Corpus corpus = minimal_puzzles(Layout::named("samurai"), count, seed);
  run_in_parallel(
      0, count, [&](std::size_t index) { breed(corpus[index], engine, Random(seed + 1, index)); });
  return corpus;
}

}  // namespace puzzlesmith::bench
