#pragma once

#include "core/rules/census/cell_index.h"
#include "core/rules/census/place_index.h"
#include "core/rules/census/vacancies.h"

#include <list>
#include <unordered_map>

namespace biotope::rules {

/// An agent or a cell of any population. It holds until the populations are next sorted.
struct Who {
    size_t population = 0;
    Row row = 0;

    std::int64_t identity() const { return std::int64_t(population) << 32 | row; }
    bool operator==(const Who&) const = default;
};

/// How many rows a population has, and which of them live, for machine code too.
struct Extent {
    static Extent of(const AgentStore& agents)
    {
        return {agents.stepped().size(), agents.kind().isField() ? nullptr : agents.fates()};
    }

    size_t rows = 0;
    const std::uint8_t* fates = nullptr; ///< Null for cells, which never die.
    /// Set only while a move needs no more than a store, since no index has to follow it.
    const float* x = nullptr;
    const float* y = nullptr;
    /// Of the CellIndex for its own grid, once there is one.
    const Row* firstOnEach = nullptr;
    const size_t* sharing = nullptr;
};

/// Finds the living by number, by id and by place. Each index is made when it is first needed, and
/// is then kept up by whoever changes the agents. Only one thread may use it.
class Census {
public:
    Census(const Context& ground, std::vector<Peer> everyone);

    const AgentStore& agents(size_t population) const { return *m_everyone[population].agents; }
    /// Nothing if it is nobody's.
    std::optional<Who> whoIs(std::int64_t identity) const
    {
        const Who who{size_t(std::uint64_t(identity) >> 32), Row(identity)};
        return who.population < m_extents.size() && who.row < m_extents[who.population].rows
                   ? std::optional(who)
                   : std::nullopt;
    }
    /// A cell always is.
    bool isAlive(Who who) const
    {
        const std::uint8_t* fates = m_extents[who.population].fates;
        return fates == nullptr || fates[who.row] == 0;
    }
    bool isAlive(std::int64_t identity) const
    {
        const auto who = whoIs(identity);
        return who && isAlive(*who);
    }

    std::span<const Extent> extents() const { return m_extents; }
    /// The field that it lives on.
    std::optional<size_t> gridOf(size_t population) const { return m_grids[population]; }
    size_t count(size_t population);
    /// The number is under the count.
    Row member(size_t population, size_t number);
    /// noRow unless it lives.
    Row rowOf(size_t population, Id agent);

    const PlaceIndex& byPlace(size_t population);
    const CellIndex& byCell(size_t population, size_t field)
    {
        const auto& known = m_indexes[population].byCell;
        return !known.empty() && known.front().first == field ? known.front().second
                                                              : findByCell(population, field);
    }
    /// Of all agents whose grid is this field.
    const Vacancies& vacancies(size_t field);

    void noteArrival(Who who);
    void noteDeath(Who who);
    void noteMove(Who who, Vec2 from);

    /// For each column of links: the sizes of its holders' components. Any change drops them.
    std::map<const AnyColumn*, std::vector<Row>> componentSizes;

private:
    struct Roster {
        std::vector<Row> rows;
        std::vector<Row> numbers; ///< Where each row is in `rows`.
    };

    /// A table where ids are dense, and a hash map for those that are far older than the rest.
    struct Ids {
        Id first = 0;
        std::vector<Row> recent;
        std::unordered_map<Id, Row> old;

        void add(Id agent, Row row);
    };

    struct Indexes {
        std::optional<Roster> roster;
        std::optional<Ids> ids;
        std::optional<PlaceIndex> byPlace;
        std::list<std::pair<size_t, CellIndex>> byCell; ///< For each field that was asked for.
        std::optional<Vacancies> vacancies;
    };

    Roster& rosterOf(size_t population);

    const CellIndex& findByCell(size_t population, size_t field);
    void renewExtent(size_t population);
    /// These two are for all that goes by the cells of a field.
    void enterCell(Who who, Vec2 place);
    void leaveCell(Who who, Vec2 place);

    Context m_ground;
    std::vector<Peer> m_everyone;
    std::vector<Indexes> m_indexes;
    std::vector<Extent> m_extents;
    std::vector<std::optional<size_t>> m_grids;
};

/// The first population of the field that a kind lives on, if there is one.
std::optional<size_t> gridAmong(std::span<const Peer> everyone, const KindSpec& kind);

} // namespace biotope::rules
