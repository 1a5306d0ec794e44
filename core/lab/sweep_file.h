#pragma once

#include "core/lab/shard.h"
#include "core/lab/sweep.h"

namespace biotope {

/// Runs a share of a sweep into a CSV file, which gains a run's rows at once as soon as it and
/// those before it have finished.
struct SweepJob {
    QString path;
    Shard shard;
    bool resume = false; ///< Keeps the finished runs of a file, which must be this sweep's, or one
                         ///< of fewer seeds.
    int threads = 1;
    QString summary; ///< Of the file's runs, once they have all been tried. It may be empty.

    /// `proceed` is told how many of how many runs are done. Returns whether all are.
    bool run(const Sweep& sweep,
             const std::function<bool(size_t done, size_t total)>& proceed) const;
};

/// Where the note lies that says how a sweep's table was made.
inline QString notePath(const QString& table)
{
    return table + ".json";
}
/// It holds a whole scenario.
inline constexpr qint64 maxNoteBytes = 64 << 20;
void writeNote(const QJsonObject& note, const QString& table);

} // namespace biotope
