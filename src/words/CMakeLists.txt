add_layer(words)
target_link_libraries(words PUBLIC settings)
