#include "core/base/random.h"

#ifdef __wasm__
// Random123 refuses processors that it has not been tried on. It asks nothing special of this one.
#define __riscv 1
#define R123_USE_GNU_UINT128 1
#endif
#include <Random123/philox.h>
#ifdef __wasm__
#undef __riscv
#endif

namespace biotope {

void Random::refill()
{
    const philox4x64_ctr_t counter{{m_counter[0], m_counter[1], m_counter[2], m_counter[3]++}};
    const philox4x64_key_t key{{m_seed, 0}};
    m_block = std::bit_cast<decltype(m_block)>(philox4x64_R(10, counter, key));
    m_used = 0;
}

// Each draw below has a statement of its own: compilers evaluate operands in different orders.

float Random::normal()
{
    const float radius = std::sqrt(std::max(0.F, -2 * logarithm(1 - uniform())));
    return radius * direction(angle()).x;
}

Vec2 Random::inDisc(float radius)
{
    const float distance = radius * std::sqrt(uniform());
    return direction(angle()) * distance;
}

} // namespace biotope
