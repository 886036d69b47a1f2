#include "puzzlesmith/crossword/solve.h"

#include <algorithm>

#include "crossword/fill/blocks.h"
#include "crossword/fill/filler.h"
#include "crossword/grid.h"

namespace puzzlesmith::crossword {
namespace {

Fill try_to_fill(Puzzle puzzle, const WordList& words, std::uint64_t seed, std::uint64_t failures,
                 Meter& meter) {
  const Problem problem(puzzle, Lexicon::of(words));
  Filler filler(problem, meter, seed);
  const Search::End end = filler.find_good(failures);
  if (end == Search::End::cut_short) return {.cutoff = meter.cutoff()};
  if (end != Search::End::satisfied) return {};
  filler.write(puzzle);
  return {std::move(puzzle)};
}

Count visit_fills(const Puzzle& puzzle, const WordList& words, const Budget& budget,
                  const std::function<bool(const Filler&, std::uint64_t number)>& visit) {
  const Problem problem(puzzle, Lexicon::of(words));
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

Fill solve(const Puzzle& puzzle, const WordList& words, std::uint64_t seed, const Budget& budget) {
  Meter meter(budget);
  return try_to_fill(puzzle, words, seed, unlimited, meter);
}

Count count(const Puzzle& puzzle, const WordList& words, std::uint64_t limit,
            const Budget& budget) {
  if (limit == 0) return {.at_limit = true};
  return visit_fills(puzzle, words, budget,
                     [&](const Filler&, std::uint64_t number) { return number < limit; });
}

Count for_each_solution(const Puzzle& puzzle, const WordList& words,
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
  const Problem problem(puzzle, Lexicon::of(words));
  const auto slot = std::ranges::find(problem.slots, to_string(label), &Slot::name);
  std::vector<WordId> fitting;
  if (Network network(problem); network.settle()) {
    fitting = network.words(static_cast<int>(slot - problem.slots.begin()));
  } else {
    for_each_word(slot->words, [&](WordId word) { fitting.push_back(word); });
  }
  std::vector<Word> found(std::min(limit, fitting.size()));
  for (std::size_t index = 0; index < found.size(); ++index) {
    found[index] = Lexicon::of(words).word(*slot->shelf, fitting[index]);
  }
  return found;
}

Fill generate(const Design& design, const WordList& words, std::uint64_t seed,
              const Budget& budget) {
  constexpr int attempts = 1000;
  constexpr int most_ease = 20;
  Meter meter(budget);
  Random random(seed);
  for (int attempt = 0; attempt < attempts && meter.cutoff() == Cutoff::none; ++attempt) {
    const std::optional<Puzzle> pattern =
        place_blocks(design, std::min(attempt, most_ease), random.below(unlimited), meter);
    if (!pattern) continue;
    // Another pattern is a better bet than a long search, but small grids have few patterns.
    const std::uint64_t failures = 3000 + 200 * attempt;
    Fill made = try_to_fill(*pattern, words, random.below(unlimited), failures, meter);
    if (made.puzzle) return made;
  }
  return {.cutoff = meter.cutoff()};
}

}  // namespace puzzlesmith::crossword
