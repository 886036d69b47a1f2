puzzlesmith_genre_tests(command_test.cpp formats_test.cpp minimax.cpp search_test.cpp)
target_include_directories(puzzlesmith-chess-tests PRIVATE ${PROJECT_SOURCE_DIR}/bench/chess)
