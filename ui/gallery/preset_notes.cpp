#include "ui/gallery/preset_notes.h"

#include "core/io/source.h"

namespace biotope {

namespace {

/// The translation tools cannot read the presets' files, so their titles and descriptions are
/// repeated here. A test holds the two together.
struct Texts {
    const char* title;
    const char* description;
    const char* advice;
};

constexpr std::array texts{
    Texts{QT_TRANSLATE_NOOP("model", "Anthill"),
          QT_TRANSLATE_NOOP("model", "Ants find food, and lay trails to it round the walls."),
          QT_TRANSLATE_NOOP("model", "Press W, and build a wall across a busy trail.")},
    Texts{QT_TRANSLATE_NOOP("model", "Arena"),
          QT_TRANSLATE_NOOP(
              "model", "Neural predators under the classic rules, where the large eat the small."),
          QT_TRANSLATE_NOOP("model", "Watch the size gene climb, then raise the cost.")},
    Texts{QT_TRANSLATE_NOOP("model", "Arms race"),
          QT_TRANSLATE_NOOP("model", "Predators and their prey, both with evolving brains."),
          QT_TRANSLATE_NOOP("model", "Let it run, then hold a contest for each side.")},
    Texts{QT_TRANSLATE_NOOP("model", "Evolution"),
          QT_TRANSLATE_NOOP("model",
                            "Grazers and predators arise from one stock of neural creatures."),
          QT_TRANSLATE_NOOP("model", "Press U for a minute, then click the largest hunter.")},
    Texts{QT_TRANSLATE_NOOP("model", "Food web"),
          QT_TRANSLATE_NOOP("model",
                            "Evolving pike hunt fish and minnows, which graze on algae and weed."),
          QT_TRANSLATE_NOOP("model", "Erase the pike, and see who gains.")},
    Texts{QT_TRANSLATE_NOOP("model", "Hawks and starlings"),
          QT_TRANSLATE_NOOP("model", "Evolving hawks chase a flock that flees them."),
          QT_TRANSLATE_NOOP("model", "Pin a hawk and follow it through the flock.")},
    Texts{QT_TRANSLATE_NOOP("model", "Murmuration"),
          QT_TRANSLATE_NOOP("model", "65,536 boids wheel in ribbons and sheets."),
          QT_TRANSLATE_NOOP("model", "Hold the button down to scatter them, or raise the noise.")},
    Texts{QT_TRANSLATE_NOOP("model", "Pond"),
          QT_TRANSLATE_NOOP("model", "Fish and algae keep each other in check."),
          QT_TRANSLATE_NOOP("model", "Press 2 over the water to release a school.")},
    Texts{QT_TRANSLATE_NOOP("model", "Mould and food"),
          QT_TRANSLATE_NOOP("model", "A mould builds a network between its sources of food."),
          QT_TRANSLATE_NOOP("model", "Add plants, and watch the network reach for them.")},
    Texts{QT_TRANSLATE_NOOP("model", "Rival moulds"),
          QT_TRANSLATE_NOOP("model",
                            "Three moulds, each drawn to its own trail and shunning the others'."),
          QT_TRANSLATE_NOOP("model", "Lower the avoidance until they mingle.")},
    Texts{QT_TRANSLATE_NOOP("model", "Slime mould"),
          QT_TRANSLATE_NOOP("model", "One mould weaves a living network."),
          QT_TRANSLATE_NOOP("model", "Move the sensor angle past the rotation.")},
    Texts{QT_TRANSLATE_NOOP("model", "Vivarium"),
          QT_TRANSLATE_NOOP("model", "Species at war over a fixed amount of mass."),
          QT_TRANSLATE_NOOP("model", "Press C, and drag out a species of your own.")}};

} // namespace

PresetNote PresetNote::of(const QString& preset)
{
    const Scenario scenario = presetScenario(preset);
    for (const Texts& known : texts) {
        if (scenario.title == known.title && scenario.description == known.description) {
            return {translated(known.title), translated(known.description),
                    translated(known.advice)};
        }
    }
    return {scenario.title, scenario.description};
}

QString translatedTitle(const QString& title)
{
    return std::ranges::any_of(texts, [&](const Texts& known) { return title == known.title; })
               ? translated(qUtf8Printable(title))
               : title;
}

} // namespace biotope
