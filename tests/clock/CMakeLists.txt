# The clock does not depend on how inkey is built, and its hundreds of runs take minutes under the sanitizers.
if(NOT INKEY_SANITIZE)
  foreach(model 48 128)
    add_test(NAME clock.${model} COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/clock.py $<TARGET_FILE:inkey>
                                         --model ${model} --every 8)
  endforeach()
endif()
