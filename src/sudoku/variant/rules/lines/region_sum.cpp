// Each visit to a region is summed by itself, but a loop's first and last are one visit if they are
// to the same region. Cells in no region are passed over.

#include <algorithm>

#include "variant/rules/entries.h"
#include "variant/rules/lines/line.h"

namespace puzzlesmith::variant {
namespace {

std::vector<Cells> visits_of(const Cells& line, const Puzzle& puzzle) {
  const auto region_of = [&](const Cells& visit) { return puzzle.regions[visit[0]]; };
  std::vector<Cells> visits;
  for (const Cell cell : std::span(line).first(line.size() - (is_loop(line) ? 1 : 0))) {
    if (puzzle.regions[cell] == no_region) continue;
    if (visits.empty() || region_of(visits.back()) != puzzle.regions[cell]) visits.emplace_back();
    visits.back().push_back(cell);
  }
  if (is_loop(line) && visits.size() > 1 && region_of(visits.front()) == region_of(visits.back())) {
    visits.front().insert(visits.front().end(), visits.back().begin(), visits.back().end());
    visits.pop_back();
  }
  return visits;
}

bool region_sum_holds(const Cells& line, const Puzzle& puzzle, const Grid& grid) {
  const std::vector<Cells> visits = visits_of(line, puzzle);
  return std::ranges::all_of(
      visits, [&](const Cells& visit) { return sum_in(visit, grid) == sum_in(visits[0], grid); });
}

void post_region_sum(const Cells& line, const Puzzle& puzzle, Model& model) {
  model.equate_sums(visits_of(line, puzzle));
}

}  // namespace

constinit const RuleEntry region_sum_entry{
    .rule = Rule::region_sum,
    .name = "region-sum",
    .title = "region-sum line",
    .heading = "Region-sum lines",
    .shape = Shape::lines,
    .sentence = says<"Box borders cut a region-sum line into parts with the same sum.">,
    .holds = each_line_holds<region_sum_holds>,
    .post = post_each_line<post_region_sum>,
    .draw = draw_each_line<marks::Stroke::region_sum>,
};

}  // namespace puzzlesmith::variant
