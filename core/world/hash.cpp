#include "core/world/hash.h"
#include "core/scenario/rulebook.h"
#include "core/world/world.h"

#include <xxhash.h>

namespace biotope {

namespace {

/// As UTF-16, which the hashes in saved runs were made with.
void putText(ByteWriter& writer, const std::string& text)
{
    const std::u16string units = toUtf16(text);
    writer.put(std::uint64_t(units.size()));
    writer.putAll(std::span(units));
}

bool isHashed(const AnyColumn& column, Rows rows)
{
    bool used = !column.spec().added;
    for (size_t row = rows.begin; row < rows.end && !used; ++row) {
        used = column.number(row) != column.spec().initial;
    }
    return used && column.spec().hashed;
}

/// Events that are over are left out: it is the same world whether they or a user set its values.
void putHabitat(ByteWriter& writer, const Habitat& habitat, std::uint64_t step)
{
    for (const Zone& zone : habitat.zones) {
        const Area& area = zone.area;
        putText(writer, zone.name);
        writer.put(area.form);
        writer.put(std::array{area.radius, area.edge});
        writer.putAll(std::span(area.points));
        writer.putAll(std::span(area.strokes));
        if (area.picture) {
            writer.put(area.picture->width);
            writer.putAll(std::span(area.picture->levels));
        }
        for (const auto& [key, value] : zone.values) {
            putText(writer, key);
            writer.put(value);
        }
    }
    for (const auto& [population, zone] : habitat.starts) {
        putText(writer, population + '@' + zone);
    }
    for (const Cycle& cycle : habitat.cycles) {
        putText(writer, cycle.key);
        writer.put(std::array{cycle.low, cycle.high, cycle.period, cycle.phase, cycle.square});
    }
    for (const Event& event : habitat.events) {
        for (const Event::Action& action :
             event.at > double(step) ? event.actions : std::vector<Event::Action>()) {
            putText(writer, action.key);
            writer.put(std::array{event.at, double(action.type), action.value});
        }
        if (event.until && std::max(event.at, *event.until) > double(step)) {
            writer.put(std::max(event.at, *event.until));
        }
    }
}

} // namespace

// Long columns are hashed in strips, and the strips' digests are hashed in order.
std::string hashOf(const World& world)
{
    const Scenario& scenario = world.present();
    Bytes bytes;
    ByteWriter writer(bytes);
    writer.put(std::array{scenario.seed, world.steps(), scenario.populationsMade});
    for (const Scenario::Entry& entry : scenario.entries()) {
        if (!entry.parameter->added || entry.value != entry.parameter->initial) {
            putText(writer, entry.key());
            writer.put(entry.value);
        }
    }
    for (const Link& link : scenario.links) {
        putText(writer, scenario.sentence(link));
        writer.put(std::array{link.radius, link.weight});
    }
    writer.putAll(std::span(scenario.obstacles));
    putHabitat(writer, scenario.habitat, world.steps());
    if (scenario.rules) {
        writer.putAll(std::span(scenario.rules->meaning()));
        for (const PopulationPlan& plan : scenario.populations) {
            putText(writer, joined(concatenated({plan.kind->name}, plan.kind->traits), ' '));
        }
    }

    for (size_t index = 0; index < world.populationCount(); ++index) {
        for (const Table* table : world.population(index).tables()) {
            writer.put(std::uint64_t(table->size()));
            const auto digests = world.machine().pool.collect<XXH128_hash_t>(
                table->size(), 4096, [&](Strip strip, auto& list) {
                    Bytes part;
                    ByteWriter partWriter(part);
                    for (const AnyColumn* column : table->columns()) {
                        if (isHashed(*column, strip)) {
                            column->write(strip.begin, strip.end, partWriter);
                        }
                    }
                    list.push_back(XXH3_128bits(part.data(), part.size()));
                });
            writer.putAll(std::span(digests));
        }
    }
    const XXH128_hash_t digest = XXH3_128bits(bytes.data(), bytes.size());
    return hexText(digest.high64, 16) + hexText(digest.low64, 16);
}

} // namespace biotope
