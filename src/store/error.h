#pragma once

#include <stdexcept>

namespace puzzlesmith::store {

/// Its message starts with the store's name.
class StoreError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace puzzlesmith::store
