puzzlesmith_module(puzzle.cpp)
target_link_libraries(
  puzzlesmith_variant
  PUBLIC puzzlesmith_core puzzlesmith_search
  PRIVATE puzzlesmith_draw puzzlesmith_sudoku $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

foreach(folder IN ITEMS formats logic rules scenes setting solve verbs)
  add_subdirectory(${folder})
endforeach()
puzzlesmith_unite(puzzlesmith_variant)
puzzlesmith_optimise_lightly(formats scenes setting verbs)
