target_sources(
  puzzlesmith_variant
  PRIVATE additions.cpp
          check.cpp
          clues.cpp
          fingerprint.cpp
          generate.cpp
          jigsaw.cpp
          marking.cpp
          minimize.cpp
          repair.cpp)
