find_package(PNG REQUIRED)
find_package(Iconv REQUIRED)
inkey_library(display USES PNG::PNG Iconv::Iconv)
