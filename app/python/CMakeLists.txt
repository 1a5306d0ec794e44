# Debian's modules, such as NumPy, are for its own interpreter, which need not be the first on the path.
if(NOT Python_EXECUTABLE AND EXISTS /usr/bin/python3)
    set(Python_EXECUTABLE /usr/bin/python3)
endif()
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
pybind11_add_module(biotope_python MODULE NO_EXTRAS ${sources})
target_link_libraries(biotope_python PRIVATE biotope_core)
# The engine's own symbols stay inside, where they cannot meet another module's.
target_link_options(biotope_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL,--wrap=stderr>)
set(package ${PROJECT_BINARY_DIR}/python/biotope)
set_target_properties(biotope_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})

file(GLOB files CONFIGURE_DEPENDS biotope/*.py biotope/*.pyi biotope/py.typed)
foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    add_custom_command(OUTPUT ${package}/${name} DEPENDS ${file} VERBATIM
        COMMAND ${CMAKE_COMMAND} -E copy ${file} ${package}/${name})
    target_sources(biotope_python PRIVATE ${package}/${name})
endforeach()

if(SKBUILD)
    set(destination biotope)
else()
    set(destination lib/python3/dist-packages/biotope)
endif()
install(TARGETS biotope_python LIBRARY DESTINATION ${destination} COMPONENT python)
install(FILES ${files} DESTINATION ${destination} COMPONENT python)
