add_library(biotope_ui STATIC)

biotope_feature(widgets USES biotope_run)
biotope_feature(session USES widgets)
biotope_feature(gallery USES widgets)
biotope_feature(help USES widgets)
biotope_feature(document USES session gallery)
biotope_feature(arena USES session biotope_gpu)
biotope_feature(creature USES arena)
biotope_feature(capture USES arena)
biotope_feature(story USES session gallery)
biotope_feature(timeline USES document)
biotope_feature(lab USES document)
set(panels parameters world colours brain behaviour charts species family genes export)
foreach(panel IN LISTS panels)
    biotope_feature(${panel} USES session)
endforeach()
biotope_feature(zones USES arena parameters)
biotope_feature(schedule USES parameters)
biotope_feature(rules USES document)
biotope_feature(presentation USES arena charts gallery parameters)
biotope_feature(shell USES help creature capture story presentation timeline lab zones schedule rules
    ${panels})

# QScintilla comes last, because its headers may share a folder with those of another Qt.
target_link_libraries(biotope_ui
    PUBLIC biotope_gpu Qt6::Widgets Qt6::OpenGLWidgets
    PRIVATE biotope_version Qt6::Svg Qt6::PrintSupport Qt6::Charts QCustomPlotQt6 QScintilla)
set_target_properties(biotope_ui PROPERTIES AUTOMOC ON)
# The window's time goes into Qt and the engine.
target_compile_options(biotope_ui PRIVATE $<$<CONFIG:Release>:-O1>)
target_precompile_headers(biotope_ui PRIVATE <QAction> <QApplication> <QBoxLayout> <QLabel> <QMenu>
    <QPainter> <QWidget> <algorithm> <cmath> <functional> <map> <memory> <span> <variant>)

file(GLOB assets CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/themes/*
    ${PROJECT_SOURCE_DIR}/resources/templates/* ${PROJECT_SOURCE_DIR}/resources/*.biotope
    ${PROJECT_SOURCE_DIR}/resources/thumbnails/*)
qt_add_resources(biotope_ui assets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${assets})

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(biotope_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${pages} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        ${PROJECT_SOURCE_DIR}/LICENSE)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(biotope_ui TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(biotope_ui translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
