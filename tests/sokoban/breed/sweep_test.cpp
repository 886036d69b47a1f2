#include <gmock/gmock.h>

#include <map>
#include <set>

#include "core/threads.h"
#include "sokoban/breed/generator.h"
#include "sokoban/pull/trace.h"

namespace puzzlesmith::sokoban::pull::wide {
Ending sweep(const Sweep& plan, Table& table);
}

namespace puzzlesmith::sokoban::pull {
namespace {

using breed::Board;
using Arrangement = std::set<int>;
using Layers = std::vector<std::set<Arrangement>>;

using State = std::pair<Arrangement, int>;

/// Adds the player's steps to `walks` and, if they move a box, to `shifts`.
void add_steps(const Board& board, Motion motion, const State& state, std::vector<State>& walks,
               std::vector<State>& shifts) {
  const auto is_free = [&](int place) {
    return board[place] != '#' && !state.first.contains(place);
  };
  const int player = state.second;
  const int width = board.columns() + 3;
  for (const int step : {-1, 1, -width, width}) {
    if (is_free(player + step)) walks.emplace_back(state.first, player + step);
    const int box = motion == Motion::pull ? player - step : player + step;
    if (!state.first.contains(box)) continue;
    if (!is_free(motion == Motion::pull ? player + step : box + step)) continue;
    Arrangement moved = state.first;
    moved.erase(box);
    moved.insert(box + step);
    shifts.emplace_back(moved, player + step);
  }
}

/// The arrangements that have some position at each depth. It moves the player a cell at a time,
/// and shares no code with the kernel.
Layers plain_layers(const Board& board, Motion motion) {
  const std::vector<int> goals = board.places_of(".");
  std::vector<State> layer;
  for (const int place : board.places_of("-")) {
    layer.emplace_back(Arrangement(goals.begin(), goals.end()), place);
  }
  std::set<State> seen;
  Layers layers;
  for (std::vector<State> next; !layer.empty(); layer = std::exchange(next, {})) {
    layers.emplace_back();
    while (!layer.empty()) {
      const State state = layer.back();
      layer.pop_back();
      if (!seen.insert(state).second) continue;
      layers.back().insert(state.first);
      add_steps(board, motion, state, layer, next);
    }
  }
  if (layers.back().empty()) layers.pop_back();
  return layers;
}

Layers layers_of(const Table& table, const Sweep& sweep, const Board& board) {
  return with_word_count(sweep.packing.words, [&](auto words) {
    Layers layers(table.depth() + 1);
    for (int depth = 0; depth <= table.depth(); ++depth) {
      for (std::uint32_t node = table.layers[depth]; node < table.layers[depth + 1]; ++node) {
        Arrangement boxes;
        for (int word = 0; word < words(); ++word) {
          for (std::uint64_t bits = table.finder<words()>().nodes[node].boxes[word]; bits != 0;
               bits &= bits - 1) {
            boxes.insert(board.place_of(sweep.packing.cell_at(word, std::countr_zero(bits))));
          }
        }
        EXPECT_TRUE(layers[depth].insert(boxes).second);
      }
    }
    return layers;
  });
}

/// A small room somewhere on the board, often at its edge.
Board random_room(int rows, int columns, int boxes, Random& random) {
  Board board(rows, columns);
  const int height = std::min(rows, 5);
  const int width = std::min(columns, 6);
  const auto start = [&](int spare) {
    return std::clamp<int>(random.below(spare + 5) - 2, 0, spare);
  };
  const int top = start(rows - height);
  const int left = start(columns - width);
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    board[board.place_of(cell)] = '#';
  }
  for (int cell = 0; cell < height * width; ++cell) {
    if (cell == 0 || random.below(5) > 0)
      board[board.place(top + cell / width, left + cell % width)] = '-';
  }
  for (int box = 0; box < boxes; ++box) {
    const int cell = 1 + static_cast<int>(random.below(height * width - 1));
    board[board.place(top + cell / width, left + cell % width)] = '.';
  }
  return board;
}

Board open_room() {
  Board board(7, 7);
  for (const int cell : {16, 18, 30, 32}) {
    board[board.place_of(cell)] = '.';
  }
  return board;
}

class Sweeps : public ::testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (GetParam() == "wide") return;
    const Isa isa = std::map<std::string, Isa>{
        {"scalar", Isa::scalar}, {"avx2", Isa::avx2}, {"avx512", Isa::avx512}}[GetParam()];
    if (!is_supported(isa)) GTEST_SKIP() << "This CPU lacks " << GetParam();
    kernel_ = sweep_kernel(isa);
  }

  /// In memory that is full of rubbish.
  Table table_for(const Sweep& sweep, std::size_t bytes = 8 << 20) {
    memory_.assign(bytes / sizeof(Line), Line{{1, 2, 3, 4, 5, 6, 7, 8}});
    return {std::as_writable_bytes(std::span(memory_)), sweep.packing.words};
  }

  SweepKernel kernel_ = wide::sweep;

 private:
  struct alignas(64) Line {
    std::array<std::uint64_t, 8> words;
  };
  std::vector<Line> memory_;
};

TEST_P(Sweeps, FindWhatThePlainSearchFindsAtEveryDepthAndWidth) {
  Random random(1);
  std::set<int> widths;
  // Among them are those that fill a word to its last bit.
  for (const auto& [rows, columns] : std::vector<std::pair<int, int>>{{2, 9},
                                                                      {7, 7},
                                                                      {5, 12},
                                                                      {9, 9},
                                                                      {6, 12},
                                                                      {10, 12},
                                                                      {13, 14},
                                                                      {24, 20},
                                                                      {30, 31},
                                                                      {50, 50}}) {
    Table table = table_for(breed::pulls_from_goals(Board(rows, columns)));
    for (int round = 0; round < 6; ++round) {
      const Board board = random_room(rows, columns, 1 + round / 2, random);
      Sweep sweep = breed::pulls_from_goals(board);
      sweep.motion = round % 3 == 0 ? Motion::push : Motion::pull;
      widths.insert(sweep.packing.words);
      ASSERT_EQ(kernel_(sweep, table), Ending::exhausted);
      ASSERT_EQ(layers_of(table, sweep, board), plain_layers(board, sweep.motion)) << board.text();
    }
  }
  EXPECT_THAT(widths, ::testing::ElementsAreArray(word_counts));
}

TEST_P(Sweeps, StopAtTheLastWholeLayerWithinEachLimit) {
  const Sweep whole = breed::pulls_from_goals(open_room());
  Table table = table_for(whole);
  ASSERT_EQ(kernel_(whole, table), Ending::exhausted);
  const std::vector<std::uint32_t> layers = table.layers;
  ASSERT_GT(table.count, 12'000);
  const auto depth_of = [&](const Sweep& sweep, Ending expected) {
    EXPECT_EQ(kernel_(sweep, table), expected);
    EXPECT_TRUE(std::equal(table.layers.begin(), table.layers.end(), layers.begin()));
    EXPECT_EQ(farthest_route(sweep, table, 1).pushes.size(), table.depth());
    return table.depth();
  };
  Sweep limited = whole;
  limited.widest = layers[6] - layers[5];
  EXPECT_EQ(depth_of(limited, Ending::too_wide), 5);
  --limited.widest;
  EXPECT_EQ(depth_of(limited, Ending::too_wide), 4);
  limited = whole;
  limited.most = layers[7] - 1;
  EXPECT_EQ(depth_of(limited, Ending::too_many), 6);
  --limited.most;
  EXPECT_EQ(depth_of(limited, Ending::too_many), 5);
  limited = whole;
  limited.deepest = 3;
  EXPECT_EQ(depth_of(limited, Ending::too_deep), 3);

  table = table_for(whole, 200'000);
  const int depth = depth_of(whole, Ending::too_many);
  EXPECT_LE(layers[depth + 1] - 1, table.capacity());
  EXPECT_GT(layers[depth + 2] - 1, table.capacity());
}

TEST_P(Sweeps, AreRightAfterTheSlotsRunOutOfNumbers) {
  const Sweep sweep = breed::pulls_from_goals(open_room());
  Table table = table_for(sweep);
  kernel_(sweep, table);
  const std::vector<std::uint32_t> layers = table.layers;
  for (int round = 0; round < 10; ++round) {
    table.count = std::size_t{1} << 30;
    kernel_(sweep, table);
    ASSERT_EQ(table.layers, layers);
  }
}

INSTANTIATE_TEST_SUITE_P(Sokoban, Sweeps, ::testing::Values("scalar", "wide", "avx2", "avx512"),
                         [](const auto& each) { return each.param; });

TEST(Arena, GivesTheSameDepthsHoweverItIsShared) {
  std::vector<Sweep> sweeps(24, breed::pulls_from_goals(open_room()));
  for (std::size_t index = 0; index < sweeps.size(); ++index) {
    sweeps[index].most = index % 3 == 0 ? 1'000'000 : 700 * index;
  }
  const auto ends = [&](unsigned shares) {
    Arena arena(800 << 10, shares, 1, sweep_kernel(best_isa()));
    std::vector<std::pair<Ending, std::vector<std::uint32_t>>> found(sweeps.size());
    run_in_parallel(0, sweeps.size(), [&](std::size_t index) {
      arena.sweep(sweeps[index], [&](Ending ending, const Table& table) {
        found[index] = {ending, table.layers};
      });
    });
    return found;
  };
  const auto alone = ends(1);
  EXPECT_GT(alone[0].second.back(), Table::capacity_of(400 << 10, 1));
  EXPECT_EQ(ends(2), alone);
  EXPECT_EQ(ends(64), alone);
}

}  // namespace
}  // namespace puzzlesmith::sokoban::pull
