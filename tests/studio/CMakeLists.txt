# The benchmark uses it too.
add_library(puzzlesmith_http_client STATIC support/client.cpp)
puzzlesmith_compile(puzzlesmith_http_client)
target_include_directories(puzzlesmith_http_client PUBLIC ..)
target_link_libraries(puzzlesmith_http_client PRIVATE puzzlesmith_studio)

add_executable(
  puzzlesmith-studio-tests
  access_test.cpp
  desk/api_test.cpp
  desk/collections_test.cpp
  desk/jobs_test.cpp
  desk/variant_test.cpp
  fpga_test.cpp
  gallery_test.cpp
  limits_test.cpp
  sets_test.cpp
  settings_test.cpp
  sudoku_sets_test.cpp
  support/served.cpp
  templates_test.cpp)
puzzlesmith_compile(puzzlesmith-studio-tests)
target_compile_options(puzzlesmith-studio-tests PRIVATE -O0)
# The linter reads this folder's support/ with the client's flags.
target_compile_definitions(puzzlesmith_http_client
                           PRIVATE PUZZLESMITH_PROGRAM_DIR="$<TARGET_FILE_DIR:puzzlesmith>")
target_link_libraries(puzzlesmith-studio-tests PRIVATE puzzlesmith_http_client puzzlesmith_studio
                                                       puzzlesmith_test_support)
add_dependencies(puzzlesmith-studio-tests puzzlesmith)
gtest_discover_tests(puzzlesmith-studio-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

add_test(NAME Browser COMMAND node --test tests/browser/all.js
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
# It is the longest, so it starts first.
set_tests_properties(Browser PROPERTIES COST 2000 LABELS browser ENVIRONMENT
                                        PUZZLESMITH=$<TARGET_FILE:puzzlesmith>)
