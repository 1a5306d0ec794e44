#include "core/text/encoding.h"

#include <iconv.h>
#include <memory>

namespace biotope {
namespace {

/// Code units of `unit` bytes that mean nothing become U+FFFD, and are counted.
std::string decoded(std::string_view bytes, const char* encoding, size_t unit, size_t& faults)
{
    const std::unique_ptr<void, int (*)(iconv_t)> converter(iconv_open("UTF-8", encoding),
                                                            iconv_close);
    std::string text;
    std::string part(size_t{1} << 14, 0);
    char* from = const_cast<char*>(bytes.data());
    for (size_t left = bytes.size(); left > 0;) {
        char* to = part.data();
        size_t room = part.size();
        iconv(converter.get(), &from, &left, &to, &room);
        text.append(part.data(), to);
        if (to == part.data()) {
            text += "\ufffd";
            ++faults;
            from += std::min(unit, left);
            left -= std::min(unit, left);
        }
    }
    return text;
}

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
