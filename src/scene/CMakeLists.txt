add_layer(scene)
target_link_libraries(scene PUBLIC puzzles maths PRIVATE system)
