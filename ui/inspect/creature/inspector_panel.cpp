#include "ui/inspect/creature/inspector_panel.h"
#include "core/body/body_part.h"
#include "core/history/species_name.h"
#include "core/run/live/marks.h"
#include "ui/inspect/creature/notables_list.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/body_view.h"
#include "ui/widgets/fact_list.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace biotope {
namespace {

std::vector<FactList::Line> rayLines(std::vector<Inspection::Ray> rays, Palette palette)
{
    const QStringList sightings{InspectorPanel::tr("empty"),  InspectorPanel::tr("wall"),
                                InspectorPanel::tr("food"),   InspectorPanel::tr("prey"),
                                InspectorPanel::tr("threat"), InspectorPanel::tr("other")};
    std::vector<FactList::Line> lines{
        {.fact = {toStd(InspectorPanel::tr("What it sees"))}, .heading = true}};
    for (const Inspection::Ray& ray : rays) {
        const bool empty = ray.sighting == Sighting::Nothing;
        const std::string label = labelOf(ray.name.empty() ? directionName(ray.angle) : ray.name);
        lines.push_back(
            {.fact = {label,
                      toStd((ray.met.empty() ? sightings[qsizetype(ray.sighting)] : toQt(ray.met)) +
                            (empty ? "" : ' ' + QString::number(ray.distance, 'f', 0))),
                      ray.reach > 0 ? ray.distance / ray.reach : 0},
             .greyed = empty,
             .bar = toQColor(sightingColour(ray.sighting, palette))});
    }
    return lines;
}

QString titleOf(const Inspection& agent, const Names& names)
{
    const QString name = toQt(names[Names::ofCreature(agent.key.population, agent.key.id)]);
    return toQt(
        filled("%1 #%2", toStd(name.isEmpty() ? toQt(agent.populationName) : name), agent.key.id));
}

std::vector<FactList::Line> linesOf(const Inspection& agent,
                                    const std::vector<Inspection::Section>& story,
                                    const Names& names, Palette palette)
{
    std::vector<FactList::Line> lines;
    if (const QString name =
            toQt(nameOfGroup(names, agent.key.population, agent.group, agent.speciesHue.value_or(0),
                             agent.speciesHue.has_value()));
        !name.isEmpty()) {
        lines.push_back({{toStd(InspectorPanel::tr("One of")), toStd(name)}});
    }
    // The story goes after the genes and the state.
    std::vector<Inspection::Section> sections = agent.sections;
    sections.insert(sections.begin() + std::min<std::ptrdiff_t>(2, std::ssize(sections)),
                    story.begin(), story.end());
    for (const Inspection::Section& section : sections) {
        lines.push_back({.fact = {section.title}, .heading = true});
        for (const Inspection::Fact& fact : section.facts) {
            lines.push_back({{fact.label, toStd(withLocalDecimals(toQt(fact.text))), fact.share,
                              fact.copyable, fact.strip}});
        }
        // High up, where they can be watched without scrolling.
        if (&section == &sections.front() && !agent.rays.empty()) {
            std::ranges::move(rayLines(agent.rays, palette), std::back_inserter(lines));
        }
    }
    return lines;
}

} // namespace

InspectorPanel::InspectorPanel(Session& session, QMenu& actions)
    : m_session(session), m_title(plainLabel()), m_status(hintLabel()),
      m_follow(iconButton("follow", tr("Follow"))), m_unpin(iconButton("remove", tr("Unpin"))),
      m_body(new BodyView), m_facts(new FactList), m_factsArea(scrolling(m_facts)),
      m_notables(new NotablesList(session))
{
    QFont large = boldOf(font());
    large.setPointSizeF(large.pointSizeF() * 1.15);
    m_title->setFont(large);
    m_title->setObjectName("inspected");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_follow->setCheckable(true);
    m_follow->setObjectName("follow");

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    QToolButton* more = iconButton("menu", tr("Edit, clone or keep this creature"));
    more->setMenu(&actions);
    more->setPopupMode(QToolButton::InstantPopup);
    heading->addWidget(more);
    heading->addWidget(m_follow);
    heading->addWidget(m_unpin);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 4, 4);
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(m_status);
    layout->addWidget(m_body);
    m_body->hide();
    layout->addWidget(m_factsArea, 1);
    layout->addWidget(m_notables, 1);
    m_factsArea->hide();
    setMinimumWidth(220);

    connect(m_follow, &QToolButton::clicked, &session, &Session::follow);
    connect(m_notables, &NotablesList::chosen, this, [this](const AgentKey& creature) {
        m_session.pin(creature);
        m_session.follow(true);
    });
    connect(m_unpin, &QToolButton::clicked, this, [this] {
        m_session.follow(false);
        m_session.pin(std::nullopt);
    });
    connect(&session, &Session::requestChanged, this,
            [this] { m_follow->setChecked(m_session.request().follow); });
    onFrames(session, this, 80, [this] { refresh(); });
}

void InspectorPanel::refresh()
{
    const Frame& frame = *m_session.frame();
    const bool previewing =
        frame.hovered && (!frame.pinned || frame.pinned->key != frame.hovered->key);
    const std::optional<Inspection>& agent = previewing ? frame.hovered : frame.pinned;
    m_follow->setEnabled(frame.pinned.has_value());
    m_unpin->setEnabled(frame.pinned.has_value());
    m_body->setVisible(agent && !bodyOf(agent->heredity).empty());
    if (agent && !bodyOf(agent->heredity).empty()) {
        m_body->setBody(bodyOf(agent->heredity), agent->sprite.colour,
                        agent->heredity.genes.at("frequency"));
    }
    m_facts->setLines(agent ? linesOf(*agent,
                                      previewing ? std::vector<Inspection::Section>() : frame.story,
                                      *frame.names, m_session.request().scene.palette)
                            : std::vector<FactList::Line>());
    m_factsArea->setVisible(agent.has_value());
    m_notables->setHidden(agent.has_value());
    m_title->setText(agent ? titleOf(*agent, *frame.names) : tr("Nobody chosen"));
    if (!agent) {
        m_status->setText(tr("Point at a creature to preview it, and click to pin it here."));
    } else if (previewing) {
        m_status->setText(tr("Preview. Click to pin."));
    } else if (frame.obituary) {
        m_status->setText(describe(*frame.obituary));
    } else {
        m_status->setText(frame.handover.empty() ? tr("Pinned, and alive.") : toQt(frame.handover));
    }
}

QString InspectorPanel::describe(const Obituary& obituary)
{
    QString cause = tr("Removed");
    switch (obituary.fate) {
    case Fate::Eaten:
        cause = obituary.eater
                    ? filled(tr("Eaten by %1 #%2"), obituary.eaterPopulation, obituary.eater->id)
                    : tr("Eaten");
        break;
    case Fate::Starved:
        cause = tr("Starved");
        break;
    case Fate::OldAge:
        cause = tr("Died of old age");
        break;
    case Fate::Killed:
        cause = tr("Killed");
        break;
    case Fate::Died:
        cause = tr("Died");
        break;
    case Fate::Alive:
    case Fate::Removed:
        break;
    }
    return filled(tr("%1 at step %2 (%3 s). This is how it was last seen."), cause, obituary.step,
                  withLocalDecimals(QString::number(obituary.time, 'f', 1)));
}

} // namespace biotope
