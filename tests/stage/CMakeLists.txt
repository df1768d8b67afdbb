# Scenes made from text and laid out, for the tests of every layer from the puzzles down.
add_library(test_stage STATIC stage.cpp tidiness.cpp)
target_link_libraries(test_stage PUBLIC test_support formats)
target_precompile_headers(test_stage REUSE_FROM test_support)
