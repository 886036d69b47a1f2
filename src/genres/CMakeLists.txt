puzzlesmith_module(table.cpp)
target_link_libraries(
  puzzlesmith_genres
  PUBLIC puzzlesmith_core
  PRIVATE ${genre_targets})
