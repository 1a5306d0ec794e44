#pragma once

#include "core/base/parameter.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSlider;
class QToolButton;

namespace biotope {

class NumberBox;

/// The controls of one parameter, made from its declaration.
class ParameterRow : public QWidget {
    Q_OBJECT

public:
    ParameterRow(const QString& key, const Parameter& parameter, double original);

    void setValue(double value);
    bool matches(const QString& words) const;

Q_SIGNALS:
    /// Its slider has been taken hold of, or let go.
    void dragging(bool begun);
    void edited(double value);
    /// The pointer or the focus has come to it.
    void attended(const QString& help);

private:
    void enterEvent(QEnterEvent* event) override;
    void edit(double value);
    double valueAt(int tick) const;
    int tickOf(double value) const;
    double curve() const;

    const Parameter& m_parameter;
    QString m_help;
    double m_original;
    Range m_span;
    QSlider* m_slider = nullptr;
    NumberBox* m_number = nullptr;
    QCheckBox* m_switch = nullptr;
    QComboBox* m_choice = nullptr;
    QToolButton* m_reset;
};

} // namespace biotope
