cmake_minimum_required(VERSION 3.25)
project(Biotope VERSION 0.3.0 LANGUAGES C CXX DESCRIPTION "A workbench for artificial life")

option(BIOTOPE_WINDOW "Build the window; nothing else needs Qt" ON)
option(BIOTOPE_PYTHON "Build the Python package into python/" ON)
option(BIOTOPE_TESTS "Build the tests and benchmarks" OFF)
option(BIOTOPE_FUZZ "Link the fuzzer; the preset fuzz sets the flags that it needs" OFF)

set(BIOTOPE_PLAYER ${PROJECT_SOURCE_DIR}/build/share/biotope/player.js CACHE FILEPATH
    "What scripts/build-web has made. Packages include it, if it exists.")

include(cmake/toolchain_settings.cmake)
include(cmake/dependencies.cmake)
include(cmake/layers.cmake)
include(cmake/programs.cmake)

add_subdirectory(core)
if(BIOTOPE_WINDOW)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
if(NOT EMSCRIPTEN)
    include(cmake/packaging.cmake)
endif()

if(BIOTOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
