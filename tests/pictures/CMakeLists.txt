add_test_folder(pictures test_program test_media codecs)
target_compile_definitions(pictures_tests PRIVATE CHANGED="${CMAKE_CURRENT_BINARY_DIR}/changed")
