#include "core/rules/compiler/link_calls.h"
#include "core/rules/compiler/writing.h"

namespace biotope::rules {

Value callOnLinks(Translation& method, const Value& links, Arguments call)
{
    const bool adds = call.name == "add";
    if (!adds && call.name != "remove") {
        refuse(call.pos, Text::tr("unknown name \"%1\"; %2"), call.name,
               suggestion(call.name, {"add", "remove"}));
    }
    method.permit(Need::Change, call.name, call.pos);
    call.allowKeyword("weight", adds ? 1 : SIZE_MAX);
    call.expect(1, adds ? 2 : 1);
    const Class* others = method.classOf(links.populationRef);
    if (!call[0].isAgent() || classOf(method, call[0]) != others) {
        refuse(call.positions[0], Text::tr("these links lead only to a %1"), others->name);
    }
    Builder& code = method.code;
    const Register other =
        method.maths.identityOf(method.checks.present(call[0], call.positions[0]));
    const int site = method.checks.site(call.pos, nullptr, {});
    if (!adds) {
        code.effect(Op::Disconnect, {links[0], other}, links.list, site);
        return {};
    }
    const Register weight =
        call.size() == 2 ? method.maths.asReal(call[1], call.positions[1]) : code.real(1);
    requireFinite(method, valueOf(Type::Real, weight), call.pos);
    method.checks.require(
        code.make(Op::Not, {code.make(Op::EqualWhole, {links[0], other})}), call.pos,
        Text::mark("nobody can be linked to itself; test with \"if other != self:\" first"));
    code.effect(Op::Connect, {links[0], other, weight}, links.list, site);
    return {};
}

} // namespace biotope::rules
