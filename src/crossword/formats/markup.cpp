#include "crossword/formats/markup.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "core/text/characters.h"

namespace puzzlesmith::crossword {
namespace {

struct Entity {
  std::string_view name;
  char32_t code;
};

constexpr auto entities = std::to_array<Entity>({{"amp", '&'},
                                                 {"lt", '<'},
                                                 {"gt", '>'},
                                                 {"quot", '"'},
                                                 {"apos", '\''},
                                                 {"nbsp", 0xA0},
                                                 {"copy", U'©'},
                                                 {"ndash", U'–'},
                                                 {"mdash", U'—'},
                                                 {"hellip", U'…'},
                                                 {"lsquo", U'‘'},
                                                 {"rsquo", U'’'},
                                                 {"ldquo", U'“'},
                                                 {"rdquo", U'”'},
                                                 {"eacute", U'é'},
                                                 {"deg", U'°'}});

/// The character of the entity with this between its `&` and `;`, or 0.
char32_t code_of_entity(std::string_view name) {
  if (!name.starts_with('#')) {
    const auto* const entity = std::ranges::find(entities, name, &Entity::name);
    return entity == entities.end() ? 0 : entity->code;
  }
  const bool is_hex = name.starts_with("#x") || name.starts_with("#X");
  name.remove_prefix(is_hex ? 2 : 1);
  std::uint32_t code = 0;
  const char* const end = name.data() + name.size();
  return std::from_chars(name.data(), end, code, is_hex ? 16 : 10).ptr == end ? code : 0;
}

/// What stands between the first character and the closer, if that is near.
std::string_view enclosed(std::string_view text, char opener, char closer) {
  const std::size_t end = text[0] == opener ? text.substr(0, 12).find(closer) : std::string::npos;
  return end == std::string_view::npos ? "" : text.substr(1, end - 1);
}

/// The size of the tag for a style of type that starts the text, or 0.
std::size_t size_of_style_tag(std::string_view text) {
  constexpr auto names =
      std::to_array<std::string_view>({"b", "i", "u", "s", "em", "strong", "sub", "sup"});
  const std::string_view tag = enclosed(text, '<', '>');
  return std::ranges::count(names, lower_case(trim(tag, "/"))) > 0 ? tag.size() + 2 : 0;
}

}  // namespace

std::string from_html(std::string_view html) {
  std::string text;
  while (!html.empty()) {
    const std::string_view entity = enclosed(html, '&', ';');
    const std::string_view tag = enclosed(html, '<', '>');
    if (const char32_t code = code_of_entity(entity); code != 0) {
      append_utf8(text, code);
      html.remove_prefix(entity.size() + 2);
    } else if (lower_case(trim(tag, " /")) == "br") {
      text += '\n';
      html.remove_prefix(tag.size() + 2);
    } else {
      append_utf8(text, take_character(html));
    }
  }
  return text;
}

std::string to_html(std::string_view text) {
  std::string html;
  while (!text.empty()) {
    const std::size_t size =
        text.starts_with("\r\n") ? 2 : std::max<std::size_t>(size_of_style_tag(text), 1);
    const std::string_view part = text.substr(0, size);
    const auto* const entity = std::ranges::find(entities.begin(), entities.begin() + 3,
                                                 static_cast<char32_t>(part[0]), &Entity::code);
    if (part[0] == '\n' || part[0] == '\r') {
      html += "<br>";
    } else if (size == 1 && entity != entities.begin() + 3) {
      html.append("&").append(entity->name).append(";");
    } else {
      html += part;
    }
    text.remove_prefix(size);
  }
  return html;
}

std::string without_markup(std::string_view text) {
  std::string plain;
  std::string closer;
  while (!text.empty()) {
    std::size_t skipped = size_of_style_tag(text);
    if (text.size() > 3 && text[0] == '{' && closer.empty() &&
        std::string_view("/*_-").find(text[1]) != std::string_view::npos) {
      closer = {text[1], '}'};
      skipped = 2;
    } else if (!closer.empty() && text.starts_with(closer)) {
      skipped = std::exchange(closer, "").size();
    }
    if (skipped == 0) plain += static_cast<unsigned char>(text[0]) < ' ' ? ' ' : text[0];
    text.remove_prefix(std::max<std::size_t>(skipped, 1));
  }
  return plain;
}

}  // namespace puzzlesmith::crossword
