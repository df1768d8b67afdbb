add_test_folder(render test_stage render)
