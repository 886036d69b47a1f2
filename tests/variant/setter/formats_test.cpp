#include "variant/formats/formats.h"

#include <gmock/gmock.h>

#include "drafts.h"
#include "variant/formats/lz_string.h"

namespace puzzlesmith::variant {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// A 4x4 in f-puzzles, with more fields, and something in its first cell.
std::string document_with(const std::string& fields, const std::string& cell = "{}") {
  return R"({"size":4,"grid":[[)" + cell + ",{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]" +
         (fields.empty() ? "" : ",") + fields + "}";
}

std::string refusal_of(const std::string& text) {
  try {
    return "read as " + line_of(read_puzzle(text));
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string unpacked(std::string_view packed) {
  return lz_unpack(packed, largest_puzzle);
}

TEST(VariantFormats, PackingIsThatOfLzString) {
  EXPECT_EQ(lz_pack("Hello, world"), "BIUwNmD2A0AEDukBOYAmQ===");
  EXPECT_EQ(lz_pack("aaaaaaaaaa é→😀😀"), "IY1gECXhJhIvBuAB7Cg=");
  EXPECT_EQ(unpacked("IY1gECXhJhIvBuAB7Cg="), "aaaaaaaaaa é→😀😀");
  Random random(1);
  for (std::string text; text.size() < 300;
       text += static_cast<char>('a' + random.below(text.size() / 20 + 1))) {
    ASSERT_EQ(unpacked(lz_pack(text)), text);
  }
}

TEST(VariantFormats, EveryRuleKeepsItsMeaningInEveryForm) {
  Random random(2);
  for (const RuleEntry& entry : rules()) {
    for (const int size : {4, 12}) {
      Puzzle puzzle = blank_puzzle(size);
      const Grid grid = random_filling(puzzle, random);
      puzzle.constraints = {ConstraintSampler(puzzle, random).obeyed_by(entry.rule, grid)};
      // A pill is always read in reading order.
      if (entry.rule == Rule::arrow) std::ranges::sort(puzzle.constraints[0].cells);
      puzzle.givens[1] = grid[1];
      puzzle.pencil_marks[2] = only(size) | only(grid[2]);
      puzzle.solution = grid;
      for (const Form form :
           {Form::line, Form::text, Form::fpuzzles, Form::link, Form::sudokupad}) {
        const std::string text = written_as(form, puzzle);
        ASSERT_TRUE(recognises(text)) << text;
        const Puzzle again = read_puzzle(text);
        ASSERT_TRUE(size > 4 || plain_solutions(again) == plain_solutions(puzzle)) << text;
        // f-puzzles has only the windows.
        if (entry.rule == Rule::windoku) continue;
        ASSERT_EQ(line_of(again), line_of(puzzle)) << text;
      }
    }
  }
}

TEST(VariantFormats, WordsAndCosmeticsSurviveAndAreReportedUnused) {
  const Puzzle puzzle = read_puzzle(document_with(
      R"("title":"\"A\"; b # c\té😀","author":" x ","ruleset":"One.\n\ncage 3: r1c1\nvariant 9x9\n",)"
      R"("circle":[{"cells":["R0C1"],"baseC":"#FFF","value":"a;#\"b"}],"disabledlogic":["aic"],)"
      R"("line":[{"lines":[["?"]],"isNewConstraint":true}],)"
      R"("sandwichsum":[{"cell":"R0C2"}],"modularline":[],"antiking":false)",
      R"({"c":"#FFA0A0","value":3})"));
  EXPECT_THAT(unused_parts(puzzle),
              ElementsAre("rules-text", "cell", "circle", "line", "blank-sandwichsum"));
  EXPECT_EQ(puzzle.givens[0], 0);
  EXPECT_TRUE(puzzle.constraints.empty());
  for (const Form form : {Form::line, Form::text, Form::fpuzzles, Form::link, Form::sudokupad}) {
    EXPECT_EQ(read_puzzle(written_as(form, puzzle)), puzzle) << written_as(form, puzzle);
  }
}

TEST(VariantFormats, RulesThatSudokuPadLacksAreDrawnForIt) {
  Puzzle puzzle = read_puzzle("variant 4x4; renban: r1c1 r1c2");
  EXPECT_THAT(fpuzzles_of(puzzle), HasSubstr(R"("line":[{"lines":[["R1C1","R1C2"]],"outlineC")"));
  puzzle = read_puzzle(fpuzzles_of(puzzle));
  EXPECT_TRUE(unused_parts(puzzle).empty());
  puzzle.constraints.clear();
  EXPECT_THAT(fpuzzles_of(puzzle), Not(HasSubstr("R1C1")));
}

TEST(VariantFormats, LinksAreReadAsTheyArePassedAround) {
  const Puzzle puzzle = read_puzzle("variant 9x9; title: ~~~>>>; anti-king; cage 7: r1c1 r1c2");
  const std::string packed = lz_pack(fpuzzles_of(puzzle));
  ASSERT_THAT(packed, HasSubstr("+"));
  std::string spaced = packed;
  std::ranges::replace(spaced, '+', ' ');
  for (const std::string& text :
       {packed, "f-puzzles.com/?load=" + spaced, "My title\t" + packed + "\t123",
        "Try [this](https://sudokupad.app/fpuz" + packed + "?setting-nogrid=1)!",
        "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" + packed,
        "Week 3\r\n\r\n<" + sudokupad_link_of(puzzle) + ">\r\n"}) {
    EXPECT_TRUE(recognises(text)) << text;
    EXPECT_EQ(read_puzzle(text), puzzle) << text;
  }
}

TEST(VariantFormats, StatementsAreReadAsPeopleTypeThem) {
  EXPECT_EQ(
      line_of(
          read_puzzle("A title above\r\nVariant Sudoku 4×4\r\n\r\n"
                      "1 . | 0 _\r\n. . | . .\r\n----+----\r\n....\r\n.,.,.,2\r\n"
                      "Jigsaw:\r\nAAAB\r\nCABB\r\nCCDB\r\nCDDD\r\n"
                      "Killer Cage 7 R1C2,R1C3  # no colon\r\nThermo: r2c1r2c2\r\n"
                      "XV v: r3c1 r3c2; odd: r4c1 r4c2\r\nlittle killer 5: r0c3 down-left\r\n")),
      "variant 4x4; grid: 1..............2; regions: 1112312233423444; cage 7: r1c2 r1c3; "
      "thermometer: r2c1 r2c2; xv V: r3c1 r3c2; odd: r4c1; odd: r4c2; little-killer 5: r0c3 r1c2");
}

TEST(VariantFormats, FaultsAreRefusedWithTheirCause) {
  const std::string bomb =
      lz_pack(document_with(R"("title":")" + std::string(largest_puzzle, 'a') + "\""));
  const std::vector<std::pair<std::string, std::string>> cases{
      {document_with(R"("modularline":[{"lines":[["R1C1","R1C2"]]}])"),
       "rule 'modularline' is not known"},
      {document_with(R"("negative":["nabner"])"), "rule 'negative nabner' is not known"},
      {document_with("", R"({"doubler":true})"), "r1c1: the rule 'doubler' is not known"},
      {document_with(R"("odd":[{"cell":"R5C1"}])"), "odd: r5c1 is outside the 4x4 grid"},
      {document_with(R"("killercage":[{"cells":["R1C1"],"value":"<3"}])"),
       "'<3' is not a whole number"},
      {document_with(R"("xsum":[{"cell":"R1C1","value":"3"}])"), "must be just outside the grid"},
      {document_with("", R"({"value":5,"given":true})"), "5 is not from 0 to 4"},
      {document_with("", R"({"region":1})"), "the region at r1c2 has 3 cells, expected 4"},
      {document_with("\"text\":" + std::string(99, '[') + std::string(99, ']')), "nested deeper"},
      {"\n\n" + document_with("\n\"odd\":[,]"), "line 4: the JSON is faulty"},
      {R"({"size":17,"grid":[[{}]]})", "from 4x4 to 16x16"},
      {"https://f-puzzles.com/?load=" + bomb, "expands past the limit of 4 MiB"},
      {"https://f-puzzles.com/?load=" + bomb.substr(0, 60), "cut short"},
      {"https://sudokupad.app/abc123", "only names a puzzle on a server"},
      {"https://sudokupad.app/sclN4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLryBdZQmq8l54",
       "not in the f-puzzles form"},
      {"variant 4x4\nanti-king\nlockout: r1c1 r1c2", "line 3: the rule 'lockout' is not known"},
      {"variant 4x4\ngrid:\n1...\n...\n", "line 4: row 2 has 3 cells, expected 4"},
      {"variant 4x4\ngrid:\n1...\nanti-king", "'grid' has 1 row, expected 4"},
      {"variant 4x4; cage 5: r1c1 r1c1", "lists r1c1 twice"},
      {"variant 4x4; cosmetic antiking: true", "'antiking' is no cosmetic"},
      {"anti-king\nvariant 4x4", "line 1: this rule belongs to no puzzle"},
  };
  for (const auto& [text, cause] : cases) {
    EXPECT_TRUE(recognises(text)) << cause;
    EXPECT_THAT(refusal_of(text), HasSubstr(cause));
  }
}

TEST(VariantFormats, ClassicSudokuIsLeftToItsOwnGenre) {
  const std::string line(81, '.');
  for (const std::string& text :
       {line, line + "\thttps://sudokupad.app/abc123", "# variant 9x9\n" + line, "Windoku\n" + line,
        "https://sudokupad.app/abc123\n" + line, std::string(R"({"size":9,"grid":[[0,0,3]]})")}) {
    EXPECT_FALSE(recognises(text)) << text;
  }
}

}  // namespace
}  // namespace puzzlesmith::variant
