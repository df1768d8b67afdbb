add_layer(timeline)
target_link_libraries(timeline PUBLIC scene)
