#include "core/io/lineage_file.h"

#include "core/history/lineage.h"
#include "core/history/names.h"
#include "core/io/csv.h"
#include "core/io/files.h"

namespace biotope {

namespace {

void writeTable(const Lineage& lineage, const Names& names, Serial population, OutputFile& file)
{
    file.write("id,ancestor_list,origin_time,destruction_time,group,name\n");
    for (const auto& [id, life] : lineage.lives()) {
        file.write(filled("%1,[%2],%3,%4,%5,%6\n", id, life.parent ? toText(*life.parent) : "none",
                          life.born, life.alive() ? QString() : toText(life.died), life.group,
                          csvText(names[Names::ofCreature(population, id)]))
                       .toUtf8());
    }
}

/// The founders hang from one root without a label. A tree may be too deep for recursion.
void writeNewick(const Lineage& lineage, const Names& names, Serial population, OutputFile& file)
{
    const auto& lives = lineage.lives();
    std::map<std::optional<Id>, std::vector<Id>> children;
    for (const auto& [id, life] : lives) {
        children[life.parent].push_back(id);
    }
    const auto labelOf = [&](Id id) {
        const Lineage::Life& life = lives.at(id);
        QString name = names[Names::ofCreature(population, id)];
        return filled("%1:%2",
                      name.isEmpty() ? toText(id) : filled("'%1 %2'", id, name.replace('\'', "''")),
                      life.born - (life.parent ? lives.at(*life.parent).born : 0));
    };
    struct Visit {
        std::optional<Id> id;
        size_t childrenDone = 0;
    };
    for (std::vector<Visit> path(1); !path.empty();) {
        const auto [id, done] = path.back();
        if (const std::vector<Id>& own = children[id]; done < own.size()) {
            file.write(done == 0 ? "(" : ",");
            ++path.back().childrenDone;
            path.push_back({own[done]});
        } else {
            file.write(((done > 0 ? ")" : "") + (id ? labelOf(*id) : ";\n")).toUtf8());
            path.pop_back();
        }
    }
}

} // namespace

bool isNewickPath(const QString& path)
{
    return path.endsWith(".nwk", Qt::CaseInsensitive);
}

void checkLineagePath(const QString& path)
{
    if (!isNewickPath(path) && !path.endsWith(".csv", Qt::CaseInsensitive)) {
        throw InputError(Text::tr("%1: the name must end in .csv or .nwk"), path);
    }
}

void writeLineage(const Lineage& lineage, const Names& names, Serial population,
                  const QString& path)
{
    checkLineagePath(path);
    OutputFile file(path);
    (isNewickPath(path) ? writeNewick : writeTable)(lineage, names, population, file);
    file.commit();
}

} // namespace biotope
