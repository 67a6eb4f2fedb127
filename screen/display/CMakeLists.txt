find_package(PNG REQUIRED)
inkey_library(display SOURCES cell.cpp characters.cpp font.cpp image.cpp picture.cpp USES PNG::PNG)
