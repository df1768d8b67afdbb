add_test_folder(words words)
