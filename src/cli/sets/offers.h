#pragma once

// The file in which a shard offers its best to the others.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/breeding/species.h"

namespace puzzlesmith::cli {

[[nodiscard]] std::string offers_of(std::span<const Specimen> specimens);
/// They are not verified. Throws std::invalid_argument.
[[nodiscard]] std::vector<Specimen> read_offers(std::string_view text);

}  // namespace puzzlesmith::cli
