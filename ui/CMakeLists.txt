add_library(biotope_ui STATIC)

# Each folder may use the ones that it names, and all that those use.
macro(feature folder)
    set(used ${ARGN})
    list(TRANSFORM used PREPEND ui/)
    biotope_folder(biotope_ui ui/${folder} USES ${used})
endmacro()

biotope_folder(biotope_ui ui/widgets USES core/guide core/run/headless core/lab/search)
feature(session widgets)
feature(gallery widgets)
feature(help widgets)
feature(document session gallery)
feature(welcome session gallery)
feature(timeline document)
biotope_folder(biotope_ui ui/arena USES ui/session core/gpu)
feature(arena/controls arena)

set(panels inspect/brain inspect/behaviour inspect/family inspect/species
    analyse/charts analyse/chronicle analyse/export edit/parameters edit/world edit/colours)
foreach(panel IN LISTS panels)
    feature(${panel} session)
endforeach()
feature(inspect/genes analyse/charts)
feature(inspect/creature arena/controls)
feature(analyse/capture arena)
feature(analyse/lab document analyse/charts)
feature(edit/zones arena/controls edit/parameters)
feature(edit/schedule edit/parameters)
feature(edit/rules document)
feature(edit/lesson document edit/parameters)

feature(lesson document arena analyse/charts edit/parameters)
feature(edit/notes lesson)
feature(shell help welcome timeline edit/lesson inspect/creature inspect/genes analyse/capture analyse/lab
    edit/zones edit/schedule edit/rules edit/notes ${panels})

# QScintilla comes last, because its headers may share a folder with those of another Qt.
target_link_libraries(biotope_ui
    PUBLIC biotope_gpu Qt6::Widgets Qt6::OpenGLWidgets
    PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6::Svg> Qt6::PrintSupport QCustomPlotQt6 QScintilla)
if(NOT TARGET Qt6::Svg)
    include(${PROJECT_SOURCE_DIR}/cmake/icons.cmake)
    biotope_draw_icons(biotope_ui)
endif()
set_target_properties(biotope_ui PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 24)
# The window's time goes into Qt and the engine.
target_compile_options(biotope_ui PRIVATE $<$<CONFIG:Release>:-O1>)
target_precompile_headers(biotope_ui PRIVATE <QAction> <QApplication> <QBoxLayout> <QLabel> <QMenu>
    <QPainter> <QWidget> <algorithm> <cmath> <functional> <map> <memory> <span> <variant>)

file(GLOB assets CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/themes/*
    ${PROJECT_SOURCE_DIR}/resources/templates/* ${PROJECT_SOURCE_DIR}/resources/*.biotope
    ${PROJECT_SOURCE_DIR}/resources/thumbnails/*)
qt_add_resources(biotope_ui assets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${assets})

# The manual's pictures would be 30 MB of C++, so they go straight into an object file.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*)
foreach(page IN LISTS pages ITEMS README.md CHANGELOG.md LICENSE)
    string(APPEND entries "<file alias=\"${page}\">${PROJECT_SOURCE_DIR}/${page}</file>\n")
endforeach()
set(manual ${CMAKE_CURRENT_BINARY_DIR}/manual.qrc)
file(CONFIGURE OUTPUT ${manual} CONTENT "<RCC><qresource prefix='/manual'>\n@entries@</qresource></RCC>"
    @ONLY)

qt_add_big_resources(manual_object ${manual})
target_sources(biotope_ui PRIVATE ${manual_object})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(biotope_ui TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(biotope_ui translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
