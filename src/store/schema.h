#pragma once

#include "store/database.h"

namespace puzzlesmith::store {

/// Brings an empty file, or the store of an earlier release, to today's format. Throws StoreError
/// for any other file, having changed nothing.
void prepare_schema(Database& database);

}  // namespace puzzlesmith::store
