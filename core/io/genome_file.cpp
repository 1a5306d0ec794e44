#include "core/io/genome_file.h"

#include "core/history/names.h"
#include "core/io/brain_file.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/world/agent_store.h"
#include "core/world/kind_spec.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace biotope {

namespace {

Body bodyFrom(const QJsonArray& list)
{
    std::vector<Limb> limbs;
    for (const auto& item : list) {
        const QJsonObject given = item.toObject();
        Limb& limb = limbs.emplace_back();
        try {
            limb.parent = limbs.size() > 1 ? size_t(wholeIn(given, "parent", Body::maxLimbs)) : 0;
            const QJsonValue paired = member(given, "paired");
            if (!paired.isUndefined() && !paired.isBool()) {
                throw InputError(Text::tr("%1 must be true or false, not \"%2\""), "paired",
                                 paired.toVariant().toString());
            }
            limb.paired = paired.toBool();
            for (const Limb::Number& number : Limb::numbers) {
                if (number.member == &Limb::length || !member(given, number.key).isUndefined()) {
                    limb.*number.member =
                        float(numberIn(given, number.key, anyValue.low, anyValue.high));
                }
            }
        } catch (const InputError& error) {
            throw InputError(Text::tr("limb %1: %2"), limbs.size() - 1, error.message());
        }
    }
    return Body(std::move(limbs));
}

QJsonArray limbsOf(const Body& body)
{
    QJsonArray list;
    for (const Limb& limb : body.limbs()) {
        QJsonObject described{{"parent", int(limb.parent)}, {"paired", limb.paired}};
        for (const Limb::Number& number : Limb::numbers) {
            described[number.key] = limb.*number.member;
        }
        list.append(described);
    }
    return list;
}

} // namespace

GenomeFile parseGenome(const QByteArray& bytes, const QString& source)
{
    const QJsonObject file = parseJsonObject(bytes, source);
    return at(source, [&] {
        checkFormat(file, genomeFormat);
        GenomeFile genome{member(file, "name").toString().simplified().left(Names::maxLetters),
                          {textIn(file, "kind").trimmed().toLower()}};
        const QJsonObject genes = member(file, "genes").toObject();
        if (genes.isEmpty()) {
            throw InputError(Text::tr("\"genes\" must give a number for at least one gene"));
        }
        for (const QString& key : genes.keys()) {
            genome.heredity.genes[key.trimmed().toLower()] =
                numberIn(genes, qUtf8Printable(key), anyValue.low, anyValue.high);
        }
        if (const QJsonValue brain = member(file, "brain");
            !brain.isUndefined() && !brain.isNull()) {
            genome.heredity.brain = std::make_shared<Genome>(
                at("brain", [&] { return brainFromJson(brain.toObject()); }));
        }
        if (!member(file, "body").isUndefined()) {
            genome.heredity.body = at("body", [&] { return bodyFrom(arrayIn(file, "body")); });
        }
        return genome;
    });
}

GenomeFile readGenome(const QString& path)
{
    return parseGenome(readFile(path, maxJsonBytes), path);
}

namespace {

QJsonDocument documentOf(const GenomeFile& genome)
{
    QJsonObject genes;
    for (const auto& [key, value] : genome.heredity.genes) {
        genes[key] = value;
    }
    // One that needs nothing newer stays open to older versions.
    QJsonObject file{{"format", genome.heredity.body.empty() ? 1 : genomeFormat},
                     {"kind", genome.heredity.kind},
                     {"name", genome.name},
                     {"genes", genes}};
    if (genome.heredity.brain) {
        file["brain"] = brainToJson(*genome.heredity.brain);
    }
    if (!genome.heredity.body.empty()) {
        file["body"] = limbsOf(genome.heredity.body);
    }
    return QJsonDocument(file);
}

} // namespace

QByteArray genomeText(const GenomeFile& genome)
{
    return documentOf(genome).toJson();
}

std::vector<Heredity> readGenomes(const QString& path)
{
    if (!path.endsWith(".jsonl", Qt::CaseInsensitive)) {
        return {readGenome(path).heredity};
    }
    const QByteArray text = QByteArray::fromStdString(plainText(readFile(path, qint64(1) << 30)));
    std::vector<Heredity> genomes;
    size_t number = 0;
    for (const QByteArray& line : text.split('\n')) {
        ++number;
        if (!line.trimmed().isEmpty()) {
            genomes.push_back(parseGenome(line, filled("%1:%2", path, number)).heredity);
        }
    }
    if (genomes.empty()) {
        throw InputError(Text::tr("%1: holds no genome"), path);
    }
    return genomes;
}

EditAgents releaseOf(const AgentStore& population, const QString& path)
{
    const std::vector<Heredity> genomes = readGenomes(path);
    std::vector<Id> ids;
    population.forMembers([&](size_t row) { ids.push_back(population.idAt(row)); });
    std::ranges::sort(ids);
    EditAgents edit{population.serial()};
    for (size_t index = 0; index < ids.size(); ++index) {
        edit.changes.emplace_back(ids[index], genomes[index % genomes.size()]);
    }
    return edit;
}

void writeGenomes(const AgentStore& population, const Names& names, const QString& path)
{
    std::map<Id, size_t> rows;
    population.forMembers([&](size_t row) { rows[population.idAt(row)] = row; });
    OutputFile file(path);
    for (const auto& [agent, row] : rows) {
        const GenomeFile genome{names[Names::ofCreature(population.serial(), agent)],
                                heredityOf(population, row)};
        file.write(documentOf(genome).toJson(QJsonDocument::Compact) + '\n');
    }
    file.commit();
}

} // namespace biotope
