add_test_folder(codecs test_media)
