#include <fnmatch.h>
#include <gmock/gmock.h>

#include "plain.h"

namespace puzzlesmith::crossword {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

std::vector<std::string> texts_of(const std::vector<Word>& words) {
  std::vector<std::string> texts(words.size());
  std::ranges::transform(words, texts.begin(), &Word::text);
  return texts;
}

TEST(WordList, FoldsCaseAccentsSpacesAndPunctuation) {
  const WordList list(
      "\xEF\xBB\xBF"
      "Crème brûlée;60\r\nrock 'n' roll\n\n# a comment\ncaf\xE9 ; 45\n"
      "Straße\t30\nœuvre,20\nR2-D2;10;a robot\nsee, saw\nёлка\n");
  EXPECT_THAT(list.find("*"),
              ElementsAre(Word{"CREMEBRULEE", 60}, Word{"ROCKNROLL", 50}, Word{"SEESAW", 50},
                          Word{"ЁЛКА", 50}, Word{"CAFE", 45}, Word{"STRASSE", 30},
                          Word{"OEUVRE", 20}, Word{"R2D2", 10}));
  EXPECT_EQ(list.score_of("Café"), 45);
  EXPECT_EQ(list.score_of("cafes"), std::nullopt);
}

TEST(WordList, LetsALaterListRescoreBeforeTheMinimumApplies) {
  const std::vector<std::string_view> texts{"cat;50\ndog;10\ndog;55\nemu;20", "CAT;5\nemu;70"};
  EXPECT_THAT(WordList(texts, 50).find("???"), ElementsAre(Word{"EMU", 70}, Word{"DOG", 55}));
}

TEST(WordList, NamesTheLineOfABadScore) {
  EXPECT_THAT([] { WordList("cat;50\ndog;high\n"); },
              ThrowsMessage<InputError>(HasSubstr("line 2: 'high' is not a score")));
  EXPECT_THROW(WordList("\n\n"), InputError);
}

TEST(WordList, DropsPossessivesAndMarksDownNamesInTheDefaultList) {
  const WordList list = WordList::standard();
  EXPECT_EQ(list.score_of("orate"), 50);
  EXPECT_EQ(list.score_of("Aaron"), 40);
  EXPECT_EQ(list.score_of("eclair"), 50);
  EXPECT_EQ(list.score_of("Aarons"), std::nullopt);
}

TEST(Patterns, MatchAsTheShellDoes) {
  Random random(1);
  const plain::Scores scores = plain::random_words(random, 4, 6, 40);
  const WordList list = plain::list_of(scores);
  const std::vector<std::string> pieces{"A", "B", "?", "?", "*", "*", "[AC]", "[!B]", "[B-D]", "Z"};
  for (int round = 0; round < 300; ++round) {
    std::string pattern;
    for (std::uint64_t size = 1 + random.below(6); size > 0; --size) {
      pattern += pieces[random.below(pieces.size())];
    }
    std::vector<Word> expected;
    for (const auto& [word, score] : scores) {
      if (fnmatch(pattern.c_str(), word.c_str(), 0) == 0) expected.push_back({word, score});
    }
    std::ranges::stable_sort(expected, std::greater(), &Word::score);
    ASSERT_EQ(list.find(pattern), expected) << pattern;
    expected.resize(std::min<std::size_t>(expected.size(), 7));
    ASSERT_EQ(list.find(pattern, 7), expected) << pattern;
  }
}

TEST(Patterns, FindAnagrams) {
  const WordList list("listen\nsilent\ntinsel\nlistens\nlentil\nstolen\nnest\n");
  EXPECT_THAT(texts_of(list.find("/enlist")), ElementsAre("LISTEN", "SILENT", "TINSEL"));
  EXPECT_THAT(texts_of(list.find("s*/enl@st")), ElementsAre("SILENT", "STOLEN"));
  EXPECT_THAT(texts_of(list.find("/ll????")), ElementsAre("LENTIL"));
  EXPECT_THAT(texts_of(list.find("/ss*")), ElementsAre("LISTENS"));
  EXPECT_THAT(texts_of(list.find("/[ns][n]##[ei][e]")), ElementsAre("LISTEN", "SILENT", "TINSEL"));
}

TEST(Patterns, FindEveryPairForSchrodingerSquares) {
  Random random(2);
  const plain::Scores scores = plain::random_words(random, 3, 4, 60);
  std::set<std::string> expected;
  for (const auto& [first, first_score] : scores) {
    for (const auto& [second, second_score] : scores) {
      if (first.size() == 4 && second.size() == 4 && first[0] == 'C' && second[0] == 'B' &&
          first.substr(1, 2) == second.substr(1, 2) && first[3] != second[3]) {
        expected.insert(std::string(first).append("/").append(second));
      }
    }
  }
  const WordList list = plain::list_of(scores);
  const std::vector<WordPair> pairs = list.find_pairs("{c/b}??{?/?}");
  std::set<std::string> found;
  for (const auto& [first, second] : pairs) {
    found.insert(first.text + "/" + second.text);
  }
  EXPECT_EQ(found, expected);
  ASSERT_GT(pairs.size(), 5U);
  const WordPair third = list.find_pairs("{c/b}??{?/?}", 3).back();
  EXPECT_EQ(third.first, pairs[2].first);
  EXPECT_EQ(third.second, pairs[2].second);
  EXPECT_EQ(WordList("cat\nbat\n").find_pairs("{?/?}at").size(), 1U);
}

TEST(Patterns, SayWhatIsWrongWithThem) {
  const WordList list("cat");
  for (const char* const pattern : {"", "c[at", "c]t", "[]", "[z-a]", "a/", "{c/b}at"}) {
    EXPECT_THROW(static_cast<void>(list.find(pattern)), std::invalid_argument) << pattern;
  }
  EXPECT_THROW(static_cast<void>(list.find_pairs("{c}at")), std::invalid_argument);
}

}  // namespace
}  // namespace puzzlesmith::crossword
