#include "draw/output/image.h"

#include <gmock/gmock.h>

#include <pugixml.hpp>

#include "support/printed.h"

namespace puzzlesmith::testing {
namespace {

using draw::Fonts;
using draw::ImageFormat;
using draw::Weight;

using Images = WithPoppler;

TEST_F(Images, ShapesLandWhereTheSceneSays) {
  const draw::Colour grey = draw::rgb(0x808080);
  write("a.pdf",
        encode({.size = {200, 100},
                .shapes = {draw::Raster{{0, 0}, {40, 40}, 2, 1, {draw::black, grey}},
                           draw::Circle{{70, 20}, 10, draw::rgb(0, 0.5)},
                           draw::line({100, 20}, {200, 20}, {.width = 4, .dashes = {20, 20}}),
                           draw::Text{{190, 90}, "right", 10, draw::Anchor::right},
                           draw::Text{{20, 95}, "upwards", 10, {}, {}, draw::black, -90}}},
               ImageFormat::pdf));
  const Greys page = greys_of("a.pdf", 1);
  EXPECT_EQ(std::pair(page.width, page.height), std::pair(200, 100));
  EXPECT_EQ(page.at(18, 20), 0);
  EXPECT_EQ(page.at(22, 20), 128);
  EXPECT_NEAR(page.at(70, 20), 128, 2);
  EXPECT_EQ(page.at(110, 20), 0);
  EXPECT_EQ(page.at(130, 20), 255);
  const Words words = words_in("a.pdf").at(0);
  ASSERT_EQ(words.size(), 2);
  EXPECT_NEAR(std::ranges::find(words, "right", &Word::text)->x, 180, 2);
  EXPECT_NEAR(std::ranges::find(words, "upwards", &Word::text)->y, 76, 3);
}

TEST_F(Images, AnSvgCarriesARasterAsAnEnlargedPng) {
  const std::vector pixels{draw::black, draw::white};
  write("a.svg", encode({{9, 9}, {draw::Raster{{1, 1}, {5, 5}, 2, 1, pixels}}}, ImageFormat::svg));
  const draw::Scene alone{{2, 1}, {draw::Raster{{0, 0}, {2, 1}, 2, 1, pixels}}};
  draw::Fonts fonts;
  EXPECT_EQ(run(R"(grep -oP 'base64,\K[^"]*' a.svg | base64 -d)").out,
            encode(alone, ImageFormat::png, fonts, 1024));
}

TEST_F(Images, TextStaysTextInAnSvg) {
  const std::string words = "</text><script>&amp; \"'数独";
  draw::Fonts fonts("a'b\"<c");
  const std::string svg =
      encode({.size = {9, 9}, .shapes = {draw::Text{.text = words}}, .title = words + "\t\x01\xE9"},
             ImageFormat::svg, fonts);
  pugi::xml_document document;
  ASSERT_TRUE(document.load_string(svg.c_str()));
  const pugi::xml_node root = document.child("svg");
  EXPECT_EQ(root.child_value("text"), words);
  EXPECT_EQ(root.child_value("title"), words + " \\x01é");
  EXPECT_THAT(root.attribute("font-family").value(), ::testing::StartsWith("'a\\'b\"<c',"));
}

TEST_F(Images, WrappingKeepsEveryCharacterWithinTheWidth) {
  draw::Fonts fonts;
  for (const std::string text :
       {"a few short words, and averyveryverylongwordwithnobreak",
        "数独は三かける三のブロックに区切られた正方形の枠内に数字を入れる"}) {
    std::string kept;
    for (const std::string& line : fonts.wrap(text, 10, draw::Weight::bold, 60)) {
      EXPECT_LE(fonts.width_of(line, 10, draw::Weight::bold), 60.01) << line;
      kept += line;
    }
    std::string wanted = text;
    std::erase(wanted, ' ');
    std::erase(kept, ' ');
    EXPECT_EQ(kept, wanted);
  }
}

TEST(Fonts, MeasureAndBreakATextOfAnyLength) {
  Fonts fonts;
  const double letter = fonts.width_of("m", 10, Weight::regular);
  const std::string word(60'000, 'm');
  EXPECT_NEAR(fonts.width_of(word, 10, Weight::regular) / letter, 60'000, 600);
  EXPECT_EQ(fonts.wrap(word.substr(0, 6000), 10, Weight::regular, 30.5 * letter),
            std::vector(200, word.substr(0, 30)));

  std::string words;
  for (int count = 0; count < 1000; ++count) {
    words += "mém mmm ";
  }
  EXPECT_EQ(fonts.wrap(words, 10, Weight::regular, 8 * letter),
            std::vector<std::string>(1000, "mém mmm"));
}

}  // namespace
}  // namespace puzzlesmith::testing
