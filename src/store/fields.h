#pragma once

// The names that the store's columns and an export's lines share. `visit` gets each name with its
// field, which is a number, a flag or a text.

#include <concepts>
#include <type_traits>

#include "core/breeding/set.h"

namespace puzzlesmith::store {

/// The type itself, constant or not.
template <class Given, class Type>
concept Is = std::same_as<std::remove_const_t<Given>, Type>;

void for_each_field(Is<SetParameters> auto& parameters, auto visit) {
  visit("genre", parameters.genre);
  visit("title", parameters.title);
  visit("seed", parameters.seed);
  visit("population", parameters.population);
  visit("islands", parameters.islands);
  visit("megabytes", parameters.megabytes);
  visit("fast_mutations", parameters.fast_mutations);
}

void for_each_field(Is<SetStatistics> auto& statistics, auto visit) {
  visit("seconds", statistics.seconds);
  visit("last_added_at", statistics.last_added_at);
  visit("best_found_at", statistics.best_found_at);
  visit("evaluations", statistics.evaluations);
  visit("work", statistics.work);
  visit("draws", statistics.draws);
  visit("last_stage", statistics.last_stage);
  visit("is_complete", statistics.is_complete);
}

void for_each_field(Is<Stage> auto& stage, auto visit) {
  visit("id", stage.id);
  visit("parent", stage.parent);
  visit("lineage", stage.lineage);
  visit("mutations", stage.mutations);
  visit("found_at", stage.found_at);
  visit("fitness", stage.specimen.fitness.first);
  visit("tiebreak", stage.specimen.fitness.second);
  visit("cost", stage.specimen.cost);
  visit("genome", stage.specimen.genome);
  visit("puzzle", stage.specimen.puzzle);
  visit("solution", stage.specimen.solution);
}

/// Without its stages.
void for_each_field(Is<Island> auto& island, auto visit) {
  visit("purse", island.purse);
  visit("work", island.work);
  visit("stale", island.stale);
  visit("wandered", island.wandered);
}

[[nodiscard]] inline std::uint64_t id_of(const StagePointer& stage) {
  return stage ? stage->id : 0;
}

}  // namespace puzzlesmith::store
