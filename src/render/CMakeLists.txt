add_layer(render)
target_link_libraries(render PUBLIC compose paint encode publish)
