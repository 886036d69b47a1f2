#pragma once

#include "studio/sets/nursery.h"

namespace puzzlesmith::studio {

/// The pages under /sets. The nursery must have its breeds, and outlive the routes. If the settings
/// ask, this also restarts the last set.
void add_sets(Routes& routes, Nursery& nursery);

}  // namespace puzzlesmith::studio
