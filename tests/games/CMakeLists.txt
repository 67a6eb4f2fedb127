# The players search a map at every key, so unlike the tests they are built with the product's optimisation.
add_library(game_players STATIC dorin_player.cpp floor_plan.cpp game_state.cpp tower_player.cpp)
inkey_compile_in_batches(game_players)
target_link_libraries(game_players PUBLIC inkey::driver inkey::system)

inkey_tests(games USES game_players)
target_compile_definitions(games_tests PRIVATE INKEY_GAME_SEEDS=$<IF:$<BOOL:${INKEY_SANITIZE}>,6,200>)

foreach(game castle dice dorin tower)
  add_test(NAME play_${game} COMMAND ./play_through.sh $<TARGET_FILE:inkey> ${game}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
add_test(NAME play_examples COMMAND inkey test examples WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
