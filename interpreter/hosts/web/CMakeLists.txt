# inkey.mjs, inkey.wasm and inkey.d.ts, which screen/web makes its pages with. Only Emscripten builds this folder.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(inkey_web ${sources})
set_target_properties(inkey_web PROPERTIES OUTPUT_NAME inkey SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# The bindings change seldom and compile slowly, so they are a batch of their own.
set_source_files_properties(javascript/bindings.cpp javascript/fmt_library.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

include(precompiled.cmake)

list(TRANSFORM core_folders REPLACE ".*/" "inkey::" OUTPUT_VARIABLE core)
target_link_libraries(inkey_web PRIVATE ${core} embind)
target_link_options(inkey_web PRIVATE
  # Above -O1 the linker runs binaryen, which is slow, and too old in conda-forge.
  -O1
  # conda-forge has the C library ready built only in the form that goes with assertions.
  -sASSERTIONS=1
  -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm
  --emit-tsd=inkey.d.ts -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)
