pkg_check_modules(PANGO REQUIRED IMPORTED_TARGET pango)
# Pango's -pthread does nothing that linking Threads does not, and would rule out the precompiled header.
set_property(TARGET PkgConfig::PANGO PROPERTY INTERFACE_COMPILE_OPTIONS "")
add_layer(words)
target_link_libraries(words PUBLIC settings PRIVATE PkgConfig::PANGO)
