puzzlesmith_genre_tests(check_test.cpp fill_test.cpp formats_test.cpp verbs_test.cpp words_test.cpp)
