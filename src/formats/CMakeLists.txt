find_package(nlohmann_json REQUIRED)
add_layer(formats)
target_link_libraries(formats PUBLIC render PRIVATE nlohmann_json::nlohmann_json)
embed_files(formats pptxParts pptx/parts/*)
