#include "ui/inspect/behaviour/behaviour_panel.h"
#include "core/history/species_name.h"
#include "core/run/queries/ancestors.h"
#include "core/run/run.h"
#include "ui/inspect/behaviour/behaviour_view.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace biotope {

namespace {

enum class Rival : std::uint8_t { Naive, FirstAncestor, MiddleAncestor };

/// Some of a species' living, which are enough for its mean.
std::vector<Heredity> membersOf(const AgentStore& agents, Id group)
{
    constexpr size_t enough = 16;
    std::map<Id, size_t> rows;
    agents.forMembers([&](size_t row) {
        if ((*agents.membership())[row] == group) {
            rows[agents.idAt(row)] = row;
        }
    });
    std::vector<Heredity> members;
    for (auto member = rows.begin(); member != rows.end() && members.size() < enough; ++member) {
        members.push_back(heredityOf(agents, member->second));
    }
    return members;
}

} // namespace

/// Who is to be probed.
struct BehaviourPanel::Cast {
    std::shared_ptr<const Scenario> scenario;
    Serial population;
    std::array<std::vector<Heredity>, 2> creatures;
    std::array<QString, 2> notes;
};

BehaviourPanel::BehaviourPanel(Session& session)
    : m_session(session), m_subject(narrowComboBox(tr("Whose behaviour"))),
      m_rival(narrowComboBox(tr("Compared with"))),
      m_hint(
          hintLabel(tr("Pin a creature with a brain to see what it does about those around it."))),
      m_results(new QWidget)
{
    m_subject->setObjectName("subject");
    m_subject->addItems({tr("This one"), tr("Its species")});
    m_rival->setObjectName("rival");
    m_rival->addItems({tr("A naive brain"), tr("An early ancestor"), tr("A later ancestor")});
    auto* grid = new QGridLayout(m_results);
    grid->setContentsMargins(0, 0, 2, 0);
    grid->setVerticalSpacing(2);
    for (size_t side = 0; side < m_columns.size(); ++side) {
        Column& column = m_columns[side];
        grid->setColumnStretch(int(side), 1);
        grid->addWidget(column.note = hintLabel(), 0, int(side));
        for (size_t map = 0; map <= maxMaps; ++map) {
            QLabel* sentence = column.sentences[map] = plainLabel();
            sentence->setObjectName(toQt(filled("sentence.%1.%2", side, map)));
            sentence->setWordWrap(true);
            sentence->setAlignment(Qt::AlignTop | Qt::AlignHCenter);
            grid->addWidget(sentence, int(3 * map + 3), int(side));
            if (map < maxMaps) {
                grid->addWidget(column.maps[map] = new BehaviourView, int(3 * map + 2), int(side));
            }
        }
    }
    for (size_t map = 0; map < maxMaps; ++map) {
        m_titles[map] = plainLabel();
        m_titles[map]->setFont(boldOf(font()));
        grid->addWidget(m_titles[map], int(3 * map + 1), 0, 1, 2);
    }
    QLabel* legend = hintLabel(tr("The creature faces up. Each dot is a place where the thing "
                                  "might be: orange if it then turns towards it, and blue if away. "
                                  "The needle shows the turn, and its length the speed."));
    grid->addWidget(legend, 3 * maxMaps + 4, 0, 1, 2);
    grid->setRowStretch(3 * maxMaps + 5, 1);

    auto* choices = new QHBoxLayout;
    choices->addWidget(m_subject, 1);
    choices->addWidget(m_rival, 1);
    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(choices);
    layout->addWidget(m_hint);
    layout->addWidget(scrolling(m_results), 1);
    m_results->hide();

    connect(m_subject, &QComboBox::currentIndexChanged, this, &BehaviourPanel::refresh);
    connect(m_rival, &QComboBox::currentIndexChanged, this, &BehaviourPanel::refresh);
    connect(&m_job, &BackgroundJob::runningChanged, this, &BehaviourPanel::refresh);
    connect(&session, &Session::scenarioChanged, this, [this] { m_asked.clear(); });
    onFrames(session, this, 300, [this] { refresh(); });
}

void BehaviourPanel::refresh()
{
    const FramePointer frame = m_session.frame();
    if (!frame || m_job.running()) {
        return;
    }
    const PopulationPlan* plan =
        frame->pinned ? frame->present->find(frame->pinned->key.population) : nullptr;
    const bool thinks = plan != nullptr && frame->pinned->heredity.brain;
    m_hint->setVisible(!thinks);
    m_results->setVisible(thinks);
    if (!thinks) {
        return;
    }
    const Inspection& pinned = *frame->pinned;
    const bool species = m_subject->currentIndex() == 1;
    const auto rival = Rival(m_rival->currentIndex());
    // A species changes as the world runs.
    const QString asked = toQt(filled("%1 %2 %3 %4", Id(pinned.key.population), pinned.key.id,
                                      species ? frame->step / 600 + 1 : 0, int(rival)));
    if (std::exchange(m_asked, asked) == asked) {
        return;
    }
    m_session.ask(
        this,
        [known = Cast{frame->present,
                      plan->serial,
                      {{{pinned.heredity}}},
                      {toQt('#' + toText(pinned.key.id))}},
         key = pinned.key, group = pinned.group, hue = pinned.speciesHue, species,
         rival](const Run& run) {
            Cast cast = known;
            if (const AgentStore* agents = run.world().find(key.population);
                species && agents != nullptr) {
                cast.creatures[0] = membersOf(*agents, group);
                cast.notes[0] = filled(tr("%1, mean of %2"),
                                       nameOfGroup(run.names(), key.population, group,
                                                   hue.value_or(0), hue.has_value()),
                                       cast.creatures[0].size());
            }
            if (rival == Rival::Naive) {
                cast.creatures[1] = withNaiveBrains(cast.creatures[0]);
                cast.notes[1] = tr("Random weights");
            } else if (const auto ancestor =
                           findForebear(run, key, rival == Rival::FirstAncestor ? 0 : 0.5)) {
                cast.creatures[1] = {ancestor->heredity};
                cast.notes[1] = filled(tr("#%1, at step %2"), ancestor->id, ancestor->step);
            } else {
                cast.notes[1] = tr("None has been kept.");
            }
            return cast;
        },
        [this](const Cast& cast) {
            if (m_job.running()) {
                m_asked.clear();
            } else {
                m_job.start([this, cast] { probe(cast); });
            }
        });
}

// In the background.
void BehaviourPanel::probe(const Cast& cast)
{
    std::array<Finding, 2> findings;
    for (size_t side = 0; side < findings.size(); ++side) {
        findings[side].note = cast.notes[side];
        try {
            if (!cast.creatures[side].empty()) {
                findings[side].behaviour =
                    BehaviourMaps::of(*cast.scenario, cast.population, cast.creatures[side]);
            }
        } catch (const Error& error) {
            findings[side].note =
                filled(tr("Its rules cannot run in an empty world: %1"), error.message());
        }
    }
    m_job.post([this, findings] { present(findings); });
}

void BehaviourPanel::present(const std::array<Finding, 2>& findings)
{

    const std::optional<BehaviourMaps>& either = findings[findings[0].behaviour ? 0 : 1].behaviour;
    const size_t maps = either ? either->maps.size() : 0;
    for (size_t side = 0; side < findings.size(); ++side) {
        const Column& column = m_columns[side];
        const std::optional<BehaviourMaps>& behaviour = findings[side].behaviour;
        const QStringList sentences = behaviour ? toQt(behaviour->sentences()) : QStringList();
        column.note->setText(findings[side].note);
        column.sentences.back()->setText(sentences.value(qsizetype(maps)));
        for (size_t map = 0; map < maxMaps; ++map) {
            for (QWidget* part : std::initializer_list<QWidget*>{m_titles[map], column.maps[map],
                                                                 column.sentences[map]}) {
                part->setVisible(map < maps);
            }
            if (either && map < maps) {
                m_titles[map]->setText(toQt(either->maps[map].title));
                column.maps[map]->setMap(behaviour ? std::optional(behaviour->maps[map])
                                                   : std::nullopt);
                column.sentences[map]->setText(sentences.value(qsizetype(map)));
            }
        }
    }
}

} // namespace biotope
