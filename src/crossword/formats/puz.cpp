// Between a puzzle and a .puz file. What the format has no place for goes, as tags, in a section of
// our own. What a puzzle has no place for, such as the solver's progress, becomes a detail.

#include <algorithm>
#include <charconv>
#include <map>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/number.h"
#include "crossword/formats/codecs.h"
#include "crossword/formats/fields.h"
#include "crossword/formats/puz_file.h"
#include "crossword/grid.h"
#include "crossword/letters.h"

namespace puzzlesmith::crossword {
namespace {

constexpr std::string_view own_section = "PZSM";
constexpr std::string_view section_prefix = "Puz-";
constexpr unsigned char circle_bit = 0x80;

/// Files that claim Latin-1 are really in Windows-1252.
std::string text_in(const PuzFile& file, std::string_view bytes) {
  if (file.is_utf8()) return as_utf8(bytes);
  constexpr std::u32string_view windows =
      U"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
  std::string text;
  for (const unsigned char byte : bytes) {
    append_utf8(text, byte >= 0x80 && byte < 0xA0 ? windows[byte - 0x80] : byte);
  }
  return text;
}

/// Nothing if it has a character that Latin-1 lacks.
std::optional<std::string> in_latin1(std::string_view text) {
  std::string bytes;
  while (!text.empty()) {
    const char32_t code = take_character(text);
    if (code > 0xFF || (code >= 0x80 && code < 0xA0)) return std::nullopt;
    bytes += static_cast<char>(code);
  }
  return bytes;
}

std::string to_hex(std::string_view bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string hex;
  for (const unsigned char byte : bytes) {
    hex += {digits[byte / 16], digits[byte % 16]};
  }
  return hex;
}

std::string from_hex(std::string_view hex) {
  std::string bytes;
  for (; hex.size() >= 2; hex.remove_prefix(2)) {
    unsigned byte = 0;
    std::from_chars(hex.data(), hex.data() + 2, byte, 16);
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

std::vector<Entry> in_clue_order(const Puzzle& puzzle) {
  std::vector<Entry> entries = entries_of(puzzle);
  std::ranges::stable_sort(entries, {}, [](const Entry& entry) { return entry.label.number; });
  return entries;
}

using Sections = std::map<std::string, std::string, std::less<>>;

std::string take_section(Sections& sections, std::string_view name) {
  auto node = sections.extract(std::string(name));
  return node.empty() ? "" : std::move(node.mapped());
}

void read_rebuses(const PuzFile& file, Sections& sections, Puzzle& puzzle) {
  const std::string keys = take_section(sections, "GRBS");
  const std::string table = text_in(file, take_section(sections, "RTBL"));
  std::map<int, std::string_view> rebuses;
  for (const std::string_view part : parts_of(table, ";")) {
    const std::size_t colon = part.find(':');
    if (const auto key = read_number<int>(part.substr(0, colon))) {
      rebuses[*key] = part.substr(colon + 1);
    }
  }
  for (std::size_t square = 0; square < std::min(keys.size(), puzzle.squares.size()); ++square) {
    if (keys[square] == 0 || !puzzle.squares[square].is_light() || file.state != 0) continue;
    const auto rebus = rebuses.find(static_cast<unsigned char>(keys[square]) - 1);
    if (rebus == rebuses.end()) {
      throw InputError(0, "this .puz file is damaged: a rebus is missing from its table");
    }
    puzzle.squares[square].readings = readings_from(rebus->second);
  }
}

void read_sections(const PuzFile& file, Puzzle& puzzle) {
  Sections sections;
  for (const auto& [name, data] : file.sections) {
    sections[name] = data;
  }
  read_rebuses(file, sections, puzzle);
  std::string marks = take_section(sections, "GEXT");
  for (std::size_t square = 0; square < std::min(marks.size(), puzzle.squares.size()); ++square) {
    puzzle.squares[square].is_circled = (marks[square] & circle_bit) != 0;
    marks[square] &= ~circle_bit;
  }
  if (marks.find_first_not_of('\0') != std::string::npos) sections["GEXT"] = marks;
  apply_field(puzzle, {"Timer", as_utf8(take_section(sections, "LTIM"))});
  apply_tags(puzzle, take_section(sections, own_section));
  for (const auto& [name, data] : sections) {
    apply_field(puzzle, {std::string(section_prefix) + as_utf8(name), to_hex(data)});
  }
}

/// What stands in the grid itself. Anything more than that is a rebus.
char byte_for(const std::string& letters) {
  if (letters.empty()) return '-';
  const char32_t first = (folded(letters) + U'X')[0];
  return static_cast<char>(first < 0x80 ? first : 'X');
}

void write_squares(const Puzzle& puzzle, PuzFile& file, std::string& table, Sections& sections) {
  constexpr std::size_t most_rebuses = 255;
  std::vector<std::string> rebuses;
  std::string keys(puzzle.squares.size(), '\0');
  std::string marks = take_section(sections, "GEXT");
  marks.resize(keys.size());
  const char block = (file.type & PuzFile::diagramless) != 0 ? ':' : '.';
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const Square& square = puzzle.squares[index];
    const std::string text = joined(square.readings, "/");
    const char letter = byte_for(text);
    file.solution += square.is_light() ? letter : block;
    file.progress += square.is_light() ? '-' : block;
    // Other programs can show a shaded square only as a circled one.
    if (square.is_circled || square.is_shaded) marks[index] |= static_cast<char>(circle_bit);
    if (text.empty() || text == std::string(1, letter)) continue;
    const std::size_t key = std::ranges::find(rebuses, text) - rebuses.begin();
    if (key == most_rebuses) continue;
    if (key == rebuses.size()) {
      rebuses.push_back(text);
      table += (key < 10 ? " " : "") + std::to_string(key) + ":" + text + ";";
    }
    keys[index] = static_cast<char>(key + 1);
  }
  if (!rebuses.empty()) file.sections.push_back({"GRBS", keys});
  if (marks.find_first_not_of('\0') != std::string::npos) sections["GEXT"] = marks;
}

/// Takes the clues that it writes out of the puzzle.
void write_clues(Puzzle& puzzle, PuzFile& file) {
  const Layout layout(puzzle);
  for (Square& square : puzzle.squares) {
    square.has_bar_right = false;
    square.has_bar_below = false;
  }
  for (const Entry& entry : in_clue_order(puzzle)) {
    const int own = layout.through[entry.squares[0]][static_cast<int>(entry.label.direction)];
    const auto clue = puzzle.clues.extract(own == no_entry ? Label{} : layout.entries[own].label);
    file.clues.push_back(clue.empty() ? "" : clue.mapped());
  }
}

void choose_encoding(PuzFile& file, std::string& table) {
  std::vector<std::string*> texts{&file.title, &file.author, &file.copyright, &file.notes, &table};
  for (std::string& clue : file.clues) {
    texts.push_back(&clue);
  }
  for (std::string* const text : texts) {
    std::erase(*text, '\0');
    if (!in_latin1(*text)) file.version = "2.0";
  }
  for (std::string* const text : texts) {
    if (!file.is_utf8()) *text = in_latin1(*text).value_or("");
  }
}

}  // namespace

Puzzle read_puz(std::string_view bytes) {
  const PuzFile file = PuzFile::from(bytes);
  Puzzle puzzle = empty_grid(file.rows, file.columns);
  puzzle.puz_file = bytes;
  puzzle.is_scrambled = (file.state & ~PuzFile::no_solution) != 0;
  for (std::size_t square = 0; square < puzzle.squares.size(); ++square) {
    const char letter = file.solution[square];
    if (letter == '.' || letter == ':') {
      puzzle.squares[square].kind = Square::Kind::block;
    } else if (file.state == 0 && letter != '-' && letter != '?' && letter != '\0') {
      puzzle.squares[square].readings = readings_from(text_in(file, {&letter, 1}));
    }
  }
  const std::vector<Entry> entries = in_clue_order(puzzle);
  if (entries.size() != file.clues.size()) {
    throw InputError(0, "this .puz file has " + counted(file.clues.size(), "clue") + " for " +
                            counted(entries.size(), "entry", "entries"));
  }
  for (std::size_t clue = 0; clue < entries.size(); ++clue) {
    apply_field(puzzle, {to_string(entries[clue].label), text_in(file, file.clues[clue])});
  }
  puzzle.title = text_in(file, file.title);
  puzzle.author = text_in(file, file.author);
  puzzle.copyright = text_in(file, file.copyright);
  puzzle.notes = text_in(file, file.notes);
  if ((file.type & PuzFile::diagramless) != 0) puzzle.details["Diagramless"] = "yes";
  if (file.progress.find_first_not_of("-.:") != std::string::npos) {
    puzzle.details["Progress"] = text_in({}, file.progress);
  }
  read_sections(file, puzzle);
  return puzzle;
}

std::string write_puz(const Puzzle& puzzle) {
  if (!puzzle.puz_file.empty() && read_puz(puzzle.puz_file) == puzzle) return puzzle.puz_file;
  PuzFile file{.columns = puzzle.columns,
               .rows = puzzle.rows,
               .title = puzzle.title,
               .author = puzzle.author,
               .copyright = puzzle.copyright,
               .notes = puzzle.notes};
  Puzzle rest = puzzle;
  if (rest.details.erase("Diagramless") > 0) file.type |= PuzFile::diagramless;
  if (std::ranges::all_of(puzzle.squares,
                          [](const Square& each) { return each.readings.empty(); })) {
    file.state = PuzFile::no_solution;
  }
  Sections sections;
  std::erase_if(rest.details, [&](const auto& detail) {
    const auto& [key, value] = detail;
    const bool is_section = key.starts_with(section_prefix) && key.size() == 8;
    if (is_section) sections[key.substr(4)] = from_hex(value);
    if (key == "Timer") sections["LTIM"] = value;
    return is_section || key == "Timer";
  });
  std::string table;
  write_squares(puzzle, file, table, sections);
  write_clues(rest, file);
  choose_encoding(file, table);
  if (const auto progress = in_latin1(rest.details["Progress"]);
      progress && progress->size() == file.progress.size()) {
    file.progress = *progress;
    rest.details.erase("Progress");
  }
  if (!table.empty()) file.sections.push_back({"RTBL", table});
  for (const std::string name : {"LTIM", "GEXT"}) {
    if (sections.contains(name)) file.sections.push_back({name, take_section(sections, name)});
  }
  for (const auto& [name, data] : sections) {
    file.sections.push_back({name, data});
  }
  const bool has_shading = std::ranges::any_of(puzzle.squares, &Square::is_shaded);
  std::vector<Field> fields =
      fields_of(rest, {"Title", "Author", "Copyright", "Notes", has_shading ? "" : "Circled"});
  // Else the circles that stand for shading would be read as real ones.
  if (has_shading && std::ranges::none_of(puzzle.squares, &Square::is_circled)) {
    fields.push_back({"Circled", ""});
  }
  std::ranges::move(clue_fields(rest), std::back_inserter(fields));
  if (!fields.empty()) file.sections.push_back({std::string(own_section), tags_of(fields)});
  return file.bytes();
}

}  // namespace puzzlesmith::crossword
