// A pack of levels. Each comes from a short evolution of its own, towards a number of pushes that
// is drawn from the range, so no two are relatives.

#include "sokoban/breed/maker.h"

#include <mutex>

#include "core/threads.h"
#include "evolve/run.h"
#include "sokoban/breed/choices.h"
#include "sokoban/breed/species.h"
#include "sokoban/choices.h"
#include "sokoban/records.h"
#include "sokoban/reports.h"

namespace puzzlesmith::sokoban::breed {
namespace {

/// Enough for a level to gain some turns, however soon it has its pushes.
constexpr std::uint64_t evaluations_in_a_round = 500;
/// After so many, any level within the range will do.
constexpr int rounds_for_the_target = 16;

class PackMaker final : public Maker {
 public:
  explicit PackMaker(const GenreChoices& given)
      : recipe_(recipe_of(given)),
        range_(pushes_of(given)),
        memory_(given.contains("--memory") ? choices_of(given).memory : usual_memory) {
    recipe_.measure = Measure::both;
    if (std::max(recipe_.rows, recipe_.columns) < 3) {
      throw std::invalid_argument("no box can be pushed on a board of 2x2");
    }
  }

  [[nodiscard]] std::unique_ptr<RecordReader> blanks(std::uint64_t count) const override {
    return make_blanks(count);
  }

  [[nodiscard]] std::vector<Product> make(std::span<const std::uint64_t> seeds, Look look,
                                          const Budget& budget) const override {
    std::call_once(has_arena_, [&] {
      arena_ =
          make_arena(recipe_, {.memory = memory_, .threads = budget.threads, .isa = budget.isa});
    });
    Budget each = budget;
    each.threads = 1;
    std::vector<Product> products(seeds.size());
    run_in_parallel(budget.threads, seeds.size(), [&](std::size_t index) {
      products[index] = make_one(seeds[index], look, each);
    });
    return products;
  }

 private:
  [[nodiscard]] Product make_one(std::uint64_t seed, Look look, const Budget& budget) const {
    Random random(seed, unlimited);
    Recipe recipe = recipe_;
    const bool is_open = range_.most == std::numeric_limits<int>::max();
    const int span = is_open ? range_.least / 4 : range_.most - range_.least;
    recipe.most_pushes =
        std::min<std::uint64_t>(range_.least + random.below(span + 1), range_.most);
    const std::unique_ptr<Species> species = make_species(recipe, arena_);
    evolve::Evolution evolution(*species, {.seed = seed, .population = 8, .islands = 1});
    Meter meter(budget);
    for (int round = 1;; ++round) {
      const evolve::Reason reason = run(evolution, {.evaluations = evaluations_in_a_round}, meter);
      const Specimen* const deepest = deepest_of(evolution.state());
      const int pushes = deepest == nullptr ? 0 : static_cast<int>(deepest->fitness.second);
      const bool is_last = reason != evolve::Reason::evaluations;
      const int enough =
          is_last || round >= rounds_for_the_target ? range_.least : recipe.most_pushes;
      if (meter.cutoff() != Cutoff::stop && deepest != nullptr && pushes >= enough) {
        return dress(*deepest, look);
      }
      const std::string nearest = amount_of(pushes, "push", "pushes");
      if (is_last) return {.cutoff = meter.cutoff(), .nearest = nearest};
      meter.set_status(nearest + " so far");
    }
  }

  static const Specimen* deepest_of(const SetState& state) {
    const auto deepest = std::ranges::max_element(state.members, {}, [](const StagePointer& stage) {
      return stage->specimen.fitness.second;
    });
    return deepest == state.members.end() ? nullptr : &(*deepest)->specimen;
  }

  static Product dress(const Specimen& specimen, Look look) {
    Entry entry = entry_of(specimen, false);
    const Replay played = replay(entry.level, specimen.solution);
    entry.notes = {"Pushes: " + std::to_string(played.pushes),
                   "Lines: " + std::to_string(played.lines)};
    return product_of(entry, look);
  }

  Recipe recipe_;
  PushRange range_;
  std::size_t memory_;
  mutable std::once_flag has_arena_;
  mutable std::shared_ptr<pull::Arena> arena_;
};

}  // namespace

std::unique_ptr<Maker> make_maker(const GenreChoices& given) {
  return std::make_unique<PackMaker>(given);
}

}  // namespace puzzlesmith::sokoban::breed
