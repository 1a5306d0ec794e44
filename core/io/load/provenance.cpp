#include "core/io/load/provenance.h"
#include "core/base/version.h"
#include "core/platform/files.h"
#include "core/text/regex.h"

#include <array>
#include <nlohmann/json.hpp>
#include <sha2.h>

namespace biotope {

Json jsonOf(const Parameter& parameter, double value)
{
    if (parameter.type == ValueType::Switch) {
        return value != 0;
    }
    return parameter.type == ValueType::Choice ? Json(parameter.text(value)) : Json(value);
}

Json provenanceOf(const WorldSource& source, const Entries& differences)
{
    Json settings = Json::object();
    for (const Scenario::Entry& entry : differences) {
        settings[entry.key()] = jsonOf(*entry.parameter, entry.value);
    }
    Json facts{{"version", buildVersion()},
               {"source", source.name},
               {"settings", settings},
               {"events", source.events}};
    if (const std::string digest = sha256OfFile(source.file()); !digest.empty()) {
        facts["source_sha256"] = digest;
    }
    return facts;
}

namespace {

/// Of all that `next` gives, until that is empty.
std::string sha256OfParts(const auto& next)
{
    SHA2_CTX context{};
    SHA256Init(&context);
    for (auto part = next(); !part.empty(); part = next()) {
        SHA256Update(&context, reinterpret_cast<const std::uint8_t*>(part.data()), part.size());
    }
    std::array<std::uint8_t, SHA256_DIGEST_LENGTH> digest{};
    SHA256Final(digest.data(), &context);
    std::string digits;
    for (const std::uint8_t byte : digest) {
        digits += hexText(byte, 2);
    }
    return digits;
}

} // namespace

std::string sha256Of(std::string_view bytes)
{
    return sha256OfParts([&] { return std::exchange(bytes, {}); });
}

std::string sha256OfFile(const std::string& path)
{
    File file = isPlainFile(path) ? File(path, File::Mode::Read) : File();
    const std::string digest = sha256OfParts([&] { return file.read(1 << 16); });
    return file.isOpen() && file.failure().empty() ? digest : std::string();
}

std::string shellLine(Strings words)
{
    static const Regex harmless("^[A-Za-z0-9_./:=,+@-]+$");
    for (std::string& word : words) {
        if (!harmless.occursIn(word)) {
            word = '\'' + replaced(word, '\'', R"('\'')") + '\'';
        }
    }
    return joined(words, ' ');
}

} // namespace biotope
