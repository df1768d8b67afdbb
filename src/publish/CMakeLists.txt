find_package(nlohmann_json REQUIRED)
add_layer(publish)
target_link_libraries(publish PUBLIC compose PRIVATE nlohmann_json::nlohmann_json)
