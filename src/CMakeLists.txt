# Most of the program's own time is spent in these. The rest compile in two thirds of the time with less optimisation.
set(HOT_LAYERS support picture engine notation paint codecs media)
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT PUZZLEREEL_SANITIZE)
    set(QUICK_TO_COMPILE -O1)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # These are its dearest passes. Without them it cannot tell that an optional is read only when it is set.
        list(APPEND QUICK_TO_COMPILE -fno-inline-functions-called-once -fno-tree-pta -fno-ipa-modref
             -fno-tree-dominator-opts -fno-thread-jumps -Wno-maybe-uninitialized)
    endif()
endif()

# Each folder is a library that can include only itself and what it links: its include path holds
# nothing but a link to its own folder.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    set(include_root ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${include_root})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_root}/${name} SYMBOLIC)
    target_include_directories(${name} PUBLIC ${include_root})
    if(NOT name STREQUAL "support")
        target_link_libraries(${name} PUBLIC support)
    endif()
    # A precompiled header is for one level of optimisation, so the first layer at each level makes one.
    if(name IN_LIST HOT_LAYERS OR NOT QUICK_TO_COMPILE)
        set(first support)
    else()
        set(first system)
        target_compile_options(${name} PRIVATE ${QUICK_TO_COMPILE})
    endif()
    if(name STREQUAL first)
        target_precompile_headers(${name} PRIVATE ${COMMON_HEADERS})
    else()
        target_precompile_headers(${name} REUSE_FROM ${first})
    endif()
endfunction()

# Gives a layer the headers of pkg-config's packages, and leaves their libraries to be loaded when one of their
# functions is first called: see system/modules.h.
function(load_on_demand layer)
    foreach(package ${ARGN})
        string(REGEX MATCH "^(lib)?([a-z0-9]+)" name ${package})
        set(name ${CMAKE_MATCH_2})
        pkg_check_modules(${name} REQUIRED ${package})
        target_include_directories(${layer} SYSTEM PRIVATE ${${name}_INCLUDE_DIRS})
        # This puts an unusual folder on the program's search path, as linking would.
        target_link_directories(${layer} PUBLIC ${${name}_LIBRARY_DIRS})
        set(file ${${name}_LINK_LIBRARIES})
        list(FILTER file INCLUDE REGEX "/lib${name}[^/]*$")
        list(GET file 0 file)
        if(APPLE)
            execute_process(COMMAND otool -D ${file} OUTPUT_VARIABLE facts COMMAND_ERROR_IS_FATAL ANY)
            string(REGEX MATCH ":\n([^\n]+)" soname "${facts}")
        else()
            execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${file} OUTPUT_VARIABLE facts COMMAND_ERROR_IS_FATAL ANY)
            string(REGEX MATCH "SONAME +([^\n]+)" soname "${facts}")
        endif()
        set_property(TARGET system APPEND_STRING PROPERTY ON_DEMAND_FILES "{\"${name}\",\"${CMAKE_MATCH_1}\"},")
        set_property(TARGET system APPEND PROPERTY ON_DEMAND_PATHS ${file})
    endforeach()
endfunction()

# Compiles text files into a layer, so that the program needs nothing beside it. `function` returns them by name.
function(embed_files layer function pattern)
    file(GLOB files CONFIGURE_DEPENDS ${pattern})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    foreach(path ${files})
        cmake_path(GET path FILENAME name)
        file(READ ${path} text)
        string(APPEND rows "{\"${name}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
    configure_file(${PROJECT_SOURCE_DIR}/src/support/embedded.cpp.in ${function}.cpp @ONLY)
    target_sources(${layer} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
endfunction()

set(COMMON_HEADERS <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <span>
                   <string> <unordered_map> <variant> <vector> <fmt/format.h>)
set(COMMON_HEADERS ${COMMON_HEADERS} PARENT_SCOPE)

foreach(layer support system settings words phrases picture maths engine notation traces boards panels programs puzzles
              rulebook scene timeline compose segments paint codecs media publish render formats preview cli)
    add_subdirectory(${layer})
endforeach()
target_link_libraries(cli PRIVATE preview)
