// The only file that includes CLI11, which is slow to compile.

#include "cli/command_line.h"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/manual/reference.h"
#include "core/text/characters.h"
#include "genres/table.h"

namespace puzzlesmith::cli {
namespace {

constexpr std::string_view puzzle_operands = "[FILE... | - | PUZZLE]";
constexpr const char* exit_statuses =
    "Exit status: 0 as intended, 1 some puzzle is not, 2 bad input or usage, 3 undecided.";

class Usage : public CLI::Formatter {
 public:
  explicit Usage(std::string_view operands) : operands_(operands) {}

  std::string make_usage(const CLI::App* app, std::string name) const override {
    return "Usage: " + name + (app->get_parent() == nullptr ? " VERB" : "") + " [options]" +
           (operands_.empty() ? "" : " ") + operands_ + "\n";
  }

 private:
  std::string operands_;
};

void set_usage(CLI::App& app, std::string_view operands) {
  app.formatter(std::make_shared<Usage>(operands));
  app.get_formatter()->column_width(22);
}

void add_option(CLI::App& app, const Option& option, std::string& question) {
  const std::string names(option.names);
  const auto set = [option, &question](const std::string& value) {
    const std::string name(option.names.substr(option.names.find("--")));
    try {
      option.set(value);
    } catch (const UsageError& error) {
      throw UsageError(name + " " + quote(value) + ": " + error.what());
    }
    if (option.changes_answers) question += " " + name + (value.empty() ? "" : " " + value);
  };
  if (option.value.empty()) {
    app.add_flag_callback(
        names, [set] { set(""); }, option.help);
    return;
  }
  CLI::Option& added = *app.add_option(names, CLI::callback_t{}, option.help);
  added.each(set)->type_name(std::string(option.value));
  if (option.repeats) added.multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

Verb::Help help_of(const Verb& verb) {
  Verb::Help help = verb.help();
  if (help.operands.empty() && verb.takes_input()) help.operands = puzzle_operands;
  return help;
}

/// Its own, and those of the genres.
std::vector<Option> options_of(Verb& verb, Settings& settings) {
  std::vector<const Genre*> served(genres().begin(), genres().end());
  std::erase_if(served, [&](const Genre* genre) { return !verb.takes_options_of(*genre); });
  std::vector<Option> options = verb.options();
  std::ranges::move(genre_options(verb.help().name, served, settings), std::back_inserter(options));
  return options;
}

/// What --man and --completions write. Nothing for any other arguments.
std::optional<std::string> reference_asked_for(const std::vector<std::string>& arguments) {
  if (arguments.empty() || (arguments[0] != "--man" && arguments[0] != "--completions")) return {};
  Settings unused;
  Reference reference{.common = common_options(unused)};
  const std::vector<std::unique_ptr<Verb>> verbs = make_verbs();
  reference.verbs.reserve(verbs.size());
  for (const auto& verb : verbs) {
    reference.verbs.push_back({help_of(*verb), options_of(*verb, unused)});
  }
  if (arguments[0] == "--man") return man_page(reference);
  return completions_for(arguments.size() == 2 ? arguments[1] : "", reference);
}

/// Only the verb that is asked for needs its options, which take long to set up.
void add_verb(CLI::App& app, Verb& verb, bool is_asked_for, Settings& settings) {
  const Verb::Help help = help_of(verb);
  CLI::App& command = *app.add_subcommand(std::string(help.name), std::string(help.summary));
  command.group("Verbs")->footer(help.details + "\n" + exit_statuses);
  set_usage(command, help.operands);
  // Inputs are taken as extras, since CLI11 would split one in brackets, such as a JSON grid.
  command.allow_extras();
  if (!is_asked_for) return;
  for (const auto& options : {options_of(verb, settings), common_options(settings)}) {
    for (const Option& option : options) {
      add_option(command, option, settings.question);
    }
  }
}

/// After "--", an argument is an input whatever it starts with.
std::vector<std::string> take_literal_inputs(std::vector<std::string>& arguments) {
  const auto mark = std::ranges::find(arguments, "--");
  std::vector<std::string> inputs(mark == arguments.end() ? mark : mark + 1, arguments.end());
  arguments.erase(mark, arguments.end());
  return inputs;
}

/// A puzzle whose first cell is a dash is no option, and a space before it hides it from CLI11.
/// Gives the arguments that got one.
std::vector<std::string> shield_puzzles(std::vector<std::string>& arguments) {
  std::vector<std::string> shielded;
  for (std::string& argument : arguments) {
    // Telling a genre takes milliseconds, so it is never asked of an option.
    if (argument.starts_with('-') &&
        std::ranges::none_of(argument.substr(0, 4), [](char c) { return is_letter(c); }) &&
        genre_of(argument) != nullptr) {
      shielded.push_back(argument.insert(0, " "));
    }
  }
  return shielded;
}

/// Before any input is open, all that can be asked is that some genre takes the choices.
void require_a_genre_for(const GenreChoices& choices) {
  std::string refusal;
  bool is_apt = false;
  for (const Genre* genre : genres()) {
    try {
      require_choices_of(*genre, choices);
      return;
    } catch (const std::invalid_argument& error) {
      const bool has_them_all = std::ranges::all_of(choices, [&](const auto& choice) {
        return std::ranges::count(genre->options, choice.first, &GenreOption::name) > 0;
      });
      // The first genre with such options is the likeliest to be meant.
      if (refusal.empty() || (has_them_all && !is_apt)) refusal = error.what();
      is_apt = is_apt || has_them_all;
    }
  }
  throw UsageError(refusal);
}

}  // namespace

Command read_command_line(std::vector<std::string> arguments) {
  if (auto reference = reference_asked_for(arguments)) return {.reply = *std::move(reference)};
  Command command;
  Settings& settings = command.settings;
  std::vector<std::unique_ptr<Verb>> verbs = make_verbs();
  CLI::App app("The puzzle-setter's workbench.", "puzzlesmith");
  set_usage(app, puzzle_operands);
  app.set_version_flag("--version", "puzzlesmith " PUZZLESMITH_VERSION);
  app.require_subcommand(0, 1)->footer(
      "'puzzlesmith VERB --help' tells more. --man writes the man page, and --completions SHELL\n"
      "the completions for bash, zsh or fish.\n"
      "Examples: puzzlesmith check --why book.txt\n"
      "          puzzlesmith generate -n 20 --difficulty hard | puzzlesmith book -o book.pdf\n"
      "          puzzlesmith serve");
  for (const auto& verb : verbs) {
    add_verb(app, *verb, std::ranges::count(arguments, verb->help().name) > 0, settings);
  }

  if (arguments.empty()) throw UsageError("no verb was given\n\n" + app.help());
  const std::string first = arguments[0];
  const auto verb = std::ranges::find(verbs, first, [](auto& each) { return each->help().name; });
  if (verb == verbs.end() && first != "-h" && first != "--help" && first != "--version") {
    throw UsageError(quote(first) + " is not a verb; 'puzzlesmith --help' lists them");
  }
  const std::vector<std::string> literal_inputs = take_literal_inputs(arguments);
  const std::vector<std::string> shielded = shield_puzzles(arguments);
  std::ranges::reverse(arguments);
  try {
    app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    return {.reply = app.help()};
  } catch (const CLI::CallForVersion& version) {
    return {.reply = std::string(version.what()) + "\n"};
  } catch (const CLI::ParseError& error) {
    throw UsageError(printable(error.what()));
  }

  settings.inputs = app.remaining(true);
  for (std::string& input : settings.inputs) {
    if (input.size() > 1 && input.starts_with('-')) {
      throw UsageError(quote(input) + " is not an option; 'puzzlesmith " + first +
                       " --help' lists them");
    }
    if (std::ranges::count(shielded, input) > 0) input.erase(0, 1);
  }
  settings.inputs.insert(settings.inputs.end(), literal_inputs.begin(), literal_inputs.end());
  const bool takes_input = (*verb)->takes_input();
  if (!takes_input && !settings.inputs.empty())
    throw UsageError(first + " takes no input, but got " + quote(settings.inputs[0]));
  if (takes_input && settings.inputs.empty()) settings.inputs = {"-"};
  (*verb)->claim(settings.choices);
  settings.genre = genre_meant(settings.genre, settings.choices);
  if (settings.genre != nullptr) {
    require_choices_of(*settings.genre, settings.choices);
  } else {
    require_a_genre_for(settings.choices);
  }
  settings.question.insert(0, first);
  command.verb = std::move(*verb);
  command.verb->prepare(settings);
  return command;
}

}  // namespace puzzlesmith::cli
