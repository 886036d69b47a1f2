# Turns the entity `circuit` into C++: GHDL writes a netlist in Verilog, which Verilator compiles.
# Run as a script, with ghdl, verilator, name, generics and sources. It writes <name>.cpp.

execute_process(
  COMMAND ${ghdl} --synth --std=08 --no-formal --out=verilog ${generics} ${sources} -e circuit
  OUTPUT_FILE ${name}.v
  ERROR_VARIABLE notes
  RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "GHDL cannot synthesise the circuit:\n${notes}")
endif()
# GHDL 2.0 writes a constant of over 32 bits as a string, which is valid but has another value.
file(STRINGS ${name}.v strings REGEX "\"[01XZ]+\"" LIMIT_COUNT 1)
if(strings)
  message(FATAL_ERROR "GHDL wrote a wide constant wrongly; split it up:\n${strings}")
endif()

file(REMOVE_RECURSE ${name})
execute_process(
  COMMAND ${verilator} --cc ${name}.v --top-module circuit --prefix V${name} --Mdir ${name}
          --default-language 1364-2005 -O3 --x-assign fast --x-initial unique --output-split 0
          --output-split-cfuncs 500 -Wno-lint -Wno-style -Wno-INITIALDLY -Wno-COMBDLY
          -Wno-UNOPTFLAT
  COMMAND_ERROR_IS_FATAL ANY)

file(GLOB parts RELATIVE ${CMAKE_CURRENT_BINARY_DIR} ${name}/*.cpp)
list(TRANSFORM parts REPLACE ".+" "#include \"\\0\"")
list(JOIN parts "\n" includes)
configure_file(${CMAKE_CURRENT_LIST_DIR}/model.cpp.in ${name}.cpp @ONLY)
file(TOUCH ${name}.cpp)
