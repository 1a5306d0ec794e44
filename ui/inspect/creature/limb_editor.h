#pragma once

#include "core/base/colour.h"
#include "core/body/body.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTableWidget;

namespace biotope {

class BodyView;

/// A table of a body's limbs, over the body swimming as they now are.
class LimbEditor : public QDialog {
    Q_OBJECT

public:
    LimbEditor(QWidget* parent, const Body& body, Colour colour, double frequency);

    Body body() const { return Body(m_limbs); }

private:
    void fillTable();
    void addCells(size_t limb);
    void showBody();

    std::vector<Limb> m_limbs;
    Colour m_colour;
    double m_frequency;
    BodyView* m_view;
    QLabel* m_figures;
    QTableWidget* m_table;
    QPushButton* m_add;
};

} // namespace biotope
