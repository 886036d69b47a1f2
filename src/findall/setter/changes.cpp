#include "findall/setter/changes.h"

#include <algorithm>
#include <numeric>

#include "core/random.h"
#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "findall/setter/evidence.h"
#include "findall/setter/pinning.h"

namespace puzzlesmith::findall {
namespace {

Count count_to(const Model& model, std::uint64_t limit, Meter& meter) {
  return model.census(meter).count(limit, meter);
}

std::vector<std::string> those_marked(const std::vector<std::string>& names,
                                      const std::vector<bool>& marks) {
  std::vector<std::string> marked;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (marks[index]) marked.push_back(names[index]);
  }
  return marked;
}

/// The options of the intended solution, if it is one. Throws InputError if it cannot be read.
std::optional<Selection> intended_in(const Model& model, const std::string& text) {
  const std::vector<Offered> list = model.read_solutions(text);
  if (list.size() != 1) throw InputError(0, "--solution must hold one solution");
  if (!list[0].fault.empty() || !fault_of(model, list[0].options).empty()) return std::nullopt;
  return list[0].options;
}

/// Lifts the fewest givens that leave enough solutions, the intended one among them.
void loosen(std::uint64_t intended, const RepairRequest& request, Meter& meter,
            Adjusted& adjusted) {
  const Problem whole = std::exchange(adjusted.problem, nullptr);
  const std::vector<std::string> clues = whole->clues();
  const auto try_without = [&](const std::vector<bool>& is_dropped) {
    const Problem fewer =
        std::ranges::count(is_dropped, true) == 0 ? whole : whole->without(is_dropped);
    if (request.solution && !intended_in(*fewer, *request.solution)) return false;
    if (count_to(*fewer, intended, meter).solutions < intended) return false;
    adjusted.problem = fewer;
    adjusted.dropped = those_marked(clues, is_dropped);
    return true;
  };
  std::uint64_t tries_left = 5000 * std::min<std::uint64_t>(request.effort, 1'000'000);
  for (std::size_t size = 0; size < clues.size() && adjusted.fewest_dropped; ++size) {
    std::vector<bool> is_dropped(clues.size());
    std::fill_n(is_dropped.begin(), size, true);
    do {
      if (try_without(is_dropped)) return;
      adjusted.fewest_dropped = --tries_left > 0 && meter.poll();
    } while (adjusted.fewest_dropped &&
             std::prev_permutation(is_dropped.begin(), is_dropped.end()));
  }
  try_without(std::vector<bool>(clues.size(), true));
}

/// Of its clues, or else of its options.
std::vector<std::string> droppable_names(const Model& model) {
  if (model.is_packing()) return model.clues();
  std::vector<std::string> names(model.cover.options.size());
  for (int option = 0; option < model.cover.options.size(); ++option) {
    names[option] = model.option_name(option);
  }
  return names;
}

/// Of a packing's clues, all. Of a matrix's options, those in no solution.
std::vector<bool> suspects_in(const Model& model, Meter& meter) {
  std::vector<bool> is_suspect(droppable_names(model).size(), true);
  for (const int option : model.is_packing() ? Selection{} : possible_options(model, meter)) {
    is_suspect[option] = false;
  }
  return is_suspect;
}

/// An option that is in no solution may still make or break a symmetry.
bool may_change_count(const Model& model) {
  return model.is_packing() ? !model.clues().empty() : model.heading.is_distinct;
}

/// With a seed, they go together: each is dropped before the next is tried.
std::vector<bool> needless_in(const Model& model, std::uint64_t solutions,
                              std::optional<std::uint64_t> seed, Meter& meter) {
  std::vector<bool> is_suspect = suspects_in(model, meter);
  const auto can_go = [&](const std::vector<bool>& is_dropped) {
    return count_to(*model.without(is_dropped), solutions + 1, meter) == Count{solutions};
  };
  if (!may_change_count(model) || (seed && !model.is_packing() && can_go(is_suspect)))
    return is_suspect;
  std::vector<std::size_t> order(is_suspect.size());
  std::iota(order.begin(), order.end(), 0);
  Random(seed.value_or(0)).shuffle(order);
  std::vector<bool> is_needless(order.size());
  for (const std::size_t clue : order) {
    if (!is_suspect[clue] || !meter.poll()) continue;
    std::vector<bool> is_dropped = seed ? is_needless : std::vector<bool>(order.size());
    is_dropped[clue] = true;
    is_needless[clue] = can_go(is_dropped);
  }
  return is_needless;
}

Count count_for_dropping(const Model& model, Meter& meter) {
  return count_to(model, may_change_count(model) ? unlimited : 2, meter);
}

Product failure_of(const Count& count, const Meter& meter) {
  const bool is_none = count.solutions == 0 && meter.cutoff() == Cutoff::none;
  return {.verdict = is_none ? Verdict::none : Verdict::unknown, .cutoff = meter.cutoff()};
}

}  // namespace

Product product_of(const Model& model, std::uint64_t solutions, Look look) {
  const bool has_pieces = model.is_packing();
  return {.verdict = solutions == 1 ? Verdict::unique : Verdict::solvable,
          .text = look == Look::field ? model.field() : model.document(),
          .clues = has_pieces ? model.clues().size() : model.cover.options.size(),
          .fingerprint = model.fingerprint(),
          .unit = has_pieces ? "clue" : "option",
          .units = has_pieces ? "clues" : "options",
          .document = model.document()};
}

Adjusted adjust(const Problem& problem, std::uint64_t intended, const RepairRequest& request,
                Meter& meter) {
  Adjusted adjusted{.problem = problem};
  loosen(intended, request, meter, adjusted);
  adjusted.smallest = adjusted.fewest_dropped;
  const Problem loose = adjusted.problem;
  if (!loose || count_to(*loose, intended + 1, meter) == Count{intended}) return adjusted;
  const Selection within = request.solution ? *intended_in(*loose, *request.solution) : Selection{};
  const Pins pins = find_pins(*loose, intended, within, request.effort, meter);
  // Lifting other givens might have done better.
  adjusted.smallest =
      pins.is_proved && adjusted.dropped.empty() && (pins.options || problem->clues().empty());
  adjusted.problem = pins.options ? loose->with_chosen(*pins.options) : nullptr;
  for (const int option : pins.options.value_or(Selection{})) {
    adjusted.added.push_back(loose->option_name(option));
  }
  return adjusted;
}

Mended repair(const Problem& problem, std::uint64_t intended, const RepairRequest& request,
              Look look, const Budget& budget) {
  Meter meter(budget);
  const Adjusted adjusted = adjust(problem, intended, request, meter);
  if (!adjusted.problem) {
    const std::string aim =
        counted(intended, "solution") + (request.solution ? ", with the one that is named" : "");
    const std::string changes =
        problem->is_packing() ? "placing or lifting pieces" : "choosing options";
    if (meter.cutoff() == Cutoff::none && adjusted.smallest) {
      return {.product = {.verdict = Verdict::none, .words = changes + " cannot leave " + aim}};
    }
    return {.product = {.cutoff = meter.cutoff()}};
  }
  Mended mended{product_of(*adjusted.problem, intended, look),
                adjusted.added,
                adjusted.dropped,
                "none",
                adjusted.fewest_dropped,
                adjusted.smallest};
  if (!mended.dropped.empty()) mended.words = "lifted " + joined(mended.dropped, " ") + "\n";
  if (!mended.added.empty()) {
    mended.words += problem->is_packing() ? "placed " : "dropped the options that clash with ";
    mended.words += joined(mended.added, " ") + "\n";
  }
  return mended;
}

Product minimize(const Problem& problem, std::uint64_t seed, Look look, const Budget& budget) {
  Meter meter(budget);
  const Count count = count_for_dropping(*problem, meter);
  if (count.solutions == 0 || count.cutoff != Cutoff::none) return failure_of(count, meter);
  const std::vector<bool> is_needless = needless_in(*problem, count.solutions, seed, meter);
  if (meter.cutoff() != Cutoff::none) return failure_of(count, meter);
  return product_of(*problem->without(is_needless), count.solutions, look);
}

Product find_needless(const Problem& problem, const Budget& budget) {
  Meter meter(budget);
  const Count count = count_for_dropping(*problem, meter);
  if (count.solutions == 0 || count.cutoff != Cutoff::none) return failure_of(count, meter);
  const std::vector<std::string> names = those_marked(
      droppable_names(*problem), needless_in(*problem, count.solutions, std::nullopt, meter));
  if (meter.cutoff() != Cutoff::none) return failure_of(count, meter);
  Product product = product_of(*problem, count.solutions, Look::field);
  product.text = joined(names, " ");
  product.clues = names.size();
  return product;
}

}  // namespace puzzlesmith::findall
