if(NOT INKEY_WINDOW)
  inkey_library(window SOURCES no_window.cpp USES inkey::display inkey::sound)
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
inkey_library(window SOURCES audio_device.cpp controls.cpp window.cpp posix/drivers.cpp ${desktop}
              USES inkey::display inkey::sound ${libraries} ${CMAKE_DL_LIBS})
