#include <gmock/gmock.h>

#include "core/text/characters.h"
#include "core/text/line_reader.h"
#include "support/layouts.h"

namespace puzzlesmith::testing {
namespace {

using namespace std::string_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

std::vector<std::string> lines_of(ByteSource source) {
  LineReader reader(std::move(source));
  std::vector<std::string> lines;
  while (const auto line = reader.next()) {
    lines.emplace_back(*line);
    EXPECT_EQ(reader.line(), lines.size());
  }
  return lines;
}

template <class Unit>
std::string bytes_of(const std::basic_string<Unit>& units, bool big_endian) {
  std::string bytes;
  for (const Unit unit : units) {
    for (std::size_t byte = 0; byte < sizeof unit; ++byte) {
      bytes += static_cast<char>(unit >> 8 * (big_endian ? sizeof unit - 1 - byte : byte));
    }
  }
  return bytes;
}

ByteSource endless(char byte) {
  return {.read = [byte](std::span<char> buffer) {
    std::ranges::fill(buffer, byte);
    return buffer.size();
  }};
}

TEST(LineReader, SplitsAtEveryKindOfEndingWhereverAReadStops) {
  for (std::size_t size = 1; size < 20; ++size) {
    EXPECT_THAT(lines_of(trickle("one\r\ntwo\rthree\n\r\n\nlast", size)),
                ElementsAre("one", "two", "three", "", "", "last"));
    EXPECT_THAT(lines_of(trickle("first\r\n", size)), ElementsAre("first"));
  }
}

TEST(LineReader, DecodesWideEncodingsWhereverAReadStops) {
  for (const bool big : {false, true}) {
    for (std::size_t size = 1; size < 8; ++size) {
      EXPECT_THAT(lines_of(trickle(bytes_of(u"\uFEFFé€\r\n😀1"s, big), size)),
                  ElementsAre("\uFEFFé€", "😀1"));
      EXPECT_THAT(lines_of(trickle(bytes_of(u"12\n3"s, big), size)), ElementsAre("12", "3"));
      EXPECT_THAT(lines_of(trickle(bytes_of(U"\uFEFF😀\n1"s, big), size)),
                  ElementsAre("\uFEFF😀", "1"));
    }
  }
}

TEST(LineReader, ShowsWhereWideTextIsBroken) {
  EXPECT_THAT(lines_of(source_of("1\0002\0003"s)), ElementsAre("12\uFFFD"));
  EXPECT_THAT(lines_of(source_of("1\0002\0\0\xD8"s + "3\0"s)), ElementsAre("12\uFFFD3"));
}

TEST(LineReader, TakesALineAtTheLimitAndRefusesAnEndlessOne) {
  EXPECT_EQ(lines_of(source_of(std::string(largest_text, '1').append("\n2"))).size(), 2);
  EXPECT_THAT([] { lines_of(endless('1')); }, ThrowsMessage<InputError>(HasSubstr("16 MiB")));
  EXPECT_THAT([] { lines_of(endless(0)); }, ThrowsMessage<InputError>(HasSubstr("binary")));
}

TEST(Characters, QuotedTextCannotDriveATerminal) {
  EXPECT_EQ(quote("a\x1B[2J\n\xC2\x9B"), "'a\\x1B[2J\\x0A\\x9B'");
  EXPECT_EQ(quote("caf\xE9 café"), "'café café'");
  EXPECT_EQ(quote(repeated("é", 41)), "'" + repeated("é", 40) + "' and more");
}

}  // namespace
}  // namespace puzzlesmith::testing
