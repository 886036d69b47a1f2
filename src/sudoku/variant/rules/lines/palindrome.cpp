#include <algorithm>

#include "variant/rules/entries.h"
#include "variant/rules/lines/line.h"

namespace puzzlesmith::variant {
namespace {

bool palindrome_holds(const Cells& line, const Puzzle& /*puzzle*/, const Grid& grid) {
  const std::vector<int> digits = digits_in(line, grid);
  return std::equal(digits.begin(), digits.end(), digits.rbegin());
}

void post_palindrome(const Cells& line, const Puzzle& puzzle, Model& model) {
  for (std::size_t index = 0; index < line.size() / 2; ++index) {
    model.relate(line[index], line[line.size() - 1 - index], Relation::equality(puzzle.size));
  }
}

}  // namespace

constinit const RuleEntry palindrome_entry{
    .rule = Rule::palindrome,
    .name = "palindrome",
    .title = "palindrome",
    .heading = "Palindromes",
    .shape = Shape::lines,
    .sentence = says<"A palindrome line reads the same from both ends.">,
    .holds = each_line_holds<palindrome_holds>,
    .post = post_each_line<post_palindrome>,
    .draw = draw_each_line<marks::Stroke::palindrome>,
};

}  // namespace puzzlesmith::variant
