#include "core/behaviour/transfers.h"

namespace biotope {

namespace {

void append(std::vector<Transfer>& list, std::vector<Transfer> more)
{
    if (list.empty()) {
        list = std::move(more);
    } else {
        list.insert(list.end(), more.begin(), more.end());
    }
}

} // namespace

void Transfers::take(const Account& from, std::vector<Transfer> wishes)
{
    append(m_wishes[from], std::move(wishes));
}

void Transfers::give(const Account& to, std::vector<Transfer> gifts)
{
    append(m_gifts[to], std::move(gifts));
}

// A chain through each cell's transfers finds them without sorting them all.
template <typename Visit>
void Transfers::byCell(const std::vector<Transfer>& transfers, size_t cells, const Visit& visit)
{
    m_latestOfCell.resize(std::max(cells, m_latestOfCell.size()), noRow);
    m_earlier.resize(transfers.size());
    for (Row index = 0; index < transfers.size(); ++index) {
        m_earlier[index] = std::exchange(m_latestOfCell[transfers[index].cell], index);
    }
    for (const Transfer& transfer : transfers) {
        m_ofOneCell.clear();
        for (Row index = std::exchange(m_latestOfCell[transfer.cell], noRow); index != noRow;
             index = m_earlier[index]) {
            m_ofOneCell.push_back(transfers[index]);
        }
        if (!m_ofOneCell.empty()) {
            visit(transfer.cell, m_ofOneCell);
        }
    }
}

std::vector<Claim> Transfers::settle(const std::function<AgentStore&(size_t)>& fieldAt)
{
    const auto columnOf = [&](const Account& account) -> Column<double>& {
        return dynamic_cast<Column<double>&>(
            *fieldAt(account.first).stepped().find(account.second));
    };
    std::vector<Claim> meals;
    for (const auto& [account, wishes] : std::exchange(m_wishes, {})) {
        meals.reserve(meals.size() + wishes.size());
        Column<double>& stock = columnOf(account);
        byCell(wishes, stock.size(), [&](Row cell, std::vector<Transfer>& rivals) {
            std::ranges::sort(rivals, {}, [](const Transfer& wish) {
                return std::tuple(wish.ticket, wish.population, wish.agent, wish.amount);
            });
            for (const Transfer& wish : rivals) {
                if (const double taken = std::min(wish.amount, stock[cell]); taken > 0) {
                    stock[cell] -= taken;
                    meals.push_back({.eaterPopulation = wish.population,
                                     .eater = wish.agent,
                                     .written = true,
                                     .worth = taken});
                }
            }
        });
    }
    for (const auto& [account, gifts] : std::exchange(m_gifts, {})) {
        Column<double>& stock = columnOf(account);
        byCell(gifts, stock.size(), [&](Row cell, std::vector<Transfer>& given) {
            // In the order of their sizes, the sum does not depend on who gave them.
            std::ranges::sort(given, {}, &Transfer::amount);
            double sum = stock[cell];
            for (const Transfer& gift : given) {
                sum += gift.amount;
            }
            if (!std::isfinite(sum)) {
                throw Error(Text::tr("what was given to one cell's \"%1\" adds up to infinity"),
                            stock.spec().name);
            }
            stock[cell] = sum;
        });
    }
    return meals;
}

} // namespace biotope
