#include "core/rules/kind/looks.h"
#include "core/rules/kind/routine_run.h"

namespace biotope::rules {
namespace {

using ScriptPointer = std::shared_ptr<const Script>;

constexpr float usualRadius = 3;
constexpr float largestRadius = 1e4;

/// Of one whose `colour` or `radius` has a fault.
constexpr Colour faultColour = Colour::hex(0xff00ff);

float upTo(float most, double value)
{
    return value > 0 ? float(std::min<double>(value, most)) : 0;
}

/// Calls `visit(index, results, lane)` for each of the rows, with an index that counts from 0.
/// After a fault the results are NaN.
template <typename Visit>
void forResults(const Script& script, const Script::Routine& routine, const AgentStore& agents,
                Rows rows, const Visit& visit)
{
    const RoutineRun run{script, routine, {agents}};
    const auto stop =
        look(Binding(routine.program, run.situation), rows, [&](Rows part, const Results& results) {
            for (size_t lane = 0; lane < part.size(); ++lane) {
                visit(part.begin - rows.begin + lane, results, lane);
            }
        });
    if (stop && routine.name == "food") {
        throw FaultError(run.faultAt(*stop));
    }
    if (stop) {
        agents.faults().noteInDrawing(&routine, [&] { return run.faultAt(*stop); });
    }
}

Colour colourIn(const Results& results, size_t lane)
{
    return std::isnan(results[0][lane])
               ? faultColour
               : Colour::of(upTo(1, results[0][lane]), upTo(1, results[1][lane]),
                            upTo(1, results[2][lane]));
}

float radiusIn(const Results& results, size_t lane)
{
    return std::isnan(results[0][lane]) ? usualRadius : upTo(largestRadius, results[0][lane]);
}

Glyph glyphOf(const Class& declared)
{
    if (!contains(declared.names(), "shape")) {
        return Glyph::Disc;
    }
    const Strings shapes{"disc", "creature", "arrow", "fish", "ant"};
    const std::string name =
        declared.constants.contains("shape") ? declared.constants.at("shape").text : std::string();
    if (!contains(shapes, name)) {
        refuse(declared.pos, Text::tr("the shape is a name in quotes, as in shape = \"arrow\"; %1"),
               suggestion(name, shapes));
    }
    return Glyph(indexOf(shapes, name));
}

/// A radius that rules work out is only drawn: built-in kinds need one that they can look up.
BodyPlan bodyOf(const Script& script, const AgentStore& agents)
{
    const Member* member = script.member("radius");
    const auto& constants = script.declaration.constants;
    if (member != nullptr && member->form == Member::Gene && member->type == Type::Real &&
        member->range && member->range->low >= 0 && member->range->high <= largestRadius) {
        return {.radius = {1, static_cast<const float*>(
                                  ValueSource::of(agents, {.name = "radius"}).values)},
                .largestRadius = float(member->range->high)};
    }
    float radius = constants.contains("radius") && constants.at("radius").type <= Type::Real
                       ? float(constants.at("radius").number())
                       : usualRadius;
    if (member != nullptr && member->form == Member::Param) {
        radius = float(realOf(ValueSource::of(agents, {.name = "radius"}).fixed));
    }
    return {.radius = {upTo(largestRadius, radius)}, .largestRadius = upTo(largestRadius, radius)};
}

void draw(const Script& script, const AgentStore& agents, const Style& style, Rows rows,
          Sprite* sprites)
{
    const bool swims = agents.kind().appearance.glyph == Glyph::Fish;
    for (size_t row = rows.begin; row < rows.end; ++row) {
        sprites[row - rows.begin] = {
            agents.place(row), unit(agents.velocity(row), {1, 0}), usualRadius,
            swims ? direction(std::fmod(9 * style.time, fullTurn) + float(agents.idAt(row) % 64)).y
                  : 0,
            style.colour};
    }
    if (script.radius) {
        forResults(script, *script.radius, agents, rows,
                   [&](size_t index, const Results& results, size_t lane) {
                       sprites[index].radius = radiusIn(results, lane);
                       sprites[index].colour =
                           std::isnan(results[0][lane]) ? faultColour : style.colour;
                   });
    }
}

float widest(const Script& script, const AgentStore& agents)
{
    float largest = script.radius ? 0 : usualRadius;
    if (script.radius) {
        forResults(script, *script.radius, agents, {0, agents.size()},
                   [&](size_t, const Results& results, size_t lane) {
                       largest = std::max(largest, radiusIn(results, lane));
                   });
    }
    return largest;
}

double foodOf(const Script& script, const AgentStore& agents, size_t row)
{
    double food = 1;
    if (script.food) {
        forResults(script, *script.food, agents, {row, row + 1},
                   [&](size_t, const Results& results, size_t) { food = results[0][0]; });
    }
    return food;
}

bool worksOutColour(const Script& script)
{
    return script.colour && !script.declaration.constants.contains("colour");
}

/// Without a colour of its own, a field shows its first state: clear at 0, and full at 1.
void paintCells(const Script& script, const AgentStore& field, const Style& style, Rows rows,
                Colour* colours)
{
    if (script.colour && worksOutColour(script)) {
        forResults(script, *script.colour, field, rows,
                   [&](size_t index, const Results& results, size_t lane) {
                       colours[index] = colourIn(results, lane);
                   });
        return;
    }
    std::fill_n(colours, rows.size(), style.colour.withOpacity(0));
    const auto first = std::ranges::find_if(script.measures, [&](const Script::Measure& measure) {
        return script.member(measure.subject) != nullptr;
    });
    if (first != script.measures.end() && first->routine) {
        forResults(script, *first->routine, field, rows,
                   [&](size_t index, const Results& results, size_t lane) {
                       colours[index].alpha = Colour::level(upTo(1, results[0][lane]));
                   });
    }
}

Colour colourOf(const Constant& known)
{
    return Colour::of(upTo(1, known.number(0)), upTo(1, known.number(1)), upTo(1, known.number(2)));
}

std::vector<std::pair<std::string, Colour>> legendOf(const Class& declared)
{
    std::vector<std::pair<std::string, Colour>> legend;
    if (const auto found = declared.constants.find("legend"); found != declared.constants.end()) {
        const std::vector<Constant>& items = found->second.items;
        for (size_t index = 0; index + 1 < items.size() && items[index + 1].type == Type::Colour;
             index += 2) {
            legend.emplace_back(items[index].text, colourOf(items[index + 1]));
        }
    }
    return legend;
}

} // namespace

void describeBody(KindSpec& kind, const ScriptPointer& script)
{
    const Class& declared = script->declaration;
    Appearance& appearance = kind.appearance;
    appearance.glyph = glyphOf(declared);
    if (!declared.isFixed()) {
        constexpr std::array lifelike{Glyph::Bead, Glyph::Blob, Glyph::Arrow, Glyph::Trout,
                                      Glyph::Insect};
        appearance.lifelike = lifelike[size_t(appearance.glyph)];
    }
    appearance.colour = hueColour(float(script->salt % 997) / 997);

    if (const auto found = declared.constants.find("colour");
        found != declared.constants.end() && found->second.type == Type::Colour) {
        appearance.colour = colourOf(found->second);
    }
    appearance.legend = legendOf(declared);
    // Charts have this colour, so one that nobody has chosen should at least be bright.
    if (!appearance.legend.empty() && !declared.constants.contains("colour")) {
        appearance.colour = std::ranges::max(appearance.legend, {}, [](const auto& entry) {
                                return entry.second.red + entry.second.green + entry.second.blue;
                            }).second;
    } else if (declared.base == Class::World) {
        appearance.colour = Colour::hex(0x8ecae6);
    }
    appearance.draw = [script](const auto&... values) { draw(*script, values...); };
    appearance.radius = [script](const AgentStore& agents) { return widest(*script, agents); };
    if (declared.isFixed()) {
        appearance.paintCells = [script](const auto&... values) { paintCells(*script, values...); };
    }
    kind.anatomy.body = [script](const AgentStore& agents) {
        return script->radius ? bodyOf(*script, agents) : BodyPlan{{usualRadius}, usualRadius};
    };
    kind.anatomy.food = [script](const AgentStore& agents, size_t row) {
        return foodOf(*script, agents, row);
    };
}

void addColourModes(KindSpec& kind, const ScriptPointer& script)
{
    const Class& declared = script->declaration;
    auto& modes = kind.appearance.colourModes;
    for (const Member& member : declared.members) {
        if (!declared.isFixed() && (member.form == Member::Gene ||
                                    (member.form == Member::State && member.type == Type::Bool))) {
            const Range range = member.range.value_or(Range());
            const auto paint = [name = member.name, range](const AgentStore& agents, const Style&,
                                                           Rows rows, Sprite* sprite) {
                const AnyColumn& column = *agents.table().find(name);
                for (size_t row = rows.begin; row < rows.end; ++row, ++sprite) {
                    sprite->colour = scaleColour(
                        float((column.number(row) - range.low) / (range.high - range.low)));
                }
            };
            modes.push_back({"by_" + member.name, labelOf(member.name), paint,
                             ColourMode::Legend::Scale, toText(range.low), toText(range.high)});
        }
    }
    if (script->colour && (worksOutColour(*script) || declared.base == Class::Trait)) {
        const auto paint = [script, &routine = *script->colour](
                               const AgentStore& agents, const Style&, Rows rows, Sprite* sprites) {
            forResults(*script, routine, agents, rows,
                       [&](size_t index, const Results& results, size_t lane) {
                           sprites[index].colour = colourIn(results, lane);
                       });
        };
        const bool isTrait = declared.base == Class::Trait;
        modes.insert(modes.begin(), {isTrait ? declared.key() : "rules",
                                     isTrait ? declared.name : Text::mark("Colours"), paint,
                                     ColourMode::Legend::Note});
        kind.appearance.legend = legendOf(declared);
    }
}

} // namespace biotope::rules
