#include "core/behaviour/food_chains.h"

#include <numeric>

namespace biotope {
namespace {

/// Who would eat whom. Only those on whom there is a claim are its members.
class FoodChains {
public:
    /// The claims are in the order of their prey, and the best first.
    explicit FoodChains(const std::vector<Claim>& claims) : m_claims(claims)
    {
        std::vector<std::pair<size_t, Row>> keys;
        for (size_t index = 0; index < claims.size(); ++index) {
            if (const std::pair key(claims[index].preyPopulation, claims[index].prey);
                keys.empty() || keys.back() != key) {
                keys.push_back(key);
                m_members.push_back({.first = index, .next = index});
            }
            m_members.back().end = index + 1;
        }
        for (const Claim& claim : claims) {
            const std::pair key(claim.eaterPopulation, claim.eater);
            const auto found = std::ranges::lower_bound(keys, key);
            m_eaters.push_back(claim.written && found != keys.end() && *found == key
                                   ? size_t(found - keys.begin())
                                   : safe);
        }
    }

    /// The claims that are granted.
    std::vector<Claim> settled()
    {
        for (const size_t start : order()) {
            decide(start);
        }
        std::vector<Claim> granted;
        for (const Member& member : m_members) {
            if (member.fate == Member::Eaten) {
                granted.push_back(m_claims[member.next]);
            }
        }
        return granted;
    }

private:
    static constexpr size_t safe = SIZE_MAX;

    struct Member {
        enum State : std::uint8_t { Unknown, Waiting, Eaten, Spared };

        size_t first = 0; ///< Of the claims on it.
        size_t next = 0;
        size_t end = 0;
        size_t meals = 0; ///< Its claims on members that may lead to a ring.
        State fate = Unknown;
    };

    /// Those in rings go first, by lot, so that what else they eat makes no difference.
    std::vector<size_t> order()
    {
        for (const size_t eater : m_eaters) {
            if (eater != safe) {
                ++m_members[eater].meals;
            }
        }
        std::vector<size_t> all(m_members.size());
        std::iota(all.begin(), all.end(), 0);
        std::vector<size_t> ends;
        std::ranges::copy_if(all, std::back_inserter(ends),
                             [&](size_t each) { return m_members[each].meals == 0; });
        for (size_t index = 0; index < ends.size(); ++index) {
            for (size_t claim = m_members[ends[index]].first; claim < m_members[ends[index]].end;
                 ++claim) {
                if (m_eaters[claim] != safe && --m_members[m_eaters[claim]].meals == 0) {
                    ends.push_back(m_eaters[claim]);
                }
            }
        }
        std::erase_if(all, [&](size_t each) { return m_members[each].meals == 0; });
        std::ranges::stable_sort(
            all, {}, [&](size_t each) { return -m_claims[m_members[each].first].strength; });
        all.insert(all.end(), ends.begin(), ends.end());
        return all;
    }

    // A claim by one whose own fate waits for this one closes a ring, and is dropped.
    void decide(size_t start)
    {
        for (m_waiting = {start}; !m_waiting.empty();) {
            Member& member = m_members[m_waiting.back()];
            if (member.fate > Member::Waiting) {
                m_waiting.pop_back();
                continue;
            }
            member.fate = member.next == member.end ? Member::Spared : Member::Waiting;
            if (member.fate == Member::Spared) {
                continue;
            }
            const size_t eater = m_eaters[member.next];
            if (eater == safe || m_members[eater].fate == Member::Spared) {
                member.fate = Member::Eaten;
            } else if (m_members[eater].fate == Member::Unknown) {
                m_waiting.push_back(eater);
            } else {
                ++member.next;
            }
        }
    }

    const std::vector<Claim>& m_claims;
    std::vector<Member> m_members;
    std::vector<size_t> m_eaters; ///< Of each claim.
    std::vector<size_t> m_waiting;
};

} // namespace

void dropClaimsOfTheEaten(std::vector<Claim>& claims)
{
    if (std::ranges::none_of(claims, &Claim::written)) {
        return;
    }
    std::vector<bool> isHunted;
    for (const Claim& claim : claims) {
        isHunted.resize(
            std::max(isHunted.size(), std::max(claim.preyPopulation, claim.eaterPopulation) + 1));
        isHunted[claim.preyPopulation] = true;
    }
    if (std::ranges::any_of(claims, [&](const Claim& claim) {
            return claim.written && isHunted[claim.eaterPopulation];
        })) {
        std::ranges::sort(claims, {}, [](const Claim& claim) {
            return std::tuple(claim.preyPopulation, claim.prey, -claim.strength, claim.eaterId,
                              claim.eaterPopulation);
        });
        claims = FoodChains(claims).settled();
    }
}

} // namespace biotope
