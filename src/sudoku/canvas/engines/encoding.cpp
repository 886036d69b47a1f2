#include "sudoku/canvas/engines/encoding.h"

#include <bitset>

#include "sudoku/canvas/shape.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

/// By digit, from 1.
using Present = std::bitset<256>;

/// Nothing if a house has a digit twice, or a clue is banned.
std::optional<std::vector<Present>> digits_in_houses(const Layout::Shape& shape,
                                                     const Query& query) {
  std::vector<Present> present(shape.houses.size());
  for (int house = 0; house < shape.houses.size(); ++house) {
    for (const int cell : shape.houses[house]) {
      const Digit clue = query.clues[cell];
      if (clue != 0 && present[house][clue]) return std::nullopt;
      present[house][clue] = true;
    }
  }
  for (const auto [cell, digit] : query.bans) {
    if (query.clues[cell] == digit) return std::nullopt;
  }
  return present;
}

/// Stops a little after the `most`.
std::vector<Placement> allowed_placements(const Layout& layout, const Query& query,
                                          const std::vector<Present>& present, std::size_t most) {
  std::vector<Present> barred(query.clues.size());
  for (const auto [cell, digit] : query.bans) {
    barred[cell][digit] = true;
  }
  const int digits = layout.digits();
  std::vector<Placement> placements;
  for (int cell = 0; cell < std::ssize(barred) && placements.size() <= most; ++cell) {
    if (query.clues[cell] != 0) continue;
    for (const int house : layout.shape().houses_of_cell[cell]) {
      barred[cell] |= present[house];
    }
    for (int digit = 1; digit <= digits; ++digit) {
      if (!barred[cell][digit]) placements.push_back({cell, digit});
    }
  }
  return placements;
}

}  // namespace

std::optional<Encoding> encode(const Layout& layout, const Query& query, Meter& meter,
                               Random* shuffle) {
  const Layout::Shape& shape = layout.shape();
  const std::optional<std::vector<Present>> present = digits_in_houses(shape, query);
  if (!present) return Encoding{.problem = {.primary_items = 1, .items = 1}};

  const std::size_t most = memory_of(meter.budget()) / bytes_for_option;
  Encoding encoding{.placements = allowed_placements(layout, query, *present, most)};
  if (encoding.placements.size() > most) {
    meter.run_out_of_memory();
    return std::nullopt;
  }
  if (shuffle != nullptr) shuffle->shuffle(encoding.placements);

  int& items = encoding.problem.items;
  std::vector<int> item_of_cell(query.clues.size());
  for (std::size_t cell = 0; cell < item_of_cell.size(); ++cell) {
    if (query.clues[cell] == 0) item_of_cell[cell] = items++;
  }
  const int digits = layout.digits();
  std::vector<int> item_of_need(present->size() * digits);
  for (std::size_t need = 0; need < item_of_need.size(); ++need) {
    if (!(*present)[need / digits][need % digits + 1]) item_of_need[need] = items++;
  }
  encoding.problem.primary_items = items;

  std::vector<int> option;
  for (const auto [cell, digit] : encoding.placements) {
    option = {item_of_cell[cell]};
    for (const int house : shape.houses_of_cell[cell]) {
      option.push_back(item_of_need[house * digits + digit - 1]);
    }
    encoding.problem.options.add(option);
  }
  return encoding;
}

Tally Encoding::answer(const Query& query, Meter& meter, const Search& search) const {
  Digits solution = query.clues;
  const std::function<bool(std::span<const int>)> visit = [&](std::span<const int> options) {
    for (const int option : options) {
      solution[placements[option].cell] = placements[option].digit;
    }
    return (*query.visit)(solution);
  };
  return search(
      {.limit = query.limit, .visit = query.visit == nullptr ? nullptr : &visit, .meter = &meter});
}

}  // namespace puzzlesmith::sudoku::canvas
