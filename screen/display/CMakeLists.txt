find_package(PNG REQUIRED)
inkey_library(display USES PNG::PNG)
