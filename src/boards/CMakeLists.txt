add_layer(boards)
target_link_libraries(boards PUBLIC engine picture)
