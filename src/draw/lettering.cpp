#include "draw/lettering.h"

#include "core/text/characters.h"

namespace puzzlesmith::draw {
namespace {

double ems_of(char32_t code) {
  constexpr char32_t first_wide = 0x2E80;
  if (code >= 0x80) return code >= first_wide ? 1.05 : 0.7;
  const auto is_in = [&](std::string_view letters) {
    return letters.find(static_cast<char>(code)) != std::string_view::npos;
  };
  if (is_in(" .,:;'!ijl")) return 0.29;
  if (is_in("ftrI()-")) return 0.4;
  if (is_in("mwMW%@")) return 0.92;
  return code >= 'A' && code <= 'Z' ? 0.72 : 0.58;
}

}  // namespace

double ems_in(std::string_view text) {
  double ems = 0;
  while (!text.empty()) {
    ems += ems_of(take_character(text));
  }
  return ems;
}

std::vector<std::string> lines_within(std::string_view text, double ems) {
  std::vector<std::string> lines;
  while (!(text = trim(text)).empty()) {
    std::string_view rest = text;
    std::size_t last_space = 0;
    for (double used = 0; !rest.empty() && used < ems - 1;) {
      used += ems_of(take_character(rest));
      if (rest.empty() || rest[0] == ' ') last_space = text.size() - rest.size();
    }
    const std::size_t size = last_space > 0 ? last_space : text.size() - rest.size();
    lines.emplace_back(text.substr(0, size));
    text.remove_prefix(size);
  }
  return lines;
}

}  // namespace puzzlesmith::draw
