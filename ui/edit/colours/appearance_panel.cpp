#include "ui/edit/colours/appearance_panel.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace biotope {

AppearancePanel::AppearancePanel(Session& session) : m_session(session)
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    connect(&session, &Session::scenarioChanged, this, &AppearancePanel::rebuild);
}

void AppearancePanel::rebuild()
{
    const auto drawables = drawablesOf(*m_session.frame()->scenario);
    decltype(m_shown) shown;
    for (const Drawable& drawable : drawables) {
        shown.emplace_back(drawable.address, toQt(drawable.key), drawable.modes.data());
    }
    if (std::exchange(m_shown, shown) == shown) {
        return;
    }
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    for (const Drawable& drawable : drawables) {
        layout->addWidget(makeRow(drawable));
    }
    layout->addWidget(hintLabel(tr("Colours and shapes never affect behaviour.")));
    layout->addStretch();
    setWidget(content);
}

void AppearancePanel::change(const Address& address, const std::function<void(Look&)>& edit)
{
    m_session.changeRequest([&](FrameRequest& request) { edit(request.scene.looks[address]); });
}

QWidget* AppearancePanel::makeRow(const Drawable& drawable)
{
    auto* row = new QWidget;
    row->setObjectName(toQt("look." + drawable.key));
    auto* visible = new QCheckBox(plainCaption(toQt(drawable.label)));
    QToolButton* colour = iconButton({}, tr("Colour of %1").arg(toQt(drawable.label)));
    auto* modes = new QComboBox;
    modes->setAccessibleName(tr("Colour %1 by").arg(toQt(drawable.label)));
    for (const ColourMode& mode : drawable.modes) {
        modes->addItem(toQt(translated(mode.label)), toQt(mode.key));
    }
    auto* layout = new QGridLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(visible, 0, 0);
    layout->addWidget(colour, 0, 1);
    layout->addWidget(modes, 1, 0, 1, 2);
    modes->setHidden(drawable.modes.size() < 2);
    auto* shapes = new QComboBox;
    shapes->setObjectName("shape");
    shapes->setAccessibleName(tr("Shape of %1").arg(toQt(drawable.label)));
    for (const BodyShape& shape : bodyShapes) {
        shapes->addItem(toQt(translated(shape.label)), int(shape.glyph));
    }
    layout->addWidget(shapes, 2, 0, 1, 2);
    shapes->setHidden(!drawable.shape);

    const auto look = [this, address = drawable.address] {
        return m_session.request().scene.lookOf(address);
    };
    const auto refresh = [=, &view = m_session.request().scene,
                          shown = std::optional<std::pair<Look, Palette>>()]() mutable {
        if (const std::pair now{look(), view.palette}; std::exchange(shown, now) == now) {
            return;
        }
        visible->setChecked(look().visible);
        colour->setIcon(swatch(view.colourOf(drawable.address, drawable.colour)));
        if (drawable.shape) {
            shapes->setCurrentIndex(shapes->findData(int(look().shape.value_or(*drawable.shape))));
        }
        if (!drawable.modes.empty()) {
            modes->setCurrentIndex(
                int(&view.colourModeOf(drawable.address.population, drawable.modes) -
                    drawable.modes.data()));
        }
    };
    connect(&m_session, &Session::requestChanged, row, refresh);
    std::function<void()>{refresh}();
    connect(visible, &QCheckBox::clicked, this, [this, drawable](bool on) {
        change(drawable.address, [on](Look& edited) { edited.visible = on; });
    });
    connect(modes, &QComboBox::activated, this, [this, drawable](int index) {
        change(drawable.address,
               [&](Look& edited) { edited.colourMode = drawable.modes[size_t(index)].key; });
    });
    connect(shapes, &QComboBox::activated, this, [this, drawable](int index) {
        change(drawable.address,
               [&](Look& edited) { edited.shape = bodyShapes[size_t(index)].glyph; });
    });
    connect(colour, &QToolButton::clicked, this, [this, drawable, look] {
        const QColor chosen =
            QColorDialog::getColor(toQColor(look().colour.value_or(drawable.colour)), this);
        if (!chosen.isValid()) {
            return;
        }
        change(drawable.address, [&](Look& edited) {
            edited.colour = toColour(chosen);
            // Whoever picks a colour wants to see it.
            const auto plain =
                std::ranges::find(drawable.modes, ColourMode::Legend::Plain, &ColourMode::legend);
            if (plain != drawable.modes.end()) {
                edited.colourMode = plain->key;
            }
        });
    });
    return row;
}

} // namespace biotope
