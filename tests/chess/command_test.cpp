#include <gmock/gmock.h>

#include "support/collections.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::string sound = " '8/8/1p6/8/8/2Q3N1/p4KR1/1k5r #2'";
const std::string cooked = " '7k/8/8/8/8/8/R7/1R2K3 #2'";
const std::string examples = " " PUZZLESMITH_SOURCE_DIR "/examples/chess/";

class ChessCommand : public Shell {
 protected:
  [[nodiscard]] std::string out(const std::string& words) const {
    return run("puzzlesmith " + words).out;
  }
};

TEST_F(ChessCommand, CheckGivesTheVerdictAndThenTheKeys) {
  EXPECT_THAT(out("check" + sound), StartsWith("sound\tKe3\t1\t"));
  EXPECT_THAT(out("check --notation long" + sound), StartsWith("sound\tKf2-e3\t"));
  const Ran ran = run("puzzlesmith check" + cooked);
  EXPECT_THAT(ran.out, StartsWith("cooked\tRb7 Ra7\t2\t"));
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(out("check '7k/8/8/8/8/8/8/K7 #2'"), StartsWith("none\t"));
  EXPECT_EQ(out("count" + cooked), "2\n");
}

TEST_F(ChessCommand, CheckHoldsAProblemToItsIntention) {
  EXPECT_EQ(run("puzzlesmith check --expect 2" + cooked).status, 0);
  EXPECT_EQ(run("puzzlesmith check --key Ra7,Rb7" + cooked).status, 0);
  EXPECT_EQ(run("puzzlesmith check --expect 2" + sound).status, 1);
  EXPECT_THAT(out("check --key Kf3" + sound), StartsWith("cooked"));
  EXPECT_EQ(run("puzzlesmith check --key Qh1" + sound).status, 2);
  for (const std::string key : {"'1.Ke3!'", "f2e3", "Kf2-e3"}) {
    EXPECT_THAT(out("check --key " + key + sound), StartsWith("sound")) << key;
  }
}

TEST_F(ChessCommand, AShortSolutionCooksButADualDoesNot) {
  EXPECT_THAT(out("check --expect 1+ '7k/8/8/8/8/8/R7/1R2K3 #3'"),
              ::testing::AllOf(StartsWith("cooked"), HasSubstr("\tshort: Rb7 Ra7\t")));
  EXPECT_THAT(out("check --expect 1+ '8/1P6/8/8/8/8/k1K5/8 #2'"),
              ::testing::AllOf(StartsWith("sound"), HasSubstr("duals: 1.b8=Q threat: Qb2# or")));
}

TEST_F(ChessCommand, CastlingAndEnPassantFollowTheConventions) {
  const std::string castling = "check '8/8/8/8/8/8/7Q/k3K2R";
  EXPECT_THAT(out(castling + " #1'"), HasSubstr("0-0#"));
  EXPECT_THAT(out(castling + " w - - #1'"), ::testing::Not(HasSubstr("0-0")));
  const std::string passing = "check 'k7/7R/8/3pP3/8/8/8/1R2K2B";
  EXPECT_THAT(out(passing + " w - d6 #1'"), StartsWith("cooked\tBxd5# exd6e.p.#\t"));
  EXPECT_THAT(out(passing + " #1'"), StartsWith("sound\tBxd5#\t"));
}

TEST_F(ChessCommand, SolveWritesTheWholeTree) {
  const std::string tree = out("solve" + sound);
  EXPECT_THAT(tree, StartsWith("1.Ke3! (threat: 2.Qb2#; 1...Re1+ 2.Qxe1#; 1...a1=Q/a1=B 2.Qc2#)"));
  EXPECT_THAT(tree, HasSubstr("set play: 1...Rg1 2.Rxg1#"));
  EXPECT_THAT(tree, HasSubstr("1.Rg1+? but 1...Rxg1!"));
  EXPECT_THAT(out("solve" + cooked), HasSubstr("1.Ra7! threat: 2.Rb8#"));
  EXPECT_EQ(out("solve --all" + cooked), "1.Rb7\t1\n1.Ra7\t1\n");
  EXPECT_EQ(out("rate" + sound), "2\t3\tquiet\tthreat\t2\tKe3\n");
  EXPECT_THAT(out("explain" + sound), HasSubstr("The key is 1.Ke3!"));
}

TEST_F(ChessCommand, ChangedProblemsAreSoundAndKeepTheirKey) {
  EXPECT_THAT(out("minimize --list" + sound), HasSubstr("bPb6"));
  EXPECT_THAT(out("minimize" + sound + " | puzzlesmith check"), StartsWith("sound\tKe3\t"));
  EXPECT_EQ(out("minimize" + sound + " | puzzlesmith minimize --list"), "minimal\n");
  EXPECT_THAT(out("repair --key Ra7" + cooked + " | puzzlesmith check"),
              StartsWith("sound\tRa7\t"));
  EXPECT_THAT(out("repair" + cooked + " | puzzlesmith check"), StartsWith("sound"));
}

TEST_F(ChessCommand, GeneratesSoundProblemsWithQuietKeysFromTheSeedAlone) {
  const std::string order = "generate --genre chess --material KQSvKP --seed 2 -n 2";
  write("new.fen", out(order));
  EXPECT_EQ(out(order + " --threads 1"), read("new.fen"));
  EXPECT_EQ(out("rate new.fen | cut -f1,3 | cut -c1-7"), "2\tquiet\n2\tquiet\n");
}

TEST_F(ChessCommand, ABadProblemDoesNotStopTheRest) {
  write("some.inp",
        "begin condition circe\nnext stip h#1 pieces white Kd4 Qb6 Rf6\n"
        "black Kf8 Qg8 Bg7 end");
  const Ran ran = run("puzzlesmith check some.inp | cut -f1,2");
  EXPECT_EQ(ran.out, "error\nsound\t1.Qf7 Qd8#\n");
  EXPECT_THAT(ran.err, StartsWith("some.inp:1: the fairy condition"));
}

TEST_F(ChessCommand, TitlesAndPlacesSurviveAPipe) {
  EXPECT_THAT(out("rate --json" + examples + "twins.inp | puzzlesmith convert --to popeye"),
              HasSubstr("title Two roads to a6\n"));
  EXPECT_EQ(out("minimize" + cooked + sound + " | puzzlesmith check | cut -f1"), "error\nsound\n");
}

TEST_F(ChessCommand, TheEvidenceOfAnUnknownIsItsLimit) {
  const std::string endless = " 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR #20'";
  EXPECT_EQ(out("check --why --timeout 0.01" + endless), "unknown\t\t0+\t\t\ttime\n");
}

TEST_F(ChessCommand, TheExamplesAreSoundAndCanBePrinted) {
  const std::string files =
      examples + "two-movers.fen" + examples + "twins.inp" + examples + "helpmate.yaml";
  EXPECT_EQ(run("puzzlesmith check" + files).status, 0);
  EXPECT_EQ(run("puzzlesmith convert --to popeye" + files + " | puzzlesmith check").status, 0);
  EXPECT_EQ(run("puzzlesmith render --solution -o a.svg" + sound).status, 0);
  EXPECT_THAT(read("a.svg"), HasSubstr("(4+4)"));
  EXPECT_EQ(run("puzzlesmith book -o a.pdf" + files).status, 0);
}

using ChessCollections = WithCollections;

TEST_F(ChessCollections, PublishedMatesHaveTheKeysThatPopeyeFinds) {
  const std::string file = folder() / "chess" / "direct-mates.tsv";
  const std::vector<std::string> known = split(read_file(file));
  const std::vector<std::string> found =
      split(run("puzzlesmith check --notation long '" + file + "' | tr -d '+#'").out);
  ASSERT_EQ(found.size(), known.size());
  for (std::size_t line = 0; line < known.size(); ++line) {
    EXPECT_THAT(split(split(found[line], '\t')[1], ' '),
                ::testing::UnorderedElementsAreArray(split(split(known[line], '\t')[2], ' ')));
  }
}

}  // namespace
}  // namespace puzzlesmith::testing
