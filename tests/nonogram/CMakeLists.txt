puzzlesmith_genre_tests(engine_test.cpp formats_test.cpp plain.cpp setter_test.cpp verbs_test.cpp)
