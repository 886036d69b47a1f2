#pragma once

// The rules by which a set changes, with no threads and no clock.
//
// Each island walks: it moves to a mutant that is better, or not much worse, and goes back to its
// best when it has wandered too long. Whatever it meets that is good enough replaces the worst
// member of the population. It starts with a small purse, and so first finds a good shape among
// puzzles that are quick to judge. Each time that it goes stale its purse grows. When more would
// not help, or is more than the set's work so far can justify, it is settled afresh: from a member,
// the fitter the likelier, or from a new founder.
//
// A fixed number of trials are open at once, and their outcomes are taken in the order of their
// making. So the course of a run does not depend on how many threads appraise them.

#include <deque>
#include <optional>

#include "core/breeding/set.h"
#include "evolve/merit.h"
#include "evolve/seen.h"

namespace puzzlesmith::evolve {

struct OpenTrial {
  Mutant mutant;
  StagePointer parent;
  std::size_t island;
  Merit merit;
  /// How much less merit than its island's it may have.
  double leeway = 0;
  /// It is of no use unless it has this merit, or this first fitness.
  double least_merit = 0;
  double least_fitness = 0;
  std::optional<Outcome> outcome{};

  /// It must outlive what this gives.
  [[nodiscard]] Trial trial(std::function<bool()> poll) const;
};

class Evolution {
 public:
  /// The species must outlive it. Ancestry is kept only for checkpoints to take away.
  Evolution(const Species& species, const SetParameters& parameters, SetState state = {},
            Seen seen = Seen(), bool has_checkpoints = false);

  [[nodiscard]] const Species& species() const { return species_; }
  [[nodiscard]] const SetParameters& parameters() const { return parameters_; }
  [[nodiscard]] const SetState& state() const { return state_; }
  void set_seconds(double seconds) { state_.statistics.seconds = seconds; }

  /// The oldest first. They stay in place until they are closed or abandoned.
  [[nodiscard]] std::deque<OpenTrial>& open_trials() { return open_; }
  /// Opens trials until there are enough, or the set has had so many evaluations with them. Marks
  /// the set complete if none can be found, which may take a while unless `goes_on` says no.
  void open_more(std::uint64_t most_evaluations, const std::function<bool()>& goes_on = {});
  /// Takes the oldest's outcome.
  void close_oldest();
  /// They may be made again later.
  void abandon_trials();
  /// Takes in one from another set with the same rules, as a founder, if it is good enough.
  void welcome(Specimen specimen);

  [[nodiscard]] Checkpoint take_checkpoint();

 private:
  [[nodiscard]] bool open_one();
  void open(Mutant mutant, StagePointer parent, std::size_t island, Random& random);
  [[nodiscard]] bool is_new(const Mutant& mutant) const;
  [[nodiscard]] Merit merit_on(const Island& island) const;
  [[nodiscard]] std::size_t idlest_island() const;
  [[nodiscard]] std::optional<Mutant> new_mutant(const Specimen& parent, Random& random) const;
  void review(std::size_t number, Random& random);
  void enrich(std::size_t number, Random& random);
  void settle(std::size_t number, Random& random);
  void take_in(const OpenTrial& trial, Specimen specimen);
  [[nodiscard]] StagePointer bear(Specimen specimen, const StagePointer& parent,
                                  unsigned mutations);
  void enrol(const StagePointer& born);
  [[nodiscard]] bool admits(const Specimen& specimen) const;
  [[nodiscard]] Random draw();

  const Species& species_;
  SetParameters parameters_;
  SetState state_;
  Seen seen_;
  bool has_checkpoints_;
  std::deque<OpenTrial> open_;
  std::vector<StagePointer> born_;
};

}  // namespace puzzlesmith::evolve
