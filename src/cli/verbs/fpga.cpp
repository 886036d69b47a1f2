#include "cli/board/answers.h"
#include "cli/board/boards.h"
#include "cli/io/output.h"
#include "cli/verbs/verb.h"
#include "core/text/characters.h"
#include "sudoku/canvas/formats/reader.h"
#include "sudoku/formats/writer.h"
#include "sudoku/genre.h"

namespace puzzlesmith::cli {
namespace {

sudoku::canvas::Entry entry_for_board(const Records& records, std::size_t record) {
  std::string text;
  records.write_puzzle(record, Look::field, text);
  if (sudoku::is_marks_field(text, records.tags(record))) {
    throw InputError(0, "the circuit takes clues, not pencil marks");
  }
  text += "\t" + records.tags(record);
  LineReader lines(source_of(text));
  sudoku::canvas::EntryList list = sudoku::canvas::Reader(lines, {}).next(1);
  return std::move(list.entries.at(0).value());
}

/// The puzzles go one at a time, since there is one line.
class BoardQuestions final : public BatchVerb {
 public:
  BoardQuestions(fpga::Question question, Boards& boards, fpga::Comparison comparison)
      : question_(question), boards_(boards), comparison_(comparison) {}

  [[nodiscard]] Help help() const override { return {}; }
  [[nodiscard]] std::vector<Option> options() override { return {}; }
  [[nodiscard]] Pace pace() const override { return Pace::streaming; }

  void answer(Page& page) const override {
    const Genre* genre = page.batch().genre;
    if (genre != &sudoku::genre && genre != &sudoku::samurai_genre) throw NotInGenre("FPGA solver");
    page.answer_each([&](std::size_t record) {
      try {
        ask(page, record);
      } catch (const InputError& error) {
        page.report(record, error.cause(), "error\n");
      }
      page.flush(page);
    });
  }

 private:
  void ask(Page& page, std::size_t record) const {
    const sudoku::canvas::Entry entry = entry_for_board(page.records(), record);
    const fpga::Grid grid = fpga::grid_of(entry.puzzle);
    write_board_result(page, record,
                       {.question = question_,
                        .entry = entry,
                        .trial = run_trial(boards_.for_order(grid.order), question_, grid,
                                           comparison_, page.budget()),
                        .is_simulated = boards_.are_simulated(),
                        .shows_software = comparison_ == fpga::Comparison::always});
  }

  fpga::Question question_;
  Boards& boards_;
  fpga::Comparison comparison_;
};

fpga::Engine circuit_named(std::string_view text) {
  const std::string name = lower_case(text);
  if (name != "fast" && name != "large") throw UsageError("expected fast or large");
  return name == "fast" ? fpga::Engine::fast : fpga::Engine::block_ram;
}

class Fpga final : public Verb {
 public:
  [[nodiscard]] Help help() const override {
    return {
        "fpga", "Solve or check Sudoku on the hardware solver, or on its simulation",
        "It takes plain grids with square boxes, from 9x9 to 225x225. Every answer is verified\n"
        "in software. status asks the board which sizes it takes.\n"
        "Piped, each line has the solution or the verdict, then the board's cycles, guesses\n"
        "and seconds.\n"
        "Example: puzzlesmith fpga solve --simulate examples/sudoku/nested.txt\n"
        "         puzzlesmith fpga check --port /dev/ttyACM0 book.txt",
        "solve|check|status [FILE... | - | PUZZLE]"};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return {
        {.names = "--port",
         .value = "DEVICE",
         .help = "The board's serial port",
         .set =
             [this](std::string_view text) {
               if (text.empty()) throw UsageError("expected a device, such as /dev/ttyACM0");
               port_ = text;
             },
         .changes_answers = false},
        switch_for("--simulate", "Run the same circuit in a simulator, with no board", simulates_),
        {"--circuit", "NAME",
         "What to simulate: fast or large (default: fast for 9x9, and else large)",
         [this](std::string_view text) { circuit_ = circuit_named(text); }},
        switch_for("--compare", "Also show how the software does", compares_)};
  }

  [[nodiscard]] bool takes_options_of(const Genre& genre) const override {
    return &genre == &sudoku::genre;
  }

  void prepare(const Settings& settings) override {
    action_ = lower_case(settings.inputs[0]);
    if (action_ != "solve" && action_ != "check" && action_ != "status") {
      throw UsageError("expected solve, check or status, as in: fpga solve --simulate FILE");
    }
    if (simulates_ == !port_.empty()) throw UsageError("give one of --port DEVICE and --simulate");
    if (circuit_ && !simulates_) throw UsageError("--circuit goes only with --simulate");
    if (settings.choices.contains("--engine")) {
      throw UsageError("--engine is for the software; --circuit chooses what to simulate");
    }
    if (action_ == "status" && (settings.inputs.size() > 1 || settings.shard || compares_)) {
      throw UsageError("fpga status takes no puzzle, --shard or --compare");
    }
  }

  [[nodiscard]] Exit run(Settings& settings) override {
    Boards boards(port_, circuit_);
    if (action_ == "status") return show_status(boards, settings);
    settings.inputs.erase(settings.inputs.begin());
    if (settings.inputs.empty()) settings.inputs = {"-"};
    settings.question.insert(help().name.size(), " " + action_);
    return BoardQuestions(action_ == "solve" ? fpga::Question::solve : fpga::Question::check,
                          boards,
                          compares_ ? fpga::Comparison::always : fpga::Comparison::if_needed)
        .run(settings);
  }

 private:
  static Exit show_status(Boards& boards, const Settings& settings) {
    const fpga::Report& report = boards.for_order(fpga::greatest_order).greeting();
    Output output(settings.output);
    const Audience plain = output.is_terminal() ? Audience::person : Audience::pipe;
    output.write(
        board_status(report, boards.are_simulated(), settings.json ? Audience::json : plain));
    output.commit();
    return Exit::as_intended;
  }

  std::string action_;
  std::string port_;
  bool simulates_ = false;
  bool compares_ = false;
  std::optional<fpga::Engine> circuit_;
};

}  // namespace

std::unique_ptr<Verb> make_fpga() {
  return std::make_unique<Fpga>();
}

}  // namespace puzzlesmith::cli
