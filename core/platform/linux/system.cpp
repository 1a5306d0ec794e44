#include "core/platform/system.h"
#include "core/platform/control_group.h"

#include <cmath>
#include <cstdlib>
#include <dlfcn.h>
#include <filesystem>
#include <malloc.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <thread>
#include <unistd.h>

namespace biotope {

double memoryLimit()
{
    double limit = std::min(ControlGroup::own().memory,
                            double(sysconf(_SC_PHYS_PAGES)) * double(sysconf(_SC_PAGESIZE)));
    if (rlimit process{}; getrlimit(RLIMIT_AS, &process) == 0) {
        limit = std::min(limit, double(process.rlim_cur));
    }
    return limit;
}

int coreLimit()
{
    cpu_set_t allowed{};
    const int cores = sched_getaffinity(0, sizeof(allowed), &allowed) == 0
                          ? CPU_COUNT(&allowed)
                          : int(std::thread::hardware_concurrency());
    return std::max(1, int(std::ceil(std::min<double>(cores, ControlGroup::own().cores))));
}

void preferHugePages(void* memory, size_t bytes)
{
    madvise(memory, bytes, MADV_HUGEPAGE);
}

void keepFreedMemory()
{
#ifdef __GLIBC__
    // NOLINTBEGIN(concurrency-mt-unsafe): no other thread has started.
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
    // NOLINTEND(concurrency-mt-unsafe)
#endif
}

void prepareConsole() {}

void lowerThreadPriority()
{
    // On Linux a priority is a thread's own.
    setpriority(PRIO_PROCESS, id_t(gettid()), 10);
}

int processId()
{
    return getpid();
}

std::string programFolder()
{
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
}

std::optional<std::string> environmentVariable(const char* name)
{
    const char* value = std::getenv(name);
    return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
}

bool loadLibrary(const char* fileName)
{
    return dlopen(fileName, RTLD_LAZY) != nullptr;
}

} // namespace biotope
