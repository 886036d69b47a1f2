#pragma once

// What a genre supplies so that its puzzles can be evolved. Genomes and puzzles cross this line as
// text, which only the genre reads.

#include <cmath>
#include <compare>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/random.h"
#include "puzzlesmith/budget.h"

namespace puzzlesmith {

/// More is better. `first` is not negative, and twice as much should be twice as good.
struct Fitness {
  double first = 0;
  double second = 0;

  bool operator==(const Fitness&) const = default;
  std::partial_ordering operator<=>(const Fitness& other) const {
    return first == other.first ? second <=> other.second : first <=> other.first;
  }
};

/// A genome, and what it was found to be worth.
struct Specimen {
  std::string genome{};
  Fitness fitness{};
  /// The work of the appraisal, in units of about 30 ns that are the same on every machine.
  std::uint64_t cost = 0;
  /// Empty if the genome gives none.
  std::string puzzle{};
  std::string solution{};

  bool operator==(const Specimen&) const = default;
};

/// A piece of work for the genre: most often, a genome to appraise.
struct Mutant {
  std::string genome{};
  /// The same for all genomes that give the same puzzles.
  std::uint64_t fingerprint = 0;
  unsigned mutations = 0;
  /// So many times its parent's cost may be spent on it.
  unsigned appetite = 4;
  /// It is not to be appraised. Instead its parent is studied, for suggestions.
  bool is_study = false;
};

struct Trial {
  const Mutant& mutant;
  /// Null for a founder.
  const Specimen* parent = nullptr;
  /// Past this cost the trial is given up.
  std::uint64_t allowance = std::numeric_limits<std::uint64_t>::max();
  /// Whether one whose first fitness is at most this could be of use, given its cost.
  std::function<bool(double first, std::uint64_t cost)> is_wanted{};
  /// Asked now and then whether to go on. After a no, the outcome is not used.
  std::function<bool()> poll{};
};

struct Outcome {
  std::uint64_t cost = 0;
  /// Nothing if it was given up, is unwanted, or breaks a rule of the set.
  std::optional<Specimen> specimen{};
  /// From a study, the best first.
  std::vector<Mutant> suggestions{};
};

/// Names and values that go with a puzzle, such as its title.
using Captions = std::vector<std::pair<std::string, std::string>>;

/// The best of some finalists, and a measure of it that had no part in choosing it.
struct Winner {
  std::size_t member = 0;
  double rating = 0;
  /// The ends of its 95% interval. The high one is infinite if the rating is only a bound.
  double low = 0;
  double high = 0;
};

/// The rules of one set. Its functions may be called from many threads at once.
class Species {
 public:
  struct Scale {
    /// What the parts of the fitness are called.
    std::string_view first;
    std::string_view second;
    /// The part by which uniformity is measured.
    double Fitness::*depth = &Fitness::first;
    /// The power of the first part to which an island's merit answers.
    double steepness = 1;
    /// The first part is an estimate, so the best member's is too high.
    bool is_noisy = false;
  };

  virtual ~Species() = default;

  [[nodiscard]] virtual Scale scale() const = 0;
  /// The options that make this species again, with every default filled in.
  [[nodiscard]] virtual std::map<std::string, std::string, std::less<>> choices() const = 0;

  [[nodiscard]] virtual Mutant founder(Random& random) const = 0;
  /// With at least so many mutations. Nothing if this attempt broke a rule or changed nothing.
  [[nodiscard]] virtual std::optional<Mutant> mutate(const Specimen& parent, unsigned least,
                                                     Random& random) const = 0;
  /// It depends only on the trial.
  [[nodiscard]] virtual Outcome appraise(const Trial& trial) const = 0;

  /// Only for a noisy scale. The budget is for each measurement. Nothing after a cutoff.
  [[nodiscard]] virtual std::optional<Winner> confirm(std::span<const Specimen> /*finalists*/,
                                                      std::uint64_t /*seed*/,
                                                      const Budget& /*budget*/) const {
    return std::nullopt;
  }

  /// Whether they differ only in what `puzzle_of` cuts away. It must be quick.
  [[nodiscard]] virtual bool are_alike(const Specimen& one, const Specimen& other) const = 0;

  /// Throws InputError if one that was read from a file is not of this species, or is not whole.
  virtual void verify(const Specimen& specimen) const = 0;
  /// The puzzle as it is stored or, unless `raw`, cut down to what its solution needs.
  [[nodiscard]] virtual std::string puzzle_of(const Specimen& specimen, bool raw) const = 0;
  /// The same as a record of the genre's usual file, with the captions and the solution.
  [[nodiscard]] virtual std::string record_of(const Specimen& specimen, bool raw,
                                              const Captions& captions) const = 0;
};

}  // namespace puzzlesmith
