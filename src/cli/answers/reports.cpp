#include "cli/answers/reports.h"

#include "core/text/colour.h"

namespace puzzlesmith::cli {
namespace {

bool is_as_intended(const Report& report) {
  return is_sound(report.verdict) && report.objection.empty();
}

std::string_view answer_of(const Report& report) {
  return report.objection.empty() ? to_string(report.verdict) : report.objection;
}

void count_report(const Report& report, Totals& totals) {
  if (!report.objection.empty()) {
    ++totals.not_as_intended;
  } else if (!is_sound(report.verdict)) {
    totals.note_failure(report.verdict);
  } else {
    totals.note(report.verdict);
    if (report.cutoff != Cutoff::none) ++totals.undecided;
  }
}

void say_report(Page& page, std::size_t record, const Report& report, bool starts_with_verdict) {
  std::string words = report.words;
  if (report.cutoff != Cutoff::none) {
    words.append(words.empty() ? "" : "; ").append(cutoff_words(report.cutoff));
  }
  if (!report.objection.empty()) {
    const bool has_colour = page.look() == Look::colour_picture;
    words = coloured(report.objection, has_colour ? colour::red : "") + ": " + words;
  } else if (starts_with_verdict) {
    words = page.verdict_words(report.verdict, is_as_intended(report), words);
  }
  page.say(record, words);
  page.text += report.picture;
}

}  // namespace

void add_figures(JsonLine& json, std::span<const Figure> figures) {
  for (const Figure& figure : figures) {
    if (!figure.json.empty()) {
      json.raw(figure.name, figure.json);
    } else if (figure.is_number) {
      json.raw(figure.name, figure.value);
    } else {
      json.text(figure.name, figure.value);
    }
  }
}

std::string figure_fields(std::span<const Figure> figures) {
  std::string fields;
  for (const Figure& figure : figures) {
    if (figure.is_piped) fields.append("\t").append(figure.value);
  }
  return fields;
}

void write_report(Page& page, std::size_t record, const Report& report, Lead lead) {
  count_report(report, page.totals);
  const bool starts_with_verdict = lead == Lead::verdict || !is_as_intended(report);
  if (page.audience() == Audience::person) {
    const bool is_routine = lead == Lead::verdict && is_as_intended(report);
    if (!is_routine || !page.batch().is_crowded) {
      say_report(page, record, report, starts_with_verdict);
    }
  } else if (page.audience() == Audience::json) {
    JsonLine json = page.begin_json(record).text("verdict", answer_of(report));
    if (lead == Lead::verdict && answer_of(report) != to_string(Verdict::unknown)) {
      json.flag("as_intended", is_as_intended(report));
    }
    add_figures(json, report.figures);
    if (report.cutoff != Cutoff::none) json.text("cutoff", to_string(report.cutoff));
    json.end();
  } else {
    const std::string fields = figure_fields(report.figures);
    page.text += starts_with_verdict ? std::string(answer_of(report)) + fields
                                     : fields.substr(fields.empty() ? 0 : 1);
    page.text += '\n';
  }
}

}  // namespace puzzlesmith::cli
