#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::HasSubstr;

const std::string corridor = "######\n#@$ .#\n######\n";
const std::string bend = " #####\n##   #\n#@$  #\n###. #\n  ####\n";

class Sokoban : public Shell {
 protected:
  /// What the command prints for this input.
  std::string answer(const std::string& command, const std::string& input, int status = 0) {
    write("in", input);
    const Ran ran = run("puzzlesmith " + command + " <in");
    EXPECT_EQ(ran.status, status) << command << "\n" << input << ran.err;
    return ran.out;
  }
};

TEST_F(Sokoban, EveryVerbAnswers) {
  const std::string both = corridor + "\n" + bend;
  EXPECT_EQ(answer("check", both), "solvable\nsolvable\n");
  for (const std::string aim : {"", "--any", "--optimal moves", "--optimal lines"}) {
    EXPECT_EQ(answer("solve " + aim, corridor), "RR\n");
  }
  EXPECT_EQ(answer("rate", corridor), "2\t1\t2\t1\texact\n");
  EXPECT_EQ(answer("minimize", "7#|#@$.-*#|7#\nTitle: Cut\n"),
            "#####\n#@$.#\n#####\nTitle: Cut\nSolution: R\n\n");
  const auto json = nlohmann::json::parse(answer("rate --json", corridor + "Title: Hall\n"));
  EXPECT_EQ(json["pushes"], 2);
  EXPECT_EQ(json["rating"], 2);
  EXPECT_EQ(json["exact"], true);
  EXPECT_EQ(json["title"], "Hall");
  EXPECT_THAT(answer("check --why --json", corridor), HasSubstr(R"("solutions":["RR"])"));
  EXPECT_EQ(answer("solve", json.dump() + "\n"), "RR\n");
  EXPECT_THAT(run_on_terminal("NO_COLOR=1 puzzlesmith solve '6#|#@$-.#|6#'").out,
              HasSubstr("2 pushes, 1 line, 2 moves, 1 box change"));
}

TEST_F(Sokoban, UnsolvableAndUndecidedLevelsSetTheStatus) {
  EXPECT_EQ(answer("check --why", "5#|#$@.#|5#", 1), "none\tno goal can be reached from r2c2\n");
  EXPECT_EQ(answer("solve", "5#|#$@.#|5#", 1), "none\n");
  const std::string large = "128#|#@125-#|#-40$85-#|123(#126-#|)#40.86-#|128#\n";
  EXPECT_EQ(answer("rate --memory 1", large, 3), "unknown\n");
}

TEST_F(Sokoban, ReplayNamesTheFirstIllegalMove) {
  EXPECT_EQ(answer("check --solution 2r", corridor), "solvable\t2\t1\t2\t1\n");
  EXPECT_EQ(answer("check --solution RRRu", corridor, 1),
            "illegal\t3\tmove 3: right from r2c4 pushes the box at r2c5 into the wall at r2c6\n");
  EXPECT_EQ(answer("check --solution R", corridor, 1),
            "unfinished\t1\tafter 1 move, still off the goals: r2c4\n");
  EXPECT_THAT(answer("check --replay", corridor + "Solution: u\n", 1), HasSubstr("illegal\t1\t"));
  write("solutions", answer("solve", corridor + "\n" + bend));
  EXPECT_THAT(answer("check --solution solutions", corridor + "\n" + bend),
              HasSubstr("\nsolvable"));
  write("wrapped", "R\r\nR\r\n");
  EXPECT_EQ(answer("check --solution wrapped", corridor), "solvable\t2\t1\t2\t1\n");
}

TEST_F(Sokoban, ALevelMayBeAnArgumentOrComeSlowly) {
  EXPECT_EQ(run("puzzlesmith convert '-5#|2#3-#|#pb--#|3#.-#|--4#'").out, bend + "\n");
  EXPECT_EQ(run("puzzlesmith convert '" + bend + "'").out, bend + "\n");
  EXPECT_EQ(run("(echo '; 1'; sleep 0.1; echo '5#|#@$.#|5#') | puzzlesmith solve").out, "R\n");
}

TEST_F(Sokoban, FilesAsPeopleSaveThemReadAlike) {
  const std::string clean = corridor + "Title: Hall\nSolution: RR\n\n";
  for (const std::string& saved : {
           std::string("\xEF\xBB\xBF######\r\n#@$ .#\r\n######\r\nTITLE: Hall\r\nsolution: rr\r\n"),
           std::string("; Hall\n\n\t######\n\t#@$_.#\t\n\t######\n\nSolution:\nR\nR\n"),
           std::string(":: for editors\n\nHall\n6#|#pb-.#|6#|\n\nSolution/Pushes\n2(r)\n"),
           std::string("Title: Hall\n######\n\n#@$ .#\n\n######\n\nRR\n"),
           corridor + "; Hall\nSolution: 2R\n",
       }) {
    EXPECT_EQ(answer("convert", saved), clean) << saved;
  }
  write("in", clean);
  EXPECT_EQ(run("iconv -t UTF-16 in | puzzlesmith convert").out, clean);
}

TEST_F(Sokoban, ConvertKeepsWhatEachFormatCanHold) {
  for (const std::string title :
       {"#@$.#", "<Ünï> & \"箱\"", "Dull", "none", "a: b", "Solution 2"}) {
    const std::string heading = "Collection: Set\nAuthor: Ann\nFree words\n\n";
    const std::string first = corridor + "Title: " + title + "\nAuthor: Bo\n";
    const std::string second = bend + "Title: " + title + "\n";
    const std::string whole = heading + first + "Pushes: 2\n; a comment\nSolution: RR\n\n" +
                              second + "\n" + corridor + "\n";
    for (const std::string format : {"xsb", "sok", "rle"}) {
      EXPECT_EQ(answer("convert", answer("convert --to " + format, whole)), whole) << format;
    }
    EXPECT_EQ(answer("convert", answer("convert --to slc", whole)),
              heading + first + "\n" + second + "\n" + corridor + "Title: 3\n\n");
  }
}

TEST_F(Sokoban, ABadLevelIsNamedAndTheRestStillRun) {
  for (const auto& [level, message] : std::vector<std::pair<std::string, std::string>>{
           {"#####\n#@$.#\n#   #\n## ##", "in:8: the level leaks: the player can leave it at r4c3"},
           {"#####\n# $.#\n#####", "in:5: the level has no player"},
           {"######\n#@$.@#\n######", "in:6: the level has 2 players, at r2c2 r2c5"},
           {"######\n#@$$.#\n######",
            "in:6: the level has 2 boxes but 1 goal; boxes off goals: r2c3"},
           {"######\n#@$x.#\n######", "in:6: 'x' at r2c4 is not a Sokoban symbol"},
           {"######\n#@$\t.#\n######", "in:6: this row cannot be read: a tab"},
           {"99999999999999999999#|#@$.#|5#", "longer than the limit"},
           {"99(99(99(99(#))))|#@$.#|5#", "longer than the limit"},
           {std::string(99, '(') + "#|#@$.#|5#", "nested deeper"},
           {corridor + "Solution: 9999(9999(lr))", "in:8: the solution cannot be read"},
           {"none", "in:5: 'none' stands where a puzzle should be"},
       }) {
    write("in", lines({corridor, level, "", corridor}));
    const Ran ran = run("puzzlesmith check in");
    EXPECT_EQ(ran.out, "solvable\nerror\nsolvable\n") << level;
    EXPECT_THAT(ran.err, HasSubstr(message));
    EXPECT_EQ(ran.status, 2);
  }
}

TEST_F(Sokoban, APlaceholderKeepsItsPlaceBetweenLevelsOfOneLine) {
  EXPECT_EQ(answer("check", "5#|#@$.#|5#\nerror\nunknown\n5#|#@$.#|5#\n", 2),
            "solvable\nerror\nerror\nsolvable\n");
}

TEST_F(Sokoban, WhatTheGenreLacksIsSaid) {
  write("in", corridor);
  for (const auto& [command, message] : std::vector<std::pair<std::string, std::string>>{
           {"count", "sokoban has no count"},
           {"check --expect 2", "sokoban has no count"},
           {"solve --all", "sokoban has no list"},
           {"solve --candidates", "sokoban has no candidates"},
           {"explain", "sokoban has no deductions"},
           {"repair", "sokoban has no repair"},
           {"solve --diagonals", "--diagonals is not an option for sokoban"},
           {"solve --any --genre sudoku", "--any is not an option for sudoku"},
           {"solve --optimal boxes", "expected pushes, moves or lines"},
           {"check --solution missing.txt", "there is no such file"},
       }) {
    const Ran ran = run("puzzlesmith " + command + " in");
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr(message));
  }
}

TEST_F(Sokoban, ASudokuUnderABannerStaysASudoku) {
  const std::string sudoku = run("puzzlesmith generate").out;
  const std::string grid = answer("convert --to sdk", sudoku);
  for (const std::string& text : {"#####\n#$@.#\n#####\n" + sudoku, "#####\n# * #\n#####\n" + grid,
                                  "########\n# by me@example.org #\n########\n" + grid}) {
    EXPECT_EQ(answer("check", text), "unique\n");
  }
}

}  // namespace
}  // namespace puzzlesmith::testing
