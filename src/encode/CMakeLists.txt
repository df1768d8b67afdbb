pkg_check_modules(LIBAV REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswresample libswscale)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET x264 libwebp libwebpdemux lcms2)
add_layer(encode)
target_link_libraries(encode PRIVATE PkgConfig::LIBAV PkgConfig::CODECS)
