#include "core/platform/child_process.h"
#include "core/platform/file_lock.h"
#include "core/platform/files.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

#include <QTemporaryDir>
#include <filesystem>

namespace biotope {
namespace {

class Platform : public testing::Test {
protected:
    std::string path(const char* name) const { return toStd(folder.filePath(name)); }
    ptrdiff_t fileCount() const
    {
        return std::distance(std::filesystem::directory_iterator(path(".")), {});
    }

    QTemporaryDir folder;
};

TEST_F(Platform, AFileThatIsNotCommittedLeavesNothing)
{
    writeFile(path("a"), "old");
    OutputFile(path("a")).write("new");
    const OutputFile open(path("a"));
    if (!File::unnamed(path(".")).isOpen()) {
        GTEST_SKIP() << "this file system has no unnamed files";
    }
    EXPECT_EQ(readFile(path("a"), 9), "old");
    EXPECT_EQ(fileCount(), 1);
}

#ifndef _WIN32
TEST_F(Platform, WritingFollowsALinkAndKeepsPermissions)
{
    namespace fs = std::filesystem;
    writeFile(path("a"), "old");
    fs::permissions(path("a"), fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("a", path("link"));
    writeFile(path("link"), "new");
    EXPECT_EQ(readFile(path("a"), 9), "new");
    EXPECT_EQ(fs::status(path("a")).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_THAT(refusal([&] { writeFile(path("."), "x"); }), HasSubstr("cannot be written"));
}
#endif

TEST_F(Platform, ALockHasOneHolderAndLeavesNothing)
{
    {
        const FileLock first(path("a.lock"));
        EXPECT_FALSE(first.isHeldByAnother());
        EXPECT_TRUE(FileLock(path("a.lock")).isHeldByAnother());
        EXPECT_TRUE(FileLock(path("a.lock")).isHeldByAnother());
    }
    EXPECT_EQ(fileCount(), 0);
}

#ifndef _WIN32
TEST_F(Platform, AChildMayComplainAtLengthOrStopReading)
{
    const std::string much(1 << 22, 'x');
    ChildProcess echo({"sh", "-c", "cat >&2"});
    EXPECT_TRUE(echo.write(much));
    const ChildProcess::Exit exit = echo.finish();
    EXPECT_TRUE(exit.succeeded);
    EXPECT_THAT(exit.errors, testing::StartsWith("xxx"));

    ChildProcess deaf({"sh", "-c", "exit 3"});
    EXPECT_FALSE(deaf.write(much));
    EXPECT_FALSE(deaf.finish().succeeded);
}
#endif

} // namespace
} // namespace biotope
