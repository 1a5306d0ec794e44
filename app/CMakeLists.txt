# The fronts only pass work on, and compile in half the time with little optimisation.
add_compile_options($<$<CONFIG:Release>:-O1>)

add_library(biotope_arguments STATIC arguments.cpp)
target_link_libraries(biotope_arguments PUBLIC biotope_core CLI11::CLI11)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(biotope-cli ${commands})
target_link_libraries(biotope-cli PRIVATE biotope_arguments biotope_gpu)

if(BIOTOPE_WINDOW)
    add_executable(biotope window/main.cpp)
    target_link_libraries(biotope PRIVATE biotope_ui biotope_arguments)
endif()

if(BIOTOPE_PYTHON)
    add_subdirectory(python)
endif()
