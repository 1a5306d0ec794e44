#pragma once

#include "core/agents/ids.h"

#include <QListWidget>

namespace biotope {

class Session;
struct Notable;

/// Creatures that are worth a look, each with its portrait. Choosing one pins it.
class NotablesList : public QListWidget {
    Q_OBJECT

public:
    explicit NotablesList(Session& session);

Q_SIGNALS:
    void chosen(const biotope::AgentKey& creature);

private:
    void refresh();
    void fill(const std::vector<Notable>& notables);

    Session& m_session;
    std::vector<AgentKey> m_keys;
};

} // namespace biotope
