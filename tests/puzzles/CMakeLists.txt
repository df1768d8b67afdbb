add_test_folder(puzzles test_stage publish)
target_sources(puzzles_tests PRIVATE ${PROJECT_SOURCE_DIR}/docs/template/knight.cpp)
