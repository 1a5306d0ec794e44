#pragma once

#include "core/lab/search/settings_search.h"
#include "ui/widgets/background_job.h"

namespace biotope {

/// What the window keeps of a search, which is another thread's while it runs.
struct SearchReport {
    explicit SearchReport(const SettingsSearch& search);

    /// How many runs have died out or faulted, and any other warnings.
    QString remarks() const;
    /// Asks where, and writes the table and its note.
    void save(QWidget* parent, const QString& title) const;

    size_t done;
    size_t runs;
    size_t diedOut;
    size_t faulted;
    Strings warnings;
    std::string table;
    Json note; ///< Null until it is complete.
};

/// For the job's own thread, which gives way to the window's and the world's. It calls `report`
/// at once, a few times a second, and at the end.
void runInBackground(SettingsSearch& search, const BackgroundJob& job,
                     const std::function<void()>& report);

} // namespace biotope
