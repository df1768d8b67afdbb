add_test_folder(paint test_stage)
