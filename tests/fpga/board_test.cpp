// The host against boards that misbehave, each a script behind a pseudo-terminal of the test's own.

#include <fcntl.h>
#include <gmock/gmock.h>
#include <poll.h>

#include <thread>

#include "fpga/trial.h"
#include "fpga/vector.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::testing {
namespace {

using fpga::Bytes;
using fpga::Question;
using fpga::Reason;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class MockBoard {
 public:
  /// Gives the reply to the puzzle frame of this number, from 0.
  using Script = std::function<Bytes(int number, fpga::Tag tag)>;

  explicit MockBoard(Script script, fpga::State state = fpga::State::finished)
      : script_(std::move(script)), state_(state) {
    EXPECT_EQ(::unlockpt(master_.number()), 0);
    line_.emplace(device(), "mock");
    thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
  }

  [[nodiscard]] std::string device() const {
    std::array<char, 64> name{};
    ::ptsname_r(master_.number(), name.data(), name.size());
    return name.data();
  }

  [[nodiscard]] fpga::Board connect(Seconds patience = Seconds(20)) {
    return fpga::Board(*std::move(line_), patience);
  }

  void say(const Bytes& bytes) const {
    EXPECT_EQ(::write(master_.number(), bytes.data(), bytes.size()), std::ssize(bytes));
  }

  std::atomic<bool> is_mute = false;
  std::atomic<int> aborts = 0;

 private:
  void serve(const std::stop_token& stop) {
    Bytes frame;
    for (int number = 0; !stop.stop_requested();) {
      pollfd wanted{.fd = master_.number(), .events = POLLIN, .revents = 0};
      std::uint8_t byte = 0;
      if (::poll(&wanted, 1, 5) <= 0 || ::read(wanted.fd, &byte, 1) != 1) continue;
      frame.push_back(byte);
      if (frame.size() < 7 || is_mute) continue;
      const std::uint8_t code = frame[3];
      if (code == 'A') {
        ++aborts;
        say(report_frame(Reason::aborted, frame[4]));
      } else if (code == 'S') {
        say(report_frame(Reason::status, frame[4], state_));
      } else if (frame.size() == (code == 'C' ? 89U : 87U)) {
        say(script_(number++, frame[4]));
      } else {
        continue;
      }
      frame.clear();
    }
  }

  Script script_;
  fpga::State state_;
  Descriptor master_{::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)};
  std::optional<fpga::Line> line_;
  std::jthread thread_;
};

fpga::Trial try_on(MockBoard& mock, Question question, std::string_view clues = vector_clues,
                   const Budget& budget = {}) {
  fpga::Board board = mock.connect();
  return run_trial(board, question, grid_from(clues), fpga::Comparison::if_needed, budget);
}

TEST(Host, AnExchangeThatGoesWrongIsTriedAgain) {
  MockBoard mock([](int number, fpga::Tag tag) {
    Bytes garbled = vector_reply();
    ++garbled[40];
    return std::array{report_frame(Reason::bad_checksum, tag), garbled, vector_reply()}.at(number);
  });
  mock.say({0xA5, 0x3C, 0x5A, 0xC3, 1, 2, 3});
  const fpga::Trial trial = try_on(mock, Question::solve);
  EXPECT_EQ(trial.verdict, Verdict::solvable);
  EXPECT_EQ(trial.board.solutions, std::vector{grid_from(vector_solution)});
  EXPECT_EQ(trial.board.report.cycles, 258U);
}

TEST(Host, ASolutionIsNotBelievedUnlessItFitsTheCluesAndTheRules) {
  MockBoard another([](int, fpga::Tag) { return vector_reply(); });
  EXPECT_THAT([&] { try_on(another, Question::solve, "1" + std::string(80, '0')); },
              ThrowsMessage<fpga::LineError>(HasSubstr("breaks the rules or the clues")));
  MockBoard repeating([](int, fpga::Tag tag) { return grid_frame(tag, 1, std::string(81, '1')); });
  EXPECT_THAT([&] { try_on(repeating, Question::check, std::string(81, '0')); },
              ThrowsMessage<fpga::LineError>(HasSubstr("breaks the rules or the clues")));
}

TEST(Host, FalseVerdictsAreCaught) {
  MockBoard unique([](int, fpga::Tag tag) {
    return grid_frame(tag, 1, vector_solution) + report_frame(Reason::unique, tag);
  });
  EXPECT_THAT([&] { try_on(unique, Question::check, std::string(81, '0')); },
              ThrowsMessage<InputError>(HasSubstr("says unique, but the software says multiple")));
  MockBoard none([](int, fpga::Tag tag) { return report_frame(Reason::no_solution, tag); });
  EXPECT_THAT([&] { try_on(none, Question::solve); },
              ThrowsMessage<InputError>(HasSubstr("says none, but the software says solvable")));
  MockBoard twice([](int, fpga::Tag tag) {
    return grid_frame(tag, 1, vector_solution) + grid_frame(tag, 2, vector_solution) +
           report_frame(Reason::multiple, tag);
  });
  EXPECT_THAT([&] { try_on(twice, Question::check); },
              ThrowsMessage<fpga::LineError>(HasSubstr("repeated itself")));
}

TEST(Host, ASearchThatIsCutShortIsAbortedAndUnknown) {
  MockBoard slow([](int, fpga::Tag tag) { return grid_frame(tag, 1, vector_solution); },
                 fpga::State::searching);
  const fpga::Trial late = try_on(slow, Question::check, vector_clues, {.time = Seconds(0.4)});
  EXPECT_EQ(std::pair(late.verdict, late.cutoff), std::pair(Verdict::unknown, Cutoff::time));
  EXPECT_EQ(slow.aborts, 2);

  MockBoard full([](int, fpga::Tag tag) { return report_frame(Reason::overflow, tag); });
  const fpga::Trial deep = try_on(full, Question::solve);
  EXPECT_EQ(std::pair(deep.verdict, deep.cutoff), std::pair(Verdict::unknown, Cutoff::memory));
}

TEST(Host, SilenceEndsInAMessage) {
  MockBoard mute([](int, fpga::Tag) { return Bytes{}; });
  mute.is_mute = true;
  EXPECT_THAT([&] { std::ignore = mute.connect(Seconds(0.05)); },
              ThrowsMessage<fpga::LineError>(HasSubstr("mock: no board answers")));
  MockBoard forgetful([](int, fpga::Tag) { return Bytes{}; });
  EXPECT_THAT([&] { try_on(forgetful, Question::solve); },
              ThrowsMessage<fpga::LineError>(HasSubstr("the board's answer was lost")));
}

TEST(Host, AnOrderThatTheBoardLacksIsNotSent) {
  MockBoard mock([](int, fpga::Tag) { return Bytes{}; });
  fpga::Board board = mock.connect();
  EXPECT_THAT(
      [&] {
        std::ignore = board.ask(Question::solve, {4, Bytes(256)}, {});
      },
      ThrowsMessage<InputError>(HasSubstr("this board takes only 3")));
}

}  // namespace
}  // namespace puzzlesmith::testing
