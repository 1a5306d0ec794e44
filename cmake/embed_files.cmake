# Writes OUTPUT, which defines embeddedFiles(). NAMES are the paths that FILES get in the program.
cmake_minimum_required(VERSION 3.25)

foreach(name file IN ZIP_LISTS NAMES FILES)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND entries "{\"${name}\"sv, \"${bytes}\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"core/platform/embedded_files.h\"
using namespace std::string_view_literals;
std::span<const biotope::EmbeddedFile> biotope::embeddedFiles() {
static constexpr EmbeddedFile files[]{
${entries}};
return files;
}
")
