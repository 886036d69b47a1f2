#include "../contest.h"

namespace puzzlesmith::bench {

Contest logic_contest() {
  return {.name = "logic"};
}

}  // namespace puzzlesmith::bench
