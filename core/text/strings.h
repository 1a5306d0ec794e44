#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Text is UTF-8 everywhere. Positions are in bytes, unless a name says "letters".
namespace biotope {

using Strings = std::vector<std::string>;

/// What to look for in a text: one ASCII character, or another text.
class Needle {
public:
    // NOLINTBEGIN(google-explicit-constructor)
    Needle(char character) : m_text(1, character) {}
    Needle(const char* text) : m_text(text) {}
    Needle(std::string text) : m_text(std::move(text)) {}
    // NOLINTEND(google-explicit-constructor)

    std::string_view text() const { return m_text; }

private:
    std::string m_text;
};

bool contains(std::string_view text, const Needle& part);
size_t occurrences(std::string_view text, const Needle& part);
std::string replaced(std::string_view text, const Needle& from, const Needle& to);
/// For HTML and XML, between tags or in double quotes.
std::string markupText(std::string_view text);
std::string repeated(std::string_view text, size_t times);
/// Without its last bytes.
std::string chopped(std::string_view text, size_t bytes);

/// The whole text, if it has no separator.
std::string before(std::string_view text, const Needle& separator);
std::string afterLast(std::string_view text, const Needle& separator);
/// Empty, if it has no separator.
std::string after(std::string_view text, const Needle& separator);
std::string beforeLast(std::string_view text, const Needle& separator);

Strings split(std::string_view text, const Needle& separator);
Strings splitSkippingEmpty(std::string_view text, const Needle& separator);
std::string joined(const Strings& parts, const Needle& separator);

bool contains(const Strings& list, std::string_view item);
/// -1 if it is not there.
ptrdiff_t indexOf(const Strings& list, std::string_view item);
/// Empty beyond either end.
std::string itemAt(const Strings& list, ptrdiff_t index);
Strings slice(const Strings& list, size_t first, size_t count = std::string::npos);
void append(Strings& list, const Strings& more);
Strings concatenated(Strings list, const Strings& more);
/// Keeps the first of each.
void removeDuplicates(Strings& list);

// These know Unicode. A byte that is not UTF-8 counts as one letter, and is left as it is.

/// With U+FFFD for each byte that is not UTF-8.
std::u32string codePoints(std::string_view text);
std::u16string toUtf16(std::string_view text);
std::string toUtf8(char32_t code);
size_t letterCount(std::string_view text);
std::string firstLetters(std::string_view text, size_t count);
/// Filled up with spaces to so many letters.
std::string padded(std::string_view text, size_t letters);

bool isLetter(char32_t code);
bool isLetterOrNumber(char32_t code);
bool isSpace(char32_t code);

std::string trimmed(std::string_view text);
/// Trimmed, and with one space for each run of white space.
std::string simplified(std::string_view text);
std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);
/// A form in which texts that differ only in case are equal.
std::string caseFolded(std::string_view text);

/// Names are the same in any letter case.
bool sameName(std::string_view first, std::string_view second);
bool containsName(const Strings& names, std::string_view name);

} // namespace biotope
