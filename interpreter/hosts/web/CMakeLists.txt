# The two cores that screen/web makes its pages with, each a .mjs and a .wasm. `player` only plays, so that a game's
# page is small. `inkey` has the tools too, and its types are in inkey.d.ts. Only Emscripten builds this folder.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
set(playing live_screen.cpp player.cpp program_file.cpp shelf_tapes.cpp javascript/fmt_library.cpp
            javascript/player_bindings.cpp javascript/png_library.cpp javascript/zlib_library.cpp)
list(REMOVE_ITEM sources ${playing})
list(TRANSFORM core_folders REPLACE ".*/" "inkey::" OUTPUT_VARIABLE core)

add_library(inkey_playing OBJECT ${playing})
target_link_libraries(inkey_playing PUBLIC ${core} embind)
target_link_options(inkey_playing PUBLIC
  # Above -O1 the linker runs binaryen, which is slow, and too old in conda-forge.
  -O1
  # Otherwise the linker leaves five bytes for the address in each call.
  -Wl,--compress-relocations,--strip-debug
  # conda-forge has the C library ready built only in the form that goes with assertions.
  -sASSERTIONS=1
  -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)
# The bindings change seldom and compile slowly, so they are batches of their own.
set_source_files_properties(javascript/bindings.cpp javascript/player_bindings.cpp javascript/fmt_library.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(inkey_player)
add_executable(inkey_web ${sources})
add_dependencies(inkey_web inkey_player)
set_target_properties(inkey_player PROPERTIES OUTPUT_NAME player LINKER_LANGUAGE CXX)
set_target_properties(inkey_web PROPERTIES OUTPUT_NAME inkey)
target_link_options(inkey_web PRIVATE --emit-tsd=inkey.d.ts)
foreach(target inkey_player inkey_web)
  set_target_properties(${target} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(${target} PRIVATE inkey_playing)
endforeach()

include(precompiled.cmake)
