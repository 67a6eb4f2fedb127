find_package(nlohmann_json REQUIRED)

inkey_library(dap USES inkey::editor inkey::native inkey::protocol)
target_link_libraries(inkey_dap PRIVATE nlohmann_json::nlohmann_json)
# The JSON library is slow to compile and slower to optimise, and a run spends its time in the debugger's core.
target_compile_options(inkey_dap PRIVATE -O0)
