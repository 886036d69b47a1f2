target_sources(
  puzzlesmith_variant
  PRIVATE cosmetics.cpp
          fpuzzles_reader.cpp
          fpuzzles_writer.cpp
          grids.cpp
          links.cpp
          lz_string.cpp
          placing.cpp
          reader.cpp
          text_reader.cpp
          text_writer.cpp)
