#include "core/trace/trace.h"

#include "core/text/text.h"

namespace biotope {

bool Trace::isChosen(int turn, const Choice& choice) const
{
    while (turn != noTurn) {
        const Loop& loop = loops[size_t(turns[size_t(turn)].loop)];
        const auto chosen = choice.find({loop.file, loop.line});
        if (turns[size_t(turn)].number !=
            (chosen != choice.end() ? std::min(chosen->second, loop.turns) : 1)) {
            return false;
        }
        turn = loop.turn;
    }
    return true;
}

Trace::Choice Trace::choiceOf(int turn) const
{
    Choice choice;
    while (turn != noTurn) {
        const Loop& loop = loops[size_t(turns[size_t(turn)].loop)];
        choice.try_emplace({loop.file, loop.line}, turns[size_t(turn)].number);
        turn = loop.turn;
    }
    return choice;
}

std::string Trace::text() const
{
    std::vector<Strings> sources;
    for (size_t file = 0; !entries.empty() && file < files->size(); ++file) {
        sources.push_back(split((*files)[file].text, '\n'));
    }
    std::string all;
    int latestTurn = noTurn;
    for (size_t first = 0, end = 0; first < entries.size(); first = end) {
        const Entry& head = entries[first];
        Strings values;
        if (head.turn > latestTurn) {
            const Turn& turn = turns[size_t(latestTurn = head.turn)];
            values.push_back(
                filled(Text::tr("turn %1 of %2"), turn.number, loops[size_t(turn.loop)].turns));
        }
        const auto belongs = [&](const Entry& entry) {
            return entry.lastLine == 0 && entry.file == head.file && entry.line == head.line &&
                   entry.turn == head.turn;
        };
        for (end = first; end < entries.size() && (end == first || belongs(entries[end])); ++end) {
            if (!entries[end].text.empty() && !contains(values, entries[end].text)) {
                values.push_back(entries[end].text);
            }
        }
        if (isCut && end == entries.size()) {
            all += "…\n";
        }
        const std::string where = filled("%1:%2:", (*files)[size_t(head.file)].name, head.line);
        const std::string line = padded(where, letterCount(before(where, ':')) + 6) +
                                 itemAt(sources[size_t(head.file)], head.line - 1);
        all +=
            values.empty() ? line + '\n' : padded(line, 64) + "  # " + joined(values, ", ") + '\n';
    }
    return all;
}

} // namespace biotope
