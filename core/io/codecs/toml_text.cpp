#include "core/io/codecs/toml_text.h"
#include "core/text/error.h"

#include <algorithm>

namespace biotope {
namespace {

bool isBareLetter(unsigned char byte)
{
    return byte < 0x80 && (isLetterOrNumber(byte) || byte == '_' || byte == '-');
}

/// Of the comment, string, word or single sign with which the text begins.
size_t tokenLength(std::string_view text)
{
    const char first = text.front();
    if (first == '#') {
        return std::min(text.find('\n'), text.size());
    }
    if (first == '"' || first == '\'') {
        const std::string quotes(text.starts_with(std::string(3, first)) ? 3 : 1, first);
        size_t end = quotes.size();
        while (end < text.size() && !text.substr(end).starts_with(quotes)) {
            end += first == '"' && text[end] == '\\' ? 2 : 1;
        }
        // A long string may itself end in quotes.
        return std::min(quotes.size() > 1 ? text.find_first_not_of(first, end) : end + 1,
                        text.size());
    }
    const auto isMark = [](unsigned char byte) { return byte < 0x80 && !isBareLetter(byte); };
    return std::max<size_t>(size_t(std::ranges::find_if(text, isMark) - text.begin()), 1);
}

} // namespace

bool isBareKey(const std::string& key)
{
    return std::ranges::all_of(key, isBareLetter);
}

std::string preparedToml(const std::string& text, const std::string& source)
{
    // toml++ limits the nesting of values, but recurses without limit over a key such as a.a.a.a...
    constexpr size_t maxParts = 200;
    std::string prepared;
    size_t parts = 0;
    bool inHeading = text.starts_with('[');
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view token = rest.substr(0, tokenLength(rest));
        rest.remove_prefix(token.size());
        parts = token == "\n" || token == "," ? 0 : parts + (token == "." ? 1 : 0);
        if (parts > maxParts) {
            throw InputError(
                Text::tr("%1:%2: a line may have at most %3 dots; break it into several"), source,
                std::ranges::count(prepared, '\n') + 1, maxParts);
        }
        inHeading = token == "\n" ? rest.starts_with('[') : inHeading;
        bool needsQuotes =
            token.find_first_of("#\"'") != 0 &&
            std::ranges::any_of(token, [](unsigned char byte) { return byte >= 0x80; });
        if (needsQuotes) {
            const std::string_view after =
                rest.substr(std::min(rest.find_first_not_of(" \t"), rest.size()));
            needsQuotes = inHeading || after.starts_with('=') || after.starts_with('.');
        }
        prepared += needsQuotes ? '"' + std::string(token) + '"' : std::string(token);
    }
    return prepared;
}

} // namespace biotope
