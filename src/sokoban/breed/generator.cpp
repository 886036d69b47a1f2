#include "sokoban/breed/generator.h"

#include "sokoban/breed/staging.h"

namespace puzzlesmith::sokoban::breed {
namespace {

/// What a trial costs besides its sweep, in nodes.
constexpr std::uint64_t overhead = 400;
constexpr std::size_t suggestions_of_a_depth = 4;

pull::Sweep sweep_of(const Board& board, std::string_view boxes, std::string_view players) {
  const pull::Packing packing(board.rows(), board.columns());
  pull::Sweep sweep{packing, pull::Words(packing.words), pull::Words(packing.words),
                    pull::Words(packing.words)};
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      const char symbol = board[board.place(row, column)];
      if (symbol != Board::wall) packing.add(sweep.floor, row, column);
      if (std::ranges::count(boxes, symbol) > 0) packing.add(sweep.boxes, row, column);
      if (std::ranges::count(players, symbol) > 0) packing.add(sweep.players, row, column);
    }
  }
  return sweep;
}

void limit(pull::Sweep& sweep, const Trial& trial, const Recipe& recipe) {
  sweep.widest = recipe.open_limit.value_or(sweep.widest);
  sweep.most = trial.allowance;
  sweep.expected = trial.parent != nullptr ? trial.parent->cost : 0;
  sweep.poll = trial.poll;
}

/// The layer that was given up is left out, since its size depends on the order of the work.
std::uint64_t cost_of(const pull::Table& table) {
  return overhead + table.layers.back();
}

bool stays_one_area(Board board, const Staged& staged) {
  for (const int place : idle_goals(staged.level, staged.lurd)) {
    board[place] = Board::wall;
  }
  return board.goals_are_one_area();
}

}  // namespace

pull::Sweep pulls_from_goals(const Board& board) {
  return sweep_of(board, ".", "-");
}

Outcome generate_level(const Trial& trial, const Recipe& recipe, pull::Arena& arena) {
  const Board board(trial.mutant.genome);
  pull::Sweep sweep = pulls_from_goals(board);
  limit(sweep, trial, recipe);
  sweep.deepest = recipe.most_pushes;

  Outcome outcome;
  const auto is_wanted = [&](double pushes, double lines) {
    return !trial.is_wanted ||
           trial.is_wanted(recipe.fitness_of(pushes, lines).first, outcome.cost);
  };
  std::optional<pull::Route> route;
  arena.sweep(sweep, [&](pull::Ending ending, const pull::Table& table) {
    outcome.cost = cost_of(table);
    const bool is_too_dear = ending == pull::Ending::too_many && sweep.most <= table.capacity();
    if (ending == pull::Ending::stopped || is_too_dear) return;
    if (!is_wanted(table.depth(), table.depth())) return;
    route = pull::farthest_route(sweep, table, recipe.measure == Measure::pushes ? 1 : 4);
  });
  if (!route || !is_wanted(route->pushes.size(), route->lines)) return outcome;

  outcome.specimen = {.genome = trial.mutant.genome, .cost = outcome.cost};
  if (route->pushes.empty()) return outcome;
  Staged staged = stage(board, *route);
  if (recipe.goals == Goals::strict && !stays_one_area(board, staged)) return outcome;
  outcome.specimen->fitness = recipe.fitness_of(route->pushes.size(), route->lines);
  outcome.specimen->puzzle = staged.level.text();
  outcome.specimen->solution = std::move(staged.lurd);
  return outcome;
}

Outcome suggest_goals(const Trial& trial, const Recipe& recipe, pull::Arena& arena) {
  const Specimen& parent = *trial.parent;
  pull::Sweep sweep = sweep_of(Board(parent.puzzle), "$*", "@+");
  sweep.motion = pull::Motion::push;
  limit(sweep, trial, recipe);
  Board bare(parent.genome);
  for (const int place : bare.places_of(".")) {
    bare[place] = Board::floor;
  }
  const int pushes =
      recipe.measure == Measure::pushes ? parent.fitness.first : parent.fitness.second;

  Outcome outcome;
  arena.sweep(sweep, [&](pull::Ending /*any*/, const pull::Table& table) {
    outcome.cost = cost_of(table);
    for (int depth = table.depth(); depth >= pushes && outcome.suggestions.size() < 8; --depth) {
      for (const auto& cells : pull::arrangements_at(sweep, table, depth, suggestions_of_a_depth)) {
        Board board = bare;
        for (const int cell : cells) {
          board[board.place_of(cell)] = Board::goal;
        }
        if (!recipe.allows(board)) continue;
        outcome.suggestions.push_back({board.text(), template_fingerprint(board), 1});
      }
    }
  });
  return outcome;
}

}  // namespace puzzlesmith::sokoban::breed
