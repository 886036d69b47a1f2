#include "search/cover/clauses.h"

#include <algorithm>
#include <array>

namespace puzzlesmith::search {
namespace {

using Add = std::function<void(std::span<const int>)>;

/// Up to this many, a clause for each pair is what solvers do best with.
constexpr std::size_t most_in_pairs = 16;
constexpr std::size_t group_size = 6;

/// A long list is cut into groups, each with a new variable for "one of these" (Klieber and Kwon's
/// commander encoding).
void add_at_most_one(std::span<const int> variables, int& last_variable, const Add& add) {
  if (variables.size() <= most_in_pairs) {
    for (std::size_t first = 0; first < variables.size(); ++first) {
      for (const int second : variables.subspan(first + 1)) {
        add(std::array{-variables[first], -second});
      }
    }
    return;
  }
  std::vector<int> commanders;
  for (std::size_t first = 0; first < variables.size(); first += group_size) {
    const auto group = variables.subspan(first, std::min(group_size, variables.size() - first));
    commanders.push_back(++last_variable);
    std::vector<int> exactly_one(group.begin(), group.end());
    exactly_one.push_back(-commanders.back());
    add(exactly_one);
    add_at_most_one(exactly_one, last_variable, add);
  }
  add_at_most_one(commanders, last_variable, add);
}

}  // namespace

int for_each_clause(const CoverProblem& problem, const Add& add) {
  const Lists options_of = problem.options.transposed(problem.items);
  int last_variable = problem.options.size();
  std::vector<int> variables;
  for (int item = 0; item < problem.items; ++item) {
    variables.clear();
    for (const int option : options_of[item]) {
      variables.push_back(option + 1);
    }
    if (item < problem.primary_items) add(variables);
    add_at_most_one(variables, last_variable, add);
  }
  return last_variable;
}

}  // namespace puzzlesmith::search
