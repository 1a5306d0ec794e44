#include "ui/analyse/lab/sweep_form.h"
#include "core/io/scenario/scenario_file.h"
#include "core/platform/files.h"
#include "core/scenario/keys.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/user_folder.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QCryptographicHash>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace biotope {

namespace {

/// Long enough for the slowest kind, for two rounds of each cycle, and for the last event to tell.
int tellingSteps(const Scenario& scenario)
{
    double seconds = 10;
    for (const PopulationPlan& plan : scenario.populations) {
        seconds = std::max(seconds, plan.kind->tellingSeconds);
    }
    const double usual = seconds / scenario.world.value(worldParameter.dt);
    double steps = usual;
    for (const Cycle& cycle : scenario.habitat.cycles) {
        steps = std::max(steps, 2 * cycle.period);
    }
    for (const Event& event : scenario.habitat.events) {
        steps = std::max(steps, event.at + usual / 2);
    }
    return int(std::min(std::round(steps), 1e6));
}

} // namespace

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
    Entries entries = allEntries(*frame.scenario);
    std::erase_if(entries, [&](const auto& entry) {
        return frame.scenario->habitat.cycleOf(entry.key()) != nullptr;
    });
    if (const int steps = tellingSteps(*frame.scenario);
        std::exchange(m_suggestedSteps, steps) == m_steps->value()) {
        m_steps->setValue(steps);
    }
    std::ranges::stable_partition(entries,
                                  [](const auto& entry) { return entry.owner != "world"; });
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
    const Frame& frame = *m_session.frame();
    const Scenario scenario = frame.scenario->with(frame.onRestart).withFreshSerials();
    SweepPlan plan{.seeds = {std::uint64_t(m_seeds->value())},
                   .steps = std::uint64_t(m_steps->value())};
    if (const auto preset = asPreset(scenario)) {
        plan.source = *preset;
    } else {
        const QByteArray text = QByteArray::fromStdString(scenarioText(scenario, Detail::Complete));
        const UserFolder folder("experiments", ".toml");
        QDir().mkpath(folder.path());
        plan.source.name = toStd(folder.pathOf(
            QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(12)));
        writeFile(plan.source.name, toStd(text));
    }
    for (const AxisRow& axis : m_axes) {
        if (const QString key = axis.key->currentData().toString(); !key.isEmpty()) {
            plan.variations.push_back(toStd(key + '=' + axis.values->text().remove(' ')));
        }
    }
    return plan;
}

} // namespace biotope
