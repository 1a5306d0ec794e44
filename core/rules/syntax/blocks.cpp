#include "core/rules/syntax/blocks.h"

namespace biotope::rules {
namespace {

class Nester {
public:
    explicit Nester(std::vector<Line> lines) : m_lines(std::move(lines)) {}

    Syntax block(const std::string& indent, int depth)
    {
        Syntax block;
        while (m_next < m_lines.size() && m_lines[m_next].indent == indent) {
            block.children.push_back(statement(depth));
            const Syntax& added = block.children.back();
            if (const size_t count = block.size();
                added.kind == Syntax::Else && count > 1 &&
                (block[count - 2].kind == Syntax::For || block[count - 2].kind == Syntax::While)) {
                refuse(added.pos, Text::tr("Python allows \"else\" after a loop, but rules do not; "
                                           "keep what has happened in a variable"));
            }
            if (added.kind == Syntax::Elif || added.kind == Syntax::Else) {
                refuse(added.pos, Text::tr("this needs an \"if\" before it, indented just as far"));
            }
        }
        if (m_next < m_lines.size() && !indent.starts_with(m_lines[m_next].indent)) {
            const Line& line = m_lines[m_next];
            refuse(line.statement.pos,
                   contains(line.indent + indent, '\t') && contains(line.indent + indent, ' ')
                       ? Text::tr("tabs and spaces are mixed here; indent with one or the other")
                       : Text::tr("this line is indented differently from the lines around it; "
                                  "line it up with them"));
        }
        return block;
    }

private:
    Syntax statement(int depth)
    {
        const std::string indent = m_lines[m_next].indent;
        Syntax statement = std::move(m_lines[m_next++].statement);
        if (depth > maxNesting) {
            refuse(statement.pos, Text::tr("this is nested more than %1 deep; split it up"),
                   maxNesting);
        }
        if (statement.size() > 0 && statement.children.back().kind == Syntax::Block &&
            statement.children.back().size() == 0) {
            if (m_next == m_lines.size() || m_lines[m_next].indent.size() <= indent.size()) {
                refuse(statement.pos, Text::tr("an indented line must follow this one; write "
                                               "\"pass\" if there is nothing to do"));
            }
            statement.children.back() = block(m_lines[m_next].indent, depth + 1);
        }
        if ((statement.kind == Syntax::If || statement.kind == Syntax::Elif) &&
            m_next < m_lines.size() && m_lines[m_next].indent == indent) {
            appendAlternative(statement, depth);
        }
        return statement;
    }

    void appendAlternative(Syntax& choice, int depth)
    {
        const Syntax::Kind kind = m_lines[m_next].statement.kind;
        if (kind == Syntax::Else) {
            Syntax other = statement(depth);
            Syntax& block = choice.children.emplace_back(std::move(other.children.front()));
            block.pos = other.pos;
            block.end = other.end;
        } else if (kind == Syntax::Elif) {
            Syntax other = statement(depth + 1);
            other.kind = Syntax::If;
            choice.children.emplace_back().children.push_back(std::move(other));
        }
    }

    std::vector<Line> m_lines;
    size_t m_next = 0;
};

} // namespace

Syntax nest(std::vector<Line> lines)
{
    return Nester(std::move(lines)).block({}, 0);
}

} // namespace biotope::rules
