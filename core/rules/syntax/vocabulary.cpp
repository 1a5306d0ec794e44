#include "core/rules/syntax/vocabulary.h"
#include "core/text/text.h"

namespace biotope::rules {
namespace {

constexpr auto terms = std::to_array<Term>({
    {"Agent", Term::InClass, "class Sheep(Agent):", Text::mark("A kind of creature.")},
    {"Field", Term::InClass,
     "class Grass(Field):", Text::mark("A grid of square cells over the arena.")},
    {"Trait", Term::InClass,
     "class Infection(Trait):", Text::mark("Columns and rules that any population can be given.")},
    {"param", Term::InClass, "gain = param(5.0, 0, 20, \"Help\")",
     Text::mark("A slider, which zones, events and sweeps can vary.")},
    {"state", Term::InClass, "energy = state(10.0)",
     Text::mark("A value that each has for itself, and may change.")},
    {"gene", Term::InClass, "pace = gene(0.2, 2)",
     Text::mark("A value that children inherit, with mutation.")},
    {"mean", Term::InClass, "@mean",
     Text::mark("Makes a statistic of the next method: its mean over all.")},
    {"total", Term::InClass, "@total",
     Text::mark("Makes a statistic of the next method: its sum over all.")},
    {"count", Term::InClass, "count = param(100)", Text::mark("How many there are at the start.")},
    {"max_count", Term::InClass, "max_count = param(100000)",
     Text::mark("Nobody breeds while there are this many.")},
    {"cell", Term::InClass, "cell = param(10.0)", Text::mark("The side of a cell.")},
    {"mutation", Term::InClass, "mutation = param(0.05)",
     Text::mark("How far a child's gene strays, as a share of its range.")},
    {"start", Term::InClass,
     "def start(self):", Text::mark("Runs once for each that has no parent.")},
    {"step", Term::InClass, "def step(self):", Text::mark("Runs for all at once, in every step.")},
    {"fed", Term::InClass,
     "def fed(self, food):", Text::mark("Runs for each meal that eat() or take() has won.")},
    {"born", Term::InClass, "def born(self):", Text::mark("Runs for each child.")},
    {"food", Term::InClass, "def food(self):", Text::mark("What it is worth to whoever eats it.")},
    {"colour", Term::InClass, "def colour(self):", Text::mark("The colour that it is drawn in.")},
    {"radius", Term::InClass, "radius = 3", Text::mark("The size that it is drawn at.")},
    {"shape", Term::InClass, "shape = \"arrow\"",
     Text::mark("One of disc, creature, arrow, fish and ant.")},
    {"near", Term::AfterDot, "self.near(radius, Wolf)",
     Text::mark(
         "The others that are closer than the radius; by default, of one's own population.")},
    {"nearest", Term::AfterDot, "self.nearest(radius, Wolf)",
     Text::mark("The nearest of those, or None.")},
    {"neighbours", Term::AfterDot, "self.neighbours(8)",
     Text::mark("The 8 or 4 cells around a cell.")},
    {"move", Term::AfterDot, "self.move(offset)",
     Text::mark("Moves by a vector, as far as walls allow.")},
    {"occupy", Term::AfterDot, "self.occupy(place)",
     Text::mark(
         "Asks to move to a cell that only one may have; without a place, to any that is free.")},
    {"eat", Term::AfterDot, "self.eat(other)",
     Text::mark("Asks to eat another. If several ask, the lot decides.")},
    {"take", Term::AfterDot, "self.take(Grass.height, most)",
     Text::mark("Asks for an amount from a cell.")},
    {"give", Term::AfterDot, "self.give(Grass.height, amount)",
     Text::mark("Adds an amount to a cell.")},
    {"die", Term::AfterDot, "self.die()", Text::mark("Dies when everyone has stepped.")},
    {"breed", Term::AfterDot, "self.breed()", Text::mark("Has a child when everyone has stepped.")},
    {"at", Term::AfterDot, "Grass.at(place)",
     Text::mark("The cell of a field that lies at a place.")},
    {"id", Term::AfterDot, "self.id", Text::mark("A number that no other of its population has.")},
    {"x", Term::AfterDot, "self.x", Text::mark("The part that runs from left to right.")},
    {"y", Term::AfterDot, "self.y", Text::mark("The part that runs from top to bottom.")},
    {"place", Term::AfterDot, "self.place", Text::mark("Where it is, as a vector.")},
    {"velocity", Term::AfterDot, "self.velocity",
     Text::mark("How far it has moved in a second, as a vector.")},
    {"offset", Term::AfterDot, "other.offset",
     Text::mark("The vector from the asker to the other.")},
    {"distance", Term::AfterDot, "other.distance",
     Text::mark("How far the other is from the asker.")},
    {"column", Term::AfterDot, "self.column", Text::mark("A cell's number from the left, from 0.")},
    {"row", Term::AfterDot, "self.row", Text::mark("A cell's number from the top, from 0.")},
    {"dt", Term::Anywhere, "dt", Text::mark("The time that one step stands for.")},
    {"steps", Term::Anywhere, "steps", Text::mark("The number of steps taken when this one ends.")},
    {"time", Term::Anywhere, "time", Text::mark("The simulated time so far, in seconds.")},
    {"width", Term::Anywhere, "width", Text::mark("The arena's size from left to right.")},
    {"height", Term::Anywhere, "height", Text::mark("The arena's size from top to bottom.")},
    {"pi", Term::Anywhere, "pi", Text::mark("Half a turn, in radians.")},
    {"tau", Term::Anywhere, "tau", Text::mark("A whole turn, in radians.")},
    {"inf", Term::Anywhere, "inf", Text::mark("More than any number.")},
    {"vec", Term::Anywhere, "vec(x, y)", Text::mark("A vector.")},
    {"unit", Term::Anywhere, "unit(v)",
     Text::mark("The same direction with length 1, or a zero vector.")},
    {"length", Term::Anywhere, "length(v)", Text::mark("The length of a vector.")},
    {"direction", Term::Anywhere, "direction(angle)",
     Text::mark("The vector of length 1 at an angle.")},
    {"angle", Term::Anywhere, "angle(v)", Text::mark("The angle of a vector, from -pi to pi.")},
    {"dot", Term::Anywhere, "dot(v, w)", Text::mark("The dot product.")},
    {"cross", Term::Anywhere, "cross(v, w)",
     Text::mark("The cross product: above 0 if w lies clockwise of v.")},
    {"rotate", Term::Anywhere, "rotate(v, angle)", Text::mark("A vector, turned clockwise.")},
    {"limit", Term::Anywhere, "limit(v, most)",
     Text::mark("A vector, shortened if it is too long.")},
    {"random", Term::Anywhere, "random(low, high)",
     Text::mark("An even draw; without values, from 0 to 1.")},
    {"normal", Term::Anywhere, "normal(mean, deviation)",
     Text::mark("A draw from a bell curve; without values, around 0 by 1.")},
    {"mix", Term::Anywhere, "mix(first, second, share)",
     Text::mark("Something between two colours, numbers or vectors.")},
    {"rgb", Term::Anywhere, "rgb(red, green, blue)",
     Text::mark("A colour, from three values between 0 and 1.")},
    {"hue", Term::Anywhere, "hue(turns)", Text::mark("A bright colour from the colour wheel.")},
    {"clamp", Term::Anywhere, "clamp(x, low, high)",
     Text::mark("The nearest number between two limits.")},
    {"sum", Term::Anywhere, "sum(other.energy for other in self.near(10))",
     Text::mark("Adds up numbers or vectors.")},
    {"any", Term::Anywhere, "any(other.sick for other in self.near(10))",
     Text::mark("Whether it holds for at least one.")},
    {"all", Term::Anywhere, "all(other.sick for other in self.near(10))",
     Text::mark("Whether it holds for every one.")},
    {"min", Term::Anywhere, "min(a, b), min((other.x for other in self.near(10)), default=0)",
     Text::mark("The least.")},
    {"max", Term::Anywhere, "max(a, b), max((other.x for other in self.near(10)), default=0)",
     Text::mark("The greatest.")},
    {"len", Term::Anywhere, "len(self.near(10))", Text::mark("How many there are.")},
    {"range", Term::Anywhere, "range(start, stop, stride)",
     Text::mark("Whole numbers, for a loop.")},
    {"abs", Term::Anywhere, "abs(x)", Text::mark("As in Python.")},
    {"sqrt", Term::Anywhere, "sqrt(x)", Text::mark("As in Python.")},
    {"exp", Term::Anywhere, "exp(x)", Text::mark("As in Python.")},
    {"log", Term::Anywhere, "log(x)", Text::mark("As in Python.")},
    {"sin", Term::Anywhere, "sin(x)", Text::mark("As in Python.")},
    {"cos", Term::Anywhere, "cos(x)", Text::mark("As in Python.")},
    {"tan", Term::Anywhere, "tan(x)", Text::mark("As in Python.")},
    {"asin", Term::Anywhere, "asin(x)", Text::mark("As in Python.")},
    {"acos", Term::Anywhere, "acos(x)", Text::mark("As in Python.")},
    {"atan", Term::Anywhere, "atan(x)", Text::mark("As in Python.")},
    {"atan2", Term::Anywhere, "atan2(y, x)", Text::mark("As in Python.")},
    {"tanh", Term::Anywhere, "tanh(x)", Text::mark("As in Python.")},
    {"floor", Term::Anywhere, "floor(x)", Text::mark("As in Python.")},
    {"ceil", Term::Anywhere, "ceil(x)", Text::mark("As in Python.")},
    {"round", Term::Anywhere, "round(x)", Text::mark("As in Python.")},
    {"int", Term::Anywhere, "int(x)", Text::mark("As in Python.")},
    {"float", Term::Anywhere, "float(x)", Text::mark("As in Python.")},
    {"bool", Term::Anywhere, "bool(x)", Text::mark("As in Python.")},
});

} // namespace

std::span<const Term> vocabulary()
{
    return terms;
}

const Term* termOf(const std::string& name)
{
    const auto* found = std::ranges::find_if(
        terms, [&](const Term& term) { return name == std::string_view(term.name); });
    return found != terms.end() ? found : nullptr;
}

Strings namesOf(Term::Place place)
{
    Strings names;
    for (const Term& term : terms) {
        if (term.place == place) {
            names.push_back(term.name);
        }
    }
    return names;
}

} // namespace biotope::rules
