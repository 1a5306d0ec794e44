#include "core/rules/syntax/grammar.h"

namespace biotope::rules {
namespace {

std::string adviceOnWord(const std::string& word)
{
    if (word == "while") {
        return Text::tr("rules have no \"while\", so that every step ends; write \"for turn in "
                        "range(10):\" and leave it with \"break\"");
    }
    if (word == "import" || word == "from") {
        return Text::tr("rules import nothing; remove this line, for sqrt, sin, random and the "
                        "like are there already");
    }
    if (word == "lambda") {
        return Text::tr(
            "rules have no \"lambda\"; write a function with \"def\", or a \"for\" loop");
    }
    return filled(Text::tr("rules are a small part of Python, and have no \"%1\""), word);
}

std::string adviceOnEnding(char32_t next)
{
    switch (next) {
    case ')':
        return Text::tr("this bracket closes nothing; remove it, or open one before it");
    case ',':
        return Text::tr("rules have no tuples; write a number as 1.5, a pair as vec(x, y), and "
                        "each assignment on a line of its own");
    default:
        return Text::tr("the line should end here; is an operator such as + or * missing?");
    }
}

} // namespace

void grammar::State::fail(SyntaxError syntaxError, const char* place) const
{
    const std::u32string rest = codePoints(before(place, '\n')) + U' ';
    const char32_t next = rest.front();
    const auto cause = [&] {
        if (next > 0x7f && !isLetter(next)) {
            return filled(Text::tr("the character U+%1 cannot stand here; word processors put in "
                                   "such quotes, dashes and spaces, so type it anew"),
                          upperCase(hexText(next, 4)));
        }
        switch (syntaxError) {
        case SyntaxError::Value:
            return Text::tr("a value is missing here, such as a number or a name");
        case SyntaxError::Name:
            return Text::tr("a name is missing here");
        case SyntaxError::Colon:
            return next == '=' ? Text::tr("a single = assigns; compare with ==")
                               : Text::tr("a colon is missing here");
        case SyntaxError::Bracket:
            return Text::tr(
                "this bracket is not closed, or a comma or an operator is missing inside it");
        case SyntaxError::Opening:
            return Text::tr("brackets must follow a function's name, as in \"def step(self):\"");
        case SyntaxError::Ending:
            return adviceOnEnding(next);
        case SyntaxError::String:
            return Text::tr("this text has no closing quote");
        case SyntaxError::Number:
            return Text::tr("a letter cannot follow a number; to multiply, write 2 * x");
        case SyntaxError::In:
            return Text::tr("\"in\" is missing here, as in \"for other in self.near(10):\"");
        case SyntaxError::Else:
            return Text::tr("\"else\" is missing here, as in \"1 if hungry else 0\"");
        case SyntaxError::Base:
            return Text::tr(
                "a class is an Agent, a Field or a Trait, as in \"class Sheep(Agent):\"");
        case SyntaxError::Parameters:
            return Text::tr("parameters are plain names, without defaults or types");
        case SyntaxError::Word:
            return adviceOnWord(firstLetters(
                place, size_t(std::ranges::find_if_not(rest, isLetter) - rest.begin())));
        case SyntaxError::List:
            return Text::tr("rules have no lists, tuples or dictionaries; use vec(x, y), several "
                            "states, or a sum such as sum(other.size for other in self.near(10))");
        case SyntaxError::Power:
            return Text::tr("rules have no operators on bits; write ** for a power, and the words "
                            "\"and\" and \"or\"");
        default:
            return filled(Text::tr("this is nested more than %1 deep; split it up"), maxNesting);
        }
    };
    throw CompileError{posOf(place), cause()};
}

void grammar::State::gather(Syntax::Kind kind, size_t first, const char* begin, const char* end)
{
    Syntax node{kind, posOf(begin)};
    if (kind <= Syntax::Operator || kind == Syntax::Word) {
        node.text = std::string(begin, size_t(end - begin));
    }
    std::move(nodes.begin() + std::ptrdiff_t(first), nodes.end(),
              std::back_inserter(node.children));
    nodes.resize(first);
    nodes.push_back(std::move(node));
}

Syntax parse(const std::string& text, int file)
{
    tao::pegtl::memory_input<tao::pegtl::tracking_mode::lazy> input(text.data(), text.size(), "");
    grammar::State state{text.data(), file};
    grammar::matches<grammar::File>(input, state);
    std::vector<Line> lines;
    for (size_t index = 0; index < state.nodes.size(); index += 2) {
        lines.push_back({state.nodes[index].text, std::move(state.nodes[index + 1])});
    }
    return nest(std::move(lines));
}

} // namespace biotope::rules
