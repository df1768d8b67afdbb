add_test_folder(scene test_stage)
