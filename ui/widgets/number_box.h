#pragma once

#include "core/base/parameter.h"

#include <QDoubleSpinBox>

namespace biotope {

/// A box for a parameter's value: no trailing zeros, and a point or a comma in any locale.
class NumberBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    explicit NumberBox(const Parameter& parameter);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    QString textFromValue(double value) const override;
    double valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;
};

} // namespace biotope
