#include "core/lab/study_note.h"

#include "core/io/load/provenance.h"
#include "core/platform/files.h"
#include "core/platform/paths.h"

namespace biotope {

void writeNote(const Json& note, const std::string& table)
{
    writeFile(notePath(table), indentedJson(note));
}

Json readNote(const std::string& path)
{
    return parseJsonObject(readFile(path, maxNoteBytes), path);
}

Json noteOf(const std::string& table)
{
    if (!isPlainFile(table) || !isPlainFile(notePath(table))) {
        return {};
    }
    const std::string bytes = readFile(notePath(table), maxNoteBytes);
    try {
        return parseJsonObject(bytes, notePath(table));
    } catch (const InputError&) {
        return {};
    }
}

Strings textsIn(const Json& note, const char* name)
{
    Strings texts;
    for (const Json& item : arrayIn(note, name)) {
        texts.push_back(textOf(item));
    }
    return texts;
}

std::string unchangedFileIn(const Json& note, const std::string& name)
{
    const std::string path = textIn(note, name.c_str());
    const std::string digest = sha256OfFile(path);
    if (digest.empty() || digest != optionalTextIn(note, (name + "_sha256").c_str())) {
        throw InputError(Text::tr("%1 was too large for the note, and is missing or has changed"),
                         path);
    }
    return path;
}

void HashChain::add(size_t run, std::uint64_t step, const std::string& hash)
{
    m_digest = sha256Of(filled("%1 %2 %3 %4", m_digest, run, step, hash));
}

} // namespace biotope
