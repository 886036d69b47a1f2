#pragma once

#include <algorithm>
#include <stdexcept>

#include "core/genre.h"
#include "core/text/characters.h"
#include "core/text/number.h"

namespace puzzlesmith {

/// The ends of "a", "a-b", "a..b", "a+", "a-" or "-b". An open end is empty.
inline std::pair<std::string, std::string> ends_of_range(std::string_view range) {
  std::string storage;
  const std::string text = lower_case(plain_typography(range, storage));
  for (const std::string_view mark : {"..", "-", "+"}) {
    const std::size_t at = text.find(mark);
    if (at == std::string::npos) continue;
    return {std::string(trim(text.substr(0, at))),
            std::string(trim(text.substr(at + mark.size())))};
  }
  return {std::string(trim(text)), std::string(trim(text))};
}

/// The sides of "4x5", "4 X 5" or "4×5". A number alone is both.
inline std::pair<std::string, std::string> sides_of(std::string_view size) {
  const std::string text = lower_case(size);
  const std::string_view times = text.find("×") == std::string::npos ? "x" : "×";
  const std::size_t at = text.find(times);
  return {std::string(trim(text.substr(0, at))),
          std::string(trim(text.substr(at == std::string::npos ? 0 : at + times.size())))};
}

inline int number_between(std::string_view text, int least, int most) {
  const std::optional<int> number = read_number<int>(trim(text));
  if (number && *number >= least && *number <= most) return *number;
  throw std::invalid_argument("expected a whole number from " + std::to_string(least) + " to " +
                              std::to_string(most));
}

/// The value that the text names, in any letter case. The names are in the order of the values.
template <class Value, class Names = std::initializer_list<std::string_view>>
Value one_of(std::string_view text, const Names& names) {
  const auto name = std::find(names.begin(), names.end(), lower_case(text));
  if (name != names.end()) return static_cast<Value>(name - names.begin());
  throw std::invalid_argument("expected one of: " + joined({names.begin(), names.end()}, ", "));
}

inline bool is_option_of(std::string_view verb, const GenreOption& option) {
  const auto spaced = [](std::string_view words) { return " " + std::string(words) + " "; };
  return option.verbs.empty() || spaced(option.verbs).find(spaced(verb)) != std::string::npos;
}

struct NamedText {
  std::string_view name;
  std::string_view text;
};

/// Adds a file to the value of an option that repeats.
inline void append_file(std::string& value, const NamedText& file) {
  for (const std::string_view part : {file.name, file.text}) {
    value.append(std::to_string(part.size())).append(":").append(part);
  }
}

/// Throws std::invalid_argument if `append_file` did not write the value.
inline std::vector<NamedText> files_in(std::string_view value) {
  const auto take = [&] {
    const std::size_t colon = value.find(':');
    const auto size = read_number<std::size_t>(value.substr(0, colon));
    if (colon == std::string_view::npos || !size || *size > value.size() - colon - 1) {
      throw std::invalid_argument("expected a file");
    }
    const std::string_view part = value.substr(colon + 1, *size);
    value.remove_prefix(colon + 1 + *size);
    return part;
  };
  std::vector<NamedText> files;
  while (!value.empty()) {
    files.push_back({take(), take()});
  }
  return files;
}

/// Gives `apply` each option and its value, and names them in any invalid_argument that it throws.
template <class Apply>
void apply_each(const GenreChoices& given, Apply apply) {
  for (const auto& [option, value] : given) {
    try {
      apply(option, value);
    } catch (const std::invalid_argument& error) {
      throw std::invalid_argument(option + " " + quote(value) + ": " + error.what());
    }
  }
}

}  // namespace puzzlesmith
