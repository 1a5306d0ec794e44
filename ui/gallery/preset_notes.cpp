#include "ui/gallery/preset_notes.h"
#include "core/scenario/scenario.h"
#include "ui/widgets/qt_text.h"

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
    Texts{Text::mark("Anthill"),
          Text::mark("Ants find food, and lay trails to it round the walls."),
          Text::mark("Press W, and build a wall across a busy trail.")},
    Texts{Text::mark("Arena"),
          Text::mark("Neural predators under the classic rules, where the large eat the small."),
          Text::mark("Watch the size gene climb, then raise the cost.")},
    Texts{Text::mark("Arms race"),
          Text::mark("Predators and their prey, both with evolving brains."),
          Text::mark("Let it run, then hold a contest for each side.")},
    Texts{Text::mark("Empty world"), Text::mark("Bare ground, for a habitat of your own."),
          Text::mark("Add grass and grazers, and draw a zone.")},
    Texts{
        Text::mark("Islands"),
        Text::mark("One stock of hunters adapts to two unlike islands, until a land bridge opens."),
        Text::mark("Press U, and watch giants and dwarfs arise.")},
    Texts{Text::mark("Seasons"),
          Text::mark("Summer in the north is winter in the south, and the grazers rise and fall "
                     "with the grass."),
          Text::mark("Shorten the year in the Schedule panel.")},
    Texts{Text::mark("Evolution"),
          Text::mark("Grazers and predators arise from one stock of neural creatures."),
          Text::mark("Press U for a minute, then click the largest hunter.")},
    Texts{Text::mark("Food web"),
          Text::mark("Evolving pike hunt fish and minnows, which graze on algae and weed."),
          Text::mark("Erase the pike, and see who gains.")},
    Texts{Text::mark("Hawks and starlings"),
          Text::mark("Evolving hawks chase a flock that flees them."),
          Text::mark("Pin a hawk and follow it through the flock.")},
    Texts{Text::mark("Murmuration"), Text::mark("65,536 boids wheel in ribbons and sheets."),
          Text::mark("Hold the button down to scatter them, or raise the noise.")},
    Texts{Text::mark("Pond"), Text::mark("Fish and algae keep each other in check."),
          Text::mark("Press 2 over the water to release a school.")},
    Texts{Text::mark("Mould and food"),
          Text::mark("A mould builds a network between its sources of food."),
          Text::mark("Add plants, and watch the network reach for them.")},
    Texts{Text::mark("Rival moulds"),
          Text::mark("Three moulds, each drawn to its own trail and shunning the others'."),
          Text::mark("Lower the avoidance until they mingle.")},
    Texts{Text::mark("Slime mould"), Text::mark("One mould weaves a living network."),
          Text::mark("Move the sensor angle past the rotation.")},
    Texts{Text::mark("Swimmers"),
          Text::mark("Jointed bodies learn to swim, each lagoon in its own way."),
          Text::mark("Press U for a minute, then click one and open Family.")},
    Texts{Text::mark("Wolves and sheep"),
          Text::mark("Grass, sheep and wolves rise and fall in turn. After Wilensky (1997)."),
          Text::mark("Slow the grass's regrowth until the wolves die out.")},
    Texts{Text::mark("Segregation"),
          Text::mark("Mild preferences sort a mixed town into quarters. After Schelling (1971)."),
          Text::mark("Raise the share that they want to 0.7, then to 0.8.")},
    Texts{Text::mark("Boids"),
          Text::mark("Three urges make a flock, in a page of rules. After Reynolds (1987)."),
          Text::mark("Take the alignment to 0, and bring it slowly back.")},
    Texts{Text::mark("Order from noise"),
          Text::mark("Particles copy their neighbours' heading, and bands form. After Vicsek and "
                     "others (1995)."),
          Text::mark("Raise the noise until the order breaks down.")},
    Texts{Text::mark("Swarm, mill and school"),
          Text::mark("One distance decides whether fish swarm, circle or travel. After Couzin and "
                     "others (2002)."),
          Text::mark("Move the orientation zone to 0, then to 12.")},
    Texts{Text::mark("Particle life"),
          Text::mark(
              "Unequal attractions build cells that crawl and chase. After Ventrella's Clusters."),
          Text::mark("Each number of the chemistry is another world.")},
    Texts{Text::mark("Game of Life"),
          Text::mark("Two rules on a grid make gliders, blinkers and guns. After Conway (1970)."),
          Text::mark("Press A, and draw into the ashes.")},
    Texts{Text::mark("Spots and stripes"),
          Text::mark("Two chemicals grow corals and dividing spots. After Gray and Scott, and "
                     "Pearson (1993)."),
          Text::mark("Nudge the feed and the removal, or draw a zone.")},
    Texts{Text::mark("Epidemic"),
          Text::mark(
              "A disease runs through the pond's schools. After Kermack and McKendrick (1927)."),
          Text::mark("Lower the fish's cohesion: distance slows it down.")},
    Texts{Text::mark("Camouflage"),
          Text::mark("Birds take the moths that stand out, until each ground has its own. After "
                     "Kettlewell (1955)."),
          Text::mark("Move the soot line, and watch the moths follow.")},
    Texts{Text::mark("Vivarium"), Text::mark("Species at war over a fixed amount of mass."),
          Text::mark("Press C, and drag out a species of your own.")}};

} // namespace

PresetNote PresetNote::of(const Scenario& scenario)
{
    for (const Texts& known : texts) {
        if (scenario.title == known.title && scenario.description == known.description) {
            return {toQt(translated(known.title)), toQt(translated(known.description)),
                    toQt(translated(known.advice)), scenario.rules != nullptr};
        }
    }
    return {toQt(scenario.title), toQt(scenario.description)};
}

QString translatedTitle(const QString& title)
{
    return std::ranges::any_of(texts, [&](const Texts& known) { return title == known.title; })
               ? toQt(translated(qUtf8Printable(title)))
               : title;
}

} // namespace biotope
