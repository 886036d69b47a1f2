#include "sokoban/breed/staging.h"

#include <algorithm>

#include "sokoban/grid.h"

namespace puzzlesmith::sokoban::breed {
namespace {

/// Finds shortest walks among boxes, which it takes to be walls.
class Walker {
 public:
  Walker(Board board, const std::vector<int>& boxes)
      : obstacles(std::move(board)), ways_(obstacles.text().size(), unreached) {
    for (const int cell : boxes) {
      obstacles[obstacles.place_of(cell)] = Board::wall;
    }
  }

  /// Spreads out from `to` until it meets `from`, and gives the places met, the nearest first.
  const std::vector<int>& survey(int from, int to) {
    for (const int place : met_) {
      ways_[place] = unreached;
    }
    met_.assign(1, to);
    ways_[to] = pull::leftward;
    for (std::size_t next = 0; next < met_.size() && ways_[from] == unreached; ++next) {
      for (const Heading heading : headings) {
        const int place = met_[next] - obstacles.step(heading);
        if (obstacles[place] == Board::wall || ways_[place] != unreached) continue;
        ways_[place] = static_cast<char>(heading);
        met_.push_back(place);
      }
    }
    return met_;
  }

  /// Marks the places that it passes.
  std::string walk(int from, int to, std::string& trodden) {
    survey(from, to);
    std::string letters;
    for (; from != to; from += obstacles.step(static_cast<Heading>(ways_[from]))) {
      letters += walk_letters[ways_[from]];
      trodden[from] = 1;
    }
    trodden[to] = 1;
    return letters;
  }

  Board obstacles;

 private:
  static constexpr char unreached = 4;

  std::string ways_;
  std::vector<int> met_;
};

}  // namespace

Staged stage(const Board& board, const pull::Route& route) {
  const auto behind = [&](const pull::Push& push) {
    return board.place_of(push.box) - board.step(push.heading);
  };
  Staged staged{.level = board};
  std::string trodden(board.text().size(), 0);
  Walker walker(board, route.boxes);
  int player = behind(route.pushes[0]);
  for (const pull::Push& push : route.pushes) {
    staged.lurd += walker.walk(player, behind(push), trodden);
    staged.lurd += push_letters[push.heading];
    player = board.place_of(push.box);
    const int landing = player + board.step(push.heading);
    walker.obstacles[player] = Board::floor;
    walker.obstacles[landing] = Board::wall;
    trodden[player] = trodden[landing] = 1;
  }

  // The player starts away from the first push, so as not to give it away, but on no new floor.
  Walker opening(board, route.boxes);
  for (const int place : opening.survey(0, behind(route.pushes[0]))) {
    if (trodden[place] != 0) player = place;
  }
  staged.lurd.insert(0, opening.walk(player, behind(route.pushes[0]), trodden));
  for (const int cell : route.boxes) {
    char& symbol = staged.level[board.place_of(cell)];
    symbol = symbol == Board::goal ? '*' : '$';
  }
  staged.level[player] = board[player] == Board::goal ? '+' : '@';
  return staged;
}

std::vector<int> idle_goals(Board level, std::string_view lurd) {
  if (level.text().find('*') == std::string::npos) return {};
  std::array<int, 128> steps{};
  for (const Heading heading : headings) {
    steps[walk_letters[heading]] = steps[push_letters[heading]] = level.step(heading);
  }
  // To move a box, the player steps onto its cell.
  int player = static_cast<int>(level.text().find_first_of("@+"));
  for (const char letter : lurd) {
    player += steps[letter];
    level[player] = Board::floor;
  }
  return level.places_of("*");
}

}  // namespace puzzlesmith::sokoban::breed
