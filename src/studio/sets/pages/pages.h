#pragma once

// The handler of each route that all sets have. sets/rooms.cpp gives their addresses and roles.

#include "studio/sets/nursery.h"

namespace puzzlesmith::studio {

using SetHandler = Response(Nursery& nursery, const Request& request);

SetHandler list_sets, show_set, show_tree, continue_set, stop_set, delete_set;

}  // namespace puzzlesmith::studio
