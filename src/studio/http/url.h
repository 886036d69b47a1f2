#pragma once

#include <string>
#include <string_view>

#include "studio/http/message.h"

namespace puzzlesmith::studio {

/// Safe as a path segment, or as a name or value in a query.
[[nodiscard]] std::string url_encoded(std::string_view text);
/// A stray % stays as it is.
[[nodiscard]] std::string url_decoded(std::string_view text);
/// A query, or the body of a form.
[[nodiscard]] Fields fields_of(std::string_view encoded);

/// A Content-Disposition, from which no name can escape or make a path.
[[nodiscard]] std::string attachment_named(std::string_view name);

}  // namespace puzzlesmith::studio
