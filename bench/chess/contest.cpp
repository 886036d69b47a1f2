#include "../contest.h"

namespace puzzlesmith::bench {

Contest chess_contest() {
  return {.name = "chess"};
}

}  // namespace puzzlesmith::bench
