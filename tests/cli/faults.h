#pragma once

#include "core/platform/files.h"
#include "tests/cli/program.h"
#include "ui/widgets/qt_text.h"

#include <QDir>

namespace biotope {

/// The command line, in a folder with the inputs of tests/data/faults.
class Faults : public Cli {
protected:
    Faults()
    {
        for (const QFileInfo& file : QDir(toQt(dataPath("faults"))).entryInfoList(QDir::Files)) {
            writeFile(path(toStd(file.fileName())), contentsOf(toStd(file.filePath())));
        }
    }

    QJsonObject statisticsOf(const std::string& arguments) const
    {
        const Result result = cli("run --json " + arguments);
        EXPECT_EQ(result.status, 0) << result.errors;
        return result.json()["stats"].toObject();
    }

    /// A CSV file's cells under one heading.
    Strings columnOf(const std::string& name, const std::string& heading) const
    {
        Strings cells = linesOf(name);
        const ptrdiff_t column = indexOf(split(cells.at(0), ','), heading);
        cells.erase(cells.begin());
        EXPECT_GE(column, 0) << heading;
        for (std::string& cell : cells) {
            cell = itemAt(split(cell, ','), column);
        }
        return cells;
    }
};

} // namespace biotope
