// Every way of writing a puzzle gives the same puzzle.

#include <gmock/gmock.h>

#include "sudoku/formats/writer.h"
#include "support/layouts.h"
#include "support/puzzles.h"

namespace puzzlesmith::testing {
namespace {

using namespace sudoku;
using ::testing::ElementsAre;

const std::string whole(81, '@');
const std::string commas = repeated("@", 9, ",");

struct Form {
  std::string pattern;
  std::string empty = ".";
};

std::vector<Form> line_forms() {
  return {{whole},
          {whole, "0"},
          {whole, "_"},
          {whole, "*"},
          {whole, "-"},
          {whole, "x"},
          {whole, "X"},
          {whole, "·"},
          {"  " + whole + "  "},
          {whole + " # by me"},
          {whole + "\t7.2"},
          {whole + " 5"},
          {whole + "," + its_solution, "0"},
          {whole + ":1:" + its_solution},
          {"17,\"" + whole + "\",easy"},
          {"Monday 2026-01-05;" + whole},
          {repeated("@", 81, " ")},
          {repeated("@", 81, ","), ""},
          {repeated("@@@@@@@@@", 9, "/")},
          {repeated(std::string(27, '@'), 3, " ")},
          {"https://example.org/sudoku.htm?bd=" + whole + "&n=1", "0"},
          {"https://example.org/sudoku-" + whole + ".html", "0"},
          {"https://example.org/?q=p%3D" + whole},
          {"0.0012345678901234567,20240105-101112-000123," + whole},
          {"Puzzle 2: " + repeated("@@@@@@@@@", 9, " ")},
          {"int grid[9][9] = {" + repeated("{" + commas + "}", 9, ",") + "};", "0"},
          {"example.org/play#" + whole}};
}

std::vector<Form> row_forms() {
  const std::string boxed = "| @ @ @ | @ @ @ | @ @ @ |";
  const std::string rule = "+-------+-------+-------+\n";
  const std::string dashes = std::string(81, '-') + "\n";
  return {{nine("@@@@@@@@@")},
          {nine("@@@@@@@@@"), "-"},
          {nine("@@@@@@@@@"), "x"},
          {nine("@@@@@@@@@", "\n"), "_"},
          {nine("@@@@@@@@@\n")},
          {nine("@@@ @@@ @@@", "\n"), "0"},
          {nine("@@@|@@@|@@@", "---+---+---\n"), "-"},
          {nine("@@@|@@@|@@@", "---|---|---\n")},
          {nine("@@@!@@@!@@@", "---!---!---\n")},
          {" *-----------*\n" + nine(" |@@@|@@@|@@@|", " |---+---+---|\n") + " *-----------*\n"},
          {rule + nine(boxed, rule) + rule},
          {dashes + nine(boxed, dashes) + dashes},
          {"[code]\n" + nine(boxed, ":-------+-------+-------:\n") + "'-------'-------'\n[/code]"},
          {"┌───┬───┐\n" + nine("│ @ @ @ │ @\u00A0@ @ │ @ @ @ │", "├───┼───┤\n") + "└───┴───┘"},
          {"Grid 01\n" + nine("@@@@@@@@@"), "0"},
          {"#A An author\n[Puzzle]\n" + nine("@@@@@@@@@ # a row")},
          {nine(commas), ""},
          {nine(commas), "0"},
          {nine(repeated("@.0", 9, ",")), "0"},
          {nine(repeated("@.000000000000000000e+00", 9, " ")), "0"},
          {nine(commas), "NaN"},
          {nine(repeated("\"@\"", 9, ";")), ""},
          {nine(repeated("@", 9, "\t")), ""},
          {nine(repeated("@", 9, ", ")), " "},
          {nine("|" + repeated(" @ |", 9), "|" + repeated("---|", 9) + "\n"), " "},
          {"A title,,,,,,,,\n" + nine(commas), ""},
          {"board = [\n" + nine("  [" + commas + "],") + "]", "0"},
          {nine("{" + commas + "},"), "0"},
          {"{" + nine("{" + commas + "},  // a row") + "}", "0"},
          {"board = np.array([" + nine("[" + commas + "],") + "])", "0"},
          {"[" + nine("[" + repeated("@", 9, " ") + "]") + "]", "0"},
          {nine("Row 1: @@@@@@@@@")},
          {"No. 1234\n" + nine("@@@@@@@@@") + "ED=11.9/1.2/1.2"},
          {"1/10\n" + nine("@@@@@@@@@") + "SE 9.0"},
          {nine("[" + repeated("\"@\"", 9, ",") + "],"), ""}};
}

std::vector<Form> json_forms() {
  const std::string nested = "[" + repeated("[" + commas + "]", 9, ",") + "]";
  return {{nested, "0"},
          {nested, "null"},
          {replaced(nested, "@", "@.0"), "0"},
          {replaced(nested, "@", "'@'")},
          {replaced(replaced(nested, "@", "\"@\""), "]]", "],]"), ""},
          {replaced(replaced(nested, "[", "[\n"), ",", ",\n"), "None"},
          {"[" + repeated(commas, 9, ",\n") + "]", "0"},
          {"[" + repeated("@", 81, ", ") + "]", "0"},
          {"[" + repeated("\"@@@@@@@@@\"", 9, ",") + "]"},
          {"[\"" + whole + "\"]"},
          {R"({"solution": ")" + its_solution + R"(", "Puzzle": ")" + whole + "\"}"},
          {"{\n\"puzzles\": [{\"id\": 1, \"board\": " + nested + "}]\n}", "0"}};
}

/// The same, with two empty rows.
std::string with_empty_rows(std::string cells) {
  return cells.replace(0, 9, 9, '.').replace(36, 9, 9, '.');
}

TEST(Forms, AreAllReadAloneAndBesideOthers) {
  for (const auto& forms : {line_forms(), row_forms(), json_forms()}) {
    for (const auto& [pattern, empty] : forms) {
      for (const std::string& cells : {unique, with_empty_rows(unique)}) {
        const std::string text = laid_out(cells, pattern, empty);
        SCOPED_TRACE(text);
        EXPECT_THAT(records_of(text), ElementsAre(cells));
        EXPECT_THAT(records_of("\uFEFFMy puzzles\r\n\r\n" + replaced(text, "\n", "\r\n") + "\r\n"),
                    ElementsAre(cells));
        EXPECT_THAT(records_of(repeated(text + "\n\n", 2) + twin_clues),
                    ElementsAre(cells, cells, twin_clues));
      }
    }
  }
}

TEST(Forms, GridsNeedNothingBetweenThem) {
  EXPECT_EQ(records_of(repeated(laid_out(unique, nine("@@@@@@@@@", "\n")), 3)),
            std::vector(3, unique));
  const std::string grid = laid_out(unique, nine("@@@|@@@|@@@", "---|---|---\n"));
  EXPECT_EQ(records_of(repeated(repeated(grid, 50), 50)), std::vector(2500, unique));
}

TEST(Forms, TheEmptyGridIsAPuzzleInEveryStyle) {
  for (const char* empty : {".", "0", "-", "_", "*", "x"}) {
    EXPECT_THAT(records_of(laid_out(empty_grid, whole, empty)), ElementsAre(empty_grid));
    EXPECT_THAT(records_of(laid_out(empty_grid, nine("@@@@@@@@@"), empty)),
                ElementsAre(empty_grid));
  }
}

TEST(Forms, HeadersTitlesAndCountsAreNotRecords) {
  for (const char* top :
       {"quizzes,solutions", "49158", "2026-12-25", "--- Book 1 ---", "caf\xE9"}) {
    EXPECT_THAT(records_of(top + ("\n" + unique)), ElementsAre(unique)) << top;
  }
  EXPECT_THAT(records_of("Day 1\n" + unique + "\nDay 2\n" + unique + "\nThe hard ones:\n" + unique),
              ElementsAre(unique, unique, unique));
}

TEST(Forms, AHeaderTellsWhenTheSolutionComesFirst) {
  const std::string record = its_solution + "," + unique + "\n";
  for (const char* header : {"Solution,Puzzle\n", "solved,unsolved\n", "answer,board\n"}) {
    EXPECT_THAT(records_of(header + record + record), ElementsAre(unique, unique));
  }
  EXPECT_THAT(records_of("puzzle_id,solution,puzzle\n\"a, b\"," + record), ElementsAre(unique));
  EXPECT_THAT(records_of("Solutions included, puzzles first\n" + unique + " " + its_solution),
              ElementsAre(unique));
}

TEST(Forms, ARuleAsLongAsAPuzzleIsStillARule) {
  const std::string rule = std::string(81, '-') + "\n";
  EXPECT_THAT(records_of("Title\n" + rule + unique + "\n" + rule), ElementsAre(unique));
  EXPECT_THAT(records_of(laid_out(unique, whole, "-") + "\n" + rule),
              ElementsAre(unique, empty_grid));
}

TEST(Forms, OpenSudokuGivesTheCluesOfNewAndSavedGames) {
  std::string saved = "version: 1&#10;";
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    saved += its_solution.substr(cell, 1) + (unique[cell] == '.' ? "|1,2,|1|" : "|-|0|");
  }
  EXPECT_THAT(records_of("<?xml version=\"1.0\"?>\n<opensudoku><name>A &amp; B</name>\n" +
                         laid_out(unique, "<game data=\"" + whole + "\"/>\n", "0") +
                         "<folder><game data='" + saved + "'/></folder>\n<game/></opensudoku>\n" +
                         twin_clues),
              ElementsAre(unique, unique, "5: '' is not a puzzle", twin_clues));
}

TEST(Forms, PencilMarksAreReadCellByCell) {
  Marks marks = Puzzle().marks();
  marks[0] = only(1) | only(9);
  marks[80] = only(4);
  const std::string open = "123456789";
  EXPECT_EQ(parse("1.......9" + repeated(open, 79) + "...4....."), Puzzle(marks));
  EXPECT_EQ(parse("91 " + repeated(open + " ", 8) + "\n" +
                  repeated(repeated(open, 9, " ") + "\n", 7) + ". . . | . . . | . . 4"),
            Puzzle(marks));
}

TEST(Forms, WhatIsWrittenIsReadBack) {
  Random random(10);
  for (int round = 0; round < 200; ++round) {
    const Puzzle clues(round == 0 ? Grid{} : random_grid(random));
    Marks marks = random_marks(random);
    std::ranges::replace(marks, 0, all_digits);
    for (const Format& format : formats) {
      if (format.name == "dimacs" || format.name == "grids" || format.name == "minlex") continue;
      const bool holds_marks =
          std::string("line grid marks sukaku").find(format.name) != std::string::npos;
      const Puzzle second = holds_marks ? Puzzle(marks) : clues;
      std::string text(format.header);
      write(clues, format, text);
      write(second, format, text.append(format.separator));
      ASSERT_THAT(parse_all(text.append(format.footer)), ElementsAre(clues, second)) << text;
    }
  }
}

TEST(Forms, TheFastPathAgreesWithTheGeneralReader) {
  Random random(11);
  const std::vector<std::string> tails{"", "", " 1.2", ",x", "\t", "1", "q", "\r", ";\r" + unique};
  std::string text;
  for (int line = 0; line < 3000; ++line) {
    std::string cells = replaced(to_string(random_grid(random)), ".", line % 2 == 0 ? "." : "0");
    if (line > 0 && random.below(4) == 0)
      cells[random.below(81)] = static_cast<char>(random.below(256));
    text += cells + tails[random.below(tails.size())] + "\n";
  }
  // With a byte at a time, the fast path never has a whole line.
  const std::vector<std::string> expected = records_of(trickle(text, 1));
  EXPECT_GE(expected.size(), 2900);
  EXPECT_EQ(records_of(text), expected);
  EXPECT_EQ(records_of(trickle(text, 1000), 7), expected);
}

}  // namespace
}  // namespace puzzlesmith::testing
