puzzlesmith_module(
  breeding/set.cpp
  formula.cpp
  genre.cpp
  input_error.cpp
  isa.cpp
  memory_claim.cpp
  meter.cpp
  novelty.cpp
  records.cpp
  statistics.cpp
  text/characters.cpp
  text/decoder.cpp
  text/json.cpp
  text/line_reader.cpp
  threads.cpp
  verdict.cpp)
target_link_libraries(puzzlesmith_core PRIVATE TBB::tbb Threads::Threads)
