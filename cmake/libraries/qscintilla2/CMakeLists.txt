cmake_minimum_required(VERSION 3.25)
project(qscintilla2 CXX)
find_package(Qt6 REQUIRED COMPONENTS Widgets)

# Of its hundred languages, only Python.
set(scintilla ${SOURCE}/scintilla)
file(READ ${scintilla}/src/Catalogue.cpp catalogue)
string(REPLACE "LINK_LEXER(lmPython)" "KEEP" catalogue "${catalogue}")
string(REGEX REPLACE "LINK_LEXER\\(lm[A-Za-z0-9_]+\\)" "" catalogue "${catalogue}")
string(REPLACE "KEEP" "LINK_LEXER(lmPython)" catalogue "${catalogue}")
file(WRITE ${CMAKE_BINARY_DIR}/Catalogue.cpp "${catalogue}")

file(GLOB sources ${scintilla}/src/*.cpp ${scintilla}/lexlib/*.cpp ${SOURCE}/src/*.cpp
    ${SOURCE}/src/*.h ${SOURCE}/src/Qsci/*.h)
list(FILTER sources EXCLUDE REGEX "/(Catalogue|qsciprinter|qscilexer[a-z0-9]+)\\.[a-z]+$")
add_library(qscintilla2_qt6 STATIC ${sources} ${CMAKE_BINARY_DIR}/Catalogue.cpp
    ${scintilla}/lexers/LexPython.cpp ${SOURCE}/src/qscilexerpython.cpp
    ${SOURCE}/src/Qsci/qscilexerpython.h)
set_target_properties(qscintilla2_qt6 PROPERTIES AUTOMOC ON)
target_compile_definitions(qscintilla2_qt6 PRIVATE SCINTILLA_QT SCI_LEXER INCLUDE_DEPRECATED_FEATURES)
target_include_directories(qscintilla2_qt6 PRIVATE ${SOURCE}/src ${scintilla}/include
    ${scintilla}/lexlib ${scintilla}/src)
target_link_libraries(qscintilla2_qt6 PRIVATE Qt6::Widgets)
install(TARGETS qscintilla2_qt6)
install(DIRECTORY ${SOURCE}/src/Qsci TYPE INCLUDE)
