puzzlesmith_module(
  cover/annealer.cpp
  cover/clauses.cpp
  cover/dancing_links.cpp
  cover/learning.cpp
  cover/learning/analysis.cpp
  cover/learning/trail.cpp
  cover/problem.cpp
  cover/sampling.cpp
  cover/sat.cpp
  estimate.cpp)
target_link_libraries(puzzlesmith_search PUBLIC puzzlesmith_core PRIVATE CaDiCaL::CaDiCaL)
