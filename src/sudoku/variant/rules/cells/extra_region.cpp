#include "variant/rules/entries.h"

namespace puzzlesmith::variant {
namespace {

bool extra_region_holds(const Constraint& constraint, const Puzzle& /*puzzle*/, const Grid& grid) {
  return all_differ(constraint.cells, grid);
}

void post_extra_region(const Constraint& constraint, const Puzzle& /*puzzle*/, Model& model) {
  model.differ(constraint.cells);
}

void draw_extra_region(const Constraint& constraint, const Puzzle& /*puzzle*/,
                       marks::Marks& marks) {
  marks.emplace_back(marks::Shading{marks::Shading::extra_region, constraint.cells});
}

}  // namespace

constinit const RuleEntry extra_region_entry{
    .rule = Rule::extra_region,
    .name = "extra-region",
    .title = "extra region",
    .heading = "Extra regions",
    .shape = Shape::area,
    .sentence = says<"Digits do not repeat in a shaded region.">,
    .holds = extra_region_holds,
    .post = post_extra_region,
    .draw = draw_extra_region,
};

}  // namespace puzzlesmith::variant
