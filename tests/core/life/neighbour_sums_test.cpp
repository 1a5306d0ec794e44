// One step of algae, fish and breeders, against the manual's formulas over all pairs.

#include "core/life/breeders/genes.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

#include <complex>

namespace biotope {
namespace {

using Point = std::complex<double>;
constexpr double dt = 1.0 / 60;

Point unit(Point point)
{
    return point == 0.0 ? point : point / std::abs(point);
}

Point cap(Point point, double limit)
{
    return std::abs(point) > limit ? unit(point) * limit : point;
}

/// Some agents on a small torus, where no edge turns them.
class Sample {
public:
    Sample(Random& random, const std::string& kind, const std::string& settings,
           const std::string& columns, const std::function<std::string()>& values)
        : m_kind(kind),
          m_scenario(
              scenarioOf(filled("[world]\nwidth=%1\nheight=%2\nshape='torus'\n[%3]\n%4",
                                40 + random.below(400), 40 + random.below(200), kind, settings))),
          m_rows("x,y," + columns + '\n')
    {
        const Arena arena = m_scenario.arena();
        for (size_t left = 2 + random.below(70); left > 0; --left) {
            const Vec2 place =
                random.chance(0.5F) ? arena.confined(random.inDisc(20)) : arena.randomPlace(random);
            m_rows += filled("%1,%2,%3\n", place.x, place.y, values());
        }
        TestWorld world(m_scenario);
        world.place(kind, m_rows);
        for (const std::string& column : split("x,y," + columns, ',')) {
            m_columns[column] = world.column(kind, column);
        }
    }

    size_t size() const { return m_columns.at("x").size(); }
    double operator()(const std::string& column, size_t agent) const
    {
        return m_columns.at(column)[agent];
    }
    Point offset(size_t from, size_t to) const
    {
        return {std::remainder((*this)("x", to) - (*this)("x", from), m_scenario.arena().width),
                std::remainder((*this)("y", to) - (*this)("y", from), m_scenario.arena().height)};
    }

    /// Those that `expected` gives no velocity for are passed over.
    void check(const std::function<std::optional<Point>(size_t)>& expected, double tolerance) const
    {
        std::set<std::string> hashes;
        for (const Simd simd : supportedSimd()) {
            TestWorld world(m_scenario, 1, simd);
            world.place(m_kind, m_rows);
            world.step();
            hashes.insert(world.hash());
            const auto ids = world.column(m_kind, "id");
            const auto vx = world.column(m_kind, "vx");
            const auto vy = world.column(m_kind, "vy");
            for (size_t index = 0; simd == Simd::Scalar && index < ids.size(); ++index) {
                const auto agent = size_t(ids[index]) - 1;
                if (const auto velocity = agent < size() ? expected(agent) : std::nullopt) {
                    RC_ASSERT(std::abs(*velocity - Point(vx[index], vy[index])) < tolerance);
                }
            }
        }
        RC_ASSERT(hashes.size() == 1U);
    }

private:
    std::string m_kind;
    Scenario m_scenario;
    std::string m_rows;
    std::map<std::string, std::vector<double>> m_columns;
};

RC_GTEST_PROP(Algae, OneStepMatchesAllPairs, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const Sample algae(random, "algae", "colonies=0\ncohesion=0\ndrift=0\nseparation=200", "colony",
                       [&] { return toText(1 + random.below(3)); });
    algae.check(
        [&](size_t cell) {
            Point velocity;
            for (size_t other = 0; other < algae.size(); ++other) {
                const Point offset = algae.offset(cell, other);
                const double squared = std::norm(offset);
                const double q = std::sqrt(squared + 2.4 * 2.4);
                const bool stranger = algae("colony", cell) != algae("colony", other);
                const double push = 200 * (1 / (q * q) - 1 / (121 + 2.4 * 2.4)) +
                                    (stranger ? 14 * (1 - squared / 121) : 0);
                velocity -= squared < 121 ? offset / q * push : 0;
            }
            return cap(velocity, 40);
        },
        0.01);
}

RC_GTEST_PROP(Fish, OneStepMatchesAllPairs, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const Sample fish(
        random, "fish", "schools=0\ncohesion=0\ncuriosity=0", "vx,vy,school,age", [&] {
            return filled("%1,%2,%3,%4", random.between(-60, 60), random.between(-60, 60),
                          1 + random.below(3), random.below(30));
        });
    const auto radius = [&](size_t one) {
        return 7 * (fish("age", one) >= 20 ? 1 : 0.35 + 0.64 * fish("age", one) / 20);
    };
    const auto velocity = [&](size_t one) { return Point(fish("vx", one), fish("vy", one)); };
    fish.check(
        [&](size_t one) -> std::optional<Point> {
            Point together;
            Point apart;
            Point strangers;
            for (size_t other = 0; other < fish.size(); ++other) {
                const Point offset = fish.offset(one, other);
                const double distance = std::abs(offset);
                if (other == one || distance >= 35) {
                    continue;
                }
                // The engine softens distances by a thousandth.
                const Point away = -offset / (distance + 1e-3);
                apart +=
                    away *
                    std::max(1 - (distance + 1e-3) / (1.4 * (radius(one) + radius(other))), 0.0);
                if (fish("school", one) == fish("school", other)) {
                    together += velocity(other);
                } else {
                    strangers += away * (1 - (distance + 1e-3) / 35);
                }
            }
            const Point wish = unit(together) + 4.0 * apart + 2.0 * cap(strangers, 1);
            if (std::abs(wish) < 0.05) {
                return std::nullopt;
            }
            return velocity(one) +
                   (unit(wish) * (80 * (0.35 + 0.8 * 0.5)) - velocity(one)) * (3 * dt);
        },
        0.01);
}

/// The level of a trait, by its place among the digits.
double levelOf(const Sample& all, size_t one, int trait)
{
    const auto digit = [&](const char* genes) {
        return toQt(toText(int(all(genes, one)))).rightJustified(8, '0')[trait].digitValue();
    };
    return (0.7 * digit("genotype") + 0.3 * digit("individual")) / 9;
}

/// Nothing for one that strolls, or meets another.
std::optional<Point> effortOf(const Sample& all, size_t one)
{
    const auto radius = [&](size_t each) { return std::sqrt(all("mass", each) / 20); };
    const auto fertile = [&](size_t each) {
        return all("mass", each) >= 40 && all("age", each) >= 2;
    };
    const auto eagerness = [&](int trait) { return 0.25 + 0.75 * levelOf(all, one, trait); };
    const double view = 60 * (0.5 + levelOf(all, one, 2));
    const double mass = all("mass", one);
    const bool rested = all("stamina", one) >= 0.7 * levelOf(all, one, 7) * mass / 10;
    struct Wish {
        Point offset;
        double effort;
        bool isFood;
    };
    std::vector<Wish> wishes;
    Point elbowRoom;
    bool seesMate = false;
    for (size_t other = 0; other < all.size(); ++other) {
        const Point offset = all.offset(one, other);
        const double gap = radius(one) + radius(other);
        if (other == one || std::abs(offset) >= view + gap) {
            continue;
        }
        if (std::abs(offset) < gap) {
            return std::nullopt;
        }
        const bool dead = all("cadaver", other) != 0;
        if (dead || all("genotype", one) != all("genotype", other)) {
            if (dead || (rested && all("mass", other) < mass)) {
                wishes.push_back({offset, eagerness(4), true});
            } else if (all("mass", other) > mass) {
                wishes.push_back({offset, -eagerness(6), false});
            }
        } else if (!fertile(one) || !fertile(other) ||
                   all("individual", one) == all("individual", other)) {
            elbowRoom -= std::abs(offset) < 2 * gap ? unit(offset) : 0;
        } else if (mass >= 20 * (2 + 4 * levelOf(all, one, 0))) {
            wishes.push_back({offset, eagerness(5), false});
            seesMate = true;
        }
    }
    std::erase_if(wishes, [&](const Wish& wish) { return seesMate && wish.isFood; });
    if (wishes.empty() || all("cadaver", one) != 0) {
        return std::nullopt;
    }
    const Wish nearest =
        std::ranges::min(wishes, {}, [](const Wish& wish) { return std::abs(wish.offset); });
    if (std::abs(nearest.offset) < view * (0.1 + 0.5 * levelOf(all, one, 3))) {
        wishes = {nearest};
    }
    Point sum;
    double weights = 0;
    for (const Wish& wish : wishes) {
        sum += unit(wish.offset) * wish.effort / (std::norm(wish.offset) + 1);
        weights += 1 / (std::norm(wish.offset) + 1);
    }
    return cap(sum / weights + 0.15 * cap(elbowRoom, 1), 1);
}

RC_GTEST_PROP(Breeders, OneStepMatchesAllPairs, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const std::array genes{random.below(100000000), random.below(100000000),
                           random.below(100000000)};
    const Sample all(random, "breeders", "count=0\nsize=1\nincest=false\nmortal=false",
                     "mass,stamina,age,genotype,individual,cadaver,vx,vy", [&] {
                         const size_t mass = 11 + 10 * random.below(14);
                         return filled("%1,%2,%3,%4,%5,%6,0,0", mass,
                                       random.uniform() * float(mass) / 10, random.below(6),
                                       genes[random.below(3)], genes[random.below(3)],
                                       int(random.chance(0.1F)));
                     });
    all.check(
        [&](size_t one) -> std::optional<Point> {
            const auto effort = effortOf(all, one);
            const double mass = all("mass", one);
            const double freshness = std::min(0.3 + 70 * all("stamina", one) / mass, 1.0);
            return effort
                       ? std::optional(*effort * (freshness * 260 * std::pow(mass / 20, 0.25) * dt))
                       : std::nullopt;
        },
        0.002);
}

RC_GTEST_PROP(Breeders, GenesAreTheDigitsOfTheirNumber, (std::uint64_t seed))
{
    const auto first = std::int32_t(randomFrom(seed).below(breeders::Genes::maxNumber));
    for (std::int32_t step = 0; step < 200; ++step) {
        const std::int32_t number = (first + step * 10001) % (breeders::Genes::maxNumber + 1);
        const breeders::Genes genes = breeders::Genes::of(number);
        RC_ASSERT(genes.number() == number);
        RC_ASSERT(std::ranges::max(genes.digits) <= 9);
    }
}

} // namespace
} // namespace biotope
