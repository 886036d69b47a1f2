#include "sudoku/breed/species.h"

#include <algorithm>

#include "puzzlesmith/sudoku/logic.h"
#include "puzzlesmith/sudoku/text.h"
#include "sudoku/breed/chaos_scores.h"
#include "sudoku/breed/screening.h"
#include "sudoku/canvas/digits.h"
#include "sudoku/canvas/formats/writer.h"

namespace puzzlesmith::sudoku::breed {
namespace {

/// One cost for all, since a hard puzzle must not lose for being slow to rate.
constexpr std::uint64_t cost_of_any_trial = 1000;

class SudokuSpecies final : public Species {
 public:
  SudokuSpecies(Recipe recipe, const Budget& budget)
      : recipe_(std::move(recipe)), isa_(budget.isa) {}

  /// Each steepness lets an island give up about a quarter of a step: of a clue, or of 0.3 in eta
  /// or SE.
  [[nodiscard]] Scale scale() const override {
    if (recipe_.aim == Aim::chaos) {
      return {.first = "score", .second = "resistance", .steepness = 2.5, .is_noisy = true};
    }
    if (recipe_.aim == Aim::human)
      return {.first = "rating", .second = "resistance", .steepness = 6};
    return {.first = "blanks",
            .second = "clues",
            .steepness = 0.16 * static_cast<double>(layout().cells().size())};
  }

  [[nodiscard]] GenreChoices choices() const override { return choices_for(recipe_); }

  [[nodiscard]] Mutant founder(Random& random) const override {
    const std::vector<canvas::Digits>& given = recipe_.founders;
    const canvas::Digits clues =
        given.empty()
            ? generate(layout(), {.seed = random.below(unlimited)}, {.threads = 1, .isa = isa_})
                  .clues
            : given[random.below(given.size())];
    if (clues.empty()) throw std::invalid_argument("this layout has no solution");
    return {.genome = to_string(canvas::Puzzle{layout(), clues}),
            .fingerprint = fingerprint_for(recipe_, clues)};
  }

  /// Few swaps leave a puzzle unique, so every mutant comes from a study, whose seed this is.
  [[nodiscard]] std::optional<Mutant> mutate(const Specimen& /*parent*/, unsigned /*least*/,
                                             Random& random) const override {
    return Mutant{.fingerprint = random.below(unlimited), .is_study = true};
  }

  [[nodiscard]] Outcome appraise(const Trial& trial) const override {
    std::stop_source stop;
    const Budget budget{.stop = stop.get_token(),
                        .progress =
                            [&](const Progress& /*progress*/) {
                              if (trial.poll && !trial.poll()) stop.request_stop();
                            },
                        .threads = 1,
                        .isa = isa_};
    if (!trial.mutant.is_study) return {cost_of_any_trial, specimen_from(trial, budget)};
    Meter meter(budget);
    return {.cost = cost_of_any_trial,
            .suggestions = screened_neighbours(recipe_, canvas::parse(trial.parent->genome).clues,
                                               Random(trial.mutant.fingerprint), meter)};
  }

  [[nodiscard]] std::optional<Winner> confirm(std::span<const Specimen> finalists,
                                              std::uint64_t seed,
                                              const Budget& budget) const override {
    std::vector<canvas::Puzzle> puzzles;
    puzzles.reserve(finalists.size());
    for (const Specimen& finalist : finalists) {
      puzzles.push_back(canvas::parse(finalist.genome));
    }
    return play_off(puzzles, seed, budget);
  }

  [[nodiscard]] bool are_alike(const Specimen& one, const Specimen& other) const override {
    return one.genome == other.genome;
  }

  void verify(const Specimen& specimen) const override {
    const canvas::Puzzle puzzle = canvas::parse(specimen.genome);
    if (puzzle.layout != layout() || specimen.puzzle != to_string(puzzle)) {
      throw InputError(0, "it is not a " + layout().name() + " puzzle");
    }
    if (specimen.solution.empty() ||
        only_solution_of(puzzle, {.threads = 1}).first != specimen.solution) {
      throw InputError(0, "its solution is not its only one");
    }
    if (recipe_.aim == Aim::clues && specimen.fitness != sparseness_of(puzzle)) {
      throw InputError(0, "its clues are miscounted");
    }
  }

  [[nodiscard]] std::string puzzle_of(const Specimen& specimen, bool /*raw*/) const override {
    return specimen.puzzle;
  }

  /// One line, with the figures among the captions as its further fields.
  [[nodiscard]] std::string record_of(const Specimen& specimen, bool /*raw*/,
                                      const Captions& captions) const override {
    const canvas::Entry entry{canvas::parse(specimen.puzzle), alphabet()};
    std::string line = canvas::field_of(layout(), entry.puzzle.clues, alphabet());
    for (const auto& [name, value] : captions) {
      if (name != "Title" && name != "Command") line += "\t" + value;
    }
    const std::string tags = canvas::tags_of(entry);
    return line + (tags.empty() ? "" : "\t") + tags + "\n";
  }

 private:
  [[nodiscard]] const canvas::Layout& layout() const { return recipe_.order.layout; }
  [[nodiscard]] canvas::Alphabet alphabet() const {
    return canvas::usual_alphabet(layout().digits());
  }

  static Fitness sparseness_of(const canvas::Puzzle& puzzle) {
    const std::size_t clues = canvas::count_clues(puzzle.clues);
    return {static_cast<double>(puzzle.clues.size() - clues), static_cast<double>(clues)};
  }

  /// As a field, and as digits. Both are empty unless there is just one.
  [[nodiscard]] std::pair<std::string, canvas::Digits> only_solution_of(
      const canvas::Puzzle& puzzle, const Budget& budget) const {
    canvas::Result result = canvas::check(puzzle, budget);
    if (result.verdict != Verdict::unique) return {};
    return {canvas::field_of(layout(), result.solutions[0], alphabet()), result.solutions[0]};
  }

  [[nodiscard]] std::optional<Specimen> specimen_from(const Trial& trial,
                                                      const Budget& budget) const {
    const canvas::Puzzle puzzle = canvas::parse(trial.mutant.genome);
    const auto [field, solution] = only_solution_of(puzzle, budget);
    if (solution.empty()) return std::nullopt;
    Specimen specimen{trial.mutant.genome, sparseness_of(puzzle), cost_of_any_trial,
                      trial.mutant.genome, field};
    if (recipe_.aim == Aim::clues) return specimen;
    const auto is_wanted = [&](double score) {
      return !trial.is_wanted || trial.is_wanted(score, cost_of_any_trial);
    };
    const std::optional<double> hardness =
        recipe_.aim == Aim::human
            ? rate(puzzle, budget).se
            : chaos_score(puzzle, trial.mutant.fingerprint, is_wanted, budget);
    if (!hardness) return std::nullopt;
    specimen.fitness = {*hardness, static_cast<double>(resistance_of(puzzle, solution))};
    return specimen;
  }

  Recipe recipe_;
  Isa isa_;
};

}  // namespace

std::unique_ptr<Species> make_species(Recipe recipe, const Budget& budget) {
  return std::make_unique<SudokuSpecies>(std::move(recipe), budget);
}

}  // namespace puzzlesmith::sudoku::breed
