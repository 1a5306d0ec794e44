#pragma once

#include <QObject>

class QMenu;
class QToolBar;

namespace biotope {

class Document;
class Gallery;

/// The actions that open and save a Document, and the list of recent files.
class FileControls : public QObject {
    Q_OBJECT

public:
    FileControls(Document& document, QWidget& window, QMenu& menu, QToolBar& toolBar);

private:
    void open(const QString& source);
    void askAndOpen();
    Gallery* showGallery();
    void fillRecent(QMenu& menu);
    static void remember(const QString& file);

    Document& m_document;
    QWidget& m_window;
};

} // namespace biotope
