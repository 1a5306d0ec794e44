#include "ui/widgets/number_box.h"
#include "core/text/text.h"
#include "ui/widgets/qt_text.h"

#include <QRegularExpression>

namespace biotope {

std::optional<double> typedNumber(QString text, const QLocale& locale)
{
    const QRegularExpression grouped(
        toQt(filled(R"(^[-+]?[1-9]\d{0,2}(%1\d{3})+(%2\d*)?$)",
                    toStd(QRegularExpression::escape(locale.groupSeparator())),
                    toStd(QRegularExpression::escape(locale.decimalPoint())))));
    if (grouped.match(text).hasMatch()) {
        text.remove(locale.groupSeparator());
    }
    return parseNumber<double>(toStd(text.replace(',', '.')));
}

NumberBox::NumberBox(const Parameter& parameter)
{
    const bool whole = parameter.type == ValueType::Whole;
    setDecimals(whole ? 0 : 12);
    // The range is the world's to check, so that a value beyond it is answered with the reason.
    setRange(-1e15, 1e15);
    const double step =
        std::pow(10, std::floor(std::log10((parameter.slider.high - parameter.slider.low) / 20)));
    setSingleStep(whole ? std::max(step, 1.0) : step);
    setKeyboardTracking(false);
    setButtonSymbols(NoButtons);
    setAlignment(Qt::AlignRight);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(toQt(translated(parameter.label)));
}

QSize NumberBox::sizeHint() const
{
    return {fontMetrics().horizontalAdvance("4194304") + 16, QDoubleSpinBox::sizeHint().height()};
}

QString NumberBox::textFromValue(double value) const
{
    const QString text = value == std::floor(value) || std::abs(value) >= 1e5
                             ? toQt(toText(std::round(value)))
                             : QString::number(value, 'g', 5);
    return QString(text).replace('.', locale().decimalPoint());
}

double NumberBox::valueFromText(const QString& text) const
{
    // What is shown is rounded; leaving it untouched must not round the value.
    return text == textFromValue(value()) ? value() : typedNumber(text, locale()).value_or(value());
}

QValidator::State NumberBox::validate(QString& text, int& /*position*/) const
{
    if (const auto number = typedNumber(text, locale()); number && std::isfinite(*number)) {
        return QValidator::Acceptable;
    }
    return text.contains(QRegularExpression("[^-+.,eE0-9]")) ? QValidator::Invalid
                                                             : QValidator::Intermediate;
}

} // namespace biotope
