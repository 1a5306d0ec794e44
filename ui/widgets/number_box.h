#pragma once

#include "core/base/parameter.h"

#include <QDoubleSpinBox>
#include <optional>

namespace biotope {

/// What a user has typed. Digits in groups of three are read as the locale writes them, so that
/// "1.000" is a thousand in German. Otherwise a point or a comma is the decimal mark.
std::optional<double> typedNumber(QString text, const QLocale& locale);

/// A box for a parameter's value, without trailing zeros.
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
