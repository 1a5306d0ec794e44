#include "core/rules/native/executable.h"

#include <map>
#include <mutex>
#include <stdexcept>

namespace biotope::rules {

namespace {

/// Wrong code must not pass for a system that has no room.
class ThrowingHandler final : public asmjit::ErrorHandler {
public:
    void handleError(asmjit::Error /*error*/, const char* message,
                     asmjit::BaseEmitter* /*origin*/) override
    {
        throw std::logic_error(message);
    }
};

/// Windows grows a stack only when the page just below it is touched, and asmjit makes frames of
/// any size in one leap.
class StackProbes final : public asmjit::FuncPass {
public:
    StackProbes() : FuncPass("StackProbes") {}

    asmjit::Error runOnFunction(asmjit::Zone* /*zone*/, asmjit::Logger* /*logger*/,
                                asmjit::FuncNode* function) override
    {
        using asmjit::x86::rsp;
        constexpr int page = 4096;
        const int bytes = int(function->frame().finalStackSize());
        if (bytes < page / 2) {
            return asmjit::kErrorOk;
        }
        auto& compiler = *static_cast<asmjit::x86::Compiler*>(cc());
        compiler.setCursor(function);
        int depth = 0;
        for (; depth < bytes; depth += page) {
            compiler.sub(rsp, page);
            compiler.mov(asmjit::x86::qword_ptr(rsp), 0);
        }
        return compiler.add(rsp, depth);
    }
};

} // namespace

Executable::Executable(const Writer& write)
{
    namespace memory = asmjit::VirtMem;
    ThrowingHandler handler;
    asmjit::CodeHolder code;
    code.init(asmjit::Environment::host());
    code.setErrorHandler(&handler);
    asmjit::x86::Compiler compiler(&code);
    compiler.addDiagnosticOptions(asmjit::DiagnosticOptions::kValidateAssembler);
    compiler.addPassT<StackProbes>();
    // Clang's sanitizer reads what lies before a function. A whole cache line keeps the alignment.
    compiler.embedUInt64(0, 8);
    const std::vector<asmjit::Label> entries = write(compiler);
    compiler.finalize();
    code.flatten();
    code.resolveUnresolvedLinks();

    m_size = code.codeSize();
    if (memory::alloc(&m_pages, m_size, memory::MemoryFlags::kAccessRW) != asmjit::kErrorOk) {
        return;
    }
    code.relocateToBase(reinterpret_cast<std::uintptr_t>(m_pages));
    code.copyFlattenedData(m_pages, m_size);
    if (memory::protect(m_pages, m_size, memory::MemoryFlags::kAccessRX) == asmjit::kErrorOk) {
        for (const asmjit::Label& entry : entries) {
            m_entries.push_back(code.labelOffsetFromBase(entry));
        }
    }
}

Executable::~Executable()
{
    if (m_pages != nullptr) {
        asmjit::VirtMem::release(m_pages, m_size);
    }
}

std::shared_ptr<const Executable> Executable::of(const std::vector<Word>& key, const Writer& write)
{
    constexpr size_t mostKept = 1000;
    static std::mutex mutex;
    static std::map<std::vector<Word>, std::shared_ptr<const Executable>> kept;
    const std::scoped_lock lock(mutex);
    auto found = kept.find(key);
    if (found == kept.end()) {
        if (kept.size() == mostKept) {
            kept.clear();
        }
        found = kept.emplace(key, std::make_shared<const Executable>(write)).first;
    }
    return found->second->m_entries.empty() ? nullptr : found->second;
}

} // namespace biotope::rules
