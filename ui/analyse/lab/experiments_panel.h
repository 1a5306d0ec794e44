#pragma once

#include "ui/analyse/lab/sweep_chart.h"
#include "ui/widgets/background_job.h"

#include <QScrollArea>
#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace biotope {

class JobBar;
class Session;
class SweepForm;
class Document;

/// Sweeps the settings of the world that is open, in the background.
class ExperimentsPanel : public QScrollArea {
    Q_OBJECT

public:
    ExperimentsPanel(Session& session, Document& document);

    const SweepResults& results() const { return m_results; }

private:
    QWidget* makeResults();
    void start();
    void adopt(const std::shared_ptr<const Sweep>& sweep);
    void showResults();
    void openRun();
    void saveTable();

    Session& m_session;
    Document& m_document;
    SweepResults m_results;
    BackgroundJob m_job;
    QTimer m_replot{this};
    SweepForm* m_form;
    JobBar* m_bar;
    QComboBox* m_statistic;
    SweepChart* m_chart;
    QSpinBox* m_run;
    QLabel* m_runNote;
    QLineEdit* m_command;
    QLabel* m_formerWorld;
    QWidget* m_outcome;
};

} // namespace biotope
