// It holds named texts, as an option that repeats has its files.

#include "cli/sets/offers.h"

#include <fmt/core.h>

#include <cmath>

#include "core/choices.h"

namespace puzzlesmith::cli {

std::string offers_of(std::span<const Specimen> specimens) {
  std::string text;
  for (const auto& [genome, fitness, cost, puzzle, solution] : specimens) {
    append_file(text, {fmt::format("{}", fitness.first), fmt::format("{}", fitness.second)});
    append_file(text, {std::to_string(cost), genome});
    append_file(text, {puzzle, solution});
  }
  // It is read back as whole lines.
  append_file(text, {"end", "\n"});
  return text;
}

std::vector<Specimen> read_offers(std::string_view text) {
  const std::vector<NamedText> pairs = files_in(text);
  std::vector<Specimen> specimens;
  for (std::size_t at = 0; at + 3 <= pairs.size(); at += 3) {
    const double first = read_number<double>(pairs[at].name).value_or(-1);
    const double second = read_number<double>(pairs[at].text).value_or(-1);
    const auto cost = read_number<std::uint64_t>(pairs[at + 1].name);
    if (!cost || !std::isfinite(first + second) || first < 0 || second < 0) {
      throw std::invalid_argument("expected a fitness and a cost");
    }
    specimens.push_back({std::string(pairs[at + 1].text),
                         {first, second},
                         *cost,
                         std::string(pairs[at + 2].name),
                         std::string(pairs[at + 2].text)});
  }
  return specimens;
}

}  // namespace puzzlesmith::cli
