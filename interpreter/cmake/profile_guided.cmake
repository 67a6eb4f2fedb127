# A profile-guided build of the interpreter, for g++. `./setup package` builds with "generate", plays the games, and
# builds again in the same folder with "use".
set(INKEY_PROFILE "" CACHE STRING "The stage of a profile-guided build: generate, use, or empty for none")

foreach(target IN ITEMS inkey_number inkey_spectrum inkey_runtime)
  if(INKEY_PROFILE STREQUAL generate)
    target_compile_options(${target} PRIVATE -fprofile-generate)
    target_link_options(${target} PUBLIC -fprofile-generate)
  elseif(INKEY_PROFILE STREQUAL use)
    # What the games seldom or never run, such as machine code, is optimised as usual and not for size.
    target_compile_options(${target} PRIVATE -fprofile-use -fprofile-partial-training -Wno-missing-profile
                                             --param=hot-bb-count-fraction=1000000000)
  endif()
endforeach()
