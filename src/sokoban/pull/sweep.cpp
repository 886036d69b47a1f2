#include "sokoban/pull/sweep.h"

#include "core/isa/dispatch.h"

namespace puzzlesmith::sokoban::pull {

namespace scalar {
Ending sweep(const Sweep& plan, Table& table);
}
namespace avx2 {
Ending sweep(const Sweep& plan, Table& table);
}
namespace avx512 {
Ending sweep(const Sweep& plan, Table& table);
}

SweepKernel sweep_kernel(Isa isa) {
  require_support(isa);
#if defined(__x86_64__)
  if (isa == Isa::avx512) return avx512::sweep;
  if (isa == Isa::avx2) return avx2::sweep;
#endif
  return scalar::sweep;
}

}  // namespace puzzlesmith::sokoban::pull
