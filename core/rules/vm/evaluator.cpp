#include "core/rules/vm/evaluator.h"
#include "core/rules/vm/adjacency.h"
#include "core/rules/vm/effect_requests.h"
#include "core/rules/vm/movement.h"

#include <cstring>

namespace biotope::rules {
namespace {

constexpr size_t maxChunks = maxLanes / chunkLanes;

Chunks chunksOf(size_t lanes)
{
    static constexpr auto all = [] {
        std::array<std::uint32_t, maxChunks> firsts{};
        for (size_t chunk = 0; chunk < maxChunks; ++chunk) {
            firsts[chunk] = std::uint32_t(chunk * chunkLanes);
        }
        return firsts;
    }();
    return Chunks(all).first((lanes + chunkLanes - 1) / chunkLanes);
}

void load(const AgentBatch& batch, const ValueSource& source, Word* out, Chunks chunks)
{
    if (source.form == ValueSource::Meal) {
        std::memcpy(out, batch.meals, batch.count * sizeof(Word));
    } else if (source.form == ValueSource::Fixed) {
        batch.binding.lanes.fill(source.fixed, out, chunks);
    } else if (batch.rows != nullptr || source.form > ValueSource::Bytes) {
        source.read(batch.first, batch.rows, batch.count, out);
    } else if (const void* run =
                   static_cast<const std::byte*>(source.values) + batch.first * source.bytesEach();
               source.form == ValueSource::Bytes) {
        batch.binding.lanes.sumBytes({&run, 1}, batch.count, out);
    } else {
        std::memcpy(out, run, batch.count * sizeof(Word));
    }
}

void fetch(const AgentBatch& batch, const Instruction& instruction, Chunks chunks)
{
    const Binding& binding = batch.binding;
    const auto& sources = binding.links[size_t(instruction.a)].others;
    const Word* references = batch[instruction.in[0]];
    Word* out = batch[instruction.out[0]];
    if (sources.empty()) {
        binding.lanes.fill(0, out, chunks);
    } else if (const ValueSource& source = sources.front();
               sources.size() == 1 && source.form <= ValueSource::Bytes) {
        const Lanes& lanes = binding.lanes;
        (source.form == ValueSource::Bytes ? lanes.gatherBytes : lanes.gatherWords)(
            source.values, source.size, references, out, chunks);
    } else if (sources.size() == 1) {
        for (const size_t chunk : chunks) {
            source.read(0, references + chunk, chunkLanes, out + chunk);
        }
    } else {
        const int populationRef = binding.program.attributes[size_t(instruction.a)].populationRef;
        batch.forLanes(chunks, [&](size_t lane) {
            const Binding::Group& group =
                binding.groupOf(populationRef, std::max(references[lane], 0));
            const Word row = references[lane] - group.first;
            sources[size_t(&group - binding.groups[size_t(populationRef)].data())].read(0, &row, 1,
                                                                                        out + lane);
        });
    }
}

void store(const AgentBatch& batch, const Binding::Link& link, const Word* values)
{
    if (link.target == nullptr) {
        return;
    }
    const bool isNarrow = link.own.form == ValueSource::Bytes;
    const bool isLimited = link.own.form == ValueSource::Reals &&
                           (link.allowed.low > anyValue.low || link.allowed.high < anyValue.high);
    const auto each = [&]<typename T>(T* target, const auto& valueOf) {
        const size_t count = batch.count;
        if (batch.rows == nullptr) {
            std::transform(values, values + count, target + batch.first, valueOf);
            return;
        }
        for (size_t lane = 0; lane < count; ++lane) {
            target[batch.rows[lane]] = valueOf(values[lane]);
        }
    };
    if (isNarrow && batch.rows == nullptr) {
        batch.binding.lanes.narrow(values, batch.count,
                                   static_cast<std::uint8_t*>(link.target) + batch.first);
    } else if (isNarrow) {
        each(static_cast<std::uint8_t*>(link.target),
             [](Word truth) { return std::uint8_t(truth); });
    } else if (isLimited) {
        each(static_cast<float*>(link.target),
             [low = float(link.allowed.low), high = float(link.allowed.high)](Word bits) {
                 return std::min(std::max(std::bit_cast<float>(bits), low), high);
             });
    } else if (link.own.form == ValueSource::Reals) {
        each(static_cast<float*>(link.target),
             [](Word bits) { return std::bit_cast<float>(bits); });
    } else {
        each(static_cast<Word*>(link.target), std::identity());
    }
}

} // namespace

Evaluator& Evaluator::readyFor(const Binding& binding, size_t count)
{
    thread_local Evaluator evaluator;
    const Program& program = binding.program;
    const Chunks chunks = chunksOf(std::min(count, lanesFor(program)));
    // The spare chunk keeps registers out of each other's sets in the cache.
    const size_t stride = (chunks.size() + 1) * chunkLanes;
    const auto registers = size_t(program.registers);
    evaluator.m_words.resize(std::max(evaluator.m_words.size(), (registers + 1) * stride));
    evaluator.m_lists.resize(std::max(evaluator.m_lists.size(), size_t(program.lists)));
    constexpr size_t cacheLine = chunkLanes * sizeof(Word);
    void* first = evaluator.m_words.data();
    size_t room = stride * sizeof(Word);
    std::align(cacheLine, cacheLine, first, room);
    evaluator.m_registers.assign(1, nullptr);
    for (size_t index = 0; index < registers; ++index) {
        evaluator.m_registers.push_back(static_cast<Word*>(first) + index * stride);
    }
    for (const Instruction& instruction : program.prologue) {
        Word value = instruction.a;
        if (instruction.op == Op::Input) {
            value = binding.given(Input(instruction.a));
        } else if (instruction.op == Op::Setting) {
            const auto& sources = binding.links[size_t(instruction.a)].others;
            value = sources.empty() ? 0 : sources.front().fixed;
        }
        binding.lanes.fill(value, evaluator.m_registers[size_t(instruction.out[0]) + 1], chunks);
    }
    return evaluator;
}

void Evaluator::run(AgentBatch batch)
{
    batch.registers = m_registers.data() + 1;
    std::fill_n(m_wishes.begin(), batch.count, 0);
    execute(batch, batch.binding.program.code, chunksOf(batch.count));
}

void Evaluator::execute(const AgentBatch& batch, std::span<const Instruction> code, Chunks chunks)
{
    const Binding& binding = batch.binding;
    for (size_t index = 0; index < code.size(); ++index) {
        const Instruction& instruction = code[index];
        if (size_t(instruction.op) < laneOpCount) {
            binding.lanes.operations[size_t(instruction.op)](instruction, batch.registers, chunks);
            continue;
        }
        switch (instruction.op) {
        case Op::Load:
            load(batch, binding.links[size_t(instruction.a)].own, batch[instruction.out[0]],
                 chunks);
            break;
        case Op::Fetch:
            fetch(batch, instruction, chunks);
            break;
        case Op::Adjacent:
        case Op::LoadAdjacent:
        case Op::SumAdjacent:
            readAdjacent(batch, instruction);
            break;
        case Op::Search:
            m_lists[size_t(instruction.b)].fill(batch, instruction, chunks, m_nearby);
            break;
        case Op::Nearest:
            findNearest(batch, instruction, chunks, m_nearby);
            break;
        case Op::Loop:
            loop(batch, instruction, code.subspan(index + 1, size_t(instruction.a)), chunks);
            index += size_t(instruction.a);
            break;
        case Op::CellAt:
        case Op::Move:
        case Op::Put:
            findPlaces(batch, instruction, chunks);
            break;
        case Op::Store:
            store(batch, binding.links[size_t(instruction.a)], batch[instruction.in[0]]);
            break;
        case Op::Result:
            std::memcpy(m_results[size_t(instruction.a)].data(), batch[instruction.in[0]],
                        batch.count * sizeof(Word));
            break;
        default:
            noteWishes(batch, instruction, chunks, m_wishes);
        }
    }
}

// A chunk drops out once all its lanes are through their lists.
void Evaluator::loop(const AgentBatch& batch, const Instruction& head,
                     std::span<const Instruction> body, Chunks chunks)
{
    const Word* lengths = batch[head.in[0]];
    std::array<Word, maxChunks> longest{};
    std::array<std::uint32_t, maxChunks> busy{};
    auto end = std::ranges::copy(chunks, busy.begin()).out;
    for (const size_t chunk : chunks) {
        longest[chunk / chunkLanes] =
            *std::max_element(lengths + chunk, lengths + chunk + chunkLanes);
    }
    for (Word round = 0;; ++round) {
        end = std::remove_if(busy.begin(), end,
                             [&](size_t chunk) { return longest[chunk / chunkLanes] <= round; });
        if (end == busy.begin()) {
            return;
        }
        batch.binding.context->pool.checkInterruption();
        const Chunks left(busy.begin(), end);
        batch.binding.lanes.markLonger(lengths, round, batch[head.out[0]], left);
        for (size_t part = 0; part < 3; ++part) {
            m_registers[size_t(head.out[part + 1]) + 1] =
                m_lists[size_t(head.b)].round(size_t(round), part);
        }
        execute(batch, body, left);
    }
}

} // namespace biotope::rules
