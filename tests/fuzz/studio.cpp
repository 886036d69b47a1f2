// Reads a text as each thing that a client or a settings file can give the studio. It opens no
// socket, looks up no name and starts no worker.

#include <algorithm>
#include <cstdint>
#include <string>

#include "core/text/base64.h"
#include "core/text/characters.h"
#include "core/text/line_reader.h"
#include "fuzz/checks.h"
#include "puzzlesmith/input_error.h"
#include "studio/access/gate.h"
#include "studio/access/secrets.h"
#include "studio/desk/shelf.h"
#include "studio/http/url.h"
#include "studio/jobs/order.h"
#include "studio/sokoban/links.h"

namespace {

using namespace puzzlesmith;
using namespace puzzlesmith::fuzz;
using namespace puzzlesmith::studio;

bool has_any_of(std::string_view text, std::string_view letters) {
  return text.find_first_of(letters) != std::string_view::npos;
}

/// What `read` gives, or nothing if it refuses in one of the ways that a route may.
template <class Read>
auto unless_refused(const Read& read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const HttpError& error) {
    require(error.status() >= 400 && error.status() < 500);
  } catch (const InputError& error) {
    require_legible(error.cause());
  } catch (const std::invalid_argument& error) {
    require_legible(error.what());
  }
  return std::nullopt;
}

/// The settings that are paths would be looked for.
bool names_a_path(std::string_view text) {
  LineReader lines(source_of(text));
  while (const std::optional<std::string_view> line = lines.next()) {
    const std::string lower = lower_case(*line);
    if (lower.find("tls") != std::string::npos || lower.find("public") != std::string::npos) {
      return true;
    }
  }
  return false;
}

/// Each value is kept in a form that reads as itself.
void read_as_settings(std::string_view text) {
  static const std::vector<SettingGroup> groups = setting_groups();
  const auto configuration = unless_refused([&] {
    Configuration read;
    if (!names_a_path(text)) read.read(text, "");
    return read;
  });
  for (const SettingGroup& group : groups) {
    for (const Setting& setting : group.settings) {
      if (configuration) {
        const std::string& kept = configuration->text(setting.name);
        require(setting.read(kept) == kept);
      }
      const auto value = unless_refused([&] { return setting.read(text); });
      require(!value || setting.read(*value) == *value);
    }
  }
}

void read_as_clients(std::string_view text) {
  if (const std::optional<AddressRange> range = AddressRange::parse(text)) {
    require(range->fixed_bits <= 128 && range->contains(range->first));
    require(Address::parse(range->first.text()) == range->first);
  }
  const NameService nobody{[](const std::string&) { return std::vector<Address>(); },
                           [](const Address&) { return std::string(); }};
  unless_refused([&] {
    ClientList list(text, nobody);
    const bool has_stranger = list.contains(Address::parse("192.0.2.1").value_or(Address{}));
    require(!has_stranger || !list.has_only_this_machine());
    require(has_stranger || !list.has_everyone());
    return true;
  });
}

/// No header gives control to one who may only read, or stands in for the token.
void read_as_headers(const std::string& text) {
  static const Configuration configuration = [] {
    Configuration shared;
    shared.assign("allow=192.0.2.1");
    return shared;
  }();
  static Gate gate(configuration);

  Request request{.client = Address::parse("192.0.2.1").value_or(Address{})};
  for (const char* const name : {"host", "cookie", "authorization"}) {
    request.headers.values[name] = text;
  }
  require(!has_any_of(request.cookie("a"), ";"));
  unless_refused([&] {
    gate.identify(request);
    require(request.role == Role::read && !has_any_of(request.origin().substr(7), "/@\\ \"<\r\n"));
    request.form = fields_of(text);
    Gate::require_intent(request);
    require(request.form["token"] == request.token);
    return true;
  });

  static_cast<void>(from_base64(text));
  require(from_base64(base64_of(text)) == text);
}

void read_as_address(const std::string& text) {
  require(url_decoded(url_encoded(text)) == text);
  const Fields fields = fields_of(text);
  std::vector<std::string> pairs;
  for (const auto& field : fields.values) {
    pairs.push_back(url_encoded(field.first) + "=" + url_encoded(field.second));
  }
  require(fields_of(joined(pairs, "&")).values == fields.values);

  Routes routes;
  routes.get("/sets/{set}/stages/{stage}", Role::read, {});
  routes.get("/assets/{path*}", Role::read, {});
  Request request{.method = "GET", .path = text};
  const auto pattern = unless_refused([&] { return routes.find(request).pattern; });
  require(!pattern || text.starts_with(pattern->substr(0, pattern->find('{'))));
}

/// No value becomes an option of its own, and no file is named but by us.
void read_as_order(const std::string& text) {
  const OrderOptions options = fields_of(text).values;
  for (const std::string_view verb : offered_verbs()) {
    const std::optional<Task> task = unless_refused([&] { return task_for(verb, options, ""); });
    if (!task) continue;
    const std::size_t words = verb == "plot" || verb == "fpga" ? 2 : 1;
    for (const std::string& argument : std::span(task->arguments).subspan(words)) {
      require(argument.starts_with("--") && argument.find('\0') == std::string::npos);
      const std::string name = argument.substr(2, argument.find('=') - 2);
      require(name == "output" ? argument == "--output=" + task->product
                               : name == "json" || options.contains(name));
    }
    require(!has_any_of(task->product, "/"));
    for (const auto& file : task->files) {
      require(!has_any_of(file.first, "/."));
    }
  }
}

void read_as_level_link(const std::string& text) {
  const auto entry = unless_refused([&] { return entry_in_query(fields_of(text)); });
  if (!entry) return;
  const sokoban::Entry again = entry_in_query(fields_of(level_query(*entry, true)));
  require(fingerprint(again.level) == fingerprint(entry->level));
  require(again.solution == entry->solution || entry->solution.value_or("").size() > 12'000);
}

/// It stays text in a page and in a file's name.
void read_as_title(const std::string& text) {
  require(!has_any_of(html_escaped(text), "<>\"'"));
  const std::string header = attachment_named(text);
  require(std::ranges::count(header, '"') == 2 && !has_any_of(header, "/\\"));
  require(std::ranges::all_of(header, [](char letter) { return letter >= ' ' && letter <= '~'; }));
  const auto title = unless_refused([&] { return checked_title(text, true); });
  require(!title || checked_title(*title, true) == *title);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  read_as_settings(text);
  read_as_clients(text);
  read_as_headers(text);
  read_as_address(text);
  read_as_order(text);
  read_as_level_link(text);
  read_as_title(text);
  return 0;
}
