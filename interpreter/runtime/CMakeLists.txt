inkey_library(runtime USES inkey::tape)

# Vectorising turns two additions to the clock into one wide load, which then stalls behind the narrow store before it.
target_compile_options(inkey_runtime PRIVATE -fno-tree-slp-vectorize)
# Skylake and its kin decode a jump slowly if it crosses a 32-byte boundary.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-Wa,-mbranches-within-32B-boundaries INKEY_CAN_PAD_JUMPS)
if(INKEY_CAN_PAD_JUMPS AND CMAKE_BUILD_TYPE STREQUAL Release)
  target_compile_options(inkey_runtime PRIVATE -Wa,-mbranches-within-32B-boundaries)
endif()
