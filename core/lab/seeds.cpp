#include "core/lab/seeds.h"
#include "core/text/error.h"

namespace biotope {

Seeds Seeds::parse(const std::string& text)
{
    const bool isRange = biotope::contains(text, ':');
    const auto first = isRange ? parseNumber<std::uint64_t>(before(text, ':')) : 1;
    const auto last = parseNumber<std::uint64_t>(isRange ? after(text, ':') : text);
    if (!first || !last || *last < *first || *last - *first == UINT64_MAX) {
        throw InputError(
            Text::tr("must be a whole number from 1, or a range such as 11:20, not \"%1\""), text);
    }
    return {*last - *first + 1, *first};
}

std::string Seeds::text() const
{
    return first == 1 ? toText(count) : filled("%1:%2", first, first + (count - 1));
}

} // namespace biotope
