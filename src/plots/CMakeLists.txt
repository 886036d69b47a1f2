find_package(fmt 9 REQUIRED)

puzzlesmith_module(collection.cpp map.cpp plot.cpp survival.cpp trajectories.cpp)
puzzlesmith_optimise_lightly()
target_link_libraries(puzzlesmith_plots PUBLIC puzzlesmith_draw puzzlesmith_search PRIVATE fmt::fmt)
