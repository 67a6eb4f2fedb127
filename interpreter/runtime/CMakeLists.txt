inkey_library(runtime USES inkey::program inkey::spectrum)

# Each layer includes only from itself and those before it, which the test core.boundary holds them to.
set(runtime_layers state machine.hpp keys.hpp tape_request.hpp keyboard basic memory io play executive machine_code nodes
                   snapshot run.hpp run.cpp view.hpp view.cpp PARENT_SCOPE)

# As for the Spectrum, whose clock this adds to.
target_compile_options(inkey_runtime PRIVATE -fno-tree-slp-vectorize)
# Most nodes are small enough for one or two cache lines, if they start at one.
target_compile_options(inkey_runtime PRIVATE $<$<CXX_COMPILER_ID:GNU>:-falign-functions=64>)

# The ROM that machine code calls is built in, so that no run depends on what is installed.
find_file(INKEY_ROM opense.rom PATH_SUFFIXES share/spectrum-roms PATHS /usr NO_CMAKE_FIND_ROOT_PATH
          DOC "The OpenSE BASIC image to build in, or OFF")
if(INKEY_ROM)
  # machine_code/free_rom.cpp knows where this version keeps its routines.
  file(SHA256 ${INKEY_ROM} rom_hash)
  if(NOT rom_hash STREQUAL 7038f98c22105a03d8416f213fab0b53a248405bbb7e351366f0a7158cae4815)
    message(FATAL_ERROR "${INKEY_ROM} is not OpenSE BASIC 3.2.1: name that with -DINKEY_ROM=FILE, or use -DINKEY_ROM=OFF")
  endif()
  file(READ ${INKEY_ROM} rom_digits HEX)
  string(REGEX REPLACE "(..)" "0x\\1," rom_bytes ${rom_digits})
  file(CONFIGURE OUTPUT built_in_rom.inc CONTENT "${rom_bytes}\n")
  set_source_files_properties(state/rom.cpp PROPERTIES COMPILE_DEFINITIONS INKEY_HAS_ROM
                                                 INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
else()
  message(WARNING "opense.rom was not found (Debian: opense-basic), so machine code that calls the ROM will need --rom")
endif()
