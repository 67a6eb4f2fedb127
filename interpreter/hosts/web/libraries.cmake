# The core's libraries, for Emscripten, which has none of them. Their headers are the build machine's. In javascript/,
# fmt_library.cpp compiles the rest of fmt, and the other two libraries stand in for libpng and zlib.
add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)

set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
file(MAKE_DIRECTORY ${borrowed})
foreach(header fmt png.h pngconf.h pnglibconf.h)
  find_file(INKEY_HOST_${header} ${header} REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
            PATHS /usr/include /usr/local/include /opt/homebrew/include)
  file(CREATE_LINK ${INKEY_HOST_${header}} ${borrowed}/${header} SYMBOLIC)
endforeach()

list(PREPEND CMAKE_MODULE_PATH ${borrowed})
foreach(package fmt PNG)
  file(CONFIGURE OUTPUT ${borrowed}/Find${package}.cmake CONTENT "set(${package}_FOUND TRUE)\n")
  add_library(${package}::${package} INTERFACE IMPORTED)
  target_include_directories(${package}::${package} INTERFACE ${borrowed})
endforeach()
