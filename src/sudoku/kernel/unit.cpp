// Compiled once for each instruction set, each time into a namespace of its own.
//
// The instruction set is switched on by a pragma and not by a compiler flag. Inline functions
// from headers above the pragma are shared between units by the linker, so they must stay
// portable. Every outside header that the engines use therefore belongs in this list.

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

#include "sudoku/kernel/kernel.h"
#include "sudoku/kernel/scratch.h"

#if defined(PUZZLESMITH_AVX512) && defined(__clang__)
#pragma clang attribute push(                                                           \
    __attribute__((target("avx512f,avx512bw,avx512vl,avx512dq,avx2,bmi,bmi2,popcnt"))), \
    apply_to = function)
#elif defined(PUZZLESMITH_AVX512)
#pragma GCC target("avx512f,avx512bw,avx512vl,avx512dq,avx2,bmi,bmi2,popcnt")
#elif defined(PUZZLESMITH_AVX2) && defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#elif defined(PUZZLESMITH_AVX2)
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#include "sudoku/kernel/joined/search.h"
#include "sudoku/kernel/lanes/search.h"
#include "sudoku/kernel/solo/search.h"
#include "sudoku/kernel/thinning/batch.h"

#if defined(PUZZLESMITH_X86_VECTORS) && defined(__clang__)
#pragma clang attribute pop
#endif

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET {

extern const Kernel kernel;
constinit const Kernel kernel{
    .search = solo::search_marks,
    .search_batch = lanes::search_batch,
    .search_joined = joined::search,
    .thin_each = thinning::thin_each,
    .thin_batch = thinning::thin_batch,
    .lanes = lane_count,
    .batch_bytes = sizeof(lanes::Workspace),
    .thinning_bytes = sizeof(thinning::Workspace),
    .root = solo::root,
    .branch = solo::branch,
    .marks = solo::marks,
};

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET
