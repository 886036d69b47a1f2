// From an argument to a step that a person can follow.

#include <map>

#include "sudoku/logic/chains/search.h"

namespace puzzlesmith::sudoku::logic {
namespace {

bool is_line(const std::vector<Link>& chain) {
  for (std::size_t index = 1; index < chain.size(); ++index) {
    const std::vector<int>& premises = chain[index].premises;
    if (premises != std::vector{static_cast<int>(index) - 1} || !chain[index].inner.empty()) {
      return false;
    }
  }
  return true;
}

/// A line in full. Of a chain that branches, only its ends and its length.
std::string chain_words(const Names& names, const std::vector<Link>& chain) {
  const auto name = [&](const Link& link) { return names.fact(link.candidate, link.is_true); };
  std::string text = name(chain.front());
  if (!is_line(chain)) {
    return words(text, " leads in ", std::to_string(chain.size() - 1), " links to ",
                 name(chain.back()));
  }
  for (std::size_t index = 1; index < chain.size(); ++index) {
    text += " → " + name(chain[index]);
  }
  return text;
}

std::string reason_of(const Argument& argument, const Finding& finding, const Geometry& geometry,
                      const Names& names) {
  std::vector<std::string> each;
  each.reserve(finding.chains.size());
  for (const std::vector<Link>& chain : finding.chains) {
    each.push_back(chain_words(names, chain));
  }
  std::string all = each[0];
  for (std::size_t index = 1; index < each.size(); ++index) {
    all += "; " + each[index];
  }
  switch (argument.form) {
    case Form::either_way:
      return words("both ways agree (", all, ")");
    case Form::cell:
      return words("every digit of ", names.cell(geometry.cell_of_item(argument.item)), " agrees (",
                   all, ")");
    case Form::region:
      return words("every place for ", names.digit(geometry.digit_of(argument.item)), " in ",
                   names.house(geometry.house_of(argument.item)), " agrees (", all, ")");
    case Form::contradiction:
      return words(each[0], ", but also ", each[1]);
    default:
      return all + (argument.conclusion == none
                        ? " is a loop, in which either all of these hold or all their opposites"
                        : " is a contradiction");
  }
}

}  // namespace

void ChainSearch::conclude(const Argument& argument, Finding& finding) const {
  finding.technique = argument.technique;
  finding.rating = argument.rating;
  if (argument.conclusion != none && is_truth(argument.conclusion)) {
    finding.placed = candidate_in(argument.conclusion);
  } else {
    list_victims(argument, finding.removed);
    sort_without_repeats(finding.removed);
  }
}

void ChainSearch::tell(const Argument& argument, const Names& names, Finding& finding) {
  if (argument.item != none) finding.bases.push_back(argument.item);
  for (int end : shortlist_.ends_of(argument)) {
    if (reach_ > Reach::dynamic) {
      // Words for every aside would slow the search, so the few traces that count are run again.
      int root = end;
      while (tracer_[root].cause != none) {
        --root;
      }
      names_ = &names;
      end += follow(tracer_[root].fact).begin - root;
      names_ = nullptr;
      if (meter_.cutoff() != Cutoff::none) return;
    }
    finding.chains.push_back(chain_to(end, finding));
  }
  sort_without_repeats(finding.pattern);
  finding.reason = reason_of(argument, finding, geometry_, names);
}

std::vector<Link> ChainSearch::chain_to(int node, Finding& finding) {
  std::map<int, int> numbers;
  for (const int ancestor : tracer_.ancestors(node)) {
    numbers[ancestor] = 0;
  }
  std::vector<Link> chain;
  for (auto& [at, number] : numbers) {
    number = static_cast<int>(chain.size());
    const Node& fact = tracer_[at];
    Link link{candidate_in(fact.fact), is_truth(fact.fact), std::max(fact.cause, none)};
    for (const int parent : tracer_.parents_of(at)) {
      link.premises.push_back(numbers[parent]);
    }
    sort_without_repeats(link.premises);
    if (fact.cause < none) link.inner = tracer_.aside_of(at).told;
    finding.pattern.push_back(link.candidate);
    chain.push_back(std::move(link));
  }
  return chain;
}

}  // namespace puzzlesmith::sudoku::logic
