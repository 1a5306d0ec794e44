#include "ui/analyse/export/export_controls.h"
#include "core/guide/web_page.h"
#include "core/io/export/agents_file.h"
#include "core/io/export/field_file.h"
#include "core/io/genome/genome_file.h"
#include "core/io/genome/vcf_file.h"
#include "core/platform/files.h"
#include "core/run/run.h"
#include "ui/session/session.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QInputDialog>
#include <QMenu>
#include <QProgressDialog>
#include <QScopeGuard>

namespace biotope {

ExportControls::ExportControls(Session& session, QWidget& window, QMenu& menu)
    : QObject(&menu), m_session(session), m_window(window)
{
    QMenu* exports = menu.addMenu(tr("&Export"));
    exports->setObjectName("export");
    menu.addAction(makeAction(this, "exportPage", tr("Export as &Web Page…"), {}, {},
                              &ExportControls::exportPage));
    connect(exports, &QMenu::aboutToShow, this, [this, exports] { fill(*exports); });
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString& message) { showProblem(&m_window, message); });
}

QStringList ExportControls::populations(bool (*suits)(const KindSpec&)) const
{
    QStringList names;
    for (const PopulationPlan& plan : m_session.frame()->scenario->populations) {
        if (!plan.kind->isField() && suits(*plan.kind)) {
            names << toQt(plan.name);
        }
    }
    return names;
}

void ExportControls::fill(QMenu& menu)
{
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    if (!m_session.frame()) {
        return;
    }
    const QStringList all = populations([](const KindSpec&) { return true; });
    const QStringList withGenes =
        populations([](const KindSpec& kind) { return kind.genetics.inheritsAnything(); });
    const QStringList withParents =
        populations([](const KindSpec& kind) { return kind.columns.known().parent.has_value(); });

    offer(menu, "exportAgents", tr("&Agents Now"), all, &ExportControls::exportAgents);
    offer(menu, "exportGenomes", tr("&Genomes Now"), withGenes, &ExportControls::exportGenomes);
    offer(menu, "exportVcf", tr("&Chromosomes Now, as VCF"),
          populations([](const KindSpec& kind) { return !kind.genetics.chromosomes.empty(); }),
          &ExportControls::exportVcf);
    offer(menu, "exportField", tr("Trail or &Field Now"),
          toQt(fieldNames(*m_session.frame()->scenario)), &ExportControls::exportField);
    menu.addSeparator();
    const qsizetype firstRecord = menu.actions().size();
    menu.addAction(tr("&Births, Deaths and Meals of the Run…"), this, &ExportControls::exportEvents)
        ->setObjectName("exportEvents");
    offer(menu, "exportTracks", tr("&Tracks of the Run"), all, &ExportControls::exportTracks);
    offer(menu, "exportPhylogeny", tr("&Phylogeny of the Run"), withParents,
          &ExportControls::exportPhylogeny);
    offer(menu, "exportPedigree", tr("Pe&digree of the Run"), withParents,
          &ExportControls::exportPedigree);
    for (QAction* action : menu.actions().mid(firstRecord)) {
        action->setEnabled(action->isEnabled() && !m_job.running());
    }
    menu.addSeparator();
    offer(menu, "releaseGenomes", tr("Give Exported Genomes t&o"), withGenes,
          &ExportControls::releaseGenomes);
}

void ExportControls::offer(QMenu& menu, const char* name, const QString& title,
                           const QStringList& subjects, Choose choose)
{
    QMenu* list = menu.addMenu(title);
    list->setObjectName(name);
    list->menuAction()->setEnabled(!subjects.isEmpty());
    for (const QString& subject : subjects) {
        list->addAction(plainCaption(toQt(shownName(toStd(subject)))) + "…", this,
                        [this, choose, subject] { (this->*choose)(subject); });
    }
}

void ExportControls::write(const QString& path, std::function<void(const Run&)> writer)
{
    if (!path.isEmpty()) {
        m_session.ask(
            this,
            [path, writer = std::move(writer)](const Run& run) {
                writer(run);
                return path;
            },
            [this](const QString& written) {
                Q_EMIT m_session.notice(tr("Saved %1").arg(written));
            });
    }
}

void ExportControls::exportPage()
{
    WebPlayer player;
    if (!m_session.frame() || !reporting(&m_window, [&] { player = WebPlayer::find(); })) {
        return;
    }
    const QString path =
        askForSavePath(&m_window, tr("Export as a Web Page"), tr("Web pages (*.html)"));
    write(path, [=, looks = m_session.request().scene.looks,
                 annotations = m_session.annotations()](const Run& run) {
        writeFile(toStd(path), webPage(snapshotForPage(run, looks, annotations), player,
                                       run.world().machine().pool));
    });
}

void ExportControls::exportAgents(const QString& population)
{
    const QString path =
        askForSavePath(&m_window, tr("Export the Agents"), "CSV (*.csv)", population + ".csv");
    write(path, [=](const Run& run) {
        writeAgents(run.world().population(toStd(population)), toStd(path));
    });
}

void ExportControls::exportGenomes(const QString& population)
{
    const QString path = askForSavePath(&m_window, tr("Export the Genomes"), "JSON Lines (*.jsonl)",
                                        population + ".jsonl");
    write(path, [=](const Run& run) {
        writeGenomes(run.world().population(toStd(population)), run.names(), toStd(path));
    });
}

void ExportControls::exportField(const QString& field)
{
    const QString path =
        askForSavePath(&m_window, tr("Export the Field"), "NumPy (*.npy)", field + ".npy");
    write(path, [=](const Run& run) { writeField(run.world(), toStd(field), toStd(path)); });
}

void ExportControls::exportVcf(const QString& population)
{
    const QString path =
        askForSavePath(&m_window, tr("Export the Chromosomes"), "VCF (*.vcf)", population + ".vcf");
    write(path, [=](const Run& run) {
        writeVcf(run.world().population(toStd(population)), toStd(path));
    });
}

void ExportControls::exportPedigree(const QString& population)
{
    const QString path = askForSavePath(&m_window, tr("Export the Pedigree"), "msprime (*.txt)",
                                        population + "-pedigree.txt");
    record(path, {.pedigrees = {{toStd(population), toStd(path)}}});
}

void ExportControls::exportEvents()
{
    const QString path =
        askForSavePath(&m_window, tr("Export the Events"), "CSV (*.csv)", "events.csv");
    record(path, {.events = toStd(path)});
}

void ExportControls::exportTracks(const QString& population)
{
    bool accepted = false;
    const int every = QInputDialog::getInt(&m_window, tr("Export the Tracks"),
                                           tr("Steps between rows:"), 60, 1, 1000000, 1, &accepted);
    const QString path = accepted ? askForSavePath(&m_window, tr("Export the Tracks"),
                                                   "CSV (*.csv)", population + "-tracks.csv")
                                  : QString();
    record(path, {.tracks = {{toStd(population), toStd(path)}}, .every = std::uint64_t(every)});
}

void ExportControls::exportPhylogeny(const QString& population)
{
    const QString path = askForSavePath(&m_window, tr("Export the Phylogeny"),
                                        "CSV (*.csv);;Newick (*.nwk)", population + "-phylogeny");
    record(path, {.phylogenies = {{toStd(population), toStd(path)}}});
}

void ExportControls::record(const QString& path, const RecordPlan& plan)
{
    if (path.isEmpty() || !reporting(&m_window, [&] { checkWritable(toStd(path)); })) {
        return;
    }
    const auto start = [this, path, plan](const ReplayableRun& past) {
        constexpr int parts = 200;
        auto* dialog = new QProgressDialog(tr("Repeating the run to record it…"), tr("Cancel"), 0,
                                           parts, &m_window);
        dialog->setMinimumDuration(500);
        connect(dialog, &QProgressDialog::canceled, &m_job, &BackgroundJob::stop);
        m_job.start([this, path, plan, past, dialog] {
            const auto closing =
                qScopeGuard([&] { m_job.post([dialog] { dialog->deleteLater(); }); });
            const auto progress = [&, shown = -1](double share) mutable {
                if (m_job.stopping()) {
                    throw Abandoned();
                }
                if (const int done = int(share * parts); std::exchange(shown, done) != done) {
                    m_job.post([dialog, done] { dialog->setValue(done); });
                }
            };
            Machine machine;
            QString notice;
            try {
                const std::uint64_t first = past.record(plan, machine, progress);
                notice = filled(tr("Saved the steps %1 to %2 in %3"), first, past.end.step, path);
            } catch (const Abandoned&) {
                notice = tr("The export was cancelled.");
            }
            m_job.post([this, notice] { Q_EMIT m_session.notice(notice); });
        });
    };
    m_session.ask(this, [](const Run& run) { return run.past(); }, start);
}

void ExportControls::releaseGenomes(const QString& population)
{
    const QString path = askForInputPath(&m_window, tr("Give Genomes to a Population"),
                                         tr("Genomes (*.jsonl *.genome)"));
    if (!path.isEmpty()) {
        m_session.ask(
            this,
            [=](const Run& run) {
                return releaseOf(run.world().population(toStd(population)), toStd(path));
            },
            [this](const EditAgents& edit) {
                m_session.apply(edit, [this,
                                       count = edit.changes.size()](const CommandResult& result) {
                    Q_EMIT m_session.notice(
                        toQt(result.warnings)
                            .value(0, filled(tr("Creatures that were given genomes: %1"), count)));
                });
            });
    }
}

} // namespace biotope
