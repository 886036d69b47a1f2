// Closes `begin.h`.

#if defined(PUZZLESMITH_X86_VECTORS) && defined(__clang__)
#pragma clang attribute pop
#endif
