// Colour refinement gives each line a name that no disguise changes. Once the lines with clues all
// have different names, listing each digit's cells by those names describes the whole puzzle. Where
// they never do, as in a full grid, the minlex form is hashed.

#include "sudoku/canonical/fingerprint.h"

#include <array>
#include <numeric>
#include <span>

#include "puzzlesmith/sudoku/minlex.h"
#include "sudoku/canonical/mix.h"

namespace puzzlesmith::sudoku {
namespace canonical {
namespace {

constexpr int fewest_rounds = 2;
constexpr int most_rounds = 6;

/// Rows are lines 0 to 8, and columns 9 to 17.
struct Clue {
  std::uint8_t row;
  std::uint8_t column;
  std::uint8_t box;
  Digit digit;
};

constexpr std::array<Clue, cell_count> places = [] {
  std::array<Clue, cell_count> all{};
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    all[cell].row = cell / 9;
    all[cell].column = 9 + cell % 9;
    all[cell].box = cell / 27 * 3 + cell % 9 / 3;
  }
  return all;
}();

/// Each is the sum of its clues' colours, and so is 0 if it has none.
struct Colours {
  std::array<Colour, 18> lines{};
  std::array<Colour, 9> boxes{};
  std::array<Colour, 10> digits{};
};

/// Each line's colour together with that of its chute.
std::array<Colour, 18> line_names(const Colours& colours) {
  std::array<Colour, 18> names;
  for (int first = 0; first < 18; first += 3) {
    Colour chute = 0;
    for (int line = first; line < first + 3; ++line) {
      names[line] = mix(colours.lines[line]);
      chute += names[line];
    }
    chute = mix(chute);
    for (int line = first; line < first + 3; ++line) {
      names[line] ^= chute;
    }
  }
  return names;
}

template <class ColourOf>
Colours summed(std::span<const Clue> clues, ColourOf colour_of) {
  Colours sums;
  for (const Clue clue : clues) {
    const Colour colour = colour_of(clue);
    sums.lines[clue.row] += colour;
    sums.lines[clue.column] += colour;
    sums.boxes[clue.box] += colour;
    sums.digits[clue.digit] += colour;
  }
  return sums;
}

Colours refined(std::span<const Clue> clues, const Colours& colours) {
  const std::array<Colour, 18> names = line_names(colours);
  return summed(clues, [&](Clue clue) {
    return mix(names[clue.row] + names[clue.column] + colours.boxes[clue.box] * 0x2545F4914F6CDD1D +
               colours.digits[clue.digit]);
  });
}

/// Short keys let all pairs be compared in a few vectors. A false tie only costs another round.
bool tells_lines_apart(const Colours& colours) {
  using Key = std::uint16_t;
  std::array<Key, 24> keys{};
  for (int line = 0; line < 18; ++line) {
    // Even keys are for lines with no clue, which may tie.
    keys[line] = colours.lines[line] == 0 ? 2 * line : colours.lines[line] >> 48 | 1;
  }
  std::array<Key, 24> equals{};
  for (int line = 0; line < 18; ++line) {
    for (std::size_t other = 0; other < keys.size(); ++other) {
      equals[other] += keys[other] == keys[line] ? 1 : 0;
    }
  }
  return std::reduce(equals.begin(), equals.begin() + 18) == 18;
}

/// It describes the puzzle and its transpose, and adds the two.
Colour description(std::span<const Clue> clues, const Colours& colours) {
  const std::array<Colour, 18> names = line_names(colours);
  std::array<std::array<Colour, 2>, 10> digits{};
  for (const Clue clue : clues) {
    digits[clue.digit][0] += mix(names[clue.row] * 3 + names[clue.column]);
    digits[clue.digit][1] += mix(names[clue.column] * 3 + names[clue.row]);
  }
  std::array<Colour, 2> ways{};
  for (const auto [upright, transposed] : digits) {
    ways[0] += mix(upright);
    ways[1] += mix(transposed);
  }
  return mix(ways[0]) + mix(ways[1]);
}

Colour colour_of(const Grid& grid) {
  std::array<Clue, cell_count> storage;
  std::size_t count = 0;
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    storage[count] = places[cell];
    storage[count].digit = grid[cell];
    count += grid[cell] == 0 ? 0 : 1;
  }
  const std::span<const Clue> clues(storage.data(), count);
  Colours colours = summed(clues, [](Clue /*any*/) { return mix(0); });
  for (int round = 1; round <= most_rounds; ++round) {
    colours = refined(clues, colours);
    if (round >= fewest_rounds && tells_lines_apart(colours)) return description(clues, colours);
  }
  Colour hash = 0;
  for (const Digit digit : minlex(grid)) {
    hash = mix(hash + digit);
  }
  return hash;
}

}  // namespace
}  // namespace canonical

std::uint64_t fingerprint(const Grid& grid) {
  return canonical::colour_of(grid);
}

}  // namespace puzzlesmith::sudoku
