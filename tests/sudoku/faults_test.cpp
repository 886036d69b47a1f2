// Bad text is named, with its line, and takes no good puzzle with it.

#include <gmock/gmock.h>

#include "support/layouts.h"
#include "support/puzzles.h"

namespace puzzlesmith::testing {
namespace {

using namespace sudoku;
using namespace std::string_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::string rows = laid_out(unique, nine("@@@@@@@@@"));

std::string changed(std::string text, std::size_t at, std::size_t size, const std::string& to) {
  return text.replace(at, size, to);
}

void expect_fault(const std::string& bad, const std::string& message) {
  EXPECT_THAT(records_of(unique + "\n" + bad + "\n" + unique),
              ElementsAre(unique, StartsWith(message), unique))
      << bad;
}

TEST(Faults, InOneLinePuzzles) {
  expect_fault(unique.substr(1), "2: the puzzle has 80 cells, expected 81");
  expect_fault(unique + "1", "2: the puzzle has 82 cells, expected 81");
  expect_fault(unique.substr(1) + " 5", "2: the puzzle has 80 cells");
  expect_fault(empty_grid.substr(1), "2: the puzzle has 80 cells");
  expect_fault(changed(unique, 11, 1, "q"), "2: cell 12 has 'q', expected 1 to 9");
  expect_fault(changed(unique, 0, 1, "é"), "2: cell 1 has 'é'");
  expect_fault(changed(unique, 4, 1, "\0"s), "2: cell 5 has '\\x00'");
  expect_fault(laid_out(unique, repeated("@", 80, " ")), "2: the puzzle has 80 cells");
  expect_fault(laid_out(unique + "1", repeated("@", 82, ",")), "2: the puzzle has 82 cells");
  expect_fault("12.4.", "2: '12.4.' is not a puzzle");
  expect_fault("12.4.56..1.2", "2: the line has 12 cells, expected 81 for a puzzle or 9 for a row");
  expect_fault("Puzzle 2: 53..7....6..195...", "2: 'Puzzle 2: 53..7....6..195...' has cells");
  EXPECT_THAT(records_of(replaced(unique, ".", "O") + "\n" + unique),
              ElementsAre(StartsWith("1: cell 1 has 'O'"), unique));
  EXPECT_THAT(records_of(rows + "\n" + replaced(rows, ".", "O")),
              ElementsAre(unique, StartsWith("11: row 1 has 'O'")));
  expect_fault("not a puzzle", "2: 'not a puzzle' is not a puzzle");
  expect_fault("none", "2: 'none' stands where a puzzle should be");
  expect_fault(std::string(70'000, '1'), "2: the line is longer than the limit of 64 KiB");
}

TEST(Faults, NeverLetTheSolutionStandInForItsPuzzle) {
  expect_fault(unique.substr(1) + "," + its_solution, "2: the puzzle has 80 cells");
  expect_fault(changed(unique, 40, 1, " ") + "," + its_solution, "2: the 80 cells before");
  expect_fault(laid_out(unique, repeated("@", 80, " ")) + "," + its_solution,
               "2: the 80 cells before");
  for (const std::string field : {"", "N/A", "5.3007E+80"}) {
    EXPECT_THAT(records_of("puzzle,solution\n" + field + "," + its_solution),
                ElementsAre(StartsWith("2: the puzzle's column holds")));
  }
}

TEST(Faults, InPencilMarks) {
  const std::string open = repeated("123456789", 81);
  expect_fault(open.substr(1), "2: the puzzle has 728 pencil marks, expected 729");
  expect_fault(changed(open, 10, 1, "7"),
               "2: character 11 of the 729 pencil marks is '7', expected 2");
  const std::string row = "12 3 45 6 7 8 9 123 4\n";
  expect_fault(row + "12 3 45 6 7 8 9 123\n" + repeated(row, 7),
               "3: row 2 has 8 cells, expected 9");
  expect_fault(row + "12 3 4 5 6 7 8 9\n" + repeated(row, 7), "3: row 2 is not nine lists");
  expect_fault(row + "10 3 4 5 6 7 8 9 1\n" + repeated(row, 7), "3: row 2 has '10'");
}

TEST(Faults, InRows) {
  expect_fault(changed(rows, 30, 1, ""), "5: row 4 has 8 cells, expected 9");
  expect_fault(changed(rows, 30, 0, "1"), "5: row 4 has 10 cells, expected 9");
  expect_fault(changed(rows, 30, 1, "q"), "5: row 4 has 'q'");
  expect_fault("1,,n/a,,2,,,,\n" + repeated("1,,,,2,,,,\n", 8), "2: row 1 has 'n/a'");
  expect_fault(rows.substr(10), "2: the grid has 8 rows, expected 9");
  expect_fault(rows + rows.substr(0, 10), "2: the grid has 10 rows, expected 9");
}

TEST(Faults, AShortGridTakesNoRowFromTheNext) {
  for (const char* between : {"\n", "Grid 02\n"}) {
    EXPECT_THAT(records_of(rows.substr(10) + between + rows),
                ElementsAre("1: the grid has 8 rows, expected 9", unique));
  }
  const std::string spaced = replaced(rows, "\n", "\n\n");
  EXPECT_THAT(records_of(spaced.substr(11) + "\n" + spaced),
              ElementsAre("1: the grid has 8 rows, expected 9", unique));
  EXPECT_THAT(records_of(rows.substr(10) + rows),
              ElementsAre("1: the grid has 17 rows, expected 9"));
}

TEST(Faults, ASpreadsheetThatCouldBeReadTwoWaysIsRefused) {
  const std::string row = "1,,,,2,,,,\n";
  expect_fault(row + "1,,,,,2,,,,\n" + repeated(row, 7), "3: row 2 has 10 cells, expected 9");
  expect_fault(repeated("," + row, 9), "2: the first and last columns are both empty");
  expect_fault(",,,,,,,,\n" + repeated(row, 8) + ",,,,,,,,",
               "2: the grid has 10 rows, expected 9; some");
}

TEST(Faults, InJson) {
  const std::string row = "[0,0,0,0,0,0,0,0,0]";
  expect_fault("[" + repeated(row, 8, ",") + "]", "2: JSON puzzle 1: the grid has 8 rows");
  expect_fault("[[12,0,0,0,0,0,0,0,0]," + repeated(row, 8, ",") + "]",
               "2: JSON puzzle 1: '12' is not a cell");
  expect_fault("[\n" + row + "\n" + row + "]", "4: the JSON is malformed");
  expect_fault(R"({"puzzle": "123)", "2: the JSON is malformed");
  const std::string unclosed = R"({"puzzle": ")" + unique + "\"";
  expect_fault(unclosed, "2: the JSON is malformed");
  EXPECT_THAT(records_of(unclosed + "\n" + unclosed + "}"),
              ElementsAre(StartsWith("1: the JSON"), unique));
  expect_fault(R"({"name": "x"})", "2: JSON puzzle 1: the object has no \"puzzle\" field");
}

TEST(Faults, AVariantIsNeverTakenForItsGivens) {
  const std::string variant = "variant 9x9; grid: " + unique + "; anti-knight";
  expect_fault(variant, "2: a variant cannot follow");
  expect_fault("unknown\t" + variant, "2: a variant cannot follow");
  expect_fault(R"({"puzzle":")" + variant + R"("})", "2: JSON puzzle 1: a variant cannot follow");
  EXPECT_THAT(records_of(unique + "\nVariant 9x9\ngrid:\n" + rows + "anti-knight\n"),
              ElementsAre(unique, HasSubstr("line 2: a variant cannot follow")));
  EXPECT_THAT(records_of("Variant 2\n" + rows), ElementsAre(unique));
}

TEST(Faults, AFailedFormulaIsNoEmptyCell) {
  const std::string table = laid_out(unique, nine("@,@,@,@,@,@,@,@,@"), "");
  const std::size_t last = table.rfind(',', table.find('\n')) + 1;
  EXPECT_THAT(records_of(changed(table, last, table.find('\n') - last, "#REF!")),
              ElementsAre(StartsWith("1: row 1 has '#REF!'")));
}

TEST(Faults, ThatEndTheTextComeAfterItsGoodRecords) {
  EXPECT_THAT(records_of(unique + "\n" + std::string(100, '[')),
              ElementsAre(unique, HasSubstr("line 2: the JSON is nested deeper")));
  EXPECT_THAT(
      records_of("<opensudoku>" + repeated("<a>", 40) + repeated("</a>", 40) + "</opensudoku>"),
      ElementsAre(HasSubstr("line 1: the XML is nested deeper")));
  EXPECT_THAT(records_of("<opensudoku>\n<game data=>\n"),
              ElementsAre(HasSubstr("line 2: the XML is malformed")));
  EXPECT_THAT(records_of("[\n" + repeated(std::string(1 << 20, ' ') + "\n", 17)),
              ElementsAre(HasSubstr("larger than the limit of 16 MiB")));
  EXPECT_THAT(records_of("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s), ElementsAre(HasSubstr("binary file")));
  EXPECT_THAT(records_of(repeated("words\n", 1001)),
              ElementsAre(HasSubstr("no puzzle in the first")));
}

TEST(Parse, ThrowsWithLineAndCause) {
  try {
    (void)parse("# a comment\n" + unique.substr(1));
    FAIL();
  } catch (const InputError& error) {
    EXPECT_EQ(error.line(), 2);
    EXPECT_EQ(error.cause(), "the puzzle has 80 cells, expected 81");
    EXPECT_STREQ(error.what(), "line 2: the puzzle has 80 cells, expected 81");
  }
  EXPECT_THROW((void)parse(unique + "\n" + unique), InputError);
  EXPECT_THROW((void)parse_all("# nothing\n"), InputError);
}

}  // namespace
}  // namespace puzzlesmith::testing
