#include "core/platform/file_system.h"
#include "core/platform/paths.h"
#include "core/platform/windows/win32.h"
#include "core/text/regex.h"

#include <array>
#include <cerrno>
#include <filesystem>
#include <optional>

namespace biotope {
namespace {

/// For asking about a file or a folder, which it does not keep others from using.
win32::Handle lookAt(const std::string& path)
{
    return win32::openShared(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

std::optional<std::array<DWORD, 3>> identityOf(HANDLE file)
{
    BY_HANDLE_FILE_INFORMATION about{};
    if (GetFileType(file) != FILE_TYPE_DISK || GetFileInformationByHandle(file, &about) == 0 ||
        (about.nFileIndexHigh | about.nFileIndexLow) == 0) {
        return std::nullopt;
    }
    return std::array{about.dwVolumeSerialNumber, about.nFileIndexHigh, about.nFileIndexLow};
}

} // namespace

bool isStream(const std::string& path)
{
    static const Regex device(R"(^(/dev/(null|std(out|err))|[\\/]{2}\.[\\/]pipe[\\/].*|nul|con)$)");
    return device.occursIn(lowerCase(path));
}

bool leadsToStandardOutput(const std::string& path)
{
    if (isStream(path)) {
        return win32::standardStreamOf(path) == 1;
    }
    const auto identity = identityOf(lookAt(path).get());
    return identity && identity == identityOf(GetStdHandle(STD_OUTPUT_HANDLE));
}

std::string resolvedPath(const std::string& path)
{
    if (path.empty() || isStream(path)) {
        return path;
    }
    std::error_code ignored;
    const std::string full = pathText(std::filesystem::absolute(systemPath(path), ignored));
    const win32::Handle file = lookAt(path);
    const std::string found = win32::pathOf(file ? file.get() : lookAt(folderOf(full)).get());
    return found.empty() ? full : file ? found : pathIn(found, fileNameOf(full));
}

bool sameFile(const std::string& first, const std::string& second)
{
    if (first.empty() || isStream(first) || isStream(second)) {
        return false;
    }
    const auto identity = identityOf(lookAt(first).get());
    return (identity && identity == identityOf(lookAt(second).get())) ||
           CompareStringOrdinal(win32::wide(first).c_str(), -1, win32::wide(second).c_str(), -1,
                                TRUE) == CSTR_EQUAL;
}

std::string temporaryFolder()
{
    std::array<wchar_t, MAX_PATH + 1> folder{};
    return folderOf(
        win32::narrow({folder.data(), GetTempPathW(DWORD(folder.size()), folder.data())}));
}

bool removeFile(const std::string& path)
{
    return DeleteFileW(win32::longPath(path).c_str()) != 0;
}

bool meansNoRoom(int error)
{
    return error == ENOSPC || error == EFBIG;
}

bool mayBeReplaced(const std::string& path)
{
    return !pathExists(path) || File(path, File::Mode::Update).isOpen();
}

bool canNameLater(const std::string& /*path*/)
{
    return false;
}

// A new file takes those of its folder.
void copyPermissions(const std::string& /*from*/, const File& /*to*/) {}

int renameOver(const std::string& from, const std::string& to)
{
    // Virus scanners and indexers hold a file for a moment after it is written.
    for (int tries = 0; tries < 40; ++tries, Sleep(50)) {
        if (MoveFileExW(win32::longPath(from).c_str(), win32::longPath(to).c_str(),
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) {
            return 0;
        }
        if (const int error = win32::lastError(); error != EACCES && error != ETXTBSY) {
            return error;
        }
    }
    return isPlainFile(to) ? ETXTBSY : EACCES;
}

} // namespace biotope
