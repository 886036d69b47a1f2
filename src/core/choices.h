#pragma once

#include <stdexcept>

#include "core/genre.h"
#include "core/text/characters.h"

namespace puzzlesmith {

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
