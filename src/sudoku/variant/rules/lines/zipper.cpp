#include <set>

#include "variant/rules/entries.h"
#include "variant/rules/lines/line.h"

namespace puzzlesmith::variant {
namespace {

bool zipper_holds(const Cells& line, const Puzzle& /*puzzle*/, const Grid& grid) {
  std::set<int> sums;
  for (std::size_t index = 0; index < line.size(); ++index) {
    const std::size_t twin = line.size() - 1 - index;
    sums.insert(grid[line[index]] + (twin == index ? 0 : grid[line[twin]]));
  }
  return sums.size() == 1;
}

void post_zipper(const Cells& line, const Puzzle& /*puzzle*/, Model& model) {
  std::vector<Cells> groups;
  groups.reserve(line.size());
  for (std::size_t index = 0; index < line.size() / 2; ++index) {
    groups.push_back({line[index], line[line.size() - 1 - index]});
  }
  if (line.size() % 2 == 1) groups.push_back({line[line.size() / 2]});
  model.equate_sums(groups);
}

}  // namespace

constinit const RuleEntry zipper_entry{
    .rule = Rule::zipper,
    .name = "zipper",
    .title = "zipper line",
    .heading = "Zipper lines",
    .shape = Shape::lines,
    .sentence = says<"Pairs of digits equally far from the middle of a zipper line have one sum, "
                     "which is the middle digit if there is one.">,
    .holds = each_line_holds<zipper_holds>,
    .post = post_each_line<post_zipper>,
    .draw = draw_each_line<marks::Stroke::zipper>,
};

}  // namespace puzzlesmith::variant
