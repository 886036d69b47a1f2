// Steve Simpson's .non, with the colours of nonogram-db and the saved grids of pbnsolve. Keys come
// in any order, and lines that are not understood are passed over, as the format asks.

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include "core/text/characters.h"
#include "nonogram/colours.h"
#include "nonogram/formats/forms.h"

namespace puzzlesmith::nonogram::formats {
namespace {

using Alias = std::pair<std::string_view, std::string_view>;

constexpr std::array<Alias, 18> non_keys{{{"width", "width"},
                                          {"height", "height"},
                                          {"rows", "rows"},
                                          {"columns", "columns"},
                                          {"cols", "columns"},
                                          {"goal", "goal"},
                                          {"saved", "saved"},
                                          {"color", "color"},
                                          {"colour", "color"},
                                          {"title", "title"},
                                          {"by", "by"},
                                          {"author", "by"},
                                          {"copyright", "copyright"},
                                          {"license", "license"},
                                          {"licence", "license"},
                                          {"catalogue", "catalogue"},
                                          {"catalog", "catalogue"},
                                          {"description", "description"}}};

/// Latin-1 from U+00A0, which is as much as HTML 3 had.
constexpr std::string_view latin_entities =
    " nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn"
    " sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave"
    " Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml"
    " ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN"
    " szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave"
    " iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute"
    " ucirc uuml yacute thorn yuml ";

/// 0 if it is none.
char32_t entity_named(std::string_view name) {
  constexpr std::array<std::string_view, 5> markup{"amp", "lt", "gt", "quot", "apos"};
  const auto* const found = std::ranges::find(markup, name);
  if (found != markup.end()) return U"&<>\"'"[found - markup.begin()];
  if (name.starts_with('#')) {
    const bool is_hex = name.starts_with("#x") || name.starts_with("#X");
    std::uint32_t code = 0;
    const char* const last = name.data() + name.size();
    const auto result =
        std::from_chars(name.data() + (is_hex ? 2 : 1), last, code, is_hex ? 16 : 10);
    return result.ptr == last ? code : 0;
  }
  const std::size_t at = latin_entities.find(" " + std::string(name) + " ");
  if (at == std::string_view::npos || name.find(' ') != std::string_view::npos) return 0;
  return 0xA0 + std::ranges::count(latin_entities.substr(0, at), ' ');
}

std::string_view after_key(std::string_view text) {
  text.remove_prefix(std::ranges::find_if(text, is_letter) - text.begin());
  text.remove_prefix(std::ranges::find_if_not(text, is_letter) - text.begin());
  text.remove_prefix(std::min(text.find_first_not_of(" \t:=,"), text.size()));
  return text;
}

std::string string_in(const TextLine& line) {
  const std::string clean = clean_text(after_key(line.original()));
  std::string_view text = clean;
  for (const auto& [open, close] : {Alias{"\"", "\""}, Alias{"“", "”"}}) {
    if (text.size() >= 2 * open.size() && text.starts_with(open) && text.ends_with(close)) {
      text = text.substr(open.size(), text.size() - 2 * open.size());
      break;
    }
  }
  return clean_text(unescaped(text));
}

/// Each key's line, and those that follow it up to the next key.
class Sections {
 public:
  Sections(TextLines lines, Draft& draft) : draft_(draft) {
    for (std::size_t end = lines.size(), at = end; at-- > 0;) {
      const std::string_view key = non_key_of(lines[at]);
      if (key.empty()) continue;
      if (key == "color") declare_colour(lines[at], draft);
      sections_[key] = lines.subspan(at, end - at);
      end = at;
    }
  }

  [[nodiscard]] std::string string(std::string_view key) const {
    const auto found = sections_.find(key);
    return found == sections_.end() ? "" : string_in(found->second[0]);
  }

  [[nodiscard]] std::optional<int> side(std::string_view key) const {
    const auto found = sections_.find(key);
    if (found == sections_.end()) return std::nullopt;
    return side_in(after_key(found->second[0].text()), key, found->second[0].number);
  }

  [[nodiscard]] std::vector<Clue> clues(std::string_view key, std::optional<int> count) const {
    const auto found = sections_.find(key);
    if (found == sections_.end()) return {};
    TextLines lines = found->second.subspan(1);
    // Other programs' keys may follow the clues. One that lies among them is a mistyped clue.
    const auto last =
        std::find_if(lines.rbegin(), lines.rend(), std::mem_fn(&TextLine::starts_with_digit));
    const auto end = std::find_if(last.base(), lines.end(), [](const TextLine& line) {
      return !line.is_blank() && !line.is_comment();
    });
    return draft_.clues_in({lines.begin(), end}, count, key.substr(0, key.size() - 1),
                           found->second[0].number);
  }

  [[nodiscard]] std::optional<Picture> picture(std::string_view key, int width, int height) const {
    const auto found = sections_.find(key);
    if (found == sections_.end()) return std::nullopt;
    const TextLine& first = found->second[0];
    if (width == 0 || height == 0) {
      throw InputError(first.number, "a " + std::string(key) + " needs a width and a height");
    }
    std::string text(after_key(first.text()));
    const bool is_closed = text.size() > 1 && text.ends_with('"');
    const auto has_room = [&] { return text.size() < static_cast<std::size_t>(width) * height; };
    for (const TextLine& line : found->second.subspan(1)) {
      if (is_closed || !has_room()) break;
      std::ranges::copy_if(line.text(), std::back_inserter(text),
                           [](char c) { return c != ' ' && c != '\t'; });
    }
    return draft_.picture_in(text, width, height, key, first.number);
  }

 private:
  Draft& draft_;
  std::map<std::string_view, TextLines> sections_;
};

}  // namespace

std::string unescaped(std::string_view text) {
  constexpr std::size_t longest_entity = 10;
  std::string plain;
  while (!text.empty()) {
    const std::size_t end =
        text[0] == '&' ? text.substr(0, longest_entity).find(';') : std::string_view::npos;
    const char32_t code = end == std::string_view::npos ? 0 : entity_named(text.substr(1, end - 1));
    if (code == 0) {
      plain += text[0];
    } else {
      append_utf8(plain, code);
    }
    text.remove_prefix(code == 0 ? 1 : end + 1);
  }
  return plain;
}

void declare_colour(const TextLine& line, Draft& draft) {
  const std::string value = lower_case(after_key(line.text()));
  const std::optional<std::uint32_t> rgb = rgb_named(value.substr(value.empty() ? 0 : 1));
  if (!rgb || !(is_letter(value[0]) || value[0] == '0' || value[0] == '1')) {
    throw InputError(line.number, "expected a letter and a colour, as in: color a #ff0000");
  }
  draft.declare(value[0], rgb, line.number);
}

std::string_view non_key_of(const TextLine& line) {
  const std::string_view text = line.text();
  const auto* const end = std::ranges::find_if_not(text, is_letter);
  if (end == text.begin()) return {};
  if (end != text.end() && std::string_view(" \t:=,\"").find(*end) == std::string_view::npos)
    return {};
  const auto* const key =
      std::ranges::find(non_keys, lower_case({text.begin(), end}), &Alias::first);
  return key == non_keys.end() ? "" : key->second;
}

bool looks_like_non(TextLines lines) {
  int signs = 0;
  for (const TextLine& line : lines) {
    const std::string_view key = non_key_of(line);
    const bool is_side = key == "width" || key == "height";
    if (!is_side && key != "rows" && key != "columns") continue;
    const std::string_view value = after_key(line.text());
    const bool has_words = std::ranges::any_of(value, is_letter);
    if (!has_words && (!is_side || !value.empty()) && ++signs == 2) return true;
  }
  return false;
}

Puzzle read_non(TextLines lines) {
  Draft draft;
  const Sections sections(lines, draft);
  Puzzle& puzzle = draft.puzzle;
  puzzle.credits = {.title = sections.string("title"),
                    .author = sections.string("by"),
                    .copyright = sections.string("copyright"),
                    .licence = sections.string("license"),
                    .catalogue = sections.string("catalogue"),
                    .description = sections.string("description")};
  const std::optional<int> width = sections.side("width");
  const std::optional<int> height = sections.side("height");
  puzzle.rows = sections.clues("rows", height);
  puzzle.columns = sections.clues("columns", width);
  const int across = width.value_or(puzzle.width());
  const int down = height.value_or(puzzle.height());
  puzzle.goal = sections.picture("goal", across, down);
  puzzle.saved = sections.picture("saved", across, down);
  return draft.finish(lines[0].number);
}

}  // namespace puzzlesmith::nonogram::formats
