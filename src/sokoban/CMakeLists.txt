puzzlesmith_module(
  breed/board.cpp
  breed/choices.cpp
  breed/drawing.cpp
  breed/generator.cpp
  breed/maker.cpp
  breed/mutation.cpp
  breed/recipe.cpp
  breed/species.cpp
  breed/staging.cpp
  choices.cpp
  fingerprint.cpp
  formats/lines.cpp
  formats/notes.cpp
  formats/reader.cpp
  formats/run_length.cpp
  formats/slc.cpp
  formats/text.cpp
  formats/writer.cpp
  genre.cpp
  grid.cpp
  level.cpp
  picture.cpp
  pull/arena.cpp
  pull/sweep.cpp
  pull/table.cpp
  pull/trace.cpp
  records.cpp
  replay.cpp
  reports.cpp
  scenes/board.cpp
  scenes/pieces.cpp
  scenes/subjects.cpp
  solve/corrals.cpp
  solve/distances.cpp
  solve/floor.cpp
  solve/matching.cpp
  solve/obstacles.cpp
  solve/position.cpp
  solve/retreat.cpp
  solve/search.cpp
  solve/solve.cpp
  solve/tree.cpp)
puzzlesmith_optimise_lightly(formats scenes)
target_link_libraries(
  puzzlesmith_sokoban
  PUBLIC puzzlesmith_core puzzlesmith_evolve
  PRIVATE puzzlesmith_draw pugixml::pugixml $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# GCC would pack a node's words into vectors, only to unpack them for the next lookup.
puzzlesmith_kernel(pull/kernel/unit.cpp -O2 "$<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>")
