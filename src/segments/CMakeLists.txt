add_layer(segments)
target_link_libraries(segments PUBLIC compose)
