file(GLOB sources CONFIGURE_DEPENDS *.cpp)

# Elsewhere it is only compiled, so that the linter sees it and it keeps up with the engine.
if(NOT EMSCRIPTEN)
    add_library(biotope-engine OBJECT ${sources})
    target_link_libraries(biotope-engine PRIVATE biotope_core)
    target_compile_options(biotope-engine PRIVATE -O0)
    return()
endif()

add_executable(biotope-engine ${sources})
target_link_libraries(biotope-engine PRIVATE biotope_core)
set_target_properties(biotope-engine PROPERTIES SUFFIX .js)
# Emscripten's own Binaryen is too old for more than -O1.
target_link_options(biotope-engine PRIVATE -O1 --no-entry -sMODULARIZE -sEXPORT_NAME=createEngine
    -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sINITIAL_MEMORY=64MB -sSTACK_SIZE=8MB
    -sINCOMING_MODULE_JS_API=instantiateWasm
    -sEXPORTED_FUNCTIONS=_answerCall,_roomForInput,_outputBytes,_outputSize,_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,stringToNewUTF8,UTF8ToString)
