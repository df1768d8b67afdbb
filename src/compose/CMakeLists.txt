add_layer(compose)
target_link_libraries(compose PUBLIC timeline)
