#include "ui/gallery/preset_notes.h"
#include "core/scenario/scenario.h"
#include "ui/gallery/preset_pages.h"
#include "ui/widgets/qt_text.h"

namespace biotope {

namespace {

/// The translation tools cannot read the presets' files, so their titles and descriptions are
/// repeated here. A test holds the two together.
struct Texts {
    const char* title;
    const char* description;
    const char* advice;
    const char* subject;
};

constexpr const char* evolution = Text::mark("Evolution");
constexpr const char* ecology = Text::mark("Ecology");
constexpr const char* swarms = Text::mark("Swarms");
constexpr const char* society = Text::mark("Society");
constexpr const char* networks = Text::mark("Networks");
constexpr const char* patterns = Text::mark("Patterns and physics");

constexpr std::array texts{
    Texts{Text::mark("Anthill"),
          Text::mark("Ants find food, and lay trails to it round the walls."),
          Text::mark("Press W, and build a wall across a busy trail."), swarms},
    Texts{Text::mark("Arena"),
          Text::mark("Neural predators under the classic rules, where the large eat the small."),
          Text::mark("Watch the size gene climb, then raise the cost."), evolution},
    Texts{Text::mark("Arms race"),
          Text::mark("Predators and their prey, both with evolving brains."),
          Text::mark("Let it run, then hold a contest for each side."), evolution},
    Texts{Text::mark("Empty world"), Text::mark("Bare ground, for a habitat of your own."),
          Text::mark("Add grass and grazers, and draw a zone."), ecology},
    Texts{
        Text::mark("Islands"),
        Text::mark("One stock of hunters adapts to two unlike islands, until a land bridge opens."),
        Text::mark("Press U, and watch giants and dwarfs arise."), evolution},
    Texts{Text::mark("Seasons"),
          Text::mark("Summer in the north is winter in the south, and the grazers rise and fall "
                     "with the grass."),
          Text::mark("Shorten the year in the Schedule panel."), ecology},
    Texts{Text::mark("Evolution"),
          Text::mark("Grazers and predators arise from one stock of neural creatures."),
          Text::mark("Press U for a minute, then click the largest hunter."), evolution},
    Texts{Text::mark("Food web"),
          Text::mark("Evolving pike hunt fish and minnows, which graze on algae and weed."),
          Text::mark("Erase the pike, and see who gains."), ecology},
    Texts{Text::mark("Hawks and starlings"),
          Text::mark("Evolving hawks chase a flock that flees them."),
          Text::mark("Pin a hawk and follow it through the flock."), evolution},
    Texts{Text::mark("Murmuration"), Text::mark("65,536 boids wheel in ribbons and sheets."),
          Text::mark("Hold the button down to scatter them, or raise the noise."), swarms},
    Texts{Text::mark("Pond"), Text::mark("Fish and algae keep each other in check."),
          Text::mark("Press 2 over the water to release a school."), ecology},
    Texts{Text::mark("Mould and food"),
          Text::mark("A mould builds a network between its sources of food."),
          Text::mark("Add plants, and watch the network reach for them."), swarms},
    Texts{Text::mark("Rival moulds"),
          Text::mark("Three moulds, each drawn to its own trail and shunning the others'."),
          Text::mark("Lower the avoidance until they mingle."), swarms},
    Texts{Text::mark("Slime mould"), Text::mark("One mould weaves a living network."),
          Text::mark("Move the sensor angle past the rotation."), swarms},
    Texts{Text::mark("Swimmers"),
          Text::mark("Jointed bodies learn to swim, each lagoon in its own way."),
          Text::mark("Press U for a minute, then click one and open Family."), evolution},
    Texts{Text::mark("Wolves and sheep"),
          Text::mark("Grass, sheep and wolves rise and fall in turn. After Wilensky (1997)."),
          Text::mark("Slow the grass's regrowth until the wolves die out."), ecology},
    Texts{Text::mark("Segregation"),
          Text::mark("Mild preferences sort a mixed town into quarters. After Schelling (1971)."),
          Text::mark("Raise the share that they want to 0.7, then to 0.8."), society},
    Texts{Text::mark("Boids"),
          Text::mark("Three urges make a flock, in a page of rules. After Reynolds (1987)."),
          Text::mark("Take the alignment to 0, and bring it slowly back."), swarms},
    Texts{Text::mark("Order from noise"),
          Text::mark("Particles copy their neighbours' heading, and bands form. After Vicsek and "
                     "others (1995)."),
          Text::mark("Raise the noise until the order breaks down."), swarms},
    Texts{Text::mark("Swarm, mill and school"),
          Text::mark("One distance decides whether fish swarm, circle or travel. After Couzin and "
                     "others (2002)."),
          Text::mark("Move the orientation zone to 0, then to 12."), swarms},
    Texts{Text::mark("Particle life"),
          Text::mark(
              "Unequal attractions build cells that crawl and chase. After Ventrella's Clusters."),
          Text::mark("Each number of the chemistry is another world."), patterns},
    Texts{Text::mark("Game of Life"),
          Text::mark("Two rules on a grid make gliders, blinkers and guns. After Conway (1970)."),
          Text::mark("Press A, and draw into the ashes."), patterns},
    Texts{Text::mark("Spots and stripes"),
          Text::mark("Two chemicals grow corals and dividing spots. After Gray and Scott, and "
                     "Pearson (1993)."),
          Text::mark("Nudge the feed and the removal, or draw a zone."), patterns},
    Texts{Text::mark("Epidemic"),
          Text::mark(
              "A disease runs through the pond's schools. After Kermack and McKendrick (1927)."),
          Text::mark("Lower the fish's cohesion: distance slows it down."), ecology},
    Texts{Text::mark("Camouflage"),
          Text::mark("Birds take the moths that stand out, until each ground has its own. After "
                     "Kettlewell (1955)."),
          Text::mark("Move the soot line, and watch the moths follow."), evolution},
    Texts{Text::mark("Vivarium"), Text::mark("Species at war over a fixed amount of mass."),
          Text::mark("Press C, and drag out a species of your own."), evolution},
    Texts{Text::mark("Wealth"),
          Text::mark("People hand coins to each other at random, and a few grow rich. After "
                     "Drăgulescu and Yakovenko (2000)."),
          Text::mark("Click a rich person, and see how long it lasts."), society},
    Texts{Text::mark("Sugarscape"),
          Text::mark(
              "Foragers gather sugar and spice, and barter them. After Epstein and Axtell (1996)."),
          Text::mark("Switch trade off, start again, and count who survives."), society},
    Texts{Text::mark("Rebellion"),
          Text::mark("A quiet town erupts, is put down, and erupts again. After Epstein (2002)."),
          Text::mark("Lower the legitimacy slowly, and then all at once."), society},
    Texts{Text::mark("Opinions"),
          Text::mark("People listen only to those who nearly agree, and camps form. After Deffuant "
                     "and others (2000)."),
          Text::mark("Halve the tolerance, and start again."), society},
    Texts{Text::mark("Cultures"),
          Text::mark("Neighbours who are alike grow more alike, and yet borders last. After "
                     "Axelrod (1997)."),
          Text::mark("Raise the traits to 30, and start again."), society},
    Texts{Text::mark("El Farol"),
          Text::mark("Everyone wants to go to the bar, unless too many do. After Arthur (1994)."),
          Text::mark("Change the capacity, and watch the crowd follow."), society},
    Texts{
        Text::mark("Traffic"),
        Text::mark(
            "Jams arise from nothing, and travel backwards. After Nagel and Schreckenberg (1992)."),
        Text::mark("Take the dawdling to 0, and see the jams dissolve."), society},
    Texts{Text::mark("Cooperation"),
          Text::mark(
              "Cooperators survive among cheats by keeping together. After Nowak and May (1992)."),
          Text::mark("Move the temptation across 1.8, and then across 2."), society},
    Texts{Text::mark("Ethnocentrism"),
          Text::mark("Helping only one's own sort beats helping all, or nobody. After Hammond and "
                     "Axelrod (2006)."),
          Text::mark("Raise the cost of helping, and see who is left."), society},
    Texts{Text::mark("Contagion"),
          Text::mark(
              "A disease runs along a network of contacts, and misses many. After Newman (2002)."),
          Text::mark("Lower the transmissibility to 0.2, and start again."), networks},
    Texts{Text::mark("Small world"),
          Text::mark("A few far links make every way short, while friends still know each other. "
                     "After Watts and Strogatz (1998)."),
          Text::mark("Pause after ten shortcuts, and compare the two curves."), networks},
    Texts{Text::mark("Hubs"),
          Text::mark("Newcomers link to the well linked, and a few become hubs. After Barabási and "
                     "Albert (1999)."),
          Text::mark("Take the preference to 0, and start again."), networks},
    Texts{Text::mark("Forest fire"),
          Text::mark("A few more trees decide whether a fire crosses the forest. After Broadbent "
                     "and Hammersley (1957)."),
          Text::mark("Try densities of 0.57 and 0.62."), patterns},
    Texts{Text::mark("Magnet"),
          Text::mark("Spins copy their neighbours, until heat breaks their order. After Ising "
                     "(1925) and Onsager (1944)."),
          Text::mark("Move the temperature slowly across 2.27."), patterns},
    Texts{Text::mark("Sandpile"),
          Text::mark("One more grain may do nothing, or start an avalanche of any size. After Bak, "
                     "Tang and Wiesenfeld (1987)."),
          Text::mark("Choose Poke Pile, and drop grains yourself."), patterns},
    Texts{Text::mark("Crystal"),
          Text::mark("Wandering specks stick where they touch, and branches grow. After Witten and "
                     "Sander (1981)."),
          Text::mark("Lower the stickiness to 0.05, and start again."), patterns},
    Texts{Text::mark("Langton's ant"),
          Text::mark("Two rules make ten thousand steps of chaos, and then a highway. After "
                     "Langton (1986)."),
          Text::mark("Press U, and wait for step 10,000."), patterns},
    Texts{
        Text::mark("Termites"),
        Text::mark("Nobody plans a pile, and yet the chips end up in a few. After Resnick (1994)."),
        Text::mark("Erase most of the termites, and see what changes."), swarms},
    Texts{Text::mark("Fireflies"),
          Text::mark("Each flash hurries those who see it, until all flash as one. After Mirollo "
                     "and Strogatz (1990)."),
          Text::mark("Shorten the sight, and watch for waves."), swarms},
    Texts{Text::mark("Lenia"),
          Text::mark("A smooth Game of Life, in which soft creatures glide. After Chan (2019)."),
          Text::mark("Move the best density a little, and see what survives."), patterns},
    Texts{Text::mark("Flow Lenia"),
          Text::mark("Matter is neither made nor lost, and rival rules compete for it. After "
                     "Plantec and others (2023)."),
          Text::mark("Follow one colour, and see whether it spreads."), evolution},
    Texts{Text::mark("Genetic drift"),
          Text::mark(
              "Chance alone makes a small population lose its variety. After Wright and Fisher."),
          Text::mark("Make the population smaller, and start again."), evolution},
    Texts{Text::mark("Sickle cells"),
          Text::mark("An allele that kills in two copies stays common, since one copy wards off "
                     "malaria. After Allison (1954)."),
          Text::mark("End malaria, and watch the allele fade."), evolution},
    Texts{
        Text::mark("Sex ratio"),
        Text::mark("However it starts, half of all children come to be sons. After Fisher (1930)."),
        Text::mark("Start again with nine sons in ten."), evolution},
    Texts{Text::mark("Speciation"),
          Text::mark("One species splits in two, with no barrier between them. After Dieckmann and "
                     "Doebeli (1999)."),
          Text::mark("Switch choosing off, and watch the two merge."), evolution},
    Texts{Text::mark("Peacocks"),
          Text::mark("An ornament and the taste for it run away together. After Fisher (1930) and "
                     "Lande (1981)."),
          Text::mark("Raise the burden, and see whether the trains shrink."), evolution},
    Texts{Text::mark("Red Queen"),
          Text::mark("Sex holds off clones that breed twice as fast, but only while there are "
                     "parasites. After Hamilton (1980)."),
          Text::mark("Lower the contagion to 0, and wait for the next clone."), evolution},
    Texts{Text::mark("Voles and foxes"),
          Text::mark("Both start with random brains, and learn to graze, to chase and to flee."),
          Text::mark("Click a vole, and open the Behaviour panel."), evolution},
    Texts{Text::mark("Colonies"),
          Text::mark("Single cells evolve into bodies that are too large to swallow. After Boraas "
                     "and others (1998)."),
          Text::mark("Remove the flagellates, and watch the colonies fall apart."), evolution},
    Texts{Text::mark("Daisyworld"),
          Text::mark("Black and white daisies keep a planet mild while its sun brightens. After "
                     "Watson and Lovelock (1983)."),
          Text::mark("Raise the brightening, and see when life gives out."), ecology}};

} // namespace

PresetNote PresetNote::of(const Scenario& scenario)
{
    for (const Texts& known : texts) {
        if (scenario.title == known.title && scenario.description == known.description) {
            PresetNote note{toQt(translated(known.title)), toQt(translated(known.description)),
                            toQt(translated(known.advice)), scenario.rules != nullptr,
                            toQt(translated(known.subject))};
            note.page = pageOf(scenario, note);
            return note;
        }
    }
    PresetNote note{toQt(scenario.title), toQt(scenario.description)};
    note.page = pageOf(scenario, note);
    return note;
}

QString translatedTitle(const QString& title)
{
    return std::ranges::any_of(texts, [&](const Texts& known) { return title == known.title; })
               ? toQt(translated(qUtf8Printable(title)))
               : title;
}

} // namespace biotope
