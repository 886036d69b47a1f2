#include <gmock/gmock.h>

#include "nonogram/formats/reader.h"
#include "nonogram/formats/writer.h"
#include "plain.h"

namespace puzzlesmith::nonogram {
namespace {

/// Not square, with an empty row and an empty column.
// NOLINTBEGIN(bugprone-suspicious-missing-comma): long texts take several lines.
const std::vector<std::string> same_puzzle{
    "width 4\nheight 3\nrows\n2,1\n0\n1\ncolumns\n1,1\n1\n0\n1\n",
    "Height: 3\r\nWIDTH 4\r\n\r\nColumns\r\n1 1\r\n1\r\n\r\n1\r\n\r\nRows\r\n2, "
    "1\r\n\r\n1\r\nsolver x\r\n",
    "\xEF\xBB\xBFrows\n2;1\n\n1\n\ncolumns\n1\t1\n1\n\n1\n\n",
    "width 4\nheight 3\ngoal\n1101\n0000\n1000\n",
    "3 4\n2 1\n0\n1\n#\n1 1\n1\n0\n1\n",
    "A title\n3 4\n2 1\n\n1\n#\n1 1\n1\n\n1\n\n\n",
    "4 3\n2 1\n0\n1\n1 1\n1\n0\n1\n",
    "4 3\n2 1\n\n1\n1 1\n1\n\n1\n",
    "3\n4\n2 1\n0\n1\n\n1 1\n1\n0\n1\n",
    "3\n4\n2 1\n\n1\n\n1 1\n1\n\n1\n",
    "Title\n: rows\n2 1\n\n1\n: columns\n1 1\n1\n\n1\n: end\n",
    "##.#\n....\n#...\n",
    "My picture\n\nX X . X\n. . . .\nX . . .\n",
    "oo-o\n----\no---\n",
    "██ █\n\n█\n",
    "1,1,0,1\n0,0,0,0\n1,0,0,0\n",
    "1101/0000/1000\t1\n",
    "nonogram 3x4 rows=2,1/0/1 columns=1,1/1/0/1",
    "<!DOCTYPE pbn SYSTEM \"pbn-0.3.dtd\">\n<puzzleset><puzzle><clues type=\"rows\">"
    "<line><count>2</count><count>1</count></line><line/><line><count>1</count></line></clues>"
    "<clues type=\"columns\"><line><count>1</count><count>1</count></line>"
    "<line><count>1</count></line><line></line><line><count>1</count></line></clues>"
    "</puzzle></puzzleset>",
    "<puzzleset><puzzle><solution><image>|XX.X|\n|....|\n|X...|</image></solution></puzzle></"
    "puzzleset>"};
// NOLINTEND(bugprone-suspicious-missing-comma)

std::string clue_line(Puzzle puzzle) {
  puzzle.goal.reset();
  return to_string(puzzle);
}

std::string fault_of_text(const std::string& text) {
  try {
    static_cast<void>(parse(text));
  } catch (const InputError& error) {
    return error.what();
  }
  return "no fault";
}

TEST(NonogramFormats, EveryFormOfOnePuzzleIsRecognisedAndReadsAlike) {
  for (const std::string& text : same_puzzle) {
    SCOPED_TRACE(text);
    EXPECT_TRUE(formats::looks_like_nonogram(text));
    EXPECT_EQ(clue_line(parse(text)), "nonogram 3x4 rows=2,1/0/1 columns=1,1/1/0/1");
  }
}

TEST(NonogramFormats, ATournamentGivesItsColumnsFirst) {
  const std::vector<Puzzle> puzzles =
      parse_all("$1\n2\n1\n2\n1\n\n$2\n1\n1\n2\n\n$3\n1\t1\n0\n0\n1\n\n1\n");
  ASSERT_EQ(puzzles.size(), 3);
  EXPECT_EQ(clue_line(puzzles[0]), "nonogram 2x2 rows=2/1 columns=2/1");
  EXPECT_EQ(clue_line(puzzles[1]), "nonogram 2x2 rows=2/0 columns=1/1");
  EXPECT_EQ(clue_line(puzzles[2]), "nonogram 3x3 rows=1/0/1 columns=1,1/0/0");
}

TEST(NonogramFormats, ColoursMayTouchAndAColouredRowMayBeEmpty) {
  for (const char* text :
       {"color r #ff0000\nwidth 2\nheight 2\nrows\n1R,1\n\ncolumns\n1r\n1\n",
        "#d\n 1:* black\n r:& red comment\n:\n1r 1\n\n:\n1r\n1\n:\n", "color r #f00\nr#\n..\n",
        "<puzzleset><puzzle><color name=\"red\" char=\"r\">f00</color>"
        "<solution><image>|rX||..|</image></solution></puzzle></puzzleset>"}) {
    EXPECT_EQ(clue_line(parse(text)), "nonogram 2x2 rows=1r,1/0 columns=1r/1 colors=r:ff0000");
    EXPECT_EQ(check(parse(text)).verdict, Verdict::unique);
  }
}

TEST(NonogramFormats, WhatIsWrittenReadsBack) {
  Random random(11);
  for (const int inks : {1, 2, 26}) {
    Puzzle puzzle =
        puzzle_of(plain::random_picture(40, 9, inks, 70, random), plain::palette_of(inks));
    EXPECT_TRUE(parse(formats::write(puzzle, formats::written[2])) == puzzle);
    puzzle.saved = Picture(40, 9, undecided);
    EXPECT_TRUE(parse(to_string(puzzle)) == puzzle);
    puzzle.credits = {"<b> \"Café\" &amp;", "Ann", "© 2026", "CC-BY-4.0", "Set 1", "Words"};
    EXPECT_TRUE(parse(to_non(puzzle)) == puzzle);
    EXPECT_TRUE(parse(to_xml(puzzle)) == puzzle);
    EXPECT_EQ(parse_all(to_non(puzzle) + "====\n" + to_non(puzzle) + to_non(puzzle)).size(), 3);
  }
  EXPECT_EQ(parse("title “&copy; Ren&eacute;e &#65;”\n" + same_puzzle[0]).credits.title,
            "© Renée A");
}

TEST(NonogramFormats, AFaultNamesItsLineAndCause) {
  for (const auto& [text, fault] : std::vector<std::pair<std::string, std::string>>{
           {"width 2\nheight 2\nrows\n1\ncolumns\n1\n1\n",
            "line 3: there are clues for 1 row, expected 2"},
           {"width 251\nheight 2\n",
            "line 1: the width is '251'; expected a number from 1 to the limit"},
           {"width 1\nheight 1\nrows\n1.5\ncolumns\n1\n", "line 4: expected runs such as 3,1,2"},
           {"width 1\nheight 1\nrows\n99999999999\n", "line 4: this clue is far too long"},
           {"width 1\nheight 1\nrows\n1\n", "line 1: this puzzle has no clues for its columns"},
           {same_puzzle[0] + "goal \"101\"\n", "line 12: the goal has 3 cells, expected 12"},
           {"##.\n#.\n###\n", "line 2: row 2 has 2 cells, expected 3"},
           {"#d\n r:r red\n:\n1q\n:\n1r\n:\n", "line 4: the colour 'q' is not declared"},
           {"#d\n t:/ black/red\n:\n1t\n:\n1t\n:\n", "line 2: cells that are cut into triangles"},
           {"$1\n1\n1\n1\n", "line 1: it has 3 clues"},
           {"<puzzleset>\n<puzzle>\n</puzzleset>", "line 3: the XML is malformed"},
           {"<puzzleset>\n<puzzle type=\"triddler\"/></puzzleset>", "line 2: only puzzles of"},
           {"\x89PNG\r\n\x1A\nxx", "the PNG is damaged"},
           {"\xFF\xD8\xFF\xE0xx", "the JPEG is damaged"}}) {
    EXPECT_THAT(fault_of_text(text), ::testing::HasSubstr(fault));
  }
}

TEST(NonogramFormats, NoSudokuIsTakenForANonogram) {
  std::string sparse = "1 1 0 0 0 0 0 0 0\n";
  for (int row = 1; row < 9; ++row) {
    sparse += "0 0 0 0 0 0 0 0 0\n";
  }
  for (const std::string& text :
       {sparse, "3 3\n" + sparse, std::string(81, '.'), "11" + std::string(79, '0'),
        std::string("2 2\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n"),
        std::string("1xx4\nxx1x\nx3xx\n4xx2\n")}) {
    EXPECT_FALSE(formats::looks_like_nonogram(text)) << text;
  }
}

TEST(NonogramFormats, DamagedTextIsReadOrRefusedAndNothingElse) {
  constexpr std::string_view marks = "0123456789\n\n ,#:$/|?=<>\"ax[\xE2";
  Random random(12);
  int refused = 0;
  for (int trial = 0; trial < 8000; ++trial) {
    std::string text = same_puzzle[trial % same_puzzle.size()];
    for (std::uint64_t edits = 1 + random.below(3); edits > 0 && !text.empty(); --edits) {
      text.replace(random.below(text.size()), random.below(9) == 0 ? 999 : random.below(3),
                   random.below(2), marks[random.below(marks.size())]);
    }
    try {
      for (const Puzzle& puzzle : parse_all(text)) {
        ASSERT_NE(check(puzzle).verdict, Verdict::unknown) << text;
        ASSERT_EQ(to_string(parse(to_non(puzzle))), to_string(puzzle)) << text;
      }
    } catch (const InputError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 1000);
}

}  // namespace
}  // namespace puzzlesmith::nonogram
