# Every layer shares one precompiled header, so all of them compile with these definitions.
add_library(biotope_core_pch OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
target_link_libraries(biotope_core_pch PUBLIC hwy::hwy)
target_precompile_headers(biotope_core_pch PRIVATE <algorithm> <array> <cmath> <functional> <map>
    <memory> <optional> <span> <string> <variant> <vector>)

biotope_layer(text text)
target_link_libraries(biotope_text PRIVATE PkgConfig::utf8proc PkgConfig::pcre2 Iconv::Iconv
    FastFloat::fast_float)

biotope_layer(platform platform USES biotope_text)
target_link_libraries(biotope_platform PUBLIC Threads::Threads PRIVATE ${CMAKE_DL_LIBS})
biotope_embed_files(biotope_platform)

biotope_layer(base base USES biotope_platform hwy::hwy)
biotope_layer(space space USES biotope_base)
biotope_layer(brain brain USES biotope_base)
target_include_directories(biotope_brain SYSTEM PRIVATE ${Boost_INCLUDE_DIRS})
biotope_layer(body body USES biotope_base)
biotope_layer(world world USES biotope_space biotope_brain biotope_body)
target_link_libraries(biotope_world PRIVATE PkgConfig::xxhash)

foreach(kind plants hunters breeders flock slime ants algae fish swimmers)
    biotope_layer(${kind} life/${kind} USES biotope_world)
    list(APPEND kinds biotope_${kind})
endforeach()
biotope_layer(life life USES ${kinds})
# Later layers see the registry, and no kind.
set_property(GLOBAL PROPERTY biotope_life_visible core/life)

biotope_layer(rules rules USES biotope_world)
target_link_libraries(biotope_rules PRIVATE taocpp::pegtl)

biotope_layer(picture picture USES biotope_world)
# These passes turn the glyphs' min and max into branches, after which GCC makes no vectors of them.
set_source_files_properties(picture/brush.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS
    "$<$<CXX_COMPILER_ID:GNU>:-fno-thread-jumps;-fno-tree-pre;-fno-split-paths>")
biotope_layer(history history USES biotope_world)
target_link_libraries(biotope_history PRIVATE PkgConfig::zstd)
biotope_layer(io io USES biotope_life biotope_rules biotope_picture biotope_history)
target_link_libraries(biotope_io PRIVATE PkgConfig::zstd PkgConfig::xxhash PkgConfig::md PNG::PNG
    tomlplusplus::tomlplusplus)
target_link_libraries(biotope_io PUBLIC nlohmann_json::nlohmann_json)
target_include_directories(biotope_io SYSTEM PRIVATE ${Boost_INCLUDE_DIRS})

biotope_layer(lab lab USES biotope_io)
target_include_directories(biotope_lab SYSTEM PRIVATE ${Boost_INCLUDE_DIRS})

biotope_layer(run run USES biotope_lab)

biotope_layer(gpu gpu USES biotope_run biotope_flock biotope_slime)
target_link_libraries(biotope_gpu PRIVATE PkgConfig::epoxy)
set_property(GLOBAL PROPERTY biotope_gpu_visible core/gpu)

find_package(Git QUIET)
add_custom_target(biotope_version_stamp
    COMMAND ${CMAKE_COMMAND} -DVERSION=${PROJECT_VERSION} -DGIT=${GIT_EXECUTABLE}
            -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/version.cpp
            -P ${PROJECT_SOURCE_DIR}/cmake/write_version.cmake
    BYPRODUCTS version.cpp VERBATIM)
add_library(biotope_version STATIC ${CMAKE_CURRENT_BINARY_DIR}/version.cpp)
add_dependencies(biotope_version biotope_version_stamp)
target_link_libraries(biotope_io PRIVATE biotope_version)
