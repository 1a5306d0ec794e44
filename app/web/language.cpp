#include "app/web/language.h"

#include <nlohmann/json.hpp>

namespace biotope {

namespace {

// Text::Language takes plain functions, which can reach nothing but globals.
Json spokenCatalogue;
bool spokenWithComma = false;

std::string lookUp(const char* context, const char* english)
{
    const auto known = spokenCatalogue.find(context);
    return known != spokenCatalogue.end() ? known->value(english, english) : english;
}

std::string numberText(double value, int digits)
{
    return replaced(roundedText(value, digits), '.', spokenWithComma ? ',' : '.');
}

} // namespace

void speak(const Json& catalogue, bool hasDecimalComma)
{
    static constexpr Text::Language language{lookUp, numberText};
    spokenCatalogue = catalogue;
    spokenWithComma = hasDecimalComma;
    Text::install(language);
}

} // namespace biotope
