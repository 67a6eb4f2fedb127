inkey_library(lsp USES inkey::editor inkey::protocol)
target_compile_definitions(inkey_lsp PRIVATE INKEY_VERSION="${PROJECT_VERSION}")
# The JSON library is slow to compile and slower to optimise, and an edit spends its time in the editor's core.
target_compile_options(inkey_lsp PRIVATE -O0)
