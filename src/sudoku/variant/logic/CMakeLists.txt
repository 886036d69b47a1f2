target_sources(puzzlesmith_variant PRIVATE demands.cpp logic.cpp supposing.cpp wording.cpp)
