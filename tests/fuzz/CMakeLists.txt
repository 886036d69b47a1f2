# Makes puzzlesmith-fuzz-<name> from <name>.cpp, with these libraries.
function(puzzlesmith_fuzzer name)
  set(target puzzlesmith-fuzz-${name})
  add_executable(${target} ${name}.cpp)
  puzzlesmith_compile(${target})
  target_include_directories(${target} PRIVATE ..)
  target_link_libraries(${target} PRIVATE ${ARGN})
  target_link_options(${target} PRIVATE -fsanitize=fuzzer)
endfunction()

puzzlesmith_fuzzer(crossword puzzlesmith_crossword)
puzzlesmith_fuzzer(genres puzzlesmith_genres)
puzzlesmith_fuzzer(reader puzzlesmith_cnf puzzlesmith_sokoban puzzlesmith_store puzzlesmith_sudoku)
puzzlesmith_fuzzer(variant puzzlesmith_variant)
