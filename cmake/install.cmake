include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/puzzlesmith)

install(
  TARGETS puzzlesmith_solvers puzzlesmith_core puzzlesmith_draw puzzlesmith_evolve puzzlesmith_search
          ${genre_targets}
  EXPORT solvers
  ARCHIVE COMPONENT solvers)
install(DIRECTORY include/puzzlesmith TYPE INCLUDE COMPONENT solvers)
install(
  EXPORT solvers
  NAMESPACE puzzlesmith::
  FILE puzzlesmith-solvers.cmake
  DESTINATION ${package_dir}
  COMPONENT solvers)

configure_package_config_file(cmake/puzzlesmith-config.cmake.in puzzlesmith-config.cmake
                              INSTALL_DESTINATION ${package_dir} NO_SET_AND_CHECK_MACRO)
# Every release keeps source compatibility.
write_basic_package_version_file(puzzlesmith-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(
  FILES cmake/FindCaDiCaL.cmake ${PROJECT_BINARY_DIR}/puzzlesmith-config.cmake
        ${PROJECT_BINARY_DIR}/puzzlesmith-config-version.cmake
  DESTINATION ${package_dir}
  COMPONENT solvers)

if(PUZZLESMITH_PROGRAM)
  install(TARGETS puzzlesmith RUNTIME COMPONENT program)
  install(FILES README.md LICENSE TYPE DOC COMPONENT program)
  install(DIRECTORY docs examples TYPE DOC USE_SOURCE_PERMISSIONS COMPONENT program)

  # Installs what the program writes when it has these arguments.
  function(puzzlesmith_install_reference arguments folder name)
    if(CMAKE_CROSSCOMPILING)
      return()
    endif()
    set(file ${PROJECT_BINARY_DIR}/${name})
    if(name STREQUAL "puzzlesmith")
      string(APPEND file .bash)
    endif()
    install(CODE "execute_process(COMMAND \"$<TARGET_FILE:puzzlesmith>\" ${arguments}
                    OUTPUT_FILE \"${file}\" COMMAND_ERROR_IS_FATAL ANY)" COMPONENT program)
    install(FILES ${file} DESTINATION ${folder} RENAME ${name} COMPONENT program)
  endfunction()
  set(data ${CMAKE_INSTALL_DATADIR})
  puzzlesmith_install_reference(--man ${CMAKE_INSTALL_MANDIR}/man1 puzzlesmith.1)
  puzzlesmith_install_reference("--completions bash" ${data}/bash-completion/completions puzzlesmith)
  puzzlesmith_install_reference("--completions zsh" ${data}/zsh/vendor-completions _puzzlesmith)
  puzzlesmith_install_reference("--completions fish" ${data}/fish/vendor_completions.d puzzlesmith.fish)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The puzzlesmith authors")
  set(CPACK_PACKAGE_DESCRIPTION
      "Checks, solves, makes and prints puzzles of many genres: a command line and a library.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # The program loads these itself, so they are not among those that are found.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS
      "libpangocairo-1.0-0 (>= 1.44), libcairo2 (>= 1.16), fonts-lato, libmicrohttpd12, libsodium23, \
libpng16-16, libjpeg62-turbo, libzip4, wamerican")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-cjk, fonts-symbola")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libcadical-dev, libtbb-dev, libpugixml-dev, libyaml-cpp-dev")
  include(CPack)
endif()
