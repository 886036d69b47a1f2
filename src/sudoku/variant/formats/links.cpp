// Links to f-puzzles and SudokuPad, which hold the whole puzzle. Nothing is ever fetched.

#include <algorithm>
#include <array>
#include <charconv>

#include "core/text/characters.h"
#include "variant/formats/codecs.h"
#include "variant/formats/lz_string.h"

namespace puzzlesmith::variant {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Every packed JSON object starts with N4, and one with no spaces with N4I.
std::size_t start_of_packed(std::string_view line) {
  constexpr std::size_t shortest_bare = 40;
  for (std::size_t at = line.find("N4"); at != nowhere; at = line.find("N4", at + 1)) {
    const std::string_view before = line.substr(0, at);
    for (const std::string_view mark : {"load=", "load%3D", "fpuzzles", "fpuz"}) {
      if (before.ends_with(mark)) return at;
    }
    const bool starts_word =
        before.empty() || !(is_letter(before.back()) || is_digit(before.back()));
    const std::string_view start = line.substr(at, shortest_bare);
    if (starts_word && start.starts_with("N4Ig") && start.size() == shortest_bare &&
        start.find_first_of(".,\t") == nowhere && !before.ends_with('+') &&
        !before.ends_with('/')) {
      return at;
    }
  }
  return nowhere;
}

/// Only where the line starts with it, since a classic puzzle may be followed by its source.
bool starts_with_site(std::string_view line) {
  line = trim(line, " \t\"'<");
  line = line.substr(0, line.find_first_of(" \t"));
  if (line.empty() || !is_letter(line[0])) return false;
  constexpr std::array sites{"f-puzzles.com/", "sudokupad.app/", "app.crackingthecryptic.com/",
                             "sudokupad.svencodes.com/", "sudokumaker.app/"};
  return std::ranges::any_of(sites, [&](const char* site) { return line.find(site) != nowhere; });
}

[[noreturn]] void refuse_link(std::string_view line) {
  const auto has = [&](std::string_view part) { return line.find(part) != nowhere; };
  if (has("load=") || has("fpuz")) refuse("the link is damaged: it holds no f-puzzles puzzle");
  if (has("/scl") || has("/ctc") || has("=scl") || has("=ctc") || has("sudokumaker")) {
    refuse("this link is not in the f-puzzles form, the only one read; export an f-puzzles link");
  }
  refuse("this short link only names a puzzle on a server; give the long f-puzzles link");
}

}  // namespace

bool has_packed_text(std::string_view line) {
  return start_of_packed(line) != nowhere;
}

bool has_link(std::string_view line) {
  return has_packed_text(line) || starts_with_site(line);
}

std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    plain += text[at];
    // A link that was passed on inside another is escaped twice.
    while (plain.back() == '%' && at + 2 < text.size()) {
      unsigned char code = 0;
      const char* const first = text.data() + at + 1;
      if (std::from_chars(first, first + 2, code, 16).ptr != first + 2) break;
      plain.back() = static_cast<char>(code);
      at += 2;
    }
  }
  return plain;
}

std::string take_link(std::string_view& line) {
  std::string_view rest = std::exchange(line, {});
  const std::size_t start = start_of_packed(rest);
  if (start == nowhere) refuse_link(rest);
  rest.remove_prefix(start);
  std::string json = lz_unpack(rest, largest_puzzle);
  if (has_packed_text(rest)) line = rest;
  return json;
}

std::string fpuzzles_link_of(const Puzzle& puzzle) {
  return "https://www.f-puzzles.com/?load=" + lz_pack(fpuzzles_of(puzzle));
}

std::string sudokupad_link_of(const Puzzle& puzzle) {
  // In a path, two slashes in a row may be merged on the way.
  std::string link = "https://sudokupad.app/fpuzzles";
  for (const char symbol : lz_pack(fpuzzles_of(puzzle))) {
    link += symbol == '/'   ? "%2F"
            : symbol == '+' ? "%2B"
            : symbol == '=' ? "%3D"
                            : std::string{symbol};
  }
  return link;
}

}  // namespace puzzlesmith::variant
