#include "core/base/control_group.h"

#include "core/base/text.h"

#include <QFile>
#include <QStringList>

namespace biotope {

namespace {

QString textOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Lowers a limit to `amount` / `unit`. A group without one says "max" or -1.
void tighten(double& limit, const QString& amount, const QString& unit = "1")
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

ControlGroup ControlGroup::read(const QString& root)
{
    ControlGroup limits;
    // A line is NUMBER:CONTROLLERS:PATH. Version 2 names no controllers, and has other files.
    for (const QString& line : textOf(root + "/proc/self/cgroup").split('\n', Qt::SkipEmptyParts)) {
        QString folder = root + "/sys/fs/cgroup/" + line.section(':', 1, 1);
        for (const QString& name : line.section(':', 2).split('/')) {
            folder += name + '/';
            tighten(limits.memory, textOf(folder + "memory.max"));
            tighten(limits.memory, textOf(folder + "memory.limit_in_bytes"));
            const QString quota = textOf(folder + "cpu.max");
            tighten(limits.cores, quota.section(' ', 0, 0), quota.section(' ', 1));
            tighten(limits.cores, textOf(folder + "cpu.cfs_quota_us"),
                    textOf(folder + "cpu.cfs_period_us"));
        }
    }
    return limits;
}

} // namespace biotope
