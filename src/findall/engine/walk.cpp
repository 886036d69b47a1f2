#include "findall/engine/walk.h"

#include <numeric>

#include "core/isa/dispatch.h"

namespace puzzlesmith::findall {

Walk::Walk(const Tables& searched, Meter& polled)
    : tables(searched),
      meter(polled),
      open(searched.primary_items),
      used(searched.supplies.size()),
      chosen(searched.primary_items) {
  std::iota(open.begin(), open.end(), 0);
  place = open;
}

void Walk::record() {
  for (std::size_t supply = 0; supply < used.size(); ++supply) {
    if (used[supply] < tables.supplies[supply].least) return;
  }
  outcome.solutions += goal.weigh == nullptr ? 1 : (*goal.weigh)(std::span(chosen).first(depth));
  if (outcome.solutions >= goal.limit) outcome.is_unfinished = true;
  if (goal.weigh != nullptr && ++weighings % weighings_between_polls == 0)
    static_cast<void>(poll());
}

bool Walk::poll() {
  const bool has_time = meter.poll(outcome.solutions - reported);
  reported = outcome.solutions;
  if (!has_time || outcome.nodes >= goal.most_nodes) outcome.is_unfinished = true;
  return !outcome.is_unfinished;
}

namespace scalar {
Finish finish;
}
namespace avx2 {
Finish finish;
}
namespace avx512 {
Finish finish;
}

Finish* finish_for(Isa isa) {
  require_support(isa);
#if defined(__x86_64__)
  if (isa == Isa::avx512) return avx512::finish;
  if (isa == Isa::avx2) return avx2::finish;
#endif
  return scalar::finish;
}

}  // namespace puzzlesmith::findall
