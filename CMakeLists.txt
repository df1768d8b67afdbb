cmake_minimum_required(VERSION 3.22)
project(puzzlereel VERSION 0.2.0 DESCRIPTION "Animated puzzle algorithms from a few lines of YAML" LANGUAGES CXX)

option(PUZZLEREEL_TESTS "Build the tests" OFF)
option(PUZZLEREEL_WERROR "Treat compiler warnings as errors" OFF)
option(PUZZLEREEL_FUZZ "Link the libFuzzer target; needs Clang" OFF)
set(PUZZLEREEL_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Each layer is compiled as one source, which reads the libraries' headers and makes their templates only once.
option(CMAKE_UNITY_BUILD "Compile each layer as one source" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# Aggregates here give their members defaults, so leaving some out is the intended use.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC takes a source that the layer's one source includes for a header, which others might include too.
    add_compile_options(-Wno-subobject-linkage)
    # It collects its garbage only from 500 MB up, which saves a twentieth of its time.
    add_compile_options($<$<CONFIG:Release>:--param=ggc-min-heapsize=500000>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports an overlap inside std::string's own operator+ (GCC bug 105329).
    add_compile_options(-Wno-restrict -Wno-stringop-overflow)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # Clang 19 reports a deprecated call inside libstdc++ 12's own std::stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
endif()
if(PUZZLEREEL_WERROR)
    add_compile_options(-Werror)
endif()
if(PUZZLEREEL_SANITIZE)
    # Sanitized code at -O2 takes twice as long to compile, and draws false warnings from GCC.
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
    add_compile_options(-fsanitize=${PUZZLEREEL_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${PUZZLEREEL_SANITIZE})
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)

add_subdirectory(src)
add_subdirectory(src/recorder)
if(PUZZLEREEL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(GNUInstallDirs)
install(TARGETS puzzlereel)
install(PROGRAMS ${PROJECT_BINARY_DIR}/puzzlereel-trace TYPE BIN)
install(FILES docs/puzzlereel.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES src/cli/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME puzzlereel)
install(FILES README.md CHANGELOG.md docs/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs scenes DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN puzzlereel.1 EXCLUDE
        PATTERN copyright EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The puzzlereel maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Renders puzzles such as the Tower of Hanoi as captioned videos, GIFs and\nlectures, in English, Korean or a language that you add.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, fonts-noto-cjk, fonts-jetbrains-mono, fonts-lmodern")
get_target_property(CPACK_LOADED_ON_DEMAND system ON_DEMAND_PATHS)
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/src/system/on_demand_packages.cmake)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "espeak-ng, fonts-noto-color-emoji, python3")
include(CPack)
