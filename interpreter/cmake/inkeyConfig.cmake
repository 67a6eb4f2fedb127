# find_package(inkey) gives the target inkey::runtime, which brings the parser and the loader with it.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(Iconv)
find_dependency(PNG)
find_dependency(ZLIB)
find_dependency(PkgConfig)
pkg_check_modules(inkey_formats REQUIRED IMPORTED_TARGET libspectrum libzip)
include(${CMAKE_CURRENT_LIST_DIR}/inkeyTargets.cmake)
