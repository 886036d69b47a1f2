#include <gmock/gmock.h>

#include "chess/formats/formats.h"
#include "chess/formats/reader.h"
#include "core/random.h"

namespace puzzlesmith::chess {
namespace {

const std::string diagram_text = "8/8/1p6/8/8/2Q3N1/p4KR1/1k5r";

const std::vector<std::string> forms{
    diagram_text + " #2", "8/8/1p6/8/8/2Q3S1/p4KR1/1k5r w - - 0 1 #2",
    "A title\r\n\r\n" + diagram_text + " b - -\t#2\tKe3\r\n",
    "\"" + diagram_text + R"( w - - 0 1","#2",Ke3)", diagram_text + "; #2",
    diagram_text + " White mates in two", "Mate in 2\n" + diagram_text,
    diagram_text + " w - - dm 2; id \"one; two\";", diagram_text + " w - - bm #2; 00:00;",
    "[Event \"Problem #7\"]\n[FEN \"" + diagram_text +
        " w - - 0 1\"]\n\n1. Ke3 {a (mate} Re1+ 2. Qxe1# 1-0",
    "[FEN \"" + diagram_text + " w - - 0 1\"]\n[Stipulation \"#2\"]\n*",
    // NOLINTNEXTLINE(bugprone-suspicious-missing-comma)
    "BeginProblem\nPieces White Kf2 Qc3 Rg2 Sg3\nBlack Kb1 Rh1 Pa2b6\nStip #2\nOpti Try Defe "
    "1\nEndP",
    "anfang steine weiss kf2 dc3 tg2 sg3 schwarz kb1 th1 ba2b6 ford #2 ende",
    "debut pieces blanc Rf2 Dc3 Tg2 Cg3 noir Rb1 Th1 Pa2b6 enonce #2 fin",
    "beg forsyth 17p24Q3S1p4KR2k5r stipulation #2 end",
    // NOLINTNEXTLINE(bugprone-suspicious-missing-comma)
    "---\nalgebraic:\n  white: [Kf2, Qc3, Rg2, Sg3]\n  black:\n  - Kb1\n  - Rh1\n  - Pa2\n  - Pb6\n"
    "stipulation: #2\noptions: [SetPlay]\n"};

std::string fault_in(const std::string& text) {
  try {
    return "accepted: " + to_string(parse(text));
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(ChessFormats, AllGiveTheSameProblem) {
  for (const std::string& form : forms) {
    EXPECT_TRUE(looks_like_chess(form)) << form;
    EXPECT_EQ(fault_in(form), "accepted: " + diagram_text + " w - - 0 1 #2") << form;
  }
}

TEST(ChessFormats, RefuseByNameWhatIsFairyOrImpossible) {
  const std::string popeye = "begin stip #2\npieces white Ka1 black Kh8\n";
  const std::string olive = "algebraic: {white: [Ka1], black: [Kh8]}\nstipulation: h#2\n";
  const std::vector<std::pair<std::string, std::string>> faults{
      {popeye + "condition Circe", "line 3: the fairy condition 'Circe'"},
      {popeye + "white Ga2", "grasshopper"},
      {popeye + "white Na2", "nightrider"},
      {popeye + "white royal Qa2", "'royal'"},
      {popeye + "neutral Qa2", "neutral"},
      {popeye + "option quodlibet", "'quodlibet'"},
      {popeye + "twin condition Madrasi", "'Madrasi'"},
      {popeye + "twin move b1 b2", "b1, which is empty"},
      {popeye + "twin add white Rh1", "in b): Black is in check"},
      {olive + "options: [Circe]", "'Circe'"},
      {diagram_text + " hs#2", "'hs#2'"},
      {diagram_text + " #2 Circe", "'Circe'"},
      {diagram_text + " #2, Circe", "'Circe'"},
      {diagram_text + " Mate in 2 Madrasi", "'Madrasi'"},
      {diagram_text + " #121", "from 1 to 120"},
      {diagram_text, "no stipulation"},
      {"7k/8/8/8/8/8/NS6/K7 #2", "nightrider"},
      {"7k/8/8/8/8/8/8/K6K #2", "White has 2 kings"},
      {"7k/8/8/8/8/8/8/K5P1 #2", "g1, on the first rank"},
      {"7k/8/8/8/8/8/8/K6R #2", "Black is in check, but White is to move"},
      {"7k/8/8/8/8/8/8/K6r h#2", "White is in check, but Black is to move"},
      {"7k/8/8/8/8/8/9/K7 #2", "rank 2 has 9 squares"},
      {"7k/8/8/8/8/8/8/K7 w - e6 #2", "en passant square e6"}};
  for (const auto& [text, words] : faults) {
    EXPECT_THAT(fault_in(text), ::testing::HasSubstr(words));
  }
}

TEST(ChessFormats, MakeTwinsAsPopeyeDoes) {
  const std::vector<std::pair<std::string, std::string>> twins{
      {"move b2 c3", "8/8/7k/8/8/2N5/8/K7"},
      {"exchange a1 b2", "8/8/7k/8/8/8/1K6/N7"},
      {"remove b2 add black Pa7b7", "8/pp6/7k/8/8/8/8/K7"},
      {"substitute S R", "8/8/7k/8/8/8/1R6/K7"},
      {"rotate 90", "2k5/8/8/8/8/8/6N1/7K"},
      {"mirror a1<-->h1", "8/8/k7/8/8/8/6N1/7K"},
      {"mirror a1<-->h8", "7K/6N1/8/8/8/8/8/2k5"},
      {"shift a1 a2", "8/7k/8/8/8/1N6/K7/8"},
      {"polishtype", "8/8/7K/8/8/8/1n6/k7"},
      {"move b2 c3 twin continued move c3 d4", "8/8/7k/8/3N4/8/8/K7"}};
  for (const auto& [changes, placement] : twins) {
    const Problem problem = parse("8/8/7k/8/8/8/1N6/K7 h#2 twin " + changes);
    EXPECT_EQ(placement_of(parts_of(problem).back().diagram), placement) << changes;
    EXPECT_EQ(parse(to_string(problem)), problem);
    EXPECT_EQ(parse("BeginProblem\n" + to_popeye(problem)), problem);
  }
}

TEST(ChessFormats, KeepRightsAndIntentionThroughPopeye) {
  const std::string line =
      "r3k2r/8/8/8/3pP3/8/8/R3K2R b Kq e3 0 1 h#2 duplex zeroposition remove a1 solutions 2 key "
      "Kd8";
  EXPECT_EQ(to_string(parse("begin " + to_popeye(parse(line)))), line);
}

TEST(ChessFormats, AnswerMutatedTextWithAProblemOrAnInputError) {
  Random random(1);
  int accepted = 0;
  for (int round = 0; round < 20'000; ++round) {
    std::string text = forms[random.below(forms.size())];
    const std::string& donor = forms[random.below(forms.size())];
    text.replace(random.below(text.size()), random.below(4), donor, random.below(donor.size()),
                 random.below(8));
    if (round % 4 == 0) text.resize(random.below(text.size()));
    const std::string answer = fault_in(text);
    if (!answer.starts_with("accepted: ")) continue;
    ++accepted;
    ASSERT_EQ(fault_in(answer.substr(10)), answer) << text;
  }
  EXPECT_GT(accepted, 1000);
}

}  // namespace
}  // namespace puzzlesmith::chess
