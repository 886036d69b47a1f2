#pragma once

// What a kernel's unit is being compiled for: its namespace, and the width of its vectors.

#if defined(PUZZLESMITH_AVX512)
#define PUZZLESMITH_TARGET avx512
#define PUZZLESMITH_VECTOR_BYTES 64
#define PUZZLESMITH_X86_VECTORS
#elif defined(PUZZLESMITH_AVX2)
#define PUZZLESMITH_TARGET avx2
#define PUZZLESMITH_VECTOR_BYTES 32
#define PUZZLESMITH_X86_VECTORS
#elif defined(PUZZLESMITH_WIDE)
// Portable code at the width of AVX-512, so that any CPU can test that width.
#define PUZZLESMITH_TARGET wide
#define PUZZLESMITH_VECTOR_BYTES 64
#else
#define PUZZLESMITH_TARGET scalar
#define PUZZLESMITH_VECTOR_BYTES 16
#endif

#if defined(PUZZLESMITH_X86_VECTORS)
#include <immintrin.h>
#endif

#define PUZZLESMITH_INLINE [[gnu::always_inline]] inline
