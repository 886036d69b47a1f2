#include "cli/option.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "cli/io/input.h"
#include "core/choices.h"
#include "core/text/characters.h"
#include "core/text/number.h"
#include "genres/table.h"

namespace puzzlesmith::cli {
namespace {

unsigned read_threads(std::string_view text) {
  return std::min<std::uint64_t>(whole_number(text, 0), std::numeric_limits<unsigned>::max());
}

Seconds read_seconds(std::string_view text) {
  const double seconds = read_number<double>(text).value_or(0);
  if (!std::isfinite(seconds) || seconds <= 0) throw UsageError("expected seconds, above 0");
  return Seconds(seconds);
}

Isa read_isa(std::string_view text) {
  for (const Isa isa : {Isa::scalar, Isa::avx2, Isa::avx512}) {
    if (lower_case(text) != to_string(isa)) continue;
    if (is_supported(isa)) return isa;
    throw UsageError(fmt::format("this CPU lacks it; its best is {}", to_string(best_isa())));
  }
  throw UsageError("expected scalar, avx2 or avx512");
}

const Genre* read_genre(std::string_view text) {
  const Genre* genre = genre_named(lower_case(text));
  if (genre == nullptr) throw UsageError("expected one of: " + genre_names());
  return genre;
}

std::string read_output(std::string_view text) {
  if (text.empty()) throw UsageError("expected a file name");
  return text == "-" ? "" : std::string(text);
}

/// What one genre means by an option's name.
struct Meaning {
  std::string_view name;
  const Genre* genre;
  const GenreOption* option;
};

std::vector<Meaning> meanings_for(std::string_view verb, std::span<const Genre* const> served) {
  std::vector<Meaning> meanings;
  for (const Genre* genre : served) {
    for (const GenreOption& option : genre->options) {
      // Two entries of the table may have one list of options.
      if (is_option_of(verb, option) &&
          std::ranges::count(meanings, &option, &Meaning::option) == 0) {
        meanings.push_back({option.name, genre, &option});
      }
    }
  }
  return meanings;
}

}  // namespace

Shard read_shard(std::string_view text) {
  const std::size_t slash = std::min(text.find('/'), text.size());
  const auto index = read_number<std::uint32_t>(text.substr(0, slash));
  const auto count = read_number<std::uint32_t>(text.substr(std::min(slash + 1, text.size())));
  if (!index || !count || *index < 1 || *index > *count) {
    throw UsageError("expected I/N, with I from 1 to N");
  }
  return {.index = *index, .count = *count};
}

Option switch_for(std::string_view names, std::string help, bool& value) {
  return {names, "", std::move(help), [&value](std::string_view /*none*/) { value = true; }};
}

std::uint64_t whole_number(std::string_view text, std::uint64_t least) {
  const std::optional<std::uint64_t> number = read_number<std::uint64_t>(text);
  if (!number || *number < least) {
    throw UsageError(fmt::format("expected a whole number from {} to 2^64 - 1", least));
  }
  return *number;
}

std::string text_of_input(const std::string& argument) {
  try {
    Input input(argument, {});
    LineReader lines(input.source());
    std::string text;
    while (const std::optional<std::string_view> line = lines.next()) {
      text.append(*line).push_back('\n');
      if (text.size() > largest_text) throw InputError(0, "it is longer than the limit of 16 MiB");
    }
    return text;
  } catch (const InputError& error) {
    throw UsageError(error.what());
  }
}

void refuse_to_replace_input(const std::vector<std::string>& inputs, const std::string& output) {
  for (const std::string& input : inputs) {
    if (is_same_file(input, output)) throw UsageError("-o would replace the input " + quote(input));
  }
}

void choose(const GenreOption& option, const std::string& value, GenreChoices& choices) {
  const bool is_text = option.may_be_text && value != "-" && ::access(value.c_str(), F_OK) != 0;
  std::string text = option.is_file && !is_text ? text_of_input(value) : value;
  std::string& choice = choices[std::string(option.name)];
  if (option.repeats) {
    append_file(choice, {value, text});
  } else {
    choice = std::move(text);
  }
}

std::vector<Option> genre_options(std::string_view verb, std::span<const Genre* const> served,
                                  Settings& settings) {
  const std::vector<Meaning> meanings = meanings_for(verb, served);
  std::vector<Option> options;
  for (const Meaning& meaning : meanings) {
    const GenreOption& option = *meaning.option;
    const bool is_shared = std::ranges::count(meanings, option.name, &Meaning::name) > 1;
    const std::string help = is_shared || meaning.genre != served.front()
                                 ? fmt::format("{}: {}", meaning.genre->name, option.help)
                                 : std::string(option.help);
    const auto earlier = std::ranges::find(options, option.name, &Option::names);
    if (earlier != options.end()) {
      earlier->help += "\n" + help;
      if (earlier->value != option.value) earlier->value = "VALUE";
      continue;
    }
    const auto set = [&settings, &option](std::string_view text) {
      choose(option, std::string(text), settings.choices);
    };
    options.push_back({option.name, option.value, help, set, true, option.repeats});
  }
  return options;
}

std::vector<Option> common_options(Settings& settings) {
  using Text = std::string_view;
  Budget& budget = settings.budget;
  return {
      {"-o,--output", "FILE", "Write to a file, which a failed run leaves as it was",
       [&](Text text) { settings.output = read_output(text); }, false},
      switch_for("--json", "Write one JSON object on each line", settings.json),
      {"--timeout", "SECONDS",
       "Give up on a puzzle after this long, and say unknown; for evolve, stop",
       [&](Text text) { budget.time = read_seconds(text); }},
      {"--threads", "N", "Use at most N threads (default: every core)",
       [&](Text text) { budget.threads = read_threads(text); }, false},
      {"--seed", "N", "Seed for random choices (default: 0)",
       [&](Text text) { settings.seed = whole_number(text, 0); }},
      {"--shard", "I/N", "Take only every Nth puzzle, starting with the Ith",
       [&](Text text) { settings.shard = read_shard(text); }, false},
      {"--genre", "NAME", "Do not tell the genre from the content: " + genre_names(),
       [&](Text text) { settings.genre = read_genre(text); }},
      {"--isa", "NAME", "Instruction set: scalar, avx2 or avx512 (default: the best here)",
       [&](Text text) { budget.isa = read_isa(text); }, false},
  };
}

}  // namespace puzzlesmith::cli
