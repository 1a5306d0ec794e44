#include "core/platform/control_group.h"
#include "core/platform/files.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

#include <QDir>

namespace biotope {
namespace {

ControlGroup limitsOf(const std::map<std::string, std::string>& files)
{
    const QTemporaryDir root;
    for (const auto& [name, text] : files) {
        QDir().mkpath(QFileInfo(root.filePath(toQt(name))).path());
        writeFile(toStd(root.filePath(toQt(name))), text);
    }
    return ControlGroup::read(toStd(root.path()));
}

TEST(ControlGroup, AJobHasTheTightestLimitsOnItsPath)
{
    const ControlGroup limits =
        limitsOf({{"proc/self/cgroup", "0::/slurm/job_7/step_0\n"},
                  {"sys/fs/cgroup/slurm/memory.max", "9000\n"},
                  {"sys/fs/cgroup/slurm/job_7/memory.max", "4096\n"},
                  {"sys/fs/cgroup/slurm/job_8/memory.max", "1\n"},
                  {"sys/fs/cgroup/slurm/job_7/cpu.max", "max 100000\n"},
                  {"sys/fs/cgroup/slurm/job_7/step_0/memory.max", "max\n"},
                  {"sys/fs/cgroup/slurm/job_7/step_0/cpu.max", "250000 100000\n"}});
    EXPECT_EQ(limits.memory, 4096);
    EXPECT_EQ(limits.cores, 2.5);
}

TEST(ControlGroup, ReadsVersion1AndAContainersRoot)
{
    const ControlGroup limits =
        limitsOf({{"proc/self/cgroup", "5:memory:/docker/a\n3:cpu,cpuacct:/job\n"},
                  {"sys/fs/cgroup/memory/memory.limit_in_bytes", "512\n"},
                  {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n"},
                  {"sys/fs/cgroup/cpu,cpuacct/job/cpu.cfs_quota_us", "300\n"},
                  {"sys/fs/cgroup/cpu,cpuacct/job/cpu.cfs_period_us", "100\n"}});
    EXPECT_EQ(limits.memory, 512);
    EXPECT_EQ(limits.cores, 3);
    EXPECT_TRUE(std::isinf(limitsOf({}).memory));
}

} // namespace
} // namespace biotope
