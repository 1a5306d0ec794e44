#pragma once

#include "core/text/strings.h"

#include <cstdint>
#include <nlohmann/json_fwd.hpp>

namespace biotope {

using Json = nlohmann::json;

/// Of a brain, genome or layout file.
inline constexpr size_t maxJsonBytes = 16 << 20;

/// Parses text that holds one object. The InputError names `source` and the line.
Json parseJsonObject(std::string_view bytes, const std::string& source);
/// With its keys in order, and whole numbers without a decimal point.
std::string jsonLine(Json value);
std::string indentedJson(Json value);

/// A member by its name in any letter case; null if there is none.
const Json& member(const Json& object, const std::string& name);
/// Empty if the member is missing or is no text.
std::string optionalTextIn(const Json& object, const char* name);

/// Each is an InputError if the member is missing or of another type.
const Json& arrayIn(const Json& object, const char* name);
std::string textIn(const Json& object, const char* name);
double numberIn(const Json& object, const char* name, double low, double high);
/// Also from a string, because many readers of JSON cannot hold 64 bits in a number.
std::uint64_t wholeIn(const Json& object, const char* name, std::uint64_t limit);
/// Empty if it is no text.
std::string textOf(const Json& value);

/// An InputError unless the object's "format" is one that this version reads.
void checkFormat(const Json& object, int newest);

} // namespace biotope
