#pragma once

#include "studio/http/routes.h"

namespace puzzlesmith::studio {

/// What the variant desk needs besides the verbs: the table of rules, and each puzzle's picture.
void add_variant_routes(Routes& routes);

}  // namespace puzzlesmith::studio
