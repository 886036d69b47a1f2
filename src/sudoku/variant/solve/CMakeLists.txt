target_sources(
  puzzlesmith_variant
  PRIVATE counting.cpp
          deduction.cpp
          estimate.cpp
          implied.cpp
          model.cpp
          network.cpp
          propagation.cpp
          propagators/combinations.cpp
          propagators/houses.cpp
          propagators/propagator.cpp
          propagators/relation.cpp
          propagators/sum.cpp
          search.cpp
          solver.cpp
          true_candidates.cpp)
