#include "ui/analyse/lab/sweep_form.h"
#include "core/scenario/keys.h"
#include "ui/analyse/lab/present_world.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace biotope {

SweepForm::SweepForm(Session& session)
    : m_session(session), m_seeds(wholeBox(tr("Seeds"), 1, 10000, 4)),
      m_steps(wholeBox(tr("Steps"), 0, 100000000, 600))
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    form->setVerticalSpacing(3);
    for (size_t index = 0; index < m_axes.size(); ++index) {
        const QString title = index == 0 ? tr("Vary") : tr("And");
        AxisRow& axis = m_axes[index] = {narrowComboBox(title), new QLineEdit};
        axis.key->setObjectName(toQt(filled("key%1", index)));
        axis.values->setObjectName(toQt(filled("values%1", index)));
        axis.values->setAccessibleName(tr("Values"));
        axis.values->setToolTip(
            plainTip(tr("A list such as 1,2,4, or a range written FROM:TO:COUNT.")));
        form->addRow(title, axis.key);
        form->addRow(tr("Values"), axis.values);
        connect(axis.key, &QComboBox::currentIndexChanged, this,
                [this, &axis] { suggestValues(axis); });
    }
    m_seeds->setObjectName("seeds");
    m_steps->setObjectName("steps");
    form->addRow(tr("Seeds"), m_seeds);
    form->addRow(tr("Steps"), m_steps);
    connect(&session, &Session::scenarioChanged, this, &SweepForm::adopt);
}

void SweepForm::adopt(const Frame& frame)
{
    const Entries entries = variableEntries(*frame.scenario);
    if (const int steps = tellingSteps(*frame.scenario);
        std::exchange(m_suggestedSteps, steps) == m_steps->value()) {
        m_steps->setValue(steps);
    }

    QStringList keys;
    for (const Scenario::Entry& entry : entries) {
        keys << toQt(entry.key());
    }
    if (std::exchange(m_keys, keys) == keys) {
        return;
    }
    for (const AxisRow& axis : m_axes) {
        axis.key->clear();
        if (&axis == &m_axes[1]) {
            axis.key->addItem(tr("nothing else"));
        }
        for (const Scenario::Entry& entry : entries) {
            axis.key->addItem(toQt(entry.title()), toQt(entry.key()));
            axis.key->setItemData(
                axis.key->count() - 1,
                plainTip(toQt(translated(entry.parameter->help) + '\n' + entry.key())),
                Qt::ToolTipRole);
        }
    }
}

void SweepForm::suggestValues(const AxisRow& axis)
{
    const QString key = axis.key->currentData().toString();
    axis.values->setEnabled(!key.isEmpty());
    axis.values->clear();
    if (key.isEmpty()) {
        return;
    }
    const Scenario::Entry entry = m_session.frame()->scenario->entry(toStd(key));
    const Parameter& parameter = *entry.parameter;
    if (!parameter.words().empty()) {
        axis.values->setText(toQt(parameter.words()).join(','));
        return;
    }
    // Around the present value, because a slider's far end may be millions of agents.
    Range range = entry.value > 0 ? Range{std::max(entry.value / 2, parameter.allowed.low),
                                          std::min(entry.value * 1.5, parameter.allowed.high)}
                                  : parameter.slider;
    const bool whole = parameter.type == ValueType::Whole;
    if (whole) {
        range = {std::floor(range.low), std::ceil(range.high)};
    }
    axis.values->setText(toQt(filled("%1:%2:%3", float(range.low), float(range.high),
                                     whole ? std::min(5.0, range.high - range.low + 1) : 5)));
}

SweepPlan SweepForm::plan() const
{
    SweepPlan plan{.source = presentSource(*m_session.frame()),
                   .seeds = {std::uint64_t(m_seeds->value())},
                   .steps = std::uint64_t(m_steps->value())};
    for (const AxisRow& axis : m_axes) {
        if (const QString key = axis.key->currentData().toString(); !key.isEmpty()) {
            plan.variations.push_back(toStd(key + '=' + axis.values->text().remove(' ')));
        }
    }
    return plan;
}

} // namespace biotope
