#pragma once

#include "core/picture/network_drawing.h"

#include <QDeadlineTimer>
#include <QPixmap>
#include <QWidget>
#include <memory>

namespace biotope {

/// A network that lights up as it thinks. It zooms at the pointer, pans, and fits on a double
/// click.
class NetworkView : public QWidget {
    Q_OBJECT

public:
    NetworkView();

    /// May be null.
    void setDrawing(std::shared_ptr<const NetworkDrawing> drawing);
    const NetworkDrawing* drawing() const { return m_drawing.get(); }
    void setActivations(std::vector<float> activations);
    void fit();
    /// Leaves out the edges that carry little or nothing to the outputs now.
    void showOnlyDriving(bool only);
    /// For each of the graph's edges, whether it is lit. Empty if none is singled out.
    std::vector<bool> litEdges() const;

    QPointF pointOf(Vec2 place) const { return transform().map(QPointF(place.x, place.y)); }
    /// Of the node at a point; empty if there is none.
    QString description(QPointF point) const;
    /// The whole network.
    QImage picture() const;

private:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    QRectF bounds() const;
    QTransform transform() const;
    void look(const std::optional<QTransform>& transform);
    /// From the edge `first` until the deadline. Returns the first that is left.
    size_t paintEdges(QPainter& painter, size_t first = 0,
                      QDeadlineTimer deadline = QDeadlineTimer::Forever) const;
    void paintEdge(QPainter& painter, const NetworkLayout::Edge& edge) const;
    void paintNodes(QPainter& painter) const;
    void paintGroups(QPainter& painter) const;
    /// Null if there is none at the point.
    const NetworkLayout::Node* nodeAt(QPointF point) const;
    void pointAt(const NetworkLayout::Node* node);

    std::shared_ptr<const NetworkDrawing> m_drawing;
    std::vector<float> m_activations;
    std::optional<QTransform> m_transform; ///< Nothing while it is fitted.
    QPixmap m_edges; ///< They are most of the work, and do not change as it thinks.
    size_t m_edgesPainted = 0;
    QPointF m_grip;
    std::optional<size_t> m_pointed;
    bool m_onlyDriving = false;
};

} // namespace biotope
