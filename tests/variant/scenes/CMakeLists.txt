target_sources(puzzlesmith-variant-tests PRIVATE pictures_test.cpp printing_test.cpp)
target_link_libraries(puzzlesmith-variant-tests PRIVATE puzzlesmith_draw)
