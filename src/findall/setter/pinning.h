#pragma once

#include <functional>
#include <optional>

#include "findall/model.h"

namespace puzzlesmith::findall {

struct Pins {
  /// Nothing if none were found.
  std::optional<Selection> options{};
  /// No fewer would do or, if none were found, none at all.
  bool is_proved = false;
};

/// Options which, once chosen, leave just so many solutions. They are all from `within`, unless
/// that is empty. The work is counted, so it ends at the same point on every machine.
[[nodiscard]] Pins find_pins(const Model& model, std::uint64_t intended, const Selection& within,
                             std::uint64_t effort, Meter& meter);

}  // namespace puzzlesmith::findall
