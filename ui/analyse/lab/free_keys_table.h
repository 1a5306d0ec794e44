#pragma once

#include "core/scenario/keys.h"

#include <QTableWidget>

namespace biotope {

/// Asks which parameters a search may choose, and in which ranges.
class FreeKeysTable : public QTableWidget {
    Q_OBJECT

public:
    /// At first it ticks up to so many of those that matter most.
    explicit FreeKeysTable(size_t ticked);

    /// It keeps the user's choices while the keys stay the same.
    void adopt(const Scenario& scenario);
    /// As a SearchPlan takes them. An InputError if none is ticked.
    Strings free() const;

private:
    size_t m_ticked;
    Strings m_keys;
};

} // namespace biotope
