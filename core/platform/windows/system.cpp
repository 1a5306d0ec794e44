#include "core/platform/system.h"
#include "core/platform/paths.h"
#include "core/platform/windows/win32.h"

#include <bit>
#include <cstdio>
#include <fcntl.h>
#include <io.h>

namespace biotope {

double memoryLimit()
{
    MEMORYSTATUSEX memory{.dwLength = sizeof(memory)};
    GlobalMemoryStatusEx(&memory);
    auto limit = double(memory.ullTotalPhys);
    // Containers and batch systems set their limits on a job.
    if (JOBOBJECT_EXTENDED_LIMIT_INFORMATION job{};
        QueryInformationJobObject(nullptr, JobObjectExtendedLimitInformation, &job, sizeof(job),
                                  nullptr) != 0) {
        const DWORD flags = job.BasicLimitInformation.LimitFlags;
        if ((flags & JOB_OBJECT_LIMIT_PROCESS_MEMORY) != 0) {
            limit = std::min(limit, double(job.ProcessMemoryLimit));
        }
        if ((flags & JOB_OBJECT_LIMIT_JOB_MEMORY) != 0) {
            limit = std::min(limit, double(job.JobMemoryLimit));
        }
    }
    return limit;
}

int coreLimit()
{
    DWORD_PTR allowed = 0;
    DWORD_PTR all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    return allowed != 0 ? std::popcount(allowed) : int(GetActiveProcessorCount(0));
}

// They need a privilege that users do not have.
void preferHugePages(void* /*memory*/, size_t /*bytes*/) {}

void keepFreedMemory() {}

void prepareConsole()
{
    if (GetStdHandle(STD_OUTPUT_HANDLE) == nullptr && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        std::freopen("CONOUT$", "w", stdout);
        std::freopen("CONOUT$", "w", stderr);
    }
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    SetConsoleOutputCP(CP_UTF8);
    const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(errors, &mode) != 0) {
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

void lowerThreadPriority()
{
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

int processId()
{
    return int(GetCurrentProcessId());
}

std::string programFolder()
{
    std::wstring path(1 << 15, 0);
    path.resize(GetModuleFileNameW(nullptr, path.data(), DWORD(path.size())));
    return folderOf(win32::narrow(path));
}

std::optional<std::string> environmentVariable(const char* name)
{
    const wchar_t* value = _wgetenv(win32::wide(name).c_str());
    return value != nullptr ? std::optional(win32::narrow(value)) : std::nullopt;
}

bool loadLibrary(const char* fileName)
{
    return LoadLibraryExW(win32::wide(fileName).c_str(), nullptr,
                          LOAD_LIBRARY_SEARCH_DEFAULT_DIRS) != nullptr;
}

} // namespace biotope
