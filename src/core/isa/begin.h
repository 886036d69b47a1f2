// Switches on the instruction set that a kernel's unit is compiled for, until `end.h`.
//
// It is done by a pragma and not by a compiler flag. Inline functions from headers above this one
// are shared between units by the linker, so they must stay portable. Every outside header that a
// kernel uses therefore belongs above it.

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
