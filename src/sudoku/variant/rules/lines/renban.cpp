// A cell that the line passes twice counts once.

#include <array>
#include <set>

#include "variant/rules/entries.h"
#include "variant/rules/lines/line.h"
#include "variant/solve/propagators/combinations.h"

namespace puzzlesmith::variant {
namespace {

bool renban_holds(const Cells& line, const Puzzle& /*puzzle*/, const Grid& grid) {
  const std::set<Cell> cells(line.begin(), line.end());
  std::set<int> digits;
  for (const Cell cell : cells) {
    digits.insert(grid[cell]);
  }
  return digits.size() == cells.size() &&
         *digits.rbegin() - *digits.begin() + 1 == std::ssize(digits);
}

class Renban final : public Propagator {
 public:
  Renban(Cells line, int size) : Propagator(std::move(line)) {
    const int length = static_cast<int>(cells().size());
    for (int low = 1; low + length - 1 <= size; ++low) {
      runs_[run_count_++] = digits_between(low, low + length - 1);
    }
  }

  bool narrow(Board& board) const override {
    return narrow_to_combinations(cells(), std::span(runs_).first(run_count_), board);
  }

 private:
  std::array<Digits, max_size> runs_{};
  std::size_t run_count_ = 0;
};

void post_renban(const Cells& line, const Puzzle& puzzle, Model& model) {
  Cells cells = CellSet::of(line).list();
  model.differ(cells);
  if (std::ssize(cells) < puzzle.size) model.add<Renban>(std::move(cells), puzzle.size);
}

}  // namespace

constinit const RuleEntry renban_entry{
    .rule = Rule::renban,
    .name = "renban",
    .title = "renban line",
    .heading = "Renban lines",
    .shape = Shape::lines,
    .sentence =
        says<"A renban line holds a run of consecutive digits, in any order and without repeats.">,
    .holds = each_line_holds<renban_holds>,
    .post = post_each_line<post_renban>,
    .draw = draw_each_line<marks::Stroke::renban>,
};

}  // namespace puzzlesmith::variant
