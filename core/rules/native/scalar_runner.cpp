#include "core/rules/native/scalar_runner.h"
#include "core/rules/native/emitter.h"

namespace biotope::rules {

namespace {

/// The time to allocate registers grows faster than the program.
constexpr size_t mostCompiled = 5000;

Word addressOf(const void* pointer)
{
    return reinterpret_cast<std::intptr_t>(pointer);
}

Word slotFor(const ValueSource& source)
{
    return source.form == ValueSource::Fixed ? source.fixed : addressOf(source.values);
}

} // namespace

bool hasNativeCode()
{
    return asmjit::Arch::kHost == asmjit::Arch::kX64 &&
           asmjit::CpuInfo::host().features().x86().hasSSE4_1();
}

bool mayCompile(const Binding& binding)
{
    return binding.context != nullptr && binding.context->compilesRules &&
           binding.program.code.body.size() <= mostCompiled && hasNativeCode();
}

ScalarRunner::ScalarRunner(const Binding& binding) : interpreter(binding), m_binding(binding)
{
    const Program& program = binding.program;
    if (!mayCompile(binding) || binding.context->tracer != nullptr) {
        return;
    }
    const Layout layout(binding);
    m_code = Executable::of(layout.key(program), [&](x86::Compiler& compiler) {
        Emitter emitter(compiler, program, layout,
                        {delegate<&ScalarInterpreter::perform>, delegate<&ScalarInterpreter::fill>,
                         delegate<&ScalarInterpreter::change>, delegate<nullptr>});
        emitProgram(emitter);
        return std::vector{emitter.entry()};
    });
    if (!m_code) {
        return;
    }
    m_entry = m_code->entry<int(Word*)>(0);
    m_slots.resize(slot::ofMemory(program, program.memories));
    for (const Instruction& instruction : program.code.prologue) {
        const auto values = binding.uniform(instruction);
        if (instruction.op == Op::Input && Input(instruction.a) == Input::RandomKey) {
            m_keySlot = m_slots.size();
            m_key = std::uint64_t(values[0]);
        }
        m_slots.insert(m_slots.end(), values.begin(), values.end());
    }
    for (size_t number = 0; binding.census == nullptr && number < binding.groups.size(); ++number) {
        for (const Binding::Group& group : binding.groups[number]) {
            m_extents.resize(std::max(m_extents.size(), group.population + 1));
            m_extents[group.population] = Extent::of(*group.agents);
        }
    }
    m_slots[slot::runner] = addressOf(this);
    m_slots[slot::extents] =
        addressOf(binding.census != nullptr ? binding.census->extents().data() : m_extents.data());
    m_slots[slot::lists] = addressOf(interpreter.lists());
    followColumns();
}

void ScalarRunner::followColumns()
{
    for (Word number = 0; m_code && number < std::ssize(m_binding.links); ++number) {
        const Binding::Link& link = m_binding.links[size_t(number)];
        m_slots[slot::of(number, slot::Of::Own)] = slotFor(link.own);
        m_slots[slot::of(number, slot::Of::Others)] =
            link.others.empty() ? 0 : slotFor(link.others.front());
        m_slots[slot::of(number, slot::Of::Target)] = addressOf(link.target);
    }
}

// No exception may pass through the machine code.
template <auto perform>
Word ScalarRunner::delegate(Word* slots, [[maybe_unused]] Word instruction) noexcept
{
    ScalarRunner& self = *std::bit_cast<ScalarRunner*>(slots[slot::runner]);
    try {
        if constexpr (std::is_null_pointer_v<decltype(perform)>) {
            self.m_binding.context->pool.checkInterruption();
        } else {
            // Word by word, since a wider access would have to wait for the narrow stores before
            // it.
            volatile Word* words = slots + slot::arguments;
            const auto out =
                (self.interpreter.*perform)(self.m_binding.program.code.body[size_t(instruction)],
                                            {words[0], words[1], words[2], words[3]});
            constexpr size_t bytes = sizeof(out);
            for (const Word part : std::bit_cast<std::array<Word, bytes / 8>>(out)) {
                *words++ = part;
            }
        }
        return 1;
    } catch (...) {
        self.m_thrown = std::current_exception();
        return 0;
    }
}

Stop ScalarRunner::stopOf(const Subjects& subject, int exit) const
{
    if (Exit(exit) == Exit::Threw) {
        std::rethrow_exception(m_thrown);
    }
    return {subject,
            int(m_slots[slot::site]),
            {m_slots[slot::arguments], m_slots[slot::arguments + 1]}};
}

} // namespace biotope::rules
