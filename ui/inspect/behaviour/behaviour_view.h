#pragma once

#include "core/lab/behaviour_maps.h"

#include <QWidget>

namespace biotope {

/// One map, around a creature that faces up.
class BehaviourView : public QWidget {
    Q_OBJECT

public:
    BehaviourView();

    void setMap(const std::optional<BehaviourMaps::Map>& map);
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return std::min(width, 210); }

    static QColor towardsColour() { return {0xff, 0xa2, 0x3e}; }
    static QColor awayColour() { return {0x4d, 0x9b, 0xff}; }

private:
    void paintEvent(QPaintEvent* event) override;

    std::optional<BehaviourMaps::Map> m_map;
};

} // namespace biotope
