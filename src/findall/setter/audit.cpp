#include "findall/setter/audit.h"

#include <algorithm>
#include <map>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/json.h"
#include "findall/setter/evidence.h"

namespace puzzlesmith::findall {
namespace {

/// More that are missing are counted, but not named.
constexpr std::size_t most_named = 10'000;
constexpr std::size_t most_drawn_missing = 20;

struct Repeat {
  std::uint64_t line = 0;
  std::uint64_t earlier = 0;
};

struct Comparison {
  std::size_t listed = 0;
  std::vector<Offered> wrong{};
  std::vector<Repeat> repeats{};
  std::vector<Selection> missing{};
  /// With those that are not named.
  std::uint64_t missed = 0;
  Count count{};
};

Comparison compare(const Model& model, std::string_view list, Meter& meter) {
  Comparison found;
  const Census census = model.census(meter);
  std::map<Selection, std::uint64_t> lines;
  for (Offered& offered : model.read_solutions(list)) {
    ++found.listed;
    if (offered.fault.empty()) offered.fault = fault_of(model, offered.options);
    if (!offered.fault.empty()) {
      found.wrong.push_back(std::move(offered));
      continue;
    }
    const auto [first, is_new] = lines.emplace(census.identity_of(offered.options), offered.line);
    if (!is_new) found.repeats.push_back({offered.line, first->second});
  }
  const Visit look_up = [&](std::span<const int> solution) {
    if (!lines.contains(census.identity_of(solution)) && ++found.missed <= most_named) {
      found.missing.emplace_back(solution.begin(), solution.end());
    }
    return true;
  };
  found.count = census.list(look_up, meter);
  return found;
}

std::string words_for(const Model& model, const Comparison& found) {
  std::string words;
  for (const Offered& entry : found.wrong) {
    words += "The entry on line " + std::to_string(entry.line) + " is no solution: " + entry.fault +
             ".\n";
  }
  for (const auto& [line, earlier] : found.repeats) {
    words += "The entry on line " + std::to_string(line) + " repeats the one on line " +
             std::to_string(earlier) + (model.heading.is_distinct ? ", up to symmetry.\n" : ".\n");
  }
  const bool is_cut = found.count.cutoff != Cutoff::none;
  if (found.missed == 0) {
    return words + (is_cut ? "Whether the list misses any solution is unknown.\n"
                           : "The list misses none of the " +
                                 counted(found.count.solutions, "solution") + ".\n");
  }
  words +=
      "The list misses " + with_commas(found.missed) +
      (is_cut ? " or more solutions" : " of the " + counted(found.count.solutions, "solution")) +
      (found.missed > most_drawn_missing ? ". These are the first; --json has more:\n" : ":\n");
  for (std::size_t index = 0; index < std::min(found.missing.size(), most_drawn_missing); ++index) {
    words += "\n" + model.text_of(found.missing[index], Look::picture);
  }
  return words;
}

}  // namespace

Remark audit(const Model& model, std::string_view list, const Budget& budget) {
  Meter meter(budget);
  Comparison found;
  try {
    found = compare(model, list, meter);
  } catch (const InputError& fault) {
    throw InputError(
        0, fault.line() == 0 ? fault.cause() : "--solutions, " + std::string(fault.what()));
  }
  std::vector<std::string> missing;
  std::vector<std::string> repeats;
  std::vector<std::string> wrong;
  missing.reserve(found.missing.size());
  repeats.reserve(found.repeats.size());
  wrong.reserve(found.wrong.size());
  for (const Selection& solution : found.missing) {
    missing.push_back(model.text_of(solution, Look::field));
  }
  for (const auto& [line, earlier] : found.repeats) {
    repeats.push_back(std::to_string(line) + "=" + std::to_string(earlier));
  }
  for (const Offered& entry : found.wrong) {
    wrong.push_back(std::to_string(entry.line));
  }
  const auto repeat_json = [](const Repeat& each) {
    return json_object(
        {{"line", std::to_string(each.line)}, {"repeats", std::to_string(each.earlier)}});
  };
  const auto wrong_json = [](const Offered& each) {
    return json_object({{"line", std::to_string(each.line)}, {"fault", json_string(each.fault)}});
  };
  const bool is_fault = found.missed > 0 || !repeats.empty() || !wrong.empty();
  const bool is_cut = found.count.cutoff != Cutoff::none;
  return {.is_fault = is_fault,
          .cutoff = found.count.cutoff,
          .figures = {{"list",
                       is_fault ? "faulty"
                       : is_cut ? "unknown"
                                : "complete",
                       false},
                      json_figure("listed", json_string(std::to_string(found.listed))),
                      {"missed", "missed " + std::to_string(found.missed) + (is_cut ? "+" : ""),
                       false, json_string(std::to_string(found.missed))},
                      {"repeated", "repeated " + (repeats.empty() ? "none" : joined(repeats, " ")),
                       false, json_list(found.repeats, repeat_json)},
                      {"wrong", "wrong " + (wrong.empty() ? "none" : joined(wrong, " ")), false,
                       json_list(found.wrong, wrong_json)},
                      {"missing", joined(missing, "\t"), false, json_strings(missing),
                       !missing.empty()}},
          .words = words_for(model, found)};
}

}  // namespace puzzlesmith::findall
