// With all the solutions in hand, a set of pins leaves those that have each of them. Sets are tried
// by size. Where the solutions are too many to hold, some options of the first are pinned
// beforehand.

#include "findall/setter/pinning.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "findall/engine/searcher.h"

namespace puzzlesmith::findall {
namespace {

/// Each solution is in order.
using Held = std::vector<const Selection*>;

class Pinner {
 public:
  Pinner(const Model& model, std::uint64_t intended, const Selection& within, Meter& meter)
      : model_(model), intended_(intended), within_(within), meter_(meter) {}

  /// Says whether it holds every solution.
  bool gather() {
    const std::size_t most =
        std::max<std::size_t>(intended_, 4'000'000 / (model_.cover.primary_items + 1)) + 1;
    const Tables tables(model_.cover);
    Searcher searcher(tables, meter_);
    Selection guide = within_;
    const Weigh keep = [&](std::span<const int> solution) {
      if (guide.empty()) guide.assign(solution.begin(), solution.end());
      std::ranges::sort(solutions_.emplace_back(solution.begin(), solution.end()));
      return 1;
    };
    while (searcher.search(pins_, {.limit = most, .weigh = &keep}).is_unfinished && meter_.poll()) {
      solutions_.clear();
      // An eighth of what is left, so that a long solution does not take a round for each option.
      const std::size_t size =
          pins_.size() + std::max<std::size_t>(1, (guide.size() - pins_.size()) / 8);
      pins_.assign(guide.begin(), guide.begin() + size);
    }
    return pins_.empty();
  }

  Pins find(std::uint64_t effort) {
    Held all(solutions_.size());
    std::ranges::transform(solutions_, all.begin(), [](const Selection& each) { return &each; });
    work_left_ = static_cast<std::int64_t>(std::min<std::uint64_t>(effort, 1'000'000)) * 20'000'000;
    for (int size = 0; !is_spent(); ++size) {
      could_go_deeper_ = false;
      if (extend(all, size, -1)) return {pins_, true};
      if (!could_go_deeper_ && !is_spent()) return {std::nullopt, true};
    }
    return {greedily(all), false};
  }

 private:
  [[nodiscard]] bool is_spent() const { return work_left_ < 0 || meter_.cutoff() != Cutoff::none; }

  /// The options that would leave fewer solutions, but enough, with how many.
  std::map<int, std::size_t> tally(const Held& held, int after) {
    std::map<int, std::size_t> counts;
    for (const Selection* solution : held) {
      work_left_ -= 4 * std::ssize(*solution);
      std::for_each(std::ranges::upper_bound(*solution, after), solution->end(),
                    [&](int option) { ++counts[option]; });
    }
    std::erase_if(counts, [&](const auto& entry) {
      return entry.second < intended_ || entry.second == held.size() ||
             (!within_.empty() && std::ranges::count(within_, entry.first) == 0);
    });
    return counts;
  }

  Held pin(const Held& held, int option) {
    pins_.push_back(option);
    work_left_ -= 4 * std::ssize(held);
    Held left;
    std::ranges::copy_if(held, std::back_inserter(left), [&](const Selection* solution) {
      return std::ranges::binary_search(*solution, option);
    });
    return left;
  }

  /// Pins that are themselves symmetric leave fewer distinct solutions than are held.
  [[nodiscard]] bool is_enough(const Held& held) const {
    if (held.size() != intended_) return false;
    return !model_.heading.is_distinct ||
           model_.with_chosen(pins_)->census(meter_).count(intended_ + 1, meter_).solutions ==
               intended_;
  }

  bool extend(const Held& held, int more, int after) {
    if (more == 0) {
      could_go_deeper_ = true;
      return is_enough(held);
    }
    for (const auto& [option, count] : tally(held, after)) {
      if (is_spent() || !meter_.poll()) break;
      if (more == 1 && count != intended_) {
        could_go_deeper_ = true;
        continue;
      }
      if (extend(pin(held, option), more - 1, option)) return true;
      pins_.pop_back();
    }
    return false;
  }

  std::optional<Selection> greedily(Held held) {
    while (meter_.poll() && !is_enough(held)) {
      const std::map<int, std::size_t> counts = tally(held, -1);
      if (counts.empty()) return std::nullopt;
      const auto count_in = [](const auto& entry) { return entry.second; };
      held = pin(held, std::ranges::min_element(counts, {}, count_in)->first);
    }
    return meter_.cutoff() == Cutoff::none ? std::optional(pins_) : std::nullopt;
  }

  const Model& model_;
  std::uint64_t intended_;
  const Selection& within_;
  Meter& meter_;
  std::vector<Selection> solutions_;
  Selection pins_;
  std::int64_t work_left_ = 0;
  bool could_go_deeper_ = false;
};

}  // namespace

Pins find_pins(const Model& model, std::uint64_t intended, const Selection& within,
               std::uint64_t effort, Meter& meter) {
  Pinner pinner(model, intended, within, meter);
  const bool has_all = pinner.gather();
  if (meter.cutoff() != Cutoff::none) return {};
  Pins pins = pinner.find(effort);
  // Symmetric pins that leave more solutions than are intended are not tried.
  const bool is_least = pins.options && pins.options->size() == 1;
  pins.is_proved = is_least || (pins.is_proved && has_all && !model.heading.is_distinct);
  return pins;
}

}  // namespace puzzlesmith::findall
