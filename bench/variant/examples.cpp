#include "examples.h"

#include <iterator>
#include <sstream>
#include <stdexcept>

#include "variant/rules/rule.h"

namespace puzzlesmith::bench {
namespace {

/// Its length comes first.
std::vector<int> read_list(std::istream& words) {
  std::size_t length = 0;
  words >> length;
  std::vector<int> list(length);
  for (int& number : list) {
    words >> number;
  }
  return list;
}

variant::Puzzle read_grid(std::istream& words) {
  int size = 0;
  words >> size;
  variant::Puzzle puzzle = variant::blank_puzzle(size);
  for (int& region : puzzle.regions) {
    words >> region;
  }
  for (variant::Digits& digits : puzzle.pencil_marks) {
    words >> digits;
  }
  return puzzle;
}

variant::Constraint read_constraint(std::istream& words) {
  std::string name;
  variant::Constraint constraint;
  words >> name >> constraint.clue.row >> constraint.clue.column;
  constraint.rule = variant::rule_named(name).value();
  constraint.values = read_list(words);
  constraint.cells = read_list(words);
  std::size_t lines = 0;
  for (words >> lines; lines > 0; --lines) {
    constraint.lines.push_back(read_list(words));
  }
  return constraint;
}

}  // namespace

VariantExamples read_variant_examples(const std::string& text) {
  VariantExamples examples;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    std::string kind;
    words >> kind;
    if (kind == "left-out") ++examples.left_out;
    if (kind == "puzzle") examples.kept.push_back({line.substr(kind.size() + 1)});
    if (examples.kept.empty()) continue;
    VariantExample& example = examples.kept.back();
    if (kind == "grid") example.puzzle = read_grid(words);
    if (kind == "constraint") example.puzzle.constraints.push_back(read_constraint(words));
    if (kind == "answer") {
      words >> example.seconds >> example.is_finished >> example.solutions >> example.guesses;
      example.solution.assign(std::istream_iterator<int>(words), {});
    }
  }
  for (const VariantExample& example : examples.kept) {
    const std::string fault = variant::fault_of(example.puzzle);
    if (!fault.empty()) throw std::runtime_error(example.name + ": " + fault);
  }
  return examples;
}

}  // namespace puzzlesmith::bench
