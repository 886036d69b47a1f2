#pragma once

#include <cstdlib>

#include "support/shell.h"

namespace puzzlesmith::testing {

/// For tests on published collections, which are kept outside the repository. Commands find their
/// folder in $PUZZLESMITH_DATA.
class WithCollections : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    setenv("PUZZLESMITH_DATA", PUZZLESMITH_SOURCE_DIR "/../shared/data", 0);
    if (!std::filesystem::is_directory(folder() / "sudoku")) {
      GTEST_SKIP() << "No collections in " << folder() << "; PUZZLESMITH_DATA names their folder.";
    }
  }

  [[nodiscard]] static std::filesystem::path folder() { return std::getenv("PUZZLESMITH_DATA"); }
};

}  // namespace puzzlesmith::testing
