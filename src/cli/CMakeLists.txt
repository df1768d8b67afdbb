find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
add_layer(cli)
target_link_libraries(cli PUBLIC formats PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
# CLI11 is a very large header, and reads a handful of arguments once. Not -O0: the linker would take this
# file's unoptimised copies of std::string's members for the whole program.
set_source_files_properties(arguments.cpp PROPERTIES
    COMPILE_OPTIONS -O1 COMPILE_DEFINITIONS PUZZLEREEL_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)

add_executable(puzzlereel main.cpp)
target_link_libraries(puzzlereel PRIVATE cli)
set_target_properties(puzzlereel PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
