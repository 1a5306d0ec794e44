#include "core/platform/system.h"

namespace biotope {

double memoryLimit()
{
    return browserMemory;
}

// Threads need headers from a server, which a page that is opened from a disk does not get.
int coreLimit()
{
    return 1;
}

void preferHugePages(void* /*memory*/, size_t /*bytes*/) {}

std::optional<std::string> environmentVariable(const char* /*name*/)
{
    return std::nullopt;
}

} // namespace biotope
