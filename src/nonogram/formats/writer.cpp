#include "nonogram/formats/writer.h"

#include <algorithm>

#include "core/text/characters.h"
#include "nonogram/colours.h"
#include "nonogram/lines.h"
#include "nonogram/words.h"
#include "puzzlesmith/nonogram/text.h"

namespace puzzlesmith::nonogram {
namespace {

std::string escaped(std::string_view text) {
  constexpr std::array<std::string_view, 4> entities{"&amp;", "&lt;", "&gt;", "&quot;"};
  std::string safe;
  for (const char c : text) {
    const std::size_t index = std::string_view("&<>\"").find(c);
    safe += index < entities.size() ? entities[index] : std::string_view(&c, 1);
  }
  return safe;
}

/// Black on white goes without saying.
Palette inks_to_declare(const Puzzle& puzzle) {
  Palette inks = puzzle.palette;
  for (const Ink& usual : black_and_white()) {
    std::erase(inks, usual);
  }
  return inks;
}

std::string colour_lines(const Puzzle& puzzle) {
  std::string lines;
  for (const Ink& ink : inks_to_declare(puzzle)) {
    lines += std::string("color ") + ink.symbol + " #" + hex_of(ink.rgb) + "\n";
  }
  return lines;
}

std::string colours_tag(const Puzzle& puzzle) {
  std::vector<std::string> colours;
  for (const Ink& ink : inks_to_declare(puzzle)) {
    colours.push_back(ink.symbol + (":" + hex_of(ink.rgb)));
  }
  return colours.empty() ? "" : "colors=" + joined(colours, ",");
}

std::string clue_list(const std::vector<Clue>& clues, const Palette& palette,
                      std::string_view between) {
  std::vector<std::string> texts;
  texts.reserve(clues.size());
  for (const Clue& clue : clues) {
    texts.push_back(text_of(clue, palette));
  }
  return joined(texts, between);
}

/// With '.' for blank and the mark given for plain ink.
std::string drawn(const Picture& picture, Palette palette, char ink, std::string_view between) {
  for (Ink& entry : palette) {
    if (is_digit(entry.symbol)) entry.symbol = entry.symbol == '0' ? '.' : ink;
  }
  std::string text;
  for (const char c : to_string(picture, palette)) {
    text += c == '/' ? between : std::string_view(&c, 1);
  }
  return text;
}

std::string xml_name_of(const Ink& ink) {
  if (ink.symbol == '0') return "white";
  return ink.symbol == '1' ? "black" : std::string(1, ink.symbol);
}

std::string xml_clues(const std::vector<Clue>& clues, const std::string& type,
                      const Palette& palette) {
  std::string xml = "<clues type=\"" + type + "\">\n";
  for (const Clue& clue : clues) {
    xml += "<line>";
    for (const Run& run : clue) {
      const Ink& ink = palette[run.colour];
      xml += ink.symbol == '1' ? "<count>" : "<count color=\"" + xml_name_of(ink) + "\">";
      xml += std::to_string(run.length) + "</count>";
    }
    xml += "</line>\n";
  }
  return xml + "</clues>\n";
}

std::string xml_puzzle(const Puzzle& puzzle) {
  const auto element = [](const std::string& name, const std::string& text) {
    return text.empty() ? "" : "<" + name + ">" + escaped(text) + "</" + name + ">\n";
  };
  const auto image = [&](const std::string& type, const std::optional<Picture>& picture) {
    if (!picture) return std::string();
    return "<solution type=\"" + type + "\"><image>\n|" +
           drawn(*picture, puzzle.palette, 'X', "|\n|") + "|\n</image></solution>\n";
  };
  const Credits& credits = puzzle.credits;
  std::string xml =
      R"(<puzzle type="grid" defaultcolor=")" + xml_name_of(puzzle.palette[1]) + "\">\n";
  xml += element("source", credits.catalogue) + element("title", credits.title) +
         element("author", credits.author) + element("copyright", credits.copyright) +
         element("description", credits.description);
  for (Colour colour = 0; const Ink& ink : puzzle.palette) {
    xml += "<color name=\"" + xml_name_of(ink) + "\" char=\"" +
           drawn(Picture(1, 1, colour++), puzzle.palette, 'X', "") + "\">" + hex_of(ink.rgb) +
           "</color>\n";
  }
  xml += xml_clues(puzzle.columns, "columns", puzzle.palette) +
         xml_clues(puzzle.rows, "rows", puzzle.palette);
  xml += image("goal", puzzle.goal) + image("saved", puzzle.saved);
  return xml + element("note", credits.licence.empty() ? "" : "License: " + credits.licence) +
         "</puzzle>\n";
}

std::string to_art(const Puzzle& puzzle) {
  if (!puzzle.goal || !goal_fits(puzzle)) {
    throw InputError(0, "art needs a goal that fits the clues; 'solve' finds a picture");
  }
  const std::string& title = puzzle.credits.title;
  return (title.empty() ? "" : "Title: " + title + "\n") + colour_lines(puzzle) +
         drawn(*puzzle.goal, puzzle.palette, '#', "\n") + "\n";
}

}  // namespace

std::string to_string(const Picture& picture, const Palette& palette) {
  std::string text;
  for_each_cell(picture, [&](Cell cell) {
    if (cell.column == 0 && cell.row > 0) text += '/';
    text += picture[cell] == undecided ? '?' : palette.at(picture[cell]).symbol;
  });
  return text;
}

std::string to_non(const Puzzle& puzzle) {
  require_valid(puzzle);
  const auto quoted = [](const std::string& key, const std::string& value) {
    return value.empty() ? "" : key + " \"" + escaped(value) + "\"\n";
  };
  const auto image = [&](const std::string& key, const std::optional<Picture>& picture) {
    std::string cells = picture ? to_string(*picture, puzzle.palette) : "";
    std::erase(cells, '/');
    return picture ? "\n" + quoted(key, cells) : "";
  };
  const Credits& credits = puzzle.credits;
  // A licence's SPDX code has no quotes.
  const bool is_code =
      !credits.licence.empty() && credits.licence.find_first_of(" &\"") == std::string::npos;
  return quoted("catalogue", credits.catalogue) + quoted("title", credits.title) +
         quoted("by", credits.author) + quoted("copyright", credits.copyright) +
         (is_code ? "license " + credits.licence + "\n" : quoted("license", credits.licence)) +
         quoted("description", credits.description) + colour_lines(puzzle) + "width " +
         std::to_string(puzzle.width()) + "\nheight " + std::to_string(puzzle.height()) +
         "\n\nrows\n" + clue_list(puzzle.rows, puzzle.palette, "\n") + "\n\ncolumns\n" +
         clue_list(puzzle.columns, puzzle.palette, "\n") + "\n" + image("goal", puzzle.goal) +
         image("saved", puzzle.saved);
}

std::string to_xml(const Puzzle& puzzle) {
  require_valid(puzzle);
  const Format& xml = formats::written[1];
  return std::string(xml.header) + xml_puzzle(puzzle) + std::string(xml.footer);
}

std::string to_string(const Puzzle& puzzle) {
  require_valid(puzzle);
  std::string line = "nonogram " + size_of(puzzle) +
                     " rows=" + clue_list(puzzle.rows, puzzle.palette, "/") +
                     " columns=" + clue_list(puzzle.columns, puzzle.palette, "/");
  if (const std::string colours = colours_tag(puzzle); !colours.empty()) line += " " + colours;
  if (puzzle.goal) line += " goal=" + to_string(*puzzle.goal, puzzle.palette);
  if (puzzle.saved) line += " saved=" + to_string(*puzzle.saved, puzzle.palette);
  return line;
}

std::string formats::picture_tags(const Puzzle& puzzle) {
  std::string colours = colours_tag(puzzle);
  // One row has no '/', and a blank picture might be any genre's.
  const bool is_doubtful = puzzle.height() == 1 || std::ranges::all_of(puzzle.rows, &Clue::empty);
  return colours.empty() && is_doubtful ? "genre=nonogram" : colours;
}

std::string formats::write(const Puzzle& puzzle, const Format& format) {
  if (format.name == "xml") return xml_puzzle(puzzle);
  if (format.name == "art") return to_art(puzzle);
  return format.name == "line" ? to_string(puzzle) + "\n" : to_non(puzzle);
}

}  // namespace puzzlesmith::nonogram
