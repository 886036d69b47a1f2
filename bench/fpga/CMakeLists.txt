target_sources(puzzlesmith-bench PRIVATE contest.cpp)
target_link_libraries(puzzlesmith-bench PRIVATE puzzlesmith_fpga)
