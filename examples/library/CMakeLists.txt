cmake_minimum_required(VERSION 3.25)
project(differences LANGUAGES CXX)

set(PUZZLESMITH_URL "" CACHE STRING "A git URL to fetch puzzlesmith from, if it is not installed")

if(PUZZLESMITH_URL)
  include(FetchContent)
  FetchContent_Declare(puzzlesmith GIT_REPOSITORY ${PUZZLESMITH_URL} GIT_TAG main)
  FetchContent_MakeAvailable(puzzlesmith)
else()
  find_package(puzzlesmith REQUIRED COMPONENTS solvers)
endif()

add_executable(differences differences.cpp)
target_link_libraries(differences PRIVATE puzzlesmith::solvers)
