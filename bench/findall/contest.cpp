#include "../contest.h"

namespace puzzlesmith::bench {

Contest findall_contest() {
  return {.name = "findall"};
}

}  // namespace puzzlesmith::bench
