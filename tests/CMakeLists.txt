# The tests start programs and make temporary folders with Qt, even those of the engine.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(GTest REQUIRED)
if(WIN32)
    add_library(rapidcheck INTERFACE)
    target_include_directories(rapidcheck INTERFACE support/stand_in)
else()
    find_package(rapidcheck REQUIRED)
endif()
find_package(benchmark REQUIRED)
include(GoogleTest)

add_library(biotope_test_support STATIC support/worlds.cpp)
target_link_libraries(biotope_test_support PUBLIC biotope_core GTest::gmock rapidcheck Qt6::Core)
target_compile_definitions(biotope_test_support PUBLIC
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

set(baselines bench/plain_swarms.cpp bench/plain_hunters.cpp)
add_library(biotope_bench_support STATIC bench/contender.cpp bench/worlds.cpp ${baselines})
target_link_libraries(biotope_bench_support PUBLIC biotope_core benchmark::benchmark)
set_source_files_properties(${baselines} PROPERTIES COMPILE_OPTIONS -O2)

# Tests spend their time in the libraries, and compile in half the time unoptimised.
function(biotope_tests target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE biotope_test_support)
    biotope_describe_program(${target})
    target_compile_options(${target} PRIVATE -O0)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 6)
    target_precompile_headers(${target} PRIVATE <QCoreApplication> <QTemporaryDir> <gmock/gmock.h>
        <gtest/gtest.h> <rapidcheck/gtest.h> <complex> <map> <set> <span> <variant>)
endfunction()

# The command line's tests need a shell, so scripts/check-windows runs those of Linux against it.
biotope_tests(biotope-tests core/*.cpp)
if(NOT WIN32)
    file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
    target_sources(biotope-tests PRIVATE ${sources})
endif()
target_link_libraries(biotope-tests PRIVATE GTest::gtest_main PkgConfig::xxhash PNG::PNG
    asmjit::asmjit biotope_bench_support biotope_gpu)
# asmjit has a function with the name of that macro.
target_compile_definitions(biotope-tests PRIVATE QT_NO_EMIT)
add_dependencies(biotope-tests biotope-cli)
gtest_discover_tests(biotope-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
    PROPERTIES TIMEOUT 600 ENVIRONMENT "RC_PARAMS=seed=1")

target_sources(biotope-tests PRIVATE ${PROJECT_SOURCE_DIR}/docs/example/moths.cpp)

biotope_tests(biotope-thread-tests threads/*.cpp)
target_link_libraries(biotope-thread-tests PRIVATE GTest::gtest_main biotope_bench_support)
add_test(NAME Threads COMMAND biotope-thread-tests)

if(WIN32)
    add_executable(biotope-windows-tests windows/windows_test.cpp)
    target_link_libraries(biotope-windows-tests PRIVATE biotope_test_support GTest::gtest_main)
    biotope_describe_program(biotope-windows-tests)
    add_executable(ffmpeg windows/ffmpeg_stand_in.cpp)
    target_link_options(ffmpeg PRIVATE -municode -static)
    set_target_properties(ffmpeg PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/stand-ins)
    add_dependencies(biotope-windows-tests biotope-cli ffmpeg)
    add_test(NAME Windows COMMAND biotope-windows-tests)
    return()
endif()

# Debian's Python modules are for its own interpreter, which need not be the first on the path.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME Readers COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/cli/readers_test.py
    $<TARGET_FILE:biotope-cli> ${CMAKE_CURRENT_SOURCE_DIR}/data/format-1/named.biotope)
foreach(part agreement arithmetic language turns)
    add_test(NAME Rules.${part} COMMAND ${PYTHON} -B
        ${CMAKE_CURRENT_SOURCE_DIR}/rules/${part}_test.py $<TARGET_FILE:biotope-cli>)
endforeach()

if(BIOTOPE_PYTHON)
    add_test(NAME Readme COMMAND ${PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/cli/readme_test.py
        ${PROJECT_BINARY_DIR})
    foreach(part records sweeps world interpreter heredity tables searches experiments manual)
        add_test(NAME Python.${part} COMMAND ${PYTHON} -B -m pytest -q -p no:cacheprovider
            ${CMAKE_CURRENT_SOURCE_DIR}/python/test_${part}.py)
        set_tests_properties(Python.${part} PROPERTIES TIMEOUT 600 ENVIRONMENT
            "PYTHONPATH=${PROJECT_BINARY_DIR}/python;BIOTOPE_CLI=$<TARGET_FILE:biotope-cli>")
    endforeach()
endif()

# Elsewhere it is only compiled, so that it keeps up with the readers.
if(BIOTOPE_FUZZ)
    add_executable(biotope-fuzz fuzz/fuzz.cpp)
    target_link_options(biotope-fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(biotope-fuzz OBJECT fuzz/fuzz.cpp)
endif()
target_link_libraries(biotope-fuzz PRIVATE biotope_core PkgConfig::xxhash)
target_compile_definitions(biotope-fuzz PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

add_executable(biotope-make-welcome support/make_welcome.cpp)
target_link_libraries(biotope-make-welcome PRIVATE biotope_core)

add_executable(biotope-gpu-bench bench/gpu_bench.cpp)
target_link_libraries(biotope-gpu-bench PRIVATE biotope_bench_support biotope_gpu)

add_executable(biotope-plain-models bench/standard/plain_models.cpp)
target_compile_options(biotope-plain-models PRIVATE -O2)

add_executable(biotope-long-run bench/long_run.cpp)
target_link_libraries(biotope-long-run PRIVATE biotope_bench_support)

if(BIOTOPE_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    biotope_tests(biotope-window-tests ui/*.cpp)
    target_link_libraries(biotope-window-tests PRIVATE biotope_ui Qt6::Test Qt6::Svg
        Qt6::PrintSupport QCustomPlotQt6)
    add_dependencies(biotope-window-tests biotope-cli)
    set_source_files_properties(ui/arena_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    add_test(NAME Translations COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/ui/translations_test.py
        $<TARGET_FILE:Qt6::lupdate>)
    set(display ${CMAKE_CURRENT_SOURCE_DIR}/support/with-display)
    set(tests $<TARGET_FILE:biotope-window-tests>)
    add_test(NAME Window COMMAND ${display} env RC_PARAMS=seed=1 ${tests}
        --gtest_filter=-*Monkey*:Backend.*)
    add_test(NAME Window.Gpu COMMAND ${display} ${tests} --gtest_filter=Backend.*)
    add_test(NAME Window.Monkey COMMAND ${display} ${tests} --gtest_filter=*Monkey*)
    add_test(NAME Window.AtDoubleScale COMMAND ${display} env QT_SCALE_FACTOR=2 ${tests}
        --gtest_filter=Arena.*)
    add_test(NAME Window.WithOpenGL COMMAND ${display} env BIOTOPE_TEST_OPENGL=1 ${tests}
        --gtest_filter=Arena.*:Drawing.*:Backend.*:*Float*)
    add_test(NAME Window.WithOpenGLAtDoubleScale COMMAND ${display} env BIOTOPE_TEST_OPENGL=1
        QT_SCALE_FACTOR=2 ${tests} --gtest_filter=Arena.*)
    add_test(NAME Window.WithOldOpenGL COMMAND ${display} env MESA_GL_VERSION_OVERRIDE=2.1
        BIOTOPE_TEST_NO_OPENGL=1 ${tests} --gtest_filter=Arena.*:Backend.*)
    add_test(NAME Window.WithoutOpenGL COMMAND ${display} --without-glx env QT_XCB_GL_INTEGRATION=none
        BIOTOPE_TEST_NO_OPENGL=1 ${tests} --gtest_filter=Arena.*:Backend.*)
    add_test(NAME Package COMMAND ${display} ${CMAKE_CURRENT_SOURCE_DIR}/support/check-package
        ${PROJECT_BINARY_DIR})
    set_tests_properties(Window Window.Gpu Window.Monkey Window.AtDoubleScale Window.WithOldOpenGL
        Window.WithOpenGL Window.WithOpenGLAtDoubleScale Window.WithoutOpenGL Package
        PROPERTIES TIMEOUT 900 RESOURCE_LOCK display)

    add_executable(biotope-window-bench bench/window_bench.cpp)
    target_link_libraries(biotope-window-bench PRIVATE biotope_ui biotope_bench_support)
endif()

add_executable(biotope-bench bench/crowds_bench.cpp bench/engine_bench.cpp bench/journal_bench.cpp
    bench/rivals_bench.cpp bench/zones_bench.cpp bench/creatures_bench.cpp bench/rules_bench.cpp)
set_target_properties(biotope-bench biotope_bench_support PROPERTIES UNITY_BUILD OFF)
target_link_libraries(biotope-bench PRIVATE biotope_bench_support benchmark::benchmark_main Qt6::Core)
target_compile_definitions(biotope-bench PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
