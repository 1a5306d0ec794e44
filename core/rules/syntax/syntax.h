#pragma once

#include "core/rules/syntax/compile_error.h"

namespace biotope::rules {

/// A node of the syntax tree. The comments give its children.
struct Syntax {
    /// These numbers are part of a world's hash, so a new one goes last.
    enum Kind : std::uint8_t {
        Number,
        String,
        Name,
        Operator,
        Chain,       ///< A value, and then Attributes, Calls and Indexes.
        Attribute,   ///< Name
        Call,        ///< Arguments
        Keyword,     ///< Name, value
        Generator,   ///< Element, target, what it runs over, conditions and Clauses
        Unary,       ///< Operator, value
        Binary,      ///< Values with Operators between them, from left to right
        Comparison,  ///< The same
        Logic,       ///< The same, with `and` or with `or`
        Conditional, ///< Value, condition, other value
        Assignment,  ///< Target, Operator, value
        Return,      ///< A value or nothing
        Word,        ///< It is `pass`, `break` or `continue`.
        If,          ///< Condition, Block, and perhaps the Block of `else`
        For,         ///< Target, what it runs over, Block
        Function,    ///< Name, Names of the parameters, Block
        Class,       ///< Name, Name of the base, Block
        Decorator,   ///< Name, and perhaps a Call
        Block,
        Elif, ///< These two are gone once the blocks are nested.
        Else,
        While,      ///< Condition, Block
        List,       ///< Items, or one Generator
        Tuple,      ///< Items
        Index,      ///< A value
        Dictionary, ///< Keys, each followed by its value
        Lambda,     ///< Name, value
        Clause,     ///< A generator's further `for`: target, what it runs over
    };

    Kind kind = Block;
    SourcePos pos;
    std::string text; ///< Of a leaf.
    std::vector<Syntax> children;
    int end = 0; ///< The offset after it; for a statement with a block, after its head.

    const Syntax& operator[](size_t index) const { return children[index]; }
    size_t size() const { return children.size(); }
    std::span<const Syntax> from(size_t index) const { return std::span(children).subspan(index); }
    bool isName(const char* name) const { return kind == Name && text == std::string_view(name); }
};

/// Of brackets, of blocks, and of operators such as `not not`.
inline constexpr int maxNesting = 40;

/// Calls `visit` for each node of a tree, but not for those below one for which it returns false.
template <typename Visit>
void walk(const Syntax& syntax, const Visit& visit)
{
    if (visit(syntax)) {
        for (const Syntax& child : syntax.children) {
            walk(child, visit);
        }
    }
}

/// The file as a Block. It throws a CompileError.
Syntax parse(const std::string& text, int file);

/// What a String says, without its quotes.
std::string contentsOf(const Syntax& string);

/// Appends a form of the tree that has no comments, docstrings or layout.
void appendMeaning(const Syntax& syntax, std::string& meaning);

} // namespace biotope::rules
