pkg_check_modules(ENCODERS REQUIRED IMPORTED_TARGET libwebp zlib)
add_layer(codecs)
target_link_libraries(codecs PUBLIC system PRIVATE PkgConfig::ENCODERS)
load_on_demand(codecs libavformat libavcodec libavutil libswresample libswscale x264 libzip)
