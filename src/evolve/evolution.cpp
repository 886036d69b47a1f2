#include "evolve/evolution.h"

#include <unordered_set>
#include <utility>

namespace puzzlesmith::evolve {

namespace {

/// More keep more threads busy, but are more often the children of a stage that has been left.
constexpr std::size_t open_for_each_island = 6;
/// The typical merit that an island will give up in one step.
constexpr double temperature = 0.04;
/// The trials after which an island goes back to its best.
constexpr std::uint64_t patience = 400;
/// It is stale after so many trials without a gain, and as many more as one part in so many of the
/// set's work would buy. So a long run is more thorough.
constexpr std::uint64_t grace = 1500;
constexpr std::uint64_t shares_for_grace = 400;
constexpr std::uint64_t least_purse = 1000;
constexpr std::uint64_t purse_growth = 3;
constexpr std::uint64_t modest_purse = 3000;
/// A purse may be a few modest ones, and one part in so many of all the work that has been done.
constexpr std::uint64_t shares_of_work = 2000;
/// A purse of so many times the cost of the island's best holds nothing back.
constexpr std::uint64_t plenty = 30;
/// The share of islands that are settled by a new founder, and not by a member.
constexpr double fresh = 0.4;
constexpr unsigned attempts_at_a_mutant = 96;
/// So many failures in a row to find a new mutant mean that there are none left.
constexpr unsigned most_failures = 200;

double fraction(Random& random) {
  constexpr std::uint64_t steps = std::uint64_t{1} << 32;
  return static_cast<double>(random.below(steps) + 1) / steps;
}

}  // namespace

Trial OpenTrial::trial(std::function<bool()> poll) const {
  Trial work{.mutant = mutant, .poll = std::move(poll)};
  if (!parent) return work;
  work.parent = &parent->specimen;
  work.allowance = mutant.appetite * parent->specimen.cost + merit.purse;
  work.is_wanted = [this](double first, std::uint64_t cost) {
    return first >= least_fitness || merit.of(first, cost) >= least_merit;
  };
  return work;
}

Evolution::Evolution(const Species& species, const SetParameters& parameters, SetState state,
                     Seen seen, bool has_checkpoints)
    : species_(species),
      parameters_(parameters),
      state_(std::move(state)),
      seen_(std::move(seen)),
      has_checkpoints_(has_checkpoints) {
  state_.islands.resize(parameters.islands);
}

void Evolution::open_more(std::uint64_t most_evaluations, const std::function<bool()>& goes_on) {
  SetStatistics& statistics = state_.statistics;
  unsigned failures = 0;
  while (!statistics.is_complete && open_.size() < open_for_each_island * state_.islands.size() &&
         statistics.evaluations + open_.size() < most_evaluations) {
    if (open_one()) continue;
    // An open trial may yet lead somewhere new.
    if (!open_.empty() || (goes_on && !goes_on())) return;
    statistics.is_complete = ++failures == most_failures;
  }
}

bool Evolution::open_one() {
  Random random = draw();
  const std::size_t number = idlest_island();
  review(number, random);
  Island& island = state_.islands[number];
  if (!island.current) {
    if (Mutant founder = species_.founder(random); is_new(founder)) {
      open(std::move(founder), nullptr, number, random);
      return true;
    }
    if (!state_.origin) return false;
    island.current = island.best = state_.origin;
  }
  if (std::optional<Mutant> mutant = new_mutant(island.current->specimen, random)) {
    open(*std::move(mutant), island.current, number, random);
    return true;
  }
  settle(number, random);
  // So that the other islands get their turn.
  island.work += least_purse;
  return false;
}

void Evolution::open(Mutant mutant, StagePointer parent, std::size_t island, Random& random) {
  OpenTrial trial{std::move(mutant), std::move(parent), island, merit_on(state_.islands[island])};
  trial.leeway = -temperature * std::log(fraction(random));
  if (trial.parent) trial.least_merit = trial.merit.of(trial.parent->specimen) - trial.leeway;
  if (state_.members.size() >= parameters_.population) {
    trial.least_fitness = state_.members.back()->specimen.fitness.first;
  }
  open_.push_back(std::move(trial));
}

bool Evolution::is_new(const Mutant& mutant) const {
  return !seen_.contains(mutant.fingerprint) &&
         std::ranges::none_of(open_, [&](const OpenTrial& trial) {
           return trial.mutant.fingerprint == mutant.fingerprint;
         });
}

Merit Evolution::merit_on(const Island& island) const {
  return {std::max(island.purse, least_purse), species_.scale().steepness};
}

std::size_t Evolution::idlest_island() const {
  std::vector<std::uint64_t> work;
  work.reserve(state_.islands.size());
  for (const Island& island : state_.islands) {
    work.push_back(island.work);
  }
  for (const OpenTrial& trial : open_) {
    work[trial.island] += trial.parent ? trial.parent->specimen.cost + 1 : trial.merit.purse;
  }
  return std::ranges::min_element(work) - work.begin();
}

std::optional<Mutant> Evolution::new_mutant(const Specimen& parent, Random& random) const {
  const unsigned least = parameters_.fast_mutations ? 2 : 1;
  for (unsigned attempt = 0; attempt < attempts_at_a_mutant; ++attempt) {
    // As the near neighbours are used up, it looks further away.
    std::optional<Mutant> mutant = species_.mutate(parent, least + attempt / 16, random);
    if (mutant && is_new(*mutant)) return mutant;
  }
  return std::nullopt;
}

void Evolution::review(std::size_t number, Random& random) {
  Island& island = state_.islands[number];
  if (!island.best) return;
  const std::uint64_t more_grace =
      state_.statistics.work / shares_for_grace / merit_on(island).purse;
  if (island.stale > grace + more_grace) enrich(number, random);
  if (island.wandered > patience) {
    island.current = island.best;
    island.wandered = 0;
  }
}

void Evolution::enrich(std::size_t number, Random& random) {
  Island& island = state_.islands[number];
  island.purse = purse_growth * merit_on(island).purse;
  island.stale = 0;
  if (island.purse > 3 * modest_purse + state_.statistics.work / shares_of_work ||
      island.purse > plenty * island.best->specimen.cost) {
    settle(number, random);
    return;
  }
  // Dear trials are not for a line that another has already beaten.
  if (island.purse > modest_purse && !state_.members.empty()) {
    const StagePointer& rival = state_.members[random.below(state_.members.size())];
    const Merit merit = merit_on(island);
    if (merit.of(rival->specimen) > merit.of(island.best->specimen) + temperature)
      island.best = rival;
  }
  island.current = island.best;
}

void Evolution::settle(std::size_t number, Random& random) {
  Island& island = state_.islands[number];
  island = {.work = island.work};
  const std::vector<StagePointer>& members = state_.members;
  if (members.empty() || fraction(random) < fresh) return;
  const std::size_t one = random.below(members.size());
  island.current = island.best = members[std::min<std::size_t>(one, random.below(members.size()))];
  island.purse = island.best->specimen.cost;
}

void Evolution::close_oldest() {
  OpenTrial trial = std::move(open_.front());
  open_.pop_front();
  Outcome& outcome = *trial.outcome;
  seen_.insert(trial.mutant.fingerprint);
  if (!has_checkpoints_) static_cast<void>(seen_.take_unsaved());
  ++state_.statistics.evaluations;
  state_.statistics.work += outcome.cost;
  Island& island = state_.islands[trial.island];
  island.work += outcome.cost;
  ++island.stale;
  ++island.wandered;
  if (outcome.specimen) take_in(trial, *std::move(outcome.specimen));

  const auto suggestion = std::ranges::find_if(
      outcome.suggestions, [&](const Mutant& mutant) { return is_new(mutant); });
  if (suggestion == outcome.suggestions.end()) return;
  Random random = draw();
  open(std::move(*suggestion), trial.parent, trial.island, random);
}

void Evolution::take_in(const OpenTrial& trial, Specimen specimen) {
  Island& island = state_.islands[trial.island];
  const double merit = trial.merit.of(specimen);
  // What an island was doing before it was cleared is no founder for it.
  const bool moves = island.current
                         ? merit >= trial.merit.of(island.current->specimen) - trial.leeway
                         : !trial.parent;
  const bool joins = admits(specimen);
  if (!moves && !joins) return;

  const StagePointer born = bear(std::move(specimen), trial.parent, trial.mutant.mutations);
  if (moves) island.current = born;
  if (moves && (!island.best || merit > trial.merit.of(island.best->specimen))) {
    if (!island.best || born->specimen.fitness.first > island.best->specimen.fitness.first)
      island.stale = 0;
    island.best = born;
    island.wandered = 0;
  }
  if (joins) enrol(born);
}

void Evolution::welcome(Specimen specimen) {
  if (!admits(specimen)) return;
  const StagePointer born = bear(std::move(specimen), nullptr, 0);
  enrol(born);
  // Only a new best takes an island, or every machine would soon be on one line.
  if (state_.members.front() != born) return;
  Island& weakest =
      *std::ranges::min_element(state_.islands, [](const Island& one, const Island& other) {
        return other.best && (!one.best || is_fitter(other.best, one.best));
      });
  weakest = {.current = born, .best = born, .purse = born->specimen.cost, .work = weakest.work};
}

StagePointer Evolution::bear(Specimen specimen, const StagePointer& parent, unsigned mutations) {
  SetStatistics& statistics = state_.statistics;
  Stage stage{.id = ++statistics.last_stage,
              .found_at = statistics.seconds,
              .specimen = std::move(specimen)};
  if (parent) {
    stage.parent = parent->id;
    stage.lineage = parent->lineage + 1;
    stage.mutations = parent->mutations + mutations;
  }
  auto born = std::make_shared<const Stage>(std::move(stage));
  if (has_checkpoints_) born_.push_back(born);
  if (!state_.origin) state_.origin = born;
  return born;
}

void Evolution::enrol(const StagePointer& born) {
  SetStatistics& statistics = state_.statistics;
  std::vector<StagePointer>& members = state_.members;
  members.insert(std::ranges::upper_bound(members, born, is_fitter), born);
  if (members.size() > parameters_.population) members.pop_back();
  statistics.last_added_at = statistics.seconds;
  if (members.front() == born) statistics.best_found_at = statistics.seconds;
}

bool Evolution::admits(const Specimen& specimen) const {
  const std::vector<StagePointer>& members = state_.members;
  if (specimen.puzzle.empty()) return false;
  if (members.size() >= parameters_.population &&
      specimen.fitness <= members.back()->specimen.fitness) {
    return false;
  }
  return std::ranges::none_of(members, [&](const StagePointer& member) {
    return member->specimen.fitness == specimen.fitness &&
           species_.are_alike(member->specimen, specimen);
  });
}

void Evolution::abandon_trials() {
  open_.clear();
}

Random Evolution::draw() {
  return Random(parameters_.seed, state_.statistics.draws++);
}

Checkpoint Evolution::take_checkpoint() {
  Checkpoint checkpoint{.state = state_, .seen = seen_.take_unsaved()};
  for (const StagePointer& stage : stages_held_by(state_)) {
    checkpoint.living.push_back(stage->id);
  }
  for (const OpenTrial& trial : open_) {
    if (trial.parent) checkpoint.living.push_back(trial.parent->id);
  }
  std::unordered_set<std::uint64_t> needed(checkpoint.living.begin(), checkpoint.living.end());
  for (; !born_.empty(); born_.pop_back()) {
    if (!needed.contains(born_.back()->id)) continue;
    needed.insert(born_.back()->parent);
    checkpoint.born.push_back(born_.back());
  }
  std::ranges::reverse(checkpoint.born);
  return checkpoint;
}

}  // namespace puzzlesmith::evolve
