#pragma once

#include <QWidget>

class QButtonGroup;
class QLabel;
class QListWidget;
class QScrollArea;

namespace biotope {

class ArenaInput;
class ArenaView;
class Session;
class ZoneEditor;
class ZoneInput;

/// The tools that make zones, the list of them, and an editor for the chosen one.
class ZonesPanel : public QWidget {
    Q_OBJECT

public:
    ZonesPanel(Session& session, ArenaView& view, ArenaInput& others);

    /// Adds a zone from a PNG file.
    void addPicture(const QString& path);

private:
    void hideEvent(QHideEvent* event) override;
    QLayout* makeTools();
    QLayout* makeListButtons();
    void refresh();
    void showEditor();

    Session& m_session;
    ZoneInput* m_input;
    QButtonGroup* m_tools;
    QListWidget* m_list;
    QWidget* m_listRow;
    QLabel* m_hint;
    QScrollArea* m_area;
    ZoneEditor* m_editor = nullptr;
    QStringList m_outline; ///< Of what the editor was built for.
};

} // namespace biotope
