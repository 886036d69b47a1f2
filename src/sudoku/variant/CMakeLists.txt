puzzlesmith_module(puzzle.cpp)
target_link_libraries(
  puzzlesmith_variant
  PUBLIC puzzlesmith_core puzzlesmith_search
  PRIVATE puzzlesmith_draw puzzlesmith_sudoku $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

foreach(folder IN ITEMS formats logic rules scenes setting solve verbs)
  add_subdirectory(${folder})
endforeach()
puzzlesmith_unite(puzzlesmith_variant)

# These folders have no inner loop, and this halves the time to compile their units.
foreach(folder IN ITEMS formats scenes setting verbs)
  set_source_files_properties(
    ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/puzzlesmith_variant.dir/Unity/unity_in_${folder}_cxx.cxx
    PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O1>)
endforeach()
