#include <gmock/gmock.h>

#include "crossword/formats/files.h"
#include "plain.h"

namespace puzzlesmith::crossword {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

constexpr std::array every_format{FileFormat::text, FileFormat::line, FileFormat::xd,
                                  FileFormat::ipuz, FileFormat::puz};

Puzzle read_back(const Puzzle& puzzle, FileFormat format) {
  const Written written = write(puzzle, format);
  EXPECT_THAT(written.losses, IsEmpty()) << written.bytes;
  EXPECT_TRUE(looks_like_crossword(written.bytes)) << written.bytes;
  Puzzle again = parse(written.bytes);
  again.puz_file = puzzle.puz_file;
  return again;
}

auto refusal_with(const std::string& words) {
  return ThrowsMessage<InputError>(HasSubstr(words));
}

auto parsing(std::string bytes) {
  return [bytes = std::move(bytes)] { static_cast<void>(parse(bytes)); };
}

TEST(Formats, EachKeepsEverythingThatAPuzzleHas) {
  Puzzle puzzle = parse(
      "[HEART](A)[C/B]~\nÉ#.[2]\n(STAR)ES#\n"
      "Shaded: r2c1\nStyle: british\nEditor: Zoë\nDismissed: r3c2=A\n"
      "A1. <i>Tom & Jerry</i> ~ 1 < 2 \\\\ \"so\"\\twice ~ X\nD9. Stray\n"
      "A1 ^Enumeration: 5,2\n");
  puzzle.notes = "Two\nlines: of notes";
  for (const char* const title : {"Déjà vu", "漢字 “quoted” 🎉"}) {
    puzzle.title = title;
    for (const FileFormat format : every_format) {
      EXPECT_EQ(read_back(puzzle, format), puzzle) << write(puzzle, format).bytes;
    }
  }
}

TEST(Formats, SayWhatTheyWouldLose) {
  const Puzzle barred = parse("Bars-right: r1c2\nABCD\nEFGH\n");
  EXPECT_THAT(write(barred, FileFormat::puz).losses, ElementsAre("the bars"));
  EXPECT_EQ(read_back(barred, FileFormat::ipuz), barred);
  EXPECT_EQ(read_back(barred, FileFormat::xd), barred);
}

TEST(Formats, ALineKeepsAStyleBesideAFieldOfThatName) {
  const Puzzle puzzle = parse("Style: cryptic\nStyle: british\nGenre: Mini\n..\n..\n");
  ASSERT_EQ(puzzle.details.size(), 2U);
  EXPECT_EQ(parse(to_string(puzzle)), puzzle);
}

TEST(Formats, ALineKeepsWhateverASquareMayHold) {
  const auto parts = std::to_array<std::string>(
      {"a", "é",    "1",   "/",   "|",       "[",      "]",
       "{", "}",    "(",   ")",   ":",       " ",      "#",
       ".", "\\\"", "\\n", "\\t", "\\u0001", "\u00A0", std::string(150, '\xE9')});
  Random random(4);
  const auto square = [&] {
    std::string text;
    for (std::uint64_t left = 1 + random.below(4); left > 0; --left) {
      text += parts[random.below(parts.size())];
    }
    return '"' + text + '"';
  };
  int kept = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string file = R"({"dimensions": {"width": 2, "height": 1}, "solution": [[)";
    file.append(square()).append(",").append(square()).append("]]}");
    try {
      const Written line = write(parse(file), FileFormat::line);
      ASSERT_THAT(line.losses, IsEmpty()) << file;
      ++kept;
    } catch (const InputError& error) {
      ASSERT_THAT(error.what(), HasSubstr("a square"));
    }
  }
  EXPECT_GT(kept, 1000);
}

TEST(Text, TellsALastRowFromTheHeadingOfItsClues) {
  for (const char* const grid : {"IDEA/DOWN 1A=Notion", "ACROSS/ 1A=Over"}) {
    EXPECT_EQ(read_back(parse(grid), FileFormat::text), parse(grid));
  }
  EXPECT_EQ(parse("IDEA\nDOWN\n\nDOWN\nD1. Papers\n").rows, 2);
  EXPECT_EQ(parse("IDEA\nNOON\nDOWN\n1. At home\n").rows, 2);
}

TEST(Text, HoldsSeveralPuzzles) {
  EXPECT_THAT(parse_all("AB\nCD\n\nEFG/HIJ\n"), ElementsAre(parse("AB/CD"), parse("EFG/HIJ")));
  EXPECT_THROW(static_cast<void>(parse_all("\n")), InputError);
}

TEST(Puz, IsLatin1UnlessItNeedsUtf8) {
  Puzzle puzzle = parse("Title: Café\nAB\nCD\n");
  EXPECT_THAT(write(puzzle, FileFormat::puz).bytes, HasSubstr(std::string("Caf\xE9\0", 5)));
  puzzle.title = "Ω";
  EXPECT_EQ(write(puzzle, FileFormat::puz).bytes.substr(24, 3), "2.0");
}

TEST(Puz, IsRefusedIfAnyByteOfItsContentChanges) {
  const std::string bytes = write(parse(plain::example("mini.xd")), FileFormat::puz).bytes;
  for (const std::size_t at : {0, 15, 20, 44, 55, 90, 105, 150}) {
    std::string damaged = bytes;
    damaged[at] ^= 1;
    EXPECT_THAT(parsing(damaged), refusal_with("damaged")) << at;
  }
  EXPECT_THAT(parsing(bytes.substr(0, 70)), refusal_with("ends in the middle of its grid"));
}

TEST(Puz, PublishedFilesComeBackWhole) {
  const std::filesystem::path folder = plain::outside_data();
  if (!exists(folder)) GTEST_SKIP() << "there is no " << folder;
  for (const char* const name : {"Feb0308_oddnumbering", "diagramless", "nyt_nov0596", "unicode",
                                 "nyt_rebus_with_notes_and_shape", "washpost"}) {
    const std::string bytes = testing::read_file(folder / (std::string(name) + ".puz"));
    Puzzle puzzle = parse(bytes);
    EXPECT_EQ(write(puzzle, FileFormat::puz).bytes, bytes) << name;
    puzzle.puz_file.clear();
    EXPECT_EQ(read_back(puzzle, FileFormat::puz), puzzle) << name;
    for (const FileFormat format : every_format) {
      EXPECT_EQ(read_back(puzzle, format).squares, puzzle.squares) << name;
    }
  }
  // This one has nothing in the bytes that mean nothing, so it can be written from scratch.
  Puzzle unicode = parse(testing::read_file(folder / "unicode.puz"));
  const std::string original = std::exchange(unicode.puz_file, "");
  EXPECT_EQ(write(unicode, FileFormat::puz).bytes, original);

  const Puzzle locked = parse(testing::read_file(folder / "nyt_locked.puz"));
  EXPECT_TRUE(locked.is_scrambled);
  EXPECT_THAT(write(locked, FileFormat::xd).losses, ElementsAre("the scrambled solution"));
  EXPECT_THAT(parsing(testing::read_file(folder / "ONE_bad.puz")), refusal_with("damaged"));
}

TEST(Ipuz, KeepsWhatItDoesNotUnderstandEvenThroughAnotherFormat) {
  const Puzzle puzzle = parse(R"(ipuz({"kind": ["http://ipuz.org/crossword/crypticcrossword#1"],
    "dimensions": {"width": 2, "height": 2}, "com.example:id": 7, "block": "!",
    "styles": {"ring": {"shapebg": "circle"}},
    "puzzle": [[{"cell": 7, "style": "ring"}, {"style": {"color": "FF0000"}}], [0, "!"]],
    "solution": [["a", {"value": "T"}], [["S", "N"], "!"]],
    "clues": {"Across:Over": [{"number": "7", "clue": "R &amp; B", "hints": ["x"]}],
              "Down": ["Like"]}}))");
  EXPECT_EQ(write(puzzle, FileFormat::line).bytes.substr(0, 9), "AT/[S/N]#");
  EXPECT_TRUE(puzzle.squares[0].is_circled);
  EXPECT_EQ(puzzle.clues.at({Direction::across, 1}), "R & B");
  const std::string again = write(read_back(puzzle, FileFormat::xd), FileFormat::ipuz).bytes;
  for (const char* const part : {"com.example:id", "FF0000", "cryptic", "hints", R"("cell":"7")"}) {
    EXPECT_THAT(again, HasSubstr(part));
  }
  EXPECT_THAT(parsing("{\"a\":" + std::string(100, '[')), refusal_with("limit of 64 levels"));
}

TEST(Xd, ReadsRebusesSpecialSquaresAndSections) {
  const Puzzle puzzle = parse(
      "## Grid\n\n1a_\nb:#\n\n## Clues\n\nA1. Up ~ ONEA\n\n## Metadata\n"
      "Rebus: 1=ONE b=X|Y :=COLON\nSpecial: shaded\n");
  EXPECT_EQ(write(puzzle, FileFormat::line).bytes,
            "[ONE]A~/[X/Y][COLON]#\tShaded=\"r1c2 r2c1\" 1A=Up\n");
}

TEST(Jpz, IsReadZippedOrNot) {
  const Puzzle expected = parse(plain::example("mini.xd"));
  for (const char* const name : {"mini.jpz", "mini.xml"}) {
    const Puzzle puzzle = parse(plain::example(name));
    EXPECT_EQ(puzzle.squares, expected.squares);
    EXPECT_EQ(puzzle.clues, expected.clues);
    EXPECT_EQ(puzzle.author, expected.author);
  }
  EXPECT_THAT(parsing(plain::example("mini.jpz").substr(0, 200)), refusal_with("damaged"));
}

TEST(Jpz, IsRefusedIfItExpandsPastTheLimit) {
  const auto bomb = std::filesystem::path(PUZZLESMITH_SOURCE_DIR) / "tests/crossword/17-mib.jpz";
  EXPECT_THAT(parsing(testing::read_file(bomb)), refusal_with("expands past the limit of 16 MiB"));
}

TEST(Text, IsReadAsPeopleTypeIt) {
  const std::vector<Square> expected = parse("CAT\nA.E\nTE#\n").squares;
  for (const char* const text :
       {"cat\r\na?e\r\nte#", "\xEF\xBB\xBF  C A T\n  A _ E\n  T E #\n", "C,A,T\nA,,E\nT,E,#\n",
        "C\tA\tT\nA\t-\tE\nT\tE\t■\n", "Monday\nCAT\nA.E\nTE#\n",
        "My first grid\n\nCAT\n\nA.E\n\nTE#\n", "CAT\nA.E\n\nTE#\n", "CAT/A.E/TE#", "CAT|A.E|TE#",
        "+-+-+-+\n|C|A|T|\n|A|.|E|\n|T|E|#|\n",
        "# a comment\nCAT\nA.E\nTE#\n\nAcross\n1. Pet\n\nDOWN\n1 Pet\n"}) {
    EXPECT_EQ(parse(text).squares, expected) << text;
    EXPECT_TRUE(looks_like_crossword(text)) << text;
  }
  EXPECT_THAT(parsing("CAT\nARE\nTENT\n"), refusal_with("line 3: row 3 has 4 squares, expected 3"));
  EXPECT_THAT(parsing("CAT\nA!E\n"), refusal_with("line 2: '!' is not a letter"));
  EXPECT_THAT(parsing(std::string(101, 'A')), refusal_with("limit of 100"));
}

TEST(Text, IsToldFromOtherGenres) {
  for (const char* const text : {"#...\n....\n....\n...#\n", "CARD\n....\n....\n....\n"}) {
    EXPECT_TRUE(looks_like_crossword(text)) << text;
  }
  for (const char* const text : {"##..\n#...\n....\n.###\n", "AB..\n..A.\n.C..\n...D\n", "1.\n.2\n",
                                 "....\n....\n....\n....\n", "XX.\n.X.\n.XX\n", "a b c\n"}) {
    EXPECT_FALSE(looks_like_crossword(text)) << text;
  }
}

TEST(Readers, RefuseOrReadEveryMutant) {
  const Puzzle mini = parse(plain::example("mini.xd"));
  std::vector<std::string> files{plain::example("mini.jpz"), plain::example("mini.xml")};
  for (const FileFormat format : every_format) {
    files.push_back(write(mini, format).bytes);
  }
  Random random(3);
  int refused = 0;
  for (int round = 0; round < 2100; ++round) {
    std::string bytes = files[round % files.size()];
    bytes[random.below(bytes.size())] = bytes[random.below(bytes.size())];
    if (round % 3 == 0) bytes.erase(random.below(bytes.size()), random.below(40));
    try {
      const Puzzle puzzle = parse(bytes);
      EXPECT_FALSE(write(puzzle, every_format[round % 5]).bytes.empty());
      EXPECT_EQ(write(puzzle, FileFormat::line).losses, puzzle.unread) << bytes;
    } catch (const InputError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 500);
}

}  // namespace
}  // namespace puzzlesmith::crossword
