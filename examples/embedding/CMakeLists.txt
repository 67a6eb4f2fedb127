cmake_minimum_required(VERSION 3.22)
project(embedding LANGUAGES CXX)

find_package(inkey REQUIRED)
add_executable(embedding main.cpp)
target_link_libraries(embedding PRIVATE inkey::runtime)
