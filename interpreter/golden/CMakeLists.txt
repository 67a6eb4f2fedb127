find_package(Threads REQUIRED)

inkey_library(golden USES inkey::session Threads::Threads)
