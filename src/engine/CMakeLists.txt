find_package(nlohmann_json REQUIRED)
add_layer(engine)
target_link_libraries(engine PUBLIC phrases settings PRIVATE nlohmann_json::nlohmann_json)
