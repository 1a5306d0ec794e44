#pragma once

#include "ui/widgets/background_job.h"

#include <QWidget>
#include <memory>

class QCheckBox;
class QLabel;
class QToolButton;

namespace biotope {

class NetworkDrawing;
class NetworkView;
class Session;
struct Genome;

/// The brain of the pinned creature, or else of the one under the pointer.
class NetworkPanel : public QWidget {
    Q_OBJECT

public:
    explicit NetworkPanel(Session& session);

private:
    void refresh();
    void present(const std::shared_ptr<const NetworkDrawing>& drawing, const QString& note);
    void exportDrawing();

    Session& m_session;
    NetworkView* m_view;
    QCheckBox* m_onlyWhatMatters;
    QToolButton* m_export;
    QLabel* m_legend;
    QLabel* m_note;
    std::shared_ptr<const Genome> m_genome; ///< That is shown, or being laid out.
    BackgroundJob m_job;
};

} // namespace biotope
