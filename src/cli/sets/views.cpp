#include "cli/sets/views.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/io/numbers.h"
#include "core/text/characters.h"

namespace puzzlesmith::cli {
namespace {

std::string plain_number(double number) {
  return fmt::format("{}", number);
}

std::string seconds_field(double seconds) {
  return fmt::format("{:.3f}", seconds);
}

}  // namespace

std::string SetView::fitness_words(const Stage& stage) const {
  const Species::Scale scale = species_.scale();
  return fmt::format("{} {}, {} {}", stage.specimen.fitness.first, scale.first,
                     stage.specimen.fitness.second, scale.second);
}

double SetView::rate() const {
  const SetStatistics& statistics = state_.statistics;
  return statistics.seconds > 0 ? static_cast<double>(statistics.evaluations) / statistics.seconds
                                : 0;
}

std::string SetView::status() const {
  const SetStatistics& statistics = state_.statistics;
  std::string text = duration_text(Seconds(statistics.seconds)) + ": ";
  if (state_.members.empty()) {
    text += "nothing yet";
  } else {
    text += fmt::format("{} at {}; {:.0f}% uniform", fitness_words(*state_.members.front()),
                        duration_text(Seconds(statistics.best_found_at)),
                        uniformity(state_, species_.scale()));
  }
  return fmt::format("{}; {} tried, {}/s", text, with_commas(statistics.evaluations),
                     with_commas(fmt::format("{:.0f}", rate())));
}

std::string SetView::facts() const {
  std::string text;
  const auto add = [&](std::string_view name, std::string_view value) {
    text += fmt::format("{:<17}{}\n", std::string(name) + ":", value);
  };
  add("genre", parameters_.genre);
  for (const auto& [option, value] : parameters_.choices) {
    if (value.find('\n') == std::string::npos) {
      add(trim(option, "-"), printable(value));
    } else if (const auto lines = std::ranges::count(value, '\n'); lines > 60) {
      add(trim(option, "-"), counted(lines, "line"));
    } else {
      text += fmt::format("{}:\n{}", trim(option, "-"), value);
    }
  }
  add("population", std::to_string(parameters_.population));
  add("islands", std::to_string(parameters_.islands));
  add("memory", std::to_string(parameters_.megabytes) + " MB");
  add("fast mutations", parameters_.fast_mutations ? "yes" : "no");
  add("seed", std::to_string(parameters_.seed));
  const SetStatistics& statistics = state_.statistics;
  add("processing time", duration_text(Seconds(statistics.seconds)));
  add("ancestors", fmt::format("{}, {:.0f} a second", with_commas(statistics.evaluations), rate()));
  if (state_.members.empty()) return text;
  add("since addition", duration_text(Seconds(statistics.seconds - statistics.last_added_at)));
  add("since best", duration_text(Seconds(statistics.seconds - statistics.best_found_at)));
  add("uniformity", fmt::format("{:.0f}%", uniformity(state_, species_.scale())));
  return text;
}

std::string SetView::population_table() const {
  static constexpr std::string_view row = "{:>8}{:>8}{:>12}{:>9}{:>11}  {}\n";
  const Species::Scale scale = species_.scale();
  std::string text =
      fmt::format(row, "stage", scale.first, scale.second, "lineage", "mutations", "found at");
  for (const StagePointer& stage : state_.members) {
    text +=
        fmt::format(row, stage->id, stage->specimen.fitness.first, stage->specimen.fitness.second,
                    stage->lineage, stage->mutations, duration_text(Seconds(stage->found_at)));
  }
  return text;
}

std::string SetView::record(const Stage& stage, bool raw, const std::string& title,
                            const Captions& more) const {
  if (stage.specimen.puzzle.empty()) return "; " + title + " gives no puzzle\n\n";
  const Species::Scale scale = species_.scale();
  Captions captions{{"Title", title},
                    {capitalised(scale.first), plain_number(stage.specimen.fitness.first)},
                    {capitalised(scale.second), plain_number(stage.specimen.fitness.second)},
                    {"Lineage", std::to_string(stage.lineage)},
                    {"Mutations", std::to_string(stage.mutations)}};
  captions.insert(captions.end(), more.begin(), more.end());
  return species_.record_of(stage.specimen, raw, captions);
}

void SetView::add_set(JsonLine& json) const {
  const SetStatistics& statistics = state_.statistics;
  std::string choices;
  JsonLine object(choices);
  for (const auto& [option, value] : parameters_.choices) {
    object.text(trim(option, "-"), value);
  }
  json.text("genre", parameters_.genre)
      .text("title", parameters_.title)
      .raw("choices", choices.empty() ? "{}" : choices + "}")
      .text("seed", std::to_string(parameters_.seed))
      .raw("population", std::to_string(parameters_.population))
      .raw("islands", std::to_string(parameters_.islands))
      .raw("memory", std::to_string(parameters_.megabytes))
      .flag("fast_mutations", parameters_.fast_mutations)
      .raw("seconds", seconds_field(statistics.seconds))
      .raw("last_added_at", seconds_field(statistics.last_added_at))
      .raw("best_found_at", seconds_field(statistics.best_found_at))
      .text("evaluations", std::to_string(statistics.evaluations))
      .raw("members", std::to_string(state_.members.size()))
      .raw("uniformity", fmt::format("{:.1f}", uniformity(state_, species_.scale())))
      .flag("complete", statistics.is_complete);
}

void SetView::add_stage(JsonLine& json, const Stage& stage, bool raw) const {
  const Species::Scale scale = species_.scale();
  const Specimen& specimen = stage.specimen;
  json.raw("stage", std::to_string(stage.id))
      .raw(scale.first, plain_number(specimen.fitness.first))
      .raw(scale.second, plain_number(specimen.fitness.second))
      .raw("lineage", std::to_string(stage.lineage))
      .raw("mutations", std::to_string(stage.mutations))
      .raw("found_at", seconds_field(stage.found_at))
      .text("genome", specimen.genome);
  if (specimen.puzzle.empty()) return;
  json.text("puzzle", trim(species_.puzzle_of(specimen, raw), "\n"))
      .text("solution", specimen.solution);
}

}  // namespace puzzlesmith::cli
