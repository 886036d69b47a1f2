#include "findall/setter/reasoning.h"

#include <algorithm>
#include <cmath>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/json.h"
#include "findall/engine/searcher.h"

namespace puzzlesmith::findall {
namespace {

std::string rating_text(const Effort& effort) {
  const long tenths = std::lround(10 * effort.rating());
  return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

class Arguer {
 public:
  Arguer(const Model& model, std::uint64_t most_steps, Meter& meter)
      : model_(model),
        most_steps_(most_steps),
        meter_(meter),
        tables_(model.cover),
        searcher_(tables_, meter) {}

  Argument run() {
    while (has_room() && meter_.poll()) {
      const Searcher::Fork fork = searcher_.fork(chosen_);
      if (fork.item < 0 || !take_step(fork)) {
        argument_.walkthrough.is_complete = meter_.cutoff() == Cutoff::none && !is_short_;
        break;
      }
    }
    argument_.walkthrough.cutoff = meter_.cutoff();
    return std::move(argument_);
  }

 private:
  struct Case {
    int option = 0;
    Outcome outcome{};
  };

  [[nodiscard]] bool has_room() const { return argument_.walkthrough.steps.size() < most_steps_; }

  [[nodiscard]] Selection with(int option) const {
    Selection longer = chosen_;
    longer.push_back(option);
    return longer;
  }

  /// Says whether the solutions still go one way.
  bool take_step(const Searcher::Fork& fork) {
    const std::string subject = capitalised(model_.item_words(fork.item));
    if (fork.options.size() == 1) {
      chosen_.push_back(fork.options[0]);
      add(subject + " has only one choice: " + model_.option_words(chosen_.back()) + ".", "forced",
          1, fork.item, chosen_);
      return true;
    }
    std::vector<Case> failing;
    std::vector<Case> working;
    std::uint64_t wasted = 1;
    for (const int option : fork.options) {
      const Outcome outcome = searcher_.search(with(option), {});
      if (outcome.is_unfinished) return false;
      (outcome.solutions == 0 ? failing : working).push_back({option, outcome});
      if (outcome.solutions == 0) wasted += outcome.nodes;
    }
    std::string text =
        subject + " has " + with_commas(fork.options.size()) + " choices" + refutation_of(failing);
    if (working.size() == 1) {
      chosen_.push_back(working[0].option);
      add(text + " That leaves " + model_.option_words(chosen_.back()) + ".", "elimination", wasted,
          fork.item, chosen_);
      return true;
    }
    count_cases(text, working, fork.item);
    return false;
  }

  std::string refutation_of(const std::vector<Case>& failing) {
    constexpr std::size_t most_told = 3;
    if (failing.size() > most_told)
      return ", of which " + with_commas(failing.size()) + " lead nowhere.";
    std::string text = ".";
    for (const auto& [option, outcome] : failing) {
      const Searcher::Fork next = searcher_.fork(with(option));
      text += " With " + model_.option_words(option) + ", " +
              (next.item >= 0 && next.options.empty()
                   ? model_.item_words(next.item) + " has no choice left."
                   : "every way on fails, in " + counted(outcome.nodes, "try", "tries") + ".");
    }
    return text;
  }

  void count_cases(const std::string& opening, const std::vector<Case>& cases, int item) {
    std::uint64_t total = 0;
    for (std::size_t index = 0; index < cases.size(); ++index) {
      const auto& [option, outcome] = cases[index];
      total += outcome.solutions;
      std::string text = index == 0 ? opening + " " : "";
      text += "Case " + std::to_string(index + 1) + " of " + std::to_string(cases.size()) +
              ": with " + model_.option_words(option) + " there " +
              (outcome.solutions == 1 ? "is " : "are ") + counted(outcome.solutions, "solution") +
              ".";
      add(text, "case", outcome.nodes, item, with(option));
    }
    std::string text = "The cases add up to " + counted(total, "solution") + ".";
    if (model_.heading.is_distinct) {
      const Count distinct = model_.census(meter_).count(unlimited, meter_);
      if (!distinct.is_exact()) return;
      text += " Up to symmetry, that is " + with_commas(distinct.solutions) + ".";
    }
    add(text, "total", 1, -1, chosen_);
  }

  void add(const std::string& text, std::string_view technique, std::uint64_t tries, int item,
           const Selection& position) {
    is_short_ = !has_room();
    if (is_short_) return;
    const Effort effort{.tries = tries};
    Deduction step{.text = text,
                   .technique = technique,
                   .rating = rating_text(effort),
                   .level = effort.level(),
                   .open = 1};
    if (item >= 0) {
      step.placed = {model_.option_name(position.back())};
      step.pattern = {model_.item_name(item)};
    }
    // A long solution would be written again at each step.
    constexpr std::size_t most_shown = 256;
    if (position.size() <= most_shown) {
      step.figures.push_back(
          json_figure("position", json_string(model_.text_of(position, Look::field))));
    }
    argument_.walkthrough.steps.push_back(std::move(step));
    argument_.last_position = position;
    argument_.last_item = item;
  }

  const Model& model_;
  std::uint64_t most_steps_;
  Meter& meter_;
  Tables tables_;
  Searcher searcher_;
  Selection chosen_;
  Argument argument_;
  bool is_short_ = false;
};

}  // namespace

double Effort::rating() const {
  return std::round(10 * std::log10(static_cast<double>(std::max<std::uint64_t>(tries, 1)))) / 10;
}

int Effort::level() const {
  constexpr std::array bounds{1.5, 2.5, 3.5, 4.5};
  return static_cast<int>(std::ranges::upper_bound(bounds, rating()) - bounds.begin());
}

Effort effort_for(const Model& model, Meter& meter) {
  if (!model.obstacle.empty()) return {};
  const Tables tables(model.cover);
  const Outcome outcome = Searcher(tables, meter).search({}, {});
  if (outcome.is_unfinished)
    return {{.solutions = outcome.solutions, .cutoff = meter.cutoff()}, outcome.nodes};
  const bool needs_recount = model.heading.is_distinct && outcome.solutions > 1;
  return {needs_recount ? model.census(meter).count(unlimited, meter) : Count{outcome.solutions},
          outcome.nodes};
}

Hardness rate(const Model& model, const Budget& budget) {
  Meter meter(budget);
  const Effort effort = effort_for(model, meter);
  const auto [solutions, at_limit, cutoff] = effort.count;
  if (solutions == 0) return {.verdict = effort.count.verdict(), .cutoff = cutoff};
  const bool is_bound = cutoff != Cutoff::none;
  const std::string grade(grades[effort.level()]);
  Report report{
      .verdict = effort.count == Count{1} ? Verdict::unique : Verdict::solvable,
      .cutoff = cutoff,
      .figures = {{"rating", rating_text(effort)},
                  {"grade", grade, false},
                  {"nodes", std::to_string(effort.tries), false},
                  {"count", std::to_string(solutions), false},
                  {"exact", is_bound ? "lower-bound" : "exact", false, json_flag(!is_bound)}},
      .words = (is_bound ? "at least " : "") + rating_text(effort) + ", " + grade + ": " +
               counted(effort.tries, "try", "tries") + " find " + (is_bound ? "" : "its ") +
               counted(solutions, "solution")};
  return {.report = std::move(report)};
}

Argument argue(const Model& model, std::uint64_t most_steps, const Budget& budget) {
  Meter meter(budget);
  const Count count = model.census(meter).count(2, meter);
  if (count.solutions == 0 || count.cutoff != Cutoff::none) {
    return {
        .walkthrough = {.verdict = count.cutoff == Cutoff::none ? Verdict::none : Verdict::unknown,
                        .cutoff = count.cutoff}};
  }
  Argument argument = Arguer(model, most_steps, meter).run();
  argument.walkthrough.verdict = count.solutions == 1 ? Verdict::unique : Verdict::solvable;
  return argument;
}

}  // namespace puzzlesmith::findall
