pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
add_layer(support)
target_link_libraries(support PUBLIC fmt::fmt Threads::Threads PRIVATE PkgConfig::XXHASH)
