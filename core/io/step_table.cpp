#include "core/io/step_table.h"

#include "core/io/files.h"

#include <QFile>

namespace biotope {

StepTable::StepTable(const QString& path, const QByteArray& header,
                     const std::optional<FileMark>& earlier, std::uint64_t first)
    : m_path(path), m_draft(std::make_unique<OutputFile>(path)), m_rows(header)
{
    if (!earlier) {
        return;
    }
    QFile former(path);
    if (!former.open(QIODevice::ReadOnly) || former.readLine() != header) {
        refuseToReplacePast(path);
    }
    while (std::uint64_t(former.pos()) < earlier->bytes && !former.atEnd()) {
        const QByteArray row = former.readLine();
        if (const auto step = row.left(row.indexOf(',')).toULongLong();
            step >= first || step > earlier->step) {
            break;
        }
        add(row);
    }
}

StepTable::~StepTable() = default;

void StepTable::add(QByteArrayView rows)
{
    m_rows += rows;
    // A published file waits for the next checkpoint, so that it ends where the snapshot does.
    if (m_rows.size() > (m_draft ? 1 << 14 : 16 << 20)) {
        write();
    }
}

void StepTable::write()
{
    const QByteArray rows = std::exchange(m_rows, {});
    if (m_draft) {
        m_draft->write(rows);
        return;
    }
    QFile file(m_path);
    const qint64 whole = file.size();
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered) || file.write(rows) != rows.size()) {
        const QString cause = whyWritingFailed(file);
        file.resize(whole);
        throw Error(Text::tr("%1: writing failed, and it ends at an earlier step: %2"), m_path,
                    cause);
    }
}

void StepTable::publish()
{
    write();
    if (m_draft) {
        m_draft->commit();
        if (!isStream(m_path)) {
            m_draft.reset();
        }
    }
}

void refuseToReplacePast(const QString& path)
{
    throw InputError(
        Text::tr("%1: holds earlier steps of this run in a form that cannot be continued, such as "
                 "with other columns; choose another name, or delete it"),
        path);
}

} // namespace biotope
