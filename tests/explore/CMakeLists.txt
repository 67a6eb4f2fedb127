inkey_tests(explore USES inkey::explore)
if(INKEY_SANITIZE)
  # Its searches take minutes there, so the usual guard against a hang would leave a slow machine little room.
  set_tests_properties(explore PROPERTIES TIMEOUT 1200)
endif()

inkey_command_test(explore.command command_test.py)

# What the explorer is measured against.
add_executable(random_keys EXCLUDE_FROM_ALL random_keys.cpp)
target_link_libraries(random_keys PRIVATE inkey::golden inkey::system)
