inkey_tests(spectrum128 USES inkey::check inkey::driver inkey::sound)

# As for the 48K, the clock's hundreds of runs would take minutes under the sanitizers.
if(NOT INKEY_SANITIZE)
  find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
  add_test(NAME spectrum128.clock
           COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/clock.py $<TARGET_FILE:inkey> --every 8)
endif()
