# biotope_folder(TARGET FOLDER [USES folder...]) adds a folder's sources to a library. Folders are
# named from the project's root. The build fails if a file there includes a header of a folder that
# USES does not reach, directly or through the folders that those use.
function(biotope_folder target folder)
    cmake_parse_arguments(PARSE_ARGV 2 given "" "" "USES")
    set(path ${PROJECT_SOURCE_DIR}/${folder})
    file(GLOB sources CONFIGURE_DEPENDS ${path}/*.cpp ${path}/*.h)
    target_sources(${target} PRIVATE ${sources})
    string(MAKE_C_IDENTIFIER ${folder} name)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})

    # Kernels hold their own vector code; the compiler must not turn the scalar target into another.
    set(kernels ${sources})
    list(FILTER kernels INCLUDE REGEX "_kernel\\.cpp$")
    set_source_files_properties(${kernels} PROPERTIES
        COMPILE_OPTIONS -fno-tree-vectorize SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

    biotope_headers(${folder} USES ${given_USES})
    get_property(visible GLOBAL PROPERTY ${folder}_visible)

    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.includes)
    set(script ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
    add_custom_command(OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} "-DSOURCES=${sources}" "-DVISIBLE=${visible}" -DSTAMP=${stamp}
                -P ${script}
        DEPENDS ${sources} ${script} COMMENT "Checking the includes of ${folder}" VERBATIM)
    target_sources(${target} PRIVATE ${stamp})
endfunction()

# Lets others use a folder's headers, and those that it uses, without compiling any of it.
function(biotope_headers folder)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "USES")
    set(visible ${folder})
    foreach(used IN LISTS given_USES)
        get_property(folders GLOBAL PROPERTY ${used}_visible)
        if(NOT folders)
            message(FATAL_ERROR "${folder} uses ${used}, which must be listed before it")
        endif()
        list(APPEND visible ${folders})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_property(GLOBAL PROPERTY ${folder}_visible ${visible})
endfunction()

# The folders that use FOLDER from now on cannot see the remaining ones through it.
function(biotope_hide folder)
    get_property(visible GLOBAL PROPERTY ${folder}_visible)
    list(REMOVE_ITEM visible ${ARGN})
    set_property(GLOBAL PROPERTY ${folder}_visible ${visible})
endfunction()

# Makes the presets and the shaders part of a library; see core/platform/embedded_files.h.
function(biotope_embed_files target)
    set(resources ${PROJECT_SOURCE_DIR}/resources)
    file(GLOB files CONFIGURE_DEPENDS ${resources}/presets/* ${resources}/shaders/*
        ${resources}/*.toml ${PROJECT_SOURCE_DIR}/core/picture/*.glsl)
    string(REPLACE "${resources}/" ":/" names "${files}")
    string(REPLACE "${PROJECT_SOURCE_DIR}/core/picture/" ":/shaders/" names "${names}")
    set(script ${PROJECT_SOURCE_DIR}/cmake/embed_files.cmake)
    add_custom_command(OUTPUT embedded_files.cpp DEPENDS ${files} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" "-DNAMES=${names}" -DOUTPUT=embedded_files.cpp
                -P ${script})
    target_sources(${target} PRIVATE embedded_files.cpp)
    set_source_files_properties(embedded_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
