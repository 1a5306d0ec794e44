#pragma once

#include "ui/widgets/background_job.h"

class QMenu;

namespace biotope {

class Run;
class Session;
struct KindSpec;
struct RecordPlan;

/// The menu that writes a world's data and its run's records, as `biotope-cli run` does.
class ExportControls : public QObject {
    Q_OBJECT

public:
    ExportControls(Session& session, QWidget& window, QMenu& menu);

private:
    using Choose = void (ExportControls::*)(const QString&);

    void fill(QMenu& menu);
    void offer(QMenu& menu, const char* name, const QString& title, const QStringList& subjects,
               Choose choose);
    QStringList populations(bool (*suits)(const KindSpec&)) const;

    void exportPage();
    void exportAgents(const QString& population);
    void exportGenomes(const QString& population);
    void exportField(const QString& field);
    void exportTracks(const QString& population);
    void exportPhylogeny(const QString& population);
    void exportVcf(const QString& population);
    void exportPedigree(const QString& population);
    void exportEvents();
    void releaseGenomes(const QString& population);

    /// Writes between two steps.
    void write(const QString& path, std::function<void(const Run&)> writer);
    /// Repeats the run so far in the background, so nothing had to be switched on beforehand.
    void record(const QString& path, const RecordPlan& plan);

    Session& m_session;
    QWidget& m_window;
    BackgroundJob m_job;
};

} // namespace biotope
