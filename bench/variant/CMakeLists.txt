target_sources(puzzlesmith-bench PRIVATE contest.cpp examples.cpp)
target_link_libraries(puzzlesmith-bench PRIVATE puzzlesmith_variant)
target_compile_definitions(puzzlesmith-bench
                           PRIVATE PUZZLESMITH_ISS_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/iss.mjs")
