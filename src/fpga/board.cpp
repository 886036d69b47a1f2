#include "fpga/board.h"

#include <algorithm>
#include <array>
#include <bitset>

#include "core/text/amounts.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::fpga {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int most_tries = 3;
/// Two grids of the greatest order, and some reports.
constexpr std::size_t most_stale_bytes = 110'000;
constexpr Seconds glance{0.05};
/// How often a board that is searching is asked whether it still is.
constexpr Seconds heartbeat{0.25};

/// What went wrong in one exchange.
struct Mishap : std::runtime_error {
  using std::runtime_error::runtime_error;
};

std::string complaint_in(Reason reason) {
  switch (reason) {
    case Reason::bad_checksum:
      return "the board got a bad checksum";
    case Reason::cut_off:
      return "the board got only part of a frame";
    case Reason::noise:
      return "the board heard noise";
    case Reason::unsupported_order:
      return "the board got an order that it does not take";
    case Reason::bad_cell:
      return "the board got a cell that is out of range";
    case Reason::busy:
      return "the board was busy";
    default:
      return "the board's reply made no sense";
  }
}

}  // namespace

bool is_solution_of(const Grid& solution, const Grid& puzzle) {
  if (solution.order != puzzle.order || solution.cells.size() != puzzle.cells.size()) return false;
  const int side = puzzle.side();
  std::vector<std::bitset<256>> seen(3 * static_cast<std::size_t>(side));
  for (int cell = 0; cell < side * side; ++cell) {
    const int digit = solution.cells[cell];
    const int clue = puzzle.cells[cell];
    if (digit < 1 || digit > side || (clue != 0 && clue != digit)) return false;
    const int row = cell / side;
    const int column = cell % side;
    const int box = row / puzzle.order * puzzle.order + column / puzzle.order;
    for (const int house : {row, side + column, 2 * side + box}) {
      if (seen[house][digit]) return false;
      seen[house][digit] = true;
    }
  }
  return true;
}

/// One try at one puzzle. It throws Mishap.
class Board::Exchange {
 public:
  Exchange(Board& board, Question question, const Grid& puzzle, Meter& meter)
      : board_(board), question_(question), puzzle_(puzzle), meter_(meter) {}

  Answer run() {
    const Tag tag = ++board_.tag_;
    send(question_ == Question::solve ? solve_request(puzzle_) : check_request(puzzle_, tag));
    while (!is_over_) {
      if (std::optional<Reply> reply = take_reply(board_.received_)) {
        take(*reply);
      } else if (meter_.poll()) {
        listen();
      } else {
        return {.cutoff = meter_.cutoff(), .report = board_.find_thread()};
      }
    }
    return std::move(answer_);
  }

 private:
  void send(const Bytes& frame) {
    board_.line_.send(frame, board_.patience_);
    // The port's buffers may hold seconds' worth that has yet to go out.
    constexpr double bytes_a_second = 11'520;
    quiet_since_ = Clock::now();
    in_transit_ = Seconds(static_cast<double>(frame.size()) / bytes_a_second);
  }

  void listen() {
    if (board_.line_.receive(board_.received_, glance)) {
      quiet_since_ = Clock::now();
      in_transit_ = {};
      return;
    }
    const Seconds silence = Clock::now() - quiet_since_ - in_transit_;
    if (is_owed_status_ || !board_.received_.empty()) {
      if (silence > board_.patience_) throw Mishap("the board fell silent");
    } else if (silence > heartbeat) {
      ask_status();
    }
  }

  void ask_status() {
    send(status_request(board_.tag_));
    is_owed_status_ = true;
  }

  void take(Reply& reply) {
    if (auto* solution = std::get_if<Solution>(&reply)) {
      take_solution(*solution);
    } else if (const auto* report = std::get_if<Report>(&reply)) {
      take_report(*report);
    } else {
      throw Mishap("the board's reply was garbled");
    }
  }

  void take_solution(Solution& solution) {
    const bool is_solve = question_ == Question::solve;
    if (solution.tag != (is_solve ? std::nullopt : std::optional(board_.tag_))) {
      throw Mishap(complaint_in(Reason::status));
    }
    if (!is_solution_of(solution.grid, puzzle_)) {
      throw Mishap("the board's solution breaks the rules or the clues");
    }
    if (answer_.solutions.size() >= (is_solve ? 1 : 2) ||
        std::ranges::count(answer_.solutions, solution.grid) > 0) {
      throw Mishap("the board repeated itself");
    }
    answer_.solutions.push_back(std::move(solution.grid));
    if (!is_solve) return;
    // A new tag tells the final counts from the reply to a heartbeat.
    ++board_.tag_;
    ask_status();
  }

  void take_report(const Report& report) {
    const bool is_check = question_ == Question::check;
    const std::size_t found = answer_.solutions.size();
    if (report.reason == Reason::status) {
      if (report.tag == board_.tag_) take_status(report);
    } else if (report.reason == Reason::no_solution && found == 0) {
      finish(Verdict::none, report);
    } else if (report.reason == Reason::unique && is_check && found == 1) {
      finish(Verdict::unique, report);
    } else if (report.reason == Reason::multiple && found == 2) {
      finish(Verdict::multiple, report);
    } else if (report.reason == Reason::overflow) {
      answer_.cutoff = Cutoff::memory;
      finish(Verdict::unknown, report);
    } else {
      throw Mishap(complaint_in(report.reason));
    }
  }

  void take_status(const Report& report) {
    is_owed_status_ = false;
    if (question_ == Question::solve && !answer_.solutions.empty()) {
      finish(Verdict::solvable, report);
    } else if (report.state == State::searching) {
      meter_.set_status(counted(report.cycles, "cycle") + ", " +
                        counted(report.guesses, "guess", "guesses"));
    } else if (++idle_statuses_ > 1) {
      // One may overtake the answer, but not two.
      throw Mishap("the board's answer was lost");
    }
  }

  void finish(Verdict verdict, const Report& report) {
    answer_.verdict = verdict;
    answer_.report = report;
    is_over_ = true;
  }

  Board& board_;
  Question question_;
  const Grid& puzzle_;
  Meter& meter_;
  Answer answer_;
  Clock::time_point quiet_since_;
  Seconds in_transit_{};
  int idle_statuses_ = 0;
  bool is_owed_status_ = false;
  bool is_over_ = false;
};

Board::Board(Line line, Seconds patience)
    : line_(std::move(line)),
      patience_(patience),
      // It should differ from the last host's.
      tag_(static_cast<Tag>(::getpid())),
      greeting_(find_thread()) {}

Answer Board::ask(Question question, const Grid& puzzle, const Budget& budget) {
  const int least = greeting_.least_order;
  const int greatest = greeting_.greatest_order;
  if (puzzle.order < least || puzzle.order > greatest) {
    const std::string orders = least == greatest ? "only " : std::to_string(least) + " to ";
    throw InputError(0, "its order is " + std::to_string(puzzle.order) + ", and this board takes " +
                            orders + std::to_string(greatest));
  }
  Meter meter(budget);
  if (!meter.poll()) return {.cutoff = meter.cutoff(), .report = {.hertz = greeting_.hertz}};
  for (int tries = 1;; ++tries) {
    try {
      return Exchange(*this, question, puzzle, meter).run();
    } catch (const Mishap& mishap) {
      if (tries == most_tries) line_.fail(mishap.what() + std::string(", after three tries"));
    }
    find_thread();
  }
}

Report Board::find_thread() {
  for (int tries = 0; tries < most_tries; ++tries) {
    line_.discard_input();
    received_.clear();
    line_.send(abort_request(++tag_), patience_);
    if (const std::optional<Report> report = await_aborted()) return *report;
  }
  line_.fail("no board answers; is it on, and loaded with the solver?");
}

std::optional<Report> Board::await_aborted() {
  // Something else on the port may trickle bytes for ever.
  const auto deadline = Clock::now() + Seconds(10) + patience_;
  for (std::size_t heard = 0; heard < most_stale_bytes && Clock::now() < deadline;) {
    const std::size_t before = received_.size();
    if (!line_.receive(received_, patience_)) break;
    heard += received_.size() - before;
    while (const std::optional<Report> report = take_any_report(received_)) {
      if (report->reason == Reason::aborted && report->tag == tag_) return report;
    }
  }
  return std::nullopt;
}

}  // namespace puzzlesmith::fpga
