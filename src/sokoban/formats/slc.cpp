#include "sokoban/formats/slc.h"

#include <algorithm>
#include <pugixml.hpp>

#include "core/text/characters.h"
#include "core/text/line_counter.h"
#include "sokoban/formats/writer.h"

namespace puzzlesmith::sokoban {
namespace {

void add_property(std::vector<std::string>& notes, std::string_view key, std::string_view value) {
  const std::string clean = clean_text(value);
  if (!clean.empty()) notes.push_back(std::string(key) + ": " + clean);
}

Heading heading_in(const pugi::xml_node& root) {
  Heading heading{.title = clean_text(root.child_value("Title"))};
  add_property(heading.notes, "Author",
               root.child("LevelCollection").attribute("Copyright").value());
  add_property(heading.notes, "Email", root.child_value("Email"));
  add_property(heading.notes, "Url", root.child_value("Url"));
  for (std::string_view rest = root.child_value("Description"); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    if (!clean_text(line).empty()) heading.notes.push_back(clean_text(line));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
  return heading;
}

Entry entry_in(const pugi::xml_node& level, LineCounter& counter) {
  std::vector<Line> rows;
  for (const pugi::xml_node row : level.children("L")) {
    rows.emplace_back(counter.line_at(row.offset_debug()), row.child_value());
  }
  Entry entry{level_of(rows), clean_text(level.attribute("Id").value())};
  add_property(entry.notes, "Author", level.attribute("Copyright").value());
  return entry;
}

std::string escaped(std::string_view text) {
  constexpr std::array<std::string_view, 4> entities{"&amp;", "&lt;", "&gt;", "&quot;"};
  std::string safe;
  for (const char c : text) {
    const std::size_t index = std::string_view("&<>\"").find(c);
    safe += index == std::string_view::npos ? std::string_view(&c, 1) : entities[index];
  }
  return safe;
}

std::string attribute(std::string_view name, const std::string& value) {
  return value.empty() ? "" : " " + std::string(name) + "=\"" + escaped(value) + "\"";
}

std::string element(const std::string& name, const std::string& text) {
  return text.empty() ? "" : "  <" + name + ">" + escaped(text) + "</" + name + ">\n";
}

}  // namespace

bool starts_slc(std::string_view text) {
  return trim(text, " \t\r\n\xEF\xBB\xBF").starts_with('<') &&
         text.find("<SokobanLevels") != std::string_view::npos;
}

void read_slc(LineReader& lines, Heading& heading, std::deque<Record>& records) {
  std::string text;
  while (const std::optional<std::string_view> line = lines.next()) {
    text.append(*line).push_back('\n');
    if (text.size() > largest_text) throw InputError(0, "the XML is over the limit of 16 MiB");
  }
  LineCounter counter(text);
  pugi::xml_document document;
  // The lines are decoded already, whatever encoding the document declares.
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (result.status != pugi::status_ok) {
    throw InputError(counter.line_at(result.offset),
                     "the XML is malformed: " + lower_case(result.description()));
  }
  heading = heading_in(document.child("SokobanLevels"));
  for (const pugi::xml_node root : document.children("SokobanLevels")) {
    for (const pugi::xml_node collection : root.children("LevelCollection")) {
      for (const pugi::xml_node level : collection.children("Level")) {
        records.push_back(record_at(counter.line_at(level.offset_debug()),
                                    [&] { return entry_in(level, counter); }));
      }
    }
  }
}

void write_slc_heading(const Heading& heading, std::string& out) {
  std::vector<std::string> description = heading.notes;
  const auto take_property = [&](std::string_view key) {
    std::string value = property_of(description, key);
    std::erase_if(description,
                  [&](const std::string& note) { return value_of(note, key) == value; });
    return value;
  };
  const std::string author = take_property("author");
  const std::string email = take_property("email");
  const std::string url = take_property("url");
  out += element("Title", heading.title) + element("Description", joined(description, "\n")) +
         element("Email", email) + element("Url", url);
  out += "  <LevelCollection" + attribute("Copyright", author) + ">\n";
}

void write_slc_level(const Entry& entry, std::uint64_t number, std::string& out) {
  out += "    <Level" +
         attribute("Id", entry.title.empty() ? std::to_string(number) : entry.title) +
         attribute("Width", std::to_string(entry.level.width())) +
         attribute("Height", std::to_string(entry.level.height())) +
         attribute("Copyright", property_of(entry.notes, "author")) + ">\n";
  for (const std::string& row : rows_of(entry.level)) {
    out += "      <L>" + row + "</L>\n";
  }
  out += "    </Level>\n";
}

}  // namespace puzzlesmith::sokoban
