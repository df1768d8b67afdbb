# Read by CPack. dpkg-shlibdeps sees only what is linked, so this adds the packages of what is loaded on demand.
if(CPACK_GENERATOR STREQUAL "DEB")
    foreach(link ${CPACK_LOADED_ON_DEMAND})
        file(REAL_PATH ${link} file)
        # dpkg may know it under /lib or under /usr/lib.
        string(REGEX REPLACE "^/usr/" "*/" pattern ${file})
        execute_process(COMMAND dpkg-query --search ${pattern} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
        string(REGEX MATCH "^[^ ]+[^ :]" owner "${owner}")
        execute_process(COMMAND dpkg-query --show "--showformat=\${Package} (>= \${Version})" ${owner}
                        OUTPUT_VARIABLE package COMMAND_ERROR_IS_FATAL ANY)
        # Any of Debian's revisions of that version will do.
        string(REGEX REPLACE "-[^- ]*\\)$" ")" package "${package}")
        string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${package}")
    endforeach()
endif()
