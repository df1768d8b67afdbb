find_package(nlohmann_json REQUIRED)
add_layer(preview)
target_link_libraries(preview PUBLIC formats PRIVATE nlohmann_json::nlohmann_json)
embed_files(preview previewFiles assets/*)
