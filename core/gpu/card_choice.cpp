#include "core/gpu/card_choice.h"
#include "core/text/error.h"

#include <algorithm>

namespace biotope {
namespace {

std::vector<size_t> visibleAmong(const std::vector<ListedCard>& cards, std::vector<size_t> real,
                                 const std::string& visible)
{
    // CUDA has read the variable itself, with its names and its own order of the cards.
    if (std::ranges::any_of(cards,
                            [](const ListedCard& card) { return card.cudaIndex.has_value(); })) {
        std::erase_if(real, [&](size_t card) { return !cards[card].cudaIndex; });
        std::ranges::sort(real, {}, [&](size_t card) { return cards[card].cudaIndex; });
        return real;
    }
    // As in CUDA, the list ends at the first entry that names no card.
    std::vector<size_t> named;
    for (const std::string& entry : split(visible, ',')) {
        const auto index = parseNumber<size_t>(entry);
        if (!index || *index >= real.size()) {
            break;
        }
        named.push_back(real[*index]);
    }
    return named;
}

} // namespace

std::vector<size_t> chooseCards(const std::vector<ListedCard>& cards,
                                const std::optional<std::string>& visible,
                                std::optional<size_t> wanted)
{
    std::vector<size_t> chosen;
    std::vector<size_t> software;
    for (size_t card = 0; card < cards.size(); ++card) {
        (cards[card].isSoftware ? software : chosen).push_back(card);
    }
    if (chosen.empty()) {
        chosen = std::exchange(software, {});
    } else if (visible) {
        chosen = visibleAmong(cards, chosen, *visible);
        if (chosen.empty()) {
            throw Error(Text::tr("CUDA_VISIBLE_DEVICES hides every graphics card"));
        }
    }
    if (!wanted) {
        chosen.insert(chosen.end(), software.begin(), software.end());
        return chosen;
    }
    if (*wanted >= chosen.size()) {
        throw Error(Text::tr("there is no card %1; the cards count from 0, and their number is %2"),
                    *wanted, chosen.size());
    }
    return {chosen[*wanted]};
}

} // namespace biotope
