#include "core/world/hash.h"

#include "core/world/world.h"

#include <xxhash.h>

namespace biotope {

// Long columns are hashed in strips, and the strips' digests are hashed in order.
QString hashOf(const World& world)
{
    const Scenario& scenario = world.scenario();
    Bytes bytes;
    ByteWriter writer(bytes);
    const auto putText = [&](const QString& text) {
        writer.put(std::uint64_t(text.size()));
        writer.putAll(std::span(text.utf16(), size_t(text.size())));
    };
    writer.put(std::array{scenario.seed, world.steps(), scenario.populationsMade});
    for (const Scenario::Entry& entry : scenario.entries()) {
        putText(entry.key());
        writer.put(entry.value);
    }
    for (const Link& link : scenario.links) {
        putText(scenario.sentence(link));
        writer.put(std::array{link.radius, link.weight});
    }
    writer.putAll(std::span(scenario.obstacles));

    for (size_t index = 0; index < world.populationCount(); ++index) {
        for (const Table* table : world.population(index).tables()) {
            writer.put(std::uint64_t(table->size()));
            const auto digests = world.machine().pool.collect<XXH128_hash_t>(
                table->size(), 4096, [&](Strip strip, auto& list) {
                    Bytes part;
                    ByteWriter partWriter(part);
                    for (const AnyColumn* column : table->columns()) {
                        column->write(strip.begin, strip.end, partWriter);
                    }
                    list.push_back(XXH3_128bits(part.data(), part.size()));
                });
            writer.putAll(std::span(digests));
        }
    }
    const XXH128_hash_t digest = XXH3_128bits(bytes.data(), bytes.size());
    return QString("%1%2")
        .arg(qulonglong(digest.high64), 16, 16, QChar('0'))
        .arg(qulonglong(digest.low64), 16, 16, QChar('0'));
}

} // namespace biotope
