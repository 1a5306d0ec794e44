# The fronts only pass work on, and compile in half the time with little optimisation.
add_compile_options($<$<CONFIG:Release>:-O1>)

if(EMSCRIPTEN OR BIOTOPE_TESTS)
    add_subdirectory(web)
endif()
if(EMSCRIPTEN)
    return()
endif()

add_library(biotope_arguments STATIC arguments.cpp)
target_link_libraries(biotope_arguments PUBLIC biotope_core CLI11::CLI11)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(biotope-cli ${commands})
target_link_libraries(biotope-cli PRIVATE biotope_arguments biotope_gpu)
biotope_describe_program(biotope-cli)

if(BIOTOPE_WINDOW)
    add_executable(biotope WIN32 window/main.cpp)
    biotope_describe_program(biotope)
    target_link_libraries(biotope PRIVATE biotope_ui biotope_arguments)
endif()

if(BIOTOPE_PYTHON)
    add_subdirectory(python)
endif()
