#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

namespace biotope {
namespace {

template <typename T>
QString shortestDigits(T value)
{
    std::array<char, 64> digits{};
    const bool plain = value == 0 || (std::abs(value) >= 1e-5 && std::abs(value) < 1e15);
    const auto result =
        std::to_chars(digits.data(), digits.data() + digits.size(), value,
                      plain ? std::chars_format::fixed : std::chars_format::scientific);
    return QString::fromLatin1(digits.data(), result.ptr - digits.data());
}

qsizetype editDistance(const QString& from, const QString& to)
{
    std::vector<qsizetype> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = costs[0]++;
        for (qsizetype i = 0; i < to.size(); ++i) {
            const qsizetype replaced = diagonal + (letter == to[i] ? 0 : 1);
            diagonal = costs[i + 1];
            costs[i + 1] = std::min({replaced, costs[i] + 1, diagonal + 1});
        }
    }
    return costs.back();
}

} // namespace

QString translated(const QString& declared)
{
    return Text::tr(qUtf8Printable(declared));
}

QString toText(double value)
{
    return shortestDigits(value);
}

QString toText(float value)
{
    return shortestDigits(value);
}

QString twoReadings(const std::string& number)
{
    const QString pointed = QString::fromStdString(number);
    return filled(Text::tr("\"%1\" is ambiguous: it may be %2 or %3; write a decimal point, and no "
                           "thousands separators"),
                  QString(pointed).replace('.', ','), pointed.toDouble(),
                  QString(pointed).remove('.'));
}

QString byteSizeText(double bytes)
{
    constexpr std::array units{"B", "KiB", "MiB", "GiB", "TiB", "PiB"};
    size_t unit = 0;
    for (; bytes >= 1024 && unit + 1 < units.size(); ++unit) {
        bytes /= 1024;
    }
    return QString::number(bytes, 'g', 4) + ' ' + units[unit];
}

QString suggestion(const QString& unknown, const QStringList& known)
{
    if (known.isEmpty()) {
        return Text::tr("there are none");
    }
    const QString wanted = unknown.left(200).toLower();
    const auto distance = [&](const QString& name) { return editDistance(wanted, name.toLower()); };
    const QString& nearest = *std::ranges::min_element(known, {}, distance);
    constexpr qsizetype maxToList = 14;
    if (known.size() > maxToList ||
        distance(nearest) <= std::max<qsizetype>(2, wanted.size() / 3)) {
        return filled(Text::tr("did you mean \"%1\"?"), nearest);
    }
    return filled(Text::tr("choose from %1"), known.join(", "));
}

} // namespace biotope
