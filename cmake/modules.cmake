# Compiles the sources that share a folder as one unit. Most of the time for a small file goes on
# the standard headers and their templates, so this more than halves a whole build.
function(puzzlesmith_unite target)
  get_target_property(sources ${target} SOURCES)
  list(LENGTH sources count)
  if(NOT PUZZLESMITH_UNITY OR count EQUAL 1)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    # Sources from a subdirectory come with whole paths, which would keep checkouts from sharing a cache.
    string(REPLACE "${CMAKE_CURRENT_SOURCE_DIR}/" "" folder "${folder}")
    string(MAKE_C_IDENTIFIER "in_${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# The compiler settings that all of our own targets share.
function(puzzlesmith_compile target)
  puzzlesmith_unite(${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Designated initialisers leave fields out on purpose.
  target_compile_options(
    ${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                      $<$<BOOL:${PUZZLESMITH_STRICT}>:-Werror>)
  # GCC 12 sees overlapping copies in plain std::string sums (its bug 105329).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endfunction()

# Makes the current folder of src/ the library puzzlesmith_<folder>.
#
# src/ is never on the include path. Each module exports a folder that holds one link, to its own
# sources, so including a module that is not linked fails to compile.
function(puzzlesmith_module)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
  set(target puzzlesmith_${name})
  set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${headers}/${name} SYMBOLIC)

  add_library(${target} STATIC ${ARGN})
  puzzlesmith_compile(${target})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${headers}>
                                              $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON
                                             EXPORT_NAME internal_${name})
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  # Reading these would be a third of the build.
  if(name STREQUAL "core")
    target_precompile_headers(
      ${target} PRIVATE <algorithm> <array> <chrono> <cmath> <functional> <map> <memory> <mutex>
                        <numeric> <optional> <set> <span> <stop_token> <string> <unordered_map> <vector>)
  else()
    target_precompile_headers(${target} REUSE_FROM puzzlesmith_core)
  endif()
  # With them, the same bug of GCC 12 shows under other names.
  target_compile_options(
    ${target} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow;-Wno-array-bounds>")
endfunction()

# Optimises these folders of the current module less, or with none named all of it. Where there is
# no inner loop, that takes a third off the time to compile.
function(puzzlesmith_optimise_lightly)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
  set(level $<$<NOT:$<CONFIG:Debug>>:-O1>)
  if(NOT ARGN)
    target_compile_options(puzzlesmith_${name} PRIVATE ${level})
  endif()
  foreach(folder IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER "in_${folder}" group)
    set_source_files_properties(
      ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/puzzlesmith_${name}.dir/Unity/unity_${group}_cxx.cxx
      PROPERTIES COMPILE_OPTIONS ${level})
  endforeach()
endfunction()

# Compiles a source of the current module for each instruction set, at an optimisation level that
# holds in all but a Debug build, and with any further options. For the tests it also makes the
# objects puzzlesmith_<folder>_wide: portable code at the width of AVX-512.
function(puzzlesmith_kernel source level)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
  set(module puzzlesmith_${name})
  set(units scalar)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    list(APPEND units avx2 avx512)
  endif()
  if(PUZZLESMITH_TESTS)
    list(APPEND units wide)
  endif()
  foreach(unit IN LISTS units)
    set(target ${module}_${unit})
    string(TOUPPER ${unit} switch)
    add_library(${target} OBJECT ${source})
    puzzlesmith_compile(${target})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_include_directories(${target}
                               PRIVATE $<TARGET_PROPERTY:${module},INTERFACE_INCLUDE_DIRECTORIES>)
    target_compile_definitions(${target} PRIVATE PUZZLESMITH_${switch})
    # The wide unit is the last, and its speed does not matter.
    if(unit STREQUAL "wide")
      set(level -O1)
    endif()
    # No vector crosses a unit's edge, so its calling convention does not matter.
    target_compile_options(${target} PRIVATE -Wno-psabi $<$<NOT:$<CONFIG:Debug>>:${level}> "${ARGN}")
    if(NOT unit STREQUAL "wide")
      target_sources(${module} PRIVATE $<TARGET_OBJECTS:${target}>)
    endif()
  endforeach()
endfunction()
