if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(CMAKE_UNITY_BUILD "Compile a target's files in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The sloppiness lets ccache work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# A fused multiply-add rounds once where other processors round twice, so contraction would make
# results depend on the machine. The two -fno flags change no result.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math
    -Wall -Wextra -Wno-missing-field-initializers)
if(NOT EMSCRIPTEN AND NOT WIN32)
    add_compile_options(-fno-semantic-interposition)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 _FILE_OFFSET_BITS=64)
    add_compile_options(-Wa,-mbig-obj)
    # Threads get the stack that they have on Linux, which the limits on nesting count on.
    add_link_options(LINKER:--stack,8388608)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # GCC cannot align the stack for AVX on Windows, but uses it as if it had.
        add_compile_options(-Wa,-muse-unaligned-vector-move)
    endif()
endif()
# GCC would clear and copy small arrays with `rep`, which takes long to start.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    add_compile_options(-mmemset-strategy=vector_loop:512:noalign,libcall:-1:noalign
        -mmemcpy-strategy=vector_loop:512:noalign,libcall:-1:noalign)
endif()
# In a batch, one file's private names lie beside another's.
if(NOT CMAKE_UNITY_BUILD)
    add_compile_options(-Wshadow)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(-Wshadow=local -Wno-subobject-linkage)
endif()
include_directories(${PROJECT_SOURCE_DIR})
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 imagines overlapping copies inside std::string.
    add_compile_options(-Wno-restrict)
endif()
if(CCACHE AND CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # Otherwise Clang refuses a cached precompiled header once a system header has been reinstalled.
    add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
endif()
