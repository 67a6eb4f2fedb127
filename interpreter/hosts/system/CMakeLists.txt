find_package(ZLIB REQUIRED)
pkg_check_modules(inkey_formats REQUIRED IMPORTED_TARGET libspectrum libzip)
inkey_library(system USES inkey::convert inkey::runtime PkgConfig::inkey_formats ZLIB::ZLIB)
