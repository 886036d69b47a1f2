puzzlesmith_module(
  commission.cpp
  design.cpp
  json_tree.cpp
  pages/front_matter.cpp
  pages/galley.cpp
  pages/puzzles.cpp
  pages/solutions.cpp
  press.cpp
  print_rules.cpp
  proofreader.cpp
  recipe.cpp)
puzzlesmith_optimise_lightly()
target_link_libraries(
  puzzlesmith_book
  PUBLIC puzzlesmith_core puzzlesmith_draw_output
  PRIVATE puzzlesmith_genres nlohmann_json::nlohmann_json)
