# Compiles to WebAssembly with vectors. Emscripten's emcc must be on the path.
find_program(EMCC emcc REQUIRED)
file(REAL_PATH ${EMCC} EMCC)
cmake_path(GET EMCC PARENT_PATH emscripten)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)

foreach(flags C_FLAGS CXX_FLAGS EXE_LINKER_FLAGS)
    set(CMAKE_${flags}_INIT "-msimd128 -mnontrapping-fptoint -fwasm-exceptions -sSUPPORT_LONGJMP=wasm")
endforeach()

# Boost 1.74 still derives from std::unary_function, which libc++ has removed.
string(APPEND CMAKE_CXX_FLAGS_INIT " -DBOOST_NO_CXX98_FUNCTION_BASE")
