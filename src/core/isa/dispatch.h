#pragma once

#include <stdexcept>
#include <string>

#include "puzzlesmith/isa.h"

namespace puzzlesmith {

/// Throws std::invalid_argument if the CPU lacks it.
inline void require_support(Isa isa) {
  if (isa > best_isa()) {
    throw std::invalid_argument("this CPU lacks " + std::string(to_string(isa)));
  }
}

}  // namespace puzzlesmith
