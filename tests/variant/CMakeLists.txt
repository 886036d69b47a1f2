puzzlesmith_genre_tests(puzzle_test.cpp rules_test.cpp solver_test.cpp)

foreach(folder IN ITEMS formats logic scenes setter setting verbs)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
puzzlesmith_unite(puzzlesmith-variant-tests)
