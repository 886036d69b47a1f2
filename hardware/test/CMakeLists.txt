# Makes the test Hardware.<name> of a VHDL test bench. Further arguments are its generics.
function(puzzlesmith_bench name entity)
  add_test(NAME Hardware.${name} COMMAND ${PROJECT_SOURCE_DIR}/hardware/test/run-bench
                                         ${CMAKE_CURRENT_BINARY_DIR}/${name} ${entity} ${ARGN})
  set_tests_properties(Hardware.${name} PROPERTIES LABELS hardware ENVIRONMENT GHDL=${GHDL}
                                                   TIMEOUT 300)
endfunction()

foreach(entity IN ITEMS uart_receiver uart_transmitter request_reader reply_writer controller
                        narrower chooser stack fast_engine board atlys)
  puzzlesmith_bench(${entity} ${entity}_tb)
endforeach()
puzzlesmith_bench(circuit.fast circuit_tb ${fast_generics})
puzzlesmith_bench(circuit.large circuit_tb ${large_generics})
puzzlesmith_bench(circuit.both circuit_tb -glarge_order=4)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/large/CMakeLists.txt)
  add_subdirectory(large)
endif()

if(TARGET puzzlesmith-board)
  add_test(NAME Hardware.program COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/use-board
                                         $<TARGET_FILE:puzzlesmith-board>)
  set_tests_properties(Hardware.program PROPERTIES LABELS hardware TIMEOUT 60)

  add_executable(puzzlesmith-replay replay.cpp)
  puzzlesmith_compile(puzzlesmith-replay)
  target_link_libraries(puzzlesmith-replay PRIVATE puzzlesmith_circuit)
  foreach(name IN ITEMS fast large)
    add_test(NAME Hardware.verilator.${name}
             COMMAND puzzlesmith-replay ${name} circuit.${name}/pins)
    set_tests_properties(Hardware.circuit.${name} PROPERTIES FIXTURES_SETUP ${name}_pins)
    set_tests_properties(Hardware.verilator.${name} PROPERTIES LABELS hardware FIXTURES_REQUIRED
                                                               ${name}_pins)
  endforeach()
endif()
