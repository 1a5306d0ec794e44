#include "ui/session/throttle.h"

#include "ui/session/session.h"

#include <QEvent>
#include <QTimer>
#include <QWidget>

namespace biotope {
namespace {

class Throttle : public QTimer {
public:
    Throttle(Session& session, QWidget* widget, std::function<void()> refresh)
        : QTimer(widget), m_widget(widget), m_refresh(std::move(refresh))
    {
        setSingleShot(true);
        widget->installEventFilter(this);
        connect(this, &QTimer::timeout, this, &Throttle::catchUp);
        connect(&session, &Session::frameChanged, this, [this] {
            m_behind = true;
            catchUp();
        });
    }

private:
    bool eventFilter(QObject* /*target*/, QEvent* event) override
    {
        if (event->type() == QEvent::Show) {
            catchUp();
        }
        return false;
    }

    void catchUp()
    {
        if (m_behind && !isActive() && m_widget->isVisible()) {
            m_behind = false;
            start();
            m_refresh();
        }
    }

    QWidget* m_widget;
    std::function<void()> m_refresh;
    bool m_behind = false;
};

} // namespace

void onFrames(Session& session, QWidget* widget, int milliseconds, std::function<void()> refresh)
{
    (new Throttle(session, widget, std::move(refresh)))->setInterval(milliseconds);
}

} // namespace biotope
