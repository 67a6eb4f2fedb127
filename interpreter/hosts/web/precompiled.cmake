# Over half of the time to compile a batch goes on headers that every batch reads, so those are read once.

# precompile(NAME [OPTIONS ...] HEADERS ... FOR FOLDER...)
function(precompile name)
  cmake_parse_arguments(ARG "" "" "OPTIONS;HEADERS;FOR" ${ARGN})
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE fmt::fmt)
  target_compile_options(${name} PRIVATE ${ARG_OPTIONS})
  target_precompile_headers(${name} PRIVATE ${ARG_HEADERS})
  foreach(folder IN LISTS ARG_FOR)
    target_compile_options(inkey_${folder} PRIVATE ${ARG_OPTIONS})
    target_precompile_headers(inkey_${folder} REUSE_FROM ${name})
  endforeach()
endfunction()

set(libraries <algorithm> <cmath> <deque> <filesystem> <functional> <map> <memory> <optional> <set> <span> <string>
              <unordered_map> <variant> <vector> <fmt/format.h> <fmt/ranges.h>)
precompile(library_headers HEADERS ${libraries} FOR display sound number syntax runtime)
# No program's run waits on the rest, so they are made small.
precompile(loader_headers OPTIONS -Os HEADERS ${libraries} FOR tape assembler source convert)
precompile(tool_headers OPTIONS -Os
           HEADERS ${libraries} <chrono> <interpreter/runtime/basic/code.hpp> <interpreter/runtime/machine.hpp>
                   <interpreter/source/load.hpp>
           FOR driver live golden explore debug profile check shrink compile page editor playing web)
