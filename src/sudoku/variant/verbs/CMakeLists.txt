target_sources(puzzlesmith_variant PRIVATE answers.cpp choices.cpp classic.cpp genre.cpp library.cpp
                                           picture.cpp records.cpp share.cpp)
