#include "variant/puzzle.h"

#include <gmock/gmock.h>

namespace puzzlesmith::variant {
namespace {

TEST(VariantPuzzle, BoxesAreWiderThanTall) {
  EXPECT_EQ(region_cells(blank_puzzle(6))[1], (Cells{3, 4, 5, 9, 10, 11}));
  EXPECT_EQ(region_cells(blank_puzzle(12))[0].back(), (2 * 12) + 3);
  EXPECT_EQ(region_cells(blank_puzzle(5))[1], (Cells{5, 6, 7, 8, 9}));
}

TEST(VariantPuzzle, RaysEndAtTheEdge) {
  EXPECT_EQ(ray({-1, 1}, 1, 1, 4), (Cells{2, 7}));
  EXPECT_EQ(ray({2, 4}, 0, -1, 4), (Cells{11, 10, 9, 8}));
}

}  // namespace
}  // namespace puzzlesmith::variant
