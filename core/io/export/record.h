#pragma once

namespace biotope {

class World;

/// A file that grows while a world runs, and holds little in memory. It replaces an older file only
/// at a checkpoint, or when it is finished.
class Record {
public:
    Record() = default;
    virtual ~Record() = default;
    Record(const Record&) = delete;
    Record& operator=(const Record&) = delete;

    /// Once after each step and each command of a world that keeps its events.
    virtual void follow(const World& /*world*/) {}
    /// At the steps that are to be sampled, after any commands there.
    virtual void sample(const World& /*world*/) {}
    /// Makes what it has so far safe from a kill, and says whether it could.
    virtual bool checkpoint() { return false; }
    virtual void finish(const World& world) = 0;
};

} // namespace biotope
