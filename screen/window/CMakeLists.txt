find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
pkg_check_modules(XLIB REQUIRED IMPORTED_TARGET x11 gl)
inkey_library(window USES inkey::display inkey::sound sfml-graphics sfml-audio PkgConfig::XLIB ${CMAKE_DL_LIBS})
# Xlib defines macros such as None and Status, which are names in SFML.
set_source_files_properties(x_connection.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
