pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)
add_layer(settings)
target_link_libraries(settings PRIVATE system PkgConfig::YAML PkgConfig::GLIB)
