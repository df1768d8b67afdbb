# With PUZZLEREEL_FUZZ this is a libFuzzer program; otherwise it is only compiled, so that it cannot rot.
add_library(scene_fuzz_target OBJECT scene_fuzzer.cpp)
target_link_libraries(scene_fuzz_target PUBLIC formats)
if(PUZZLEREEL_FUZZ)
    add_executable(scene_fuzzer)
    target_link_libraries(scene_fuzzer PRIVATE scene_fuzz_target)
    target_link_options(scene_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
