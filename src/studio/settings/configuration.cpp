#include "studio/settings/configuration.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "core/text/characters.h"
#include "core/text/line_reader.h"
#include "core/text/number.h"
#include "core/text/parts.h"

namespace puzzlesmith::studio {
namespace {

std::string name_assigned_in(std::string_view assignment) {
  std::string name = lower_case(trim(assignment.substr(0, assignment.find('='))));
  std::ranges::replace(name, '-', '_');
  return name;
}

std::string_view unquoted(std::string_view value) {
  const bool is_quoted = value.size() > 1 && value.front() == value.back() &&
                         (value.front() == '"' || value.front() == '\'');
  return is_quoted ? value.substr(1, value.size() - 2) : value;
}

/// A comment takes a line, or follows a space outside quotes.
std::string_view without_comment(std::string_view line) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  line = trim(line.substr(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
  if (line.starts_with('#') || line.starts_with(';')) return {};
  const std::size_t quote_mark = line.find('"') < line.find('#') ? line.find('"') : line.size();
  const std::size_t closing = line.find('"', quote_mark + 1);
  const std::size_t from = closing == std::string::npos ? 0 : closing;
  return line.substr(0, std::min(line.find(" #", from), line.find("\t#", from)));
}

/// Every default is a comment, so that a later release can improve it.
std::string first_settings_text() {
  std::string text =
      "# Settings of the puzzlesmith studio. Each is shown with its default: to change one, "
      "remove\n"
      "# the # before it. name=value after 'puzzlesmith serve' wins over this file.\n";
  for (const SettingGroup& group : setting_groups()) {
    text += fmt::format("\n\n### {}\n", group.title);
    for (const Setting& setting : group.settings) {
      if (!setting.help.empty()) text += '\n';
      for (const std::string_view line : parts_of(setting.help, "\n")) {
        text += fmt::format("# {}\n", line);
      }
      text += fmt::format("#{}={}\n", setting.name, setting.usual);
    }
  }
  return text;
}

/// Where it cannot be made, the defaults still hold.
void make_settings_file(const std::filesystem::path& path) {
  std::error_code ignored;
  std::filesystem::create_directories(path.parent_path(), ignored);
  // It may come to hold a password's hash.
  const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (file < 0) return;
  const std::string text = first_settings_text();
  if (::write(file, text.data(), text.size()) != std::ssize(text)) ::unlink(path.c_str());
  ::close(file);
}

}  // namespace

Configuration::Configuration() {
  for (const SettingGroup& group : setting_groups()) {
    for (const Setting& setting : group.settings) {
      entries_.emplace(setting.name, Entry{setting, std::string(setting.usual)});
    }
  }
}

void Configuration::assign(std::string_view assignment, const std::filesystem::path& folder) {
  const std::size_t equals = assignment.find('=');
  // Neither a stray line nor a bad value is repeated, since it might be a password.
  if (equals == std::string::npos)
    throw std::invalid_argument("expected name=value, as in port=8080");
  const std::string name = name_assigned_in(assignment);
  const auto found = entries_.find(name);
  if (found == entries_.end()) {
    throw std::invalid_argument(
        quote(name) + " is not a setting" +
        (name == "password" ? "; 'puzzlesmith serve --hash-password' makes a password_hash" : ""));
  }
  std::string& value = found->second.value;
  try {
    value = found->second.setting.read(unquoted(trim(assignment.substr(equals + 1))));
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(name + ": " + error.what());
  }
  if (value.empty() || (name != "public_folder" && !name.starts_with("tls_"))) return;
  const char* const home = std::getenv("HOME");
  if (value.starts_with("~/") && home != nullptr) value.replace(0, 1, home);
  value = (folder / value).string();
  std::error_code unreachable;
  const bool wants_folder = name == "public_folder";
  if (!std::filesystem::exists(value, unreachable) ||
      std::filesystem::is_directory(value, unreachable) != wants_folder) {
    throw std::invalid_argument(fmt::format("{}: there is no {} {}", name,
                                            wants_folder ? "folder" : "file", printable(value)));
  }
}

void Configuration::read(std::string_view text, const std::filesystem::path& folder) {
  std::map<std::string, std::uint64_t> lines_of;
  LineReader lines(source_of(text));
  while (const std::optional<std::string_view> read = lines.next()) {
    const std::string_view line = without_comment(*read);
    if (line.empty()) continue;
    try {
      assign(line, folder);
    } catch (const std::invalid_argument& error) {
      throw InputError(lines.line(), error.what());
    }
    // A second list of those to deny must not quietly replace the first.
    const auto first = lines_of.emplace(name_assigned_in(line), lines.line()).first;
    if (first->second != lines.line()) {
      throw InputError(lines.line(),
                       fmt::format("{} is already set on line {}", first->first, first->second));
    }
  }
}

void Configuration::require_agreement() const {
  if (text("tls_certificate").empty() != text("tls_key").empty()) {
    throw std::invalid_argument("tls_certificate and tls_key go together");
  }
  if (number("refresh_min") > number("refresh_max")) {
    throw std::invalid_argument("refresh_min is more than refresh_max");
  }
}

const Configuration::Entry& Configuration::entry(std::string_view name) const {
  const auto found = entries_.find(name);
  if (found == entries_.end()) throw std::logic_error("there is no setting " + std::string(name));
  return found->second;
}

const std::string& Configuration::text(std::string_view name) const {
  return entry(name).value;
}

const Setting& Configuration::setting(std::string_view name) const {
  return entry(name).setting;
}

std::uint64_t Configuration::number(std::string_view name) const {
  return read_number<std::uint64_t>(text(name)).value_or(0);
}

std::vector<std::string> Configuration::list(std::string_view name) const {
  const std::vector<std::string_view> parts = parts_of(text(name), ", \t");
  return {parts.begin(), parts.end()};
}

std::string default_settings_path() {
  const char* const folder = std::getenv("XDG_CONFIG_HOME");
  if (folder != nullptr && *folder == '/') return std::string(folder) + "/puzzlesmith/studio.conf";
  const char* const home = std::getenv("HOME");
  if (home == nullptr || *home == '\0') {
    throw std::runtime_error(
        "there is no home folder for the settings; name a file with --settings");
  }
  return std::string(home) + "/.config/puzzlesmith/studio.conf";
}

std::string read_small_file(const std::string& path) {
  std::string text((1 << 20) + 1, '\0');
  std::ifstream file(path, std::ios::binary);
  file.read(text.data(), std::ssize(text));
  if (!file.eof()) {
    throw std::runtime_error(
        printable(path) + ": " +
        (file.good() ? "it is larger than 1 MB" : std::generic_category().message(errno)));
  }
  return text.substr(0, file.gcount());
}

Configuration load_configuration(const std::string& path,
                                 const std::vector<std::string>& assignments) {
  Configuration configuration;
  make_settings_file(path);
  try {
    if (std::filesystem::exists(path)) {
      configuration.read(read_small_file(path), std::filesystem::path(path).parent_path());
    }
  } catch (const InputError& error) {
    throw std::runtime_error(
        fmt::format("{}:{}: {}", printable(path), error.line(), error.cause()));
  }
  for (const std::string& assignment : assignments) {
    configuration.assign(assignment);
  }
  configuration.require_agreement();
  return configuration;
}

}  // namespace puzzlesmith::studio
