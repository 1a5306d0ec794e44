#pragma once

#include "core/lab/sweep.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace biotope {

class Session;
struct Frame;

/// Asks what to vary in the world that is open.
class SweepForm : public QWidget {
    Q_OBJECT

public:
    explicit SweepForm(Session& session);

    SweepPlan plan() const;

private:
    struct AxisRow {
        QComboBox* key;
        QLineEdit* values;
    };

    void adopt(const Frame& frame);
    void suggestValues(const AxisRow& axis);

    Session& m_session;
    std::array<AxisRow, 2> m_axes{};
    QSpinBox* m_seeds;
    QSpinBox* m_steps;
    QStringList m_keys;
    int m_suggestedSteps = 600; ///< The box follows these until the user types others.
};

} // namespace biotope
