find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)

add_executable(
  puzzlesmith-bench
  canvas.cpp
  corpus.cpp
  generate.cpp
  ipasir.cpp
  main.cpp
  process.cpp
  race.cpp
  rate.cpp
  sokoban/evolving.cpp
  sokoban/plain_evolver.cpp
  sudoku.cpp
  sudoku_peers.cpp)
puzzlesmith_compile(puzzlesmith-bench)
target_compile_definitions(puzzlesmith-bench
                           PRIVATE PUZZLESMITH_PROGRAM="$<TARGET_FILE:puzzlesmith>")
target_link_libraries(puzzlesmith-bench PRIVATE puzzlesmith_sokoban puzzlesmith_sudoku CLI11::CLI11
                                                fmt::fmt ${CMAKE_DL_LIBS})
add_dependencies(puzzlesmith-bench puzzlesmith)
