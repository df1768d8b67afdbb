add_test_folder(compose test_stage)
