#pragma once

#include "ui/arena/captions.h"

#include <QDialog>

namespace biotope {

/// The size and the captions of pictures and videos. They last from one start to the next.
struct CaptureSettings {
    static constexpr int minSide = 16;
    static constexpr int maxSide = 4096;

    QSize size; ///< Empty for the arena's own.
    CaptionChoice captions;

    static CaptureSettings stored();
    void store() const;
    Film film() const;
};

/// Stores the settings when it is accepted.
class CaptureDialog : public QDialog {
    Q_OBJECT

public:
    CaptureDialog(QSize ofArena, QWidget* parent);
};

} // namespace biotope
