puzzlesmith_module(
  answers/picture.cpp
  answers/products.cpp
  answers/reports.cpp
  answers/trees.cpp
  board/checks.cpp
  board/moves.cpp
  board/notation.cpp
  board/parts.cpp
  board/position.cpp
  board/squares.cpp
  choices.cpp
  compose/economy.cpp
  compose/generate.cpp
  compose/repair.cpp
  compose/trial.cpp
  formats/commands.cpp
  formats/fen.cpp
  formats/line.cpp
  formats/olive/olive.cpp
  formats/options.cpp
  formats/pgn.cpp
  formats/popeye.cpp
  formats/reader.cpp
  formats/stipulation.cpp
  formats/words.cpp
  formats/writer.cpp
  genre.cpp
  records.cpp
  scenes/diagram.cpp
  scenes/men.cpp
  search/battle.cpp
  search/cast.cpp
  search/census.cpp
  search/guide.cpp
  search/journeys.cpp
  search/lines.cpp
  search/planner.cpp
  search/proof.cpp
  search/remedies.cpp
  search/solver.cpp
  search/table.cpp
  study/check.cpp
  study/duals.cpp
  study/key.cpp
  study/phase.cpp
  study/tree.cpp)
puzzlesmith_optimise_lightly(answers formats formats/olive scenes)

# The archive, since one more shared library would slow the start of every run.
find_library(PUZZLESMITH_YAML_ARCHIVE NAMES libyaml-cpp.a yaml-cpp REQUIRED)
target_link_libraries(
  puzzlesmith_chess
  PUBLIC puzzlesmith_core
  PRIVATE puzzlesmith_draw ${PUZZLESMITH_YAML_ARCHIVE})
