#include "nonogram/logic/telling.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/text/characters.h"
#include "nonogram/colours.h"
#include "nonogram/lines.h"
#include "nonogram/logic/scale.h"
#include "nonogram/logic/walk.h"
#include "nonogram/solve/solve.h"
#include "nonogram/words.h"

namespace puzzlesmith::nonogram::logic {
namespace {

constexpr std::string_view mistake = "mistake";

using CellsByColour = std::map<Colour, std::vector<Cell>, std::greater<>>;

/// Such as "r1c2 to r1c5 and r1c9". The cells are in order along one line.
std::string stretches_of(const std::vector<Cell>& cells) {
  std::vector<std::string> names;
  for (std::size_t first = 0, last = 0; first < cells.size(); first = ++last) {
    const auto place = [&](std::size_t index) { return cells[index].row + cells[index].column; };
    while (last + 1 < cells.size() && place(last + 1) == place(last) + 1) {
      ++last;
    }
    if (last == first + 1) last = first;
    names.push_back(name_of(cells[first]) + (last > first ? " to " + name_of(cells[last]) : ""));
  }
  return listed(names, longest_side);
}

class Teller {
 public:
  Teller(const Puzzle& puzzle, const engine::Grid& grid) : puzzle_(puzzle), grid_(grid) {}

  /// The step must be the last that the grid has taken.
  Deduction tell(const Step& step, Account& account) const {
    Deduction deduction{.technique = to_string(step.technique),
                        .rating = decimal_of(step.tenths),
                        .level = level_of(step.tenths)};
    CellsByColour placed;
    CellsByColour removed;
    account.changed = sort_changes(step, placed, removed);
    deduction.placed = labels_of(placed);
    deduction.removed = labels_of(removed);
    const std::string outcome =
        placed.empty() ? statement(removed, true) : statement(placed, false);
    account.lines.clear();
    if (step.technique == Technique::line_logic) {
      account.lines.push_back(grid_.line_of(step.line));
      deduction.text = line_reason(account.lines[0], *account.known, placed) + outcome + ".";
    } else if (step.technique == Technique::probing) {
      deduction.text = probe_reason(step, deduction, account.lines) + " So " + outcome + ".";
    } else {
      deduction.text =
          "No single guess fails by line logic, but a search shows that " + outcome + ".";
    }
    for (const Line line : account.lines) {
      deduction.houses.push_back(name_of(line));
    }
    for (const auto& [colour, cells] : placed) {
      for (const Cell cell : cells) {
        (*account.known)[cell] = colour;
      }
    }
    return deduction;
  }

 private:
  /// A cell that is decided is only placed. Returns all that changed.
  std::vector<Cell> sort_changes(const Step& step, CellsByColour& placed,
                                 CellsByColour& removed) const {
    std::map<engine::Spot, engine::Colours> struck;
    for (std::size_t time = step.start; time < grid_.trail().size(); ++time) {
      const engine::Option option = grid_.trail()[time].option;
      struck[grid_.spot_of(option)] |= 1U << grid_.colour_of(option);
    }
    std::vector<Cell> cells;
    for (const auto& [spot, colours] : struck) {
      cells.push_back(grid_.cell_of(spot));
      if (grid_.is_open(spot)) {
        engine::for_each_colour(colours,
                                [&](int colour) { removed[colour].push_back(cells.back()); });
      } else {
        placed[grid_.colour_at(spot)].push_back(cells.back());
      }
    }
    return cells;
  }

  [[nodiscard]] std::vector<std::string> labels_of(const CellsByColour& groups) const {
    std::vector<std::string> labels;
    for (const auto& [colour, cells] : groups) {
      for (const Cell cell : cells) {
        labels.push_back(label_of(cell, puzzle_.palette[colour]));
      }
    }
    return labels;
  }

  [[nodiscard]] std::string statement(const CellsByColour& groups, bool is_denial) const {
    std::vector<std::string> clauses;
    for (const auto& [colour, cells] : groups) {
      clauses.push_back(stretches_of(cells) + (cells.size() == 1 ? " is " : " are ") +
                        (is_denial ? "not " : "") + name_of(colour, puzzle_.palette));
    }
    return joined(clauses, clauses.size() == 2 ? ", and " : "; ");
  }

  [[nodiscard]] std::string line_with_clue(Line line) const {
    return name_of(line) + " (" + text_of(puzzle_.clue(line), puzzle_.palette, ' ') + ")";
  }

  [[nodiscard]] std::string line_reason(Line line, const Picture& known,
                                        const CellsByColour& placed) const {
    const Clue& clue = puzzle_.clue(line);
    const int length = length_of(puzzle_, line);
    int missing = 0;
    bool is_fresh = true;
    for (const Run& run : clue) {
      missing += run.length;
    }
    for (int place = 0; place < length; ++place) {
      const Colour colour = known[cell_at(line, place)];
      is_fresh = is_fresh && colour == undecided;
      missing -= colour == undecided || colour == blank ? 0 : 1;
    }
    if (clue.empty()) return capitalised(name_of(line)) + " has no runs, so ";
    if (span_of(clue) == length)
      return capitalised(line_with_clue(line)) + " has no room to spare, so ";
    if (missing == 0 && !placed.empty())
      return capitalised(line_with_clue(line)) + " has all its runs, so ";
    if (is_fresh && !is_coloured(puzzle_))
      return "However the runs of " + line_with_clue(line) + " slide, ";
    return "In every way that " + line_with_clue(line) + " fits what is known, ";
  }

  /// In black and white, to rule out one colour is to give the other.
  [[nodiscard]] Deduction::Link link_for(engine::Option struck) const {
    const Cell cell = grid_.cell_of(grid_.spot_of(struck));
    const bool is_true = !is_coloured(puzzle_);
    const Colour colour = grid_.colour_of(struck) ^ (is_true ? 1 : 0);
    return {
        .candidate = label_of(cell, puzzle_.palette[colour]),
        .is_true = is_true,
        .text = name_of(cell) + (is_true ? " is " : " is not ") + name_of(colour, puzzle_.palette)};
  }

  std::string probe_reason(const Step& step, Deduction& deduction, std::vector<Line>& lines) const {
    const Cell cell = grid_.cell_of(grid_.spot_of(step.option));
    const Colour colour = grid_.colour_of(step.option);
    const Line failed = grid_.line_of(step.proof.back().cause);
    deduction.pattern = {label_of(cell, puzzle_.palette[colour])};
    std::vector<Deduction::Link>& chain = deduction.chains.emplace_back();
    std::vector<std::string> names;
    for (const engine::Blame::Link& link : step.proof) {
      chain.push_back(link.struck ? link_for(*link.struck)
                                  : Deduction::Link{deduction.pattern[0], false,
                                                    line_with_clue(failed) + " cannot fit"});
      chain.back().premises = link.premises;
      if (link.cause == engine::Grid::assumed) {
        chain.back().text.insert(0, "suppose that ");
        continue;
      }
      const Line line = grid_.line_of(link.cause);
      if (link.struck) chain.back().text += ", by " + name_of(line);
      if (link.struck && (names.empty() || names.back() != name_of(line)))
        names.push_back(name_of(line));
      if (std::ranges::count(lines, line) == 0) lines.push_back(line);
    }
    return "If " + name_of(cell) + " were " + name_of(colour, puzzle_.palette) +
           ", then following " + listed(names, 8) + " would leave no way to fit " +
           line_with_clue(failed) + ".";
  }

  const Puzzle& puzzle_;
  const engine::Grid& grid_;
};

/// Rubs out what is wrong in the grid that the account starts from.
void correct(const Puzzle& puzzle, const Picture& solution, Account& account) {
  Picture& known = *account.known;
  Deduction deduction{.technique = mistake, .rating = decimal_of(technique_floors[0])};
  std::vector<std::string> names;
  for (const Cell cell : differences(known, solution)) {
    if (known[cell] == undecided) continue;
    deduction.removed.push_back(label_of(cell, puzzle.palette[known[cell]]));
    names.push_back(name_of(cell));
    account.changed.push_back(cell);
    known[cell] = undecided;
  }
  if (names.empty()) return;
  deduction.text = listed(names, 8) +
                   (names.size() == 1 ? " is wrong; rub it out." : " are wrong; rub them out.");
  account.walkthrough.steps.push_back(std::move(deduction));
}

template <class IsEnough>
Account explain_until(const Puzzle& puzzle, const IsEnough& is_enough, const Budget& budget) {
  Meter meter(budget);
  const Result result = decide(puzzle, meter);
  Account account{{result.verdict, result.cutoff}};
  if (result.verdict != Verdict::unique) return account;
  account.known = puzzle.saved.value_or(Picture(puzzle.width(), puzzle.height(), undecided));
  correct(puzzle, result.solutions[0], account);

  Walkthrough& walkthrough = account.walkthrough;
  Walk walk(puzzle, result.solutions[0], account.known, meter);
  const Teller teller(puzzle, walk.grid());
  Technique hardest = Technique::line_logic;
  while (!is_enough(walkthrough.steps)) {
    const std::size_t lines = walk.lines_that_yield();
    const std::optional<Step> step = walk.next();
    if (!step) break;
    if (!walkthrough.break_in || step->technique > hardest)
      walkthrough.break_in = walkthrough.steps.size();
    hardest = std::max(hardest, step->technique);
    const std::size_t open = std::max(lines, step->choices);
    if (open == 1 && !walk.grid().is_full())
      walkthrough.bottlenecks.push_back(walkthrough.steps.size());
    walkthrough.steps.push_back(teller.tell(*step, account));
    walkthrough.steps.back().open = open;
  }
  walkthrough.is_complete = walk.grid().is_full();
  if (!walkthrough.is_complete) walkthrough.cutoff = meter.cutoff();
  return account;
}

}  // namespace

Account explain(const Puzzle& puzzle, std::uint64_t most_steps, const Budget& budget) {
  const auto is_enough = [&](const std::vector<Deduction>& steps) {
    return steps.size() >= most_steps;
  };
  return explain_until(puzzle, is_enough, budget);
}

Walkthrough hint(const Puzzle& puzzle, const Budget& budget) {
  const auto is_enough = [](const std::vector<Deduction>& steps) {
    return !steps.empty() && (!steps.back().placed.empty() || steps.back().technique == mistake);
  };
  Walkthrough walkthrough = explain_until(puzzle, is_enough, budget).walkthrough;
  if (walkthrough.steps.size() < 2) return walkthrough;
  Deduction last = std::move(walkthrough.steps.back());
  walkthrough.steps.pop_back();
  std::string preface = "Bear in mind which colours the crossing lines allow. ";
  for (const Deduction& step : walkthrough.steps) {
    if (step.chains.empty()) continue;
    preface += step.text + " ";
    if (step.rating <= last.rating) continue;
    std::tie(last.technique, last.rating, last.level) =
        std::tie(step.technique, step.rating, step.level);
  }
  last.text.insert(0, preface);
  return {walkthrough.verdict, walkthrough.cutoff, {std::move(last)}, walkthrough.is_complete};
}

}  // namespace puzzlesmith::nonogram::logic
