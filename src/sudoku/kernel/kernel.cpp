#include "sudoku/kernel/kernel.h"

#include <stdexcept>
#include <string>

namespace puzzlesmith::sudoku {

namespace scalar {
extern const Kernel kernel;
}
namespace avx2 {
extern const Kernel kernel;
}
namespace avx512 {
extern const Kernel kernel;
}

const Kernel& kernel_for(Isa isa) {
  if (isa > best_isa()) {
    throw std::invalid_argument("this CPU lacks " + std::string(to_string(isa)));
  }
#if defined(__x86_64__)
  if (isa == Isa::avx512) return avx512::kernel;
  if (isa == Isa::avx2) return avx2::kernel;
#endif
  return scalar::kernel;
}

}  // namespace puzzlesmith::sudoku
