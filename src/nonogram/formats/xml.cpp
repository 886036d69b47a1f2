// The XML of webpbn. Nothing outside the document is ever fetched.

#include <algorithm>
#include <map>
#include <pugixml.hpp>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/line_counter.h"
#include "nonogram/colours.h"
#include "nonogram/formats/forms.h"
#include "nonogram/words.h"

namespace puzzlesmith::nonogram::formats {
namespace {

std::vector<pugi::xml_node> children_of(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> children;
  for (const pugi::xml_node child : parent.children()) {
    if (lower_case(child.name()) == name) children.push_back(child);
  }
  return children;
}

std::string attribute_of(pugi::xml_node node, const char* name, const char* otherwise) {
  return lower_case(node.attribute(name).as_string(otherwise));
}

/// Entities are left for `unescaped`, since the format's own DTD adds those of HTML.
std::string text_in(pugi::xml_node parent, std::string_view name) {
  const std::vector<pugi::xml_node> children = children_of(parent, name);
  if (children.empty()) return "";
  const pugi::xml_node text = children[0].text().data();
  return clean_text(text.type() == pugi::node_cdata ? text.value() : unescaped(text.value()));
}

class XmlPuzzle {
 public:
  XmlPuzzle(pugi::xml_node node, LineCounter& counter)
      : node_(node),
        counter_(counter),
        line_(line_of(node)),
        default_(attribute_of(node, "defaultcolor", "black")) {}

  Puzzle read(const Credits& shared) {
    if (attribute_of(node_, "type", "grid") != "grid") {
      throw InputError(line_, "only puzzles of the type \"grid\" are supported");
    }
    const auto credit = [&](std::string_view name, const std::string& otherwise) {
      const std::string own = text_in(node_, name);
      return own.empty() ? otherwise : own;
    };
    Puzzle& puzzle = draft_.puzzle;
    puzzle.credits = {
        .title = credit("title", ""),
        .author = credit("author", shared.author),
        .copyright = credit("copyright", shared.copyright),
        .catalogue = std::string(trim(credit("source", shared.catalogue) + " " + credit("id", ""))),
        .description = credit("description", "")};
    const std::string note = credit("note", "");
    if (note.starts_with("License: ")) puzzle.credits.licence = note.substr(9);
    read_colours();
    for (const pugi::xml_node clues : children_of(node_, "clues")) {
      read_clues(clues);
    }
    for (const pugi::xml_node solution : children_of(node_, "solution")) {
      const std::string type = attribute_of(solution, "type", "goal");
      std::optional<Picture>& picture = type == "goal" ? puzzle.goal : puzzle.saved;
      if (!picture && (type == "goal" || type == "saved")) picture = picture_in(solution);
    }
    if (puzzle.goal && puzzle.saved) require_size(*puzzle.saved, *puzzle.goal, line_);
    return draft_.finish(line_);
  }

 private:
  std::uint64_t line_of(pugi::xml_node node) { return counter_.line_at(node.offset_debug()); }

  void add_colour(const std::string& name, char mark, std::optional<std::uint32_t> rgb) {
    const bool is_background = name == attribute_of(node_, "backgroundcolor", "white");
    const bool is_own_key = mark >= 'a' && mark <= 'z' && !marks_.contains(mark);
    char key = is_own_key ? mark : static_cast<char>(0x80 | names_.size());
    if (is_background) key = '0';
    if (names_.size() >= 0x7F)
      throw InputError(line_, "there are more colours than the limit of 26");
    draft_.declare(key, rgb, line_);
    names_.emplace(name, draft_.colour_of(key, line_));
    marks_.emplace(mark, names_[name]);
  }

  void read_colours() {
    for (const pugi::xml_node colour : children_of(node_, "color")) {
      const std::string name = attribute_of(colour, "name", "");
      const std::optional<std::uint32_t> rgb = rgb_named(colour.child_value());
      add_colour(name, colour.attribute("char").value()[0], rgb ? rgb : rgb_named(name));
    }
    if (!names_.contains("white")) add_colour("white", '.', 0xFFFFFF);
    if (!names_.contains("black")) add_colour("black", 'X', 0x000000);
  }

  Run run_in(pugi::xml_node count) {
    const std::uint64_t line = line_of(count);
    const std::string name = attribute_of(count, "color", default_.c_str());
    if (!names_.contains(name) && rgb_named(name)) add_colour(name, '\0', rgb_named(name));
    const auto colour = names_.find(name);
    if (colour == names_.end() || colour->second == blank) {
      throw InputError(line, quote(name) + " is not declared as a colour for runs");
    }
    const std::string text = clean_text(count.child_value());
    if (text.empty() || !std::ranges::all_of(text, is_digit)) {
      throw InputError(line, "expected a number in <count>, but found " + quote(text));
    }
    const Clue runs = draft_.clue_in(text, line);
    return {runs.empty() ? 0 : runs[0].length, colour->second};
  }

  void read_clues(pugi::xml_node clues) {
    const std::string type = attribute_of(clues, "type", "");
    if (type != "rows" && type != "columns") {
      throw InputError(line_of(clues), "the type of <clues> must be rows or columns");
    }
    const std::vector<pugi::xml_node> lines = children_of(clues, "line");
    std::vector<Clue>& list = type == "rows" ? draft_.puzzle.rows : draft_.puzzle.columns;
    list.assign(side_in(std::to_string(lines.size()), "number of " + type, line_of(clues)), {});
    for (std::size_t index = 0; index < lines.size(); ++index) {
      for (const pugi::xml_node count : children_of(lines[index], "count")) {
        if (const Run run = run_in(count); run.length > 0) list[index].push_back(run);
      }
      if (list[index].size() > longest_side) {
        throw InputError(line_of(lines[index]), "this line has more runs than the limit of 250");
      }
    }
  }

  /// "?" and a list of colours in brackets are undecided.
  std::vector<Colour> row_in(std::string_view text, std::uint64_t line) {
    std::vector<Colour> row;
    while (!text.empty()) {
      const std::size_t size = text[0] == '[' ? std::min(text.find(']'), text.size() - 1) + 1 : 1;
      const char mark = size == 3 ? text[1] : text[0];
      if (mark == '?' || mark == '[') {
        row.push_back(undecided);
      } else if (marks_.contains(mark)) {
        row.push_back(marks_[mark]);
      } else {
        throw InputError(line,
                         "the image has " + quote({&mark, 1}) + ", which is no colour's char");
      }
      text.remove_prefix(size);
    }
    return row;
  }

  template <class Shape>
  static void require_size(const Picture& picture, const Shape& shape, std::uint64_t line) {
    if (size_of(picture) == size_of(shape)) return;
    throw InputError(line, "the image is " + size_of(picture) + ", expected " + size_of(shape));
  }

  Picture picture_in(pugi::xml_node solution) {
    const std::uint64_t line = line_of(solution);
    std::string text = text_in(solution, "image");
    std::erase(text, ' ');
    std::vector<std::vector<Colour>> rows;
    for (std::string_view rest = trim(text, "|"); !rest.empty() && rows.size() <= longest_side;) {
      rows.push_back(row_in(rest.substr(0, rest.find('|')), line));
      rest = trim(rest.substr(std::min(rest.find('|'), rest.size())), "|");
    }
    const int height = side_in(std::to_string(rows.size()), "image's height", line);
    Picture picture(side_in(std::to_string(rows[0].size()), "image's width", line), height);
    for (int row = 0; row < height; ++row) {
      if (rows[row].size() != rows[0].size()) {
        throw InputError(line, name_of(Line{false, row}) + " of the image has " +
                                   counted(rows[row].size(), "cell") + ", expected " +
                                   std::to_string(picture.width()));
      }
      std::ranges::copy(rows[row], &picture[{row, 0}]);
    }
    const Puzzle& puzzle = draft_.puzzle;
    if (!puzzle.rows.empty()) require_size(picture, puzzle, line);
    return picture;
  }

  pugi::xml_node node_;
  LineCounter& counter_;
  std::uint64_t line_;
  std::string default_;
  Draft draft_;
  std::map<std::string, Colour> names_;
  std::map<char, Colour> marks_;
};

}  // namespace

bool looks_like_xml(std::string_view text) {
  if (!trim(text, " \t\r\n\xEF\xBB\xBF").starts_with('<')) return false;
  const std::string lower = lower_case(text.substr(0, 4096));
  return lower.find("<puzzleset") != std::string::npos ||
         lower.find("<puzzle type=\"grid\"") != std::string::npos;
}

void read_xml(std::string_view text, const PuzzleVisitor& visit) {
  LineCounter counter(text);
  pugi::xml_document document;
  // The text is decoded already, whatever encoding it declares.
  const pugi::xml_parse_result result = document.load_buffer(
      text.data(), text.size(), pugi::parse_default & ~pugi::parse_escapes, pugi::encoding_utf8);
  if (result.status != pugi::status_ok) {
    throw InputError(counter.line_at(result.offset),
                     "the XML is malformed: " + lower_case(result.description()));
  }
  std::vector<pugi::xml_node> sets = children_of(document, "puzzleset");
  if (sets.empty()) sets.push_back(document);
  for (const pugi::xml_node set : sets) {
    const Credits shared{.author = text_in(set, "author"),
                         .copyright = text_in(set, "copyright"),
                         .catalogue = text_in(set, "source")};
    for (const pugi::xml_node node : children_of(set, "puzzle")) {
      visit(counter.line_at(node.offset_debug()),
            [&] { return XmlPuzzle(node, counter).read(shared); });
    }
  }
}

}  // namespace puzzlesmith::nonogram::formats
