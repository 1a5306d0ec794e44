#pragma once

#include "core/world/serial.h"

#include <QTemporaryFile>
#include <functional>

namespace biotope {

class OutputFile;

/// A family tree in a temporary file. Newick can be written only once the tree is whole, and by
/// then it may be larger than the memory.
class TreeSpool {
public:
    static constexpr std::uint64_t none = UINT64_MAX;

    struct Node {
        Id id = 0;
        std::uint64_t born = 0;
        std::uint64_t ended = 0;
        std::uint64_t parentBorn = 0;
        // Indices of other nodes.
        std::uint64_t parent = none;
        std::uint64_t child = none;   ///< The youngest.
        std::uint64_t sibling = none; ///< The next older one.
    };

    /// The temporary file lies beside the one at `path`.
    explicit TreeSpool(const QString& path);

    void put(std::uint64_t index, const Node& node);
    /// Each life is a tip, `n12`. One with children hangs with them from its birth, `b12`.
    void writeNewick(std::uint64_t lastFounder, const std::function<QString(Id)>& nameOf,
                     OutputFile& file);

private:
    Node get(std::uint64_t index);
    void require(bool done) const;

    QString m_path;
    QTemporaryFile m_file;
};

} // namespace biotope
