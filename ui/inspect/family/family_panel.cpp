#include "ui/inspect/family/family_panel.h"
#include "core/run/run.h"
#include "ui/inspect/family/family_view.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace biotope {

FamilyPanel::FamilyPanel(Session& session)
    : m_session(session), m_view(new FamilyView), m_note(hintLabel())
{
    auto* top = new QHBoxLayout;
    top->addWidget(m_note, 1);
    top->addWidget(m_view->makeButtons(), 0, Qt::AlignTop);
    auto* layout = panelLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_view, 1);
    connect(m_view, &FamilyView::chosen, this, [this](Serial population, Id creature) {
        m_session.pin(AgentKey{population, creature});
    });
    onFrames(session, this, 400, [this] { refresh(); });
}

void FamilyPanel::refresh()
{
    const Frame& frame = *m_session.frame();
    const AgentKey key = frame.pinned ? frame.pinned->key : AgentKey{};
    if (const PopulationPlan* plan = frame.scenario->find(key.population);
        plan == nullptr || !plan->kind->columns.known().parent) {
        m_note->setText(tr("Pin a hunter, a swimmer, a breeder or a fish to see its family."));
        m_view->show({});
        return;
    }
    m_session.ask(
        this,
        [key, palette = m_session.request().scene.palette](const Run& run) {
            FamilyView::Content content{{},          key.population, key.id, run.world().steps(),
                                        run.names(), palette};
            if (const AgentStore* population = run.world().find(key.population)) {
                content.tree = FamilyTree(run.ancestry().of(*population).lineage, key.id);
            }
            return content;
        },
        [this](const FamilyView::Content& content) {
            const FamilyTree& tree = content.tree;
            const auto ancestors =
                std::ranges::count(tree.members, true, &FamilyTree::Member::direct) - 1;
            if (!tree.members.empty()) {
                m_note->setText(tr("Ancestors: %1. The bold line leads to the pinned creature.")
                                    .arg(ancestors));

            } else {
                m_note->setText(tr("This one has no living family."));
            }
            m_view->show(content);
        });
}

} // namespace biotope
