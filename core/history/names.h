#pragma once

#include "core/base/column.h"
#include <map>

namespace biotope {

/// What the user has called creatures and groups. Names are no part of a world's state.
struct Names {
    static constexpr qsizetype maxLetters = 80;

    static QString ofCreature(const QString& population, Id id)
    {
        return population + '.' + toText(id);
    }
    static QString ofGroup(const QString& population, Id id)
    {
        return population + ".group." + toText(id);
    }

    /// Empty if there is none.
    QString operator[](const QString& key) const
    {
        const auto found = byKey.find(key);
        return found != byKey.end() ? found->second : QString();
    }

    /// An empty name takes the old one away.
    void set(const QString& key, const QString& name)
    {
        if (const QString tidy = name.simplified().left(maxLetters); tidy.isEmpty()) {
            byKey.erase(key);
        } else {
            byKey[key] = tidy;
        }
    }

    /// Takes away a population's names for these ids and all higher ones.
    void forgetFrom(const QString& population, Id creature, Id group)
    {
        std::erase_if(byKey, [&](const auto& entry) {
            const Id id = entry.first.section('.', -1).toULongLong();
            return (id >= creature && entry.first == ofCreature(population, id)) ||
                   (id >= group && entry.first == ofGroup(population, id));
        });
    }
    std::map<QString, QString> byKey;
};

} // namespace biotope
