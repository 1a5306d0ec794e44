<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Page</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1, paused</source>
        <translation>%1, angehalten</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Alle Einstellungen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Biotope %1 is free software (GPL)</source>
        <translation>Biotope %1 ist freie Software (GPL)</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Gehirn</translation>
    </message>
    <message>
        <source>Clear Trials</source>
        <translation>Versuche löschen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Only what drives it now</source>
        <translation>Nur was es jetzt antreibt</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Press Start Again to try this.</source>
        <translation>Mit „Von vorn“ ausprobieren.</translation>
    </message>
    <message>
        <source>Repeats your settings with other luck, and draws a band from the lowest run to the highest.</source>
        <translation>Wiederholt die Einstellungen mit anderem Zufall und zeichnet ein Band vom niedrigsten bis zum höchsten Lauf.</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>Auf %1 zurücksetzen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Run It Ten Times</source>
        <translation>Zehnmal laufen lassen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Senses are on the left, and actions on the right. Blue lines excite, and red ones inhibit.</source>
        <translation>Links sind die Sinne, rechts die Handlungen. Blaue Linien erregen, rote hemmen.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Show the whole arena</source>
        <translation>Die ganze Arena zeigen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Start again with other luck</source>
        <translation>Mit anderem Zufall neu beginnen</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Stop Repeating</source>
        <translation>Wiederholen beenden</translation>
    </message>
    <message>
        <source>The arena. Arrow keys pan, plus and minus zoom, F shows all, and Enter picks a creature.</source>
        <translation>Die Arena. Pfeiltasten verschieben, Plus und Minus zoomen, F zeigt alles, und die Eingabetaste wählt ein Wesen.</translation>
    </message>
    <message>
        <source>The engine has stopped, perhaps for lack of memory. Reload the page. (%1)</source>
        <translation>Die Simulation ist stehen geblieben, vielleicht aus Speichermangel. Laden Sie die Seite neu. (%1)</translation>
    </message>
    <message>
        <source>The page sends nothing anywhere. Its translations were made by a language model.</source>
        <translation>Die Seite sendet nichts irgendwohin. Ihre Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>The world now follows these rules.</source>
        <translation>Die Welt folgt jetzt diesen Regeln.</translation>
    </message>
    <message>
        <source>This page holds Biotope&apos;s engine, under the GNU General Public License, version 3 or later, and with no warranty. Its source is the archive biotope-%1-source.tar.gz of that release. Whoever gave you this page must give you that too, if you ask.</source>
        <translation>Diese Seite enthält den Kern von Biotope, unter der GNU General Public License, Version 3 oder später, und ohne Gewähr. Sein Quelltext ist das Archiv biotope-%1-source.tar.gz dieser Ausgabe. Wer Ihnen diese Seite gegeben hat, muss es Ihnen auf Wunsch ebenfalls geben.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>unbegrenzt</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>- **Ctrl+N** opens the gallery, with flocks, ponds, moulds and ready lessons. Each has a page here that says what to try.
- **File › New World** starts a habitat of your own, and **F8** opens the editor for life of your own.
- **Ctrl+S** saves a world to the bit, and **F12** takes a picture.
- **Ctrl+K** lists every key, and **Shift+F1** opens the manual.</source>
        <translation>- **Strg+N** öffnet die Galerie mit Schwärmen, Teichen, Schleimpilzen und fertigen Lektionen. Zu jeder Welt steht hier, was sich ausprobieren lässt.
- **Datei › Neue Welt** beginnt einen eigenen Lebensraum, und **F8** öffnet den Editor für eigenes Leben.
- **Strg+S** speichert eine Welt bitgenau, und **F12** macht ein Bild.
- **Strg+K** nennt alle Tasten, und **Umschalt+F1** öffnet das Handbuch.</translation>
    </message>
    <message>
        <source>1. No finch&apos;s beak grew. Why did the mean grow?
2. Why is the western island needed for a fair test?
3. Why do new species so often arise on islands?

On the island of Daphne Major, a drought in 1977 killed most of the medium ground finches. Peter Boag and Peter Grant found that the survivors had deeper beaks.</source>
        <translation>1. Keinem Finken ist der Schnabel gewachsen. Warum stieg der Mittelwert?
2. Wozu braucht ein fairer Versuch die Westinsel?
3. Warum entstehen neue Arten so oft auf Inseln?

Auf der Insel Daphne Major tötete 1977 eine Dürre die meisten Mittelgrundfinken. Peter Boag und Peter Grant fanden, dass die Überlebenden höhere Schnäbel hatten.</translation>
    </message>
    <message>
        <source>1. Tell the story of one wave in four sentences. Begin with &quot;There are many sheep&quot;.
2. How can wolves change the grass without eating it?
3. Why are the animals at the top of a food chain the first to go when the land grows poor?

An effect that runs down a food chain is called a **trophic cascade**.</source>
        <translation>1. Erzähle eine Welle in vier Sätzen. Beginne mit „Es gibt viele Schafe“.
2. Wie können Wölfe das Gras verändern, ohne es zu fressen?
3. Warum verschwinden die Tiere an der Spitze einer Nahrungskette zuerst, wenn das Land karg wird?

Eine Wirkung, die eine Nahrungskette hinabläuft, heißt **trophische Kaskade**.</translation>
    </message>
    <message>
        <source>1.5 reaches the 8 houses around, and 2.9 the 24</source>
        <translation>1,5 erreicht die 8 Häuser ringsum, 2,9 die 24</translation>
    </message>
    <message>
        <source>65,536 boids wheel in ribbons and sheets.</source>
        <translation>65.536 Boids kreisen in Bändern und Schleiern.</translation>
    </message>
    <message>
        <source>A daisy&apos;s chance of dying in a step</source>
        <translation>Die Wahrscheinlichkeit, dass eine Blume in einem Schritt stirbt</translation>
    </message>
    <message>
        <source>A disease runs along a network of contacts, and misses many. After Newman (2002).</source>
        <translation>Eine Krankheit läuft durch ein Netz von Kontakten und verfehlt viele. Nach Newman (2002).</translation>
    </message>
    <message>
        <source>A disease runs through the pond&apos;s schools. After Kermack and McKendrick (1927).</source>
        <translation>Eine Krankheit zieht durch die Schwärme des Teichs. Nach Kermack und McKendrick (1927).</translation>
    </message>
    <message>
        <source>A few far links make every way short, while friends still know each other. After Watts and Strogatz (1998).</source>
        <translation>Wenige weite Verbindungen machen jeden Weg kurz, und Freunde kennen sich weiter. Nach Watts und Strogatz (1998).</translation>
    </message>
    <message>
        <source>A few males would do, so why are half of all children sons?</source>
        <translation>Wenige Männchen würden genügen. Warum ist die Hälfte der Kinder männlich?</translation>
    </message>
    <message>
        <source>A few more trees decide whether a fire crosses the forest. After Broadbent and Hammersley (1957).</source>
        <translation>Wenige Bäume mehr entscheiden, ob ein Feuer den Wald durchquert. Nach Broadbent und Hammersley (1957).</translation>
    </message>
    <message>
        <source>A fish shuns the nearest, swims as those a little further off do, and heads for the furthest. Its colour shows which way it swims.</source>
        <translation>Ein Fisch meidet die Nächsten, schwimmt wie die etwas Ferneren und steuert auf die Fernsten zu. Seine Farbe zeigt, wohin er schwimmt.</translation>
    </message>
    <message>
        <source>A household moves away while too few of its neighbours have its colour. Those that want to move are drawn darker.</source>
        <translation>Ein Haushalt zieht weg, solange zu wenige Nachbarn seine Farbe haben. Wer umziehen will, ist dunkler gezeichnet.</translation>
    </message>
    <message>
        <source>A land bridge</source>
        <translation>Eine Landbrücke</translation>
    </message>
    <message>
        <source>A larger bottle</source>
        <translation>Eine größere Flasche</translation>
    </message>
    <message>
        <source>A lit cell stays lit with two or three lit neighbours. A dark one lights up with exactly three.</source>
        <translation>Eine helle Zelle bleibt mit zwei oder drei hellen Nachbarn hell. Eine dunkle leuchtet mit genau drei auf.</translation>
    </message>
    <message>
        <source>A little</source>
        <translation>Wenig</translation>
    </message>
    <message>
        <source>A mould builds a network between its sources of food.</source>
        <translation>Ein Schleimpilz baut ein Netz zwischen seinen Futterquellen.</translation>
    </message>
    <message>
        <source>A poor pasture</source>
        <translation>Eine karge Weide</translation>
    </message>
    <message>
        <source>A quiet town erupts, is put down, and erupts again. After Epstein (2002).</source>
        <translation>Eine ruhige Stadt erhebt sich, wird bezwungen und erhebt sich wieder. Nach Epstein (2002).</translation>
    </message>
    <message>
        <source>A real mould is one cell that pumps fluid. This one neither feeds nor grows.</source>
        <translation>Ein echter Schleimpilz ist eine einzige Zelle, die Flüssigkeit pumpt. Dieser frisst nicht und wächst nicht.</translation>
    </message>
    <message>
        <source>A sick fish infects those near it, and is immune for a while once it has recovered. A wave ends when too few are left to catch it.</source>
        <translation>Ein kranker Fisch steckt die Nahen an und ist nach der Genesung eine Weile immun. Eine Welle endet, wenn zu wenige übrig sind, die sich anstecken können.</translation>
    </message>
    <message>
        <source>A smooth Game of Life, in which soft creatures glide. After Chan (2019).</source>
        <translation>Ein stufenloses Spiel des Lebens, in dem weiche Wesen gleiten. Nach Chan (2019).</translation>
    </message>
    <message>
        <source>A swimmer moves only by pushing on the water, and each colour is a species. Strokes are cheap in the thin water on the left, and dear in the thick water on the right.</source>
        <translation>Ein Schwimmer kommt nur voran, indem er gegen das Wasser drückt, und jede Farbe ist eine Art. Im dünnen Wasser links sind Schläge billig, im zähen rechts teuer.</translation>
    </message>
    <message>
        <source>A ten-minute tour</source>
        <translation>Ein Rundgang in zehn Minuten</translation>
    </message>
    <message>
        <source>A train says nothing of a cock&apos;s health, and choosing costs a hen nothing.</source>
        <translation>Die Schleppe verrät nichts über die Gesundheit, und die Wahl kostet die Henne nichts.</translation>
    </message>
    <message>
        <source>Activator</source>
        <translation>Aktivator</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Add an event in the Schedule panel, such as a drought.</source>
        <translation>Fügen Sie im Bereich Zeitplan ein Ereignis hinzu, etwa eine Dürre.</translation>
    </message>
    <message>
        <source>Add grass and grazers, and draw a zone.</source>
        <translation>Fügen Sie Gras und Weidetiere hinzu, und zeichnen Sie eine Zone.</translation>
    </message>
    <message>
        <source>Add matter with the brush, and see who takes it.</source>
        <translation>Fügen Sie mit dem Pinsel Materie hinzu und sehen Sie, wer sie nimmt.</translation>
    </message>
    <message>
        <source>Add plants, and watch the network reach for them.</source>
        <translation>Setzen Sie Pflanzen, und sehen Sie das Netz nach ihnen greifen.</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>Advantage of red</source>
        <translation>Vorteil von Rot</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Air, clouds and oceans.</source>
        <translation>Luft, Wolken und Meere.</translation>
    </message>
    <message>
        <source>Albedo</source>
        <translation>Albedo</translation>
    </message>
    <message>
        <source>Algae grow in round colonies, and fish graze in schools. A school overlooks a colony that has become small, so it can grow back. Hungry fish stop breeding.</source>
        <translation>Algen wachsen in runden Kolonien, und Fische weiden in Schwärmen. Ein Schwarm übersieht eine klein gewordene Kolonie, sodass sie nachwachsen kann. Hungrige Fische vermehren sich nicht.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Lebendig</translation>
    </message>
    <message>
        <source>All cells of a body are alike, and the flagellates neither breed nor starve.</source>
        <translation>Alle Zellen eines Körpers sind gleich, und die Flagellaten vermehren sich nicht und hungern nicht.</translation>
    </message>
    <message>
        <source>An allele that kills in two copies stays common, since one copy wards off malaria. After Allison (1954).</source>
        <translation>Ein Allel, das doppelt tödlich ist, bleibt häufig, weil eine Kopie vor Malaria schützt. Nach Allison (1954).</translation>
    </message>
    <message>
        <source>An ant lays one scent on its way out, and another when it carries food home. Others follow those scents, and an unused trail fades.</source>
        <translation>Eine Ameise legt einen Duft auf dem Hinweg und einen anderen, wenn sie Futter heimträgt. Andere folgen diesen Düften, und eine ungenutzte Spur verblasst.</translation>
    </message>
    <message>
        <source>An ornament and the taste for it run away together. After Fisher (1930) and Lande (1981).</source>
        <translation>Ein Schmuck und die Vorliebe dafür schaukeln einander auf. Nach Fisher (1930) und Lande (1981).</translation>
    </message>
    <message>
        <source>An outbreak grows while each sick person infects more than one other.

1. Use that to explain why the first wave ended.
2. How were people protected who had no vaccine? This is called **herd immunity**.
3. Measles is far more catching than this disease. What follows for the share that must be vaccinated?</source>
        <translation>Ein Ausbruch wächst, solange jeder Kranke mehr als einen anderen ansteckt.

1. Erkläre damit, warum die erste Welle endete.
2. Wie wurden Menschen ohne Impfung geschützt? Das nennt man **Herdenimmunität**.
3. Masern sind viel ansteckender als diese Krankheit. Was folgt daraus für den Anteil, der geimpft sein muss?</translation>
    </message>
    <message>
        <source>Anaemia</source>
        <translation>Anämie</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Tiere</translation>
    </message>
    <message>
        <source>Animals walk at random. Nobody hunts, flees or evolves.</source>
        <translation>Die Tiere laufen zufällig umher. Niemand jagt, flieht oder entwickelt sich.</translation>
    </message>
    <message>
        <source>Anthill</source>
        <translation>Ameisenhaufen</translation>
    </message>
    <message>
        <source>Ants find food, and lay trails to it round the walls.</source>
        <translation>Ameisen finden Futter und legen um die Wände herum Spuren dorthin.</translation>
    </message>
    <message>
        <source>Ants neither breed nor die, and know no landmarks.</source>
        <translation>Ameisen vermehren sich nicht, sterben nicht und kennen keine Landmarken.</translation>
    </message>
    <message>
        <source>Are wolves good for the grass?</source>
        <translation>Sind Wölfe gut für das Gras?</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Arms race</source>
        <translation>Wettrüsten</translation>
    </message>
    <message>
        <source>Arrange the network, and watch the ring fold up.</source>
        <translation>Ordnen Sie das Netz an und sehen Sie, wie der Ring sich faltet.</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>Asche</translation>
    </message>
    <message>
        <source>At far edge</source>
        <translation>Am anderen Rand</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>In Ruhe</translation>
    </message>
    <message>
        <source>Attendance</source>
        <translation>Besuch</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Anziehung</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Lawine</translation>
    </message>
    <message>
        <source>Back in time</source>
        <translation>Zurück in der Zeit</translation>
    </message>
    <message>
        <source>Bare</source>
        <translation>Kahl</translation>
    </message>
    <message>
        <source>Bare ground, for a habitat of your own.</source>
        <translation>Nackter Boden für einen eigenen Lebensraum.</translation>
    </message>
    <message>
        <source>Beak</source>
        <translation>Schnabel</translation>
    </message>
    <message>
        <source>Beaks</source>
        <translation>Schnäbel</translation>
    </message>
    <message>
        <source>Behaviour is eight genes and no brain, and no new food ever grows.</source>
        <translation>Das Verhalten besteht aus acht Genen ohne Gehirn, und es wächst nie neue Nahrung.</translation>
    </message>
    <message>
        <source>Being choosy costs nothing, and the picture is a chart and not a map.</source>
        <translation>Wählerisch zu sein kostet nichts, und das Bild ist ein Diagramm, keine Karte.</translation>
    </message>
    <message>
        <source>Benefit</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste Dichte</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>Vögel</translation>
    </message>
    <message>
        <source>Birds see all round, and all fly equally fast.</source>
        <translation>Die Vögel sehen rundum und fliegen alle gleich schnell.</translation>
    </message>
    <message>
        <source>Birds take the moths that stand out, and the others pass their shade on. The chart of shades splits into a dark heap and a pale one.</source>
        <translation>Vögel fangen die Falter, die auffallen, und die anderen vererben ihre Tönung. Das Diagramm der Tönungen teilt sich in einen dunklen und einen hellen Haufen.</translation>
    </message>
    <message>
        <source>Birds take the moths that stand out, until each ground has its own. After Kettlewell (1955).</source>
        <translation>Vögel holen die auffälligen Falter, bis jeder Grund seine eigenen hat. Nach Kettlewell (1955).</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Black and white daisies keep a planet mild while its sun brightens. After Watson and Lovelock (1983).</source>
        <translation>Schwarze und weiße Blumen halten einen Planeten mild, während seine Sonne heller wird. Nach Watson und Lovelock (1983).</translation>
    </message>
    <message>
        <source>Black cells</source>
        <translation>Schwarze Zellen</translation>
    </message>
    <message>
        <source>Black daisies</source>
        <translation>Schwarze Gänseblümchen</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Unschärfe</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Boids</source>
        <translation>Boids</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>Bindungen</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Both sides begin with random brains. Grazers that flee and predators that aim leave more children.</source>
        <translation>Beide Seiten beginnen mit zufälligen Gehirnen. Weidetiere, die fliehen, und Räuber, die zielen, haben mehr Kinder.</translation>
    </message>
    <message>
        <source>Both start with random brains, and learn to graze, to chase and to flee.</source>
        <translation>Beide beginnen mit zufälligen Gehirnen und lernen zu grasen, zu jagen und zu fliehen.</translation>
    </message>
    <message>
        <source>Breeding</source>
        <translation>Vermehrung</translation>
    </message>
    <message>
        <source>Brightening</source>
        <translation>Aufhellung</translation>
    </message>
    <message>
        <source>Burden</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Burnt</source>
        <translation>Verbrannt</translation>
    </message>
    <message>
        <source>Camouflage</source>
        <translation>Tarnung</translation>
    </message>
    <message>
        <source>Camps</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Can a crowd find the right size without talking?</source>
        <translation>Findet eine Menge ohne Absprache die richtige Größe?</translation>
    </message>
    <message>
        <source>Can a hunter learn to catch one bird out of thousands?</source>
        <translation>Kann ein Jäger lernen, einen Vogel aus Tausenden zu fangen?</translation>
    </message>
    <message>
        <source>Can a mould find short ways between its sources of food?</source>
        <translation>Findet ein Schleimpilz kurze Wege zwischen seinen Futterquellen?</translation>
    </message>
    <message>
        <source>Can a population change when no allele is better than another?</source>
        <translation>Kann sich eine Population ändern, wenn kein Allel besser ist als ein anderes?</translation>
    </message>
    <message>
        <source>Can a population change when nobody is fitter than anybody else?</source>
        <translation>Kann sich eine Population ändern, wenn niemand fitter ist als die anderen?</translation>
    </message>
    <message>
        <source>Can a price arise without a market?</source>
        <translation>Kann ein Preis ohne Markt entstehen?</translation>
    </message>
    <message>
        <source>Can a town be divided although nobody minds being among others?</source>
        <translation>Kann eine Stadt geteilt sein, obwohl es niemanden stört, unter anderen zu leben?</translation>
    </message>
    <message>
        <source>Can a vaccine protect those who never got it?</source>
        <translation>Kann eine Impfung die schützen, die sie nie bekommen haben?</translation>
    </message>
    <message>
        <source>Can birds change the colour of a whole population of moths?</source>
        <translation>Können Vögel die Farbe einer ganzen Falterpopulation ändern?</translation>
    </message>
    <message>
        <source>Can catch it</source>
        <translation>Kann sich anstecken</translation>
    </message>
    <message>
        <source>Can evolution begin where there are no individuals?</source>
        <translation>Kann Evolution beginnen, wo es keine Individuen gibt?</translation>
    </message>
    <message>
        <source>Can favouring one&apos;s own sort evolve from nothing?</source>
        <translation>Kann die Bevorzugung der eigenen Art aus dem Nichts entstehen?</translation>
    </message>
    <message>
        <source>Can fleeing and chasing arise when nobody teaches them?</source>
        <translation>Können Flucht und Jagd entstehen, ohne dass sie jemand lehrt?</translation>
    </message>
    <message>
        <source>Can hunters and hunted arise from creatures that all begin alike?</source>
        <translation>Können Jäger und Gejagte aus Wesen entstehen, die alle gleich beginnen?</translation>
    </message>
    <message>
        <source>Can life steady a climate without meaning to?</source>
        <translation>Kann Leben ein Klima ohne Absicht stabil halten?</translation>
    </message>
    <message>
        <source>Can mere pushing and pulling look alive?</source>
        <translation>Kann bloßes Schieben und Ziehen lebendig aussehen?</translation>
    </message>
    <message>
        <source>Can one species become two while all live in the same place?</source>
        <translation>Können aus einer Art zwei werden, obwohl alle am selben Ort leben?</translation>
    </message>
    <message>
        <source>Can there be building without a plan?</source>
        <translation>Kann man ohne Plan bauen?</translation>
    </message>
    <message>
        <source>Can we foresee what two simple rules will do?</source>
        <translation>Können wir vorhersehen, was zwei einfache Regeln tun?</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Trägt</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>Beladen</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>Angesteckt</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Vorsicht</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Chance alone makes a small population lose its variety. After Wright and Fisher.</source>
        <translation>Allein durch Zufall verliert eine kleine Population ihre Vielfalt. Nach Wright und Fisher.</translation>
    </message>
    <message>
        <source>Chance, and all that real ants do.</source>
        <translation>Zufall und alles, was echte Ameisen tun.</translation>
    </message>
    <message>
        <source>Change by luck alone is called **genetic drift**.

1. Why does luck count for more among few? Think of tossing 10 coins, and 1,000.
2. Can a helpful allele be lost?
3. A zoo keeps the last 20 animals of a species. What will it lose, even if all stay healthy?</source>
        <translation>Wandel allein durch Zufall heißt **Gendrift**.

1. Warum zählt der Zufall unter wenigen mehr? Denke an 10 geworfene Münzen und an 1000.
2. Kann ein nützliches Allel verloren gehen?
3. Ein Zoo hält die letzten 20 Tiere einer Art. Was wird sie verlieren, auch wenn alle gesund bleiben?</translation>
    </message>
    <message>
        <source>Change something</source>
        <translation>Etwas ändern</translation>
    </message>
    <message>
        <source>Change {bar.capacity}, and watch the crowd follow.</source>
        <translation>Ändern Sie {bar.capacity}, und sehen Sie, wie die Menge folgt.</translation>
    </message>
    <message>
        <source>Change {car.count} until the flow is greatest.</source>
        <translation>Ändern Sie {car.count}, bis der Fluss am größten ist.</translation>
    </message>
    <message>
        <source>Change {dish.stickiness} while it grows.</source>
        <translation>Ändern Sie {dish.stickiness}, während er wächst.</translation>
    </message>
    <message>
        <source>Change {particle.chemistry}: each number is another world.</source>
        <translation>Ändern Sie {particle.chemistry}: Jede Zahl ist eine andere Welt.</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Chart the vision, and see whom hunger spares.</source>
        <translation>Zeigen Sie die Sichtweite im Diagramm und sehen Sie, wen der Hunger verschont.</translation>
    </message>
    <message>
        <source>Cheat</source>
        <translation>Betrüger</translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation>Chemie</translation>
    </message>
    <message>
        <source>Children in a second, while there is room</source>
        <translation>Kinder pro Sekunde, solange Platz ist</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>Span</translation>
    </message>
    <message>
        <source>Choose File › Make a Lesson, to hand it out.</source>
        <translation>Wählen Sie Datei › Lektion erstellen, um sie zu verteilen.</translation>
    </message>
    <message>
        <source>Choose Poke Pile, and drop grains yourself.</source>
        <translation>Wählen Sie „Pile anstupsen“, und streuen Sie selbst Körner.</translation>
    </message>
    <message>
        <source>Chooses how each sort feels about each other</source>
        <translation>Bestimmt, wie jede Sorte zu jeder anderen steht</translation>
    </message>
    <message>
        <source>Choosiness</source>
        <translation>Wählerischkeit</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Partnerwahl</translation>
    </message>
    <message>
        <source>Choosy hen</source>
        <translation>Wählerische Henne</translation>
    </message>
    <message>
        <source>Clean share of the wood</source>
        <translation>Sauberer Anteil des Waldes</translation>
    </message>
    <message>
        <source>Click a hunter, and open the **Behaviour** tab. It says what this one does about food, prey and threats, beside a naive brain.

Choose **Panels › Contest**, and press **Run**. Today&apos;s hunters meet the same bodies with random brains. A share near 1 means that they displace them.

The **Muller Plot** tab shows species growing out of one another.</source>
        <translation>Klicken Sie auf einen Jäger, und öffnen Sie den Reiter **Verhalten**. Er sagt, was dieser bei Futter, Beute und Gefahr tut, neben einem naiven Gehirn.

Wählen Sie **Bereiche › Wettkampf**, und drücken Sie **Starten**. Die heutigen Jäger treffen auf dieselben Körper mit zufälligen Gehirnen. Ein Anteil nahe 1 heißt, dass sie diese verdrängen.

Der Reiter **Muller-Diagramm** zeigt, wie Arten auseinander hervorgehen.</translation>
    </message>
    <message>
        <source>Click a patron, and see how often it goes.</source>
        <translation>Klicken Sie auf einen Gast und sehen Sie, wie oft er hingeht.</translation>
    </message>
    <message>
        <source>Click a rich person, and see how long it lasts.</source>
        <translation>Klicken Sie auf einen Reichen, und sehen Sie, wie lange es hält.</translation>
    </message>
    <message>
        <source>Click a vole, and open the Behaviour panel.</source>
        <translation>Klicken Sie auf eine Wühlmaus und öffnen Sie das Fenster Verhalten.</translation>
    </message>
    <message>
        <source>Clinging</source>
        <translation>Haftung</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Clonal</source>
        <translation>Klonal</translation>
    </message>
    <message>
        <source>Clones breed twice as fast, so why is there sex?</source>
        <translation>Klone vermehren sich doppelt so schnell. Warum gibt es dann Sex?</translation>
    </message>
    <message>
        <source>Clumping</source>
        <translation>Häufung</translation>
    </message>
    <message>
        <source>Cock</source>
        <translation>Hahn</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Zusammenhalt</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Colonies</source>
        <translation>Kolonien</translation>
    </message>
    <message>
        <source>Compare where the early and the late specks have landed.</source>
        <translation>Vergleichen Sie, wo die frühen und die späten Teilchen gelandet sind.</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>Contagion</source>
        <translation>Ansteckung</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Zufrieden</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Cooperates</source>
        <translation>Kooperiert</translation>
    </message>
    <message>
        <source>Cooperation</source>
        <translation>Kooperation</translation>
    </message>
    <message>
        <source>Cooperator</source>
        <translation>Helfer</translation>
    </message>
    <message>
        <source>Cooperators survive among cheats by keeping together. After Nowak and May (1992).</source>
        <translation>Kooperierende überleben unter Betrügern, indem sie zusammenhalten. Nach Nowak und May (1992).</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>Kopplung</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Bedeckung</translation>
    </message>
    <message>
        <source>Crowded</source>
        <translation>Gedränge</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>Gedränge</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Kristall</translation>
    </message>
    <message>
        <source>Culture</source>
        <translation>Kultur</translation>
    </message>
    <message>
        <source>Cultures</source>
        <translation>Kulturen</translation>
    </message>
    <message>
        <source>Daisyworld</source>
        <translation>Daisyworld</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Dawdling</source>
        <translation>Trödeln</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Sterberate</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Dicht</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Do great events need great causes?</source>
        <translation>Brauchen große Ereignisse große Ursachen?</translation>
    </message>
    <message>
        <source>Do predators and prey make each other better?</source>
        <translation>Machen Räuber und Beute einander besser?</translation>
    </message>
    <message>
        <source>Does a drought on one island leave its finches different from their neighbours?</source>
        <translation>Macht eine Dürre auf einer Insel deren Finken anders als ihre Nachbarn?</translation>
    </message>
    <message>
        <source>Does inequality need a cause?</source>
        <translation>Braucht Ungleichheit eine Ursache?</translation>
    </message>
    <message>
        <source>Does one stock become two when it lives in two places?</source>
        <translation>Werden aus einem Stamm zwei, wenn er an zwei Orten lebt?</translation>
    </message>
    <message>
        <source>Double the algae&apos;s {algae.growth}, and see who gains.</source>
        <translation>Verdoppeln Sie {algae.growth} der Algen, und sehen Sie, wer gewinnt.</translation>
    </message>
    <message>
        <source>Double {person.malaria}, and see where the allele settles.</source>
        <translation>Verdoppeln Sie {person.malaria}, und sehen Sie, wo sich das Allel einpendelt.</translation>
    </message>
    <message>
        <source>Double {trader.count}, start again, and see how many the land feeds.</source>
        <translation>Verdoppeln Sie {trader.count}, beginnen Sie neu, und sehen Sie, wie viele das Land ernährt.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Draw a hot zone in a cold magnet.</source>
        <translation>Zeichnen Sie eine heiße Zone in einen kalten Magneten.</translation>
    </message>
    <message>
        <source>Draw a zone, and change {dish.removal} in it.</source>
        <translation>Zeichnen Sie eine Zone, und ändern Sie darin {dish.removal}.</translation>
    </message>
    <message>
        <source>Draw a zone, and lower {car.top_speed} in it.</source>
        <translation>Zeichnen Sie eine Zone, und senken Sie darin {car.top_speed}.</translation>
    </message>
    <message>
        <source>Draw a zone, and lower {firefly.period} in it.</source>
        <translation>Zeichnen Sie eine Zone, und senken Sie darin {firefly.period}.</translation>
    </message>
    <message>
        <source>Drops a thousand grains in the middle.</source>
        <translation>Lässt tausend Körner in die Mitte fallen.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Each bird heeds only the ten or so nearest. Its colour shows which way it flies, so a patch of one colour flies together.</source>
        <translation>Jeder Vogel achtet nur auf die etwa zehn nächsten. Seine Farbe zeigt, wohin er fliegt; ein Fleck einer Farbe fliegt also gemeinsam.</translation>
    </message>
    <message>
        <source>Each bird keeps its distance, flies as its neighbours do, and is drawn to their middle. Its colour shows which way it flies.</source>
        <translation>Jeder Vogel hält Abstand, fliegt wie seine Nachbarn und strebt zu ihrer Mitte. Seine Farbe zeigt, wohin er fliegt.</translation>
    </message>
    <message>
        <source>Each colour is a sort of particle, which likes some sorts and shuns others. One may chase another that flees it, so nothing comes to rest.</source>
        <translation>Jede Farbe ist eine Sorte Teilchen, die manche Sorten mag und andere meidet. Eines kann ein anderes jagen, das vor ihm flieht, und so kommt nichts zur Ruhe.</translation>
    </message>
    <message>
        <source>Each colour is a species, and grey bones are food. When two strangers touch, the one with more stamina left kills the other. Chasing and fleeing use stamina up, and the heavy hold more. So a species wins if its genes make it heavy and rested in a fight, and yet quick to breed. The Species panel lists those genes.</source>
        <translation>Jede Farbe ist eine Art, und graue Knochen sind Futter. Berühren sich zwei Fremde, tötet der mit mehr Ausdauer den anderen. Jagen und Fliehen verbrauchen Ausdauer, und Schwere haben mehr davon. Eine Art siegt also, wenn ihre Gene sie im Kampf schwer und ausgeruht machen und sie sich doch rasch vermehrt. Der Bereich Arten nennt diese Gene.</translation>
    </message>
    <message>
        <source>Each colour is a species, and the green tufts are plants. The small live on plants. The large get little from those, and must catch the small. Every child inherits its parent&apos;s body and brain, with small changes.</source>
        <translation>Jede Farbe ist eine Art, und die grünen Büschel sind Pflanzen. Die Kleinen leben von Pflanzen. Die Großen haben wenig davon und müssen die Kleinen fangen. Jedes Kind erbt Körper und Gehirn, mit kleinen Änderungen.</translation>
    </message>
    <message>
        <source>Each colour is a species. A hunter eats any that is clearly smaller, but a large body costs more to keep.</source>
        <translation>Jede Farbe ist eine Art. Ein Jäger frisst jeden, der deutlich kleiner ist, doch ein großer Körper kostet mehr Unterhalt.</translation>
    </message>
    <message>
        <source>Each colour is the scent of one mould. Its specks turn towards their own scent, and away from the others&apos;.</source>
        <translation>Jede Farbe ist der Duft eines Schleimpilzes. Seine Teilchen wenden sich dem eigenen Duft zu und von den anderen ab.</translation>
    </message>
    <message>
        <source>Each flash hurries those who see it, until all flash as one. After Mirollo and Strogatz (1990).</source>
        <translation>Jeder Blitz treibt die an, die ihn sehen, bis alle zugleich blinken. Nach Mirollo und Strogatz (1990).</translation>
    </message>
    <message>
        <source>Each particle takes the mean heading of those around it, with an error. Its colour shows which way it goes.</source>
        <translation>Jedes Teilchen übernimmt mit einem Fehler die mittlere Richtung seiner Umgebung. Seine Farbe zeigt, wohin es geht.</translation>
    </message>
    <message>
        <source>Early</source>
        <translation>Früh</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>Ecology</source>
        <translation>Ökologie</translation>
    </message>
    <message>
        <source>El Farol</source>
        <translation>El Farol</translation>
    </message>
    <message>
        <source>Empty world</source>
        <translation>Leere Welt</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Epidemic</source>
        <translation>Epidemie</translation>
    </message>
    <message>
        <source>Erase a patch, and watch it heal.</source>
        <translation>Radieren Sie eine Stelle aus und sehen Sie zu, wie sie heilt.</translation>
    </message>
    <message>
        <source>Erase most of the termites, and see what changes.</source>
        <translation>Löschen Sie die meisten Termiten, und sehen Sie, was sich ändert.</translation>
    </message>
    <message>
        <source>Erase the daisies while the sun is bright.</source>
        <translation>Radieren Sie die Gänseblümchen aus, während die Sonne hell ist.</translation>
    </message>
    <message>
        <source>Erase the largest hub, and arrange the network.</source>
        <translation>Radieren Sie den größten Knotenpunkt aus und ordnen Sie das Netz an.</translation>
    </message>
    <message>
        <source>Erase the pike, and see who gains.</source>
        <translation>Radieren Sie die Hechte aus, und sehen Sie, wer gewinnt.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Ethnocentric</source>
        <translation>Ethnozentrisch</translation>
    </message>
    <message>
        <source>Ethnocentrism</source>
        <translation>Ethnozentrismus</translation>
    </message>
    <message>
        <source>Everyone wants to go to the bar, unless too many do. After Arthur (1994).</source>
        <translation>Alle wollen in die Bar, außer wenn zu viele hingehen. Nach Arthur (1994).</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolution</translation>
    </message>
    <message>
        <source>Evolving hawks chase a flock that flees them.</source>
        <translation>Habichte, die sich entwickeln, jagen einen fliehenden Schwarm.</translation>
    </message>
    <message>
        <source>Evolving pike hunt fish and minnows, which graze on algae and weed.</source>
        <translation>Hechte jagen Fische und Elritzen, die Algen und Kraut abweiden.</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Explain what you saw with these three ideas, and name the trial that shows each:

1. Moths differ.
2. The young are like their parents.
3. Some shades are eaten more often than others.

Together they are **natural selection**. It happened to the peppered moth in England: dark ones took over in sooty woods, and became rare again when the air was cleaned.</source>
        <translation>Erkläre mit diesen drei Gedanken, was du gesehen hast, und nenne zu jedem den Versuch, der ihn zeigt:

1. Falter sind verschieden.
2. Die Jungen gleichen ihren Eltern.
3. Manche Tönungen werden öfter gefressen als andere.

Zusammen sind sie die **natürliche Selektion**. So erging es dem Birkenspanner in England: In rußigen Wäldern setzten sich dunkle durch, und sie wurden wieder selten, als die Luft sauber wurde.</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Augen</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Fathers</source>
        <translation>Väter</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Zufuhr</translation>
    </message>
    <message>
        <source>Female</source>
        <translation>Weibchen</translation>
    </message>
    <message>
        <source>Few links</source>
        <translation>Wenige Verbindungen</translation>
    </message>
    <message>
        <source>Finches</source>
        <translation>Finken</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Glühwürmchen</translation>
    </message>
    <message>
        <source>First cases</source>
        <translation>Erste Fälle</translation>
    </message>
    <message>
        <source>First sons</source>
        <translation>Söhne am Anfang</translation>
    </message>
    <message>
        <source>Fish and algae keep each other in check.</source>
        <translation>Fische und Algen halten einander in Schach.</translation>
    </message>
    <message>
        <source>Fish graze on the round colonies of algae, and minnows on the weed. Pike eat both kinds of grazer, and each other.</source>
        <translation>Fische weiden die runden Algenkolonien ab, Elritzen das Kraut. Hechte fressen beide und auch einander.</translation>
    </message>
    <message>
        <source>Five hundred birds set off in all directions. None is the leader, and each sees only its nearest neighbours. All follow the three rules on the sliders below.

A bird&apos;s colour shows which way it flies.

Write down: can they come to agree on one direction? Who would decide which?</source>
        <translation>Fünfhundert Vögel fliegen in alle Richtungen los. Keiner führt, und jeder sieht nur seine nächsten Nachbarn. Alle folgen den drei Regeln auf den Reglern unten.

Die Farbe eines Vogels zeigt, wohin er fliegt.

Schreibe auf: Können sie sich auf eine Richtung einigen? Wer würde sie bestimmen?</translation>
    </message>
    <message>
        <source>Flashes</source>
        <translation>Blitze</translation>
    </message>
    <message>
        <source>Flashing</source>
        <translation>Blinkt</translation>
    </message>
    <message>
        <source>Fleeing</source>
        <translation>Flucht</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Flow Lenia</source>
        <translation>Flow-Lenia</translation>
    </message>
    <message>
        <source>Fly as the others do</source>
        <translation>Flieg wie die anderen</translation>
    </message>
    <message>
        <source>Follow one clone, and see what becomes of it once it is common.</source>
        <translation>Verfolgen Sie einen Klon, und sehen Sie, was aus ihm wird, sobald er häufig ist.</translation>
    </message>
    <message>
        <source>Follow one colour, and see whether it spreads.</source>
        <translation>Folgen Sie einer Farbe und sehen Sie, ob sie sich ausbreitet.</translation>
    </message>
    <message>
        <source>Food and heredity. Matter comes from nowhere.</source>
        <translation>Nahrung und Vererbung. Materie kommt aus dem Nichts.</translation>
    </message>
    <message>
        <source>Food web</source>
        <translation>Nahrungsnetz</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Dafür</translation>
    </message>
    <message>
        <source>Foragers gather sugar and spice, and barter them. After Epstein and Axtell (1996).</source>
        <translation>Sammler ernten Zucker und Gewürz und tauschen sie. Nach Epstein und Axtell (1996).</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Forecasts</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Forest fire</source>
        <translation>Waldbrand</translation>
    </message>
    <message>
        <source>Found pile</source>
        <translation>Haufen gefunden</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Freunde</translation>
    </message>
    <message>
        <source>Friendships, media and facts.</source>
        <translation>Freundschaften, Medien und Tatsachen.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Game of Life</source>
        <translation>Spiel des Lebens</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>Genetic drift</source>
        <translation>Gendrift</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Goes</source>
        <translation>Geht hin</translation>
    </message>
    <message>
        <source>Going down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Going left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Going right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Going up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Maserung</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>Körner</translation>
    </message>
    <message>
        <source>Grass grows in the north for half of the year, and in the south for the other half. The charts shade the northern summer.</source>
        <translation>Das Gras wächst ein halbes Jahr im Norden und das andere im Süden. Die Diagramme schattieren den Nordsommer.</translation>
    </message>
    <message>
        <source>Grass, sheep and wolves rise and fall in turn. After Wilensky (1997).</source>
        <translation>Gras, Schafe und Wölfe steigen und fallen im Wechsel. Nach Wilensky (1997).</translation>
    </message>
    <message>
        <source>Grazed</source>
        <translation>Abgeweidet</translation>
    </message>
    <message>
        <source>Grazers and predators arise from one stock of neural creatures.</source>
        <translation>Weidetiere und Räuber entstehen aus einem Stamm neuronaler Wesen.</translation>
    </message>
    <message>
        <source>Grown</source>
        <translation>Ausgewachsen</translation>
    </message>
    <message>
        <source>Gyration</source>
        <translation>Gyrationsradius</translation>
    </message>
    <message>
        <source>Halve **New plants in a second**, and press **Play**. What becomes of the hunters?

You cannot break anything. Biotope keeps the past, and can go back to any moment of it.

Now press **Open the Workbench**. These pages come along, in the **Notes** panel.</source>
        <translation>Halbieren Sie **Neue Pflanzen pro Sekunde**, und drücken Sie **Abspielen**. Was wird aus den Jägern?

Sie können nichts kaputt machen. Biotope bewahrt die Vergangenheit und kann zu jedem Moment zurück.

Drücken Sie nun **Werkbank öffnen**. Diese Seiten kommen mit, im Bereich **Notizen**.</translation>
    </message>
    <message>
        <source>Halve the weed&apos;s {weed.regrowth}, and watch the pike.</source>
        <translation>Halbieren Sie {weed.regrowth} des Krauts, und beobachten Sie die Hechte.</translation>
    </message>
    <message>
        <source>Halve {person.contacts}, and start again.</source>
        <translation>Halbieren Sie {person.contacts}, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Halve {person.tolerance}, and start again.</source>
        <translation>Halbieren Sie {person.tolerance}, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Halve {plants.regrowth}, and see who goes hungry first.</source>
        <translation>Halbieren Sie {plants.regrowth}, und sehen Sie, wer zuerst hungert.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Harte Samen</translation>
    </message>
    <message>
        <source>Hardship</source>
        <translation>Not</translation>
    </message>
    <message>
        <source>Has had a far one</source>
        <translation>Hatte einen fernen</translation>
    </message>
    <message>
        <source>Has it really learnt anything?</source>
        <translation>Hat es wirklich etwas gelernt?</translation>
    </message>
    <message>
        <source>Has only near friends</source>
        <translation>Hat nur nahe Freunde</translation>
    </message>
    <message>
        <source>Has shortcut</source>
        <translation>Hat Abkürzung</translation>
    </message>
    <message>
        <source>Hawks and starlings</source>
        <translation>Habichte und Stare</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Helping only one&apos;s own sort beats helping all, or nobody. After Hammond and Axelrod (2006).</source>
        <translation>Nur den Seinen zu helfen schlägt es, allen oder keinem zu helfen. Nach Hammond und Axelrod (2006).</translation>
    </message>
    <message>
        <source>Helps all</source>
        <translation>Hilft allen</translation>
    </message>
    <message>
        <source>Helps its own</source>
        <translation>Hilft den Eigenen</translation>
    </message>
    <message>
        <source>Helps nobody</source>
        <translation>Hilft niemandem</translation>
    </message>
    <message>
        <source>Helps only others</source>
        <translation>Hilft nur Fremden</translation>
    </message>
    <message>
        <source>Helps others</source>
        <translation>Hilft anderen</translation>
    </message>
    <message>
        <source>Helps own</source>
        <translation>Hilft den Eigenen</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Henne</translation>
    </message>
    <message>
        <source>Hold a contest against voles that are blind to foxes.</source>
        <translation>Lassen Sie sie gegen Wühlmäuse antreten, die keine Füchse sehen.</translation>
    </message>
    <message>
        <source>Hold the button down to scatter them, or raise {flock.noise}.</source>
        <translation>Halten Sie die Maustaste, um sie zu zerstreuen, oder erhöhen Sie {flock.noise}.</translation>
    </message>
    <message>
        <source>Households, caution and fading immunity.</source>
        <translation>Haushalte, Vorsicht und schwindende Immunität.</translation>
    </message>
    <message>
        <source>How can helpers survive where cheating always pays?</source>
        <translation>Wie überleben Helfer, wo Betrug sich immer lohnt?</translation>
    </message>
    <message>
        <source>How can thousands turn as one without a leader?</source>
        <translation>Wie können Tausende ohne Anführer wie eins wenden?</translation>
    </message>
    <message>
        <source>How catching it is</source>
        <translation>Wie ansteckend sie ist</translation>
    </message>
    <message>
        <source>How closely does a population follow its food?</source>
        <translation>Wie eng folgt eine Population ihrer Nahrung?</translation>
    </message>
    <message>
        <source>How common the red allele is at first</source>
        <translation>Wie häufig das rote Allel anfangs ist</translation>
    </message>
    <message>
        <source>How dense must a forest be for a fire to cross it?</source>
        <translation>Wie dicht muss ein Wald sein, damit ein Feuer ihn durchquert?</translation>
    </message>
    <message>
        <source>How do ants find a good way when none of them knows the map?</source>
        <translation>Wie finden Ameisen einen guten Weg, wenn keine die Karte kennt?</translation>
    </message>
    <message>
        <source>How do moths come to match the bark that they sit on?</source>
        <translation>Wie kommt es, dass Falter zu der Rinde passen, auf der sie sitzen?</translation>
    </message>
    <message>
        <source>How do rivals share the ground without ever fighting?</source>
        <translation>Wie teilen Rivalen den Boden, ohne je zu kämpfen?</translation>
    </message>
    <message>
        <source>How do spots and stripes arise where all was even?</source>
        <translation>Wie entstehen Flecken und Streifen, wo alles gleichmäßig war?</translation>
    </message>
    <message>
        <source>How do thousands keep time without a leader?</source>
        <translation>Wie halten Tausende ohne Anführer den Takt?</translation>
    </message>
    <message>
        <source>How does a network arise that nobody has planned?</source>
        <translation>Wie entsteht ein Netz, das niemand geplant hat?</translation>
    </message>
    <message>
        <source>How far a boid sees the others</source>
        <translation>Wie weit ein Boid die anderen sieht</translation>
    </message>
    <message>
        <source>How far a flash hurries a clock that is nearly due</source>
        <translation>Wie stark ein Blitz eine fast fällige Uhr vorstellt</translation>
    </message>
    <message>
        <source>How far apart two beaks may be and still compete</source>
        <translation>Wie verschieden zwei Schnäbel sein dürfen und noch konkurrieren</translation>
    </message>
    <message>
        <source>How far citizens and police can see</source>
        <translation>Wie weit Bürger und Polizei sehen</translation>
    </message>
    <message>
        <source>How far each moves towards the other</source>
        <translation>Wie weit jeder auf den anderen zugeht</translation>
    </message>
    <message>
        <source>How far from the middle beak there are still seeds</source>
        <translation>Wie weit vom mittleren Schnabel es noch Samen gibt</translation>
    </message>
    <message>
        <source>How far it goes in a step</source>
        <translation>Wie weit es in einem Schritt geht</translation>
    </message>
    <message>
        <source>How far matter spreads as it moves</source>
        <translation>Wie weit sich Materie beim Bewegen verteilt</translation>
    </message>
    <message>
        <source>How far the density may be from the best</source>
        <translation>Wie weit die Dichte von der besten abweichen darf</translation>
    </message>
    <message>
        <source>How far the government is accepted</source>
        <translation>Wie sehr die Regierung anerkannt ist</translation>
    </message>
    <message>
        <source>How large do creatures grow when only the larger can eat?</source>
        <translation>Wie groß werden Wesen, wenn nur das größere fressen kann?</translation>
    </message>
    <message>
        <source>How many birds of the middle beak the island feeds</source>
        <translation>Wie viele Vögel mit mittlerem Schnabel die Insel ernährt</translation>
    </message>
    <message>
        <source>How many sorts there are at the start</source>
        <translation>Wie viele Sorten es am Anfang gibt</translation>
    </message>
    <message>
        <source>How much a chick&apos;s beak differs from its parent&apos;s</source>
        <translation>Wie stark der Schnabel eines Kükens von dem seiner Eltern abweicht</translation>
    </message>
    <message>
        <source>How much a hen&apos;s taste counts; with 0 she takes any cock</source>
        <translation>Wie viel der Geschmack einer Henne zählt; bei 0 nimmt sie jeden Hahn</translation>
    </message>
    <message>
        <source>How much can come of two simple rules?</source>
        <translation>Wie viel kann aus zwei einfachen Regeln werden?</translation>
    </message>
    <message>
        <source>How much each neighbour slows a cell&apos;s growth</source>
        <translation>Wie stark jeder Nachbar das Wachstum einer Zelle bremst</translation>
    </message>
    <message>
        <source>How much error can a crowd bear, and still agree on a direction?</source>
        <translation>Wie viel Irrtum verträgt eine Menge und einigt sich doch auf eine Richtung?</translation>
    </message>
    <message>
        <source>How much faster the longest train gets a cock killed</source>
        <translation>Wie viel schneller die längste Schleppe einen Hahn umbringt</translation>
    </message>
    <message>
        <source>How much of its full height grass grows in a second</source>
        <translation>Welchen Teil seiner vollen Höhe Gras in einer Sekunde wächst</translation>
    </message>
    <message>
        <source>How near a sheep must be to be caught</source>
        <translation>Wie nah ein Schaf sein muss, um gefangen zu werden</translation>
    </message>
    <message>
        <source>How near that is</source>
        <translation>Wie nah das ist</translation>
    </message>
    <message>
        <source>How often in a second one that is sick infects one that is near</source>
        <translation>Wie oft pro Sekunde ein Kranker einen Nahen ansteckt</translation>
    </message>
    <message>
        <source>How quickly a particle loses its speed</source>
        <translation>Wie schnell ein Teilchen sein Tempo verliert</translation>
    </message>
    <message>
        <source>How quickly matter follows its urge</source>
        <translation>Wie schnell Materie ihrem Drang folgt</translation>
    </message>
    <message>
        <source>How quickly the activator decays</source>
        <translation>Wie schnell der Aktivator zerfällt</translation>
    </message>
    <message>
        <source>How quickly the substrate is replaced</source>
        <translation>Wie schnell das Substrat ersetzt wird</translation>
    </message>
    <message>
        <source>How strongly it flies as the others do</source>
        <translation>Wie stark er wie die anderen fliegt</translation>
    </message>
    <message>
        <source>How strongly it is drawn to their middle</source>
        <translation>Wie stark es ihn zu ihrer Mitte zieht</translation>
    </message>
    <message>
        <source>How strongly it shuns them</source>
        <translation>Wie stark er sie meidet</translation>
    </message>
    <message>
        <source>How well the plants with soft seeds grow</source>
        <translation>Wie gut die Pflanzen mit weichen Samen wachsen</translation>
    </message>
    <message>
        <source>However it starts, half of all children come to be sons. After Fisher (1930).</source>
        <translation>Wie es auch beginnt, am Ende ist die Hälfte aller Kinder männlich. Nach Fisher (1930).</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>Knotenpunkte</translation>
    </message>
    <message>
        <source>Hubs, and how people find the short ways.</source>
        <translation>Knotenpunkte, und wie Menschen die kurzen Wege finden.</translation>
    </message>
    <message>
        <source>Humanitarian</source>
        <translation>Menschenfreundlich</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Hunger</translation>
    </message>
    <message>
        <source>If neighbours grow alike, why do differences last?</source>
        <translation>Wenn Nachbarn sich angleichen, warum bleiben Unterschiede?</translation>
    </message>
    <message>
        <source>Illness</source>
        <translation>Krankheitsdauer</translation>
    </message>
    <message>
        <source>Immune</source>
        <translation>Immun</translation>
    </message>
    <message>
        <source>Immunity</source>
        <translation>Immunität</translation>
    </message>
    <message>
        <source>In a colony</source>
        <translation>In einer Kolonie</translation>
    </message>
    <message>
        <source>In a step</source>
        <translation>In einem Schritt</translation>
    </message>
    <message>
        <source>In cells a step</source>
        <translation>In Zellen pro Schritt</translation>
    </message>
    <message>
        <source>In colonies</source>
        <translation>In Kolonien</translation>
    </message>
    <message>
        <source>In steps</source>
        <translation>In Schritten</translation>
    </message>
    <message>
        <source>In the fog</source>
        <translation>Im Nebel</translation>
    </message>
    <message>
        <source>In the rules, give everyone five coins to begin with.</source>
        <translation>Geben Sie in den Regeln allen anfangs fünf Münzen.</translation>
    </message>
    <message>
        <source>In the rules, let fire reach 8 neighbours.</source>
        <translation>Lassen Sie das Feuer in den Regeln 8 Nachbarn erreichen.</translation>
    </message>
    <message>
        <source>In the rules, let six neighbours light a cell too.</source>
        <translation>Lassen Sie in den Regeln auch sechs Nachbarn eine Zelle anzünden.</translation>
    </message>
    <message>
        <source>In the rules, let the players take turns.</source>
        <translation>Lassen Sie die Spieler in den Regeln reihum ziehen.</translation>
    </message>
    <message>
        <source>Inequality</source>
        <translation>Ungleichheit</translation>
    </message>
    <message>
        <source>Infected</source>
        <translation>Infiziert</translation>
    </message>
    <message>
        <source>Infected, and sterile</source>
        <translation>Befallen und unfruchtbar</translation>
    </message>
    <message>
        <source>Is it the birds?</source>
        <translation>Sind es die Vögel?</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>It shuns those that are closer than this</source>
        <translation>Er meidet die, die näher sind als dies</translation>
    </message>
    <message>
        <source>It turns from all that are closer, and heeds nothing else</source>
        <translation>Er wendet sich von allen Näheren ab und beachtet sonst nichts</translation>
    </message>
    <message>
        <source>Its fastest turn, in degrees a second</source>
        <translation>Seine schnellste Drehung in Grad pro Sekunde</translation>
    </message>
    <message>
        <source>Its field of view, in degrees</source>
        <translation>Sein Sichtfeld in Grad</translation>
    </message>
    <message>
        <source>Jailed</source>
        <translation>In Haft</translation>
    </message>
    <message>
        <source>Jams arise from nothing, and travel backwards. After Nagel and Schreckenberg (1992).</source>
        <translation>Staus entstehen aus dem Nichts und wandern rückwärts. Nach Nagel und Schreckenberg (1992).</translation>
    </message>
    <message>
        <source>Jointed bodies learn to swim, each lagoon in its own way.</source>
        <translation>Gegliederte Körper lernen schwimmen, in jeder Lagune auf eigene Weise.</translation>
    </message>
    <message>
        <source>Keep your distance</source>
        <translation>Halte Abstand</translation>
    </message>
    <message>
        <source>Langton&apos;s ant</source>
        <translation>Langtons Ameise</translation>
    </message>
    <message>
        <source>Large beak</source>
        <translation>Großer Schnabel</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Spät</translation>
    </message>
    <message>
        <source>Leaders and ideas.</source>
        <translation>Anführer und Ideen.</translation>
    </message>
    <message>
        <source>Learning, reputation and institutions.</source>
        <translation>Lernen, Ruf und Institutionen.</translation>
    </message>
    <message>
        <source>Legitimacy</source>
        <translation>Legitimität</translation>
    </message>
    <message>
        <source>Lenia</source>
        <translation>Lenia</translation>
    </message>
    <message>
        <source>Lesson: a flock without a leader</source>
        <translation>Lektion: ein Schwarm ohne Anführer</translation>
    </message>
    <message>
        <source>Lesson: epidemics</source>
        <translation>Lektion: Epidemien</translation>
    </message>
    <message>
        <source>Lesson: genetic drift</source>
        <translation>Lektion: Gendrift</translation>
    </message>
    <message>
        <source>Lesson: natural selection</source>
        <translation>Lektion: natürliche Selektion</translation>
    </message>
    <message>
        <source>Lesson: predators and prey</source>
        <translation>Lektion: Räuber und Beute</translation>
    </message>
    <message>
        <source>Lesson: two islands</source>
        <translation>Lektion: zwei Inseln</translation>
    </message>
    <message>
        <source>Let it run, then hold a contest for each side.</source>
        <translation>Lassen Sie es laufen; dann ein Wettkampf für jede Seite.</translation>
    </message>
    <message>
        <source>Lethality</source>
        <translation>Tödlichkeit</translation>
    </message>
    <message>
        <source>Lichen</source>
        <translation>Flechten</translation>
    </message>
    <message>
        <source>Lifespan</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>Light and nutrients never run out, and nothing evolves.</source>
        <translation>Licht und Nährstoffe gehen nie aus, und nichts entwickelt sich.</translation>
    </message>
    <message>
        <source>Likeness</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Lit for</source>
        <translation>Leuchtet noch</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Schloss</translation>
    </message>
    <message>
        <source>Log price</source>
        <translation>Logarithmus des Preises</translation>
    </message>
    <message>
        <source>Longest term</source>
        <translation>Längste Haft</translation>
    </message>
    <message>
        <source>Look inside one</source>
        <translation>In eines hineinsehen</translation>
    </message>
    <message>
        <source>Lower the bridge&apos;s {events.bridge.at} to 0, and start again.</source>
        <translation>Senken Sie {events.bridge.at} der Brücke auf 0, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Lower the fish&apos;s {fish.cohesion}: distance slows it down.</source>
        <translation>Senken Sie {fish.cohesion} der Fische: Abstand bremst die Krankheit.</translation>
    </message>
    <message>
        <source>Lower the hawks&apos; {hawks.speed} until they starve.</source>
        <translation>Senken Sie {hawks.speed} der Habichte, bis sie verhungern.</translation>
    </message>
    <message>
        <source>Lower the mould&apos;s {slime.count}, so that it must choose its ways.</source>
        <translation>Senken Sie {slime.count} des Schleimpilzes, sodass er seine Wege wählen muss.</translation>
    </message>
    <message>
        <source>Lower the north&apos;s {cycles.north.period}, and see whether the grazers keep up.</source>
        <translation>Senken Sie {cycles.north.period} des Nordens, und sehen Sie, ob die Weidetiere mithalten.</translation>
    </message>
    <message>
        <source>Lower the police&apos;s {cop.count} little by little.</source>
        <translation>Senken Sie {cop.count} der Polizei nach und nach.</translation>
    </message>
    <message>
        <source>Lower {beetle.mutation}, start again, and see how long the return takes.</source>
        <translation>Senken Sie {beetle.mutation}, beginnen Sie neu, und sehen Sie, wie lange die Rückkehr dauert.</translation>
    </message>
    <message>
        <source>Lower {boid.sight} until the flocks fall apart.</source>
        <translation>Senken Sie {boid.sight}, bis die Schwärme zerfallen.</translation>
    </message>
    <message>
        <source>Lower {citizen.legitimacy} slowly, and then all at once.</source>
        <translation>Senken Sie {citizen.legitimacy} langsam und dann auf einen Schlag.</translation>
    </message>
    <message>
        <source>Lower {firefly.sight}, and watch for waves.</source>
        <translation>Senken Sie {firefly.sight}, und achten Sie auf Wellen.</translation>
    </message>
    <message>
        <source>Lower {fish.notice}, so that fish eat the last of a colony too.</source>
        <translation>Senken Sie {fish.notice}, sodass Fische auch den Rest einer Kolonie fressen.</translation>
    </message>
    <message>
        <source>Lower {grazers.cost}, so that more live through the winter.</source>
        <translation>Senken Sie {grazers.cost}, sodass mehr den Winter überleben.</translation>
    </message>
    <message>
        <source>Lower {minnow.view}, so that fish cannot see behind.</source>
        <translation>Senken Sie {minnow.view}, sodass Fische nicht nach hinten sehen.</translation>
    </message>
    <message>
        <source>Lower {particle.count}, and see whether less noise is enough.</source>
        <translation>Senken Sie {particle.count}, und sehen Sie, ob weniger Rauschen genügt.</translation>
    </message>
    <message>
        <source>Lower {particle.friction}, and watch the cells burst.</source>
        <translation>Senken Sie {particle.friction}, und sehen Sie die Zellen platzen.</translation>
    </message>
    <message>
        <source>Lower {slime.avoidance} until they mingle.</source>
        <translation>Senken Sie {slime.avoidance}, bis sie sich mischen.</translation>
    </message>
    <message>
        <source>Luck against fitness</source>
        <translation>Zufall gegen Fitness</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>Make the world smaller: are there fewer cultures, or more?</source>
        <translation>Verkleinern Sie die Welt: Gibt es weniger Kulturen oder mehr?</translation>
    </message>
    <message>
        <source>Malaria</source>
        <translation>Malaria</translation>
    </message>
    <message>
        <source>Malaria is a fixed risk in childhood, and anyone may pair with anyone.</source>
        <translation>Malaria ist ein festes Risiko in der Kindheit, und jeder kann sich mit jedem paaren.</translation>
    </message>
    <message>
        <source>Male</source>
        <translation>Männchen</translation>
    </message>
    <message>
        <source>Many</source>
        <translation>Viele</translation>
    </message>
    <message>
        <source>Many sheep feed many wolves, which leave few sheep, and then starve. Meanwhile the grass grows back.</source>
        <translation>Viele Schafe ernähren viele Wölfe, die wenige Schafe übrig lassen und dann verhungern. Inzwischen wächst das Gras nach.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Matter</source>
        <translation>Materie</translation>
    </message>
    <message>
        <source>Matter is neither made nor lost, and rival rules compete for it. After Plantec and others (2023).</source>
        <translation>Materie entsteht und vergeht nicht, und rivalisierende Regeln kämpfen um sie. Nach Plantec und anderen (2023).</translation>
    </message>
    <message>
        <source>Max count</source>
        <translation>Höchstzahl</translation>
    </message>
    <message>
        <source>Mean shade, from dark (0) to pale (1)</source>
        <translation>Mittlere Tönung, von dunkel (0) bis hell (1)</translation>
    </message>
    <message>
        <source>Mean size of beaks</source>
        <translation>Mittlere Schnabelgröße</translation>
    </message>
    <message>
        <source>Meet the creatures</source>
        <translation>Die Wesen kennenlernen</translation>
    </message>
    <message>
        <source>Melting, and the order of atoms.</source>
        <translation>Schmelzen und die Ordnung der Atome.</translation>
    </message>
    <message>
        <source>Memory, mistakes and moving away.</source>
        <translation>Gedächtnis, Irrtümer und Wegzug.</translation>
    </message>
    <message>
        <source>Merit, ageing and lost links.</source>
        <translation>Verdienst, Altern und verlorene Verbindungen.</translation>
    </message>
    <message>
        <source>Metabolism</source>
        <translation>Stoffwechsel</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Middling</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Mild preferences sort a mixed town into quarters. After Schelling (1971).</source>
        <translation>Milde Vorlieben teilen eine gemischte Stadt in Viertel. Nach Schelling (1971).</translation>
    </message>
    <message>
        <source>Milling</source>
        <translation>Kreisen</translation>
    </message>
    <message>
        <source>Minority</source>
        <translation>Minderheit</translation>
    </message>
    <message>
        <source>Moths of each shade, now</source>
        <translation>Falter jeder Tönung, jetzt</translation>
    </message>
    <message>
        <source>Mould and food</source>
        <translation>Pilz und Futter</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>Maul</translation>
    </message>
    <message>
        <source>Move {bark.soot_line}, and watch the moths follow.</source>
        <translation>Verschieben Sie {bark.soot_line}, und sehen Sie die Falter folgen.</translation>
    </message>
    <message>
        <source>Move {lenia.best} a little, and see what survives.</source>
        <translation>Verschieben Sie {lenia.best} ein wenig, und sehen Sie, was überlebt.</translation>
    </message>
    <message>
        <source>Move {magnet.temperature} slowly across 2.27.</source>
        <translation>Schieben Sie {magnet.temperature} langsam über 2,27.</translation>
    </message>
    <message>
        <source>Move {minnow.orientation} slowly up and down: does the school remember?</source>
        <translation>Schieben Sie {minnow.orientation} langsam auf und ab: Erinnert sich der Schwarm?</translation>
    </message>
    <message>
        <source>Move {player.temptation} across 1.8, and then across 2.</source>
        <translation>Schieben Sie {player.temptation} über 1,8 und dann über 2.</translation>
    </message>
    <message>
        <source>Moving is free, all houses are alike, and nobody is kept out.</source>
        <translation>Umziehen ist kostenlos, alle Häuser sind gleich, und niemand wird ausgesperrt.</translation>
    </message>
    <message>
        <source>Much</source>
        <translation>Viel</translation>
    </message>
    <message>
        <source>Murmuration</source>
        <translation>Starenwolke</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>Mutation</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>Mutationsrate</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Neighbours who are alike grow more alike, and yet borders last. After Axelrod (1997).</source>
        <translation>Ähnliche Nachbarn werden ähnlicher, und doch bleiben Grenzen. Nach Axelrod (1997).</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Netzwerke</translation>
    </message>
    <message>
        <source>Neural predators under the classic rules, where the large eat the small.</source>
        <translation>Neuronale Räuber nach den klassischen Regeln: Groß frisst Klein.</translation>
    </message>
    <message>
        <source>New cheat</source>
        <translation>Neuer Betrüger</translation>
    </message>
    <message>
        <source>New clones</source>
        <translation>Neue Klone</translation>
    </message>
    <message>
        <source>New cooperator</source>
        <translation>Neuer Helfer</translation>
    </message>
    <message>
        <source>New plants in a second</source>
        <translation>Neue Pflanzen pro Sekunde</translation>
    </message>
    <message>
        <source>Newcomers link to the well linked, and a few become hubs. After Barabási and Albert (1999).</source>
        <translation>Neue verbinden sich mit gut Vernetzten, und wenige werden Knotenpunkte. Nach Barabási und Albert (1999).</translation>
    </message>
    <message>
        <source>No activator</source>
        <translation>Kein Aktivator</translation>
    </message>
    <message>
        <source>No copy</source>
        <translation>Keine Kopie</translation>
    </message>
    <message>
        <source>No grains</source>
        <translation>Keine Körner</translation>
    </message>
    <message>
        <source>No rule speaks of a flock, and yet there is one. A pattern of the whole that comes from the parts&apos; simple rules is called **emergence**.

1. How does a direction spread to birds that cannot see each other?
2. Could you have found the flock by studying one bird alone?
3. Where do people form patterns that nobody has planned?</source>
        <translation>Keine Regel spricht von einem Schwarm, und doch gibt es einen. Ein Muster des Ganzen, das aus einfachen Regeln der Teile entsteht, heißt **Emergenz**.

1. Wie breitet sich eine Richtung zu Vögeln aus, die einander nicht sehen?
2. Hättest du den Schwarm entdeckt, wenn du nur einen Vogel untersucht hättest?
3. Wo bilden Menschen Muster, die niemand geplant hat?</translation>
    </message>
    <message>
        <source>No wolves</source>
        <translation>Keine Wölfe</translation>
    </message>
    <message>
        <source>Nobody can hide, fight back or work together.</source>
        <translation>Niemand kann sich verstecken, sich wehren oder zusammenarbeiten.</translation>
    </message>
    <message>
        <source>Nobody feeds or dies, so no mould can win.</source>
        <translation>Niemand frisst oder stirbt, also kann kein Schleimpilz gewinnen.</translation>
    </message>
    <message>
        <source>Nobody learns within a life, and bodies do not evolve.</source>
        <translation>Niemand lernt im Laufe des Lebens, und die Körper entwickeln sich nicht.</translation>
    </message>
    <message>
        <source>Nobody plans a pile, and yet the chips end up in a few. After Resnick (1994).</source>
        <translation>Niemand plant einen Haufen, und doch landen die Späne in wenigen. Nach Resnick (1994).</translation>
    </message>
    <message>
        <source>Nobody stores food, sleeps or knows the time of year.</source>
        <translation>Niemand legt Vorräte an, schläft oder kennt die Jahreszeit.</translation>
    </message>
    <message>
        <source>Nobody swims, and nobody mates.</source>
        <translation>Niemand schwimmt, und niemand paart sich.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Nicht erreicht</translation>
    </message>
    <message>
        <source>Nothing is born, dies or inherits, and energy comes from nowhere.</source>
        <translation>Nichts wird geboren, stirbt oder erbt, und Energie kommt aus dem Nichts.</translation>
    </message>
    <message>
        <source>Nothing rots, and only the pike evolve.</source>
        <translation>Nichts verrottet, und nur die Hechte entwickeln sich.</translation>
    </message>
    <message>
        <source>Nudge {dish.feed} and {dish.removal}.</source>
        <translation>Verschieben Sie {dish.feed} und {dish.removal} ein wenig.</translation>
    </message>
    <message>
        <source>Of the disease, in steps</source>
        <translation>Der Krankheit, in Schritten</translation>
    </message>
    <message>
        <source>On the left island a large body is cheap and a neighbour is a good meal. On the right one it is dear, and only the small are fed. After five minutes a bridge joins the two.</source>
        <translation>Auf der linken Insel ist ein großer Körper billig und ein Nachbar eine gute Mahlzeit. Auf der rechten ist er teuer, und nur die Kleinen werden satt. Nach fünf Minuten verbindet eine Brücke beide.</translation>
    </message>
    <message>
        <source>Once camps have formed, raise {person.tolerance} slowly.</source>
        <translation>Wenn sich Lager gebildet haben, erhöhen Sie langsam {person.tolerance}.</translation>
    </message>
    <message>
        <source>One colour for each culture</source>
        <translation>Eine Farbe je Kultur</translation>
    </message>
    <message>
        <source>One colour for each rule</source>
        <translation>Eine Farbe je Regel</translation>
    </message>
    <message>
        <source>One colour for each sort</source>
        <translation>Eine Farbe für jede Sorte</translation>
    </message>
    <message>
        <source>One copy</source>
        <translation>Eine Kopie</translation>
    </message>
    <message>
        <source>One distance decides whether fish swarm, circle or travel. After Couzin and others (2002).</source>
        <translation>Ein Abstand entscheidet, ob Fische schwärmen, kreisen oder ziehen. Nach Couzin und anderen (2002).</translation>
    </message>
    <message>
        <source>One more grain may do nothing, or start an avalanche of any size. After Bak, Tang and Wiesenfeld (1987).</source>
        <translation>Ein Korn mehr kann nichts tun oder eine Lawine jeder Größe auslösen. Nach Bak, Tang und Wiesenfeld (1987).</translation>
    </message>
    <message>
        <source>One mould weaves a living network.</source>
        <translation>Ein Schleimpilz webt ein lebendes Netz.</translation>
    </message>
    <message>
        <source>One of each</source>
        <translation>Je eines</translation>
    </message>
    <message>
        <source>One species splits in two, with no barrier between them. After Dieckmann and Doebeli (1999).</source>
        <translation>Eine Art spaltet sich in zwei, ohne dass eine Barriere sie trennt. Nach Dieckmann und Doebeli (1999).</translation>
    </message>
    <message>
        <source>One stock of hunters adapts to two unlike islands, until a land bridge opens.</source>
        <translation>Ein Stamm von Jägern passt sich zwei ungleichen Inseln an, bis sich eine Landbrücke öffnet.</translation>
    </message>
    <message>
        <source>Only hard seeds</source>
        <translation>Nur harte Samen</translation>
    </message>
    <message>
        <source>Opinion</source>
        <translation>Meinung</translation>
    </message>
    <message>
        <source>Opinions</source>
        <translation>Meinungen</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>Order from noise</source>
        <translation>Ordnung aus Rauschen</translation>
    </message>
    <message>
        <source>Order is lost above 2.269</source>
        <translation>Über 2,269 geht die Ordnung verloren</translation>
    </message>
    <message>
        <source>Order, from all ways (0) to one way (1)</source>
        <translation>Ordnung, von allen Richtungen (0) bis zu einer (1)</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Ausrichtungszone</translation>
    </message>
    <message>
        <source>Outer fields, and the third dimension.</source>
        <translation>Äußere Felder und die dritte Dimension.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>Overtaking, junctions and lorries.</source>
        <translation>Überholen, Kreuzungen und Lastwagen.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Paint a line of chips, and see whether it lasts.</source>
        <translation>Malen Sie eine Linie aus Spänen und sehen Sie, ob sie bleibt.</translation>
    </message>
    <message>
        <source>Paint black cells into the highway&apos;s path.</source>
        <translation>Malen Sie schwarze Zellen in den Weg der Straße.</translation>
    </message>
    <message>
        <source>Pale</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Particle life</source>
        <translation>Teilchenleben</translation>
    </message>
    <message>
        <source>Particles copy their neighbours&apos; heading, and bands form. After Vicsek and others (1995).</source>
        <translation>Teilchen übernehmen den Kurs ihrer Nachbarn, und Bänder entstehen. Nach Vicsek und anderen (1995).</translation>
    </message>
    <message>
        <source>Particles neither attract nor avoid each other.</source>
        <translation>Die Teilchen ziehen einander weder an noch meiden sie sich.</translation>
    </message>
    <message>
        <source>Past</source>
        <translation>Vergangenheit</translation>
    </message>
    <message>
        <source>Patterns and physics</source>
        <translation>Muster und Physik</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Pause after ten shortcuts, and compare the two curves.</source>
        <translation>Halten Sie nach zehn Abkürzungen an, und vergleichen Sie die Kurven.</translation>
    </message>
    <message>
        <source>Peacocks</source>
        <translation>Pfauen</translation>
    </message>
    <message>
        <source>Penniless</source>
        <translation>Mittellos</translation>
    </message>
    <message>
        <source>People hand coins to each other at random, and a few grow rich. After Drăgulescu and Yakovenko (2000).</source>
        <translation>Leute geben einander zufällig Münzen, und wenige werden reich. Nach Drăgulescu und Yakovenko (2000).</translation>
    </message>
    <message>
        <source>People listen only to those who nearly agree, and camps form. After Deffuant and others (2000).</source>
        <translation>Man hört nur denen zu, die fast zustimmen, und Lager entstehen. Nach Deffuant und anderen (2000).</translation>
    </message>
    <message>
        <source>Perhaps the soot itself darkens the moths. A fair test changes one thing only.

Predict what happens without birds. Then press **Start Again**, set **Birds** to 0, and press **Play**.

One run could be luck. Press **Run It Ten Times**: the band holds ten more runs.</source>
        <translation>Vielleicht macht der Ruß selbst die Falter dunkel. Ein fairer Versuch ändert nur eine Sache.

Sage vorher, was ohne Vögel geschieht. Drücke dann **Von vorn**, stelle **Vögel** auf 0 und drücke **Abspielen**.

Ein Lauf könnte Zufall sein. Drücke **Zehnmal laufen lassen**: Das Band enthält zehn weitere Läufe.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Pin a hawk and follow it through the flock.</source>
        <translation>Heften Sie einen Habicht an, und folgen Sie ihm durch den Schwarm.</translation>
    </message>
    <message>
        <source>Plain cock</source>
        <translation>Schlichter Hahn</translation>
    </message>
    <message>
        <source>Polarisation</source>
        <translation>Polarisierung</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Teich</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>Schütten</translation>
    </message>
    <message>
        <source>Predators and their prey, both with evolving brains.</source>
        <translation>Räuber und Beute, beide mit Gehirnen, die sich entwickeln.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Predict which of the three rules makes the order.

Press **Start Again**, set one of them to 0, and press **Play**. Put it back, and do the same with the other two. Describe what each rule is good for.

Check your answer with **Run It Ten Times**.</source>
        <translation>Sage vorher, welche der drei Regeln die Ordnung schafft.

Drücke **Von vorn**, stelle eine davon auf 0 und drücke **Abspielen**. Stelle sie zurück und mache dasselbe mit den anderen beiden. Beschreibe, wozu jede Regel gut ist.

Prüfe deine Antwort mit **Zehnmal laufen lassen**.</translation>
    </message>
    <message>
        <source>Predict: will 500 flies lose a colour sooner, later, or just as soon?

Press **Start Again**, set **Flies** to 500, and press **Play**. Then press **Run It Ten Times**, and compare the two bands in both charts.</source>
        <translation>Sage vorher: Verlieren 500 Fliegen eine Farbe früher, später oder genauso bald?

Drücke **Von vorn**, stelle **Fliegen** auf 500 und drücke **Abspielen**. Drücke dann **Zehnmal laufen lassen** und vergleiche die zwei Bänder in beiden Diagrammen.</translation>
    </message>
    <message>
        <source>Preference</source>
        <translation>Vorliebe</translation>
    </message>
    <message>
        <source>Press **Clear Trials** and **Start Again**, and set **Rain during the drought** back to 0.1. Switch **Sea between the islands** off, so that finches can cross.

Predict whether the islands will differ more than before, or less. Then press **Play**.

Play on after the drought has ended. Do the large beaks stay?</source>
        <translation>Drücke **Versuche löschen** und **Von vorn**, und stelle **Regen während der Dürre** zurück auf 0,1. Schalte **Meer zwischen den Inseln** aus, damit Finken hinüberkönnen.

Sage vorher, ob sich die Inseln mehr oder weniger unterscheiden als zuvor. Drücke dann **Abspielen**.

Spiele nach dem Ende der Dürre weiter. Bleiben die großen Schnäbel?</translation>
    </message>
    <message>
        <source>Press **Clear Trials** and **Start Again**. Set **Advantage of red** to 0.05, so that red flies have a few more children.

Predict whether red always wins now. Press **Run It Ten Times** with 500 flies, and again with 10.</source>
        <translation>Drücke **Versuche löschen** und **Von vorn**. Stelle **Vorteil von Rot** auf 0,05, damit rote Fliegen etwas mehr Kinder haben.

Sage vorher, ob Rot nun immer gewinnt. Drücke **Zehnmal laufen lassen** mit 500 Fliegen und noch einmal mit 10.</translation>
    </message>
    <message>
        <source>Press **Pause**, and click a creature. The **Inspector** shows its genes, and what it sees in each of eight directions.

The **Brain** tab shows what drives it now, from its senses to its turn and its speed. The full stop key takes one step, so you can watch it think.</source>
        <translation>Drücken Sie **Pause**, und klicken Sie auf ein Wesen. Der **Inspektor** zeigt seine Gene und was es in jeder der acht Richtungen sieht.

Der Reiter **Gehirn** zeigt, was es gerade antreibt, von den Sinnen bis zu Drehung und Tempo. Die Punkttaste geht einen Schritt weiter, sodass Sie ihm beim Denken zusehen können.</translation>
    </message>
    <message>
        <source>Press **Play**, and watch both charts.

Click a pale moth, and see how long it lasts. Then click a dark one.

Was your prediction right? Did any single moth change its shade?</source>
        <translation>Drücke **Abspielen** und beobachte beide Diagramme.

Klicke auf einen hellen Falter und sieh, wie lange er durchhält. Klicke dann auf einen dunklen.

War deine Vorhersage richtig? Hat irgendein einzelner Falter seine Tönung geändert?</translation>
    </message>
    <message>
        <source>Press **Play**, and watch the colours and the chart.

Click a bird at the front of a flock, and follow it for a while. Is it a leader?</source>
        <translation>Drücke **Abspielen** und beobachte die Farben und das Diagramm.

Klicke auf einen Vogel an der Spitze eines Schwarms und verfolge ihn eine Weile. Ist er ein Anführer?</translation>
    </message>
    <message>
        <source>Press **Play**.

Enlarge the chart of the animals with its first button, and drag across a few waves to zoom in. Who reaches a peak first, the sheep or the wolves? Why?</source>
        <translation>Drücke **Abspielen**.

Vergrößere das Diagramm der Tiere mit seinem ersten Knopf und ziehe über ein paar Wellen, um hineinzuzoomen. Wer erreicht zuerst einen Gipfel, die Schafe oder die Wölfe? Warum?</translation>
    </message>
    <message>
        <source>Press **Play**.

Why does the curve rise slowly at first, and then fast? Why does it fall, although nobody does anything about it?</source>
        <translation>Drücke **Abspielen**.

Warum steigt die Kurve erst langsam und dann schnell? Warum fällt sie, obwohl niemand etwas dagegen tut?</translation>
    </message>
    <message>
        <source>Press **Play**. The charts shade the drought.

Which changes first, the number or the beaks? Click a finch on each island, and compare them.</source>
        <translation>Drücke **Abspielen**. Die Diagramme schattieren die Dürre.

Was ändert sich zuerst, die Zahl oder die Schnäbel? Klicke auf jeder Insel auf einen Finken und vergleiche sie.</translation>
    </message>
    <message>
        <source>Press **Play**. What becomes of the red allele? Once a colour has gone, can it return?

Would the same colour win again? Press **Run It Ten Times**, and look at how wide the band is.</source>
        <translation>Drücke **Abspielen**. Was wird aus dem roten Allel? Kann eine Farbe zurückkommen, wenn sie einmal verschwunden ist?

Würde wieder dieselbe Farbe gewinnen? Drücke **Zehnmal laufen lassen** und sieh dir an, wie breit das Band ist.</translation>
    </message>
    <message>
        <source>Press **Start Again**, and set **How catching it is** back to 0.5. Set **Share vaccinated at the start** to 0.8.

The second chart counts only people without the vaccine. Predict how many of them will catch it, and press **Play**.

What is the smallest share that keeps the outbreak small in all of ten runs?</source>
        <translation>Drücke **Von vorn** und stelle **Wie ansteckend sie ist** zurück auf 0,5. Stelle **Anteil der anfangs Geimpften** auf 0,8.

Das zweite Diagramm zählt nur Menschen ohne Impfung. Sage vorher, wie viele von ihnen sich anstecken, und drücke **Abspielen**.

Welches ist der kleinste Anteil, der den Ausbruch in allen zehn Läufen klein hält?</translation>
    </message>
    <message>
        <source>Press 2 over the water to release a school.</source>
        <translation>Drücken Sie 2 über dem Wasser, um einen Schwarm auszusetzen.</translation>
    </message>
    <message>
        <source>Press A, and draw into the ashes.</source>
        <translation>Drücken Sie A, und zeichnen Sie in die Asche.</translation>
    </message>
    <message>
        <source>Press C, and drag out a species of your own.</source>
        <translation>Drücken Sie C, und ziehen Sie eine eigene Art auf.</translation>
    </message>
    <message>
        <source>Press P, and paint one mould into another&apos;s land.</source>
        <translation>Drücken Sie P, und malen Sie einen Schleimpilz in das Land eines anderen.</translation>
    </message>
    <message>
        <source>Press Pour, and look at the pattern that is left.</source>
        <translation>Drücken Sie Pour und betrachten Sie das Muster, das bleibt.</translation>
    </message>
    <message>
        <source>Press U for a minute, then click one and open Family.</source>
        <translation>Drücken Sie für eine Minute U, klicken Sie dann einen an, und öffnen Sie Familie.</translation>
    </message>
    <message>
        <source>Press U for a minute, then click the largest hunter.</source>
        <translation>Drücken Sie U, warten Sie, und klicken Sie auf den größten Jäger.</translation>
    </message>
    <message>
        <source>Press U, and wait for step 10,000.</source>
        <translation>Drücken Sie U, und warten Sie auf Schritt 10.000.</translation>
    </message>
    <message>
        <source>Press U, and watch giants and dwarfs arise.</source>
        <translation>Drücken Sie U, und sehen Sie Riesen und Zwerge entstehen.</translation>
    </message>
    <message>
        <source>Press W, and build a wall across a busy trail.</source>
        <translation>Drücken Sie W, und bauen Sie eine Wand über eine belebte Spur.</translation>
    </message>
    <message>
        <source>Press W, and build a wall across a thick vein.</source>
        <translation>Drücken Sie W, und bauen Sie eine Wand über eine dicke Ader.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Prices, friends and other bars.</source>
        <translation>Preise, Freunde und andere Bars.</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Geschützt</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Sog</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Ruhig</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Rain during the drought</source>
        <translation>Regen während der Dürre</translation>
    </message>
    <message>
        <source>Raise the grazers&apos; {grazers.sight_cost}, and watch their sight.</source>
        <translation>Erhöhen Sie {grazers.sight_cost} der Weidetiere, und beobachten Sie ihre Sehkraft.</translation>
    </message>
    <message>
        <source>Raise the left lagoon&apos;s {swimmers.thickness@thin_water}, and watch the oars.</source>
        <translation>Erhöhen Sie {swimmers.thickness@thin_water} der linken Lagune, und beobachten Sie die Ruder.</translation>
    </message>
    <message>
        <source>Raise the north&apos;s {cycles.north.low}, for milder winters.</source>
        <translation>Erhöhen Sie {cycles.north.low} des Nordens, für mildere Winter.</translation>
    </message>
    <message>
        <source>Raise the pike&apos;s {pike.speed}, and see which prey suffers.</source>
        <translation>Erhöhen Sie {pike.speed} der Hechte, und sehen Sie, welche Beute leidet.</translation>
    </message>
    <message>
        <source>Raise the predators&apos; {predators.speed}, and watch the grazers&apos; agility.</source>
        <translation>Erhöhen Sie {predators.speed} der Räuber, und beobachten Sie die Wendigkeit der Weidetiere.</translation>
    </message>
    <message>
        <source>Raise the wolves&apos; {wolf.gain}, and watch the swings.</source>
        <translation>Erhöhen Sie {wolf.gain} der Wölfe, und beobachten Sie die Ausschläge.</translation>
    </message>
    <message>
        <source>Raise {alga.shade}, which makes a large body costly.</source>
        <translation>Erhöhen Sie {alga.shade}, was einen großen Körper teuer macht.</translation>
    </message>
    <message>
        <source>Raise {ants.decay} until the trails cannot last.</source>
        <translation>Erhöhen Sie {ants.decay}, bis die Spuren nicht mehr halten.</translation>
    </message>
    <message>
        <source>Raise {fish.lethality}: is a deadlier disease more successful?</source>
        <translation>Erhöhen Sie {fish.lethality}: Ist eine tödlichere Krankheit erfolgreicher?</translation>
    </message>
    <message>
        <source>Raise {flagellate.mouth}, and see whether bodies grow to match.</source>
        <translation>Erhöhen Sie {flagellate.mouth}, und sehen Sie, ob die Körper mitwachsen.</translation>
    </message>
    <message>
        <source>Raise {flock.cohesion}, and watch the sheets tear.</source>
        <translation>Erhöhen Sie {flock.cohesion}, und sehen Sie die Schleier reißen.</translation>
    </message>
    <message>
        <source>Raise {fly.advantage} a little, and count how often red still loses.</source>
        <translation>Erhöhen Sie {fly.advantage} ein wenig, und zählen Sie, wie oft Rot noch verliert.</translation>
    </message>
    <message>
        <source>Raise {fox.speed}, and see whether the voles keep up.</source>
        <translation>Erhöhen Sie {fox.speed} der Füchse, und sehen Sie, ob die Wühlmäuse mithalten.</translation>
    </message>
    <message>
        <source>Raise {grass.regrowth}, the time that grass needs, until the wolves die out.</source>
        <translation>Erhöhen Sie {grass.regrowth}, die Zeit, die Gras braucht, bis die Wölfe aussterben.</translation>
    </message>
    <message>
        <source>Raise {hunters.eat_ratio}, so that only giants can eat.</source>
        <translation>Erhöhen Sie {hunters.eat_ratio}, sodass nur Riesen fressen können.</translation>
    </message>
    <message>
        <source>Raise {island.overlap} until no beak is worth having apart.</source>
        <translation>Erhöhen Sie {island.overlap}, bis sich kein eigener Schnabel mehr lohnt.</translation>
    </message>
    <message>
        <source>Raise {island.seeds}, and see whether the split comes sooner.</source>
        <translation>Erhöhen Sie {island.seeds}, und sehen Sie, ob die Spaltung früher kommt.</translation>
    </message>
    <message>
        <source>Raise {lenia.reach} very slowly, and the creature grows.</source>
        <translation>Erhöhen Sie {lenia.reach} sehr langsam, und das Wesen wächst.</translation>
    </message>
    <message>
        <source>Raise {particle.noise} until the order breaks down.</source>
        <translation>Erhöhen Sie {particle.noise}, bis die Ordnung zusammenbricht.</translation>
    </message>
    <message>
        <source>Raise {peafowl.burden}, and see whether the trains shrink.</source>
        <translation>Erhöhen Sie {peafowl.burden}, und sehen Sie, ob die Schleppen schrumpfen.</translation>
    </message>
    <message>
        <source>Raise {person.count}, and see whether the chart changes its shape.</source>
        <translation>Erhöhen Sie {person.count}, und sehen Sie, ob das Diagramm seine Form ändert.</translation>
    </message>
    <message>
        <source>Raise {person.pull}: does it change the end, or only the pace?</source>
        <translation>Erhöhen Sie {person.pull}: Ändert das den Ausgang oder nur das Tempo?</translation>
    </message>
    <message>
        <source>Raise {planet.brightening}, and see when life gives out.</source>
        <translation>Erhöhen Sie {planet.brightening}, und sehen Sie, wann das Leben aufgibt.</translation>
    </message>
    <message>
        <source>Raise {plot.death}, and watch the temperature.</source>
        <translation>Erhöhen Sie {plot.death}, und beobachten Sie die Temperatur.</translation>
    </message>
    <message>
        <source>Raise {settler.cost}, and see who is left.</source>
        <translation>Erhöhen Sie {settler.cost}, und sehen Sie, wer übrig bleibt.</translation>
    </message>
    <message>
        <source>Raise {settler.mutation_rate}, so that neighbours are less alike.</source>
        <translation>Erhöhen Sie {settler.mutation_rate}, sodass Nachbarn einander weniger gleichen.</translation>
    </message>
    <message>
        <source>Raise {slime.sensor_angle} past {slime.rotation}.</source>
        <translation>Erhöhen Sie {slime.sensor_angle} über {slime.rotation} hinaus.</translation>
    </message>
    <message>
        <source>Raise {slime.sensor_distance}, and watch the meshes widen.</source>
        <translation>Erhöhen Sie {slime.sensor_distance}, und sehen Sie die Maschen weiter werden.</translation>
    </message>
    <message>
        <source>Raise {snail.new_clones} until the clones are as varied as the rest.</source>
        <translation>Erhöhen Sie {snail.new_clones}, bis die Klone so vielfältig sind wie die übrigen.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>Rebel</source>
        <translation>Rebell</translation>
    </message>
    <message>
        <source>Rebellion</source>
        <translation>Aufstand</translation>
    </message>
    <message>
        <source>Rebels</source>
        <translation>Rebellen</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Genesen</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Erholung</translation>
    </message>
    <message>
        <source>Red Queen</source>
        <translation>Rote Königin</translation>
    </message>
    <message>
        <source>Regrowth</source>
        <translation>Nachwuchs</translation>
    </message>
    <message>
        <source>Removal</source>
        <translation>Abbau</translation>
    </message>
    <message>
        <source>Repulsion</source>
        <translation>Abstoßung</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Ruhe</translation>
    </message>
    <message>
        <source>Rewired</source>
        <translation>Umgelegt</translation>
    </message>
    <message>
        <source>Rich</source>
        <translation>Reich</translation>
    </message>
    <message>
        <source>Rival moulds</source>
        <translation>Rivalisierende Pilze</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Sandpile</source>
        <translation>Sandhaufen</translation>
    </message>
    <message>
        <source>Scent, and a queen.</source>
        <translation>Duft und eine Königin.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Sea between the islands</source>
        <translation>Meer zwischen den Inseln</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Sucht</translation>
    </message>
    <message>
        <source>Seasons</source>
        <translation>Jahreszeiten</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Startwerte</translation>
    </message>
    <message>
        <source>Segregation</source>
        <translation>Segregation</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Set the birds&apos; {bird.count} to 0, and start again.</source>
        <translation>Stellen Sie {bird.count} der Vögel auf 0, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Set the marsh&apos;s {hunters.cost@marsh} to 4, as on the meadow.</source>
        <translation>Stellen Sie {hunters.cost@marsh} im Sumpf auf 4, wie auf der Wiese.</translation>
    </message>
    <message>
        <source>Set the starlings&apos; {starlings.alignment} to 0, and watch the kills.</source>
        <translation>Stellen Sie {starlings.alignment} der Stare auf 0, und beobachten Sie die Fänge.</translation>
    </message>
    <message>
        <source>Set the wolves&apos; {wolf.count} to 0, and start again.</source>
        <translation>Stellen Sie {wolf.count} der Wölfe auf 0, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Set {ant.count} to 2.</source>
        <translation>Stellen Sie {ant.count} auf 2.</translation>
    </message>
    <message>
        <source>Set {ants.scouts} to 0, and see who finds the next patch.</source>
        <translation>Stellen Sie {ants.scouts} auf 0, und sehen Sie, wer das nächste Futter findet.</translation>
    </message>
    <message>
        <source>Set {beetle.first_sons} to 0.9, and start again.</source>
        <translation>Stellen Sie {beetle.first_sons} auf 0,9, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Set {boid.alignment} to 0, and bring it slowly back.</source>
        <translation>Stellen Sie {boid.alignment} auf 0, und holen Sie den Wert langsam zurück.</translation>
    </message>
    <message>
        <source>Set {boid.separation} to 0, and watch the flocks shrink.</source>
        <translation>Stellen Sie {boid.separation} auf 0, und sehen Sie die Schwärme schrumpfen.</translation>
    </message>
    <message>
        <source>Set {breeders.fatigue} to 0, so that only mass decides a fight.</source>
        <translation>Stellen Sie {breeders.fatigue} auf 0, sodass nur die Masse einen Kampf entscheidet.</translation>
    </message>
    <message>
        <source>Set {breeders.spoils} to 0, so that a kill feeds whoever comes by.</source>
        <translation>Stellen Sie {breeders.spoils} auf 0, sodass ein Opfer jeden nährt, der vorbeikommt.</translation>
    </message>
    <message>
        <source>Set {car.dawdling} to 0, and see the jams dissolve.</source>
        <translation>Stellen Sie {car.dawdling} auf 0, und sehen Sie die Staus verschwinden.</translation>
    </message>
    <message>
        <source>Set {cop.longest_term} to 0.</source>
        <translation>Stellen Sie {cop.longest_term} auf 0.</translation>
    </message>
    <message>
        <source>Set {dish.feed} to 0.03 and {dish.removal} to 0.062.</source>
        <translation>Stellen Sie {dish.feed} auf 0,03 und {dish.removal} auf 0,062.</translation>
    </message>
    <message>
        <source>Set {dish.stickiness} to 0.05, and start again.</source>
        <translation>Stellen Sie {dish.stickiness} auf 0,05, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Set {firefly.coupling} to 0, and start again.</source>
        <translation>Stellen Sie {firefly.coupling} auf 0, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Set {fish.waning} to 0, so that immunity lasts.</source>
        <translation>Stellen Sie {fish.waning} auf 0, sodass die Immunität bleibt.</translation>
    </message>
    <message>
        <source>Set {flock.alignment} to 0, and bring it slowly back.</source>
        <translation>Stellen Sie {flock.alignment} auf 0, und holen Sie den Wert langsam zurück.</translation>
    </message>
    <message>
        <source>Set {flow.mutation_rate} to 0, and count the colours that last.</source>
        <translation>Stellen Sie {flow.mutation_rate} auf 0, und zählen Sie die Farben, die bleiben.</translation>
    </message>
    <message>
        <source>Set {fly.count} to 20, start again, and then try 1,000.</source>
        <translation>Stellen Sie {fly.count} auf 20, beginnen Sie neu, und versuchen Sie dann 1000.</translation>
    </message>
    <message>
        <source>Set {fly.frequency} to 0.1, and start again with several seeds.</source>
        <translation>Stellen Sie {fly.frequency} auf 0,1, und beginnen Sie mit mehreren Startwerten neu.</translation>
    </message>
    <message>
        <source>Set {forest.density} to 0.57, start again, and then try 0.62.</source>
        <translation>Stellen Sie {forest.density} auf 0,57, beginnen Sie neu, und versuchen Sie dann 0,62.</translation>
    </message>
    <message>
        <source>Set {forest.density} to 0.59, and start again with several seeds.</source>
        <translation>Stellen Sie {forest.density} auf 0,59, und beginnen Sie mit mehreren Startwerten neu.</translation>
    </message>
    <message>
        <source>Set {ground.density} to 0.5, and start again.</source>
        <translation>Stellen Sie {ground.density} auf 0,5, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Set {household.minority} to 0.2, and start again.</source>
        <translation>Stellen Sie {household.minority} auf 0,2, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Set {household.wanted} to 0.3, and start again.</source>
        <translation>Stellen Sie {household.wanted} auf 0,3, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Set {household.wanted} to 0.7, and then to 0.8.</source>
        <translation>Stellen Sie {household.wanted} auf 0,7 und dann auf 0,8.</translation>
    </message>
    <message>
        <source>Set {hunters.grazing_penalty} to 0, so that giants can graze too.</source>
        <translation>Stellen Sie {hunters.grazing_penalty} auf 0, sodass auch Riesen weiden können.</translation>
    </message>
    <message>
        <source>Set {hunters.mutation_rate} to 0, and see whether the change stops.</source>
        <translation>Stellen Sie {hunters.mutation_rate} auf 0, und sehen Sie, ob der Wandel aufhört.</translation>
    </message>
    <message>
        <source>Set {lenia.soup} to 0.5, and start again.</source>
        <translation>Stellen Sie {lenia.soup} auf 0,5, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Set {life.density} to 0.05, start again, and then try 0.8.</source>
        <translation>Stellen Sie {life.density} auf 0,05, beginnen Sie neu, und versuchen Sie dann 0,8.</translation>
    </message>
    <message>
        <source>Set {magnet.temperature} to 5, and then at once to 1.</source>
        <translation>Stellen Sie {magnet.temperature} auf 5 und dann sofort auf 1.</translation>
    </message>
    <message>
        <source>Set {minnow.orientation} to 0, and then to 12.</source>
        <translation>Stellen Sie {minnow.orientation} auf 0 und dann auf 12.</translation>
    </message>
    <message>
        <source>Set {moth.mutation} to 0, wait, and then move {bark.soot_line}.</source>
        <translation>Stellen Sie {moth.mutation} auf 0, warten Sie, und verschieben Sie dann {bark.soot_line}.</translation>
    </message>
    <message>
        <source>Set {particle.noise} to 0, and wait for one colour.</source>
        <translation>Stellen Sie {particle.noise} auf 0, und warten Sie auf eine einzige Farbe.</translation>
    </message>
    <message>
        <source>Set {particle.sorts} to 2, and start again.</source>
        <translation>Stellen Sie {particle.sorts} auf 2, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Set {patron.count} to 10, and compare the swings.</source>
        <translation>Stellen Sie {patron.count} auf 10, und vergleichen Sie die Ausschläge.</translation>
    </message>
    <message>
        <source>Set {peafowl.choosiness} to 0, and start again.</source>
        <translation>Stellen Sie {peafowl.choosiness} auf 0, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Set {person.anaemia} to 0, and see whether the allele takes over.</source>
        <translation>Stellen Sie {person.anaemia} auf 0, und sehen Sie, ob sich das Allel durchsetzt.</translation>
    </message>
    <message>
        <source>Set {person.degree} to 2, and start again.</source>
        <translation>Stellen Sie {person.degree} auf 2, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Set {person.first_cases} to 1, and start again with several seeds.</source>
        <translation>Stellen Sie {person.first_cases} auf 1, und beginnen Sie mit mehreren Startwerten neu.</translation>
    </message>
    <message>
        <source>Set {person.malaria} to 0, and watch the allele fade.</source>
        <translation>Stellen Sie {person.malaria} auf 0, und sehen Sie das Allel schwinden.</translation>
    </message>
    <message>
        <source>Set {person.transmissibility} to 0.2, and start again.</source>
        <translation>Stellen Sie {person.transmissibility} auf 0,2, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Set {player.temptation} to 1.2, and look at the cheats&apos; shapes.</source>
        <translation>Stellen Sie {player.temptation} auf 1,2, und betrachten Sie die Formen der Betrüger.</translation>
    </message>
    <message>
        <source>Set {settler.benefit} to 0.</source>
        <translation>Stellen Sie {settler.benefit} auf 0.</translation>
    </message>
    <message>
        <source>Set {snail.contagion} to 0, and wait for the next clone.</source>
        <translation>Stellen Sie {snail.contagion} auf 0, und warten Sie auf den nächsten Klon.</translation>
    </message>
    <message>
        <source>Set {swimmers.limb_mutation} to 0, and start again.</source>
        <translation>Stellen Sie {swimmers.limb_mutation} auf 0, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Set {village.traits_each} to 3, and start again.</source>
        <translation>Stellen Sie {village.traits_each} auf 3, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Set {village.traits_each} to 30, and start again.</source>
        <translation>Stellen Sie {village.traits_each} auf 30, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Set {web.preference} to 0, and start again.</source>
        <translation>Stellen Sie {web.preference} auf 0, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Set {web.preference} to 2, and start again.</source>
        <translation>Stellen Sie {web.preference} auf 2, und beginnen Sie neu.</translation>
    </message>
    <message>
        <source>Several sorts of matter, and most of the paper&apos;s rings.</source>
        <translation>Mehrere Arten von Materie und die meisten Ringe des Artikels.</translation>
    </message>
    <message>
        <source>Sex holds off clones that breed twice as fast, but only while there are parasites. After Hamilton (1980).</source>
        <translation>Sex hält Klone in Schach, die sich doppelt so schnell vermehren, aber nur solange es Parasiten gibt. Nach Hamilton (1980).</translation>
    </message>
    <message>
        <source>Sex ratio</source>
        <translation>Geschlechterverhältnis</translation>
    </message>
    <message>
        <source>Sex, old age, credit and combat.</source>
        <translation>Fortpflanzung, Alter, Kredit und Kampf.</translation>
    </message>
    <message>
        <source>Sexual</source>
        <translation>Geschlechtlich</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Schattierung</translation>
    </message>
    <message>
        <source>Shade is one smooth gene, and a moth has one parent.</source>
        <translation>Die Tönung ist ein einziges stufenloses Gen, und ein Falter hat nur einen Elternteil.</translation>
    </message>
    <message>
        <source>Shades</source>
        <translation>Tönungen</translation>
    </message>
    <message>
        <source>Share of red alleles</source>
        <translation>Anteil der roten Allele</translation>
    </message>
    <message>
        <source>Share of the ground with grass</source>
        <translation>Anteil des Bodens mit Gras</translation>
    </message>
    <message>
        <source>Share of the unvaccinated who have caught it</source>
        <translation>Anteil der Ungeimpften, die sich angesteckt haben</translation>
    </message>
    <message>
        <source>Share vaccinated at the start</source>
        <translation>Anteil der anfangs Geimpften</translation>
    </message>
    <message>
        <source>Sheep eat grass, and wolves eat sheep. Whoever finds too little starves, and whoever lives may have young.

Sketch a chart: how will the numbers of sheep and of wolves change over time? Will the wolves eat every sheep?</source>
        <translation>Schafe fressen Gras, und Wölfe fressen Schafe. Wer zu wenig findet, verhungert, und wer lebt, kann Junge bekommen.

Skizziere ein Diagramm: Wie ändern sich die Zahlen der Schafe und der Wölfe mit der Zeit? Fressen die Wölfe alle Schafe?</translation>
    </message>
    <message>
        <source>Showy cock</source>
        <translation>Prächtiger Hahn</translation>
    </message>
    <message>
        <source>Sick</source>
        <translation>Krank</translation>
    </message>
    <message>
        <source>Sick at the same time</source>
        <translation>Gleichzeitig krank</translation>
    </message>
    <message>
        <source>Sick for</source>
        <translation>Noch krank für</translation>
    </message>
    <message>
        <source>Sickle</source>
        <translation>Sichelzelle</translation>
    </message>
    <message>
        <source>Sickle cells</source>
        <translation>Sichelzellen</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sehkraft</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Einzeln</translation>
    </message>
    <message>
        <source>Single cells evolve into bodies that are too large to swallow. After Boraas and others (1998).</source>
        <translation>Aus Einzellern werden Körper, die zu groß zum Verschlucken sind. Nach Boraas und anderen (1998).</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Slime mould</source>
        <translation>Schleimpilz</translation>
    </message>
    <message>
        <source>Small beak</source>
        <translation>Kleiner Schnabel</translation>
    </message>
    <message>
        <source>Small world</source>
        <translation>Kleine Welt</translation>
    </message>
    <message>
        <source>Society</source>
        <translation>Gesellschaft</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Weiche Samen</translation>
    </message>
    <message>
        <source>Soft seeds</source>
        <translation>Weiche Samen</translation>
    </message>
    <message>
        <source>Sons</source>
        <translation>Söhne</translation>
    </message>
    <message>
        <source>Sons and daughters cost the same, and brothers do not compete for mates.</source>
        <translation>Söhne und Töchter kosten gleich viel, und Brüder konkurrieren nicht um Partnerinnen.</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>Ruß</translation>
    </message>
    <message>
        <source>Soot has blackened the trees of this wood. The moths on them come in every shade, from dark to pale. A moth keeps its shade for life, and its young are nearly like it.

The red birds eat the moths that they can see.

Write down: what will the moths look like in 40 seconds, and why?</source>
        <translation>Ruß hat die Bäume dieses Waldes geschwärzt. Die Falter darauf gibt es in jeder Tönung, von dunkel bis hell. Ein Falter behält seine Tönung sein Leben lang, und seine Jungen sind fast wie er.

Die roten Vögel fressen die Falter, die sie sehen können.

Schreibe auf: Wie sehen die Falter in 40 Sekunden aus, und warum?</translation>
    </message>
    <message>
        <source>Soot line</source>
        <translation>Rußgrenze</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>Sorts</source>
        <translation>Sorten</translation>
    </message>
    <message>
        <source>Soup</source>
        <translation>Ursuppe</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Speciation</source>
        <translation>Artbildung</translation>
    </message>
    <message>
        <source>Species at war over a fixed amount of mass.</source>
        <translation>Arten im Krieg um eine feste Menge Masse.</translation>
    </message>
    <message>
        <source>Specks</source>
        <translation>Stäubchen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Spice</source>
        <translation>Gewürz</translation>
    </message>
    <message>
        <source>Spillover</source>
        <translation>Einschleppung</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Spins copy their neighbours, until heat breaks their order. After Ising (1925) and Onsager (1944).</source>
        <translation>Spins folgen ihren Nachbarn, bis Wärme ihre Ordnung bricht. Nach Ising (1925) und Onsager (1944).</translation>
    </message>
    <message>
        <source>Spots and stripes</source>
        <translation>Flecken und Streifen</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Fächerung</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Steht</translation>
    </message>
    <message>
        <source>Start again with other seeds, and compare where the trains end up.</source>
        <translation>Beginnen Sie mit anderen Startwerten neu, und vergleichen Sie, wo die Schleppen enden.</translation>
    </message>
    <message>
        <source>Stay together</source>
        <translation>Bleibt zusammen</translation>
    </message>
    <message>
        <source>Stays at home</source>
        <translation>Bleibt daheim</translation>
    </message>
    <message>
        <source>Stickiness</source>
        <translation>Klebrigkeit</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Vorrat</translation>
    </message>
    <message>
        <source>Struck</source>
        <translation>Betroffen</translation>
    </message>
    <message>
        <source>Substrate</source>
        <translation>Substrat</translation>
    </message>
    <message>
        <source>Sugar</source>
        <translation>Zucker</translation>
    </message>
    <message>
        <source>Sugarscape</source>
        <translation>Sugarscape</translation>
    </message>
    <message>
        <source>Summer in the north is winter in the south, and the grazers rise and fall with the grass.</source>
        <translation>Sommer im Norden ist Winter im Süden, und die Weidetiere kommen und gehen mit dem Gras.</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Swarm, mill and school</source>
        <translation>Schwarm, Mühle und Schule</translation>
    </message>
    <message>
        <source>Swarms</source>
        <translation>Schwärme</translation>
    </message>
    <message>
        <source>Swimmers</source>
        <translation>Schwimmer</translation>
    </message>
    <message>
        <source>Switch {beetle.fathers} off, and watch the sons dwindle.</source>
        <translation>Schalten Sie {beetle.fathers} aus, und sehen Sie die Söhne schwinden.</translation>
    </message>
    <message>
        <source>Switch {finch.choosing} off, and watch the two merge.</source>
        <translation>Schalten Sie {finch.choosing} aus, und sehen Sie die beiden verschmelzen.</translation>
    </message>
    <message>
        <source>Switch {trader.trade} off, start again, and count who survives.</source>
        <translation>Schalten Sie {trader.trade} aus, beginnen Sie neu, und zählen Sie die Überlebenden.</translation>
    </message>
    <message>
        <source>Synchrony</source>
        <translation>Gleichtakt</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Kennzeichen</translation>
    </message>
    <message>
        <source>Take a rule away</source>
        <translation>Eine Regel wegnehmen</translation>
    </message>
    <message>
        <source>Talks</source>
        <translation>Gespräche</translation>
    </message>
    <message>
        <source>Taste</source>
        <translation>Geschmack</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Temptation</source>
        <translation>Versuchung</translation>
    </message>
    <message>
        <source>Ten of the 1,500 people in this town are sick. They can infect those whom they pass. After four seconds they recover, and cannot catch it again.

Sketch a chart of how many are sick at the same time. Will everybody catch it?</source>
        <translation>Zehn der 1500 Menschen in dieser Stadt sind krank. Sie können anstecken, wem sie begegnen. Nach vier Sekunden sind sie gesund und können die Krankheit nicht wieder bekommen.

Skizziere ein Diagramm, wie viele gleichzeitig krank sind. Werden sich alle anstecken?</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Haft</translation>
    </message>
    <message>
        <source>Termites</source>
        <translation>Termiten</translation>
    </message>
    <message>
        <source>The **Chronicle** tells of new species, extinctions and records. Click a line, and the world is exactly as it was then. The timeline under the arena goes to any other moment.

Change a slider there, and play on. That starts a new branch. In **Branches**, choose the old one and press **Compare**; the charts then show what your change did.</source>
        <translation>Die **Chronik** berichtet von neuen Arten, Aussterben und Rekorden. Klicken Sie auf eine Zeile, und die Welt ist genau wie damals. Die Zeitleiste unter der Arena führt zu jedem anderen Moment.

Ändern Sie dort einen Regler, und spielen Sie weiter. So beginnt ein neuer Zweig. Wählen Sie in **Zweige** den alten, und drücken Sie **Vergleichen**; die Diagramme zeigen dann, was Ihre Änderung bewirkt hat.</translation>
    </message>
    <message>
        <source>The air is cleaned</source>
        <translation>Die Luft wird sauber</translation>
    </message>
    <message>
        <source>The bright chemical makes more of itself from a dark one, which spreads faster. So each spot starves its surroundings, and keeps others at a distance.</source>
        <translation>Der helle Stoff vermehrt sich aus einem dunklen, der sich schneller ausbreitet. So hungert jeder Fleck seine Umgebung aus und hält andere auf Abstand.</translation>
    </message>
    <message>
        <source>The chance of a cub in a step</source>
        <translation>Die Wahrscheinlichkeit eines Welpen in einem Schritt</translation>
    </message>
    <message>
        <source>The chance of a lamb in a step</source>
        <translation>Die Wahrscheinlichkeit eines Lamms in einem Schritt</translation>
    </message>
    <message>
        <source>The chance of catching worms from one with the same lock</source>
        <translation>Die Wahrscheinlichkeit, Würmer von einem mit gleichem Schloss zu bekommen</translation>
    </message>
    <message>
        <source>The chance of slowing down for no reason</source>
        <translation>Die Wahrscheinlichkeit, grundlos zu bremsen</translation>
    </message>
    <message>
        <source>The chance that a case infects one contact at all</source>
        <translation>Die Wahrscheinlichkeit, dass ein Fall einen Kontakt überhaupt ansteckt</translation>
    </message>
    <message>
        <source>The chance that a cell&apos;s rule changes in a step</source>
        <translation>Die Wahrscheinlichkeit, dass sich die Regel einer Zelle in einem Schritt ändert</translation>
    </message>
    <message>
        <source>The chance that a child founds a clone</source>
        <translation>Die Wahrscheinlichkeit, dass ein Kind einen Klon gründet</translation>
    </message>
    <message>
        <source>The chance that a child with two copies dies of them</source>
        <translation>Die Wahrscheinlichkeit, dass ein Kind mit zwei Kopien daran stirbt</translation>
    </message>
    <message>
        <source>The chance that a child without the allele dies of malaria</source>
        <translation>Die Wahrscheinlichkeit, dass ein Kind ohne das Allel an Malaria stirbt</translation>
    </message>
    <message>
        <source>The chance that a touch holds</source>
        <translation>Die Wahrscheinlichkeit, dass eine Berührung hält</translation>
    </message>
    <message>
        <source>The density at which matter only spreads</source>
        <translation>Die Dichte, bei der sich Materie nur noch verteilt</translation>
    </message>
    <message>
        <source>The density of that ring at which it grows most</source>
        <translation>Die Dichte dieses Rings, bei der sie am meisten wächst</translation>
    </message>
    <message>
        <source>The dish does not grow, as an animal&apos;s skin does.</source>
        <translation>Die Schale wächst nicht, anders als die Haut eines Tieres.</translation>
    </message>
    <message>
        <source>The energy in a sheep</source>
        <translation>Die Energie in einem Schaf</translation>
    </message>
    <message>
        <source>The energy in a tuft of grass</source>
        <translation>Die Energie in einem Grasbüschel</translation>
    </message>
    <message>
        <source>The energy that it needs in a second, and twice that when it runs</source>
        <translation>Die Energie, die es pro Sekunde braucht, beim Rennen das Doppelte</translation>
    </message>
    <message>
        <source>The error in its course, in radians</source>
        <translation>Der Fehler in seinem Kurs, im Bogenmaß</translation>
    </message>
    <message>
        <source>The food is never used up, and nothing flows along the veins.</source>
        <translation>Das Futter wird nie aufgebraucht, und durch die Adern fließt nichts.</translation>
    </message>
    <message>
        <source>The friends that each has at the start</source>
        <translation>Die Freunde, die jeder am Anfang hat</translation>
    </message>
    <message>
        <source>The glow is a scent. A hundred thousand specks lay it as they crawl, and each turns to where it smells most. A used path grows stronger and an unused one fades, as do the veins of a real slime mould.</source>
        <translation>Das Leuchten ist ein Duft. Hunderttausend Teilchen legen ihn beim Kriechen, und jedes wendet sich dorthin, wo es am meisten riecht. Ein benutzter Weg wird stärker, ein unbenutzter verblasst, wie die Adern eines echten Schleimpilzes.</translation>
    </message>
    <message>
        <source>The green dots are food, and give off the scent that the mould&apos;s own specks lay and follow. Veins that lead to no food fade.</source>
        <translation>Die grünen Punkte sind Futter und verströmen den Duft, den auch die Teilchen des Schleimpilzes legen und verfolgen. Adern, die zu keinem Futter führen, verblassen.</translation>
    </message>
    <message>
        <source>The hospital has 400 beds. Masks and washing make the disease half as catching. Predict what that does to the peak, and to its time.

Press **Start Again**, set **How catching it is** to 0.25, and press **Play**. Then press **Run It Ten Times**. Are there always enough beds?</source>
        <translation>Das Krankenhaus hat 400 Betten. Masken und Händewaschen machen die Krankheit halb so ansteckend. Sage vorher, was das mit dem Gipfel und seinem Zeitpunkt macht.

Drücke **Von vorn**, stelle **Wie ansteckend sie ist** auf 0,25 und drücke **Abspielen**. Drücke dann **Zehnmal laufen lassen**. Reichen die Betten immer?</translation>
    </message>
    <message>
        <source>The largest difference that is listened to</source>
        <translation>Der größte Unterschied, bei dem man noch zuhört</translation>
    </message>
    <message>
        <source>The mean number that one has</source>
        <translation>Wie viele man im Mittel hat</translation>
    </message>
    <message>
        <source>The most cells that a body may have and still be swallowed</source>
        <translation>Die meisten Zellen, die ein Körper haben darf, um noch verschluckt zu werden</translation>
    </message>
    <message>
        <source>The most that a cell changes in a step</source>
        <translation>Um wie viel sich eine Zelle in einem Schritt höchstens ändert</translation>
    </message>
    <message>
        <source>The moves in a step</source>
        <translation>Die Züge in einem Schritt</translation>
    </message>
    <message>
        <source>The number of nodes at which it stops</source>
        <translation>Die Zahl der Knoten, bei der es aufhört</translation>
    </message>
    <message>
        <source>The percentage of patrons at which it is crowded</source>
        <translation>Der Prozentsatz der Gäste, ab dem es voll ist</translation>
    </message>
    <message>
        <source>The power of a node&apos;s links that makes its appeal</source>
        <translation>Die Potenz der Verbindungen eines Knotens, die seine Anziehung ergibt</translation>
    </message>
    <message>
        <source>The radius of the ring that a cell feels</source>
        <translation>Der Radius des Rings, den eine Zelle spürt</translation>
    </message>
    <message>
        <source>The radius of the rings that a cell feels</source>
        <translation>Der Radius der Ringe, die eine Zelle spürt</translation>
    </message>
    <message>
        <source>The rate at which immunity is lost</source>
        <translation>Die Rate, mit der Immunität verloren geht</translation>
    </message>
    <message>
        <source>The rate at which one falls sick without any contact</source>
        <translation>Die Rate, mit der man ohne Kontakt erkrankt</translation>
    </message>
    <message>
        <source>The rate at which the sick die</source>
        <translation>Die Rate, mit der Kranke sterben</translation>
    </message>
    <message>
        <source>The rate at which the sick recover, and become immune</source>
        <translation>Die Rate, mit der Kranke genesen und immun werden</translation>
    </message>
    <message>
        <source>The same kind of finch lives on two islands. Rain grows soft seeds, which a small beak picks up quickly. Hard seeds are always there, but need a large beak. Chicks have nearly their parent&apos;s beak.

After 10 seconds a **drought** will strike the eastern island.

Write down: what will happen there to the number of finches, and to their beaks?</source>
        <translation>Dieselbe Finkenart lebt auf zwei Inseln. Regen lässt weiche Samen wachsen, die ein kleiner Schnabel schnell aufpickt. Harte Samen gibt es immer, doch sie brauchen einen großen Schnabel. Küken haben fast den Schnabel ihrer Eltern.

Nach 10 Sekunden trifft eine **Dürre** die Ostinsel.

Schreibe auf: Was geschieht dort mit der Zahl der Finken und mit ihren Schnäbeln?</translation>
    </message>
    <message>
        <source>The seconds for which one stays sick</source>
        <translation>Die Sekunden, die man krank bleibt</translation>
    </message>
    <message>
        <source>The share of cells that are alive at the start</source>
        <translation>Der Anteil der Zellen, die am Anfang leben</translation>
    </message>
    <message>
        <source>The share of like neighbours that a household wants</source>
        <translation>Der Anteil gleicher Nachbarn, den ein Haushalt wünscht</translation>
    </message>
    <message>
        <source>The share of orange households at the start</source>
        <translation>Der Anteil orangefarbener Haushalte am Anfang</translation>
    </message>
    <message>
        <source>The share of sons at the start</source>
        <translation>Der Anteil der Söhne am Anfang</translation>
    </message>
    <message>
        <source>The share of the arena that begins as random blobs</source>
        <translation>Der Anteil der Arena, der als zufällige Kleckse beginnt</translation>
    </message>
    <message>
        <source>The share of the cells that have a chip at the start</source>
        <translation>Der Anteil der Zellen, auf denen am Anfang ein Span liegt</translation>
    </message>
    <message>
        <source>The share of the cells that have a tree</source>
        <translation>Der Anteil der Zellen mit einem Baum</translation>
    </message>
    <message>
        <source>The share of the spins that begin up</source>
        <translation>Der Anteil der Spins, die anfangs nach oben zeigen</translation>
    </message>
    <message>
        <source>The share that is sick at the start</source>
        <translation>Der Anteil, der am Anfang krank ist</translation>
    </message>
    <message>
        <source>The share that is vaccinated before it begins</source>
        <translation>Der Anteil, der vor dem Beginn geimpft ist</translation>
    </message>
    <message>
        <source>The sick behave like the healthy, and the disease never changes.</source>
        <translation>Kranke verhalten sich wie Gesunde, und die Krankheit ändert sich nie.</translation>
    </message>
    <message>
        <source>The sky is flat, and birds neither tire nor bank.</source>
        <translation>Der Himmel ist flach, und Vögel ermüden nicht und legen sich nicht in die Kurve.</translation>
    </message>
    <message>
        <source>The sky is flat, and the starlings do not evolve.</source>
        <translation>Der Himmel ist flach, und die Stare entwickeln sich nicht.</translation>
    </message>
    <message>
        <source>The starlings follow fixed rules, and flee any hawk that comes near. The hawks begin with random brains, and those that catch birds have young.</source>
        <translation>Die Stare folgen festen Regeln und fliehen vor jedem nahen Habicht. Die Habichte beginnen mit zufälligen Gehirnen, und wer Vögel fängt, bekommt Junge.</translation>
    </message>
    <message>
        <source>The steps between two changes</source>
        <translation>Die Schritte zwischen zwei Änderungen</translation>
    </message>
    <message>
        <source>The steps between two flashes of one that is alone</source>
        <translation>Die Schritte zwischen zwei Blitzen eines einzelnen Tieres</translation>
    </message>
    <message>
        <source>The steps that grass takes to grow back</source>
        <translation>Die Schritte, die Gras zum Nachwachsen braucht</translation>
    </message>
    <message>
        <source>The traits that a feature can have</source>
        <translation>Die Ausprägungen, die ein Merkmal haben kann</translation>
    </message>
    <message>
        <source>The water has no eddies, and nobody glides.</source>
        <translation>Das Wasser hat keine Wirbel, und niemand gleitet.</translation>
    </message>
    <message>
        <source>The water is flat, and holds neither food nor enemies.</source>
        <translation>Das Wasser ist flach und enthält weder Futter noch Feinde.</translation>
    </message>
    <message>
        <source>The weight and the shape of real grains.</source>
        <translation>Gewicht und Form echter Körner.</translation>
    </message>
    <message>
        <source>The width of the error in its heading, in radians</source>
        <translation>Die Breite des Fehlers in seiner Richtung, im Bogenmaß</translation>
    </message>
    <message>
        <source>The width of the zone beyond, whose fish it swims towards</source>
        <translation>Die Breite der äußeren Zone, auf deren Fische er zuschwimmt</translation>
    </message>
    <message>
        <source>The width of the zone in which it swims as the others do</source>
        <translation>Die Breite der Zone, in der er wie die anderen schwimmt</translation>
    </message>
    <message>
        <source>There are no plants. Children cost nothing, and bring the only new food.</source>
        <translation>Es gibt keine Pflanzen. Kinder kosten nichts und bringen die einzige neue Nahrung.</translation>
    </message>
    <message>
        <source>There are no sexes, and nobody learns during its life.</source>
        <translation>Es gibt keine Geschlechter, und niemand lernt während seines Lebens.</translation>
    </message>
    <message>
        <source>There are no sexes, no mutations and no overlapping generations.</source>
        <translation>Es gibt keine Geschlechter, keine Mutationen und keine überlappenden Generationen.</translation>
    </message>
    <message>
        <source>There is no chance, no energy and no heredity.</source>
        <translation>Es gibt keinen Zufall, keine Energie und keine Vererbung.</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>Dünn</translation>
    </message>
    <message>
        <source>This world began five minutes ago, as 600 hunters with random brains among 3,000 plants. Those who found food had children. Now they steer for it.

Their genes show. The agile have long fins, and the far-sighted large eyes. The large have teeth, for they get little from plants and must hunt. Each species has its colour.

Drag to move about, scroll to zoom, and press **F** to see it all.</source>
        <translation>Diese Welt begann vor fünf Minuten mit 600 Jägern mit zufälligen Gehirnen zwischen 3000 Pflanzen. Wer Futter fand, bekam Kinder. Jetzt steuern sie darauf zu.

Ihre Gene sind zu sehen. Wendige haben lange Flossen, Weitsichtige große Augen. Große haben Zähne, denn Pflanzen geben ihnen wenig, und sie müssen jagen. Jede Art hat ihre Farbe.

Ziehen Sie, um sich zu bewegen, scrollen Sie zum Zoomen, und drücken Sie **F**, um alles zu sehen.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>Three moulds, each drawn to its own trail and shunning the others&apos;.</source>
        <translation>Drei Pilze; jeder folgt seiner Spur und meidet die der anderen.</translation>
    </message>
    <message>
        <source>Three urges make a flock, in a page of rules. After Reynolds (1987).</source>
        <translation>Drei Triebe machen einen Schwarm, auf einer Seite Regeln. Nach Reynolds (1987).</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Time that grass needs</source>
        <translation>Zeit, die Gras braucht</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>Toppling</source>
        <translation>Kippt</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Handel</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Schleppe</translation>
    </message>
    <message>
        <source>Traits each</source>
        <translation>Ausprägungen je Merkmal</translation>
    </message>
    <message>
        <source>Transmissibility</source>
        <translation>Übertragbarkeit</translation>
    </message>
    <message>
        <source>Travel, power and invention.</source>
        <translation>Reisen, Macht und Erfindung.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Twenty flies live in a bottle. Each has two copies of a gene for eye colour, and each copy is a red or a white **allele**. About half are red.

Neither colour is any better. Every child draws its parents by lot, and five generations pass in a second.

Write down: what share will be red after 100 generations?</source>
        <translation>Zwanzig Fliegen leben in einer Flasche. Jede hat zwei Kopien eines Gens für die Augenfarbe, und jede Kopie ist ein rotes oder ein weißes **Allel**. Etwa die Hälfte ist rot.

Keine Farbe ist besser. Jedes Kind zieht seine Eltern per Los, und in einer Sekunde vergehen fünf Generationen.

Schreibe auf: Welcher Anteil ist nach 100 Generationen rot?</translation>
    </message>
    <message>
        <source>Two chemicals grow corals and dividing spots. After Gray and Scott, and Pearson (1993).</source>
        <translation>Zwei Stoffe bilden Korallen und Flecken, die sich teilen. Nach Gray und Scott sowie Pearson (1993).</translation>
    </message>
    <message>
        <source>Two copies</source>
        <translation>Zwei Kopien</translation>
    </message>
    <message>
        <source>Two islands might differ by luck. Press **Start Again**, and set **Rain during the drought** to 1, which is no drought at all.

Press **Run It Ten Times**. Does the eastern curve of your first trial lie inside the bands, or outside?</source>
        <translation>Zwei Inseln könnten sich durch Zufall unterscheiden. Drücke **Von vorn** und stelle **Regen während der Dürre** auf 1, also gar keine Dürre.

Drücke **Zehnmal laufen lassen**. Liegt die Ostkurve deines ersten Versuchs innerhalb der Bänder oder außerhalb?</translation>
    </message>
    <message>
        <source>Two red alleles</source>
        <translation>Zwei rote Allele</translation>
    </message>
    <message>
        <source>Two rules make ten thousand steps of chaos, and then a highway. After Langton (1986).</source>
        <translation>Zwei Regeln machen zehntausend Schritte Chaos und dann eine Straße. Nach Langton (1986).</translation>
    </message>
    <message>
        <source>Two rules on a grid make gliders, blinkers and guns. After Conway (1970).</source>
        <translation>Zwei Regeln auf einem Gitter ergeben Gleiter, Blinker und Kanonen. Nach Conway (1970).</translation>
    </message>
    <message>
        <source>Two white ones</source>
        <translation>Zwei weiße</translation>
    </message>
    <message>
        <source>Unequal attractions build cells that crawl and chase. After Ventrella&apos;s Clusters.</source>
        <translation>Ungleiche Anziehungen bauen Zellen, die kriechen und jagen. Nach Ventrellas Clusters.</translation>
    </message>
    <message>
        <source>Unequal clocks, and the time that a reaction takes.</source>
        <translation>Ungleiche Uhren und die Zeit, die eine Reaktion braucht.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Up at start</source>
        <translation>Anfangs oben</translation>
    </message>
    <message>
        <source>Urge</source>
        <translation>Drang</translation>
    </message>
    <message>
        <source>Vaccinate</source>
        <translation>Impfen</translation>
    </message>
    <message>
        <source>Vaccinated</source>
        <translation>Geimpft</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Vielfalt</translation>
    </message>
    <message>
        <source>Variety left in 100 genes</source>
        <translation>Verbliebene Vielfalt in 100 Genen</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Vision</source>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>Vivarium</source>
        <translation>Vivarium</translation>
    </message>
    <message>
        <source>Voles and foxes</source>
        <translation>Wühlmäuse und Füchse</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>Wandering specks stick where they touch, and branches grow. After Witten and Sander (1981).</source>
        <translation>Wandernde Teilchen haften, wo sie anstoßen, und Äste wachsen. Nach Witten und Sander (1981).</translation>
    </message>
    <message>
        <source>Waning</source>
        <translation>Nachlassen</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Gewünschter Anteil</translation>
    </message>
    <message>
        <source>Was it the drought?</source>
        <translation>War es die Dürre?</translation>
    </message>
    <message>
        <source>Wash your hands</source>
        <translation>Hände waschen</translation>
    </message>
    <message>
        <source>Watch the size gene climb, then raise {hunters.cost}.</source>
        <translation>Sehen Sie das Größengen steigen, und erhöhen Sie dann {hunters.cost}.</translation>
    </message>
    <message>
        <source>Wealth</source>
        <translation>Vermögen</translation>
    </message>
    <message>
        <source>What becomes of the plants when a top predator goes?</source>
        <translation>Was wird aus den Pflanzen, wenn ein Spitzenräuber verschwindet?</translation>
    </message>
    <message>
        <source>What being helped adds to it</source>
        <translation>Was erhaltene Hilfe dazu beiträgt</translation>
    </message>
    <message>
        <source>What cheating a cooperator pays; cooperating with one pays 1</source>
        <translation>Was es bringt, einen Kooperierenden zu betrügen; Kooperation bringt 1</translation>
    </message>
    <message>
        <source>What each red allele of the first site adds to fitness</source>
        <translation>Was jedes rote Allel des ersten Ortes zur Fitness beiträgt</translation>
    </message>
    <message>
        <source>What helping takes from one&apos;s chance of a child</source>
        <translation>Was Helfen von der Chance auf ein Kind abzieht</translation>
    </message>
    <message>
        <source>What holds a creature together, if all its cells change?</source>
        <translation>Was hält ein Wesen zusammen, wenn all seine Zellen wechseln?</translation>
    </message>
    <message>
        <source>What is the least that a bird must do to be part of a flock?</source>
        <translation>Was muss ein Vogel mindestens tun, um zu einem Schwarm zu gehören?</translation>
    </message>
    <message>
        <source>What lives in a habitat of your own?</source>
        <translation>Was lebt in Ihrem eigenen Lebensraum?</translation>
    </message>
    <message>
        <source>What the sun gains in a thousand steps</source>
        <translation>Was die Sonne in tausend Schritten zulegt</translation>
    </message>
    <message>
        <source>When does an outbreak become an epidemic?</source>
        <translation>Wann wird ein Ausbruch zur Epidemie?</translation>
    </message>
    <message>
        <source>When does talk end in agreement?</source>
        <translation>Wann endet Reden in Einigkeit?</translation>
    </message>
    <message>
        <source>Where does a jam come from, if nothing blocks the road?</source>
        <translation>Woher kommt ein Stau, wenn nichts die Straße sperrt?</translation>
    </message>
    <message>
        <source>Where does the order of a flock come from?</source>
        <translation>Woher kommt die Ordnung eines Schwarms?</translation>
    </message>
    <message>
        <source>Where the soot begins, from west to east</source>
        <translation>Wo der Ruß beginnt, von West nach Ost</translation>
    </message>
    <message>
        <source>Where to go next</source>
        <translation>Wie es weitergeht</translation>
    </message>
    <message>
        <source>Which body swims best, and does that depend on the water?</source>
        <translation>Welcher Körper schwimmt am besten, und hängt das vom Wasser ab?</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>White daisies</source>
        <translation>Weiße Gänseblümchen</translation>
    </message>
    <message>
        <source>Why are strangers only a few handshakes apart?</source>
        <translation>Warum trennen Fremde nur wenige Handschläge?</translation>
    </message>
    <message>
        <source>Why do a few have most of the links?</source>
        <translation>Warum haben wenige die meisten Verbindungen?</translation>
    </message>
    <message>
        <source>Why do predators and their prey rise and fall in turn?</source>
        <translation>Warum nehmen Räuber und Beute abwechselnd zu und ab?</translation>
    </message>
    <message>
        <source>Why do the fish not eat up all the algae?</source>
        <translation>Warum fressen die Fische nicht alle Algen auf?</translation>
    </message>
    <message>
        <source>Why does a bird grow an ornament that gets it killed?</source>
        <translation>Warum wächst einem Vogel ein Schmuck, der ihn das Leben kostet?</translation>
    </message>
    <message>
        <source>Why does a disease come in waves?</source>
        <translation>Warum kommt eine Krankheit in Wellen?</translation>
    </message>
    <message>
        <source>Why does a magnet fail at one exact temperature?</source>
        <translation>Warum versagt ein Magnet bei genau einer Temperatur?</translation>
    </message>
    <message>
        <source>Why does frost grow in branches?</source>
        <translation>Warum wächst Reif in Zweigen?</translation>
    </message>
    <message>
        <source>Why does one school circle on the spot, and another travel?</source>
        <translation>Warum kreist ein Schwarm auf der Stelle, und ein anderer zieht weiter?</translation>
    </message>
    <message>
        <source>Why does one species win the war, and another vanish?</source>
        <translation>Warum gewinnt eine Art den Krieg, und eine andere verschwindet?</translation>
    </message>
    <message>
        <source>Why does selection not remove a deadly allele?</source>
        <translation>Warum beseitigt die Selektion ein tödliches Allel nicht?</translation>
    </message>
    <message>
        <source>Why does unrest come in bursts?</source>
        <translation>Warum kommen Unruhen in Schüben?</translation>
    </message>
    <message>
        <source>Why would cells give up living alone?</source>
        <translation>Warum sollten Zellen das Alleinleben aufgeben?</translation>
    </message>
    <message>
        <source>Wind, sparks and regrowth.</source>
        <translation>Wind, Funken und Nachwuchs.</translation>
    </message>
    <message>
        <source>With 0, a child has its mother&apos;s genes alone</source>
        <translation>Bei 0 hat ein Kind nur die Gene seiner Mutter</translation>
    </message>
    <message>
        <source>With 0, all mate at random, whatever their taste</source>
        <translation>Bei 0 paaren sich alle zufällig, egal was sie mögen</translation>
    </message>
    <message>
        <source>With one link</source>
        <translation>Mit einer Verbindung</translation>
    </message>
    <message>
        <source>With two links</source>
        <translation>Mit zwei Verbindungen</translation>
    </message>
    <message>
        <source>Without life</source>
        <translation>Ohne Leben</translation>
    </message>
    <message>
        <source>Wolves and sheep</source>
        <translation>Wölfe und Schafe</translation>
    </message>
    <message>
        <source>Wolves at the start</source>
        <translation>Wölfe am Anfang</translation>
    </message>
    <message>
        <source>Wolves never touch the grass. Predict whether there will be more grass without them, less, or just as much.

Press **Start Again**, set **Wolves at the start** to 0, and press **Play**. Check with **Run It Ten Times** that it was no accident.</source>
        <translation>Wölfe rühren das Gras nie an. Sage vorher, ob es ohne sie mehr Gras gibt, weniger oder gleich viel.

Drücke **Von vorn**, stelle **Wölfe am Anfang** auf 0 und drücke **Abspielen**. Prüfe mit **Zehnmal laufen lassen**, dass es kein Zufall war.</translation>
    </message>
    <message>
        <source>Work, debt and interest.</source>
        <translation>Arbeit, Schulden und Zinsen.</translation>
    </message>
    <message>
        <source>Worms have no genes of their own, and the lake is well mixed.</source>
        <translation>Die Würmer haben keine eigenen Gene, und der See ist gut durchmischt.</translation>
    </message>
    <message>
        <source>alga</source>
        <translation>Alge</translation>
    </message>
    <message>
        <source>algae</source>
        <translation>Algen</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>Ameise</translation>
    </message>
    <message>
        <source>ants</source>
        <translation>Ameisen</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>Bar</translation>
    </message>
    <message>
        <source>bark</source>
        <translation>Rinde</translation>
    </message>
    <message>
        <source>beetle</source>
        <translation>Käfer</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>Vogel</translation>
    </message>
    <message>
        <source>boid</source>
        <translation>Boid</translation>
    </message>
    <message>
        <source>border</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>bottle</source>
        <translation>Flasche</translation>
    </message>
    <message>
        <source>breeders</source>
        <translation>Brüter</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>citizen</source>
        <translation>Bürger</translation>
    </message>
    <message>
        <source>cop</source>
        <translation>Polizei</translation>
    </message>
    <message>
        <source>crystal</source>
        <translation>Kristall</translation>
    </message>
    <message>
        <source>debate</source>
        <translation>Debatte</translation>
    </message>
    <message>
        <source>dish</source>
        <translation>Schale</translation>
    </message>
    <message>
        <source>drought</source>
        <translation>Dürre</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>finch</source>
        <translation>Fink</translation>
    </message>
    <message>
        <source>firefly</source>
        <translation>Glühwürmchen</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>Fische</translation>
    </message>
    <message>
        <source>flagellate</source>
        <translation>Geißeltierchen</translation>
    </message>
    <message>
        <source>flock</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>flow</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>fly</source>
        <translation>Fliege</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>grazers</source>
        <translation>Weidetiere</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>hawks</source>
        <translation>Habichte</translation>
    </message>
    <message>
        <source>household</source>
        <translation>Haushalt</translation>
    </message>
    <message>
        <source>hunters</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>island</source>
        <translation>Insel</translation>
    </message>
    <message>
        <source>land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>lenia</source>
        <translation>Lenia</translation>
    </message>
    <message>
        <source>life</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>lookout</source>
        <translation>Ausguck</translation>
    </message>
    <message>
        <source>magnet</source>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>minnow</source>
        <translation>Elritze</translation>
    </message>
    <message>
        <source>minnows</source>
        <translation>Elritzen</translation>
    </message>
    <message>
        <source>moth</source>
        <translation>Falter</translation>
    </message>
    <message>
        <source>mould</source>
        <translation>Schleimpilz</translation>
    </message>
    <message>
        <source>node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>particle</source>
        <translation>Teilchen</translation>
    </message>
    <message>
        <source>patron</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>peafowl</source>
        <translation>Pfau</translation>
    </message>
    <message>
        <source>person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>pike</source>
        <translation>Hechte</translation>
    </message>
    <message>
        <source>pile</source>
        <translation>Haufen</translation>
    </message>
    <message>
        <source>planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>plants</source>
        <translation>Pflanzen</translation>
    </message>
    <message>
        <source>player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>plot</source>
        <translation>Beet</translation>
    </message>
    <message>
        <source>predators</source>
        <translation>Räuber</translation>
    </message>
    <message>
        <source>reef</source>
        <translation>Riff</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>settler</source>
        <translation>Siedler</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>Schafe</translation>
    </message>
    <message>
        <source>slime</source>
        <translation>Schleimpilz</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>starlings</source>
        <translation>Stare</translation>
    </message>
    <message>
        <source>street</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>swimmers</source>
        <translation>Schwimmer</translation>
    </message>
    <message>
        <source>termite</source>
        <translation>Termite</translation>
    </message>
    <message>
        <source>thick water</source>
        <translation>zähes Wasser</translation>
    </message>
    <message>
        <source>thin water</source>
        <translation>dünnes Wasser</translation>
    </message>
    <message>
        <source>town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>trader</source>
        <translation>Händler</translation>
    </message>
    <message>
        <source>village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>vole</source>
        <translation>Wühlmaus</translation>
    </message>
    <message>
        <source>web</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>weed</source>
        <translation>Kraut</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>wolf</source>
        <translation>Wölfe</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Press **Start Again**, and put all three rules back. Set **Sight** to 2.

Every bird still obeys every rule. Predict the order, and press **Play**. How far must a bird see for a flock to form?</source>
        <translation>Drücke **Von vorn** und stelle alle drei Regeln zurück. Stelle **Sehkraft** auf 2.

Jeder Vogel befolgt noch jede Regel. Sage die Ordnung vorher und drücke **Abspielen**. Wie weit muss ein Vogel sehen, damit ein Schwarm entsteht?</translation>
    </message>
    <message>
        <source>Press **Start Again**, set **Birds** to 8, and play for 40 seconds. Then set **Clean share of the wood** to 1, and play on.

Nearly all pale moths were gone. Predict: can they come back?

Do it once more with **Mutation** at 0 from the start. What is different?</source>
        <translation>Drücke **Von vorn**, stelle **Vögel** auf 8 und spiele 40 Sekunden ab. Stelle dann **Sauberer Anteil des Waldes** auf 1 und spiele weiter.

Fast alle hellen Falter waren verschwunden. Sage vorher: Können sie zurückkommen?

Mache es noch einmal mit **Mutation** von Anfang an auf 0. Was ist anders?</translation>
    </message>
    <message>
        <source>Press **Start Again**. Set **Wolves at the start** to 500, and **Time that grass needs** to 100.

Predict who will suffer most: the sheep, who eat grass, or the wolves, who do not. Then press **Play**.</source>
        <translation>Drücke **Von vorn**. Stelle **Wölfe am Anfang** auf 500 und **Zeit, die Gras braucht** auf 100.

Sage vorher, wer am meisten leidet: die Schafe, die Gras fressen, oder die Wölfe, die keines fressen. Drücke dann **Abspielen**.</translation>
    </message>
    <message>
        <source>Remove the flagellates, and watch the colonies fall apart.</source>
        <translation>Entfernen Sie die Flagellaten und sehen Sie die Kolonien zerfallen.</translation>
    </message>
    <message>
        <source>One lane in each row</source>
        <translation>Eine Spur in jeder Zeile</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>&quot;%1&quot; must be a whole number from 0 to %2</source>
        <translation>„%1“ muss eine ganze Zahl von 0 bis %2 sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list</source>
        <translation>„%1“ muss eine Liste sein</translation>
    </message>
    <message>
        <source>this is from another sweep than the files before it</source>
        <translation>dies stammt aus einer anderen Versuchsreihe als die Dateien davor</translation>
    </message>
    <message>
        <source>a seed is a whole number from 0 to %1, not &quot;%2&quot;</source>
        <translation>ein Startwert ist eine ganze Zahl von 0 bis %1, nicht „%2“</translation>
    </message>
    <message>
        <source>the data ends too early</source>
        <translation>die Daten enden zu früh</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4</source>
        <translation>%1 muss zwischen %2 und %3 liegen, nicht bei %4</translation>
    </message>
    <message>
        <source>%1 must be a whole number within its range, not &quot;%2&quot;</source>
        <translation>%1 muss eine ganze Zahl im erlaubten Bereich sein, nicht „%2“</translation>
    </message>
    <message>
        <source>%1 must be a number such as 1.5, not &quot;%2&quot;</source>
        <translation>%1 muss eine Zahl wie 1.5 sein, nicht „%2“</translation>
    </message>
    <message>
        <source>%1 must be true or false, not &quot;%2&quot;</source>
        <translation>%1 muss true oder false sein, nicht „%2“</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;; %3</source>
        <translation>%1 kann nicht „%2“ sein; %3</translation>
    </message>
    <message>
        <source>; that many would need %1</source>
        <translation>; so viele bräuchten %1</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2</source>
        <translation>%1 muss eine ganze Zahl sein, nicht %2</translation>
    </message>
    <message>
        <source>this processor has no vector target &quot;%1&quot;; choose from %2</source>
        <translation>dieser Prozessor hat keinen Vektorbefehlssatz „%1“; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>unknown column &quot;%1&quot; of type %2</source>
        <translation>unbekannte Spalte „%1“ vom Typ %2</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; is longer than its table</source>
        <translation>die Spalte „%1“ ist länger als ihre Tabelle</translation>
    </message>
    <message>
        <source>there are none</source>
        <translation>es gibt keine</translation>
    </message>
    <message>
        <source>did you mean &quot;%1&quot;?</source>
        <translation>meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>choose from %1</source>
        <translation>zur Wahl stehen %1</translation>
    </message>
    <message>
        <source>a network&apos;s memory is invalid</source>
        <translation>das Gedächtnis eines Netzes ist ungültig</translation>
    </message>
    <message>
        <source>a network may have %1 nodes and %2 connections, not %3 and %4</source>
        <translation>ein Netz darf %1 Knoten und %2 Verbindungen haben, nicht %3 und %4</translation>
    </message>
    <message>
        <source>node %1 of a network is invalid</source>
        <translation>Knoten %1 eines Netzes ist ungültig</translation>
    </message>
    <message>
        <source>connection %1 of a network is invalid</source>
        <translation>Verbindung %1 eines Netzes ist ungültig</translation>
    </message>
    <message>
        <source>this network is too large to draw: its edges would have over %1 bends</source>
        <translation>dieses Netz ist zu groß zum Zeichnen: Seine Kanten hätten über %1 Knicke</translation>
    </message>
    <message>
        <source>%1: there is no header row with the columns x and y</source>
        <translation>%1: Es gibt keine Kopfzeile mit den Spalten x und y</translation>
    </message>
    <message>
        <source>%1: the column &quot;%2&quot; appears twice</source>
        <translation>%1: Die Spalte „%2“ kommt zweimal vor</translation>
    </message>
    <message>
        <source>%1: this row has %2 values, but the header has %3</source>
        <translation>%1: Diese Zeile hat %2 Werte, die Kopfzeile aber %3</translation>
    </message>
    <message>
        <source>the inputs must come before all other nodes</source>
        <translation>die Eingänge müssen vor allen anderen Knoten stehen</translation>
    </message>
    <message>
        <source>a connection cannot lead into an input</source>
        <translation>eine Verbindung kann nicht in einen Eingang führen</translation>
    </message>
    <message>
        <source>these two nodes are already connected</source>
        <translation>diese beiden Knoten sind schon verbunden</translation>
    </message>
    <message>
        <source>a network needs an input and an output</source>
        <translation>ein Netz braucht einen Eingang und einen Ausgang</translation>
    </message>
    <message>
        <source>%1: a quotation mark is never closed</source>
        <translation>%1: Ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is ambiguous; use one decimal mark throughout, and no thousands separators</source>
        <translation>%1: „%2“ ist mehrdeutig; verwenden Sie durchgehend ein Dezimalzeichen und keine Tausendertrenner</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1: is larger than the limit of %2</source>
        <translation>%1: ist größer als die Grenze von %2</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1: kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>der Ordner existiert nicht</translation>
    </message>
    <message>
        <source>%1: writing failed, and any older file is untouched: %2</source>
        <translation>%1: Das Schreiben schlug fehl; eine ältere Datei bleibt unberührt: %2</translation>
    </message>
    <message>
        <source>&quot;genes&quot; must give a number for at least one gene</source>
        <translation>„genes“ muss für mindestens ein Gen eine Zahl angeben</translation>
    </message>
    <message>
        <source>%1:%2: this is not JSON: %3</source>
        <translation>%1:%2: Dies ist kein JSON: %3</translation>
    </message>
    <message>
        <source>%1: the file must hold one JSON object</source>
        <translation>%1: Die Datei muss ein JSON-Objekt enthalten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text</source>
        <translation>„%1“ muss Text sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from %2 to %3</source>
        <translation>„%1“ muss eine Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>format %1 is from a newer Biotope; this one reads up to format %2</source>
        <translation>Format %1 stammt aus einem neueren Biotope; dieses liest bis Format %2</translation>
    </message>
    <message>
        <source>%1: the name must end in .csv or .nwk</source>
        <translation>%1: Der Name muss auf .csv oder .nwk enden</translation>
    </message>
    <message>
        <source>blue: positive · red: negative · dashed: recurrent · dotted: gated</source>
        <translation>blau: positiv · rot: negativ · gestrichelt: rückgekoppelt · gepunktet: gesteuert</translation>
    </message>
    <message>
        <source>%1: the name must end in .svg, .dot or .json</source>
        <translation>%1: Der Name muss auf .svg, .dot oder .json enden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, a word, true or false</source>
        <translation>„%1“ muss eine Zahl, ein Wort, true oder false sein</translation>
    </message>
    <message>
        <source>a colour is written like &quot;#ff8800&quot;, not &quot;%1&quot;</source>
        <translation>eine Farbe schreibt man wie &quot;#ff8800&quot;, nicht „%1“</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; %2</source>
        <translation>unbekannter Schlüssel „%1“; %2</translation>
    </message>
    <message>
        <source>the scenario is empty</source>
        <translation>das Szenario ist leer</translation>
    </message>
    <message>
        <source>a table is needed here, as in {key = value}</source>
        <translation>hier wird eine Tabelle gebraucht, wie in {key = value}</translation>
    </message>
    <message>
        <source>&quot;%1&quot; appears twice</source>
        <translation>„%1“ kommt zweimal vor</translation>
    </message>
    <message>
        <source>a table may have at most %1 keys</source>
        <translation>eine Tabelle darf höchstens %1 Schlüssel haben</translation>
    </message>
    <message>
        <source>there is no format %1</source>
        <translation>es gibt kein Format %1</translation>
    </message>
    <message>
        <source>[%1] has no kind, as in kind = &quot;plants&quot;</source>
        <translation>[%1] hat keine Lebensform, wie in kind = &quot;plants&quot;</translation>
    </message>
    <message>
        <source>an obstacle is {disc = [x, y], radius = r} or {wall = [x1, y1, x2, y2], radius = r}</source>
        <translation>ein Hindernis ist {disc = [x, y], radius = r} oder {wall = [x1, y1, x2, y2], radius = r}</translation>
    </message>
    <message>
        <source>%1:%2: a line may have at most %3 dots; break it into several</source>
        <translation>%1:%2: Eine Zeile darf höchstens %3 Punkte haben; teilen Sie sie auf</translation>
    </message>
    <message>
        <source>the tables do not match the populations</source>
        <translation>die Tabellen passen nicht zu den Populationen</translation>
    </message>
    <message>
        <source>this world would need %1 of memory, and there is only %2</source>
        <translation>diese Welt bräuchte %1 Arbeitsspeicher, es gibt aber nur %2</translation>
    </message>
    <message>
        <source>a block of data is damaged</source>
        <translation>ein Datenblock ist beschädigt</translation>
    </message>
    <message>
        <source>this is not a Biotope snapshot</source>
        <translation>dies ist keine Momentaufnahme von Biotope</translation>
    </message>
    <message>
        <source>the snapshot is damaged or cut short: its checksum does not match</source>
        <translation>die Momentaufnahme ist beschädigt oder abgeschnitten: Die Prüfsumme stimmt nicht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a preset nor a file; %2</source>
        <translation>„%1“ ist weder eine Vorlage noch eine Datei; %2</translation>
    </message>
    <message>
        <source>a setting is written KEY=VALUE, not &quot;%1&quot;</source>
        <translation>eine Einstellung schreibt man SCHLÜSSEL=WERT, nicht „%1“</translation>
    </message>
    <message>
        <source>%1: ffmpeg cannot write this video; try a name that ends in .mp4, .webm or .gif (%2)</source>
        <translation>%1: ffmpeg kann dieses Video nicht schreiben; versuchen Sie einen Namen auf .mp4, .webm oder .gif (%2)</translation>
    </message>
    <message>
        <source>%1 have no brains</source>
        <translation>%1 haben keine Gehirne</translation>
    </message>
    <message>
        <source>none of %1 is alive</source>
        <translation>von %1 lebt niemand mehr</translation>
    </message>
    <message>
        <source>a shard is written I/N, with I from 0 to N − 1, not &quot;%1&quot;</source>
        <translation>einen Anteil schreibt man I/N, mit I von 0 bis N − 1, nicht „%1“</translation>
    </message>
    <message>
        <source>this job array has gaps; give --shard I/N instead of auto</source>
        <translation>dieses Job-Array hat Lücken; geben Sie --shard I/N statt auto an</translation>
    </message>
    <message>
        <source>auto needs a Slurm job array, srun or an MPI launcher, and none started this program</source>
        <translation>auto braucht ein Slurm-Job-Array, srun oder einen MPI-Starter, und nichts davon hat dieses Programm gestartet</translation>
    </message>
    <message>
        <source>%1: a range is written FROM:TO:COUNT, with a count from 1 to %2, not &quot;%3&quot;</source>
        <translation>%1: Einen Bereich schreibt man VON:BIS:ANZAHL, mit einer Anzahl von 1 bis %2, nicht „%3“</translation>
    </message>
    <message>
        <source>this sweep would have %1 runs; it may have from 1 to %2</source>
        <translation>diese Versuchsreihe hätte %1 Läufe; erlaubt sind 1 bis %2</translation>
    </message>
    <message>
        <source>write KEY=a,b,c or KEY=FROM:TO:COUNT, not &quot;%1&quot;</source>
        <translation>schreiben Sie SCHLÜSSEL=a,b,c oder SCHLÜSSEL=VON:BIS:ANZAHL, nicht „%1“</translation>
    </message>
    <message>
        <source>a sweep may vary at most %1 parameters</source>
        <translation>eine Versuchsreihe darf höchstens %1 Parameter variieren</translation>
    </message>
    <message>
        <source>%1 is varied twice</source>
        <translation>%1 wird zweimal variiert</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; gives a value more than once</source>
        <translation>%1: „%2“ ergibt einen Wert mehrfach</translation>
    </message>
    <message>
        <source>%1 only takes effect on a restart, so it cannot change in a world that has begun</source>
        <translation>%1 wirkt erst nach einem Neustart und kann sich in einer begonnenen Welt nicht ändern</translation>
    </message>
    <message>
        <source>%1:%2: this is from another sweep, shard or version of Biotope, so it cannot be resumed</source>
        <translation>%1:%2: Dies stammt aus einer anderen Versuchsreihe, einem anderen Anteil oder einer anderen Version von Biotope und kann nicht fortgesetzt werden</translation>
    </message>
    <message>
        <source>nothing was merged, because these runs are missing: %1</source>
        <translation>nichts wurde zusammengeführt, weil diese Läufe fehlen: %1</translation>
    </message>
    <message>
        <source>%1: this is not a sweep&apos;s file as Biotope wrote it</source>
        <translation>%1: Dies ist keine Datei einer Versuchsreihe, wie Biotope sie geschrieben hat</translation>
    </message>
    <message>
        <source>a genotype is a number of up to %1 digits, one for each gene, not &quot;%2&quot;</source>
        <translation>ein Genotyp ist eine Zahl mit bis zu %1 Ziffern, eine je Gen, nicht „%2“</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Cadaver</source>
        <translation>Kadaver</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Genes: species · individual</source>
        <translation>Gene: Art · Individuum</translation>
    </message>
    <message>
        <source>the brain of hunter %1 needs %2 inputs and 2 outputs</source>
        <translation>das Gehirn von Jäger %1 braucht %2 Eingänge und 2 Ausgänge</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>prey</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>threat</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>other</source>
        <translation>Anderes</translation>
    </message>
    <message>
        <source>size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>agility</source>
        <translation>Wendigkeit</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>nearness</source>
        <translation>Nähe</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>Top turn rate</source>
        <translation>Höchste Drehrate</translation>
    </message>
    <message>
        <source>Ray length</source>
        <translation>Strahllänge</translation>
    </message>
    <message>
        <source>Hidden neurons</source>
        <translation>Verborgene Neuronen</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>throttle</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>unknown kind &quot;%1&quot;; %2</source>
        <translation>unbekannte Lebensform „%1“; %2</translation>
    </message>
    <message>
        <source>The species</source>
        <translation>Die Art</translation>
    </message>
    <message>
        <source>particle %1 is of species %2, but the species are 0 to %3</source>
        <translation>Teilchen %1 gehört zur Art %2, die Arten sind aber 0 bis %3</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>Gatter</translation>
    </message>
    <message>
        <source>the history is invalid</source>
        <translation>der Verlauf ist ungültig</translation>
    </message>
    <message>
        <source>%1 have no parents, and so no lineage</source>
        <translation>%1 haben keine Eltern und daher keine Abstammung</translation>
    </message>
    <message>
        <source>%1: is named for two outputs</source>
        <translation>%1: ist für zwei Ausgaben genannt</translation>
    </message>
    <message>
        <source>write POPULATION=FILE, not &quot;%1&quot;</source>
        <translation>schreiben Sie POPULATION=DATEI, nicht „%1“</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>a condition is written STATISTIC&lt;NUMBER or STATISTIC&gt;NUMBER, not &quot;%1&quot;</source>
        <translation>eine Bedingung schreibt man KENNZAHL&lt;ZAHL oder KENNZAHL&gt;ZAHL, nicht „%1“</translation>
    </message>
    <message>
        <source>the groups do not match their members</source>
        <translation>die Gruppen passen nicht zu ihren Mitgliedern</translation>
    </message>
    <message>
        <source>a link has three words, as in &quot;hawks eats starlings&quot;, not &quot;%1&quot;</source>
        <translation>eine Beziehung hat drei Wörter, wie in &quot;hawks eats starlings&quot;, nicht „%1“</translation>
    </message>
    <message>
        <source>unknown link &quot;%1&quot;; %2</source>
        <translation>unbekannte Beziehung „%1“; %2</translation>
    </message>
    <message>
        <source>%1 have no tool &quot;%2&quot;</source>
        <translation>%1 haben kein Werkzeug „%2“</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>these genes are for %1, not for %2</source>
        <translation>diese Gene sind für %1, nicht für %2</translation>
    </message>
    <message>
        <source>unknown gene &quot;%1&quot;; %2</source>
        <translation>unbekanntes Gen „%1“; %2</translation>
    </message>
    <message>
        <source>creature %1 is no longer alive</source>
        <translation>Wesen %1 lebt nicht mehr</translation>
    </message>
    <message>
        <source>%1 agents are more than the limit of %2</source>
        <translation>%1 Agenten überschreiten die Grenze von %2</translation>
    </message>
    <message>
        <source>the table &quot;%1&quot; does not fit this world</source>
        <translation>die Tabelle „%1“ passt nicht zu dieser Welt</translation>
    </message>
    <message>
        <source>agent %1 does not fit this world</source>
        <translation>Agent %1 passt nicht zu dieser Welt</translation>
    </message>
    <message>
        <source>%1:%2: the place %3, %4 is outside the arena</source>
        <translation>%1:%2: Der Ort %3, %4 liegt außerhalb der Arena</translation>
    </message>
    <message>
        <source>%1:%2: the id %3 is already on line %4</source>
        <translation>%1:%2: Die Kennung %3 steht schon in Zeile %4</translation>
    </message>
    <message>
        <source>unknown parameter &quot;%1&quot;; %2</source>
        <translation>unbekannter Parameter „%1“; %2</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>there is no population &quot;%1&quot;; %2</source>
        <translation>es gibt keine Population „%1“; %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is reserved and cannot name a population</source>
        <translation>„%1“ ist reserviert und kann keine Population benennen</translation>
    </message>
    <message>
        <source>there is already a population &quot;%1&quot;</source>
        <translation>es gibt schon eine Population „%1“</translation>
    </message>
    <message>
        <source>a world may have at most %1 populations</source>
        <translation>eine Welt darf höchstens %1 Populationen haben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; joins a population to itself</source>
        <translation>„%1“ verbindet eine Population mit sich selbst</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not supported; links that would do: %2</source>
        <translation>„%1“ wird nicht unterstützt; mögliche Beziehungen: %2</translation>
    </message>
    <message>
        <source>there is already a link &quot;%1&quot;</source>
        <translation>es gibt schon eine Beziehung „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot have a negative weight</source>
        <translation>„%1“ kann kein negatives Gewicht haben</translation>
    </message>
    <message>
        <source>an obstacle&apos;s coordinates must be within %1, and its radius from 0.01 to that</source>
        <translation>die Koordinaten eines Hindernisses müssen innerhalb von %1 liegen, sein Radius zwischen 0.01 und diesem Wert</translation>
    </message>
    <message>
        <source>a world may have at most %1 obstacles</source>
        <translation>eine Welt darf höchstens %1 Hindernisse haben</translation>
    </message>
    <message>
        <source>the trail of %1 would have %2 cells and need %3, but the limit is %4 cells; shrink the world or raise world.trail_cell</source>
        <translation>die Spur von %1 hätte %2 Zellen und bräuchte %3, die Grenze liegt aber bei %4 Zellen; verkleinern Sie die Welt, oder erhöhen Sie world.trail_cell</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Births</source>
        <translation>Geburten</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Todesfälle</translation>
    </message>
    <message>
        <source>%1, mean</source>
        <translation>%1, Mittel</translation>
    </message>
    <message>
        <source>%1, minimum</source>
        <translation>%1, Minimum</translation>
    </message>
    <message>
        <source>%1, maximum</source>
        <translation>%1, Maximum</translation>
    </message>
    <message>
        <source>unknown statistic &quot;%1&quot;; %2</source>
        <translation>unbekannte Kennzahl „%1“; %2</translation>
    </message>
    <message>
        <source>Edit Genes</source>
        <translation>Gene bearbeiten</translation>
    </message>
    <message>
        <source>the layout is damaged: its checksum does not match</source>
        <translation>die Anordnung ist beschädigt: Die Prüfsumme stimmt nicht</translation>
    </message>
    <message>
        <source>Replace &quot;%1&quot;?</source>
        <translation>„%1“ ersetzen?</translation>
    </message>
    <message>
        <source>the graphics driver has no compute shaders (OpenGL 4.3)</source>
        <translation>Der Grafiktreiber hat keine Compute-Shader (OpenGL 4.3)</translation>
    </message>
    <message>
        <source>the graphics card has too little memory</source>
        <translation>Die Grafikkarte hat zu wenig Speicher</translation>
    </message>
    <message>
        <source>the graphics driver reported error %1</source>
        <translation>Der Grafiktreiber meldete den Fehler %1</translation>
    </message>
    <message>
        <source>it needs a buffer of %1, and the graphics driver allows %2</source>
        <translation>Sie braucht einen Puffer von %1, und der Grafiktreiber erlaubt %2</translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: %1</source>
        <translation>Der Grafiktreiber hat einen Shader abgelehnt: %1</translation>
    </message>
    <message>
        <source>the graphics card can step only a world of one flock or one slime mould</source>
        <translation>Die Grafikkarte kann nur eine Welt aus einem Vogelschwarm oder einem Schleimpilz berechnen</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message>
        <source>Paused at step %1, where the hash is %2.</source>
        <translation>Pausiert bei Schritt %1; der Hash ist dort %2.</translation>
    </message>
    <message>
        <source>Paused, because %1.</source>
        <translation>Pausiert, weil %1.</translation>
    </message>
    <message>
        <source>Paused, because a population has died out.</source>
        <translation>Pausiert, weil eine Population ausgestorben ist.</translation>
    </message>
    <message>
        <source>drawn without OpenGL</source>
        <translation>ohne OpenGL gezeichnet</translation>
    </message>
    <message>
        <source>that population is no longer in the world</source>
        <translation>diese Population ist nicht mehr in der Welt</translation>
    </message>
    <message>
        <source>this world has used up its ids, which end at %1</source>
        <translation>diese Welt hat ihre Kennungen aufgebraucht, die bei %1 enden</translation>
    </message>
    <message>
        <source>the kind &quot;%1&quot; must declare %2</source>
        <translation>die Lebensform „%1“ muss %2 angeben</translation>
    </message>
    <message>
        <source>the kind &quot;%1&quot; declares &quot;%2&quot; twice</source>
        <translation>die Lebensform „%1“ gibt „%2“ zweimal an</translation>
    </message>
    <message>
        <source>there is already a kind &quot;%1&quot;</source>
        <translation>es gibt bereits eine Lebensform „%1“</translation>
    </message>
    <message>
        <source>this world has used up its steps, which end at %1</source>
        <translation>diese Welt hat ihre Schritte aufgebraucht, die bei %1 enden</translation>
    </message>
    <message>
        <source>Colony</source>
        <translation>Kolonie</translation>
    </message>
    <message>
        <source>Click to start a colony of algae, or press the key with the pointer over the arena.</source>
        <translation>Klicken Sie, um eine Algenkolonie zu gründen, oder drücken Sie die Taste mit dem Zeiger über der Arena.</translation>
    </message>
    <message>
        <source>One colour</source>
        <translation>Eine Farbe</translation>
    </message>
    <message>
        <source>Algae</source>
        <translation>Algen</translation>
    </message>
    <message>
        <source>Living species</source>
        <translation>Lebende Arten</translation>
    </message>
    <message>
        <source>Number of species</source>
        <translation>Zahl der Arten</translation>
    </message>
    <message>
        <source>Colonies</source>
        <translation>Kolonien</translation>
    </message>
    <message>
        <source>Colonies at the start</source>
        <translation>Kolonien am Anfang</translation>
    </message>
    <message>
        <source>How many colonies the world starts with.</source>
        <translation>Mit wie vielen Kolonien die Welt beginnt.</translation>
    </message>
    <message>
        <source>Cells in a new colony</source>
        <translation>Zellen einer neuen Kolonie</translation>
    </message>
    <message>
        <source>How many cells a colony starts with.</source>
        <translation>Mit wie vielen Zellen eine Kolonie beginnt.</translation>
    </message>
    <message>
        <source>Size at splitting</source>
        <translation>Größe bei Teilung</translation>
    </message>
    <message>
        <source>A colony of this many cells splits in two.</source>
        <translation>Eine Kolonie mit so vielen Zellen teilt sich in zwei.</translation>
    </message>
    <message>
        <source>Carrying capacity</source>
        <translation>Tragfähigkeit</translation>
    </message>
    <message>
        <source>The number of cells that would use up the water&apos;s nutrients. Division slows as it nears.</source>
        <translation>Die Zahl der Zellen, die die Nährstoffe des Wassers aufbrauchen würde. Nahe daran wird die Teilung langsamer.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>A cell&apos;s chance of dividing in a second, in a tiny colony and rich water.</source>
        <translation>Die Chance einer Zelle, sich in einer Sekunde zu teilen, in einer winzigen Kolonie und reichem Wasser.</translation>
    </message>
    <message>
        <source>Mortality</source>
        <translation>Sterblichkeit</translation>
    </message>
    <message>
        <source>A cell&apos;s chance of dying in a second, in a colony that is about to split.</source>
        <translation>Die Chance einer Zelle, in einer Sekunde zu sterben, in einer Kolonie kurz vor der Teilung.</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Zusammenhalt</translation>
    </message>
    <message>
        <source>How strongly a cell is drawn to its colony&apos;s centre, for each unit of distance.</source>
        <translation>Wie stark eine Zelle je Längeneinheit zur Mitte ihrer Kolonie gezogen wird.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>How strongly the cells of a colony repel each other, by the inverse square of their distance.</source>
        <translation>Wie stark die Zellen einer Kolonie einander abstoßen, umgekehrt zum Quadrat ihres Abstands.</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Abgrenzung</translation>
    </message>
    <message>
        <source>How strongly a cell is repelled by those of other colonies.</source>
        <translation>Wie stark eine Zelle von denen anderer Kolonien abgestoßen wird.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>The speed at which the water carries a colony about.</source>
        <translation>Das Tempo, mit dem das Wasser eine Kolonie umherträgt.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Nährwert</translation>
    </message>
    <message>
        <source>What a cell is worth to whoever eats it.</source>
        <translation>Was eine Zelle dem wert ist, der sie frisst.</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>Beladen</translation>
    </message>
    <message>
        <source>Time on the way</source>
        <translation>Zeit unterwegs</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>green when carrying</source>
        <translation>grün, wenn beladen</translation>
    </message>
    <message>
        <source>Ants</source>
        <translation>Ameisen</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Abgeliefert</translation>
    </message>
    <message>
        <source>home trail</source>
        <translation>Heimspur</translation>
    </message>
    <message>
        <source>food trail</source>
        <translation>Futterspur</translation>
    </message>
    <message>
        <source>How many ants there are.</source>
        <translation>Wie viele Ameisen es gibt.</translation>
    </message>
    <message>
        <source>How quickly an ant walks.</source>
        <translation>Wie schnell eine Ameise läuft.</translation>
    </message>
    <message>
        <source>Deposit</source>
        <translation>Spurstärke</translation>
    </message>
    <message>
        <source>The strength of the trail of an ant that has just left the nest or the food. With 0 ants lay nothing.</source>
        <translation>Die Stärke der Spur einer Ameise, die eben das Nest oder das Futter verlassen hat. Bei 0 legen Ameisen keine Spur.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Gedächtnis</translation>
    </message>
    <message>
        <source>An ant&apos;s trail weakens as it walks, to about a third in this time, and so points back to where it came from.</source>
        <translation>Die Spur einer Ameise wird beim Laufen schwächer, in dieser Zeit auf etwa ein Drittel, und weist so zurück zu ihrem Ausgangspunkt.</translation>
    </message>
    <message>
        <source>Diffusion</source>
        <translation>Diffusion</translation>
    </message>
    <message>
        <source>How quickly the trails spread.</source>
        <translation>Wie schnell sich die Spuren ausbreiten.</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>Zerfall</translation>
    </message>
    <message>
        <source>How quickly the trails fade.</source>
        <translation>Wie schnell die Spuren verblassen.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>The faintest trail that an ant notices.</source>
        <translation>Die schwächste Spur, die eine Ameise bemerkt.</translation>
    </message>
    <message>
        <source>Sensor distance</source>
        <translation>Sensorabstand</translation>
    </message>
    <message>
        <source>How far ahead an ant reads the trail, and notices food or the nest.</source>
        <translation>Wie weit voraus eine Ameise die Spur liest und Futter oder das Nest bemerkt.</translation>
    </message>
    <message>
        <source>Sensor angle</source>
        <translation>Sensorwinkel</translation>
    </message>
    <message>
        <source>The angle between the middle sensor and those to the sides.</source>
        <translation>Der Winkel zwischen dem mittleren Sensor und den seitlichen.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>How far an ant turns in a step, towards the strongest trail.</source>
        <translation>Wie weit sich eine Ameise in einem Schritt zur stärksten Spur dreht.</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Schlendern</translation>
    </message>
    <message>
        <source>The largest random turn in a step.</source>
        <translation>Die größte zufällige Drehung in einem Schritt.</translation>
    </message>
    <message>
        <source>Scouts</source>
        <translation>Späher</translation>
    </message>
    <message>
        <source>The share of the ants that ignore the food trail, and so find new food.</source>
        <translation>Der Anteil der Ameisen, die die Futterspur ignorieren und so neues Futter finden.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>How long an ant searches before it goes home with nothing.</source>
        <translation>Wie lange eine Ameise sucht, bevor sie ohne Futter heimkehrt.</translation>
    </message>
    <message>
        <source>Nest across</source>
        <translation>Nest, waagrecht</translation>
    </message>
    <message>
        <source>Where the nest is, as a share of the arena&apos;s width.</source>
        <translation>Wo das Nest liegt, als Anteil der Breite der Arena.</translation>
    </message>
    <message>
        <source>Nest down</source>
        <translation>Nest, senkrecht</translation>
    </message>
    <message>
        <source>Where the nest is, as a share of the arena&apos;s height.</source>
        <translation>Wo das Nest liegt, als Anteil der Höhe der Arena.</translation>
    </message>
    <message>
        <source>Nest radius</source>
        <translation>Nestradius</translation>
    </message>
    <message>
        <source>The size of the nest.</source>
        <translation>Die Größe des Nests.</translation>
    </message>
    <message>
        <source>What an ant is worth to whoever eats it.</source>
        <translation>Was eine Ameise dem wert ist, der sie frisst.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>Ausdauer</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>erschöpft</translation>
    </message>
    <message>
        <source>rested</source>
        <translation>ausgeruht</translation>
    </message>
    <message>
        <source>young</source>
        <translation>jung</translation>
    </message>
    <message>
        <source>old</source>
        <translation>alt</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>first</source>
        <translation>erste</translation>
    </message>
    <message>
        <source>latest</source>
        <translation>jüngste</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Drag out a circle to scatter creatures of one genotype in it.</source>
        <translation>Ziehen Sie einen Kreis auf, um darin Wesen eines Genotyps zu verteilen.</translation>
    </message>
    <message>
        <source>Genotype, or empty for any</source>
        <translation>Genotyp; leer: beliebig</translation>
    </message>
    <message>
        <source>Genotype</source>
        <translation>Genotyp</translation>
    </message>
    <message>
        <source>Individual genes</source>
        <translation>Eigene Gene</translation>
    </message>
    <message>
        <source>Breeding mass</source>
        <translation>Paarungsmasse</translation>
    </message>
    <message>
        <source>Newborn mass</source>
        <translation>Geburtsmasse</translation>
    </message>
    <message>
        <source>View distance</source>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>Goal distance</source>
        <translation>Zielweite</translation>
    </message>
    <message>
        <source>Towards prey</source>
        <translation>Zur Beute</translation>
    </message>
    <message>
        <source>Towards mates</source>
        <translation>Zu Partnern</translation>
    </message>
    <message>
        <source>Away from danger</source>
        <translation>Weg von Gefahr</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Vorsicht</translation>
    </message>
    <message>
        <source>%1, species</source>
        <translation>%1, Art</translation>
    </message>
    <message>
        <source>%1, own</source>
        <translation>%1, eigen</translation>
    </message>
    <message>
        <source>Breeders</source>
        <translation>Brüter</translation>
    </message>
    <message>
        <source>Mass, total</source>
        <translation>Masse, gesamt</translation>
    </message>
    <message>
        <source>Cadavers</source>
        <translation>Kadaver</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Tötungen</translation>
    </message>
    <message>
        <source>Latest generation</source>
        <translation>Jüngste Generation</translation>
    </message>
    <message>
        <source>Count at the start</source>
        <translation>Anzahl am Anfang</translation>
    </message>
    <message>
        <source>How many small creatures the world starts with. With 0 it starts empty, for placing clusters by hand.</source>
        <translation>Mit wie vielen kleinen Wesen die Welt beginnt. Bei 0 beginnt sie leer, um Gruppen von Hand zu setzen.</translation>
    </message>
    <message>
        <source>Species at the start</source>
        <translation>Arten am Anfang</translation>
    </message>
    <message>
        <source>How many random species they belong to. Each starts in a homeland of its own.</source>
        <translation>Zu wie vielen zufälligen Arten sie gehören. Jede beginnt in einer eigenen Heimat.</translation>
    </message>
    <message>
        <source>Least newborn mass</source>
        <translation>Kleinste Geburtsmasse</translation>
    </message>
    <message>
        <source>The mass of the lightest child. A parent must have twice this.</source>
        <translation>Die Masse des leichtesten Kindes. Ein Elternteil muss das Doppelte haben.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The radius of a creature of the least newborn mass. Area grows with mass.</source>
        <translation>Der Radius eines Wesens mit der kleinsten Geburtsmasse. Die Fläche wächst mit der Masse.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>The view distance that middling genes give.</source>
        <translation>Die Sichtweite, die mittlere Gene ergeben.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>The greatest acceleration of a creature of the least newborn mass.</source>
        <translation>Die größte Beschleunigung eines Wesens mit der kleinsten Geburtsmasse.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>How quickly such a creature loses speed. Heavier ones lose it faster.</source>
        <translation>Wie schnell ein solches Wesen Tempo verliert. Schwerere verlieren es schneller.</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Ermüdung</translation>
    </message>
    <message>
        <source>The share of its stamina that a creature spends in a second at full acceleration.</source>
        <translation>Der Anteil seiner Ausdauer, den ein Wesen in einer Sekunde voller Beschleunigung verbraucht.</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Erholung</translation>
    </message>
    <message>
        <source>The stamina that a second of rest restores. A creature&apos;s greatest stamina is a tenth of its mass.</source>
        <translation>Die Ausdauer, die eine Sekunde Ruhe zurückgibt. Die größte Ausdauer eines Wesens ist ein Zehntel seiner Masse.</translation>
    </message>
    <message>
        <source>Spoils</source>
        <translation>Beuteanteil</translation>
    </message>
    <message>
        <source>The share of its victim&apos;s mass that a killer takes. The rest lies as a cadaver.</source>
        <translation>Der Anteil an der Masse des Opfers, den der Sieger nimmt. Der Rest bleibt als Kadaver liegen.</translation>
    </message>
    <message>
        <source>Virginity age</source>
        <translation>Reifealter</translation>
    </message>
    <message>
        <source>The age from which a creature can mate.</source>
        <translation>Das Alter, ab dem sich ein Wesen paaren kann.</translation>
    </message>
    <message>
        <source>Pause after mating</source>
        <translation>Pause nach der Paarung</translation>
    </message>
    <message>
        <source>How long parents wait before they can mate again.</source>
        <translation>Wie lange Eltern warten, bis sie sich wieder paaren können.</translation>
    </message>
    <message>
        <source>Incest</source>
        <translation>Inzest</translation>
    </message>
    <message>
        <source>Two with identical individual genes can mate.</source>
        <translation>Zwei mit gleichen eigenen Genen können sich paaren.</translation>
    </message>
    <message>
        <source>Mortal</source>
        <translation>Sterblich</translation>
    </message>
    <message>
        <source>A creature becomes a cadaver after its lifespan and a random part of up to half as much again.</source>
        <translation>Ein Wesen wird nach seiner Lebensdauer und zufällig bis zur Hälfte mehr zum Kadaver.</translation>
    </message>
    <message>
        <source>Lifespan</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>The least age at which a mortal creature dies.</source>
        <translation>Das geringste Alter, in dem ein sterbliches Wesen stirbt.</translation>
    </message>
    <message>
        <source>Inheritance</source>
        <translation>Vererbung</translation>
    </message>
    <message>
        <source>A child takes each individual gene from either parent, or their mean, or all from one parent.</source>
        <translation>Ein Kind erhält jedes eigene Gen von einem der Eltern, ihr Mittel oder alle von einem Elternteil.</translation>
    </message>
    <message>
        <source>crossover</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>one_parent</source>
        <translation>ein Elter</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>Mutationsrate</translation>
    </message>
    <message>
        <source>The chance that one of a child&apos;s individual genes moves by one.</source>
        <translation>Die Chance, dass sich eines der eigenen Gene eines Kindes um eins ändert.</translation>
    </message>
    <message>
        <source>Species mutation rate</source>
        <translation>Mutationsrate der Art</translation>
    </message>
    <message>
        <source>The chance that one of a child&apos;s species genes does, which makes it a stranger to its parents.</source>
        <translation>Die Chance, dass sich eines seiner Artgene ändert, was es seinen Eltern fremd macht.</translation>
    </message>
    <message>
        <source>Mutation spell</source>
        <translation>Mutationsphase</translation>
    </message>
    <message>
        <source>How long a species keeps producing the same mutant, so that mutants can find mates. With 0 each is drawn anew.</source>
        <translation>Wie lange eine Art dieselbe Mutante hervorbringt, damit Mutanten Partner finden. Bei 0 wird jede neu ausgelost.</translation>
    </message>
    <message>
        <source>Species factor</source>
        <translation>Artfaktor</translation>
    </message>
    <message>
        <source>How much the species&apos; genes count in a trait.</source>
        <translation>Wie viel die Gene der Art in einem Merkmal zählen.</translation>
    </message>
    <message>
        <source>Individual factor</source>
        <translation>Eigenfaktor</translation>
    </message>
    <message>
        <source>How much the individual&apos;s genes count in a trait.</source>
        <translation>Wie viel die eigenen Gene in einem Merkmal zählen.</translation>
    </message>
    <message>
        <source>Food in a unit of mass</source>
        <translation>Nährwert je Masseeinheit</translation>
    </message>
    <message>
        <source>The rate of exchange when breeders eat, or are eaten by, another population.</source>
        <translation>Der Wechselkurs, wenn Brüter eine andere Population fressen oder von ihr gefressen werden.</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>Click to release a school of fish, or press the key with the pointer over the arena.</source>
        <translation>Klicken Sie, um einen Fischschwarm auszusetzen, oder drücken Sie die Taste mit dem Zeiger über der Arena.</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Hunger</translation>
    </message>
    <message>
        <source>Grown</source>
        <translation>Ausgewachsen</translation>
    </message>
    <message>
        <source>sated</source>
        <translation>satt</translation>
    </message>
    <message>
        <source>starving</source>
        <translation>hungernd</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fische</translation>
    </message>
    <message>
        <source>Schools</source>
        <translation>Schwärme</translation>
    </message>
    <message>
        <source>Young</source>
        <translation>Jungfische</translation>
    </message>
    <message>
        <source>Hunger, mean</source>
        <translation>Hunger, Mittel</translation>
    </message>
    <message>
        <source>Bites eaten</source>
        <translation>Gefressene Bissen</translation>
    </message>
    <message>
        <source>Starved</source>
        <translation>Verhungert</translation>
    </message>
    <message>
        <source>Schools at the start</source>
        <translation>Schwärme am Anfang</translation>
    </message>
    <message>
        <source>How many schools the world starts with.</source>
        <translation>Mit wie vielen Schwärmen die Welt beginnt.</translation>
    </message>
    <message>
        <source>Fish in a new school</source>
        <translation>Fische eines neuen Schwarms</translation>
    </message>
    <message>
        <source>How many adults a school starts with.</source>
        <translation>Mit wie vielen Erwachsenen ein Schwarm beginnt.</translation>
    </message>
    <message>
        <source>A school of this many fish splits in two.</source>
        <translation>Ein Schwarm mit so vielen Fischen teilt sich in zwei.</translation>
    </message>
    <message>
        <source>Largest count</source>
        <translation>Höchstzahl</translation>
    </message>
    <message>
        <source>Nobody breeds while there are this many.</source>
        <translation>Solange es so viele gibt, vermehrt sich niemand.</translation>
    </message>
    <message>
        <source>The cruising speed of a hungry fish. A sated one is slower, and a frightened one faster.</source>
        <translation>Das Reisetempo eines hungrigen Fisches. Ein satter ist langsamer, ein erschreckter schneller.</translation>
    </message>
    <message>
        <source>The radius of an adult&apos;s body.</source>
        <translation>Der Körperradius eines Erwachsenen.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sehkraft</translation>
    </message>
    <message>
        <source>How far a fish sees food.</source>
        <translation>Wie weit ein Fisch Futter sieht.</translation>
    </message>
    <message>
        <source>How strongly a fish is drawn to its school&apos;s centre.</source>
        <translation>Wie stark es einen Fisch zur Mitte seines Schwarms zieht.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>How strongly a fish swims as its neighbours do.</source>
        <translation>Wie stark ein Fisch wie seine Nachbarn schwimmt.</translation>
    </message>
    <message>
        <source>How strongly a fish keeps its distance.</source>
        <translation>Wie stark ein Fisch Abstand hält.</translation>
    </message>
    <message>
        <source>How strongly a hungry fish is drawn to food.</source>
        <translation>Wie stark es einen hungrigen Fisch zum Futter zieht.</translation>
    </message>
    <message>
        <source>Curiosity</source>
        <translation>Neugier</translation>
    </message>
    <message>
        <source>How strongly a school roams.</source>
        <translation>Wie stark ein Schwarm umherstreift.</translation>
    </message>
    <message>
        <source>How strongly a fish shuns those of other schools.</source>
        <translation>Wie stark ein Fisch die anderer Schwärme meidet.</translation>
    </message>
    <message>
        <source>Metabolism</source>
        <translation>Stoffwechsel</translation>
    </message>
    <message>
        <source>How quickly hunger rises from 0, sated, to 1, starving.</source>
        <translation>Wie schnell der Hunger von 0, satt, auf 1, hungernd, steigt.</translation>
    </message>
    <message>
        <source>Nourishment</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>The hunger that a unit of food takes away.</source>
        <translation>Der Hunger, den eine Einheit Futter stillt.</translation>
    </message>
    <message>
        <source>Time between bites</source>
        <translation>Zeit zwischen Bissen</translation>
    </message>
    <message>
        <source>How long a fish takes over one bite.</source>
        <translation>Wie lange ein Fisch für einen Bissen braucht.</translation>
    </message>
    <message>
        <source>Food worth noticing</source>
        <translation>Lohnende Futtermenge</translation>
    </message>
    <message>
        <source>A fish overlooks food unless it sees at least this many pieces, which spares the last cells of a colony.</source>
        <translation>Ein Fisch übersieht Futter, wenn er nicht mindestens so viele Stücke sieht; das schont die letzten Zellen einer Kolonie.</translation>
    </message>
    <message>
        <source>Starvation</source>
        <translation>Hungertod</translation>
    </message>
    <message>
        <source>A starving adult&apos;s chance of dying in a second.</source>
        <translation>Die Chance eines hungernden Erwachsenen, in einer Sekunde zu sterben.</translation>
    </message>
    <message>
        <source>Breeding</source>
        <translation>Vermehrung</translation>
    </message>
    <message>
        <source>A sated adult&apos;s chance of breeding in a second, in a school that is well fed.</source>
        <translation>Die Chance eines satten Erwachsenen, sich in einer Sekunde zu vermehren, in einem gut genährten Schwarm.</translation>
    </message>
    <message>
        <source>Age when grown</source>
        <translation>Alter als Erwachsener</translation>
    </message>
    <message>
        <source>How long the young take to grow up.</source>
        <translation>Wie lange die Jungen brauchen, um erwachsen zu werden.</translation>
    </message>
    <message>
        <source>What an adult is worth to whoever eats it.</source>
        <translation>Was ein Erwachsener dem wert ist, der ihn frisst.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Scheuchen</translation>
    </message>
    <message>
        <source>Hold the button down to frighten the boids away.</source>
        <translation>Halten Sie die Maustaste gedrückt, um die Boids zu verscheuchen.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>langsam</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>schnell</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>allein</translation>
    </message>
    <message>
        <source>crowded</source>
        <translation>gedrängt</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Vogelschwarm</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>Axis affinity</source>
        <translation>Achsenneigung</translation>
    </message>
    <message>
        <source>Effective radius</source>
        <translation>Wirksamer Radius</translation>
    </message>
    <message>
        <source>Neighbours, mean</source>
        <translation>Nachbarn, Mittel</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>Nicht endlich</translation>
    </message>
    <message>
        <source>Outside the arena</source>
        <translation>Außerhalb der Arena</translation>
    </message>
    <message>
        <source>How many boids there are.</source>
        <translation>Wie viele Boids es gibt.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>The farthest that a boid sees. It sees less far where that would show it too many neighbours.</source>
        <translation>Wie weit ein Boid höchstens sieht. Es sieht weniger weit, wo es sonst zu viele Nachbarn sähe.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>The most boids that an evenly spread flock would have within the radius.</source>
        <translation>Die meisten Boids, die ein gleichmäßig verteilter Schwarm innerhalb des Radius hätte.</translation>
    </message>
    <message>
        <source>How strongly a boid keeps its distance.</source>
        <translation>Wie stark ein Boid Abstand hält.</translation>
    </message>
    <message>
        <source>How strongly a boid matches its neighbours&apos; velocity.</source>
        <translation>Wie stark ein Boid seine Geschwindigkeit den Nachbarn angleicht.</translation>
    </message>
    <message>
        <source>How strongly a boid is drawn to its neighbours.</source>
        <translation>Wie stark es ein Boid zu seinen Nachbarn zieht.</translation>
    </message>
    <message>
        <source>The speed that a boid returns to.</source>
        <translation>Das Tempo, zu dem ein Boid zurückkehrt.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>The size of a random kick in every step. Near 1 the flock becomes a gas.</source>
        <translation>Die Größe eines zufälligen Stoßes in jedem Schritt. Nahe 1 wird der Schwarm zu einem Gas.</translation>
    </message>
    <message>
        <source>Drawn size</source>
        <translation>Gezeichnete Größe</translation>
    </message>
    <message>
        <source>How large a boid is drawn, as a share of the distance that it sees.</source>
        <translation>Wie groß ein Boid gezeichnet wird, als Anteil seiner Sichtweite.</translation>
    </message>
    <message>
        <source>What a boid is worth to whoever eats it.</source>
        <translation>Was ein Boid dem wert ist, der es frisst.</translation>
    </message>
    <message>
        <source>red: size, green: agility, blue: sight</source>
        <translation>rot: Größe, grün: Wendigkeit, blau: Sehkraft</translation>
    </message>
    <message>
        <source>small</source>
        <translation>klein</translation>
    </message>
    <message>
        <source>large</source>
        <translation>groß</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>well fed</source>
        <translation>gut genährt</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Wendigkeit</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Sehstrahlen</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Fächerung</translation>
    </message>
    <message>
        <source>Hunters</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neuanfänge</translation>
    </message>
    <message>
        <source>Hidden neurons, mean</source>
        <translation>Verborgene Neuronen, Mittel</translation>
    </message>
    <message>
        <source>Connections, mean</source>
        <translation>Verbindungen, Mittel</translation>
    </message>
    <message>
        <source>How many hunters the world starts with, and starts anew with after an extinction.</source>
        <translation>Mit wie vielen Jägern die Welt beginnt und nach einem Aussterben neu beginnt.</translation>
    </message>
    <message>
        <source>The chance that each body gene of a child is drawn anew.</source>
        <translation>Die Chance, dass jedes Körpergen eines Kindes neu ausgelost wird.</translation>
    </message>
    <message>
        <source>Reproduction rate</source>
        <translation>Vermehrungsrate</translation>
    </message>
    <message>
        <source>A hunter&apos;s chance of breeding in a second.</source>
        <translation>Die Chance eines Jägers, sich in einer Sekunde zu vermehren.</translation>
    </message>
    <message>
        <source>The diameter of a hunter whose size gene is 1.</source>
        <translation>Der Durchmesser eines Jägers, dessen Größengen 1 ist.</translation>
    </message>
    <message>
        <source>The health at birth of a hunter whose size gene is 1.</source>
        <translation>Die Gesundheit bei der Geburt eines Jägers, dessen Größengen 1 ist.</translation>
    </message>
    <message>
        <source>Smallest gene</source>
        <translation>Kleinstes Gen</translation>
    </message>
    <message>
        <source>The least value that a new gene can have.</source>
        <translation>Der kleinste Wert, den ein neues Gen haben kann.</translation>
    </message>
    <message>
        <source>Gain from prey</source>
        <translation>Gewinn durch Beute</translation>
    </message>
    <message>
        <source>How many times its prey&apos;s health a hunter gains.</source>
        <translation>Das Wievielfache der Gesundheit seiner Beute ein Jäger gewinnt.</translation>
    </message>
    <message>
        <source>Size needed to eat</source>
        <translation>Größe zum Fressen</translation>
    </message>
    <message>
        <source>How many times its prey&apos;s size a hunter must be.</source>
        <translation>Das Wievielfache der Größe seiner Beute ein Jäger haben muss.</translation>
    </message>
    <message>
        <source>Cost of size</source>
        <translation>Kosten der Größe</translation>
    </message>
    <message>
        <source>The health that a hunter whose size gene is 1 loses in a second.</source>
        <translation>Die Gesundheit, die ein Jäger mit Größengen 1 in einer Sekunde verliert.</translation>
    </message>
    <message>
        <source>The top speed of a hunter whose agility gene is 1.</source>
        <translation>Das Höchsttempo eines Jägers, dessen Wendigkeitsgen 1 ist.</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>How quickly a hunter whose agility gene is 1 can turn.</source>
        <translation>Wie schnell sich ein Jäger drehen kann, dessen Wendigkeitsgen 1 ist.</translation>
    </message>
    <message>
        <source>The length of the rays of a hunter whose sight gene is 1.</source>
        <translation>Die Länge der Sehstrahlen eines Jägers, dessen Sehgen 1 ist.</translation>
    </message>
    <message>
        <source>Cost of sight</source>
        <translation>Kosten des Sehens</translation>
    </message>
    <message>
        <source>The health that rays of length 150 cost in a second.</source>
        <translation>Die Gesundheit, die Strahlen der Länge 150 in einer Sekunde kosten.</translation>
    </message>
    <message>
        <source>Cost of moving</source>
        <translation>Kosten der Bewegung</translation>
    </message>
    <message>
        <source>The health that the greatest speed costs in a second. Half the speed costs a quarter.</source>
        <translation>Die Gesundheit, die das höchste Tempo in einer Sekunde kostet. Das halbe Tempo kostet ein Viertel.</translation>
    </message>
    <message>
        <source>The age at which a hunter dies. With 0 none dies of age.</source>
        <translation>Das Alter, in dem ein Jäger stirbt. Bei 0 stirbt keiner am Alter.</translation>
    </message>
    <message>
        <source>Grazing penalty</source>
        <translation>Weideabzug</translation>
    </message>
    <message>
        <source>The share of a plant&apos;s food that the largest hunters lose, so that they must hunt.</source>
        <translation>Der Anteil am Nährwert einer Pflanze, der den größten Jägern entgeht, sodass sie jagen müssen.</translation>
    </message>
    <message>
        <source>Paid breeding</source>
        <translation>Bezahlte Vermehrung</translation>
    </message>
    <message>
        <source>A parent needs twice its birth health, and hands one birth health to the child.</source>
        <translation>Ein Elternteil braucht seine doppelte Geburtsgesundheit und gibt eine davon an das Kind ab.</translation>
    </message>
    <message>
        <source>Sense genes</source>
        <translation>Gene wahrnehmen</translation>
    </message>
    <message>
        <source>A ray tells food, prey, threats and others apart, and reports their size and agility.</source>
        <translation>Ein Strahl unterscheidet Futter, Beute, Gefahr und andere und meldet ihre Größe und Wendigkeit.</translation>
    </message>
    <message>
        <source>Eye genes</source>
        <translation>Augengene</translation>
    </message>
    <message>
        <source>Two more genes set the number of rays and their spread. More and wider rays cost more.</source>
        <translation>Zwei weitere Gene bestimmen die Zahl der Strahlen und ihre Fächerung. Mehr und breitere Strahlen kosten mehr.</translation>
    </message>
    <message>
        <source>Sexual</source>
        <translation>Geschlechtlich</translation>
    </message>
    <message>
        <source>A parent mixes its genes and brain with those of the nearest hunter of its species in sight, if there is one.</source>
        <translation>Ein Elternteil mischt Gene und Gehirn mit denen des nächsten Jägers seiner Art in Sicht, falls es einen gibt.</translation>
    </message>
    <message>
        <source>Eat one another</source>
        <translation>Einander fressen</translation>
    </message>
    <message>
        <source>Large hunters eat the small ones of their own population.</source>
        <translation>Große Jäger fressen die kleinen ihrer eigenen Population.</translation>
    </message>
    <message>
        <source>Start anew</source>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>After an extinction the population starts again from random genes.</source>
        <translation>Nach einem Aussterben beginnt die Population mit zufälligen Genen von vorn.</translation>
    </message>
    <message>
        <source>Weight mutation</source>
        <translation>Gewichtsmutation</translation>
    </message>
    <message>
        <source>The chance that each weight and bias of a child&apos;s brain changes.</source>
        <translation>Die Chance, dass sich jedes Gewicht und jeder Bias im Gehirn eines Kindes ändert.</translation>
    </message>
    <message>
        <source>Weight step</source>
        <translation>Gewichtsschritt</translation>
    </message>
    <message>
        <source>The standard deviation of such a change.</source>
        <translation>Die Standardabweichung einer solchen Änderung.</translation>
    </message>
    <message>
        <source>Structure mutation</source>
        <translation>Strukturmutation</translation>
    </message>
    <message>
        <source>The chance that a child&apos;s brain gains, loses or alters a neuron, a connection or a gate.</source>
        <translation>Die Chance, dass das Gehirn eines Kindes ein Neuron, eine Verbindung oder ein Gatter gewinnt, verliert oder ändert.</translation>
    </message>
    <message>
        <source>Most hidden neurons</source>
        <translation>Höchstzahl verborgener Neuronen</translation>
    </message>
    <message>
        <source>A brain grows no more neurons than this, and no more than 128 connections plus 6 for each.</source>
        <translation>Ein Gehirn bildet nicht mehr Neuronen als so viele und nicht mehr als 128 Verbindungen plus 6 für jedes.</translation>
    </message>
    <message>
        <source>Species distance</source>
        <translation>Artabstand</translation>
    </message>
    <message>
        <source>How far a child&apos;s brain and body may be from the founder of a species for it to belong.</source>
        <translation>Wie weit Gehirn und Körper eines Kindes vom Gründer einer Art abweichen dürfen, damit es dazugehört.</translation>
    </message>
    <message>
        <source>How many plants there are when none has been eaten.</source>
        <translation>Wie viele Pflanzen es gibt, wenn keine gefressen wurde.</translation>
    </message>
    <message>
        <source>What a plant is worth to whoever eats it.</source>
        <translation>Was eine Pflanze dem wert ist, der sie frisst.</translation>
    </message>
    <message>
        <source>The size of a plant.</source>
        <translation>Die Größe einer Pflanze.</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Flecken</translation>
    </message>
    <message>
        <source>The number of places where plants grow. With 0 they grow everywhere.</source>
        <translation>Die Zahl der Orte, an denen Pflanzen wachsen. Bei 0 wachsen sie überall.</translation>
    </message>
    <message>
        <source>Patch radius</source>
        <translation>Fleckenradius</translation>
    </message>
    <message>
        <source>The size of a patch.</source>
        <translation>Die Größe eines Flecks.</translation>
    </message>
    <message>
        <source>Patch life</source>
        <translation>Dauer eines Flecks</translation>
    </message>
    <message>
        <source>How long plants regrow in one place before the patch moves. With 0 it never moves.</source>
        <translation>Wie lange Pflanzen an einem Ort nachwachsen, bevor der Fleck wandert. Bei 0 wandert er nie.</translation>
    </message>
    <message>
        <source>Plants</source>
        <translation>Pflanzen</translation>
    </message>
    <message>
        <source>How many particles there are.</source>
        <translation>Wie viele Teilchen es gibt.</translation>
    </message>
    <message>
        <source>The number of species, which are of equal size and each have their own trail.</source>
        <translation>Die Zahl der Arten; sie sind gleich groß, und jede hat ihre eigene Spur.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>How the particles are arranged at the start.</source>
        <translation>Wie die Teilchen am Anfang angeordnet sind.</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>ring_in</source>
        <translation>Ring, einwärts</translation>
    </message>
    <message>
        <source>ring_out</source>
        <translation>Ring, auswärts</translation>
    </message>
    <message>
        <source>separate</source>
        <translation>getrennt</translation>
    </message>
    <message>
        <source>How far ahead a particle reads the trail. It sets the scale of the network.</source>
        <translation>Wie weit voraus ein Teilchen die Spur liest. Das bestimmt den Maßstab des Netzes.</translation>
    </message>
    <message>
        <source>How far a particle turns in a step, towards the strongest trail.</source>
        <translation>Wie weit sich ein Teilchen in einem Schritt zur stärksten Spur dreht.</translation>
    </message>
    <message>
        <source>How quickly a particle moves.</source>
        <translation>Wie schnell sich ein Teilchen bewegt.</translation>
    </message>
    <message>
        <source>The trail that a moving particle lays in a second.</source>
        <translation>Die Spur, die ein bewegtes Teilchen in einer Sekunde legt.</translation>
    </message>
    <message>
        <source>How quickly the trail spreads. At one over the time step, a cell becomes the mean of its 3 by 3 block in every step.</source>
        <translation>Wie schnell sich die Spur ausbreitet. Beim Kehrwert des Zeitschritts wird eine Zelle in jedem Schritt zum Mittel ihres 3×3-Blocks.</translation>
    </message>
    <message>
        <source>How quickly the trail fades. At 6, a tenth goes in a step of 1/60 s.</source>
        <translation>Wie schnell die Spur verblasst. Bei 6 verschwindet in einem Schritt von 1/60 s ein Zehntel.</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>Gedränge</translation>
    </message>
    <message>
        <source>A particle cannot enter a cell that holds this many others. With 0 there is no limit, and the network collapses into ropes.</source>
        <translation>Ein Teilchen kann keine Zelle betreten, die so viele andere enthält. Bei 0 gibt es keine Grenze, und das Netz fällt zu Strängen zusammen.</translation>
    </message>
    <message>
        <source>Avoidance</source>
        <translation>Meidung</translation>
    </message>
    <message>
        <source>How strongly a particle shuns the trails of other species.</source>
        <translation>Wie stark ein Teilchen die Spuren anderer Arten meidet.</translation>
    </message>
    <message>
        <source>What a particle is worth to whoever eats it.</source>
        <translation>Was ein Teilchen dem wert ist, der es frisst.</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Drag to paint trail, which draws the mould.</source>
        <translation>Ziehen Sie, um eine Spur zu malen, die den Pilz anlockt.</translation>
    </message>
    <message>
        <source>Species, or empty for all</source>
        <translation>Art; leer: alle</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Teilchen</translation>
    </message>
    <message>
        <source>Drag to paint particles of one species.</source>
        <translation>Ziehen Sie, um Teilchen einer Art zu malen.</translation>
    </message>
    <message>
        <source>as their trails</source>
        <translation>wie ihre Spuren</translation>
    </message>
    <message>
        <source>Slime mould</source>
        <translation>Schleimpilz</translation>
    </message>
    <message>
        <source>Trail, total</source>
        <translation>Spur, gesamt</translation>
    </message>
    <message>
        <source>Trail contrast</source>
        <translation>Spurkontrast</translation>
    </message>
    <message>
        <source>trail of species 0</source>
        <translation>Spur der Art 0</translation>
    </message>
    <message>
        <source>trail of species 1</source>
        <translation>Spur der Art 1</translation>
    </message>
    <message>
        <source>trail of species 2</source>
        <translation>Spur der Art 2</translation>
    </message>
    <message>
        <source>trail of species 3</source>
        <translation>Spur der Art 3</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Abstammung</translation>
    </message>
    <message>
        <source>Regrowth</source>
        <translation>Nachwuchs</translation>
    </message>
    <message>
        <source>How quickly the eaten are replaced, at random places, up to the count.</source>
        <translation>Wie schnell die Gefressenen an zufälligen Orten ersetzt werden, bis zur Anzahl.</translation>
    </message>
    <message>
        <source>How near the others must be to be fled.</source>
        <translation>Wie nah die anderen sein müssen, damit vor ihnen geflohen wird.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>The strength of the link. A trail with a negative weight is shunned; for marks, it is the trail laid in a second.</source>
        <translation>Die Stärke der Beziehung. Eine Spur mit negativem Gewicht wird gemieden; beim Markieren ist es die Spur je Sekunde.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The arena&apos;s size from left to right.</source>
        <translation>Die Größe der Arena von links nach rechts.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The arena&apos;s size from top to bottom.</source>
        <translation>Die Größe der Arena von oben nach unten.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Agents bounce off a box, wrap round a torus, and are turned back by a circle.</source>
        <translation>Agenten prallen von einem Kasten ab, umrunden einen Torus und werden von einem Kreis zurückgelenkt.</translation>
    </message>
    <message>
        <source>box</source>
        <translation>Kasten</translation>
    </message>
    <message>
        <source>torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>The time that one step stands for.</source>
        <translation>Die Zeit, für die ein Schritt steht.</translation>
    </message>
    <message>
        <source>Trail cell</source>
        <translation>Spurzelle</translation>
    </message>
    <message>
        <source>The side of a cell in the fields that hold trails.</source>
        <translation>Die Seitenlänge einer Zelle in den Feldern, die Spuren halten.</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Drag to add members of the chosen population.</source>
        <translation>Ziehen Sie, um Mitglieder der gewählten Population hinzuzufügen.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Drag to remove members of the chosen population, and their trail.</source>
        <translation>Ziehen Sie, um Mitglieder der gewählten Population und ihre Spur zu entfernen.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Drag to build a wall.</source>
        <translation>Ziehen Sie, um eine Wand zu bauen.</translation>
    </message>
    <message>
        <source>Erase walls</source>
        <translation>Wände radieren</translation>
    </message>
    <message>
        <source>Drag to remove walls.</source>
        <translation>Ziehen Sie, um Wände zu entfernen.</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolution</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous: it may be %2 or %3; write a decimal point, and no thousands separators</source>
        <translation>„%1“ ist mehrdeutig: Es kann %2 oder %3 sein; schreiben Sie einen Dezimalpunkt und keine Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>%1: has more agents than the limit of %2</source>
        <translation>%1: enthält mehr Agenten als die Obergrenze von %2</translation>
    </message>
    <message>
        <source>%1: a row may have at most %2 values</source>
        <translation>%1: Eine Zeile darf höchstens %2 Werte haben</translation>
    </message>
    <message>
        <source>ffmpeg has stopped</source>
        <translation>ffmpeg wurde beendet</translation>
    </message>
    <message>
        <source>%1: would overwrite the input %2</source>
        <translation>%1: würde die Eingabe %2 überschreiben</translation>
    </message>
    <message>
        <source>%1: holds no genome</source>
        <translation>%1: enthält kein Genom</translation>
    </message>
    <message>
        <source>%1: writing failed, and it ends at an earlier step: %2</source>
        <translation>%1: Das Schreiben ist fehlgeschlagen, und die Datei endet bei einem früheren Schritt: %2</translation>
    </message>
    <message>
        <source>%1: this is no video&apos;s name; try one that ends in .mp4, .webm or .gif</source>
        <translation>%1: Das ist kein Name für ein Video; versuchen Sie einen mit der Endung .mp4, .webm oder .gif</translation>
    </message>
    <message>
        <source>this job array has only the task %1; give --shard %1/N instead of auto</source>
        <translation>dieses Job-Array hat nur die Aufgabe %1; geben Sie --shard %1/N statt auto an</translation>
    </message>
    <message>
        <source>run %1 (%2) has failed: %3</source>
        <translation>Lauf %1 (%2) ist fehlgeschlagen: %3</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Speicher reicht nicht aus</translation>
    </message>
    <message>
        <source>failed runs, which have no rows: %1</source>
        <translation>fehlgeschlagene Läufe, die keine Zeilen haben: %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Startwert %1</translation>
    </message>
    <message>
        <source>%1: holds shard %2 of this sweep, and this is shard %3/%4; put {shard} in --out, give --shard I/N, or delete the file</source>
        <translation>%1: enthält den Anteil %2 dieser Versuchsreihe, und dies ist der Anteil %3/%4; schreiben Sie {shard} in --out, geben Sie --shard I/N an oder löschen Sie die Datei</translation>
    </message>
    <message>
        <source>%1: placed agents get new random brains; --release %2=FILE gives them the genomes that --genomes has written</source>
        <translation>%1: Platzierte Agenten erhalten neue zufällige Gehirne; --release %2=FILE gibt ihnen die Genome, die --genomes geschrieben hat</translation>
    </message>
    <message>
        <source>a step that took too long to wait for was abandoned</source>
        <translation>ein Schritt, der zu lange dauerte, wurde abgebrochen</translation>
    </message>
    <message>
        <source>%1 have no genes</source>
        <translation>%1 haben keine Gene</translation>
    </message>
    <message>
        <source>%1: the unknown column &quot;%2&quot; was skipped; %3</source>
        <translation>%1: Die unbekannte Spalte „%2“ wurde übersprungen; %3</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 hat keinen Wert</translation>
    </message>
    <message>
        <source>%1: agents that were moved out of obstacles: %2</source>
        <translation>%1: Agenten, die aus Hindernissen herausgesetzt wurden: %2</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>Zweig %1</translation>
    </message>
    <message>
        <source>that branch has been deleted</source>
        <translation>dieser Zweig wurde gelöscht</translation>
    </message>
    <message>
        <source>there is no room for another branch; delete one in the Branches panel</source>
        <translation>für einen weiteren Zweig ist kein Platz; löschen Sie einen unter „Zweige“</translation>
    </message>
    <message>
        <source>a branch may have at most %1 bookmarks</source>
        <translation>ein Zweig darf höchstens %1 Lesezeichen haben</translation>
    </message>
    <message>
        <source>a command is invalid</source>
        <translation>ein Befehl ist ungültig</translation>
    </message>
    <message>
        <source>a list is longer than it can be</source>
        <translation>eine Liste ist länger als möglich</translation>
    </message>
    <message>
        <source>its parts do not fit together</source>
        <translation>seine Teile passen nicht zusammen</translation>
    </message>
    <message>
        <source>the journal is damaged</source>
        <translation>das Journal ist beschädigt</translation>
    </message>
    <message>
        <source>this version of Biotope does not repeat the saved run exactly, so only the steps that were stored whole can be shown: %1</source>
        <translation>diese Version von Biotope wiederholt den gespeicherten Lauf nicht genau; daher lassen sich nur die ganz gespeicherten Schritte zeigen: %1</translation>
    </message>
    <message>
        <source>its run has the steps %1 to %2, and not %3</source>
        <translation>sein Lauf hat die Schritte %1 bis %2, aber nicht %3</translation>
    </message>
    <message>
        <source>step %1 was taken on a graphics card and cannot be repeated; these were stored: %2</source>
        <translation>Schritt %1 lief auf einer Grafikkarte und lässt sich nicht wiederholen; diese wurden gespeichert: %2</translation>
    </message>
    <message>
        <source>the only branch cannot be deleted</source>
        <translation>der einzige Zweig kann nicht gelöscht werden</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>den Namen</translation>
    </message>
    <message>
        <source>the change of %1</source>
        <translation>die Änderung von %1</translation>
    </message>
    <message>
        <source>the change of the walls</source>
        <translation>die Änderung der Wände</translation>
    </message>
    <message>
        <source>the change of the links</source>
        <translation>die Änderung der Beziehungen</translation>
    </message>
    <message>
        <source>the renaming of %1</source>
        <translation>die Umbenennung von %1</translation>
    </message>
    <message>
        <source>the adding of %1</source>
        <translation>das Hinzufügen von %1</translation>
    </message>
    <message>
        <source>the removal of %1</source>
        <translation>das Entfernen von %1</translation>
    </message>
    <message>
        <source>the stroke on %1</source>
        <translation>den Strich bei %1</translation>
    </message>
    <message>
        <source>the change to a creature</source>
        <translation>die Änderung an einem Wesen</translation>
    </message>
    <message>
        <source>the restart</source>
        <translation>den Neustart</translation>
    </message>
    <message>
        <source>%1, by going back to step %2</source>
        <translation>%1, durch Rückkehr zu Schritt %2</translation>
    </message>
    <message>
        <source>the graphics card cannot step a world with zones, events or cycles</source>
        <translation>die Grafikkarte kann keine Welt mit Zonen, Ereignissen oder Zyklen rechnen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a list of %2 numbers here, not of %3</source>
        <translation>&quot;%1&quot; braucht hier eine Liste von %2 Zahlen, nicht von %3</translation>
    </message>
    <message>
        <source>a zone has only one of %1</source>
        <translation>eine Zone hat nur eines von %1</translation>
    </message>
    <message>
        <source>a zone needs a name, and one of %1</source>
        <translation>eine Zone braucht einen Namen und eines von %1</translation>
    </message>
    <message>
        <source>this cycle lacks %1</source>
        <translation>diesem Zyklus fehlt %1</translation>
    </message>
    <message>
        <source>an event needs a step, as in at = 600</source>
        <translation>ein Ereignis braucht einen Schritt, etwa at = 600</translation>
    </message>
    <message>
        <source>this is not a whole PNG picture (%1)</source>
        <translation>dies ist kein vollständiges PNG-Bild (%1)</translation>
    </message>
    <message>
        <source>a picture may have at most %1 pixels on a side, and this has %2 by %3</source>
        <translation>ein Bild darf höchstens %1 Pixel je Seite haben, dieses hat %2 mal %3</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Plants that grow back, for grazers and ants.</source>
        <translation>Nachwachsende Pflanzen, für Weidetiere und Ameisen.</translation>
    </message>
    <message>
        <source>Grazers</source>
        <translation>Weidetiere</translation>
    </message>
    <message>
        <source>Evolving creatures that live on grass and algae.</source>
        <translation>Evolvierende Wesen, die von Gras und Algen leben.</translation>
    </message>
    <message>
        <source>Predators</source>
        <translation>Räuber</translation>
    </message>
    <message>
        <source>Evolving creatures that live on grazers, flocks and fish.</source>
        <translation>Evolvierende Wesen, die von Weidetieren, Schwärmen und Fischen leben.</translation>
    </message>
    <message>
        <source>Birds that wheel together, and flee predators.</source>
        <translation>Vögel, die gemeinsam kreisen und vor Räubern fliehen.</translation>
    </message>
    <message>
        <source>Mould</source>
        <translation>Schleimpilz</translation>
    </message>
    <message>
        <source>A slime mould that weaves a network between the grass.</source>
        <translation>Ein Schleimpilz, der ein Netz zwischen dem Gras webt.</translation>
    </message>
    <message>
        <source>Drifting colonies that divide.</source>
        <translation>Treibende Kolonien, die sich teilen.</translation>
    </message>
    <message>
        <source>Schools that live on algae, and flee predators.</source>
        <translation>Fischschwärme, die von Algen leben und vor Räubern fliehen.</translation>
    </message>
    <message>
        <source>A nest that gathers grass along its trails.</source>
        <translation>Ein Nest, das entlang seiner Spuren Gras sammelt.</translation>
    </message>
    <message>
        <source>%1 are a list, so each begins with [[%1]] in double brackets</source>
        <translation>%1 ist eine Liste, daher beginnt jeder Eintrag mit [[%1]] in doppelten Klammern</translation>
    </message>
    <message>
        <source>an event is written STEP:KEY=VALUE, not &quot;%1&quot;</source>
        <translation>ein Ereignis schreibt man SCHRITT:SCHLÜSSEL=WERT, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>step %1 has passed, for this world is at step %2</source>
        <translation>Schritt %1 ist vorbei, denn diese Welt steht bei Schritt %2</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>As food</source>
        <translation>Als Nahrung</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Sinne</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>it began with agents that were placed, or from a saved world</source>
        <translation>er begann mit platzierten Wesen oder aus einer gespeicherten Welt</translation>
    </message>
    <message>
        <source>some of its steps were taken on a graphics card, or have been forgotten</source>
        <translation>einige Schritte liefen auf einer Grafikkarte oder wurden vergessen</translation>
    </message>
    <message>
        <source>at step %1 it was edited in a way that no event can express</source>
        <translation>bei Schritt %1 wurde so eingegriffen, wie es kein Ereignis ausdrücken kann</translation>
    </message>
    <message>
        <source>its settings were changed, and the snapshot does not say when</source>
        <translation>Einstellungen wurden geändert, und die Datei sagt nicht, wann</translation>
    </message>
    <message>
        <source>a population was removed before it began, which changes the others&apos; random numbers</source>
        <translation>vor dem Beginn wurde eine Population entfernt, was die Zufallszahlen der anderen ändert</translation>
    </message>
    <message>
        <source>the change of the zones</source>
        <translation>die Änderung der Zonen</translation>
    </message>
    <message>
        <source>the change of the schedule</source>
        <translation>die Änderung des Zeitplans</translation>
    </message>
    <message>
        <source>a zone&apos;s coordinates must be within %1</source>
        <translation>die Koordinaten einer Zone müssen innerhalb von %1 liegen</translation>
    </message>
    <message>
        <source>a rectangle is [left, top, right, bottom], with left less than right and top less than bottom</source>
        <translation>ein Rechteck ist [links, oben, rechts, unten], mit links kleiner als rechts und oben kleiner als unten</translation>
    </message>
    <message>
        <source>a disc is [x, y, radius], with a radius above 0</source>
        <translation>eine Scheibe ist [x, y, Radius], mit einem Radius über 0</translation>
    </message>
    <message>
        <source>a polygon has from 3 to %1 corners, each written [x, y]</source>
        <translation>ein Polygon hat 3 bis %1 Ecken, jede als [x, y]</translation>
    </message>
    <message>
        <source>this polygon is no area, because its sides cross</source>
        <translation>dieses Polygon ist keine Fläche, weil sich seine Seiten kreuzen</translation>
    </message>
    <message>
        <source>this polygon is no area, because its corners are on one line</source>
        <translation>dieses Polygon ist keine Fläche, weil seine Ecken auf einer Linie liegen</translation>
    </message>
    <message>
        <source>a painted zone has from 1 to %1 strokes, each written [x1, y1, x2, y2, radius], and the first cannot erase</source>
        <translation>eine gemalte Zone hat 1 bis %1 Striche, jeder als [x1, y1, x2, y2, Radius], und der erste darf nicht radieren</translation>
    </message>
    <message>
        <source>rename the population &quot;%1&quot; first, because files have a list of that name</source>
        <translation>benennen Sie zuerst die Population &quot;%1&quot; um, denn Dateien haben eine Liste dieses Namens</translation>
    </message>
    <message>
        <source>a world may have at most %1 zones, %2 events and %3 cycles</source>
        <translation>eine Welt darf höchstens %1 Zonen, %2 Ereignisse und %3 Zyklen haben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name: use up to 40 letters, digits, spaces, _ and -</source>
        <translation>&quot;%1&quot; kann kein Name sein: erlaubt sind bis zu 40 Buchstaben, Ziffern, Leerzeichen, _ und -</translation>
    </message>
    <message>
        <source>a world&apos;s pictures may have at most %1 pixels together</source>
        <translation>die Bilder einer Welt dürfen zusammen höchstens %1 Pixel haben</translation>
    </message>
    <message>
        <source>a cycle cannot drive another cycle</source>
        <translation>ein Zyklus kann keinen anderen Zyklus antreiben</translation>
    </message>
    <message>
        <source>an event needs set, add, remove or cull</source>
        <translation>ein Ereignis braucht set, add, remove oder cull</translation>
    </message>
    <message>
        <source>%1 cannot change while the world runs, so no event or cycle can set it</source>
        <translation>%1 kann sich nicht ändern, während die Welt läuft; kein Ereignis und kein Zyklus kann es setzen</translation>
    </message>
    <message>
        <source>nobody can start in the zone &quot;%1&quot;, because none of it is in the arena</source>
        <translation>niemand kann in der Zone &quot;%1&quot; beginnen, weil nichts von ihr in der Arena liegt</translation>
    </message>
    <message>
        <source>the picture of &quot;%1&quot; is too grainy to be solid: its bright parts may have a border of at most %2 pixels</source>
        <translation>das Bild von &quot;%1&quot; ist zu körnig, um fest zu sein: seine hellen Teile dürfen einen Rand von höchstens %2 Pixeln haben</translation>
    </message>
    <message>
        <source>a cycle drives %1; set cycles.%2.low and cycles.%2.high instead</source>
        <translation>ein Zyklus treibt %1 an; setzen Sie stattdessen cycles.%2.low und cycles.%2.high</translation>
    </message>
    <message>
        <source>there is no zone &quot;%1&quot;; %2</source>
        <translation>es gibt keine Zone &quot;%1&quot;; %2</translation>
    </message>
    <message>
        <source>this world has no zones</source>
        <translation>diese Welt hat keine Zonen</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Nothing enters solid ground, or sees through it.</source>
        <translation>Nichts betritt festen Grund oder sieht hindurch.</translation>
    </message>
    <message>
        <source>Current to the right</source>
        <translation>Strömung nach rechts</translation>
    </message>
    <message>
        <source>How quickly the water carries along all that is not rooted.</source>
        <translation>Wie schnell das Wasser alles mitnimmt, was nicht verwurzelt ist.</translation>
    </message>
    <message>
        <source>Current downward</source>
        <translation>Strömung nach unten</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>The steps that one round of the cycle takes.</source>
        <translation>Die Schritte, die eine Runde des Zyklus dauert.</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>The share of a period that has passed at the start.</source>
        <translation>Der Anteil einer Periode, der zu Beginn vergangen ist.</translation>
    </message>
    <message>
        <source>A sine starts at its mean, and rises. A square is high for half a period, and then low.</source>
        <translation>Ein Sinus beginnt beim Mittel und steigt. Ein Rechteck ist eine halbe Periode hoch und dann tief.</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>square</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>How many newcomers arrive.</source>
        <translation>Wie viele Neue ankommen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>How many are taken away, by lot.</source>
        <translation>Wie viele per Los entfernt werden.</translation>
    </message>
    <message>
        <source>Remove a share</source>
        <translation>Anteil entfernen</translation>
    </message>
    <message>
        <source>The share that is taken away, by lot.</source>
        <translation>Der Anteil, der per Los entfernt wird.</translation>
    </message>
    <message>
        <source>%1 cannot vary by place; these can: %2</source>
        <translation>%1 kann nicht je nach Ort verschieden sein; diese können es: %2</translation>
    </message>
    <message>
        <source>%1 cannot vary by place</source>
        <translation>%1 kann nicht je nach Ort verschieden sein</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Beginnt in</translation>
    </message>
    <message>
        <source>The zone in which the population starts, and starts anew.</source>
        <translation>Die Zone, in der die Population beginnt und neu beginnt.</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>überall</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Tief</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Cycle %1</source>
        <translation>Zyklus %1</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Ereignis %1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>The event happens once this many steps have been taken.</source>
        <translation>Das Ereignis tritt nach so vielen Schritten ein.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a population: begin with a letter, and use up to 40 letters, digits, spaces, _ and -</source>
        <translation>&quot;%1&quot; kann keine Population benennen: beginnen Sie mit einem Buchstaben, und verwenden Sie bis zu 40 Buchstaben, Ziffern, Leerzeichen, _ und -</translation>
    </message>
    <message>
        <source>%1 eats %2</source>
        <translation>%1 frisst %2</translation>
    </message>
    <message>
        <source>%1 flees %2</source>
        <translation>%1 flieht vor %2</translation>
    </message>
    <message>
        <source>%1 follows %2</source>
        <translation>%1 folgt %2</translation>
    </message>
    <message>
        <source>%1 marks %2</source>
        <translation>%1 markiert %2</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Soft edge</source>
        <translation>Weicher Rand</translation>
    </message>
    <message>
        <source>How far beyond its border the zone fades out.</source>
        <translation>Wie weit jenseits ihrer Grenze die Zone ausläuft.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Rest angle</source>
        <translation>Ruhewinkel</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Ausschlag</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Biegung</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>its parent must be an earlier limb, not %1</source>
        <translation>es muss an einem früheren Glied hängen, nicht an %1</translation>
    </message>
    <message>
        <source>a body has from 1 to %1 limbs, not %2</source>
        <translation>ein Körper hat 1 bis %1 Glieder, nicht %2</translation>
    </message>
    <message>
        <source>limb %1: %2</source>
        <translation>Glied %1: %2</translation>
    </message>
    <message>
        <source>Swimmers</source>
        <translation>Schwimmer</translation>
    </message>
    <message>
        <source>Jointed creatures that must learn to swim to the grass.</source>
        <translation>Gegliederte Wesen, die lernen müssen, zum Gras zu schwimmen.</translation>
    </message>
    <message>
        <source>Turns towards %1.</source>
        <translation>Wendet sich %1 zu.</translation>
    </message>
    <message>
        <source>Turns away from %1.</source>
        <translation>Wendet sich von %1 ab.</translation>
    </message>
    <message>
        <source>Turns towards %1 ahead.</source>
        <translation>Wendet sich %1 vor ihm zu.</translation>
    </message>
    <message>
        <source>Turns away from %1 ahead.</source>
        <translation>Wendet sich von %1 vor ihm ab.</translation>
    </message>
    <message>
        <source>Turns towards %1 behind it.</source>
        <translation>Wendet sich %1 hinter ihm zu.</translation>
    </message>
    <message>
        <source>Turns away from %1 behind it.</source>
        <translation>Wendet sich von %1 hinter ihm ab.</translation>
    </message>
    <message>
        <source>Speeds up near %1.</source>
        <translation>Wird in der Nähe von %1 schneller.</translation>
    </message>
    <message>
        <source>Slows down near %1.</source>
        <translation>Wird in der Nähe von %1 langsamer.</translation>
    </message>
    <message>
        <source>Ignores %1.</source>
        <translation>Beachtet %1 nicht.</translation>
    </message>
    <message>
        <source>Reacts to %1, but in no one direction.</source>
        <translation>Reagiert auf %1, aber in keine bestimmte Richtung.</translation>
    </message>
    <message>
        <source>threats</source>
        <translation>Gefahren</translation>
    </message>
    <message>
        <source>With nothing in sight, it hardly moves.</source>
        <translation>Ist nichts in Sicht, bewegt es sich kaum.</translation>
    </message>
    <message>
        <source>With nothing in sight, it circles to the left.</source>
        <translation>Ist nichts in Sicht, kreist es nach links.</translation>
    </message>
    <message>
        <source>With nothing in sight, it goes straight on.</source>
        <translation>Ist nichts in Sicht, zieht es geradeaus.</translation>
    </message>
    <message>
        <source>With nothing in sight, it circles to the right.</source>
        <translation>Ist nichts in Sicht, kreist es nach rechts.</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>vorn</translation>
    </message>
    <message>
        <source>ahead right</source>
        <translation>vorn rechts</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>behind right</source>
        <translation>hinten rechts</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>hinten</translation>
    </message>
    <message>
        <source>behind left</source>
        <translation>hinten links</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>ahead left</source>
        <translation>vorn links</translation>
    </message>
    <message>
        <source>ray %1</source>
        <translation>Strahl %1</translation>
    </message>
    <message>
        <source>this brain has %1 inputs and %2 outputs, but hunters need %3 or %4, and 2</source>
        <translation>dieses Gehirn hat %1 Eingänge und %2 Ausgänge, aber Jäger brauchen %3 oder %4, und 2</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Augen</translation>
    </message>
    <message>
        <source>A ray meets only what lies on it. A sector takes in all that lies in its direction, with a channel for each class of thing.</source>
        <translation>Ein Strahl trifft nur, was auf ihm liegt. Ein Sektor erfasst alles in seiner Richtung, mit einem Kanal für jede Klasse von Dingen.</translation>
    </message>
    <message>
        <source>rays</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>sectors</source>
        <translation>Sektoren</translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation>Symmetrisch</translation>
    </message>
    <message>
        <source>The brain also runs on the mirror image of what it sees, so what it learns for one side holds for both.</source>
        <translation>Das Gehirn läuft auch mit dem Spiegelbild dessen, was es sieht; was es für eine Seite lernt, gilt so für beide.</translation>
    </message>
    <message>
        <source>Net speed</source>
        <translation>Nettotempo</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>steer</source>
        <translation>Lenkung</translation>
    </message>
    <message>
        <source>effort</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>this brain has %1 inputs and %2 outputs, but swimmers need %3 and 2</source>
        <translation>dieses Gehirn hat %1 Eingänge und %2 Ausgänge, aber Schwimmer brauchen %3 und 2</translation>
    </message>
    <message>
        <source>a swimmer lacks its body or its brain</source>
        <translation>einem Schwimmer fehlt der Körper oder das Gehirn</translation>
    </message>
    <message>
        <source>Net speed, mean</source>
        <translation>Nettotempo, Mittel</translation>
    </message>
    <message>
        <source>Segments, mean</source>
        <translation>Segmente, Mittel</translation>
    </message>
    <message>
        <source>Share with pairs</source>
        <translation>Anteil mit Paaren</translation>
    </message>
    <message>
        <source>How many swimmers with random bodies the world starts with.</source>
        <translation>Mit wie vielen Schwimmern zufälliger Gestalt die Welt beginnt.</translation>
    </message>
    <message>
        <source>The chance that each number of a child&apos;s body changes a little.</source>
        <translation>Die Chance, dass sich jede Zahl im Körper eines Kindes ein wenig ändert.</translation>
    </message>
    <message>
        <source>Limb mutation</source>
        <translation>Gliedermutation</translation>
    </message>
    <message>
        <source>The chance that a child gains or loses a limb, or that one becomes or stops being a pair.</source>
        <translation>Die Chance, dass ein Kind ein Glied gewinnt oder verliert, oder dass eines paarig oder unpaarig wird.</translation>
    </message>
    <message>
        <source>Thickness of the water</source>
        <translation>Zähigkeit des Wassers</translation>
    </message>
    <message>
        <source>Thick water makes the same stroke cost more. It does not change how far the stroke leads.</source>
        <translation>In zähem Wasser kostet derselbe Schlag mehr. Wie weit er führt, ändert sich nicht.</translation>
    </message>
    <message>
        <source>Grip of the water</source>
        <translation>Griff des Wassers</translation>
    </message>
    <message>
        <source>How many times a limb&apos;s drag along itself its drag sideways is. At 1, nothing can swim.</source>
        <translation>Das Wievielfache seines Widerstands in Längsrichtung ein Glied quer dazu hat. Bei 1 kann nichts schwimmen.</translation>
    </message>
    <message>
        <source>Cost of living</source>
        <translation>Lebenskosten</translation>
    </message>
    <message>
        <source>The energy that any swimmer loses in a second.</source>
        <translation>Die Energie, die jeder Schwimmer in einer Sekunde verliert.</translation>
    </message>
    <message>
        <source>Cost of length</source>
        <translation>Kosten der Länge</translation>
    </message>
    <message>
        <source>The energy that each unit of length of its limbs costs in a second.</source>
        <translation>Die Energie, die jede Längeneinheit seiner Glieder in einer Sekunde kostet.</translation>
    </message>
    <message>
        <source>Cost of strokes</source>
        <translation>Kosten der Schläge</translation>
    </message>
    <message>
        <source>The energy that a million units of work against the water cost.</source>
        <translation>Die Energie, die eine Million Einheiten Arbeit gegen das Wasser kosten.</translation>
    </message>
    <message>
        <source>How many times its prey&apos;s food a swimmer gains. Plants and algae give all of theirs.</source>
        <translation>Das Wievielfache der Nahrung seiner Beute ein Schwimmer gewinnt. Pflanzen und Algen geben ihre ganz.</translation>
    </message>
    <message>
        <source>Energy at birth</source>
        <translation>Energie bei der Geburt</translation>
    </message>
    <message>
        <source>What a parent hands to a child, as soon as it has twice this.</source>
        <translation>Was ein Elternteil einem Kind gibt, sobald es das Doppelte hat.</translation>
    </message>
    <message>
        <source>The age at which a swimmer dies. With 0 none dies of age.</source>
        <translation>Das Alter, in dem ein Schwimmer stirbt. Bei 0 stirbt keiner am Alter.</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>Maul</translation>
    </message>
    <message>
        <source>The radius of the head, with which a swimmer eats and by which it is caught.</source>
        <translation>Der Radius des Kopfes, mit dem ein Schwimmer frisst und an dem er gefangen wird.</translation>
    </message>
    <message>
        <source>Eat head first</source>
        <translation>Kopf voran fressen</translation>
    </message>
    <message>
        <source>How far a swimmer senses food, threats and walls.</source>
        <translation>Wie weit ein Schwimmer Nahrung, Gefahren und Wände wahrnimmt.</translation>
    </message>
    <message>
        <source>How far a child&apos;s body may be from the founder of a species for it to belong.</source>
        <translation>Wie weit der Körper eines Kindes vom Gründer einer Art abweichen darf, um dazuzugehören.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>ate %1 #%2</source>
        <translation>fraß %1 #%2</translation>
    </message>
    <message>
        <source>bore #%1</source>
        <translation>gebar #%1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Born at step</source>
        <translation>Geboren in Schritt</translation>
    </message>
    <message>
        <source>Meals of plants</source>
        <translation>Pflanzen gefressen</translation>
    </message>
    <message>
        <source>Meals of prey</source>
        <translation>Beute gefressen</translation>
    </message>
    <message>
        <source>Living children</source>
        <translation>Lebende Kinder</translation>
    </message>
    <message>
        <source>a brain with %1 inputs was adapted to the %2 of these %3, and will not behave quite as it did</source>
        <translation>ein Gehirn mit %1 Eingängen wurde an die %2 dieser %3 angepasst und verhält sich nicht ganz wie zuvor</translation>
    </message>
    <message>
        <source>Blind to</source>
        <translation>Blind für</translation>
    </message>
    <message>
        <source>A class of things that reads as empty, to measure what seeing it is worth.</source>
        <translation>Eine Klasse von Dingen, die als leer erscheint, um zu messen, was es nützt, sie zu sehen.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>A swimmer eats only while it makes headway, so none gains by swimming tail first.</source>
        <translation>Ein Schwimmer frisst nur, solange er vorankommt; rückwärts zu schwimmen lohnt sich also nicht.</translation>
    </message>
    <message>
        <source>the graphics card cannot step a world with written rules</source>
        <translation>die Grafikkarte kann keine Welt mit geschriebenen Regeln berechnen</translation>
    </message>
    <message>
        <source>unknown field &quot;%1&quot;; %2</source>
        <translation>unbekanntes Feld „%1“; %2</translation>
    </message>
    <message>
        <source>it has no Agent or Field, so there is nothing to run; a Trait needs a scenario that gives it to a population</source>
        <translation>sie enthält weder Agent noch Field, also kann nichts laufen; ein Trait braucht ein Szenario, das ihn einer Population gibt</translation>
    </message>
    <message>
        <source>a world may have at most %1 files of rules</source>
        <translation>eine Welt darf höchstens %1 Regeldateien haben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a .rules file beside a scenario&apos;s file</source>
        <translation>„%1“ ist keine .rules-Datei neben der Datei eines Szenarios</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be called, with brackets: %1(…)</source>
        <translation>„%1“ muss mit Klammern aufgerufen werden: %1(…)</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;, such as &quot;%2 = state(0.0)&quot; would declare; %3</source>
        <translation>%1 hat kein „%2“, wie „%2 = state(0.0)“ es deklarieren würde; %3</translation>
    </message>
    <message>
        <source>each %1 has its own &quot;%2&quot;; read it from self, or from one that near() finds</source>
        <translation>jedes %1 hat sein eigenes „%2“; lesen Sie es von self oder von einem, den near() findet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds %2, and this is a decimal number; declare it as state(0.0), or round the value with int()</source>
        <translation>„%1“ enthält %2, und dies ist eine Dezimalzahl; deklarieren Sie es als state(0.0), oder runden Sie den Wert mit int()</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;</source>
        <translation>%1 hat kein „%2“</translation>
    </message>
    <message>
        <source>rules cannot change &quot;%1&quot;; what each changes for itself is declared with state()</source>
        <translation>Regeln können „%1“ nicht ändern; was jeder für sich ändert, wird mit state() deklariert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used like this here, but only in: %2</source>
        <translation>„%1“ kann hier nicht so verwendet werden, sondern nur in: %2</translation>
    </message>
    <message>
        <source>a cell has 8 neighbours, or 4</source>
        <translation>eine Zelle hat 8 Nachbarn oder 4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a parameter, as in %1 = param(%2)</source>
        <translation>„%1“ muss ein Parameter sein, wie in %1 = param(%2)</translation>
    </message>
    <message>
        <source>this must be a Field&apos;s state that holds decimal numbers, such as Grass.height</source>
        <translation>dies muss ein Zustand eines Field sein, der Dezimalzahlen enthält, etwa Grass.height</translation>
    </message>
    <message>
        <source>this needs an &quot;if&quot; before it, indented just as far</source>
        <translation>davor muss ein „if“ stehen, das ebenso weit eingerückt ist</translation>
    </message>
    <message>
        <source>tabs and spaces are mixed here; indent with one or the other</source>
        <translation>hier sind Tabulatoren und Leerzeichen gemischt; rücken Sie nur mit einem von beiden ein</translation>
    </message>
    <message>
        <source>this line is indented differently from the lines around it; line it up with them</source>
        <translation>diese Zeile ist anders eingerückt als die Zeilen um sie; richten Sie sie daran aus</translation>
    </message>
    <message>
        <source>this is nested more than %1 deep; split it up</source>
        <translation>dies ist mehr als %1 Ebenen tief verschachtelt; teilen Sie es auf</translation>
    </message>
    <message>
        <source>an indented line must follow this one; write &quot;pass&quot; if there is nothing to do</source>
        <translation>auf diese Zeile muss eine eingerückte folgen; schreiben Sie „pass“, wenn nichts zu tun ist</translation>
    </message>
    <message>
        <source>nothing ever runs &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>„%1“ wird nie ausgeführt; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>a Field cannot have traits; write the rules into its class</source>
        <translation>ein Field kann keine Merkmale haben; schreiben Sie die Regeln in seine Klasse</translation>
    </message>
    <message>
        <source>unknown trait &quot;%1&quot;; %2</source>
        <translation>unbekanntes Merkmal „%1“; %2</translation>
    </message>
    <message>
        <source>a file of rules may have at most %1 bytes</source>
        <translation>eine Regeldatei darf höchstens %1 Bytes haben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is declared twice; give one of them another name</source>
        <translation>„%1“ ist zweimal deklariert; geben Sie einem davon einen anderen Namen</translation>
    </message>
    <message>
        <source>a class holds only declarations and methods; put this into a method, such as &quot;def step(self):&quot;</source>
        <translation>eine Klasse enthält nur Deklarationen und Methoden; setzen Sie dies in eine Methode, etwa „def step(self):“</translation>
    </message>
    <message>
        <source>a method must follow this line</source>
        <translation>auf diese Zeile muss eine Methode folgen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning already; choose another name</source>
        <translation>„%1“ hat schon eine Bedeutung; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>a class may declare at most %1 names</source>
        <translation>eine Klasse darf höchstens %1 Namen deklarieren</translation>
    </message>
    <message>
        <source>a method&apos;s first parameter is self, as in &quot;def %1(self):&quot;</source>
        <translation>der erste Parameter einer Methode ist self, wie in „def %1(self):“</translation>
    </message>
    <message>
        <source>this must be %1, but it is %2</source>
        <translation>dies muss %1 sein, ist aber %2</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>this must be from %1 to %2</source>
        <translation>dies muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
        <source>the number of values is wrong; write it as in %1</source>
        <translation>die Anzahl der Werte stimmt nicht; schreiben Sie es wie in %1</translation>
    </message>
    <message>
        <source>the lowest value must be under the highest, and the first value between them</source>
        <translation>der kleinste Wert muss unter dem größten liegen und der erste Wert dazwischen</translation>
    </message>
    <message>
        <source>cells do not breed, and so have no genes; use state()</source>
        <translation>Zellen vermehren sich nicht und haben daher keine Gene; verwenden Sie state()</translation>
    </message>
    <message>
        <source>only classes, functions and constants stand at the left margin; indent this into a method</source>
        <translation>am linken Rand stehen nur Klassen, Funktionen und Konstanten; rücken Sie dies in eine Methode ein</translation>
    </message>
    <message>
        <source>a world may have at most %1 classes</source>
        <translation>eine Welt darf höchstens %1 Klassen haben</translation>
    </message>
    <message>
        <source>unknown population &quot;%1&quot;; %2</source>
        <translation>unbekannte Population „%1“; %2</translation>
    </message>
    <message>
        <source>this line needs a population of &quot;%1&quot;, and the world would have none</source>
        <translation>diese Zeile braucht eine Population von „%1“, und die Welt hätte keine</translation>
    </message>
    <message>
        <source>a trait can read &quot;%1&quot; of %2, but not change it</source>
        <translation>ein Merkmal kann „%1“ von %2 lesen, aber nicht ändern</translation>
    </message>
    <message>
        <source>mix() takes two colours such as &quot;#ff8800&quot;, two numbers or two vectors</source>
        <translation>mix() nimmt zwei Farben wie &quot;#ff8800&quot;, zwei Zahlen oder zwei Vektoren</translation>
    </message>
    <message>
        <source>a colour is written as &quot;#ff8800&quot;, or made by mix(), rgb() or hue()</source>
        <translation>eine Farbe schreibt man als &quot;#ff8800&quot; oder macht sie mit mix(), rgb() oder hue()</translation>
    </message>
    <message>
        <source>whole numbers end at %1; write a larger one with a decimal point</source>
        <translation>ganze Zahlen enden bei %1; schreiben Sie eine größere mit Dezimalpunkt</translation>
    </message>
    <message>
        <source>the shape is a name in quotes, as in shape = &quot;arrow&quot;; %1</source>
        <translation>die Form ist ein Name in Anführungszeichen, wie in shape = &quot;arrow&quot;; %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must return a number, but it gives %2</source>
        <translation>„%1“ muss eine Zahl zurückgeben, ergibt aber %2</translation>
    </message>
    <message>
        <source>there would be %1 cells to occupy, but the limit is %2; shrink the world or raise &quot;cell&quot;</source>
        <translation>es gäbe %1 Zellen zu besetzen, die Grenze liegt aber bei %2; verkleinern Sie die Welt, oder erhöhen Sie „cell“</translation>
    </message>
    <message>
        <source>rules import nothing; remove this line, for sqrt, sin, random and the like are there already</source>
        <translation>Regeln importieren nichts; entfernen Sie diese Zeile, denn sqrt, sin, random und dergleichen sind schon da</translation>
    </message>
    <message>
        <source>rules are a small part of Python, and have no &quot;%1&quot;</source>
        <translation>Regeln sind ein kleiner Teil von Python und kennen kein „%1“</translation>
    </message>
    <message>
        <source>this bracket closes nothing; remove it, or open one before it</source>
        <translation>diese Klammer schließt nichts; entfernen Sie sie, oder öffnen Sie davor eine</translation>
    </message>
    <message>
        <source>the line should end here; is an operator such as + or * missing?</source>
        <translation>die Zeile sollte hier enden; fehlt ein Operator wie + oder *?</translation>
    </message>
    <message>
        <source>the character U+%1 cannot stand here; word processors put in such quotes, dashes and spaces, so type it anew</source>
        <translation>das Zeichen U+%1 kann hier nicht stehen; Textverarbeitungen setzen solche Anführungszeichen, Striche und Leerzeichen ein, tippen Sie es also neu</translation>
    </message>
    <message>
        <source>a value is missing here, such as a number or a name</source>
        <translation>hier fehlt ein Wert, etwa eine Zahl oder ein Name</translation>
    </message>
    <message>
        <source>a name is missing here</source>
        <translation>hier fehlt ein Name</translation>
    </message>
    <message>
        <source>a single = assigns; compare with ==</source>
        <translation>ein einzelnes = weist zu; vergleichen Sie mit ==</translation>
    </message>
    <message>
        <source>a colon is missing here</source>
        <translation>hier fehlt ein Doppelpunkt</translation>
    </message>
    <message>
        <source>this bracket is not closed, or a comma or an operator is missing inside it</source>
        <translation>diese Klammer wird nicht geschlossen, oder in ihr fehlt ein Komma oder ein Operator</translation>
    </message>
    <message>
        <source>brackets must follow a function&apos;s name, as in &quot;def step(self):&quot;</source>
        <translation>auf den Namen einer Funktion müssen Klammern folgen, wie in „def step(self):“</translation>
    </message>
    <message>
        <source>this text has no closing quote</source>
        <translation>diesem Text fehlt das schließende Anführungszeichen</translation>
    </message>
    <message>
        <source>a letter cannot follow a number; to multiply, write 2 * x</source>
        <translation>auf eine Zahl kann kein Buchstabe folgen; zum Multiplizieren schreiben Sie 2 * x</translation>
    </message>
    <message>
        <source>&quot;in&quot; is missing here, as in &quot;for other in self.near(10):&quot;</source>
        <translation>hier fehlt „in“, wie in „for other in self.near(10):“</translation>
    </message>
    <message>
        <source>&quot;else&quot; is missing here, as in &quot;1 if hungry else 0&quot;</source>
        <translation>hier fehlt „else“, wie in „1 if hungry else 0“</translation>
    </message>
    <message>
        <source>a declaration cannot use &quot;%1&quot;; work the value out in &quot;def start(self):&quot;</source>
        <translation>eine Deklaration kann „%1“ nicht verwenden; berechnen Sie den Wert in „def start(self):“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot join %2 and %3; make a vector with vec(x, y), or a number with length(v), v.x or v.y</source>
        <translation>„%1“ kann dies nicht verknüpfen: %2 und %3; machen Sie einen Vektor mit vec(x, y) oder eine Zahl mit length(v), v.x oder v.y</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot join %2 and %3</source>
        <translation>„%1“ kann dies nicht verknüpfen: %2 und %3</translation>
    </message>
    <message>
        <source>True or False</source>
        <translation>True oder False</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a decimal number</source>
        <translation>eine Dezimalzahl</translation>
    </message>
    <message>
        <source>a vector</source>
        <translation>ein Vektor</translation>
    </message>
    <message>
        <source>a colour</source>
        <translation>eine Farbe</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>ein Text</translation>
    </message>
    <message>
        <source>an agent</source>
        <translation>ein Agent</translation>
    </message>
    <message>
        <source>several cells</source>
        <translation>mehrere Zellen</translation>
    </message>
    <message>
        <source>a range</source>
        <translation>ein Bereich</translation>
    </message>
    <message>
        <source>a class</source>
        <translation>eine Klasse</translation>
    </message>
    <message>
        <source>a value that is missing, or of another type, in some cases</source>
        <translation>ein Wert, der in manchen Fällen fehlt oder einen anderen Typ hat</translation>
    </message>
    <message>
        <source>this must be a vector, such as vec(x, y), but it is %1</source>
        <translation>dies muss ein Vektor sein, etwa vec(x, y), ist aber %1</translation>
    </message>
    <message>
        <source>&quot;is&quot; only compares agents and None; compare numbers with ==</source>
        <translation>„is“ vergleicht nur Agenten und None; vergleichen Sie Zahlen mit ==</translation>
    </message>
    <message>
        <source>A kind of creature.</source>
        <translation>Eine Art von Lebewesen.</translation>
    </message>
    <message>
        <source>A grid of square cells over the arena.</source>
        <translation>Ein Gitter quadratischer Zellen über der Arena.</translation>
    </message>
    <message>
        <source>Columns and rules that any population can be given.</source>
        <translation>Spalten und Regeln, die jede Population bekommen kann.</translation>
    </message>
    <message>
        <source>A slider, which zones, events and sweeps can vary.</source>
        <translation>Ein Regler, den Zonen, Ereignisse und Versuchsreihen verändern können.</translation>
    </message>
    <message>
        <source>A value that each has for itself, and may change.</source>
        <translation>Ein Wert, den jeder für sich hat und ändern darf.</translation>
    </message>
    <message>
        <source>A value that children inherit, with mutation.</source>
        <translation>Ein Wert, den Kinder mit Mutation erben.</translation>
    </message>
    <message>
        <source>Makes a statistic of the next method: its mean over all.</source>
        <translation>Macht aus der nächsten Methode eine Statistik: ihr Mittel über alle.</translation>
    </message>
    <message>
        <source>Makes a statistic of the next method: its sum over all.</source>
        <translation>Macht aus der nächsten Methode eine Statistik: ihre Summe über alle.</translation>
    </message>
    <message>
        <source>How many there are at the start.</source>
        <translation>Wie viele es am Anfang gibt.</translation>
    </message>
    <message>
        <source>The side of a cell.</source>
        <translation>Die Seitenlänge einer Zelle.</translation>
    </message>
    <message>
        <source>How far a child&apos;s gene strays, as a share of its range.</source>
        <translation>Wie weit das Gen eines Kindes abweicht, als Anteil seines Bereichs.</translation>
    </message>
    <message>
        <source>Runs once for each that has no parent.</source>
        <translation>Läuft einmal für jeden, der keine Eltern hat.</translation>
    </message>
    <message>
        <source>Runs for each meal that eat() or take() has won.</source>
        <translation>Läuft für jede Mahlzeit, die eat() oder take() gewonnen hat.</translation>
    </message>
    <message>
        <source>Runs for each child.</source>
        <translation>Läuft für jedes Kind.</translation>
    </message>
    <message>
        <source>What it is worth to whoever eats it.</source>
        <translation>Was es dem wert ist, der es frisst.</translation>
    </message>
    <message>
        <source>The colour that it is drawn in.</source>
        <translation>Die Farbe, in der es gezeichnet wird.</translation>
    </message>
    <message>
        <source>The size that it is drawn at.</source>
        <translation>Die Größe, in der es gezeichnet wird.</translation>
    </message>
    <message>
        <source>One of disc, creature, arrow, fish and ant.</source>
        <translation>Eines von disc, creature, arrow, fish und ant.</translation>
    </message>
    <message>
        <source>The others that are closer than the radius; by default, of one&apos;s own population.</source>
        <translation>Die anderen, die näher sind als der Radius; ohne Angabe die der eigenen Population.</translation>
    </message>
    <message>
        <source>The nearest of those, or None.</source>
        <translation>Der nächste von ihnen oder None.</translation>
    </message>
    <message>
        <source>Moves by a vector, as far as walls allow.</source>
        <translation>Bewegt sich um einen Vektor, soweit Wände es erlauben.</translation>
    </message>
    <message>
        <source>Asks to move to a cell that only one may have; without a place, to any that is free.</source>
        <translation>Bittet um eine Zelle, die nur einer haben darf; ohne Ort um irgendeine freie.</translation>
    </message>
    <message>
        <source>Asks to eat another. If several ask, the lot decides.</source>
        <translation>Bittet darum, einen anderen zu fressen. Unter mehreren entscheidet das Los.</translation>
    </message>
    <message>
        <source>Asks for an amount from a cell.</source>
        <translation>Bittet um eine Menge aus einer Zelle.</translation>
    </message>
    <message>
        <source>Adds an amount to a cell.</source>
        <translation>Fügt einer Zelle eine Menge hinzu.</translation>
    </message>
    <message>
        <source>The cell of a field that lies at a place.</source>
        <translation>Die Zelle eines Feldes, die an einem Ort liegt.</translation>
    </message>
    <message>
        <source>A number that no other of its population has.</source>
        <translation>Eine Nummer, die kein anderer seiner Population hat.</translation>
    </message>
    <message>
        <source>The part that runs from left to right.</source>
        <translation>Der Anteil von links nach rechts.</translation>
    </message>
    <message>
        <source>The part that runs from top to bottom.</source>
        <translation>Der Anteil von oben nach unten.</translation>
    </message>
    <message>
        <source>Where it is, as a vector.</source>
        <translation>Wo es ist, als Vektor.</translation>
    </message>
    <message>
        <source>How far it has moved in a second, as a vector.</source>
        <translation>Wie weit es sich in einer Sekunde bewegt hat, als Vektor.</translation>
    </message>
    <message>
        <source>The vector from the asker to the other.</source>
        <translation>Der Vektor vom Fragenden zum anderen.</translation>
    </message>
    <message>
        <source>How far the other is from the asker.</source>
        <translation>Wie weit der andere vom Fragenden entfernt ist.</translation>
    </message>
    <message>
        <source>A cell&apos;s number from the left, from 0.</source>
        <translation>Die Nummer einer Zelle von links, ab 0.</translation>
    </message>
    <message>
        <source>A cell&apos;s number from the top, from 0.</source>
        <translation>Die Nummer einer Zelle von oben, ab 0.</translation>
    </message>
    <message>
        <source>The simulated time so far, in seconds.</source>
        <translation>Die bisher simulierte Zeit in Sekunden.</translation>
    </message>
    <message>
        <source>Half a turn, in radians.</source>
        <translation>Eine halbe Drehung im Bogenmaß.</translation>
    </message>
    <message>
        <source>A whole turn, in radians.</source>
        <translation>Eine ganze Drehung im Bogenmaß.</translation>
    </message>
    <message>
        <source>More than any number.</source>
        <translation>Mehr als jede Zahl.</translation>
    </message>
    <message>
        <source>A vector.</source>
        <translation>Ein Vektor.</translation>
    </message>
    <message>
        <source>The same direction with length 1, or a zero vector.</source>
        <translation>Dieselbe Richtung mit der Länge 1 oder ein Nullvektor.</translation>
    </message>
    <message>
        <source>The length of a vector.</source>
        <translation>Die Länge eines Vektors.</translation>
    </message>
    <message>
        <source>The vector of length 1 at an angle.</source>
        <translation>Der Vektor der Länge 1 in einem Winkel.</translation>
    </message>
    <message>
        <source>The angle of a vector, from -pi to pi.</source>
        <translation>Der Winkel eines Vektors, von -pi bis pi.</translation>
    </message>
    <message>
        <source>The dot product.</source>
        <translation>Das Skalarprodukt.</translation>
    </message>
    <message>
        <source>The cross product: above 0 if w lies clockwise of v.</source>
        <translation>Das Kreuzprodukt: über 0, wenn w im Uhrzeigersinn von v liegt.</translation>
    </message>
    <message>
        <source>A vector, turned clockwise.</source>
        <translation>Ein Vektor, im Uhrzeigersinn gedreht.</translation>
    </message>
    <message>
        <source>A vector, shortened if it is too long.</source>
        <translation>Ein Vektor, gekürzt, falls er zu lang ist.</translation>
    </message>
    <message>
        <source>An even draw; without values, from 0 to 1.</source>
        <translation>Eine gleichverteilte Ziehung; ohne Werte von 0 bis 1.</translation>
    </message>
    <message>
        <source>A draw from a bell curve; without values, around 0 by 1.</source>
        <translation>Eine Ziehung aus einer Glockenkurve; ohne Werte um 0 mit Streuung 1.</translation>
    </message>
    <message>
        <source>Something between two colours, numbers or vectors.</source>
        <translation>Etwas zwischen zwei Farben, Zahlen oder Vektoren.</translation>
    </message>
    <message>
        <source>A colour, from three values between 0 and 1.</source>
        <translation>Eine Farbe aus drei Werten zwischen 0 und 1.</translation>
    </message>
    <message>
        <source>A bright colour from the colour wheel.</source>
        <translation>Eine leuchtende Farbe aus dem Farbkreis.</translation>
    </message>
    <message>
        <source>The nearest number between two limits.</source>
        <translation>Die nächste Zahl zwischen zwei Grenzen.</translation>
    </message>
    <message>
        <source>Adds up numbers or vectors.</source>
        <translation>Addiert Zahlen oder Vektoren.</translation>
    </message>
    <message>
        <source>Whether it holds for at least one.</source>
        <translation>Ob es für mindestens einen gilt.</translation>
    </message>
    <message>
        <source>Whether it holds for every one.</source>
        <translation>Ob es für jeden gilt.</translation>
    </message>
    <message>
        <source>The least.</source>
        <translation>Das Kleinste.</translation>
    </message>
    <message>
        <source>The greatest.</source>
        <translation>Das Größte.</translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation>Wie viele es sind.</translation>
    </message>
    <message>
        <source>As in Python.</source>
        <translation>Wie in Python.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would call itself, and might never end; use a &quot;for&quot; loop, or give your own function another name</source>
        <translation>„%1“ würde sich selbst aufrufen und vielleicht nie enden; verwenden Sie eine „for“-Schleife, oder nennen Sie Ihre eigene Funktion anders</translation>
    </message>
    <message>
        <source>%1 cannot be called; is a * missing before the bracket?</source>
        <translation>%1 kann nicht aufgerufen werden; fehlt vor der Klammer ein *?</translation>
    </message>
    <message>
        <source>%1 has no methods; write %2(…) with the value in the brackets</source>
        <translation>%1 hat keine Methoden; schreiben Sie %2(…) mit dem Wert in den Klammern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to an agent; write self.%1</source>
        <translation>„%1“ gehört zu einem Agenten; schreiben Sie self.%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a value; leave out the brackets</source>
        <translation>„%1“ ist ein Wert; lassen Sie die Klammern weg</translation>
    </message>
    <message>
        <source>unknown name &quot;%1&quot;; %2</source>
        <translation>unbekannter Name „%1“; %2</translation>
    </message>
    <message>
        <source>values are given in order, without names; remove &quot;%1=&quot;</source>
        <translation>Werte werden der Reihe nach und ohne Namen angegeben; entfernen Sie „%1=“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing here in some cases, or of another type; give it a first value before the &quot;if&quot; or the loop</source>
        <translation>„%1“ fehlt hier in manchen Fällen oder hat einen anderen Typ; geben Sie ihm vor dem „if“ oder der Schleife einen ersten Wert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands only in a class, as in: %2</source>
        <translation>„%1“ steht nur in einer Klasse, wie in: %2</translation>
    </message>
    <message>
        <source>rules print nothing; keep the value in a state, and read it in the inspector or a chart</source>
        <translation>Regeln geben nichts aus; halten Sie den Wert in einem Zustand fest, und lesen Sie ihn im Inspektor oder in einem Diagramm</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands only in a loop; &quot;return&quot; ends a method</source>
        <translation>„%1“ steht nur in einer Schleife; „return“ beendet eine Methode</translation>
    </message>
    <message>
        <source>this cannot stand inside a function; indent it less</source>
        <translation>dies kann nicht in einer Funktion stehen; rücken Sie es weniger ein</translation>
    </message>
    <message>
        <source>this value is not used; to set something, write a single =</source>
        <translation>dieser Wert wird nicht verwendet; um etwas zu setzen, schreiben Sie ein einzelnes =</translation>
    </message>
    <message>
        <source>only a name, or something like self.energy, can be set</source>
        <translation>nur ein Name oder etwas wie self.energy kann gesetzt werden</translation>
    </message>
    <message>
        <source>a vector is set as a whole, as in v = vec(1, v.y)</source>
        <translation>ein Vektor wird als Ganzes gesetzt, wie in v = vec(1, v.y)</translation>
    </message>
    <message>
        <source>%1 have &quot;%2&quot; already; choose another name, or use theirs without declaring it</source>
        <translation>%1 haben „%2“ schon; wählen Sie einen anderen Namen, oder verwenden Sie ihres, ohne es zu deklarieren</translation>
    </message>
    <message>
        <source>%1 is a field, and has no agents; --field writes its cells</source>
        <translation>%1 ist ein Feld und hat keine Agenten; --field schreibt seine Zellen</translation>
    </message>
    <message>
        <source>the change of the rules</source>
        <translation>die Änderung der Regeln</translation>
    </message>
    <message>
        <source>the rules have a class &quot;%1&quot;, which hides the built-in kind</source>
        <translation>die Regeln haben eine Klasse „%1“, die die eingebaute Lebensform verdeckt</translation>
    </message>
    <message>
        <source>this world has the built-in kind &quot;%1&quot;; give the class another name</source>
        <translation>diese Welt hat die eingebaute Lebensform „%1“; geben Sie der Klasse einen anderen Namen</translation>
    </message>
    <message>
        <source>traits come from rules, as in rules = [&quot;infection.rules&quot;]</source>
        <translation>Merkmale kommen aus Regeln, wie in rules = [&quot;infection.rules&quot;]</translation>
    </message>
    <message>
        <source>%1 would have %2 cells, but the limit is %3; shrink the world or raise %1.cell</source>
        <translation>%1 hätte %2 Zellen, die Grenze liegt aber bei %3; verkleinern Sie die Welt, oder erhöhen Sie %1.cell</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>unknown column &quot;%1&quot;; %2</source>
        <translation>unbekannte Spalte „%1“; %2</translation>
    </message>
    <message>
        <source>%1: there is no header row with keys such as fish.speed</source>
        <translation>%1: es gibt keine Kopfzeile mit Schlüsseln wie fish.speed</translation>
    </message>
    <message>
        <source>%1: a design may have at most %2 keys</source>
        <translation>%1: ein Versuchsplan darf höchstens %2 Schlüssel haben</translation>
    </message>
    <message>
        <source>%1: a design may have at most %2 rows</source>
        <translation>%1: ein Versuchsplan darf höchstens %2 Zeilen haben</translation>
    </message>
    <message>
        <source>%1: has no row below its header</source>
        <translation>%1: hat keine Zeile unter der Kopfzeile</translation>
    </message>
    <message>
        <source>must be a whole number from 1, or a range such as 11:20, not &quot;%1&quot;</source>
        <translation>muss eine ganze Zahl ab 1 oder ein Bereich wie 11:20 sein, nicht „%1“</translation>
    </message>
    <message>
        <source>%1: %2 was rounded to whole numbers</source>
        <translation>%1: %2 wurde auf ganze Zahlen gerundet</translation>
    </message>
    <message>
        <source>this version of Biotope does not repeat the saved run exactly, so it cannot record it</source>
        <translation>diese Version von Biotope wiederholt den gespeicherten Lauf nicht genau und kann ihn daher nicht aufzeichnen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no column that can be set; %2</source>
        <translation>„%1“ ist keine Spalte, die sich setzen lässt; %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation>„%1“ ist zweimal angegeben</translation>
    </message>
    <message>
        <source>%1 has %2 values for %3 agents</source>
        <translation>%1 hat %2 Werte für %3 Agenten</translation>
    </message>
    <message>
        <source>x[%1], y[%1]: the place %2, %3 is outside the arena</source>
        <translation>x[%1], y[%1]: der Ort %2, %3 liegt außerhalb der Arena</translation>
    </message>
    <message>
        <source>ids[%1]: the id %2 is given twice</source>
        <translation>ids[%1]: die ID %2 ist zweimal angegeben</translation>
    </message>
    <message>
        <source>ids[%1]: nobody here has the id %2</source>
        <translation>ids[%1]: niemand hier hat die ID %2</translation>
    </message>
    <message>
        <source>Milling</source>
        <translation>Kreisen</translation>
    </message>
    <message>
        <source>Nearest neighbour, mean</source>
        <translation>Nächster Nachbar, Mittel</translation>
    </message>
    <message>
        <source>Died out: %1.</source>
        <translation>Ausgestorben: %1.</translation>
    </message>
    <message>
        <source>Back again: %1.</source>
        <translation>Wieder da: %1.</translation>
    </message>
    <message>
        <source>A record for %1: %2 alive.</source>
        <translation>Ein Rekord für %1: %2 leben.</translation>
    </message>
    <message>
        <source>A record for %1: the gene “%2” has risen to a mean of %3.</source>
        <translation>Ein Rekord für %1: Das Gen „%2“ ist im Mittel auf %3 gestiegen.</translation>
    </message>
    <message>
        <source>A record for %1: the gene “%2” has fallen to a mean of %3.</source>
        <translation>Ein Rekord für %1: Das Gen „%2“ ist im Mittel auf %3 gefallen.</translation>
    </message>
    <message>
        <source>%1 has died out. At its height it had %2 members.</source>
        <translation>%1 ist ausgestorben. Die Art hatte bis zu %2 Mitglieder.</translation>
    </message>
    <message>
        <source>%1 now makes up most of the population “%2”.</source>
        <translation>%1 stellt nun die Mehrheit der Population „%2“.</translation>
    </message>
    <message>
        <source>%1, a new species descended from %2, has %3 members.</source>
        <translation>%1, eine neue Art, die von %2 abstammt, hat %3 Mitglieder.</translation>
    </message>
    <message>
        <source>The species %1 is on the rise, with %2 members.</source>
        <translation>Die Art %1 breitet sich aus und hat %2 Mitglieder.</translation>
    </message>
    <message>
        <source>The event “%1” takes place.</source>
        <translation>Das Ereignis „%1“ tritt ein.</translation>
    </message>
    <message>
        <source>the notes may have at most %1 letters</source>
        <translation>die Notizen dürfen höchstens %1 Zeichen haben</translation>
    </message>
    <message>
        <source>The best hunter</source>
        <translation>Am besten im Jagen</translation>
    </message>
    <message>
        <source>The oldest</source>
        <translation>Am ältesten</translation>
    </message>
    <message>
        <source>The most children</source>
        <translation>Die meisten Kinder</translation>
    </message>
    <message>
        <source>The largest</source>
        <translation>Am größten</translation>
    </message>
    <message>
        <source>It killed %1, whom you were following.</source>
        <translation>Es hat %1 getötet, dem die Ansicht folgte.</translation>
    </message>
    <message>
        <source>It is a child of %1, whom you followed until its death.</source>
        <translation>Es ist ein Kind von %1, dem die Ansicht bis zum Tod folgte.</translation>
    </message>
    <message>
        <source>Blob</source>
        <translation>Klecks</translation>
    </message>
    <message>
        <source>Worm</source>
        <translation>Wurm</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Hecht</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Vogel</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Habicht</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>Ameise</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Pflanze</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Bead</source>
        <translation>Perle</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>%1, lower quartile</source>
        <translation>%1, unteres Quartil</translation>
    </message>
    <message>
        <source>%1, upper quartile</source>
        <translation>%1, oberes Quartil</translation>
    </message>
    <message>
        <source>%1 gene</source>
        <translation>Gen: %1</translation>
    </message>
    <message>
        <source>%1: %2 by zone</source>
        <translation>%1: %2 nach Zone</translation>
    </message>
    <message>
        <source>Number alive</source>
        <translation>Anzahl der Lebenden</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>%1: mean, middle half and range</source>
        <translation>%1: Mittel, mittlere Hälfte und Spanne</translation>
    </message>
    <message>
        <source>no graphics driver was found (EGL)</source>
        <translation>Es wurde kein Grafiktreiber gefunden (EGL)</translation>
    </message>
    <message>
        <source>the graphics card keeps no events</source>
        <translation>Die Grafikkarte zeichnet keine Ereignisse auf</translation>
    </message>
    <message>
        <source>the processor steps this world, because %1</source>
        <translation>Der Prozessor berechnet diese Welt. Grund: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like one number, but commas separate values here; write a decimal point, and no thousands separators</source>
        <translation>„%1“ sieht aus wie eine einzige Zahl, aber hier trennen Kommas die Werte; schreiben Sie einen Dezimalpunkt und keine Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES hides every graphics card</source>
        <translation>CUDA_VISIBLE_DEVICES verbirgt alle Grafikkarten</translation>
    </message>
    <message>
        <source>there is no card %1; the cards count from 0, and their number is %2</source>
        <translation>es gibt keine Karte %1; die Karten zählen ab 0, und ihre Anzahl ist %2</translation>
    </message>
    <message>
        <source>the graphics card was reset</source>
        <translation>die Grafikkarte wurde zurückgesetzt</translation>
    </message>
    <message>
        <source>the graphics card cannot step a world with more than %1 obstacles near one place</source>
        <translation>die Grafikkarte kann keine Welt mit mehr als %1 Hindernissen nahe einer Stelle berechnen</translation>
    </message>
    <message>
        <source>%1: another run or another sweep is writing it; if none is, delete %2</source>
        <translation>%1: ein anderer Lauf oder eine andere Versuchsreihe schreibt diese Datei; falls nicht, löschen Sie %2</translation>
    </message>
    <message>
        <source>a picture, which a zone takes as its image</source>
        <translation>ein Bild, wie es eine Zone als „image“ nimmt</translation>
    </message>
    <message>
        <source>a binary file</source>
        <translation>eine Binärdatei</translation>
    </message>
    <message>
        <source>a pattern for the Game of Life</source>
        <translation>ein Muster für das Spiel des Lebens</translation>
    </message>
    <message>
        <source>Python; a file of rules must end in .rules</source>
        <translation>Python; eine Regeldatei muss auf .rules enden</translation>
    </message>
    <message>
        <source>JSON, such as a genome for --release or a network</source>
        <translation>JSON, etwa ein Genom für --release oder ein Netz</translation>
    </message>
    <message>
        <source>a Newick tree</source>
        <translation>ein Newick-Baum</translation>
    </message>
    <message>
        <source>a table, which --place or --design takes</source>
        <translation>eine Tabelle, wie --place oder --design sie nimmt</translation>
    </message>
    <message>
        <source>%1: this is no scenario, rules or snapshot; it seems to be %2</source>
        <translation>%1: dies ist kein Szenario, keine Regeldatei und keine Momentaufnahme; vermutlich ist es %2</translation>
    </message>
    <message>
        <source>%1: holds earlier steps of this run in a form that cannot be continued, such as with other columns; choose another name, or delete it</source>
        <translation>%1: enthält frühere Schritte dieses Laufs in einer Form, die sich nicht fortsetzen lässt, etwa mit anderen Spalten; wählen Sie einen anderen Namen oder löschen Sie die Datei</translation>
    </message>
    <message>
        <source>%1 stays as it was until this sweep is complete; the runs so far are in %2</source>
        <translation>%1 bleibt unverändert, bis diese Versuchsreihe vollständig ist; die bisherigen Läufe stehen in %2</translation>
    </message>
    <message>
        <source>%1 is a software driver and no graphics card, so it is slower than the processor&apos;s own steps</source>
        <translation>%1 ist ein Softwaretreiber und keine Grafikkarte und daher langsamer als die Schritte des Prozessors selbst</translation>
    </message>
    <message>
        <source>the processor goes on from step %1, because %2</source>
        <translation>der Prozessor macht ab Schritt %1 weiter. Grund: %2</translation>
    </message>
    <message>
        <source>the seed is no parameter; give it with --seed, or at the top of a scenario</source>
        <translation>der Startwert ist kein Parameter; geben Sie ihn mit --seed oder am Anfang eines Szenarios an</translation>
    </message>
    <message>
        <source>Births refused</source>
        <translation>Verhinderte Geburten</translation>
    </message>
    <message>
        <source>%1 inherit no &quot;%2&quot;</source>
        <translation>%1 erben kein „%2“</translation>
    </message>
    <message>
        <source>It was nearest to %1, whom you followed until its death.</source>
        <translation>Es war %1 am nächsten, dem die Ansicht bis zum Tod folgte.</translation>
    </message>
    <message>
        <source>too deeply nested</source>
        <translation>zu tief verschachtelt</translation>
    </message>
    <message>
        <source>step %1, %2</source>
        <translation>Schritt %1, %2</translation>
    </message>
    <message>
        <source>what was given to one cell&apos;s &quot;%1&quot; adds up to infinity</source>
        <translation>was dem „%1“ einer Zelle gegeben wurde, summiert sich zu unendlich</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>&quot;%3&quot; holds True or False, and this is %1; declare it as state(0), or use bool()</source>
        <translation>„%3“ enthält True oder False, und dies ist %1; deklarieren Sie es als state(0), oder verwenden Sie bool()</translation>
    </message>
    <message>
        <source>%1 is beyond the bounds of the gene &quot;%3&quot;; keep it within them with clamp()</source>
        <translation>%1 liegt außerhalb der Grenzen des Gens „%3“; halten Sie es mit clamp() darin</translation>
    </message>
    <message>
        <source>%1 is not finite, and so cannot be kept or added up</source>
        <translation>%1 ist nicht endlich und kann daher weder gespeichert noch summiert werden</translation>
    </message>
    <message>
        <source>a velocity of %1 is beyond the limit of %3</source>
        <translation>eine Geschwindigkeit von %1 überschreitet die Grenze von %3</translation>
    </message>
    <message>
        <source>one agent may ask for at most %3 things in the loops of one method</source>
        <translation>ein Agent darf in den Schleifen einer Methode höchstens %3 Dinge erbitten</translation>
    </message>
    <message>
        <source>a move by vec(%1, %2) is beyond the limit of a million</source>
        <translation>eine Bewegung um vec(%1, %2) überschreitet die Grenze von einer Million</translation>
    </message>
    <message>
        <source>it may die here in the very step in which it wins a meal, because &quot;fed&quot; runs after &quot;step&quot;; test for starving before it asks for food</source>
        <translation>es kann hier in eben dem Schritt sterben, in dem es eine Mahlzeit gewinnt, denn „fed“ läuft nach „step“; prüfen Sie das Verhungern, bevor es um Futter bittet</translation>
    </message>
    <message>
        <source>rules have no &quot;%1&quot;; write %2</source>
        <translation>Regeln haben kein „%1“; schreiben Sie %2</translation>
    </message>
    <message>
        <source>leave out &quot;%1.&quot;, for sqrt, sin, random and the like are there already</source>
        <translation>lassen Sie „%1.“ weg, denn sqrt, sin, random und dergleichen sind schon da</translation>
    </message>
    <message>
        <source>the number of the step is &quot;steps&quot;, and the method is self.step()</source>
        <translation>die Nummer des Schritts ist „steps“, und die Methode ist self.step()</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; differ only in case, which keys and columns do not keep apart; give one of them another name</source>
        <translation>„%1“ und „%2“ unterscheiden sich nur in der Groß- und Kleinschreibung, die Schlüssel und Spalten nicht trennen; benennen Sie eines um</translation>
    </message>
    <message>
        <source>%3(%1) has no value</source>
        <translation>%3(%1) hat keinen Wert</translation>
    </message>
    <message>
        <source>%3(%1) is beyond the whole numbers, which have 64 bits</source>
        <translation>%3(%1) liegt jenseits der ganzen Zahlen, die 64 Bit haben</translation>
    </message>
    <message>
        <source>rules round only to whole numbers; for two digits write round(x * 100) / 100</source>
        <translation>Regeln runden nur auf ganze Zahlen; schreiben Sie für zwei Stellen round(x * 100) / 100</translation>
    </message>
    <message>
        <source>exp(%1) is too large for a decimal number</source>
        <translation>exp(%1) ist zu groß für eine Dezimalzahl</translation>
    </message>
    <message>
        <source>a range cannot go in strides of 0</source>
        <translation>ein Bereich kann nicht in Schritten von 0 gehen</translation>
    </message>
    <message>
        <source>there is nobody to take the %3 of; give it a default=, or test for that with &quot;if&quot;</source>
        <translation>es gibt niemanden, von dem sich %3 nehmen ließe; geben Sie ein default= an, oder prüfen Sie das mit „if“</translation>
    </message>
    <message>
        <source>loops have gone round %3 times for this one alone; does this one ever end?</source>
        <translation>Schleifen sind allein für diesen %3-mal durchlaufen worden; endet diese je?</translation>
    </message>
    <message>
        <source>this is too long once its calls are written out; call fewer functions within functions, and nest fewer loops</source>
        <translation>dies ist zu lang, wenn seine Aufrufe ausgeschrieben sind; rufen Sie weniger Funktionen in Funktionen auf, und schachteln Sie weniger Schleifen</translation>
    </message>
    <message>
        <source>a condition may only look, and so cannot use &quot;%1&quot;</source>
        <translation>eine Bedingung darf nur nachsehen und kann daher „%1“ nicht verwenden</translation>
    </message>
    <message>
        <source>this sets a local &quot;%1&quot; that is never read; to set the state, write self.%1</source>
        <translation>dies setzt ein lokales „%1“, das nie gelesen wird; um den Zustand zu setzen, schreiben Sie self.%1</translation>
    </message>
    <message>
        <source>nothing is drawn in &quot;color&quot;; did you mean &quot;colour&quot;?</source>
        <translation>in „color“ wird nichts gezeichnet; meinten Sie „colour“?</translation>
    </message>
    <message>
        <source>its values add up to infinity</source>
        <translation>seine Werte summieren sich zu unendlich</translation>
    </message>
    <message>
        <source>there would be more than %1, which is the engine&apos;s limit; let them breed less, or declare a max_count</source>
        <translation>es wären mehr als %1, die Grenze des Programms; lassen Sie sie sich weniger vermehren, oder deklarieren Sie ein max_count</translation>
    </message>
    <message>
        <source>%1 of them get no cell, since each may hold only one; lower &quot;count&quot; or &quot;cell&quot;, or enlarge the world</source>
        <translation>%1 von ihnen bekommen keine Zelle, da jede nur einen fasst; senken Sie „count“ oder „cell“, oder vergrößern Sie die Welt</translation>
    </message>
    <message>
        <source>%1 of them were placed in a cell that another has, and each may hold only one</source>
        <translation>%1 von ihnen wurden in eine Zelle gesetzt, die ein anderer hat, und jede fasst nur einen</translation>
    </message>
    <message>
        <source>a condition is one expression, such as self.energy &lt; 0; compare with ==</source>
        <translation>eine Bedingung ist ein einziger Ausdruck, etwa self.energy &lt; 0; vergleichen Sie mit ==</translation>
    </message>
    <message>
        <source>a condition can search only those that its method searches</source>
        <translation>eine Bedingung kann nur die suchen, die auch ihre Methode sucht</translation>
    </message>
    <message>
        <source>no step can ever stop here</source>
        <translation>hier kann kein Schritt je anhalten</translation>
    </message>
    <message>
        <source>Python allows &quot;else&quot; after a loop, but rules do not; keep what has happened in a variable</source>
        <translation>Python erlaubt „else“ nach einer Schleife, Regeln aber nicht; merken Sie sich das Geschehene in einer Variablen</translation>
    </message>
    <message>
        <source>rules do not format or join text; a text is a colour, a shape or a name</source>
        <translation>Regeln formatieren und verbinden keine Texte; ein Text ist eine Farbe, eine Form oder ein Name</translation>
    </message>
    <message>
        <source>Python has :=, but rules do not; assign on a line of its own</source>
        <translation>Python hat :=, Regeln aber nicht; weisen Sie in einer eigenen Zeile zu</translation>
    </message>
    <message>
        <source>Python has &quot;match&quot;, but rules do not; write &quot;if&quot; and &quot;elif&quot;</source>
        <translation>Python hat „match“, Regeln aber nicht; schreiben Sie „if“ und „elif“</translation>
    </message>
    <message>
        <source>rules have one statement on a line, and no semicolons</source>
        <translation>Regeln haben eine Anweisung je Zeile und keine Semikolons</translation>
    </message>
    <message>
        <source>rules set one name at a time; write each assignment on a line of its own</source>
        <translation>Regeln setzen einen Namen auf einmal; schreiben Sie jede Zuweisung in eine eigene Zeile</translation>
    </message>
    <message>
        <source>rules do not unpack values with *; write each one out</source>
        <translation>Regeln entpacken keine Werte mit *; schreiben Sie jeden aus</translation>
    </message>
    <message>
        <source>write &quot;pass&quot; where there is nothing to do</source>
        <translation>schreiben Sie „pass“, wo nichts zu tun ist</translation>
    </message>
    <message>
        <source>rules have no matrices; write dot(v, w)</source>
        <translation>Regeln haben keine Matrizen; schreiben Sie dot(v, w)</translation>
    </message>
    <message>
        <source>rules have only decimal digits; write the number in those</source>
        <translation>Regeln haben nur Dezimalziffern; schreiben Sie die Zahl damit</translation>
    </message>
    <message>
        <source>rules have no complex numbers; to multiply, write 2 * j</source>
        <translation>Regeln haben keine komplexen Zahlen; zum Multiplizieren schreiben Sie 2 * j</translation>
    </message>
    <message>
        <source>The number of steps taken when this one ends.</source>
        <translation>Die Zahl der Schritte, wenn dieser endet.</translation>
    </message>
    <message>
        <source>Whole numbers, for a loop.</source>
        <translation>Ganze Zahlen, für eine Schleife.</translation>
    </message>
    <message>
        <source>division by zero: %1 %3 %2</source>
        <translation>Division durch null: %1 %3 %2</translation>
    </message>
    <message>
        <source>%1 %3 %2 is beyond the whole numbers, which have 64 bits; use decimal numbers</source>
        <translation>%1 %3 %2 liegt jenseits der ganzen Zahlen, die 64 Bit haben; verwenden Sie Dezimalzahlen</translation>
    </message>
    <message>
        <source>this must be a whole number, but it is %1</source>
        <translation>dies muss eine ganze Zahl sein, ist aber %1</translation>
    </message>
    <message>
        <source>%1 ** %2 would be a complex number</source>
        <translation>%1 ** %2 wäre eine komplexe Zahl</translation>
    </message>
    <message>
        <source>%1 ** %2 is too large for a decimal number</source>
        <translation>%1 ** %2 ist zu groß für eine Dezimalzahl</translation>
    </message>
    <message>
        <source>this name has not been given a value yet; give it a first one before the &quot;if&quot; or the loop</source>
        <translation>dieser Name hat noch keinen Wert; geben Sie ihm vor dem „if“ oder der Schleife einen ersten</translation>
    </message>
    <message>
        <source>nobody was found; test for that with &quot;if&quot; first</source>
        <translation>niemand wurde gefunden; prüfen Sie das zuerst mit „if“</translation>
    </message>
    <message>
        <source>this is None; test for that with &quot;if&quot; first</source>
        <translation>dies ist None; prüfen Sie das zuerst mit „if“</translation>
    </message>
    <message>
        <source>this gives NaN, which is not a number, as inf - inf and 0 * inf do</source>
        <translation>dies ergibt NaN, also keine Zahl, wie inf - inf und 0 * inf</translation>
    </message>
    <message>
        <source>%1 is too large to stand in for a decimal number; convert it with float()</source>
        <translation>%1 ist zu groß, um für eine Dezimalzahl zu stehen; wandeln Sie es mit float() um</translation>
    </message>
    <message>
        <source>an &quot;and&quot; or an &quot;or&quot; of different types, which is only true or false; write &quot;a if … else b&quot;</source>
        <translation>ein „and“ oder „or“ verschiedener Typen, das nur wahr oder falsch ist; schreiben Sie „a if … else b“</translation>
    </message>
    <message>
        <source>the result of a request that is settled later</source>
        <translation>das Ergebnis einer Bitte, die später entschieden wird</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 gefunden</translation>
    </message>
    <message>
        <source>%1 have no written rules to trace</source>
        <translation>%1 haben keine geschriebenen Regeln, die sich verfolgen ließen</translation>
    </message>
    <message>
        <source>Paused, because %1 #%2 has reached line %3 of %4.</source>
        <translation>Angehalten, weil %1 #%2 Zeile %3 von %4 erreicht hat.</translation>
    </message>
    <message>
        <source>%1 in step %2</source>
        <translation>%1 in Schritt %2</translation>
    </message>
    <message>
        <source>No rules ran for %1 in step %2.</source>
        <translation>Für %1 liefen in Schritt %2 keine Regeln.</translation>
    </message>
    <message>
        <source>the world cannot step until its rules are mended: %1</source>
        <translation>die Welt kann keinen Schritt tun, bis ihre Regeln berichtigt sind: %1</translation>
    </message>
    <message>
        <source>no step has been taken yet</source>
        <translation>es wurde noch kein Schritt getan</translation>
    </message>
    <message>
        <source>the last step was not taken by this version on the processor, and cannot be repeated; take another</source>
        <translation>der letzte Schritt stammt nicht von dieser Version auf dem Prozessor und lässt sich nicht wiederholen; tun Sie einen weiteren</translation>
    </message>
    <message>
        <source>no written rules ran for %1 %2 in step %3</source>
        <translation>für %1 %2 liefen in Schritt %3 keine geschriebenen Regeln</translation>
    </message>
    <message>
        <source>turn %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>unknown links &quot;%1&quot;; %2</source>
        <translation>unbekannte Verbindungen „%1“; %2</translation>
    </message>
    <message>
        <source>%1: links are written as .csv or .graphml</source>
        <translation>%1: Verbindungen werden als .csv oder .graphml geschrieben</translation>
    </message>
    <message>
        <source>the weight of a link is not finite</source>
        <translation>das Gewicht einer Verbindung ist nicht endlich</translation>
    </message>
    <message>
        <source>a group has no one &quot;%2&quot;; write, say, sum(other.%2 for other in …)</source>
        <translation>eine Gruppe hat kein einzelnes „%2“; schreiben Sie etwa sum(other.%2 for other in …)</translation>
    </message>
    <message>
        <source>&quot;weight&quot; could be the link&apos;s or the agent&apos;s; give the agent&apos;s another name</source>
        <translation>„weight“ könnte das der Verbindung oder des Agenten sein; benennen Sie das des Agenten um</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for agents on a grid; name a Field in their class, as in grid = Land</source>
        <translation>„%1“ ist für Agenten auf einem Gitter; nennen Sie in ihrer Klasse ein Field, wie in grid = Land</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is only for those whose class is an Agent</source>
        <translation>„%1“ ist nur für die, deren Klasse ein Agent ist</translation>
    </message>
    <message>
        <source>only another agent can be eaten; from a Field, write self.take(Grass.height, 1)</source>
        <translation>nur ein anderer Agent kann gefressen werden; bei einem Field schreiben Sie self.take(Grass.height, 1)</translation>
    </message>
    <message>
        <source>only the World can stop a run; call its stop(), as in Town.stop()</source>
        <translation>nur die World kann einen Lauf beenden; rufen Sie ihr stop() auf, wie in Town.stop()</translation>
    </message>
    <message>
        <source>rules cannot read the statistic &quot;%1&quot;; sum over the class instead</source>
        <translation>Regeln können die Statistik „%1“ nicht lesen; summieren Sie stattdessen über die Klasse</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to a class, as in %2</source>
        <translation>„%1“ gehört zu einer Klasse, wie in %2</translation>
    </message>
    <message>
        <source>there is nobody to take the mean of; test for that with &quot;if&quot;</source>
        <translation>es gibt niemanden für den Mittelwert; prüfen Sie das mit „if“</translation>
    </message>
    <message>
        <source>in Python both names would then share one list; make a copy with list()</source>
        <translation>in Python würden sich beide Namen dann eine Liste teilen; kopieren Sie sie mit list()</translation>
    </message>
    <message>
        <source>only a state such as state([0] * 5) has items that can be set</source>
        <translation>nur ein Zustand wie state([0] * 5) hat Elemente, die sich setzen lassen</translation>
    </message>
    <message>
        <source>this must be a list of %1 values</source>
        <translation>dies muss eine Liste von %1 Werten sein</translation>
    </message>
    <message>
        <source>%1 cannot be called; agents come from &quot;count&quot;, self.breed() and %1.spawn()</source>
        <translation>%1 lässt sich nicht aufrufen; Agenten entstehen durch „count“, self.breed() und %1.spawn()</translation>
    </message>
    <message>
        <source>a list keeps its length, and has no &quot;%2&quot;; set its items, or write [… for … in …]</source>
        <translation>eine Liste behält ihre Länge und hat kein „%2“; setzen Sie ihre Elemente, oder schreiben Sie [… for … in …]</translation>
    </message>
    <message>
        <source>&quot;%1=&quot; cannot stand here; write it as in %2</source>
        <translation>„%1=“ kann hier nicht stehen; schreiben Sie es wie in %2</translation>
    </message>
    <message>
        <source>this must be a function, such as lambda a: a.fitness</source>
        <translation>dies muss eine Funktion sein, etwa lambda a: a.fitness</translation>
    </message>
    <message>
        <source>a weight must be finite and at least 0, but this is %1</source>
        <translation>ein Gewicht muss endlich und mindestens 0 sein, aber dies ist %1</translation>
    </message>
    <message>
        <source>this only asks, and is settled when all have stepped, so it has no result to use; call it on a line of its own, and learn what came of it in &quot;fed&quot;, in &quot;born&quot; or in the next step, or let them take turns, with order = &quot;shuffled&quot;</source>
        <translation>dies bittet nur und wird entschieden, wenn alle ihren Schritt getan haben, hat also kein Ergebnis; rufen Sie es in einer eigenen Zeile auf und erfahren Sie den Ausgang in „fed“, in „born“ oder im nächsten Schritt, oder lassen Sie alle mit order = &quot;shuffled&quot; nacheinander ziehen</translation>
    </message>
    <message>
        <source>rules have no dictionaries or sets; use a list, or several states</source>
        <translation>Regeln haben keine Dictionaries oder Mengen; nehmen Sie eine Liste oder mehrere Zustände</translation>
    </message>
    <message>
        <source>a &quot;lambda&quot; stands only after key= or weight=; write a function with &quot;def&quot;</source>
        <translation>ein „lambda“ steht nur nach key= oder weight=; schreiben Sie eine Funktion mit „def“</translation>
    </message>
    <message>
        <source>%3(%1, %2) has no value</source>
        <translation>%3(%1, %2) hat keinen Wert</translation>
    </message>
    <message>
        <source>this is %1, but must be from 0 to %2</source>
        <translation>dies ist %1, muss aber zwischen 0 und %2 liegen</translation>
    </message>
    <message>
        <source>this must be a group, such as a class, near(), a list or range(), but it is %1</source>
        <translation>dies muss eine Gruppe sein, etwa eine Klasse, near(), eine Liste oder range(), ist aber %1</translation>
    </message>
    <message>
        <source>a group whose length is not known holds only numbers, vectors, agents and small tuples</source>
        <translation>eine Gruppe unbekannter Länge enthält nur Zahlen, Vektoren, Agenten und kleine Tupel</translation>
    </message>
    <message>
        <source>the members of this group must be of one type; use float() for numbers</source>
        <translation>die Mitglieder dieser Gruppe müssen von einem Typ sein; nehmen Sie float() für Zahlen</translation>
    </message>
    <message>
        <source>these links lead only to a %1</source>
        <translation>diese Verbindungen führen nur zu einem %1</translation>
    </message>
    <message>
        <source>nobody can be linked to itself; test with &quot;if other != self:&quot; first</source>
        <translation>niemand kann mit sich selbst verbunden sein; prüfen Sie zuerst mit „if other != self:“</translation>
    </message>
    <message>
        <source>name a class, or a population in quotes, as in self.near(10, Wolf)</source>
        <translation>nennen Sie eine Klasse oder eine Population in Anführungszeichen, wie in self.near(10, Wolf)</translation>
    </message>
    <message>
        <source>a radius cannot be %1</source>
        <translation>ein Radius kann nicht %1 sein</translation>
    </message>
    <message>
        <source>ask a cell for its agents, as in self.here.agents(Sheep)</source>
        <translation>fragen Sie eine Zelle nach ihren Agenten, wie in self.here.agents(Sheep)</translation>
    </message>
    <message>
        <source>a list may have at most %1 values, with those of the lists in it</source>
        <translation>eine Liste darf höchstens %1 Werte haben, mit denen der Listen in ihr</translation>
    </message>
    <message>
        <source>a list&apos;s length must be known before any step; write a number or a constant</source>
        <translation>die Länge einer Liste muss vor dem ersten Schritt feststehen; schreiben Sie eine Zahl oder eine Konstante</translation>
    </message>
    <message>
        <source>the items are of different types, so the index must be a constant</source>
        <translation>die Elemente haben verschiedene Typen, daher muss der Index eine Konstante sein</translation>
    </message>
    <message>
        <source>the index %1 is beyond a list of %2</source>
        <translation>der Index %1 liegt außerhalb einer Liste von %2</translation>
    </message>
    <message>
        <source>this list is shared or constant; change a copy that list() has made</source>
        <translation>diese Liste ist geteilt oder konstant; ändern Sie eine mit list() gemachte Kopie</translation>
    </message>
    <message>
        <source>while all step together, an agent can change another only with += and -=; for &quot;%1&quot;, let them take turns, with order = &quot;shuffled&quot;</source>
        <translation>solange alle zugleich ziehen, kann ein Agent einen anderen nur mit += und -= ändern; lassen Sie sie für „%1“ mit order = &quot;shuffled&quot; nacheinander ziehen</translation>
    </message>
    <message>
        <source>nothing ever runs &quot;%1&quot;; name it in &quot;phases&quot;</source>
        <translation>„%1“ wird nie ausgeführt; nennen Sie es in „phases“</translation>
    </message>
    <message>
        <source>this would not change the arena; set %1 in a class that is a World, or choose another name</source>
        <translation>dies würde die Arena nicht ändern; setzen Sie %1 in einer Klasse, die eine World ist, oder wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds one %2, or None</source>
        <translation>„%1“ enthält einen %2 oder None</translation>
    </message>
    <message>
        <source>&quot;%3&quot; is for one population, and this one is of another</source>
        <translation>„%3“ ist für eine Population, und dieser gehört zu einer anderen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for agents, and not for cells or the World</source>
        <translation>„%1“ ist für Agenten und nicht für Zellen oder die World</translation>
    </message>
    <message>
        <source>for &quot;%1&quot;, replace the parameter &quot;cell&quot; of %2 by a Field, as in grid = Land</source>
        <translation>ersetzen Sie für „%1“ den Parameter „cell“ von %2 durch ein Field, wie in grid = Land</translation>
    </message>
    <message>
        <source>a class is an Agent, a Field, a Trait or a World, as in &quot;class Sheep(Agent):&quot;</source>
        <translation>eine Klasse ist ein Agent, ein Field, ein Trait oder eine World, wie in „class Sheep(Agent):“</translation>
    </message>
    <message>
        <source>there is a World already, and there can be only one</source>
        <translation>es gibt schon eine World, und es kann nur eine geben</translation>
    </message>
    <message>
        <source>the cells of a grid are those of its Field; remove this line</source>
        <translation>die Zellen eines Gitters sind die seines Field; entfernen Sie diese Zeile</translation>
    </message>
    <message>
        <source>only %1 can stand before a method</source>
        <translation>nur %1 können vor einer Methode stehen</translation>
    </message>
    <message>
        <source>a class may have at most %1 phases</source>
        <translation>eine Klasse darf höchstens %1 Phasen haben</translation>
    </message>
    <message>
        <source>a legend has up to %1 names and colours, as in %2</source>
        <translation>eine Legende hat bis zu %1 Namen und Farben, wie in %2</translation>
    </message>
    <message>
        <source>a class of this base cannot declare &quot;%1&quot;</source>
        <translation>eine Klasse dieser Basis kann „%1“ nicht deklarieren</translation>
    </message>
    <message>
        <source>a class may have at most %1 columns, with each item of its lists</source>
        <translation>eine Klasse darf höchstens %1 Spalten haben, mit jedem Element ihrer Listen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no class that can stand here; %2</source>
        <translation>„%1“ ist keine Klasse, die hier stehen kann; %2</translation>
    </message>
    <message>
        <source>write links as one of these: %1</source>
        <translation>schreiben Sie Verbindungen in einer dieser Formen: %1</translation>
    </message>
    <message>
        <source>a pattern makes undirected links within one kind; make others with add(), in &quot;start&quot;</source>
        <translation>ein Muster macht ungerichtete Verbindungen innerhalb einer Art; andere machen Sie mit add() in „start“</translation>
    </message>
    <message>
        <source>Poke %1</source>
        <translation>%1 anstupsen</translation>
    </message>
    <message>
        <source>Click one to run its &quot;clicked&quot;.</source>
        <translation>Klicken Sie auf einen, um sein „clicked“ auszuführen.</translation>
    </message>
    <message>
        <source>this is %1, but must be a whole number from 0 to %2</source>
        <translation>dies ist %1, muss aber eine ganze Zahl von 0 bis %2 sein</translation>
    </message>
    <message>
        <source>there would be more than %1 links, which is the engine&apos;s limit</source>
        <translation>es gäbe mehr als %1 Verbindungen, und das ist die Grenze der Engine</translation>
    </message>
    <message>
        <source>%1, number</source>
        <translation>%1, Anzahl</translation>
    </message>
    <message>
        <source>%1, mean degree</source>
        <translation>%1, mittlerer Grad</translation>
    </message>
    <message>
        <source>%1, share of the largest component</source>
        <translation>%1, Anteil der größten Komponente</translation>
    </message>
    <message>
        <source>%1, clustering</source>
        <translation>%1, Clusterkoeffizient</translation>
    </message>
    <message>
        <source>%1, mean path length</source>
        <translation>%1, mittlere Weglänge</translation>
    </message>
    <message>
        <source>%1.count is how many there were at the start, but these breed or die; count the living with len(%1), or declare a parameter of your own</source>
        <translation>%1.count ist die Zahl am Anfang, aber diese vermehren sich oder sterben; zählen Sie die Lebenden mit len(%1), oder deklarieren Sie einen eigenen Parameter</translation>
    </message>
    <message>
        <source>what was given to one &quot;%1&quot; adds up to more than it can hold</source>
        <translation>was einem „%1“ gegeben wurde, ergibt mehr, als es fassen kann</translation>
    </message>
    <message>
        <source>a name with a type hint needs a value too, as in size: float = 1.0</source>
        <translation>ein Name mit Typangabe braucht auch einen Wert, wie in size: float = 1.0</translation>
    </message>
    <message>
        <source>rules have no empty tuple; write []</source>
        <translation>Regeln haben kein leeres Tupel; schreiben Sie []</translation>
    </message>
    <message>
        <source>parameters are plain names, without defaults</source>
        <translation>Parameter sind einfache Namen ohne Vorgabewerte</translation>
    </message>
    <message>
        <source>rules have no slices; write [a[i] for i in range(1, 4)]</source>
        <translation>Regeln haben keine Slices; schreiben Sie [a[i] for i in range(1, 4)]</translation>
    </message>
    <message>
        <source>What there is only one of. It steps first.</source>
        <translation>Was es nur einmal gibt. Es zieht zuerst.</translation>
    </message>
    <message>
        <source>Whether they step together, or in turns: shuffled, random or id.</source>
        <translation>Ob sie zugleich ziehen oder nacheinander: shuffled, random oder id.</translation>
    </message>
    <message>
        <source>Methods that replace step. All finish one before any starts the next.</source>
        <translation>Methoden, die step ersetzen. Alle beenden eine, bevor jemand die nächste beginnt.</translation>
    </message>
    <message>
        <source>The field on whose cells they live.</source>
        <translation>Das Feld, auf dessen Zellen sie leben.</translation>
    </message>
    <message>
        <source>Links to others, which make a network.</source>
        <translation>Verbindungen zu anderen, die ein Netzwerk bilden.</translation>
    </message>
    <message>
        <source>Says what its colours mean.</source>
        <translation>Sagt, was seine Farben bedeuten.</translation>
    </message>
    <message>
        <source>Offers the World&apos;s next method to the user.</source>
        <translation>Bietet die nächste Methode der World als Schaltfläche an.</translation>
    </message>
    <message>
        <source>Runs when the user clicks it with the Poke tool.</source>
        <translation>Läuft, wenn man es mit dem Werkzeug zum Anstupsen anklickt.</translation>
    </message>
    <message>
        <source>Makes a statistic of the next method: its standard deviation.</source>
        <translation>Macht aus der nächsten Methode eine Statistik: ihre Standardabweichung.</translation>
    </message>
    <message>
        <source>Makes a statistic of the next method: its Gini coefficient.</source>
        <translation>Macht aus der nächsten Methode eine Statistik: ihren Gini-Koeffizienten.</translation>
    </message>
    <message>
        <source>Runs for each, in every step.</source>
        <translation>Läuft für jeden, in jedem Schritt.</translation>
    </message>
    <message>
        <source>The cells around a cell; of an agent on a grid, the others on those.</source>
        <translation>Die Zellen um eine Zelle; bei einem Agenten auf einem Gitter die anderen darauf.</translation>
    </message>
    <message>
        <source>The cell under an agent on a grid.</source>
        <translation>Die Zelle unter einem Agenten auf einem Gitter.</translation>
    </message>
    <message>
        <source>Moves to a cell, whoever else is there.</source>
        <translation>Geht auf eine Zelle, wer auch immer dort ist.</translation>
    </message>
    <message>
        <source>Those that are on a cell.</source>
        <translation>Die, die auf einer Zelle sind.</translation>
    </message>
    <message>
        <source>Whether a cell is open, and nobody of its grid is on it.</source>
        <translation>Ob eine Zelle offen ist und niemand ihres Gitters darauf steht.</translation>
    </message>
    <message>
        <source>Makes a new agent, which has no parent.</source>
        <translation>Macht einen neuen Agenten ohne Elternteil.</translation>
    </message>
    <message>
        <source>Lets the World end the run after this step.</source>
        <translation>Lässt die World den Lauf nach diesem Schritt beenden.</translation>
    </message>
    <message>
        <source>Makes a link, or gives it another weight.</source>
        <translation>Macht eine Verbindung oder gibt ihr ein anderes Gewicht.</translation>
    </message>
    <message>
        <source>Removes a link, if there is one.</source>
        <translation>Entfernt eine Verbindung, falls es eine gibt.</translation>
    </message>
    <message>
        <source>Of the link that leads to this one.</source>
        <translation>Das der Verbindung, die zu diesem führt.</translation>
    </message>
    <message>
        <source>How many these links connect it with, itself included.</source>
        <translation>Mit wie vielen diese Verbindungen es verknüpfen, es selbst eingeschlossen.</translation>
    </message>
    <message>
        <source>Dies: at once in a turn, or else when everyone has stepped.</source>
        <translation>Stirbt: im eigenen Zug sofort, sonst wenn alle gezogen haben.</translation>
    </message>
    <message>
        <source>Has a child: at once in a turn, or else when everyone has stepped.</source>
        <translation>Bekommt ein Kind: im eigenen Zug sofort, sonst wenn alle gezogen haben.</translation>
    </message>
    <message>
        <source>A whole number, drawn evenly. It may be either end.</source>
        <translation>Eine gleichverteilt gezogene ganze Zahl. Beide Enden sind möglich.</translation>
    </message>
    <message>
        <source>The time until something happens by chance.</source>
        <translation>Die Zeit, bis etwas zufällig geschieht.</translation>
    </message>
    <message>
        <source>How often something happens by chance.</source>
        <translation>Wie oft etwas zufällig geschieht.</translation>
    </message>
    <message>
        <source>How many of n trials succeed.</source>
        <translation>Wie viele von n Versuchen gelingen.</translation>
    </message>
    <message>
        <source>One of a group, by lot. None if there is nobody.</source>
        <translation>Einer aus einer Gruppe, durch Los. None, wenn niemand da ist.</translation>
    </message>
    <message>
        <source>A group in a random order.</source>
        <translation>Eine Gruppe in zufälliger Reihenfolge.</translation>
    </message>
    <message>
        <source>A copy.</source>
        <translation>Eine Kopie.</translation>
    </message>
    <message>
        <source>^ joins the bits of whole numbers; write ** for a power</source>
        <translation>^ verknüpft die Bits ganzer Zahlen; schreiben Sie ** für eine Potenz</translation>
    </message>
    <message>
        <source>%1 %3 %2 shifts by less than 0</source>
        <translation>%1 %3 %2 verschiebt um weniger als 0</translation>
    </message>
    <message>
        <source>a group</source>
        <translation>eine Gruppe</translation>
    </message>
    <message>
        <source>a set of links</source>
        <translation>eine Menge von Verbindungen</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a tuple</source>
        <translation>ein Tupel</translation>
    </message>
    <message>
        <source>the links &quot;%1&quot; lead to one population, and this agent is of another</source>
        <translation>die Verbindungen „%1“ führen zu einer Population, und dieser Agent gehört zu einer anderen</translation>
    </message>
    <message>
        <source>the groups of one method need room for more than %1 members</source>
        <translation>die Gruppen einer Methode brauchen Platz für mehr als %1 Mitglieder</translation>
    </message>
    <message>
        <source>Paused, because the rules have ended the run.</source>
        <translation>Angehalten, weil die Regeln den Lauf beendet haben.</translation>
    </message>
    <message>
        <source>one class has asked for more than %1 changes to others in a step; let them take turns, with order = &quot;shuffled&quot;</source>
        <translation>eine Klasse hat in einem Schritt mehr als %1 Änderungen an anderen verlangt; lassen Sie sie mit order = &quot;shuffled&quot; nacheinander ziehen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no state of a Field; %2</source>
        <translation>„%1“ ist kein Zustand eines Field; %2</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number</source>
        <translation>%1: „%2“ ist keine Zahl</translation>
    </message>
    <message>
        <source>%1: an ASCII grid begins with its size, as in &quot;ncols 4&quot; and &quot;nrows 3&quot;</source>
        <translation>%1: Ein ASCII-Raster beginnt mit seiner Größe, wie in „ncols 4“ und „nrows 3“</translation>
    </message>
    <message>
        <source>%1: there is more here than the size at the top allows</source>
        <translation>%1: Hier steht mehr, als die Größe am Anfang erlaubt</translation>
    </message>
    <message>
        <source>%1: a link needs a source, a target and perhaps a weight, which is a number</source>
        <translation>%1: Eine Verbindung braucht Quelle, Ziel und vielleicht ein Gewicht, das eine Zahl ist</translation>
    </message>
    <message>
        <source>%1: it has no values</source>
        <translation>%1: Sie enthält keine Werte</translation>
    </message>
    <message>
        <source>%1:%2: nobody can be linked to itself</source>
        <translation>%1:%2: Niemand kann mit sich selbst verbunden sein</translation>
    </message>
    <message>
        <source>%1:%2: the numbers of agents end at %3</source>
        <translation>%1:%2: Die Nummern der Agenten enden bei %3</translation>
    </message>
    <message>
        <source>%1:%2: &quot;%3&quot; has no meaning in a pattern</source>
        <translation>%1:%2: „%3“ hat in einem Muster keine Bedeutung</translation>
    </message>
    <message>
        <source>%1:%2: a pattern begins with its size, as in &quot;x = 3, y = 3&quot;</source>
        <translation>%1:%2: Ein Muster beginnt mit seiner Größe, wie in „x = 3, y = 3“</translation>
    </message>
    <message>
        <source>%1:%2: the pattern is cut short, for it has no &quot;!&quot; at its end</source>
        <translation>%1:%2: Das Muster ist abgeschnitten, denn am Ende fehlt das „!“</translation>
    </message>
    <message>
        <source>%1: this row has %2 values, and another has %3</source>
        <translation>%1: Diese Zeile hat %2 Werte und eine andere %3</translation>
    </message>
    <message>
        <source>%1: this is not a file of NumPy</source>
        <translation>%1: Das ist keine Datei von NumPy</translation>
    </message>
    <message>
        <source>%1: the array must have rows and columns of plain numbers</source>
        <translation>%1: Das Array muss Zeilen und Spalten einfacher Zahlen haben</translation>
    </message>
    <message>
        <source>%1: it has %2 rows and %3 columns, but a field has at most %4 cells</source>
        <translation>%1: Sie hat %2 Zeilen und %3 Spalten, aber ein Feld hat höchstens %4 Zellen</translation>
    </message>
    <message>
        <source>%1: a field is read from a file that ends in one of: %2</source>
        <translation>%1: Ein Feld wird aus einer Datei mit einer dieser Endungen gelesen: %2</translation>
    </message>
    <message>
        <source>a kernel is given a Field&apos;s state, as in self.%1(Grass.height)</source>
        <translation>ein Kern erhält den Zustand eines Field, wie in self.%1(Grass.height)</translation>
    </message>
    <message>
        <source>a kernel is the same for all cells, and so can read only its distance and parameters</source>
        <translation>ein Kern ist für alle Zellen gleich und kann daher nur seinen Abstand und Parameter lesen</translation>
    </message>
    <message>
        <source>the lowest value must be under the highest</source>
        <translation>der niedrigste Wert muss unter dem höchsten liegen</translation>
    </message>
    <message>
        <source>a file&apos;s name stands here, in quotes</source>
        <translation>hier steht der Name einer Datei in Anführungszeichen</translation>
    </message>
    <message>
        <source>there is no file &quot;%1&quot; in the folder of these rules, and they can read no other folder</source>
        <translation>im Ordner dieser Regeln gibt es keine Datei „%1“, und sie können keinen anderen Ordner lesen</translation>
    </message>
    <message>
        <source>only a Field&apos;s state can come from a file; --place reads agents from one</source>
        <translation>nur der Zustand eines Field kann aus einer Datei kommen; --place liest Agenten aus einer</translation>
    </message>
    <message>
        <source>the files that rules name may have %1 together; load a larger one with --fill</source>
        <translation>die Dateien, die Regeln nennen, dürfen zusammen %1 haben; laden Sie eine größere mit --fill</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>Gewicht %1</translation>
    </message>
    <message>
        <source>%1 names %2 agents, but %3.count is %4</source>
        <translation>%1 nennt %2 Agenten, aber %3.count ist %4</translation>
    </message>
    <message>
        <source>Makes a chart of the next method: how its values are spread.</source>
        <translation>Macht aus der nächsten Methode ein Diagramm: wie ihre Werte verteilt sind.</translation>
    </message>
    <message>
        <source>Makes the next method the weights of a mean over the cells around.</source>
        <translation>Macht die nächste Methode zu den Gewichten eines Mittels über die Zellen ringsum.</translation>
    </message>
    <message>
        <source>the reach is %1, but must be from 0 to %2</source>
        <translation>die Reichweite ist %1, muss aber von 0 bis %2 sein</translation>
    </message>
    <message>
        <source>at a distance of %1: %2</source>
        <translation>bei einem Abstand von %1: %2</translation>
    </message>
    <message>
        <source>its weights add up to %1, and so cannot be scaled to add up to 1</source>
        <translation>seine Gewichte ergeben %1 und lassen sich daher nicht auf die Summe 1 bringen</translation>
    </message>
    <message>
        <source>the filling of %1</source>
        <translation>das Füllen von %1</translation>
    </message>
    <message>
        <source>%1: row %2, column %3 has %4, but &quot;%5&quot; takes numbers from %6 to %7</source>
        <translation>%1: Zeile %2, Spalte %3 hat %4, aber „%5“ nimmt Zahlen von %6 bis %7</translation>
    </message>
    <message>
        <source>%1: row %2, column %3 has %4, but &quot;%5&quot; takes whole numbers from %6 to %7</source>
        <translation>%1: Zeile %2, Spalte %3 hat %4, aber „%5“ nimmt ganze Zahlen von %6 bis %7</translation>
    </message>
    <message>
        <source>%1: it has %2 rows and %3 columns, and the field only %4 and %5; enlarge the world, or lower &quot;cell&quot;</source>
        <translation>%1: Sie hat %2 Zeilen und %3 Spalten, das Feld nur %4 und %5; vergrößern Sie die Welt oder senken Sie „cell“</translation>
    </message>
    <message>
        <source>A new zone</source>
        <translation>Eine neue Zone</translation>
    </message>
    <message>
        <source>%1: this world has no Field to load it into</source>
        <translation>%1: Diese Welt hat kein Field, in das sie geladen werden könnte</translation>
    </message>
    <message>
        <source>Load a Field</source>
        <translation>Ein Feld laden</translation>
    </message>
    <message>
        <source>What is to take the file&apos;s values?</source>
        <translation>Was soll die Werte der Datei aufnehmen?</translation>
    </message>
    <message>
        <source>Tables, pictures and patterns (%1)</source>
        <translation>Tabellen, Bilder und Muster (%1)</translation>
    </message>
    <message>
        <source>Things to try</source>
        <translation>Zum Ausprobieren</translation>
    </message>
    <message>
        <source>What it leaves out</source>
        <translation>Was es weglässt</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 sites, and must have %3</source>
        <translation>„%1“ hat %2 Stellen, muss aber %3 haben</translation>
    </message>
    <message>
        <source>Second parent</source>
        <translation>Zweiter Elternteil</translation>
    </message>
    <message>
        <source>Prey</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Gefahren</translation>
    </message>
    <message>
        <source>a chromosome is two strands of one length, as in [&quot;0110&quot;, &quot;0100&quot;]</source>
        <translation>ein Chromosom besteht aus zwei gleich langen Strängen, etwa [&quot;0110&quot;, &quot;0100&quot;]</translation>
    </message>
    <message>
        <source>each needs a name and two strands, as in %1</source>
        <translation>jedes braucht einen Namen und zwei Stränge, etwa %1</translation>
    </message>
    <message>
        <source>%1 have no chromosomes; rules declare one with loci()</source>
        <translation>%1 haben keine Chromosomen; Regeln deklarieren eines mit loci()</translation>
    </message>
    <message>
        <source>“%1” raises “%2”.</source>
        <translation>„%1“ erhöht „%2“.</translation>
    </message>
    <message>
        <source>“%1” lowers “%2”.</source>
        <translation>„%1“ senkt „%2“.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1, F_ST between zones</source>
        <translation>%1, F_ST zwischen Zonen</translation>
    </message>
    <message>
        <source>a mate must be a %1</source>
        <translation>ein Partner muss ein %1 sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is only for the agent itself; write self.%1</source>
        <translation>„%1“ gibt es nur für den Agenten selbst; schreiben Sie self.%1</translation>
    </message>
    <message>
        <source>this brain is given %1 values, but its inputs are: %2</source>
        <translation>dieses Gehirn bekommt %1 Werte, aber seine Eingänge sind: %2</translation>
    </message>
    <message>
        <source>this must be a whole number from 1 to %1</source>
        <translation>dies muss eine ganze Zahl von 1 bis %1 sein</translation>
    </message>
    <message>
        <source>each input and each output needs a name of its own, in quotes</source>
        <translation>jeder Eingang und jeder Ausgang braucht einen eigenen Namen in Anführungszeichen</translation>
    </message>
    <message>
        <source>this must be a list of 1 to %1 names</source>
        <translation>dies muss eine Liste von 1 bis %1 Namen sein</translation>
    </message>
    <message>
        <source>a class can have only one brain</source>
        <translation>eine Klasse kann nur ein Gehirn haben</translation>
    </message>
    <message>
        <source>the bounds of a whole gene must be whole</source>
        <translation>die Grenzen eines ganzzahligen Gens müssen ganzzahlig sein</translation>
    </message>
    <message>
        <source>this brain has %1 inputs and %2 outputs, but that of %3 has %4 and %5</source>
        <translation>dieses Gehirn hat %1 Eingänge und %2 Ausgänge, das von %3 aber %4 und %5</translation>
    </message>
    <message>
        <source>Strand %1</source>
        <translation>Strang %1</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>%1, allele frequency</source>
        <translation>%1, Allelfrequenz</translation>
    </message>
    <message>
        <source>%1, heterozygosity</source>
        <translation>%1, Heterozygotie</translation>
    </message>
    <message>
        <source>%1, inbreeding (F_IS)</source>
        <translation>%1, Inzucht (F_IS)</translation>
    </message>
    <message>
        <source>%1, site %2</source>
        <translation>%1, Stelle %2</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Gehirn</translation>
    </message>
    <message>
        <source>A chromosome with two strands. Each site reads as 0, 1 or 2.</source>
        <translation>Ein Chromosom mit zwei Strängen. Jede Stelle ergibt 0, 1 oder 2.</translation>
    </message>
    <message>
        <source>A neural network that evolves. Call it with its inputs.</source>
        <translation>Ein neuronales Netz, das evolviert. Rufen Sie es mit seinen Eingängen auf.</translation>
    </message>
    <message>
        <source>A child also inherits from the mate, if there is one.</source>
        <translation>Ein Kind erbt auch vom Partner, falls es einen gibt.</translation>
    </message>
    <message>
        <source>What a step was worth, for a learner that steers its brain.</source>
        <translation>Was ein Schritt wert war, für ein Lernverfahren, das sein Gehirn steuert.</translation>
    </message>
    <message>
        <source>The first one on a ray, or None.</source>
        <translation>Der erste auf einem Strahl, oder None.</translation>
    </message>
    <message>
        <source>The number of the species of one that has a brain.</source>
        <translation>Die Nummer der Art eines Agenten mit Gehirn.</translation>
    </message>
    <message>
        <source>a chromosome</source>
        <translation>ein Chromosom</translation>
    </message>
    <message>
        <source>Birthplace</source>
        <translation>Geburtsort</translation>
    </message>
    <message>
        <source>%1, by site</source>
        <translation>%1, nach Stelle</translation>
    </message>
    <message>
        <source>Allele frequency</source>
        <translation>Allelfrequenz</translation>
    </message>
    <message>
        <source>%1: repeats an earlier row, and so its results; a column &quot;seed&quot; gives each row its own chance</source>
        <translation>%1: wiederholt eine frühere Zeile und damit ihre Ergebnisse; eine Spalte „seed“ gibt jeder Zeile ihren eigenen Zufall</translation>
    </message>
    <message>
        <source>%1: writing failed; the same command will go on from the rows that it holds: %2</source>
        <translation>%1: Das Schreiben ist fehlgeschlagen; derselbe Befehl macht nach den vorhandenen Zeilen weiter: %2</translation>
    </message>
    <message>
        <source>an atlas has two axes, and not %1</source>
        <translation>ein Atlas hat zwei Achsen und nicht %1</translation>
    </message>
    <message>
        <source>%1: a range is written LOW:HIGH, not &quot;%2&quot;</source>
        <translation>%1: Ein Bereich wird VON:BIS geschrieben, nicht „%2“</translation>
    </message>
    <message>
        <source>world.dt cannot be fitted, because the data&apos;s times depend on it</source>
        <translation>world.dt lässt sich nicht anpassen, weil die Zeiten der Daten davon abhängen</translation>
    </message>
    <message>
        <source>the intervals rest on only about %1 runs; give the fit more runs, or fewer free parameters</source>
        <translation>die Intervalle beruhen nur auf etwa %1 Läufen; geben Sie der Anpassung mehr Läufe oder weniger freie Parameter</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Feinheit</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>this is not the note of a sweep, a fit or an exploration</source>
        <translation>dies ist nicht die Notiz einer Versuchsreihe, einer Anpassung oder einer Erkundung</translation>
    </message>
    <message>
        <source>this note has no hashes; the command that it names adds them when it has finished</source>
        <translation>diese Notiz hat keine Hashes; der darin genannte Befehl fügt sie hinzu, wenn er fertig ist</translation>
    </message>
    <message>
        <source>no run has given a result: %1 have faulted, and %2 have died out</source>
        <translation>kein Lauf hat ein Ergebnis geliefert: %1 hatten einen Fehler, und %2 sind ausgestorben</translation>
    </message>
    <message>
        <source>%1: the low end of &quot;%2&quot; must be under the high one</source>
        <translation>%1: Das untere Ende von „%2“ muss unter dem oberen liegen</translation>
    </message>
    <message>
        <source>a search needs from 1 to %1 free parameters</source>
        <translation>eine Suche braucht 1 bis %1 freie Parameter</translation>
    </message>
    <message>
        <source>%1 has no range of its own; write %1=LOW:HIGH</source>
        <translation>%1 hat keinen eigenen Bereich; schreiben Sie %1=VON:BIS</translation>
    </message>
    <message>
        <source>runs that have faulted: %1. The first was %2</source>
        <translation>Läufe mit Fehler: %1. Der erste war %2</translation>
    </message>
    <message>
        <source>%1: the column &quot;%2&quot; is no statistic, and is left out</source>
        <translation>%1: Die Spalte „%2“ ist keine Kennzahl und wird ausgelassen</translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;</source>
        <translation>%1 muss eine Zahl sein, nicht „%2“</translation>
    </message>
    <message>
        <source>%1: there is no header row with a column step or time</source>
        <translation>%1: Es gibt keine Kopfzeile mit einer Spalte step oder time</translation>
    </message>
    <message>
        <source>%1: a fit may have at most %2 values</source>
        <translation>%1: Eine Anpassung darf höchstens %2 Werte haben</translation>
    </message>
    <message>
        <source>%1: has no value of a statistic</source>
        <translation>%1: enthält keinen Wert einer Kennzahl</translation>
    </message>
    <message>
        <source>%1 was too large for the note, and is missing or has changed</source>
        <translation>%1 war zu groß für die Notiz und fehlt oder wurde geändert</translation>
    </message>
    <message>
        <source>must be two steps in order, such as 600:3600, not &quot;%1&quot;</source>
        <translation>muss aus zwei aufsteigenden Schritten bestehen, etwa 600:3600, nicht „%1“</translation>
    </message>
    <message>
        <source>%1: has a column &quot;seed&quot;, so no other seeds can be given</source>
        <translation>%1: hat eine Spalte „seed“, daher sind keine weiteren Startwerte möglich</translation>
    </message>
    <message>
        <source>the runs have the steps %1 to %2, so they cannot be averaged over %3</source>
        <translation>die Läufe haben die Schritte %1 bis %2 und lassen sich daher nicht über %3 mitteln</translation>
    </message>
    <message>
        <source>a run that is averaged has only one row, so leave out --every</source>
        <translation>ein gemittelter Lauf hat nur eine Zeile; lassen Sie --every weg</translation>
    </message>
    <message>
        <source>only hunters and written kinds with a brain can be steered</source>
        <translation>nur Jäger und geschriebene Arten mit Gehirn lassen sich steuern</translation>
    </message>
    <message>
        <source>the rules of %1 have no method reward(self)</source>
        <translation>die Regeln von %1 haben keine Methode reward(self)</translation>
    </message>
    <message>
        <source>reset it first</source>
        <translation>rufen Sie zuerst reset auf</translation>
    </message>
    <message>
        <source>each of %1 agents needs a number for each of: %2</source>
        <translation>jeder der %1 Agenten braucht je eine Zahl für: %2</translation>
    </message>
    <message>
        <source>Shift to the right</source>
        <translation>Verschiebung nach rechts</translation>
    </message>
    <message>
        <source>How far the zone lies from where it was drawn.</source>
        <translation>Wie weit die Zone von der Stelle liegt, an der sie gezeichnet wurde.</translation>
    </message>
    <message>
        <source>Shift downward</source>
        <translation>Verschiebung nach unten</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>How many times as wide as it was drawn the zone is. Its middle stays.</source>
        <translation>Wievielmal so breit wie gezeichnet die Zone ist. Ihre Mitte bleibt.</translation>
    </message>
    <message>
        <source>Runs that have died out: %1</source>
        <translation>Ausgestorbene Läufe: %1</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Squeezes its input into the range from 0 to 1.</source>
        <translation>Staucht seine Eingabe in den Bereich von 0 bis 1.</translation>
    </message>
    <message>
        <source>Squeezes its input into the range from −1 to 1.</source>
        <translation>Staucht seine Eingabe in den Bereich von −1 bis 1.</translation>
    </message>
    <message>
        <source>Passes its input on as it is.</source>
        <translation>Gibt seine Eingabe unverändert weiter.</translation>
    </message>
    <message>
        <source>Gives 1 for an input above 0, and otherwise 0.</source>
        <translation>Gibt 1 bei einer Eingabe über 0, sonst 0.</translation>
    </message>
    <message>
        <source>Passes on an input above 0, and is otherwise silent.</source>
        <translation>Gibt eine Eingabe über 0 weiter und schweigt sonst.</translation>
    </message>
    <message>
        <source>Swings up and down as its input grows.</source>
        <translation>Schwingt auf und ab, während seine Eingabe wächst.</translation>
    </message>
    <message>
        <source>Is strongest for an input of 0, and fades to both sides.</source>
        <translation>Ist bei einer Eingabe von 0 am stärksten und fällt zu beiden Seiten ab.</translation>
    </message>
    <message>
        <source>Passes its input on, and favours what is above 0.</source>
        <translation>Gibt seine Eingabe weiter und bevorzugt, was über 0 liegt.</translation>
    </message>
    <message>
        <source>Gives 1 for an input above 0, and otherwise −1.</source>
        <translation>Gibt 1 bei einer Eingabe über 0, sonst −1.</translation>
    </message>
    <message>
        <source>Passes its input on, but cuts it off at −1 and 1.</source>
        <translation>Gibt seine Eingabe weiter, kappt sie aber bei −1 und 1.</translation>
    </message>
    <message>
        <source>Gives the size of its input, without the sign.</source>
        <translation>Gibt die Größe der Eingabe ohne Vorzeichen.</translation>
    </message>
    <message>
        <source>Gives 1 less its input, so that more becomes less.</source>
        <translation>Gibt 1 minus die Eingabe, sodass aus mehr weniger wird.</translation>
    </message>
    <message>
        <source>Passes on an input above 0, and damps one below.</source>
        <translation>Gibt eine Eingabe über 0 weiter und dämpft eine darunter.</translation>
    </message>
    <message>
        <source>%1 (runs: %2)</source>
        <translation>%1 (Läufe: %2)</translation>
    </message>
    <message>
        <source>%1 = %2 from %3</source>
        <translation>%1 = %2 ab %3</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Nothing changed</source>
        <translation>Nichts geändert</translation>
    </message>
    <message>
        <source>The event “%1” begins.</source>
        <translation>Das Ereignis „%1“ beginnt.</translation>
    </message>
    <message>
        <source>The event “%1” ends.</source>
        <translation>Das Ereignis „%1“ endet.</translation>
    </message>
    <message>
        <source>this event would end before it begins: &quot;until&quot; is a step, and not a length</source>
        <translation>dieses Ereignis würde enden, bevor es beginnt: „until“ ist ein Schritt und keine Dauer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have at most %2 letters</source>
        <translation>„%1“ darf höchstens %2 Zeichen haben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may list at most %2</source>
        <translation>„%1“ darf höchstens %2 Einträge haben</translation>
    </message>
    <message>
        <source>a control needs a key, as in {key = &quot;fish.speed&quot;}</source>
        <translation>ein Regler braucht einen Schlüssel, wie in {key = &quot;fish.speed&quot;}</translation>
    </message>
    <message>
        <source>a chart needs a statistic, as in [&quot;fish.count&quot;]</source>
        <translation>ein Diagramm braucht eine Statistik, wie in [&quot;fish.count&quot;]</translation>
    </message>
    <message>
        <source>%1 is a histogram, and needs a chart of its own</source>
        <translation>%1 ist ein Histogramm und braucht ein eigenes Diagramm</translation>
    </message>
    <message>
        <source>there is no button &quot;%1&quot;; %2</source>
        <translation>es gibt keinen Knopf „%1“; %2</translation>
    </message>
    <message>
        <source>A gate turns other connections up or down, like a tap. Those are gated.</source>
        <translation>Ein Tor dreht andere Verbindungen auf oder zu wie ein Wasserhahn.</translation>
    </message>
    <message>
        <source>Until step</source>
        <translation>Bis Schritt</translation>
    </message>
    <message>
        <source>From this step on, the settings are as they would be without the event.</source>
        <translation>Ab diesem Schritt sind die Einstellungen so, wie sie ohne das Ereignis wären.</translation>
    </message>
    <message>
        <source>rules, edit %1</source>
        <translation>Regeln, Änderung %1</translation>
    </message>
    <message>
        <source>%1: the web player has not been built; scripts/build-web builds it</source>
        <translation>%1: Der Web-Player ist nicht gebaut; scripts/build-web baut ihn</translation>
    </message>
    <message>
        <source>this world would need %1 of memory, and one in a web page may take %2</source>
        <translation>diese Welt bräuchte %1 Speicher, und eine in einer Webseite darf %2 belegen</translation>
    </message>
    <message>
        <source>%1; it would fit with %2</source>
        <translation>%1; mit %2 würde sie passen</translation>
    </message>
    <message>
        <source>this world takes %1 when it is saved, and a web page may hold %2</source>
        <translation>diese Welt belegt gespeichert %1, und eine Webseite darf %2 enthalten</translation>
    </message>
    <message>
        <source>This world needs JavaScript.</source>
        <translation>Diese Welt braucht JavaScript.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>It has died. This is how it was last seen.</source>
        <translation>Es ist gestorben. So wurde es zuletzt gesehen.</translation>
    </message>
    <message>
        <source>on Windows, only the window can use a graphics card</source>
        <translation>unter Windows kann nur das Fenster eine Grafikkarte nutzen</translation>
    </message>
    <message>
        <source>%1: a video needs the program ffmpeg, which is not installed (%2)</source>
        <translation>%1: Für ein Video wird das Programm ffmpeg gebraucht, das nicht installiert ist (%2)</translation>
    </message>
    <message>
        <source>another program has it open</source>
        <translation>ein anderes Programm hat die Datei geöffnet</translation>
    </message>
</context>
<context>
    <name>biotope::AlleleCharts</name>
    <message>
        <source>Site</source>
        <translation>Stelle</translation>
    </message>
</context>
<context>
    <name>biotope::AppearancePanel</name>
    <message>
        <source>Colour of %1</source>
        <translation>Farbe von %1</translation>
    </message>
    <message>
        <source>Colour %1 by</source>
        <translation>%1 färben nach</translation>
    </message>
    <message>
        <source>Colours and shapes never affect behaviour.</source>
        <translation>Farben und Formen beeinflussen das Verhalten nie.</translation>
    </message>
    <message>
        <source>Shape of %1</source>
        <translation>Form von %1</translation>
    </message>
</context>
<context>
    <name>biotope::ArenaView</name>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available, so the arena is drawn without it.</source>
        <translation>OpenGL 3.3 ist nicht verfügbar; die Arena wird ohne es gezeichnet.</translation>
    </message>
</context>
<context>
    <name>biotope::ArrangeControls</name>
    <message>
        <source>&amp;Arrange the Network</source>
        <translation>Netz &amp;anordnen</translation>
    </message>
    <message>
        <source>Draws those that are linked near each other. Nobody moves.</source>
        <translation>Zeichnet Verbundene nah beieinander. Niemand bewegt sich.</translation>
    </message>
    <message>
        <source>A network of 1 to %L1 agents can be arranged.</source>
        <translation>Ein Netz von 1 bis %L1 Agenten kann angeordnet werden.</translation>
    </message>
</context>
<context>
    <name>biotope::AtlasForm</name>
    <message>
        <source>Across</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Upward</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Tiles each way</source>
        <translation>Kacheln je Richtung</translation>
    </message>
    <message>
        <source>Small worlds, which are quicker</source>
        <translation>Kleine Welten, die schneller sind</translation>
    </message>
</context>
<context>
    <name>biotope::AtlasPanel</name>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>More Like This</source>
        <translation>Mehr davon</translation>
    </message>
    <message>
        <source>Save the atlas as CSV…</source>
        <translation>Atlas als CSV speichern …</translation>
    </message>
    <message>
        <source>Save the Atlas</source>
        <translation>Atlas speichern</translation>
    </message>
    <message>
        <source>Explore tries hundreds of settings, and keeps the worlds that look most unlike.</source>
        <translation>„Erkunden“ probiert Hunderte von Einstellungen und behält die Welten, die am verschiedensten aussehen.</translation>
    </message>
    <message>
        <source>Across: %1. Upward: %2. A click opens a world.</source>
        <translation>Nach rechts: %1. Nach oben: %2. Ein Klick öffnet eine Welt.</translation>
    </message>
</context>
<context>
    <name>biotope::BackendControls</name>
    <message>
        <source>Graphics card</source>
        <translation>Grafikkarte</translation>
    </message>
    <message>
        <source>Step on the &amp;Graphics Card</source>
        <translation>Auf der &amp;Grafikkarte rechnen</translation>
    </message>
    <message>
        <source>The processor steps this world, because %1.</source>
        <translation>Der Prozessor berechnet diese Welt. Grund: %1.</translation>
    </message>
    <message>
        <source>On the graphics card: results differ from the processor&apos;s,
and the timeline stops at keyframes.</source>
        <translation>Auf der Grafikkarte: andere Ergebnisse als auf dem Prozessor,
und die Zeitleiste hält nur an Schlüsselbildern.</translation>
    </message>
</context>
<context>
    <name>biotope::BehaviourPanel</name>
    <message>
        <source>Whose behaviour</source>
        <translation>Wessen Verhalten</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Verglichen mit</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Dieses</translation>
    </message>
    <message>
        <source>Its species</source>
        <translation>Seine Art</translation>
    </message>
    <message>
        <source>A naive brain</source>
        <translation>Ein naives Gehirn</translation>
    </message>
    <message>
        <source>An early ancestor</source>
        <translation>Ein früher Vorfahr</translation>
    </message>
    <message>
        <source>A later ancestor</source>
        <translation>Ein späterer Vorfahr</translation>
    </message>
    <message>
        <source>The creature faces up. Each dot is a place where the thing might be: orange if it then turns towards it, and blue if away. The needle shows the turn, and its length the speed.</source>
        <translation>Das Wesen blickt nach oben. Jeder Punkt ist ein Ort, an dem das Ding sein könnte: orange, wenn es sich dann hinwendet, blau, wenn es sich abwendet. Die Nadel zeigt die Drehung, ihre Länge das Tempo.</translation>
    </message>
    <message>
        <source>%1, mean of %2</source>
        <translation>%1, Mittel aus %2</translation>
    </message>
    <message>
        <source>Random weights</source>
        <translation>Zufällige Gewichte</translation>
    </message>
    <message>
        <source>#%1, at step %2</source>
        <translation>#%1, in Schritt %2</translation>
    </message>
    <message>
        <source>None has been kept.</source>
        <translation>Keiner wurde aufbewahrt.</translation>
    </message>
    <message>
        <source>Pin a creature with a brain to see what it does about those around it.</source>
        <translation>Heften Sie ein Wesen mit Gehirn an, um zu sehen, wie es auf andere in seiner Nähe reagiert.</translation>
    </message>
    <message>
        <source>Its rules cannot run in an empty world: %1</source>
        <translation>Seine Regeln laufen nicht in einer leeren Welt: %1</translation>
    </message>
</context>
<context>
    <name>biotope::BehaviourView</name>
    <message>
        <source>Map of reactions</source>
        <translation>Karte der Reaktionen</translation>
    </message>
</context>
<context>
    <name>biotope::BodyView</name>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
</context>
<context>
    <name>biotope::BranchesPanel</name>
    <message>
        <source>Go There</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Zweige</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Draws this branch in the charts, as dashed lines.</source>
        <translation>Zeichnet diesen Zweig gestrichelt in die Diagramme.</translation>
    </message>
    <message>
        <source>Bookmark…</source>
        <translation>Lesezeichen…</translation>
    </message>
    <message>
        <source>at %1 of %2</source>
        <translation>bei %1 von %2</translation>
    </message>
    <message>
        <source>with a start</source>
        <translation>mit einem Start</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete the bookmark “%1”?</source>
        <translation>Das Lesezeichen „%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete “%1”, which ends at %2? The steps that no other branch shares are lost, and this cannot be undone.</source>
        <translation>„%1“ löschen, der bei %2 endet? Die Schritte, die kein anderer Zweig teilt, gehen verloren, und das lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>biotope::BreakpointMargin</name>
    <message>
        <source>Set or Remove a Breakpoint</source>
        <translation>Haltepunkt setzen oder entfernen</translation>
    </message>
    <message>
        <source>Breakpoint with a Condition…</source>
        <translation>Haltepunkt mit Bedingung…</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Haltepunkt</translation>
    </message>
    <message>
        <source>Pause at line %1 only if this holds, such as self.id == 3:</source>
        <translation>In Zeile %1 nur anhalten, wenn dies gilt, etwa self.id == 3:</translation>
    </message>
</context>
<context>
    <name>biotope::CaptureControls</name>
    <message>
        <source>Record a Vi&amp;deo…</source>
        <translation>Vi&amp;deo aufnehmen…</translation>
    </message>
    <message>
        <source>Record a Video</source>
        <translation>Video aufnehmen</translation>
    </message>
    <message>
        <source>Recording while the world runs. F9 ends the video.</source>
        <translation>Es wird aufgenommen, solange die Welt läuft. F9 beendet das Video.</translation>
    </message>
    <message>
        <source>Save a Screens&amp;hot…</source>
        <translation>Bildschirm&amp;foto speichern…</translation>
    </message>
    <message>
        <source>Save a Screenshot</source>
        <translation>Bildschirmfoto speichern</translation>
    </message>
    <message>
        <source>Picture and Video Si&amp;ze…</source>
        <translation>Bild- und Videog&amp;röße…</translation>
    </message>
</context>
<context>
    <name>biotope::CaptureDialog</name>
    <message>
        <source>Pictures and Videos</source>
        <translation>Bilder und Videos</translation>
    </message>
    <message>
        <source>As the arena on the screen</source>
        <translation>Wie die Arena auf dem Bildschirm</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Andere Größe</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Größe:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>With the &amp;legend</source>
        <translation>Mit &amp;Legende</translation>
    </message>
    <message>
        <source>With a &amp;clock</source>
        <translation>Mit &amp;Uhr</translation>
    </message>
    <message>
        <source>With the &amp;names of creatures</source>
        <translation>Mit den &amp;Namen der Wesen</translation>
    </message>
    <message>
        <source>A picture of any size shows all that the arena does.</source>
        <translation>Ein Bild zeigt in jeder Größe alles, was die Arena zeigt.</translation>
    </message>
</context>
<context>
    <name>biotope::ChartGrid</name>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
</context>
<context>
    <name>biotope::ChartMarks</name>
    <message>
        <source>Largest count reached</source>
        <translation>Höchstzahl erreicht</translation>
    </message>
    <message>
        <source>Under a bar, the largest count refuses births. It then sets the numbers, and food and death do not.</source>
        <translation>Unter einem Balken verhindert die Höchstzahl Geburten. Dann bestimmt sie die Anzahl, und nicht Futter und Tod.</translation>
    </message>
</context>
<context>
    <name>biotope::ChartsEditor</name>
    <message>
        <source>Add a Chart</source>
        <translation>Diagramm hinzufügen</translation>
    </message>
    <message>
        <source>Two or three charts fit under the arena.</source>
        <translation>Zwei oder drei Diagramme passen unter die Arena.</translation>
    </message>
    <message>
        <source>Title of the Chart</source>
        <translation>Titel des Diagramms</translation>
    </message>
    <message>
        <source>Remove this chart</source>
        <translation>Dieses Diagramm entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Add a Curve</source>
        <translation>Kurve hinzufügen</translation>
    </message>
</context>
<context>
    <name>biotope::ChartsPanel</name>
    <message>
        <source>Choose charts</source>
        <translation>Diagramme wählen</translation>
    </message>
</context>
<context>
    <name>biotope::ChroniclePanel</name>
    <message>
        <source>New species, extinctions and records will be told here.</source>
        <translation>Hier stehen bald neue Arten, Aussterben und Rekorde.</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Chronik</translation>
    </message>
    <message>
        <source>Click a line to go to that moment.</source>
        <translation>Ein Klick auf eine Zeile führt zu diesem Moment.</translation>
    </message>
</context>
<context>
    <name>biotope::ContestPanel</name>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>At step</source>
        <translation>Bei Schritt</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>naive brains</source>
        <translation>naive Gehirne</translation>
    </message>
    <message>
        <source>its own past</source>
        <translation>die eigene Vergangenheit</translation>
    </message>
    <message>
        <source>a saved world</source>
        <translation>eine gespeicherte Welt</translation>
    </message>
    <message>
        <source>Nothing here has a brain.</source>
        <translation>Hier hat nichts ein Gehirn.</translation>
    </message>
    <message>
        <source>Choose the Rivals</source>
        <translation>Rivalen wählen</translation>
    </message>
    <message>
        <source>Worlds (*.biotope)</source>
        <translation>Welten (*.biotope)</translation>
    </message>
    <message>
        <source>its ancestors at step %1</source>
        <translation>die Vorfahren bei Schritt %1</translation>
    </message>
    <message>
        <source>Better than %1.</source>
        <translation>Besser als %1.</translation>
    </message>
    <message>
        <source>Worse than %1.</source>
        <translation>Schlechter als %1.</translation>
    </message>
    <message>
        <source>No clear difference from %1.</source>
        <translation>Kein klarer Sieg gegen %1, keine klare Niederlage.</translation>
    </message>
    <message>
        <source>Share of the living</source>
        <translation>Anteil der Lebenden</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Both died out</source>
        <translation>Beide ausgestorben</translation>
    </message>
    <message>
        <source>Keep the others evolved</source>
        <translation>Andere evolviert lassen</translation>
    </message>
    <message>
        <source>itself without hidden neurons</source>
        <translation>sich selbst ohne verdeckte Neuronen</translation>
    </message>
    <message>
        <source>itself blind to food</source>
        <translation>sich selbst, blind für Nahrung</translation>
    </message>
    <message>
        <source>itself blind to prey</source>
        <translation>sich selbst, blind für Beute</translation>
    </message>
    <message>
        <source>itself blind to threats</source>
        <translation>sich selbst, blind für Gefahren</translation>
    </message>
    <message>
        <source>Other populations start from the genomes that they have now, and not from random ones.</source>
        <translation>Andere Populationen beginnen mit ihren heutigen Genomen, nicht mit zufälligen.</translation>
    </message>
    <message>
        <source>Each round starts this world afresh with half of today&apos;s creatures and half rivals, and without mutation. A share of 0.5 is a draw.</source>
        <translation>Jede Runde beginnt diese Welt neu, halb mit den heutigen Wesen und halb mit Rivalen, ohne Mutation. Ein Anteil von 0,5 ist ein Unentschieden.</translation>
    </message>
    <message>
        <source>new founders</source>
        <translation>neue Gründer</translation>
    </message>
    <message>
        <source>itself blind to “%1”</source>
        <translation>sich selbst, blind für „%1“</translation>
    </message>
</context>
<context>
    <name>biotope::ControlsEditor</name>
    <message>
        <source>Add a Control</source>
        <translation>Regler hinzufügen</translation>
    </message>
    <message>
        <source>Pupils can change only these. Any setting will do, also a zone&apos;s or an event&apos;s.</source>
        <translation>Nur diese können die Lernenden ändern. Jede Einstellung eignet sich, auch die einer Zone oder eines Ereignisses.</translation>
    </message>
    <message>
        <source>Button: %1</source>
        <translation>Knopf: %1</translation>
    </message>
    <message>
        <source>Your own words for it</source>
        <translation>Ihre eigenen Worte dafür</translation>
    </message>
    <message>
        <source>Label of %1</source>
        <translation>Beschriftung von %1</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>%1 nach oben schieben</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>biotope::CreatureControls</name>
    <message>
        <source>Jump to the &amp;Oldest</source>
        <translation>Zum äl&amp;testen springen</translation>
    </message>
    <message>
        <source>Jump to the &amp;Largest</source>
        <translation>Zum &amp;größten springen</translation>
    </message>
    <message>
        <source>Jump to the Most &amp;Prolific</source>
        <translation>Zum &amp;fruchtbarsten springen</translation>
    </message>
    <message>
        <source>&amp;Name…</source>
        <translation>&amp;Benennen…</translation>
    </message>
    <message>
        <source>Name Its &amp;Species…</source>
        <translation>Seine &amp;Art benennen…</translation>
    </message>
    <message>
        <source>Edit &amp;Genes…</source>
        <translation>Ge&amp;ne bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Clone</source>
        <translation>&amp;Klonen</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Versetzen</translation>
    </message>
    <message>
        <source>Click where it is to go, or press Esc.</source>
        <translation>Klicken Sie auf das Ziel, oder drücken Sie Esc.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Genomes (*.genome)</source>
        <translation>Genome (*.genome)</translation>
    </message>
    <message>
        <source>Networks (*.json)</source>
        <translation>Netze (*.json)</translation>
    </message>
    <message>
        <source>&amp;Keep in My Library…</source>
        <translation>In meiner &amp;Sammlung ablegen…</translation>
    </message>
    <message>
        <source>My Library</source>
        <translation>Meine Sammlung</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Release from My Librar&amp;y</source>
        <translation>Aus meiner Sa&amp;mmlung aussetzen</translation>
    </message>
    <message>
        <source>Sa&amp;ve Genome…</source>
        <translation>Genom s&amp;peichern…</translation>
    </message>
    <message>
        <source>Save a Genome</source>
        <translation>Genom speichern</translation>
    </message>
    <message>
        <source>Release from a &amp;File…</source>
        <translation>Aus einer &amp;Datei aussetzen…</translation>
    </message>
    <message>
        <source>Release a Genome</source>
        <translation>Genom aussetzen</translation>
    </message>
    <message>
        <source>&amp;Export Brain…</source>
        <translation>Gehirn e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export a Brain</source>
        <translation>Gehirn exportieren</translation>
    </message>
    <message>
        <source>&amp;Import Brain…</source>
        <translation>Gehirn &amp;importieren…</translation>
    </message>
    <message>
        <source>Import a Brain</source>
        <translation>Gehirn importieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Give a Name</source>
        <translation>Namen geben</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Nobody here ages or has children.</source>
        <translation>Hier altert niemand, und niemand hat Kinder.</translation>
    </message>
    <message>
        <source>%1: this world has no %2; add them in the World panel first</source>
        <translation>%1: Diese Welt hat keine %2; fügen Sie sie zuerst im Bereich „Welt“ hinzu</translation>
    </message>
    <message>
        <source>%1: pin the creature that is to have this brain first</source>
        <translation>%1: Heften Sie zuerst das Wesen an, das dieses Gehirn bekommen soll</translation>
    </message>
    <message>
        <source>Edit Lim&amp;bs…</source>
        <translation>Glie&amp;der bearbeiten…</translation>
    </message>
</context>
<context>
    <name>biotope::DebugBar</name>
    <message>
        <source>The step before</source>
        <translation>Der Schritt davor</translation>
    </message>
    <message>
        <source>The next step</source>
        <translation>Der nächste Schritt</translation>
    </message>
    <message>
        <source>Turn of a loop</source>
        <translation>Runde einer Schleife</translation>
    </message>
    <message>
        <source>Goes through the turns of the loop on that line.</source>
        <translation>Geht die Runden der Schleife in dieser Zeile durch.</translation>
    </message>
    <message>
        <source>Line %1: turn %3 of %2</source>
        <translation>Zeile %1: Runde %3 von %2</translation>
    </message>
</context>
<context>
    <name>biotope::Diagnostics</name>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step on the graphics card</source>
        <translation>Schritt auf der Grafikkarte</translation>
    </message>
    <message>
        <source>Composing a frame</source>
        <translation>Bild zusammenstellen</translation>
    </message>
    <message>
        <source>Drawing a frame</source>
        <translation>Bild zeichnen</translation>
    </message>
</context>
<context>
    <name>biotope::Document</name>
    <message>
        <source>Unsaved World</source>
        <translation>Ungespeicherte Welt</translation>
    </message>
    <message>
        <source>This world has run for a long time. Save it first?</source>
        <translation>Diese Welt ist lange gelaufen. Erst speichern?</translation>
    </message>
    <message>
        <source>This world has been changed. Save it first?</source>
        <translation>Diese Welt wurde geändert. Erst speichern?</translation>
    </message>
    <message>
        <source>Save a Scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Szenarien (*.toml)</translation>
    </message>
    <message>
        <source>Save the World</source>
        <translation>Welt speichern</translation>
    </message>
    <message>
        <source>Worlds (*.biotope)</source>
        <translation>Welten (*.biotope)</translation>
    </message>
    <message>
        <source>Save as My Preset</source>
        <translation>Als meine Vorlage speichern</translation>
    </message>
    <message>
        <source>The world as it is now will appear among the presets as:</source>
        <translation>Die Welt erscheint, so wie sie jetzt ist, unter den Vorlagen als:</translation>
    </message>
    <message>
        <source>Without saving, its past and its branches are lost. Branches: %1.</source>
        <translation>Ohne Speichern gehen ihre Vergangenheit und ihre Zweige verloren. Zweige: %1.</translation>
    </message>
    <message>
        <source>Save the Lesson</source>
        <translation>Lektion speichern</translation>
    </message>
    <message>
        <source>Lessons (*.biotope);;Lessons as text (*.toml)</source>
        <translation>Lektionen (*.biotope);;Lektionen als Text (*.toml)</translation>
    </message>
</context>
<context>
    <name>biotope::ExperimentsPanel</name>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Number of the run</source>
        <translation>Nummer des Laufs</translation>
    </message>
    <message>
        <source>Runs this world&apos;s settings afresh for every value and seed, and plots where they end.</source>
        <translation>Lässt die Einstellungen dieser Welt für jeden Wert und Startwert neu laufen und zeigt, wo sie enden.</translation>
    </message>
    <message>
        <source>Open This Run</source>
        <translation>Lauf öffnen</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Save every run as CSV…</source>
        <translation>Alle Läufe als CSV speichern…</translation>
    </message>
    <message>
        <source>The same sweep as a command</source>
        <translation>Dieselbe Versuchsreihe als Befehl</translation>
    </message>
    <message>
        <source>result %1, hash %2</source>
        <translation>Ergebnis %1, Hash %2</translation>
    </message>
    <message>
        <source>Save the Runs</source>
        <translation>Läufe speichern</translation>
    </message>
    <message>
        <source>These results are of the world that was open before: %1.</source>
        <translation>Diese Ergebnisse gehören zur zuvor geöffneten Welt: %1.</translation>
    </message>
</context>
<context>
    <name>biotope::ExportControls</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Agents Now</source>
        <translation>&amp;Agenten jetzt</translation>
    </message>
    <message>
        <source>&amp;Genomes Now</source>
        <translation>&amp;Genome jetzt</translation>
    </message>
    <message>
        <source>Trail or &amp;Field Now</source>
        <translation>Spur oder &amp;Feld jetzt</translation>
    </message>
    <message>
        <source>&amp;Births, Deaths and Meals of the Run…</source>
        <translation>Ge&amp;burten, Tode und Mahlzeiten des Laufs…</translation>
    </message>
    <message>
        <source>&amp;Tracks of the Run</source>
        <translation>&amp;Wege des Laufs</translation>
    </message>
    <message>
        <source>&amp;Phylogeny of the Run</source>
        <translation>&amp;Phylogenie des Laufs</translation>
    </message>
    <message>
        <source>Give Exported Genomes t&amp;o</source>
        <translation>E&amp;xportierte Genome geben an</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Export the Agents</source>
        <translation>Agenten exportieren</translation>
    </message>
    <message>
        <source>Export the Genomes</source>
        <translation>Genome exportieren</translation>
    </message>
    <message>
        <source>Export the Field</source>
        <translation>Feld exportieren</translation>
    </message>
    <message>
        <source>Export the Events</source>
        <translation>Ereignisse exportieren</translation>
    </message>
    <message>
        <source>Export the Tracks</source>
        <translation>Wege exportieren</translation>
    </message>
    <message>
        <source>Steps between rows:</source>
        <translation>Schritte zwischen den Zeilen:</translation>
    </message>
    <message>
        <source>Export the Phylogeny</source>
        <translation>Phylogenie exportieren</translation>
    </message>
    <message>
        <source>Repeating the run to record it…</source>
        <translation>Der Lauf wird zum Aufzeichnen wiederholt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Saved the steps %1 to %2 in %3</source>
        <translation>Die Schritte %1 bis %2 wurden in %3 gespeichert</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Give Genomes to a Population</source>
        <translation>Genome an eine Population geben</translation>
    </message>
    <message>
        <source>Genomes (*.jsonl *.genome)</source>
        <translation>Genome (*.jsonl *.genome)</translation>
    </message>
    <message>
        <source>Creatures that were given genomes: %1</source>
        <translation>Geschöpfe, die Genome erhalten haben: %1</translation>
    </message>
    <message>
        <source>&amp;Chromosomes Now, as VCF</source>
        <translation>&amp;Chromosomen jetzt, als VCF</translation>
    </message>
    <message>
        <source>Pe&amp;digree of the Run</source>
        <translation>A&amp;hnentafel des Laufs</translation>
    </message>
    <message>
        <source>Export the Chromosomes</source>
        <translation>Chromosomen exportieren</translation>
    </message>
    <message>
        <source>Export the Pedigree</source>
        <translation>Ahnentafel exportieren</translation>
    </message>
    <message>
        <source>Export as &amp;Web Page…</source>
        <translation>Als &amp;Webseite exportieren…</translation>
    </message>
    <message>
        <source>Export as a Web Page</source>
        <translation>Als Webseite exportieren</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
</context>
<context>
    <name>biotope::FactList</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>biotope::FamilyPanel</name>
    <message>
        <source>Ancestors: %1. The bold line leads to the pinned creature.</source>
        <translation>Vorfahren: %1. Die fette Linie führt zum angehefteten Wesen.</translation>
    </message>
    <message>
        <source>This one has no living family.</source>
        <translation>Dieses Wesen hat keine lebende Familie.</translation>
    </message>
    <message>
        <source>Pin a hunter, a swimmer, a breeder or a fish to see its family.</source>
        <translation>Heften Sie einen Jäger, Schwimmer, Brüter oder Fisch an, um seine Familie zu sehen.</translation>
    </message>
</context>
<context>
    <name>biotope::FamilyView</name>
    <message>
        <source>Family tree</source>
        <translation>Stammbaum</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>%1, born at step %2. Click to pin.</source>
        <translation>%1, geboren in Schritt %2. Klicken zum Anheften.</translation>
    </message>
    <message>
        <source>%1 lived from step %2 to %3.</source>
        <translation>%1 lebte von Schritt %2 bis %3.</translation>
    </message>
    <message>
        <source>Step of birth, with the recent past drawn wider</source>
        <translation>Schritt der Geburt; die jüngste Zeit ist gedehnt</translation>
    </message>
    <message>
        <source>Its second parent is #%1.</source>
        <translation>Sein zweiter Elternteil ist #%1.</translation>
    </message>
    <message>
        <source>It was born at %1.</source>
        <translation>Es wurde bei %1 geboren.</translation>
    </message>
    <message>
        <source>It was born at %1, in %2.</source>
        <translation>Es wurde bei %1 geboren, in %2.</translation>
    </message>
</context>
<context>
    <name>biotope::Figure</name>
    <message>
        <source>Export the chart…</source>
        <translation>Diagramm exportieren…</translation>
    </message>
    <message>
        <source>Export the Chart</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>Enlarge the chart</source>
        <translation>Diagramm vergrößern</translation>
    </message>
    <message>
        <source>Title, zoom and curves</source>
        <translation>Titel, Zoom und Kurven</translation>
    </message>
    <message>
        <source>&amp;Enlarge</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Give It a &amp;Title…</source>
        <translation>&amp;Titel geben…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Zoom to the &amp;First Half</source>
        <translation>Auf die &amp;erste Hälfte zoomen</translation>
    </message>
    <message>
        <source>Zoom to the &amp;Second Half</source>
        <translation>Auf die &amp;zweite Hälfte zoomen</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Run</source>
        <translation>&amp;Ganzen Lauf zeigen</translation>
    </message>
    <message>
        <source>Title of the Chart</source>
        <translation>Titel des Diagramms</translation>
    </message>
    <message>
        <source>Title:</source>
        <translation>Titel:</translation>
    </message>
    <message>
        <source>%1: the name must end in one of %2</source>
        <translation>%1: Der Name muss eine dieser Endungen haben: %2</translation>
    </message>
</context>
<context>
    <name>biotope::FileControls</name>
    <message>
        <source>Re&amp;vert to Saved</source>
        <translation>Zum gespeicherten S&amp;tand zurück</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>&amp;Galerie…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save Settings as S&amp;cenario…</source>
        <translation>&amp;Einstellungen als Szenario speichern…</translation>
    </message>
    <message>
        <source>Save as &amp;My Preset…</source>
        <translation>Als meine &amp;Vorlage speichern…</translation>
    </message>
    <message>
        <source>Open a World</source>
        <translation>Welt öffnen</translation>
    </message>
    <message>
        <source>Worlds, scenarios and rules (*.biotope *.toml *.rules);;All files (*)</source>
        <translation>Welten, Szenarien und Regeln (*.biotope *.toml *.rules);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Ready &amp;Lessons…</source>
        <translation>Fertige &amp;Lektionen…</translation>
    </message>
</context>
<context>
    <name>biotope::FitPanel</name>
    <message>
        <source>%1: %2 (90%: %3 to %4)</source>
        <translation>%1: %2 (90 %: %3 bis %4)</translation>
    </message>
    <message>
        <source>%1: the data do not tell</source>
        <translation>%1: Die Daten verraten es nicht</translation>
    </message>
    <message>
        <source>Remove the data</source>
        <translation>Daten entfernen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>Load Data…</source>
        <translation>Daten laden …</translation>
    </message>
    <message>
        <source>Load Data</source>
        <translation>Daten laden</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tabellen (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Open the Best Run</source>
        <translation>Besten Lauf öffnen</translation>
    </message>
    <message>
        <source>Save the sample as CSV…</source>
        <translation>Stichprobe als CSV speichern …</translation>
    </message>
    <message>
        <source>Save the Sample</source>
        <translation>Stichprobe speichern</translation>
    </message>
    <message>
        <source>Drop a CSV file on a chart to see it over the run. It needs a column step or time, and one for each statistic.</source>
        <translation>Ziehen Sie eine CSV-Datei auf ein Diagramm, um sie über dem Lauf zu sehen. Sie braucht eine Spalte step oder time und eine für jede Kennzahl.</translation>
    </message>
</context>
<context>
    <name>biotope::FreeKeysTable</name>
    <message>
        <source>Free parameters</source>
        <translation>Freie Parameter</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Tick at least one parameter.</source>
        <translation>Kreuzen Sie mindestens einen Parameter an.</translation>
    </message>
</context>
<context>
    <name>biotope::Gallery</name>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>One of your own.</source>
        <translation>Eine Ihrer eigenen.</translation>
    </message>
    <message>
        <source>Read the Rules</source>
        <translation>Regeln lesen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>All subjects</source>
        <translation>Alle Themen</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Ihre eigenen</translation>
    </message>
    <message>
        <source>About this model</source>
        <translation>Über dieses Modell</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>A lesson of about twenty minutes.</source>
        <translation>Eine Lektion von etwa zwanzig Minuten.</translation>
    </message>
</context>
<context>
    <name>biotope::GeneHistogram</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Wesen</translation>
    </message>
</context>
<context>
    <name>biotope::GeneScatter</name>
    <message>
        <source>Scatter plot</source>
        <translation>Streudiagramm</translation>
    </message>
</context>
<context>
    <name>biotope::GenesPanel</name>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>Second gene</source>
        <translation>Zweites Gen</translation>
    </message>
    <message>
        <source>Nothing here has genes.</source>
        <translation>Hier hat nichts Gene.</translation>
    </message>
</context>
<context>
    <name>biotope::GroupsModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>biotope::GroupsPanel</name>
    <message>
        <source>Place More</source>
        <translation>Mehr aussetzen</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Nothing here lives in species, colonies or schools.</source>
        <translation>Hier lebt nichts in Arten, Kolonien oder Schwärmen.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
</context>
<context>
    <name>biotope::HelpControls</name>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (englisch)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Biotope</source>
        <translation>Über &amp;Biotope</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Pin the creature nearest the middle</source>
        <translation>Das Wesen nächst der Mitte anheften</translation>
    </message>
    <message>
        <source>About Biotope</source>
        <translation>Über Biotope</translation>
    </message>
    <message>
        <source>Biotope %1, a workbench for artificial life.

It is free software under the GNU General Public License, version 3 or later. Its translations were made by a language model, and no native speaker has reviewed them.</source>
        <translation>Biotope %1, eine Werkbank für künstliches Leben.

Es ist freie Software unter der GNU General Public License, Version 3 oder später. Die Übersetzungen stammen von einem Sprachmodell und wurden von niemandem mit dieser Muttersprache geprüft.</translation>
    </message>
</context>
<context>
    <name>biotope::InspectorPanel</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>prey</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>threat</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>other</source>
        <translation>Anderes</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Edit, clone or keep this creature</source>
        <translation>Dieses Wesen bearbeiten, klonen oder aufbewahren</translation>
    </message>
    <message>
        <source>Nobody chosen</source>
        <translation>Keine Auswahl</translation>
    </message>
    <message>
        <source>Point at a creature to preview it, and click to pin it here.</source>
        <translation>Zeigen Sie auf ein Wesen für eine Vorschau; ein Klick heftet es hier an.</translation>
    </message>
    <message>
        <source>Preview. Click to pin.</source>
        <translation>Vorschau. Klicken zum Anheften.</translation>
    </message>
    <message>
        <source>Pinned, and alive.</source>
        <translation>Angeheftet und am Leben.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Eaten by %1 #%2</source>
        <translation>Gefressen von %1 #%2</translation>
    </message>
    <message>
        <source>Eaten</source>
        <translation>Gefressen</translation>
    </message>
    <message>
        <source>Starved</source>
        <translation>Verhungert</translation>
    </message>
    <message>
        <source>Died of old age</source>
        <translation>An Altersschwäche gestorben</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Getötet</translation>
    </message>
    <message>
        <source>%1 at step %2 (%3 s). This is how it was last seen.</source>
        <translation>%1 in Schritt %2 (%3 s). So wurde es zuletzt gesehen.</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Gestorben</translation>
    </message>
    <message>
        <source>What it sees</source>
        <translation>Was es sieht</translation>
    </message>
</context>
<context>
    <name>biotope::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>noch %1 s</translation>
    </message>
</context>
<context>
    <name>biotope::JournalControls</name>
    <message>
        <source>Un&amp;do</source>
        <translation>Rück&amp;gängig</translation>
    </message>
    <message>
        <source>Red&amp;o</source>
        <translation>Wieder&amp;holen</translation>
    </message>
    <message>
        <source>Nothing to Un&amp;do</source>
        <translation>Nichts rück&amp;gängig zu machen</translation>
    </message>
    <message>
        <source>Un&amp;do %1</source>
        <translation>Rück&amp;gängig machen: %1</translation>
    </message>
    <message>
        <source>Nothing to Red&amp;o</source>
        <translation>Nichts zu wieder&amp;holen</translation>
    </message>
    <message>
        <source>Red&amp;o %1</source>
        <translation>Wieder&amp;holen: %1</translation>
    </message>
    <message>
        <source>&amp;Bookmark This Step…</source>
        <translation>&amp;Lesezeichen für diesen Schritt…</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
</context>
<context>
    <name>biotope::JumpBar</name>
    <message>
        <source>Repeating steps</source>
        <translation>Schritte werden wiederholt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>biotope::Layouts</name>
    <message>
        <source>&amp;My Layouts</source>
        <translation>&amp;Meine Anordnungen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Layouts (*.layout)</source>
        <translation>Anordnungen (*.layout)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Beobachten</translation>
    </message>
    <message>
        <source>&amp;Inspect</source>
        <translation>&amp;Untersuchen</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Auswerten</translation>
    </message>
    <message>
        <source>&amp;Save Layout…</source>
        <translation>Anordnung &amp;speichern…</translation>
    </message>
    <message>
        <source>Save the Layout</source>
        <translation>Anordnung speichern</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export the Layout</source>
        <translation>Anordnung exportieren</translation>
    </message>
    <message>
        <source>Im&amp;port…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Import a Layout</source>
        <translation>Anordnung importieren</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>My Layouts</source>
        <translation>Meine Anordnungen</translation>
    </message>
    <message>
        <source>%1: this layout is not for Biotope&apos;s window</source>
        <translation>%1: Diese Anordnung gehört nicht zum Fenster von Biotope</translation>
    </message>
    <message>
        <source>Write R&amp;ules</source>
        <translation>&amp;Regeln schreiben</translation>
    </message>
</context>
<context>
    <name>biotope::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
</context>
<context>
    <name>biotope::LessonBench</name>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Plays or pauses. The space bar does the same.</source>
        <translation>Spielt ab oder hält an. Die Leertaste tut dasselbe.</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Goes back to the start with the settings that you have chosen. This run stays on the charts.</source>
        <translation>Geht mit den gewählten Einstellungen zum Anfang zurück. Dieser Lauf bleibt in den Diagrammen.</translation>
    </message>
    <message>
        <source>Run It Ten Times</source>
        <translation>Zehnmal laufen lassen</translation>
    </message>
    <message>
        <source>Repeats your settings with other luck, and draws a band from the lowest run to the highest.</source>
        <translation>Wiederholt die Einstellungen mit anderem Zufall und zeichnet ein Band vom niedrigsten bis zum höchsten Lauf.</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Five times as fast. The results are the same.</source>
        <translation>Fünfmal so schnell. Die Ergebnisse sind dieselben.</translation>
    </message>
    <message>
        <source>This file was saved in the middle of a run.</source>
        <translation>Diese Datei wurde mitten in einem Lauf gespeichert.</translation>
    </message>
    <message>
        <source>Clear Trials</source>
        <translation>Versuche löschen</translation>
    </message>
    <message>
        <source>Go On from %1</source>
        <translation>Bei %1 fortfahren</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Stop Repeating</source>
        <translation>Wiederholen beenden</translation>
    </message>
    <message>
        <source>%1. The page pauses here.</source>
        <translation>%1. Die Seite hält hier an.</translation>
    </message>
    <message>
        <source>%1, paused</source>
        <translation>%1, angehalten</translation>
    </message>
    <message>
        <source>Earlier trials stay on the charts as faint curves.</source>
        <translation>Frühere Versuche bleiben als blasse Kurven in den Diagrammen.</translation>
    </message>
</context>
<context>
    <name>biotope::LessonControls</name>
    <message>
        <source>Press Start Again to try this.</source>
        <translation>Mit „Von vorn“ ausprobieren.</translation>
    </message>
</context>
<context>
    <name>biotope::LessonPanel</name>
    <message>
        <source>One sentence</source>
        <translation>Ein Satz</translation>
    </message>
    <message>
        <source>Title:</source>
        <translation>Titel:</translation>
    </message>
    <message>
        <source>About:</source>
        <translation>Thema:</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Begin Here</source>
        <translation>Hier beginnen</translation>
    </message>
    <message>
        <source>The lesson then starts with the creatures as they are now, and not with new ones.</source>
        <translation>Die Lektion beginnt dann mit den Wesen, wie sie jetzt sind, und nicht mit neuen.</translation>
    </message>
    <message>
        <source>The lesson now begins at this moment. A restart takes that back.</source>
        <translation>Die Lektion beginnt jetzt in diesem Moment. Ein Neustart nimmt das zurück.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Shows it as a pupil gets it. Your run is kept as a branch.</source>
        <translation>Zeigt sie so, wie Lernende sie bekommen. Ihr Lauf bleibt als Zweig erhalten.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Writes the one file that pupils need.</source>
        <translation>Schreibt die eine Datei, die Lernende brauchen.</translation>
    </message>
</context>
<context>
    <name>biotope::LessonView</name>
    <message>
        <source>&amp;Presentation</source>
        <translation>&amp;Präsentation</translation>
    </message>
    <message>
        <source>Less&amp;on</source>
        <translation>Lekti&amp;on</translation>
    </message>
    <message>
        <source>Open the Workbench</source>
        <translation>Werkbank öffnen</translation>
    </message>
    <message>
        <source>Shows every panel and every setting. The Notes panel leads back here.</source>
        <translation>Zeigt alle Bereiche und alle Einstellungen. Der Bereich Notizen führt hierher zurück.</translation>
    </message>
</context>
<context>
    <name>biotope::LimbEditor</name>
    <message>
        <source>Add a Limb</source>
        <translation>Glied hinzufügen</translation>
    </message>
    <message>
        <source>Edit Limbs</source>
        <translation>Glieder bearbeiten</translation>
    </message>
    <message>
        <source>Hangs from</source>
        <translation>Hängt an</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Paarig</translation>
    </message>
    <message>
        <source>Limbs</source>
        <translation>Glieder</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Remove this limb</source>
        <translation>Dieses Glied entfernen</translation>
    </message>
    <message>
        <source>At full effort in usual water it swims %1 u/s head first, and turns by %2° a second.</source>
        <translation>Mit vollem Einsatz schwimmt es in üblichem Wasser %1 u/s mit dem Kopf voran und dreht sich um %2° pro Sekunde.</translation>
    </message>
    <message>
        <source>At full effort in usual water it swims %1 u/s tail first, and turns by %2° a second.</source>
        <translation>Mit vollem Einsatz schwimmt es in üblichem Wasser %1 u/s mit dem Schwanz voran und dreht sich um %2° pro Sekunde.</translation>
    </message>
</context>
<context>
    <name>biotope::MainWindow</name>
    <message>
        <source>Main Toolbar</source>
        <translation>Hauptleiste</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Creature</source>
        <translation>W&amp;esen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>An&amp;ordnung</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Gehirn</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Muller Plot</source>
        <translation>Muller-Diagramm</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Wettkampf</translation>
    </message>
    <message>
        <source>&amp;Search Parameters</source>
        <translation>Parameter &amp;suchen</translation>
    </message>
    <message>
        <source>Go to the &amp;Arena</source>
        <translation>Zur &amp;Arena</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Zweige</translation>
    </message>
    <message>
        <source>&amp;New World</source>
        <translation>&amp;Neue Welt</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Willkommen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Chronik</translation>
    </message>
    <message>
        <source>Load a Fiel&amp;d…</source>
        <translation>Fel&amp;d laden…</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Ma&amp;ke a Lesson…</source>
        <translation>Le&amp;ktion erstellen…</translation>
    </message>
    <message>
        <source>A Ten-Minute &amp;Tour</source>
        <translation>&amp;Rundgang in zehn Minuten</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
</context>
<context>
    <name>biotope::Manual</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Inhalt</translation>
    </message>
</context>
<context>
    <name>biotope::MullerPanel</name>
    <message>
        <source>Click a band to find its members.</source>
        <translation>Ein Klick auf ein Band findet seine Mitglieder.</translation>
    </message>
    <message>
        <source>Nothing here lives in species, colonies or schools.</source>
        <translation>Hier lebt nichts in Arten, Kolonien oder Schwärmen.</translation>
    </message>
    <message>
        <source>That group has died out.</source>
        <translation>Diese Gruppe ist ausgestorben.</translation>
    </message>
</context>
<context>
    <name>biotope::MullerView</name>
    <message>
        <source>Muller plot</source>
        <translation>Muller-Diagramm</translation>
    </message>
    <message>
        <source>The small groups</source>
        <translation>Die kleinen Gruppen</translation>
    </message>
    <message>
        <source>%1: %2 alive at step %3</source>
        <translation>%1: %2 am Leben in Schritt %3</translation>
    </message>
    <message>
        <source>Simulated time (s)</source>
        <translation>Simulierte Zeit (s)</translation>
    </message>
    <message>
        <source>Share of the population (%)</source>
        <translation>Anteil an der Population (%)</translation>
    </message>
</context>
<context>
    <name>biotope::NameTags</name>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
</context>
<context>
    <name>biotope::NetworkPanel</name>
    <message>
        <source>Nodes in each layer: %1. Mean weight %2, density %3, feedback loops: %4.</source>
        <translation>Knoten je Schicht: %1. Mittleres Gewicht %2, Dichte %3, Rückkopplungen: %4.</translation>
    </message>
    <message>
        <source>Hide dead ends</source>
        <translation>Ohne Sackgassen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Hide the nodes that cannot reach an output.</source>
        <translation>Knoten ausblenden, die keinen Ausgang erreichen.</translation>
    </message>
    <message>
        <source>Fit the network</source>
        <translation>Netz einpassen</translation>
    </message>
    <message>
        <source>Export the Network</source>
        <translation>Netz exportieren</translation>
    </message>
    <message>
        <source>Only what drives it now</source>
        <translation>Nur was es jetzt antreibt</translation>
    </message>
    <message>
        <source>Show only the connections that carry a good part of what reaches the outputs in this step.</source>
        <translation>Nur die Verbindungen zeigen, die in diesem Schritt einen guten Teil dessen tragen, was die Ausgänge erreicht.</translation>
    </message>
    <message>
        <source>Click a creature that has a brain to see it.</source>
        <translation>Klicken Sie auf ein Wesen mit Gehirn, um es zu sehen.</translation>
    </message>
    <message>
        <source>recurrent: It carries a value into the next step, which gives the brain a memory.</source>
        <translation>rückgekoppelt: Sie trägt einen Wert in den nächsten Schritt und gibt dem Gehirn so ein Gedächtnis.</translation>
    </message>
    <message>
        <source>gated: Another neuron turns this connection up or down.</source>
        <translation>gesteuert: Ein anderes Neuron dreht diese Verbindung auf oder zu.</translation>
    </message>
</context>
<context>
    <name>biotope::NetworkView</name>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Node %1: %2</source>
        <translation>Knoten %1: %2</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>Activation %1</source>
        <translation>Aktivierung %1</translation>
    </message>
    <message>
        <source>Connections: %1 in, %2 out, %3 gated</source>
        <translation>Verbindungen: %1 hinein, %2 hinaus, %3 gesteuert</translation>
    </message>
    <message>
        <source>Its input starts from a bias of %1.</source>
        <translation>Seine Eingabe beginnt bei einem Grundwert von %1.</translation>
    </message>
</context>
<context>
    <name>biotope::NotablesList</name>
    <message>
        <source>Notable creatures</source>
        <translation>Bemerkenswerte Wesen</translation>
    </message>
</context>
<context>
    <name>biotope::NotesPanel</name>
    <message>
        <source>Your notes</source>
        <translation>Eigene Notizen</translation>
    </message>
    <message>
        <source>Your notes, saved with the world</source>
        <translation>Eigene Notizen zu dieser Welt</translation>
    </message>
    <message>
        <source>Notes may have at most %1 letters.</source>
        <translation>Notizen dürfen höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Back to the Lesson</source>
        <translation>Zurück zur Lektion</translation>
    </message>
</context>
<context>
    <name>biotope::PageView</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>About this world</source>
        <translation>Über diese Welt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>biotope::PagesEditor</name>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Add a page after this one</source>
        <translation>Nach dieser eine Seite einfügen</translation>
    </message>
    <message>
        <source>Move this page forward</source>
        <translation>Diese Seite nach vorn schieben</translation>
    </message>
    <message>
        <source>Remove this page</source>
        <translation>Diese Seite entfernen</translation>
    </message>
    <message>
        <source>Pause at step</source>
        <translation>Anhalten bei Schritt</translation>
    </message>
    <message>
        <source>Title of the page, such as Predict</source>
        <translation>Titel der Seite, etwa Vorhersagen</translation>
    </message>
    <message>
        <source>What pupils read. Write **bold**, *italic*, and - before the lines of a list.</source>
        <translation>Was die Lernenden lesen. Schreiben Sie **fett**, *kursiv* und - vor die Zeilen einer Liste.</translation>
    </message>
    <message>
        <source>Text of the page</source>
        <translation>Text der Seite</translation>
    </message>
    <message>
        <source>A page may have at most %1 letters.</source>
        <translation>Eine Seite darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Remove the Page</source>
        <translation>Seite entfernen</translation>
    </message>
    <message>
        <source>Remove this page and its text?</source>
        <translation>Diese Seite und ihren Text entfernen?</translation>
    </message>
</context>
<context>
    <name>biotope::ParameterRow</name>
    <message>
        <source>Reset to %1</source>
        <translation>Auf %1 zurücksetzen</translation>
    </message>
    <message>
        <source>Takes effect on a restart.</source>
        <translation>Wirkt nach einem Neustart.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>%1, driven by a cycle</source>
        <translation>%1, von einem Zyklus bewegt</translation>
    </message>
</context>
<context>
    <name>biotope::ParametersPanel</name>
    <message>
        <source>Search parameters</source>
        <translation>Parameter suchen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Some changes wait for a restart.</source>
        <translation>Einige Änderungen warten auf einen Neustart.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Point at a parameter to read what it does.</source>
        <translation>Zeigen Sie auf einen Parameter, um zu lesen, was er bewirkt.</translation>
    </message>
    <message>
        <source>Try These First</source>
        <translation>Zuerst ausprobieren</translation>
    </message>
</context>
<context>
    <name>biotope::PlaybackControls</name>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>Start oder &amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Single Step</source>
        <translation>&amp;Einzelschritt</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Neustart</translation>
    </message>
    <message>
        <source>Restart with a &amp;New Seed</source>
        <translation>Neustart mit neuem &amp;Startwert</translation>
    </message>
    <message>
        <source>Restart with S&amp;eed…</source>
        <translation>Neustart &amp;mit Startwert…</translation>
    </message>
    <message>
        <source>Restore &amp;Initial State</source>
        <translation>&amp;Anfangszustand wiederherstellen</translation>
    </message>
    <message>
        <source>Pause at an E&amp;xtinction</source>
        <translation>Bei einem Auss&amp;terben pausieren</translation>
    </message>
    <message>
        <source>Pause &amp;When…</source>
        <translation>Pausieren, &amp;wenn…</translation>
    </message>
    <message>
        <source> fps</source>
        <translation> B/s</translation>
    </message>
    <message>
        <source>Display rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>The most frames to draw in a second. It does not affect the world.</source>
        <translation>Die höchste Zahl von Bildern pro Sekunde. Sie beeinflusst die Welt nicht.</translation>
    </message>
    <message>
        <source>&amp;Half-Rate Stepping</source>
        <translation>&amp;Halbe Schrittrate</translation>
    </message>
    <message>
        <source>Step on every other frame, and draw the frames between by interpolation.</source>
        <translation>Nur bei jedem zweiten Bild rechnen und die Bilder dazwischen interpolieren.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>S&amp;chneller</translation>
    </message>
    <message>
        <source>&amp;Unlimited or Normal Speed</source>
        <translation>&amp;Unbegrenztes oder normales Tempo</translation>
    </message>
    <message>
        <source>Pause When</source>
        <translation>Pausieren, wenn</translation>
    </message>
    <message>
        <source>A condition such as hunters.count &gt; 500, or nothing:</source>
        <translation>Eine Bedingung wie hunters.count &gt; 500, oder nichts:</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>Startwert:</translation>
    </message>
</context>
<context>
    <name>biotope::PopulationBox</name>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
</context>
<context>
    <name>biotope::Recovery</name>
    <message>
        <source>Recover a World</source>
        <translation>Welt wiederherstellen</translation>
    </message>
    <message>
        <source>Biotope did not close properly. Its world was saved on %1.</source>
        <translation>Biotope wurde nicht ordentlich beendet. Seine Welt wurde am %1 gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
</context>
<context>
    <name>biotope::RulesDebugger</name>
    <message>
        <source>pause if %1</source>
        <translation>anhalten, wenn %1</translation>
    </message>
    <message>
        <source>waits for Apply</source>
        <translation>wartet auf Anwenden</translation>
    </message>
</context>
<context>
    <name>biotope::RulesPage</name>
    <message>
        <source>Rules in %1</source>
        <translation>Regeln in %1</translation>
    </message>
    <message>
        <source>Save the Rules</source>
        <translation>Regeln speichern</translation>
    </message>
    <message>
        <source>Rules (*.rules)</source>
        <translation>Regeln (*.rules)</translation>
    </message>
    <message>
        <source>Changed Rules</source>
        <translation>Geänderte Regeln</translation>
    </message>
    <message>
        <source>Another program has changed %1. Replace your own changes with it?</source>
        <translation>Ein anderes Programm hat %1 geändert. Ihre eigenen Änderungen dadurch ersetzen?</translation>
    </message>
</context>
<context>
    <name>biotope::RulesPanel</name>
    <message>
        <source>Here you write life of your own, in a small part of Python. New Kind adds a creature that works, for you to change. The gallery has whole models, and the manual a tutorial.</source>
        <translation>Hier schreiben Sie eigenes Leben, in einem kleinen Teil von Python. „Neue Lebensform“ fügt ein fertiges Lebewesen hinzu, das Sie ändern können. Die Galerie hat ganze Modelle und das Handbuch eine Einführung.</translation>
    </message>
    <message>
        <source>Files of rules</source>
        <translation>Regeldateien</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Swaps these rules into the running world (%1).</source>
        <translation>Setzt diese Regeln in die laufende Welt ein (%1).</translation>
    </message>
    <message>
        <source>New Kind</source>
        <translation>Neue Lebensform</translation>
    </message>
    <message>
        <source>A Creature</source>
        <translation>Ein Lebewesen</translation>
    </message>
    <message>
        <source>A Field of Cells</source>
        <translation>Ein Feld aus Zellen</translation>
    </message>
    <message>
        <source>A Trait for Any Population</source>
        <translation>Ein Merkmal für jede Population</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Add a File…</source>
        <translation>Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Save This File</source>
        <translation>Diese Datei speichern</translation>
    </message>
    <message>
        <source>Save This File As…</source>
        <translation>Diese Datei speichern unter…</translation>
    </message>
    <message>
        <source>Show the Rules That Are Running</source>
        <translation>Die laufenden Regeln zeigen</translation>
    </message>
    <message>
        <source>Remove This File from the World</source>
        <translation>Diese Datei aus der Welt entfernen</translation>
    </message>
    <message>
        <source>The running rules have no Trait</source>
        <translation>Die laufenden Regeln haben keinen Trait</translation>
    </message>
    <message>
        <source>Add Rules to the World</source>
        <translation>Regeln zur Welt hinzufügen</translation>
    </message>
    <message>
        <source>Rules (*.rules)</source>
        <translation>Regeln (*.rules)</translation>
    </message>
    <message>
        <source>Remove the Rules</source>
        <translation>Regeln entfernen</translation>
    </message>
    <message>
        <source>%1 has changes that are neither applied nor saved. Remove it?</source>
        <translation>%1 hat Änderungen, die weder angewandt noch gespeichert sind. Entfernen?</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>The world goes on with its old rules. %1</source>
        <translation>Die Welt läuft mit ihren alten Regeln weiter. %1</translation>
    </message>
    <message>
        <source>These rules are running.</source>
        <translation>Diese Regeln laufen.</translation>
    </message>
    <message>
        <source>Changed. Apply swaps the rules into the world.</source>
        <translation>Geändert. „Anwenden“ setzt die Regeln in die Welt ein.</translation>
    </message>
</context>
<context>
    <name>biotope::SchedulePanel</name>
    <message>
        <source>Add a population or a zone first</source>
        <translation>Fügen Sie zuerst eine Population oder Zone hinzu</translation>
    </message>
    <message>
        <source>Add an Event</source>
        <translation>Neues Ereignis</translation>
    </message>
    <message>
        <source>Add a Cycle</source>
        <translation>Neuer Zyklus</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>Change a Setting</source>
        <translation>Einstellung ändern</translation>
    </message>
    <message>
        <source>Add Creatures</source>
        <translation>Wesen hinzufügen</translation>
    </message>
    <message>
        <source>Remove Creatures</source>
        <translation>Wesen entfernen</translation>
    </message>
    <message>
        <source>Only the last %1 of %2 events are shown.</source>
        <translation>Nur die letzten %1 von %2 Ereignissen werden gezeigt.</translation>
    </message>
    <message>
        <source>An event changes a setting, opens a barrier or brings creatures at one step. A cycle swings a setting to and fro, like seasons or days.</source>
        <translation>Ein Ereignis ändert in einem Schritt eine Einstellung, öffnet eine Sperre oder bringt Wesen. Ein Zyklus lässt eine Einstellung schwingen, wie Jahreszeiten oder Tage.</translation>
    </message>
    <message>
        <source>was at %1</source>
        <translation>war um %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>um %1</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>alle %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>Name this event</source>
        <translation>Ereignis benennen</translation>
    </message>
    <message>
        <source>Name of the event</source>
        <translation>Name des Ereignisses</translation>
    </message>
    <message>
        <source>It ends again</source>
        <translation>Es endet wieder</translation>
    </message>
</context>
<context>
    <name>biotope::Session</name>
    <message>
        <source>A slow step was abandoned. The world is as it was before it.</source>
        <translation>Ein langsamer Schritt wurde abgebrochen. Die Welt ist so wie davor.</translation>
    </message>
</context>
<context>
    <name>biotope::Simulation</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>%1: this lesson begins with given creatures, and only a .biotope file can hold those</source>
        <translation>%1: Diese Lektion beginnt mit vorgegebenen Wesen, und nur eine .biotope-Datei kann sie aufnehmen</translation>
    </message>
</context>
<context>
    <name>biotope::StatusLine</name>
    <message>
        <source>Biotope %1</source>
        <translation>Biotope %1</translation>
    </message>
    <message>
        <source>%1 alive</source>
        <translation>%1 am Leben</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 Schritte/s</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 Bilder/s</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Startwert %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>This step has taken %1 s so far, and is busy with “%2”. Crowds and wide views are slow. Space abandons it.</source>
        <translation>Dieser Schritt dauert schon %1 s und arbeitet an „%2“. Gedränge und weite Sicht sind langsam. Die Leertaste bricht ihn ab.</translation>
    </message>
    <message>
        <source>time %1</source>
        <translation>Zeit %1</translation>
    </message>
</context>
<context>
    <name>biotope::SweepChart</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>%1. Means of %2 seeds.</source>
        <translation>%1. Mittel aus %2 Startwerten.</translation>
    </message>
    <message>
        <source>%1. Means of %2 seeds, with 95% intervals.</source>
        <translation>%1. Mittel aus %2 Startwerten, mit 95-%-Intervallen.</translation>
    </message>
</context>
<context>
    <name>biotope::SweepForm</name>
    <message>
        <source>Seeds</source>
        <translation>Startwerte</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Und</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>A list such as 1,2,4, or a range written FROM:TO:COUNT.</source>
        <translation>Eine Liste wie 1,2,4 oder ein Bereich in der Form VON:BIS:ANZAHL.</translation>
    </message>
    <message>
        <source>nothing else</source>
        <translation>sonst nichts</translation>
    </message>
</context>
<context>
    <name>biotope::TileWall</name>
    <message>
        <source>Worlds</source>
        <translation>Welten</translation>
    </message>
</context>
<context>
    <name>biotope::TimeChart</name>
    <message>
        <source>Simulated time (s)</source>
        <translation>Simulierte Zeit (s)</translation>
    </message>
    <message>
        <source>&amp;Logarithmic Axis</source>
        <translation>&amp;Logarithmische Achse</translation>
    </message>
</context>
<context>
    <name>biotope::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>%1 was changed</source>
        <translation>%1 wurde geändert</translation>
    </message>
    <message>
        <source>the world was edited</source>
        <translation>die Welt wurde bearbeitet</translation>
    </message>
    <message>
        <source>%1 died out</source>
        <translation>%1 ist ausgestorben</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Go back to step %1</source>
        <translation>Zurück zu Schritt %1</translation>
    </message>
    <message>
        <source>Go to step %1 of “%2”</source>
        <translation>Zu Schritt %1 von „%2“</translation>
    </message>
</context>
<context>
    <name>biotope::ToolControls</name>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Click to pin a creature, drag to pan, and scroll to zoom.</source>
        <translation>Klicken heftet ein Wesen an, Ziehen verschiebt, das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>The population that tools act on</source>
        <translation>Die Population, auf die Werkzeuge wirken</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Pinselgröße</translation>
    </message>
    <message>
        <source>Tool setting</source>
        <translation>Werkzeugeinstellung</translation>
    </message>
</context>
<context>
    <name>biotope::ViewControls</name>
    <message>
        <source>&amp;Fit the Arena</source>
        <translation>Arena &amp;einpassen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>&amp;Legende</translation>
    </message>
    <message>
        <source>&amp;Diagnostics</source>
        <translation>&amp;Diagnose</translation>
    </message>
    <message>
        <source>Light &amp;Theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind-Safe Palette</source>
        <translation>&amp;Farben für Farbenblinde</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>Die Sprache wechselt beim nächsten Start.</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>All but English are model-translated</source>
        <translation>Alle außer Englisch sind von einem Modell übersetzt</translation>
    </message>
    <message>
        <source>Draw &amp;with OpenGL</source>
        <translation>Mit O&amp;penGL zeichnen</translation>
    </message>
    <message>
        <source>Faster with a graphics card, and slower without one.</source>
        <translation>Mit Grafikkarte schneller, ohne sie langsamer.</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Namen</translation>
    </message>
    <message>
        <source>Lifelike &amp;Bodies</source>
        <translation>Lebensechte &amp;Körper</translation>
    </message>
    <message>
        <source>D&amp;epth and Light</source>
        <translation>Tiefe und Li&amp;cht</translation>
    </message>
    <message>
        <source>Bites, Bi&amp;rths and Deaths</source>
        <translation>Bisse, &amp;Geburten und Tode</translation>
    </message>
    <message>
        <source>Wa&amp;kes</source>
        <translation>Spu&amp;ren im Kielwasser</translation>
    </message>
</context>
<context>
    <name>biotope::Welcome</name>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Welcome to Biotope</source>
        <translation>Willkommen bei Biotope</translation>
    </message>
    <message>
        <source>Nobody designed these creatures. Their ancestors had random brains, and those who found food had children. Click one to read its genes, or scroll to see the whole world.</source>
        <translation>Niemand hat diese Wesen entworfen. Ihre Vorfahren hatten zufällige Gehirne, und wer Futter fand, bekam Kinder. Ein Klick auf eines zeigt seine Gene, und das Mausrad die ganze Welt.</translation>
    </message>
    <message>
        <source>Take the Tour</source>
        <translation>Zum Rundgang</translation>
    </message>
    <message>
        <source>Open the Gallery</source>
        <translation>Galerie öffnen</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <translation>Nur zuschauen</translation>
    </message>
</context>
<context>
    <name>biotope::WorldPanel</name>
    <message>
        <source>Populations</source>
        <translation>Populationen</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Beziehungen</translation>
    </message>
    <message>
        <source>Save as Scenario…</source>
        <translation>Als Szenario speichern…</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 zeigen</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>Name von %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Add a Population</source>
        <translation>Population hinzufügen</translation>
    </message>
    <message>
        <source>Add a Link</source>
        <translation>Beziehung hinzufügen</translation>
    </message>
    <message>
        <source>Nobody lives here yet. Begin with grass, and then add grazers.</source>
        <translation>Hier lebt noch niemand. Beginnen Sie mit Gras, und fügen Sie dann Weidetiere hinzu.</translation>
    </message>
    <message>
        <source>%1, driven by a cycle</source>
        <translation>%1, von einem Zyklus bewegt</translation>
    </message>
    <message>
        <source>With Default Settings and No Links</source>
        <translation>Mit Standardwerten und ohne Beziehungen</translation>
    </message>
</context>
<context>
    <name>biotope::ZoneEditor</name>
    <message>
        <source>Name of the zone</source>
        <translation>Name der Zone</translation>
    </message>
    <message>
        <source>Colour of the zone</source>
        <translation>Farbe der Zone</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Add a Setting</source>
        <translation>Einstellung hinzufügen</translation>
    </message>
    <message>
        <source>Open Ground, Even over Solid Zones</source>
        <translation>Offener Boden, auch über festen Zonen</translation>
    </message>
    <message>
        <source>Start %1 here</source>
        <translation>%1 beginnen hier</translation>
    </message>
    <message>
        <source>In a world that has begun, this takes effect on a restart.</source>
        <translation>In einer begonnenen Welt wirkt dies nach einem Neustart.</translation>
    </message>
</context>
<context>
    <name>biotope::ZoneInput</name>
    <message>
        <source>Drag a zone to move it, or one of its handles to reshape it.</source>
        <translation>Ziehen Sie eine Zone, um sie zu bewegen, oder einen Griff, um sie zu formen.</translation>
    </message>
    <message>
        <source>Drag from one corner to the other.</source>
        <translation>Ziehen Sie von einer Ecke zur anderen.</translation>
    </message>
    <message>
        <source>Drag from the centre to the rim.</source>
        <translation>Ziehen Sie von der Mitte zum Rand.</translation>
    </message>
    <message>
        <source>Click each corner. Click the first again, or double-click, to finish.</source>
        <translation>Klicken Sie jede Ecke an. Ein Klick auf die erste oder ein Doppelklick schließt ab.</translation>
    </message>
    <message>
        <source>Drag to paint. The chosen zone grows if it is a painted one; otherwise a new one begins.</source>
        <translation>Ziehen Sie zum Malen. Eine gewählte gemalte Zone wächst; sonst beginnt eine neue.</translation>
    </message>
    <message>
        <source>Drag to rub out part of the chosen painted zone.</source>
        <translation>Ziehen Sie, um einen Teil der gewählten gemalten Zone zu radieren.</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Only a painted zone can be rubbed out. Choose one first.</source>
        <translation>Nur eine gemalte Zone lässt sich radieren. Wählen Sie zuerst eine.</translation>
    </message>
    <message>
        <source>Not finished: %1. Backspace takes back a corner.</source>
        <translation>Nicht fertig: %1. Die Rücktaste nimmt eine Ecke zurück.</translation>
    </message>
</context>
<context>
    <name>biotope::ZonesPanel</name>
    <message>
        <source>Zones, with the topmost first</source>
        <translation>Zonen, die oberste zuerst</translation>
    </message>
    <message>
        <source>Move and reshape zones</source>
        <translation>Zonen bewegen und formen</translation>
    </message>
    <message>
        <source>Draw a rectangle</source>
        <translation>Ein Rechteck zeichnen</translation>
    </message>
    <message>
        <source>Draw a disc</source>
        <translation>Eine Scheibe zeichnen</translation>
    </message>
    <message>
        <source>Draw a polygon</source>
        <translation>Ein Polygon zeichnen</translation>
    </message>
    <message>
        <source>Paint a zone</source>
        <translation>Eine Zone malen</translation>
    </message>
    <message>
        <source>Rub out part of a painted zone</source>
        <translation>Teil einer gemalten Zone radieren</translation>
    </message>
    <message>
        <source>Add a zone from a picture…</source>
        <translation>Zone aus einem Bild hinzufügen…</translation>
    </message>
    <message>
        <source>A Zone from a Picture</source>
        <translation>Eine Zone aus einem Bild</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Bilder (*.png)</translation>
    </message>
    <message>
        <source>Raise the zone. Where zones overlap, the higher one wins.</source>
        <translation>Die Zone anheben. Wo sich Zonen überlappen, gilt die höhere.</translation>
    </message>
    <message>
        <source>Lower the zone</source>
        <translation>Die Zone senken</translation>
    </message>
    <message>
        <source>Remove the zone, with its events and cycles</source>
        <translation>Die Zone samt ihren Ereignissen und Zyklen entfernen</translation>
    </message>
    <message>
        <source>A zone is a part of the arena with settings of its own: fertile ground, a wall or a current. Choose a shape above, and draw it in the arena.</source>
        <translation>Eine Zone ist ein Teil der Arena mit eigenen Einstellungen: fruchtbarer Boden, eine Wand oder eine Strömung. Wählen Sie oben eine Form, und zeichnen Sie sie in die Arena.</translation>
    </message>
    <message>
        <source>Choose a zone to edit it.</source>
        <translation>Wählen Sie eine Zone, um sie zu bearbeiten.</translation>
    </message>
</context>
</TS>
