add_test_folder(puzzles test_stage publish)
target_sources(puzzles_tests PRIVATE ${PROJECT_SOURCE_DIR}/docs/template/knight.cpp)
find_package(nlohmann_json REQUIRED)
target_link_libraries(puzzles_tests PRIVATE nlohmann_json::nlohmann_json)
set_source_files_properties(answer_shapes_test.cpp PROPERTIES
    COMPILE_DEFINITIONS ANSWER_SHAPES="${CMAKE_CURRENT_SOURCE_DIR}/answer_shapes.jsonl")
