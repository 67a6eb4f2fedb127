if(NOT INKEY_WINDOW)
  inkey_library(window SOURCES no_window.cpp USES inkey::display inkey::sound)
  return()
endif()

if(WIN32)
  find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
  inkey_library(window SOURCES controls.cpp window.cpp windows/audio_device.cpp windows/desktop.cpp windows/drivers.cpp
                USES inkey::display inkey::sound sfml-graphics winmm)
  return()
endif()

# SFML 3 renamed its components and its targets, and does not answer to a request for version 2.
find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(SFML_FOUND)
  set(libraries SFML::Graphics SFML::Audio)
else()
  find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
  set(libraries sfml-graphics sfml-audio)
endif()

if(APPLE)
  set(desktop posix/desktop_other.cpp)
else()
  set(desktop posix/desktop_x11.cpp)
  pkg_check_modules(XLIB REQUIRED IMPORTED_TARGET x11 gl)
  list(APPEND libraries PkgConfig::XLIB)
endif()
inkey_library(sfml SOURCES controls.cpp window.cpp posix/audio_device.cpp posix/drivers.cpp ${desktop}
              USES inkey::display inkey::sound ${libraries} ${CMAKE_DL_LIBS})

# SFML brings some thirty libraries, which are slow to load and which a server lacks. So it is in a module, with its
# own copy of the display's and the sound's code, and the program links only what loads that.
add_library(inkey_window_module MODULE posix/module.cpp)
target_link_libraries(inkey_window_module PRIVATE inkey::sfml)
set_target_properties(inkey_window_module PROPERTIES PREFIX "" OUTPUT_NAME inkey-window
                                                     LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT APPLE)
  # The program has functions of the same names, which must not take the place of these.
  target_link_options(inkey_window_module PRIVATE LINKER:--exclude-libs,ALL)
endif()
foreach(target IN ITEMS inkey_display inkey_sound inkey_sfml)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
endforeach()
install(TARGETS inkey_window_module DESTINATION ${CMAKE_INSTALL_LIBDIR}/inkey)

inkey_library(window SOURCES posix/module_loader.cpp USES inkey::display inkey::sound ${CMAKE_DL_LIBS})
add_dependencies(inkey_window inkey_window_module)
