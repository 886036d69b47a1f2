target_sources(
  puzzlesmith_variant
  PRIVATE counting.cpp
          deduction.cpp
          estimate.cpp
          guesser.cpp
          implied/balances.cpp
          implied/overlaps.cpp
          implied/piles.cpp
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
# Weights round alike on every machine, so that searches are the same.
target_compile_options(puzzlesmith_variant PRIVATE -ffp-contract=off)
