// What only Windows can get wrong.

#include "core/platform/child_process.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/platform/windows/win32.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

#include <QDir>
#include <QProcess>
#include <QThread>

namespace biotope {
namespace {

class Windows : public testing::Test {
protected:
    void start(QProcess& process, const QStringList& arguments) const
    {
        process.setWorkingDirectory(folder.path());
        process.setProcessEnvironment(environment);
        process.start(toQt(pathIn(programFolder(), "biotope-cli.exe")), arguments);
    }

    /// Returns the exit status, and sets `out` and `errors`.
    int cli(const QStringList& arguments)
    {
        QProcess process;
        start(process, arguments);
        process.waitForFinished(300000);
        out = process.readAllStandardOutput().toStdString();
        errors = process.readAllStandardError().toStdString();
        return process.exitCode();
    }

    std::string hashOf(const QStringList& arguments)
    {
        EXPECT_EQ(cli(QStringList{"run", "--json"} + arguments), 0) << errors;
        const std::string hash = split(after(after(out, "\"hash\""), '"'), '"').at(0);
        EXPECT_FALSE(hash.empty());
        return hash;
    }

    std::string path(const QString& name) const { return toStd(folder.filePath(name)); }
    QStringList files() const { return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden); }

    QTemporaryDir folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    std::string out;
    std::string errors;
};

TEST_F(Windows, NamesMayHaveSpacesUmlautsAndJapanese)
{
    const QString name = "Müller の 池/große 世界.biotope";
    QDir(folder.path()).mkdir(name.section('/', 0, 0));
    const std::string saved = hashOf({"pond", "--steps", "5", "--save", name});
    EXPECT_TRUE(QFile::exists(folder.filePath(name)));
    EXPECT_EQ(hashOf({QDir::toNativeSeparators(folder.filePath(name)), "--steps", "0"}), saved);
    EXPECT_EQ(cli({"run", "世界 ü.toml"}), 2);
    EXPECT_THAT(errors, HasSubstr("世界 ü.toml"));
}

TEST_F(Windows, OutputIsNotMangled)
{
    ASSERT_EQ(cli({"presets"}), 0);
    EXPECT_THAT(out, testing::AllOf(HasSubstr("\n"), testing::Not(HasSubstr("\r"))));
    const std::string saved = hashOf({"pond", "--steps", "5"});
    ASSERT_EQ(cli({"run", "pond", "--steps", "5", "--save", "/dev/stdout"}), 0) << errors;
    writeFile(path("piped.biotope"), out);
    EXPECT_EQ(hashOf({"piped.biotope", "--steps", "0"}), saved);
}

TEST_F(Windows, AFileThatAnotherProgramHoldsIsLeftWhole)
{
    writeFile(path("a.csv"), "old");
    OutputFile begun(path("a.csv"));
    begun.write("new");
    {
        // As a spreadsheet does.
        const win32::Handle held =
            win32::owned(CreateFileW(win32::wide(path("a.csv")).c_str(), GENERIC_READ,
                                     FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr));
        EXPECT_EQ(cli({"run", "pond", "--steps", "5", "--stats", "a.csv"}), 2);
        EXPECT_THAT(errors, HasSubstr("another program has it open"));
        EXPECT_THAT([&] { begun.commit(); },
                    testing::ThrowsMessage<Error>(HasSubstr("another program has it open")));
    }
    EXPECT_EQ(contentsOf(path("a.csv")), "old");
}

TEST_F(Windows, NamesThatDifferInCaseAreOneFile)
{
    EXPECT_EQ(cli({"run", "pond", "--steps", "5", "--stats", "Ä.csv", "--events", "ä.CSV"}), 2);
    EXPECT_THAT(files(), testing::IsEmpty());
    writeFile(path("world.toml"), "[grass]\nkind = 'plants'\n");
    EXPECT_EQ(cli({"run", "world.toml", "--steps", "5", "--stats", "WORLD.TOML"}), 2);
    EXPECT_THAT(contentsOf(path("world.toml")), HasSubstr("plants"));
}

TEST_F(Windows, AKilledRunGoesOnFromItsCheckpoint)
{
    QProcess process;
    start(process,
          {"run", "arena", "--steps", "99999999", "--save", "a.biotope", "--checkpoint", "50"});
    for (int waits = 0; waits < 6000 && !isPlainFile(path("a.biotope")); ++waits) {
        QThread::msleep(10);
    }
    process.kill();
    process.waitForFinished();
    const std::string resumed = hashOf({"a.biotope", "--steps", "10", "--save", "a.biotope"});
    const std::string step = trimmed(before(after(after(out, "\"step\""), ':'), ','));
    EXPECT_EQ(hashOf({"arena", "--steps", toQt(step)}), resumed);
}

TEST_F(Windows, APoolHearsItsLastStripFinish)
{
    // A worker's strip ends about when the caller gives up polling and goes to sleep.
    ThreadPool pool(2);
    std::atomic<int> done = 0;
    constexpr int rounds = 6000;
    for (int round = 0; round < rounds; ++round) {
        pool.forStrips(2, 1, [&](const Strip& strip) {
            const auto end = std::chrono::steady_clock::now() +
                             std::chrono::microseconds(strip.worker == 0 ? 50 : 520 + round % 60);
            while (std::chrono::steady_clock::now() < end) {
            }
            ++done;
        });
    }
    EXPECT_EQ(done, 2 * rounds);
}

TEST_F(Windows, AThreadThatHasRunRulesEndsCleanly)
{
    EXPECT_EQ(
        cli({"sweep", "boids", "--seeds", "4", "--steps", "2", "--threads", "2", "--out", "a.csv"}),
        0);
    EXPECT_EQ(occurrences(contentsOf(path("a.csv")), '\n'), 5);
}

TEST_F(Windows, AWorldLargerThanTheMemoryIsRefused)
{
    EXPECT_GT(memoryLimit(), 1 << 28);
    std::string scenario;
    for (int population = 0; population < 30; ++population) {
        scenario += filled("[p%1]\nkind = 'hunters'\ncount = 1000000\n", population);
    }
    writeFile(path("huge.toml"), scenario);
    EXPECT_EQ(cli({"run", "huge.toml"}), 2);
    EXPECT_THAT(errors, HasSubstr("memory"));
}

TEST_F(Windows, EveryFrameReachesAVideoAndNoDraftIsLeft)
{
    const QString drafts = folder.filePath("Entwürfe の");
    QDir().mkdir(drafts);
    environment.insert("TMP", drafts);
    environment.insert("PATH", toQt(pathIn(programFolder(), "stand-ins")));
    for (const QString name : {"池 ü.mp4", "池 ü.gif"}) {
        ASSERT_EQ(cli({"run", "pond", "--steps", "9", "--size", "320x200", "--video", name}), 0)
            << errors;
        EXPECT_EQ(contentsOf(path(name)).size(), 10 * 320 * 200 * 4);
    }
    EXPECT_THAT(QDir(drafts).entryList(QDir::Files | QDir::Hidden), testing::IsEmpty());
}

TEST_F(Windows, AChildGetsItsWordsWholeAndMayStopReading)
{
    const std::string word = R"(a "b\" ü\)";
    ChildProcess child({"biotope-cli", "presets", word});
    EXPECT_FALSE(child.write(std::string(1 << 22, 'x')));
    const ChildProcess::Exit exit = child.finish();
    EXPECT_FALSE(exit.succeeded);
    EXPECT_THAT(exit.errors, HasSubstr(word));
}

} // namespace
} // namespace biotope
