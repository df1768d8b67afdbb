add_layer(formats)
target_link_libraries(formats PUBLIC render)
