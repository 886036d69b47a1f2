#include "variant/solve/network.h"

#include "variant/solve/implied/implied.h"
#include "variant/solve/model.h"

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

  houses = model.houses();
  search::Lists house_lists;
  for (const Cells& house : houses) {
    house_lists.add(house);
  }
  houses_of = house_lists.transposed(cell_count);

  Propagators all = model.take_propagators(sight);
  add_overlaps(puzzle, model, all);
  add_innies_and_outies(model, all);
  add_piles(puzzle, model, all);
  for (int effort = 0; effort < Propagator::effort_count; ++effort) {
    for (auto& propagator : all) {
      if (propagator && static_cast<int>(propagator->effort()) == effort) {
        propagators.push_back(std::move(propagator));
      }
    }
    first_words[effort + 1] = static_cast<int>((propagators.size() + 63) / 64);
    propagators.resize(first_words[effort + 1] * 64);
  }

  rule_counts.resize(cell_count);
  wakes.resize(cell_count * word_count());
  for (std::size_t index = 0; index < propagators.size(); ++index) {
    if (!propagators[index]) continue;
    for (const Cell cell : propagators[index]->cells()) {
      wakes[(cell * word_count()) + (index / 64)] |= std::uint64_t{1} << (index % 64);
      rule_counts[cell] += propagators[index]->effort() == Propagator::Effort::overlap ? 0 : 1;
    }
  }
}

}  // namespace puzzlesmith::variant
