#include <gtest/gtest.h>

#include <cstdlib>
#include <sstream>

#include "core/random.h"
#include "puzzlesmith/sokoban.h"
#include "sokoban/solve/search.h"
#include "support/collections.h"
#include "support/plain_sokoban.h"

namespace puzzlesmith::sokoban {
namespace {

using testing::Fewest;
using testing::solve_plainly;

/// Boxes start on goals and are pulled about, so most levels can be solved. In the rest, the player
/// is then put anywhere, or a box is.
Level random_level(std::uint64_t seed) {
  Random random(seed);
  const int height = 5 + static_cast<int>(random.below(3));
  const int width = 6 + static_cast<int>(random.below(3));
  std::vector<std::string> rows(height, std::string(width, '#'));
  std::vector<Cell> floor;
  floor.reserve(height * width);
  for (int cell = 0; cell < (height - 2) * (width - 2); ++cell) {
    floor.push_back({1 + cell / (width - 2), 1 + cell % (width - 2)});
  }
  random.shuffle(floor);
  floor.resize(std::min<std::size_t>(floor.size() * 5 / 6, 21));
  const auto at = [&](Cell cell) -> char& { return rows[cell.row][cell.column]; };
  const auto has_box = [&](Cell cell) { return at(cell) == '$' || at(cell) == '*'; };
  const auto is_free = [&](Cell cell) { return at(cell) == ' ' || at(cell) == '.'; };
  const auto move_box = [&](Cell from, Cell to) {
    at(from) = at(from) == '*' ? '.' : ' ';
    at(to) = at(to) == '.' ? '*' : '$';
  };
  const std::size_t boxes = 2 + random.below(4);
  for (std::size_t index = 0; index < floor.size(); ++index) {
    at(floor[index]) = index < boxes ? '*' : ' ';
  }
  Cell player = floor.back();
  for (int move = 0; move < 400; ++move) {
    const Direction direction = random.below(4);
    const Cell behind = step(player, opposite(direction));
    if (!is_free(step(player, direction))) continue;
    if (has_box(behind) && random.below(2) == 0) move_box(behind, player);
    player = step(player, direction);
  }
  const Cell from = floor[random.below(floor.size())];
  const Cell to = floor[random.below(floor.size())];
  if (is_free(to) && to != player && has_box(from)) move_box(from, to);
  if (is_free(from) && seed % 2 == 0) player = from;
  at(player) = at(player) == '.' ? '+' : '@';
  return Level(rows);
}

/// With the backward search from the first position on. Gives -1 for no solution.
int pushes_from_both_ends(const Level& level) {
  const Budget budget;
  Meter meter(budget);
  const Floor floor(level);
  const Outcome outcome = search(floor, Distances(floor, meter),
                                 {.memory = memory_of(meter.budget()), .head_start = 1}, meter);
  return outcome.pushes ? static_cast<int>(outcome.pushes->size()) : -1;
}

TEST(SokobanSolve, AgreesWithAPlainSearchOnRandomLevels) {
  const char* const asked = std::getenv("PUZZLESMITH_SOKOBAN_LEVELS");
  const std::uint64_t levels = asked == nullptr ? 5000 : std::stoull(asked);
  std::uint64_t unsolvable = 0;
  for (std::uint64_t seed = 0; seed < levels; ++seed) {
    const Level level = random_level(seed);
    const std::string xsb = to_string(level);
    SCOPED_TRACE(xsb);
    const auto by_pushes = solve_plainly(xsb, Fewest::pushes_then_lines);
    const auto play = [&](Aim aim) {
      const Solution solution = solve(level, {}, aim);
      EXPECT_EQ(solution.verdict, by_pushes ? Verdict::solvable : Verdict::none);
      Replay played = replay(level, solution.lurd);
      EXPECT_EQ(played.solved, by_pushes.has_value());
      EXPECT_EQ(played.lurd, solution.lurd);
      return played;
    };
    play(Aim::any);
    const Replay pushes = play(Aim::pushes);
    const Replay lines = play(Aim::pushes_then_lines);
    const Replay moves = play(Aim::moves);
    if (!by_pushes) {
      ++unsolvable;
      continue;
    }
    ASSERT_EQ(pushes.pushes, by_pushes->first);
    ASSERT_EQ((std::pair<int, int>(lines.pushes, lines.lines)), by_pushes);
    ASSERT_EQ((std::pair<int, int>(moves.moves, moves.pushes)),
              solve_plainly(xsb, Fewest::moves_then_pushes));
    ASSERT_EQ(pushes_from_both_ends(level), by_pushes->first);

    const Level simplified = simplify(level, pushes.lurd);
    ASSERT_TRUE(replay(simplified, pushes.lurd).solved);
    ASSERT_EQ(simplify(simplified, pushes.lurd), simplified);
    ASSERT_EQ(parse(to_string(simplified)), simplified);
  }
  EXPECT_GT(unsolvable, levels / 20);
  EXPECT_LT(unsolvable, levels / 2);
}

/// Ten boxes in an open room, which must all go through one door.
const Level& long_search() {
  static const Level level = parse(
      "14#|#12-#|#-$-$-$-$-$--#|#12-#|#-$-$-$-$-$--#|#@11-#|"
      "6#-7#|#4-#-6-#|#10.--#|#12-#|14#");
  return level;
}

TEST(SokobanSolve, ASearchThatIsCutShortIsUnknown) {
  std::stop_source stop;
  stop.request_stop();
  for (const Aim aim : {Aim::pushes, Aim::pushes_then_lines, Aim::moves, Aim::any}) {
    const auto cutoff_with = [&](const Budget& budget) {
      const Solution solution = solve(long_search(), budget, aim);
      EXPECT_EQ(solution.verdict, Verdict::unknown);
      return solution.cutoff;
    };
    EXPECT_EQ(cutoff_with({.time = Seconds(1e-9)}), Cutoff::time);
    EXPECT_EQ(cutoff_with({.memory = 100}), Cutoff::memory);
    EXPECT_EQ(cutoff_with({.memory = 20'000}), Cutoff::memory);
    EXPECT_EQ(cutoff_with({.stop = stop.get_token()}), Cutoff::stop);
  }
}

TEST(SokobanSolve, TakesTheLargestLevelAndNoLarger) {
  const Level level = parse("128#|#@125-#|#-$124-#|123(#126-#|)#125-.#|128#");
  const Replay played = replay(level, solve(level, {}, Aim::pushes_then_lines).lurd);
  EXPECT_EQ(played.pushes, 248);
  EXPECT_EQ(played.lines, 2);
  EXPECT_THROW(static_cast<void>(parse("129#|#@$.124-#|129#")), InputError);
}

TEST(SokobanSolve, PocketsCountOnlyIfTheyAreUnsolved) {
  EXPECT_EQ(solve(parse("8#|#@$.#*-#|8#")).lurd, "R");
  EXPECT_EQ(solve(parse("9#|#@$.#$.-#|9#")).verdict, Verdict::none);
  EXPECT_EQ(solve(parse("4#|#@*#|4#")).verdict, Verdict::solvable);
}

TEST(SokobanReplay, CountsLinesAndBoxChanges) {
  const Level level = parse("8#|#4-.-#|#6-#|#@$4-#|#-$.3-#|8#");
  // A walk does not end a line, but a turn or another box does.
  const Replay played = replay(level, "2r lr r dr 2u 4l 2d r");
  EXPECT_TRUE(played.solved);
  EXPECT_EQ(played.lurd, "RRlrRdrUUllllddR");
  EXPECT_EQ(played.pushes, 6);
  EXPECT_EQ(played.lines, 3);
  EXPECT_EQ(played.moves, 16);
  EXPECT_EQ(played.box_changes, 2);
}

TEST(SokobanReplay, SimplifyWallsUpWhatIsNotUsed) {
  EXPECT_EQ(to_string(simplify(parse("7#|#*4-#|#-@$.-#|#5-#|7#"), "R")), "#####\n#@$.#\n#####\n");
  EXPECT_EQ(to_string(simplify(parse("5#|#-@*#|5#"), "")), "###\n#@#\n###\n");
  EXPECT_THROW(static_cast<void>(simplify(parse("5#|#@$.#|5#"), "")), InputError);
}

TEST(SokobanFingerprint, SeesThroughSymmetriesAndWalks) {
  const std::uint64_t original = fingerprint(parse("6#|#@-$.#|#-4#|3#"));
  for (const char* disguise : {"6#|#.$-@#|4#-#|3-3#", "3#|#-4#|#@-$.#|6#", "6#|#--$.#|#@4#|3#",
                               "4#|#@-#|#-##|#$#|#.#|3#", "8#|#-@$.#*#|#-6#|3#"}) {
    EXPECT_EQ(fingerprint(parse(disguise)), original) << disguise;
  }
  for (const char* other : {"6#|#--$+#|#-4#|3#", "6#|#@$-.#|#-4#|3#", "6#|#@-$.#|6#"}) {
    EXPECT_NE(fingerprint(parse(other)), original) << other;
  }
}

class Microban : public testing::WithCollections {};

TEST_F(Microban, EveryLevelTakesItsKnownPushes) {
  const std::vector<Entry> entries =
      parse_all(testing::read_file(folder() / "sokoban/microban.xsb"));
  if (entries.empty()) GTEST_SKIP() << "No Microban in " << folder();
  std::istringstream answers(testing::read_file(folder() / "sokoban/microban-pushes.txt"));
  ASSERT_EQ(entries.size(), 155);
  for (const Entry& entry : entries) {
    std::string number;
    std::string pushes;
    answers >> number >> pushes;
    ASSERT_EQ(entry.title, number);
    if (pushes == "unknown") {
      // The memory bounds the work, so that the hardest level does not slow the tests.
      const Solution solution = solve(entry.level, {.memory = 16 << 20}, Aim::any);
      EXPECT_EQ(replay(entry.level, solution.lurd).solved, solution.cutoff == Cutoff::none)
          << number;
      continue;
    }
    const Replay played = replay(entry.level, solve(entry.level).lurd);
    EXPECT_TRUE(played.solved) << number;
    EXPECT_EQ(std::to_string(played.pushes), pushes) << number;
  }
}

}  // namespace
}  // namespace puzzlesmith::sokoban
