#include <gmock/gmock.h>

#include "chess/board/checks.h"
#include "chess/search/guide.h"
#include "chess/search/planner.h"
#include "chess/search/table.h"
#include "chess/study/check.h"
#include "minimax.h"
#include "puzzlesmith/chess/text.h"
#include "random_problems.h"

namespace puzzlesmith::chess {
namespace {

using testing::ChessSolutions;

constexpr Options everything{.finds_duals = false, .most_listed = unlimited};

ChessSolutions solutions_of(const Problem& problem, const Budget& budget, const Options& options,
                            Engine engine = Engine::automatic) {
  const Stipulation& asked = problem.stipulation;
  const Result result = check(problem, budget, options, engine);
  ChessSolutions found;
  for (Solution solution : result.parts[0].solutions) {
    if (asked.is_series && asked.play != Play::help) solution.moves.resize(solution.length);
    found.insert({solution.moves, solution.length});
  }
  EXPECT_EQ(found.size(), result.parts[0].count.solutions);
  return found;
}

Problem with_a_solution(RandomProblems& problems, const Stipulation& asked, int most_men) {
  while (true) {
    Problem problem = problems.next(asked, most_men);
    if (!solutions_of(problem, {.threads = 1}, {.finds_duals = false, .limit = 1}).empty()) {
      return problem;
    }
  }
}

TEST(ChessMoves, PerftGivesThePublishedCounts) {
  const std::vector<std::tuple<std::string, int, std::uint64_t>> positions{
      {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 5, 4'865'609},
      {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4'085'603},
      {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 6, 11'030'083},
      {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 5, 15'833'292},
      {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 2'103'487},
      {"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -", 4, 3'894'594}};
  for (const auto& [fen, depth, lines] : positions) {
    EXPECT_EQ(perft(position_of(parse(fen + " #1").diagram, Side::white), depth), lines) << fen;
  }
}

TEST(ChessMoves, ShortCutsOnTheLastMoveLoseNothing) {
  RandomProblems problems(1);
  int mates = 0;
  int stalemates = 0;
  int compulsions = 0;
  for (int round = 0; round < 4000; ++round) {
    const Problem problem = problems.next(parse_stipulation(round % 2 == 0 ? "#1" : "s#1"), 24);
    const Position start = position_of(problem.diagram, Side::white);
    for (const Ply first : MoveList(start)) {
      const Position position = start.after(first);
      const MoveList list(position);
      const auto mates_with = [&](Ply ply) { return has_reached(position.after(ply), Goal::mate); };
      const auto stalls = [&](Ply ply) {
        return has_reached(position.after(ply), Goal::stalemate);
      };
      const auto compels = [&](Ply ply) { return must_finish(position.after(ply), Goal::mate); };
      std::ptrdiff_t found = 0;
      any_finish(position, Goal::mate, [&](Ply) { return ++found == 0; });
      ASSERT_EQ(found, std::ranges::count_if(list, mates_with)) << to_string(problem);
      std::ptrdiff_t stalling = 0;
      any_finish(position, Goal::stalemate, [&](Ply) { return ++stalling == 0; });
      ASSERT_EQ(stalling, std::ranges::count_if(list, stalls)) << to_string(problem);
      stalemates += stalling > 0 ? 1 : 0;
      const bool compelled = std::ranges::any_of(list, compels);
      ASSERT_EQ(can_compel(position, Goal::mate), compelled) << to_string(problem);
      mates += found > 0 ? 1 : 0;
      compulsions += compelled ? 1 : 0;
    }
  }
  EXPECT_GT(mates, 1000);
  EXPECT_GT(stalemates, 50);
  EXPECT_GT(compulsions, 5);
}

class ChessStipulation : public ::testing::TestWithParam<std::tuple<const char*, int, int>> {};

TEST_P(ChessStipulation, GivesWhatPlainMinimaxGives) {
  const auto [name, rounds, most_men] = GetParam();
  const Stipulation asked = parse_stipulation(name);
  RandomProblems problems(7);
  for (int round = 0; round < rounds; ++round) {
    const Problem problem = round % 2 == 0 ? with_a_solution(problems, asked, most_men)
                                           : problems.next(asked, most_men);
    const ChessSolutions expected = testing::solve_by_minimax(problem);
    ASSERT_EQ(solutions_of(problem, {}, everything), expected) << to_string(problem);
    // So small a table forgets nearly everything, and every entry collides.
    ASSERT_EQ(solutions_of(problem, {.memory = 1}, everything, Engine::proof_number), expected)
        << to_string(problem);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Each, ChessStipulation,
    ::testing::Values(std::tuple("#2", 100, 10), std::tuple("#3", 8, 6), std::tuple("=2", 30, 5),
                      std::tuple("s#2", 6, 14), std::tuple("s=2", 2, 8), std::tuple("r#2", 16, 8),
                      std::tuple("semi-r#2", 10, 8), std::tuple("h#1.5", 40, 10),
                      std::tuple("h#2", 10, 6), std::tuple("h#2.5", 2, 4),
                      std::tuple("h=1.5", 10, 4), std::tuple("ser-#4", 4, 5),
                      std::tuple("ser-=3", 10, 4), std::tuple("ser-h#3", 8, 6),
                      std::tuple("ser-h=2", 10, 4), std::tuple("ser-s#2", 6, 12),
                      std::tuple("ser-r#3", 8, 6)));

TEST(ChessEngines, AgreeOnLongerPlayWhateverTheThreads) {
  RandomProblems problems(3);
  for (int round = 0; round < 24; ++round) {
    const std::array names{"#4", "#5", "=4", "r#4"};
    const Problem problem = with_a_solution(problems, parse_stipulation(names[round % 4]), 4);
    ASSERT_EQ(solutions_of(problem, {.threads = 1}, everything),
              solutions_of(problem, {.threads = 2}, everything, Engine::proof_number))
        << to_string(problem);
  }
}

struct Game {
  std::vector<Position> positions;
  std::vector<Ply> plies{};
};

/// At random, but White reaches the goal when it can, and rare moves and captures are preferred.
Game game_from(const Position& start, Goal goal, Random& random) {
  Game game{{start}};
  while (game.plies.size() < 7 && can_move(game.positions.back())) {
    const Position last = game.positions.back();
    const MoveList list(last);
    Ply ply = list[random.below(list.size())];
    const auto prefer = [&](Ply better) { return (ply = better) == better; };
    const bool is_over = last.turn == Side::white && any_finish(last, goal, prefer);
    if (!is_over && random.below(3) != 0 && !any_rare_move(last, prefer)) {
      any_move_to(last, last.theirs, prefer);
    }
    game.plies.push_back(ply);
    game.positions.push_back(last.after(ply));
  }
  return game;
}

bool is_planned(const Game& game, Goal goal) {
  const Budget budget;
  Meter meter(budget);
  Pulse pulse(meter);
  const int length = static_cast<int>(game.plies.size());
  const auto moves_in = [](int left) { return Moves{(left + 1) / 2, left / 2}; };
  const std::vector<Plan> plans = Planner(game.positions[0], Side::white, goal, moves_in(length))
                                      .plans_for(game.positions.back().our_king, pulse, unlimited);
  Guide guide(game.positions[0], Side::white, plans, length + 1);
  for (int played = 0; played < length; ++played) {
    const Ply ply = game.plies[played];
    if (!guide.may_serve(played, ply) ||
        !guide.follow(played, ply, game.positions[played + 1], moves_in(length - played - 1))) {
      return false;
    }
  }
  return true;
}

TEST(ChessPlans, NeverRuleOutAnEndingThatWasPlayed) {
  RandomProblems problems(5);
  Random random(5);
  for (const auto& [goal, wanted] : {std::pair(Goal::mate, 400), {Goal::stalemate, 200}}) {
    for (int endings = 0; endings < wanted;) {
      const Problem problem = problems.next(parse_stipulation("h#1"), 9);
      const Game game = game_from(position_of(problem.diagram, Side::black), goal, random);
      const Position& last = game.positions.back();
      if (game.plies.empty() || last.turn != Side::black || !has_reached(last, goal)) continue;
      ASSERT_TRUE(is_planned(game, goal)) << to_string(problem);
      ++endings;
    }
  }
}

TEST(ChessPlans, GiveTheLinesThatASearchWithoutThemGives) {
  RandomProblems problems(9);
  for (const auto* name : {"h#2.5", "h=2.5", "ser-h#4", "ser-h=4", "ser-=4", "ser-s#3"}) {
    for (int round = 0; round < 4; ++round) {
      const Problem problem = with_a_solution(problems, parse_stipulation(name), 5);
      // One byte has no room for a plan.
      ASSERT_EQ(solutions_of(problem, {.threads = 2}, everything),
                solutions_of(problem, {.memory = 1, .threads = 1}, everything))
          << to_string(problem);
    }
  }
}

TEST(ChessPlans, HaveNoMateByAPawnThatNeverMoves) {
  const Position start = start_of(parts_of(parse("8/8/knb5/npq5/rbr5/1P1K4/8/8 ser-h#9"))[0]);
  const Budget budget;
  Meter meter(budget);
  Pulse pulse(meter);
  Planner planner(start, Side::white, Goal::mate, {1, 9});
  EXPECT_THAT(planner.plans_for(square_at(0, 3), pulse, unlimited), ::testing::IsEmpty());
}

TEST(ChessPlans, GiveWayToThePlainSearchInALockedPosition) {
  EXPECT_EQ(check(parse("k7/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/8/K7 h#14")).verdict, Verdict::none);
}

TEST(ChessHelpmates, KeepTheSolutionsThatPruningHasLostElsewhere) {
  const std::vector<std::array<std::string, 3>> problems{
      {"white Kd4 Qb6 Rf6 black Kf8 Qg8 Bg7", "h#1", "1.Qf7 Qd8#"},
      {"white Kc4 Rc6 Rh8 Pb6 black Ka6 Sc5", "h#1", "1.Sb7 Ra8#"},
      {"white Kc8 Rd8 Bb8 Bg8 Pa7 Pd5 Pe5 black Kf2 Rb3 Rc3 Se4 Pc7", "h#3",
       "1.Ke3 a8=Q 2.Kd4 Qa7+ 3.c5 dxc6 e.p.#"}};
  for (const auto& [pieces, stipulation, line] : problems) {
    const Result result = check(parse("pieces " + pieces + " stipulation " + stipulation));
    EXPECT_EQ(result.verdict, Verdict::sound);
    EXPECT_THAT(result.parts[0].solutions,
                ::testing::ElementsAre(::testing::Field(&Solution::text, line)));
  }
}

TEST(ChessHelpmates, AreCountedAlikeWhetherOrNotTheyAreListed) {
  const Problem problem = parse("8/8/k7/8/8/8/8/1KQ5 h#3");
  const PartResult few = check(problem, {}, {.most_listed = 3}).parts[0];
  const PartResult all = check(problem, {.threads = 1}, everything).parts[0];
  EXPECT_EQ(few.count.solutions, all.solutions.size());
  ASSERT_GT(all.solutions.size(), 3U);
  EXPECT_EQ(few.solutions.back().text, all.solutions[2].text);
}

TEST(ChessTable, TellsApartPositionsThatDifferOnlyInTheirRights) {
  Table table(1);
  Position position = position_of(parse("4k3/8/8/3pP3/8/8/8/4K2R w K d6 #1").diagram, Side::white);
  table.store({position, 0}, 7, 1);
  EXPECT_EQ(table.find({position, 0}), 7U);
  EXPECT_EQ(table.find({position, 1}), 0U);
  position.en_passant = 0;
  EXPECT_EQ(table.find({position, 0}), 0U);
  table.store({position, 0}, 8, 1);
  position.castling = 0;
  EXPECT_EQ(table.find({position, 0}), 0U);
}

TEST(ChessBudget, ASearchThatIsCutShortIsUnknown) {
  for (const std::string stipulation : {"#20", "s#20", "h=20", "ser-h=40"}) {
    const Problem problem = parse("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR " + stipulation);
    const Result result = check(problem, {.time = Seconds(0.02)});
    EXPECT_EQ(result.verdict, Verdict::unknown) << stipulation;
    EXPECT_EQ(result.cutoff, Cutoff::time);
  }
}

}  // namespace
}  // namespace puzzlesmith::chess
