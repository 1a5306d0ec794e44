#include "ui/analyse/lab/search_in_background.h"

#include "core/io/load/provenance.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/qt_text.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace biotope {

SearchReport::SearchReport(const SettingsSearch& search)
    : done(search.done()), runs(search.runs()), diedOut(search.diedOut()),
      faulted(search.faulted()), warnings(search.warnings()), table(search.table()),
      note(done == runs ? search.note("") : Json())
{
}

QString SearchReport::remarks() const
{
    const std::string dead = filled(Text::tr("Runs that have died out: %1"), diedOut);
    return toQt(joined(concatenated(diedOut > 0 ? Strings{dead} : Strings(), warnings), '\n'));
}

void SearchReport::save(QWidget* parent, const QString& title) const
{
    // The search may go on while the dialog is open.
    const SearchReport kept = *this;
    const QString path = askForSavePath(parent, title, "CSV (*.csv)");
    if (path.isEmpty()) {
        return;
    }
    reporting(parent, [&] {
        writeFile(toStd(path), kept.table);
        if (Json named = kept.note; named.is_object()) {
            named["command"] = beforeLast(textOf(named["command"]), " --out ") + " --out " +
                               shellLine({toStd(QFileInfo(path).fileName())});
            writeNote(named, toStd(path));
        }
    });
}

void runInBackground(SettingsSearch& search, const BackgroundJob& job,
                     const std::function<void()>& report)
{
    constexpr int millisecondsBetweenReports = 250;
    lowerThreadPriority();
    report();
    QElapsedTimer clock;
    clock.start();
    size_t reported = 0;
    const auto proceed = [&] {
        if (search.done() > reported && clock.hasExpired(millisecondsBetweenReports)) {
            reported = search.done();
            report();
            clock.start();
        }
        return !job.stopping();
    };
    while (search.done() < search.runs() && !job.stopping()) {
        search.evaluatePending(
            ThreadPool::availableCores(), [&](Outcome outcome) { search.take(std::move(outcome)); },
            proceed);
    }
    report();
}

} // namespace biotope
