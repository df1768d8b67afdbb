find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
add_layer(cli)
target_link_libraries(cli PUBLIC formats PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_DEFINITIONS PUZZLEREEL_VERSION="${PROJECT_VERSION}")

add_executable(puzzlereel main.cpp)
target_link_libraries(puzzlereel PRIVATE cli)
set_target_properties(puzzlereel PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
