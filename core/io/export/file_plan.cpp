#include "core/io/export/file_plan.h"
#include "core/platform/file_lock.h"
#include "core/platform/files.h"
#include "core/text/error.h"

namespace biotope {

void FilePlan::writes(const std::string& path)
{
    if (!path.empty()) {
        m_inputs.protectFrom(path);
        claim(path);
    }
}

void FilePlan::writesSnapshot(const std::string& path)
{
    if (!path.empty()) {
        m_inputs.protectFromSnapshot(path);
        claim(path);
    }
}

void FilePlan::claim(const std::string& path)
{
    const std::string file = resolvedPath(path);
    for (const std::string& output : m_outputs) {
        if (!(isStream(path) && isStream(output)) && sameFile(file, resolvedPath(output))) {
            throw InputError(Text::tr("%1: is named for two outputs"), path);
        }
    }
    checkWritable(path);
    m_outputs.push_back(path);
    if (isStream(path)) {
        return;
    }
    const std::string lockPath = file + ".lock";
    m_inputs.protectFrom(lockPath);
    if (m_locks.emplace_back(std::make_shared<FileLock>(lockPath))->isHeldByAnother()) {
        throw InputError(
            Text::tr("%1: another run or another sweep is writing it; if none is, delete %2"), path,
            lockPath);
    }
}

bool FilePlan::takesStandardOutput() const
{
    return std::ranges::any_of(m_outputs, leadsToStandardOutput);
}

} // namespace biotope
