pkg_check_modules(READERS REQUIRED IMPORTED_TARGET libwebpdemux lcms2 glib-2.0)
add_layer(media)
target_link_libraries(media PUBLIC codecs phrases system PRIVATE PkgConfig::READERS)
load_on_demand(media libavfilter)
