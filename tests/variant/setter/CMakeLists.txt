target_sources(puzzlesmith-variant-tests PRIVATE formats_test.cpp logic_test.cpp setting_test.cpp
                                                 verbs_test.cpp)
target_link_libraries(puzzlesmith-variant-tests PRIVATE puzzlesmith_sudoku)
