#pragma once

// Solves as a person would, on the grid: each step is the easiest that makes a new mark. Steps
// record the marks that they rest on, and those that no later tick needs are then left out.

#include <array>
#include <optional>
#include <string_view>

#include "core/meter.h"
#include "logic/engine/marks.h"
#include "logic/engine/matching.h"
#include "logic/engine/rules.h"

namespace puzzlesmith::logic {

enum class Grade { easy, medium, hard, expert, extreme };
inline constexpr std::array<std::string_view, 5> grade_names{"easy", "medium", "hard", "expert",
                                                             "extreme"};

/// Easiest first.
enum class Technique {
  clue,
  last_option,
  transfer,
  comparison,
  overlap,
  cases,
  subset,
  supposition,
  long_supposition,
  deep_supposition,
  search
};

struct Rung {
  std::string_view name;
  /// In tenths.
  int rating;
  Grade grade;
};

[[nodiscard]] const Rung& rung_of(Technique technique);

struct Step {
  Technique technique = Technique::clue;
  /// A tick brings the crosses in its row and column with it.
  std::vector<Mark> marks{};
  std::vector<Mark> premises{};
  /// The rulebook's entries that it cites.
  Selection clues{};
  /// It finds no way on, in a supposition.
  bool is_dead_end = false;
  /// Its reason is an overlap, though it was found by an easier technique.
  bool is_overlap = false;
  /// What it is about: an item and a category, or two items that go together.
  Id item = 0;
  Id other = 0;
  int lane = 0;
  Subset subset{};
  /// What follows from the supposition that `item` goes with `other`, up to a dead end.
  std::vector<Step> inner{};
  /// How many steps of its technique were open.
  std::size_t open = 1;
  /// Where it needs no clue after all: those by which it was found.
  Selection aids{};
  /// The earlier steps that made its premises, from 0.
  std::vector<std::size_t> sources{};
};

struct Walk {
  std::vector<Step> steps{};
  /// Else the meter stopped it, or it needs more than was allowed.
  bool is_complete = false;

  [[nodiscard]] Technique hardest() const;
};

/// Of clues that have just one solution.
[[nodiscard]] Walk walk(const Rulebook& book, const Selection& clues, const Solution& solution,
                        Meter& meter, Grade hardest = Grade::extreme);

/// Leaves each step with no clue to spare, given the marks of those before it, and finds its
/// `aids` and `sources`.
void cite_grounds(const Rulebook& book, std::span<Step> steps, Meter& meter);

}  // namespace puzzlesmith::logic
