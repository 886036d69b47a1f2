#include "core/novelty.h"
#include "sudoku/canonical/fingerprint.h"
#include "sudoku/generate/sampling.h"

namespace puzzlesmith::sudoku::canvas {

Made generate(const Layout& layout, const Design& design, const Budget& budget, Engine engine) {
  const std::uint64_t seed = seed_of_puzzle(design.seed, 1, 0);
  return make_each(Order(layout, design, engine), {&seed, 1}, budget)[0];
}

std::vector<Made> generate_many(const Layout& layout, std::size_t count, const Design& design,
                                const Budget& budget) {
  const Order order(layout, design);
  std::vector<std::uint64_t> seeds;
  while (seeds.size() < count) {
    seeds.push_back(seed_of_puzzle(design.seed, seeds.size() + 1, 0));
  }
  std::vector<Made> all = make_each(order, seeds, budget);
  Fingerprints seen;
  for (std::size_t index = 0; index < count; ++index) {
    Made& made = all[index];
    for (std::uint64_t repeats = 1;
         made.verdict == Verdict::unique && !seen.insert(fingerprint({layout, made.clues}));
         ++repeats) {
      const std::uint64_t seed = seed_of_puzzle(design.seed, index + 1, repeats);
      made = repeats < most_repeats ? make_each(order, {&seed, 1}, budget)[0] : Made{};
    }
  }
  return all;
}

}  // namespace puzzlesmith::sudoku::canvas
