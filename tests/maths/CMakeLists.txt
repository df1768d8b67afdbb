add_test_folder(maths maths)
