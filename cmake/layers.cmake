# Most of a small file's time goes into its headers, so files are compiled in batches. Where that is
# turned off, as for the linter, a precompiled header does the same job.
function(biotope_share_headers target)
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} REUSE_FROM biotope_core_pch)
    endif()
endfunction()

# biotope_layer(NAME FOLDER [USES target...]) makes the library biotope_NAME of a folder's sources.
# The build fails if a file there includes a header of a core/ layer that USES does not reach.
function(biotope_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 layer "" "" "USES")
    set(target biotope_${name})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${layer_USES})
    biotope_share_headers(${target})

    # Kernels hold their own vector code; the compiler must not turn the scalar target into another.
    set(kernels ${sources})
    list(FILTER kernels INCLUDE REGEX "_kernel\\.cpp$")
    set_source_files_properties(${kernels} PROPERTIES
        COMPILE_OPTIONS -fno-tree-vectorize SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

    biotope_check_includes(${target} ${target} core/${folder} "${sources}" ${layer_USES})
endfunction()

# biotope_feature(NAME [USES feature...]) adds the folder ui/NAME to the library biotope_ui. It may
# include from the features and layers that USES reaches, and from no others.
function(biotope_feature name)
    cmake_parse_arguments(PARSE_ARGV 1 feature "" "" "USES")
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    target_sources(biotope_ui PRIVATE ${sources})
    biotope_check_includes(biotope_ui ${name} ui/${name} "${sources}" ${feature_USES})
endfunction()

# Later calls can list NAME among the remaining arguments, to see FOLDER and all that it sees.
function(biotope_check_includes target name folder sources)
    set(visible ${folder})
    foreach(used IN LISTS ARGN)
        get_property(folders GLOBAL PROPERTY ${used}_visible)
        list(APPEND visible ${folders})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_property(GLOBAL PROPERTY ${name}_visible ${visible})

    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.includes)
    add_custom_command(OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} "-DSOURCES=${sources}" "-DVISIBLE=${visible}" -DSTAMP=${stamp}
                -P ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake
        DEPENDS ${sources} COMMENT "Checking the includes of ${folder}" VERBATIM)
    target_sources(${target} PRIVATE ${stamp})
endfunction()

# Makes the presets and the shaders part of a library; see core/platform/embedded_files.h.
function(biotope_embed_files target)
    set(resources ${PROJECT_SOURCE_DIR}/resources)
    file(GLOB files CONFIGURE_DEPENDS ${resources}/presets/* ${resources}/shaders/*
        ${resources}/roles.toml ${PROJECT_SOURCE_DIR}/core/picture/*.glsl)
    string(REPLACE "${resources}/" ":/" names "${files}")
    string(REPLACE "${PROJECT_SOURCE_DIR}/core/picture/" ":/shaders/" names "${names}")
    set(script ${PROJECT_SOURCE_DIR}/cmake/embed_files.cmake)
    add_custom_command(OUTPUT embedded_files.cpp DEPENDS ${files} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" "-DNAMES=${names}" -DOUTPUT=embedded_files.cpp
                -P ${script})
    target_sources(${target} PRIVATE embedded_files.cpp)
    set_source_files_properties(embedded_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
