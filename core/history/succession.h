#pragma once

#include "core/base/table.h"
#include <map>
#include <memory>

namespace biotope {

class AgentStore;

/// The sizes of one population's groups over a whole run, and which arose from which. Like the
/// History, it thins itself when it is full.
class Succession {
public:
    static constexpr size_t maxSamples = 256;
    static constexpr size_t maxGroupsInASample = 200; ///< The smaller ones count as group 0.

    struct Origin {
        Id parent = 0; ///< The nearest ancestor that is kept, or 0.
        Id hue = 0;
    };

    struct Sample {
        std::uint64_t step = 0;
        std::vector<std::pair<Id, std::int32_t>> sizes;
    };

    /// After every step, so that no link between two samples' groups is missed.
    void observe(const AgentStore& population, std::uint64_t step);

    const std::map<Id, Origin>& origins() const { return m_origins; }
    const std::vector<std::shared_ptr<const Sample>>& samples() const { return m_samples; }

    std::vector<StoredTable> store() const;
    static Succession restore(const StoredTable& origins, const StoredTable& sizes);

private:
    std::uint64_t stride() const;
    void sample(const AgentStore& population, std::uint64_t step);
    void forgetUnseen(const AgentStore& population);

    std::map<Id, Origin> m_origins;
    std::vector<std::shared_ptr<const Sample>> m_samples; ///< Shared with the timeline's keyframes.
};

} // namespace biotope
