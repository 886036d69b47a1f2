#include "findall/setter/evidence.h"

#include <algorithm>
#include <numeric>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/json.h"
#include "findall/engine/searcher.h"

namespace puzzlesmith::findall {
namespace {

/// The other primary items become secondary, and supplies need not be used up.
Cover requiring(const Cover& cover, const std::vector<int>& required) {
  std::vector<int> numbers(cover.items, -1);
  int next = 0;
  for (const int item : required) {
    numbers[item] = next++;
  }
  for (int& number : numbers) {
    if (number < 0) number = next++;
  }
  Cover relaxed{static_cast<int>(required.size()), cover.items, cover.supplies, {}, cover.colours};
  for (Supply& supply : relaxed.supplies) {
    supply.least = 0;
  }
  std::vector<int> items;
  for (int option = 0; option < cover.options.size(); ++option) {
    items.resize(cover.options[option].size());
    std::ranges::transform(cover.options[option], items.begin(),
                           [&](int item) { return numbers[item]; });
    relaxed.options.add(items);
  }
  return relaxed;
}

void add_conflict(const Model& model, Meter& meter, Evidence& evidence) {
  if (!model.obstacle.empty()) {
    evidence.conflict = {"board", "pieces"};
    evidence.words = capitalised(model.obstacle) + ".\n";
    return;
  }
  const Conflict conflict = find_conflict(model.cover, meter);
  for (const int item : conflict.items) {
    evidence.conflict.push_back(model.item_name(item));
  }
  evidence.figures.push_back(json_figure("irreducible", json_flag(conflict.is_irreducible)));
  evidence.words = conflict.items.size() == 1
                       ? "There is no way to cover " + model.item_words(conflict.items[0]) + ".\n"
                       : std::string("These cannot all be covered") +
                             (conflict.is_irreducible ? "" : ", though fewer may be to blame") +
                             ": " + printable(joined(evidence.conflict, " ")) + "\n";
}

}  // namespace

Sample first_solutions(const Model& model, std::uint64_t most, Meter& meter) {
  Sample sample;
  const Visit keep = [&](std::span<const int> solution) {
    sample.solutions.emplace_back(solution.begin(), solution.end());
    return sample.solutions.size() < most;
  };
  sample.count = model.census(meter).list(keep, meter);
  return sample;
}

std::string fault_of(const Model& model, const Selection& options) {
  const Cover& cover = model.cover;
  std::vector<int> uses(cover.items);
  std::vector<int> colours(cover.items);
  for (const int option : options) {
    if (std::ranges::min(cover.options[option]) >= cover.primary_items) {
      return model.option_words(option) + " has no primary item";
    }
    for (std::size_t index = 0; index < cover.options[option].size(); ++index) {
      const int item = cover.options[option][index];
      const int colour = cover.colour(option, index);
      if (++uses[item] > 1 && item < cover.first_supply() &&
          (colour == 0 || colour != colours[item])) {
        return model.item_words(item) + (colour == 0 ? " is used twice" : " has two colours");
      }
      colours[item] = colour;
    }
  }
  for (int item = 0; item < cover.items; ++item) {
    if (item < cover.primary_items && uses[item] == 0)
      return model.item_words(item) + " is left over";
    if (item < cover.first_supply()) continue;
    const Supply& supply = cover.supplies[item - cover.first_supply()];
    if (uses[item] > supply.most) return model.item_words(item) + " is used too often";
    if (uses[item] < supply.least) return "a copy of " + model.item_words(item) + " is left over";
  }
  return model.obstacle;
}

Conflict find_conflict(const Cover& cover, Meter& meter) {
  // A looser puzzle can be far harder to refute than the puzzle itself, so each try is limited.
  constexpr std::uint64_t nodes_for_a_try = 200'000;
  std::int64_t work_left = 100'000'000;
  Conflict conflict{.items = std::vector<int>(cover.primary_items)};
  std::iota(conflict.items.begin(), conflict.items.end(), 0);
  const search::Lists columns = cover.options.transposed(cover.items);
  for (const int item : conflict.items) {
    if (columns[item].empty()) return {{item}};
  }
  for (std::size_t run = (conflict.items.size() + 1) / 2; run > 0; run /= 2) {
    for (std::size_t end = conflict.items.size(); end > 0;) {
      if (work_left < 0 || !meter.poll()) return {conflict.items, false};
      std::vector<int> fewer = conflict.items;
      const std::size_t begin = end - std::min(run, end);
      fewer.erase(fewer.begin() + begin, fewer.begin() + std::exchange(end, begin));
      const Tables tables(requiring(cover, fewer));
      const Outcome outcome =
          Searcher(tables, meter).search({}, {.limit = 1, .most_nodes = nodes_for_a_try});
      work_left -= cover.entries() + 16 * static_cast<std::int64_t>(outcome.nodes);
      if (!outcome.is_unfinished) conflict.items = std::move(fewer);
      if (run == 1 && outcome.is_unfinished && outcome.solutions == 0)
        conflict.is_irreducible = false;
    }
  }
  return conflict;
}

std::vector<int> possible_options(const Model& model, Meter& meter) {
  if (!model.obstacle.empty()) return {};
  const Tables tables(model.cover);
  Searcher searcher(tables, meter);
  std::vector<bool> is_possible(model.cover.options.size());
  const Weigh mark = [&](std::span<const int> solution) {
    for (const int option : solution) {
      is_possible[option] = true;
    }
    return 1;
  };
  // If the solutions are few, listing them is quicker than asking after each option.
  const bool has_more =
      searcher.search({}, {.limit = tables.usable.size() + 1, .weigh = &mark}).is_unfinished;
  std::vector<int> possible;
  for (const int option : tables.usable) {
    if (has_more && !is_possible[option] && meter.poll()) {
      static_cast<void>(searcher.search({&option, 1}, {.limit = 1, .weigh = &mark}));
    }
    if (is_possible[option]) possible.push_back(option);
  }
  return possible;
}

Evidence evidence_for(const Model& model, Look look, const Budget& budget) {
  Meter meter(budget);
  const auto [count, solutions] = first_solutions(model, 2, meter);
  Evidence evidence{.verdict = count.verdict()};
  for (const Selection& solution : solutions) {
    evidence.solutions.push_back(model.text_of(solution, Look::field));
    if (look != Look::field)
      evidence.picture += (evidence.picture.empty() ? "" : "or\n") + model.text_of(solution, look);
  }
  if (solutions.size() == 2) {
    for (const int item : model.differences(solutions[0], solutions[1])) {
      evidence.differences.push_back(model.item_name(item));
    }
    evidence.words = "These two differ in " + counted(evidence.differences.size(), "place") + ": " +
                     printable(joined(evidence.differences, " ")) + "\n";
  }
  if (evidence.verdict == Verdict::none) add_conflict(model, meter, evidence);
  evidence.cutoff = meter.cutoff();
  return evidence;
}

}  // namespace puzzlesmith::findall
