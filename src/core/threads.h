#pragma once

#include <cstddef>
#include <functional>

namespace puzzlesmith {

/// The threads to use when so many are asked for: 0 means every core, and no more are ever used.
[[nodiscard]] unsigned usable_threads(unsigned asked);

/// Runs `task` for each number below `count`, and rethrows what a task throws. It may be nested.
void run_in_parallel(unsigned threads, std::size_t count,
                     const std::function<void(std::size_t)>& task);

}  // namespace puzzlesmith
