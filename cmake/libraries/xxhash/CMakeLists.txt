cmake_minimum_required(VERSION 3.25)
project(xxhash C)
include(../library.cmake)

small_library(xxhash libxxhash SOURCES ${SOURCE}/xxhash.c HEADERS ${SOURCE}/xxhash.h)
