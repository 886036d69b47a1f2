find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)

puzzlesmith_module(
  answers/parts.cpp
  answers/products.cpp
  answers/reports.cpp
  answers/steps.cpp
  board/answers.cpp
  board/boards.cpp
  books/manuscript.cpp
  books/saved.cpp
  chaos/drawing.cpp
  chaos/options.cpp
  chaos/ratings.cpp
  command_line.cpp
  io/input.cpp
  io/interrupts.cpp
  io/json_line.cpp
  io/numbers.cpp
  io/output.cpp
  io/progress_bar.cpp
  manual/completions.cpp
  manual/man_page.cpp
  option.cpp
  run/feed.cpp
  run/page.cpp
  run/pipeline.cpp
  run/run.cpp
  run/totals.cpp
  sets/exchange.cpp
  sets/offers.cpp
  sets/opening.cpp
  sets/tending.cpp
  sets/views.cpp
  sets/winner.cpp
  shards/envelope.cpp
  shards/index.cpp
  shards/outputs.cpp
  shards/roll.cpp
  shards/shares.cpp
  shards/stores.cpp
  shards/writer.cpp
  verbs/book.cpp
  verbs/check.cpp
  verbs/convert.cpp
  verbs/count.cpp
  verbs/evolve.cpp
  verbs/explain.cpp
  verbs/fpga.cpp
  verbs/generate.cpp
  verbs/merge.cpp
  verbs/minimize.cpp
  verbs/plot.cpp
  verbs/rate.cpp
  verbs/render.cpp
  verbs/repair.cpp
  verbs/serve.cpp
  verbs/sets.cpp
  verbs/solve.cpp
  verbs/words.cpp)
puzzlesmith_optimise_lightly(board books chaos manual sets)
target_compile_definitions(puzzlesmith_cli PRIVATE PUZZLESMITH_VERSION="${PROJECT_VERSION}")
target_link_libraries(
  puzzlesmith_cli
  PUBLIC puzzlesmith_core
  PRIVATE puzzlesmith_book puzzlesmith_crossword puzzlesmith_draw_output puzzlesmith_evolve
          puzzlesmith_fpga puzzlesmith_genres puzzlesmith_plots puzzlesmith_store puzzlesmith_studio
          puzzlesmith_sudoku CLI11::CLI11 fmt::fmt TBB::tbb Threads::Threads)

add_executable(puzzlesmith main.cpp)
puzzlesmith_compile(puzzlesmith)
target_link_libraries(puzzlesmith PRIVATE puzzlesmith_cli)
