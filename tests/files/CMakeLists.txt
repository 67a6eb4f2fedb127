foreach(suite IN ITEMS lost_work opening parts releasing replacing resuming)
  inkey_command_test(files.${suite} ${suite}_test.py)
endforeach()
