#include "sokoban/breed/species.h"

#include <algorithm>

#include "core/text/characters.h"
#include "core/threads.h"
#include "puzzlesmith/sokoban/replay.h"
#include "sokoban/breed/choices.h"
#include "sokoban/breed/generator.h"
#include "sokoban/breed/mutation.h"

namespace puzzlesmith::sokoban::breed {
namespace {

/// A study, or another box, multiplies the positions by far more than a wall does.
constexpr unsigned large_appetite = 20;
/// One mutation in so many is a study, and one in so many is followed by another.
constexpr std::uint64_t study_rarity = 32;
constexpr std::uint64_t extra_rarity = 7;
constexpr unsigned most_idle_changes = 24;

std::vector<std::string> rows_of(std::string_view text) {
  std::vector<std::string> rows;
  for (std::size_t end = 0; (end = text.find('\n')) != std::string::npos;) {
    std::string& row = rows.emplace_back(text.substr(0, end));
    std::ranges::replace(row, Board::floor, ' ');
    text.remove_prefix(end + 1);
  }
  return rows;
}

/// A level's template.
std::string without_pieces(std::string level) {
  for (char& symbol : level) {
    if (symbol == '$' || symbol == '@') symbol = Board::floor;
    if (symbol == '*' || symbol == '+') symbol = Board::goal;
  }
  return level;
}

class Levels final : public Species {
 public:
  Levels(Recipe recipe, std::shared_ptr<pull::Arena> arena)
      : recipe_(std::move(recipe)), arena_(std::move(arena)) {}

  [[nodiscard]] Scale scale() const override {
    if (recipe_.measure == Measure::pushes) return {"pushes", "lines", &Fitness::first};
    return {"lines", "pushes", &Fitness::second};
  }

  [[nodiscard]] GenreChoices choices() const override { return choices_for(recipe_); }

  [[nodiscard]] Mutant founder(Random& random) const override {
    const Board board = recipe_.first_template(random);
    return {board.text(), template_fingerprint(board)};
  }

  [[nodiscard]] std::optional<Mutant> mutate(const Specimen& parent, unsigned least,
                                             Random& random) const override {
    Board board = tidied_template(parent, recipe_);
    const std::uint64_t inherited = template_fingerprint(board);
    // Goals that must be joined are seldom where a study would put them.
    if (!parent.puzzle.empty() && !recipe_.joins_goals() && random.below(study_rarity) == 0) {
      return Mutant{.fingerprint = ~inherited, .appetite = large_appetite, .is_study = true};
    }
    if (recipe_.drawing && std::ssize(recipe_.drawing->locked) == board.cell_count())
      return std::nullopt;
    const auto boxes = std::ranges::count(board.text(), Board::goal);
    Mutant mutant{.fingerprint = inherited};
    for (unsigned idle = 0; mutant.mutations < least || random.below(extra_rarity) == 0;) {
      Board changed = board;
      mutate_once(changed, recipe_, random);
      const std::uint64_t before = mutant.fingerprint;
      if (changed.text() != board.text() && recipe_.allows(changed)) {
        board = std::move(changed);
        mutant.fingerprint = template_fingerprint(board);
      }
      // A change that cannot matter yet is kept, but is not worth a trial.
      if (mutant.fingerprint != before) {
        ++mutant.mutations;
      } else if (++idle == most_idle_changes) {
        return std::nullopt;
      }
    }
    mutant.genome = board.text();
    if (std::ranges::count(mutant.genome, Board::goal) > boxes) mutant.appetite = large_appetite;
    return mutant;
  }

  [[nodiscard]] Outcome appraise(const Trial& trial) const override {
    return trial.mutant.is_study ? suggest_goals(trial, recipe_, *arena_)
                                 : generate_level(trial, recipe_, *arena_);
  }

  /// A simplified level is no more than the trace of its solution.
  [[nodiscard]] bool are_alike(const Specimen& one, const Specimen& other) const override {
    return one.solution == other.solution;
  }

  void verify(const Specimen& specimen) const override {
    const auto fits = [](char is, char bare) {
      return is == bare || (bare == Board::floor && (is == Board::wall || is == Board::goal));
    };
    if (!std::ranges::equal(specimen.genome, Board(recipe_.rows, recipe_.columns).text(), fits) ||
        !recipe_.allows(Board(specimen.genome))) {
      throw InputError(0, "its template does not fit the set's parameters");
    }
    Fitness earned;
    if (!specimen.puzzle.empty()) {
      if (without_pieces(specimen.puzzle) != specimen.genome) {
        throw InputError(0, "its level is not of its template");
      }
      const Replay played = replay(Level(rows_of(specimen.puzzle)), specimen.solution);
      if (!played.solved || played.lurd != specimen.solution) {
        throw InputError(0, "its solution does not solve its level");
      }
      earned = recipe_.fitness_of(played.pushes, played.lines);
    }
    if (earned != specimen.fitness) throw InputError(0, "its fitness is not that of its solution");
  }

  [[nodiscard]] std::string puzzle_of(const Specimen& specimen, bool raw) const override {
    return to_string(entry_of(specimen, raw).level);
  }

  [[nodiscard]] std::string record_of(const Specimen& specimen, bool raw,
                                      const Captions& captions) const override {
    Entry entry = entry_of(specimen, raw);
    for (const auto& [name, value] : captions) {
      if (name == "Title") {
        entry.title = value;
      } else {
        entry.notes.push_back(joined({name, value}, ": "));
      }
    }
    return to_string(entry);
  }

 private:
  Recipe recipe_;
  std::shared_ptr<pull::Arena> arena_;
};

}  // namespace

std::shared_ptr<pull::Arena> make_arena(const Recipe& recipe, const Budget& budget) {
  return std::make_shared<pull::Arena>(
      budget.memory.value_or(usual_memory), usable_threads(budget.threads),
      pull::Packing(recipe.rows, recipe.columns).words, pull::sweep_kernel(budget.isa));
}

std::unique_ptr<Species> make_species(Recipe recipe, std::shared_ptr<pull::Arena> arena) {
  return std::make_unique<Levels>(std::move(recipe), std::move(arena));
}

Entry entry_of(const Specimen& specimen, bool raw) {
  const Level level(rows_of(specimen.puzzle));
  return {.level = raw ? level : simplify(level, specimen.solution), .solution = specimen.solution};
}

}  // namespace puzzlesmith::sokoban::breed
