#include "core/text/strings.h"

#include <unordered_set>

namespace biotope {

bool contains(std::string_view text, const Needle& part)
{
    return text.find(part.text()) != std::string_view::npos;
}

size_t occurrences(std::string_view text, const Needle& part)
{
    size_t count = 0;
    for (size_t at = 0; (at = text.find(part.text(), at)) != std::string_view::npos; ++at) {
        ++count;
    }
    return count;
}

std::string replaced(std::string_view text, const Needle& from, const Needle& to)
{
    std::string result;
    const std::string_view old = from.text();
    for (size_t at = 0; !old.empty() && (at = text.find(old)) != std::string_view::npos;) {
        result.append(text.substr(0, at)).append(to.text());
        text.remove_prefix(at + old.size());
    }
    return result.append(text);
}

std::string markupText(std::string_view text)
{
    return replaced(replaced(replaced(replaced(text, '&', "&amp;"), '<', "&lt;"), '>', "&gt;"), '"',
                    "&quot;");
}

std::string repeated(std::string_view text, size_t times)
{
    std::string result;
    for (size_t time = 0; time < times; ++time) {
        result += text;
    }
    return result;
}

std::string chopped(std::string_view text, size_t bytes)
{
    return std::string(text.substr(0, text.size() - std::min(bytes, text.size())));
}

std::string before(std::string_view text, const Needle& separator)
{
    return std::string(text.substr(0, text.find(separator.text())));
}

std::string after(std::string_view text, const Needle& separator)
{
    const size_t at = text.find(separator.text());
    return std::string(at == std::string_view::npos ? ""
                                                    : text.substr(at + separator.text().size()));
}

std::string beforeLast(std::string_view text, const Needle& separator)
{
    const size_t at = text.rfind(separator.text());
    return std::string(text.substr(0, at == std::string_view::npos ? 0 : at));
}

std::string afterLast(std::string_view text, const Needle& separator)
{
    const size_t at = text.rfind(separator.text());
    return std::string(
        text.substr(at == std::string_view::npos ? 0 : at + separator.text().size()));
}

Strings split(std::string_view text, const Needle& separator)
{
    Strings parts;
    for (size_t at = 0; (at = text.find(separator.text())) != std::string_view::npos;) {
        parts.emplace_back(text.substr(0, at));
        text.remove_prefix(at + separator.text().size());
    }
    parts.emplace_back(text);
    return parts;
}

Strings splitSkippingEmpty(std::string_view text, const Needle& separator)
{
    Strings parts = split(text, separator);
    std::erase(parts, "");
    return parts;
}

std::string joined(const Strings& parts, const Needle& separator)
{
    std::string text;
    for (const std::string& part : parts) {
        text.append(&part == parts.data() ? "" : separator.text()).append(part);
    }
    return text;
}

bool contains(const Strings& list, std::string_view item)
{
    return indexOf(list, item) >= 0;
}

ptrdiff_t indexOf(const Strings& list, std::string_view item)
{
    const auto found = std::ranges::find(list, item);
    return found == list.end() ? -1 : found - list.begin();
}

std::string itemAt(const Strings& list, ptrdiff_t index)
{
    return index >= 0 && index < std::ssize(list) ? list[index] : std::string();
}

Strings slice(const Strings& list, size_t first, size_t count)
{
    const size_t skipped = std::min(first, list.size());
    const auto begin = list.begin() + ptrdiff_t(skipped);
    return {begin, begin + ptrdiff_t(std::min(count, list.size() - skipped))};
}

void append(Strings& list, const Strings& more)
{
    list.insert(list.end(), more.begin(), more.end());
}

Strings concatenated(Strings list, const Strings& more)
{
    append(list, more);
    return list;
}

void removeDuplicates(Strings& list)
{
    std::unordered_set<std::string> seen;
    std::erase_if(list, [&](const std::string& item) { return !seen.insert(item).second; });
}

} // namespace biotope
