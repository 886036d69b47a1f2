#pragma once

#include <algorithm>
#include <mutex>

#include "core/breeding/species.h"

namespace puzzlesmith::testing {

/// Rows of bits, which are the fitter for more ones. It shows that the evolver and the store know
/// no genre.
class ToySpecies final : public Species {
 public:
  explicit ToySpecies(std::size_t bits) : bits_(bits) {}

  [[nodiscard]] Scale scale() const override { return {"ones", "lead"}; }
  [[nodiscard]] std::map<std::string, std::string, std::less<>> choices() const override {
    return {};
  }
  [[nodiscard]] Mutant founder(Random& /*random*/) const override {
    return mutant_of(std::string(bits_, '0'), 0);
  }

  [[nodiscard]] std::optional<Mutant> mutate(const Specimen& parent, unsigned least,
                                             Random& random) const override {
    std::string genome = parent.genome;
    for (unsigned flip = 0; flip < least; ++flip) {
      genome[random.below(bits_)] ^= 1;
    }
    return mutant_of(genome, least);
  }

  [[nodiscard]] Outcome appraise(const Trial& trial) const override {
    const std::string& genome = trial.mutant.genome;
    const Fitness fitness{static_cast<double>(std::ranges::count(genome, '1')),
                          static_cast<double>(std::min(genome.find('0'), bits_)) / 3};
    const std::scoped_lock lock(mutex_);
    appraised.push_back(genome);
    return {.cost = 5000, .specimen = Specimen{genome, fitness, 5000, "<\n" + genome + "\n", "ok"}};
  }

  [[nodiscard]] bool are_alike(const Specimen& one, const Specimen& other) const override {
    return one.genome == other.genome;
  }
  void verify(const Specimen& /*specimen*/) const override {}
  [[nodiscard]] std::string puzzle_of(const Specimen& specimen, bool /*raw*/) const override {
    return specimen.puzzle;
  }
  [[nodiscard]] std::string record_of(const Specimen& specimen, bool /*raw*/,
                                      const Captions& /*captions*/) const override {
    return specimen.puzzle;
  }

  mutable std::vector<std::string> appraised;

 private:
  static Mutant mutant_of(const std::string& genome, unsigned mutations) {
    return {genome, std::hash<std::string>{}(genome), mutations};
  }

  std::size_t bits_;
  mutable std::mutex mutex_;
};

}  // namespace puzzlesmith::testing
