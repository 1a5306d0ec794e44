#pragma once

#include "core/lab/search/exploration.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace biotope {

class FreeKeysTable;
class Session;
struct Frame;

/// Asks how to explore the world that is open. All of it has a default that will do.
class AtlasForm : public QWidget {
    Q_OBJECT

public:
    explicit AtlasForm(Session& session);

    ExplorePlan plan() const;
    /// In the user's language.
    std::array<QString, 2> axisTitles() const;

private:
    void adopt(const Frame& frame);

    Session& m_session;
    FreeKeysTable* m_free;
    std::array<QComboBox*, 2> m_axes;
    QSpinBox* m_steps;
    QSpinBox* m_runs;
    QSpinBox* m_bins;
    QCheckBox* m_small;
    StatisticNames m_statistics;
    int m_suggestedSteps = 600; ///< The box follows these until the user types others.
};

} // namespace biotope
