add_test_folder(media test_media)
target_compile_definitions(media_tests PRIVATE MEDIA_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
