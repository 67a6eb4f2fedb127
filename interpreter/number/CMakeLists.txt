inkey_library(number SOURCES arithmetic.cpp functions.cpp number.cpp rounded.cpp series.cpp text.cpp)
