cmake_minimum_required(VERSION 3.25)
project(
  puzzlesmith
  VERSION 0.1.0
  DESCRIPTION "The puzzle-setter's workbench"
  LANGUAGES CXX)

# As part of another project, only the library is built unless more is asked for.
option(PUZZLESMITH_PROGRAM "Build the command line" ${PROJECT_IS_TOP_LEVEL})
option(PUZZLESMITH_INSTALL "Add the install and package rules" ${PROJECT_IS_TOP_LEVEL})
option(PUZZLESMITH_TESTS "Build the tests and the benchmark" OFF)
option(PUZZLESMITH_FUZZ "Build the reader's fuzzer, which needs Clang" OFF)
option(PUZZLESMITH_UNITY "Compile each folder as one unit; turn it off for quicker small rebuilds" ON)
option(PUZZLESMITH_STRICT "Make warnings errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

include(GNUInstallDirs)
include(cmake/modules.cmake)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
find_package(CaDiCaL REQUIRED)
find_package(Threads REQUIRED)
find_package(TBB 2021 REQUIRED)
find_package(pugixml REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)

add_subdirectory(src/core)
add_subdirectory(src/draw)
add_subdirectory(src/search)
add_subdirectory(src/evolve)
set(genre_targets)
foreach(genre IN ITEMS chess cnf crossword findall logic nonogram sokoban sudoku)
  add_subdirectory(src/${genre})
  list(APPEND genre_targets puzzlesmith_${genre})
endforeach()

# What users link: every genre's solver, and nothing that draws, stores or serves.
add_library(puzzlesmith_solvers INTERFACE)
add_library(puzzlesmith::solvers ALIAS puzzlesmith_solvers)
set_target_properties(puzzlesmith_solvers PROPERTIES EXPORT_NAME solvers)
target_include_directories(
  puzzlesmith_solvers INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(puzzlesmith_solvers INTERFACE cxx_std_20)
foreach(target IN LISTS genre_targets)
  target_link_libraries(puzzlesmith_solvers INTERFACE $<LINK_ONLY:${target}>)
endforeach()

if(PUZZLESMITH_PROGRAM OR PUZZLESMITH_TESTS OR PUZZLESMITH_FUZZ)
  add_subdirectory(src/genres)
  add_subdirectory(src/store)
endif()
if(PUZZLESMITH_PROGRAM OR PUZZLESMITH_TESTS)
  add_subdirectory(src/plots)
  add_subdirectory(src/book)
  add_subdirectory(src/studio)
  add_subdirectory(src/cli)
endif()
if(PUZZLESMITH_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
if(PUZZLESMITH_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(PUZZLESMITH_INSTALL)
  include(cmake/install.cmake)
endif()
