find_package(nlohmann_json REQUIRED)

inkey_library(protocol USES inkey::driver inkey::system nlohmann_json::nlohmann_json)
# The JSON library is slow to compile and slower to optimise.
target_compile_options(inkey_protocol PRIVATE -O0)
