#include "core/io/tree_spool.h"

#include "core/io/files.h"

namespace biotope {

TreeSpool::TreeSpool(const QString& path) : m_path(path)
{
    if (!isStream(path)) {
        m_file.setFileTemplate(path + ".XXXXXX");
    }
    require(m_file.open());
}

void TreeSpool::require(bool done) const
{
    if (!done) {
        throw Error(Text::tr("%1: writing failed, and any older file is untouched: %2"), m_path,
                    whyWritingFailed(m_file));
    }
}

void TreeSpool::put(std::uint64_t index, const Node& node)
{
    require(m_file.seek(qint64(index * sizeof(Node))) &&
            m_file.write(reinterpret_cast<const char*>(&node), sizeof(Node)) == sizeof(Node));
}

TreeSpool::Node TreeSpool::get(std::uint64_t index)
{
    Node node;
    require(m_file.seek(qint64(index * sizeof(Node))) &&
            m_file.read(reinterpret_cast<char*>(&node), sizeof(Node)) == sizeof(Node));
    return node;
}

// The links lead back up as well as down, so the walk needs no stack.
void TreeSpool::writeNewick(std::uint64_t lastFounder, const std::function<QString(Id)>& nameOf,
                            OutputFile& file)
{
    const auto tipOf = [&](const Node& node, std::uint64_t from) {
        QString name = nameOf(node.id);
        return (name.isEmpty()
                    ? filled("n%1:%2", node.id, node.ended - from)
                    : filled("'n%1 %2':%3", node.id, name.replace('\'', "''"), node.ended - from))
            .toUtf8();
    };
    file.write(lastFounder != none ? "(" : "");
    for (std::uint64_t next = lastFounder; next != none;) {
        Node node = get(next);
        if (node.child != none) {
            file.write('(' + tipOf(node, node.born) + ',');
            next = node.child;
            continue;
        }
        file.write(tipOf(node, node.parentBorn));
        while (node.sibling == none && node.parent != none) {
            node = get(node.parent);
            file.write(filled(")b%1:%2", node.id, node.born - node.parentBorn).toUtf8());
        }
        next = node.sibling;
        file.write(next != none ? "," : ")");
    }
    file.write(";\n");
}

} // namespace biotope
