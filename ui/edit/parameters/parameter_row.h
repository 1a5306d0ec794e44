#pragma once

#include "core/scenario/scenario.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace biotope {

class NumberBox;
class Session;

/// The controls of one parameter, made from its declaration.
class ParameterRow : public QWidget {
    Q_OBJECT

public:
    /// Without an `original`, its button takes the row away instead of resetting it.
    ParameterRow(const Scenario::Entry& entry, std::optional<double> original,
                 const QString& title = {});

    /// Sends its edits and its drags to the world.
    void connectTo(Session& session);
    /// It then only shows the values that it is given, and says why.
    void setDriven(bool driven);
    /// Leaves out the button.
    void setPermanent();

    void setValue(double value);
    bool matches(const QString& words) const;

Q_SIGNALS:
    /// Its slider has been taken hold of, or let go.
    void dragging(bool begun);
    void edited(double value);
    void removeWanted();
    /// The pointer or the focus has come to it.
    void attended(const QString& help);

private:
    void enterEvent(QEnterEvent* event) override;
    void edit(double value);
    double valueAt(int tick) const;
    int tickOf(double value) const;
    double curve() const;

    Address m_address;
    Parameter m_parameter;
    QLabel* m_label;
    QString m_name;
    QString m_help;
    std::optional<double> m_original;
    Range m_span;
    QSlider* m_slider = nullptr;
    NumberBox* m_number = nullptr;
    QCheckBox* m_switch = nullptr;
    QComboBox* m_choice = nullptr;
    QToolButton* m_reset;
};

} // namespace biotope
