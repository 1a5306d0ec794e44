cmake_minimum_required(VERSION 3.25)
project(tomlplusplus NONE)

# Debian's own CMake files ask for its compiled library, but the headers do alone.
add_library(tomlplusplus INTERFACE)
target_include_directories(tomlplusplus INTERFACE $<INSTALL_INTERFACE:include>)
install(DIRECTORY /usr/include/toml++ TYPE INCLUDE)
install(TARGETS tomlplusplus EXPORT tomlplusplusConfig)
install(EXPORT tomlplusplusConfig NAMESPACE tomlplusplus:: DESTINATION lib/cmake/tomlplusplus)
