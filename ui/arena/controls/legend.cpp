#include "ui/arena/controls/legend.h"
#include "ui/session/session.h"

#include <QPainter>

namespace biotope {

Legend::Legend(Session& session) : m_session(session)
{
    setObjectName("legend");
    setAccessibleName(tr("Legend"));
    connect(&session, &Session::scenarioChanged, this, &Legend::refresh);
    connect(&session, &Session::requestChanged, this, &Legend::refresh);
}

void Legend::refresh()
{
    if (!m_session.frame()) {
        return;
    }
    const ColourKey key(*m_session.frame()->scenario, m_session.request().scene);
    if (std::exchange(m_key, key) != key) {
        updateGeometry();
        update();
    }
}

void Legend::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_key.paint(painter);
}

} // namespace biotope
