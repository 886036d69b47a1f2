#include "findall/packing/catalogue.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/text/characters.h"

namespace puzzlesmith::findall {
namespace {

struct Known {
  char name;
  std::string_view rows;
  /// The mirror image of another, so it is no member of a set.
  bool is_twin = false;
};

constexpr auto known_pieces = std::to_array<Known>({
    {'M', "#"},
    {'D', "##"},
    {'I', "###"},
    {'L', "#./##"},
    {'I', "####"},
    {'L', "#./#./##"},
    {'O', "##/##"},
    {'S', ".##/##."},
    {'T', "###/.#."},
    {'J', ".#/.#/##", true},
    {'Z', "##./.##", true},
    {'F', ".##/##./.#."},
    {'I', "#####"},
    {'L', "#./#./#./##"},
    {'N', "##../.###"},
    {'P', "##/##/#."},
    {'T', "###/.#./.#."},
    {'U', "#.#/###"},
    {'V', "#../#../###"},
    {'W', "#../##./.##"},
    {'X', ".#./###/.#."},
    {'Y', ".#../####"},
    {'Z', "##./.#./.##"},
});

Cells cells_of(const Known& piece) {
  Cells cells;
  Cell at;
  for (const char symbol : piece.rows) {
    if (symbol == '#') cells.push_back(at);
    at = symbol == '/' ? Cell{at.row + 1, 0} : Cell{at.row, at.column + 1};
  }
  return cells;
}

/// With no letter, the whole set.
std::vector<Kind> known_of_size(std::size_t size, char letter = 0) {
  std::vector<Kind> kinds;
  for (const Known& piece : known_pieces) {
    Cells cells = cells_of(piece);
    if (cells.size() == size && (letter == 0 ? !piece.is_twin : piece.name == letter)) {
      kinds.push_back({piece.name, std::move(cells)});
    }
  }
  return kinds;
}

std::vector<Kind> hexominoes() {
  std::set<Cells> shapes;
  for (const Kind& smaller : known_of_size(5)) {
    for (const Cell cell : smaller.shape) {
      for (int turn = 0; turn < 4; ++turn) {
        Cells grown = smaller.shape;
        grown.push_back(beside(cell, turn));
        if (std::ranges::count(grown, grown.back()) > 1) continue;
        shapes.insert(orientations(grown, Moves::turn_and_flip).front());
      }
    }
  }
  std::vector<Kind> kinds;
  kinds.reserve(shapes.size());
  for (const Cells& shape : shapes) {
    kinds.push_back({0, shape});
  }
  return kinds;
}

}  // namespace

std::vector<Kind> pieces_named(std::string_view word) {
  const std::string lower = lower_case(word);
  if (lower.size() == 1 || (lower.size() == 2 && is_digit(lower[1]))) {
    if (lower == "i1" || lower == "i2") return known_of_size(lower[1] - '0');
    return known_of_size(lower.size() == 1 ? 5 : lower[1] - '0', capitalised(lower)[0]);
  }
  constexpr std::array<std::string_view, 6> sets{"monomino",  "domino",    "tromino",
                                                 "tetromino", "pentomino", "hexomino"};
  for (std::size_t size = 1; size <= sets.size(); ++size) {
    const std::string set(sets[size - 1]);
    if (lower != set + "es" && lower != set + "s" && (lower != set || size > 2)) continue;
    return size == 6 ? hexominoes() : known_of_size(size);
  }
  return {};
}

char usual_name(const Cells& shape) {
  const Cells least = orientations(shape, Moves::turn_and_flip).front();
  for (const Kind& kind : known_of_size(shape.size())) {
    if (orientations(kind.shape, Moves::turn_and_flip).front() == least) return kind.name;
  }
  return 0;
}

}  // namespace puzzlesmith::findall
