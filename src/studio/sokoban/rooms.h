#pragma once

#include "studio/sets/nursery.h"

namespace puzzlesmith::studio {

/// The pages under /sokoban/, and its breed. The nursery must outlive the routes.
void add_sokoban(Routes& routes, Nursery& nursery);

}  // namespace puzzlesmith::studio
