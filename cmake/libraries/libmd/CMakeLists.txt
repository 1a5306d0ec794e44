cmake_minimum_required(VERSION 3.25)
project(libmd C)
include(../library.cmake)

# Only SHA-2, without the helpers for files.
file(WRITE ${CMAKE_BINARY_DIR}/config.h "")
small_library(md libmd SOURCES ${SOURCE}/src/sha2.c HEADERS ${SOURCE}/include/sha2.h)
target_include_directories(md PRIVATE ${SOURCE}/include ${CMAKE_BINARY_DIR})
target_compile_definitions(md PRIVATE LITTLE_ENDIAN=1234 BIG_ENDIAN=4321 BYTE_ORDER=1234)
