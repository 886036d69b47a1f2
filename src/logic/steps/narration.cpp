#include "logic/steps/narration.h"

#include <algorithm>

#include "core/text/characters.h"
#include "core/text/json.h"
#include "logic/prose/names.h"

namespace puzzlesmith::logic {
namespace {

std::string rating_text(Technique technique) {
  const int tenths = rung_of(technique).rating;
  return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

struct Narrator {
  const Puzzle& puzzle;

  [[nodiscard]] std::string name(Id id) const { return label_of(item_of(id), puzzle); }

  /// "House 1, 2 or 4", with the category's name said once.
  [[nodiscard]] std::string names(Row items, std::string_view conjunction) const {
    std::vector<std::string> all;
    int last_lane = -1;
    for_each_in(items, [&](Id id) {
      const bool follows_number =
          lane_of(id) == last_lane && is_digit(puzzle.name_of(item_of(id))[0]);
      all.push_back(follows_number ? puzzle.name_of(item_of(id)) : name(id));
      last_lane = lane_of(id);
    });
    return listed(all, conjunction);
  }

  /// "Ann is not red or blue, and Bob is the dog". Crosses that leave fewer open are turned round.
  [[nodiscard]] std::string facts(std::span<const Mark> marks, bool may_turn) const {
    struct Fact {
      Id item;
      bool is_tick;
      Row partners{};
    };
    std::vector<Fact> gathered;
    for (const Mark& mark : marks) {
      auto fact = std::ranges::find_if(gathered, [&](const Fact& known) {
        return known.item == mark.item && known.is_tick == mark.is_tick;
      });
      if (fact == gathered.end()) fact = gathered.insert(fact, {mark.item, mark.is_tick});
      fact->partners |= row_of(mark.partner);
    }
    std::vector<std::string> clauses;
    const Grid blank(puzzle);
    for (auto [item, is_tick, partners] : gathered) {
      for (int lane = 0; may_turn && !is_tick && lane < blank.categories(); ++lane) {
        const Mask open = blank.items()[lane] & ~partners[lane];
        if (open == 0 || std::popcount(open) >= std::popcount<Mask>(partners[lane])) continue;
        clauses.push_back(name(item) + " is " + names(row_of(lane, open), "or"));
        partners = confined(partners, lane, 0);
      }
      if (is_empty(partners)) continue;
      clauses.push_back(name(item) + (is_tick ? " is " : " is not ") +
                        names(partners, is_tick ? "and" : "or"));
    }
    return clauses.size() == 2 ? joined(clauses, ", and ") : joined(clauses, "; ");
  }

  [[nodiscard]] std::string aid_to(const Step& step) const {
    if (step.aids.empty()) return "";
    return ", as " + citation_of(step.aids, puzzle) +
           (step.aids.size() == 1 ? " makes plain" : " make plain");
  }

  /// Where the last step names no clue: " (from clue 9 and step 20)".
  [[nodiscard]] std::string sources_of(std::span<const Step> steps) const {
    const Step& step = steps.back();
    if (!step.clues.empty() || !step.aids.empty() || step.sources.empty()) return "";
    Selection clues;
    std::vector<std::string> numbers;
    for (const std::size_t source : step.sources) {
      if (steps[source].technique == Technique::clue && !steps[source].clues.empty()) {
        clues.push_back(steps[source].clues[0]);
      } else {
        numbers.push_back(std::to_string(source + 1));
      }
    }
    std::vector<std::string> parts;
    if (!clues.empty()) parts.push_back(citation_of(clues, puzzle));
    if (!numbers.empty())
      parts.push_back((numbers.size() == 1 ? "step " : "steps ") + listed(numbers));
    return " (from " + joined(parts, step.sources.size() > 2 ? ", and " : " and ") + ")";
  }

  [[nodiscard]] std::string by_clue(const Step& step) const {
    const std::string known = facts(step.premises, true);
    const std::string found = facts(step.marks, step.technique == Technique::clue);
    if (step.clues.empty())
      return "The marks so far already leave no other way" + aid_to(step) + ": " + found;
    const std::string clue = citation_of(step.clues, puzzle);
    if (step.is_dead_end) return (known.empty() ? "" : known + ", so ") + clue + " cannot hold";
    return known.empty() ? "By " + clue + ", " + found : known + ". So by " + clue + ", " + found;
  }

  [[nodiscard]] std::string by_overlap(const Step& step) const {
    Row options = row_of(step.lane, static_cast<Mask>((1U << puzzle.size()) - 1));
    Row others{};
    for (const Mark& mark : step.premises) {
      if (mark.item == step.item) options &= ~row_of(mark.partner);
    }
    for (const Mark& mark : step.marks) {
      others |= row_of(mark.partner);
    }
    return name(step.item) + " is " + names(options, "or") + ", which " + names(others, "and") +
           " cannot be, so " + facts(step.marks, false);
  }

  [[nodiscard]] std::string by_supposition(const Step& step) const {
    const std::string start = "If " + name(step.item) + " were " + name(step.other) + ", ";
    const std::string end = "So " + facts(step.marks, false);
    const std::string clues =
        step.clues.empty() ? "the marks so far" : citation_of(step.clues, puzzle);
    std::string text = start + clues +
                       (step.clues.size() == 1 ? " could not hold" : " could not all hold") +
                       aid_to(step);
    if (step.technique == Technique::search) return text + ", as trying every case shows. " + end;
    // The long way round is left to the links, and so is one that uses a clue which it need not.
    const bool cites_others = std::ranges::any_of(step.inner, [&](const Step& inner) {
      return !inner.clues.empty() && std::ranges::count(step.clues, inner.clues[0]) == 0;
    });
    if (step.technique == Technique::supposition && !cites_others) {
      text = "Suppose that " + name(step.item) + " is " + name(step.other);
      for (const Step& inner : step.inner) {
        text += ". " + sentence(inner);
      }
    }
    return text + ". " + end;
  }

  [[nodiscard]] std::string sentence(const Step& step) const {
    const std::string& category = puzzle.categories[step.lane].name;
    switch (step.is_overlap ? Technique::overlap : step.technique) {
      case Technique::last_option:
        if (step.is_dead_end) return "That leaves no " + category + " for " + name(step.item);
        return "The only " + category + " left for " + name(step.item) + " is " +
               puzzle.name_of(item_of(step.marks[0].partner));
      case Technique::transfer:
        if (step.marks[0].is_tick) return facts(step.premises, false) + ", so those go together";
        return name(step.item) + " is " + name(step.other) + ", and " +
               facts(std::span(step.premises).subspan(1), false) + ", so " +
               facts(step.marks, false);
      case Technique::overlap:
        return by_overlap(step);
      case Technique::subset:
        return names(row_of(lane_of(step.item), step.subset.items), "and") + " must take " +
               names(row_of(step.lane, step.subset.partners), "and") + " between them, so " +
               facts(step.marks, false);
      default:
        return step.technique >= Technique::supposition ? by_supposition(step) : by_clue(step);
    }
  }

  [[nodiscard]] std::string field(const Mark& mark) const {
    return pair_field(item_of(mark.item), item_of(mark.partner), puzzle);
  }

  [[nodiscard]] std::vector<Deduction::Link> chain(const Step& step) const {
    std::vector<Deduction::Link> links{
        {field(step.marks[0]), true,
         "Suppose that " + name(step.item) + " is " + name(step.other)}};
    for (const Step& inner : step.inner) {
      const Mark mark = inner.is_dead_end ? step.marks[0] : inner.marks[0];
      // Each rests on the supposition and on the links so far.
      std::vector<std::size_t> premises{0};
      if (links.size() > 1) premises.push_back(links.size() - 1);
      links.push_back({field(mark), mark.is_tick, sentence(inner), std::move(premises)});
    }
    return links;
  }

  [[nodiscard]] Deduction deduction(std::span<const Step> steps) const {
    const Step& step = steps.back();
    const Rung& rung = rung_of(step.technique);
    Deduction told{.text = sentence_of(steps, puzzle),
                   .technique = rung.name,
                   .rating = rating_text(step.technique),
                   .level = static_cast<int>(rung.grade),
                   .open = step.open};
    for (const Mark& mark : step.marks) {
      (mark.is_tick ? told.placed : told.removed).push_back(field(mark));
    }
    const std::span premises(step.premises.data(),
                             step.technique == Technique::search ? 0 : step.premises.size());
    for (const Mark& mark : premises) {
      told.pattern.push_back(field(mark));
    }
    if (!step.inner.empty()) told.chains = {chain(step)};
    const auto number = [&](int clue) { return std::to_string(puzzle.clues[clue].number); };
    const auto from_one = [](std::size_t source) { return std::to_string(source + 1); };
    told.figures = {json_figure("cited", json_list(step.clues, number)),
                    json_figure("premises", json_list(step.sources, from_one)),
                    json_figure("ticks", squares_json(step.marks, true)),
                    json_figure("crosses", squares_json(step.marks, false)),
                    json_figure("given_ticks", squares_json(premises, true)),
                    json_figure("given_crosses", squares_json(premises, false))};
    return told;
  }
};

}  // namespace

std::string squares_json(std::span<const Mark> marks, bool are_ticks) {
  std::vector<std::string> squares;
  for (const Mark& mark : marks) {
    if (mark.is_tick != are_ticks) continue;
    const Item one = item_of(std::min(mark.item, mark.partner));
    const Item other = item_of(std::max(mark.item, mark.partner));
    squares.push_back(json_list(std::array{one.category, one.index, other.category, other.index},
                                [](int number) { return std::to_string(number); }));
  }
  return "[" + joined(squares, ",") + "]";
}

std::string citation_of(const Selection& clues, const Puzzle& puzzle) {
  std::vector<std::string> numbers;
  for (const int clue : clues) {
    numbers.push_back(std::to_string(puzzle.clues[clue].number));
  }
  return (clues.size() == 1 ? "clue " : "clues ") + listed(numbers);
}

std::string sentence_of(std::span<const Step> steps, const Puzzle& puzzle) {
  const Narrator narrator{puzzle};
  return narrator.sentence(steps.back()) + narrator.sources_of(steps) + ".";
}

Hardness rate_walk(const Walk& walk) {
  const Rung& hardest = rung_of(walk.hardest());
  int tenths = 0;
  for (const Step& step : walk.steps) {
    tenths += rung_of(step.technique).rating + 10 * static_cast<int>(step.inner.size());
  }
  return {.verdict = Verdict::unique,
          .scale = "rated",
          .rating = rating_text(walk.hardest()),
          .is_lower_bound = !walk.is_complete,
          .grade = grade_names[static_cast<std::size_t>(hardest.grade)],
          .technique = hardest.name,
          .effort = tenths / 10.0,
          .steps = walk.steps.size()};
}

Walkthrough narrate(const Walk& walk, const Puzzle& puzzle) {
  Walkthrough told{.verdict = Verdict::unique, .is_complete = walk.is_complete};
  const Technique hardest = walk.hardest();
  for (const Step& step : walk.steps) {
    if (!told.break_in && step.technique == hardest) told.break_in = told.steps.size();
    if (step.open == 1 && step.technique >= Technique::comparison) {
      told.bottlenecks.push_back(told.steps.size());
    }
    told.steps.push_back(Narrator{puzzle}.deduction({walk.steps.data(), &step + 1}));
  }
  return told;
}

}  // namespace puzzlesmith::logic
