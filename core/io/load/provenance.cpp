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

std::string sha256Of(std::string_view bytes)
{
    std::array<char, SHA256_DIGEST_STRING_LENGTH> digits{};
    return SHA256Data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(),
                      digits.data());
}

std::string sha256OfFile(const std::string& path)
{
    std::array<char, SHA256_DIGEST_STRING_LENGTH> digits{};
    return isPlainFile(path) && SHA256File(path.c_str(), digits.data()) != nullptr ? digits.data()
                                                                                   : "";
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
