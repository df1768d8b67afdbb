add_test_folder(compose test_stage)
target_compile_definitions(compose_tests PRIVATE CHECKOUT="${PROJECT_SOURCE_DIR}")
