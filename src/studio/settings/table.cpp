#include "studio/settings/table.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

#include "core/breeding/set.h"
#include "core/text/characters.h"
#include "core/text/number.h"
#include "core/text/parts.h"
#include "studio/access/clients.h"
#include "studio/access/secrets.h"

namespace puzzlesmith::studio {
namespace {

Setting::Reader number_from(std::uint64_t least, std::uint64_t most, bool may_be_blank = false) {
  return [=](std::string_view text) {
    if (may_be_blank && (text.empty() || lower_case(text) == "none")) return std::string();
    const std::optional<std::uint64_t> number = read_number<std::uint64_t>(text);
    if (number && *number >= least && *number <= most) return std::to_string(*number);
    throw std::invalid_argument(fmt::format("expected a whole number from {} to {}{}", least, most,
                                            may_be_blank ? ", or nothing" : ""));
  };
}

Setting::Reader number_or_blank(std::uint64_t least, std::uint64_t most) {
  return number_from(least, most, true);
}

Setting::Reader word_of(std::vector<std::string> words) {
  return [words = std::move(words)](std::string_view text) {
    if (std::ranges::count(words, lower_case(text)) > 0) return lower_case(text);
    throw std::invalid_argument("expected one of: " + joined(words, ", "));
  };
}

Setting::Reader list_of(Setting::Reader read, bool may_be_empty) {
  return [read = std::move(read), may_be_empty](std::string_view text) {
    std::vector<std::string> entries;
    for (const std::string_view entry : parts_of(text, ", \t")) {
      entries.push_back(read(entry));
    }
    return entries.empty() && !may_be_empty ? read("") : joined(entries, ", ");
  };
}

std::string yes_or_no(std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "yes" || word == "true" || word == "on" || word == "1") return "yes";
  if (word == "no" || word == "false" || word == "off" || word == "0") return "no";
  throw std::invalid_argument("expected yes or no");
}

std::string any_text(std::string_view text) {
  return std::string(text);
}

std::string user_name(std::string_view text) {
  if (!text.empty() && text.find(':') == std::string::npos) return std::string(text);
  throw std::invalid_argument("expected a name with no colon");
}

std::string client_list(std::string_view text) {
  const ClientList checked(text);
  return std::string(text);
}

std::string own_address(std::string_view text) {
  std::string word = lower_case(text);
  if (word == "localhost" || word == "all" || Address::parse(word)) return word;
  throw std::invalid_argument("expected localhost, all, or addresses of this machine");
}

std::string host_name(std::string_view text) {
  if (is_host_name(text)) return lower_case(text);
  throw std::invalid_argument("expected host names, with no port");
}

std::string web_address(std::string_view text) {
  const std::string lower = lower_case(text);
  const bool is_plain = std::ranges::all_of(lower, [](char letter) {
    return is_letter(letter) || is_digit(letter) ||
           std::string_view("-._~:/[]%").find(letter) != std::string::npos;
  });
  if (text.empty() || (is_plain && parts_of(text, "/").size() > 1 &&
                       (lower.starts_with("http://") || lower.starts_with("https://")))) {
    return std::string(trim(text, "/"));
  }
  throw std::invalid_argument("expected an address such as https://example.org:2015, or nothing");
}

std::string password_hash(std::string_view text) {
  if (text.empty() || is_password_hash(std::string(text))) return std::string(text);
  throw std::invalid_argument("expected what 'puzzlesmith serve --hash-password' gives");
}

std::string device_path(std::string_view text) {
  if (text.empty() || text.starts_with('/')) return std::string(text);
  throw std::invalid_argument("expected a device such as /dev/ttyACM0, or nothing");
}

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): it loses sight of a function in a list.
SettingGroup server_settings() {
  return {
      "The server",
      {{"port", "2015", number_from(0, 65535), "0 takes any port that is free."},
       {"listen", "localhost", list_of(own_address, false),
        "Where to listen: localhost, all, or addresses of this machine."},
       {"hosts", "", list_of(host_name, true),
        "The names by which browsers may ask for this studio, besides localhost, plain\n"
        "addresses and the name in base_address."},
       {"base_address", "", web_address,
        "How permanent links start, such as https://example.org:2015. Without it, they start\n"
        "as the page that shows them does."},
       {"tls_certificate", "", any_text, "With this and tls_key, both PEM files, it serves HTTPS."},
       {"tls_key", "", any_text, ""},
       {"public_folder", "", any_text, "A folder whose files are served under /public/."},
       {"max_connections", "256", number_from(1, 10'000), "Any more are closed at once."},
       {"idle_seconds", "30", number_from(1, 3600),
        "A connection that is silent so long is closed."},
       {"log", "failed", word_of({"failed", "all"}),
        "The requests that are written to standard output: failed, or all."}}};
}

SettingGroup access_settings() {
  return {"Access",
          {{"deny", "", client_list,
            "These three are lists of addresses, ranges (192.168.1.0/24), host names, *.domain,\n"
            "localhost or all. Whoever is in deny, or in none of them, gets nothing."},
           {"admin", "localhost", client_list, "They have control."},
           {"allow", "", client_list, "They may read, and gain control by logging in."},
           {"user", "admin", user_name, "The name to log in with."},
           {"password_hash", "", password_hash,
            "'puzzlesmith serve --hash-password' makes this line. Without it nobody can log in."},
           {"login_minutes", "720", number_from(1, 525'600), "How long a login lasts."},
           {"basic_authentication", "no", yes_or_no,
            "Whether text browsers and scripts may send the password with each request."}}};
}

SettingGroup running_settings() {
  return {"Running sets",
          {{"max_memory", "4096", number_from(1, SetParameters::most_megabytes),
            "In MB. No set's searches use more, whatever it was made with."},
           {"running_sets", "2", number_from(1, 64), "So many run at once, and the rest queue."},
           {"auto_restart", "no", yes_or_no,
            "Whether the set that ran last goes on when the studio starts."},
           {"auto_restart_delay", "0", number_from(0, 86'400), "The seconds before it does."}}};
}

SettingGroup job_settings() {
  return {
      "Jobs of the desks and the API",
      {{"max_jobs", "32", number_from(1, 1000), "So many may be unfinished at once."},
       {"running_jobs", "2", number_from(1, 64),
        "So many may run on past their first second, and the rest queue."},
       {"job_seconds", "600", number_from(1, 604'800), "How long each may run."},
       {"job_memory", "2048", number_from(16, 1'048'576), "In MB, for each."},
       {"fpga_port", "", device_path,
        "The serial port of the FPGA board, such as /dev/ttyACM0. Without one, it is simulated."}}};
}

SettingGroup form_settings() {
  return {
      "What Sokoban's set-up form offers",
      {{"title", "",
        [](std::string_view text) {
          const std::string fault = text.empty() ? "" : fault_of_title(text);
          return fault.empty() ? std::string(text) : throw std::invalid_argument(fault);
        },
        "Without one, two words at random."},
       {"rows", "7", number_from(2, 50), "The size inside the wall."},
       {"columns", "7", number_from(2, 50), ""},
       {"open_limit", "100", number_or_blank(1, 1'000'000),
        "Thousands of waiting positions, or nothing for no limit."},
       {"population", "50", number_from(1, SetParameters::largest_population),
        "How many levels are kept."},
       {"islands", "4", number_from(1, SetParameters::most_islands), "Lines of descent at a time."},
       {"memory", "128", number_from(1, SetParameters::most_megabytes), "In MB."},
       {"max_boxes", "", number_or_blank(1, 1'000'000), "Nothing for no limit."},
       {"fast_mutations", "no", yes_or_no, "Whether a step makes at least two mutations."},
       {"random_walls", "yes", yes_or_no, "Whether the first templates have scattered walls."},
       {"goals", "scattered", word_of({"none", "scattered", "connected", "anchored", "strict"}),
        "none, scattered, connected, anchored or strict."},
       {"fitness", "pushes", word_of({"pushes", "lines"}), "What counts first: pushes or lines."},
       {"template", "", any_text, "The name of a template to start from."},
       {"minutes", "", number_or_blank(1, 525'600),
        "How long a set of any genre runs, or nothing for until it is stopped."}}};
}

SettingGroup page_settings() {
  return {"Pages",
          {{"refresh_min", "2", number_from(1, 3600),
            "The seconds between refreshes of a running set's page. They grow from the least to\n"
            "the most while nothing is added to the set."},
           {"refresh_max", "30", number_from(1, 3600), ""},
           {"table_columns", "5", number_from(1, 12),
            "The most levels in a row of the population table."},
           {"solution_line_length", "70", number_from(10, 1000), "In moves."},
           {"show_solution", "yes", yes_or_no,
            "With no, a solution stays folded away, and is left out of permanent links."},
           {"view", "simplified", word_of({"simplified", "raw"}),
            "How levels are shown at first: simplified or raw."},
           {"unused_cells", "floor", word_of({"wall", "floor"}),
            "How a simplified level shows the cells that are sealed off: wall or floor."},
           {"gallery", "", web_address,
            "The studio whose gallery takes submissions. Without one, it is this studio."},
           {"gallery_submitters", "control", word_of({"control", "read"}),
            "Who may submit to this studio's gallery: those with control, or all who may read."}}};
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

}  // namespace

std::vector<SettingGroup> setting_groups() {
  return {server_settings(), access_settings(), running_settings(),
          job_settings(),    form_settings(),   page_settings()};
}

}  // namespace puzzlesmith::studio
