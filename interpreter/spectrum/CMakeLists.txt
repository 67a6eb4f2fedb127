inkey_library(spectrum USES inkey::display)
# Vectorising turns two additions to the clock into one wide load, which then stalls behind the narrow store before it.
target_compile_options(inkey_spectrum PRIVATE -fno-tree-slp-vectorize)
