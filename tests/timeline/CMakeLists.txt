add_test_folder(timeline test_stage)
