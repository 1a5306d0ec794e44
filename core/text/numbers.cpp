#include "core/text/error.h"
#include "core/text/regex.h"

#include <array>
#include <charconv>
#include <cmath>
#include <fast_float/fast_float.h>

namespace biotope {
namespace {

template <typename... Arguments>
std::string digitsOf(Arguments... arguments)
{
    std::array<char, 400> digits; // NOLINT(*-member-init): only what is written is read.
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), arguments...).ptr};
}

template <typename T>
std::string shortestDigits(T value)
{
    const bool plain = value == 0 || (std::abs(value) >= 1e-5 && std::abs(value) < 1e15);
    return digitsOf(value, plain ? std::chars_format::fixed : std::chars_format::scientific);
}

template <typename T>
std::optional<T> parseBare(std::string_view text)
{
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    T value{};
    const char* end = text.data() + text.size();
    const auto whole = [&](auto result) { return result.ec == std::errc{} && result.ptr == end; };
    if constexpr (std::floating_point<T>) {
        // Before version 5, fast_float rounds what is out of range to infinity.
        return whole(fast_float::from_chars(text.data(), end, value)) &&
                       (!std::isinf(value) || text.find_first_of("iI") != std::string_view::npos)
                   ? std::optional(value)
                   : std::nullopt;
    } else {
        return whole(std::from_chars(text.data(), end, value)) ? std::optional(value)
                                                               : std::nullopt;
    }
}

} // namespace

std::string toText(double value)
{
    return shortestDigits(value);
}

std::string toText(float value)
{
    return shortestDigits(value);
}

std::string roundedText(double value, int digits)
{
    return digitsOf(value, std::chars_format::general, digits);
}

std::string fixedText(double value, int decimals)
{
    return digitsOf(value, std::chars_format::fixed, decimals);
}

std::string hexText(std::uint64_t value, size_t digits)
{
    const std::string text = digitsOf(value, 16);
    return std::string(digits - std::min(digits, text.size()), '0') + text;
}

std::string byteSizeText(double bytes)
{
    constexpr std::array units{"B", "KiB", "MiB", "GiB", "TiB", "PiB"};
    size_t unit = 0;
    for (; bytes >= 1024 && unit + 1 < units.size(); ++unit) {
        bytes /= 1024;
    }
    return roundedText(bytes, 4) + ' ' + units[unit];
}

template <typename T>
std::optional<T> parseNumber(std::string_view text)
{
    const std::optional<T> number = parseBare<T>(text);
    return number ? number : parseBare<T>(trimmed(text));
}

template std::optional<double> parseNumber(std::string_view);
template std::optional<float> parseNumber(std::string_view);
template std::optional<unsigned char> parseNumber(std::string_view);
template std::optional<int> parseNumber(std::string_view);
template std::optional<unsigned> parseNumber(std::string_view);
template std::optional<long> parseNumber(std::string_view);
template std::optional<unsigned long> parseNumber(std::string_view);
template std::optional<long long> parseNumber(std::string_view);
template std::optional<unsigned long long> parseNumber(std::string_view);

std::optional<bool> parseTruth(std::string_view text)
{
    static const Strings trues{"true", "t", "yes", "on", "wahr", "verdadero", "verdadeiro"};
    static const Strings falses{"false", "f", "no", "off", "falsch", "falso"};
    return containsName(trues, text)    ? std::optional(true)
           : containsName(falses, text) ? std::optional(false)
                                        : std::nullopt;
}

Strings splitValues(std::string_view list)
{
    static const Regex inside(R"((?<!\d)\d+,0\d+(?=[,.]|$))");
    if (const Strings match = inside.find(list); !match.empty()) {
        throw InputError(Text::tr("\"%1\" looks like one number, but commas separate values here; "
                                  "write a decimal point, and no thousands separators"),
                         match[0]);
    }
    return split(list, ',');
}

std::string twoReadings(const std::string& number, char mark)
{
    return filled(Text::tr("\"%1\" is ambiguous: it may be %2 or %3; write a decimal point, and no "
                           "thousands separators"),
                  replaced(number, '.', mark), parseNumber<double>(number).value_or(0),
                  replaced(number, '.', ""));
}

} // namespace biotope
