# RETURNING came with 3.35.
find_package(SQLite3 3.35 REQUIRED)

puzzlesmith_module(
  claim.cpp
  collections.cpp
  database.cpp
  export.cpp
  gallery.cpp
  history.cpp
  import.cpp
  merging.cpp
  reading.cpp
  schema.cpp
  sections.cpp
  templates.cpp
  writing.cpp)
puzzlesmith_optimise_lightly()
target_link_libraries(puzzlesmith_store PUBLIC puzzlesmith_core PRIVATE SQLite::SQLite3)
