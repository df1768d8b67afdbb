add_test_folder(words phrases)
