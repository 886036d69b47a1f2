#include <gmock/gmock.h>

#include "support/printed.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::string examples = PUZZLESMITH_SOURCE_DIR "/examples/findall/";
const std::string queens_file = " " + examples + "queens.dlx";
const std::string courtyard = " " + examples + "courtyard.txt";

using FindAll = WithPoppler;

TEST_F(FindAll, CheckConfirmsTheSettersNumber) {
  const Ran right = run("puzzlesmith check --expect 92" + queens_file);
  EXPECT_EQ(right.out, "multiple\t92\n");
  EXPECT_EQ(right.status, 0);
  EXPECT_EQ(run("puzzlesmith check --expect 93" + queens_file).status, 1);
  EXPECT_EQ(run("puzzlesmith check --expect 91" + queens_file).status, 1);
  EXPECT_EQ(run("puzzlesmith convert --distinct" + queens_file + " | puzzlesmith check --expect 12")
                .status,
            0);
}

TEST_F(FindAll, AListIsCheckedForWhatItMissesRepeatsAndGetsWrong) {
  for (const std::string& puzzle : {queens_file, courtyard}) {
    const std::vector<std::string> all = split(run("puzzlesmith solve --all" + puzzle).out);
    write("all", lines(all));
    const Ran whole = run("puzzlesmith check --solutions all" + puzzle);
    EXPECT_EQ(whole.out, "multiple\tcomplete\tmissed 0\trepeated none\twrong none\n");
    EXPECT_EQ(whole.status, 0);

    std::vector<std::string> faulty = all;
    faulty[0] = all[4];
    faulty[2] = all[2].substr(all[2].find_first_of("|/") + 1);
    write("faulty", lines(faulty));
    const Ran found = run("puzzlesmith check --solutions faulty" + puzzle);
    EXPECT_EQ(found.out, "multiple\tfaulty\tmissed 2\trepeated 5=1\twrong 3\t" +
                             split(all[0], '\t')[0] + "\t" + split(all[2], '\t')[0] + "\n");
    EXPECT_EQ(found.status, 1);
    EXPECT_THAT(run("puzzlesmith check --distinct --solutions all" + puzzle).out,
                StartsWith("multiple\tfaulty\tmissed 0\trepeated "));
  }
}

TEST_F(FindAll, AListMayGiveNumbersOrALineForEachOption) {
  write("knuth.dlx", "a b c d e f g\nc e\na d g\nb c f\na d f\nb g\nd e g\n");
  for (const std::string list :
       {"1 4 5\n", "#5, #1, #4", "1:\n a d f (1 of 2)\n e c (1 of 1)\n b g (1 of 1)\n"}) {
    write("list", list);
    EXPECT_THAT(run("puzzlesmith check --solutions list knuth.dlx").out,
                StartsWith("unique\tcomplete"))
        << list;
  }
}

TEST_F(FindAll, AListMayComeFromASpreadsheetOrHaveATitle) {
  write("knuth.dlx", "a b c d e f g\nc e\na d g\nb c f\na d f\nb g\nd e g\n");
  write("pair.dlx", "a b c\na\nb c\na b\n");
  write("numbered.dlx", "1 2\n1 2\n1\n");
  write("packing", "board: 2x3\npieces:\nAA\nA.\n\nBB\n\nC\n");
  const std::string drawn = run("puzzlesmith solve --all packing").out;
  write("drawn", drawn);
  const auto saved = [&](const std::string& script) {
    return run("sed -E '" + script + "' drawn").out;
  };
  for (const auto& [puzzle, list] : std::vector<std::pair<std::string, std::string>>{
           {"knuth.dlx", "\"c e | a d f | b g\",1\r\n,\r\n"},
           {"knuth.dlx", "c e | a d f | b g;1;;"},
           {"knuth.dlx", R"("c e","a d f","b g")"},
           {"knuth.dlx", "c e\ta d f\tb g"},
           {"knuth.dlx", "c,e,\na,d,f\nb,g,\n"},
           {"knuth.dlx", R"("1","4","5")"},
           {"knuth.dlx", "All that a setter found\n```\nc e\na d f\nb g\n```\n"},
           {"packing", "Found, by hand\n" + drawn},
           {"pair.dlx", "1\t2"},
           {"numbered.dlx", "\"1 2\",1"},
           {"packing", saved(R"(s/(.*)\t(.*)/"\1","\2"/)")},
           {"packing", saved(R"(s/\t.*/;;/)")},
           {"packing", saved(R"(s|(.*)/(.*)\t.*|"\1"\n"\2"\n|)")},
           {"packing", saved(R"(s/\t.*//; s/[A-Z]/&,/g; s|/|\n|; s/$/\n,,,/)")}}) {
    write("list", list);
    EXPECT_THAT(run("puzzlesmith check --genre findall --solutions list " + puzzle).out,
                HasSubstr("\tcomplete\tmissed 0\trepeated none\twrong none"))
        << list;
  }
}

TEST_F(FindAll, NoSolutionComesWithItsReason) {
  EXPECT_EQ(run("puzzlesmith check 'board: 3x7 ; pieces: F L P U'").out,
            "none\tthe board has 21 cells, and the pieces cover 20\n");
  write("cut", "board:\n.#######\n" + lines(std::vector<std::string>(6, "########")) +
                   "#######.\npieces: 31 dominoes\n");
  EXPECT_THAT(run("puzzlesmith check cut").out, HasSubstr("32 dark and 30 light cells"));
  EXPECT_EQ(run("puzzlesmith check --why 'board: 2x5 ; pieces: X P'").out, "none\tX\n");
}

TEST_F(FindAll, ASearchThatIsCutShortIsUnknown) {
  write("large", "board: 20x20\npieces: any dominoes\n");
  for (const std::string verb :
       {"count", "count --distinct", "check --expect 999999999999", "explain"}) {
    const Ran ran = run("puzzlesmith " + verb + " --timeout 0.05 large");
    EXPECT_THAT(ran.out, StartsWith("unknown")) << verb;
    EXPECT_EQ(ran.status, 3) << verb;
  }
}

TEST_F(FindAll, AnEstimateHoldsTheKnownCount) {
  const auto fields =
      split(run("puzzlesmith count --estimate 'board: 8x8 ; pieces: any dominoes'").out, '\t');
  ASSERT_EQ(fields.at(3), "99%\n");
  EXPECT_LE(std::stod(fields[1]), 12'988'816);
  EXPECT_GE(std::stod(fields[2]), 12'988'816);
}

TEST_F(FindAll, TooManySymmetriesAreOneRecordsError) {
  write("two", "a b c d e f g h i || a || b || c || d || e || f || g || h || i\na b || a || b\n");
  const Ran ran = run("puzzlesmith count --distinct two");
  EXPECT_EQ(ran.out, "error\n1\n");
  EXPECT_THAT(ran.err, HasSubstr("two:1: it has more than 50,000 symmetries"));
}

TEST_F(FindAll, NewPuzzlesPipeIntoTheOtherVerbs) {
  const std::string generate = "puzzlesmith generate --genre findall -n 6 ";
  const auto each = [](const std::string& line) {
    return lines(std::vector<std::string>(6, line));
  };
  EXPECT_EQ(run(generate + "| puzzlesmith check").out, each("unique"));
  EXPECT_EQ(run(generate + "--threads 1").out, run(generate).out);
  EXPECT_EQ(run(generate + "--expect 3 --distinct --size 5x6 | puzzlesmith count").out, each("3"));
  EXPECT_EQ(run(generate + "--difficulty hard | puzzlesmith rate | cut -f 2").out, each("hard"));
  EXPECT_EQ(
      run(generate + "| puzzlesmith convert --to dlx | puzzlesmith minimize | puzzlesmith count")
          .out,
      each("1"));
  EXPECT_THAT(run(generate + "--size 4x4").err, HasSubstr("no choice of the pieces covers"));
}

TEST_F(FindAll, ADifficultyMayBeARange) {
  EXPECT_EQ(run("puzzlesmith generate --genre findall -n 8 --difficulty medium-hard | "
                "puzzlesmith rate | cut -f 2 | sort -u")
                .out,
            "hard\nmedium\n");
}

TEST_F(FindAll, ACountSplitsAcrossShards) {
  const auto merged = [&](const std::string& options) {
    return run("for shard in 1 2 3; do puzzlesmith count --split --shard $shard/3 " + options +
               queens_file + courtyard + "; done | puzzlesmith merge")
        .out;
  };
  EXPECT_EQ(merged(""), "92\n260\n");
  EXPECT_EQ(merged("--distinct"), "12\n65\n");
  EXPECT_EQ(merged("--limit 100"), "92\n100+\n");
}

TEST_F(FindAll, ARecordWithNoPuzzleKeepsItsPlaceInAPipe) {
  const std::string none = " 'board: 2x5 ; pieces: X P'";
  const Ran ran = run("puzzlesmith minimize" + none + courtyard + none + queens_file + none +
                      " | puzzlesmith count");
  EXPECT_EQ(ran.out, "error\n260\nerror\n92\nerror\n");
  EXPECT_THAT(ran.err, HasSubstr("'none' stands where a puzzle should be"));
  write("named", "some none\nnone\nsome\n");
  EXPECT_EQ(run("puzzlesmith count --genre findall named").out, "1\n");
}

TEST_F(FindAll, TitlesSurviveAPipe) {
  const std::string both = queens_file + courtyard;
  const std::string titles = " | puzzlesmith convert | grep title:";
  for (const std::string first : {"convert --to line", "count --json"}) {
    EXPECT_EQ(run("puzzlesmith " + first + both + titles).out,
              "| title: Eight queens\ntitle: The courtyard\n");
  }
}

TEST_F(FindAll, PackingsAreNotTakenForALogicGrid) {
  for (const std::string puzzle :
       {"board: 2x3 ; pieces: any dominoes\n", "board: 2 x 3\npieces: domino domino domino\n",
        "board: 2x3\npieces: domino, domino, domino\n"}) {
    write("several", puzzle + puzzle + puzzle);
    EXPECT_EQ(run("puzzlesmith count several").out, "3\n3\n3\n") << puzzle;
  }
}

TEST_F(FindAll, SlashesBetweenRowsMayHaveSpaces) {
  EXPECT_EQ(run("puzzlesmith count 'board: ### / ### ; pieces: 3 dominoes'").out, "3\n");
}

TEST_F(FindAll, MinimizeKeepsAnUnusedOptionThatBreaksASymmetry) {
  write("lopsided", "a b c d\na b\nc d\na c\nb d\na b c\na b d\n| count: distinct\n");
  EXPECT_EQ(run("puzzlesmith count lopsided").out, "2\n");
  EXPECT_EQ(run("puzzlesmith minimize lopsided | puzzlesmith count").out, "2\n");
}

TEST_F(FindAll, RepairLeavesTheNumberThatIsAskedFor) {
  for (const std::string& puzzle : {queens_file, courtyard}) {
    EXPECT_EQ(run("puzzlesmith repair --expect 4" + puzzle + " | puzzlesmith count").out, "4\n");
    write("last", split(run("puzzlesmith solve --all" + puzzle).out).back());
    EXPECT_EQ(
        run("puzzlesmith repair --solution last" + puzzle + " | puzzlesmith check --solutions last")
            .status,
        0);
  }
  write("stuck", "board:\n#D#\n#D#\npieces: domino, 2 L3\nuse: some\n");
  const Ran lifted = run("puzzlesmith repair stuck | puzzlesmith count");
  EXPECT_EQ(lifted.out, "1\n");
  EXPECT_THAT(lifted.err, HasSubstr("-D@r1c2,r2c2"));
}

TEST_F(FindAll, AnExplanationsCasesAddUpToTheCount) {
  EXPECT_THAT(run("puzzlesmith explain --distinct" + queens_file).out,
              HasSubstr("The cases add up to 92 solutions. Up to symmetry, that is 12."));
  EXPECT_EQ(split(run("puzzlesmith explain --hint" + queens_file).out).size(), 1);
}

TEST_F(FindAll, ABookAsksHowManyAndAnswers) {
  ASSERT_EQ(run("puzzlesmith book --distinct -o book.pdf" + courtyard).status, 0);
  const std::string text = run("pdftotext book.pdf -").out;
  EXPECT_THAT(text, HasSubstr("How many ways, up to symmetry?"));
  EXPECT_THAT(text, HasSubstr("65 solutions, of which these are 12"));
}

}  // namespace
}  // namespace puzzlesmith::testing
