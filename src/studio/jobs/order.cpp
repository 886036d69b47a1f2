#include "studio/jobs/order.h"

#include <algorithm>
#include <array>
#include <map>

#include "core/choices.h"
#include "core/text/characters.h"
#include "core/text/parts.h"
#include "genres/table.h"
#include "studio/http/message.h"

namespace puzzlesmith::studio {
namespace {

/// A verb's own options, as lists of words. Those of the genres come from their table.
struct Offer {
  std::string_view verb;
  std::string_view switches{};
  std::string_view values{};
  std::string_view files{};
};

constexpr std::string_view common_values = "timeout threads seed genre isa";
constexpr std::string_view chaos_values = "precision trajectories horizon transient tolerance";

constexpr auto offers = std::to_array<Offer>({
    {"check", "why subgrids", "expect limit"},
    {"solve", "all candidates", "limit"},
    {"count", "estimate", "limit"},
    {"rate", "double", "scale"},
    {"explain", "hint profile links"},
    {"generate", "", "number", "exclude"},
    {"minimize", "list"},
    {"repair", "", "effort", "solution"},
    {"convert", "", "to"},
    {"render", "solution why mono", "step to width title font"},
    {"plot", "double", "kind to cell time size"},
    {"words", "anagram", "limit slot"},
    {"fpga", "simulate compare", "action circuit"},
    {"book", "large-print",
     "title subtitle author copyright page per-page margin gutter font allow"},
});

enum class Takes { nothing, value, file };

struct Accepted {
  Takes takes = Takes::nothing;
  bool is_of_genre = false;
};

using AcceptedOptions = std::map<std::string, Accepted, std::less<>>;

void accept_each(std::string_view names, Takes takes, AcceptedOptions& accepted) {
  for (const std::string_view name : parts_of(names, " ")) {
    accepted.emplace(name, Accepted{takes});
  }
}

AcceptedOptions options_accepted_by(std::string_view verb) {
  const auto* const offer = std::ranges::find(offers, verb, &Offer::verb);
  if (offer == offers.end()) throw std::invalid_argument(quote(verb) + " is not a verb");
  AcceptedOptions accepted;
  accept_each(offer->files, Takes::file, accepted);
  accept_each(offer->switches, Takes::nothing, accepted);
  accept_each(offer->values, Takes::value, accepted);
  accept_each(common_values, Takes::value, accepted);
  if (verb == "rate" || verb == "plot") accept_each(chaos_values, Takes::value, accepted);
  for (const Genre* genre : genres()) {
    for (const GenreOption& option : genre->options) {
      if (!is_option_of(verb, option)) continue;
      const Takes plain = option.value.empty() ? Takes::nothing : Takes::value;
      Accepted& entry =
          accepted.try_emplace(std::string(option.name.substr(2)), Accepted{plain, true})
              .first->second;
      if (option.is_file) entry.takes = Takes::file;
    }
  }
  return accepted;
}

bool is_switched_on(const std::string& name, const std::string& value) {
  const std::string word = lower_case(value);
  if (word.empty() || word == "true" || word == "1" || word == "on") return true;
  if (word == "false" || word == "0" || word == "off") return false;
  throw std::invalid_argument(name + " " + quote(value) + ": expected true, false or no value");
}

struct Chosen {
  Accepted as;
  std::string value;
};

using ChosenOptions = std::map<std::string, Chosen, std::less<>>;

/// Switches that are off, and empty values, are left out: forms send both.
ChosenOptions vetted(std::string_view verb, const OrderOptions& options) {
  constexpr std::size_t longest_value = 8192;
  const AcceptedOptions accepted = options_accepted_by(verb);
  ChosenOptions chosen;
  for (const auto& [name, value] : options) {
    const auto found = accepted.find(name);
    if (found == accepted.end()) {
      std::vector<std::string> names;
      for (const auto& each : accepted) {
        names.push_back(each.first);
      }
      throw std::invalid_argument(quote(name) + " is not an option of " + std::string(verb) +
                                  "; it has " + joined(names, ", "));
    }
    const Takes takes = found->second.takes;
    if (takes == Takes::value && (value.size() > longest_value || looks_binary(value) ||
                                  value.find('\0') != std::string::npos)) {
      throw std::invalid_argument(name + ": expected text of at most 8,192 bytes");
    }
    if (takes == Takes::nothing ? is_switched_on(name, value) : !value.empty()) {
      chosen.emplace(name, Chosen{found->second, value});
    }
  }
  return chosen;
}

std::string take_choice(ChosenOptions& chosen, const std::string& name) {
  const auto node = chosen.extract(name);
  return node.empty() ? "" : lower_case(node.mapped().value);
}

/// With its `=`, a value cannot be read as another option.
void add_arguments(const ChosenOptions& chosen, Task& task) {
  for (const auto& [name, choice] : chosen) {
    std::string& argument = task.arguments.emplace_back("--" + name);
    if (choice.as.takes == Takes::value) argument += "=" + choice.value;
    if (choice.as.takes == Takes::file) {
      argument += "=" + name;
      task.files[name] = choice.value;
    }
  }
}

void ask_for_picture(const std::string& stem, const std::string& format, Task& task) {
  if (format.empty()) return;
  if (format != "svg" && format != "png" && format != "pdf") {
    throw std::invalid_argument("to " + quote(format) + ": expected svg, png or pdf");
  }
  task.product = stem + "." + format;
  task.arguments.push_back("--output=" + task.product);
}

std::string kind_of_plot(ChosenOptions& chosen) {
  std::string kind = take_choice(chosen, "kind");
  if (kind.empty() || !std::ranges::all_of(kind, is_letter)) {
    throw std::invalid_argument("plot needs a kind, such as kind=survival");
  }
  return kind;
}

std::string action_on_board(ChosenOptions& chosen) {
  std::string action = take_choice(chosen, "action");
  if (action == "solve" || action == "check" || action == "status") return action;
  throw std::invalid_argument("fpga needs action=solve, check or status");
}

}  // namespace

std::vector<std::string_view> offered_verbs() {
  std::vector<std::string_view> verbs(offers.size());
  std::ranges::transform(offers, verbs.begin(), &Offer::verb);
  return verbs;
}

Task task_for(std::string_view verb, const OrderOptions& options, std::string input) {
  if (verb == "book") return task_for_book(options, {{std::move(input)}});
  ChosenOptions chosen = vetted(verb, options);
  if (verb == "generate" && !trim(input, " \t\r\n").empty()) {
    throw std::invalid_argument("generate takes no input; its options go in the query");
  }
  Task task{.arguments = {std::string(verb)}, .input = std::move(input)};
  if (verb == "plot") {
    task.arguments.push_back(kind_of_plot(chosen));
    ask_for_picture("plot", take_choice(chosen, "to"), task);
  } else if (verb == "render") {
    ask_for_picture("picture", take_choice(chosen, "to"), task);
  } else if (verb == "fpga") {
    task.arguments.push_back(action_on_board(chosen));
  }
  // A plot's JSON is its numbers, which it gives in place of a picture.
  if (verb != "plot" || task.product.empty()) task.arguments.emplace_back("--json");
  add_arguments(chosen, task);
  return task;
}

// A recipe can name any file, so the worker gets one of ours, and the request's text only as the
// file of a section, where a recipe is not followed.
Task task_for_book(const OrderOptions& options, std::vector<BookSection> sections) {
  ChosenOptions chosen = vetted("book", options);
  const std::string genre = take_choice(chosen, "genre");
  Task task{.arguments = {"book", "--json", "--output=book.pdf"}, .product = "book.pdf"};
  std::vector<std::string> of_genre;
  for (const auto& [name, choice] : chosen) {
    if (!choice.as.is_of_genre) continue;
    const bool is_file = choice.as.takes == Takes::file;
    if (is_file) task.files[name] = choice.value;
    const std::string value = json_string(is_file ? name : choice.value);
    of_genre.push_back(json_string(name) + ":" +
                       (choice.as.takes == Takes::nothing ? "true" : value));
  }
  std::erase_if(chosen, [](const auto& each) { return each.second.as.is_of_genre; });

  add_arguments(chosen, task);
  std::vector<std::string> listed;
  for (BookSection& section : sections) {
    const std::string file = name_of_section(listed.size());
    const std::string& named = section.genre.empty() ? genre : section.genre;
    listed.push_back(R"({"file":)" + json_string(file) +
                     (named.empty() ? "" : R"(,"genre":)" + json_string(named)) + R"(,"titles":)" +
                     json_strings(section.titles) + R"(,"options":{)" + joined(of_genre, ",") +
                     "}}");
    task.files[file] = std::move(section.text);
  }
  task.input = R"({"sections":[)" + joined(listed, ",\n") + "]}\n";
  return task;
}

std::string name_of_section(std::size_t index) {
  return "section-" + std::to_string(index + 1);
}

}  // namespace puzzlesmith::studio
