# Scenes need no library, so genres can describe them and still be linked without cairo.
puzzlesmith_module(arrow.cpp lettering.cpp plot/chart.cpp plot/palette.cpp scene.cpp)
target_link_libraries(puzzlesmith_draw PUBLIC puzzlesmith_core)

if(PUZZLESMITH_PROGRAM OR PUZZLESMITH_TESTS)
  add_subdirectory(output)
endif()
