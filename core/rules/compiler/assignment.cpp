#include "core/rules/compiler/assignment.h"
#include "core/rules/builtins/sequences.h"
#include "core/rules/compiler/expressions.h"
#include "core/rules/compiler/instruments.h"
#include "core/rules/compiler/writing.h"

namespace biotope::rules {

namespace {

/// Something that can be set: a local or an attribute, or an item of either.
class Destination {
public:
    Destination(Translation& method, const Syntax& target) : m_method(method), m_target(target)
    {
        size_t links = target.kind == Syntax::Chain ? target.size() : 0;
        while (links > 1 && target[links - 1].kind == Syntax::Index) {
            --links;
        }
        const Syntax& last = links == 0 ? target : target[links - 1];
        m_name = links > 1 && last.kind == Syntax::Attribute ? &last[0] : &last;
        if (m_name->kind != Syntax::Name ||
            contains(Strings{"True", "False", "None"}, m_name->text)) {
            refuse(target.pos, Text::tr("only a name, or something like self.energy, can be set"));
        }
        if (links > 1) {
            m_subject = subjectOf(links - 1);
        }
        for (const Syntax& index : links > 0 ? target.from(links) : std::span<const Syntax>()) {
            m_indices.push_back(evaluate(method, index[0]));
        }
    }

    /// Whether it is another's, while all step together.
    bool takesOnlyGifts() const
    {
        return m_subject && m_subject->type != Type::Self && !m_method.inTurn;
    }

    Value get() const
    {
        if (m_subject && !m_indices.empty()) {
            return forItem([&](const std::string& column) {
                return read(m_method, *m_subject, column, m_name->pos);
            });
        }
        Value value = m_subject ? read(m_method, *m_subject, m_name->text, m_name->pos)
                                : evaluateQuietly(m_method, *m_name);
        for (const Value& index : m_indices) {
            value = subscript(m_method, value, index, m_target.pos);
        }
        return value;
    }

    void set(const Value& value) const
    {
        if (m_subject) {
            change(write, value);
        } else {
            setLocal(value);
        }
        if (m_method.instrumentation.notes) {
            noteResult(m_method, m_target.pos, shortFormOf(m_target), m_subject ? get() : value);
        }
    }

    void give(const Value& amount) const { change(giveTo, amount); }

private:
    Value subjectOf(size_t links) const
    {
        const Value subject = holderOf(
            m_method,
            m_method.checks.present(usable(evaluateChain(m_method, m_target, links), m_target.pos),
                                    m_target.pos),
            m_target.pos);
        if (!subject.isAgent()) {
            refuse(m_target.pos,
                   subject.type == Type::Vector
                       ? Text::tr("a vector is set as a whole, as in v = vec(1, v.y)")
                       : Text::tr("only a name, or something like self.energy, can be set"));
        }
        return subject;
    }

    void setLocal(Value value) const
    {
        if (value.type == Type::List &&
            (value.sharing == Sharing::Named || value.sharing == Sharing::Borrowed)) {
            refuse(m_target.pos,
                   Text::tr(
                       "in Python both names would then share one list; make a copy with list()"));
        }
        if (!m_indices.empty()) {
            value = withItem(
                m_method, m_method.checks.present(evaluateQuietly(m_method, *m_name), m_target.pos),
                m_indices, value, m_target.pos);
        }
        value.sharing = value.type == Type::List && value.sharing == Sharing::Fresh ? Sharing::Named
                                                                                    : value.sharing;
        m_method.flow.locals()[m_name->text] = value;
    }

    void change(decltype(write)* how, const Value& value) const
    {
        const auto toColumn = [&](const std::string& column) {
            how(m_method, *m_subject, column, value, m_name->pos);
            return Value();
        };
        m_indices.empty() ? toColumn(m_name->text) : forItem(toColumn);
    }

    /// For a state that is a list.
    Value forItem(const std::function<Value(const std::string& column)>& work) const
    {
        const Class* owner = classOf(m_method, *m_subject);
        if (owner == nullptr || !owner->lists.contains(m_name->text) || m_indices.size() > 1) {
            refuse(m_name->pos,
                   Text::tr("only a state such as state([0] * 5) has items that can be set"));
        }
        const size_t length = owner->lists.at(m_name->text);
        const Register index = checkedIndex(m_method, m_indices.front(),
                                            m_method.code.whole(Word(length)), m_target.pos);
        return forIndex(m_method, index, length,
                        [&](size_t item) { return work(itemName(m_name->text, item)); });
    }

    Translation& m_method;
    const Syntax& m_target;
    const Syntax* m_name;
    std::optional<Value> m_subject;
    std::vector<Value> m_indices;
};

/// Gives `visit` each target within tuples, and its part of the value.
void unpack(Translation& method, const Syntax& target, const Value& value,
            const std::function<void(const Syntax&, const Value&)>& visit)
{
    if (target.kind != Syntax::Tuple && target.kind != Syntax::List) {
        visit(target, value);
        return;
    }
    if (!value.isSequence() || value.items.size() != target.size()) {
        refuse(target.pos, Text::tr("this must be a list of %1 values"), target.size());
    }
    const Value items = method.checks.present(value, target.pos);
    for (size_t index = 0; index < target.size(); ++index) {
        unpack(method, target[index],
               value.sharing == Sharing::Fresh ? items.items[index] : borrowed(items.items[index]),
               visit);
    }
}

} // namespace

void assign(Translation& method, const Syntax& statement)
{
    const Syntax& target = statement[0];
    const std::string sign = chopped(statement[1].text, 1);
    if (sign.empty()) {
        const Value value = usable(evaluateQuietly(method, statement[2]), statement[2].pos);
        unpack(method, target, value,
               [&](const Syntax& part, const Value& item) { Destination(method, part).set(item); });
        return;
    }
    const Destination destination(method, target);
    if (destination.takesOnlyGifts() && (sign == "+" || sign == "-")) {
        const Value amount = evaluate(method, statement[2]);
        destination.give(sign == "+" ? amount : method.maths.negated(amount, statement[2].pos));
        return;
    }
    const Value before = destination.get();
    noteValue(method, target.pos, shortFormOf(target), before);
    const Value change = evaluate(method, statement[2]);
    destination.set(method.checks.notNan(
        method.maths.binary(sign, before, change, statement[1].pos), statement[1].pos));
}

void bindNames(Translation& method, const Syntax& target, const Value& item)
{
    unpack(method, target, item, [&](const Syntax& name, const Value& part) {
        method.flow.locals()[name.text] = borrowed(part);
        noteResult(method, name.pos, name.text, part);
    });
}

} // namespace biotope::rules
