#include "core/rules/heredity/conception.h"
#include "core/rules/heredity/chance.h"

namespace biotope::rules {

namespace {

void addFounding(KindSpec& kind, const std::vector<Inheritance>& parts)
{
    const auto giveMissing = [parts](const ActContext& context, Rows rows) {
        for (size_t row = rows.begin; row < rows.end; ++row) {
            Random random = context.random(context.agents.idAt(row), "heritage");
            for (const Inheritance& part : parts) {
                if (!part.fits(context.agents, row)) {
                    part.found(context, row, random);
                }
            }
        }
    };
    const auto classifyAnew = [](const ActContext& context, Rows rows) {
        if (const auto& classify = context.agents.kind().genetics.classify) {
            classify(context, rows);
        }
    };
    Founding& founding = kind.founding;
    founding.initialise = [rest = founding.initialise, giveMissing](const ActContext& context,
                                                                    Rows rows) {
        rest(context, rows);
        giveMissing(context, rows);
    };
    founding.complete = [rest = founding.complete, classifyAnew](
                            const ActContext& context, Rows rows, const ImportedValues& given) {
        // A file may have given them the species of another world.
        for (size_t row = rows.begin; row < rows.end && context.agents.membership() != nullptr;
             ++row) {
            context[context.agents.kind().columns.known().group.value_or(ColumnHandle<Id>())][row] =
                0;
        }
        classifyAnew(context, rows);
        rest(context, rows, given);
    };
    founding.adopt = [rest = founding.adopt, giveMissing, classifyAnew](const ActContext& context) {
        const Rows all{0, context.agents.size()};
        giveMissing(context, all);
        rest(context);
        if (context.agents.groups().size() == 0) {
            classifyAnew(context, all);
        }
    };
    founding.validate = [parts](const AgentStore& agents) {
        for (size_t row = 0; row < agents.size(); ++row) {
            if (!std::ranges::all_of(
                    parts, [&](const Inheritance& part) { return part.fits(agents, row); })) {
                throw InputError(Text::tr("agent %1 does not fit this world"), agents.idAt(row));
            }
        }
    };
}

} // namespace

void addConception(KindSpec& kind, std::vector<Inheritance> parts)
{
    if (!parts.empty()) {
        addFounding(kind, parts);
    }
    const auto crossing = kind.genetics.brain ? handleOf(kind, "crossing") : std::nullopt;
    kind.genetics.conceive = [parts = std::move(parts), crossing](const ActContext& context,
                                                                  std::span<const Kin> children) {
        AgentStore& agents = context.agents;
        const Genetics& genetics = agents.kind().genetics;
        const bool crosses = !crossing || context.settings.on(*crossing);
        context.pool.forStrips(children.size(), genetics.brain ? 16 : 1024, [&](Strip strip) {
            for (Kin kin : children.subspan(strip.begin, strip.size())) {
                kin.mate = crosses ? kin.mate : noRow;
                Random random = context.random(agents.idAt(kin.child), "conceive");
                for (const Gene& gene :
                     kin.mate != noRow ? std::span(genetics.genes) : std::span<const Gene>()) {
                    gene.set(agents, kin.child,
                             gene.get(agents, random.chance(0.5F) ? kin.mate : kin.parent));
                }
                for (const Inheritance& part : parts) {
                    part.conceive(context, kin, random);
                }
            }
        });
        if (genetics.classify && !children.empty()) {
            genetics.classify(context, {children.front().child, children.back().child + 1});
        }
    };
}

} // namespace biotope::rules
