puzzlesmith_module(
  canonical/fingerprint.cpp
  canonical/full_rows.cpp
  canonical/layout_fingerprint.cpp
  canonical/minlex.cpp
  canvas/choices.cpp
  canvas/conflict.cpp
  canvas/engines/cover.cpp
  canvas/engines/encoding.cpp
  canvas/engines/four_corners.cpp
  canvas/engines/joined.cpp
  canvas/engines/solver.cpp
  canvas/estimate.cpp
  canvas/formats/answers.cpp
  canvas/formats/forms.cpp
  canvas/formats/grids.cpp
  canvas/formats/lookahead.cpp
  canvas/formats/one_line.cpp
  canvas/formats/pattern.cpp
  canvas/formats/reader.cpp
  canvas/formats/rows.cpp
  canvas/formats/symbols.cpp
  canvas/formats/writer.cpp
  canvas/keep.cpp
  canvas/layout.cpp
  canvas/layout_names.cpp
  canvas/minimize.cpp
  canvas/random_solution.cpp
  canvas/records.cpp
  canvas/repair/additions.cpp
  canvas/repair/drops.cpp
  canvas/repair/effort.cpp
  canvas/repair/greedy.cpp
  canvas/repair/hitting_sets.cpp
  canvas/repair/repair.cpp
  canvas/repair/trial.cpp
  canvas/solve.cpp
  canvas/subgrids.cpp
  canvas/symmetry.cpp
  formats/frame.cpp
  formats/read/cells.cpp
  formats/read/documents.cpp
  formats/read/header.cpp
  formats/read/json.cpp
  formats/read/line.cpp
  formats/read/opensudoku.cpp
  formats/read/plain_lines.cpp
  formats/read/row.cpp
  formats/read/row_collector.cpp
  formats/read/titles.cpp
  formats/reader.cpp
  formats/text.cpp
  formats/writer.cpp
  generate/directed/neighbours.cpp
  generate/directed/resistance.cpp
  generate/directed/walk.cpp
  generate/full_grid.cpp
  generate/generate.cpp
  generate/interdependence.cpp
  generate/judge.cpp
  generate/maker.cpp
  generate/mill.cpp
  generate/order.cpp
  generate/sampling.cpp
  generate/thinning.cpp
  genre.cpp
  kernel/kernel.cpp
  kernel/scratch.cpp
  logic/board/board.cpp
  logic/board/geometry.cpp
  logic/board/position.cpp
  logic/chains/asides.cpp
  logic/chains/forcing.cpp
  logic/chains/memo.cpp
  logic/chains/search.cpp
  logic/chains/simple.cpp
  logic/chains/survey.cpp
  logic/chains/telling.cpp
  logic/chains/tracer.cpp
  logic/explain.cpp
  logic/ladder.cpp
  logic/names.cpp
  logic/patterns/aligned.cpp
  logic/patterns/almost_locked.cpp
  logic/patterns/colouring.cpp
  logic/patterns/fish.cpp
  logic/patterns/grave.cpp
  logic/patterns/locked.cpp
  logic/patterns/sets.cpp
  logic/patterns/singles.cpp
  logic/patterns/tally.cpp
  logic/patterns/turbots.cpp
  logic/patterns/unique_loops.cpp
  logic/patterns/wings.cpp
  logic/rate.cpp
  logic/shortcuts.cpp
  logic/techniques.cpp
  picture.cpp
  puzzle.cpp
  reasoning.cpp
  records.cpp
  solve/candidates.cpp
  solve/check.cpp
  solve/count.cpp
  solve/count_each.cpp
  solve/engines.cpp
  solve/estimate.cpp
  solve/pieces.cpp)
target_link_libraries(
  puzzlesmith_sudoku
  PUBLIC puzzlesmith_core puzzlesmith_search
  PRIVATE pugixml::pugixml $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# Compiles the engines for one instruction set, as the objects puzzlesmith_sudoku_<unit>.
function(puzzlesmith_sudoku_kernel unit)
  set(target puzzlesmith_sudoku_${unit})
  string(TOUPPER ${unit} switch)
  add_library(${target} OBJECT ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/kernel/unit.cpp)
  puzzlesmith_compile(${target})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(
    ${target} PRIVATE $<TARGET_PROPERTY:puzzlesmith_sudoku,INTERFACE_INCLUDE_DIRECTORIES>)
  target_compile_definitions(${target} PRIVATE PUZZLESMITH_${switch})
  # No vector crosses a unit's edge, so its calling convention does not matter. GCC's regrouping
  # of long logic expressions spills registers. A project with no build type gets fast engines too.
  # Fused arithmetic would make the guesses differ between instruction sets.
  target_compile_options(
    ${target} PRIVATE -Wno-psabi -ffp-contract=off $<$<CXX_COMPILER_ID:GNU>:-fno-tree-reassoc -fno-tree-ter>
                      $<$<NOT:$<CONFIG:Debug>>:-O3>)
endfunction()

set(units scalar)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  list(APPEND units avx2 avx512)
endif()
foreach(unit IN LISTS units)
  puzzlesmith_sudoku_kernel(${unit})
  target_sources(puzzlesmith_sudoku PRIVATE $<TARGET_OBJECTS:puzzlesmith_sudoku_${unit}>)
endforeach()
