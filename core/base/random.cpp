#include "core/base/random.h"

#include <Random123/philox.h>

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
