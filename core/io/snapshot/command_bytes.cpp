#include "core/io/snapshot/command_bytes.h"
#include "core/agents/kind_registry.h"
#include "core/body/body_part.h"
#include "core/brain/genome.h"
#include "core/io/codecs/base64.h"
#include "core/io/codecs/png_file.h"
#include "core/rules/kind/compile.h"

#include <set>

namespace biotope {

namespace {

template <typename T, typename... Any>
concept OneOf = (std::same_as<T, Any> || ...);

/// Hands each field of a value to `visit`, in the order of the file. It serves for reading and
/// writing.
template <typename T, typename Visit>
void forFields(T& value, Visit& visit)
{
    const auto each = [&](auto&... fields) { (visit(fields), ...); };
    if constexpr (OneOf<T, SetSeed, RemovePopulation, SetLinks, SetObstacles, CloneAgent,
                        RemoveAgent, SetHabitat, StartOver, SetRules>) {
        auto& [a] = value;
        each(a);
    } else if constexpr (OneOf<T, Vec2, Address, AgentKey, SetParameter, PlaceAgents, AddPopulation,
                               RenamePopulation, SetTraits, EditAgents, MoveAgent, AddAgents,
                               RemoveAgents, ColumnValues, std::pair<Id, Heredity>,
                               std::pair<std::string, double>, std::pair<std::string, Chromosome>,
                               std::pair<std::string, std::string>>) {
        auto& [a, b] = value;
        each(a, b);
    } else if constexpr (OneOf<T, Obstacle, ReleaseAgent, SetColumns, SetField, Event::Action>) {
        auto& [a, b, c] = value;
        each(a, b, c);
    } else if constexpr (OneOf<T, AddRole, Habitat, Zone>) {
        auto& [a, b, c, d] = value;
        each(a, b, c, d);
    } else if constexpr (OneOf<T, Event>) {
        each(value.name, value.at, value.actions, value.until);
    } else if constexpr (OneOf<T, Area>) {
        each(value.form, value.points, value.radius, value.strokes, value.picture, value.edge);
    } else if constexpr (OneOf<T, Cycle>) {
        each(value.name, value.key, value.low, value.high, value.period, value.phase, value.square);
    } else if constexpr (OneOf<T, AgentRows>) {
        each(value.source, value.columns, value.lines, value.cells);
    } else if constexpr (OneOf<T, Link>) {
        each(value.subject, value.verb, value.object, value.radius, value.weight);
    } else {
        each(value.population, value.tool, value.from, value.to, value.radius, value.argument);
    }
}

template <typename T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;
template <typename T>
concept List = requires(T list) { list.emplace_back(); };

// The bits of the byte that says what follows a heredity's genes.
constexpr int hasBrain = 1;
constexpr int hasBody = 2;
constexpr int hasChromosomes = 4;

/// Before the name of a kind that only the rules of its moment know.
constexpr const char* writtenMark = "@";

/// Before the name of a data file, which follows the rules that name it. No file's name has it.
constexpr char dataMark = '\0';
using NamedTexts = std::vector<std::pair<std::string, std::string>>;

struct Writer {
    void operator()(std::string& text) { writeText(bytes, text); }
    void operator()(KindPointer& kind)
    {
        writeText(bytes, (kind->written ? writtenMark : "") + kind->name);
    }
    void operator()(std::shared_ptr<const Rulebook>& rulebook)
    {
        NamedTexts texts;
        for (const RulesFile& file : rulebook ? rulebook->files() : std::vector<RulesFile>()) {
            texts.emplace_back(replaced(file.name, dataMark, ""), file.text);
            for (const auto& [name, data] : file.data) {
                texts.emplace_back(dataMark + name, data);
            }
        }
        (*this)(texts);
    }
    void operator()(std::shared_ptr<const AgentRows>& rows)
    {
        AgentRows copy = *rows;
        (*this)(copy);
    }
    void operator()(Heredity& heredity)
    {
        (*this)(heredity.kind);
        (*this)(heredity.genes);
        const Body body = bodyOf(heredity);
        bytes.put(std::uint8_t((heredity.brain ? hasBrain : 0) | (body.empty() ? 0 : hasBody) |
                               (heredity.chromosomes.empty() ? 0 : hasChromosomes)));
        if (heredity.brain) {
            heredity.brain->write(bytes);
        }
        if (!body.empty()) {
            body.write(bytes);
        }
        if (!heredity.chromosomes.empty()) {
            (*this)(heredity.chromosomes);
        }
    }
    void operator()(Chromosome& chromosome) { chromosome.write(bytes); }
    void operator()(std::shared_ptr<const Picture>& picture)
    {
        writeText(bytes, picture ? toBase64(encodePicture(*picture)) : std::string());
    }

    void operator()(std::optional<Colour>& colour)
    {
        bytes.put(std::uint8_t(colour ? 1 : 0));
        bytes.put(colour.value_or(Colour()));
    }

    void operator()(std::optional<double>& end) { bytes.put(end.value_or(-1)); }

    template <typename T>
    void operator()(std::map<std::string, T>& map)
    {
        std::vector<std::pair<std::string, T>> list(map.begin(), map.end());
        (*this)(list);
    }
    template <typename T>
    void operator()(T& value)
    {
        if constexpr (Scalar<T>) {
            bytes.put(value);
        } else if constexpr (List<T>) {
            bytes.put(std::uint64_t(value.size()));
            for (auto& item : value) {
                (*this)(item);
            }
        } else {
            forFields(value, *this);
        }
    }

    ByteWriter& bytes;
};

void require(bool valid)
{
    if (!valid) {
        throw InputError(Text::tr("a command is invalid"));
    }
}

struct Reader {
    void operator()(std::string& text) { text = readText(bytes); }
    void operator()(KindPointer& kind)
    {
        const std::string name = readText(bytes);
        kind = name.starts_with(writtenMark) ? std::make_shared<const KindSpec>(KindSpec{
                                                   .name = name.substr(1), .written = true})
                                             : kinds.named(name);
    }
    void operator()(std::shared_ptr<const Rulebook>& rulebook)
    {
        NamedTexts texts;
        (*this)(texts);
        std::vector<RulesFile> files;
        for (const auto& [name, text] : texts) {
            if (name.starts_with(dataMark) && !files.empty()) {
                files.back().data[name.substr(1)] = text;
            } else {
                files.push_back({name, text});
            }
        }
        rulebook = rules::compileStored(files);
    }
    void operator()(std::shared_ptr<const AgentRows>& rows)
    {
        AgentRows read;
        (*this)(read);
        require(contains(read.columns, "x") && contains(read.columns, "y") &&
                std::set(read.columns.begin(), read.columns.end()).size() == read.columns.size() &&
                read.cells.size() == read.lines.size() * read.columns.size());
        rows = std::make_shared<const AgentRows>(std::move(read));
    }
    void operator()(Heredity& heredity)
    {
        (*this)(heredity.kind);
        (*this)(heredity.genes);
        const auto parts = bytes.get<std::uint8_t>();
        if ((parts & hasBrain) != 0) {
            heredity.brain = std::make_shared<const Genome>(Genome::read(bytes));
        }
        if ((parts & hasBody) != 0) {
            heredity.parts[bodyPart] = Body::read(bytes);
        }
        if ((parts & hasChromosomes) != 0) {
            (*this)(heredity.chromosomes);
        }
    }
    void operator()(Chromosome& chromosome) { chromosome = Chromosome::read(bytes); }
    void operator()(std::shared_ptr<const Picture>& picture)
    {
        const std::string text = readText(bytes);
        picture = text.empty() ? nullptr : decodePicture(fromBase64(text));
    }

    void operator()(std::optional<Colour>& colour)
    {
        const bool given = bytes.get<std::uint8_t>() != 0;
        const auto read = bytes.get<Colour>();
        colour = given ? std::optional(read) : std::nullopt;
    }

    void operator()(std::optional<double>& end)
    {
        double step = -1;
        if (eventsHaveEnds) {
            (*this)(step);
        }
        end = step >= 0 ? std::optional(step) : std::nullopt;
    }

    template <typename T>
    void operator()(std::map<std::string, T>& map)
    {
        std::vector<std::pair<std::string, T>> list;
        (*this)(list);
        map = {list.begin(), list.end()};
    }
    template <typename T>
    void operator()(T& value)
    {
        if constexpr (Scalar<T>) {
            value = bytes.get<T>();
            if constexpr (std::is_floating_point_v<T>) {
                require(std::abs(value) <= (sizeof(T) == 4 ? 1e15 : 1e30));
            } else if constexpr (std::same_as<T, Verb>) {
                require(size_t(value) < everyVerb.size());
            } else if constexpr (std::same_as<T, Event::ActionType>) {
                require(size_t(value) < Event::typeNames.size());
            }
        } else if constexpr (List<T>) {
            for (size_t left = readCount(bytes); left > 0; --left) {
                (*this)(value.emplace_back());
            }
        } else {
            forFields(value, *this);
        }
    }

    ByteReader& bytes;
    const KindRegistry& kinds;
    bool eventsHaveEnds;
};

template <size_t... indices>
Command blankCommand(std::uint8_t tag, std::index_sequence<indices...> /*all*/)
{
    static const std::map<std::uint8_t, Command> blanks{
        {std::variant_alternative_t<indices, Command>::tag,
         Command(std::in_place_index<indices>)}...};
    require(blanks.contains(tag));
    return blanks.at(tag);
}

} // namespace

void writeCommand(ByteWriter& writer, Command command)
{
    std::visit([&]<typename T>(const T&) { writer.put(T::tag); }, command);
    std::visit(Writer{writer}, command);
}

Command readCommand(ByteReader& reader, const KindRegistry& kinds)
{
    constexpr std::uint8_t habitatWithoutEnds = 14;
    const auto tag = reader.get<std::uint8_t>();
    Command command = blankCommand(tag == habitatWithoutEnds ? SetHabitat::tag : tag,
                                   std::make_index_sequence<std::variant_size_v<Command>>());
    std::visit(Reader{reader, kinds, tag != habitatWithoutEnds}, command);
    return command;
}

} // namespace biotope
