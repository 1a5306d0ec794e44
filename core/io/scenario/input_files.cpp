#include "core/io/scenario/input_files.h"
#include "core/io/codecs/snapshot_magic.h"
#include "core/platform/files.h"
#include "core/text/error.h"

namespace biotope {

void InputFiles::add(const std::string& path)
{
    if (isPlainFile(path)) {
        m_names.emplace(resolvedPath(path), path);
    }
}

void InputFiles::protectFrom(const std::string& output) const
{
    const std::string replaced = resolvedPath(output);
    for (const auto& [input, name] : m_names) {
        if (sameFile(input, replaced)) {
            throw InputError(Text::tr("%1: would overwrite the input %2"), output, name);
        }
    }
}

void InputFiles::protectFromSnapshot(const std::string& output) const
{
    if (!isSnapshotFile(output)) {
        protectFrom(output);
    }
}

Strings InputFiles::absolutePaths() const
{
    Strings paths;
    for (const auto& [path, name] : m_names) {
        paths.push_back(path);
    }
    return paths;
}

} // namespace biotope
