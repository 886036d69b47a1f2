#include <gmock/gmock.h>

#include "logic/formats/reader.h"
#include "logic/formats/writer.h"
#include "plain.h"

namespace puzzlesmith::logic {
namespace {

using ::testing::ElementsAre;

std::string fault_of(const std::string& text) {
  try {
    static_cast<void>(parse_all(text));
    return "";
  } catch (const InputError& fault) {
    return fault.what();
  }
}

TEST(LogicReader, EveryWrittenFormReadsBack) {
  for (const char* name : {"zebra.logic", "bake-off.logic", "open.logic", "clash.logic"}) {
    const Puzzle puzzle = parse(example(name));
    for (const std::string& text : {to_string(puzzle), to_plain(puzzle), to_line(puzzle)}) {
      EXPECT_TRUE(looks_like_logic(text)) << text;
      EXPECT_EQ(parse(text), puzzle) << text;
    }
    EXPECT_EQ(parse_all(to_document(puzzle) + to_document(puzzle) + to_line(puzzle)).size(), 3);
  }
}

TEST(LogicReader, TakesAFileAsPeopleTypeIt) {
  const Puzzle clean = parse(
      "Name: Ann, Bob, Zoë\nPet: cat, dog, fox\n1. Ann's pet is not the cat.\n2. Zoë owns the "
      "dog.\n");
  for (const char* text : {
           "\xEF\xBB\xBFName: Ann; Bob; Zoë\r\n\r\nPet:\tcat\tdog\tfox\r\nClues:\r\n1) Ann’s pet "
           "is not the cat\r\n2) Zoë owns the dog\r\n",
           "Our pets\n========\nName: Ann Bob Zo\xEB\nPet: cat, dog, and fox.\n- Ann\x92s pet "
           "isn't the cat.\n- Zo\xEB owns the dog.",
           "NAME: Ann,\n  Bob, Zoë\npet: cat,dog,fox\nClue 1: Ann's pet is\n   not the cat.\n#2 "
           "ZOË owns the dog.",
           "Ann's pet is not the cat.\nZoë owns the dog.\nName: Ann, Bob, Zoë\nPet: cat, dog, "
           "fox\n",
       }) {
    EXPECT_TRUE(looks_like_logic(text)) << text;
    const Puzzle puzzle = parse(text);
    EXPECT_EQ(puzzle.categories[0].items, clean.categories[0].items) << text;
    EXPECT_EQ(puzzle.categories[1].items, clean.categories[1].items) << text;
    EXPECT_EQ(brute_force(puzzle), brute_force(clean)) << text;
  }
}

TEST(LogicReader, FindsTheOrderOfNumbersDaysAndTimes) {
  const Puzzle puzzle = parse(
      "Age: 30, 10, 20\nDay: Sat, Sun, Mon\nTime: 11:00, 12:00, 1:00\n"
      "Score: 10..50 by 20\nRoom (unordered): 7, 3, 5\n");
  EXPECT_THAT(puzzle.categories[0].items, ElementsAre("10", "20", "30"));
  EXPECT_THAT(puzzle.categories[1].values, ElementsAre(5000, 6000, 7000));
  EXPECT_THAT(puzzle.categories[2].values, ElementsAre(660'000, 720'000, 780'000));
  EXPECT_THAT(puzzle.categories[3].items, ElementsAre("10", "30", "50"));
  EXPECT_TRUE(puzzle.categories[4].values.empty());
}

TEST(LogicReader, ThereAreThreeHousesDeclaresThem) {
  const Puzzle puzzle = parse(
      "Name: Ann, Bob, Cy\nPet: cat, dog, fox\nThere are three houses.\nAnn lives in the first "
      "house.");
  EXPECT_EQ(puzzle.categories[0].name, "House");
  EXPECT_EQ(count(puzzle).solutions, 12);
}

TEST(LogicReader, TitleIsACategoryOnlyInAPuzzleAboutBooks) {
  const std::string rest = "Name: Ann, Bob\nPet: cat, dog\n";
  EXPECT_EQ(parse("Title: Cats, mostly\nAuthor: Jo March\n" + rest).categories.size(), 2);
  const Puzzle books = parse("Title: Emma, Dracula\n" + rest + "Ann reads Emma.");
  EXPECT_EQ(books.categories.size(), 3);
  EXPECT_EQ(parse(to_line(books)), books);
}

TEST(LogicReader, AFaultHasItsLineAndCause) {
  const std::string heading = "Name: Ann, Bob\nPet: cat, dog\n";
  EXPECT_EQ(fault_of(heading + "Hat: red, blue, green"),
            "line 3: 'Hat' has 3 items, but 'Name' has 2");
  EXPECT_EQ(fault_of(heading + "Hat: red, Red"), "line 3: 'Red' is in 'Hat' twice");
  EXPECT_THAT(fault_of(heading + "\nAnn owns the cta."),
              ::testing::StartsWith("line 4: unknown word"));
  EXPECT_THAT(fault_of("Pets\nAnn owns the cta.\n" + heading),
              ::testing::StartsWith("line 2: unknown word"));
  EXPECT_THAT(fault_of("House: 1..13\nAge: 1..13"), ::testing::HasSubstr("from 2 to 12 items"));
  EXPECT_THAT(fault_of(heading + "Size (numeric): big, small"),
              ::testing::HasSubstr("not all numbers"));
}

TEST(LogicReader, ClaimsNoOtherGenresNotes) {
  for (const char* text :
       {"Title: One, two\nAuthor: Smith, J.\nDate: May 5, 2001\n\n#####\n#@$.#\n#####\n",
        "title \"A: b, c, d\"\nwidth 2\nheight 1\nrows\n2\n", "c note: a, b, c\np cnf 1 1\n1 0\n",
        "| rows: a, b\n| columns: c, d\na b\n", "pieces: F, L, P\nmoves: turn and flip\n####\n"}) {
    EXPECT_FALSE(looks_like_logic(text)) << text;
  }
}

TEST(LogicReader, ASolutionReadsBack) {
  const Puzzle puzzle = parse(example("bake-off.logic"));
  const Solution solution = check(puzzle).solutions.at(0);
  EXPECT_EQ(read_solution(to_string(solution, puzzle), puzzle), solution);
  EXPECT_THROW(static_cast<void>(read_solution("Ann", puzzle)), InputError);
}

TEST(LogicReader, ADamagedFileIsReadOrRefused) {
  const std::string whole_text = example("bake-off.logic") + example("zebra.logic");
  Random random(1);
  int refused = 0;
  for (int round = 0; round < 1000; ++round) {
    std::string text = whole_text;
    const std::size_t at = random.below(text.size());
    const std::size_t size = random.below(12);
    text.replace(at, size, whole_text.substr(random.below(text.size()), round % 12));
    if (round % 4 == 0) text[random.below(text.size())] = static_cast<char>(round / 4);
    static_cast<void>(looks_like_logic(text));
    try {
      for (const Puzzle& puzzle : parse_all(text)) {
        ASSERT_NE(check(puzzle).verdict, Verdict::unknown);
      }
    } catch (const InputError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 500);
}

}  // namespace
}  // namespace puzzlesmith::logic
