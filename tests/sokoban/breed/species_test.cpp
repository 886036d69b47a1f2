#include "sokoban/breed/species.h"

#include <gmock/gmock.h>

#include "evolve/run.h"
#include "puzzlesmith/sokoban.h"
#include "sokoban/breed/choices.h"
#include "sokoban/breed/drawing.h"
#include "support/plain_sokoban.h"

namespace puzzlesmith::sokoban::breed {
namespace {

using ::testing::HasSubstr;

SetState bred(const GenreChoices& choices, std::uint64_t evaluations,
              const SetParameters& parameters = {}, const Budget& budget = {}) {
  const Recipe recipe = recipe_of(choices);
  const std::unique_ptr<Species> species = make_species(recipe, make_arena(recipe, budget));
  evolve::Evolution evolution(*species, parameters);
  Meter meter(budget);
  run(evolution, {.evaluations = evaluations}, meter);
  for (const StagePointer& stage : stages_held_by(evolution.state())) {
    species->verify(stage->specimen);
  }
  return evolution.state();
}

std::vector<Specimen> specimens_of(const SetState& state) {
  std::vector<Specimen> specimens;
  for (const StagePointer& member : state.members) {
    specimens.push_back(member->specimen);
  }
  return specimens;
}

std::size_t goal_areas(const Level& level) {
  std::set<std::pair<int, int>> goals;
  for (int cell = 0; cell < level.height() * level.width(); ++cell) {
    const Cell place{cell / level.width(), cell % level.width()};
    if (level.is_goal(place)) goals.emplace(place.row, place.column);
  }
  const std::function<void(int, int)> clear = [&](int row, int column) {
    if (goals.erase({row, column}) == 0) return;
    for (const int step : {-1, 1}) {
      clear(row + step, column);
      clear(row, column + step);
    }
  };
  std::size_t areas = 0;
  for (; !goals.empty(); ++areas) {
    clear(goals.begin()->first, goals.begin()->second);
  }
  return areas;
}

TEST(Breeding, PushesAndLinesAreThoseOfThePlainSolverRawAndSimplified) {
  for (const std::string fitness : {"pushes", "lines"}) {
    const SetState state = bred({{"--size", "5x6"}, {"--max-boxes", "3"}, {"--fitness", fitness}},
                                1500, {.population = 25});
    ASSERT_EQ(state.members.size(), 25);
    for (const Specimen& specimen : specimens_of(state)) {
      std::pair<int, int> claimed(specimen.fitness.first, specimen.fitness.second);
      if (fitness == "lines") std::swap(claimed.first, claimed.second);
      for (const bool raw : {true, false}) {
        const std::string level = to_string(entry_of(specimen, raw).level);
        EXPECT_EQ(testing::solve_plainly(level, testing::Fewest::pushes_then_lines), claimed)
            << level;
      }
    }
  }
}

TEST(Breeding, PushesAreTheForwardSolversOnLargerBoardsAndAtEachLimit) {
  for (const GenreChoices& choices : std::vector<GenreChoices>{
           {{"--size", "7x7"}, {"--max-boxes", "4"}},
           {{"--size", "9x9"}, {"--max-boxes", "3"}},
           {{"--size", "6x12"}, {"--open-limit", "1"}, {"--walls", "none"}, {"--max-boxes", "4"}},
           {{"--size", "40x45"}, {"--max-boxes", "2"}}}) {
    const SetState state = bred(choices, 400, {.population = 4}, {.memory = 1 << 21});
    ASSERT_EQ(state.members.size(), 4);
    for (const Specimen& specimen : specimens_of(state)) {
      for (const bool raw : {true, false}) {
        const Level level = entry_of(specimen, raw).level;
        EXPECT_EQ(replay(level, solve(level).lurd).pushes, specimen.fitness.first)
            << to_string(level);
      }
    }
  }
}

TEST(Breeding, DoesNotDependOnThreadsOrInstructionSet) {
  const GenreChoices choices{{"--size", "8x9"}, {"--open-limit", "2"}};
  const SetState plain =
      bred(choices, 1200, {}, {.memory = 1 << 20, .threads = 1, .isa = Isa::scalar});
  const SetState fast = bred(choices, 1200, {}, {.memory = 1 << 20});
  EXPECT_TRUE(specimens_of(plain) == specimens_of(fast));
  EXPECT_EQ(plain.statistics.work, fast.statistics.work);
  EXPECT_FALSE(specimens_of(plain) == specimens_of(bred(choices, 1200, {.seed = 1})));
}

TEST(Breeding, KeepsGoalsAsAsked) {
  std::map<std::string, std::size_t> most_areas;
  for (const std::string goals : {"none", "scattered", "connected", "anchored", "strict"}) {
    const SetState state =
        bred({{"--size", "6x6"}, {"--goals", goals}, {"--max-boxes", "4"}}, 2000);
    ASSERT_FALSE(state.members.empty());
    EXPECT_EQ(state.origin->specimen.genome.find('.') == std::string::npos, goals == "none");
    for (const Specimen& specimen : specimens_of(state)) {
      const Level level = entry_of(specimen, goals != "strict").level;
      most_areas[goals] = std::max(most_areas[goals], goal_areas(level));
      EXPECT_LE(level.boxes().size(), 4);
      EXPECT_TRUE(goals != "anchored" || level.is_goal({4, 4})) << to_string(level);
    }
  }
  EXPECT_GT(most_areas["scattered"], 1);
  for (const std::string goals : {"connected", "anchored", "strict"}) {
    EXPECT_EQ(most_areas[goals], 1) << goals;
  }
}

TEST(Breeding, NeverMutatesALockedCell) {
  const std::string drawn =
      "########\n#FF----#\n#-WW-G-#\n#-.--W-#\n#------#\n#F----F#\n########\n";
  const SetState state = bred({{"--template", drawn}}, 3000);
  EXPECT_EQ(state.origin->specimen.genome, read_drawing(drawn).board.text());
  EXPECT_GT(state.members.front()->specimen.fitness, state.origin->specimen.fitness);
  for (const StagePointer& stage : stages_held_by(state)) {
    for (std::size_t place = 0;
         (place = drawn.find_first_of("WFG", place + 1)) != std::string::npos;) {
      EXPECT_EQ(stage->specimen.genome[place], "#-."[std::string("WFG").find(drawn[place])]);
    }
  }
}

TEST(Breeding, FastMutationsComeAtLeastTwoAtATime) {
  // With goals that are joined there are no studies, which move all goals as one mutation.
  const GenreChoices choices{{"--size", "6x6"}, {"--goals", "connected"}};
  const StagePointer fast = bred(choices, 1500, {.fast_mutations = true}).members.front();
  EXPECT_GE(fast->mutations, 2 * (fast->lineage - 1));
  const StagePointer slow = bred(choices, 1500).members.front();
  EXPECT_LT(slow->mutations, 2 * (slow->lineage - 1));
}

TEST(Breeding, CompletesTinyBoardsWithTheirBestLevel) {
  const SetState corridor = bred({{"--template", "#######\n#-----#\n#WWWWW#\n#######\n"}}, 100'000);
  EXPECT_TRUE(corridor.statistics.is_complete);
  EXPECT_EQ(corridor.members.front()->specimen.fitness.first, 3);
  const SetState square = bred({{"--size", "2x2"}}, 100'000);
  EXPECT_TRUE(square.statistics.is_complete);
  EXPECT_TRUE(square.members.empty());
}

TEST(TemplateFingerprint, IgnoresOnlyWhatCannotMatter) {
  const auto of = [](const std::string& text) {
    return template_fingerprint(read_drawing(text).board);
  };
  const std::uint64_t plain = of("#######\n#.---##\n##--###\n#######\n#######\n");
  EXPECT_EQ(of("#######\n#######\n###--##\n##---.#\n#######\n"), plain);
  EXPECT_EQ(of("#####\n#.###\n#--##\n#--##\n#-###\n###-#\n#####\n"), plain);
  EXPECT_NE(of("#######\n#.--###\n##--###\n#######\n#######\n"), plain);
  EXPECT_NE(of("#######\n#-.--##\n##--###\n#######\n#######\n"), plain);
  EXPECT_EQ(of("######\n#.--##\n###-##\n######\n"), of("######\n#.--##\n######\n######\n"));
}

TEST(Drawing, IsReadAsPeopleWriteIt) {
  const std::string clean = "######\n##-.G#\n#--W-#\n######\n";
  for (const std::string& text :
       {clean,
        std::string(
            "# my first try\r\n\r\n   #####\r\n  ##@*g#\r\n  #_$w #  \r\n  ######\r\nTitle: x"),
        std::string("\xEF\xBB\xBF\t######\n\t## .G#\n\n\t#  W #\n\t######")}) {
    EXPECT_EQ(write_drawing(read_drawing(text)), clean) << text;
  }
}

TEST(Drawing, NamesItsFault) {
  const auto fault = [](const std::string& text) -> std::string {
    try {
      return write_drawing(read_drawing(text));
    } catch (const InputError& error) {
      return error.what();
    }
  };
  EXPECT_THAT(fault("#####\n#-.-#\n#---#\n##-##\n"), HasSubstr("line 2: the outer wall has a gap"));
  EXPECT_THAT(fault("#####\n#-.-#\n#-x-#\n#####\n"), HasSubstr("line 3: 'x' in column 3"));
  EXPECT_THAT(fault("#####\n#-.-#\n#####\n"), HasSubstr("2 to 50"));
  EXPECT_THAT(fault(Board(51, 4).text()), HasSubstr("2 to 50"));
  EXPECT_THAT(fault(Board(500, 500).text()), HasSubstr("at most 50"));
  EXPECT_THAT(fault(Board(3, 3).text() + "\n" + Board(3, 3).text()), HasSubstr("second"));
  EXPECT_EQ(fault("5#|#@$.#|#3-#|5#"), "#####\n#--.#\n#---#\n#####\n");
  EXPECT_THAT(fault("hello\n"), HasSubstr("no template"));
  EXPECT_THAT(fault(Board(3, 3).text() + "and\n" + Board(3, 3).text()), HasSubstr("second"));
}

}  // namespace
}  // namespace puzzlesmith::sokoban::breed
