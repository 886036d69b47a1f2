#include "cli/answers/steps.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "cli/answers/reports.h"
#include "cli/io/json_line.h"
#include "cli/io/numbers.h"
#include "core/text/characters.h"
#include "core/text/colour.h"
#include "core/text/json.h"

namespace puzzlesmith::cli {
namespace {

/// A JSON array, of what `write` gives for each value.
template <class Values, class Write>
std::string array_of(const Values& values, const Write& write) {
  return json_list(values,
                   [&](const auto& value) { return std::string(trim(write(value), "\n")); });
}

std::string link_json(const Deduction::Link& link) {
  std::string text;
  JsonLine json(text);
  json.text("candidate", link.candidate)
      .flag("is_true", link.is_true)
      .text("text", link.text)
      .raw("premises", "[" + numbers_of(link.premises, ",") + "]");
  if (!link.inner.empty()) json.raw("inner", steps_json(link.inner));
  json.end();
  return text;
}

std::string step_json(const Deduction& step) {
  std::string text;
  JsonLine json(text);
  json.text("technique", step.technique)
      .raw("rating", step.rating)
      .text("text", step.text)
      .texts("placed", step.placed)
      .texts("removed", step.removed)
      .texts("pattern", step.pattern)
      .texts("houses", step.houses)
      .raw("chains",
           array_of(step.chains, [](const auto& chain) { return array_of(chain, link_json); }));
  if (step.open > 0) json.raw("open", std::to_string(step.open));
  add_figures(json, step.figures);
  json.end();
  return text;
}

std::string shaded(std::string_view text, const Deduction& step, Look look) {
  constexpr std::array shades{colour::dim, colour::green, colour::cyan, colour::yellow,
                              colour::red};
  return coloured(text, look == Look::colour_picture ? shades.at(step.level) : "");
}

bool branches(const std::vector<Deduction::Link>& chain) {
  return std::ranges::any_of(chain, [](const Deduction::Link& link) {
    return link.premises.size() > 1 || !link.inner.empty();
  });
}

void add_links(const Deduction& step, std::size_t indent, std::string& out) {
  for (const std::vector<Deduction::Link>& chain : step.chains) {
    for (std::size_t index = 0; branches(chain) && index < chain.size(); ++index) {
      const Deduction::Link& link = chain[index];
      out += fmt::format("{:{}}({}) {}", "", indent, index + 1, link.text);
      if (!link.premises.empty()) out += ", from (" + numbers_of(link.premises, ", ") + ")";
      out += link.inner.empty() ? "\n" : ". ";
      for (const Deduction& inner : link.inner) {
        out += inner.text + "\n";
        add_links(inner, indent + 4, out);
      }
    }
  }
}

}  // namespace

std::string numbers_of(std::span<const std::size_t> steps, std::string_view between) {
  std::vector<std::string> numbers;
  for (const std::size_t step : steps) {
    numbers.push_back(std::to_string(step + 1));
  }
  return joined(numbers, between);
}

std::string steps_json(std::span<const Deduction> steps) {
  return array_of(steps, step_json);
}

std::string changes_field(const Deduction& step) {
  std::vector<std::string> changes = step.placed;
  for (std::string candidate : step.removed) {
    changes.push_back(candidate.replace(candidate.find('='), 1, "<>"));
  }
  return joined(changes, " ");
}

std::string steps_words(const Walkthrough& walkthrough, bool links, Look look) {
  std::string out;
  for (std::size_t index = 0; index < walkthrough.steps.size(); ++index) {
    const Deduction& step = walkthrough.steps[index];
    out += fmt::format("{:3}. {}  {}\n", index + 1,
                       shaded(fmt::format("{:>4}", step.rating), step, look), step.text);
    if (links) add_links(step, 11, out);
  }
  return out;
}

std::string profile_words(const Walkthrough& walkthrough, Look look) {
  constexpr std::size_t widest = 24;
  std::string out = fmt::format("step  {:<{}}  open\n", "rating", widest + 5);
  for (std::size_t index = 0; index < walkthrough.steps.size(); ++index) {
    const Deduction& step = walkthrough.steps[index];
    const auto length = std::min(static_cast<std::size_t>(std::stod(step.rating) * 2), widest);
    std::string bar;
    for (std::size_t drawn = 0; drawn < widest; ++drawn) {
      bar += drawn < length ? "█" : " ";
    }
    out += fmt::format("{:4}  {:>4} {}  {:4}  {}", index + 1, step.rating, shaded(bar, step, look),
                       step.open, step.technique);
    if (index == walkthrough.break_in) out += "  ◀ break-in";
    out += std::ranges::binary_search(walkthrough.bottlenecks, index) ? "  ◀ bottleneck\n" : "\n";
  }
  if (walkthrough.break_in) {
    out += fmt::format("The break-in is step {}. {}\n", *walkthrough.break_in + 1,
                       walkthrough.steps[*walkthrough.break_in].text);
  }
  const std::vector<std::size_t>& narrow = walkthrough.bottlenecks;
  return out + (narrow.empty()
                    ? "No bottleneck: there is always a choice of steps.\n"
                    : counted(narrow.size(), "bottleneck") +
                          ", with only one step open: " + numbers_of(narrow, ", ") + ".\n");
}

}  // namespace puzzlesmith::cli
