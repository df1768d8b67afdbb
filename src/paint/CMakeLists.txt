pkg_check_modules(CAIRO REQUIRED IMPORTED_TARGET pangocairo pangofc cairo-pdf cairo-svg cairo-ft fontconfig)
# Pango's -pthread does nothing that linking Threads does not, and would rule out the precompiled header.
set_property(TARGET PkgConfig::CAIRO PROPERTY INTERFACE_COMPILE_OPTIONS "")
add_layer(paint)
target_link_libraries(paint PUBLIC picture PRIVATE system PkgConfig::CAIRO)
load_on_demand(paint librsvg-2.0>=2.52 libxml-2.0)
