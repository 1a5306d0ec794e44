#include "core/rules/vm/vector_interpreter.h"
#include "core/platform/per_thread.h"
#include "core/rules/vm/cell_neighbours.h"

namespace biotope::rules {

VectorInterpreter& VectorInterpreter::readyFor(const Binding& binding, Simd simd, size_t count)
{
    auto& interpreter = perThread<VectorInterpreter>();
    const Program& program = binding.program;
    interpreter.m_binding = &binding;
    interpreter.m_lanes = &Lanes::of(simd);
    count = std::min(count, lanesFor(program));

    constexpr size_t cacheLine = 64;
    const size_t stride = strideFor(program);
    const size_t registers = size_t(program.packed.registers) + 1;
    interpreter.m_words.resize(
        std::max(interpreter.m_words.size(), (registers + 1) * stride + maxLanes));
    interpreter.m_lists.resize(std::max(interpreter.m_lists.size(), size_t(program.lists)));
    void* first = interpreter.m_words.data();
    size_t room = 2 * cacheLine;
    std::align(cacheLine, cacheLine, first, room);
    interpreter.m_registers.clear();
    for (size_t index = 0; index < registers; ++index) {
        interpreter.m_registers.push_back(static_cast<Word*>(first) + index * stride);
    }
    for (const Instruction& instruction : program.packed.prologue) {
        const auto values = binding.uniform(instruction);
        for (size_t part = 0; part < values.size() && instruction.out[part] != noRegister; ++part) {
            interpreter.m_lanes->fill(values[part], interpreter[instruction.out[part]],
                                      Mask::ofFirst(count));
        }
    }
    return interpreter;
}

template <typename T>
void VectorInterpreter::findRowsAround(size_t attribute, const RowsAround& around, Rows lanes,
                                       bool isAtEdge)
{
    static constexpr std::array<T, maxLanes + 2 * chunkLanes> beyondWall{};
    const auto* values = static_cast<const T*>(m_binding->links[attribute].others.front().values);
    Word* sources = &m_sources[FusedRuns::PerAttribute * attribute + FusedRuns::Above];
    for (size_t level = 0; level < 3; ++level) {
        const int start = around.starts[level];
        const T* first = start >= 0 ? values + start + around.column + lanes.begin : &beyondWall[1];
        if (isAtEdge && start >= 0) {
            auto* copy = reinterpret_cast<T*>(m_edges[attribute][level].data()) + 1;
            std::memcpy(copy, first, Encounter::mostLanes * sizeof(T));
            const auto at = [&](int column) { return column >= 0 ? values[start + column] : T(); };
            copy[-1] = lanes.begin == 0 ? at(around.before) : first[-1];
            copy[lanes.size()] =
                lanes.end == m_batch.count ? at(around.after) : first[lanes.size()];
            first = copy;
        }
        sources[level] = reinterpret_cast<std::intptr_t>(first) - Word(lanes.begin * sizeof(T));
    }
}

bool VectorInterpreter::runFused(const FusedRuns::Run& run, const Mask& mask)
{
    const size_t count = m_batch.count;
    if (run.summed.empty()) {
        return run.loop(m_registers[0], m_sources.data(), &mask, 0, count) == 0;
    }
    const Cells& cells = m_binding->agents.lattice();
    const int row = int(m_batch.first) / cells.columns;
    const int column = int(m_batch.first) % cells.columns;
    const int last = column + int(count) - 1;
    const RowsAround around{{cellBeside(cells, 0, row, {0, -1}), row * cells.columns,
                             cellBeside(cells, 0, row, {0, 1})},
                            column,
                            cellBeside(cells, column, 0, {-1, 0}),
                            cellBeside(cells, last, 0, {1, 0})};
    const auto runOn = [&](Rows lanes, bool isAtEdge) {
        if (lanes.size() == 0) {
            return true;
        }
        for (const size_t attribute : run.summed) {
            m_binding->links[attribute].others.front().form == ValueSource::Reals
                ? findRowsAround<double>(attribute, around, lanes, isAtEdge)
                : findRowsAround<std::uint8_t>(attribute, around, lanes, isAtEdge);
        }
        return run.loop(m_registers[0], m_sources.data(), &mask, lanes.begin, lanes.end) == 0;
    };
    const size_t width = m_lanes->width;
    const size_t begin = column == 0 ? std::min(width, count) : 0;
    const size_t end =
        last + 1 == cells.columns ? std::max(begin, (count - 1) & ~(width - 1)) : count;
    return runOn({begin, end}, false) && runOn({0, begin}, true) && runOn({end, count}, true);
}

void VectorInterpreter::findSources()
{
    constexpr std::array<size_t, 4> widths{sizeof(double), sizeof(float), sizeof(Word), 1};
    const std::vector<Binding::Link>& links = m_binding->links;
    const auto lists = size_t(m_binding->program.lists);
    m_sources.resize(FusedRuns::PerAttribute * links.size() + lists);
    m_edges.resize(std::max(m_edges.size(), links.size()));
    Word* sources = m_sources.data();
    for (const Binding::Link& link : links) {
        for (const ValueSource& others : link.others) {
            sources[FusedRuns::Others] = reinterpret_cast<std::intptr_t>(others.values);
            sources[FusedRuns::Rows] = Word(others.size);
        }
        if (link.own.form <= ValueSource::Bytes) {
            const auto before = Word(m_batch.first * widths[link.own.form]);
            sources[FusedRuns::Own] = reinterpret_cast<std::intptr_t>(link.own.values) + before;
            sources[FusedRuns::Target] = reinterpret_cast<std::intptr_t>(link.target) + before;
        } else {
            sources[FusedRuns::Own] = link.own.fixed;
        }
        sources += FusedRuns::PerAttribute;
    }
    for (size_t list = 0; list < lists; ++list) {
        sources[list] = reinterpret_cast<std::intptr_t>(m_lists[list].encounters());
    }
}

bool VectorInterpreter::run(const Subjects& batch, const FusedRuns& fused, Effects& effects,
                            Results& results)
{
    m_batch = batch;
    ++m_batches;
    m_fused =
        batch.rows == nullptr ? std::span(fused.byInstruction) : std::span<const FusedRuns::Run>();
    if (!m_fused.empty()) {
        findSources();
    }
    std::ranges::for_each(m_lists, &NeighbourList::forget);
    m_results = &results;
    m_requests.clear();
    m_thoughts.rows.clear();
    m_thoughts.values.clear();
    m_left.clear();
    // Endless loops would take a whole batch long to use up their fuel.
    m_fuel = maxRounds / 50;
    m_givenUp = false;
    Mask mask = Mask::ofFirst(batch.count);
    execute(m_binding->program.packed.body, mask);
    if (m_givenUp) {
        return false;
    }
    if (!m_thoughts.rows.empty()) {
        effects.thoughts += m_thoughts;
    }
    passOnRequests(effects);
    return true;
}

// Agent by agent, as the scalar interpreter would. Each lane's requests are linked into a chain.
void VectorInterpreter::passOnRequests(Effects& effects)
{
    if (m_requests.empty()) {
        return;
    }
    std::array<const Request*, maxLanes> firsts{};
    for (size_t index = m_requests.size(); index-- > 0;) {
        Request& request = m_requests[index];
        request.next = std::exchange(firsts[request.lane], &request);
    }
    for (size_t lane = 0; lane < m_batch.count; ++lane) {
        for (const Request* request = firsts[lane]; request != nullptr; request = request->next) {
            effects.add(*m_binding, *request->instruction, m_batch.row(lane), request->in);
        }
    }
}

void VectorInterpreter::execute(std::span<const Instruction> code, Mask& mask)
{
    const VectorInterpreter& at = *this;
    bool goesOn = !m_givenUp && !mask.isEmpty();
    for (size_t index = 0; goesOn && index < code.size(); ++index) {
        const Instruction& instruction = code[index];
        if (const auto number = size_t(&instruction - m_binding->program.packed.body.data());
            number < m_fused.size() && m_fused[number].loop != nullptr) {
            m_givenUp = !runFused(m_fused[number], mask);
            goesOn = !m_givenUp;
            index += m_fused[number].length - 1;
            continue;
        }
        const auto& in = instruction.in;
        if (instruction.op < Op::Constant) {
            m_lanes->arithmetic[size_t(instruction.op)](at[in[0]], at[in[1]], at[in[2]],
                                                        at[instruction.out[0]], mask);
            continue;
        }
        const auto inner = code.subspan(index + 1, instruction.extent());
        index += inner.size();
        switch (instruction.op) {
        case Op::Set:
            m_lanes->set(at[in[0]], at[instruction.out[0]], mask);
            continue;
        case Op::If:
            branch(instruction, inner, mask);
            break;
        case Op::Scope:
            scope(inner, mask);
            break;
        case Op::Leave:
            m_left[size_t(instruction.b)] |= std::exchange(mask, {});
            break;
        case Op::Loop:
            !inner.empty() && inner.front().op == Op::Item ? loopOverList(inner, mask)
                                                           : loop(instruction, inner, mask);
            break;
        default:
            perform(instruction, mask);
        }
        goesOn = !m_givenUp && !mask.isEmpty();
    }
}

void VectorInterpreter::branch(const Instruction& head, std::span<const Instruction> inner,
                               Mask& mask)
{
    Mask taken = m_lanes->above((*this)[head.in[0]], 0, mask);
    mask = mask.without(taken);
    execute(inner.first(size_t(head.a)), taken);
    execute(inner.last(size_t(head.b)), mask);
    mask |= taken;
}

void VectorInterpreter::scope(std::span<const Instruction> inner, Mask& mask)
{
    m_left.emplace_back();
    execute(inner, mask);
    mask |= m_left.back();
    m_left.pop_back();
}

void VectorInterpreter::loop(const Instruction& head, std::span<const Instruction> body, Mask& mask)
{
    Mask looping = std::exchange(mask, {});
    for (Word round = 0; !m_givenUp; ++round) {
        const Mask more = m_lanes->above((*this)[head.in[0]], round, looping);
        mask |= looping.without(more);
        looping = more;
        if (looping.isEmpty()) {
            break;
        }
        if (m_binding->context != nullptr) {
            m_binding->context->pool.checkInterruption();
        }
        m_givenUp = head.b >= 0 && --m_fuel < 0;
        m_lanes->fill(round, (*this)[head.out[0]], looping);
        execute(body, looping);
    }
}

void VectorInterpreter::loopOverList(std::span<const Instruction> body, Mask& mask)
{
    const Instruction& item = body.front();
    const std::array out{(*this)[item.out[0]], (*this)[item.out[1]], (*this)[item.out[2]]};
    for (size_t round = 0; !m_givenUp; ++round) {
        std::optional<Mask> seeing =
            m_lanes->readRound(m_lists[size_t(item.b)].encounters(), round, out, mask);
        if (!seeing) {
            break;
        }
        m_binding->context->pool.checkInterruption();
        mask = mask.without(*seeing);
        execute(body.subspan(1), *seeing);
        mask |= *seeing;
    }
}

void VectorInterpreter::perform(const Instruction& instruction, const Mask& mask)
{
    const Binding& binding = *m_binding;
    const auto number = size_t(instruction.a);
    const Word* in = (*this)[instruction.in[0]];
    Word* out = (*this)[instruction.out[0]];
    switch (instruction.op) {
    case Op::Require:
        m_givenUp = !m_lanes->holdsForAll(in, mask);
        return;
    case Op::Load:
        load(binding.links[number].own, out, mask);
        return;
    case Op::Fetch:
        if (const auto& sources = binding.links[number].others;
            sources.size() == 1 && sources[0].form <= ValueSource::Bytes) {
            m_lanes->gather(sources[0], in, out, mask);
            return;
        }
        break;
    case Op::SumAdjacent:
        sumAdjacent(instruction);
        return;
    case Op::Search:
        m_givenUp = !m_lists[size_t(instruction.b)].fill(binding, instruction, m_batch, mask,
                                                         &m_registers[1], m_lanes->width, m_nearby);
        return;
    case Op::Store:
        if (const Binding::Link& link = binding.links[number];
            link.target != nullptr && m_batch.rows == nullptr) {
            m_lanes->store(link.own.form, link.allowed, in, m_batch.count, link.target,
                           m_batch.first);
        } else {
            mask.forLanes([&](size_t lane) { store(link, m_batch.row(lane), in[lane]); });
        }
        return;
    case Op::Sense:
        m_thinker.sense(number, {in, m_batch.count});
        return;
    case Op::Think:
        // Thoughts in a long loop would fill the memory.
        m_givenUp = m_thoughts.rows.size() > 8 * maxLanes;
        m_thinker.think(binding.links[number], m_batch, mask, m_thoughts);
        return;
    case Op::Look:
        look(instruction, mask);
        return;
    case Op::Decision:
        mask.forLanes([&](size_t lane) { out[lane] = wordOf(m_thinker.decision(lane, number)); });
        return;
    case Op::Result:
        std::memcpy((*m_results)[number].data(), in, m_batch.count * sizeof(Word));
        return;
    default:
        break;
    }
    performForEach(instruction, mask);
}

void VectorInterpreter::performForEach(const Instruction& instruction, Mask mask)
{
    std::array<const Word*, 4> in{};
    std::array<Word*, 4> out{};
    std::ranges::transform(instruction.in, in.begin(),
                           [this](Register each) { return (*this)[each]; });
    std::ranges::transform(instruction.out, out.begin(),
                           [this](Register each) { return (*this)[each]; });
    if (const Arena& arena = m_binding->agents.arena(); instruction.op == Op::Move &&
                                                        arena.shape != Shape::Circle &&
                                                        m_binding->context->obstacles.empty()) {
        mask = m_lanes->moveWithin({arena.width, arena.height}, in, out, mask);
    }
    const bool asks = operationOf(instruction.op).purity == Purity::Effect;
    mask.forLanes([&](size_t lane) {
        const Words inputs{in[0][lane], in[1][lane], in[2][lane], in[3][lane]};
        if (asks) {
            m_requests.push_back({lane, &instruction, inputs});
            return;
        }
        const Words outputs =
            readWorld(*m_binding, instruction, m_batch.row(lane), inputs, m_nearby);
        for (size_t part = 0; part < out.size(); ++part) {
            out[part][lane] = outputs[part];
        }
    });
}

void VectorInterpreter::look(const Instruction& instruction, const Mask& mask)
{
    const VectorInterpreter& at = *this;
    const auto& in = instruction.in;
    // A model often looks one way for several kinds in a row.
    if (const std::span angles(at[in[2]], m_batch.count);
        m_aimedIn != m_batches ||
        !std::ranges::equal(angles, std::span(m_angles).first(angles.size()))) {
        m_aimedIn = m_batches;
        std::ranges::copy(angles, m_angles.begin());
        for (const Op op : {Op::Cosine, Op::Sine}) {
            m_lanes->arithmetic[size_t(op)](m_angles.data(), at[noRegister], at[noRegister],
                                            m_headings[op == Op::Sine ? 1 : 0].data(),
                                            Mask::ofFirst(m_batch.count));
        }
    }
    std::vector<Panorama>& panoramas = m_panoramas[instruction.a];
    panoramas.resize(maxLanes);
    mask.forLanes([&](size_t lane) {
        const Words inputs{at[in[0]][lane], at[in[1]][lane], 0, at[in[3]][lane]};
        const Found found = panoramas[lane].look(
            *m_binding, instruction.a, m_batch.row(lane), inputs,
            placeFrom(m_headings[0][lane], m_headings[1][lane]), m_batches, m_nearby);
        at[instruction.out[0]][lane] = found.reference;
        at[instruction.out[1]][lane] = wordOf(found.offset.x);
        at[instruction.out[2]][lane] = wordOf(found.offset.y);
    });
}

void VectorInterpreter::load(const ValueSource& source, Word* out, const Mask& mask) const
{
    if (source.form == ValueSource::Meal) {
        std::memcpy(out, m_batch.meals, m_batch.count * sizeof(Word));
    } else if (source.form == ValueSource::Fixed) {
        m_lanes->fill(source.fixed, out, mask);

    } else if (source.form <= ValueSource::Bytes && m_batch.rows == nullptr) {
        // The rows after the batch may be another thread's to write.
        const Mask whole = Mask::ofFirst(m_batch.count / chunkLanes * chunkLanes);
        m_lanes->load(source, m_batch.first, out, whole);
        Mask::ofFirst(m_batch.count).without(whole).forLanes([&](size_t lane) {
            out[lane] = source.at(m_batch.first + lane);
        });
    } else {
        mask.forLanes([&](size_t lane) { out[lane] = source.at(m_batch.row(lane)); });
    }
}

// The cells at the ends of a row have neighbours that do not follow on from the others'.
void VectorInterpreter::sumAdjacent(const Instruction& instruction)
{
    const Cells& cells = m_binding->agents.lattice();
    const int column = int(m_batch.first) % cells.columns;
    const size_t begin = column == 0 ? 1 : 0;
    const size_t end = std::max(
        begin, m_batch.count - (size_t(column) + m_batch.count == size_t(cells.columns) ? 1 : 0));
    std::array<size_t, 8> firsts{};
    size_t runs = 0;
    for (const auto direction : directionsOf(instruction.b)) {
        if (const int cell = cellBeside(cells, column + int(begin),
                                        int(m_batch.first) / cells.columns, direction);
            cell >= 0) {
            firsts[runs++] = size_t(cell);
        }
    }
    Word* out = (*this)[instruction.out[0]];
    m_lanes->sumRuns(m_binding->links[size_t(instruction.a)].others.front(),
                     std::span(firsts).first(runs), end - begin, out + begin);
    for (const size_t lane : {size_t(0), m_batch.count - 1}) {
        if (lane < begin || lane >= end) {
            out[lane] = readWorld(*m_binding, instruction, m_batch.row(lane), {}, m_nearby)[0];
        }
    }
}

} // namespace biotope::rules
