// The note beside the table of a sweep or a search. It says how that was made, and `repeat` needs
// nothing else.
#pragma once

#include "core/io/codecs/json.h"
#include "core/text/strings.h"

#include <nlohmann/json.hpp>

namespace biotope {

inline std::string notePath(const std::string& table)
{
    return table + ".json";
}

inline constexpr std::int64_t maxNoteBytes = 64 << 20;
/// A note holds a snapshot or a design of up to this size, and only names a larger one.
inline constexpr size_t maxEmbeddedBytes = 8 << 20;

void writeNote(const Json& note, const std::string& table);
Json readNote(const std::string& path);
/// No object, if the table has none that can be read.
Json noteOf(const std::string& table);

/// An InputError unless the member is a list.
Strings textsIn(const Json& note, const char* name);
/// The path that a member holds. An InputError unless its file has the noted SHA-256.
std::string unchangedFileIn(const Json& note, const std::string& name);

/// One digest of the hashes in a study's rows, in their order.
class HashChain {
public:
    static constexpr const char* noteKey = "hashes_sha256";

    void add(size_t run, std::uint64_t step, const std::string& hash);
    const std::string& digest() const { return m_digest; }

private:
    std::string m_digest = "none";
};

} // namespace biotope
