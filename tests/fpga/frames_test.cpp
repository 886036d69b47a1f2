#include <gtest/gtest.h>

#include "fpga/vector.h"

namespace puzzlesmith::testing {
namespace {

using fpga::Bytes;

TEST(Frames, RequestsAreThoseOfTheProtocol) {
  const fpga::Grid puzzle = grid_from(vector_clues);
  EXPECT_EQ(solve_request(puzzle), framed({0xC3, 9}) + puzzle.cells + Bytes{0x03});
  EXPECT_EQ(check_request(puzzle, 200), with_crc(Bytes{0x43, 200, 9} + puzzle.cells));
  EXPECT_EQ(fpga::status_request(7), framed({0x53, 0x07, 0x36, 0x04}));
  EXPECT_EQ(fpga::abort_request(8), framed({0x41, 0x08, 0xA2, 0xFA}));
}

TEST(Frames, AReplyIsTakenOnlyOnceItIsWhole) {
  Bytes received;
  std::vector<fpga::Reply> replies;
  for (const std::uint8_t byte : vector_reply() + report_frame(fpga::Reason::unique, 9)) {
    received.push_back(byte);
    if (auto reply = fpga::take_reply(received)) replies.push_back(*reply);
  }
  ASSERT_EQ(replies.size(), 2U);
  EXPECT_EQ(std::get<fpga::Solution>(replies[0]).grid, grid_from(vector_solution));
  const auto report = std::get<fpga::Report>(replies[1]);
  EXPECT_EQ(std::tuple(report.reason, report.tag, report.hertz, report.cycles, report.guesses),
            std::tuple(fpga::Reason::unique, 9, 50'000'000, 258, 3));
  EXPECT_TRUE(received.empty());
}

TEST(Frames, NoFlippedBitGetsThrough) {
  for (const Bytes& frame : {vector_reply(), grid_frame(1, 1, vector_solution),
                             report_frame(fpga::Reason::no_solution, 1)}) {
    for (std::size_t bit = 0; bit < 8 * frame.size(); ++bit) {
      Bytes received = frame;
      received[bit / 8] ^= 1U << (bit % 8);
      const std::optional<fpga::Reply> reply = fpga::take_reply(received);
      EXPECT_TRUE(!reply || std::holds_alternative<fpga::Garbage>(*reply)) << bit;
    }
  }
}

TEST(Frames, ACellMayEqualAHeaderByte) {
  // Order 14 has the digits A5, 3C, 5A and C3.
  const Bytes cells = framed({0xC3}) + Bytes(196 * 196 - 4, 1);
  Bytes received = with_crc(Bytes{0x47, 5, 1, 196} + cells);
  const std::optional<fpga::Reply> reply = fpga::take_reply(received);
  ASSERT_TRUE(reply);
  EXPECT_EQ(std::get<fpga::Solution>(*reply).grid, (fpga::Grid{14, cells}));
}

}  // namespace
}  // namespace puzzlesmith::testing
