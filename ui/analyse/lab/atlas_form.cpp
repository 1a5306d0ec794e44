#include "ui/analyse/lab/atlas_form.h"

#include "core/lab/search/miniature.h"
#include "core/lab/search/picture_measures.h"
#include "ui/analyse/lab/free_keys_table.h"
#include "ui/analyse/lab/present_world.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace biotope {

AtlasForm::AtlasForm(Session& session)
    : m_session(session), m_free(new FreeKeysTable(SearchSpace::maxKeys)),
      m_axes{narrowComboBox(tr("Across")), narrowComboBox(tr("Upward"))},
      m_steps(wholeBox(tr("Steps"), 0, 100000000, 600)),
      m_runs(wholeBox(tr("Runs"), 1, 1000000, 1000)),
      m_bins(wholeBox(tr("Tiles each way"), 2, 16, 6)),
      m_small(new QCheckBox(tr("Small worlds, which are quicker")))
{
    auto* form = new QFormLayout;
    form->setVerticalSpacing(3);
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_axes[0], m_axes[1], m_steps, m_runs, m_bins}) {
        form->addRow(field->accessibleName(), field);
    }
    form->addRow(m_small);
    m_small->setChecked(true);
    m_small->setObjectName("small");
    m_steps->setObjectName("steps");
    m_runs->setObjectName("runs");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_free, 3, Qt::AlignTop);
    layout->addLayout(form, 2);
    connect(&session, &Session::scenarioChanged, this, &AtlasForm::adopt);
}

void AtlasForm::adopt(const Frame& frame)
{
    m_free->adopt(*frame.scenario);
    // An atlas needs hundreds of runs, so it sees less of a slow world than a sweep would.
    if (const int steps = std::min(tellingSteps(*frame.scenario), 1800);
        std::exchange(m_suggestedSteps, steps) == m_steps->value()) {
        m_steps->setValue(steps);
    }
    if (std::exchange(m_statistics, *frame.statisticNames) == *frame.statisticNames &&
        m_axes[0]->count() > 0) {
        return;
    }
    for (int index = 0; QComboBox * axis : m_axes) {
        axis->clear();
        for (size_t measure = 0; measure < PictureMeasures::keys.size(); ++measure) {
            axis->addItem(toQt(translated(PictureMeasures::labels[measure])),
                          toQt(PictureMeasures::keys[measure]));
        }
        for (const StatisticName& name : m_statistics) {
            axis->addItem(toQt(shownName(name.population) + ": " + name.label), toQt(name.key()));
        }
        axis->setCurrentIndex(index++);
    }
}

ExplorePlan AtlasForm::plan() const
{
    const Frame& frame = *m_session.frame();
    ExplorePlan plan{{presentSource(frame), m_free->free(), std::uint64_t(m_runs->value())}};
    if (m_small->isChecked()) {
        append(plan.source.assignments, miniatureOf(frame.scenario->with(frame.onRestart)));
    }
    plan.axes = {toStd(m_axes[0]->currentData().toString()),
                 toStd(m_axes[1]->currentData().toString())};
    plan.bins = m_bins->value();
    plan.steps = std::uint64_t(m_steps->value());
    plan.keepsPictures = true;
    return plan;
}

std::array<QString, 2> AtlasForm::axisTitles() const
{
    return {m_axes[0]->currentText(), m_axes[1]->currentText()};
}

} // namespace biotope
