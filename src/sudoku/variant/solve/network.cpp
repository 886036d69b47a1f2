#include "variant/solve/network.h"

#include "variant/solve/implied.h"
#include "variant/solve/model.h"
#include "variant/solve/propagators/houses.h"

namespace puzzlesmith::variant {

Network::Network(const Puzzle& puzzle)
    : size(puzzle.size),
      cell_count(puzzle.cell_count()),
      padded_count((cell_count + 15) / 16 * 16) {
  Model model = Model::of(puzzle);
  model.widen_sight();
  allowed = model.allowed();
  sight = model.sight();
  seen_masks.resize(cell_count * padded_count);
  for (Cell cell = 0; cell < cell_count; ++cell) {
    sight[cell].for_each([&](Cell other) { seen_masks[(cell * padded_count) + other] = 0xFFFF; });
  }

  Propagators all = model.take_propagators(sight);
  for (const Cells& house : model.houses()) {
    all.push_back(house_propagator(house));
  }
  add_implied(puzzle, model, all);
  for (int effort = 0; effort < 3; ++effort) {
    for (auto& propagator : all) {
      if (propagator && static_cast<int>(propagator->effort()) == effort) {
        propagators.push_back(std::move(propagator));
      }
    }
    first_words[effort + 1] = static_cast<int>((propagators.size() + 63) / 64);
    propagators.resize(first_words[effort + 1] * 64);
  }

  wakes.resize(cell_count * word_count());
  for (std::size_t index = 0; index < propagators.size(); ++index) {
    if (!propagators[index]) continue;
    for (const Cell cell : propagators[index]->cells()) {
      wakes[(cell * word_count()) + (index / 64)] |= std::uint64_t{1} << (index % 64);
    }
  }
}

}  // namespace puzzlesmith::variant
