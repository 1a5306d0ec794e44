#include "core/rules/declarations/heredity_declaration.h"
#include "core/heredity/chromosome.h"
#include "core/rules/syntax/vocabulary.h"

namespace biotope::rules {

namespace {

Strings wordsOf(const Syntax& list, const Declaring& declaring)
{
    constexpr size_t most = 200;
    Strings words;
    const Constant texts =
        constantOf(list, declaring.module, &declaring.owner, declaring.compilation);
    for (const Constant& item : texts.items) {
        const std::string word = simplified(item.text);
        if (item.type != Type::Text || word.empty() || containsName(words, keyForm(word))) {
            refuse(list.pos,
                   Text::tr("each input and each output needs a name of its own, in quotes"));
        }
        words.push_back(keyForm(word));
    }
    if (words.empty() || words.size() > most) {
        refuse(list.pos, Text::tr("this must be a list of 1 to %1 names"), most);
    }
    std::ranges::transform(words, words.begin(), spacedName);
    return words;
}

} // namespace

Loci readLoci(const Syntax& name, const Syntax& call, const Declaring& declaring)
{
    const auto values =
        argumentsByName("loci", call, {"sites", "frequency", "mutation", "recombination"}, 1);
    Loci loci{name.text, name.pos, declaring.count(*values[0], Chromosome::maxSites)};
    const std::array chances{&loci.frequency, &loci.mutation, &loci.recombination};
    for (size_t index = 0; index < chances.size(); ++index) {
        if (const Syntax* given = values[index + 1]) {
            *chances[index] = declaring.setting(*given);
            if (!Range{0, 1}.contains(chances[index]->number)) {
                refuse(given->pos, Text::tr("this must be from %1 to %2"), 0, 1);
            }
        }
    }
    return loci;
}

Mind readMind(const Syntax& name, const Syntax& call, const Declaring& declaring)
{
    if (declaring.owner.mind) {
        refuse(name.pos, Text::tr("a class can have only one brain"));
    }
    const auto values = argumentsByName("brain", call, {"inputs", "outputs"}, 2);
    return {name.text, name.pos, wordsOf(*values[0], declaring), wordsOf(*values[1], declaring)};
}

} // namespace biotope::rules
