#include "core/platform/files.h"
#include "core/platform/embedded_files.h"
#include "core/platform/file_system.h"

#include <random>

namespace biotope {

std::string readFile(const std::string& path, size_t maxBytes)
{
    for (const EmbeddedFile& embedded : embeddedFiles()) {
        if (embedded.path == path) {
            return std::string(embedded.bytes);
        }
    }
    File file(path, File::Mode::Read);
    const bool tooLarge = file.size() > maxBytes;
    std::string bytes = tooLarge ? std::string() : file.read(file.size());
    // Pipes do not know their size.
    for (std::string more;
         !tooLarge && bytes.size() <= maxBytes && !(more = file.read(1 << 16)).empty();) {
        bytes += more;
    }
    if (tooLarge || bytes.size() > maxBytes) {
        throw InputError(Text::tr("%1: is larger than the limit of %2"), path,
                         byteSizeText(double(maxBytes)));
    }
    if (!file.failure().empty()) {
        throw InputError(Text::tr("%1: cannot be read: %2"), path, file.failure());
    }
    return bytes;
}

OutputFile::OutputFile(const std::string& path) : m_path(path), m_target(resolvedPath(path))
{
    if (isStream(path)) {
        m_file = File(path, isPlainFile(path) ? File::Mode::Append : File::Mode::Write);
    } else {
        openDraft();
    }
    if (m_file.lackedRoom()) {
        failWriting(path, m_file.failure());
    }
    if (!m_file.isOpen()) {
        throw InputError(Text::tr("%1: cannot be written: %2"), path,
                         pathExists(folderOf(path)) ? m_file.failure()
                                                    : Text::tr("its folder does not exist"));
    }
}

void OutputFile::openDraft()
{
    // A folder, or a file that is protected, would not stop a rename.
    if (m_target.empty() || m_path.ends_with('/') || contains(m_path, '\0') ||
        !mayBeReplaced(m_target)) {
        m_file = File(m_path, File::Mode::Update);
        return;
    }
    const std::string draft = m_target + '.' + hexText(std::random_device()(), 8);
    m_file = File::unnamed(folderOf(draft));
    // A name that is too long must show now, and not after the work.
    m_isUnnamed = m_file.isOpen() && canNameLater(draft);
    if (!m_isUnnamed) {
        m_file = File(draft, File::Mode::Create);
    }
    if (m_file.isOpen()) {
        m_draft = draft;
        copyPermissions(m_target, m_file);
    }
}

OutputFile::~OutputFile()
{
    if (!m_draft.empty()) {
        removeFile(m_draft);
    }
}

void OutputFile::write(std::string_view bytes)
{
    if (!m_file.write(bytes)) {
        failWriting(m_path, m_file.failure());
    }
}

void OutputFile::commit()
{
    if (!(m_draft.empty() ? m_file.flush() : m_file.sync()) ||
        (m_isUnnamed && !m_file.giveName(m_draft))) {
        failWriting(m_path, m_file.failure());
    }
    // Windows lets few others open a file for as long as it is open for writing.
    m_file = File();
    if (const int error = m_draft.empty() ? 0 : renameOver(m_draft, m_target)) {
        failWriting(m_path, describeSystemError(error));
    }
    m_draft.clear();
}

void failWriting(const std::string& path, const std::string& cause)
{
    throw Error(Text::tr("%1: writing failed, and any older file is untouched: %2"), path, cause);
}

void moveFile(const std::string& from, const std::string& to)
{
    if (const int error = renameOver(resolvedPath(from), resolvedPath(to))) {
        failWriting(to, describeSystemError(error));
    }
}

void writeFile(const std::string& path, std::string_view bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void checkWritable(const std::string& path)
{
    if (!isStream(path)) {
        const OutputFile trial(path);
    }
}

} // namespace biotope
