#include "sokoban/breed/mutation.h"

#include <algorithm>
#include <utility>

#include "sokoban/breed/staging.h"

namespace puzzlesmith::sokoban::breed {
namespace {

class Mutator {
 public:
  Mutator(Board& board, const Recipe& recipe, Random& random)
      : board_(board), recipe_(recipe), random_(random) {}

  void add_wall() { put(any("-"), Board::wall); }
  void drop_wall() { put(any("#"), Board::floor); }
  void nudge_wall() { nudge(any("#")); }
  void nudge_goal() { nudge(any(".")); }

  void move_wall() {
    const int wall = any("#");
    swap(wall, any("-"));
  }

  void move_goal() {
    const int goal = any(".");
    swap(goal, place_for_goal());
  }

  void add_goal() { put(place_for_goal(), Board::goal); }

  void drop_goal() {
    const int goal = any(".");
    put(goal, random_.below(2) == 0 ? Board::wall : Board::floor);
  }

  /// Takes out a row or a column, and doubles another. Those between move along.
  void slide() {
    const bool is_row = random_.below(2) == 0;
    const int lines = is_row ? board_.rows() : board_.columns();
    const int gone = static_cast<int>(random_.below(lines));
    const int doubled = static_cast<int>(random_.below(lines));
    if (gone == doubled || recipe_.drawing) return;
    const int way = gone < doubled ? 1 : -1;
    for (int along = 0; along < board_.cell_count() / lines; ++along) {
      const auto at = [&](int line) -> char& {
        return board_[is_row ? board_.place(line, along) : board_.place(along, line)];
      };
      const bool loses_goal = at(gone) == Board::goal;
      for (int line = gone; line != doubled; line += way) {
        at(line) = at(line + way);
      }
      if (at(doubled) == Board::goal) at(doubled) = Board::floor;
      if (loses_goal) at(at(gone) == Board::goal ? doubled : gone) = Board::goal;
    }
  }

 private:
  /// In the outer wall, so that nothing is done with it.
  static constexpr int nowhere = 0;

  [[nodiscard]] bool is_free(int place) const {
    return board_.is_inside(place) &&
           !(recipe_.drawing && std::ranges::binary_search(recipe_.drawing->locked, place));
  }

  int any(std::string_view symbols) {
    std::vector<int> places = board_.places_of(symbols);
    if (recipe_.drawing) std::erase_if(places, [&](int place) { return !is_free(place); });
    return places.empty() ? nowhere : places[random_.below(places.size())];
  }

  int place_for_goal() {
    const bool has_goal = board_.text().find(Board::goal) != std::string::npos;
    return recipe_.joins_goals() && has_goal ? beside_a_goal(board_, random_) : any("-#");
  }

  void put(int place, char symbol) {
    if (is_free(place)) board_[place] = symbol;
  }

  void swap(int one, int other) {
    if (is_free(one) && is_free(other)) std::swap(board_[one], board_[other]);
  }

  void nudge(int place) {
    int near = place;
    for (std::uint64_t steps = 1 + random_.below(2); steps > 0; --steps) {
      near += board_.step(headings[random_.below(headings.size())]);
    }
    swap(place, near);
  }

  Board& board_;
  const Recipe& recipe_;
  Random& random_;
};

struct Kind {
  void (Mutator::*change)();
  unsigned weight;
};

/// Weighted by what each was measured to gain for its cost. A new wall makes the sweep smaller.
constexpr std::array kinds{
    Kind{&Mutator::add_wall, 50},   Kind{&Mutator::drop_wall, 20}, Kind{&Mutator::nudge_wall, 35},
    Kind{&Mutator::nudge_goal, 25}, Kind{&Mutator::move_wall, 10}, Kind{&Mutator::move_goal, 10},
    Kind{&Mutator::add_goal, 6},    Kind{&Mutator::drop_goal, 4},  Kind{&Mutator::slide, 7},
};

}  // namespace

Board tidied_template(const Specimen& parent, const Recipe& recipe) {
  Board board(parent.genome);
  if (parent.puzzle.empty()) return board;
  for (const int place : idle_goals(Board(parent.puzzle), parent.solution)) {
    board[place] = Board::wall;
    if (!recipe.allows(board)) board[place] = Board::goal;
  }
  return board;
}

void mutate_once(Board& board, const Recipe& recipe, Random& random) {
  Mutator mutator(board, recipe, random);
  // Nothing else can be judged until there is a goal.
  if (board.text().find(Board::goal) == std::string::npos) return mutator.add_goal();
  unsigned total = 0;
  for (const Kind& kind : kinds) {
    total += kind.weight;
  }
  std::uint64_t drawn = random.below(total);
  for (const Kind& kind : kinds) {
    if (drawn < kind.weight) return (mutator.*kind.change)();
    drawn -= kind.weight;
  }
}

}  // namespace puzzlesmith::sokoban::breed
