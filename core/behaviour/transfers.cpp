#include "core/behaviour/transfers.h"

namespace biotope {

namespace {

template <typename T>
void append(std::vector<T>& list, std::vector<T> more)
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
std::vector<Claim> Transfers::byCell(ThreadPool& pool, const std::vector<Transfer>& transfers,
                                     size_t cells, const Visit& visit)
{
    // It is handed back only when it is clean again, which a fault would prevent.
    std::vector<Row> latest = std::exchange(m_latestOfCell, {});
    latest.resize(std::max(cells, latest.size()), noRow);

    m_earlier.resize(transfers.size());
    for (Row index = 0; index < transfers.size(); ++index) {
        m_earlier[index] = std::exchange(latest[transfers[index].cell], index);
    }
    // A cell belongs to the strip that has its first transfer.
    auto all =
        pool.collect<Claim>(transfers.size(), 1024, [&](Strip strip, std::vector<Claim>& meals) {
            std::vector<Transfer> ofOneCell;
            for (size_t first = strip.begin; first < strip.end; ++first) {
                if (m_earlier[first] == noRow) {
                    const Row cell = transfers[first].cell;
                    ofOneCell.clear();
                    for (Row index = std::exchange(latest[cell], noRow); index != noRow;
                         index = m_earlier[index]) {
                        ofOneCell.push_back(transfers[index]);
                    }
                    visit(cell, ofOneCell, meals);
                }
            }
        });
    m_latestOfCell = std::move(latest);
    return all;
}

std::vector<Claim> Transfers::settle(ThreadPool& pool,
                                     const std::function<AgentStore&(size_t)>& fieldAt)
{
    const auto columnOf = [&](const Account& account) -> Column<double>& {
        return dynamic_cast<Column<double>&>(
            *fieldAt(account.first).stepped().find(account.second));
    };
    std::vector<Claim> meals;
    for (const auto& [account, wishes] : std::exchange(m_wishes, {})) {

        Column<double>& stock = columnOf(account);
        const auto serve = [&](Row cell, std::vector<Transfer>& rivals,
                               std::vector<Claim>& served) {
            std::ranges::sort(rivals, {}, [](const Transfer& wish) {
                return std::tuple(wish.ticket, wish.population, wish.agent, wish.amount);
            });
            for (const Transfer& wish : rivals) {
                if (const double taken = std::min(wish.amount, stock[cell]); taken > 0) {
                    stock[cell] -= taken;
                    served.push_back({.eaterPopulation = wish.population,
                                      .eater = wish.agent,
                                      .written = true,
                                      .worth = taken});
                }
            }
        };
        append(meals, byCell(pool, wishes, stock.size(), serve));
    }
    for (const auto& [account, gifts] : std::exchange(m_gifts, {})) {
        Column<double>& stock = columnOf(account);
        byCell(pool, gifts, stock.size(), [&](Row cell, std::vector<Transfer>& given, auto&) {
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
