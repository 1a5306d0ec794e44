#pragma once

#include "core/lab/search/fit.h"
#include "ui/analyse/charts/data_overlay.h"
#include "ui/analyse/lab/search_in_background.h"

#include <QScrollArea>

class QLabel;
class QSpinBox;
class QToolButton;
class QVBoxLayout;

namespace biotope {

class Document;
class FreeKeysTable;
class JobBar;
class Session;
class TimeChart;

/// Shows a user's data over the run, and fits the world's settings to them in the background.
class FitPanel : public QScrollArea {
    Q_OBJECT

public:
    FitPanel(Session& session, Document& document);

    /// A file's only column of values may be taken for the `charted` statistic. False if the file
    /// is refused, which the user is told.
    bool load(const QString& path, const std::optional<StatisticName>& charted = {});

Q_SIGNALS:
    void overlayChanged(const biotope::DataOverlay& overlay);

private:
    struct Result : SearchReport {
        explicit Result(const Fit& fit);

        QString findings;
        std::vector<Fit::Band> bands;
        std::optional<WorldSource> best;
    };

    QWidget* makeFitting();
    void adopt(std::optional<Target> target, const QString& path);
    void addCharts();
    void start();
    void showResult();

    Session& m_session;
    Document& m_document;
    std::optional<Target> m_target;
    QString m_path;
    double m_secondsPerStep = 1;
    size_t m_loads = 0; ///< What arrives from the fit of former data is dropped.
    std::optional<Result> m_result;
    BackgroundJob m_job;

    QLabel* m_file;
    QToolButton* m_remove;
    QVBoxLayout* m_charts = nullptr;
    FreeKeysTable* m_free;
    QSpinBox* m_runs;
    JobBar* m_bar;
    QLabel* m_findings;
    QLabel* m_remarks;
    QWidget* m_actions = nullptr;
    QWidget* m_fitting;
};

} // namespace biotope
