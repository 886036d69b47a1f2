puzzlesmith_module(answers.cpp table.cpp)
target_link_libraries(
  puzzlesmith_genres
  PUBLIC puzzlesmith_core
  PRIVATE ${genre_targets} nlohmann_json::nlohmann_json)
