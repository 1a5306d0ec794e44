cmake_minimum_required(VERSION 3.25)
project(zlib C)
include(../library.cmake)

file(GLOB sources ${SOURCE}/*.c)
list(FILTER sources EXCLUDE REGEX "/gz[a-z]*\\.c$")
small_library(z zlib SOURCES ${sources} HEADERS ${SOURCE}/zlib.h ${SOURCE}/zconf.h)
