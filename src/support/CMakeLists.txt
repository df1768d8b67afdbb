pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)
add_layer(support)
target_link_libraries(support PUBLIC fmt::fmt Threads::Threads PRIVATE PkgConfig::XXHASH PkgConfig::GLIB)
