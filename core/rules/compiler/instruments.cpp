#include "core/rules/compiler/instruments.h"
#include "core/rules/compiler/expressions.h"

namespace biotope::rules {
namespace {

void note(Translation& method, NoteSite site, const Value& value = {})
{
    if (!method.instrumentation.notes) {
        return;
    }
    site.loops = method.flow.loopDepth();
    site.type = value.type;
    site.populationRef = value.populationRef;
    method.code.effect(Op::Note, {value[0], value[1], value[2], value.absent()},
                       Word(method.program.noteSites.size()));
    method.program.noteSites.push_back(std::move(site));
}

bool isWorthShowing(const Value& value)
{
    return value.type != Type::Self && value.type != Type::Text &&
           (value.type <= Type::Crowd || value.type == Type::Truth);
}

/// Of a list it notes the first few items.
void noteWithItems(Translation& method, SourcePos pos, const std::string& name, const char* sign,
                   const Value& value)
{
    constexpr size_t mostItems = 8;
    if (isWorthShowing(value)) {
        note(method, {.form = NoteSite::Value, .pos = pos, .name = trimmed(name + sign)}, value);
    } else if (method.instrumentation.notes && value.isSequence() && !value.mayBeAbsent() &&
               value.sharing != Sharing::Constant) {
        for (size_t index = 0; index < std::min(mostItems, value.items.size()); ++index) {
            noteWithItems(method, pos, filled("%1[%2]", name, index), sign, value.items[index]);
        }
    }
}

} // namespace

void noteLine(Translation& method, SourcePos pos, int end)
{
    if (method.checks.inBreakpoint) {
        return;
    }
    method.checks.statement = pos;
    note(method, {NoteSite::Line, pos, end});
    for (const Instrumentation::Stop& stop : method.instrumentation.stops) {
        if (pos.file == stop.lineStart.file && pos.offset >= stop.lineStart.offset &&
            pos.offset < stop.lineEnd) {
            method.checks.inBreakpoint = true;
            const Register holds =
                stop.condition ? conditionOf(method, *stop.condition) : method.code.truth(true);
            method.checks.require(method.code.make(Op::Not, {holds}), pos, nullptr);
            method.checks.inBreakpoint = false;
        }
    }
}

void noteValue(Translation& method, SourcePos pos, const std::string& name, const Value& value)
{
    noteWithItems(method, pos, name, " =", value);
}

void noteResult(Translation& method, SourcePos pos, const std::string& target, const Value& value)
{
    noteWithItems(method, pos, target, " →", value);
}

void noteLoop(Translation& method, SourcePos pos)
{
    note(method, {NoteSite::Loop, pos});
}

void noteTurn(Translation& method, SourcePos pos)
{
    note(method, {NoteSite::Turn, pos});
}

std::string shortFormOf(const Syntax& syntax)
{
    if (syntax.kind != Syntax::Chain) {
        return syntax.kind == Syntax::Name ? syntax.text : "(…)";
    }
    std::string form = shortFormOf(syntax[0]);
    for (const Syntax& link : syntax.from(1)) {
        form += link.kind == Syntax::Attribute ? '.' + link[0].text
                : link.kind == Syntax::Index
                    ? '[' + (link[0].text.empty() ? "…" : link[0].text) + ']'
                : link.size() == 0 ? "()"
                                   : "(…)";
    }
    return form;
}

} // namespace biotope::rules
