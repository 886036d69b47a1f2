#include <gmock/gmock.h>

#include "sudoku/canvas/formats/reader.h"
#include "sudoku/canvas/formats/writer.h"
#include "sudoku/formats/writer.h"
#include "support/layouts.h"
#include "support/plain_canvas.h"
#include "support/puzzles.h"
#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

using namespace sudoku::canvas;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

Puzzle some(const std::string& name, std::uint64_t seed = 30) {
  Random random(seed);
  return random_puzzle(layout_called(name), 50, random);
}

/// Each record as its line, or as "line: cause".
std::vector<std::string> read(const std::string& text, const Tags& tags = {}) {
  LineReader lines(source_of(text));
  const EntryList list = Reader(lines, tags).next(1000);
  std::vector<std::string> records;
  for (std::size_t record = 0; record < list.entries.size(); ++record) {
    const std::string* cause = list.origins.fault(record);
    records.push_back(cause == nullptr
                          ? to_string(list.entries[record].value().puzzle)
                          : std::to_string(list.origins.lines[record]) + ": " + *cause);
  }
  return records;
}

std::string written(const Puzzle& puzzle, std::string_view format,
                    Alphabet alphabet = Alphabet::from_one) {
  std::string text;
  write({puzzle, alphabet}, *std::ranges::find(sudoku::formats, format, &Format::name), text);
  return text;
}

std::string untagged(const Puzzle& puzzle, std::string_view format,
                     Alphabet alphabet = Alphabet::from_one) {
  const std::string text = written(puzzle, format, alphabet);
  if (format == "line") return text.substr(0, text.find_first_of("\t\n")) + "\n";
  return text.starts_with("# ") ? text.substr(text.find('\n') + 1) : text;
}

void expect_read_as(const std::string& text, const Puzzle& puzzle) {
  SCOPED_TRACE(text);
  const std::string line = to_string(puzzle);
  EXPECT_TRUE(needs_canvas(text));
  EXPECT_THAT(read(text), ElementsAre(line));
  const std::string saved = "\uFEFFMy puzzles\r\n\r\n" + replaced(text + "\n" + text, "\n", "\r\n");
  EXPECT_TRUE(needs_canvas(saved));
  EXPECT_THAT(read(saved), ElementsAre(line, line));
}

TEST(CanvasForms, WhatIsWrittenIsReadBackWithItsLayoutAndRules) {
  for (const std::string& name : layout_names) {
    for (const char* format : {"line", "grid", "sdk", "csv", "grids"}) {
      const Puzzle puzzle = some(name);
      if (name == "9x9" || (format == std::string("grids") && puzzle.layout.digits() != 9))
        continue;
      expect_read_as(written(puzzle, format), puzzle);
    }
  }
}

TEST(CanvasForms, NamedLayoutsAreToldFromTheirCanvas) {
  for (const char* name :
       {"samurai", "butterfly", "sohei", "windmill", "gattai8", "shogun", "sumo"}) {
    const Puzzle puzzle = some(name);
    const std::string rows = untagged(puzzle, "sdk");
    for (const char* gap : {"#", " ", "", ".", "x", "-"}) {
      expect_read_as(replaced(rows, "#", gap), puzzle);
    }
    expect_read_as(replaced(replaced(rows, ".", "0"), "#", "."), puzzle);
    expect_read_as(replaced(rows, "\n", "") + "\n", puzzle);
    expect_read_as(replaced(replaced(untagged(puzzle, "csv"), "#", ""), ".", ""), puzzle);
  }
}

TEST(CanvasForms, ASamuraisGridsMayComeInEitherOrderWithSharedCluesWrittenOnce) {
  const Puzzle puzzle = some("samurai");
  std::vector<std::string> grids;
  for (std::size_t grid = 0; grid < 5; ++grid) {
    grids.push_back(to_string(puzzle).substr(grid * 81, 81));
  }
  const auto joined_as = [&](std::vector<int> order, const std::vector<std::string>& labels,
                             bool blocks) {
    std::string text;
    for (std::size_t part = 0; part < 5; ++part) {
      const std::string& grid = grids[order[part]];
      text += blocks ? labels[part] + "\n" + laid_out(grid, nine("@@@@@@@@@")) + "\n"
                     : grid + " " + labels[part] + "\n";
    }
    return text;
  };
  for (const bool blocks : {false, true}) {
    expect_read_as(joined_as({0, 1, 2, 3, 4}, {"1", "2", "3", "4", "5"}, blocks), puzzle);
    expect_read_as(joined_as({0, 1, 3, 4, 2}, {"1", "2", "3", "4", "5"}, blocks), puzzle);
    expect_read_as(joined_as({2, 4, 3, 1, 0}, {"Centre", "BR", "bottom left", "tr", "TL"}, blocks),
                   puzzle);
  }
  expect_read_as(joined_as({0, 1, 3, 4, 2}, {"A", "B", "C", "D", "S"}, true), puzzle);
  EXPECT_FALSE(needs_canvas(lines(grids)));
  EXPECT_THAT(read(lines(grids), {.layout = puzzle.layout}), ElementsAre(to_string(puzzle)));

  for (const int row : {0, 1, 2}) {
    grids[2].replace(row * 9, 3, "...");
    grids[4].replace(row * 9, 3, "...");
  }
  expect_read_as(joined_as({0, 1, 2, 3, 4}, {"TL", "TR", "M", "BL", "BR"}, false), puzzle);
}

TEST(CanvasForms, SparseCanvasesKeepTheirEmptyCellsAndRows) {
  Random random(31);
  for (int round = 0; round < 30; ++round) {
    const Puzzle puzzle = random_puzzle(layout_called("samurai"), 22, random);
    const std::string table = replaced(written(puzzle, "csv"), ".", "");
    expect_read_as(table, puzzle);
    expect_read_as(table + std::string(20, ',') + "\n", puzzle);
    expect_read_as(replaced(replaced(table, "#", "X"), ",", "\t"), puzzle);
    expect_read_as(replaced(written(puzzle, "sdk"), "#", "-"), puzzle);
  }
}

TEST(CanvasForms, TablesListsAndOpeningTagsCoverEveryPuzzle) {
  const std::string line = to_string(some("samurai"));
  const std::string other = to_string(some("samurai", 2));
  EXPECT_THAT(read("solution,puzzle\n" + other + "," + line), ElementsAre(line));
  EXPECT_THAT(read("[\"" + line + "\", \"" + other + "\"]"), ElementsAre(line, other));
  EXPECT_THAT(read("# diagonals\n" + line + "\n" + other),
              ElementsAre(line + "\tdiagonals", other + "\tdiagonals"));
}

TEST(CanvasFaults, ALabelledSamuraiWithABadOrMissingLineTakesNoneFromTheNext) {
  const std::string line = to_string(some("samurai"));
  const std::string good = written(some("samurai"), "grids");
  for (const auto& [size, message] :
       {std::pair{85, "1: the Samurai has 4 labelled grids"}, {1, "2: the puzzle has 80 cells"}}) {
    const std::string text = std::string(good).erase(85, size) + good;
    EXPECT_TRUE(needs_canvas(text));
    EXPECT_THAT(read(text), ElementsAre(StartsWith(message), line));
  }
}

TEST(CanvasForms, FiveOrdinaryPuzzlesStayFiveEvenIfNumbered) {
  std::string numbered;
  std::string blocks;
  for (int number = 1; number <= 5; ++number) {
    numbered += to_string(some("9x9", number)) + " " + std::to_string(number) + "\n";
    blocks += std::to_string(number) + "\n" + written(some("9x9", number), "sdk");
  }
  EXPECT_FALSE(needs_canvas(numbered));
  EXPECT_FALSE(needs_canvas(blocks));
  for (std::uint64_t seed = 0; seed < 1500; seed += 5) {
    numbered.clear();
    for (int number = 1; number <= 5; ++number) {
      const Layout single = layout_called("9x9");
      numbered += std::to_string(number) + ". " +
                  to_string({single, generate(single, {.seed = seed + number}).clues}) +
                  " SE 7.2\n";
    }
    ASSERT_FALSE(needs_canvas(numbered)) << numbered;
  }
}

TEST(CanvasForms, GiantsAlphabetsAreToldApartByTheirSymbols) {
  for (const char* name : {"12x12", "16x16", "25x25"}) {
    const Puzzle puzzle = some(name);
    for (const Alphabet alphabet :
         {Alphabet::from_one, Alphabet::from_zero, Alphabet::letters, Alphabet::numbers}) {
      for (const char* format : {"line", "sdk", "grid", "csv"}) {
        expect_read_as(untagged(puzzle, format, alphabet), puzzle);
      }
    }
    expect_read_as(lower_case(untagged(puzzle, "sdk")), puzzle);
    expect_read_as(replaced(untagged(puzzle, "sdk"), ".", "0"), puzzle);
    expect_read_as(
        "4\n1\n" +
            replaced(replaced(untagged(puzzle, "sdk", Alphabet::numbers), ".", "-1"), " ", "\t"),
        puzzle);
  }
  for (const char* name : {"36x36", "81x81", "225x225"}) {
    const Puzzle puzzle = some(name);
    const std::string text = replaced(untagged(puzzle, "sdk", Alphabet::numbers), ".", "0");
    EXPECT_TRUE(needs_canvas(text.substr(0, 16384)));
    EXPECT_TRUE(parse(text) == puzzle);
    EXPECT_TRUE(parse(to_string(puzzle)) == puzzle);
  }
}

TEST(CanvasForms, SymbolsThatFitTwoAlphabetsNeedTheOption) {
  const std::string text = "1F" + std::string(254, '.');
  EXPECT_THAT(read(text), ElementsAre(HasSubstr("say which with --symbols")));
  EXPECT_THAT(read(text, {.alphabet = Alphabet::from_zero}), ElementsAre(StartsWith("2G.")));
}

TEST(CanvasForms, SmallGridsOnOneLineAreNotTheRowsOfAGiant) {
  const std::string line = untagged(some("4x4"), "line");
  EXPECT_EQ(read(repeated(line, 20)), std::vector(20, to_string(some("4x4"))));
}

TEST(CanvasForms, RulesBetweenBoxesGiveTheirShape) {
  const Puzzle puzzle = some("6x6/3x2");
  const std::string band = repeated("@ @ | @ @ | @ @\n", 3);
  expect_read_as(laid_out(to_string(puzzle), band + "----+-----+----\n" + band), puzzle);
}

TEST(CanvasFaults, ADisagreementNamesTheCell) {
  std::string line(405, '.');
  line[80] = '4';
  line[162 + 20] = '7';
  line[243 + 30] = line[243 + 31] = '1';
  EXPECT_TRUE(needs_canvas(line));
  EXPECT_THAT(read(line), ElementsAre("1: two grids disagree in the shared cell r9c9 of the "
                                      "canvas: grid TL has 4, and grid M has 7 at its r3c3"));
}

TEST(CanvasFaults, AreNamedAndTakeNoGoodPuzzleWithThem) {
  const std::string line = to_string(some("samurai"));
  const std::string rows = written(some("samurai"), "sdk");
  const std::string giant = untagged(some("16x16"), "sdk");
  const auto expect_fault = [&](const std::string& bad, const std::string& message) {
    EXPECT_TRUE(needs_canvas(bad)) << bad;
    EXPECT_THAT(read(line + "\n" + bad + "\n" + rows),
                ElementsAre(line, StartsWith(message), line));
  };
  expect_fault(line.substr(1), "2: a line of 404 cells does not make any known layout");
  expect_fault("q" + line.substr(1), "2: cell 1 has 'q'");
  expect_fault(line + "\tlayout=ninja", "2: the record's tags are faulty");
  expect_fault(std::string(rows).erase(22 * 7, 1),
               "9: row 8 of the samurai does not have 21 cells");
  expect_fault(std::string(rows).replace(22 * 7, 1, "q"), "9: r8c1 has 'q'");
  expect_fault(std::string(rows).replace(22 * 4 + 10, 1, "5"), "2: the gaps of the canvas");
  expect_fault(giant.substr(0, 17) + giant, "2: the 16x16 has 17 rows, expected 16");
  expect_fault(giant.substr(17), "16: the 16x16 has 15 rows, expected 16");
  expect_fault(std::string(giant).replace(17 * 5, 1, "Z"), "7: r6c1 has 'Z', expected 1 to G");
}

TEST(CanvasFaults, RulesAreNeverDroppedFromAFileOfPlainPuzzles) {
  EXPECT_THAT(records_of(unique + "\n" + unique + "\tdiagonals\n" + unique + " # no diagonals\n"),
              ElementsAre(unique, HasSubstr("rules of its own"), unique));
}

TEST(CanvasForms, ParseAllTakesMixedLayoutsAndParseOnlyOne) {
  const std::vector puzzles{some("samurai"), some("6x6"), some("sohei")};
  std::string text;
  for (const Puzzle& puzzle : puzzles) {
    text += written(puzzle, "line");
  }
  EXPECT_EQ(parse_all(text), puzzles);
  EXPECT_THROW((void)parse(text), InputError);
  EXPECT_THROW((void)parse_all(text + "12345\n"), InputError);
}

}  // namespace
}  // namespace puzzlesmith::testing
