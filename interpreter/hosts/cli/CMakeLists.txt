find_package(CLI11 REQUIRED)

# One file a subcommand, so the folder's listing is the list of sources.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(inkey ${sources})
file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/inkey)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/programs ${PROJECT_BINARY_DIR}/programs RESULT ignored SYMBOLIC)
target_compile_definitions(inkey PRIVATE INKEY_VERSION="${PROJECT_VERSION}" INKEY_DATA_FROM_BIN="${data_from_bin}")
if(WIN32)
  # A program may nest as deeply as it does on Linux's usual stack.
  target_link_options(inkey PRIVATE LINKER:--stack,8388608)
else()
  add_custom_command(TARGET inkey POST_BUILD COMMAND inkey manual | gzip -9n > ${PROJECT_BINARY_DIR}/inkey.1.gz)
endif()
# CLI11 is slow to optimise, for code that runs once. But -O0 would slow the whole program, since the linker keeps the
# first copy of each function of the standard library's templates, which is the one made here.
target_compile_options(inkey PRIVATE $<$<CONFIG:Release>:-O1>)
set_target_properties(inkey PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
inkey_compile_in_batches(inkey)

# For the same reason, the interpreter comes before the two servers, which are not optimised.
target_link_libraries(inkey PRIVATE CLI11::CLI11 inkey::runtime inkey::check inkey::convert inkey::native inkey::page
                                    inkey::shrink inkey::compile inkey::dap inkey::lsp)
