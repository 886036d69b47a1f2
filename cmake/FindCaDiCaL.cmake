# CaDiCaL ships no CMake package. This makes the target CaDiCaL::CaDiCaL.
find_path(CaDiCaL_INCLUDE_DIR cadical.hpp)
find_library(CaDiCaL_LIBRARY cadical)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(CaDiCaL REQUIRED_VARS CaDiCaL_LIBRARY CaDiCaL_INCLUDE_DIR)

if(CaDiCaL_FOUND AND NOT TARGET CaDiCaL::CaDiCaL)
  add_library(CaDiCaL::CaDiCaL UNKNOWN IMPORTED)
  # Debian's archive can go into a shared library only if its symbols stay hidden there.
  cmake_path(GET CaDiCaL_LIBRARY FILENAME CaDiCaL_FILE)
  set_target_properties(
    CaDiCaL::CaDiCaL
    PROPERTIES IMPORTED_LOCATION ${CaDiCaL_LIBRARY}
               INTERFACE_INCLUDE_DIRECTORIES ${CaDiCaL_INCLUDE_DIR}
               INTERFACE_LINK_OPTIONS $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,${CaDiCaL_FILE}>)
endif()
