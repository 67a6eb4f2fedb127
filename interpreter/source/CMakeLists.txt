pkg_check_modules(LIBSPECTRUM REQUIRED libspectrum)
inkey_library(source USES inkey::syntax)
target_include_directories(inkey_source SYSTEM PRIVATE ${LIBSPECTRUM_INCLUDE_DIRS})
target_link_libraries(inkey_source PRIVATE ${LIBSPECTRUM_LINK_LIBRARIES})
