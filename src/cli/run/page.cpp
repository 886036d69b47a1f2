#include "cli/run/page.h"

#include <fmt/core.h>

#include <utility>

#include "core/text/characters.h"
#include "core/text/colour.h"

namespace puzzlesmith::cli {

Page::Page(Batch batch, const Settings& settings, Audience audience, Look look)
    : messages(batch.failure),
      batch_(std::move(batch)),
      settings_(settings),
      audience_(audience),
      look_(look) {
  if (settings.shard) indexer.emplace();
  if (batch_.records) {
    totals.records = size();
    faults_ = records().origins().faults;
    for (const std::string& note : records().origins().notes) {
      messages += message_about(batch_.source, 0, "hint: " + note);
    }
  } else {
    totals.failed_inputs = 1;
  }
}

bool Page::is_alone() const {
  return batch_.is_first && size() == 1 && settings_.inputs.size() <= 1 && !settings_.shard;
}

void Page::report(std::size_t record, std::string_view cause, std::string_view placeholder) {
  ++totals.bad_records;
  messages += message_about(batch_.source, records().origins().lines[record], cause);
  if (audience_ == Audience::json) {
    begin_origin(record).text("verdict", "error").text("error", cause).end();
  } else if (audience_ == Audience::pipe) {
    text += placeholder;
  } else if (!is_alone()) {
    say(record, coloured("error", look_ == Look::colour_picture ? colour::red : ""));
  }
}

JsonLine Page::begin_origin(std::size_t record) {
  JsonLine json(text);
  json.text("file", batch_.source).raw("line", std::to_string(records().origins().lines[record]));
  return json;
}

std::string Page::tags_field(std::size_t record) const {
  std::string tags = records().tags(record);
  return tags.empty() ? tags : "\t" + tags;
}

std::string Page::solution_tags_field(std::size_t record) const {
  std::string tags = records().solution_tags(record);
  return tags.empty() ? tags : "\t" + tags;
}

JsonLine Page::begin_json(std::size_t record, std::string_view puzzle) {
  puzzle_ = puzzle;
  if (puzzle.empty()) records().write_puzzle(record, Look::field, puzzle_);
  if (const std::string tags = records().tags(record); !tags.empty()) puzzle_ += " " + tags;
  JsonLine json = begin_origin(record).text("genre", batch_.genre->name).text("puzzle", puzzle_);
  if (const std::string_view title = records().title(record); !title.empty()) {
    json.text("title", title);
  }
  return json;
}

void Page::say(std::size_t record, std::string_view words) {
  if (!is_alone()) {
    const std::uint64_t line = records().origins().lines[record];
    text += coloured(fmt::format("{}:{}  ", printable(batch_.source), line),
                     look_ == Look::colour_picture ? colour::dim : "");
  }
  if (const std::string_view title = records().title(record); !title.empty()) {
    text += coloured(printable(title), look_ == Look::colour_picture ? colour::bold : "") + "  ";
  }
  text.append(words).push_back('\n');
}

std::string Page::verdict_words(Verdict verdict, bool welcome, std::string_view meaning) const {
  std::string_view shade = welcome ? colour::green : colour::red;
  if (verdict == Verdict::unknown) shade = colour::yellow;
  return coloured(to_string(verdict), look_ == Look::colour_picture ? shade : "") + ": " +
         std::string(meaning);
}

void Page::fail(std::size_t record, Cutoff cutoff, std::string_view more_fields) {
  const Verdict verdict = cutoff == Cutoff::none ? Verdict::none : Verdict::unknown;
  totals.note_failure(verdict);
  if (audience_ == Audience::pipe) {
    text.append(to_string(verdict)).append(more_fields).push_back('\n');
  } else if (audience_ == Audience::json) {
    JsonLine json = begin_json(record).text("verdict", to_string(verdict));
    if (cutoff != Cutoff::none) json.text("cutoff", to_string(cutoff));
    json.end();
  } else if (cutoff != Cutoff::none) {
    say(record, verdict_words(verdict, false, cutoff_words(cutoff)));
  } else {
    const std::string evidence = batch_.genre->counts_solutions ? "the conflict" : "more";
    say(record, verdict_words(verdict, false, "no solution; 'check --why' shows " + evidence));
  }
}

std::string_view stuck_words(Cutoff cutoff) {
  return cutoff == Cutoff::none ? "no technique is strong enough" : cutoff_words(cutoff);
}

std::string_view cutoff_words(Cutoff cutoff) {
  if (cutoff == Cutoff::memory) return "too large for memory";
  return cutoff == Cutoff::time ? "out of time" : "stopped";
}

}  // namespace puzzlesmith::cli
