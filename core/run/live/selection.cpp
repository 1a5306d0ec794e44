#include "core/run/live/selection.h"
#include "core/measure/inspect.h"
#include "core/run/run.h"

namespace biotope {

void Selection::pin(const World& world, const std::optional<AgentKey>& key)
{
    m_inspection = key ? inspect(world, *key) : std::nullopt;
    m_obituary.reset();
    m_handover.clear();
    m_life.reset();
    m_diary.clear();
    m_noted = world.steps();
}

void Selection::jumped(const Run& run)
{
    pin(run.world(), pinned());
}

void Selection::changed(const Run& run)
{
    const World& world = run.world();
    const auto key = living();
    if (!key) {
        return;
    }
    if (world.find(key->population) == nullptr) {
        m_obituary = {Fate::Removed, world.steps(), world.time()};
        return;
    }
    Obituary obituary{Fate::Alive, world.steps(), world.time()};
    const bool isNews = std::exchange(m_noted, world.steps()) != world.steps();
    for (const LifeEvent& event : world.events()) {
        if (isNews && event.type == LifeEvent::Type::Meal && event.agent == *key) {
            note(world, filled(Text::tr("ate %1 #%2"),
                               shownName(world.scenario().plan(event.other.population).name),
                               event.other.id));
        } else if (isNews && event.type == LifeEvent::Type::Birth && event.other == *key) {
            note(world, filled(Text::tr("bore #%1"), event.agent.id));
        } else if (event.leaves() && event.agent == *key) {
            if (event.fate == Fate::Eaten && event.other.population != noPopulation) {
                obituary.eater = event.other;
                obituary.eaterPopulation =
                    shownName(world.scenario().plan(event.other.population).name);
            }
            obituary.fate = event.fate;
            m_obituary = obituary;
            if (m_followed && event.type == LifeEvent::Type::Death) {
                handOver(run, event);
            }
            return;
        }
    }
}

void Selection::handOver(const Run& run, const LifeEvent& death)
{
    const World& world = run.world();
    const std::string name = run.names()[Names::ofCreature(death.agent.population, death.agent.id)];
    const std::string dead = name.empty() ? '#' + toText(death.agent.id) : name;
    const AgentStore* killers = world.find(death.other.population);
    if (const auto row = killers != nullptr ? killers->rowOf(death.other.id) : std::nullopt;
        row && killers->isMember(*row)) {
        pin(world, death.other);
        m_handover = filled(Text::tr("It killed %1, whom you were following."), dead);
        return;
    }
    const AgentStore& kin = world.population(death.agent.population);
    Id youngest = 0;
    if (kin.parents() != nullptr) {
        kin.forMembers([&](size_t row) {
            if ((*kin.parents())[row] == death.agent.id) {
                youngest = std::max(youngest, kin.idAt(row));
            }
        });
    }
    if (youngest != 0) {
        pin(world, AgentKey{death.agent.population, youngest});
        m_handover =
            filled(Text::tr("It is a child of %1, whom you followed until its death."), dead);
        return;
    }
    std::pair nearest(std::numeric_limits<float>::infinity(), Id(0));
    kin.forMembers([&](size_t row) {
        nearest = std::min(
            nearest, {length(world.arena().offset(death.place, kin.place(row))), kin.idAt(row)});
    });
    if (nearest.second != 0) {
        pin(world, AgentKey{death.agent.population, nearest.second});
        m_handover =
            filled(Text::tr("It was nearest to %1, whom you followed until its death."), dead);
    }
}

void Selection::note(const World& world, const std::string& what)
{
    constexpr size_t maxEntries = 6;
    m_diary.push_front({filled(Text::tr("Step %1"), world.steps()), what});
    m_diary.resize(std::min(m_diary.size(), maxEntries));
}

std::vector<Inspection::Section> Selection::story(const Run& run)
{
    const AgentStore* population =
        m_inspection ? run.world().find(m_inspection->key.population) : nullptr;
    if (population == nullptr || population->parents() == nullptr) {
        return {};
    }
    const Id pinned = m_inspection->key.id;
    const auto& lives = run.ancestry().of(*population).lineage.lives();
    if (const auto life = lives.find(pinned); life != lives.end()) {
        m_life = life->second;
    }
    Inspection::Section life{Text::tr("Life")};
    if (m_life) {
        life.facts = {{Text::tr("Born at step"), toText(m_life->born)},
                      {Text::tr("Meals of plants"), toText(m_life->grazed)},
                      {Text::tr("Meals of prey"), toText(m_life->caught)}};
        if (const auto& [place, zone] = m_life->birthplace; place) {
            life.facts.push_back(
                {Text::tr("Birthplace"), (zone.empty() ? "" : shownName(zone) + ", ") +
                                             roughly(place->x) + " / " + roughly(place->y)});
        }
        // A written kind has a column for it.
        if (m_life->mate && !population->kind().written) {
            life.facts.push_back({Text::tr("Second parent"), '#' + toText(*m_life->mate)});
        }
    }
    constexpr size_t maxNamed = 3;
    Strings children;
    population->forMembers([&](size_t row) {
        if ((*population->parents())[row] == pinned && pinned != 0) {
            children.push_back('#' + toText(population->idAt(row)));
        }
    });
    std::ranges::sort(children);
    life.facts.push_back({Text::tr("Living children"),
                          children.empty() ? "0"
                                           : joined(slice(children, 0, maxNamed), ' ') +
                                                 (children.size() > maxNamed
                                                      ? " +" + toText(children.size() - maxNamed)
                                                      : std::string())});
    life.facts.insert(life.facts.end(), m_diary.begin(), m_diary.end());
    return {life};
}

void Selection::refresh(const World& world, float lag)
{
    if (const auto key = living()) {
        m_inspection = inspect(world, *key, lag);
    }
}

} // namespace biotope
