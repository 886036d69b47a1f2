execute_process(
  COMMAND ${VERILATOR} --getenv VERILATOR_ROOT
  OUTPUT_VARIABLE verilator_root
  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

foreach(name IN ITEMS fast large)
  add_custom_command(
    OUTPUT ${name}.cpp
    COMMAND ${CMAKE_COMMAND} -Dghdl=${GHDL} -Dverilator=${VERILATOR} -Dname=${name}
            "-Dgenerics=${${name}_generics}" "-Dsources=${circuit_sources}" -P
            ${CMAKE_CURRENT_SOURCE_DIR}/verilate.cmake
    DEPENDS ${circuit_sources} model.cpp.in verilate.cmake
    COMMENT "Turning the circuit with the ${name} engine into C++"
    VERBATIM)
endforeach()

file(CONFIGURE OUTPUT runtime.cpp
     CONTENT "#include <verilated.cpp>\n#include <verilated_threads.cpp>\n")

# None of this is our code, so it gets no warnings and no sanitizers.
add_library(puzzlesmith_circuit STATIC fast.cpp large.cpp ${CMAKE_CURRENT_BINARY_DIR}/runtime.cpp)
target_compile_features(puzzlesmith_circuit PUBLIC cxx_std_20)
target_compile_definitions(puzzlesmith_circuit PUBLIC PUZZLESMITH_DIVIDER=${divider})
target_compile_options(puzzlesmith_circuit PRIVATE -w -g0 -fno-sanitize=all)
target_include_directories(puzzlesmith_circuit PUBLIC .)
target_include_directories(puzzlesmith_circuit SYSTEM PRIVATE ${verilator_root}/include
                                                              ${verilator_root}/include/vltstd)
target_link_libraries(puzzlesmith_circuit PRIVATE Threads::Threads)
# Higher levels take several times as long to compile, for little gain.
set_source_files_properties(fast.cpp large.cpp PROPERTIES COMPILE_OPTIONS -O1)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/runtime.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(puzzlesmith-board board.cpp main.cpp)
puzzlesmith_compile(puzzlesmith-board)
target_link_libraries(puzzlesmith-board PRIVATE puzzlesmith_circuit)

if(PUZZLESMITH_INSTALL)
  install(TARGETS puzzlesmith-board RUNTIME DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/puzzlesmith
                                            COMPONENT program OPTIONAL)
endif()
