#include "core/io/codecs/json.h"
#include "core/text/encoding.h"
#include "core/text/error.h"

#include <climits>
#include <cmath>
#include <nlohmann/json.hpp>

namespace biotope {
namespace {

std::string writtenNumber(const Json& value)
{
    return value.is_number_float() ? toText(value.get<double>())
           : value.is_number()     ? value.dump()
                                   : textOf(value);
}

/// Where brackets first nest too deeply. The parser would take memory for each, without limit.
size_t findExcessiveNesting(std::string_view text)
{
    constexpr int maxDepth = 100;
    int depth = 0;
    bool quoted = false;
    for (size_t at = 0; at < text.size(); ++at) {
        quoted = quoted != (text[at] == '"');
        if (quoted) {
            at += text[at] == '\\' ? 1 : 0;
        } else if (text[at] == ']' || text[at] == '}') {
            --depth;
        } else if ((text[at] == '[' || text[at] == '{') && ++depth > maxDepth) {
            return at;
        }
    }
    return std::string_view::npos;
}

void dropDecimalPoints(Json& value)
{
    if (value.is_structured()) {
        std::for_each(value.begin(), value.end(), dropDecimalPoints);
    } else if (const auto* real = value.get_ptr<const double*>();
               real != nullptr && std::abs(*real) < 0x1p53 && *real == std::round(*real)) {
        value = std::int64_t(*real);
    }
}

std::string written(Json& value, int indent)
{
    dropDecimalPoints(value);
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

} // namespace

Json parseJsonObject(std::string_view bytes, const std::string& source)
{
    const std::string text = plainText(bytes);
    const auto refuse = [&](size_t offset, const std::string& cause) {
        throw InputError(Text::tr("%1:%2: this is not JSON: %3"), source,
                         occurrences(std::string_view(text).substr(0, offset), '\n') + 1,
                         firstLetters(cause, 200));
    };
    if (const size_t at = findExcessiveNesting(text); at != std::string_view::npos) {
        refuse(at, Text::tr("too deeply nested"));
    }
    Json parsed;
    try {
        parsed = Json::parse(text);
    } catch (const Json::parse_error& error) {
        refuse(error.byte - 1, before(after(error.what(), " - "), "; last read"));
    } catch (const Json::out_of_range& error) {
        refuse(text.find(before(after(error.what(), '\''), '\'')), after(error.what(), "] "));
    }
    if (!parsed.is_object()) {
        throw InputError(Text::tr("%1: the file must hold one JSON object"), source);
    }
    return parsed;
}

std::string jsonLine(Json value)
{
    return written(value, -1);
}

std::string indentedJson(Json value)
{
    return written(value, 4) + '\n';
}

const Json& member(const Json& object, const std::string& name)
{
    if (const auto exact = object.find(name); exact != object.end()) {
        return *exact;
    }
    for (auto entry = object.begin(); object.is_object() && entry != object.end(); ++entry) {
        if (sameName(entry.key(), name)) {
            return *entry;
        }
    }
    static const Json none;
    return none;
}

std::string textOf(const Json& value)
{
    return value.is_string() ? value.get<std::string>() : std::string();
}

std::string optionalTextIn(const Json& object, const char* name)
{
    return textOf(member(object, name));
}

const Json& arrayIn(const Json& object, const char* name)
{
    const Json& value = member(object, name);
    if (!value.is_array()) {
        throw InputError(Text::tr("\"%1\" must be a list"), name);
    }
    return value;
}

std::string textIn(const Json& object, const char* name)
{
    const Json& value = member(object, name);
    if (!value.is_string()) {
        throw InputError(Text::tr("\"%1\" must be text"), name);
    }
    return textOf(value);
}

double numberIn(const Json& object, const char* name, double low, double high)
{
    const auto number = parseNumber<double>(writtenNumber(member(object, name)));
    if (!number || !(*number >= low && *number <= high)) {
        throw InputError(Text::tr("\"%1\" must be a number from %2 to %3"), name, low, high);
    }
    return *number;
}

std::uint64_t wholeIn(const Json& object, const char* name, std::uint64_t limit)
{
    const auto number = parseNumber<std::uint64_t>(writtenNumber(member(object, name)));
    if (!number || *number > limit) {
        throw InputError(Text::tr("\"%1\" must be a whole number from 0 to %2"), name, limit);
    }
    return *number;
}

void checkFormat(const Json& object, int newest)
{
    refuseNewerFormat(double(wholeIn(object, "format", INT_MAX)), newest);
}

} // namespace biotope
