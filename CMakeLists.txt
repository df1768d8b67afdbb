cmake_minimum_required(VERSION 3.22)
project(puzzlereel VERSION 0.1.0 DESCRIPTION "Animated puzzle algorithms from a few lines of YAML" LANGUAGES CXX)

option(PUZZLEREEL_TESTS "Build the tests" ON)
option(PUZZLEREEL_WERROR "Treat compiler warnings as errors" OFF)
set(PUZZLEREEL_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Aggregates here give their members defaults, so leaving some out is the intended use.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports an overlap inside std::string's own operator+ (GCC bug 105329).
    add_compile_options(-Wno-restrict)
endif()
if(PUZZLEREEL_WERROR)
    add_compile_options(-Werror)
endif()
if(PUZZLEREEL_SANITIZE)
    add_compile_options(-fsanitize=${PUZZLEREEL_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${PUZZLEREEL_SANITIZE})
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)

add_subdirectory(src)
if(PUZZLEREEL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
