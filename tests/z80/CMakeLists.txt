inkey_tests(z80 USES inkey::driver)

# libz80ex is the judge of the Z80, and no part of inkey.
find_library(Z80EX_LIBRARY z80ex)
find_path(Z80EX_HEADERS z80ex/z80ex.h)
if(Z80EX_LIBRARY AND Z80EX_HEADERS)
  target_sources(z80_tests PRIVATE against_libz80ex.cpp)
  target_include_directories(z80_tests SYSTEM PRIVATE ${Z80EX_HEADERS})
  target_link_libraries(z80_tests PRIVATE ${Z80EX_LIBRARY})
else()
  message(WARNING "libz80ex was not found (Debian: libz80ex-dev), so the Z80 will not be compared with it")
endif()
