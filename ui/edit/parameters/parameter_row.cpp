#include "ui/edit/parameters/parameter_row.h"
#include "core/text/text.h"
#include "ui/session/mark_colour.h"
#include "ui/session/session.h"
#include "ui/widgets/number_box.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace biotope {
namespace {

constexpr int ticks = 1000;

} // namespace

ParameterRow::ParameterRow(const Scenario::Entry& entry, std::optional<double> original,
                           const QString& title)
    : m_address(entry.address()), m_parameter(*entry.parameter), m_label(plainLabel()),
      m_original(original), m_span(sliderAround(m_parameter, original.value_or(entry.value))),
      m_reset(original
                  ? iconButton("restart", tr("Reset to %1").arg(toQt(m_parameter.text(*original))))
                  : iconButton("remove", tr("Remove %1").arg(toQt(entry.title()))))
{
    const Parameter& parameter = m_parameter;
    const QString key = toQt(entry.key());
    const QString name = title.isEmpty() ? toQt(translated(parameter.label)) : title;
    // Word joiners keep a line from breaking at the unit's slash.
    m_name = parameter.unit.empty()
                 ? name
                 : name + " (" + toQt(replaced(translated(parameter.unit), "/", "/\u2060")) + ')';
    m_help = toQt(translated(parameter.help));
    if (parameter.effect == Effect::OnRestart) {
        m_help += ' ' + tr("Takes effect on a restart.");
    }
    setObjectName(key);
    setToolTip(plainTip(m_help + '\n' + key));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 1, 2, 1);
    layout->setVerticalSpacing(0);
    layout->setHorizontalSpacing(3);
    layout->setColumnStretch(0, 1);
    m_label->setText(m_name);
    m_label->setWordWrap(true);
    layout->addWidget(m_label, 0, 0);
    layout->addWidget(m_reset, 0, 2);
    m_reset->setObjectName("reset");
    m_reset->setIconSize({14, 14});
    connect(m_reset, &QToolButton::clicked, this,
            [this] { m_original ? edit(*m_original) : Q_EMIT removeWanted(); });

    QWidget* control = nullptr;
    if (parameter.type == ValueType::Switch) {
        control = m_switch = new QCheckBox;
        connect(m_switch, &QCheckBox::clicked, this, [this](bool on) { edit(on ? 1 : 0); });
    } else if (parameter.type == ValueType::Choice) {
        control = m_choice = new QComboBox;
        for (const QString& choice : toQt(parameter.choices)) {
            m_choice->addItem(toQt(shownName(translated(toStd(choice)))));
        }
        connect(m_choice, &QComboBox::activated, this, &ParameterRow::edit);
    } else {
        control = m_number = new NumberBox(parameter);
        m_slider = new QSlider(Qt::Horizontal);
        m_slider->setRange(0, ticks);
        m_slider->setSingleStep(ticks / 100);
        m_slider->setPageStep(ticks / 10);
        m_slider->setAccessibleName(name);
        layout->addWidget(m_slider, 1, 0, 1, 2);
        connect(m_slider, &QSlider::sliderPressed, this, [this] { Q_EMIT dragging(true); });
        connect(m_slider, &QSlider::sliderReleased, this, [this] { Q_EMIT dragging(false); });
        connect(m_number, &NumberBox::valueChanged, this, &ParameterRow::edit);
        connect(m_slider, &QSlider::valueChanged, this, [this](int tick) { edit(valueAt(tick)); });
    }
    control->setAccessibleName(name);
    control->setAccessibleDescription(m_help);
    layout->addWidget(control, 0, 1);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        if (isAncestorOf(focused)) {
            Q_EMIT attended(m_help);
        }
    });
    if (m_slider != nullptr) {
        setTabOrder(control, m_slider);
    }
    setValue(entry.value);
}

void ParameterRow::connectTo(Session& session)
{
    connect(this, &ParameterRow::edited, &session,
            [this, &session](double value) { session.apply(SetParameter{m_address, value}); });
    connect(this, &ParameterRow::dragging, &session,
            [&session](bool begun) { begun ? session.beginGesture() : session.endGesture(); });
}

void ParameterRow::setDriven(bool driven)
{
    if (driven == testAttribute(Qt::WA_ForceDisabled)) {
        return;
    }
    setEnabled(!driven);
    m_label->setText(driven ? tr("%1, driven by a cycle").arg(m_name) : m_name);
    m_label->setStyleSheet(driven ? "color: " + scheduleColour().name() : QString());
}

void ParameterRow::setPermanent()
{
    m_reset->hide();
}

void ParameterRow::enterEvent(QEnterEvent* /*event*/)
{
    Q_EMIT attended(m_help);
}

bool ParameterRow::matches(const QString& words) const
{
    const QString text = objectName() + ' ' + m_name + ' ' + m_help;
    return std::ranges::all_of(words.split(' '), [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive);
    });
}

void ParameterRow::edit(double value)
{
    if (m_parameter.limits().contains(value)) {
        setValue(value);
    }
    Q_EMIT edited(value);
}

void ParameterRow::setValue(double value)
{
    m_reset->setEnabled(m_original != value);
    if (m_switch != nullptr) {
        m_switch->setChecked(value != 0);
    } else if (m_choice != nullptr) {
        m_choice->setCurrentIndex(int(value));
    } else {
        const QSignalBlocker quietSlider(m_slider);
        const QSignalBlocker quietNumber(m_number);
        m_span = {std::min(m_span.low, value), std::max(m_span.high, value)};
        if (valueAt(m_slider->value()) != value) {
            m_slider->setValue(tickOf(value));
        }
        if (std::abs(m_number->value() - value) > 1e-12) {
            m_number->setValue(value);
        }
    }
}

// A count that runs to millions would otherwise have its thousands in the first pixel.
double ParameterRow::curve() const
{
    return m_span.high >= 1e5 ? 4 : 1;
}

double ParameterRow::valueAt(int tick) const
{
    if (tick == 0 || tick == ticks) {
        return tick == 0 ? m_span.low : m_span.high;
    }
    const double value = QString::number(m_span.low + (m_span.high - m_span.low) *
                                                          std::pow(double(tick) / ticks, curve()),
                                         'g', 3)
                             .toDouble();
    return std::clamp(m_parameter.type == ValueType::Whole ? std::round(value) : value, m_span.low,
                      m_span.high);
}

int ParameterRow::tickOf(double value) const
{
    return int(std::lround(
        ticks * std::pow((value - m_span.low) / (m_span.high - m_span.low), 1 / curve())));
}

} // namespace biotope
