find_path(BOOST_HEADERS boost/graph/adjacency_list.hpp REQUIRED)
add_layer(boards)
target_link_libraries(boards PUBLIC engine picture)
target_include_directories(boards SYSTEM PRIVATE ${BOOST_HEADERS})
# An older Boost would use std::unary_function, which libc++ no longer has.
set_source_files_properties(structures/graph_layout.cpp PROPERTIES COMPILE_DEFINITIONS BOOST_NO_CXX98_FUNCTION_BASE=)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC takes the optionals in Boost.Graph's edge iterators for uninitialised.
    set_source_files_properties(structures/graph_layout.cpp PROPERTIES COMPILE_OPTIONS -Wno-maybe-uninitialized)
endif()
