#include "core/text/encoding.h"
#include "core/text/decoder.h"

namespace biotope {
namespace {

std::string toUnicode(std::string_view bytes)
{
    using namespace std::string_view_literals;
    size_t faults = 0;
    if (bytes.starts_with("\xff\xfe\0\0"sv) || bytes.starts_with("\0\0\xfe\xff"sv)) {
        return decoded(bytes, "UTF-32", 4, faults);
    }
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
        return decoded(bytes, "UTF-16", 2, faults);
    }
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return decoded(bytes, bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE", 2, faults);
    }
    bytes.remove_prefix(bytes.starts_with("\ufeff") ? 3 : 0);
    std::string text = decoded(bytes, "UTF-8", 1, faults);
    return faults == 0 ? std::move(text) : decoded(bytes, "WINDOWS-1252", 1, faults);
}

} // namespace

std::string plainText(std::string_view bytes)
{
    std::string text = toUnicode(bytes);
    if (text.ends_with('\x1a')) {
        text.pop_back();
    }
    return contains(text, '\r') ? replaced(replaced(text, "\r\n", '\n'), '\r', '\n')
                                : std::move(text);
}

} // namespace biotope
