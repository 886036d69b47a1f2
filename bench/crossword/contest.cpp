#include "../contest.h"

namespace puzzlesmith::bench {

Contest crossword_contest() {
  return {.name = "crossword"};
}

}  // namespace puzzlesmith::bench
