#include "core/text/strings.h"

#include <array>
#include <utf8proc.h>

namespace biotope {
namespace {

constexpr char32_t replacementCharacter = 0xfffd;

struct Letter {
    char32_t code;
    std::string_view bytes;
};

/// Removes the first letter of a text that is not empty.
Letter takeLetter(std::string_view& text)
{
    utf8proc_int32_t code = static_cast<unsigned char>(text.front());
    const auto length =
        code < 0x80 ? 1
                    : utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &code);
    const Letter letter{length > 0 ? char32_t(code) : replacementCharacter,
                        text.substr(0, length > 0 ? size_t(length) : 1)};
    text.remove_prefix(letter.bytes.size());
    return letter;
}

char32_t foldedLetter(char32_t code)
{
    if (code < 0x80) {
        return code >= 'A' && code <= 'Z' ? code + ('a' - 'A') : code;
    }
    // By way of the capital, so that a final sigma is a sigma. The Turkish i's stay apart.
    const bool turkish = code == U'İ' || code == U'ı';
    return turkish ? code : char32_t(utf8proc_tolower(utf8proc_toupper(utf8proc_int32_t(code))));
}

template <typename Change>
std::string withEachLetter(std::string_view text, Change change)
{
    std::string result;
    while (!text.empty()) {
        const Letter letter = takeLetter(text);
        const auto changed = char32_t(change(utf8proc_int32_t(letter.code)));
        result += changed == letter.code ? std::string(letter.bytes) : toUtf8(changed);
    }
    return result;
}

bool hasCategory(char32_t code, utf8proc_category_t first, utf8proc_category_t last)
{
    const utf8proc_category_t category = utf8proc_category(utf8proc_int32_t(code));
    return category >= first && category <= last;
}

} // namespace

std::u32string codePoints(std::string_view text)
{
    std::u32string codes;
    while (!text.empty()) {
        codes += takeLetter(text).code;
    }
    return codes;
}

std::u16string toUtf16(std::string_view text)
{
    std::u16string units;
    for (const char32_t code : codePoints(text)) {
        if (code > 0xffff) {
            units += char16_t(0xd7c0 + (code >> 10));
        }
        units += char16_t(code > 0xffff ? 0xdc00 + (code & 0x3ff) : code);
    }
    return units;
}

std::string toUtf8(char32_t code)
{
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(utf8proc_int32_t(code), bytes.data());
    return {bytes.begin(), bytes.begin() + length};
}

size_t letterCount(std::string_view text)
{
    size_t count = 0;
    for (; !text.empty(); ++count) {
        takeLetter(text);
    }
    return count;
}

std::string firstLetters(std::string_view text, size_t count)
{
    std::string_view rest = text;
    for (; count > 0 && !rest.empty(); --count) {
        takeLetter(rest);
    }
    return chopped(text, rest.size());
}

std::string padded(std::string_view text, size_t letters)
{
    return std::string(text).append(letters - std::min(letters, letterCount(text)), ' ');
}

bool isLetter(char32_t code)
{
    return hasCategory(code, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO);
}

bool isLetterOrNumber(char32_t code)
{
    return isLetter(code) || hasCategory(code, UTF8PROC_CATEGORY_ND, UTF8PROC_CATEGORY_NO);
}

bool isSpace(char32_t code)
{
    return code == ' ' || (code >= '\t' && code <= '\r') || code == 0x85 ||
           (code > 0x7f && hasCategory(code, UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZP));
}

std::string trimmed(std::string_view text)
{
    const char* first = nullptr;
    const char* end = nullptr;
    while (!text.empty()) {
        if (const Letter letter = takeLetter(text); !isSpace(letter.code)) {
            first = first != nullptr ? first : letter.bytes.data();
            end = text.data();
        }
    }
    return {first, end};
}

std::string simplified(std::string_view text)
{
    const auto plain = [](char32_t code) { return isSpace(code) ? U' ' : code; };
    return joined(splitSkippingEmpty(withEachLetter(text, plain), ' '), ' ');
}

std::string lowerCase(std::string_view text)
{
    // Unicode's one letter whose small form is two.
    return withEachLetter(replaced(text, "İ", "i\u0307"), utf8proc_tolower);
}

std::string upperCase(std::string_view text)
{
    return withEachLetter(text, utf8proc_toupper);
}

std::string caseFolded(std::string_view text)
{
    return withEachLetter(text, foldedLetter);
}

bool sameName(std::string_view first, std::string_view second)
{
    while (!first.empty() && !second.empty()) {
        if (foldedLetter(takeLetter(first).code) != foldedLetter(takeLetter(second).code)) {
            return false;
        }
    }
    return first.empty() && second.empty();
}

bool containsName(const Strings& names, std::string_view name)
{
    return std::ranges::any_of(names,
                               [&](const std::string& each) { return sameName(each, name); });
}

} // namespace biotope
