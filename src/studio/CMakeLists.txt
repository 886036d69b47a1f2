find_package(fmt 9 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(MICROHTTPD REQUIRED libmicrohttpd>=0.9.71)
pkg_check_modules(SODIUM REQUIRED libsodium>=1.0.18)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)

puzzlesmith_module(
  access/clients.cpp
  access/gate.cpp
  access/logins.cpp
  access/secrets.cpp
  api/api.cpp
  api/word_lists.cpp
  desk/books.cpp
  desk/collections.cpp
  desk/desks.cpp
  desk/saving.cpp
  desk/shelf.cpp
  desk/sudoku.cpp
  desk/variant.cpp
  http/address.cpp
  http/message.cpp
  http/routes.cpp
  http/server.cpp
  http/url.cpp
  jobs/order.cpp
  jobs/process.cpp
  jobs/queue.cpp
  jobs/understudy.cpp
  jobs/worker.cpp
  jobs/workshop.cpp
  log.cpp
  pages/fpga.cpp
  pages/lobby.cpp
  pages/memo.cpp
  pages/view.cpp
  pages/words.cpp
  serve.cpp
  sets/families.cpp
  sets/nursery.cpp
  sets/pages/chart.cpp
  sets/pages/list.cpp
  sets/pages/standing.cpp
  sets/pages/summary.cpp
  sets/pages/tree.cpp
  sets/portrayal.cpp
  sets/rooms.cpp
  sets/runner.cpp
  sets/worker.cpp
  settings/configuration.cpp
  settings/table.cpp
  site.cpp
  sokoban/links.cpp
  sokoban/pages/gallery.cpp
  sokoban/pages/member.cpp
  sokoban/pages/puzzle.cpp
  sokoban/pages/setup.cpp
  sokoban/pages/templates.cpp
  sokoban/picture.cpp
  sokoban/rooms.cpp
  sokoban/warehouse.cpp
  spawn.cpp
  studio.cpp
  sudoku/pages.cpp
  sudoku/portrait.cpp)
target_link_libraries(
  puzzlesmith_studio
  PUBLIC puzzlesmith_core puzzlesmith_store
  PRIVATE puzzlesmith_draw_output puzzlesmith_genres puzzlesmith_sokoban puzzlesmith_sudoku
          puzzlesmith_variant fmt::fmt nlohmann_json::nlohmann_json Threads::Threads ${CMAKE_DL_LIBS})
puzzlesmith_optimise_lightly()
# At that level, GCC 12 sees an impossible length when a view is searched.
target_compile_options(puzzlesmith_studio PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overread>)

# Only their headers: the libraries are loaded when the studio starts.
target_include_directories(
  puzzlesmith_studio SYSTEM PRIVATE ${MICROHTTPD_INCLUDE_DIRS} ${SODIUM_INCLUDE_DIRS}
                                    ${MUSTACHE_INCLUDE_DIR})
if(SODIUM_VERSION VERSION_LESS 1.0.19)
  target_compile_definitions(puzzlesmith_studio PRIVATE PUZZLESMITH_SODIUM="libsodium.so.23")
else()
  target_compile_definitions(puzzlesmith_studio PRIVATE PUZZLESMITH_SODIUM="libsodium.so.26")
endif()

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/web -DOUTPUT=${embedded} -P
          ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPFILE ${embedded}.d
  COMMENT "Embedding web/"
  VERBATIM)
target_sources(puzzlesmith_studio PRIVATE ${embedded})
set_source_files_properties(${embedded} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
