// Digits are low, middle or high. Where the size is no multiple of 3, the low and the high are
// equally many. A loop has no end, so its length must be a multiple of 3.

#include <algorithm>
#include <array>

#include "variant/rules/entries.h"
#include "variant/rules/lines/line.h"

namespace puzzlesmith::variant {
namespace {

int outer_band_size(int size) {
  return (size + 1) / 3;
}

/// With a loop's second cell again, after its first.
Cells unrolled(Cells line) {
  if (is_loop(line)) line.push_back(line[1]);
  return line;
}

bool entropic_holds(const Cells& line, const Puzzle& puzzle, const Grid& grid) {
  const int outer = outer_band_size(puzzle.size);
  std::vector<int> bands;
  for (const int digit : digits_in(unrolled(line), grid)) {
    bands.push_back(digit <= outer ? 0 : digit <= puzzle.size - outer ? 1 : 2);
  }
  for (std::size_t index = 1; index < bands.size(); ++index) {
    if (bands[index] == bands[index - 1]) return false;
    if (index > 1 && bands[index] == bands[index - 2]) return false;
  }
  return true;
}

/// Every third cell is in one band, so there are six ways to colour the line.
class EntropicLine final : public Propagator {
 public:
  EntropicLine(Cells line, int size)
      : Propagator(std::move(line)),
        bands_{digits_up_to(outer_band_size(size)),
               digits_between(outer_band_size(size) + 1, size - outer_band_size(size)),
               digits_between(size - outer_band_size(size) + 1, size)} {}

  bool narrow(Board& board) const override {
    std::array<unsigned, 3> kept{};
    std::array<unsigned, 3> way = bands_;
    do {
      bool fits = true;
      for (std::size_t index = 0; fits && index < cells().size(); ++index) {
        fits = (board[cells()[index]] & way[index % 3]) != 0;
      }
      if (fits) kept = {kept[0] | way[0], kept[1] | way[1], kept[2] | way[2]};
    } while (std::ranges::next_permutation(way).found);
    for (std::size_t index = 0; index < cells().size(); ++index) {
      if (!board.keep(cells()[index], kept[index % 3])) return false;
    }
    return true;
  }

 private:
  std::array<unsigned, 3> bands_;
};

void post_entropic(const Cells& line, const Puzzle& puzzle, Model& model) {
  const Cells cells = unrolled(line);
  for (std::size_t one = 0; one < cells.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      if ((one - other) % 3 != 0) model.differ(cells[one], cells[other]);
    }
  }
  model.add<EntropicLine>(cells, puzzle.size);
}

std::string entropic_sentence(const Constraint& /*constraint*/, const Puzzle& puzzle) {
  const int outer = outer_band_size(puzzle.size);
  return "Any three cells in a row on an entropic line hold a low digit (up to " +
         std::to_string(outer) + "), a middle one and a high one (from " +
         std::to_string(puzzle.size - outer + 1) + ").";
}

}  // namespace

constinit const RuleEntry entropic_entry{
    .rule = Rule::entropic,
    .name = "entropic",
    .title = "entropic line",
    .heading = "Entropic lines",
    .shape = Shape::lines,
    .sentence = entropic_sentence,
    .holds = each_line_holds<entropic_holds>,
    .post = post_each_line<post_entropic>,
    .draw = draw_each_line<marks::Stroke::entropic>,
};

}  // namespace puzzlesmith::variant
