#pragma once

#include "core/platform/system.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QThread>
#include <csignal>

namespace biotope {

/// Runs biotope-cli in an empty folder, as a user would.
class Cli : public testing::Test {
protected:
    struct Result {
        int status;
        std::string out;
        std::string errors;

        QJsonObject json() const
        {
            return QJsonDocument::fromJson(QByteArray::fromStdString(out)).object();
        }
    };

    void start(QProcess& process, const std::string& arguments, const std::string& shellPrefix = {},
               const std::string& launcher = {}) const
    {
        process.setWorkingDirectory(m_folder.path());
        const std::string program =
            environmentVariable("BIOTOPE_CLI").value_or(PROGRAM_FOLDER "/biotope-cli");
        process.start("sh", {"-c", toQt(shellPrefix + " exec " + launcher + " '" + program + "' " +
                                        arguments)});
    }

    void awaitFile(const std::string& name) const
    {
        for (int waits = 0; waits < 6000 && !QFile::exists(toQt(path(name))); ++waits) {
            QThread::msleep(10);
        }
    }

    /// Of the signals to stop, only this one reaches the program of Windows under Wine.
    static void pressCtrlC(const QProcess& process) { kill(pid_t(process.processId()), SIGINT); }

    static Result finish(QProcess& process)
    {
        process.waitForFinished(300000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                toStd(process.readAllStandardOutput()),
                process.readAllStandardError().toStdString()};
    }

    Result cli(const std::string& arguments, const std::string& shellPrefix = {},
               const std::string& launcher = {}) const
    {
        QProcess process;
        start(process, arguments, shellPrefix, launcher);
        return finish(process);
    }

    std::string hashOf(const std::string& arguments) const
    {
        const Result result = cli("run --json " + arguments);
        EXPECT_EQ(result.status, 0) << result.errors;
        return toStd(result.json()["hash"].toString());
    }

    std::string path(const std::string& name) const { return toStd(m_folder.filePath(toQt(name))); }
    Strings linesOf(const std::string& name) const
    {
        return split(trimmed(std::string(contentsOf(path(name)))), '\n');
    }

private:
    QTemporaryDir m_folder;
};

} // namespace biotope
