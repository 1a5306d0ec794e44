#include "core/base/machine.h"

#include "core/base/text.h"

#include <QFile>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace biotope {
namespace {

double containerLimit()
{
    for (const char* path :
         {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
        if (QFile file(path); file.open(QIODevice::ReadOnly)) {
            if (const auto bytes = parseNumber<double>(QString::fromLatin1(file.readLine()))) {
                return *bytes;
            }
        }
    }
    return std::numeric_limits<double>::infinity();
}

} // namespace

double memoryLimit()
{
    static const double container = containerLimit();
    double limit = container;
#ifdef Q_OS_UNIX
    limit = std::min(limit, double(sysconf(_SC_PHYS_PAGES)) * double(sysconf(_SC_PAGESIZE)));
    if (rlimit process{}; getrlimit(RLIMIT_AS, &process) == 0) {
        limit = std::min(limit, double(process.rlim_cur));
    }
#endif
    return limit;
}

} // namespace biotope
