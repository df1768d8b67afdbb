add_test_folder(traces test_program test_stage)

find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
find_program(SYSTEM_PYTHON python3)
add_test(NAME traces.Recorder COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/recorder_test.py)
set_tests_properties(traces.Recorder PROPERTIES ENVIRONMENT PUZZLEREEL=$<TARGET_FILE:puzzlereel>)
