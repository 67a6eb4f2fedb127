cmake_minimum_required(VERSION 3.22)
project(inkey VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "A Sinclair BASIC interpreter with a ZX Spectrum screen")

option(BUILD_TESTING "Build the tests" ON)
option(INKEY_WINDOW "Build the window and live sound, which need SFML" ON)
option(INKEY_WERROR "Treat warnings as errors" OFF)
option(INKEY_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(CMAKE_UNITY_BUILD "Compile each folder's sources in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32 CACHE STRING "Sources in a batch")
# A static library need not wait for the libraries that it uses to be built.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# -O3 takes longer to build and runs no faster.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers $<$<BOOL:${INKEY_WERROR}>:-Werror>)
if(NOT CMAKE_UNITY_BUILD)
  # In a batch, a local name would seem to shadow another file's private one.
  add_compile_options(-Wshadow)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # When it optimises, g++ 12 raises these falsely inside std::string and std::optional (GCC bugs 105329, 80635).
  add_compile_options("$<$<CONFIG:Release>:-Wno-restrict;-Wno-maybe-uninitialized>")
endif()
if(INKEY_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

include(GNUInstallDirs)
include(interpreter/batches.cmake)
if(EMSCRIPTEN)
  include(interpreter/web/libraries.cmake)
endif()
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)

# inkey_library(NAME [SOURCES ...] [USES ...]): by default every source in this folder and below it. Others know
# it as inkey::NAME.
function(inkey_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  if(NOT ARG_SOURCES)
    file(GLOB_RECURSE ARG_SOURCES CONFIGURE_DEPENDS *.cpp)
  endif()
  add_library(inkey_${name} STATIC ${ARG_SOURCES})
  inkey_compile_in_batches(inkey_${name})
  add_library(inkey::${name} ALIAS inkey_${name})
  set_target_properties(inkey_${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(inkey_${name} PUBLIC cxx_std_20)
  target_include_directories(inkey_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                                                  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/inkey>)
  target_link_libraries(inkey_${name} PUBLIC ${ARG_USES} fmt::fmt)
endfunction()

# The order is the order of dependence: a folder includes only from those before it. The core is portable, and
# touches no file, clock, thread or device.
set(core_folders
    screen/display screen/sound interpreter/number interpreter/syntax interpreter/tape interpreter/source
    interpreter/convert interpreter/runtime interpreter/driver interpreter/live interpreter/check interpreter/golden
    interpreter/debug interpreter/profile interpreter/page interpreter/editor)
set(host_folders screen/window screen/terminal interpreter/system interpreter/host interpreter/protocol
    interpreter/dap interpreter/lsp interpreter/cli)
if(EMSCRIPTEN)
  set(host_folders interpreter/web)
endif()
foreach(folder IN LISTS core_folders host_folders)
  add_subdirectory(${folder})
endforeach()
if(EMSCRIPTEN)
  return()
endif()

include(interpreter/profile_guided.cmake)
include(interpreter/install.cmake)
include(interpreter/debian/package.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
