#pragma once

#include "core/lab/contest.h"
#include "ui/widgets/background_job.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace biotope {

class JobBar;
class FactList;
class PopulationBox;
class Session;

/// Has this population become better than naive brains, or than its own past?
class ContestPanel : public QWidget {
    Q_OBJECT

public:
    explicit ContestPanel(Session& session);

private:
    struct Entry;

    void start();
    void hold(Entry entry);
    void present(const Contest::Result& result, const QString& rivals);

    Session& m_session;
    BackgroundJob m_job;
    PopulationBox* m_population;
    QComboBox* m_against;
    QSpinBox* m_pastStep;
    QSpinBox* m_rounds;
    QSpinBox* m_steps;
    QCheckBox* m_keepOthers;
    JobBar* m_bar;
    QLabel* m_verdict;
    FactList* m_figures;
};

} // namespace biotope
