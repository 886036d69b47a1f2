set(sources
    areas.cpp
    diagram.cpp
    legend.cpp
    ornaments.cpp
    outline.cpp
    pictures.cpp
    signs.cpp
    strokes.cpp
    subjects.cpp)
target_sources(puzzlesmith_variant PRIVATE ${sources})
