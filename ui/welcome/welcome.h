#pragma once

#include "core/base/maths.h"

#include <QFrame>

namespace biotope {

/// A card over the arena that tells a newcomer what this is, and where to go next. The world runs
/// on behind it.
class Welcome : public QFrame {
    Q_OBJECT

public:
    /// A run of Evolution that has had time to evolve.
    static constexpr const char* world = ":/welcome.biotope";
    static constexpr Vec2 centre{2000, 1250};
    /// Points in a unit of length, at which its creatures have faces.
    static constexpr float zoom = 0.9F;

    explicit Welcome(QWidget* arena);

    /// Whether it has never been shown to this user.
    static bool isDue();
    void greet();

Q_SIGNALS:
    void tourWanted();
    void galleryWanted();

private:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* target, QEvent* event) override;
    void place();
    void dismiss();
};

} // namespace biotope
