#include "ui/gallery/preset_pages.h"
#include "core/scenario/scenario.h"
#include "ui/widgets/qt_text.h"

namespace biotope {

namespace {

struct Page {
    const char* title;
    const char* question;
    std::array<const char*, 2> trials; ///< Beside the one on its card.
    const char* leftOut;
    const char* source;
};

constexpr std::array pages{
    Page{
        "Genetic drift",
        Text::mark("Can a population change when no allele is better than another?"),
        {Text::mark("Start again with 20 flies, and then with 1,000."),
         Text::mark("Give red a small advantage, and count how often it still loses.")},
        Text::mark("There are no sexes, no mutations and no overlapping generations."),
        "Wright (1931), Genetics 16, 97; Fisher (1930), The Genetical Theory of Natural Selection"},
    Page{"Sickle cells",
         Text::mark("Why does selection not remove a deadly allele?"),
         {Text::mark("Double the malaria, and see where the allele settles."),
          Text::mark("Cure the anaemia, and see whether it takes over.")},
         Text::mark("Malaria is a fixed risk in childhood, and anyone may pair with anyone."),
         "Allison (1954), British Medical Journal 1, 290"},
    Page{"Sex ratio",
         Text::mark("A few males would do, so why are half of all children sons?"),
         {Text::mark("Start again with nine sons in ten."),
          Text::mark("Take away the fathers' genes, and watch the sons dwindle.")},
         Text::mark("Sons and daughters cost the same, and brothers do not compete for mates."),
         "Fisher (1930), The Genetical Theory of Natural Selection"},
    Page{"Speciation",
         Text::mark("Can one species become two while all live in the same place?"),
         {Text::mark("Switch choosing off, and watch the two merge."),
          Text::mark("Widen the overlap until no beak is worth having apart.")},
         Text::mark("Being choosy costs nothing, and the picture is a chart and not a map."),
         "Dieckmann and Doebeli (1999), Nature 400, 354"},
    Page{"Peacocks",
         Text::mark("Why does a bird grow an ornament that gets it killed?"),
         {Text::mark("Start again with no choosiness."),
          Text::mark("Raise the burden, and see whether the trains shrink.")},
         Text::mark("A train says nothing of a cock's health, and choosing costs a hen nothing."),
         "Lande (1981), PNAS 78, 3721"},
    Page{"Red Queen",
         Text::mark("Clones breed twice as fast, so why is there sex?"),
         {Text::mark("Lower the contagion to 0, and wait for the next clone."),
          Text::mark("Let new clones arise often, until they are as varied as the rest.")},
         Text::mark("Worms have no genes of their own, and the lake is well mixed."),
         "Hamilton (1980), Oikos 35, 282; Lively (1987), Nature 328, 519"},
    Page{"Voles and foxes",
         Text::mark("Can fleeing and chasing arise when nobody teaches them?"),
         {Text::mark("Click a vole, and open the Behaviour panel."),
          Text::mark("Hold a contest against voles that are blind to foxes.")},
         Text::mark("Nobody learns within a life, and bodies do not evolve."),
         "Biotope"},
    Page{"Colonies",
         Text::mark("Why would cells give up living alone?"),
         {Text::mark("Remove the flagellates, and watch the colonies fall apart."),
          Text::mark("Widen the mouth, and see whether bodies grow to match.")},
         Text::mark("All cells of a body are alike, and the flagellates neither breed nor starve."),
         "Boraas, Seale and Boxhorn (1998), Evolutionary Ecology 12, 153; Herron and others "
         "(2019), Scientific Reports 9, 2328"},

    Page{"Wealth",
         Text::mark("Does inequality need a cause?"),
         {Text::mark("Raise the count, and see whether the chart changes its shape."),
          Text::mark("In the rules, give everyone five coins to begin with.")},
         Text::mark("Work, debt and interest."),
         "A. Drăgulescu and V. Yakovenko, Statistical mechanics of money, European Physical "
         "Journal B 17 (2000)"},
    Page{"Sugarscape",
         Text::mark("Can a price arise without a market?"),
         {Text::mark("Double the count, and see how many the land feeds."),
          Text::mark("Chart the vision, and see whom hunger spares.")},
         Text::mark("Sex, old age, credit and combat."),
         "J. Epstein and R. Axtell, Growing Artificial Societies (1996)"},
    Page{"Rebellion",
         Text::mark("Why does unrest come in bursts?"),
         {Text::mark("Lower the number of police little by little."),
          Text::mark("Take the longest term to 0.")},
         Text::mark("Leaders and ideas."),
         "J. Epstein, Modeling civil violence, PNAS 99 (2002)"},
    Page{"Opinions",
         Text::mark("When does talk end in agreement?"),
         {Text::mark("Once camps have formed, raise the tolerance slowly."),
          Text::mark("Raise the pull: does it change the end, or only the pace?")},
         Text::mark("Friendships, media and facts."),
         "G. Deffuant, D. Neau, F. Amblard and G. Weisbuch, Mixing beliefs among interacting "
         "agents, Advances in Complex Systems 3 (2000)"},
    Page{"Cultures",
         Text::mark("If neighbours grow alike, why do differences last?"),
         {Text::mark("Lower the traits to 3, and start again."),
          Text::mark("Make the world smaller: are there fewer cultures, or more?")},
         Text::mark("Travel, power and invention."),
         "R. Axelrod, The dissemination of culture, Journal of Conflict Resolution 41 (1997)"},
    Page{"El Farol",
         Text::mark("Can a crowd find the right size without talking?"),
         {Text::mark("Click a patron, and see how often it goes."),
          Text::mark("Lower the count to 10, and compare the swings.")},
         Text::mark("Prices, friends and other bars."),
         "W. B. Arthur, Inductive reasoning and bounded rationality, American Economic Review 84 "
         "(1994)"},
    Page{"Traffic",
         Text::mark("Where does a jam come from, if nothing blocks the road?"),
         {Text::mark("Find the count at which the flow is greatest."),
          Text::mark("Draw a zone with a lower top speed.")},
         Text::mark("Overtaking, junctions and lorries."),
         "K. Nagel and M. Schreckenberg, A cellular automaton model for freeway traffic, Journal "
         "de Physique I 2 (1992)"},
    Page{"Cooperation",
         Text::mark("How can helpers survive where cheating always pays?"),
         {Text::mark("Lower the temptation to 1.2, and look at the cheats' shapes."),
          Text::mark("In the rules, let the players take turns.")},
         Text::mark("Memory, mistakes and moving away."),
         "M. Nowak and R. May, Evolutionary games and spatial chaos, Nature 359 (1992)"},
    Page{"Ethnocentrism",
         Text::mark("Can favouring one's own sort evolve from nothing?"),
         {Text::mark("Take the benefit to 0."),
          Text::mark("Raise the mutation rate, so that neighbours are less alike.")},
         Text::mark("Learning, reputation and institutions."),
         "R. Hammond and R. Axelrod, The evolution of ethnocentrism, Journal of Conflict "
         "Resolution 50 (2006)"},
    Page{"Contagion",
         Text::mark("When does an outbreak become an epidemic?"),
         {Text::mark("Halve the contacts, and start again."),
          Text::mark("Begin with one case, and try several seeds.")},
         Text::mark("Households, caution and fading immunity."),
         "M. Newman, Spread of epidemic disease on networks, Physical Review E 66 (2002)"},
    Page{"Small world",
         Text::mark("Why are strangers only a few handshakes apart?"),
         {Text::mark("Arrange the network, and watch the ring fold up."),
          Text::mark("Lower the degree to 2, and start again.")},
         Text::mark("Hubs, and how people find the short ways."),
         "D. Watts and S. Strogatz, Collective dynamics of 'small-world' networks, Nature 393 "
         "(1998)"},
    Page{"Hubs",
         Text::mark("Why do a few have most of the links?"),
         {Text::mark("Raise the preference to 2, and start again."),
          Text::mark("Erase the largest hub, and arrange the network.")},
         Text::mark("Merit, ageing and lost links."),
         "A.-L. Barabási and R. Albert, Emergence of scaling in random networks, Science 286 "
         "(1999)"},
    Page{"Forest fire",
         Text::mark("How dense must a forest be for a fire to cross it?"),
         {Text::mark("At a density of 0.59, try several seeds."),
          Text::mark("In the rules, let fire reach 8 neighbours.")},
         Text::mark("Wind, sparks and regrowth."),
         "S. Broadbent and J. Hammersley, Percolation processes, Proceedings of the Cambridge "
         "Philosophical Society 53 (1957)"},
    Page{"Magnet",
         Text::mark("Why does a magnet fail at one exact temperature?"),
         {Text::mark("Heat it to 5, and then cool it to 1 at once."),
          Text::mark("Draw a hot zone in a cold magnet.")},
         Text::mark("Outer fields, and the third dimension."),
         "L. Onsager, Crystal statistics I, Physical Review 65 (1944)"},
    Page{"Sandpile",
         Text::mark("Do great events need great causes?"),
         {Text::mark("Press Pour, and look at the pattern that is left."),
          Text::mark("Erase a patch, and watch it heal.")},
         Text::mark("The weight and the shape of real grains."),
         "P. Bak, C. Tang and K. Wiesenfeld, Self-organized criticality, Physical Review Letters "
         "59 (1987)"},
    Page{"Crystal",
         Text::mark("Why does frost grow in branches?"),
         {Text::mark("Change the stickiness while it grows."),
          Text::mark("Compare where the early and the late specks have landed.")},
         Text::mark("Melting, and the order of atoms."),
         "T. Witten and L. Sander, Diffusion-limited aggregation, Physical Review Letters 47 "
         "(1981)"},
    Page{
        "Langton's ant",
        Text::mark("Can we foresee what two simple rules will do?"),
        {Text::mark("Paint black cells into the highway's path."), Text::mark("Add a second ant.")},
        Text::mark("Chance, and all that real ants do."),
        "C. Langton, Studying artificial life with cellular automata, Physica D 22 (1986)"},
    Page{"Termites",
         Text::mark("Can there be building without a plan?"),
         {Text::mark("Paint a line of chips, and see whether it lasts."),
          Text::mark("Raise the density to 0.5, and start again.")},
         Text::mark("Scent, and a queen."),
         "M. Resnick, Turtles, Termites, and Traffic Jams (1994)"},
    Page{"Fireflies",
         Text::mark("How do thousands keep time without a leader?"),
         {Text::mark("Take the coupling to 0, and start again."),
          Text::mark("Draw a zone with a shorter period.")},
         Text::mark("Unequal clocks, and the time that a reaction takes."),
         "R. Mirollo and S. Strogatz, Synchronization of pulse-coupled biological oscillators, "
         "SIAM Journal on Applied Mathematics 50 (1990)"},
    Page{"Daisyworld",
         Text::mark("Can life steady a climate without meaning to?"),
         {Text::mark("Raise the death rate, and watch the temperature."),
          Text::mark("Erase the daisies while the sun is bright.")},
         Text::mark("Air, clouds and oceans."),
         "A. Watson and J. Lovelock, Biological homeostasis of the global environment, Tellus B 35 "
         "(1983)"},
    Page{"Lenia",
         Text::mark("What holds a creature together, if all its cells change?"),
         {Text::mark("Raise the soup to 0.5, and start again."),
          Text::mark("Raise the reach very slowly, and it grows.")},
         Text::mark("Food and heredity. Matter comes from nowhere."),
         "B. Chan, Lenia: biology of artificial life, Complex Systems 28 (2019)"},
    Page{"Flow Lenia",
         Text::mark("Can evolution begin where there are no individuals?"),
         {Text::mark("Take the mutation rate to 0, and count the colours that last."),
          Text::mark("Add matter with the brush, and see who takes it.")},
         Text::mark("Several sorts of matter, and most of the paper's rings."),
         "E. Plantec and others, Flow-Lenia: towards open-ended evolution in cellular automata "
         "through mass conservation and parameter localization, ALIFE (2023)"},
};

/// Those of the presets' legends, which the translation tools cannot read.
[[maybe_unused]] constexpr std::array legendWords{
    Text::mark("Two red alleles"),
    Text::mark("One of each"),
    Text::mark("Two white ones"),
    Text::mark("No copy"),
    Text::mark("One copy"),
    Text::mark("Two copies"),
    Text::mark("Female"),
    Text::mark("Male"),
    Text::mark("Small beak"),
    Text::mark("Middling"),
    Text::mark("Large beak"),
    Text::mark("Hen"),
    Text::mark("Choosy hen"),
    Text::mark("Plain cock"),
    Text::mark("Showy cock"),
    Text::mark("Sexual"),
    Text::mark("Clonal"),
    Text::mark("Infected, and sterile"),
    Text::mark("Single"),
    Text::mark("In a colony"),

    Text::mark("Against"),
    Text::mark("Ash"),
    Text::mark("Bare"),
    Text::mark("Black daisies"),
    Text::mark("Black"),
    Text::mark("Blue"),
    Text::mark("Carrying"),
    Text::mark("Cheat"),
    Text::mark("Chip"),
    Text::mark("Cooperator"),
    Text::mark("Dark"),
    Text::mark("Dense"),
    Text::mark("Down"),
    Text::mark("Early"),
    Text::mark("Fast"),
    Text::mark("Few links"),
    Text::mark("Fire"),
    Text::mark("Flashing"),
    Text::mark("For"),
    Text::mark("Goes"),
    Text::mark("Grazed"),
    Text::mark("Grown"),
    Text::mark("Has had a far one"),
    Text::mark("Has only near friends"),
    Text::mark("Helps all"),
    Text::mark("Helps its own"),
    Text::mark("Helps nobody"),
    Text::mark("Helps only others"),
    Text::mark("Jailed"),
    Text::mark("Late"),
    Text::mark("Many"),
    Text::mark("New cheat"),
    Text::mark("New cooperator"),
    Text::mark("No grains"),
    Text::mark("Not reached"),
    Text::mark("One colour for each culture"),
    Text::mark("One colour for each rule"),
    Text::mark("Orange"),
    Text::mark("Penniless"),
    Text::mark("Quiet"),
    Text::mark("Rebel"),
    Text::mark("Recovered"),
    Text::mark("Rich"),
    Text::mark("Searching"),
    Text::mark("Sick"),
    Text::mark("Spice"),
    Text::mark("Standing"),
    Text::mark("Stays at home"),
    Text::mark("Sugar"),
    Text::mark("Thin"),
    Text::mark("Three"),
    Text::mark("Toppling"),
    Text::mark("Tree"),
    Text::mark("Up"),
    Text::mark("White daisies"),
    Text::mark("White"),
};

QString asHtml(const std::string& english)
{
    return toQt(translated(english)).toHtmlEscaped();
}

QString headed(const char* heading, const QString& html)
{
    return html.isEmpty() ? html : "<p><b>" + asHtml(heading) + "</b><br>" + html + "</p>";
}

QString coloursOf(const Scenario& scenario)
{
    QStringList lines;
    for (const PopulationPlan& plan : scenario.populations) {
        for (const auto& [meaning, colour] : plan.kind->appearance.legend) {
            lines << "<span style='color:" + toQt(hexOf(colour)) + "'>●</span> " + asHtml(meaning);
        }
    }
    return lines.join("<br>");
}

} // namespace

QString pageOf(const Scenario& scenario, const PresetNote& note)
{
    const auto* page = note.advice.isEmpty()
                           ? pages.end()
                           : std::ranges::find(pages, scenario.title, &Page::title);
    const QString common = "<p>" + note.description.toHtmlEscaped() + "</p>" +
                           headed(Text::mark("Colours"), coloursOf(scenario));
    if (page == pages.end()) {
        return common + headed(Text::mark("Things to try"), note.advice.toHtmlEscaped());
    }
    return "<p><i>" + asHtml(page->question) + "</i></p>" + common +
           headed(Text::mark("Things to try"), "1. " + note.advice.toHtmlEscaped() + "<br>2. " +
                                                   asHtml(page->trials[0]) + "<br>3. " +
                                                   asHtml(page->trials[1])) +
           headed(Text::mark("What it leaves out"), asHtml(page->leftOut)) +
           headed(Text::mark("Source"), QString(page->source).toHtmlEscaped());
}

} // namespace biotope
