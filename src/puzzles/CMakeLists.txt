find_package(nlohmann_json REQUIRED)
add_layer(puzzles)
target_link_libraries(puzzles PUBLIC picture PRIVATE nlohmann_json::nlohmann_json)
