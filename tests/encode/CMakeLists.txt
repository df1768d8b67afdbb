pkg_check_modules(DECODERS REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswscale libwebpdemux
                  openh264 lcms2 zlib)
add_library(test_media STATIC ../media/compare.cpp ../media/decode.cpp ../media/images.cpp ../media/input.cpp
            ../media/openh264.cpp ../media/tones.cpp)
target_link_libraries(test_media PUBLIC test_support PRIVATE encode PkgConfig::DECODERS)
# Unlike the tests, these loops run over every pixel.
target_compile_options(test_media PRIVATE -O2)

add_test_folder(encode encode test_media)
target_compile_definitions(encode_tests PRIVATE ENCODE_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
