add_layer(picture)
target_link_libraries(picture PUBLIC words)
