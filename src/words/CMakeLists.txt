pkg_check_modules(PANGO REQUIRED IMPORTED_TARGET pango)
# Pango's -pthread does nothing that linking Threads does not, and would rule out the precompiled header.
set_property(TARGET PkgConfig::PANGO PROPERTY INTERFACE_COMPILE_OPTIONS "")
pkg_check_modules(ICU REQUIRED IMPORTED_TARGET icu-i18n icu-uc)
add_layer(words)
target_link_libraries(words PRIVATE PkgConfig::PANGO PkgConfig::ICU)
