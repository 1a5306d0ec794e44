#include "core/life/breeders/genes.h"
#include "core/text/error.h"

namespace biotope::breeders {

Genes Genes::parse(const std::string& text)
{
    const auto number = parseNumber<std::uint32_t>(text);
    if (!number || *number > maxNumber) {
        throw InputError(
            Text::tr("a genotype is a number of up to %1 digits, one for each gene, not \"%2\""),
            count, text);
    }
    return of(std::int32_t(*number));
}

Genes Genes::random(Random& random)
{
    return of(std::int32_t(random.below(maxNumber + 1)));
}

Genes Genes::inherit(const Genes& mother, const Genes& father, Inheritance inheritance,
                     Random& random)
{
    if (inheritance == Inheritance::OneParent) {
        return random.chance(0.5F) ? mother : father;
    }
    Genes child;
    for (size_t gene = 0; gene < count; ++gene) {
        // The coin also rounds a blend, so that blending drifts neither up nor down.
        const bool coin = random.chance(0.5F);
        const int blend = (mother.digits[gene] + father.digits[gene] + int(coin)) / 2;
        child.digits[gene] = inheritance == Inheritance::Blend
                                 ? std::uint8_t(blend)
                                 : (coin ? mother : father).digits[gene];
    }
    return child;
}

std::int32_t Genes::number() const
{
    std::int32_t number = 0;
    for (const std::uint8_t digit : digits) {
        number = 10 * number + digit;
    }
    return number;
}

void Genes::mutate(Random& random)
{
    std::uint8_t& digit = digits[random.below(count)];
    const bool up = random.chance(0.5F);
    digit = digit == 0 || (up && digit < 9) ? digit + 1 : digit - 1;
}

} // namespace biotope::breeders
