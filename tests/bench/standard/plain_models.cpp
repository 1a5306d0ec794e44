// The three large models of JuliaDynamics/ABMFrameworksComparison in plain C++, on one thread.
// usage: biotope-plain-models schelling|wolves|flock SEED
// It prints the nanoseconds for an agent's step, and an outcome to compare with the rules' beside
// it.

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <iostream>
#include <numbers>
#include <numeric>
#include <string>
#include <vector>

namespace {

/// Marsaglia's xorshift, with Vigna's multiplier.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_state(seed * 0x9e3779b97f4a7c15 | 1) {}

    int roll(size_t sides) { return int(next() * sides >> 32); }
    double share() { return double(next()) * 0x1p-32; }

    template <typename T>
    void shuffle(std::vector<T>& items)
    {
        for (size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[roll(left)]);
        }
    }

private:
    std::uint64_t next()
    {
        m_state ^= m_state >> 12;
        m_state ^= m_state << 25;
        m_state ^= m_state >> 27;
        return m_state * 0x2545f4914f6cdd1d >> 32;
    }

    std::uint64_t m_state;
};

constexpr int side = 100;
constexpr size_t cells = size_t(side) * side;

struct Schelling {
    static constexpr int steps = 20;

    explicit Schelling(Dice& dice)
    {
        std::iota(empty.begin(), empty.end(), 0);
        dice.shuffle(empty);
        while (homes.size() < 8000) {
            groups[homes.emplace_back(empty.back())] = 1 + int(empty.size() % 2);
            empty.pop_back();
        }
    }

    size_t step(Dice& dice)
    {
        dice.shuffle(homes);
        content = 0;
        for (int& home : homes) {
            const int group = groups[home];
            int alike = 0;
            for (int y = std::max(home / side - 2, 0); y < std::min(home / side + 3, side); ++y) {
                for (int x = std::max(home % side - 2, 0); x < std::min(home % side + 3, side);
                     ++x) {
                    alike += groups[y * side + x] == group ? 1 : 0;
                }
            }
            // It has counted itself.
            if (alike > 8) {
                ++content;
            } else {
                groups[home] = 0;
                std::swap(home, empty[dice.roll(empty.size())]);
                groups[home] = group;
            }
        }
        return homes.size();
    }

    double outcome() const { return content / double(homes.size()); }

    std::vector<int> groups = std::vector<int>(cells);
    std::vector<int> empty = std::vector<int>(cells);
    std::vector<int> homes;
    int content = 0;
};

struct Wolves {
    static constexpr int steps = 100;

    struct Animal {
        int x;
        int y;
        double energy;
        int nextOnCell = -1;

        int walk(Dice& dice)
        {
            constexpr std::array across{-1, 0, 1, -1, 1, -1, 0, 1};
            constexpr std::array down{-1, -1, -1, 0, 0, 1, 1, 1};
            const int way = dice.roll(across.size());
            x = std::clamp(x + across[way], 0, side - 1);
            y = std::clamp(y + down[way], 0, side - 1);
            energy -= 1;
            return y * side + x;
        }
    };

    explicit Wolves(Dice& dice)
    {
        std::generate_n(std::back_inserter(sheep), 1000, [&] {
            return Animal{dice.roll(side), dice.roll(side), 1.0 + dice.roll(10)};
        });
        std::generate_n(std::back_inserter(wolves), 500, [&] {
            return Animal{dice.roll(side), dice.roll(side), 1.0 + dice.roll(26)};
        });
        std::ranges::generate(waits, [&] { return dice.roll(2) * (1 + dice.roll(10)); });
    }

    template <typename Feed>
    static void live(std::vector<Animal>& herd, double breeding, Dice& dice, const Feed& feed)
    {
        dice.shuffle(herd);
        for (size_t index = 0, adults = herd.size(); index < adults; ++index) {
            Animal& animal = herd[index];
            feed(animal, animal.walk(dice));
            if (animal.energy >= 0 && dice.share() < breeding) {
                animal.energy /= 2;
                herd.push_back(Animal(animal));
            }
        }
    }

    size_t step(Dice& dice)
    {
        const size_t turns = sheep.size() + wolves.size();
        live(sheep, 0.4, dice, [&](Animal& one, int cell) {
            if (waits[cell] == 0) {
                one.energy += 5;
                waits[cell] = 10;
            }
            one.energy = one.energy < 1 ? -1 : one.energy;
        });
        std::ranges::fill(firstSheep, -1);
        for (int index = 0; Animal & one : sheep) {
            if (one.energy >= 0) {
                one.nextOnCell = firstSheep[one.y * side + one.x];
                firstSheep[one.y * side + one.x] = index;
            }
            ++index;
        }
        live(wolves, 0.2, dice, [&](Animal& wolf, int cell) {
            if (const int prey = firstSheep[cell]; prey >= 0) {
                firstSheep[cell] = sheep[prey].nextOnCell;
                sheep[prey].energy = -1;
                wolf.energy += 13;
            }
        });
        const auto isDead = [](const Animal& animal) { return animal.energy < 0; };
        std::erase_if(sheep, isDead);
        std::erase_if(wolves, isDead);
        for (int& wait : waits) {
            wait = std::max(wait - 1, 0);
        }
        return turns;
    }

    double outcome() const { return double(sheep.size()); }

    std::vector<Animal> sheep;
    std::vector<Animal> wolves;
    std::vector<int> waits = std::vector<int>(cells);
    std::vector<int> firstSheep = std::vector<int>(cells);
};

struct Flock {
    static constexpr int steps = 100;
    static constexpr double width = 150;
    static constexpr double sight = 15;
    static constexpr int across = 10;

    struct Bird {
        double x;
        double y;
        double u;
        double v;

        int column() const { return int(x / sight) % across; }
        int row() const { return int(y / sight) % across; }
    };

    explicit Flock(Dice& dice)
    {
        for (Bird& bird : birds) {
            const double course = 2 * std::numbers::pi * dice.share();
            bird = {width * dice.share(), width * dice.share(), std::cos(course), std::sin(course)};
            order.push_back(&bird);
            cellAt(bird.column(), bird.row()).push_back(&bird);
        }
    }

    std::vector<Bird*>& cellAt(int column, int row)
    {
        return grid[(row + across) % across][(column + across) % across];
    }

    static double shortWay(double way)
    {
        return std::abs(way) > width / 2 ? way - std::copysign(width, way) : way;
    }

    void steer(Bird& bird)
    {
        double u = 0;
        double v = 0;
        int found = 0;
        for (int around = 0; around < 9; ++around) {
            for (const Bird* other :
                 cellAt(bird.column() + around % 3 - 1, bird.row() + around / 3 - 1)) {
                const double x = shortWay(other->x - bird.x);
                const double y = shortWay(other->y - bird.y);
                if (const double squared = x * x + y * y;
                    squared < sight * sight && other != &bird) {
                    const double pull = squared < 1 ? 0.015 : 0.03;
                    u += pull * x + 0.05 * other->u;
                    v += pull * y + 0.05 * other->v;
                    ++found;
                }
            }
        }
        seen += found;
        u = bird.u + u / std::max(found, 1);
        v = bird.v + v / std::max(found, 1);
        const double speed = std::sqrt(u * u + v * v);
        bird.u = u / speed;
        bird.v = v / speed;
    }

    size_t step(Dice& dice)
    {
        const auto wrapped = [](double along) { return along - width * std::floor(along / width); };
        dice.shuffle(order);
        seen = 0;
        for (Bird* bird : order) {
            steer(*bird);
            std::vector<Bird*>& from = cellAt(bird->column(), bird->row());
            bird->x = wrapped(bird->x + bird->u);
            bird->y = wrapped(bird->y + bird->v);
            if (std::vector<Bird*>& to = cellAt(bird->column(), bird->row()); &to != &from) {
                std::erase(from, bird);
                to.push_back(bird);
            }
        }
        return birds.size();
    }

    double outcome() const { return seen / double(birds.size()); }

    std::vector<Bird> birds = std::vector<Bird>(400);
    std::vector<Bird*> order;
    std::array<std::array<std::vector<Bird*>, across>, across> grid;
    int seen = 0;
};

template <typename Model>
void measure(Dice dice)
{
    Model model(dice);
    size_t turns = 0;
    const auto start = std::chrono::steady_clock::now();
    for (int step = 0; step < Model::steps; ++step) {
        turns += model.step(dice);
    }
    const std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;
    std::cout << time.count() / double(turns) << ' ' << model.outcome() << '\n';
}

} // namespace

int main(int count, char** words)
{
    const std::string name = count == 3 ? words[1] : "";
    const auto run = name == "schelling" ? measure<Schelling>
                     : name == "wolves"  ? measure<Wolves>
                     : name == "flock"   ? measure<Flock>
                                         : nullptr;
    if (run == nullptr) {
        std::cerr << "usage: biotope-plain-models schelling|wolves|flock SEED\n";
        return 2;
    }
    run(Dice(std::strtoull(words[2], nullptr, 10)));
}
