#include "core/base/text.h"
#include "core/base/error.h"

#include <QRegularExpression>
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

/// Two letters that are swapped count as one slip.
qsizetype editDistance(const QString& from, const QString& to)
{
    std::vector<qsizetype> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    std::vector<qsizetype> above = costs;
    for (qsizetype row = 0; row < from.size(); ++row) {
        const std::vector<qsizetype> twoAbove = std::exchange(above, costs);
        ++costs[0];
        for (qsizetype i = 0; i < to.size(); ++i) {
            costs[i + 1] =
                std::min({above[i] + (from[row] == to[i] ? 0 : 1), costs[i] + 1, above[i + 1] + 1});
            if (row > 0 && i > 0 && from[row] == to[i - 1] && from[row - 1] == to[i]) {
                costs[i + 1] = std::min(costs[i + 1], twoAbove[i - 1] + 1);
            }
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

std::optional<bool> parseTruth(std::string_view text)
{
    static const QStringList trues{"true", "t", "yes", "on", "wahr", "verdadero", "verdadeiro"};
    static const QStringList falses{"false", "f", "no", "off", "falsch", "falso"};
    const QString word = QString::fromUtf8(text.data(), qsizetype(text.size())).toLower();
    return trues.contains(word)    ? std::optional(true)
           : falses.contains(word) ? std::optional(false)
                                   : std::nullopt;
}

QStringList splitValues(const QString& list)
{
    static const QRegularExpression inside(R"(\d+,0\d+(?=[,.]|$))");
    if (const auto match = inside.match(list); match.hasMatch()) {
        throw InputError(Text::tr("\"%1\" looks like one number, but commas separate values here; "
                                  "write a decimal point, and no thousands separators"),
                         match.captured());
    }
    return list.split(',');
}

QString twoReadings(const std::string& number, char mark)
{
    const QString pointed = QString::fromStdString(number);
    return filled(Text::tr("\"%1\" is ambiguous: it may be %2 or %3; write a decimal point, and no "
                           "thousands separators"),
                  QString(pointed).replace('.', mark), pointed.toDouble(),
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
    // In a key, only the last part says how many slips are plausible.
    const QString owner = wanted.left(wanted.lastIndexOf('.') + 1);
    const qsizetype letters = wanted.size() - owner.size();
    const auto completed = std::ranges::find_if(known, [&](const QString& name) {
        return name.endsWith('.' + wanted, Qt::CaseInsensitive) ||
               (letters > 3 && name.startsWith(wanted, Qt::CaseInsensitive));
    });
    const bool isNear =
        distance(nearest) <= std::max<qsizetype>(wanted.size() > 2 ? 1 : 0, (letters + 1) / 3);
    if (isNear || completed != known.end()) {
        return filled(Text::tr("did you mean \"%1\"?"), isNear ? nearest : *completed);
    }
    QStringList listed = known;
    listed.removeIf(
        [&](const QString& name) { return !name.startsWith(owner, Qt::CaseInsensitive); });
    listed = listed.isEmpty() ? known : listed;
    if (constexpr qsizetype maxToList = 24; listed.size() > maxToList) {
        listed = listed.first(maxToList) << "…";
    }
    return filled(Text::tr("choose from %1"), listed.join(", "));
}

} // namespace biotope
