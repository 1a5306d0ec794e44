#include "core/text/decoder.h"

#include <boost/locale/utf.hpp>
#include <iterator>
#include <vector>
#include <windows.h>

namespace biotope {
namespace {

namespace utf = boost::locale::utf;

template <typename Units>
std::string toUtf8(const Units& units, size_t& faults)
{
    std::string text;
    for (auto at = units.begin(); at != units.end();) {
        auto next = at;
        utf::code_point point =
            utf::utf_traits<typename Units::value_type>::decode(next, units.end());
        if (point == utf::illegal || point == utf::incomplete) {
            point = 0xfffd;
            next = at + 1;
            ++faults;
        }
        utf::utf_traits<char>::encode(point, std::back_inserter(text));
        at = next;
    }
    return text;
}

template <typename Unit>
std::string fromUnits(std::string_view bytes, std::string_view encoding, size_t& faults)
{
    const bool hasMark = !encoding.ends_with('E');
    const bool isBigEndian = hasMark ? bytes.front() != '\xff' : encoding.ends_with("BE");
    bytes.remove_prefix(hasMark ? sizeof(Unit) : 0);
    std::vector<Unit> units(bytes.size() / sizeof(Unit));
    for (size_t at = 0; at < units.size() * sizeof(Unit); ++at) {
        const size_t place = isBigEndian ? sizeof(Unit) - 1 - at % sizeof(Unit) : at % sizeof(Unit);
        units[at / sizeof(Unit)] |= Unit(Unit(std::uint8_t(bytes[at])) << 8 * place);
    }
    if (bytes.size() % sizeof(Unit) != 0) {
        units.push_back(0xd800); // Means nothing on its own.
    }
    return toUtf8(units, faults);
}

} // namespace

// Windows has no iconv.
std::string decoded(std::string_view bytes, const char* encoding, size_t unit, size_t& faults)
{
    if (unit > 1) {
        return unit == 2 ? fromUnits<char16_t>(bytes, encoding, faults)
                         : fromUnits<char32_t>(bytes, encoding, faults);
    }
    if (encoding == std::string_view("UTF-8")) {
        return toUtf8(bytes, faults);
    }
    std::wstring wide(bytes.size(), 0);
    MultiByteToWideChar(1252, 0, bytes.data(), int(bytes.size()), wide.data(), int(wide.size()));
    for (wchar_t& letter : wide) {
        // The five bytes that the code page leaves out come through as control characters.
        letter = letter >= 0x80 && letter < 0xa0 ? wchar_t(0xd800) : letter;
    }
    return toUtf8(wide, faults);
}

} // namespace biotope
