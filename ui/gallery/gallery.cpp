#include "ui/gallery/gallery.h"
#include "core/base/version.h"
#include "core/guide/preset_page.h"
#include "core/picture/painter.h"
#include "core/run/run.h"
#include "ui/widgets/images.h"
#include "ui/widgets/markdown_view.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/user_folder.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QStandardPaths>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace biotope {

namespace {

constexpr QSize pictureSize(264, 140);
constexpr int cardMargin = 8;
enum Role : std::uint16_t {
    SourceRole = Qt::UserRole,
    DescriptionRole,
    AdviceRole,
    PictureRole,
    RulesRole,
    SubjectRole,
    PageRole
};

class Card : public QStyledItemDelegate {
public:
    /// `read` is called for a click on the badge of a model that has rules.
    Card(QObject* parent, std::function<void(const QModelIndex&)> read)
        : QStyledItemDelegate(parent), m_read(std::move(read))
    {
    }

    bool editorEvent(QEvent* event, QAbstractItemModel* /*model*/,
                     const QStyleOptionViewItem& option, const QModelIndex& index) override
    {
        const bool onBadge = event->type() == QEvent::MouseButtonRelease &&
                             index.data(RulesRole).toBool() &&
                             badgeOf(option).contains(static_cast<QMouseEvent*>(event)->pos());
        if (onBadge) {
            m_read(index);
        }
        return onBadge;
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return pictureSize +
               QSize(2 * cardMargin, 3 * cardMargin + 6 * option.fontMetrics.lineSpacing());
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const bool marked =
            option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver);
        painter->setPen(marked ? QPen(option.palette.highlight(), 2) : Qt::NoPen);
        painter->setBrush(option.palette.window());
        painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 6, 6);
        QRect room = option.rect.adjusted(cardMargin, cardMargin, -cardMargin, -cardMargin);
        painter->fillRect(QRect(room.topLeft(), pictureSize), QColor(0x07090c));
        painter->drawImage(QRect(room.topLeft(), pictureSize),
                           index.data(PictureRole).value<QImage>());
        if (index.data(RulesRole).toBool()) {
            painter->setPen(QPen(option.palette.link(), 1));
            painter->drawRoundedRect(badgeOf(option), 5, 5);
            painter->drawText(badgeOf(option), Qt::AlignCenter, Gallery::tr("Read the Rules"));
        }
        room.setTop(room.top() + pictureSize.height() + cardMargin / 2);
        for (const auto& [role, colour] :
             {std::pair<int, QBrush>{Qt::DisplayRole, option.palette.text()},
              {DescriptionRole, option.palette.text()},
              {AdviceRole, option.palette.link()}}) {
            QFont font = option.font;
            font.setBold(role == Qt::DisplayRole);
            painter->setFont(font);
            painter->setPen(colour.color());
            QRect used;
            painter->drawText(room, Qt::TextWordWrap, index.data(role).toString(), &used);
            room.setTop(used.bottom() + 3);
        }
        painter->restore();
    }

private:
    static QRect badgeOf(const QStyleOptionViewItem& option)
    {
        QRect badge({}, option.fontMetrics.size(0, Gallery::tr("Read the Rules")) +
                            QSize(2 * cardMargin, cardMargin));
        badge.moveBottomRight(option.rect.topLeft() +
                              QPoint(pictureSize.width(), pictureSize.height()));
        return badge;
    }

    std::function<void(const QModelIndex&)> m_read;
};

/// For a user's own preset. scripts/make-pictures makes those that are built in.
QImage thumbnailOf(const WorldSource& source)
{
    const QString identity =
        toQt(source.name + buildVersion()) +
        QFileInfo(toQt(source.name)).lastModified().toString(Qt::ISODateWithMs);
    const QDir cache(QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
    const QString path = cache.filePath(
        QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha1).toHex() + ".png");
    if (QImage known(path); !known.isNull()) {
        return known;
    }

    Machine machine(1);
    const Run run(source, machine);
    // A part of the arena, large enough to show shapes.
    const Arena& arena = run.world().arena();
    const QSize size = pictureSize * 2;
    Scene scene;
    Painter().compose(run.world(),
                      {{arena.centre(), float(size.width()) / std::min(0.8F * arena.width, 1100.F),
                        size.width(), size.height()},
                       run.world().scenario().looks},
                      scene);
    const QImage picture = viewOf(scene.image).copy();
    cache.mkpath(".");
    picture.save(path);
    return picture;
}

} // namespace

Gallery::Gallery(const UserFolder& mine, QWidget* parent)
    : QDialog(parent), m_list(new QListWidget), m_search(new QLineEdit), m_subject(new QComboBox),
      m_page(new MarkdownView)
{
    setWindowTitle(tr("Gallery"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_list->setAccessibleName(tr("Presets"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->setSpacing(5);
    m_list->setMouseTracking(true);
    m_list->setItemDelegate(new Card(this, [this](const QModelIndex& card) { read(card); }));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    QPushButton* reading = buttons->addButton(tr("Read the Rules"), QDialogButtonBox::ActionRole);
    connect(reading, &QPushButton::clicked, this, [this] { read(m_list->currentIndex()); });
    connect(m_list, &QListWidget::currentItemChanged, this,
            [this, reading, buttons](const QListWidgetItem* item) {
                m_page->show(item != nullptr ? "## " + asMarkdown(toStd(item->text())) + "\n\n" +
                                                   toStd(item->data(PageRole).toString())
                                             : std::string());
                buttons->button(QDialogButtonBox::Open)->setEnabled(item != nullptr);
                reading->setEnabled(item != nullptr && item->data(RulesRole).toBool());
            });
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_subject->setAccessibleName(tr("Subject"));
    m_subject->addItem(tr("All subjects"));
    connect(m_search, &QLineEdit::textChanged, this, &Gallery::filter);
    connect(m_subject, &QComboBox::currentIndexChanged, this, &Gallery::filter);
    auto* filters = new QHBoxLayout;
    filters->addWidget(m_search, 1);
    filters->addWidget(m_subject);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(filters);
    m_page->setAccessibleName(tr("About this model"));
    m_page->setFixedWidth(280);
    m_page->document()->setDocumentMargin(10);
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_list, 1);
    middle->addWidget(m_page);
    layout->addLayout(middle);
    layout->addWidget(buttons);
    resize(QSize(1215, 860).boundedTo(screen()->availableSize() * 0.94));

    for (const QString& name : toQt(concatenated(presetNames(), lessonNames()))) {
        add(name, entryOf(presetScenario(toStd(name))));
    }
    for (const QString& name : mine.names()) {
        add(mine.pathOf(name),
            {.title = name, .description = tr("One of your own."), .subject = tr("Your own")});
    }
    m_list->setCurrentRow(0);

    connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this,
            [this] { Q_EMIT chosen(m_list->currentItem()->data(SourceRole).toString()); });
}

void Gallery::filter()
{
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    QListWidgetItem* first = nullptr;
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem* item = m_list->item(row);
        const QString subject = item->data(SubjectRole).toString();
        const QString text =
            QStringList{item->text(), QFileInfo(item->data(SourceRole).toString()).fileName(),
                        item->data(DescriptionRole).toString(), subject}
                .join(' ');
        const bool matches =
            (m_subject->currentIndex() == 0 || subject == m_subject->currentText()) &&
            std::ranges::all_of(words, [&](const QString& word) {
                return text.contains(word, Qt::CaseInsensitive);
            });
        item->setHidden(!matches);
        first = first == nullptr && matches ? item : first;
    }
    m_list->setCurrentItem(first);
}

void Gallery::read(const QModelIndex& card)
{
    Q_EMIT chosenToRead(card.data(SourceRole).toString());
    reject();
}

Gallery::Entry Gallery::entryOf(const Scenario& preset)
{
    const Annotations annotations = Annotations::of(preset);
    Entry entry{.title = toQt(translatedContent(preset.title)),
                .description = toQt(translatedContent(preset.description)),
                .subject = tr("Lessons"),
                .advice = tr("A lesson of about twenty minutes."),
                .page = toQt(pageText(annotations, preset)),
                .hasRules = preset.rules != nullptr && preset.lesson.empty()};
    if (const std::optional<PresetPage> page = PresetPage::of(annotations, preset)) {
        QTextDocument advice;
        advice.setMarkdown(toQt(page->trials.front()));
        entry.advice = advice.toPlainText();
        entry.subject = toQt(page->subject);
    }
    for (const Lesson::Page& page : preset.lesson.pages) {
        entry.page += "\n\n1. " + toQt(asMarkdown(translatedContent(page.title)));
    }
    return entry;
}

void Gallery::showLessons()
{
    m_subject->setCurrentText(tr("Lessons"));
}

void Gallery::add(const QString& source, const Entry& note)
{
    auto* item = new QListWidgetItem(note.title, m_list);
    item->setData(RulesRole, note.hasRules);
    item->setData(SourceRole, source);
    item->setData(SubjectRole, note.subject);
    item->setData(PageRole, note.page);
    if (m_subject->findText(note.subject) < 0) {
        m_subject->addItem(note.subject);
    }
    item->setData(DescriptionRole, note.description);
    item->setData(AdviceRole, note.advice);
    item->setData(Qt::AccessibleDescriptionRole, note.description + ' ' + note.advice);
    if (const QImage picture(":/thumbnails/" + source + ".jpg"); !picture.isNull()) {
        item->setData(PictureRole, picture);
        return;
    }
    m_job.start([this, item, source] {
        std::pair<Role, QVariant> result;
        try {
            result = {PictureRole, thumbnailOf({toStd(source)})};
        } catch (const std::exception& error) {
            result = {DescriptionRole, QString::fromUtf8(error.what())};
        }
        m_job.post([item, result] { item->setData(result.first, result.second); });
    });
}

} // namespace biotope
