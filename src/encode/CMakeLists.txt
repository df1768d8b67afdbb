pkg_check_modules(LIBAV REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswresample libswscale)
add_layer(encode)
target_link_libraries(encode PRIVATE PkgConfig::LIBAV)
