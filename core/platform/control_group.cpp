#include "core/platform/control_group.h"
#include "core/platform/files.h"
#include "core/text/text.h"

namespace biotope {

namespace {

std::string textOf(const std::string& path)
{
    return File(path, File::Mode::Read).read(1 << 16);
}

/// Lowers a limit to `amount` / `unit`. A group without one says "max" or -1.
void tighten(double& limit, const std::string& amount, const std::string& unit = "1")
{
    const double top = parseNumber<double>(amount).value_or(0);
    const double bottom = parseNumber<double>(unit).value_or(0);
    if (top > 0 && bottom > 0) {
        limit = std::min(limit, top / bottom);
    }
}

} // namespace

const ControlGroup& ControlGroup::own()
{
    static const ControlGroup group = read({});
    return group;
}

ControlGroup ControlGroup::read(const std::string& root)
{
    ControlGroup limits;
    // A line is NUMBER:CONTROLLERS:PATH. Version 2 names no controllers, and has other files.
    for (const std::string& line : splitSkippingEmpty(textOf(root + "/proc/self/cgroup"), '\n')) {
        std::string folder = root + "/sys/fs/cgroup/" + itemAt(split(line, ':'), 1);
        for (const std::string& name : split(after(after(line, ':'), ':'), '/')) {
            folder += name + '/';
            tighten(limits.memory, textOf(folder + "memory.max"));
            tighten(limits.memory, textOf(folder + "memory.limit_in_bytes"));
            const std::string quota = textOf(folder + "cpu.max");
            tighten(limits.cores, before(quota, ' '), after(quota, ' '));
            tighten(limits.cores, textOf(folder + "cpu.cfs_quota_us"),
                    textOf(folder + "cpu.cfs_period_us"));
        }
    }
    return limits;
}

} // namespace biotope
