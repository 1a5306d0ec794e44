#pragma once

#include "core/base/colour.h"
#include "core/history/family_tree.h"
#include "core/history/names.h"
#include "ui/widgets/figure.h"

namespace biotope {

/// A family tree with time running to the right, where the living end.
class FamilyView : public Figure {
    Q_OBJECT

public:
    struct Content {
        FamilyTree tree;
        Serial population = noPopulation;
        Id creature = 0;
        std::uint64_t step = 0;
        Names names;
        Palette palette;
    };

    FamilyView();

    void show(Content content);
    const Content& content() const { return m_content; }
    /// Where a living member's line ends.
    QPointF tipOf(size_t row) const;

Q_SIGNALS:
    void chosen(biotope::Serial population, biotope::Id creature);

private:
    using Member = FamilyTree::Member;

    std::unique_ptr<Figure> forPaper() const override;
    QString table() const override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    /// Of the row of ancestors' bodies; 0 for a kind without limbs.
    double portraitHeight() const;
    void paintPortraits(QPainter& painter) const;
    QRectF plotArea() const;
    double xOf(std::uint64_t step) const;
    const Member* memberAt(QPointF point) const;
    QString labelOf(const Member& member) const;
    void choose(size_t row);

    Content m_content;
};

} // namespace biotope
