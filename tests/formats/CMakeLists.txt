add_test_folder(formats test_program test_media test_stage publish)

# Debian's own interpreter is the one that sees its python3-jsonschema and python3-yaml.
find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
find_program(SYSTEM_PYTHON python3)
add_test(NAME formats.Schema COMMAND ${SYSTEM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/schema_test.py)
set_tests_properties(formats.Schema PROPERTIES ENVIRONMENT PUZZLEREEL=$<TARGET_FILE:puzzlereel>)
add_test(NAME formats.Decks COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/deck_test.py)
set_tests_properties(formats.Decks PROPERTIES ENVIRONMENT PUZZLEREEL=$<TARGET_FILE:puzzlereel>)
