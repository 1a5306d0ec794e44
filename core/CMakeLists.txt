add_library(biotope_core STATIC)

# What runs once for a file or a world, and not for each agent, compiles in half the time with little
# optimisation.
add_library(biotope_core_cold OBJECT)
set(cold io/scenario io/snapshot io/genome io/load guide lab lab/search run/headless rules/values rules/translation
    rules/builtins rules/compiler rules/declarations)
target_compile_options(biotope_core_cold PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O1>>)

# Each folder may use the ones that it names, and all that those use.
macro(layer folder)
    set(used ${ARGN})
    list(TRANSFORM used PREPEND core/)
    if(${folder} IN_LIST cold)
        biotope_folder(biotope_core_cold core/${folder} USES ${used})
    else()
        biotope_folder(biotope_core core/${folder} USES ${used})
    endif()
endmacro()

layer(text)
layer(platform text)
if(WIN32)
    set(system text/windows platform/windows)
elseif(EMSCRIPTEN)
    set(system text/iconv platform/posix platform/browser)
else()
    set(system text/iconv platform/posix platform/linux)
endif()
foreach(folder IN LISTS system)
    layer(${folder} platform)
endforeach()
layer(base platform)
layer(space base)
layer(space/neighbours space)
layer(space/zones space)
layer(brain base)
layer(trace base)
layer(rules/maths)
layer(heredity base rules/maths)
layer(agents space/neighbours space/zones brain trace heredity)
layer(behaviour agents)
layer(body agents)

foreach(kind plants hunters breeders flock slime ants algae fish swimmers)
    layer(life/${kind} behaviour body)
    list(APPEND kinds life/${kind})
endforeach()
layer(life ${kinds})
# Later layers see the registry, and no kind.
list(TRANSFORM kinds PREPEND core/)
biotope_hide(core/life ${kinds})

layer(scenario behaviour)
layer(world scenario)
layer(measure world)

layer(picture measure body)
layer(history measure body)

layer(io/codecs picture history)
layer(io/tables io/codecs)

layer(rules/syntax base)
layer(rules/ir rules/syntax rules/maths)
layer(rules/values rules/ir)
layer(rules/translation rules/values)
layer(rules/builtins rules/translation)
layer(rules/compiler rules/builtins)
layer(rules/declarations rules/compiler io/tables)
layer(rules/census scenario rules/maths)
layer(rules/vm rules/ir rules/census)
layer(rules/heredity rules/translation scenario)
if(EMSCRIPTEN)
    biotope_headers(core/rules/native USES core/rules/vm)
    layer(rules/native/absent rules/native)
else()
    layer(rules/native rules/vm)
endif()
layer(rules/kind rules/declarations rules/native rules/heredity)


layer(io/scenario life rules/kind)
layer(io/genome io/codecs)
layer(io/snapshot io/scenario)
layer(io/export io/scenario)
layer(io/load io/snapshot)

layer(run io/load io/export io/genome)
layer(run/queries run)

layer(run/live run/queries)

layer(guide run/live)
if(NOT EMSCRIPTEN)
    layer(run/headless run/queries)
    layer(lab run)
    layer(lab/search lab)

    add_library(biotope_gpu STATIC)
    biotope_folder(biotope_gpu core/gpu USES core/run core/life/flock core/life/slime)
    biotope_hide(core/gpu ${kinds})
    target_compile_options(biotope_gpu PRIVATE $<$<CONFIG:Release>:-O1>)
    target_link_libraries(biotope_gpu PUBLIC biotope_core PRIVATE PkgConfig::epoxy)
    set_target_properties(biotope_gpu PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(target biotope_core biotope_core_cold)
        target_link_libraries(${target} PUBLIC Threads::Threads PRIVATE asmjit::asmjit ${CMAKE_DL_LIBS})
    endforeach()
endif()

biotope_embed_files(biotope_core)
foreach(target biotope_core biotope_core_cold)
    target_link_libraries(${target}
        PUBLIC hwy::hwy nlohmann_json::nlohmann_json
        PRIVATE PkgConfig::utf8proc PkgConfig::pcre2 PkgConfig::md PkgConfig::zstd PkgConfig::xxhash
            $<TARGET_NAME_IF_EXISTS:Iconv::Iconv> FastFloat::fast_float PNG::PNG taocpp::pegtl tomlplusplus::tomlplusplus)
    target_include_directories(${target} SYSTEM PRIVATE ${BOOST_INCLUDE_DIR} ${RANDOM123_INCLUDE_DIR})
endforeach()
target_sources(biotope_core PRIVATE $<TARGET_OBJECTS:biotope_core_cold>)

# Most of a small file's time goes into its headers, so each folder is compiled as one file. 
set_target_properties(biotope_core biotope_core_cold PROPERTIES UNITY_BUILD_MODE GROUP)


# These passes turn the glyphs' min and max into branches, after which GCC makes no vectors of them.
set_source_files_properties(picture/brush.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS
    "$<$<CXX_COMPILER_ID:GNU>:-fno-thread-jumps;-fno-tree-pre;-fno-split-paths>")

# This kernel is plain loops, for the compiler to vectorise.
set_source_files_properties(rules/vm/lanes_kernel.cpp PROPERTIES COMPILE_OPTIONS
    "$<$<CXX_COMPILER_ID:GNU>:-fno-thread-jumps;-fno-tree-pre;-fno-split-paths>")

find_package(Git QUIET)
add_custom_target(biotope_version_stamp
    COMMAND ${CMAKE_COMMAND} -DVERSION=${PROJECT_VERSION} -DGIT=${GIT_EXECUTABLE}
            -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/version.cpp
            -P ${PROJECT_SOURCE_DIR}/cmake/write_version.cmake
    BYPRODUCTS version.cpp VERBATIM)
add_library(biotope_version STATIC ${CMAKE_CURRENT_BINARY_DIR}/version.cpp)
add_dependencies(biotope_version biotope_version_stamp)
target_link_libraries(biotope_core PUBLIC biotope_version)
