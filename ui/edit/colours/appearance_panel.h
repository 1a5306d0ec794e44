#pragma once

#include "core/scenario/drawables.h"
#include "core/scenario/scenario.h"

#include <QScrollArea>
#include <functional>

namespace biotope {

class Session;

/// A colour, a colour mode and a visibility switch for everything that is drawn.
class AppearancePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit AppearancePanel(Session& session);

private:
    void rebuild();
    QWidget* makeRow(const Drawable& drawable);
    void change(const Address& address, const std::function<void(Look&)>& edit);

    Session& m_session;
    std::vector<std::tuple<Address, QString, const ColourMode*>> m_shown;
};

} // namespace biotope
