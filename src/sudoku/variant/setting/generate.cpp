// A random solution is marked with the rules' cages, lines and dots, and its digits are then taken
// away while it stays unique. Searches stop after a number of guesses, never at a time, so a seed
// always gives the same puzzle.

#include <algorithm>
#include <stdexcept>

#include "core/text/amounts.h"
#include "sudoku/logic/techniques.h"
#include "variant/logic/demands.h"
#include "variant/logic/logic.h"
#include "variant/rules/rule.h"
#include "variant/setting/setting.h"

namespace puzzlesmith::variant {
namespace {

constexpr int most_attempts = 400;

std::uint64_t guesses_for(int size) {
  return size <= 9 ? 5000 : 300;
}

/// A negative rule whose dots are ordered too is met by showing them all, whatever the solution.
bool is_met_by_dots(Rule rule, const Order& order) {
  const auto has = [&](Rule dot) { return std::ranges::count(order.rules, dot) > 0; };
  return (rule == Rule::non_consecutive && has(Rule::difference)) ||
         (rule == Rule::negative_ratio && has(Rule::ratio)) ||
         (rule == Rule::negative_xv && has(Rule::xv));
}

/// With the rules that shape the solution.
Puzzle empty_grid_for(const Order& order) {
  Puzzle puzzle = blank_puzzle(order.size);
  for (const Rule rule : order.rules) {
    if (entry_of(rule).shape == Shape::global && !is_met_by_dots(rule, order)) {
      puzzle.constraints.push_back({rule});
    }
  }
  return puzzle;
}

class Attempt {
 public:
  Attempt(const Order& order, Random& random, Prober& prober)
      : order_(order), random_(random), prober_(prober), puzzle_(empty_grid_for(order)) {}

  /// A unique puzzle with all the order's rules, or nothing.
  [[nodiscard]] std::optional<Puzzle> make() {
    if (!fill()) return std::nullopt;
    add_marks(puzzle_, solution_, order_, random_);
    for (const Rule rule : order_.rules) {
      if (is_met_by_dots(rule, order_)) puzzle_.constraints.push_back({rule});
      if (std::ranges::count(puzzle_.constraints, rule, &Constraint::rule) == 0)
        return std::nullopt;
    }
    if (!is_solution(puzzle_, solution_)) return std::nullopt;
    if (order_.least_givens > 0 || !needs_no_givens()) dig();
    std::ranges::stable_sort(puzzle_.constraints, [](const Constraint& a, const Constraint& b) {
      return std::tie(a.rule, a.cells, a.lines) < std::tie(b.rule, b.cells, b.lines);
    });
    return prober_.is_cut_off() ? std::nullopt : std::optional(puzzle_);
  }

 private:
  bool fill() {
    if (order_.is_jigsaw) {
      solution_ = cut_jigsaw(puzzle_, random_, prober_).value_or(Grid{});
    } else {
      const Query query{.limit = 1, .guesses = 50'000, .seed = random_.below(unlimited)};
      const Outcome outcome = prober_.search(puzzle_, query);
      if (outcome.solutions > 0) solution_ = outcome.examples[0];
    }
    return !solution_.empty();
  }

  [[nodiscard]] bool is_easy_enough(const Puzzle& draft) const {
    return !order_.most_rating ||
           rate_within(draft, *order_.most_rating, prober_.meter()).is_solved;
  }

  /// A cage of one cell is a given in disguise.
  void recut_lone_cages() {
    const auto is_lone = [](const Constraint& each) {
      return each.rule == Rule::cage && each.cells.size() == 1;
    };
    for (int cuts = 0; cuts < puzzle_.cell_count(); ++cuts) {
      const auto lone = std::ranges::find_if(puzzle_.constraints, is_lone);
      if (lone == puzzle_.constraints.end()) return;
      recut_cages(puzzle_, solution_, lone->cells[0], random_);
    }
  }

  /// A killer is cut again where two solutions differ, or anywhere if it is too hard, since it
  /// should need no given.
  bool needs_no_givens() {
    const auto is_mark = [](Rule rule) { return entry_of(rule).shape != Shape::global; };
    const bool is_killer = std::ranges::count_if(order_.rules, is_mark) == 1 &&
                           std::ranges::count(order_.rules, Rule::cage) == 1;
    if (std::ranges::none_of(order_.rules, is_mark)) return false;
    for (int cuts = 0; cuts < puzzle_.cell_count(); ++cuts) {
      if (is_killer) recut_lone_cages();
      const Outcome outcome = prober_.search(puzzle_, {.guesses = 4 * guesses_for(order_.size)});
      if (outcome.cut_short) break;
      if (outcome.solutions == 1 && is_easy_enough(puzzle_)) return true;
      if (!is_killer || order_.most_rating.value_or(ratings::groups) < ratings::groups) break;
      Cells differing;
      for (Cell cell = 0; cell < puzzle_.cell_count(); ++cell) {
        if (outcome.solutions == 1 || outcome.examples[0][cell] != outcome.examples[1][cell])
          differing.push_back(cell);
      }
      recut_cages(puzzle_, solution_, differing[random_.below(differing.size())], random_);
    }
    return false;
  }

  void dig() {
    Thinning thinning{.least_givens = order_.least_givens,
                      .guesses = guesses_for(order_.size),
                      .accepts = [&](const Puzzle& draft) { return is_easy_enough(draft); }};
    for (const Cells& orbit : orbits_of(order_.size, order_.symmetry)) {
      Clues& group = thinning.groups.emplace_back();
      std::ranges::for_each(orbit, [&](Cell cell) { group.push_back({Clue::given, cell}); });
    }
    random_.shuffle(thinning.groups);
    puzzle_.givens = solution_;
    puzzle_ = thin(puzzle_, solution_, thinning, prober_);
  }

  const Order& order_;
  Random& random_;
  Prober& prober_;
  Puzzle puzzle_;
  Grid solution_;
};

/// How far a puzzle is from the order, and that in words. It is 0 for one that fits.
std::pair<int, std::string> miss_of(const Puzzle& puzzle, const Order& order, Meter& meter) {
  const int givens = count_givens(puzzle);
  std::string words = counted(givens, "given");
  if (givens > order.most_givens) return {1000 + givens - order.most_givens, words};
  if (!order.least_rating && order.needs.empty()) return {};
  // A step at the least rating is all that has to be seen.
  const int ceiling = order.needs.empty() ? *order.least_rating - 1 : sudoku::logic::no_ceiling;
  const Rated rated = rate_within(puzzle, ceiling, meter);
  if (order.needs.empty() && !rated.is_solved) return {};
  words += ", a rating of " + sudoku::logic::rating_text(rated.rating);
  const bool lacks = !order.needs.empty() && (!rated.is_solved || rated.technique != order.needs);
  return {std::max(order.least_rating.value_or(0) - rated.rating, lacks ? 1 : 0),
          words + " and needed " + std::string(rated.technique)};
}

}  // namespace

void require_feasible(const Order& order) {
  const std::string side = std::to_string(order.size);
  for (const Rule rule : order.rules) {
    if (!can_be_marked(rule)) {
      throw std::invalid_argument("the rule " + std::string(entry_of(rule).name) +
                                  " can be read, but not generated");
    }
  }
  const Puzzle empty = empty_grid_for(order);
  if (const std::string fault = fault_of(empty); !fault.empty()) throw std::invalid_argument(fault);
  if (order.least_givens > empty.cell_count()) {
    throw std::invalid_argument("a " + side + "x" + side + " grid has fewer cells than --clues");
  }
  if (order.is_jigsaw) return;
  const Budget budget;
  Meter meter(budget);
  const Outcome outcome =
      Prober(meter).search(empty, {.limit = 1, .guesses = 4 * guesses_for(order.size)});
  if (outcome.solutions == 0 && !outcome.cut_short) {
    throw std::invalid_argument("no " + side + "x" + side + " grid obeys all these rules");
  }
}

Produced generate(const Order& order, std::uint64_t seed, const Budget& budget) {
  Meter meter(budget);
  Prober prober(meter);
  Produced made{.nearest = "no solution that obeys every rule and shows every kind of mark"};
  std::optional<int> least_miss;
  for (int attempt = 0; attempt < most_attempts && !prober.is_cut_off(); ++attempt) {
    Random random(seed, attempt);
    std::optional<Puzzle> puzzle = Attempt(order, random, prober).make();
    if (!puzzle) continue;
    const auto [miss, words] = miss_of(*puzzle, order, meter);
    if (prober.is_cut_off()) break;
    if (miss == 0) return {.verdict = Verdict::unique, .puzzle = std::move(puzzle)};
    if (!least_miss || miss < *least_miss) made.nearest = words;
    least_miss = std::min(miss, least_miss.value_or(miss));
  }
  made.cutoff = meter.cutoff();
  if (prober.is_cut_off() && !least_miss) made.nearest.clear();
  return made;
}

}  // namespace puzzlesmith::variant
