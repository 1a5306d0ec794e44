#include "core/rules/translation/advice.h"
#include "core/rules/syntax/vocabulary.h"

namespace biotope::rules {
namespace {

bool isBuiltInMethod(const std::string& name)
{
    const Term* term = termOf(name);
    return term != nullptr && term->place == Term::AfterDot &&
           std::string_view(term->usage).ends_with(')');
}

void refuseStatistic(const Class& owner, const std::string& name, SourcePos pos)
{
    if (const Method* method = owner.method(name);
        method != nullptr && method->summary != Method::Plain) {
        refuse(pos, Text::tr("rules cannot read the statistic \"%1\"; sum over the class instead"),
               name);
    }
}

/// Names that people bring from Python and its modules.
void refuseForeign(const std::string& name, SourcePos pos)
{
    static const Strings lacking =
        split("bin bytes chr complex dict divmod eval exec filter format getattr hasattr "
              "hash hex input isinstance iter map next ord pow repr reversed set setattr "
              "sorted str super tuple type copysign degrees fabs fmod hypot isfinite isinf "
              "isnan log10 log2 radians trunc sample",
              ' ');
    if (name == "print") {
        refuse(pos, Text::tr("rules print nothing; keep the value in a state, and read it in "
                             "the inspector or a chart"));
    }
    static const std::map<std::string, std::string> ours{{"uniform", "random(low, high)"},
                                                         {"gauss", "normal(mean, deviation)"},
                                                         {"randrange", "randint(low, high - 1)"},
                                                         {"shuffle", "shuffled(group)"}};
    if (ours.contains(name)) {
        refuse(pos, Text::tr("rules have no \"%1\"; write %2"), name, ours.at(name));
    }
    if (contains(lacking, name)) {
        refuse(pos, Text::tr("rules are a small part of Python, and have no \"%1\""), name);
    }
}

} // namespace

void refuseUnknownName(Translation& method, const Syntax& name, bool dotted)
{
    const std::string& text = name.text;
    const Term* term = termOf(text);
    const bool isOwn = method.owner != nullptr && contains(method.owner->names(), text);
    if (dotted && contains(Strings{"math", "np", "numpy", "random"}, text)) {
        refuse(name.pos,
               Text::tr("leave out \"%1.\", for sqrt, sin, random and the like are there already"),
               text);
    }
    if (text == "step" && method.hook != Hook::Constant) {
        refuse(name.pos,
               Text::tr("the number of the step is \"steps\", and the method is self.step()"));
    }
    if (method.hook == Hook::Constant && isOwn) {
        method.permit(Need::Arena, text, name.pos);
    }
    if (isOwn || (term != nullptr && term->place == Term::AfterDot)) {
        refuse(name.pos, Text::tr("\"%1\" belongs to an agent; write self.%1"), text);
    }
    if (term != nullptr && term->place == Term::InClass) {
        refuse(name.pos, Text::tr("\"%1\" stands only in a class, as in: %2"), text, term->usage);
    }
    if (term != nullptr || method.module.functions.contains(text)) {
        refuse(name.pos, Text::tr("\"%1\" must be called, with brackets: %1(…)"), text);
    }
    refuseForeign(text, name.pos);
    Strings known = concatenated(method.module.names(), namesOf(Term::Anywhere));
    for (const auto& local : method.flow.locals()) {
        if (!local.first.starts_with('#')) {
            known.push_back(local.first);
        }
    }
    refuse(name.pos, Text::tr("unknown name \"%1\"; %2"), text, suggestion(text, known));
}

void refuseUnknownAttribute(const Class& owner, const std::string& name, SourcePos pos)
{
    refuseStatistic(owner, name, pos);
    if (owner.method(name) != nullptr || isBuiltInMethod(name) ||
        (owner.mind && owner.mind->name == name)) {
        refuse(pos, Text::tr("\"%1\" must be called, with brackets: %1(…)"), name);
    }
    Strings known = concatenated(owner.names(), Strings{"id", "x", "y", "place"});
    append(known, owner.base == Class::Field ? Strings{"column", "row"}
                                             : Strings{"velocity", "offset", "distance"});
    refuse(pos, Text::tr("%1 has no \"%2\", such as \"%2 = state(0.0)\" would declare; %3"),
           owner.name, name, suggestion(name, known));
}

void refuseUnknownMethod(const Value& subject, const Class* owner, const Syntax& name,
                         SourcePos callPos)
{
    if (subject.type == Type::Class) {
        refuseStatistic(*owner, name.text, name.pos);
        refuse(name.pos, Text::tr("\"%1\" belongs to an agent; write self.%1"), name.text);
    }
    Strings known = owner != nullptr ? owner->names() : Strings();
    std::ranges::copy_if(namesOf(Term::AfterDot), std::back_inserter(known),
                         [](const std::string& each) { return each != "add" && each != "remove"; });
    if (name.isName("spawn") || name.isName("at")) {
        refuse(name.pos, Text::tr("\"%1\" belongs to a class, as in %2"), name.text,
               termOf(name.text)->usage);
    }
    if (contains(known, name.text)) {
        refuse(callPos, Text::tr("\"%1\" is a value; leave out the brackets"), name.text);
    }
    // What other toolkits call them.
    static const std::map<std::string, std::string> habits{
        {"remove", "die"}, {"kill", "die"}, {"hatch", "breed"}, {"reproduce", "breed"}};
    refuse(name.pos, Text::tr("unknown name \"%1\"; %2"), name.text,
           habits.contains(name.text)
               ? filled(Text::tr("did you mean \"%1\"?"), habits.at(name.text))
               : suggestion(name.text, known));
}

} // namespace biotope::rules
