#include "core/base/machine.h"

#include "core/base/control_group.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace biotope {

double memoryLimit()
{
    double limit = ControlGroup::own().memory;
#ifdef Q_OS_UNIX
    limit = std::min(limit, double(sysconf(_SC_PHYS_PAGES)) * double(sysconf(_SC_PAGESIZE)));
    if (rlimit process{}; getrlimit(RLIMIT_AS, &process) == 0) {
        limit = std::min(limit, double(process.rlim_cur));
    }
#endif
    return limit;
}

} // namespace biotope
