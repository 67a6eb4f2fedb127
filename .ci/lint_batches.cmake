# Writes build-lint/NAME-*.cpp, which between them include each of SOURCES once.
cmake_minimum_required(VERSION 3.22)
include(interpreter/cmake/batches.cmake)

file(GLOB_RECURSE headers screen/*.hpp interpreter/*.hpp tests/*.hpp)
inkey_batches(batches SIZE 1000 SOURCES ${SOURCES} HEADERS ${headers})
foreach(source batch IN ZIP_LISTS SOURCES batches)
  file(APPEND build-lint/${NAME}-${batch}.cpp "#include \"${source}\"\n")
endforeach()
