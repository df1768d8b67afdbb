include(GNUInstallDirs)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)
add_layer(system)
target_link_libraries(system PRIVATE PkgConfig::GLIB ${CMAKE_DL_LIBS})
file(RELATIVE_PATH installed_modules ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/puzzlereel)
set_source_files_properties(modules.cpp PROPERTIES
    COMPILE_DEFINITIONS "INSTALLED_MODULES=\"${installed_modules}\";ON_DEMAND_FILES=$<TARGET_PROPERTY:ON_DEMAND_FILES>")
