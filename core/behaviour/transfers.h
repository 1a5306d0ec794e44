#pragma once

#include "core/base/thread_pool.h"
#include "core/behaviour/predation.h"

namespace biotope {

/// An amount that an agent asks of a field's cell, or gives to it.
struct Transfer {
    Row cell = 0;
    Row agent = 0;
    double amount = 0;
    std::uint64_t ticket = 0;  ///< The lowest is served first.
    size_t population = 0;     ///< The agent's.
    bool followsAgent = false; ///< It is for the cell that the agent is about to occupy.
};

/// Settles all that agents take from fields and give to them in one step.
class Transfers {
public:
    /// One column of the field at an index of the world.
    using Account = std::pair<size_t, std::string>;

    void take(const Account& from, std::vector<Transfer> wishes);
    void give(const Account& to, std::vector<Transfer> gifts);
    /// Serves the takers while a cell has more than 0, and then adds the gifts. Returns a meal for
    /// each taker who got something.
    std::vector<Claim> settle(ThreadPool& pool, const std::function<AgentStore&(size_t)>& fieldAt);

private:
    /// Calls `visit(cell, transfers, meals)` for each cell that has any, and gives the meals in
    /// order.
    template <typename Visit>
    std::vector<Claim> byCell(ThreadPool& pool, const std::vector<Transfer>& transfers,
                              size_t cells, const Visit& visit);

    std::map<Account, std::vector<Transfer>> m_wishes;
    std::map<Account, std::vector<Transfer>> m_gifts;
    std::vector<Row> m_latestOfCell;
    std::vector<Row> m_earlier;
};

} // namespace biotope
