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
    if(name STREQUAL "support")
        target_precompile_headers(support PRIVATE ${COMMON_HEADERS})
    else()
        target_link_libraries(${name} PUBLIC support)
        target_precompile_headers(${name} REUSE_FROM support)
    endif()
endfunction()

set(COMMON_HEADERS <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <span>
                   <string> <unordered_map> <variant> <vector> <fmt/format.h>)
set(COMMON_HEADERS ${COMMON_HEADERS} PARENT_SCOPE)

foreach(layer support system settings words picture puzzles scene timeline compose segments paint codecs media publish
              render formats cli)
    add_subdirectory(${layer})
endforeach()
target_link_libraries(paint PRIVATE system)
