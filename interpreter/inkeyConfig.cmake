# find_package(inkey) gives the target inkey::runtime, which brings the parser and the loader with it.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(Iconv)
find_dependency(PNG)
include(${CMAKE_CURRENT_LIST_DIR}/inkeyTargets.cmake)
