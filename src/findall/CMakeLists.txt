puzzlesmith_module(
  choices.cpp
  engine/census.cpp
  engine/searcher.cpp
  engine/symmetry.cpp
  engine/tables.cpp
  engine/walk.cpp
  formats/drawings.cpp
  formats/matrix_reader.cpp
  formats/option_lists.cpp
  formats/packing_reader.cpp
  formats/packing_writer.cpp
  formats/pieces.cpp
  formats/reader.cpp
  genre.cpp
  matrix.cpp
  matrix_picture.cpp
  model.cpp
  packing/catalogue.cpp
  packing/encoding.cpp
  packing/labels.cpp
  packing/obstacles.cpp
  packing/packing.cpp
  packing/picture.cpp
  packing/shape.cpp
  puzzle.cpp
  records.cpp
  setter/audit.cpp
  setter/changes.cpp
  setter/evidence.cpp
  setter/maker.cpp
  setter/pictures.cpp
  setter/pinning.cpp
  setter/reasoning.cpp)
puzzlesmith_optimise_lightly(formats)
target_link_libraries(puzzlesmith_findall PUBLIC puzzlesmith_core puzzlesmith_search PRIVATE puzzlesmith_draw)

puzzlesmith_kernel(engine/kernel/unit.cpp -O3)
