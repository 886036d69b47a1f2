#include <fmt/core.h>

#include <algorithm>

#include "cli/manual/reference.h"
#include "core/text/parts.h"
#include "genres/table.h"

namespace puzzlesmith::cli {
namespace {

std::string genre_words() {
  std::vector<std::string> names(genres().size());
  std::ranges::transform(genres(), names.begin(), &Genre::name);
  return joined(names, " ");
}

/// Such as "solve check status", for a verb whose first operand is one of a list.
std::string action_words(const Verb::Help& help) {
  std::string words(trim(help.operands.substr(0, help.operands.find(' ')), "[]"));
  if (words.find('|') == std::string::npos) return "";
  std::ranges::replace(words, '|', ' ');
  return words;
}

std::string option_words(const std::vector<Option>& options) {
  std::string words;
  for (const Option& option : options) {
    words.append(" ").append(parts_of(option.names, ",").back());
  }
  return words;
}

/// Anything that it has no words for is completed as a file.
std::string bash_script(const Reference& reference) {
  std::string verbs;
  std::string cases;
  for (const auto& [help, options] : reference.verbs) {
    verbs.append(help.name).append(" ");
    cases += fmt::format("    {}) actions='{}' options='{}' ;;\n", help.name, action_words(help),
                         trim(option_words(options)));
  }
  return fmt::format(R"(_puzzlesmith() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} actions='' options='' choices=''
  case ${{COMP_WORDS[1]}} in
{}  esac
  if ((COMP_CWORD == 1)); then
    choices='{}--help --version'
  elif [[ $word == -* ]]; then
    choices="$options{} --help"
  elif [[ ${{COMP_WORDS[COMP_CWORD - 1]}} == --genre ]]; then
    choices='{}'
  elif ((COMP_CWORD == 2)); then
    choices=$actions
  fi
  # shellcheck disable=SC2207 # No choice has a space.
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}}
complete -o default -F _puzzlesmith puzzlesmith
)",
                     cases, verbs, option_words(reference.common), genre_words());
}

std::string zsh_script(const Reference& reference) {
  std::string verbs;
  std::string cases;
  for (const auto& [help, options] : reference.verbs) {
    verbs.append(help.name).append(" ");
    cases += fmt::format("  {}) actions=({}) own=({}) ;;\n", help.name, action_words(help),
                         trim(option_words(options)));
  }
  return fmt::format(R"(#compdef puzzlesmith
local -a actions own
case $words[2] in
{}esac
if ((CURRENT == 2)); then
  compadd -- {}--help --version
elif [[ $PREFIX == -* ]]; then
  compadd -- $own{} --help
elif [[ $words[CURRENT-1] == --genre ]]; then
  compadd -- {}
elif ((CURRENT == 3 && $#actions > 0)); then
  compadd -- $actions
else
  _files
fi
)",
                     cases, verbs, option_words(reference.common), genre_words());
}

std::string fish_quoted(std::string_view text) {
  std::string quoted = "'";
  for (const char letter : text.substr(0, text.find('\n'))) {
    quoted.append(letter == '\'' || letter == '\\' ? "\\" : "").push_back(letter);
  }
  return quoted + "'";
}

std::string fish_options(const std::string& condition, const std::vector<Option>& options) {
  std::string script;
  for (const Option& option : options) {
    const std::string_view name = parts_of(option.names, ",").back().substr(2);
    std::string value = option.value.empty() ? "" : " -r";
    if (name == "genre") value = " -x -a " + fish_quoted(genre_words());
    script += fmt::format("complete -c puzzlesmith -n {} -l {}{} -d {}\n", fish_quoted(condition),
                          name, value, fish_quoted(option.help));
  }
  return script;
}

std::string fish_script(const Reference& reference) {
  std::string script = fish_options("not __fish_use_subcommand", reference.common);
  for (const auto& [help, options] : reference.verbs) {
    const std::string condition = fmt::format("contains -- {} (commandline -opc)[2]", help.name);
    script += fmt::format("complete -c puzzlesmith -n __fish_use_subcommand -f -a {} -d {}\n",
                          help.name, fish_quoted(help.summary));
    if (const std::string actions = action_words(help); !actions.empty()) {
      script += fmt::format("complete -c puzzlesmith -n {} -a {}\n", fish_quoted(condition),
                            fish_quoted(actions));
    }
    script += fish_options(condition, options);
  }
  return script;
}

}  // namespace

std::string completions_for(std::string_view shell, const Reference& reference) {
  if (shell == "bash") return bash_script(reference);
  if (shell == "zsh") return zsh_script(reference);
  if (shell == "fish") return fish_script(reference);
  throw UsageError("--completions needs a shell: bash, zsh or fish");
}

}  // namespace puzzlesmith::cli
