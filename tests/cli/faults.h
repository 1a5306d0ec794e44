#pragma once

#include "core/io/files.h"
#include "tests/cli/program.h"

#include <QDir>
#include <QThread>

namespace biotope {

/// The command line, in a folder with the inputs of tests/data/faults.
class Faults : public Cli {
protected:
    Faults()
    {
        for (const QFileInfo& file : QDir(dataPath("faults")).entryInfoList(QDir::Files)) {
            writeFile(path(file.fileName()), contentsOf(file.filePath()));
        }
    }

    QJsonObject statisticsOf(const QString& arguments) const
    {
        const Result result = cli("run --json " + arguments);
        EXPECT_EQ(result.status, 0) << result.errors;
        return result.json()["stats"].toObject();
    }

    /// A CSV file's cells under one heading.
    QStringList columnOf(const QString& name, const QString& heading) const
    {
        QStringList cells = linesOf(name);
        const qsizetype column = cells.takeFirst().split(',').indexOf(heading);
        EXPECT_GE(column, 0) << heading.toStdString();
        for (QString& cell : cells) {
            cell = cell.section(',', column, column);
        }
        return cells;
    }

    void awaitFile(const QString& name) const
    {
        for (int waits = 0; waits < 6000 && !QFile::exists(path(name)); ++waits) {
            QThread::msleep(10);
        }
    }
};

} // namespace biotope
