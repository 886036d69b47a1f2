# The simulated board and the circuit's tests. Each is left out where its tools are absent.

find_program(GHDL ghdl)
find_program(VERILATOR verilator)

file(GLOB_RECURSE circuit_sources CONFIGURE_DEPENDS rtl/*.vhd)
set(divider 4)
set(fast_generics -gdivider=${divider})
set(large_generics -gdivider=${divider} -gwith_fast=false -glarge_order=15)

if(GHDL AND VERILATOR)
  add_subdirectory(sim)
else()
  message(STATUS "The simulated board is left out, since it needs ghdl and verilator")
endif()
if(GHDL AND PUZZLESMITH_TESTS)
  add_subdirectory(test)
endif()
