#pragma once

// The grammar of rules, for PEGTL. Only parser.cpp includes it.

#include "core/rules/syntax/blocks.h"

#include <tao/pegtl.hpp>

namespace biotope::rules::grammar {

using namespace tao::pegtl;

/// What can be wrong with the form of a line.
enum class SyntaxError : std::uint8_t {
    Value,
    Name,
    Colon,
    Bracket,
    Opening,
    Ending,
    String,
    Number,
    In,
    Else,
    Base,
    Parameters,
    Word,
    Dictionary,
    Slice,
    Nesting
};

struct State {
    const char* text;
    int file;
    std::vector<Syntax> nodes;
    int brackets = 0;
    int depth = 0;

    SourcePos posOf(const char* place) const { return {file, int(place - text)}; }
    /// `stuck` is where reading could not go on, if that is not the place of the error.
    [[noreturn]] void fail(SyntaxError syntaxError, const char* place,
                           const char* stuck = nullptr) const;
    /// Makes the nodes from `first` on the children of a new one.
    void gather(Syntax::Kind kind, size_t first, const char* begin, const char* end);
};

/// The base of rules that match by a function of their own.
struct Custom {
    using rule_t = Custom;
    using subs_t = empty_list;
};

template <typename Rule>
bool matches(memory_input<tracking_mode::lazy>& in, State& state)
{
    return normal<Rule>::template match<apply_mode::nothing, rewind_mode::required, nothing,
                                        normal>(in, state);
}

/// Turns `Step::run(in, state)` into a rule.
template <typename Step>
struct RuleOf : Custom {
    template <apply_mode, rewind_mode, template <typename...> class, template <typename...> class>
    static bool match(memory_input<tracking_mode::lazy>& in, State& state)
    {
        return Step::run(in, state);
    }
};

/// Makes a node of what the rules match, unless that has fewer than `least` children.
template <Syntax::Kind kind, size_t least, typename... Rules>
struct Node : RuleOf<Node<kind, least, Rules...>> {
    static bool run(auto& in, State& state)
    {
        const size_t first = state.nodes.size();
        const char* begin = in.current();
        if (!matches<seq<Rules...>>(in, state)) {
            state.nodes.resize(first);
            return false;
        }
        if (state.nodes.size() - first >= least) {
            state.gather(kind, first, begin, in.current());
        }
        return true;
    }
};

template <SyntaxError syntaxError>
struct Fail : RuleOf<Fail<syntaxError>> {
    [[noreturn]] static bool run(auto& in, State& state) { state.fail(syntaxError, in.current()); }
};

/// Guards the stack wherever the grammar recurses.
template <typename Rule>
struct Deeper : RuleOf<Deeper<Rule>> {
    static bool run(auto& in, State& state)
    {
        if (++state.depth > maxNesting) {
            state.fail(SyntaxError::Nesting, in.current());
        }
        const bool matched = matches<Rule>(in, state);
        --state.depth;
        return matched;
    }
};

template <SyntaxError syntaxError, typename Rule>
using Need = sor<Rule, Fail<syntaxError>>;
template <SyntaxError syntaxError, typename Rule>
using Forbid = seq<tao::pegtl::at<Rule>, Fail<syntaxError>>;

struct Comment : seq<one<'#'>, star<not_one<'\n'>>> {};
struct Blanks : star<sor<blank, Comment, string<'\\', '\n'>>> {};

/// Inside brackets a line may be broken anywhere.
struct Gap : RuleOf<Gap> {
    static bool run(auto& in, State& state)
    {
        return state.brackets > 0 ? matches<list<Blanks, one<'\n'>>>(in, state)
                                  : matches<Blanks>(in, state);
    }
};

template <char left, char right, typename... Rules>
struct Enclosed : RuleOf<Enclosed<left, right, Rules...>> {
    static bool run(auto& in, State& state)
    {
        const char* opening = in.current();
        if (!matches<one<left>>(in, state)) {
            return false;
        }
        ++state.brackets;
        const bool closed =
            matches<seq<Gap, Rules...>>(in, state) && matches<one<right>>(in, state);
        --state.brackets;
        if (!closed) {
            state.fail(SyntaxError::Bracket, opening, in.current());
        }
        return matches<Gap>(in, state);
    }
};

template <typename... Rules>
using Brackets = Enclosed<'(', ')', Rules...>;
template <typename... Rules>
using SquareBrackets = Enclosed<'[', ']', Rules...>;

/// Reads something, and leaves no node.
template <typename... Rules>
struct Ignored : RuleOf<Ignored<Rules...>> {
    static bool run(auto& in, State& state)
    {
        const size_t first = state.nodes.size();
        const bool matched = matches<seq<Rules...>>(in, state);
        state.nodes.resize(first);
        return matched;
    }
};

template <typename Rule>
using Token = seq<Rule, Gap>;
struct Comma : Token<one<','>> {};

/// One item, or a tuple of them if a comma follows it.
template <typename Item>
struct Several : RuleOf<Several<Item>> {
    static bool run(auto& in, State& state)
    {
        const size_t first = state.nodes.size();
        const char* begin = in.current();
        if (!matches<Item>(in, state)) {
            return false;
        }
        if (matches<seq<Comma, opt<Item, star<Comma, Item>, opt<Comma>>>>(in, state)) {
            state.gather(Syntax::Tuple, first, begin, in.current());
        }
        return true;
    }
};

template <typename... Rules>
using Operator = Token<Node<Syntax::Operator, 0, sor<Rules...>>>;

struct Letter : sor<identifier_other, utf8::range<0xc0, 0x1fff>, utf8::range<0x3040, 0xd7a3>> {};
template <typename Spelling>
using Word = seq<Spelling, not_at<Letter>>;

struct And : Word<TAO_PEGTL_STRING("and")> {};
struct Or : Word<TAO_PEGTL_STRING("or")> {};
struct Not : Word<TAO_PEGTL_STRING("not")> {};
struct Is : Word<TAO_PEGTL_STRING("is")> {};
struct In : Word<TAO_PEGTL_STRING("in")> {};
struct If : Word<TAO_PEGTL_STRING("if")> {};
struct Elif : Word<TAO_PEGTL_STRING("elif")> {};
struct Else : Word<TAO_PEGTL_STRING("else")> {};
struct For : Word<TAO_PEGTL_STRING("for")> {};
struct While : Word<TAO_PEGTL_STRING("while")> {};
struct Lambda : Word<TAO_PEGTL_STRING("lambda")> {};
struct Def : Word<TAO_PEGTL_STRING("def")> {};
struct Class : Word<TAO_PEGTL_STRING("class")> {};
struct Return : Word<TAO_PEGTL_STRING("return")> {};
struct Bare : sor<Word<TAO_PEGTL_STRING("pass")>, Word<TAO_PEGTL_STRING("break")>,
                  Word<TAO_PEGTL_STRING("continue")>> {};
/// Python's other keywords.
struct Foreign : sor<Word<TAO_PEGTL_STRING("import")>, Word<TAO_PEGTL_STRING("from")>,
                     Word<TAO_PEGTL_STRING("try")>, Word<TAO_PEGTL_STRING("except")>,
                     Word<TAO_PEGTL_STRING("finally")>, Word<TAO_PEGTL_STRING("with")>,
                     Word<TAO_PEGTL_STRING("as")>, Word<TAO_PEGTL_STRING("global")>,
                     Word<TAO_PEGTL_STRING("nonlocal")>, Word<TAO_PEGTL_STRING("del")>,
                     Word<TAO_PEGTL_STRING("raise")>, Word<TAO_PEGTL_STRING("assert")>,
                     Word<TAO_PEGTL_STRING("yield")>, Word<TAO_PEGTL_STRING("async")>,
                     Word<TAO_PEGTL_STRING("await")>> {};
struct Reserved
    : sor<And, Or, Not, Is, In, If, Elif, Else, For, While, Def, Lambda, Class, Return, Bare> {};

struct Name : sor<Forbid<SyntaxError::Word, Foreign>,
                  Token<Node<Syntax::Name, 0, not_at<Reserved>, not_at<digit>, plus<Letter>>>> {};

struct Digits : list<plus<digit>, one<'_'>> {};
struct Numeral : seq<sor<seq<Digits, opt<one<'.'>, opt<Digits>>>, seq<one<'.'>, Digits>>,
                     opt<one<'e', 'E'>, opt<one<'+', '-'>>, Digits>> {};
struct Number : Token<Node<Syntax::Number, 0, Numeral, opt<Forbid<SyntaxError::Number, Letter>>>> {
};

template <char quote>
struct Quoted
    : sor<seq<three<quote>, until<three<quote>, opt<one<'\\'>>, any>>,
          seq<not_at<three<quote>>, one<quote>, until<one<quote>, opt<one<'\\'>>, not_one<'\n'>>>,
          Forbid<SyntaxError::String, one<quote>>> {};
struct String : Token<Node<Syntax::String, 0, sor<Quoted<'"'>, Quoted<'\''>>>> {};

struct Expression;
struct Disjunction;
struct Signed;
struct Negation;
template <typename Rule = Expression>
using Operand = Need<SyntaxError::Value, Rule>;

struct Target : sor<Name, Brackets<Need<SyntaxError::Name, Deeper<Several<Target>>>>> {};
struct Loop : seq<Token<For>, Need<SyntaxError::Name, Several<Target>>,
                  Need<SyntaxError::In, Token<In>>, Operand<Disjunction>> {};
struct Element
    : Node<Syntax::Generator, 2, Expression,
           opt<Loop,
               star<sor<seq<Token<If>, Operand<Disjunction>>, Node<Syntax::Clause, 0, Loop>>>>> {};
struct Equals : Token<seq<one<'='>, not_at<one<'='>>>> {};
struct Colon : Token<seq<one<':'>, not_at<one<'='>>>> {};
struct Key : Node<Syntax::Lambda, 0, Token<Lambda>, Need<SyntaxError::Name, Name>,
                  Need<SyntaxError::Colon, Colon>, Operand<>> {};
struct Argument
    : sor<Node<Syntax::Keyword, 0, Name, Equals, Operand<sor<Key, Expression>>>, Key, Element> {};
struct Entry : seq<Expression, Need<SyntaxError::Dictionary, Colon>, Operand<>> {};
struct Atom
    : sor<Number, String, Name, Brackets<Operand<Several<Element>>>,
          Node<Syntax::List, 0, SquareBrackets<opt<Element, star<Comma, Expression>, opt<Comma>>>>,
          Node<Syntax::Dictionary, 0,
               Enclosed<'{', '}', opt<Entry, star<Comma, Entry>, opt<Comma>>>>> {};
struct Call : Node<Syntax::Call, 0, Brackets<opt<Argument, star<Comma, Argument>, opt<Comma>>>> {};
struct NoSlice : opt<Forbid<SyntaxError::Slice, one<':'>>> {};
struct Trailer
    : sor<Node<Syntax::Attribute, 0, Token<one<'.'>>, Need<SyntaxError::Name, Name>>, Call,
          Node<Syntax::Index, 0, SquareBrackets<NoSlice, Operand<Several<Expression>>, NoSlice>>> {
};
struct Chain : Node<Syntax::Chain, 2, Atom, star<Trailer>> {};

/// An operator that is not the beginning of one such as `+=`.
template <typename... Rules>
using Infix = seq<not_at<sor<Rules...>, one<'='>>, Operator<Rules...>>;
struct Power : Node<Syntax::Binary, 2, Chain, opt<Infix<two<'*'>>, Operand<Deeper<Signed>>>> {};
struct Signed
    : sor<Node<Syntax::Unary, 0, Operator<one<'-', '+', '~'>>, Operand<Deeper<Signed>>>, Power> {};
struct Product
    : Node<Syntax::Binary, 2, Signed,
           star<not_at<two<'*'>>, Infix<two<'/'>, one<'*', '/', '%'>>, Operand<Signed>>> {};
template <typename Tighter, typename... Signs>
using Chained = Node<Syntax::Binary, 2, Tighter, star<Infix<Signs...>, Operand<Tighter>>>;
struct Sum : Chained<Product, one<'+', '-'>> {};
struct Shift : Chained<Sum, two<'<'>, two<'>'>> {};
struct Bits : Chained<Chained<Chained<Shift, one<'&'>>, one<'^'>>, one<'|'>> {};
struct Comparer : Operator<seq<one<'<', '>', '=', '!'>, one<'='>>,
                           seq<not_at<sor<two<'<'>, two<'>'>>>, one<'<', '>'>>,
                           seq<Is, opt<plus<blank>, Not>>, seq<opt<Not, plus<blank>>, In>> {};
struct Comparison : Node<Syntax::Comparison, 2, Bits, star<Comparer, Operand<Bits>>> {};
struct Negation
    : sor<Node<Syntax::Unary, 0, Operator<Not>, Operand<Deeper<Negation>>>, Comparison> {};
struct Conjunction : Node<Syntax::Logic, 2, Negation, star<Operator<And>, Operand<Negation>>> {};
struct Disjunction
    : Deeper<Node<Syntax::Logic, 2, Conjunction, star<Operator<Or>, Operand<Conjunction>>>> {};
struct Expression : Node<Syntax::Conditional, 2, Disjunction,
                         opt<Token<If>, Operand<Disjunction>, Need<SyntaxError::Else, Token<Else>>,
                             Operand<Deeper<Expression>>>> {};

struct Assigner : Operator<seq<opt<sor<two<'*'>, two<'/'>, two<'<'>, two<'>'>,
                                       one<'+', '-', '*', '/', '%', '&', '|', '^'>>>,
                               one<'='>>> {};
struct Hint : Ignored<Colon, Expression> {};
struct Simple : sor<Node<Syntax::Return, 0, Token<Return>, opt<Several<Expression>>>,
                    Token<Node<Syntax::Word, 0, Bare>>,
                    Node<Syntax::Assignment, 2, Several<Expression>,
                         opt<opt<Hint>, Assigner, Operand<Several<Expression>>>>> {};
struct Suite : seq<Need<SyntaxError::Colon, Token<one<':'>>>, Node<Syntax::Block, 0, opt<Simple>>> {
};
struct Parameters : Brackets<opt<Name, opt<Hint>, star<Comma, Name, opt<Hint>>, opt<Comma>>,
                             opt<Forbid<SyntaxError::Parameters, one<'=', '*'>>>> {};
struct ResultHint : Ignored<Token<string<'-', '>'>>, Operand<>> {};
struct Statement
    : sor<Node<Syntax::If, 0, Token<If>, Operand<>, Suite>,
          Node<Syntax::Elif, 0, Token<Elif>, Operand<>, Suite>,
          Node<Syntax::Else, 0, Token<Else>, Suite>, Node<Syntax::For, 0, Loop, Suite>,
          Node<Syntax::While, 0, Token<While>, Operand<>, Suite>,
          Node<Syntax::Function, 0, Token<Def>, Need<SyntaxError::Name, Name>,
               Need<SyntaxError::Opening, Parameters>, opt<ResultHint>, Suite>,
          Node<Syntax::Class, 0, Token<Class>, Need<SyntaxError::Name, Name>,
               Need<SyntaxError::Base, Brackets<Need<SyntaxError::Base, Name>>>, Suite>,
          Node<Syntax::Decorator, 0, one<'@'>, Need<SyntaxError::Name, Name>, opt<Call>>, Simple> {
};

/// It leaves two nodes for each line: the indentation, and the statement.
struct File
    : until<eof, sor<seq<Blanks, eolf>, seq<Node<Syntax::Word, 0, star<blank>>, Operand<Statement>,
                                            Need<SyntaxError::Ending, eolf>>>> {};

} // namespace biotope::rules::grammar
