#include "../contest.h"

namespace puzzlesmith::bench {

Contest nonogram_contest() {
  return {.name = "nonogram"};
}

}  // namespace puzzlesmith::bench
