puzzlesmith_module(
  colours.cpp
  engine/blame.cpp
  engine/grid.cpp
  engine/line_solver.cpp
  engine/probing.cpp
  formats/art.cpp
  formats/draft.cpp
  formats/non.cpp
  formats/numbers.cpp
  formats/olsak.cpp
  formats/one_line.cpp
  formats/reader.cpp
  formats/writer.cpp
  formats/xml.cpp
  images/jpeg.cpp
  images/palette.cpp
  images/png.cpp
  images/trace.cpp
  logic/telling.cpp
  logic/walk.cpp
  make/easel.cpp
  make/fingerprint.cpp
  make/generate.cpp
  make/greedy.cpp
  make/repair.cpp
  puzzle.cpp
  scenes/diagram.cpp
  scenes/subjects.cpp
  search/analysis.cpp
  search/beliefs.cpp
  search/encoding.cpp
  search/finder.cpp
  search/learner.cpp
  search/switches.cpp
  solve/conflict.cpp
  solve/counter.cpp
  solve/parts.cpp
  solve/solve.cpp
  verbs/answers.cpp
  verbs/choices.cpp
  verbs/genre.cpp
  verbs/records.cpp
  verbs/terminal.cpp
  words.cpp)
puzzlesmith_optimise_lightly(scenes)
target_link_libraries(
  puzzlesmith_nonogram
  PUBLIC puzzlesmith_core puzzlesmith_search
  PRIVATE puzzlesmith_draw pugixml::pugixml ${CMAKE_DL_LIBS})

# Only their headers: the libraries are loaded when an image is read.
find_package(PNG 1.6 REQUIRED)
find_package(JPEG REQUIRED)
target_include_directories(puzzlesmith_nonogram SYSTEM
                           PRIVATE ${PNG_INCLUDE_DIRS} ${JPEG_INCLUDE_DIRS})

# Beliefs must come out the same on every machine.
target_compile_options(puzzlesmith_nonogram PRIVATE -ffp-contract=off)
