find_package(GTest REQUIRED)
include(GoogleTest)

add_library(puzzlesmith_test_support STATIC support/printed.cpp support/shell.cpp)
puzzlesmith_compile(puzzlesmith_test_support)
target_include_directories(puzzlesmith_test_support PUBLIC .)
target_compile_definitions(
  puzzlesmith_test_support PUBLIC PUZZLESMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                  PUZZLESMITH_PROGRAM_DIR="$<TARGET_FILE_DIR:puzzlesmith>")
# Compiling the tests takes far longer than running them.
set(light $<$<NOT:$<CONFIG:Debug>>:-O1>)
target_compile_options(puzzlesmith_test_support PRIVATE ${light})
target_link_libraries(puzzlesmith_test_support PUBLIC nlohmann_json::nlohmann_json pugixml::pugixml
                                                      GTest::gmock_main)

# Makes the current folder the program puzzlesmith-<folder>-tests, for the genre of that name.
function(puzzlesmith_genre_tests)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME genre)
  set(target puzzlesmith-${genre}-tests)
  add_executable(${target} ${ARGN})
  puzzlesmith_compile(${target})
  target_compile_options(${target} PRIVATE ${light})
  target_link_libraries(${target} PRIVATE puzzlesmith_${genre} puzzlesmith_test_support)
  add_dependencies(${target} puzzlesmith)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES LABELS ${genre})
endfunction()

add_executable(
  puzzlesmith-tests
  book/press_test.cpp
  cli/book_test.cpp
  cli/canvas_test.cpp
  cli/chaos_test.cpp
  cli/evolve_sudoku_test.cpp
  cli/evolve_test.cpp
  cli/failures_test.cpp
  cli/genres_test.cpp
  cli/logic_test.cpp
  cli/manual_test.cpp
  cli/merge_test.cpp
  cli/render_test.cpp
  cli/repair_test.cpp
  cli/sokoban_test.cpp
  cli/streams_test.cpp
  cli/terminal_test.cpp
  cli/verbs_test.cpp
  cnf/reader_test.cpp
  core/text_test.cpp
  draw/image_test.cpp
  evolve/evolution_test.cpp
  search/analog_test.cpp
  search/cover_test.cpp
  search/estimate_test.cpp
  search/sat_test.cpp
  sokoban/breed/species_test.cpp
  sokoban/breed/sweep_test.cpp
  sokoban/solve_test.cpp
  store/store_test.cpp
  sudoku/canonical/canonical_test.cpp
  sudoku/canvas/collections_test.cpp
  sudoku/canvas/engines_test.cpp
  sudoku/canvas/forms_test.cpp
  sudoku/canvas/repair_test.cpp
  sudoku/canvas/setter_test.cpp
  sudoku/collections_test.cpp
  sudoku/estimate_test.cpp
  sudoku/faults_test.cpp
  sudoku/forms_test.cpp
  sudoku/generate/minimal_test.cpp
  sudoku/generate/order_test.cpp
  sudoku/kernel_test.cpp
  sudoku/logic/chains_test.cpp
  sudoku/logic/published_test.cpp
  sudoku/logic/soundness_test.cpp
  sudoku/solve_test.cpp
  support/plain_canvas.cpp
  support/plain_sokoban.cpp
  support/plain_solver.cpp
  support/puzzles.cpp)
puzzlesmith_compile(puzzlesmith-tests)
# GCC 12 sees an impossible length when vectors of bytes are sorted.
target_compile_options(puzzlesmith-tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overread>)
target_compile_options(puzzlesmith-tests PRIVATE ${light})
target_precompile_headers(puzzlesmith-tests PRIVATE <gmock/gmock.h> <nlohmann/json.hpp>)
target_link_libraries(
  puzzlesmith-tests
  PRIVATE puzzlesmith_book puzzlesmith_cash_karp puzzlesmith_cnf puzzlesmith_search
          puzzlesmith_search_wide puzzlesmith_sokoban puzzlesmith_sokoban_wide puzzlesmith_store
          puzzlesmith_sudoku puzzlesmith_sudoku_wide puzzlesmith_test_support)
add_dependencies(puzzlesmith-tests puzzlesmith)
gtest_discover_tests(puzzlesmith-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

foreach(folder IN ITEMS chess crossword findall fpga logic nonogram studio variant)
  add_subdirectory(${folder})
endforeach()

foreach(way IN ITEMS install deb fetch layers)
  add_test(NAME Packaging.${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/run ${way}
                                         ${PROJECT_BINARY_DIR})
  set_tests_properties(Packaging.${way} PROPERTIES LABELS packaging SKIP_RETURN_CODE 77
                                                   RESOURCE_LOCK build_folder)
endforeach()
# It is long, and holds up the others that need the build folder.
set_tests_properties(Packaging.fetch PROPERTIES COST 1000)
