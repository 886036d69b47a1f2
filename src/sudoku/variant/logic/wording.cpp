#include "variant/logic/wording.h"

#include <algorithm>
#include <bit>
#include <map>

#include "core/text/characters.h"
#include "sudoku/logic/techniques.h"
#include "variant/formats/formats.h"
#include "variant/rules/rule.h"

namespace puzzlesmith::variant {
namespace {

using sudoku::logic::listed;
using sudoku::logic::words;

/// What follows a constraint's name. A # stands for its values.
constexpr auto claims = std::to_array<std::pair<Rule, std::string_view>>({
    {Rule::non_consecutive, "keeps consecutive digits apart"},
    {Rule::negative_ratio, "allows a ratio only across a dot"},
    {Rule::negative_xv, "allows a sum of 5 or 10 only across a V or an X"},
    {Rule::odd, "holds an odd digit"},
    {Rule::even, "holds an even digit"},
    {Rule::minimum, "is less than its neighbours"},
    {Rule::maximum, "is greater than its neighbours"},
    {Rule::row_index, "names the row that has its own row's number"},
    {Rule::column_index, "names the column that has its own column's number"},
    {Rule::box_index, "names the place in its box that has its own place's number"},
    {Rule::cage, "adds to # with no repeat"},
    {Rule::little_killer, "needs its diagonal to add to #"},
    {Rule::sandwich, "needs # between the least digit and the greatest"},
    {Rule::x_sum, "needs the first X digits to add to #"},
    {Rule::skyscraper, "sees # digits"},
    {Rule::thermometer, "rises from its bulb"},
    {Rule::slow_thermometer, "never falls from its bulb"},
    {Rule::arrow, "adds to its circle"},
    {Rule::difference, "joins digits that differ by #"},
    {Rule::ratio, "joins digits in a ratio of #"},
    {Rule::xv, "joins digits that add to #"},
    {Rule::quadruple, "needs # around it"},
    {Rule::clone, "is the same as its twin"},
    {Rule::palindrome, "reads the same from either end"},
    {Rule::between, "lies between its circles"},
    {Rule::renban, "holds a run of digits"},
    {Rule::whispers, "steps by at least #"},
    {Rule::region_sum, "has the same sum in each region"},
    {Rule::entropic, "has a low, a middle and a high digit in every three"},
    {Rule::zipper, "has the same sum at each distance from its middle"},
});

std::string claim_in_words(const Constraint& constraint) {
  const auto* const found =
      std::ranges::find(claims, constraint.rule, [](auto& each) { return each.first; });
  const bool is_bare_cage = constraint.rule == Rule::cage && constraint.values.empty();
  if (found == claims.end() || is_bare_cage) return "has no repeat";
  std::string claim(found->second);
  std::vector<std::string> values;
  values.reserve(constraint.values.size());
  for (const int value : constraint.values) {
    values.push_back(std::to_string(value));
  }
  if (const std::size_t at = claim.find('#'); at != std::string::npos)
    claim.replace(at, 1, listed(values));
  return claim;
}

}  // namespace

std::string_view technique_of(Rule rule) {
  // A classic technique has that rule's name.
  return rule == Rule::skyscraper ? "skyscraper-clue" : entry_of(rule).name;
}

std::string_view technique_of(const Demand& demand) {
  return demand.constraint == nullptr ? total_technique : technique_of(demand.constraint->rule);
}

std::string_view technique_called(std::string_view name) {
  for (const std::string_view own : {total_technique, clash_technique, contradiction_technique,
                                     technique_of(Rule::skyscraper)}) {
    if (own == lower_case(name)) return own;
  }
  if (const auto classic = sudoku::technique_named(name)) return to_string(*classic);
  const std::optional<Rule> rule = rule_called(name);
  return rule && *rule > Rule::anti_king ? technique_of(*rule) : std::string_view();
}

std::string Wording::name_of(Candidate candidate) const {
  return words(names_.cell(candidate.cell), "=", std::to_string(candidate.digit));
}

std::string Wording::claim_of(const Demand& demand) const {
  if (demand.constraint != nullptr) {
    return words(describe(*demand.constraint, demands_.puzzle()), " ",
                 claim_in_words(*demand.constraint));
  }
  return words("the cages ", demand.is_outside ? "that cover " : "inside ", demand.houses,
               " leave ", std::to_string(demand.sum), " for ", names_.cells(demand.cells));
}

std::string Wording::reason_of(const Demand& demand, const std::vector<Candidate>& removed) const {
  // Such a constraint reaches other cells only through a digit that it cannot do without.
  Digits needed = 0;
  for (const auto [cell, digit] : removed) {
    if (demand.is_self_contained() && std::ranges::count(demand.cells, cell) == 0)
      needed |= only(digit);
  }
  const bool is_plain =
      needed == 0 || demand.constraint == nullptr || demand.constraint->rule == Rule::quadruple;
  return claim_of(demand) + (is_plain ? "" : ", and must hold " + names_.digits(needed));
}

std::string Wording::breach_of(Move move) const {
  if (move.kind == Move::cell) return "no digit fits " + names_.cell(move.index);
  if (move.kind == Move::house) {
    return words(std::to_string(move.digit), " has no place in ", names_.house(move.index));
  }
  const Demand& demand = demands_.all()[move.index];
  if (demand.constraint == nullptr) return claim_of(demand) + ", which cannot be made";
  return words(describe(*demand.constraint, demands_.puzzle()), ", which ",
               claim_in_words(*demand.constraint), ", is broken");
}

std::string Wording::result_of(const std::vector<Candidate>& removed,
                               const Candidates& before) const {
  std::map<Cell, Digits> lost;
  for (const auto [cell, digit] : removed) {
    lost[cell] |= only(digit);
  }
  // Each cell is told by what it keeps or by what it loses, whichever is less.
  std::map<std::pair<bool, Digits>, Cells> alike;
  for (const auto& [cell, digits] : lost) {
    const Digits kept = before[cell] & ~digits;
    const bool by_loss = std::popcount(digits) < std::popcount(kept);
    alike[{by_loss, by_loss ? digits : kept}].push_back(cell);
  }
  std::vector<std::string> clauses;
  clauses.reserve(alike.size());
  for (const auto& [told, cells] : alike) {
    clauses.push_back(words(names_.cells(cells), told.first ? " cannot be " : " can only be ",
                            names_.digits(told.second, "or")));
  }
  if (clauses.size() > 1) clauses[clauses.size() - 2] += ",";
  return listed(clauses);
}

void Wording::show(Move move, Step& step) const {
  step.about = {move.index};
  if (move.kind == Move::demand) step.about = demands_.all()[move.index].cells;
  if (move.kind == Move::house) {
    step.about = demands_.geometry().area(move.index).cells;
    step.told.houses = {names_.house(move.index)};
  }
  const Sketch position(demands_, step.grid, step.candidates);
  for (const Candidate candidate : position.open_candidates()) {
    if (std::ranges::count(step.about, candidate.cell) > 0 &&
        std::ranges::count(step.removed, candidate) == 0 &&
        (step.placed.empty() || step.placed[0] == candidate) &&
        (move.kind != Move::house || candidate.digit == move.digit)) {
      step.pattern.push_back(candidate);
    }
  }
}

void Wording::tell_demand(int demand, Step& step) const {
  const Demand& told = demands_.all()[demand];
  show({Move::demand, demand}, step);
  const std::string title = told.constraint == nullptr
                                ? "House total"
                                : capitalised(entry_of(told.constraint->rule).title);
  const std::string result = step.placed.empty() ? result_of(step.removed, step.candidates)
                                                 : words(names_.cell(step.placed[0].cell), " is ",
                                                         std::to_string(step.placed[0].digit));
  step.told.text = words(title, ": ", reason_of(told, step.removed), ", so ", result, ".");
}

void Wording::tell_clash(Move broken, Step& step) const {
  show(broken, step);
  std::vector<std::string> facts;
  facts.reserve(step.removed.size());
  for (const Candidate candidate : step.removed) {
    facts.push_back(name_of(candidate));
  }
  step.told.text = words("Clash: if ", listed(facts, "or"), ", then ", breach_of(broken), ", so ",
                         result_of(step.removed, step.candidates), ".");
}

void Wording::tell_contradiction(const Contradiction& contradiction, Sketch sketch,
                                 Step& step) const {
  sketch.place(contradiction.supposed);
  const std::string supposed = name_of(contradiction.supposed);
  std::vector<Deduction::Link>& links = step.told.chains.emplace_back();
  links.push_back({supposed, true, "suppose " + supposed, {}, {}});
  show(contradiction.moves.back(), step);
  step.pattern.clear();
  std::string story = "Contradiction: suppose " + supposed;
  for (const Move move : std::span(contradiction.moves).first(contradiction.moves.size() - 1)) {
    const Sketch before = sketch;
    sketch.make(move);
    Deduction::Link link{.is_true = move.kind != Move::demand, .premises = {links.size() - 1}};
    if (link.is_true) {
      const auto cell = static_cast<Cell>(std::ranges::mismatch(sketch.grid(), before.grid()).in1 -
                                          sketch.grid().begin());
      step.pattern.push_back({cell, sketch.grid()[cell]});
      link.candidate = name_of(step.pattern.back());
      link.text = link.candidate + (move.kind == Move::cell
                                        ? ", the cell's last digit"
                                        : ", its last place in " + names_.house(move.index));
    } else {
      const std::vector<Candidate> lost = sketch.lost_since(before.candidates());
      link.candidate = name_of(lost[0]);
      link.text = words(result_of(lost, before.candidates()), ", as ",
                        reason_of(demands_.all()[move.index], lost));
    }
    story += "; then " + link.text;
    links.push_back(std::move(link));
  }
  step.told.text = words(story, "; but then ", breach_of(contradiction.moves.back()), ", so ",
                         result_of(step.removed, step.candidates), ".");
}

void Wording::name_candidates(Step& step) const {
  const auto name = [&](Candidate candidate) { return name_of(candidate); };
  std::ranges::transform(step.placed, std::back_inserter(step.told.placed), name);
  std::ranges::transform(step.removed, std::back_inserter(step.told.removed), name);
  std::ranges::transform(step.pattern, std::back_inserter(step.told.pattern), name);
}

}  // namespace puzzlesmith::variant
