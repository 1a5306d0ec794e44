#include "core/rules/compiler/inheritance.h"
#include "core/rules/compiler/access.h"
#include "core/rules/compiler/writing.h"

namespace biotope::rules {

namespace {

/// Lists and vectors count as their parts.
void flattenInputs(Translation& method, const Value& given, SourcePos pos,
                   std::vector<Register>& inputs)
{
    const Value value = method.checks.present(given, pos);
    if (value.isSequence()) {
        for (const Value& item : value.items) {
            flattenInputs(method, item, pos, inputs);
        }
    } else if (value.type == Type::Vector) {
        inputs.insert(inputs.end(), {value[0], value[1]});
    } else {
        inputs.push_back(method.maths.asReal(value, pos));
    }
}

Register loadOwn(Translation& method, const std::string& name, RegisterType type)
{
    return method.code.read(Op::Load, {},
                            method.attribute({.name = name, .real = type == RegisterType::Real}), 0,
                            type, 8);
}

/// A change that would pass a bound is reflected there, so that no values pile up.
Register reflected(Translation& method, Register changed, double low, double high)
{
    Builder& code = method.code;
    const Register span = code.real(high - low);
    const Register twice = code.real(2 * (high - low));
    const Register along =
        code.make(Op::Modulo, {code.make(Op::Subtract, {changed, code.real(low)}), twice});
    const Register folded = code.make(Op::Select, {code.make(Op::Less, {span, along}),
                                                   code.make(Op::Subtract, {twice, along}), along});
    const Register inside =
        code.make(Op::Equal, {method.maths.clamped(changed, low, high), changed});
    return code.make(Op::Select, {inside, changed,
                                  method.maths.clamped(code.make(Op::Add, {code.real(low), folded}),
                                                       low, high)});
}

} // namespace

Value think(Translation& method, const Value& subject, const Mind& mind, const Arguments& call)
{
    method.permit(Need::Contest, mind.name, call.pos);
    if (subject.type != Type::Self) {
        refuse(call.pos, Text::tr("\"%1\" is only for the agent itself; write self.%1"), mind.name);
    }
    std::vector<Register> inputs;
    for (size_t index = 0; index < call.size(); ++index) {
        flattenInputs(method, call[index], call.positions[index], inputs);
    }
    if (inputs.size() != mind.inputs.size()) {
        refuse(call.pos, Text::tr("this brain is given %1 values, but its inputs are: %2"),
               inputs.size(), joined(mind.inputs, ", "));
    }
    Builder& code = method.code;
    const Strings senses = mind.senses();
    const Register blind = loadOwn(method, "blind", RegisterType::Whole);
    for (size_t index = 0; index < inputs.size(); ++index) {
        requireFinite(method, valueOf(Type::Real, inputs[index]), call.pos);
        const Register isHidden =
            code.make(Op::EqualWhole,
                      {blind, code.whole(1 + indexOf(senses, before(mind.inputs[index], ' ')))});
        code.effect(Op::Sense, {code.make(Op::Select, {isHidden, code.real(0), inputs[index]})},
                    Word(index));
    }
    code.effect(Op::Think, {}, method.attribute({.name = mind.name, .pos = call.pos}));
    Value outputs{Type::Tuple};
    for (size_t index = 0; index < mind.outputs.size(); ++index) {
        const Register own = code.make(Op::Decision, {}, Word(index));
        const Register steered =
            loadOwn(method, controlName(mind.outputs[index]), RegisterType::Real);
        outputs.items.push_back(valueOf(
            Type::Real,
            code.make(Op::Select, {code.make(Op::Less, {steered, code.real(-1)}), own, steered})));
    }
    return outputs.items.size() == 1 ? outputs.items.front() : outputs;
}

Value readLoci(Translation& method, const Value& subject, const Loci& loci, SourcePos pos)
{
    method.usesOfSelf += subject.type == Type::Self ? 1 : 0;
    return {Type::Loci,
            {subject.type == Type::Self ? method.code.whole(ownReference) : subject[0],
             method.code.whole(Word(loci.sites)), noRegister, noRegister},
            subject.populationRef,
            method.attribute({subject.populationRef, loci.name, false, pos})};
}

void mutateGenes(Translation& method)
{
    Builder& code = method.code;
    for (const Member& gene : method.owner->members) {
        if (gene.form != Member::Gene || !gene.range) {
            continue;
        }
        const auto [low, high] = *gene.range;
        const Register deviation =
            code.make(Op::Multiply, {read(method, self, method.owner->mutationKey(), gene.pos)[0],
                                     code.real(high - low)});
        const Register change = code.make(Op::Multiply, {deviation, method.normal()});
        const Register changed = code.make(
            Op::Add,
            {method.maths.asReal(read(method, self, gene.name, gene.pos), gene.pos), change});
        if (gene.type == Type::Real) {
            setColumn(method, self, gene.name,
                      valueOf(Type::Real,
                              code.make(Op::ToSingle, {reflected(method, changed, low, high)})));
            continue;
        }
        // Rounding by lot lets even a small change count, now and then.
        const Register rounded =
            code.make(Op::Floor, {code.make(Op::Add, {changed, method.uniform()})});
        setColumn(method, self, gene.name,
                  valueOf(Type::Whole, code.make(Op::ToWhole, {reflected(method, rounded, low - 0.5,
                                                                         high + 0.5)})));
    }
}

} // namespace biotope::rules
