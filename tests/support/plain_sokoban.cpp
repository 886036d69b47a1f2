#include "support/plain_sokoban.h"

#include <array>
#include <bitset>
#include <map>
#include <unordered_set>
#include <vector>

namespace puzzlesmith::testing {
namespace {

constexpr int width = 12;
using Cells = std::bitset<128>;
using Counts = std::pair<int, int>;

struct PlainState {
  Cells boxes;
  int player = 0;
  /// Where the last push left its box, and which way it went.
  int last_box = 0;
  int last_step = 0;

  friend bool operator==(const PlainState&, const PlainState&) = default;
};

struct PlainHash {
  std::size_t operator()(const PlainState& state) const {
    return std::hash<Cells>{}(state.boxes) + state.player + state.boxes.size() * state.last_box;
  }
};

struct PlainLevel {
  explicit PlainLevel(const std::string& xsb) {
    int cell = 0;
    for (const char symbol : xsb) {
      walls[cell] = symbol == '#';
      goals[cell] = symbol == '.' || symbol == '*' || symbol == '+';
      start.boxes[cell] = symbol == '$' || symbol == '*';
      if (symbol == '@' || symbol == '+') start.player = cell;
      cell = symbol == '\n' ? (cell / width + 1) * width : cell + 1;
    }
  }

  /// False if the move is illegal.
  bool move(PlainState& state, Counts& counts, int step, Fewest fewest) const {
    state.player += step;
    if (walls[state.player]) return false;
    if (fewest == Fewest::moves_then_pushes) ++counts.first;
    if (!state.boxes[state.player]) return true;
    const int beyond = state.player + step;
    if (walls[beyond] || state.boxes[beyond]) return false;
    state.boxes.reset(state.player).set(beyond);
    if (fewest == Fewest::moves_then_pushes) {
      ++counts.second;
      return true;
    }
    ++counts.first;
    if (state.last_box != state.player || state.last_step != step) ++counts.second;
    state.last_box = beyond;
    state.last_step = step;
    return true;
  }

  Cells walls;
  Cells goals;
  PlainState start;
};

}  // namespace

std::optional<Counts> solve_plainly(const std::string& xsb, Fewest fewest) {
  const PlainLevel level(xsb);
  std::unordered_set<PlainState, PlainHash> seen;
  std::map<Counts, std::vector<PlainState>> waiting{{{0, 0}, {level.start}}};
  for (auto& [counts, states] : waiting) {
    while (!states.empty()) {
      const PlainState state = states.back();
      states.pop_back();
      if (state.boxes == level.goals) return counts;
      if (!seen.insert(state).second) continue;
      for (const int step : std::array{-1, 1, -width, width}) {
        PlainState next = state;
        Counts total = counts;
        if (level.move(next, total, step, fewest)) waiting[total].push_back(next);
      }
    }
  }
  return std::nullopt;
}

}  // namespace puzzlesmith::testing
