puzzlesmith_genre_tests(engine_test.cpp packing_test.cpp verbs_test.cpp)
