#include "ui/inspect/species/muller_panel.h"
#include "core/run/queries/queries.h"
#include "core/run/run.h"
#include "ui/inspect/species/muller_view.h"
#include "ui/session/population_box.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace biotope {

MullerPanel::MullerPanel(Session& session)
    : m_session(session),
      m_population(new PopulationBox(
          session, [](const KindSpec& kind) { return kind.columns.known().group.has_value(); })),
      m_view(new MullerView), m_note(hintLabel())
{
    auto* top = new QHBoxLayout;
    top->addWidget(m_population);
    top->addWidget(m_note, 1);
    top->addWidget(m_view->makeButtons());
    auto* layout = panelLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_view, 1);
    connect(m_population, &QComboBox::activated, this, &MullerPanel::refresh);
    connect(m_view, &MullerView::chosen, this, &MullerPanel::select);
    onFrames(session, this, 700, [this] { refresh(); });
}

void MullerPanel::hideEvent(QHideEvent* /*event*/)
{
    if (m_highlighted != 0) {
        select(noPopulation, 0);
    }
}

void MullerPanel::refresh()
{
    m_note->setText(m_population->count() > 0
                        ? tr("Click a band to find its members.")
                        : tr("Nothing here lives in species, colonies or schools."));
    if (m_population->count() == 0) {
        m_view->show({});
        return;
    }
    m_session.ask(
        this,
        [serial = m_population->chosen(),
         palette = m_session.request().scene.palette](const Run& run) {
            MullerView::Content content{{},
                                        serial,
                                        run.names(),
                                        palette,
                                        run.world().scenario().world.value(worldParameter.dt)};
            if (const AgentStore* population = run.world().find(serial)) {
                content.plot = MullerPlot(run.ancestry().of(*population).succession);
                content.areSpecies = population->kind().hasSpecies();
            }
            return content;
        },
        [this](const MullerView::Content& content) { m_view->show(content); });
}

void MullerPanel::select(Serial population, Id group)
{
    m_session.ask(
        this,
        [=](const Run& run) {
            return group != 0 ? findElder(run.world(), population, group) : std::nullopt;
        },
        [this, population, group](const std::optional<AgentKey>& elder) {
            m_highlighted = elder ? group : 0;
            m_session.changeRequest([&](FrameRequest& request) {
                request.scene.highlightedPopulation = population;
                request.scene.highlightedGroup = m_highlighted;
            });
            if (elder) {
                m_session.pin(elder);
            } else if (group != 0) {
                Q_EMIT m_session.notice(tr("That group has died out."));
            }
        });
}

} // namespace biotope
