puzzlesmith_genre_tests(puzzle_test.cpp rules_test.cpp solver_test.cpp)

add_subdirectory(scenes)
add_subdirectory(setter)
puzzlesmith_unite(puzzlesmith-variant-tests)
