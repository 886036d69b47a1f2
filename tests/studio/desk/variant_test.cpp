#include <gmock/gmock.h>

#include "studio/desk/asking.h"

namespace puzzlesmith::testing {
namespace {

using VariantDesk = Asked;

TEST_F(VariantDesk, ASurveyDrawsAndNamesWhatThePuzzleHas) {
  start();
  const nlohmann::json survey = json_in(send("/desk/variant/survey",
                                             "variant 4x4; renban: r2c2 r2c3; cage 7: r1c2 r2c3;"
                                             R"(cosmetic text: {"cells":["R1C1"],"value":"<b>"})"));
  EXPECT_EQ(survey["names"][1], "the killer cage at r1c2");
  EXPECT_THAT(survey["picture"].get<std::string>(), ::testing::HasSubstr(">&lt;b&gt;</text>"));
  EXPECT_TRUE(survey["sentences"].back().contains("sample"));
  // Twelve houses, and the cage's two cells, which share none.
  ASSERT_EQ(survey["rivals"].size(), 13U);
  EXPECT_EQ(survey["rivals"][12], nlohmann::json({1, 6}));
}

TEST_F(VariantDesk, AFaultyMarkIsRefusedWithItsCause) {
  start();
  for (const auto& [text, cause] :
       {std::pair("variant 4x4; odd: r5c1", "r5c1 is outside"),
        std::pair("variant 4x4; fog: r1c1", "is not known"), std::pair("variant 17x17", "16x16")}) {
    const Reply reply = send("/desk/variant/survey", text);
    EXPECT_EQ(reply.status, 400);
    EXPECT_THAT(reply.body, ::testing::HasSubstr(cause));
  }
}

TEST_F(VariantDesk, APuzzleThatWouldTakeLongToDrawIsRefused) {
  start();
  std::string text = "variant 16x16";
  for (int line = 0; line < 2048; ++line) {
    text += "; entropic: r1c1 r16c16";
  }
  EXPECT_EQ(send("/desk/variant/survey", text).status, 200);
  EXPECT_EQ(send("/desk/variant/survey", text + "; odd: r1c1").status, 413);
}

TEST_F(VariantDesk, VariantsOfACollectionDownloadAsOneFile) {
  start();
  const std::string first = "variant 4x4; grid: 1...............; odd: r2c2";
  const std::string second = "variant 4x4; grid: ................; cage 3: r1c1 r1c2";
  ASSERT_EQ(send("/desk/saved?genre=variant&name=Mine", first).status, 200);
  ASSERT_EQ(send("/desk/saved?genre=variant&collection=1", second).status, 200);
  EXPECT_EQ(get("/collections/1/download?like=1").body, lines({first, second}));
}

}  // namespace
}  // namespace puzzlesmith::testing
