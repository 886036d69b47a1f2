#include "puzzlesmith/crossword/fill.h"

#include <algorithm>

#include "crossword/fill/blocks.h"
#include "crossword/fill/filler.h"
#include "crossword/grid.h"

namespace puzzlesmith::crossword {
namespace {

/// Adds what it finds to a fill.
void try_to_fill(Puzzle puzzle, const WordList& words, std::uint64_t seed, std::uint64_t failures,
                 Meter& meter, Fill& result) {
  const Problem problem(puzzle, words.lexicon());
  Filler filler(problem, meter, seed);
  const Search::End end = filler.find_good(failures);
  result.guesses += filler.guesses();
  if (end == Search::End::cut_short) result.cutoff = meter.cutoff();
  if (end != Search::End::satisfied) return;
  filler.write(puzzle);
  result.puzzle = std::move(puzzle);
}

Count visit_fills(const Puzzle& puzzle, const WordList& words, const Budget& budget,
                  const std::function<bool(const Filler&, std::uint64_t number)>& visit) {
  const Problem problem(puzzle, words.lexicon());
  Meter meter(budget);
  Filler filler(problem, meter, 0);
  Count count;
  const Search::End end = filler.for_each(unlimited, [&] {
    meter.add(1);
    return visit(filler, ++count.solutions);
  });
  count.at_limit = end == Search::End::satisfied;
  if (end == Search::End::cut_short) count.cutoff = meter.cutoff();
  return count;
}

}  // namespace

Fill fill(const Puzzle& puzzle, const WordList& words, std::uint64_t seed, const Budget& budget) {
  Meter meter(budget);
  Fill result;
  try_to_fill(puzzle, words, seed, unlimited, meter, result);
  return result;
}

Count count_fills(const Puzzle& puzzle, const WordList& words, std::uint64_t limit,
                  const Budget& budget) {
  if (limit == 0) return {.at_limit = true};
  return visit_fills(puzzle, words, budget,
                     [&](const Filler&, std::uint64_t number) { return number < limit; });
}

Count for_each_fill(const Puzzle& puzzle, const WordList& words,
                    const std::function<bool(const Puzzle&)>& visit, const Budget& budget) {
  Puzzle filled = puzzle;
  return visit_fills(puzzle, words, budget, [&](const Filler& filler, std::uint64_t /*number*/) {
    filler.write(filled);
    return visit(filled);
  });
}

std::vector<Word> words_for(const Puzzle& puzzle, Label label, const WordList& words,
                            std::size_t limit) {
  const Entry entry = Layout(puzzle).entry(label);
  if (is_complete(puzzle, entry)) {
    const std::string answer = answers_of(puzzle, entry)[0];
    const std::optional<int> score = words.score_of(answer);
    return score && limit > 0 ? std::vector<Word>{{answer, *score}} : std::vector<Word>{};
  }
  const Problem problem(puzzle, words.lexicon());
  const auto slot = std::ranges::find(problem.slots, to_string(label), &Slot::name);
  std::vector<WordId> fitting;
  if (Network network(problem); network.settle()) {
    fitting = network.words(static_cast<int>(slot - problem.slots.begin()));
  } else {
    for_each_word(slot->words, [&](WordId word) { fitting.push_back(word); });
  }
  std::vector<Word> found(std::min(limit, fitting.size()));
  for (std::size_t index = 0; index < found.size(); ++index) {
    found[index] = words.lexicon().word(*slot->shelf, fitting[index]);
  }
  return found;
}

Fill generate(const Design& design, const WordList& words, std::uint64_t seed,
              const Budget& budget) {
  constexpr int attempts = 1000;
  constexpr int most_ease = 20;
  Meter meter(budget);
  Random random(seed);
  Fill result;
  for (int attempt = 0; attempt < attempts && !result.puzzle; ++attempt) {
    if (!meter.poll()) return {.cutoff = meter.cutoff(), .guesses = result.guesses};
    const std::optional<Puzzle> pattern =
        place_blocks(design, std::min(attempt, most_ease), random.below(unlimited));
    // Another pattern is a better bet than a long search, but small grids have few patterns.
    const std::uint64_t failures = 3000 + 200 * attempt;
    if (pattern) try_to_fill(*pattern, words, random.below(unlimited), failures, meter, result);
  }
  return result;
}

}  // namespace puzzlesmith::crossword
