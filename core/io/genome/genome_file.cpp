#include "core/io/genome/genome_file.h"
#include "core/agents/agent_store.h"
#include "core/agents/kind_spec.h"
#include "core/body/body_part.h"
#include "core/history/names.h"
#include "core/io/codecs/json.h"
#include "core/io/genome/brain_file.h"
#include "core/platform/files.h"
#include "core/text/encoding.h"
#include "core/world/column_edits.h"

#include <nlohmann/json.hpp>

namespace biotope {

namespace {

Body bodyFrom(const Json& list)
{
    std::vector<Limb> limbs;
    for (const Json& given : list) {
        Limb& limb = limbs.emplace_back();
        try {
            limb.parent = limbs.size() > 1 ? size_t(wholeIn(given, "parent", Body::maxLimbs)) : 0;
            const Json& paired = member(given, "paired");
            if (!paired.is_null() && !paired.is_boolean()) {
                throw InputError(Text::tr("%1 must be true or false, not \"%2\""), "paired",
                                 paired.is_string() ? textOf(paired) : jsonLine(paired));
            }
            limb.paired = paired == true;
            for (const Limb::Number& number : Limb::numbers) {
                if (number.member == &Limb::length || !member(given, number.key).is_null()) {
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

std::map<std::string, Chromosome> chromosomesFrom(const Json& given)
{
    std::map<std::string, Chromosome> chromosomes;
    for (const auto& each : given.items()) {
        const Json& strands = each.value();
        if (!given.is_object() || !strands.is_array() || strands.size() != 2 ||
            !strands[0].is_string() || !strands[1].is_string()) {
            throw InputError(Text::tr("each needs a name and two strands, as in %1"),
                             R"("coat": ["0110", "0011"])");
        }
        chromosomes[lowerCase(trimmed(each.key()))] = at(each.key(), [&] {
            return Chromosome::parse({textOf(strands[0]), textOf(strands[1])});
        });
    }
    return chromosomes;
}

Json limbsOf(const Body& body)
{
    Json list = Json::array();
    for (const Limb& limb : body.limbs()) {
        Json described{{"parent", int(limb.parent)}, {"paired", limb.paired}};
        for (const Limb::Number& number : Limb::numbers) {
            described[number.key] = limb.*number.member;
        }
        list.push_back(described);
    }
    return list;
}

} // namespace

GenomeFile parseGenome(const std::string& bytes, const std::string& source)
{
    const Json file = parseJsonObject(bytes, source);
    return at(source, [&] {
        checkFormat(file, genomeFormat);
        GenomeFile genome{firstLetters(simplified(optionalTextIn(file, "name")), Names::maxLetters),
                          {lowerCase(trimmed(textIn(file, "kind")))}};
        const Json& genes = member(file, "genes");
        const Json& chromosomes = member(file, "chromosomes");
        const bool hasMore = !chromosomes.empty() || !member(file, "brain").is_null();
        if (!genes.is_object() || (genes.empty() && !hasMore)) {
            throw InputError(Text::tr("\"genes\" must give a number for at least one gene"));
        }
        for (const auto& gene : genes.items()) {
            const std::string& key = gene.key();
            genome.heredity.genes[lowerCase(trimmed(key))] =
                numberIn(genes, key.c_str(), anyValue.low, anyValue.high);
        }
        if (const Json& brain = member(file, "brain"); !brain.is_null()) {
            genome.heredity.brain =
                std::make_shared<Genome>(at("brain", [&] { return brainFromJson(brain); }));
        }
        if (!chromosomes.is_null()) {
            genome.heredity.chromosomes =
                at("chromosomes", [&] { return chromosomesFrom(chromosomes); });
        }
        if (!member(file, "body").is_null()) {
            genome.heredity.parts[bodyPart] =
                at("body", [&] { return bodyFrom(arrayIn(file, "body")); });
        }
        return genome;
    });
}

GenomeFile readGenome(const std::string& path)
{
    return parseGenome(readFile(path, maxJsonBytes), path);
}

namespace {

std::vector<Row> rowsOfChosen(const AgentStore& population, const ChosenAgents& chosen)
{
    if (chosen) {
        return rowsOf(population, *chosen);
    }
    std::vector<Row> rows;
    population.forMembers([&](size_t row) { rows.push_back(Row(row)); });
    std::ranges::sort(rows, {}, [&](Row row) { return population.idAt(row); });
    return rows;
}

Json documentOf(const GenomeFile& genome)
{
    Json genes = Json::object();
    for (const auto& [key, value] : genome.heredity.genes) {
        genes[key] = value;
    }
    Json file{{"format", genomeFormat},
              {"kind", genome.heredity.kind},
              {"name", genome.name},
              {"genes", genes}};
    for (const auto& [key, chromosome] : genome.heredity.chromosomes) {
        file["chromosomes"][key] = Json::array({chromosome.text(0), chromosome.text(1)});
    }
    if (genome.heredity.brain) {
        file["brain"] = brainToJson(*genome.heredity.brain);
    }
    if (const Body body = bodyOf(genome.heredity); !body.empty()) {
        file["body"] = limbsOf(body);
    }
    return file;
}

} // namespace

std::string genomeText(const GenomeFile& genome)
{
    return indentedJson(documentOf(genome));
}

std::vector<Heredity> readGenomes(const std::string& path)
{
    if (extensionOf(path) != "jsonl") {
        return {readGenome(path).heredity};
    }
    const std::string text = plainText(readFile(path, 1 << 30));
    std::vector<Heredity> genomes;
    size_t number = 0;
    for (const std::string& line : split(text, '\n')) {
        ++number;
        if (!trimmed(line).empty()) {
            genomes.push_back(parseGenome(line, filled("%1:%2", path, number)).heredity);
        }
    }
    if (genomes.empty()) {
        throw InputError(Text::tr("%1: holds no genome"), path);
    }
    return genomes;
}

EditAgents releaseOf(const AgentStore& population, const std::string& path,
                     const ChosenAgents& chosen)
{
    const std::vector<Heredity> genomes = readGenomes(path);
    EditAgents edit{population.serial()};
    for (const Row row : rowsOfChosen(population, chosen)) {
        edit.changes.emplace_back(population.idAt(row),
                                  genomes[edit.changes.size() % genomes.size()]);
    }
    return edit;
}

void writeGenomes(const AgentStore& population, const Names& names, const std::string& path,
                  const ChosenAgents& chosen)
{
    OutputFile file(path);
    for (const Row row : rowsOfChosen(population, chosen)) {
        const Id agent = population.idAt(row);
        Json line = documentOf(
            {names[Names::ofCreature(population.serial(), agent)], heredityOf(population, row)});
        line["id"] = agent;
        file.write(jsonLine(line) + '\n');
    }
    file.commit();
}

} // namespace biotope
