puzzlesmith_module(
  answers/check_report.cpp
  answers/choices.cpp
  answers/picture.cpp
  answers/records.cpp
  answers/reports.cpp
  answers/subjects.cpp
  answers/verdict.cpp
  check/check.cpp
  check/neighbours.cpp
  check/repair.cpp
  check/rogues.cpp
  check/structure.cpp
  check/variations.cpp
  fill/blocks.cpp
  fill/conflict.cpp
  fill/fill.cpp
  fill/filler.cpp
  fill/network.cpp
  fill/search.cpp
  fill/settling.cpp
  fill/slots.cpp
  formats/fields.cpp
  formats/files.cpp
  formats/ipuz_reader.cpp
  formats/ipuz_writer.cpp
  formats/jpz.cpp
  formats/markup.cpp
  formats/puz.cpp
  formats/puz_file.cpp
  formats/recognise.cpp
  formats/text/draft.cpp
  formats/text/lines.cpp
  formats/text/reader.cpp
  formats/text/rows.cpp
  formats/text/writer.cpp
  formats/zip.cpp
  genre.cpp
  grid.cpp
  letters.cpp
  marks.cpp
  scenes/clues.cpp
  scenes/drawings.cpp
  words/lexicon.cpp
  words/list_reader.cpp
  words/matching.cpp
  words/pairs.cpp
  words/pattern.cpp
  words/word_list.cpp)
puzzlesmith_optimise_lightly(answers formats formats/text scenes)
# Only libzip's header is needed, since the library is loaded when a zip is read.
find_path(LIBZIP_INCLUDE_DIR zip.h REQUIRED)
target_include_directories(puzzlesmith_crossword SYSTEM PRIVATE ${LIBZIP_INCLUDE_DIR})
target_link_libraries(
  puzzlesmith_crossword
  PUBLIC puzzlesmith_core
  PRIVATE puzzlesmith_draw pugixml::pugixml ${CMAKE_DL_LIBS}
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# A fused multiply and add would round differently, and so change which fill a seed gives.
target_compile_options(puzzlesmith_crossword PRIVATE -ffp-contract=off)
