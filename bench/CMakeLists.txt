find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)

# The tests use it too, as their oracle.
add_library(puzzlesmith_cash_karp STATIC chaos/cash_karp.cpp)
puzzlesmith_compile(puzzlesmith_cash_karp)
target_include_directories(puzzlesmith_cash_karp INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(puzzlesmith_cash_karp PUBLIC puzzlesmith_core)

add_executable(
  puzzlesmith-bench
  canvas.cpp
  chaos/chaos.cpp
  corpus.cpp
  generate.cpp
  ipasir.cpp
  main.cpp
  process.cpp
  race.cpp
  rate.cpp
  sokoban/evolving.cpp
  sokoban/plain_evolver.cpp
  studio/serving.cpp
  sudoku.cpp
  sudoku_peers.cpp)
puzzlesmith_compile(puzzlesmith-bench)
target_compile_definitions(puzzlesmith-bench
                           PRIVATE PUZZLESMITH_PROGRAM="$<TARGET_FILE:puzzlesmith>")
target_link_libraries(
  puzzlesmith-bench PRIVATE puzzlesmith_cash_karp puzzlesmith_cnf puzzlesmith_search puzzlesmith_sokoban
                            puzzlesmith_sudoku CLI11::CLI11 fmt::fmt ${CMAKE_DL_LIBS})
target_link_libraries(puzzlesmith-bench PRIVATE puzzlesmith_http_client Threads::Threads)
add_dependencies(puzzlesmith-bench puzzlesmith)

foreach(genre IN ITEMS chess crossword findall fpga logic nonogram variant)
  add_subdirectory(${genre})
endforeach()
