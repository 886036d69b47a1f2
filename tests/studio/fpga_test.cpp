#include <gmock/gmock.h>

#include "studio/desk/asking.h"

namespace puzzlesmith::testing {
namespace {

using FpgaPage = Asked;

TEST_F(FpgaPage, ThePortComesFromTheSettingsAlone) {
  using ::testing::HasSubstr;
  write("board", "");
  start("allow=127.0.0.2 admin=127.0.0.1 fpga_port=\"$PWD/board\"");
  const std::string puzzle = example("sudoku/x-wing.txt");
  EXPECT_THAT(send("/api/v1/fpga?action=solve", puzzle).body,
              HasSubstr("/board: it is not a serial port"));
  EXPECT_THAT(send("/api/v1/fpga?action=solve&port=other", puzzle).body,
              HasSubstr("'port' is not an option of fpga"));
  EXPECT_THAT(send("/api/v1/fpga?action=--port%3Dother", puzzle).body, HasSubstr("needs action="));

  const Client visitor = client("127.0.0.2").with("Content-Type", "text/plain");
  EXPECT_EQ(visitor.request("POST", "/api/v1/fpga?action=solve", puzzle).status, 403);
  EXPECT_THAT(get("/fpga").body, HasSubstr("value=\"board\""));
  EXPECT_THAT(visitor.get("/fpga").body, ::testing::Not(HasSubstr("value=\"board\"")));
}

}  // namespace
}  // namespace puzzlesmith::testing
