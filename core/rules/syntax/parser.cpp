#include "core/rules/syntax/grammar.h"
#include "core/text/regex.h"

namespace biotope::rules {
namespace {

std::string adviceOnWord(const std::string& word)
{
    if (word == "import" || word == "from") {
        return Text::tr("rules import nothing; remove this line, for sqrt, sin, random and the "
                        "like are there already");
    }
    return filled(Text::tr("rules are a small part of Python, and have no \"%1\""), word);
}

/// Names the part of Python that begins where reading is stuck, if rules lack it.
std::optional<std::string> adviceOnPython(grammar::SyntaxError syntaxError, const std::string& done,
                                          const std::string& rest)
{
    struct Feature {
        const char* before; ///< How the line goes up to there.
        const char* after;
        const char* advice;
    };

    constexpr const char* texts =
        Text::mark("rules do not format or join text; a text is a colour, a shape or a name");
    static constexpr std::array features{
        Feature{
            "", R"(^lambda\b)",
            Text::mark(
                "a \"lambda\" stands only after key= or weight=; write a function with \"def\"")},
        Feature{"",
                "^:=", Text::mark("Python has :=, but rules do not; assign on a line of its own")},

        Feature{R"(^\s*(match|case)\b)", R"(:\s*(#.*)?$)",
                Text::mark("Python has \"match\", but rules do not; write \"if\" and \"elif\"")},
        Feature{R"(^\s*[\w.]+\s*$)", R"(^:\s*\w)",
                Text::mark("a name with a type hint needs a value too, as in size: float = 1.0")},
        Feature{"", "^;", Text::mark("rules have one statement on a line, and no semicolons")},
        Feature{
            R"(^\s*[\w.]+\s*=\s*[\w.]+\s*$)", "^=[^=]",
            Text::mark("rules set one name at a time; write each assignment on a line of its own")},

        Feature{R"([(,]\s*$)", R"(^\*)",
                Text::mark("rules do not unpack values with *; write each one out")},
        Feature{"", R"(^\.\.\.)", Text::mark("write \"pass\" where there is nothing to do")},
        Feature{R"(\S\s*$)", "^@", Text::mark("rules have no matrices; write dot(v, w)")},
        Feature{R"((\b[fFrRbBuU]{1,2}|["']\s*)$)", R"(^["'])", texts},

        Feature{R"((^|[^\w)])\(\s*$)", R"(^\))", Text::mark("rules have no empty tuple; write []")},
        Feature{
            R"(^\s*class\b)", "^,",
            Text::mark(
                "a class is an Agent, a Field, a Trait or a World, as in \"class Sheep(Agent):\"")},
        Feature{R"(\b0$)", "^[xXoObB][0-9a-fA-F]",
                Text::mark("rules have only decimal digits; write the number in those")},
        Feature{R"(\d$)", R"(^[jJ]\b)",
                Text::mark("rules have no complex numbers; to multiply, write 2 * j")}};
    for (const Feature& feature : features) {
        if (syntaxError != grammar::SyntaxError::Nesting && Regex(feature.after).occursIn(rest) &&
            Regex(feature.before).occursIn(done)) {
            return translated(feature.advice);
        }
    }
    return std::nullopt;
}

std::string adviceOnEnding(char32_t next)
{
    return next == ')' || next == ']'
               ? Text::tr("this bracket closes nothing; remove it, or open one before it")
               : Text::tr("the line should end here; is an operator such as + or * missing?");
}

} // namespace

void grammar::State::fail(SyntaxError syntaxError, const char* place, const char* stuck) const
{
    stuck = stuck != nullptr ? stuck : place;
    const std::string done = afterLast(std::string_view(text, size_t(stuck - text)), '\n');
    // A bracket that is left open runs on into the next statement, which may well be a loop.
    const bool ranOn = stuck != place && trimmed(done).empty() &&
                       trimmed(before(before(stuck, '\n'), '#')).ends_with(':');
    if (const auto advice =
            ranOn ? std::nullopt : adviceOnPython(syntaxError, done, before(stuck, '\n'))) {
        throw CompileError{posOf(stuck), *advice};
    }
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
                "a class is an Agent, a Field, a Trait or a World, as in \"class Sheep(Agent):\"");
        case SyntaxError::Parameters:
            return Text::tr("parameters are plain names, without defaults");
        case SyntaxError::Word:
            return adviceOnWord(firstLetters(
                place, size_t(std::ranges::find_if_not(rest, isLetter) - rest.begin())));
        case SyntaxError::Dictionary:
            return Text::tr("rules have no dictionaries or sets; use a list, or several states");
        case SyntaxError::Slice:
            return Text::tr("rules have no slices; write [a[i] for i in range(1, 4)]");
        default:
            return filled(Text::tr("this is nested more than %1 deep; split it up"), maxNesting);
        }
    };
    throw CompileError{posOf(place), cause()};
}

void grammar::State::gather(Syntax::Kind kind, size_t first, const char* begin, const char* end)
{
    Syntax node{.kind = kind, .pos = posOf(begin), .end = posOf(end).offset};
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
