#include <gmock/gmock.h>

#include "chess/board/checks.h"
#include "chess/search/prospects.h"
#include "chess/search/table.h"
#include "minimax.h"
#include "puzzlesmith/chess/solve.h"
#include "puzzlesmith/chess/text.h"
#include "random_problems.h"

namespace puzzlesmith::chess {
namespace {

using testing::ChessSolutions;

constexpr Options everything{.finds_duals = false, .most_listed = unlimited};

ChessSolutions solutions_of(const Problem& problem, const Budget& budget, const Options& options) {
  const Stipulation& asked = problem.stipulation;
  const Result result = check(problem, budget, options);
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
  int compulsions = 0;
  for (int round = 0; round < 4000; ++round) {
    const Problem problem = problems.next(parse_stipulation(round % 2 == 0 ? "#1" : "s#1"), 24);
    const Position start = position_of(problem.diagram, Side::white);
    for (const Ply first : MoveList(start)) {
      const Position position = start.after(first);
      const MoveList list(position);
      const auto mates_with = [&](Ply ply) { return has_reached(position.after(ply), Goal::mate); };
      const auto compels = [&](Ply ply) { return must_finish(position.after(ply), Goal::mate); };
      std::ptrdiff_t found = 0;
      any_finish(position, Goal::mate, [&](Ply) { return ++found == 0; });
      ASSERT_EQ(found, std::ranges::count_if(list, mates_with)) << to_fen(problem);
      const bool compelled = std::ranges::any_of(list, compels);
      ASSERT_EQ(can_compel(position, Goal::mate), compelled) << to_fen(problem);
      mates += found > 0 ? 1 : 0;
      compulsions += compelled ? 1 : 0;
    }
  }
  EXPECT_GT(mates, 1000);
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
    Options options = everything;
    ASSERT_EQ(solutions_of(problem, {}, options), expected) << to_fen(problem);
    // So small a table forgets nearly everything, and every entry collides.
    options.engine = Engine::proof_number;
    ASSERT_EQ(solutions_of(problem, {.memory = 1}, options), expected) << to_fen(problem);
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
  Options proof = everything;
  proof.engine = Engine::proof_number;
  for (int round = 0; round < 24; ++round) {
    const std::array names{"#4", "#5", "=4", "r#4"};
    const Problem problem = with_a_solution(problems, parse_stipulation(names[round % 4]), 4);
    ASSERT_EQ(solutions_of(problem, {.threads = 1}, everything),
              solutions_of(problem, {.threads = 2}, proof))
        << to_fen(problem);
  }
}

/// Plays at random and, after each mate, asks the bound about every earlier position.
TEST(ChessProspects, NeverRuleOutAMateThatWasPlayed) {
  RandomProblems problems(5);
  Random random(5);
  Prospects prospects(Side::white, 5, 64);
  int mates = 0;
  for (int game = 0; game < 60'000; ++game) {
    const Problem problem = problems.next(parse_stipulation("h#1"), 8);
    std::vector<Position> played{position_of(problem.diagram, Side::black)};
    while (played.size() < 10 && can_move(played.back())) {
      const Position last = played.back();
      const MoveList list(last);
      Ply ply = list[random.below(list.size())];
      const auto prefer = [&](Ply better) { return (ply = better) == better; };
      if (last.turn == Side::black || !any_finish(last, Goal::mate, prefer)) {
        any_rare_move(last, prefer);
      }
      played.push_back(last.after(ply));
    }
    if (played.back().turn != Side::black || !has_reached(played.back(), Goal::mate)) continue;
    ++mates;
    for (int left = 1; left < std::ssize(played); ++left) {
      ASSERT_NE(prospects.narrow(played[played.size() - 1 - left], (left + 1) / 2, left / 2,
                                 only(played.back().our_king)),
                0U)
          << to_fen(problem);
    }
  }
  EXPECT_GT(mates, 1000);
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
