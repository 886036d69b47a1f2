#include "core/genre.h"

#include <algorithm>

#include "core/text/characters.h"

namespace puzzlesmith {

const Format* format_of_file(const Genre& genre, std::string_view path) {
  const std::string name = lower_case(path);
  const auto found = std::ranges::find_if(genre.formats, [&](const Format& format) {
    return !format.extension.empty() && name.ends_with(format.extension);
  });
  return found == genre.formats.end() ? nullptr : &*found;
}

void require_choices_of(const Genre& genre, const GenreChoices& choices) {
  for (const auto& [name, value] : choices) {
    if (std::ranges::count(genre.options, name, &GenreOption::name) == 0) {
      throw std::invalid_argument(printable(name) + " is not an option for " +
                                  std::string(genre.name));
    }
  }
  genre.check_choices(choices);
}

}  // namespace puzzlesmith
