#include "core/world/link.h"

#include "core/base/error.h"

namespace biotope {

Link Link::parse(const QString& sentence)
{
    const QStringList words = sentence.simplified().split(' ');
    if (words.size() != 3) {
        throw InputError(
            Text::tr("a link has three words, as in \"hawks eats starlings\", not \"%1\""),
            sentence);
    }
    const QStringList verbs(verbNames.begin(), verbNames.end());
    const qsizetype verb = verbs.indexOf(words[1].toLower());
    if (verb < 0) {
        throw InputError(Text::tr("unknown link \"%1\"; %2"), words[1],
                         suggestion(words[1], verbs));
    }
    return {words[0], Verb(verb), words[2]};
}

QString Link::sentence() const
{
    return subject + ' ' + verbNames[size_t(verb)] + ' ' + object;
}

} // namespace biotope
