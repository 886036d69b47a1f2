#include "studio/http/message.h"

#include <fmt/core.h>

#include <array>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "core/text/parts.h"

namespace puzzlesmith::studio {

const std::string& Fields::operator[](std::string_view name) const {
  static const std::string nothing;
  const auto found = values.find(name);
  return found == values.end() ? nothing : found->second;
}

std::uint64_t Fields::number(std::string_view name) const {
  const std::optional<std::uint64_t> read = read_number<std::uint64_t>((*this)[name]);
  if (!read) {
    throw HttpError(400, fmt::format("Expected a whole number for {}, but got {}.", name,
                                     quote((*this)[name])));
  }
  return *read;
}

std::string Request::origin() const {
  return (is_tls ? "https://" : "http://") + headers["host"];
}

std::string Request::cookie(std::string_view name) const {
  for (const std::string_view pair : parts_of(headers["cookie"], ";")) {
    if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) {
      return std::string(pair.substr(name.size() + 1));
    }
  }
  return "";
}

Response redirect(std::string location) {
  return {.status = 303, .headers = {{"Location", std::move(location)}}};
}

Response json_response(std::string json, unsigned status) {
  return {.status = status, .type = "application/json", .body = std::move(json)};
}

std::string_view media_type_of(std::string_view name) {
  using Kind = std::pair<std::string_view, std::string_view>;
  static constexpr std::array kinds{Kind{".html", "text/html; charset=utf-8"},
                                    Kind{".htm", "text/html; charset=utf-8"},
                                    Kind{".css", "text/css; charset=utf-8"},
                                    Kind{".js", "text/javascript; charset=utf-8"},
                                    Kind{".txt", "text/plain; charset=utf-8"},
                                    Kind{".json", "application/json"},
                                    Kind{".svg", "image/svg+xml"},
                                    Kind{".png", "image/png"},
                                    Kind{".jpg", "image/jpeg"},
                                    Kind{".jpeg", "image/jpeg"},
                                    Kind{".gif", "image/gif"},
                                    Kind{".pdf", "application/pdf"},
                                    Kind{".xsb", "application/x-sokoban"}};
  const std::string lower = lower_case(name);
  for (const Kind& kind : kinds) {
    if (lower.ends_with(kind.first)) return kind.second;
  }
  return "application/octet-stream";
}

}  // namespace puzzlesmith::studio
