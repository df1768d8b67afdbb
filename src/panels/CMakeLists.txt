add_layer(panels)
target_link_libraries(panels PUBLIC boards)
