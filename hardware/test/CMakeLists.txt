# Makes the test Hardware.<name> of a VHDL test bench. Further arguments are its generics.
function(puzzlesmith_bench name entity)
  add_test(NAME Hardware.${name} COMMAND ${PROJECT_SOURCE_DIR}/hardware/test/run-bench
                                         ${CMAKE_CURRENT_BINARY_DIR}/${name} ${entity} ${ARGN})
  set_tests_properties(Hardware.${name} PROPERTIES LABELS hardware ENVIRONMENT GHDL=${GHDL} TIMEOUT 300)
endfunction()

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/large/CMakeLists.txt)
  add_subdirectory(large)
endif()
