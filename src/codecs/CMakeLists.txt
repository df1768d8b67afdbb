pkg_check_modules(LIBAV REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswscale)
pkg_check_modules(ENCODERS REQUIRED IMPORTED_TARGET x264 libwebp libzip zlib)
add_layer(codecs)
target_link_libraries(codecs PRIVATE system PkgConfig::LIBAV PkgConfig::ENCODERS)
