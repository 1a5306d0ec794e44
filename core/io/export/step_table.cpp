#include "core/io/export/step_table.h"
#include "core/platform/files.h"

namespace biotope {

StepTable::StepTable(const std::string& path, const std::string& header,
                     const std::optional<FileMark>& earlier, std::uint64_t first)
    : m_path(path), m_draft(std::make_unique<OutputFile>(path)), m_rows(header)
{
    if (!earlier) {
        return;
    }
    File former(path, File::Mode::Read);
    if (former.readLine() != header) {
        refuseToReplacePast(path);
    }
    for (std::string row;
         former.position() < earlier->bytes && !(row = former.readLine()).empty();) {
        if (const auto step = parseNumber<std::uint64_t>(before(row, ',')).value_or(0);
            step >= first || step > earlier->step) {
            break;
        }
        add(row);
    }
}

StepTable::~StepTable() = default;

void StepTable::add(std::string_view rows)
{
    m_rows += rows;
    // A published file waits for the next checkpoint, so that it ends where the snapshot does.
    if (m_rows.size() > (m_draft ? 1 << 14 : 16 << 20)) {
        write();
    }
}

void StepTable::write()
{
    const std::string rows = std::exchange(m_rows, {});
    if (m_draft) {
        m_draft->write(rows);
        return;
    }
    File file(m_path, File::Mode::Append);
    const std::uint64_t whole = file.size();
    if (!file.write(rows) || !file.flush()) {
        file.resize(whole);
        throw Error(Text::tr("%1: writing failed, and it ends at an earlier step: %2"), m_path,
                    file.failure());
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

void refuseToReplacePast(const std::string& path)
{
    throw InputError(
        Text::tr("%1: holds earlier steps of this run in a form that cannot be continued, such as "
                 "with other columns; choose another name, or delete it"),
        path);
}

} // namespace biotope
