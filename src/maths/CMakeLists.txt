pkg_check_modules(HARFBUZZ REQUIRED IMPORTED_TARGET harfbuzz>=4 fontconfig)
add_layer(maths)
target_link_libraries(maths PUBLIC picture PRIVATE settings PkgConfig::HARFBUZZ)
