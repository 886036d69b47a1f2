#include <algorithm>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/json.h"
#include "crossword/answers/picture.h"
#include "crossword/answers/reports.h"
#include "crossword/formats/fields.h"
#include "crossword/grid.h"

namespace puzzlesmith::crossword {
namespace {

template <class Values, class Write>
std::string listed(const Values& values, std::string_view between, const Write& write) {
  std::vector<std::string> texts;
  texts.reserve(values.size());
  for (const auto& value : values) {
    texts.push_back(std::invoke(write, value));
  }
  return joined(texts, between);
}

/// A list that a pipe has as words, and JSON as objects.
template <class Values, class AsWord, class AsJson>
Figure list_figure(std::string_view name, const Values& values, AsWord as_word, AsJson as_json) {
  return {.name = name,
          .value = printable(listed(values, " ", as_word)),
          .json = json_list(values, as_json)};
}

std::string answer_word(const Answer& answer) {
  return to_string(answer.label) + "=" + answer.text;
}

std::vector<Rogue> rogues_that(const Result& findings, bool are_dismissed) {
  std::vector<Rogue> rogues;
  std::ranges::copy_if(findings.rogues, std::back_inserter(rogues),
                       [&](const Rogue& rogue) { return rogue.is_dismissed == are_dismissed; });
  return rogues;
}

std::vector<Figure> figures_of(const Puzzle& puzzle, const Result& findings) {
  const auto fault_word = [](const Fault& fault) {
    return std::string(to_string(fault.kind)) + ":" + fault.place;
  };
  const auto fault_json = [&](const Fault& fault) {
    return json_object({{"kind", json_string(to_string(fault.kind))},
                        {"place", json_string(fault.place)},
                        {"squares", json_strings(names_of(puzzle, fault.squares))},
                        {"text", json_string(fault.text)}});
  };
  const auto rogue_word = [](const Rogue& rogue) {
    return rogue.name + ":" + listed(rogue.answers, "/", &Answer::text) + ":" +
           std::to_string(rogue.score);
  };
  const auto rogue_json = [&](const Rogue& rogue) {
    using Letter = Rogue::Letter;
    const auto square = [&](const Letter& each) {
      return json_string(name_of(puzzle, each.square));
    };
    const auto letter = [](const Letter& each) { return json_string(each.letter); };
    return json_object({{"name", json_string(rogue.name)},
                        {"score", std::to_string(rogue.score)},
                        {"squares", json_list(rogue.letters, square)},
                        {"letters", json_list(rogue.letters, letter)},
                        {"words", json_list(rogue.answers, json_of)}});
  };
  const auto name_json = [](const Rogue& rogue) { return json_string(rogue.name); };
  return {list_figure("faults", findings.faults, fault_word, fault_json),
          list_figure("rogues", rogues_that(findings, false), rogue_word, rogue_json),
          list_figure("unlisted", findings.unlisted, answer_word, json_of),
          list_figure("readings", findings.readings, answer_word, json_of),
          json_figure("dismissed", json_list(rogues_that(findings, true), name_json)),
          json_figure("style", json_string(to_string(puzzle.style)))};
}

void add_fill_figures(const Puzzle& puzzle, const Judgement& judgement, const Count& count,
                      const CheckRequest& request, std::vector<Figure>& figures) {
  const std::string number = std::to_string(count.solutions);
  figures.push_back({"fill_verdict", std::string(to_string(count.verdict())), false});
  figures.push_back({"count", number + (count.is_exact() ? "" : "+"), false, json_string(number)});
  figures.push_back(json_figure("exact", json_flag(count.is_exact())));
  if (!request.wants_evidence) return;
  std::vector<std::string> fills;
  fills.reserve(judgement.fills.size());
  for (const Puzzle& filled : judgement.fills) {
    fills.push_back(picture_of(filled, Look::field));
  }
  const std::identity same;
  figures.push_back(list_figure("solutions", fills, same, json_string));
  figures.push_back(
      list_figure("differences", names_of(puzzle, judgement.differences), same, json_string));
  figures.push_back(list_figure("conflict", judgement.conflict.slots, same, json_string));
  if (judgement.conflict.slots.empty()) return;
  figures.push_back(json_figure("each_dead", json_flag(judgement.conflict.is_each_dead)));
  figures.push_back(json_figure("minimal", json_flag(judgement.conflict.is_minimal)));
}

/// A filled grid is its own only solution, which JSON says as it does in any genre.
void add_figures_of_filled(const Puzzle& puzzle, const CheckRequest& request,
                           std::vector<Figure>& figures) {
  figures.push_back(json_figure("count", json_string("1")));
  figures.push_back(json_figure("exact", json_flag(true)));
  if (!request.wants_evidence) return;
  figures.push_back(
      json_figure("solutions", json_strings(std::vector{picture_of(puzzle, Look::field)})));
  figures.push_back(json_figure("differences", "[]"));
  figures.push_back(json_figure("conflict", "[]"));
}

/// A heading and its first lines, or nothing if there are none.
template <class Values, class Write>
std::string section(const std::string& heading, const Values& values, std::size_t most,
                    const Write& write) {
  if (values.empty()) return "";
  std::string text = heading + "\n";
  for (std::size_t index = 0; index < std::min(most, values.size()); ++index) {
    text += "  " + printable(std::invoke(write, values[index])) + "\n";
  }
  if (values.size() <= most) return text;
  return text + "  and " + with_commas(values.size() - most) + " more, which --why lists\n";
}

std::string words_of(const Puzzle& puzzle, const Result& findings, std::size_t most) {
  const Layout layout(puzzle);
  const auto rogue_line = [&](const Rogue& rogue) {
    const std::string swaps = listed(rogue.answers, ", ", [&](const Answer& answer) {
      const std::string own = joined(answers_of(puzzle, layout.entry(answer.label)), "/");
      return to_string(answer.label) + " " + answer.text + " for " + own;
    });
    return std::to_string(rogue.score) + "  " + rogue.name + "  " + swaps;
  };
  const auto reading_line = [](const Answer& answer) {
    return to_string(answer.label) + " " + answer.text + (answer.score ? "" : " (not listed)");
  };
  std::string text =
      section("Faults, in the " + std::string(to_string(puzzle.style)) + " style:", findings.faults,
              most, &Fault::text);
  if (std::ranges::count(findings.faults, Fault::Kind::unchecked, &Fault::kind) > 8 &&
      puzzle.style == Style::american) {
    text += "  For a grid with unchecked squares, give --style british.\n";
  }
  text += section("Rogues, by score ('convert --dismiss NAME' dismisses one for good):",
                  rogues_that(findings, false), most, rogue_line);
  if (!findings.unlisted.empty()) {
    text += "Not in the list: " + printable(listed(findings.unlisted, " ", answer_word)) + "\n";
  }
  if (findings.readings.empty()) return text;
  return text +
         "Schrödinger readings: " + printable(listed(findings.readings, ", ", reading_line)) + "\n";
}

std::string words_of_fills(const Puzzle& puzzle, const Judgement& judgement, Look look) {
  std::string text;
  for (const Puzzle& filled : judgement.fills) {
    text += picture_of(filled, look, {}, judgement.differences);
  }
  if (!judgement.differences.empty()) {
    text += "These two differ in " + counted(judgement.differences.size(), "square") + ": " +
            joined(names_of(puzzle, judgement.differences), " ") + "\n";
  }
  return text + (judgement.conflict.slots.empty() ? "" : words_of(judgement.conflict) + "\n");
}

}  // namespace

std::string summary_of(const Judgement& judgement) {
  const Result& findings = judgement.findings;
  std::vector<std::string> parts;
  const auto add = [&](std::size_t count, std::string_view noun) {
    if (count > 0) parts.push_back(counted(count, noun));
  };
  if (const std::optional<Count>& count = judgement.count; count && count->solutions > 0) {
    parts.push_back((count->is_exact() ? "exactly " : "at least ") +
                    counted(count->solutions, "fill"));
  } else if (count) {
    parts.emplace_back(count->is_exact() ? "no fill" : "no fill so far");
  }
  const std::size_t dismissed = std::ranges::count(findings.rogues, true, &Rogue::is_dismissed);
  add(findings.faults.size(), "fault");
  add(findings.rogues.size() - dismissed, "rogue");
  add(dismissed, "dismissed rogue");
  add(findings.unlisted.size(), "unlisted word");
  return parts.empty() ? "no fault or warning" : joined(parts, ", ");
}

std::string words_of(const Conflict& conflict) {
  const std::string slots = joined(conflict.slots, " ");
  if (conflict.is_each_dead) return "No word fits " + slots;
  return std::string("These cannot be filled together") +
         (conflict.is_minimal ? ": " : ", though fewer may be to blame: ") + slots;
}

Report report_check(const Puzzle& puzzle, const Judgement& judgement, const CheckRequest& request,
                    Look look) {
  constexpr std::size_t usual_lines = 12;
  Report report{.verdict = judgement.verdict,
                .cutoff = judgement.cutoff,
                .figures = figures_of(puzzle, judgement.findings),
                .words = summary_of(judgement)};
  if (judgement.count) {
    add_fill_figures(puzzle, judgement, *judgement.count, request, report.figures);
  } else {
    add_figures_of_filled(puzzle, request, report.figures);
  }
  const bool is_decided = report.verdict != Verdict::flawed && report.verdict != Verdict::unknown;
  if (request.expected && is_decided) {
    if (!request.expected->is_met_by(judgement.count.value_or(Count{1}))) {
      report.objection = is_sound(report.verdict) ? to_string(report.verdict) : "";
      report.words += "; not the number of fills that was expected";
    } else if (!is_sound(report.verdict)) {
      report.verdict = Verdict::sound;
    }
  }
  if (look == Look::field) return report;
  if (!request.number && (judgement.fills.empty() || !request.wants_evidence)) {
    report.picture = picture_of(puzzle, look, squares_at_fault(puzzle, judgement),
                                judgement.count ? std::vector<int>() : squares_in_doubt(judgement));
  }
  if (request.wants_evidence) report.picture += words_of_fills(puzzle, judgement, look);
  report.picture +=
      words_of(puzzle, judgement.findings, request.wants_evidence ? unlimited : usual_lines);
  return report;
}

}  // namespace puzzlesmith::crossword
