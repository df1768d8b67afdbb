add_layer(render)
target_link_libraries(render PUBLIC system compose paint media publish)
