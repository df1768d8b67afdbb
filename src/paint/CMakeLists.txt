pkg_check_modules(CAIRO REQUIRED IMPORTED_TARGET pangocairo pangofc cairo-pdf cairo-svg cairo-ft fontconfig)
add_layer(paint)
target_link_libraries(paint PUBLIC picture PRIVATE PkgConfig::CAIRO)
