// Stands in for ffmpeg, of which Debian has no build for Windows. It opens files as ffmpeg does,
// and copies its first input to its output.

#include <algorithm>
#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <string_view>
#include <vector>

int wmain(int count, wchar_t** words)
{
    const std::vector<std::wstring_view> arguments(words, words + count);
    const std::wstring_view source = *(std::ranges::find(arguments, L"-i") + 1);
    _setmode(_fileno(stdin), _O_BINARY);
    std::FILE* input = source == L"pipe:0" ? stdin : _wfopen(source.data(), L"rb");
    std::FILE* output = _wfopen(arguments.back().data(), L"wb");
    if (input == nullptr || output == nullptr) {
        std::perror("ffmpeg");
        return 1;
    }
    for (int byte = 0; (byte = std::fgetc(input)) != EOF;) {
        std::fputc(byte, output);
    }
    return std::fclose(output);
}
