# For the libraries that scripts/cross.sh builds, and that have no CMake files fit for that. SOURCE
# is the folder of Debian's source package.

# small_library(NAME PKG_CONFIG_NAME SOURCES file... HEADERS file...)
function(small_library name package)
    cmake_parse_arguments(PARSE_ARGV 2 given "" "" "SOURCES;HEADERS")
    add_library(${name} STATIC ${given_SOURCES})
    install(TARGETS ${name})
    install(FILES ${given_HEADERS} TYPE INCLUDE)
    file(WRITE ${CMAKE_BINARY_DIR}/${package}.pc "Name: ${package}\nDescription: ${name}\nVersion: 1\n"
        "Cflags: -I${CMAKE_INSTALL_PREFIX}/include\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib -l${name}\n")
    install(FILES ${CMAKE_BINARY_DIR}/${package}.pc DESTINATION lib/pkgconfig)
endfunction()
