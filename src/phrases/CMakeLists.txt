add_layer(phrases)
target_link_libraries(phrases PUBLIC words PRIVATE settings)
embed_files(phrases phraseFiles *.yaml)
