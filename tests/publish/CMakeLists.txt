add_test_folder(publish test_stage publish)
