find_package(nlohmann_json REQUIRED)
add_test_folder(cli test_media test_stage nlohmann_json::nlohmann_json)
add_dependencies(cli_tests puzzlereel)
set_source_files_properties(program.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS "PROGRAM=\"$<TARGET_FILE:puzzlereel>\";CHECKOUT=\"${PROJECT_SOURCE_DIR}\"")
