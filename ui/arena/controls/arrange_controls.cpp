#include "ui/arena/controls/arrange_controls.h"
#include "core/run/run.h"
#include "ui/arena/arena_view.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/widgets.h"

#include <QMenu>
#include <QToolButton>

namespace biotope {

ArrangeControls::ArrangeControls(Session& session, ArenaView& arena, QMenu& menu)
    : QObject(&menu), m_session(session),
      m_action(
          makeAction(this, "arrange", tr("&Arrange the Network"), {}, {}, &ArrangeControls::toggle))
{
    m_action->setCheckable(true);
    m_action->setStatusTip(tr("Draws those that are linked near each other. Nobody moves."));
    menu.insertAction(menu.actions().value(1), m_action);
    auto* button = new QToolButton;
    button->setDefaultAction(m_action);
    button->setFocusPolicy(Qt::NoFocus);
    arena.addOverlay(button, Qt::AlignBottom | Qt::AlignRight);
    button->setAttribute(Qt::WA_TransparentForMouseEvents, false);
    button->hide();
    connect(&session, &Session::scenarioChanged, this, [this, button](const Frame& frame) {
        const bool hasLinks =
            std::ranges::any_of(frame.scenario->populations, [](const PopulationPlan& plan) {
                return !plan.kind->appearance.lines.empty();
            });
        m_action->setEnabled(hasLinks);
        button->setVisible(hasLinks);
    });
    connect(&session, &Session::opened, this,
            [this](const Opened& world) { toggle(world.restarted && m_action->isChecked()); });
    onFrames(session, &arena, 500, [this] {
        if (m_arranged != std::pair(m_session.frame()->step, m_session.frame()->counts)) {
            arrange();
        }
    });
}

void ArrangeControls::toggle(bool on)
{
    m_action->setChecked(on);
    if (m_session.request().scene.arrangement) {
        m_session.changeRequest([](FrameRequest& request) { request.scene.arrangement.reset(); });
    }
    arrange();
}

void ArrangeControls::arrange()
{
    if (!m_action->isChecked() || !m_session.frame() || std::exchange(m_isAsking, true)) {
        return;
    }
    m_arranged = {m_session.frame()->step, m_session.frame()->counts};
    m_session.ask(
        this,
        [former = m_session.request().scene.arrangement](const Run& run) {
            return std::make_shared<const Arrangement>(Arrangement::of(run.world(), former.get()));
        },
        [this](const std::shared_ptr<const Arrangement>& arrangement) {
            m_isAsking = false;
            if (arrangement->places.empty()) {
                Q_EMIT m_session.notice(tr("A network of 1 to %L1 agents can be arranged.")
                                            .arg(Arrangement::maxAgents));
                toggle(false);
            } else if (m_action->isChecked()) {
                m_session.changeRequest(
                    [&](FrameRequest& request) { request.scene.arrangement = arrangement; });
            }
        });
}

} // namespace biotope
