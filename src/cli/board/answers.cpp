#include "cli/board/answers.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "cli/io/numbers.h"
#include "core/text/json.h"
#include "sudoku/canvas/formats/answers.h"

namespace puzzlesmith::cli {
namespace {

Seconds time_on_board(const fpga::Report& report) {
  return Seconds(static_cast<double>(report.cycles) / report.hertz);
}

std::string seconds_field(Seconds time) {
  return fmt::format("{:.9f}", time.count());
}

std::string short_time(Seconds time) {
  const double microseconds = time.count() * 1e6;
  return microseconds < 999.5     ? fmt::format("{:.3g} µs", microseconds)
         : time < Seconds(0.9995) ? fmt::format("{:.3g} ms", microseconds / 1000)
                                  : duration_text(time);
}

std::string clock_words(const fpga::Report& report, bool is_simulated) {
  return fmt::format("{}{:g} MHz", is_simulated ? "an assumed " : "", report.hertz / 1e6);
}

std::vector<std::string> grids_as(Look look, const BoardResult& result,
                                  const std::vector<fpga::Grid>& grids) {
  std::vector<std::string> texts(grids.size());
  std::ranges::transform(grids, texts.begin(), [&](const fpga::Grid& grid) {
    return sudoku::canvas::text_of(result.entry, grid.cells, look);
  });
  return texts;
}

std::string software_json(const BoardResult& result) {
  const fpga::SoftwareAnswer& software = *result.trial.software;
  return json_object(
      {{"verdict", json_string(to_string(software.verdict))},
       {"solutions", json_list(grids_as(Look::field, result, software.solutions), json_string)},
       {"guesses", software.guesses ? json_string(std::to_string(*software.guesses)) : ""},
       {"seconds", seconds_field(software.time)}});
}

void write_result_as_json(Page& page, std::size_t record, const BoardResult& result) {
  const fpga::Trial& trial = result.trial;
  const fpga::Report& report = trial.board.report;
  const std::vector<std::string> solutions = grids_as(Look::field, result, trial.board.solutions);
  JsonLine json = page.begin_json(record).text("verdict", to_string(trial.verdict));
  if (trial.cutoff != Cutoff::none) json.text("cutoff", to_string(trial.cutoff));
  if (result.question == fpga::Question::check) {
    if (trial.verdict != Verdict::unknown) json.flag("as_intended", is_sound(trial.verdict));
    json.texts("solutions", solutions);
  } else if (!solutions.empty()) {
    json.text("solution", solutions[0]);
  }
  json.text("cycles", std::to_string(report.cycles))
      .text("guesses", std::to_string(report.guesses))
      .raw("seconds", seconds_field(time_on_board(report)))
      .raw("hertz", std::to_string(report.hertz))
      .flag("simulated", result.is_simulated);
  if (result.shows_software) json.raw("software", software_json(result));
  json.end();
}

void write_result_as_fields(Page& page, std::size_t record, const BoardResult& result) {
  const fpga::Trial& trial = result.trial;
  const fpga::Report& report = trial.board.report;
  const bool is_grid = trial.verdict == Verdict::solvable;
  page.text += is_grid ? grids_as(Look::field, result, trial.board.solutions)[0]
                       : std::string(to_string(trial.verdict));
  page.text += fmt::format("\t{}\t{}\t{}", report.cycles, report.guesses,
                           seconds_field(time_on_board(report)));
  if (result.shows_software) page.text += "\t" + seconds_field(trial.software->time);
  page.text += (is_grid ? page.tags_field(record) : "") + "\n";
}

std::string meaning_of(const fpga::Trial& trial) {
  switch (trial.verdict) {
    case Verdict::solvable:
      return "the solution obeys the rules and the clues";
    case Verdict::unique:
      return "exactly 1 solution, as the software confirms";
    case Verdict::multiple:
      return "at least 2 solutions";
    case Verdict::none:
      return "no solution, as the software confirms";
    default:
      break;
  }
  if (trial.board.verdict != Verdict::unknown) {
    return fmt::format("the board says {}, but the software could not confirm it ({})",
                       to_string(trial.board.verdict), cutoff_words(trial.cutoff));
  }
  return std::string(trial.cutoff == Cutoff::memory ? "the board's stack is full"
                                                    : cutoff_words(trial.cutoff));
}

void write_result_as_words(Page& page, std::size_t record, const BoardResult& result) {
  const fpga::Trial& trial = result.trial;
  const fpga::Report& report = trial.board.report;
  page.say(record, page.verdict_words(trial.verdict, is_sound(trial.verdict), meaning_of(trial)));
  if (result.question == fpga::Question::solve || page.is_alone()) {
    std::string_view separator;
    for (const std::string& picture : grids_as(page.look(), result, trial.board.solutions)) {
      page.text.append(std::exchange(separator, "\nor\n\n")).append(picture);
    }
  }
  page.text +=
      fmt::format("{}: {}, {}, {} at {}\n", result.is_simulated ? "Simulated" : "Board",
                  counted(report.cycles, "cycle"), counted(report.guesses, "guess", "guesses"),
                  short_time(time_on_board(report)), clock_words(report, result.is_simulated));
  if (!result.shows_software) return;
  const fpga::SoftwareAnswer& software = *trial.software;
  page.text +=
      fmt::format("Software: {}, {}{}\n", to_string(software.verdict),
                  software.guesses ? counted(*software.guesses, "guess", "guesses") + ", " : "",
                  short_time(software.time));
}

}  // namespace

void write_board_result(Page& page, std::size_t record, const BoardResult& result) {
  if (is_sound(result.trial.verdict)) {
    page.totals.note(result.trial.verdict);
  } else {
    page.totals.note_failure(result.trial.verdict);
  }
  if (page.audience() == Audience::json) {
    write_result_as_json(page, record, result);
  } else if (page.audience() == Audience::pipe) {
    write_result_as_fields(page, record, result);
  } else {
    write_result_as_words(page, record, result);
  }
}

std::string board_status(const fpga::Report& report, bool is_simulated, Audience audience) {
  const int least = report.least_order;
  const int greatest = report.greatest_order;
  if (audience == Audience::json) {
    return json_object({{"least_order", std::to_string(least)},
                        {"greatest_order", std::to_string(greatest)},
                        {"hertz", std::to_string(report.hertz)},
                        {"simulated", json_flag(is_simulated)}}) +
           "\n";
  }
  if (audience == Audience::pipe) return fmt::format("{}\t{}\t{}\n", least, greatest, report.hertz);
  const auto size = [](int order) { return fmt::format("{0}×{0}", order * order); };
  return fmt::format(
      "The {}board is ready. It takes {}, at {}.\n", is_simulated ? "simulated " : "",
      least == greatest ? "only " + size(least) : size(least) + " to " + size(greatest),
      clock_words(report, is_simulated));
}

}  // namespace puzzlesmith::cli
