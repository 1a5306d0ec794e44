#include "ui/arena/controls/name_tags.h"
#include "ui/arena/arena_view.h"
#include "ui/arena/captions.h"
#include "ui/session/session.h"

#include <QPainter>

namespace biotope {

NameTags::NameTags(Session& session, ArenaView& arena) : m_session(session), m_arena(arena)
{
    setObjectName("nameTags");
    setAccessibleName(tr("Names"));
    arena.addOverlay(this, {});
    hide();
    connect(&session, &Session::frameChanged, this, &NameTags::refresh);
}

void NameTags::setWanted(bool wanted)
{
    m_wanted = wanted;
    refresh();
}

// Even an empty widget over the arena would have to be composed into every frame.
void NameTags::refresh()
{
    setVisible(m_wanted && m_session.frame() && !m_session.frame()->nameTags.empty());
    update();
}

void NameTags::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.translate(-pos());
    paintNameTags(painter, m_session.frame()->nameTags, m_arena.camera(), devicePixelRatioF());
}

} // namespace biotope
