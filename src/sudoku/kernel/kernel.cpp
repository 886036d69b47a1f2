#include "sudoku/kernel/kernel.h"

#include "core/isa/dispatch.h"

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
  require_support(isa);
#if defined(__x86_64__)
  if (isa == Isa::avx512) return avx512::kernel;
  if (isa == Isa::avx2) return avx2::kernel;
#endif
  return scalar::kernel;
}

}  // namespace puzzlesmith::sudoku
