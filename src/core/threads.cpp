#include "core/threads.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace puzzlesmith {

unsigned usable_threads(unsigned asked) {
  if (asked == 1) return 1;
  const auto cores = static_cast<unsigned>(tbb::info::default_concurrency());
  return asked == 0 ? cores : std::min(asked, cores);
}

void run_in_parallel(unsigned threads, std::size_t count,
                     const std::function<void(std::size_t)>& task) {
  const auto usable = static_cast<int>(count > 1 ? usable_threads(threads) : 1);
  if (usable == 1) {
    for (std::size_t index = 0; index < count; ++index) {
      task(index);
    }
    return;
  }
  const auto run = [&] {
    // A context of its own, so that a cancelled caller cannot leave tasks undone and unreported.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_for(std::size_t{0}, count, task, tbb::simple_partitioner(), context);
  };
  if (tbb::this_task_arena::max_concurrency() == usable) {
    // While it waits, this thread must not take up the caller's other work, which may block.
    tbb::this_task_arena::isolate(run);
  } else {
    tbb::task_arena(usable).execute(run);
  }
}

}  // namespace puzzlesmith
