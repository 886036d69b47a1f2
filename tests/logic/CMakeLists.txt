puzzlesmith_genre_tests(engine_test.cpp language_test.cpp reader_test.cpp setter_test.cpp verbs_test.cpp)
