<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Page</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1, paused</source>
        <translation>%1, en pausa</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Todos los ajustes</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Biotope %1 is free software (GPL)</source>
        <translation>Biotope %1 es software libre (GPL)</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Cerebro</translation>
    </message>
    <message>
        <source>Clear Trials</source>
        <translation>Borrar ensayos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Only what drives it now</source>
        <translation>Solo lo que lo mueve ahora</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Press Start Again to try this.</source>
        <translation>Pulse Volver a empezar para probarlo.</translation>
    </message>
    <message>
        <source>Repeats your settings with other luck, and draws a band from the lowest run to the highest.</source>
        <translation>Repite los ajustes con otra suerte y dibuja una banda desde la ejecución más baja hasta la más alta.</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>Restablecer a %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Run It Ten Times</source>
        <translation>Repetir diez veces</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Senses are on the left, and actions on the right. Blue lines excite, and red ones inhibit.</source>
        <translation>Los sentidos están a la izquierda y las acciones a la derecha. Las líneas azules excitan y las rojas inhiben.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Show the whole arena</source>
        <translation>Mostrar toda la arena</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Volver a empezar</translation>
    </message>
    <message>
        <source>Start again with other luck</source>
        <translation>Volver a empezar con otra suerte</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Stop Repeating</source>
        <translation>Dejar de repetir</translation>
    </message>
    <message>
        <source>The arena. Arrow keys pan, plus and minus zoom, F shows all, and Enter picks a creature.</source>
        <translation>La arena. Las flechas desplazan, más y menos acercan y alejan, F lo muestra todo e Intro elige una criatura.</translation>
    </message>
    <message>
        <source>The engine has stopped, perhaps for lack of memory. Reload the page. (%1)</source>
        <translation>El motor se ha detenido, quizá por falta de memoria. Recargue la página. (%1)</translation>
    </message>
    <message>
        <source>The page sends nothing anywhere. Its translations were made by a language model.</source>
        <translation>La página no envía nada a ninguna parte. Sus traducciones las hizo un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>The world now follows these rules.</source>
        <translation>El mundo sigue ahora estas reglas.</translation>
    </message>
    <message>
        <source>This page holds Biotope&apos;s engine, under the GNU General Public License, version 3 or later, and with no warranty. Its source is the archive biotope-%1-source.tar.gz of that release. Whoever gave you this page must give you that too, if you ask.</source>
        <translation>Esta página contiene el motor de Biotope, bajo la Licencia Pública General de GNU, versión 3 o posterior, y sin garantía. Su código fuente es el archivo biotope-%1-source.tar.gz de esa versión. Quien le dio esta página debe dárselo también si lo pide.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>sin límite</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>- **Ctrl+N** opens the gallery, with flocks, ponds, moulds and ready lessons. Each has a page here that says what to try.
- **File › New World** starts a habitat of your own, and **F8** opens the editor for life of your own.
- **Ctrl+S** saves a world to the bit, and **F12** takes a picture.
- **Ctrl+K** lists every key, and **Shift+F1** opens the manual.</source>
        <translation>- **Ctrl+N** abre la galería, con bandadas, estanques, mohos y lecciones preparadas. Cada mundo tiene aquí una página que dice qué probar.
- **Archivo › Mundo nuevo** empieza un hábitat propio, y **F8** abre el editor de vida propia.
- **Ctrl+S** guarda un mundo bit a bit, y **F12** toma una imagen.
- **Ctrl+K** muestra todas las teclas, y **Mayús+F1** abre el manual.</translation>
    </message>
    <message>
        <source>1. No finch&apos;s beak grew. Why did the mean grow?
2. Why is the western island needed for a fair test?
3. Why do new species so often arise on islands?

On the island of Daphne Major, a drought in 1977 killed most of the medium ground finches. Peter Boag and Peter Grant found that the survivors had deeper beaks.</source>
        <translation>1. A ningún pinzón le creció el pico. ¿Por qué creció la media?
2. ¿Por qué hace falta la isla del oeste para una prueba justa?
3. ¿Por qué surgen tantas especies nuevas en las islas?

En la isla Daphne Mayor, una sequía mató en 1977 a la mayoría de los pinzones terrestres medianos. Peter Boag y Peter Grant hallaron que los supervivientes tenían el pico más alto.</translation>
    </message>
    <message>
        <source>1. Tell the story of one wave in four sentences. Begin with &quot;There are many sheep&quot;.
2. How can wolves change the grass without eating it?
3. Why are the animals at the top of a food chain the first to go when the land grows poor?

An effect that runs down a food chain is called a **trophic cascade**.</source>
        <translation>1. Cuenta una oleada en cuatro frases. Empieza con «Hay muchas ovejas».
2. ¿Cómo pueden los lobos cambiar la hierba sin comerla?
3. ¿Por qué los animales de la cima de una cadena alimentaria son los primeros en desaparecer cuando la tierra se empobrece?

Un efecto que baja por una cadena alimentaria se llama **cascada trófica**.</translation>
    </message>
    <message>
        <source>1.5 reaches the 8 houses around, and 2.9 the 24</source>
        <translation>1,5 alcanza las 8 casas de alrededor, y 2,9 las 24</translation>
    </message>
    <message>
        <source>65,536 boids wheel in ribbons and sheets.</source>
        <translation>65 536 boids giran en cintas y láminas.</translation>
    </message>
    <message>
        <source>A daisy&apos;s chance of dying in a step</source>
        <translation>La probabilidad de que una margarita muera en un paso</translation>
    </message>
    <message>
        <source>A disease runs along a network of contacts, and misses many. After Newman (2002).</source>
        <translation>Una enfermedad recorre una red de contactos y no alcanza a muchos. Según Newman (2002).</translation>
    </message>
    <message>
        <source>A disease runs through the pond&apos;s schools. After Kermack and McKendrick (1927).</source>
        <translation>Una enfermedad recorre los bancos del estanque. Según Kermack y McKendrick (1927).</translation>
    </message>
    <message>
        <source>A few far links make every way short, while friends still know each other. After Watts and Strogatz (1998).</source>
        <translation>Unos pocos enlaces lejanos acortan todo camino, y los amigos aún se conocen. Según Watts y Strogatz (1998).</translation>
    </message>
    <message>
        <source>A few males would do, so why are half of all children sons?</source>
        <translation>Bastarían pocos machos; ¿por qué la mitad de las crías lo son?</translation>
    </message>
    <message>
        <source>A few more trees decide whether a fire crosses the forest. After Broadbent and Hammersley (1957).</source>
        <translation>Unos pocos árboles más deciden si un fuego cruza el bosque. Según Broadbent y Hammersley (1957).</translation>
    </message>
    <message>
        <source>A fish shuns the nearest, swims as those a little further off do, and heads for the furthest. Its colour shows which way it swims.</source>
        <translation>Un pez evita a los más cercanos, nada como los algo más lejanos y se dirige a los más lejanos. Su color indica hacia dónde nada.</translation>
    </message>
    <message>
        <source>A household moves away while too few of its neighbours have its colour. Those that want to move are drawn darker.</source>
        <translation>Un hogar se muda mientras muy pocos vecinos tengan su color. Los que quieren mudarse se dibujan más oscuros.</translation>
    </message>
    <message>
        <source>A land bridge</source>
        <translation>Un puente de tierra</translation>
    </message>
    <message>
        <source>A larger bottle</source>
        <translation>Un frasco más grande</translation>
    </message>
    <message>
        <source>A lit cell stays lit with two or three lit neighbours. A dark one lights up with exactly three.</source>
        <translation>Una celda encendida sigue así con dos o tres vecinas encendidas. Una apagada se enciende con exactamente tres.</translation>
    </message>
    <message>
        <source>A little</source>
        <translation>Un poco</translation>
    </message>
    <message>
        <source>A mould builds a network between its sources of food.</source>
        <translation>Un moho teje una red entre sus fuentes de comida.</translation>
    </message>
    <message>
        <source>A poor pasture</source>
        <translation>Un pasto pobre</translation>
    </message>
    <message>
        <source>A quiet town erupts, is put down, and erupts again. After Epstein (2002).</source>
        <translation>Una ciudad tranquila estalla, es sofocada y vuelve a estallar. Según Epstein (2002).</translation>
    </message>
    <message>
        <source>A real mould is one cell that pumps fluid. This one neither feeds nor grows.</source>
        <translation>Un moho real es una sola célula que bombea fluido. Este ni come ni crece.</translation>
    </message>
    <message>
        <source>A sick fish infects those near it, and is immune for a while once it has recovered. A wave ends when too few are left to catch it.</source>
        <translation>Un pez enfermo contagia a los cercanos y, tras curarse, es inmune un tiempo. Una ola acaba cuando quedan muy pocos por contagiar.</translation>
    </message>
    <message>
        <source>A smooth Game of Life, in which soft creatures glide. After Chan (2019).</source>
        <translation>Un Juego de la Vida continuo, en el que se deslizan criaturas blandas. Según Chan (2019).</translation>
    </message>
    <message>
        <source>A swimmer moves only by pushing on the water, and each colour is a species. Strokes are cheap in the thin water on the left, and dear in the thick water on the right.</source>
        <translation>Un nadador solo avanza empujando el agua, y cada color es una especie. Las brazadas son baratas en el agua fluida de la izquierda y caras en la espesa de la derecha.</translation>
    </message>
    <message>
        <source>A ten-minute tour</source>
        <translation>Un recorrido de diez minutos</translation>
    </message>
    <message>
        <source>A train says nothing of a cock&apos;s health, and choosing costs a hen nothing.</source>
        <translation>La cola no dice nada de la salud del macho, y elegir no le cuesta nada a la hembra.</translation>
    </message>
    <message>
        <source>Activator</source>
        <translation>Activador</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Activo</translation>
    </message>
    <message>
        <source>Add an event in the Schedule panel, such as a drought.</source>
        <translation>Añada un suceso en el panel Calendario, como una sequía.</translation>
    </message>
    <message>
        <source>Add grass and grazers, and draw a zone.</source>
        <translation>Añada hierba y herbívoros, y dibuje una zona.</translation>
    </message>
    <message>
        <source>Add matter with the brush, and see who takes it.</source>
        <translation>Añada materia con el pincel y vea quién se la queda.</translation>
    </message>
    <message>
        <source>Add plants, and watch the network reach for them.</source>
        <translation>Añada plantas, y vea cómo la red las alcanza.</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Advantage of red</source>
        <translation>Ventaja del rojo</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Air, clouds and oceans.</source>
        <translation>El aire, las nubes y los océanos.</translation>
    </message>
    <message>
        <source>Albedo</source>
        <translation>Albedo</translation>
    </message>
    <message>
        <source>Algae grow in round colonies, and fish graze in schools. A school overlooks a colony that has become small, so it can grow back. Hungry fish stop breeding.</source>
        <translation>Las algas crecen en colonias redondas y los peces pastan en bancos. Un banco pasa por alto una colonia que se ha quedado pequeña, y así esta se recupera. Los peces hambrientos dejan de criar.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alineación</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Viva</translation>
    </message>
    <message>
        <source>All cells of a body are alike, and the flagellates neither breed nor starve.</source>
        <translation>Todas las células de un cuerpo son iguales, y los flagelados ni se reproducen ni pasan hambre.</translation>
    </message>
    <message>
        <source>An allele that kills in two copies stays common, since one copy wards off malaria. After Allison (1954).</source>
        <translation>Un alelo que mata en dos copias sigue siendo común, pues una protege de la malaria. Según Allison (1954).</translation>
    </message>
    <message>
        <source>An ant lays one scent on its way out, and another when it carries food home. Others follow those scents, and an unused trail fades.</source>
        <translation>Una hormiga deja un olor al salir y otro al llevar comida a casa. Otras siguen esos olores, y un rastro sin uso se desvanece.</translation>
    </message>
    <message>
        <source>An ornament and the taste for it run away together. After Fisher (1930) and Lande (1981).</source>
        <translation>Un adorno y el gusto por él se disparan juntos. Según Fisher (1930) y Lande (1981).</translation>
    </message>
    <message>
        <source>An outbreak grows while each sick person infects more than one other.

1. Use that to explain why the first wave ended.
2. How were people protected who had no vaccine? This is called **herd immunity**.
3. Measles is far more catching than this disease. What follows for the share that must be vaccinated?</source>
        <translation>Un brote crece mientras cada enfermo contagia a más de una persona.

1. Explica con ello por qué acabó la primera ola.
2. ¿Cómo quedaron protegidas las personas sin vacuna? Esto se llama **inmunidad de grupo**.
3. El sarampión es mucho más contagioso que esta enfermedad. ¿Qué implica para la proporción que debe vacunarse?</translation>
    </message>
    <message>
        <source>Anaemia</source>
        <translation>Anemia</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animales</translation>
    </message>
    <message>
        <source>Animals walk at random. Nobody hunts, flees or evolves.</source>
        <translation>Los animales andan al azar. Nadie caza, huye ni evoluciona.</translation>
    </message>
    <message>
        <source>Anthill</source>
        <translation>Hormiguero</translation>
    </message>
    <message>
        <source>Ants find food, and lay trails to it round the walls.</source>
        <translation>Las hormigas hallan comida y trazan rastros hasta ella rodeando los muros.</translation>
    </message>
    <message>
        <source>Ants neither breed nor die, and know no landmarks.</source>
        <translation>Las hormigas ni crían ni mueren, y no conocen puntos de referencia.</translation>
    </message>
    <message>
        <source>Are wolves good for the grass?</source>
        <translation>¿Son buenos los lobos para la hierba?</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Arms race</source>
        <translation>Carrera armamentista</translation>
    </message>
    <message>
        <source>Arrange the network, and watch the ring fold up.</source>
        <translation>Ordene la red y vea cómo se pliega el anillo.</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>Ceniza</translation>
    </message>
    <message>
        <source>At far edge</source>
        <translation>En el otro borde</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>En reposo</translation>
    </message>
    <message>
        <source>Attendance</source>
        <translation>Asistencia</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Atracción</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalancha</translation>
    </message>
    <message>
        <source>Back in time</source>
        <translation>Atrás en el tiempo</translation>
    </message>
    <message>
        <source>Bare</source>
        <translation>Desnudo</translation>
    </message>
    <message>
        <source>Bare ground, for a habitat of your own.</source>
        <translation>Terreno desnudo, para un hábitat propio.</translation>
    </message>
    <message>
        <source>Beak</source>
        <translation>Pico</translation>
    </message>
    <message>
        <source>Beaks</source>
        <translation>Picos</translation>
    </message>
    <message>
        <source>Behaviour is eight genes and no brain, and no new food ever grows.</source>
        <translation>La conducta son ocho genes, sin cerebro, y nunca crece comida nueva.</translation>
    </message>
    <message>
        <source>Being choosy costs nothing, and the picture is a chart and not a map.</source>
        <translation>Ser exigente no cuesta nada, y la imagen es un gráfico, no un mapa.</translation>
    </message>
    <message>
        <source>Benefit</source>
        <translation>Beneficio</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Densidad óptima</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>Aves</translation>
    </message>
    <message>
        <source>Birds see all round, and all fly equally fast.</source>
        <translation>Las aves ven en todas direcciones y vuelan todas igual de rápido.</translation>
    </message>
    <message>
        <source>Birds take the moths that stand out, and the others pass their shade on. The chart of shades splits into a dark heap and a pale one.</source>
        <translation>Las aves atrapan las polillas que destacan, y las demás transmiten su tono. El gráfico de tonos se divide en un montón oscuro y otro claro.</translation>
    </message>
    <message>
        <source>Birds take the moths that stand out, until each ground has its own. After Kettlewell (1955).</source>
        <translation>Las aves cazan las polillas que destacan, hasta que cada fondo tiene las suyas. Según Kettlewell (1955).</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Black and white daisies keep a planet mild while its sun brightens. After Watson and Lovelock (1983).</source>
        <translation>Margaritas negras y blancas templan un planeta mientras su sol se aviva. Según Watson y Lovelock (1983).</translation>
    </message>
    <message>
        <source>Black cells</source>
        <translation>Celdas negras</translation>
    </message>
    <message>
        <source>Black daisies</source>
        <translation>Margaritas negras</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Difuminado</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>Boids</source>
        <translation>Boids</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>Uniones</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Fronteras</translation>
    </message>
    <message>
        <source>Both sides begin with random brains. Grazers that flee and predators that aim leave more children.</source>
        <translation>Ambos bandos empiezan con cerebros al azar. Los herbívoros que huyen y los depredadores que apuntan dejan más crías.</translation>
    </message>
    <message>
        <source>Both start with random brains, and learn to graze, to chase and to flee.</source>
        <translation>Ambos empiezan con cerebros al azar y aprenden a pastar, perseguir y huir.</translation>
    </message>
    <message>
        <source>Breeding</source>
        <translation>Cría</translation>
    </message>
    <message>
        <source>Brightening</source>
        <translation>Aumento del brillo</translation>
    </message>
    <message>
        <source>Burden</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Burnt</source>
        <translation>Quemado</translation>
    </message>
    <message>
        <source>Camouflage</source>
        <translation>Camuflaje</translation>
    </message>
    <message>
        <source>Camps</source>
        <translation>Bandos</translation>
    </message>
    <message>
        <source>Can a crowd find the right size without talking?</source>
        <translation>¿Puede una multitud hallar su tamaño justo sin hablar?</translation>
    </message>
    <message>
        <source>Can a hunter learn to catch one bird out of thousands?</source>
        <translation>¿Puede un cazador aprender a atrapar un ave entre miles?</translation>
    </message>
    <message>
        <source>Can a mould find short ways between its sources of food?</source>
        <translation>¿Puede un moho hallar caminos cortos entre sus fuentes de alimento?</translation>
    </message>
    <message>
        <source>Can a population change when no allele is better than another?</source>
        <translation>¿Puede cambiar una población si ningún alelo es mejor que otro?</translation>
    </message>
    <message>
        <source>Can a population change when nobody is fitter than anybody else?</source>
        <translation>¿Puede cambiar una población si nadie es más apto que los demás?</translation>
    </message>
    <message>
        <source>Can a price arise without a market?</source>
        <translation>¿Puede surgir un precio sin mercado?</translation>
    </message>
    <message>
        <source>Can a town be divided although nobody minds being among others?</source>
        <translation>¿Puede dividirse una ciudad aunque a nadie le moleste vivir entre otros?</translation>
    </message>
    <message>
        <source>Can a vaccine protect those who never got it?</source>
        <translation>¿Puede una vacuna proteger a quienes nunca la recibieron?</translation>
    </message>
    <message>
        <source>Can birds change the colour of a whole population of moths?</source>
        <translation>¿Pueden las aves cambiar el color de toda una población de polillas?</translation>
    </message>
    <message>
        <source>Can catch it</source>
        <translation>Puede contagiarse</translation>
    </message>
    <message>
        <source>Can evolution begin where there are no individuals?</source>
        <translation>¿Puede empezar la evolución donde no hay individuos?</translation>
    </message>
    <message>
        <source>Can favouring one&apos;s own sort evolve from nothing?</source>
        <translation>¿Puede surgir de la nada el favorecer a los propios?</translation>
    </message>
    <message>
        <source>Can fleeing and chasing arise when nobody teaches them?</source>
        <translation>¿Pueden surgir la huida y la caza sin que nadie las enseñe?</translation>
    </message>
    <message>
        <source>Can hunters and hunted arise from creatures that all begin alike?</source>
        <translation>¿Pueden surgir cazadores y presas de criaturas que empiezan iguales?</translation>
    </message>
    <message>
        <source>Can life steady a climate without meaning to?</source>
        <translation>¿Puede la vida estabilizar un clima sin quererlo?</translation>
    </message>
    <message>
        <source>Can mere pushing and pulling look alive?</source>
        <translation>¿Puede parecer vivo un simple empujar y tirar?</translation>
    </message>
    <message>
        <source>Can one species become two while all live in the same place?</source>
        <translation>¿Puede una especie convertirse en dos si todos viven en el mismo lugar?</translation>
    </message>
    <message>
        <source>Can there be building without a plan?</source>
        <translation>¿Se puede construir sin un plan?</translation>
    </message>
    <message>
        <source>Can we foresee what two simple rules will do?</source>
        <translation>¿Podemos prever lo que harán dos reglas simples?</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Aforo</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Lleva</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>Con carga</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>Contagiado</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Cautela</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Célula</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Chance alone makes a small population lose its variety. After Wright and Fisher.</source>
        <translation>El azar basta para que una población pequeña pierda su variedad. Según Wright y Fisher.</translation>
    </message>
    <message>
        <source>Chance, and all that real ants do.</source>
        <translation>El azar y todo lo que hacen las hormigas reales.</translation>
    </message>
    <message>
        <source>Change by luck alone is called **genetic drift**.

1. Why does luck count for more among few? Think of tossing 10 coins, and 1,000.
2. Can a helpful allele be lost?
3. A zoo keeps the last 20 animals of a species. What will it lose, even if all stay healthy?</source>
        <translation>El cambio por puro azar se llama **deriva genética**.

1. ¿Por qué pesa más el azar entre pocos? Piensa en lanzar 10 monedas, y 1000.
2. ¿Puede perderse un alelo útil?
3. Un zoo cuida los últimos 20 animales de una especie. ¿Qué perderá, aunque todos sigan sanos?</translation>
    </message>
    <message>
        <source>Change something</source>
        <translation>Cambiar algo</translation>
    </message>
    <message>
        <source>Change {bar.capacity}, and watch the crowd follow.</source>
        <translation>Cambie {bar.capacity} y vea cómo le sigue la gente.</translation>
    </message>
    <message>
        <source>Change {car.count} until the flow is greatest.</source>
        <translation>Cambie {car.count} hasta que el flujo sea máximo.</translation>
    </message>
    <message>
        <source>Change {dish.stickiness} while it grows.</source>
        <translation>Cambie {dish.stickiness} mientras crece.</translation>
    </message>
    <message>
        <source>Change {particle.chemistry}: each number is another world.</source>
        <translation>Cambie {particle.chemistry}: cada número es otro mundo.</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambiado</translation>
    </message>
    <message>
        <source>Chart the vision, and see whom hunger spares.</source>
        <translation>Grafique la visión y vea a quién perdona el hambre.</translation>
    </message>
    <message>
        <source>Cheat</source>
        <translation>Tramposo</translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation>Química</translation>
    </message>
    <message>
        <source>Children in a second, while there is room</source>
        <translation>Crías por segundo, mientras haya sitio</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>Astilla</translation>
    </message>
    <message>
        <source>Choose File › Make a Lesson, to hand it out.</source>
        <translation>Elija Archivo › Crear una lección para repartirlo.</translation>
    </message>
    <message>
        <source>Choose Poke Pile, and drop grains yourself.</source>
        <translation>Elija Tocar Pile y deje caer granos usted.</translation>
    </message>
    <message>
        <source>Chooses how each sort feels about each other</source>
        <translation>Decide qué siente cada clase por las demás</translation>
    </message>
    <message>
        <source>Choosiness</source>
        <translation>Exigencia</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Elección de pareja</translation>
    </message>
    <message>
        <source>Choosy hen</source>
        <translation>Pava exigente</translation>
    </message>
    <message>
        <source>Clean share of the wood</source>
        <translation>Parte limpia del bosque</translation>
    </message>
    <message>
        <source>Click a hunter, and open the **Behaviour** tab. It says what this one does about food, prey and threats, beside a naive brain.

Choose **Panels › Contest**, and press **Run**. Today&apos;s hunters meet the same bodies with random brains. A share near 1 means that they displace them.

The **Muller Plot** tab shows species growing out of one another.</source>
        <translation>Haga clic en un cazador y abra la pestaña **Conducta**. Dice qué hace ante comida, presas y amenazas, junto a un cerebro ingenuo.

Elija **Paneles › Torneo** y pulse **Ejecutar**. Los cazadores de hoy se enfrentan a los mismos cuerpos con cerebros al azar. Una proporción cercana a 1 significa que los desplazan.

La pestaña **Gráfico de Muller** muestra cómo unas especies nacen de otras.</translation>
    </message>
    <message>
        <source>Click a patron, and see how often it goes.</source>
        <translation>Haga clic en un cliente y vea con qué frecuencia va.</translation>
    </message>
    <message>
        <source>Click a rich person, and see how long it lasts.</source>
        <translation>Haga clic en un rico y vea cuánto le dura.</translation>
    </message>
    <message>
        <source>Click a vole, and open the Behaviour panel.</source>
        <translation>Haga clic en un topillo y abra el panel Comportamiento.</translation>
    </message>
    <message>
        <source>Clinging</source>
        <translation>Adherencia</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Clonal</source>
        <translation>Clonal</translation>
    </message>
    <message>
        <source>Clones breed twice as fast, so why is there sex?</source>
        <translation>Los clones se reproducen el doble de rápido; ¿por qué existe el sexo?</translation>
    </message>
    <message>
        <source>Clumping</source>
        <translation>Agrupamiento</translation>
    </message>
    <message>
        <source>Cock</source>
        <translation>Macho</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Cohesión</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>Colonies</source>
        <translation>Colonias</translation>
    </message>
    <message>
        <source>Compare where the early and the late specks have landed.</source>
        <translation>Compare dónde han caído las motas tempranas y las tardías.</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contactos</translation>
    </message>
    <message>
        <source>Contagion</source>
        <translation>Contagio</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Satisfecho</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Cooperates</source>
        <translation>Coopera</translation>
    </message>
    <message>
        <source>Cooperation</source>
        <translation>Cooperación</translation>
    </message>
    <message>
        <source>Cooperator</source>
        <translation>Cooperador</translation>
    </message>
    <message>
        <source>Cooperators survive among cheats by keeping together. After Nowak and May (1992).</source>
        <translation>Los cooperadores sobreviven entre tramposos manteniéndose juntos. Según Nowak y May (1992).</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>Acoplamiento</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Rumbo</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Crowded</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>Aglomeración</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Culture</source>
        <translation>Cultura</translation>
    </message>
    <message>
        <source>Cultures</source>
        <translation>Culturas</translation>
    </message>
    <message>
        <source>Daisyworld</source>
        <translation>Mundo de margaritas</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Dawdling</source>
        <translation>Distracción</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Mortalidad</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grado</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Denso</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>Do great events need great causes?</source>
        <translation>¿Necesitan grandes causas los grandes sucesos?</translation>
    </message>
    <message>
        <source>Do predators and prey make each other better?</source>
        <translation>¿Se mejoran mutuamente depredadores y presas?</translation>
    </message>
    <message>
        <source>Does a drought on one island leave its finches different from their neighbours?</source>
        <translation>¿Deja una sequía en una isla a sus pinzones distintos de sus vecinos?</translation>
    </message>
    <message>
        <source>Does inequality need a cause?</source>
        <translation>¿Necesita una causa la desigualdad?</translation>
    </message>
    <message>
        <source>Does one stock become two when it lives in two places?</source>
        <translation>¿Se convierte un linaje en dos cuando vive en dos lugares?</translation>
    </message>
    <message>
        <source>Double the algae&apos;s {algae.growth}, and see who gains.</source>
        <translation>Duplique {algae.growth} de las algas y vea quién gana.</translation>
    </message>
    <message>
        <source>Double {person.malaria}, and see where the allele settles.</source>
        <translation>Duplique {person.malaria} y vea dónde se estabiliza el alelo.</translation>
    </message>
    <message>
        <source>Double {trader.count}, start again, and see how many the land feeds.</source>
        <translation>Duplique {trader.count}, empiece de nuevo y vea a cuántos alimenta la tierra.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Draw a hot zone in a cold magnet.</source>
        <translation>Dibuje una zona caliente en un imán frío.</translation>
    </message>
    <message>
        <source>Draw a zone, and change {dish.removal} in it.</source>
        <translation>Dibuje una zona y cambie en ella {dish.removal}.</translation>
    </message>
    <message>
        <source>Draw a zone, and lower {car.top_speed} in it.</source>
        <translation>Dibuje una zona y baje en ella {car.top_speed}.</translation>
    </message>
    <message>
        <source>Draw a zone, and lower {firefly.period} in it.</source>
        <translation>Dibuje una zona y baje en ella {firefly.period}.</translation>
    </message>
    <message>
        <source>Drops a thousand grains in the middle.</source>
        <translation>Deja caer mil granos en el centro.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Each bird heeds only the ten or so nearest. Its colour shows which way it flies, so a patch of one colour flies together.</source>
        <translation>Cada ave atiende solo a las diez más cercanas, más o menos. Su color indica hacia dónde vuela, así que una mancha de un color vuela junta.</translation>
    </message>
    <message>
        <source>Each bird keeps its distance, flies as its neighbours do, and is drawn to their middle. Its colour shows which way it flies.</source>
        <translation>Cada ave guarda la distancia, vuela como sus vecinas y tiende hacia su centro. Su color indica hacia dónde vuela.</translation>
    </message>
    <message>
        <source>Each colour is a sort of particle, which likes some sorts and shuns others. One may chase another that flees it, so nothing comes to rest.</source>
        <translation>Cada color es una clase de partícula, que busca a unas clases y evita a otras. Una puede perseguir a otra que huye de ella, y así nada se detiene.</translation>
    </message>
    <message>
        <source>Each colour is a species, and grey bones are food. When two strangers touch, the one with more stamina left kills the other. Chasing and fleeing use stamina up, and the heavy hold more. So a species wins if its genes make it heavy and rested in a fight, and yet quick to breed. The Species panel lists those genes.</source>
        <translation>Cada color es una especie, y los huesos grises son comida. Cuando dos extraños se tocan, el que conserva más aguante mata al otro. Perseguir y huir gastan aguante, y los pesados tienen más. Así, gana la especie cuyos genes la hacen pesada y descansada en la lucha, y aun así rápida en criar. El panel Especies muestra esos genes.</translation>
    </message>
    <message>
        <source>Each colour is a species, and the green tufts are plants. The small live on plants. The large get little from those, and must catch the small. Every child inherits its parent&apos;s body and brain, with small changes.</source>
        <translation>Cada color es una especie, y las matas verdes son plantas. Los pequeños viven de plantas. Los grandes sacan poco de ellas y deben atrapar a los pequeños. Cada cría hereda cuerpo y cerebro, con pequeños cambios.</translation>
    </message>
    <message>
        <source>Each colour is a species. A hunter eats any that is clearly smaller, but a large body costs more to keep.</source>
        <translation>Cada color es una especie. Un cazador se come a cualquiera claramente menor, pero un cuerpo grande cuesta más de mantener.</translation>
    </message>
    <message>
        <source>Each colour is the scent of one mould. Its specks turn towards their own scent, and away from the others&apos;.</source>
        <translation>Cada color es el olor de un moho. Sus motas giran hacia el olor propio y se apartan de los ajenos.</translation>
    </message>
    <message>
        <source>Each flash hurries those who see it, until all flash as one. After Mirollo and Strogatz (1990).</source>
        <translation>Cada destello apresura a quien lo ve, hasta que todas brillan a la vez. Según Mirollo y Strogatz (1990).</translation>
    </message>
    <message>
        <source>Each particle takes the mean heading of those around it, with an error. Its colour shows which way it goes.</source>
        <translation>Cada partícula toma el rumbo medio de las que la rodean, con un error. Su color indica hacia dónde va.</translation>
    </message>
    <message>
        <source>Early</source>
        <translation>Temprano</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>Ecology</source>
        <translation>Ecología</translation>
    </message>
    <message>
        <source>El Farol</source>
        <translation>El Farol</translation>
    </message>
    <message>
        <source>Empty world</source>
        <translation>Mundo vacío</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Epidemic</source>
        <translation>Epidemia</translation>
    </message>
    <message>
        <source>Erase a patch, and watch it heal.</source>
        <translation>Borre una parte y vea cómo se repone.</translation>
    </message>
    <message>
        <source>Erase most of the termites, and see what changes.</source>
        <translation>Borre casi todas las termitas y vea qué cambia.</translation>
    </message>
    <message>
        <source>Erase the daisies while the sun is bright.</source>
        <translation>Borre las margaritas mientras el sol brilla mucho.</translation>
    </message>
    <message>
        <source>Erase the largest hub, and arrange the network.</source>
        <translation>Borre el nodo mayor y ordene la red.</translation>
    </message>
    <message>
        <source>Erase the pike, and see who gains.</source>
        <translation>Borre los lucios, y vea quién gana.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Ethnocentric</source>
        <translation>Etnocéntrico</translation>
    </message>
    <message>
        <source>Ethnocentrism</source>
        <translation>Etnocentrismo</translation>
    </message>
    <message>
        <source>Everyone wants to go to the bar, unless too many do. After Arthur (1994).</source>
        <translation>Todos quieren ir al bar, salvo que vayan demasiados. Según Arthur (1994).</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>Evolving hawks chase a flock that flees them.</source>
        <translation>Halcones que evolucionan persiguen a una bandada que huye.</translation>
    </message>
    <message>
        <source>Evolving pike hunt fish and minnows, which graze on algae and weed.</source>
        <translation>Lucios que evolucionan cazan peces que pastan algas y hierba.</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explica</translation>
    </message>
    <message>
        <source>Explain what you saw with these three ideas, and name the trial that shows each:

1. Moths differ.
2. The young are like their parents.
3. Some shades are eaten more often than others.

Together they are **natural selection**. It happened to the peppered moth in England: dark ones took over in sooty woods, and became rare again when the air was cleaned.</source>
        <translation>Explica lo que viste con estas tres ideas, y di qué ensayo muestra cada una:

1. Las polillas son distintas.
2. Las crías se parecen a sus padres.
3. Unos tonos son comidos más a menudo que otros.

Juntas son la **selección natural**. Le ocurrió a la polilla del abedul en Inglaterra: las oscuras se impusieron en los bosques con hollín, y volvieron a ser raras al limpiarse el aire.</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Ojos</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Fathers</source>
        <translation>Padres</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Aporte</translation>
    </message>
    <message>
        <source>Female</source>
        <translation>Hembra</translation>
    </message>
    <message>
        <source>Few links</source>
        <translation>Pocos enlaces</translation>
    </message>
    <message>
        <source>Finches</source>
        <translation>Pinzones</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Luciérnagas</translation>
    </message>
    <message>
        <source>First cases</source>
        <translation>Primeros casos</translation>
    </message>
    <message>
        <source>First sons</source>
        <translation>Hijos varones al inicio</translation>
    </message>
    <message>
        <source>Fish and algae keep each other in check.</source>
        <translation>Peces y algas se mantienen a raya.</translation>
    </message>
    <message>
        <source>Fish graze on the round colonies of algae, and minnows on the weed. Pike eat both kinds of grazer, and each other.</source>
        <translation>Los peces pastan en las colonias redondas de algas, y los foxinos en la maleza. Los lucios se comen a ambos, y también entre sí.</translation>
    </message>
    <message>
        <source>Five hundred birds set off in all directions. None is the leader, and each sees only its nearest neighbours. All follow the three rules on the sliders below.

A bird&apos;s colour shows which way it flies.

Write down: can they come to agree on one direction? Who would decide which?</source>
        <translation>Quinientas aves parten en todas direcciones. Ninguna es la líder, y cada una ve solo a sus vecinas más cercanas. Todas siguen las tres reglas de los controles de abajo.

El color de un ave indica hacia dónde vuela.

Anota: ¿pueden ponerse de acuerdo en una dirección? ¿Quién decidiría cuál?</translation>
    </message>
    <message>
        <source>Flashes</source>
        <translation>Destellos</translation>
    </message>
    <message>
        <source>Flashing</source>
        <translation>Destellando</translation>
    </message>
    <message>
        <source>Fleeing</source>
        <translation>Huida</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Moscas</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flujo</translation>
    </message>
    <message>
        <source>Flow Lenia</source>
        <translation>Flow Lenia</translation>
    </message>
    <message>
        <source>Fly as the others do</source>
        <translation>Vuela como las demás</translation>
    </message>
    <message>
        <source>Follow one clone, and see what becomes of it once it is common.</source>
        <translation>Siga un clon y vea qué le ocurre cuando se vuelve común.</translation>
    </message>
    <message>
        <source>Follow one colour, and see whether it spreads.</source>
        <translation>Siga un color y vea si se extiende.</translation>
    </message>
    <message>
        <source>Food and heredity. Matter comes from nowhere.</source>
        <translation>El alimento y la herencia. La materia sale de la nada.</translation>
    </message>
    <message>
        <source>Food web</source>
        <translation>Red trófica</translation>
    </message>
    <message>
        <source>For</source>
        <translation>A favor</translation>
    </message>
    <message>
        <source>Foragers gather sugar and spice, and barter them. After Epstein and Axtell (1996).</source>
        <translation>Los recolectores reúnen azúcar y especias, y las truecan. Según Epstein y Axtell (1996).</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Pronóstico</translation>
    </message>
    <message>
        <source>Forecasts</source>
        <translation>Pronósticos</translation>
    </message>
    <message>
        <source>Forest fire</source>
        <translation>Incendio forestal</translation>
    </message>
    <message>
        <source>Found pile</source>
        <translation>Montón hallado</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Fricción</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>Friendships, media and facts.</source>
        <translation>Las amistades, los medios y los hechos.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>Game of Life</source>
        <translation>Juego de la vida</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generación</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Genes</translation>
    </message>
    <message>
        <source>Genetic drift</source>
        <translation>Deriva genética</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Goes</source>
        <translation>Va</translation>
    </message>
    <message>
        <source>Going down</source>
        <translation>Hacia abajo</translation>
    </message>
    <message>
        <source>Going left</source>
        <translation>Hacia la izquierda</translation>
    </message>
    <message>
        <source>Going right</source>
        <translation>Hacia la derecha</translation>
    </message>
    <message>
        <source>Going up</source>
        <translation>Hacia arriba</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Veta</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>Granos</translation>
    </message>
    <message>
        <source>Grass grows in the north for half of the year, and in the south for the other half. The charts shade the northern summer.</source>
        <translation>La hierba crece medio año en el norte y el otro medio en el sur. Los gráficos sombrean el verano del norte.</translation>
    </message>
    <message>
        <source>Grass, sheep and wolves rise and fall in turn. After Wilensky (1997).</source>
        <translation>Hierba, ovejas y lobos suben y bajan por turnos. Según Wilensky (1997).</translation>
    </message>
    <message>
        <source>Grazed</source>
        <translation>Pastado</translation>
    </message>
    <message>
        <source>Grazers and predators arise from one stock of neural creatures.</source>
        <translation>Herbívoros y depredadores surgen de una sola estirpe neuronal.</translation>
    </message>
    <message>
        <source>Grown</source>
        <translation>Desarrollo</translation>
    </message>
    <message>
        <source>Gyration</source>
        <translation>Radio de giro</translation>
    </message>
    <message>
        <source>Halve **New plants in a second**, and press **Play**. What becomes of the hunters?

You cannot break anything. Biotope keeps the past, and can go back to any moment of it.

Now press **Open the Workbench**. These pages come along, in the **Notes** panel.</source>
        <translation>Reduzca a la mitad **Plantas nuevas por segundo** y pulse **Reproducir**. ¿Qué pasa con los cazadores?

No puede romper nada. Biotope guarda el pasado y puede volver a cualquier momento.

Ahora pulse **Abrir el taller**. Estas páginas le acompañan, en el panel **Notas**.</translation>
    </message>
    <message>
        <source>Halve the weed&apos;s {weed.regrowth}, and watch the pike.</source>
        <translation>Reduzca a la mitad {weed.regrowth} de la maleza y observe los lucios.</translation>
    </message>
    <message>
        <source>Halve {person.contacts}, and start again.</source>
        <translation>Reduzca a la mitad {person.contacts} y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Halve {person.tolerance}, and start again.</source>
        <translation>Reduzca a la mitad {person.tolerance} y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Halve {plants.regrowth}, and see who goes hungry first.</source>
        <translation>Reduzca a la mitad {plants.regrowth} y vea quién pasa hambre primero.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Semillas duras</translation>
    </message>
    <message>
        <source>Hardship</source>
        <translation>Penuria</translation>
    </message>
    <message>
        <source>Has had a far one</source>
        <translation>Ha tenido uno lejano</translation>
    </message>
    <message>
        <source>Has it really learnt anything?</source>
        <translation>¿De verdad ha aprendido algo?</translation>
    </message>
    <message>
        <source>Has only near friends</source>
        <translation>Solo tiene amigos cercanos</translation>
    </message>
    <message>
        <source>Has shortcut</source>
        <translation>Tiene atajo</translation>
    </message>
    <message>
        <source>Hawks and starlings</source>
        <translation>Halcones y estorninos</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Rumbo</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Helping only one&apos;s own sort beats helping all, or nobody. After Hammond and Axelrod (2006).</source>
        <translation>Ayudar solo a los propios gana a ayudar a todos o a nadie. Según Hammond y Axelrod (2006).</translation>
    </message>
    <message>
        <source>Helps all</source>
        <translation>Ayuda a todos</translation>
    </message>
    <message>
        <source>Helps its own</source>
        <translation>Ayuda a los suyos</translation>
    </message>
    <message>
        <source>Helps nobody</source>
        <translation>No ayuda a nadie</translation>
    </message>
    <message>
        <source>Helps only others</source>
        <translation>Solo ayuda a otros</translation>
    </message>
    <message>
        <source>Helps others</source>
        <translation>Ayuda a otros</translation>
    </message>
    <message>
        <source>Helps own</source>
        <translation>Ayuda a los suyos</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Pava</translation>
    </message>
    <message>
        <source>Hold a contest against voles that are blind to foxes.</source>
        <translation>Enfréntelos a topillos que no ven a los zorros.</translation>
    </message>
    <message>
        <source>Hold the button down to scatter them, or raise {flock.noise}.</source>
        <translation>Mantenga pulsado el botón para dispersarlas, o suba {flock.noise}.</translation>
    </message>
    <message>
        <source>Households, caution and fading immunity.</source>
        <translation>Los hogares, la cautela y la pérdida de inmunidad.</translation>
    </message>
    <message>
        <source>How can helpers survive where cheating always pays?</source>
        <translation>¿Cómo sobreviven los que ayudan si engañar siempre compensa?</translation>
    </message>
    <message>
        <source>How can thousands turn as one without a leader?</source>
        <translation>¿Cómo pueden girar miles a la vez sin un líder?</translation>
    </message>
    <message>
        <source>How catching it is</source>
        <translation>Lo contagiosa que es</translation>
    </message>
    <message>
        <source>How closely does a population follow its food?</source>
        <translation>¿Cuán de cerca sigue una población a su alimento?</translation>
    </message>
    <message>
        <source>How common the red allele is at first</source>
        <translation>Lo común que es el alelo rojo al principio</translation>
    </message>
    <message>
        <source>How dense must a forest be for a fire to cross it?</source>
        <translation>¿Qué densidad necesita un bosque para que lo cruce un fuego?</translation>
    </message>
    <message>
        <source>How do ants find a good way when none of them knows the map?</source>
        <translation>¿Cómo hallan las hormigas un buen camino si ninguna conoce el mapa?</translation>
    </message>
    <message>
        <source>How do moths come to match the bark that they sit on?</source>
        <translation>¿Cómo llegan las polillas a parecerse a la corteza en que se posan?</translation>
    </message>
    <message>
        <source>How do rivals share the ground without ever fighting?</source>
        <translation>¿Cómo se reparten el terreno unos rivales sin luchar nunca?</translation>
    </message>
    <message>
        <source>How do spots and stripes arise where all was even?</source>
        <translation>¿Cómo surgen manchas y rayas donde todo era uniforme?</translation>
    </message>
    <message>
        <source>How do thousands keep time without a leader?</source>
        <translation>¿Cómo llevan el compás miles sin un líder?</translation>
    </message>
    <message>
        <source>How does a network arise that nobody has planned?</source>
        <translation>¿Cómo surge una red que nadie ha planeado?</translation>
    </message>
    <message>
        <source>How far a boid sees the others</source>
        <translation>Hasta dónde ve un boid a los demás</translation>
    </message>
    <message>
        <source>How far a flash hurries a clock that is nearly due</source>
        <translation>Cuánto adelanta un destello un reloj casi a punto</translation>
    </message>
    <message>
        <source>How far apart two beaks may be and still compete</source>
        <translation>Cuánto pueden diferir dos picos y aún competir</translation>
    </message>
    <message>
        <source>How far citizens and police can see</source>
        <translation>Hasta dónde ven ciudadanos y policías</translation>
    </message>
    <message>
        <source>How far each moves towards the other</source>
        <translation>Cuánto se acerca cada uno al otro</translation>
    </message>
    <message>
        <source>How far from the middle beak there are still seeds</source>
        <translation>A qué distancia del pico medio aún hay semillas</translation>
    </message>
    <message>
        <source>How far it goes in a step</source>
        <translation>Cuánto avanza en un paso</translation>
    </message>
    <message>
        <source>How far matter spreads as it moves</source>
        <translation>Cuánto se esparce la materia al moverse</translation>
    </message>
    <message>
        <source>How far the density may be from the best</source>
        <translation>Cuánto puede alejarse la densidad de la óptima</translation>
    </message>
    <message>
        <source>How far the government is accepted</source>
        <translation>Hasta qué punto se acepta al gobierno</translation>
    </message>
    <message>
        <source>How large do creatures grow when only the larger can eat?</source>
        <translation>¿Cuánto crecen las criaturas si solo la mayor puede comer?</translation>
    </message>
    <message>
        <source>How many birds of the middle beak the island feeds</source>
        <translation>A cuántas aves de pico medio alimenta la isla</translation>
    </message>
    <message>
        <source>How many sorts there are at the start</source>
        <translation>Cuántas clases hay al principio</translation>
    </message>
    <message>
        <source>How much a chick&apos;s beak differs from its parent&apos;s</source>
        <translation>Cuánto difiere el pico de un polluelo del de su progenitor</translation>
    </message>
    <message>
        <source>How much a hen&apos;s taste counts; with 0 she takes any cock</source>
        <translation>Cuánto cuenta el gusto de una hembra; con 0 acepta a cualquier macho</translation>
    </message>
    <message>
        <source>How much can come of two simple rules?</source>
        <translation>¿Cuánto puede salir de dos reglas sencillas?</translation>
    </message>
    <message>
        <source>How much each neighbour slows a cell&apos;s growth</source>
        <translation>Cuánto frena cada vecina el crecimiento de una célula</translation>
    </message>
    <message>
        <source>How much error can a crowd bear, and still agree on a direction?</source>
        <translation>¿Cuánto error soporta una multitud sin dejar de acordar una dirección?</translation>
    </message>
    <message>
        <source>How much faster the longest train gets a cock killed</source>
        <translation>Cuánto antes mata a un macho la cola más larga</translation>
    </message>
    <message>
        <source>How much of its full height grass grows in a second</source>
        <translation>Qué parte de su altura total crece la hierba en un segundo</translation>
    </message>
    <message>
        <source>How near a sheep must be to be caught</source>
        <translation>Lo cerca que debe estar una oveja para ser atrapada</translation>
    </message>
    <message>
        <source>How near that is</source>
        <translation>Qué distancia es esa</translation>
    </message>
    <message>
        <source>How often in a second one that is sick infects one that is near</source>
        <translation>Cuántas veces por segundo un enfermo contagia a alguien cercano</translation>
    </message>
    <message>
        <source>How quickly a particle loses its speed</source>
        <translation>Con qué rapidez pierde velocidad una partícula</translation>
    </message>
    <message>
        <source>How quickly matter follows its urge</source>
        <translation>Con qué rapidez sigue la materia su impulso</translation>
    </message>
    <message>
        <source>How quickly the activator decays</source>
        <translation>Con qué rapidez decae el activador</translation>
    </message>
    <message>
        <source>How quickly the substrate is replaced</source>
        <translation>Con qué rapidez se repone el sustrato</translation>
    </message>
    <message>
        <source>How strongly it flies as the others do</source>
        <translation>Con qué fuerza vuela como los demás</translation>
    </message>
    <message>
        <source>How strongly it is drawn to their middle</source>
        <translation>Con qué fuerza tiende hacia su centro</translation>
    </message>
    <message>
        <source>How strongly it shuns them</source>
        <translation>Con qué fuerza los evita</translation>
    </message>
    <message>
        <source>How well the plants with soft seeds grow</source>
        <translation>Lo bien que crecen las plantas de semillas blandas</translation>
    </message>
    <message>
        <source>However it starts, half of all children come to be sons. After Fisher (1930).</source>
        <translation>Empiece como empiece, la mitad de las crías acaban siendo machos. Según Fisher (1930).</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>Concentradores</translation>
    </message>
    <message>
        <source>Hubs, and how people find the short ways.</source>
        <translation>Los nodos centrales, y cómo se hallan los caminos cortos.</translation>
    </message>
    <message>
        <source>Humanitarian</source>
        <translation>Humanitario</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Hambre</translation>
    </message>
    <message>
        <source>If neighbours grow alike, why do differences last?</source>
        <translation>Si los vecinos se van pareciendo, ¿por qué duran las diferencias?</translation>
    </message>
    <message>
        <source>Illness</source>
        <translation>Duración de la enfermedad</translation>
    </message>
    <message>
        <source>Immune</source>
        <translation>Inmune</translation>
    </message>
    <message>
        <source>Immunity</source>
        <translation>Inmunidad</translation>
    </message>
    <message>
        <source>In a colony</source>
        <translation>En una colonia</translation>
    </message>
    <message>
        <source>In a step</source>
        <translation>En un paso</translation>
    </message>
    <message>
        <source>In cells a step</source>
        <translation>En celdas por paso</translation>
    </message>
    <message>
        <source>In colonies</source>
        <translation>En colonias</translation>
    </message>
    <message>
        <source>In steps</source>
        <translation>En pasos</translation>
    </message>
    <message>
        <source>In the fog</source>
        <translation>En la niebla</translation>
    </message>
    <message>
        <source>In the rules, give everyone five coins to begin with.</source>
        <translation>En las reglas, dé a todos cinco monedas al principio.</translation>
    </message>
    <message>
        <source>In the rules, let fire reach 8 neighbours.</source>
        <translation>En las reglas, deje que el fuego alcance a 8 vecinos.</translation>
    </message>
    <message>
        <source>In the rules, let six neighbours light a cell too.</source>
        <translation>En las reglas, haga que seis vecinas también enciendan una celda.</translation>
    </message>
    <message>
        <source>In the rules, let the players take turns.</source>
        <translation>En las reglas, haga que los jugadores se turnen.</translation>
    </message>
    <message>
        <source>Inequality</source>
        <translation>Desigualdad</translation>
    </message>
    <message>
        <source>Infected</source>
        <translation>Infectado</translation>
    </message>
    <message>
        <source>Infected, and sterile</source>
        <translation>Infectado y estéril</translation>
    </message>
    <message>
        <source>Is it the birds?</source>
        <translation>¿Son las aves?</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Islas</translation>
    </message>
    <message>
        <source>It shuns those that are closer than this</source>
        <translation>Evita a los que están más cerca que esto</translation>
    </message>
    <message>
        <source>It turns from all that are closer, and heeds nothing else</source>
        <translation>Se aparta de todos los más cercanos y no atiende a nada más</translation>
    </message>
    <message>
        <source>Its fastest turn, in degrees a second</source>
        <translation>Su giro más rápido, en grados por segundo</translation>
    </message>
    <message>
        <source>Its field of view, in degrees</source>
        <translation>Su campo de visión, en grados</translation>
    </message>
    <message>
        <source>Jailed</source>
        <translation>En la cárcel</translation>
    </message>
    <message>
        <source>Jams arise from nothing, and travel backwards. After Nagel and Schreckenberg (1992).</source>
        <translation>Los atascos surgen de la nada y viajan hacia atrás. Según Nagel y Schreckenberg (1992).</translation>
    </message>
    <message>
        <source>Jointed bodies learn to swim, each lagoon in its own way.</source>
        <translation>Cuerpos articulados aprenden a nadar, cada laguna a su manera.</translation>
    </message>
    <message>
        <source>Keep your distance</source>
        <translation>Guarda la distancia</translation>
    </message>
    <message>
        <source>Langton&apos;s ant</source>
        <translation>Hormiga de Langton</translation>
    </message>
    <message>
        <source>Large beak</source>
        <translation>Pico grande</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Tarde</translation>
    </message>
    <message>
        <source>Leaders and ideas.</source>
        <translation>Los líderes y las ideas.</translation>
    </message>
    <message>
        <source>Learning, reputation and institutions.</source>
        <translation>El aprendizaje, la reputación y las instituciones.</translation>
    </message>
    <message>
        <source>Legitimacy</source>
        <translation>Legitimidad</translation>
    </message>
    <message>
        <source>Lenia</source>
        <translation>Lenia</translation>
    </message>
    <message>
        <source>Lesson: a flock without a leader</source>
        <translation>Lección: una bandada sin líder</translation>
    </message>
    <message>
        <source>Lesson: epidemics</source>
        <translation>Lección: epidemias</translation>
    </message>
    <message>
        <source>Lesson: genetic drift</source>
        <translation>Lección: deriva genética</translation>
    </message>
    <message>
        <source>Lesson: natural selection</source>
        <translation>Lección: selección natural</translation>
    </message>
    <message>
        <source>Lesson: predators and prey</source>
        <translation>Lección: depredadores y presas</translation>
    </message>
    <message>
        <source>Lesson: two islands</source>
        <translation>Lección: dos islas</translation>
    </message>
    <message>
        <source>Let it run, then hold a contest for each side.</source>
        <translation>Déjelo correr, y luego haga un torneo para cada bando.</translation>
    </message>
    <message>
        <source>Lethality</source>
        <translation>Letalidad</translation>
    </message>
    <message>
        <source>Lichen</source>
        <translation>Liquen</translation>
    </message>
    <message>
        <source>Lifespan</source>
        <translation>Longevidad</translation>
    </message>
    <message>
        <source>Light and nutrients never run out, and nothing evolves.</source>
        <translation>La luz y los nutrientes nunca se agotan, y nada evoluciona.</translation>
    </message>
    <message>
        <source>Likeness</source>
        <translation>Semejanza</translation>
    </message>
    <message>
        <source>Lit for</source>
        <translation>Tiempo encendida</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Cerradura</translation>
    </message>
    <message>
        <source>Log price</source>
        <translation>Logaritmo del precio</translation>
    </message>
    <message>
        <source>Longest term</source>
        <translation>Condena máxima</translation>
    </message>
    <message>
        <source>Look inside one</source>
        <translation>Mirar dentro de una</translation>
    </message>
    <message>
        <source>Lower the bridge&apos;s {events.bridge.at} to 0, and start again.</source>
        <translation>Baje {events.bridge.at} del puente a 0 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Lower the fish&apos;s {fish.cohesion}: distance slows it down.</source>
        <translation>Baje {fish.cohesion} de los peces: la distancia la frena.</translation>
    </message>
    <message>
        <source>Lower the hawks&apos; {hawks.speed} until they starve.</source>
        <translation>Baje {hawks.speed} de los halcones hasta que mueran de hambre.</translation>
    </message>
    <message>
        <source>Lower the mould&apos;s {slime.count}, so that it must choose its ways.</source>
        <translation>Baje {slime.count} del moho, para que tenga que elegir sus caminos.</translation>
    </message>
    <message>
        <source>Lower the north&apos;s {cycles.north.period}, and see whether the grazers keep up.</source>
        <translation>Baje {cycles.north.period} del norte y vea si los herbívoros siguen el ritmo.</translation>
    </message>
    <message>
        <source>Lower the police&apos;s {cop.count} little by little.</source>
        <translation>Baje poco a poco {cop.count} de la policía.</translation>
    </message>
    <message>
        <source>Lower {beetle.mutation}, start again, and see how long the return takes.</source>
        <translation>Baje {beetle.mutation}, empiece de nuevo y vea cuánto tarda en volver.</translation>
    </message>
    <message>
        <source>Lower {boid.sight} until the flocks fall apart.</source>
        <translation>Baje {boid.sight} hasta que las bandadas se deshagan.</translation>
    </message>
    <message>
        <source>Lower {citizen.legitimacy} slowly, and then all at once.</source>
        <translation>Baje {citizen.legitimacy} despacio, y luego de golpe.</translation>
    </message>
    <message>
        <source>Lower {firefly.sight}, and watch for waves.</source>
        <translation>Baje {firefly.sight} y busque ondas.</translation>
    </message>
    <message>
        <source>Lower {fish.notice}, so that fish eat the last of a colony too.</source>
        <translation>Baje {fish.notice}, para que los peces coman también el resto de una colonia.</translation>
    </message>
    <message>
        <source>Lower {grazers.cost}, so that more live through the winter.</source>
        <translation>Baje {grazers.cost}, para que más sobrevivan al invierno.</translation>
    </message>
    <message>
        <source>Lower {minnow.view}, so that fish cannot see behind.</source>
        <translation>Baje {minnow.view}, para que los peces no vean hacia atrás.</translation>
    </message>
    <message>
        <source>Lower {particle.count}, and see whether less noise is enough.</source>
        <translation>Baje {particle.count} y vea si basta menos ruido.</translation>
    </message>
    <message>
        <source>Lower {particle.friction}, and watch the cells burst.</source>
        <translation>Baje {particle.friction} y vea estallar las células.</translation>
    </message>
    <message>
        <source>Lower {slime.avoidance} until they mingle.</source>
        <translation>Baje {slime.avoidance} hasta que se mezclen.</translation>
    </message>
    <message>
        <source>Luck against fitness</source>
        <translation>Azar contra aptitud</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Imán</translation>
    </message>
    <message>
        <source>Make the world smaller: are there fewer cultures, or more?</source>
        <translation>Achique el mundo: ¿hay menos culturas o más?</translation>
    </message>
    <message>
        <source>Malaria</source>
        <translation>Malaria</translation>
    </message>
    <message>
        <source>Malaria is a fixed risk in childhood, and anyone may pair with anyone.</source>
        <translation>La malaria es un riesgo fijo en la infancia, y cualquiera puede emparejarse con cualquiera.</translation>
    </message>
    <message>
        <source>Male</source>
        <translation>Macho</translation>
    </message>
    <message>
        <source>Many</source>
        <translation>Muchos</translation>
    </message>
    <message>
        <source>Many sheep feed many wolves, which leave few sheep, and then starve. Meanwhile the grass grows back.</source>
        <translation>Muchas ovejas alimentan a muchos lobos, que dejan pocas ovejas y luego mueren de hambre. Mientras tanto, la hierba vuelve a crecer.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Matter</source>
        <translation>Materia</translation>
    </message>
    <message>
        <source>Matter is neither made nor lost, and rival rules compete for it. After Plantec and others (2023).</source>
        <translation>La materia ni se crea ni se pierde, y reglas rivales compiten por ella. Según Plantec y otros (2023).</translation>
    </message>
    <message>
        <source>Max count</source>
        <translation>Cantidad máxima</translation>
    </message>
    <message>
        <source>Mean shade, from dark (0) to pale (1)</source>
        <translation>Tono medio, de oscuro (0) a claro (1)</translation>
    </message>
    <message>
        <source>Mean size of beaks</source>
        <translation>Tamaño medio de los picos</translation>
    </message>
    <message>
        <source>Meet the creatures</source>
        <translation>Conozca a las criaturas</translation>
    </message>
    <message>
        <source>Melting, and the order of atoms.</source>
        <translation>La fusión y el orden de los átomos.</translation>
    </message>
    <message>
        <source>Memory, mistakes and moving away.</source>
        <translation>La memoria, los errores y las mudanzas.</translation>
    </message>
    <message>
        <source>Merit, ageing and lost links.</source>
        <translation>El mérito, el envejecimiento y los enlaces perdidos.</translation>
    </message>
    <message>
        <source>Metabolism</source>
        <translation>Metabolismo</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Middling</source>
        <translation>Mediano</translation>
    </message>
    <message>
        <source>Mild preferences sort a mixed town into quarters. After Schelling (1971).</source>
        <translation>Preferencias leves dividen una ciudad mixta en barrios. Según Schelling (1971).</translation>
    </message>
    <message>
        <source>Milling</source>
        <translation>Giro en molino</translation>
    </message>
    <message>
        <source>Minority</source>
        <translation>Minoría</translation>
    </message>
    <message>
        <source>Moths of each shade, now</source>
        <translation>Polillas de cada tono, ahora</translation>
    </message>
    <message>
        <source>Mould and food</source>
        <translation>Moho y comida</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>Boca</translation>
    </message>
    <message>
        <source>Move {bark.soot_line}, and watch the moths follow.</source>
        <translation>Mueva {bark.soot_line} y vea cómo la siguen las polillas.</translation>
    </message>
    <message>
        <source>Move {lenia.best} a little, and see what survives.</source>
        <translation>Mueva un poco {lenia.best} y vea qué sobrevive.</translation>
    </message>
    <message>
        <source>Move {magnet.temperature} slowly across 2.27.</source>
        <translation>Mueva {magnet.temperature} despacio a través de 2,27.</translation>
    </message>
    <message>
        <source>Move {minnow.orientation} slowly up and down: does the school remember?</source>
        <translation>Suba y baje despacio {minnow.orientation}: ¿tiene memoria el banco?</translation>
    </message>
    <message>
        <source>Move {player.temptation} across 1.8, and then across 2.</source>
        <translation>Mueva {player.temptation} más allá de 1,8, y luego de 2.</translation>
    </message>
    <message>
        <source>Moving is free, all houses are alike, and nobody is kept out.</source>
        <translation>Mudarse es gratis, todas las casas son iguales y a nadie se le impide entrar.</translation>
    </message>
    <message>
        <source>Much</source>
        <translation>Mucho</translation>
    </message>
    <message>
        <source>Murmuration</source>
        <translation>Murmuración</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>Mutación</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>Tasa de mutación</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Necesidades</translation>
    </message>
    <message>
        <source>Neighbours who are alike grow more alike, and yet borders last. After Axelrod (1997).</source>
        <translation>Los vecinos parecidos se parecen cada vez más, y aun así quedan fronteras. Según Axelrod (1997).</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Redes</translation>
    </message>
    <message>
        <source>Neural predators under the classic rules, where the large eat the small.</source>
        <translation>Depredadores neuronales con reglas clásicas: el grande come al chico.</translation>
    </message>
    <message>
        <source>New cheat</source>
        <translation>Nuevo tramposo</translation>
    </message>
    <message>
        <source>New clones</source>
        <translation>Clones nuevos</translation>
    </message>
    <message>
        <source>New cooperator</source>
        <translation>Nuevo cooperador</translation>
    </message>
    <message>
        <source>New plants in a second</source>
        <translation>Plantas nuevas por segundo</translation>
    </message>
    <message>
        <source>Newcomers link to the well linked, and a few become hubs. After Barabási and Albert (1999).</source>
        <translation>Los nuevos se enlazan a los bien enlazados, y unos pocos lo concentran todo. Según Barabási y Albert (1999).</translation>
    </message>
    <message>
        <source>No activator</source>
        <translation>Sin activador</translation>
    </message>
    <message>
        <source>No copy</source>
        <translation>Ninguna copia</translation>
    </message>
    <message>
        <source>No grains</source>
        <translation>Sin granos</translation>
    </message>
    <message>
        <source>No rule speaks of a flock, and yet there is one. A pattern of the whole that comes from the parts&apos; simple rules is called **emergence**.

1. How does a direction spread to birds that cannot see each other?
2. Could you have found the flock by studying one bird alone?
3. Where do people form patterns that nobody has planned?</source>
        <translation>Ninguna regla habla de una bandada, y sin embargo la hay. Un patrón del conjunto que surge de las reglas sencillas de las partes se llama **emergencia**.

1. ¿Cómo se extiende una dirección a aves que no se ven entre sí?
2. ¿Habrías descubierto la bandada estudiando una sola ave?
3. ¿Dónde forman las personas patrones que nadie ha planeado?</translation>
    </message>
    <message>
        <source>No wolves</source>
        <translation>Sin lobos</translation>
    </message>
    <message>
        <source>Nobody can hide, fight back or work together.</source>
        <translation>Nadie puede esconderse, defenderse ni cooperar.</translation>
    </message>
    <message>
        <source>Nobody feeds or dies, so no mould can win.</source>
        <translation>Nadie come ni muere, así que ningún moho puede ganar.</translation>
    </message>
    <message>
        <source>Nobody learns within a life, and bodies do not evolve.</source>
        <translation>Nadie aprende durante su vida, y los cuerpos no evolucionan.</translation>
    </message>
    <message>
        <source>Nobody plans a pile, and yet the chips end up in a few. After Resnick (1994).</source>
        <translation>Nadie planea un montón, y aun así las astillas acaban en unos pocos. Según Resnick (1994).</translation>
    </message>
    <message>
        <source>Nobody stores food, sleeps or knows the time of year.</source>
        <translation>Nadie almacena comida, duerme ni sabe en qué estación está.</translation>
    </message>
    <message>
        <source>Nobody swims, and nobody mates.</source>
        <translation>Nadie nada y nadie se aparea.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>No alcanzado</translation>
    </message>
    <message>
        <source>Nothing is born, dies or inherits, and energy comes from nowhere.</source>
        <translation>Nada nace, muere ni hereda, y la energía sale de la nada.</translation>
    </message>
    <message>
        <source>Nothing rots, and only the pike evolve.</source>
        <translation>Nada se pudre, y solo los lucios evolucionan.</translation>
    </message>
    <message>
        <source>Nudge {dish.feed} and {dish.removal}.</source>
        <translation>Mueva un poco {dish.feed} y {dish.removal}.</translation>
    </message>
    <message>
        <source>Of the disease, in steps</source>
        <translation>De la enfermedad, en pasos</translation>
    </message>
    <message>
        <source>On the left island a large body is cheap and a neighbour is a good meal. On the right one it is dear, and only the small are fed. After five minutes a bridge joins the two.</source>
        <translation>En la isla izquierda un cuerpo grande es barato y un vecino es una buena comida. En la derecha es caro, y solo los pequeños se sacian. A los cinco minutos un puente une las dos.</translation>
    </message>
    <message>
        <source>Once camps have formed, raise {person.tolerance} slowly.</source>
        <translation>Cuando se hayan formado bandos, suba despacio {person.tolerance}.</translation>
    </message>
    <message>
        <source>One colour for each culture</source>
        <translation>Un color por cultura</translation>
    </message>
    <message>
        <source>One colour for each rule</source>
        <translation>Un color por regla</translation>
    </message>
    <message>
        <source>One colour for each sort</source>
        <translation>Un color por clase</translation>
    </message>
    <message>
        <source>One copy</source>
        <translation>Una copia</translation>
    </message>
    <message>
        <source>One distance decides whether fish swarm, circle or travel. After Couzin and others (2002).</source>
        <translation>Una distancia decide si los peces pululan, giran o viajan. Según Couzin y otros (2002).</translation>
    </message>
    <message>
        <source>One more grain may do nothing, or start an avalanche of any size. After Bak, Tang and Wiesenfeld (1987).</source>
        <translation>Un grano más puede no hacer nada, o causar un alud de cualquier tamaño. Según Bak, Tang y Wiesenfeld (1987).</translation>
    </message>
    <message>
        <source>One mould weaves a living network.</source>
        <translation>Un moho teje una red viva.</translation>
    </message>
    <message>
        <source>One of each</source>
        <translation>Uno de cada</translation>
    </message>
    <message>
        <source>One species splits in two, with no barrier between them. After Dieckmann and Doebeli (1999).</source>
        <translation>Una especie se divide en dos, sin barrera entre ellas. Según Dieckmann y Doebeli (1999).</translation>
    </message>
    <message>
        <source>One stock of hunters adapts to two unlike islands, until a land bridge opens.</source>
        <translation>Una estirpe de cazadores se adapta a dos islas distintas, hasta que se abre un puente de tierra.</translation>
    </message>
    <message>
        <source>Only hard seeds</source>
        <translation>Solo semillas duras</translation>
    </message>
    <message>
        <source>Opinion</source>
        <translation>Opinión</translation>
    </message>
    <message>
        <source>Opinions</source>
        <translation>Opiniones</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Order from noise</source>
        <translation>Orden a partir del ruido</translation>
    </message>
    <message>
        <source>Order is lost above 2.269</source>
        <translation>El orden se pierde por encima de 2,269</translation>
    </message>
    <message>
        <source>Order, from all ways (0) to one way (1)</source>
        <translation>Orden, de todas las direcciones (0) a una sola (1)</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Zona de orientación</translation>
    </message>
    <message>
        <source>Outer fields, and the third dimension.</source>
        <translation>Los campos externos y la tercera dimensión.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Solapamiento</translation>
    </message>
    <message>
        <source>Overtaking, junctions and lorries.</source>
        <translation>Los adelantamientos, los cruces y los camiones.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Paint a line of chips, and see whether it lasts.</source>
        <translation>Pinte una línea de astillas y vea si dura.</translation>
    </message>
    <message>
        <source>Paint black cells into the highway&apos;s path.</source>
        <translation>Pinte celdas negras en el camino de la autopista.</translation>
    </message>
    <message>
        <source>Pale</source>
        <translation>Clara</translation>
    </message>
    <message>
        <source>Particle life</source>
        <translation>Vida de partículas</translation>
    </message>
    <message>
        <source>Particles copy their neighbours&apos; heading, and bands form. After Vicsek and others (1995).</source>
        <translation>Las partículas copian el rumbo de sus vecinas y forman bandas. Según Vicsek y otros (1995).</translation>
    </message>
    <message>
        <source>Particles neither attract nor avoid each other.</source>
        <translation>Las partículas ni se atraen ni se evitan.</translation>
    </message>
    <message>
        <source>Past</source>
        <translation>Pasado</translation>
    </message>
    <message>
        <source>Patterns and physics</source>
        <translation>Patrones y física</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Pause after ten shortcuts, and compare the two curves.</source>
        <translation>Pause tras diez atajos y compare las dos curvas.</translation>
    </message>
    <message>
        <source>Peacocks</source>
        <translation>Pavos reales</translation>
    </message>
    <message>
        <source>Penniless</source>
        <translation>Sin dinero</translation>
    </message>
    <message>
        <source>People hand coins to each other at random, and a few grow rich. After Drăgulescu and Yakovenko (2000).</source>
        <translation>La gente se pasa monedas al azar, y unos pocos se enriquecen. Según Drăgulescu y Yakovenko (2000).</translation>
    </message>
    <message>
        <source>People listen only to those who nearly agree, and camps form. After Deffuant and others (2000).</source>
        <translation>Solo se escucha a quien casi coincide, y se forman bandos. Según Deffuant y otros (2000).</translation>
    </message>
    <message>
        <source>Perhaps the soot itself darkens the moths. A fair test changes one thing only.

Predict what happens without birds. Then press **Start Again**, set **Birds** to 0, and press **Play**.

One run could be luck. Press **Run It Ten Times**: the band holds ten more runs.</source>
        <translation>Quizá sea el propio hollín lo que oscurece las polillas. Una prueba justa cambia una sola cosa.

Predice qué pasa sin aves. Luego pulsa **Volver a empezar**, pon **Aves** en 0 y pulsa **Reproducir**.

Una sola ejecución podría ser suerte. Pulsa **Repetir diez veces**: la banda contiene diez ejecuciones más.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Pin a hawk and follow it through the flock.</source>
        <translation>Fije un halcón y sígalo por la bandada.</translation>
    </message>
    <message>
        <source>Plain cock</source>
        <translation>Pavo sencillo</translation>
    </message>
    <message>
        <source>Polarisation</source>
        <translation>Polarización</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Estanque</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>Verter</translation>
    </message>
    <message>
        <source>Predators and their prey, both with evolving brains.</source>
        <translation>Depredadores y presas, ambos con cerebros que evolucionan.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predice</translation>
    </message>
    <message>
        <source>Predict which of the three rules makes the order.

Press **Start Again**, set one of them to 0, and press **Play**. Put it back, and do the same with the other two. Describe what each rule is good for.

Check your answer with **Run It Ten Times**.</source>
        <translation>Predice cuál de las tres reglas crea el orden.

Pulsa **Volver a empezar**, pon una de ellas en 0 y pulsa **Reproducir**. Restáurala y haz lo mismo con las otras dos. Describe para qué sirve cada regla.

Comprueba tu respuesta con **Repetir diez veces**.</translation>
    </message>
    <message>
        <source>Predict: will 500 flies lose a colour sooner, later, or just as soon?

Press **Start Again**, set **Flies** to 500, and press **Play**. Then press **Run It Ten Times**, and compare the two bands in both charts.</source>
        <translation>Predice: ¿perderán 500 moscas un color antes, después o igual de pronto?

Pulsa **Volver a empezar**, pon **Moscas** en 500 y pulsa **Reproducir**. Luego pulsa **Repetir diez veces** y compara las dos bandas en ambos gráficos.</translation>
    </message>
    <message>
        <source>Preference</source>
        <translation>Preferencia</translation>
    </message>
    <message>
        <source>Press **Clear Trials** and **Start Again**, and set **Rain during the drought** back to 0.1. Switch **Sea between the islands** off, so that finches can cross.

Predict whether the islands will differ more than before, or less. Then press **Play**.

Play on after the drought has ended. Do the large beaks stay?</source>
        <translation>Pulsa **Borrar ensayos** y **Volver a empezar**, y devuelve **Lluvia durante la sequía** a 0,1. Desactiva **Mar entre las islas**, para que los pinzones puedan cruzar.

Predice si las islas diferirán más que antes, o menos. Luego pulsa **Reproducir**.

Sigue después de que acabe la sequía. ¿Se quedan los picos grandes?</translation>
    </message>
    <message>
        <source>Press **Clear Trials** and **Start Again**. Set **Advantage of red** to 0.05, so that red flies have a few more children.

Predict whether red always wins now. Press **Run It Ten Times** with 500 flies, and again with 10.</source>
        <translation>Pulsa **Borrar ensayos** y **Volver a empezar**. Pon **Ventaja del rojo** en 0,05, para que las moscas rojas tengan algunas crías más.

Predice si ahora gana siempre el rojo. Pulsa **Repetir diez veces** con 500 moscas, y otra vez con 10.</translation>
    </message>
    <message>
        <source>Press **Pause**, and click a creature. The **Inspector** shows its genes, and what it sees in each of eight directions.

The **Brain** tab shows what drives it now, from its senses to its turn and its speed. The full stop key takes one step, so you can watch it think.</source>
        <translation>Pulse **Pausa** y haga clic en una criatura. El **Inspector** muestra sus genes y lo que ve en cada una de las ocho direcciones.

La pestaña **Cerebro** muestra qué la impulsa ahora, desde sus sentidos hasta su giro y su velocidad. La tecla del punto da un paso, para que pueda verla pensar.</translation>
    </message>
    <message>
        <source>Press **Play**, and watch both charts.

Click a pale moth, and see how long it lasts. Then click a dark one.

Was your prediction right? Did any single moth change its shade?</source>
        <translation>Pulsa **Reproducir** y observa los dos gráficos.

Haz clic en una polilla clara y mira cuánto dura. Luego haz clic en una oscura.

¿Acertó tu predicción? ¿Cambió de tono alguna polilla concreta?</translation>
    </message>
    <message>
        <source>Press **Play**, and watch the colours and the chart.

Click a bird at the front of a flock, and follow it for a while. Is it a leader?</source>
        <translation>Pulsa **Reproducir** y observa los colores y el gráfico.

Haz clic en un ave al frente de una bandada y síguela un rato. ¿Es una líder?</translation>
    </message>
    <message>
        <source>Press **Play**.

Enlarge the chart of the animals with its first button, and drag across a few waves to zoom in. Who reaches a peak first, the sheep or the wolves? Why?</source>
        <translation>Pulsa **Reproducir**.

Amplía el gráfico de los animales con su primer botón y arrastra sobre unas oleadas para acercarte. ¿Quién llega antes a un máximo, las ovejas o los lobos? ¿Por qué?</translation>
    </message>
    <message>
        <source>Press **Play**.

Why does the curve rise slowly at first, and then fast? Why does it fall, although nobody does anything about it?</source>
        <translation>Pulsa **Reproducir**.

¿Por qué sube la curva despacio al principio y luego deprisa? ¿Por qué baja, aunque nadie haga nada?</translation>
    </message>
    <message>
        <source>Press **Play**. The charts shade the drought.

Which changes first, the number or the beaks? Click a finch on each island, and compare them.</source>
        <translation>Pulsa **Reproducir**. Los gráficos sombrean la sequía.

¿Qué cambia primero, el número o los picos? Haz clic en un pinzón de cada isla y compáralos.</translation>
    </message>
    <message>
        <source>Press **Play**. What becomes of the red allele? Once a colour has gone, can it return?

Would the same colour win again? Press **Run It Ten Times**, and look at how wide the band is.</source>
        <translation>Pulsa **Reproducir**. ¿Qué pasa con el alelo rojo? Cuando un color desaparece, ¿puede volver?

¿Volvería a ganar el mismo color? Pulsa **Repetir diez veces** y mira lo ancha que es la banda.</translation>
    </message>
    <message>
        <source>Press **Start Again**, and set **How catching it is** back to 0.5. Set **Share vaccinated at the start** to 0.8.

The second chart counts only people without the vaccine. Predict how many of them will catch it, and press **Play**.

What is the smallest share that keeps the outbreak small in all of ten runs?</source>
        <translation>Pulsa **Volver a empezar** y devuelve **Lo contagiosa que es** a 0,5. Pon **Proporción vacunada al inicio** en 0,8.

El segundo gráfico cuenta solo a las personas sin vacuna. Predice cuántas se contagiarán y pulsa **Reproducir**.

¿Cuál es la menor proporción que mantiene pequeño el brote en las diez ejecuciones?</translation>
    </message>
    <message>
        <source>Press 2 over the water to release a school.</source>
        <translation>Pulse 2 sobre el agua para soltar un banco.</translation>
    </message>
    <message>
        <source>Press A, and draw into the ashes.</source>
        <translation>Pulse A y dibuje sobre las cenizas.</translation>
    </message>
    <message>
        <source>Press C, and drag out a species of your own.</source>
        <translation>Pulse C, y arrastre para crear su propia especie.</translation>
    </message>
    <message>
        <source>Press P, and paint one mould into another&apos;s land.</source>
        <translation>Pulse P y pinte un moho en el terreno de otro.</translation>
    </message>
    <message>
        <source>Press Pour, and look at the pattern that is left.</source>
        <translation>Pulse Pour y mire el dibujo que queda.</translation>
    </message>
    <message>
        <source>Press U for a minute, then click one and open Family.</source>
        <translation>Pulse U durante un minuto, haga clic en uno y abra Familia.</translation>
    </message>
    <message>
        <source>Press U for a minute, then click the largest hunter.</source>
        <translation>Pulse U un minuto, y haga clic en el cazador más grande.</translation>
    </message>
    <message>
        <source>Press U, and wait for step 10,000.</source>
        <translation>Pulse U y espere al paso 10.000.</translation>
    </message>
    <message>
        <source>Press U, and watch giants and dwarfs arise.</source>
        <translation>Pulse U y vea surgir gigantes y enanos.</translation>
    </message>
    <message>
        <source>Press W, and build a wall across a busy trail.</source>
        <translation>Pulse W y levante un muro sobre un rastro transitado.</translation>
    </message>
    <message>
        <source>Press W, and build a wall across a thick vein.</source>
        <translation>Pulse W y levante un muro sobre una vena gruesa.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Prices, friends and other bars.</source>
        <translation>Los precios, los amigos y otros bares.</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Protegido</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Arrastre</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Tranquilo</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Lluvia</translation>
    </message>
    <message>
        <source>Rain during the drought</source>
        <translation>Lluvia durante la sequía</translation>
    </message>
    <message>
        <source>Raise the grazers&apos; {grazers.sight_cost}, and watch their sight.</source>
        <translation>Suba {grazers.sight_cost} de los herbívoros y observe su visión.</translation>
    </message>
    <message>
        <source>Raise the left lagoon&apos;s {swimmers.thickness@thin_water}, and watch the oars.</source>
        <translation>Suba {swimmers.thickness@thin_water} de la laguna izquierda y observe los remos.</translation>
    </message>
    <message>
        <source>Raise the north&apos;s {cycles.north.low}, for milder winters.</source>
        <translation>Suba {cycles.north.low} del norte, para tener inviernos más suaves.</translation>
    </message>
    <message>
        <source>Raise the pike&apos;s {pike.speed}, and see which prey suffers.</source>
        <translation>Suba {pike.speed} de los lucios y vea qué presa sufre.</translation>
    </message>
    <message>
        <source>Raise the predators&apos; {predators.speed}, and watch the grazers&apos; agility.</source>
        <translation>Suba {predators.speed} de los depredadores y observe la agilidad de los herbívoros.</translation>
    </message>
    <message>
        <source>Raise the wolves&apos; {wolf.gain}, and watch the swings.</source>
        <translation>Suba {wolf.gain} de los lobos y observe las oscilaciones.</translation>
    </message>
    <message>
        <source>Raise {alga.shade}, which makes a large body costly.</source>
        <translation>Suba {alga.shade}, que encarece un cuerpo grande.</translation>
    </message>
    <message>
        <source>Raise {ants.decay} until the trails cannot last.</source>
        <translation>Suba {ants.decay} hasta que los rastros no duren.</translation>
    </message>
    <message>
        <source>Raise {fish.lethality}: is a deadlier disease more successful?</source>
        <translation>Suba {fish.lethality}: ¿tiene más éxito una enfermedad más mortal?</translation>
    </message>
    <message>
        <source>Raise {flagellate.mouth}, and see whether bodies grow to match.</source>
        <translation>Suba {flagellate.mouth} y vea si los cuerpos crecen a la par.</translation>
    </message>
    <message>
        <source>Raise {flock.cohesion}, and watch the sheets tear.</source>
        <translation>Suba {flock.cohesion} y vea rasgarse los velos.</translation>
    </message>
    <message>
        <source>Raise {fly.advantage} a little, and count how often red still loses.</source>
        <translation>Suba un poco {fly.advantage} y cuente cuántas veces pierde aún el rojo.</translation>
    </message>
    <message>
        <source>Raise {fox.speed}, and see whether the voles keep up.</source>
        <translation>Suba {fox.speed} de los zorros y vea si los topillos aguantan.</translation>
    </message>
    <message>
        <source>Raise {grass.regrowth}, the time that grass needs, until the wolves die out.</source>
        <translation>Suba {grass.regrowth}, el tiempo que necesita la hierba, hasta que los lobos se extingan.</translation>
    </message>
    <message>
        <source>Raise {hunters.eat_ratio}, so that only giants can eat.</source>
        <translation>Suba {hunters.eat_ratio}, para que solo los gigantes puedan comer.</translation>
    </message>
    <message>
        <source>Raise {island.overlap} until no beak is worth having apart.</source>
        <translation>Suba {island.overlap} hasta que no compense tener un pico distinto.</translation>
    </message>
    <message>
        <source>Raise {island.seeds}, and see whether the split comes sooner.</source>
        <translation>Suba {island.seeds} y vea si la división llega antes.</translation>
    </message>
    <message>
        <source>Raise {lenia.reach} very slowly, and the creature grows.</source>
        <translation>Suba {lenia.reach} muy despacio y la criatura crece.</translation>
    </message>
    <message>
        <source>Raise {particle.noise} until the order breaks down.</source>
        <translation>Suba {particle.noise} hasta que el orden se rompa.</translation>
    </message>
    <message>
        <source>Raise {peafowl.burden}, and see whether the trains shrink.</source>
        <translation>Suba {peafowl.burden} y vea si las colas se acortan.</translation>
    </message>
    <message>
        <source>Raise {person.count}, and see whether the chart changes its shape.</source>
        <translation>Suba {person.count} y vea si el gráfico cambia de forma.</translation>
    </message>
    <message>
        <source>Raise {person.pull}: does it change the end, or only the pace?</source>
        <translation>Suba {person.pull}: ¿cambia el final, o solo el ritmo?</translation>
    </message>
    <message>
        <source>Raise {planet.brightening}, and see when life gives out.</source>
        <translation>Suba {planet.brightening} y vea cuándo cede la vida.</translation>
    </message>
    <message>
        <source>Raise {plot.death}, and watch the temperature.</source>
        <translation>Suba {plot.death} y observe la temperatura.</translation>
    </message>
    <message>
        <source>Raise {settler.cost}, and see who is left.</source>
        <translation>Suba {settler.cost} y vea quién queda.</translation>
    </message>
    <message>
        <source>Raise {settler.mutation_rate}, so that neighbours are less alike.</source>
        <translation>Suba {settler.mutation_rate}, para que los vecinos se parezcan menos.</translation>
    </message>
    <message>
        <source>Raise {slime.sensor_angle} past {slime.rotation}.</source>
        <translation>Suba {slime.sensor_angle} por encima de {slime.rotation}.</translation>
    </message>
    <message>
        <source>Raise {slime.sensor_distance}, and watch the meshes widen.</source>
        <translation>Suba {slime.sensor_distance} y vea ensancharse la malla.</translation>
    </message>
    <message>
        <source>Raise {snail.new_clones} until the clones are as varied as the rest.</source>
        <translation>Suba {snail.new_clones} hasta que los clones sean tan variados como el resto.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Alcanzado</translation>
    </message>
    <message>
        <source>Rebel</source>
        <translation>Rebelde</translation>
    </message>
    <message>
        <source>Rebellion</source>
        <translation>Rebelión</translation>
    </message>
    <message>
        <source>Rebels</source>
        <translation>Rebeldes</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Recuperado</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Recuperación</translation>
    </message>
    <message>
        <source>Red Queen</source>
        <translation>Reina Roja</translation>
    </message>
    <message>
        <source>Regrowth</source>
        <translation>Rebrote</translation>
    </message>
    <message>
        <source>Removal</source>
        <translation>Eliminación</translation>
    </message>
    <message>
        <source>Repulsion</source>
        <translation>Repulsión</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>Rewired</source>
        <translation>Recableado</translation>
    </message>
    <message>
        <source>Rich</source>
        <translation>Rico</translation>
    </message>
    <message>
        <source>Rival moulds</source>
        <translation>Mohos rivales</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Sandpile</source>
        <translation>Pila de arena</translation>
    </message>
    <message>
        <source>Scent, and a queen.</source>
        <translation>El olor y una reina.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Sea between the islands</source>
        <translation>Mar entre las islas</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Seasons</source>
        <translation>Estaciones</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Semillas</translation>
    </message>
    <message>
        <source>Segregation</source>
        <translation>Segregación</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>Set the birds&apos; {bird.count} to 0, and start again.</source>
        <translation>Ponga {bird.count} de las aves en 0 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Set the marsh&apos;s {hunters.cost@marsh} to 4, as on the meadow.</source>
        <translation>Ponga {hunters.cost@marsh} de la marisma en 4, como en el prado.</translation>
    </message>
    <message>
        <source>Set the starlings&apos; {starlings.alignment} to 0, and watch the kills.</source>
        <translation>Ponga {starlings.alignment} de los estorninos en 0 y observe las capturas.</translation>
    </message>
    <message>
        <source>Set the wolves&apos; {wolf.count} to 0, and start again.</source>
        <translation>Ponga {wolf.count} de los lobos en 0 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Set {ant.count} to 2.</source>
        <translation>Ponga {ant.count} en 2.</translation>
    </message>
    <message>
        <source>Set {ants.scouts} to 0, and see who finds the next patch.</source>
        <translation>Ponga {ants.scouts} en 0 y vea quién halla la próxima comida.</translation>
    </message>
    <message>
        <source>Set {beetle.first_sons} to 0.9, and start again.</source>
        <translation>Ponga {beetle.first_sons} en 0,9 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Set {boid.alignment} to 0, and bring it slowly back.</source>
        <translation>Ponga {boid.alignment} en 0 y devuélvalo despacio.</translation>
    </message>
    <message>
        <source>Set {boid.separation} to 0, and watch the flocks shrink.</source>
        <translation>Ponga {boid.separation} en 0 y vea encogerse las bandadas.</translation>
    </message>
    <message>
        <source>Set {breeders.fatigue} to 0, so that only mass decides a fight.</source>
        <translation>Ponga {breeders.fatigue} en 0, para que solo la masa decida una lucha.</translation>
    </message>
    <message>
        <source>Set {breeders.spoils} to 0, so that a kill feeds whoever comes by.</source>
        <translation>Ponga {breeders.spoils} en 0, para que una víctima alimente a quien pase.</translation>
    </message>
    <message>
        <source>Set {car.dawdling} to 0, and see the jams dissolve.</source>
        <translation>Ponga {car.dawdling} en 0 y vea disolverse los atascos.</translation>
    </message>
    <message>
        <source>Set {cop.longest_term} to 0.</source>
        <translation>Ponga {cop.longest_term} en 0.</translation>
    </message>
    <message>
        <source>Set {dish.feed} to 0.03 and {dish.removal} to 0.062.</source>
        <translation>Ponga {dish.feed} en 0,03 y {dish.removal} en 0,062.</translation>
    </message>
    <message>
        <source>Set {dish.stickiness} to 0.05, and start again.</source>
        <translation>Ponga {dish.stickiness} en 0,05 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Set {firefly.coupling} to 0, and start again.</source>
        <translation>Ponga {firefly.coupling} en 0 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Set {fish.waning} to 0, so that immunity lasts.</source>
        <translation>Ponga {fish.waning} en 0, para que la inmunidad dure.</translation>
    </message>
    <message>
        <source>Set {flock.alignment} to 0, and bring it slowly back.</source>
        <translation>Ponga {flock.alignment} en 0 y devuélvalo despacio.</translation>
    </message>
    <message>
        <source>Set {flow.mutation_rate} to 0, and count the colours that last.</source>
        <translation>Ponga {flow.mutation_rate} en 0 y cuente los colores que perduran.</translation>
    </message>
    <message>
        <source>Set {fly.count} to 20, start again, and then try 1,000.</source>
        <translation>Ponga {fly.count} en 20, empiece de nuevo y luego pruebe 1000.</translation>
    </message>
    <message>
        <source>Set {fly.frequency} to 0.1, and start again with several seeds.</source>
        <translation>Ponga {fly.frequency} en 0,1 y empiece de nuevo con varias semillas.</translation>
    </message>
    <message>
        <source>Set {forest.density} to 0.57, start again, and then try 0.62.</source>
        <translation>Ponga {forest.density} en 0,57, empiece de nuevo y luego pruebe 0,62.</translation>
    </message>
    <message>
        <source>Set {forest.density} to 0.59, and start again with several seeds.</source>
        <translation>Ponga {forest.density} en 0,59 y empiece de nuevo con varias semillas.</translation>
    </message>
    <message>
        <source>Set {ground.density} to 0.5, and start again.</source>
        <translation>Ponga {ground.density} en 0,5 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Set {household.minority} to 0.2, and start again.</source>
        <translation>Ponga {household.minority} en 0,2 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Set {household.wanted} to 0.3, and start again.</source>
        <translation>Ponga {household.wanted} en 0,3 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Set {household.wanted} to 0.7, and then to 0.8.</source>
        <translation>Ponga {household.wanted} en 0,7 y luego en 0,8.</translation>
    </message>
    <message>
        <source>Set {hunters.grazing_penalty} to 0, so that giants can graze too.</source>
        <translation>Ponga {hunters.grazing_penalty} en 0, para que los gigantes también puedan pastar.</translation>
    </message>
    <message>
        <source>Set {hunters.mutation_rate} to 0, and see whether the change stops.</source>
        <translation>Ponga {hunters.mutation_rate} en 0 y vea si el cambio se detiene.</translation>
    </message>
    <message>
        <source>Set {lenia.soup} to 0.5, and start again.</source>
        <translation>Ponga {lenia.soup} en 0,5 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Set {life.density} to 0.05, start again, and then try 0.8.</source>
        <translation>Ponga {life.density} en 0,05, empiece de nuevo y luego pruebe 0,8.</translation>
    </message>
    <message>
        <source>Set {magnet.temperature} to 5, and then at once to 1.</source>
        <translation>Ponga {magnet.temperature} en 5 y luego de golpe en 1.</translation>
    </message>
    <message>
        <source>Set {minnow.orientation} to 0, and then to 12.</source>
        <translation>Ponga {minnow.orientation} en 0 y luego en 12.</translation>
    </message>
    <message>
        <source>Set {moth.mutation} to 0, wait, and then move {bark.soot_line}.</source>
        <translation>Ponga {moth.mutation} en 0, espere y luego mueva {bark.soot_line}.</translation>
    </message>
    <message>
        <source>Set {particle.noise} to 0, and wait for one colour.</source>
        <translation>Ponga {particle.noise} en 0 y espere a que quede un color.</translation>
    </message>
    <message>
        <source>Set {particle.sorts} to 2, and start again.</source>
        <translation>Ponga {particle.sorts} en 2 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Set {patron.count} to 10, and compare the swings.</source>
        <translation>Ponga {patron.count} en 10 y compare las oscilaciones.</translation>
    </message>
    <message>
        <source>Set {peafowl.choosiness} to 0, and start again.</source>
        <translation>Ponga {peafowl.choosiness} en 0 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Set {person.anaemia} to 0, and see whether the allele takes over.</source>
        <translation>Ponga {person.anaemia} en 0 y vea si el alelo se impone.</translation>
    </message>
    <message>
        <source>Set {person.degree} to 2, and start again.</source>
        <translation>Ponga {person.degree} en 2 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Set {person.first_cases} to 1, and start again with several seeds.</source>
        <translation>Ponga {person.first_cases} en 1 y empiece de nuevo con varias semillas.</translation>
    </message>
    <message>
        <source>Set {person.malaria} to 0, and watch the allele fade.</source>
        <translation>Ponga {person.malaria} en 0 y vea desvanecerse el alelo.</translation>
    </message>
    <message>
        <source>Set {person.transmissibility} to 0.2, and start again.</source>
        <translation>Ponga {person.transmissibility} en 0,2 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Set {player.temptation} to 1.2, and look at the cheats&apos; shapes.</source>
        <translation>Ponga {player.temptation} en 1,2 y mire las formas de los tramposos.</translation>
    </message>
    <message>
        <source>Set {settler.benefit} to 0.</source>
        <translation>Ponga {settler.benefit} en 0.</translation>
    </message>
    <message>
        <source>Set {snail.contagion} to 0, and wait for the next clone.</source>
        <translation>Ponga {snail.contagion} en 0 y espere al próximo clon.</translation>
    </message>
    <message>
        <source>Set {swimmers.limb_mutation} to 0, and start again.</source>
        <translation>Ponga {swimmers.limb_mutation} en 0 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Set {village.traits_each} to 3, and start again.</source>
        <translation>Ponga {village.traits_each} en 3 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Set {village.traits_each} to 30, and start again.</source>
        <translation>Ponga {village.traits_each} en 30 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Set {web.preference} to 0, and start again.</source>
        <translation>Ponga {web.preference} en 0 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Set {web.preference} to 2, and start again.</source>
        <translation>Ponga {web.preference} en 2 y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Several sorts of matter, and most of the paper&apos;s rings.</source>
        <translation>Varias clases de materia y casi todos los anillos del artículo.</translation>
    </message>
    <message>
        <source>Sex holds off clones that breed twice as fast, but only while there are parasites. After Hamilton (1980).</source>
        <translation>El sexo contiene a clones que se reproducen el doble de rápido, pero solo mientras hay parásitos. Según Hamilton (1980).</translation>
    </message>
    <message>
        <source>Sex ratio</source>
        <translation>Proporción de sexos</translation>
    </message>
    <message>
        <source>Sex, old age, credit and combat.</source>
        <translation>El sexo, la vejez, el crédito y el combate.</translation>
    </message>
    <message>
        <source>Sexual</source>
        <translation>Sexual</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Sombra</translation>
    </message>
    <message>
        <source>Shade is one smooth gene, and a moth has one parent.</source>
        <translation>El tono es un solo gen continuo, y una polilla tiene un solo progenitor.</translation>
    </message>
    <message>
        <source>Shades</source>
        <translation>Tonos</translation>
    </message>
    <message>
        <source>Share of red alleles</source>
        <translation>Proporción de alelos rojos</translation>
    </message>
    <message>
        <source>Share of the ground with grass</source>
        <translation>Proporción del suelo con hierba</translation>
    </message>
    <message>
        <source>Share of the unvaccinated who have caught it</source>
        <translation>Proporción de no vacunados que se han contagiado</translation>
    </message>
    <message>
        <source>Share vaccinated at the start</source>
        <translation>Proporción vacunada al inicio</translation>
    </message>
    <message>
        <source>Sheep eat grass, and wolves eat sheep. Whoever finds too little starves, and whoever lives may have young.

Sketch a chart: how will the numbers of sheep and of wolves change over time? Will the wolves eat every sheep?</source>
        <translation>Las ovejas comen hierba y los lobos comen ovejas. Quien encuentra muy poco muere de hambre, y quien vive puede tener crías.

Esboza un gráfico: ¿cómo cambiará con el tiempo el número de ovejas y de lobos? ¿Se comerán los lobos todas las ovejas?</translation>
    </message>
    <message>
        <source>Showy cock</source>
        <translation>Pavo vistoso</translation>
    </message>
    <message>
        <source>Sick</source>
        <translation>Enfermo</translation>
    </message>
    <message>
        <source>Sick at the same time</source>
        <translation>Enfermos a la vez</translation>
    </message>
    <message>
        <source>Sick for</source>
        <translation>Tiempo enfermo</translation>
    </message>
    <message>
        <source>Sickle</source>
        <translation>Falciforme</translation>
    </message>
    <message>
        <source>Sickle cells</source>
        <translation>Células falciformes</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Visión</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Solitaria</translation>
    </message>
    <message>
        <source>Single cells evolve into bodies that are too large to swallow. After Boraas and others (1998).</source>
        <translation>Células sueltas evolucionan a cuerpos demasiado grandes para ser tragados. Según Boraas y otros (1998).</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Slime mould</source>
        <translation>Moho mucilaginoso</translation>
    </message>
    <message>
        <source>Small beak</source>
        <translation>Pico pequeño</translation>
    </message>
    <message>
        <source>Small world</source>
        <translation>Mundo pequeño</translation>
    </message>
    <message>
        <source>Society</source>
        <translation>Sociedad</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Semillas blandas</translation>
    </message>
    <message>
        <source>Soft seeds</source>
        <translation>Semillas blandas</translation>
    </message>
    <message>
        <source>Sons</source>
        <translation>Hijos varones</translation>
    </message>
    <message>
        <source>Sons and daughters cost the same, and brothers do not compete for mates.</source>
        <translation>Hijos e hijas cuestan lo mismo, y los hermanos no compiten por las parejas.</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>Hollín</translation>
    </message>
    <message>
        <source>Soot has blackened the trees of this wood. The moths on them come in every shade, from dark to pale. A moth keeps its shade for life, and its young are nearly like it.

The red birds eat the moths that they can see.

Write down: what will the moths look like in 40 seconds, and why?</source>
        <translation>El hollín ha ennegrecido los árboles de este bosque. Las polillas posadas en ellos son de todos los tonos, de oscuro a claro. Una polilla conserva su tono toda la vida, y sus crías son casi como ella.

Las aves rojas se comen las polillas que logran ver.

Anota: ¿cómo serán las polillas dentro de 40 segundos, y por qué?</translation>
    </message>
    <message>
        <source>Soot line</source>
        <translation>Límite del hollín</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Sorts</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Soup</source>
        <translation>Sopa</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Speciation</source>
        <translation>Especiación</translation>
    </message>
    <message>
        <source>Species at war over a fixed amount of mass.</source>
        <translation>Especies en guerra por una cantidad fija de masa.</translation>
    </message>
    <message>
        <source>Specks</source>
        <translation>Motas</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Spice</source>
        <translation>Especia</translation>
    </message>
    <message>
        <source>Spillover</source>
        <translation>Contagio externo</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Espín</translation>
    </message>
    <message>
        <source>Spins copy their neighbours, until heat breaks their order. After Ising (1925) and Onsager (1944).</source>
        <translation>Los espines copian a sus vecinos, hasta que el calor rompe su orden. Según Ising (1925) y Onsager (1944).</translation>
    </message>
    <message>
        <source>Spots and stripes</source>
        <translation>Manchas y rayas</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Parado</translation>
    </message>
    <message>
        <source>Start again with other seeds, and compare where the trains end up.</source>
        <translation>Empiece de nuevo con otras semillas y compare dónde acaban las colas.</translation>
    </message>
    <message>
        <source>Stay together</source>
        <translation>Manteneos juntas</translation>
    </message>
    <message>
        <source>Stays at home</source>
        <translation>Se queda en casa</translation>
    </message>
    <message>
        <source>Stickiness</source>
        <translation>Adherencia</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Struck</source>
        <translation>Afectados</translation>
    </message>
    <message>
        <source>Substrate</source>
        <translation>Sustrato</translation>
    </message>
    <message>
        <source>Sugar</source>
        <translation>Azúcar</translation>
    </message>
    <message>
        <source>Sugarscape</source>
        <translation>Sugarscape</translation>
    </message>
    <message>
        <source>Summer in the north is winter in the south, and the grazers rise and fall with the grass.</source>
        <translation>El verano del norte es el invierno del sur, y los herbívoros suben y bajan con la hierba.</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Swarm, mill and school</source>
        <translation>Enjambre, molino y banco</translation>
    </message>
    <message>
        <source>Swarms</source>
        <translation>Enjambres</translation>
    </message>
    <message>
        <source>Swimmers</source>
        <translation>Nadadores</translation>
    </message>
    <message>
        <source>Switch {beetle.fathers} off, and watch the sons dwindle.</source>
        <translation>Desactive {beetle.fathers} y vea menguar los hijos varones.</translation>
    </message>
    <message>
        <source>Switch {finch.choosing} off, and watch the two merge.</source>
        <translation>Desactive {finch.choosing} y vea fundirse las dos.</translation>
    </message>
    <message>
        <source>Switch {trader.trade} off, start again, and count who survives.</source>
        <translation>Desactive {trader.trade}, empiece de nuevo y cuente quién sobrevive.</translation>
    </message>
    <message>
        <source>Synchrony</source>
        <translation>Sincronía</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Marca</translation>
    </message>
    <message>
        <source>Take a rule away</source>
        <translation>Quita una regla</translation>
    </message>
    <message>
        <source>Talks</source>
        <translation>Conversaciones</translation>
    </message>
    <message>
        <source>Taste</source>
        <translation>Gusto</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Temptation</source>
        <translation>Tentación</translation>
    </message>
    <message>
        <source>Ten of the 1,500 people in this town are sick. They can infect those whom they pass. After four seconds they recover, and cannot catch it again.

Sketch a chart of how many are sick at the same time. Will everybody catch it?</source>
        <translation>Diez de las 1500 personas de esta ciudad están enfermas. Pueden contagiar a quienes se cruzan. A los cuatro segundos se curan y no pueden volver a contagiarse.

Esboza un gráfico de cuántas están enfermas a la vez. ¿Se contagiarán todas?</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Condena</translation>
    </message>
    <message>
        <source>Termites</source>
        <translation>Termitas</translation>
    </message>
    <message>
        <source>The **Chronicle** tells of new species, extinctions and records. Click a line, and the world is exactly as it was then. The timeline under the arena goes to any other moment.

Change a slider there, and play on. That starts a new branch. In **Branches**, choose the old one and press **Compare**; the charts then show what your change did.</source>
        <translation>La **Crónica** cuenta especies nuevas, extinciones y récords. Haga clic en una línea y el mundo queda exactamente como entonces. La línea de tiempo bajo la arena lleva a cualquier otro momento.

Cambie allí un control y continúe. Eso inicia una rama nueva. En **Ramas**, elija la antigua y pulse **Comparar**; los gráficos mostrarán qué hizo su cambio.</translation>
    </message>
    <message>
        <source>The air is cleaned</source>
        <translation>El aire se limpia</translation>
    </message>
    <message>
        <source>The bright chemical makes more of itself from a dark one, which spreads faster. So each spot starves its surroundings, and keeps others at a distance.</source>
        <translation>La sustancia clara se multiplica a partir de una oscura, que se difunde más rápido. Así cada mancha agota su entorno y mantiene lejos a las demás.</translation>
    </message>
    <message>
        <source>The chance of a cub in a step</source>
        <translation>La probabilidad de un lobezno en un paso</translation>
    </message>
    <message>
        <source>The chance of a lamb in a step</source>
        <translation>La probabilidad de un cordero en un paso</translation>
    </message>
    <message>
        <source>The chance of catching worms from one with the same lock</source>
        <translation>La probabilidad de contraer gusanos de otro con la misma cerradura</translation>
    </message>
    <message>
        <source>The chance of slowing down for no reason</source>
        <translation>La probabilidad de frenar sin motivo</translation>
    </message>
    <message>
        <source>The chance that a case infects one contact at all</source>
        <translation>La probabilidad de que un caso llegue a contagiar a un contacto</translation>
    </message>
    <message>
        <source>The chance that a cell&apos;s rule changes in a step</source>
        <translation>La probabilidad de que la regla de una celda cambie en un paso</translation>
    </message>
    <message>
        <source>The chance that a child founds a clone</source>
        <translation>La probabilidad de que una cría funde un clon</translation>
    </message>
    <message>
        <source>The chance that a child with two copies dies of them</source>
        <translation>La probabilidad de que un niño con dos copias muera por ellas</translation>
    </message>
    <message>
        <source>The chance that a child without the allele dies of malaria</source>
        <translation>La probabilidad de que un niño sin el alelo muera de malaria</translation>
    </message>
    <message>
        <source>The chance that a touch holds</source>
        <translation>La probabilidad de que un contacto se fije</translation>
    </message>
    <message>
        <source>The density at which matter only spreads</source>
        <translation>La densidad a la que la materia solo se esparce</translation>
    </message>
    <message>
        <source>The density of that ring at which it grows most</source>
        <translation>La densidad de ese anillo a la que más crece</translation>
    </message>
    <message>
        <source>The dish does not grow, as an animal&apos;s skin does.</source>
        <translation>La placa no crece, como sí lo hace la piel de un animal.</translation>
    </message>
    <message>
        <source>The energy in a sheep</source>
        <translation>La energía de una oveja</translation>
    </message>
    <message>
        <source>The energy in a tuft of grass</source>
        <translation>La energía de una mata de hierba</translation>
    </message>
    <message>
        <source>The energy that it needs in a second, and twice that when it runs</source>
        <translation>La energía que necesita por segundo, y el doble al correr</translation>
    </message>
    <message>
        <source>The error in its course, in radians</source>
        <translation>El error de su rumbo, en radianes</translation>
    </message>
    <message>
        <source>The food is never used up, and nothing flows along the veins.</source>
        <translation>La comida nunca se agota y nada fluye por las venas.</translation>
    </message>
    <message>
        <source>The friends that each has at the start</source>
        <translation>Los amigos que tiene cada uno al principio</translation>
    </message>
    <message>
        <source>The glow is a scent. A hundred thousand specks lay it as they crawl, and each turns to where it smells most. A used path grows stronger and an unused one fades, as do the veins of a real slime mould.</source>
        <translation>El resplandor es un olor. Cien mil motas lo dejan al avanzar, y cada una gira hacia donde más huele. Un camino usado se refuerza y uno sin uso se desvanece, como las venas de un moho mucilaginoso real.</translation>
    </message>
    <message>
        <source>The green dots are food, and give off the scent that the mould&apos;s own specks lay and follow. Veins that lead to no food fade.</source>
        <translation>Los puntos verdes son comida y despiden el olor que las motas del moho dejan y siguen. Las venas que no llevan a comida se desvanecen.</translation>
    </message>
    <message>
        <source>The hospital has 400 beds. Masks and washing make the disease half as catching. Predict what that does to the peak, and to its time.

Press **Start Again**, set **How catching it is** to 0.25, and press **Play**. Then press **Run It Ten Times**. Are there always enough beds?</source>
        <translation>El hospital tiene 400 camas. Las mascarillas y el lavado de manos hacen la enfermedad la mitad de contagiosa. Predice qué le pasa al máximo y a su momento.

Pulsa **Volver a empezar**, pon **Lo contagiosa que es** en 0,25 y pulsa **Reproducir**. Luego pulsa **Repetir diez veces**. ¿Hay siempre camas suficientes?</translation>
    </message>
    <message>
        <source>The largest difference that is listened to</source>
        <translation>La mayor diferencia a la que aún se escucha</translation>
    </message>
    <message>
        <source>The mean number that one has</source>
        <translation>Cuántos tiene cada uno de media</translation>
    </message>
    <message>
        <source>The most cells that a body may have and still be swallowed</source>
        <translation>El máximo de células que puede tener un cuerpo y aún ser tragado</translation>
    </message>
    <message>
        <source>The most that a cell changes in a step</source>
        <translation>Lo máximo que cambia una celda en un paso</translation>
    </message>
    <message>
        <source>The moves in a step</source>
        <translation>Los movimientos por paso</translation>
    </message>
    <message>
        <source>The number of nodes at which it stops</source>
        <translation>El número de nodos en que se detiene</translation>
    </message>
    <message>
        <source>The percentage of patrons at which it is crowded</source>
        <translation>El porcentaje de clientes con el que está lleno</translation>
    </message>
    <message>
        <source>The power of a node&apos;s links that makes its appeal</source>
        <translation>La potencia de los enlaces de un nodo que da su atractivo</translation>
    </message>
    <message>
        <source>The radius of the ring that a cell feels</source>
        <translation>El radio del anillo que siente una celda</translation>
    </message>
    <message>
        <source>The radius of the rings that a cell feels</source>
        <translation>El radio de los anillos que siente una celda</translation>
    </message>
    <message>
        <source>The rate at which immunity is lost</source>
        <translation>La tasa a la que se pierde la inmunidad</translation>
    </message>
    <message>
        <source>The rate at which one falls sick without any contact</source>
        <translation>La tasa a la que se enferma sin ningún contacto</translation>
    </message>
    <message>
        <source>The rate at which the sick die</source>
        <translation>La tasa a la que mueren los enfermos</translation>
    </message>
    <message>
        <source>The rate at which the sick recover, and become immune</source>
        <translation>La tasa a la que los enfermos se curan y se inmunizan</translation>
    </message>
    <message>
        <source>The same kind of finch lives on two islands. Rain grows soft seeds, which a small beak picks up quickly. Hard seeds are always there, but need a large beak. Chicks have nearly their parent&apos;s beak.

After 10 seconds a **drought** will strike the eastern island.

Write down: what will happen there to the number of finches, and to their beaks?</source>
        <translation>La misma clase de pinzón vive en dos islas. La lluvia hace crecer semillas blandas, que un pico pequeño recoge deprisa. Siempre hay semillas duras, pero requieren un pico grande. Los polluelos tienen casi el pico de su progenitor.

A los 10 segundos una **sequía** azotará la isla del este.

Anota: ¿qué pasará allí con el número de pinzones y con sus picos?</translation>
    </message>
    <message>
        <source>The seconds for which one stays sick</source>
        <translation>Los segundos que se sigue enfermo</translation>
    </message>
    <message>
        <source>The share of cells that are alive at the start</source>
        <translation>La proporción de celdas vivas al principio</translation>
    </message>
    <message>
        <source>The share of like neighbours that a household wants</source>
        <translation>La proporción de vecinos semejantes que desea un hogar</translation>
    </message>
    <message>
        <source>The share of orange households at the start</source>
        <translation>La proporción de hogares naranjas al principio</translation>
    </message>
    <message>
        <source>The share of sons at the start</source>
        <translation>La proporción de hijos varones al principio</translation>
    </message>
    <message>
        <source>The share of the arena that begins as random blobs</source>
        <translation>La proporción de la arena que empieza como manchas al azar</translation>
    </message>
    <message>
        <source>The share of the cells that have a chip at the start</source>
        <translation>La proporción de celdas con una astilla al principio</translation>
    </message>
    <message>
        <source>The share of the cells that have a tree</source>
        <translation>La proporción de celdas con un árbol</translation>
    </message>
    <message>
        <source>The share of the spins that begin up</source>
        <translation>La proporción de espines que empiezan hacia arriba</translation>
    </message>
    <message>
        <source>The share that is sick at the start</source>
        <translation>La proporción enferma al principio</translation>
    </message>
    <message>
        <source>The share that is vaccinated before it begins</source>
        <translation>La proporción vacunada antes de empezar</translation>
    </message>
    <message>
        <source>The sick behave like the healthy, and the disease never changes.</source>
        <translation>Los enfermos se comportan como los sanos, y la enfermedad nunca cambia.</translation>
    </message>
    <message>
        <source>The sky is flat, and birds neither tire nor bank.</source>
        <translation>El cielo es plano, y las aves ni se cansan ni se inclinan.</translation>
    </message>
    <message>
        <source>The sky is flat, and the starlings do not evolve.</source>
        <translation>El cielo es plano y los estorninos no evolucionan.</translation>
    </message>
    <message>
        <source>The starlings follow fixed rules, and flee any hawk that comes near. The hawks begin with random brains, and those that catch birds have young.</source>
        <translation>Los estorninos siguen reglas fijas y huyen de todo halcón cercano. Los halcones empiezan con cerebros al azar, y los que atrapan aves tienen crías.</translation>
    </message>
    <message>
        <source>The steps between two changes</source>
        <translation>Los pasos entre dos cambios</translation>
    </message>
    <message>
        <source>The steps between two flashes of one that is alone</source>
        <translation>Los pasos entre dos destellos de una que está sola</translation>
    </message>
    <message>
        <source>The steps that grass takes to grow back</source>
        <translation>Los pasos que tarda la hierba en rebrotar</translation>
    </message>
    <message>
        <source>The traits that a feature can have</source>
        <translation>Las variantes que puede tener un rasgo</translation>
    </message>
    <message>
        <source>The water has no eddies, and nobody glides.</source>
        <translation>El agua no tiene remolinos y nadie se desliza.</translation>
    </message>
    <message>
        <source>The water is flat, and holds neither food nor enemies.</source>
        <translation>El agua es plana y no contiene comida ni enemigos.</translation>
    </message>
    <message>
        <source>The weight and the shape of real grains.</source>
        <translation>El peso y la forma de los granos reales.</translation>
    </message>
    <message>
        <source>The width of the error in its heading, in radians</source>
        <translation>La amplitud del error de su rumbo, en radianes</translation>
    </message>
    <message>
        <source>The width of the zone beyond, whose fish it swims towards</source>
        <translation>La anchura de la zona exterior, hacia cuyos peces nada</translation>
    </message>
    <message>
        <source>The width of the zone in which it swims as the others do</source>
        <translation>La anchura de la zona en que nada como los demás</translation>
    </message>
    <message>
        <source>There are no plants. Children cost nothing, and bring the only new food.</source>
        <translation>No hay plantas. Las crías no cuestan nada y son la única comida nueva.</translation>
    </message>
    <message>
        <source>There are no sexes, and nobody learns during its life.</source>
        <translation>No hay sexos y nadie aprende durante su vida.</translation>
    </message>
    <message>
        <source>There are no sexes, no mutations and no overlapping generations.</source>
        <translation>No hay sexos, mutaciones ni generaciones solapadas.</translation>
    </message>
    <message>
        <source>There is no chance, no energy and no heredity.</source>
        <translation>No hay azar, ni energía, ni herencia.</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>Tenue</translation>
    </message>
    <message>
        <source>This world began five minutes ago, as 600 hunters with random brains among 3,000 plants. Those who found food had children. Now they steer for it.

Their genes show. The agile have long fins, and the far-sighted large eyes. The large have teeth, for they get little from plants and must hunt. Each species has its colour.

Drag to move about, scroll to zoom, and press **F** to see it all.</source>
        <translation>Este mundo empezó hace cinco minutos, con 600 cazadores de cerebros al azar entre 3000 plantas. Los que hallaron comida tuvieron crías. Ahora se dirigen hacia ella.

Sus genes se ven. Los ágiles tienen aletas largas, y los de vista larga ojos grandes. Los grandes tienen dientes, porque sacan poco de las plantas y deben cazar. Cada especie tiene su color.

Arrastre para moverse, use la rueda para acercar y pulse **F** para verlo todo.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Tres</translation>
    </message>
    <message>
        <source>Three moulds, each drawn to its own trail and shunning the others&apos;.</source>
        <translation>Tres mohos; cada uno sigue su rastro y rehúye los ajenos.</translation>
    </message>
    <message>
        <source>Three urges make a flock, in a page of rules. After Reynolds (1987).</source>
        <translation>Tres impulsos forman una bandada, en una página de reglas. Según Reynolds (1987).</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Lazos</translation>
    </message>
    <message>
        <source>Time that grass needs</source>
        <translation>Tiempo que necesita la hierba</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Velocidad máxima</translation>
    </message>
    <message>
        <source>Toppling</source>
        <translation>Derrumbándose</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Comercio</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Tráfico</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Traits each</source>
        <translation>Variantes por rasgo</translation>
    </message>
    <message>
        <source>Transmissibility</source>
        <translation>Transmisibilidad</translation>
    </message>
    <message>
        <source>Travel, power and invention.</source>
        <translation>Los viajes, el poder y la invención.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Twenty flies live in a bottle. Each has two copies of a gene for eye colour, and each copy is a red or a white **allele**. About half are red.

Neither colour is any better. Every child draws its parents by lot, and five generations pass in a second.

Write down: what share will be red after 100 generations?</source>
        <translation>Veinte moscas viven en un frasco. Cada una tiene dos copias de un gen del color de ojos, y cada copia es un **alelo** rojo o blanco. Cerca de la mitad son rojos.

Ningún color es mejor. Cada cría saca a sus padres por sorteo, y en un segundo pasan cinco generaciones.

Anota: ¿qué proporción será roja tras 100 generaciones?</translation>
    </message>
    <message>
        <source>Two chemicals grow corals and dividing spots. After Gray and Scott, and Pearson (1993).</source>
        <translation>Dos sustancias forman corales y manchas que se dividen. Según Gray y Scott, y Pearson (1993).</translation>
    </message>
    <message>
        <source>Two copies</source>
        <translation>Dos copias</translation>
    </message>
    <message>
        <source>Two islands might differ by luck. Press **Start Again**, and set **Rain during the drought** to 1, which is no drought at all.

Press **Run It Ten Times**. Does the eastern curve of your first trial lie inside the bands, or outside?</source>
        <translation>Dos islas podrían diferir por azar. Pulsa **Volver a empezar** y pon **Lluvia durante la sequía** en 1, que es no tener sequía.

Pulsa **Repetir diez veces**. ¿Queda la curva del este de tu primer ensayo dentro de las bandas, o fuera?</translation>
    </message>
    <message>
        <source>Two red alleles</source>
        <translation>Dos alelos rojos</translation>
    </message>
    <message>
        <source>Two rules make ten thousand steps of chaos, and then a highway. After Langton (1986).</source>
        <translation>Dos reglas dan diez mil pasos de caos, y luego una autopista. Según Langton (1986).</translation>
    </message>
    <message>
        <source>Two rules on a grid make gliders, blinkers and guns. After Conway (1970).</source>
        <translation>Dos reglas en una cuadrícula crean planeadores, osciladores y cañones. Según Conway (1970).</translation>
    </message>
    <message>
        <source>Two white ones</source>
        <translation>Dos blancos</translation>
    </message>
    <message>
        <source>Unequal attractions build cells that crawl and chase. After Ventrella&apos;s Clusters.</source>
        <translation>Atracciones desiguales crean células que reptan y persiguen. Según Clusters, de Ventrella.</translation>
    </message>
    <message>
        <source>Unequal clocks, and the time that a reaction takes.</source>
        <translation>Los relojes desiguales y el tiempo de reacción.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Up at start</source>
        <translation>Arriba al inicio</translation>
    </message>
    <message>
        <source>Urge</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>Vaccinate</source>
        <translation>Vacunar</translation>
    </message>
    <message>
        <source>Vaccinated</source>
        <translation>Vacunado</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Variedad</translation>
    </message>
    <message>
        <source>Variety left in 100 genes</source>
        <translation>Variedad que queda en 100 genes</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Vision</source>
        <translation>Visión</translation>
    </message>
    <message>
        <source>Vivarium</source>
        <translation>Vivario</translation>
    </message>
    <message>
        <source>Voles and foxes</source>
        <translation>Topillos y zorros</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>Wandering specks stick where they touch, and branches grow. After Witten and Sander (1981).</source>
        <translation>Motas errantes se pegan donde tocan, y crecen ramas. Según Witten y Sander (1981).</translation>
    </message>
    <message>
        <source>Waning</source>
        <translation>Pérdida de inmunidad</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Proporción deseada</translation>
    </message>
    <message>
        <source>Was it the drought?</source>
        <translation>¿Fue la sequía?</translation>
    </message>
    <message>
        <source>Wash your hands</source>
        <translation>Lávate las manos</translation>
    </message>
    <message>
        <source>Watch the size gene climb, then raise {hunters.cost}.</source>
        <translation>Vea subir el gen del tamaño y luego suba {hunters.cost}.</translation>
    </message>
    <message>
        <source>Wealth</source>
        <translation>Riqueza</translation>
    </message>
    <message>
        <source>What becomes of the plants when a top predator goes?</source>
        <translation>¿Qué pasa con las plantas cuando desaparece un gran depredador?</translation>
    </message>
    <message>
        <source>What being helped adds to it</source>
        <translation>Lo que le suma recibir ayuda</translation>
    </message>
    <message>
        <source>What cheating a cooperator pays; cooperating with one pays 1</source>
        <translation>Lo que rinde engañar a un cooperador; cooperar con él rinde 1</translation>
    </message>
    <message>
        <source>What each red allele of the first site adds to fitness</source>
        <translation>Lo que cada alelo rojo del primer sitio suma a la aptitud</translation>
    </message>
    <message>
        <source>What helping takes from one&apos;s chance of a child</source>
        <translation>Lo que ayudar resta a la probabilidad de tener una cría</translation>
    </message>
    <message>
        <source>What holds a creature together, if all its cells change?</source>
        <translation>¿Qué mantiene unida a una criatura si todas sus celdas cambian?</translation>
    </message>
    <message>
        <source>What is the least that a bird must do to be part of a flock?</source>
        <translation>¿Qué es lo mínimo que debe hacer un ave para formar parte de una bandada?</translation>
    </message>
    <message>
        <source>What lives in a habitat of your own?</source>
        <translation>¿Qué vive en un hábitat propio?</translation>
    </message>
    <message>
        <source>What the sun gains in a thousand steps</source>
        <translation>Lo que gana el sol en mil pasos</translation>
    </message>
    <message>
        <source>When does an outbreak become an epidemic?</source>
        <translation>¿Cuándo se convierte un brote en epidemia?</translation>
    </message>
    <message>
        <source>When does talk end in agreement?</source>
        <translation>¿Cuándo acaba en acuerdo la conversación?</translation>
    </message>
    <message>
        <source>Where does a jam come from, if nothing blocks the road?</source>
        <translation>¿De dónde sale un atasco si nada corta la vía?</translation>
    </message>
    <message>
        <source>Where does the order of a flock come from?</source>
        <translation>¿De dónde viene el orden de una bandada?</translation>
    </message>
    <message>
        <source>Where the soot begins, from west to east</source>
        <translation>Dónde empieza el hollín, de oeste a este</translation>
    </message>
    <message>
        <source>Where to go next</source>
        <translation>Adónde ir ahora</translation>
    </message>
    <message>
        <source>Which body swims best, and does that depend on the water?</source>
        <translation>¿Qué cuerpo nada mejor, y depende eso del agua?</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>White daisies</source>
        <translation>Margaritas blancas</translation>
    </message>
    <message>
        <source>Why are strangers only a few handshakes apart?</source>
        <translation>¿Por qué a los desconocidos los separan pocos saludos?</translation>
    </message>
    <message>
        <source>Why do a few have most of the links?</source>
        <translation>¿Por qué unos pocos tienen casi todos los enlaces?</translation>
    </message>
    <message>
        <source>Why do predators and their prey rise and fall in turn?</source>
        <translation>¿Por qué suben y bajan por turnos los depredadores y sus presas?</translation>
    </message>
    <message>
        <source>Why do the fish not eat up all the algae?</source>
        <translation>¿Por qué no se comen los peces todas las algas?</translation>
    </message>
    <message>
        <source>Why does a bird grow an ornament that gets it killed?</source>
        <translation>¿Por qué un ave desarrolla un adorno que le cuesta la vida?</translation>
    </message>
    <message>
        <source>Why does a disease come in waves?</source>
        <translation>¿Por qué llega una enfermedad en olas?</translation>
    </message>
    <message>
        <source>Why does a magnet fail at one exact temperature?</source>
        <translation>¿Por qué falla un imán a una temperatura exacta?</translation>
    </message>
    <message>
        <source>Why does frost grow in branches?</source>
        <translation>¿Por qué la escarcha crece en ramas?</translation>
    </message>
    <message>
        <source>Why does one school circle on the spot, and another travel?</source>
        <translation>¿Por qué un banco gira en el sitio y otro viaja?</translation>
    </message>
    <message>
        <source>Why does one species win the war, and another vanish?</source>
        <translation>¿Por qué una especie gana la guerra y otra desaparece?</translation>
    </message>
    <message>
        <source>Why does selection not remove a deadly allele?</source>
        <translation>¿Por qué la selección no elimina un alelo mortal?</translation>
    </message>
    <message>
        <source>Why does unrest come in bursts?</source>
        <translation>¿Por qué los disturbios llegan a ráfagas?</translation>
    </message>
    <message>
        <source>Why would cells give up living alone?</source>
        <translation>¿Por qué dejarían las células de vivir solas?</translation>
    </message>
    <message>
        <source>Wind, sparks and regrowth.</source>
        <translation>El viento, las chispas y el rebrote.</translation>
    </message>
    <message>
        <source>With 0, a child has its mother&apos;s genes alone</source>
        <translation>Con 0, una cría tiene solo los genes de su madre</translation>
    </message>
    <message>
        <source>With 0, all mate at random, whatever their taste</source>
        <translation>Con 0, todos se aparean al azar, sea cual sea su gusto</translation>
    </message>
    <message>
        <source>With one link</source>
        <translation>Con un enlace</translation>
    </message>
    <message>
        <source>With two links</source>
        <translation>Con dos enlaces</translation>
    </message>
    <message>
        <source>Without life</source>
        <translation>Sin vida</translation>
    </message>
    <message>
        <source>Wolves and sheep</source>
        <translation>Lobos y ovejas</translation>
    </message>
    <message>
        <source>Wolves at the start</source>
        <translation>Lobos al inicio</translation>
    </message>
    <message>
        <source>Wolves never touch the grass. Predict whether there will be more grass without them, less, or just as much.

Press **Start Again**, set **Wolves at the start** to 0, and press **Play**. Check with **Run It Ten Times** that it was no accident.</source>
        <translation>Los lobos nunca tocan la hierba. Predice si sin ellos habrá más hierba, menos o la misma.

Pulsa **Volver a empezar**, pon **Lobos al inicio** en 0 y pulsa **Reproducir**. Comprueba con **Repetir diez veces** que no fue casualidad.</translation>
    </message>
    <message>
        <source>Work, debt and interest.</source>
        <translation>El trabajo, las deudas y los intereses.</translation>
    </message>
    <message>
        <source>Worms have no genes of their own, and the lake is well mixed.</source>
        <translation>Los gusanos no tienen genes propios, y el lago está bien mezclado.</translation>
    </message>
    <message>
        <source>alga</source>
        <translation>alga</translation>
    </message>
    <message>
        <source>algae</source>
        <translation>algas</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>hormiga</translation>
    </message>
    <message>
        <source>ants</source>
        <translation>hormigas</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>bar</translation>
    </message>
    <message>
        <source>bark</source>
        <translation>corteza</translation>
    </message>
    <message>
        <source>beetle</source>
        <translation>escarabajo</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>ave</translation>
    </message>
    <message>
        <source>boid</source>
        <translation>boid</translation>
    </message>
    <message>
        <source>border</source>
        <translation>frontera</translation>
    </message>
    <message>
        <source>bottle</source>
        <translation>frasco</translation>
    </message>
    <message>
        <source>breeders</source>
        <translation>criadores</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>puente</translation>
    </message>
    <message>
        <source>car</source>
        <translation>coche</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>círculo</translation>
    </message>
    <message>
        <source>citizen</source>
        <translation>ciudadano</translation>
    </message>
    <message>
        <source>cop</source>
        <translation>policía</translation>
    </message>
    <message>
        <source>crystal</source>
        <translation>cristal</translation>
    </message>
    <message>
        <source>debate</source>
        <translation>debate</translation>
    </message>
    <message>
        <source>dish</source>
        <translation>placa</translation>
    </message>
    <message>
        <source>drought</source>
        <translation>sequía</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>finch</source>
        <translation>pinzón</translation>
    </message>
    <message>
        <source>firefly</source>
        <translation>luciérnaga</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>peces</translation>
    </message>
    <message>
        <source>flagellate</source>
        <translation>flagelado</translation>
    </message>
    <message>
        <source>flock</source>
        <translation>bandada</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>flow</source>
        <translation>flujo</translation>
    </message>
    <message>
        <source>fly</source>
        <translation>mosca</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>bosque</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>zorro</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>hierba</translation>
    </message>
    <message>
        <source>grazers</source>
        <translation>herbívoros</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>mano</translation>
    </message>
    <message>
        <source>hawks</source>
        <translation>halcones</translation>
    </message>
    <message>
        <source>household</source>
        <translation>hogar</translation>
    </message>
    <message>
        <source>hunters</source>
        <translation>cazadores</translation>
    </message>
    <message>
        <source>island</source>
        <translation>isla</translation>
    </message>
    <message>
        <source>land</source>
        <translation>tierra</translation>
    </message>
    <message>
        <source>lenia</source>
        <translation>lenia</translation>
    </message>
    <message>
        <source>life</source>
        <translation>vida</translation>
    </message>
    <message>
        <source>lookout</source>
        <translation>vigía</translation>
    </message>
    <message>
        <source>magnet</source>
        <translation>imán</translation>
    </message>
    <message>
        <source>marsh</source>
        <translation>marisma</translation>
    </message>
    <message>
        <source>meadow</source>
        <translation>prado</translation>
    </message>
    <message>
        <source>minnow</source>
        <translation>foxino</translation>
    </message>
    <message>
        <source>minnows</source>
        <translation>foxinos</translation>
    </message>
    <message>
        <source>moth</source>
        <translation>polilla</translation>
    </message>
    <message>
        <source>mould</source>
        <translation>moho</translation>
    </message>
    <message>
        <source>node</source>
        <translation>nodo</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>particle</source>
        <translation>partícula</translation>
    </message>
    <message>
        <source>patron</source>
        <translation>cliente</translation>
    </message>
    <message>
        <source>peafowl</source>
        <translation>pavo real</translation>
    </message>
    <message>
        <source>person</source>
        <translation>persona</translation>
    </message>
    <message>
        <source>pike</source>
        <translation>lucios</translation>
    </message>
    <message>
        <source>pile</source>
        <translation>montón</translation>
    </message>
    <message>
        <source>planet</source>
        <translation>planeta</translation>
    </message>
    <message>
        <source>plants</source>
        <translation>plantas</translation>
    </message>
    <message>
        <source>player</source>
        <translation>jugador</translation>
    </message>
    <message>
        <source>plot</source>
        <translation>parcela</translation>
    </message>
    <message>
        <source>predators</source>
        <translation>depredadores</translation>
    </message>
    <message>
        <source>reef</source>
        <translation>arrecife</translation>
    </message>
    <message>
        <source>road</source>
        <translation>carretera</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>mar</translation>
    </message>
    <message>
        <source>settler</source>
        <translation>colono</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>ovejas</translation>
    </message>
    <message>
        <source>slime</source>
        <translation>moho</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>caracol</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>starlings</source>
        <translation>estorninos</translation>
    </message>
    <message>
        <source>street</source>
        <translation>calle</translation>
    </message>
    <message>
        <source>swimmers</source>
        <translation>nadadores</translation>
    </message>
    <message>
        <source>termite</source>
        <translation>termita</translation>
    </message>
    <message>
        <source>thick water</source>
        <translation>agua espesa</translation>
    </message>
    <message>
        <source>thin water</source>
        <translation>agua fluida</translation>
    </message>
    <message>
        <source>town</source>
        <translation>ciudad</translation>
    </message>
    <message>
        <source>trader</source>
        <translation>comerciante</translation>
    </message>
    <message>
        <source>village</source>
        <translation>aldea</translation>
    </message>
    <message>
        <source>vole</source>
        <translation>topillo</translation>
    </message>
    <message>
        <source>web</source>
        <translation>red</translation>
    </message>
    <message>
        <source>weed</source>
        <translation>maleza</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>wolf</source>
        <translation>lobos</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>bosque</translation>
    </message>
    <message>
        <source>Press **Start Again**, and put all three rules back. Set **Sight** to 2.

Every bird still obeys every rule. Predict the order, and press **Play**. How far must a bird see for a flock to form?</source>
        <translation>Pulsa **Volver a empezar** y restaura las tres reglas. Pon **Visión** en 2.

Cada ave sigue obedeciendo todas las reglas. Predice el orden y pulsa **Reproducir**. ¿Hasta dónde debe ver un ave para que se forme una bandada?</translation>
    </message>
    <message>
        <source>Press **Start Again**, set **Birds** to 8, and play for 40 seconds. Then set **Clean share of the wood** to 1, and play on.

Nearly all pale moths were gone. Predict: can they come back?

Do it once more with **Mutation** at 0 from the start. What is different?</source>
        <translation>Pulsa **Volver a empezar**, pon **Aves** en 8 y reproduce 40 segundos. Luego pon **Parte limpia del bosque** en 1 y continúa.

Casi todas las polillas claras habían desaparecido. Predice: ¿pueden volver?

Hazlo otra vez con **Mutación** en 0 desde el principio. ¿Qué cambia?</translation>
    </message>
    <message>
        <source>Press **Start Again**. Set **Wolves at the start** to 500, and **Time that grass needs** to 100.

Predict who will suffer most: the sheep, who eat grass, or the wolves, who do not. Then press **Play**.</source>
        <translation>Pulsa **Volver a empezar**. Pon **Lobos al inicio** en 500 y **Tiempo que necesita la hierba** en 100.

Predice quién sufrirá más: las ovejas, que comen hierba, o los lobos, que no. Luego pulsa **Reproducir**.</translation>
    </message>
    <message>
        <source>Remove the flagellates, and watch the colonies fall apart.</source>
        <translation>Quite los flagelados y vea cómo se deshacen las colonias.</translation>
    </message>
    <message>
        <source>One lane in each row</source>
        <translation>Un carril en cada fila</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>&quot;%1&quot; must be a whole number from 0 to %2</source>
        <translation>«%1» debe ser un número entero de 0 a %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list</source>
        <translation>«%1» debe ser una lista</translation>
    </message>
    <message>
        <source>this is from another sweep than the files before it</source>
        <translation>esto procede de un barrido distinto al de los archivos anteriores</translation>
    </message>
    <message>
        <source>a seed is a whole number from 0 to %1, not &quot;%2&quot;</source>
        <translation>una semilla es un número entero de 0 a %1, no «%2»</translation>
    </message>
    <message>
        <source>the data ends too early</source>
        <translation>los datos terminan antes de tiempo</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4</source>
        <translation>%1 debe estar entre %2 y %3, no ser %4</translation>
    </message>
    <message>
        <source>%1 must be a whole number within its range, not &quot;%2&quot;</source>
        <translation>%1 debe ser un número entero dentro de su intervalo, no «%2»</translation>
    </message>
    <message>
        <source>%1 must be a number such as 1.5, not &quot;%2&quot;</source>
        <translation>%1 debe ser un número como 1.5, no «%2»</translation>
    </message>
    <message>
        <source>%1 must be true or false, not &quot;%2&quot;</source>
        <translation>%1 debe ser true o false, no «%2»</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;; %3</source>
        <translation>%1 no puede ser «%2»; %3</translation>
    </message>
    <message>
        <source>; that many would need %1</source>
        <translation>; tantos necesitarían %1</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2</source>
        <translation>%1 debe ser un número entero, no %2</translation>
    </message>
    <message>
        <source>this processor has no vector target &quot;%1&quot;; choose from %2</source>
        <translation>este procesador no tiene las instrucciones vectoriales «%1»; elija entre %2</translation>
    </message>
    <message>
        <source>unknown column &quot;%1&quot; of type %2</source>
        <translation>columna desconocida «%1» de tipo %2</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; is longer than its table</source>
        <translation>la columna «%1» es más larga que su tabla</translation>
    </message>
    <message>
        <source>there are none</source>
        <translation>no hay ninguno</translation>
    </message>
    <message>
        <source>did you mean &quot;%1&quot;?</source>
        <translation>¿quiso decir «%1»?</translation>
    </message>
    <message>
        <source>choose from %1</source>
        <translation>elija entre %1</translation>
    </message>
    <message>
        <source>a network&apos;s memory is invalid</source>
        <translation>la memoria de una red no es válida</translation>
    </message>
    <message>
        <source>a network may have %1 nodes and %2 connections, not %3 and %4</source>
        <translation>una red puede tener %1 nodos y %2 conexiones, no %3 y %4</translation>
    </message>
    <message>
        <source>node %1 of a network is invalid</source>
        <translation>el nodo %1 de una red no es válido</translation>
    </message>
    <message>
        <source>connection %1 of a network is invalid</source>
        <translation>la conexión %1 de una red no es válida</translation>
    </message>
    <message>
        <source>this network is too large to draw: its edges would have over %1 bends</source>
        <translation>esta red es demasiado grande para dibujarla: sus aristas tendrían más de %1 codos</translation>
    </message>
    <message>
        <source>%1: there is no header row with the columns x and y</source>
        <translation>%1: no hay fila de encabezado con las columnas x e y</translation>
    </message>
    <message>
        <source>%1: the column &quot;%2&quot; appears twice</source>
        <translation>%1: la columna «%2» aparece dos veces</translation>
    </message>
    <message>
        <source>%1: this row has %2 values, but the header has %3</source>
        <translation>%1: esta fila tiene %2 valores, pero el encabezado tiene %3</translation>
    </message>
    <message>
        <source>the inputs must come before all other nodes</source>
        <translation>las entradas deben ir antes que los demás nodos</translation>
    </message>
    <message>
        <source>a connection cannot lead into an input</source>
        <translation>una conexión no puede llegar a una entrada</translation>
    </message>
    <message>
        <source>these two nodes are already connected</source>
        <translation>estos dos nodos ya están conectados</translation>
    </message>
    <message>
        <source>a network needs an input and an output</source>
        <translation>una red necesita una entrada y una salida</translation>
    </message>
    <message>
        <source>%1: a quotation mark is never closed</source>
        <translation>%1: unas comillas no se cierran nunca</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is ambiguous; use one decimal mark throughout, and no thousands separators</source>
        <translation>%1: «%2» es ambiguo; use un único signo decimal y ningún separador de miles</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: no se puede leer: %2</translation>
    </message>
    <message>
        <source>%1: is larger than the limit of %2</source>
        <translation>%1: supera el límite de %2</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1: no se puede escribir: %2</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>su carpeta no existe</translation>
    </message>
    <message>
        <source>%1: writing failed, and any older file is untouched: %2</source>
        <translation>%1: falló la escritura, y cualquier archivo anterior sigue intacto: %2</translation>
    </message>
    <message>
        <source>&quot;genes&quot; must give a number for at least one gene</source>
        <translation>«genes» debe dar un número para al menos un gen</translation>
    </message>
    <message>
        <source>%1:%2: this is not JSON: %3</source>
        <translation>%1:%2: esto no es JSON: %3</translation>
    </message>
    <message>
        <source>%1: the file must hold one JSON object</source>
        <translation>%1: el archivo debe contener un objeto JSON</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text</source>
        <translation>«%1» debe ser texto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from %2 to %3</source>
        <translation>«%1» debe ser un número de %2 a %3</translation>
    </message>
    <message>
        <source>format %1 is from a newer Biotope; this one reads up to format %2</source>
        <translation>el formato %1 es de un Biotope más reciente; este lee hasta el formato %2</translation>
    </message>
    <message>
        <source>%1: the name must end in .csv or .nwk</source>
        <translation>%1: el nombre debe terminar en .csv o .nwk</translation>
    </message>
    <message>
        <source>blue: positive · red: negative · dashed: recurrent · dotted: gated</source>
        <translation>azul: positiva · rojo: negativa · rayas: recurrente · puntos: con compuerta</translation>
    </message>
    <message>
        <source>%1: the name must end in .svg, .dot or .json</source>
        <translation>%1: el nombre debe terminar en .svg, .dot o .json</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, a word, true or false</source>
        <translation>«%1» debe ser un número, una palabra, true o false</translation>
    </message>
    <message>
        <source>a colour is written like &quot;#ff8800&quot;, not &quot;%1&quot;</source>
        <translation>un color se escribe como &quot;#ff8800&quot;, no «%1»</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; %2</source>
        <translation>clave desconocida «%1»; %2</translation>
    </message>
    <message>
        <source>the scenario is empty</source>
        <translation>el escenario está vacío</translation>
    </message>
    <message>
        <source>a table is needed here, as in {key = value}</source>
        <translation>aquí hace falta una tabla, como en {key = value}</translation>
    </message>
    <message>
        <source>&quot;%1&quot; appears twice</source>
        <translation>«%1» aparece dos veces</translation>
    </message>
    <message>
        <source>a table may have at most %1 keys</source>
        <translation>una tabla puede tener como máximo %1 claves</translation>
    </message>
    <message>
        <source>there is no format %1</source>
        <translation>no existe el formato %1</translation>
    </message>
    <message>
        <source>[%1] has no kind, as in kind = &quot;plants&quot;</source>
        <translation>[%1] no tiene tipo, como en kind = &quot;plants&quot;</translation>
    </message>
    <message>
        <source>an obstacle is {disc = [x, y], radius = r} or {wall = [x1, y1, x2, y2], radius = r}</source>
        <translation>un obstáculo es {disc = [x, y], radius = r} o {wall = [x1, y1, x2, y2], radius = r}</translation>
    </message>
    <message>
        <source>%1:%2: a line may have at most %3 dots; break it into several</source>
        <translation>%1:%2: una línea puede tener como máximo %3 puntos; divídala en varias</translation>
    </message>
    <message>
        <source>the tables do not match the populations</source>
        <translation>las tablas no coinciden con las poblaciones</translation>
    </message>
    <message>
        <source>this world would need %1 of memory, and there is only %2</source>
        <translation>este mundo necesitaría %1 de memoria, y solo hay %2</translation>
    </message>
    <message>
        <source>a block of data is damaged</source>
        <translation>un bloque de datos está dañado</translation>
    </message>
    <message>
        <source>this is not a Biotope snapshot</source>
        <translation>esto no es una instantánea de Biotope</translation>
    </message>
    <message>
        <source>the snapshot is damaged or cut short: its checksum does not match</source>
        <translation>la instantánea está dañada o truncada: su suma de control no coincide</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a preset nor a file; %2</source>
        <translation>«%1» no es una plantilla ni un archivo; %2</translation>
    </message>
    <message>
        <source>a setting is written KEY=VALUE, not &quot;%1&quot;</source>
        <translation>un ajuste se escribe CLAVE=VALOR, no «%1»</translation>
    </message>
    <message>
        <source>%1: ffmpeg cannot write this video; try a name that ends in .mp4, .webm or .gif (%2)</source>
        <translation>%1: ffmpeg no puede escribir este vídeo; pruebe un nombre terminado en .mp4, .webm o .gif (%2)</translation>
    </message>
    <message>
        <source>%1 have no brains</source>
        <translation>%1 no tienen cerebro</translation>
    </message>
    <message>
        <source>none of %1 is alive</source>
        <translation>no queda nadie vivo de %1</translation>
    </message>
    <message>
        <source>a shard is written I/N, with I from 0 to N − 1, not &quot;%1&quot;</source>
        <translation>una porción se escribe I/N, con I de 0 a N − 1, no «%1»</translation>
    </message>
    <message>
        <source>this job array has gaps; give --shard I/N instead of auto</source>
        <translation>esta matriz de trabajos tiene huecos; indique --shard I/N en vez de auto</translation>
    </message>
    <message>
        <source>auto needs a Slurm job array, srun or an MPI launcher, and none started this program</source>
        <translation>auto necesita una matriz de trabajos de Slurm, srun o un lanzador MPI, y ninguno inició este programa</translation>
    </message>
    <message>
        <source>%1: a range is written FROM:TO:COUNT, with a count from 1 to %2, not &quot;%3&quot;</source>
        <translation>%1: un intervalo se escribe DESDE:HASTA:CANTIDAD, con una cantidad de 1 a %2, no «%3»</translation>
    </message>
    <message>
        <source>this sweep would have %1 runs; it may have from 1 to %2</source>
        <translation>este barrido tendría %1 ejecuciones; puede tener de 1 a %2</translation>
    </message>
    <message>
        <source>write KEY=a,b,c or KEY=FROM:TO:COUNT, not &quot;%1&quot;</source>
        <translation>escriba CLAVE=a,b,c o CLAVE=DESDE:HASTA:CANTIDAD, no «%1»</translation>
    </message>
    <message>
        <source>a sweep may vary at most %1 parameters</source>
        <translation>un barrido puede variar como máximo %1 parámetros</translation>
    </message>
    <message>
        <source>%1 is varied twice</source>
        <translation>%1 se varía dos veces</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; gives a value more than once</source>
        <translation>%1: «%2» da un valor más de una vez</translation>
    </message>
    <message>
        <source>%1 only takes effect on a restart, so it cannot change in a world that has begun</source>
        <translation>%1 solo surte efecto al reiniciar, así que no puede cambiar en un mundo ya empezado</translation>
    </message>
    <message>
        <source>%1:%2: this is from another sweep, shard or version of Biotope, so it cannot be resumed</source>
        <translation>%1:%2: esto procede de otro barrido, otra porción u otra versión de Biotope, así que no se puede reanudar</translation>
    </message>
    <message>
        <source>nothing was merged, because these runs are missing: %1</source>
        <translation>no se unió nada, porque faltan estas ejecuciones: %1</translation>
    </message>
    <message>
        <source>%1: this is not a sweep&apos;s file as Biotope wrote it</source>
        <translation>%1: esto no es el archivo de un barrido tal como lo escribió Biotope</translation>
    </message>
    <message>
        <source>a genotype is a number of up to %1 digits, one for each gene, not &quot;%2&quot;</source>
        <translation>un genotipo es un número de hasta %1 cifras, una por gen, no «%2»</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Cadaver</source>
        <translation>Cadáver</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Rasgos</translation>
    </message>
    <message>
        <source>Genes: species · individual</source>
        <translation>Genes: especie · individuo</translation>
    </message>
    <message>
        <source>the brain of hunter %1 needs %2 inputs and 2 outputs</source>
        <translation>el cerebro del cazador %1 necesita %2 entradas y 2 salidas</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message>
        <source>food</source>
        <translation>comida</translation>
    </message>
    <message>
        <source>prey</source>
        <translation>presa</translation>
    </message>
    <message>
        <source>threat</source>
        <translation>amenaza</translation>
    </message>
    <message>
        <source>other</source>
        <translation>otro</translation>
    </message>
    <message>
        <source>size</source>
        <translation>tamaño</translation>
    </message>
    <message>
        <source>agility</source>
        <translation>agilidad</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>clase</translation>
    </message>
    <message>
        <source>nearness</source>
        <translation>cercanía</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diámetro</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Velocidad máxima</translation>
    </message>
    <message>
        <source>Top turn rate</source>
        <translation>Giro máximo</translation>
    </message>
    <message>
        <source>Ray length</source>
        <translation>Longitud del rayo</translation>
    </message>
    <message>
        <source>Hidden neurons</source>
        <translation>Neuronas ocultas</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Conexiones</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>giro</translation>
    </message>
    <message>
        <source>throttle</source>
        <translation>impulso</translation>
    </message>
    <message>
        <source>unknown kind &quot;%1&quot;; %2</source>
        <translation>tipo desconocido «%1»; %2</translation>
    </message>
    <message>
        <source>The species</source>
        <translation>La especie</translation>
    </message>
    <message>
        <source>particle %1 is of species %2, but the species are 0 to %3</source>
        <translation>la partícula %1 es de la especie %2, pero las especies van de 0 a %3</translation>
    </message>
    <message>
        <source>input</source>
        <translation>entrada</translation>
    </message>
    <message>
        <source>output</source>
        <translation>salida</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>constante</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>compuerta</translation>
    </message>
    <message>
        <source>the history is invalid</source>
        <translation>el historial no es válido</translation>
    </message>
    <message>
        <source>%1 have no parents, and so no lineage</source>
        <translation>%1 no tienen progenitores, y por tanto tampoco linaje</translation>
    </message>
    <message>
        <source>%1: is named for two outputs</source>
        <translation>%1: se indica para dos salidas</translation>
    </message>
    <message>
        <source>write POPULATION=FILE, not &quot;%1&quot;</source>
        <translation>escriba POBLACIÓN=ARCHIVO, no «%1»</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>a condition is written STATISTIC&lt;NUMBER or STATISTIC&gt;NUMBER, not &quot;%1&quot;</source>
        <translation>una condición se escribe ESTADÍSTICA&lt;NÚMERO o ESTADÍSTICA&gt;NÚMERO, no «%1»</translation>
    </message>
    <message>
        <source>the groups do not match their members</source>
        <translation>los grupos no coinciden con sus miembros</translation>
    </message>
    <message>
        <source>a link has three words, as in &quot;hawks eats starlings&quot;, not &quot;%1&quot;</source>
        <translation>un vínculo tiene tres palabras, como en &quot;hawks eats starlings&quot;, no «%1»</translation>
    </message>
    <message>
        <source>unknown link &quot;%1&quot;; %2</source>
        <translation>vínculo desconocido «%1»; %2</translation>
    </message>
    <message>
        <source>%1 have no tool &quot;%2&quot;</source>
        <translation>%1 no tienen la herramienta «%2»</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Genes</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>these genes are for %1, not for %2</source>
        <translation>estos genes son para %1, no para %2</translation>
    </message>
    <message>
        <source>unknown gene &quot;%1&quot;; %2</source>
        <translation>gen desconocido «%1»; %2</translation>
    </message>
    <message>
        <source>creature %1 is no longer alive</source>
        <translation>la criatura %1 ya no vive</translation>
    </message>
    <message>
        <source>%1 agents are more than the limit of %2</source>
        <translation>%1 agentes superan el límite de %2</translation>
    </message>
    <message>
        <source>the table &quot;%1&quot; does not fit this world</source>
        <translation>la tabla «%1» no encaja en este mundo</translation>
    </message>
    <message>
        <source>agent %1 does not fit this world</source>
        <translation>el agente %1 no encaja en este mundo</translation>
    </message>
    <message>
        <source>%1:%2: the place %3, %4 is outside the arena</source>
        <translation>%1:%2: el lugar %3, %4 está fuera de la arena</translation>
    </message>
    <message>
        <source>%1:%2: the id %3 is already on line %4</source>
        <translation>%1:%2: el identificador %3 ya está en la línea %4</translation>
    </message>
    <message>
        <source>unknown parameter &quot;%1&quot;; %2</source>
        <translation>parámetro desconocido «%1»; %2</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>there is no population &quot;%1&quot;; %2</source>
        <translation>no existe la población «%1»; %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is reserved and cannot name a population</source>
        <translation>«%1» está reservado y no puede nombrar una población</translation>
    </message>
    <message>
        <source>there is already a population &quot;%1&quot;</source>
        <translation>ya existe una población «%1»</translation>
    </message>
    <message>
        <source>a world may have at most %1 populations</source>
        <translation>un mundo puede tener como máximo %1 poblaciones</translation>
    </message>
    <message>
        <source>&quot;%1&quot; joins a population to itself</source>
        <translation>«%1» une una población consigo misma</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not supported; links that would do: %2</source>
        <translation>«%1» no es posible; vínculos que servirían: %2</translation>
    </message>
    <message>
        <source>there is already a link &quot;%1&quot;</source>
        <translation>ya existe un vínculo «%1»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot have a negative weight</source>
        <translation>«%1» no puede tener un peso negativo</translation>
    </message>
    <message>
        <source>an obstacle&apos;s coordinates must be within %1, and its radius from 0.01 to that</source>
        <translation>las coordenadas de un obstáculo no deben pasar de %1, y su radio debe estar entre 0.01 y ese valor</translation>
    </message>
    <message>
        <source>a world may have at most %1 obstacles</source>
        <translation>un mundo puede tener como máximo %1 obstáculos</translation>
    </message>
    <message>
        <source>the trail of %1 would have %2 cells and need %3, but the limit is %4 cells; shrink the world or raise world.trail_cell</source>
        <translation>el rastro de %1 tendría %2 celdas y necesitaría %3, pero el límite es de %4 celdas; reduzca el mundo o aumente world.trail_cell</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Births</source>
        <translation>Nacimientos</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Muertes</translation>
    </message>
    <message>
        <source>%1, mean</source>
        <translation>%1, media</translation>
    </message>
    <message>
        <source>%1, minimum</source>
        <translation>%1, mínimo</translation>
    </message>
    <message>
        <source>%1, maximum</source>
        <translation>%1, máximo</translation>
    </message>
    <message>
        <source>unknown statistic &quot;%1&quot;; %2</source>
        <translation>estadística desconocida «%1»; %2</translation>
    </message>
    <message>
        <source>Edit Genes</source>
        <translation>Editar genes</translation>
    </message>
    <message>
        <source>the layout is damaged: its checksum does not match</source>
        <translation>la disposición está dañada: su suma de control no coincide</translation>
    </message>
    <message>
        <source>Replace &quot;%1&quot;?</source>
        <translation>¿Reemplazar «%1»?</translation>
    </message>
    <message>
        <source>the graphics driver has no compute shaders (OpenGL 4.3)</source>
        <translation>el controlador gráfico no tiene sombreadores de cómputo (OpenGL 4.3)</translation>
    </message>
    <message>
        <source>the graphics card has too little memory</source>
        <translation>la tarjeta gráfica tiene muy poca memoria</translation>
    </message>
    <message>
        <source>the graphics driver reported error %1</source>
        <translation>el controlador gráfico informó del error %1</translation>
    </message>
    <message>
        <source>it needs a buffer of %1, and the graphics driver allows %2</source>
        <translation>necesita un búfer de %1, y el controlador gráfico permite %2</translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: %1</source>
        <translation>el controlador gráfico rechazó un sombreador: %1</translation>
    </message>
    <message>
        <source>the graphics card can step only a world of one flock or one slime mould</source>
        <translation>la tarjeta gráfica solo puede calcular un mundo de una bandada o de un moho</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;?</source>
        <translation>¿Borrar «%1»?</translation>
    </message>
    <message>
        <source>Paused at step %1, where the hash is %2.</source>
        <translation>En pausa en el paso %1, donde el hash es %2.</translation>
    </message>
    <message>
        <source>Paused, because %1.</source>
        <translation>En pausa, porque %1.</translation>
    </message>
    <message>
        <source>Paused, because a population has died out.</source>
        <translation>En pausa, porque se ha extinguido una población.</translation>
    </message>
    <message>
        <source>drawn without OpenGL</source>
        <translation>dibujado sin OpenGL</translation>
    </message>
    <message>
        <source>that population is no longer in the world</source>
        <translation>esa población ya no está en el mundo</translation>
    </message>
    <message>
        <source>this world has used up its ids, which end at %1</source>
        <translation>este mundo ha agotado sus identificadores, que terminan en %1</translation>
    </message>
    <message>
        <source>the kind &quot;%1&quot; must declare %2</source>
        <translation>el tipo «%1» debe declarar %2</translation>
    </message>
    <message>
        <source>the kind &quot;%1&quot; declares &quot;%2&quot; twice</source>
        <translation>el tipo «%1» declara «%2» dos veces</translation>
    </message>
    <message>
        <source>there is already a kind &quot;%1&quot;</source>
        <translation>ya existe un tipo «%1»</translation>
    </message>
    <message>
        <source>this world has used up its steps, which end at %1</source>
        <translation>este mundo ha agotado sus pasos, que terminan en %1</translation>
    </message>
    <message>
        <source>Colony</source>
        <translation>Colonia</translation>
    </message>
    <message>
        <source>Click to start a colony of algae, or press the key with the pointer over the arena.</source>
        <translation>Haga clic para fundar una colonia de algas, o pulse la tecla con el puntero sobre la arena.</translation>
    </message>
    <message>
        <source>One colour</source>
        <translation>Un color</translation>
    </message>
    <message>
        <source>Algae</source>
        <translation>Algas</translation>
    </message>
    <message>
        <source>Living species</source>
        <translation>Especies vivas</translation>
    </message>
    <message>
        <source>Number of species</source>
        <translation>Número de especies</translation>
    </message>
    <message>
        <source>Colonies</source>
        <translation>Colonias</translation>
    </message>
    <message>
        <source>Colonies at the start</source>
        <translation>Colonias al inicio</translation>
    </message>
    <message>
        <source>How many colonies the world starts with.</source>
        <translation>Con cuántas colonias empieza el mundo.</translation>
    </message>
    <message>
        <source>Cells in a new colony</source>
        <translation>Células de una colonia nueva</translation>
    </message>
    <message>
        <source>How many cells a colony starts with.</source>
        <translation>Con cuántas células empieza una colonia.</translation>
    </message>
    <message>
        <source>Size at splitting</source>
        <translation>Tamaño al dividirse</translation>
    </message>
    <message>
        <source>A colony of this many cells splits in two.</source>
        <translation>Una colonia con tantas células se parte en dos.</translation>
    </message>
    <message>
        <source>Carrying capacity</source>
        <translation>Capacidad de carga</translation>
    </message>
    <message>
        <source>The number of cells that would use up the water&apos;s nutrients. Division slows as it nears.</source>
        <translation>El número de células que agotaría los nutrientes del agua. La división se frena al acercarse a él.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>A cell&apos;s chance of dividing in a second, in a tiny colony and rich water.</source>
        <translation>La probabilidad de que una célula se divida en un segundo, en una colonia diminuta y agua rica.</translation>
    </message>
    <message>
        <source>Mortality</source>
        <translation>Mortalidad</translation>
    </message>
    <message>
        <source>A cell&apos;s chance of dying in a second, in a colony that is about to split.</source>
        <translation>La probabilidad de que una célula muera en un segundo, en una colonia a punto de partirse.</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Cohesión</translation>
    </message>
    <message>
        <source>How strongly a cell is drawn to its colony&apos;s centre, for each unit of distance.</source>
        <translation>Con qué fuerza el centro de su colonia atrae a una célula, por unidad de distancia.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>How strongly the cells of a colony repel each other, by the inverse square of their distance.</source>
        <translation>Con qué fuerza se repelen las células de una colonia, según el inverso del cuadrado de su distancia.</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Divergencia</translation>
    </message>
    <message>
        <source>How strongly a cell is repelled by those of other colonies.</source>
        <translation>Con qué fuerza repelen a una célula las de otras colonias.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Deriva</translation>
    </message>
    <message>
        <source>The speed at which the water carries a colony about.</source>
        <translation>La velocidad con que el agua arrastra una colonia.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Alimento</translation>
    </message>
    <message>
        <source>What a cell is worth to whoever eats it.</source>
        <translation>Lo que vale una célula para quien la come.</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>Con carga</translation>
    </message>
    <message>
        <source>Time on the way</source>
        <translation>Tiempo en camino</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>green when carrying</source>
        <translation>verde si lleva carga</translation>
    </message>
    <message>
        <source>Ants</source>
        <translation>Hormigas</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Entregado</translation>
    </message>
    <message>
        <source>home trail</source>
        <translation>rastro al nido</translation>
    </message>
    <message>
        <source>food trail</source>
        <translation>rastro de comida</translation>
    </message>
    <message>
        <source>How many ants there are.</source>
        <translation>Cuántas hormigas hay.</translation>
    </message>
    <message>
        <source>How quickly an ant walks.</source>
        <translation>Con qué rapidez camina una hormiga.</translation>
    </message>
    <message>
        <source>Deposit</source>
        <translation>Depósito</translation>
    </message>
    <message>
        <source>The strength of the trail of an ant that has just left the nest or the food. With 0 ants lay nothing.</source>
        <translation>La intensidad del rastro de una hormiga que acaba de dejar el nido o la comida. Con 0 no dejan nada.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>An ant&apos;s trail weakens as it walks, to about a third in this time, and so points back to where it came from.</source>
        <translation>El rastro de una hormiga se debilita al andar, hasta un tercio en este tiempo, y así señala de dónde vino.</translation>
    </message>
    <message>
        <source>Diffusion</source>
        <translation>Difusión</translation>
    </message>
    <message>
        <source>How quickly the trails spread.</source>
        <translation>Con qué rapidez se extienden los rastros.</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>Desvanecimiento</translation>
    </message>
    <message>
        <source>How quickly the trails fade.</source>
        <translation>Con qué rapidez se desvanecen los rastros.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>The faintest trail that an ant notices.</source>
        <translation>El rastro más tenue que nota una hormiga.</translation>
    </message>
    <message>
        <source>Sensor distance</source>
        <translation>Distancia del sensor</translation>
    </message>
    <message>
        <source>How far ahead an ant reads the trail, and notices food or the nest.</source>
        <translation>A qué distancia lee el rastro una hormiga, y nota la comida o el nido.</translation>
    </message>
    <message>
        <source>Sensor angle</source>
        <translation>Ángulo del sensor</translation>
    </message>
    <message>
        <source>The angle between the middle sensor and those to the sides.</source>
        <translation>El ángulo entre el sensor central y los laterales.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>How far an ant turns in a step, towards the strongest trail.</source>
        <translation>Cuánto gira una hormiga en un paso hacia el rastro más fuerte.</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Vagabundeo</translation>
    </message>
    <message>
        <source>The largest random turn in a step.</source>
        <translation>El mayor giro aleatorio en un paso.</translation>
    </message>
    <message>
        <source>Scouts</source>
        <translation>Exploradoras</translation>
    </message>
    <message>
        <source>The share of the ants that ignore the food trail, and so find new food.</source>
        <translation>La proporción de hormigas que ignoran el rastro de comida, y así hallan comida nueva.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Paciencia</translation>
    </message>
    <message>
        <source>How long an ant searches before it goes home with nothing.</source>
        <translation>Cuánto busca una hormiga antes de volver sin nada.</translation>
    </message>
    <message>
        <source>Nest across</source>
        <translation>Nido, horizontal</translation>
    </message>
    <message>
        <source>Where the nest is, as a share of the arena&apos;s width.</source>
        <translation>Dónde está el nido, como fracción del ancho de la arena.</translation>
    </message>
    <message>
        <source>Nest down</source>
        <translation>Nido, vertical</translation>
    </message>
    <message>
        <source>Where the nest is, as a share of the arena&apos;s height.</source>
        <translation>Dónde está el nido, como fracción del alto de la arena.</translation>
    </message>
    <message>
        <source>Nest radius</source>
        <translation>Radio del nido</translation>
    </message>
    <message>
        <source>The size of the nest.</source>
        <translation>El tamaño del nido.</translation>
    </message>
    <message>
        <source>What an ant is worth to whoever eats it.</source>
        <translation>Lo que vale una hormiga para quien la come.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especie</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>Aguante</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>agotado</translation>
    </message>
    <message>
        <source>rested</source>
        <translation>descansado</translation>
    </message>
    <message>
        <source>young</source>
        <translation>joven</translation>
    </message>
    <message>
        <source>old</source>
        <translation>viejo</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generación</translation>
    </message>
    <message>
        <source>first</source>
        <translation>primera</translation>
    </message>
    <message>
        <source>latest</source>
        <translation>última</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Drag out a circle to scatter creatures of one genotype in it.</source>
        <translation>Arrastre un círculo para esparcir en él criaturas de un genotipo.</translation>
    </message>
    <message>
        <source>Genotype, or empty for any</source>
        <translation>Genotipo; vacío: cualquiera</translation>
    </message>
    <message>
        <source>Genotype</source>
        <translation>Genotipo</translation>
    </message>
    <message>
        <source>Individual genes</source>
        <translation>Genes propios</translation>
    </message>
    <message>
        <source>Breeding mass</source>
        <translation>Masa para criar</translation>
    </message>
    <message>
        <source>Newborn mass</source>
        <translation>Masa al nacer</translation>
    </message>
    <message>
        <source>View distance</source>
        <translation>Alcance de la vista</translation>
    </message>
    <message>
        <source>Goal distance</source>
        <translation>Alcance del objetivo</translation>
    </message>
    <message>
        <source>Towards prey</source>
        <translation>Hacia presas</translation>
    </message>
    <message>
        <source>Towards mates</source>
        <translation>Hacia parejas</translation>
    </message>
    <message>
        <source>Away from danger</source>
        <translation>Lejos del peligro</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Cautela</translation>
    </message>
    <message>
        <source>%1, species</source>
        <translation>%1, especie</translation>
    </message>
    <message>
        <source>%1, own</source>
        <translation>%1, propio</translation>
    </message>
    <message>
        <source>Breeders</source>
        <translation>Criadores</translation>
    </message>
    <message>
        <source>Mass, total</source>
        <translation>Masa, total</translation>
    </message>
    <message>
        <source>Cadavers</source>
        <translation>Cadáveres</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Presas abatidas</translation>
    </message>
    <message>
        <source>Latest generation</source>
        <translation>Última generación</translation>
    </message>
    <message>
        <source>Count at the start</source>
        <translation>Cantidad al inicio</translation>
    </message>
    <message>
        <source>How many small creatures the world starts with. With 0 it starts empty, for placing clusters by hand.</source>
        <translation>Con cuántas criaturas pequeñas empieza el mundo. Con 0 empieza vacío, para colocar grupos a mano.</translation>
    </message>
    <message>
        <source>Species at the start</source>
        <translation>Especies al inicio</translation>
    </message>
    <message>
        <source>How many random species they belong to. Each starts in a homeland of its own.</source>
        <translation>A cuántas especies aleatorias pertenecen. Cada una empieza en su propio territorio.</translation>
    </message>
    <message>
        <source>Least newborn mass</source>
        <translation>Masa mínima al nacer</translation>
    </message>
    <message>
        <source>The mass of the lightest child. A parent must have twice this.</source>
        <translation>La masa de la cría más ligera. Un progenitor debe tener el doble.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>The radius of a creature of the least newborn mass. Area grows with mass.</source>
        <translation>El radio de una criatura con la masa mínima al nacer. El área crece con la masa.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>The view distance that middling genes give.</source>
        <translation>El alcance de la vista que dan unos genes medianos.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>The greatest acceleration of a creature of the least newborn mass.</source>
        <translation>La mayor aceleración de una criatura con la masa mínima al nacer.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Fricción</translation>
    </message>
    <message>
        <source>How quickly such a creature loses speed. Heavier ones lose it faster.</source>
        <translation>Con qué rapidez pierde velocidad una criatura así. Las más pesadas la pierden antes.</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Fatiga</translation>
    </message>
    <message>
        <source>The share of its stamina that a creature spends in a second at full acceleration.</source>
        <translation>La parte de su aguante que una criatura gasta en un segundo a plena aceleración.</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Recuperación</translation>
    </message>
    <message>
        <source>The stamina that a second of rest restores. A creature&apos;s greatest stamina is a tenth of its mass.</source>
        <translation>El aguante que devuelve un segundo de descanso. El máximo de una criatura es un décimo de su masa.</translation>
    </message>
    <message>
        <source>Spoils</source>
        <translation>Botín</translation>
    </message>
    <message>
        <source>The share of its victim&apos;s mass that a killer takes. The rest lies as a cadaver.</source>
        <translation>La parte de la masa de su víctima que toma quien la mata. El resto queda como cadáver.</translation>
    </message>
    <message>
        <source>Virginity age</source>
        <translation>Edad de madurez</translation>
    </message>
    <message>
        <source>The age from which a creature can mate.</source>
        <translation>La edad desde la que una criatura puede aparearse.</translation>
    </message>
    <message>
        <source>Pause after mating</source>
        <translation>Pausa tras aparearse</translation>
    </message>
    <message>
        <source>How long parents wait before they can mate again.</source>
        <translation>Cuánto esperan los progenitores para poder aparearse de nuevo.</translation>
    </message>
    <message>
        <source>Incest</source>
        <translation>Incesto</translation>
    </message>
    <message>
        <source>Two with identical individual genes can mate.</source>
        <translation>Dos con genes propios idénticos pueden aparearse.</translation>
    </message>
    <message>
        <source>Mortal</source>
        <translation>Mortal</translation>
    </message>
    <message>
        <source>A creature becomes a cadaver after its lifespan and a random part of up to half as much again.</source>
        <translation>Una criatura se vuelve cadáver tras su longevidad y una parte aleatoria de hasta la mitad más.</translation>
    </message>
    <message>
        <source>Lifespan</source>
        <translation>Longevidad</translation>
    </message>
    <message>
        <source>The least age at which a mortal creature dies.</source>
        <translation>La menor edad a la que muere una criatura mortal.</translation>
    </message>
    <message>
        <source>Inheritance</source>
        <translation>Herencia</translation>
    </message>
    <message>
        <source>A child takes each individual gene from either parent, or their mean, or all from one parent.</source>
        <translation>Una cría toma cada gen propio de cualquiera de sus progenitores, su media, o todos de uno solo.</translation>
    </message>
    <message>
        <source>crossover</source>
        <translation>cruce</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>mezcla</translation>
    </message>
    <message>
        <source>one_parent</source>
        <translation>un progenitor</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>Tasa de mutación</translation>
    </message>
    <message>
        <source>The chance that one of a child&apos;s individual genes moves by one.</source>
        <translation>La probabilidad de que uno de los genes propios de una cría cambie en uno.</translation>
    </message>
    <message>
        <source>Species mutation rate</source>
        <translation>Tasa de mutación de especie</translation>
    </message>
    <message>
        <source>The chance that one of a child&apos;s species genes does, which makes it a stranger to its parents.</source>
        <translation>La probabilidad de que lo haga uno de sus genes de especie, lo que la vuelve extraña a sus progenitores.</translation>
    </message>
    <message>
        <source>Mutation spell</source>
        <translation>Racha de mutación</translation>
    </message>
    <message>
        <source>How long a species keeps producing the same mutant, so that mutants can find mates. With 0 each is drawn anew.</source>
        <translation>Cuánto tiempo produce una especie el mismo mutante, para que los mutantes hallen pareja. Con 0 cada uno se sortea de nuevo.</translation>
    </message>
    <message>
        <source>Species factor</source>
        <translation>Factor de especie</translation>
    </message>
    <message>
        <source>How much the species&apos; genes count in a trait.</source>
        <translation>Cuánto cuentan los genes de la especie en un rasgo.</translation>
    </message>
    <message>
        <source>Individual factor</source>
        <translation>Factor individual</translation>
    </message>
    <message>
        <source>How much the individual&apos;s genes count in a trait.</source>
        <translation>Cuánto cuentan los genes del individuo en un rasgo.</translation>
    </message>
    <message>
        <source>Food in a unit of mass</source>
        <translation>Alimento por unidad de masa</translation>
    </message>
    <message>
        <source>The rate of exchange when breeders eat, or are eaten by, another population.</source>
        <translation>El tipo de cambio cuando los criadores comen de otra población o son comidos por ella.</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Click to release a school of fish, or press the key with the pointer over the arena.</source>
        <translation>Haga clic para soltar un banco de peces, o pulse la tecla con el puntero sobre la arena.</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Hambre</translation>
    </message>
    <message>
        <source>Grown</source>
        <translation>Desarrollo</translation>
    </message>
    <message>
        <source>sated</source>
        <translation>saciado</translation>
    </message>
    <message>
        <source>starving</source>
        <translation>famélico</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Peces</translation>
    </message>
    <message>
        <source>Schools</source>
        <translation>Bancos</translation>
    </message>
    <message>
        <source>Young</source>
        <translation>Alevines</translation>
    </message>
    <message>
        <source>Hunger, mean</source>
        <translation>Hambre, media</translation>
    </message>
    <message>
        <source>Bites eaten</source>
        <translation>Bocados comidos</translation>
    </message>
    <message>
        <source>Starved</source>
        <translation>Muerte por hambre</translation>
    </message>
    <message>
        <source>Schools at the start</source>
        <translation>Bancos al inicio</translation>
    </message>
    <message>
        <source>How many schools the world starts with.</source>
        <translation>Con cuántos bancos empieza el mundo.</translation>
    </message>
    <message>
        <source>Fish in a new school</source>
        <translation>Peces de un banco nuevo</translation>
    </message>
    <message>
        <source>How many adults a school starts with.</source>
        <translation>Con cuántos adultos empieza un banco.</translation>
    </message>
    <message>
        <source>A school of this many fish splits in two.</source>
        <translation>Un banco con tantos peces se parte en dos.</translation>
    </message>
    <message>
        <source>Largest count</source>
        <translation>Cantidad máxima</translation>
    </message>
    <message>
        <source>Nobody breeds while there are this many.</source>
        <translation>Nadie cría mientras haya tantos.</translation>
    </message>
    <message>
        <source>The cruising speed of a hungry fish. A sated one is slower, and a frightened one faster.</source>
        <translation>La velocidad de crucero de un pez hambriento. Uno saciado va más lento, y uno asustado más rápido.</translation>
    </message>
    <message>
        <source>The radius of an adult&apos;s body.</source>
        <translation>El radio del cuerpo de un adulto.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Visión</translation>
    </message>
    <message>
        <source>How far a fish sees food.</source>
        <translation>A qué distancia ve comida un pez.</translation>
    </message>
    <message>
        <source>How strongly a fish is drawn to its school&apos;s centre.</source>
        <translation>Con qué fuerza el centro de su banco atrae a un pez.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alineación</translation>
    </message>
    <message>
        <source>How strongly a fish swims as its neighbours do.</source>
        <translation>Cuánto imita un pez el nado de sus vecinos.</translation>
    </message>
    <message>
        <source>How strongly a fish keeps its distance.</source>
        <translation>Cuánto guarda las distancias un pez.</translation>
    </message>
    <message>
        <source>How strongly a hungry fish is drawn to food.</source>
        <translation>Con qué fuerza la comida atrae a un pez hambriento.</translation>
    </message>
    <message>
        <source>Curiosity</source>
        <translation>Curiosidad</translation>
    </message>
    <message>
        <source>How strongly a school roams.</source>
        <translation>Cuánto deambula un banco.</translation>
    </message>
    <message>
        <source>How strongly a fish shuns those of other schools.</source>
        <translation>Cuánto rehúye un pez a los de otros bancos.</translation>
    </message>
    <message>
        <source>Metabolism</source>
        <translation>Metabolismo</translation>
    </message>
    <message>
        <source>How quickly hunger rises from 0, sated, to 1, starving.</source>
        <translation>Con qué rapidez sube el hambre de 0, saciado, a 1, famélico.</translation>
    </message>
    <message>
        <source>Nourishment</source>
        <translation>Nutrición</translation>
    </message>
    <message>
        <source>The hunger that a unit of food takes away.</source>
        <translation>El hambre que quita una unidad de alimento.</translation>
    </message>
    <message>
        <source>Time between bites</source>
        <translation>Tiempo entre bocados</translation>
    </message>
    <message>
        <source>How long a fish takes over one bite.</source>
        <translation>Cuánto tarda un pez en un bocado.</translation>
    </message>
    <message>
        <source>Food worth noticing</source>
        <translation>Comida que se nota</translation>
    </message>
    <message>
        <source>A fish overlooks food unless it sees at least this many pieces, which spares the last cells of a colony.</source>
        <translation>Un pez ignora la comida si no ve al menos tantos trozos, lo que salva las últimas células de una colonia.</translation>
    </message>
    <message>
        <source>Starvation</source>
        <translation>Inanición</translation>
    </message>
    <message>
        <source>A starving adult&apos;s chance of dying in a second.</source>
        <translation>La probabilidad de que un adulto famélico muera en un segundo.</translation>
    </message>
    <message>
        <source>Breeding</source>
        <translation>Cría</translation>
    </message>
    <message>
        <source>A sated adult&apos;s chance of breeding in a second, in a school that is well fed.</source>
        <translation>La probabilidad de que un adulto saciado críe en un segundo, en un banco bien alimentado.</translation>
    </message>
    <message>
        <source>Age when grown</source>
        <translation>Edad adulta</translation>
    </message>
    <message>
        <source>How long the young take to grow up.</source>
        <translation>Cuánto tardan en crecer los alevines.</translation>
    </message>
    <message>
        <source>What an adult is worth to whoever eats it.</source>
        <translation>Lo que vale un adulto para quien lo come.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Espantar</translation>
    </message>
    <message>
        <source>Hold the button down to frighten the boids away.</source>
        <translation>Mantenga pulsado el botón para espantar a los boids.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Rumbo</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>lento</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>rápido</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>solo</translation>
    </message>
    <message>
        <source>crowded</source>
        <translation>apiñado</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Bandada</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Axis affinity</source>
        <translation>Afinidad a los ejes</translation>
    </message>
    <message>
        <source>Effective radius</source>
        <translation>Radio efectivo</translation>
    </message>
    <message>
        <source>Neighbours, mean</source>
        <translation>Vecinos, media</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>No finitos</translation>
    </message>
    <message>
        <source>Outside the arena</source>
        <translation>Fuera de la arena</translation>
    </message>
    <message>
        <source>How many boids there are.</source>
        <translation>Cuántos boids hay.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>The farthest that a boid sees. It sees less far where that would show it too many neighbours.</source>
        <translation>Lo más lejos que ve un boid. Ve menos donde eso le mostraría demasiados vecinos.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Vecinos</translation>
    </message>
    <message>
        <source>The most boids that an evenly spread flock would have within the radius.</source>
        <translation>El máximo de boids que una bandada uniforme tendría dentro del radio.</translation>
    </message>
    <message>
        <source>How strongly a boid keeps its distance.</source>
        <translation>Cuánto guarda las distancias un boid.</translation>
    </message>
    <message>
        <source>How strongly a boid matches its neighbours&apos; velocity.</source>
        <translation>Cuánto iguala un boid la velocidad de sus vecinos.</translation>
    </message>
    <message>
        <source>How strongly a boid is drawn to its neighbours.</source>
        <translation>Con qué fuerza sus vecinos atraen a un boid.</translation>
    </message>
    <message>
        <source>The speed that a boid returns to.</source>
        <translation>La velocidad a la que vuelve un boid.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>The size of a random kick in every step. Near 1 the flock becomes a gas.</source>
        <translation>El tamaño de un empujón aleatorio en cada paso. Cerca de 1 la bandada se vuelve un gas.</translation>
    </message>
    <message>
        <source>Drawn size</source>
        <translation>Tamaño dibujado</translation>
    </message>
    <message>
        <source>How large a boid is drawn, as a share of the distance that it sees.</source>
        <translation>De qué tamaño se dibuja un boid, como fracción de la distancia que ve.</translation>
    </message>
    <message>
        <source>What a boid is worth to whoever eats it.</source>
        <translation>Lo que vale un boid para quien lo come.</translation>
    </message>
    <message>
        <source>red: size, green: agility, blue: sight</source>
        <translation>rojo: tamaño, verde: agilidad, azul: visión</translation>
    </message>
    <message>
        <source>small</source>
        <translation>pequeño</translation>
    </message>
    <message>
        <source>large</source>
        <translation>grande</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>well fed</source>
        <translation>bien alimentado</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Agilidad</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Rayos</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Hunters</source>
        <translation>Cazadores</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Reinicios</translation>
    </message>
    <message>
        <source>Hidden neurons, mean</source>
        <translation>Neuronas ocultas, media</translation>
    </message>
    <message>
        <source>Connections, mean</source>
        <translation>Conexiones, media</translation>
    </message>
    <message>
        <source>How many hunters the world starts with, and starts anew with after an extinction.</source>
        <translation>Con cuántos cazadores empieza el mundo, y vuelve a empezar tras una extinción.</translation>
    </message>
    <message>
        <source>The chance that each body gene of a child is drawn anew.</source>
        <translation>La probabilidad de que cada gen corporal de una cría se sortee de nuevo.</translation>
    </message>
    <message>
        <source>Reproduction rate</source>
        <translation>Tasa de reproducción</translation>
    </message>
    <message>
        <source>A hunter&apos;s chance of breeding in a second.</source>
        <translation>La probabilidad de que un cazador críe en un segundo.</translation>
    </message>
    <message>
        <source>The diameter of a hunter whose size gene is 1.</source>
        <translation>El diámetro de un cazador cuyo gen de tamaño es 1.</translation>
    </message>
    <message>
        <source>The health at birth of a hunter whose size gene is 1.</source>
        <translation>La salud al nacer de un cazador cuyo gen de tamaño es 1.</translation>
    </message>
    <message>
        <source>Smallest gene</source>
        <translation>Gen mínimo</translation>
    </message>
    <message>
        <source>The least value that a new gene can have.</source>
        <translation>El menor valor que puede tener un gen nuevo.</translation>
    </message>
    <message>
        <source>Gain from prey</source>
        <translation>Ganancia por presa</translation>
    </message>
    <message>
        <source>How many times its prey&apos;s health a hunter gains.</source>
        <translation>Cuántas veces la salud de su presa gana un cazador.</translation>
    </message>
    <message>
        <source>Size needed to eat</source>
        <translation>Tamaño para comer</translation>
    </message>
    <message>
        <source>How many times its prey&apos;s size a hunter must be.</source>
        <translation>Cuántas veces el tamaño de su presa debe tener un cazador.</translation>
    </message>
    <message>
        <source>Cost of size</source>
        <translation>Coste del tamaño</translation>
    </message>
    <message>
        <source>The health that a hunter whose size gene is 1 loses in a second.</source>
        <translation>La salud que pierde en un segundo un cazador cuyo gen de tamaño es 1.</translation>
    </message>
    <message>
        <source>The top speed of a hunter whose agility gene is 1.</source>
        <translation>La velocidad máxima de un cazador cuyo gen de agilidad es 1.</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Velocidad de giro</translation>
    </message>
    <message>
        <source>How quickly a hunter whose agility gene is 1 can turn.</source>
        <translation>Con qué rapidez puede girar un cazador cuyo gen de agilidad es 1.</translation>
    </message>
    <message>
        <source>The length of the rays of a hunter whose sight gene is 1.</source>
        <translation>La longitud de los rayos de un cazador cuyo gen de visión es 1.</translation>
    </message>
    <message>
        <source>Cost of sight</source>
        <translation>Coste de la visión</translation>
    </message>
    <message>
        <source>The health that rays of length 150 cost in a second.</source>
        <translation>La salud que cuestan en un segundo unos rayos de longitud 150.</translation>
    </message>
    <message>
        <source>Cost of moving</source>
        <translation>Coste de moverse</translation>
    </message>
    <message>
        <source>The health that the greatest speed costs in a second. Half the speed costs a quarter.</source>
        <translation>La salud que cuesta la mayor velocidad en un segundo. La mitad de velocidad cuesta un cuarto.</translation>
    </message>
    <message>
        <source>The age at which a hunter dies. With 0 none dies of age.</source>
        <translation>La edad a la que muere un cazador. Con 0 ninguno muere de vejez.</translation>
    </message>
    <message>
        <source>Grazing penalty</source>
        <translation>Penalización al pastar</translation>
    </message>
    <message>
        <source>The share of a plant&apos;s food that the largest hunters lose, so that they must hunt.</source>
        <translation>La parte del alimento de una planta que pierden los cazadores más grandes, de modo que deben cazar.</translation>
    </message>
    <message>
        <source>Paid breeding</source>
        <translation>Cría con coste</translation>
    </message>
    <message>
        <source>A parent needs twice its birth health, and hands one birth health to the child.</source>
        <translation>Un progenitor necesita el doble de su salud al nacer, y cede la mitad de eso a la cría.</translation>
    </message>
    <message>
        <source>Sense genes</source>
        <translation>Percibir genes</translation>
    </message>
    <message>
        <source>A ray tells food, prey, threats and others apart, and reports their size and agility.</source>
        <translation>Un rayo distingue comida, presas, amenazas y otros, e informa de su tamaño y agilidad.</translation>
    </message>
    <message>
        <source>Eye genes</source>
        <translation>Genes de los ojos</translation>
    </message>
    <message>
        <source>Two more genes set the number of rays and their spread. More and wider rays cost more.</source>
        <translation>Dos genes más fijan el número de rayos y su apertura. Más rayos y más abiertos cuestan más.</translation>
    </message>
    <message>
        <source>Sexual</source>
        <translation>Sexual</translation>
    </message>
    <message>
        <source>A parent mixes its genes and brain with those of the nearest hunter of its species in sight, if there is one.</source>
        <translation>Un progenitor mezcla sus genes y su cerebro con los del cazador de su especie más cercano a la vista, si lo hay.</translation>
    </message>
    <message>
        <source>Eat one another</source>
        <translation>Comerse entre sí</translation>
    </message>
    <message>
        <source>Large hunters eat the small ones of their own population.</source>
        <translation>Los cazadores grandes se comen a los pequeños de su propia población.</translation>
    </message>
    <message>
        <source>Start anew</source>
        <translation>Volver a empezar</translation>
    </message>
    <message>
        <source>After an extinction the population starts again from random genes.</source>
        <translation>Tras una extinción la población vuelve a empezar con genes aleatorios.</translation>
    </message>
    <message>
        <source>Weight mutation</source>
        <translation>Mutación de pesos</translation>
    </message>
    <message>
        <source>The chance that each weight and bias of a child&apos;s brain changes.</source>
        <translation>La probabilidad de que cambie cada peso y sesgo del cerebro de una cría.</translation>
    </message>
    <message>
        <source>Weight step</source>
        <translation>Paso de los pesos</translation>
    </message>
    <message>
        <source>The standard deviation of such a change.</source>
        <translation>La desviación típica de un cambio así.</translation>
    </message>
    <message>
        <source>Structure mutation</source>
        <translation>Mutación de estructura</translation>
    </message>
    <message>
        <source>The chance that a child&apos;s brain gains, loses or alters a neuron, a connection or a gate.</source>
        <translation>La probabilidad de que el cerebro de una cría gane, pierda o altere una neurona, una conexión o una compuerta.</translation>
    </message>
    <message>
        <source>Most hidden neurons</source>
        <translation>Máximo de neuronas ocultas</translation>
    </message>
    <message>
        <source>A brain grows no more neurons than this, and no more than 128 connections plus 6 for each.</source>
        <translation>Un cerebro no desarrolla más neuronas que estas, ni más de 128 conexiones más 6 por cada una.</translation>
    </message>
    <message>
        <source>Species distance</source>
        <translation>Distancia de especie</translation>
    </message>
    <message>
        <source>How far a child&apos;s brain and body may be from the founder of a species for it to belong.</source>
        <translation>Cuánto pueden distar el cerebro y el cuerpo de una cría del fundador de una especie para pertenecer a ella.</translation>
    </message>
    <message>
        <source>How many plants there are when none has been eaten.</source>
        <translation>Cuántas plantas hay cuando no se ha comido ninguna.</translation>
    </message>
    <message>
        <source>What a plant is worth to whoever eats it.</source>
        <translation>Lo que vale una planta para quien la come.</translation>
    </message>
    <message>
        <source>The size of a plant.</source>
        <translation>El tamaño de una planta.</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Parcelas</translation>
    </message>
    <message>
        <source>The number of places where plants grow. With 0 they grow everywhere.</source>
        <translation>El número de lugares donde crecen plantas. Con 0 crecen en todas partes.</translation>
    </message>
    <message>
        <source>Patch radius</source>
        <translation>Radio de la parcela</translation>
    </message>
    <message>
        <source>The size of a patch.</source>
        <translation>El tamaño de una parcela.</translation>
    </message>
    <message>
        <source>Patch life</source>
        <translation>Vida de la parcela</translation>
    </message>
    <message>
        <source>How long plants regrow in one place before the patch moves. With 0 it never moves.</source>
        <translation>Cuánto tiempo rebrotan las plantas en un lugar antes de que la parcela se mueva. Con 0 nunca se mueve.</translation>
    </message>
    <message>
        <source>Plants</source>
        <translation>Plantas</translation>
    </message>
    <message>
        <source>How many particles there are.</source>
        <translation>Cuántas partículas hay.</translation>
    </message>
    <message>
        <source>The number of species, which are of equal size and each have their own trail.</source>
        <translation>El número de especies, que son de igual tamaño y tienen cada una su rastro.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>How the particles are arranged at the start.</source>
        <translation>Cómo se disponen las partículas al inicio.</translation>
    </message>
    <message>
        <source>random</source>
        <translation>al azar</translation>
    </message>
    <message>
        <source>point</source>
        <translation>punto</translation>
    </message>
    <message>
        <source>disc</source>
        <translation>disco</translation>
    </message>
    <message>
        <source>ring_in</source>
        <translation>anillo adentro</translation>
    </message>
    <message>
        <source>ring_out</source>
        <translation>anillo afuera</translation>
    </message>
    <message>
        <source>separate</source>
        <translation>separadas</translation>
    </message>
    <message>
        <source>How far ahead a particle reads the trail. It sets the scale of the network.</source>
        <translation>A qué distancia lee el rastro una partícula. Fija la escala de la red.</translation>
    </message>
    <message>
        <source>How far a particle turns in a step, towards the strongest trail.</source>
        <translation>Cuánto gira una partícula en un paso hacia el rastro más fuerte.</translation>
    </message>
    <message>
        <source>How quickly a particle moves.</source>
        <translation>Con qué rapidez se mueve una partícula.</translation>
    </message>
    <message>
        <source>The trail that a moving particle lays in a second.</source>
        <translation>El rastro que deja en un segundo una partícula en movimiento.</translation>
    </message>
    <message>
        <source>How quickly the trail spreads. At one over the time step, a cell becomes the mean of its 3 by 3 block in every step.</source>
        <translation>Con qué rapidez se extiende el rastro. Con el inverso del paso de tiempo, una celda toma en cada paso la media de su bloque de 3 por 3.</translation>
    </message>
    <message>
        <source>How quickly the trail fades. At 6, a tenth goes in a step of 1/60 s.</source>
        <translation>Con qué rapidez se desvanece el rastro. Con 6, se pierde un décimo en un paso de 1/60 s.</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>Aglomeración</translation>
    </message>
    <message>
        <source>A particle cannot enter a cell that holds this many others. With 0 there is no limit, and the network collapses into ropes.</source>
        <translation>Una partícula no puede entrar en una celda con tantas otras. Con 0 no hay límite, y la red se reduce a cuerdas.</translation>
    </message>
    <message>
        <source>Avoidance</source>
        <translation>Rechazo</translation>
    </message>
    <message>
        <source>How strongly a particle shuns the trails of other species.</source>
        <translation>Cuánto rehúye una partícula los rastros de otras especies.</translation>
    </message>
    <message>
        <source>What a particle is worth to whoever eats it.</source>
        <translation>Lo que vale una partícula para quien la come.</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Rastro</translation>
    </message>
    <message>
        <source>Drag to paint trail, which draws the mould.</source>
        <translation>Arrastre para pintar rastro, que atrae al moho.</translation>
    </message>
    <message>
        <source>Species, or empty for all</source>
        <translation>Especie; vacío: todas</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Drag to paint particles of one species.</source>
        <translation>Arrastre para pintar partículas de una especie.</translation>
    </message>
    <message>
        <source>as their trails</source>
        <translation>como sus rastros</translation>
    </message>
    <message>
        <source>Slime mould</source>
        <translation>Moho mucilaginoso</translation>
    </message>
    <message>
        <source>Trail, total</source>
        <translation>Rastro, total</translation>
    </message>
    <message>
        <source>Trail contrast</source>
        <translation>Contraste del rastro</translation>
    </message>
    <message>
        <source>trail of species 0</source>
        <translation>rastro de la especie 0</translation>
    </message>
    <message>
        <source>trail of species 1</source>
        <translation>rastro de la especie 1</translation>
    </message>
    <message>
        <source>trail of species 2</source>
        <translation>rastro de la especie 2</translation>
    </message>
    <message>
        <source>trail of species 3</source>
        <translation>rastro de la especie 3</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Progenitor</translation>
    </message>
    <message>
        <source>Regrowth</source>
        <translation>Rebrote</translation>
    </message>
    <message>
        <source>How quickly the eaten are replaced, at random places, up to the count.</source>
        <translation>Con qué rapidez se repone a los comidos, en lugares al azar, hasta la cantidad fijada.</translation>
    </message>
    <message>
        <source>How near the others must be to be fled.</source>
        <translation>A qué distancia deben estar los otros para huir de ellos.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>The strength of the link. A trail with a negative weight is shunned; for marks, it is the trail laid in a second.</source>
        <translation>La fuerza del vínculo. Un rastro con peso negativo se rehúye; al marcar, es el rastro dejado en un segundo.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>The arena&apos;s size from left to right.</source>
        <translation>El tamaño de la arena de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>The arena&apos;s size from top to bottom.</source>
        <translation>El tamaño de la arena de arriba abajo.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Agents bounce off a box, wrap round a torus, and are turned back by a circle.</source>
        <translation>Los agentes rebotan en una caja, dan la vuelta a un toro y son devueltos por un círculo.</translation>
    </message>
    <message>
        <source>box</source>
        <translation>caja</translation>
    </message>
    <message>
        <source>torus</source>
        <translation>toro</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>círculo</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Paso de tiempo</translation>
    </message>
    <message>
        <source>The time that one step stands for.</source>
        <translation>El tiempo que representa un paso.</translation>
    </message>
    <message>
        <source>Trail cell</source>
        <translation>Celda del rastro</translation>
    </message>
    <message>
        <source>The side of a cell in the fields that hold trails.</source>
        <translation>El lado de una celda en los campos que guardan rastros.</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Crías</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Drag to add members of the chosen population.</source>
        <translation>Arrastre para añadir miembros de la población elegida.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Drag to remove members of the chosen population, and their trail.</source>
        <translation>Arrastre para quitar miembros de la población elegida, y su rastro.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Drag to build a wall.</source>
        <translation>Arrastre para levantar un muro.</translation>
    </message>
    <message>
        <source>Erase walls</source>
        <translation>Borrar muros</translation>
    </message>
    <message>
        <source>Drag to remove walls.</source>
        <translation>Arrastre para quitar muros.</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous: it may be %2 or %3; write a decimal point, and no thousands separators</source>
        <translation>«%1» es ambiguo: puede ser %2 o %3; escriba un punto decimal y ningún separador de miles</translation>
    </message>
    <message>
        <source>%1: has more agents than the limit of %2</source>
        <translation>%1: tiene más agentes que el límite de %2</translation>
    </message>
    <message>
        <source>%1: a row may have at most %2 values</source>
        <translation>%1: una fila puede tener como máximo %2 valores</translation>
    </message>
    <message>
        <source>ffmpeg has stopped</source>
        <translation>ffmpeg se ha detenido</translation>
    </message>
    <message>
        <source>%1: would overwrite the input %2</source>
        <translation>%1: sobrescribiría la entrada %2</translation>
    </message>
    <message>
        <source>%1: holds no genome</source>
        <translation>%1: no contiene ningún genoma</translation>
    </message>
    <message>
        <source>%1: writing failed, and it ends at an earlier step: %2</source>
        <translation>%1: la escritura falló y el archivo termina en un paso anterior: %2</translation>
    </message>
    <message>
        <source>%1: this is no video&apos;s name; try one that ends in .mp4, .webm or .gif</source>
        <translation>%1: no es un nombre de vídeo; pruebe uno que termine en .mp4, .webm o .gif</translation>
    </message>
    <message>
        <source>this job array has only the task %1; give --shard %1/N instead of auto</source>
        <translation>este array de trabajos solo tiene la tarea %1; indique --shard %1/N en lugar de auto</translation>
    </message>
    <message>
        <source>run %1 (%2) has failed: %3</source>
        <translation>la ejecución %1 (%2) ha fallado: %3</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>failed runs, which have no rows: %1</source>
        <translation>ejecuciones fallidas, que no tienen filas: %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semilla %1</translation>
    </message>
    <message>
        <source>%1: holds shard %2 of this sweep, and this is shard %3/%4; put {shard} in --out, give --shard I/N, or delete the file</source>
        <translation>%1: contiene la porción %2 de este barrido, y esta es la porción %3/%4; ponga {shard} en --out, indique --shard I/N o borre el archivo</translation>
    </message>
    <message>
        <source>%1: placed agents get new random brains; --release %2=FILE gives them the genomes that --genomes has written</source>
        <translation>%1: los agentes colocados reciben cerebros nuevos al azar; --release %2=FILE les da los genomas que escribió --genomes</translation>
    </message>
    <message>
        <source>a step that took too long to wait for was abandoned</source>
        <translation>se abandonó un paso que tardaba demasiado</translation>
    </message>
    <message>
        <source>%1 have no genes</source>
        <translation>%1 no tienen genes</translation>
    </message>
    <message>
        <source>%1: the unknown column &quot;%2&quot; was skipped; %3</source>
        <translation>%1: se omitió la columna desconocida «%2»; %3</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 no tiene valor</translation>
    </message>
    <message>
        <source>%1: agents that were moved out of obstacles: %2</source>
        <translation>%1: agentes que se sacaron de los obstáculos: %2</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>Rama %1</translation>
    </message>
    <message>
        <source>that branch has been deleted</source>
        <translation>esa rama se ha borrado</translation>
    </message>
    <message>
        <source>there is no room for another branch; delete one in the Branches panel</source>
        <translation>no hay sitio para otra rama; borre una en el panel Ramas</translation>
    </message>
    <message>
        <source>a branch may have at most %1 bookmarks</source>
        <translation>una rama puede tener como máximo %1 marcadores</translation>
    </message>
    <message>
        <source>a command is invalid</source>
        <translation>una orden no es válida</translation>
    </message>
    <message>
        <source>a list is longer than it can be</source>
        <translation>una lista es más larga de lo posible</translation>
    </message>
    <message>
        <source>its parts do not fit together</source>
        <translation>sus partes no encajan</translation>
    </message>
    <message>
        <source>the journal is damaged</source>
        <translation>el diario está dañado</translation>
    </message>
    <message>
        <source>this version of Biotope does not repeat the saved run exactly, so only the steps that were stored whole can be shown: %1</source>
        <translation>esta versión de Biotope no repite con exactitud la ejecución guardada, así que solo pueden mostrarse los pasos guardados enteros: %1</translation>
    </message>
    <message>
        <source>its run has the steps %1 to %2, and not %3</source>
        <translation>su ejecución tiene los pasos %1 a %2, y no el %3</translation>
    </message>
    <message>
        <source>step %1 was taken on a graphics card and cannot be repeated; these were stored: %2</source>
        <translation>el paso %1 se dio en una tarjeta gráfica y no puede repetirse; se guardaron estos: %2</translation>
    </message>
    <message>
        <source>the only branch cannot be deleted</source>
        <translation>la única rama no puede borrarse</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>el nombre</translation>
    </message>
    <message>
        <source>the change of %1</source>
        <translation>el cambio de %1</translation>
    </message>
    <message>
        <source>the change of the walls</source>
        <translation>el cambio de los muros</translation>
    </message>
    <message>
        <source>the change of the links</source>
        <translation>el cambio de los vínculos</translation>
    </message>
    <message>
        <source>the renaming of %1</source>
        <translation>el cambio de nombre de %1</translation>
    </message>
    <message>
        <source>the adding of %1</source>
        <translation>la adición de %1</translation>
    </message>
    <message>
        <source>the removal of %1</source>
        <translation>la eliminación de %1</translation>
    </message>
    <message>
        <source>the stroke on %1</source>
        <translation>el trazo en %1</translation>
    </message>
    <message>
        <source>the change to a creature</source>
        <translation>el cambio en una criatura</translation>
    </message>
    <message>
        <source>the restart</source>
        <translation>el reinicio</translation>
    </message>
    <message>
        <source>%1, by going back to step %2</source>
        <translation>%1, volviendo al paso %2</translation>
    </message>
    <message>
        <source>the graphics card cannot step a world with zones, events or cycles</source>
        <translation>la tarjeta gráfica no puede calcular un mundo con zonas, eventos o ciclos</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a list of %2 numbers here, not of %3</source>
        <translation>&quot;%1&quot; necesita aquí una lista de %2 números, no de %3</translation>
    </message>
    <message>
        <source>a zone has only one of %1</source>
        <translation>una zona tiene solo uno de %1</translation>
    </message>
    <message>
        <source>a zone needs a name, and one of %1</source>
        <translation>una zona necesita un nombre y uno de %1</translation>
    </message>
    <message>
        <source>this cycle lacks %1</source>
        <translation>a este ciclo le falta %1</translation>
    </message>
    <message>
        <source>an event needs a step, as in at = 600</source>
        <translation>un evento necesita un paso, como en at = 600</translation>
    </message>
    <message>
        <source>this is not a whole PNG picture (%1)</source>
        <translation>esto no es una imagen PNG completa (%1)</translation>
    </message>
    <message>
        <source>a picture may have at most %1 pixels on a side, and this has %2 by %3</source>
        <translation>una imagen puede tener como mucho %1 píxeles de lado, y esta tiene %2 por %3</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Hierba</translation>
    </message>
    <message>
        <source>Plants that grow back, for grazers and ants.</source>
        <translation>Plantas que rebrotan, para herbívoros y hormigas.</translation>
    </message>
    <message>
        <source>Grazers</source>
        <translation>Herbívoros</translation>
    </message>
    <message>
        <source>Evolving creatures that live on grass and algae.</source>
        <translation>Criaturas que evolucionan y viven de hierba y algas.</translation>
    </message>
    <message>
        <source>Predators</source>
        <translation>Depredadores</translation>
    </message>
    <message>
        <source>Evolving creatures that live on grazers, flocks and fish.</source>
        <translation>Criaturas que evolucionan y viven de herbívoros, bandadas y peces.</translation>
    </message>
    <message>
        <source>Birds that wheel together, and flee predators.</source>
        <translation>Aves que giran juntas y huyen de los depredadores.</translation>
    </message>
    <message>
        <source>Mould</source>
        <translation>Moho</translation>
    </message>
    <message>
        <source>A slime mould that weaves a network between the grass.</source>
        <translation>Un moho que teje una red entre la hierba.</translation>
    </message>
    <message>
        <source>Drifting colonies that divide.</source>
        <translation>Colonias a la deriva que se dividen.</translation>
    </message>
    <message>
        <source>Schools that live on algae, and flee predators.</source>
        <translation>Bancos que viven de algas y huyen de los depredadores.</translation>
    </message>
    <message>
        <source>A nest that gathers grass along its trails.</source>
        <translation>Un nido que recoge hierba por sus rastros.</translation>
    </message>
    <message>
        <source>%1 are a list, so each begins with [[%1]] in double brackets</source>
        <translation>%1 es una lista, así que cada uno empieza con [[%1]] entre corchetes dobles</translation>
    </message>
    <message>
        <source>an event is written STEP:KEY=VALUE, not &quot;%1&quot;</source>
        <translation>un evento se escribe PASO:CLAVE=VALOR, no &quot;%1&quot;</translation>
    </message>
    <message>
        <source>step %1 has passed, for this world is at step %2</source>
        <translation>el paso %1 ya pasó, pues este mundo está en el paso %2</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>As food</source>
        <translation>Como alimento</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Rumbo</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Sentidos</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>it began with agents that were placed, or from a saved world</source>
        <translation>empezó con agentes colocados o desde un mundo guardado</translation>
    </message>
    <message>
        <source>some of its steps were taken on a graphics card, or have been forgotten</source>
        <translation>algunos pasos se dieron en una tarjeta gráfica o se han olvidado</translation>
    </message>
    <message>
        <source>at step %1 it was edited in a way that no event can express</source>
        <translation>en el paso %1 se editó de un modo que ningún evento puede expresar</translation>
    </message>
    <message>
        <source>its settings were changed, and the snapshot does not say when</source>
        <translation>sus ajustes cambiaron, y el archivo no dice cuándo</translation>
    </message>
    <message>
        <source>a population was removed before it began, which changes the others&apos; random numbers</source>
        <translation>se quitó una población antes de empezar, lo que cambia los números aleatorios de las demás</translation>
    </message>
    <message>
        <source>the change of the zones</source>
        <translation>el cambio de las zonas</translation>
    </message>
    <message>
        <source>the change of the schedule</source>
        <translation>el cambio del calendario</translation>
    </message>
    <message>
        <source>a zone&apos;s coordinates must be within %1</source>
        <translation>las coordenadas de una zona deben estar dentro de %1</translation>
    </message>
    <message>
        <source>a rectangle is [left, top, right, bottom], with left less than right and top less than bottom</source>
        <translation>un rectángulo es [izquierda, arriba, derecha, abajo], con izquierda menor que derecha y arriba menor que abajo</translation>
    </message>
    <message>
        <source>a disc is [x, y, radius], with a radius above 0</source>
        <translation>un disco es [x, y, radio], con un radio mayor que 0</translation>
    </message>
    <message>
        <source>a polygon has from 3 to %1 corners, each written [x, y]</source>
        <translation>un polígono tiene de 3 a %1 vértices, cada uno escrito [x, y]</translation>
    </message>
    <message>
        <source>this polygon is no area, because its sides cross</source>
        <translation>este polígono no es un área, porque sus lados se cruzan</translation>
    </message>
    <message>
        <source>this polygon is no area, because its corners are on one line</source>
        <translation>este polígono no es un área, porque sus vértices están en línea</translation>
    </message>
    <message>
        <source>a painted zone has from 1 to %1 strokes, each written [x1, y1, x2, y2, radius], and the first cannot erase</source>
        <translation>una zona pintada tiene de 1 a %1 trazos, cada uno escrito [x1, y1, x2, y2, radio], y el primero no puede borrar</translation>
    </message>
    <message>
        <source>rename the population &quot;%1&quot; first, because files have a list of that name</source>
        <translation>renombre primero la población &quot;%1&quot;, porque los archivos tienen una lista con ese nombre</translation>
    </message>
    <message>
        <source>a world may have at most %1 zones, %2 events and %3 cycles</source>
        <translation>un mundo puede tener como mucho %1 zonas, %2 eventos y %3 ciclos</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name: use up to 40 letters, digits, spaces, _ and -</source>
        <translation>&quot;%1&quot; no puede ser un nombre: use hasta 40 letras, cifras, espacios, _ y -</translation>
    </message>
    <message>
        <source>a world&apos;s pictures may have at most %1 pixels together</source>
        <translation>las imágenes de un mundo pueden sumar como mucho %1 píxeles</translation>
    </message>
    <message>
        <source>a cycle cannot drive another cycle</source>
        <translation>un ciclo no puede mover otro ciclo</translation>
    </message>
    <message>
        <source>an event needs set, add, remove or cull</source>
        <translation>un evento necesita set, add, remove o cull</translation>
    </message>
    <message>
        <source>%1 cannot change while the world runs, so no event or cycle can set it</source>
        <translation>%1 no puede cambiar con el mundo en marcha, así que ningún evento o ciclo puede fijarlo</translation>
    </message>
    <message>
        <source>nobody can start in the zone &quot;%1&quot;, because none of it is in the arena</source>
        <translation>nadie puede empezar en la zona &quot;%1&quot;, porque queda fuera de la arena</translation>
    </message>
    <message>
        <source>the picture of &quot;%1&quot; is too grainy to be solid: its bright parts may have a border of at most %2 pixels</source>
        <translation>la imagen de &quot;%1&quot; es demasiado granulada para ser sólida: el borde de sus partes claras puede tener como mucho %2 píxeles</translation>
    </message>
    <message>
        <source>a cycle drives %1; set cycles.%2.low and cycles.%2.high instead</source>
        <translation>un ciclo mueve %1; fije en su lugar cycles.%2.low y cycles.%2.high</translation>
    </message>
    <message>
        <source>there is no zone &quot;%1&quot;; %2</source>
        <translation>no hay ninguna zona &quot;%1&quot;; %2</translation>
    </message>
    <message>
        <source>this world has no zones</source>
        <translation>este mundo no tiene zonas</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólida</translation>
    </message>
    <message>
        <source>Nothing enters solid ground, or sees through it.</source>
        <translation>Nada entra en terreno sólido ni ve a través de él.</translation>
    </message>
    <message>
        <source>Current to the right</source>
        <translation>Corriente a la derecha</translation>
    </message>
    <message>
        <source>How quickly the water carries along all that is not rooted.</source>
        <translation>La rapidez con que el agua arrastra todo lo que no tiene raíces.</translation>
    </message>
    <message>
        <source>Current downward</source>
        <translation>Corriente hacia abajo</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>The steps that one round of the cycle takes.</source>
        <translation>Los pasos que dura una vuelta del ciclo.</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pasos</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>The share of a period that has passed at the start.</source>
        <translation>La parte de un periodo que ha pasado al empezar.</translation>
    </message>
    <message>
        <source>A sine starts at its mean, and rises. A square is high for half a period, and then low.</source>
        <translation>Un seno empieza en su media y sube. Una onda cuadrada está alta medio periodo, y luego baja.</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>seno</translation>
    </message>
    <message>
        <source>square</source>
        <translation>cuadrada</translation>
    </message>
    <message>
        <source>How many newcomers arrive.</source>
        <translation>Cuántos llegan.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>How many are taken away, by lot.</source>
        <translation>Cuántos se quitan, por sorteo.</translation>
    </message>
    <message>
        <source>Remove a share</source>
        <translation>Quitar una parte</translation>
    </message>
    <message>
        <source>The share that is taken away, by lot.</source>
        <translation>La parte que se quita, por sorteo.</translation>
    </message>
    <message>
        <source>%1 cannot vary by place; these can: %2</source>
        <translation>%1 no puede variar según el lugar; estos sí: %2</translation>
    </message>
    <message>
        <source>%1 cannot vary by place</source>
        <translation>%1 no puede variar según el lugar</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>The zone in which the population starts, and starts anew.</source>
        <translation>La zona en que la población empieza y vuelve a empezar.</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>cualquier lugar</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Cycle %1</source>
        <translation>Ciclo %1</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Evento %1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>The event happens once this many steps have been taken.</source>
        <translation>El evento ocurre tras este número de pasos.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a population: begin with a letter, and use up to 40 letters, digits, spaces, _ and -</source>
        <translation>&quot;%1&quot; no puede nombrar una población: empiece con una letra y use hasta 40 letras, cifras, espacios, _ y -</translation>
    </message>
    <message>
        <source>%1 eats %2</source>
        <translation>%1 come %2</translation>
    </message>
    <message>
        <source>%1 flees %2</source>
        <translation>%1 huye de %2</translation>
    </message>
    <message>
        <source>%1 follows %2</source>
        <translation>%1 sigue a %2</translation>
    </message>
    <message>
        <source>%1 marks %2</source>
        <translation>%1 marca %2</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>Soft edge</source>
        <translation>Borde suave</translation>
    </message>
    <message>
        <source>How far beyond its border the zone fades out.</source>
        <translation>Hasta dónde se desvanece la zona más allá de su borde.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Rest angle</source>
        <translation>Ángulo de reposo</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Flexión</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>its parent must be an earlier limb, not %1</source>
        <translation>debe colgar de un miembro anterior, no de %1</translation>
    </message>
    <message>
        <source>a body has from 1 to %1 limbs, not %2</source>
        <translation>un cuerpo tiene de 1 a %1 miembros, no %2</translation>
    </message>
    <message>
        <source>limb %1: %2</source>
        <translation>miembro %1: %2</translation>
    </message>
    <message>
        <source>Swimmers</source>
        <translation>Nadadores</translation>
    </message>
    <message>
        <source>Jointed creatures that must learn to swim to the grass.</source>
        <translation>Criaturas articuladas que deben aprender a nadar hasta la hierba.</translation>
    </message>
    <message>
        <source>Turns towards %1.</source>
        <translation>Gira hacia %1.</translation>
    </message>
    <message>
        <source>Turns away from %1.</source>
        <translation>Se aparta de %1.</translation>
    </message>
    <message>
        <source>Turns towards %1 ahead.</source>
        <translation>Gira hacia %1 por delante.</translation>
    </message>
    <message>
        <source>Turns away from %1 ahead.</source>
        <translation>Se aparta de %1 por delante.</translation>
    </message>
    <message>
        <source>Turns towards %1 behind it.</source>
        <translation>Gira hacia %1 por detrás.</translation>
    </message>
    <message>
        <source>Turns away from %1 behind it.</source>
        <translation>Se aparta de %1 por detrás.</translation>
    </message>
    <message>
        <source>Speeds up near %1.</source>
        <translation>Acelera cerca de %1.</translation>
    </message>
    <message>
        <source>Slows down near %1.</source>
        <translation>Frena cerca de %1.</translation>
    </message>
    <message>
        <source>Ignores %1.</source>
        <translation>Ignora %1.</translation>
    </message>
    <message>
        <source>Reacts to %1, but in no one direction.</source>
        <translation>Reacciona ante %1, pero sin una dirección clara.</translation>
    </message>
    <message>
        <source>threats</source>
        <translation>amenazas</translation>
    </message>
    <message>
        <source>With nothing in sight, it hardly moves.</source>
        <translation>Sin nada a la vista, apenas se mueve.</translation>
    </message>
    <message>
        <source>With nothing in sight, it circles to the left.</source>
        <translation>Sin nada a la vista, da vueltas a la izquierda.</translation>
    </message>
    <message>
        <source>With nothing in sight, it goes straight on.</source>
        <translation>Sin nada a la vista, sigue recto.</translation>
    </message>
    <message>
        <source>With nothing in sight, it circles to the right.</source>
        <translation>Sin nada a la vista, da vueltas a la derecha.</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>delante</translation>
    </message>
    <message>
        <source>ahead right</source>
        <translation>delante derecha</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>behind right</source>
        <translation>detrás derecha</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>detrás</translation>
    </message>
    <message>
        <source>behind left</source>
        <translation>detrás izquierda</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>ahead left</source>
        <translation>delante izquierda</translation>
    </message>
    <message>
        <source>ray %1</source>
        <translation>rayo %1</translation>
    </message>
    <message>
        <source>this brain has %1 inputs and %2 outputs, but hunters need %3 or %4, and 2</source>
        <translation>este cerebro tiene %1 entradas y %2 salidas, pero los cazadores necesitan %3 o %4, y 2</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Ojos</translation>
    </message>
    <message>
        <source>A ray meets only what lies on it. A sector takes in all that lies in its direction, with a channel for each class of thing.</source>
        <translation>Un rayo solo encuentra lo que está sobre él. Un sector abarca todo lo que hay en su dirección, con un canal para cada clase de cosa.</translation>
    </message>
    <message>
        <source>rays</source>
        <translation>rayos</translation>
    </message>
    <message>
        <source>sectors</source>
        <translation>sectores</translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation>Simétrico</translation>
    </message>
    <message>
        <source>The brain also runs on the mirror image of what it sees, so what it learns for one side holds for both.</source>
        <translation>El cerebro también procesa la imagen especular de lo que ve, así que lo aprendido para un lado vale para ambos.</translation>
    </message>
    <message>
        <source>Net speed</source>
        <translation>Velocidad neta</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmentos</translation>
    </message>
    <message>
        <source>steer</source>
        <translation>timón</translation>
    </message>
    <message>
        <source>effort</source>
        <translation>esfuerzo</translation>
    </message>
    <message>
        <source>this brain has %1 inputs and %2 outputs, but swimmers need %3 and 2</source>
        <translation>este cerebro tiene %1 entradas y %2 salidas, pero los nadadores necesitan %3 y 2</translation>
    </message>
    <message>
        <source>a swimmer lacks its body or its brain</source>
        <translation>a un nadador le falta el cuerpo o el cerebro</translation>
    </message>
    <message>
        <source>Net speed, mean</source>
        <translation>Velocidad neta, media</translation>
    </message>
    <message>
        <source>Segments, mean</source>
        <translation>Segmentos, media</translation>
    </message>
    <message>
        <source>Share with pairs</source>
        <translation>Proporción con pares</translation>
    </message>
    <message>
        <source>How many swimmers with random bodies the world starts with.</source>
        <translation>Con cuántos nadadores de cuerpo aleatorio empieza el mundo.</translation>
    </message>
    <message>
        <source>The chance that each number of a child&apos;s body changes a little.</source>
        <translation>La probabilidad de que cada número del cuerpo de una cría cambie un poco.</translation>
    </message>
    <message>
        <source>Limb mutation</source>
        <translation>Mutación de miembros</translation>
    </message>
    <message>
        <source>The chance that a child gains or loses a limb, or that one becomes or stops being a pair.</source>
        <translation>La probabilidad de que una cría gane o pierda un miembro, o de que uno pase a ser o deje de ser un par.</translation>
    </message>
    <message>
        <source>Thickness of the water</source>
        <translation>Espesor del agua</translation>
    </message>
    <message>
        <source>Thick water makes the same stroke cost more. It does not change how far the stroke leads.</source>
        <translation>En agua espesa la misma brazada cuesta más. No cambia cuánto avanza.</translation>
    </message>
    <message>
        <source>Grip of the water</source>
        <translation>Agarre del agua</translation>
    </message>
    <message>
        <source>How many times a limb&apos;s drag along itself its drag sideways is. At 1, nothing can swim.</source>
        <translation>Cuántas veces mayor es el arrastre lateral de un miembro que el longitudinal. Con 1, nada puede nadar.</translation>
    </message>
    <message>
        <source>Cost of living</source>
        <translation>Coste de vivir</translation>
    </message>
    <message>
        <source>The energy that any swimmer loses in a second.</source>
        <translation>La energía que pierde cualquier nadador en un segundo.</translation>
    </message>
    <message>
        <source>Cost of length</source>
        <translation>Coste de la longitud</translation>
    </message>
    <message>
        <source>The energy that each unit of length of its limbs costs in a second.</source>
        <translation>La energía que cuesta por segundo cada unidad de longitud de sus miembros.</translation>
    </message>
    <message>
        <source>Cost of strokes</source>
        <translation>Coste de las brazadas</translation>
    </message>
    <message>
        <source>The energy that a million units of work against the water cost.</source>
        <translation>La energía que cuesta un millón de unidades de trabajo contra el agua.</translation>
    </message>
    <message>
        <source>How many times its prey&apos;s food a swimmer gains. Plants and algae give all of theirs.</source>
        <translation>Cuántas veces el alimento de su presa gana un nadador. Plantas y algas dan todo el suyo.</translation>
    </message>
    <message>
        <source>Energy at birth</source>
        <translation>Energía al nacer</translation>
    </message>
    <message>
        <source>What a parent hands to a child, as soon as it has twice this.</source>
        <translation>Lo que un progenitor da a una cría, en cuanto tiene el doble.</translation>
    </message>
    <message>
        <source>The age at which a swimmer dies. With 0 none dies of age.</source>
        <translation>La edad a la que muere un nadador. Con 0 ninguno muere de viejo.</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>Boca</translation>
    </message>
    <message>
        <source>The radius of the head, with which a swimmer eats and by which it is caught.</source>
        <translation>El radio de la cabeza, con la que un nadador come y por la que es atrapado.</translation>
    </message>
    <message>
        <source>Eat head first</source>
        <translation>Comer de frente</translation>
    </message>
    <message>
        <source>How far a swimmer senses food, threats and walls.</source>
        <translation>Hasta dónde percibe un nadador alimento, amenazas y muros.</translation>
    </message>
    <message>
        <source>How far a child&apos;s body may be from the founder of a species for it to belong.</source>
        <translation>Cuánto puede diferir el cuerpo de una cría del fundador de una especie para pertenecer a ella.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>ate %1 #%2</source>
        <translation>comió %1 #%2</translation>
    </message>
    <message>
        <source>bore #%1</source>
        <translation>tuvo a #%1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Born at step</source>
        <translation>Nació en el paso</translation>
    </message>
    <message>
        <source>Meals of plants</source>
        <translation>Plantas comidas</translation>
    </message>
    <message>
        <source>Meals of prey</source>
        <translation>Presas comidas</translation>
    </message>
    <message>
        <source>Living children</source>
        <translation>Crías vivas</translation>
    </message>
    <message>
        <source>a brain with %1 inputs was adapted to the %2 of these %3, and will not behave quite as it did</source>
        <translation>un cerebro de %1 entradas se adaptó a las %2 de estos %3, y no se comportará del todo igual</translation>
    </message>
    <message>
        <source>Blind to</source>
        <translation>Ciego a</translation>
    </message>
    <message>
        <source>A class of things that reads as empty, to measure what seeing it is worth.</source>
        <translation>Una clase de cosas que se lee como vacío, para medir cuánto vale verla.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>A swimmer eats only while it makes headway, so none gains by swimming tail first.</source>
        <translation>Un nadador solo come mientras avanza, así que ninguno gana nadando de cola.</translation>
    </message>
    <message>
        <source>the graphics card cannot step a world with written rules</source>
        <translation>la tarjeta gráfica no puede calcular un mundo con reglas escritas</translation>
    </message>
    <message>
        <source>unknown field &quot;%1&quot;; %2</source>
        <translation>campo desconocido «%1»; %2</translation>
    </message>
    <message>
        <source>it has no Agent or Field, so there is nothing to run; a Trait needs a scenario that gives it to a population</source>
        <translation>no tiene Agent ni Field, así que no hay nada que ejecutar; un Trait necesita un escenario que lo dé a una población</translation>
    </message>
    <message>
        <source>a world may have at most %1 files of rules</source>
        <translation>un mundo puede tener como máximo %1 archivos de reglas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a .rules file beside a scenario&apos;s file</source>
        <translation>«%1» no es un archivo .rules junto al archivo de un escenario</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be called, with brackets: %1(…)</source>
        <translation>«%1» debe llamarse con paréntesis: %1(…)</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;, such as &quot;%2 = state(0.0)&quot; would declare; %3</source>
        <translation>%1 no tiene «%2», como lo declararía «%2 = state(0.0)»; %3</translation>
    </message>
    <message>
        <source>each %1 has its own &quot;%2&quot;; read it from self, or from one that near() finds</source>
        <translation>cada %1 tiene su propio «%2»; léalo de self o de uno que encuentre near()</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds %2, and this is a decimal number; declare it as state(0.0), or round the value with int()</source>
        <translation>«%1» guarda %2, y esto es un número decimal; declárelo como state(0.0) o redondee el valor con int()</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;</source>
        <translation>%1 no tiene «%2»</translation>
    </message>
    <message>
        <source>rules cannot change &quot;%1&quot;; what each changes for itself is declared with state()</source>
        <translation>las reglas no pueden cambiar «%1»; lo que cada uno cambia para sí se declara con state()</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used like this here, but only in: %2</source>
        <translation>«%1» no puede usarse así aquí, sino solo en: %2</translation>
    </message>
    <message>
        <source>a cell has 8 neighbours, or 4</source>
        <translation>una celda tiene 8 vecinas, o 4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a parameter, as in %1 = param(%2)</source>
        <translation>«%1» debe ser un parámetro, como en %1 = param(%2)</translation>
    </message>
    <message>
        <source>this must be a Field&apos;s state that holds decimal numbers, such as Grass.height</source>
        <translation>esto debe ser un estado de un Field con números decimales, como Grass.height</translation>
    </message>
    <message>
        <source>this needs an &quot;if&quot; before it, indented just as far</source>
        <translation>esto necesita un «if» antes, con la misma sangría</translation>
    </message>
    <message>
        <source>tabs and spaces are mixed here; indent with one or the other</source>
        <translation>aquí se mezclan tabulaciones y espacios; use solo una de las dos cosas</translation>
    </message>
    <message>
        <source>this line is indented differently from the lines around it; line it up with them</source>
        <translation>esta línea tiene otra sangría que las de alrededor; alinéela con ellas</translation>
    </message>
    <message>
        <source>this is nested more than %1 deep; split it up</source>
        <translation>esto tiene más de %1 niveles de anidamiento; divídalo</translation>
    </message>
    <message>
        <source>an indented line must follow this one; write &quot;pass&quot; if there is nothing to do</source>
        <translation>a esta línea debe seguirle una con sangría; escriba «pass» si no hay nada que hacer</translation>
    </message>
    <message>
        <source>nothing ever runs &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>nada ejecuta «%1»; ¿quiso decir «%2»?</translation>
    </message>
    <message>
        <source>a Field cannot have traits; write the rules into its class</source>
        <translation>un Field no puede tener rasgos; escriba las reglas en su clase</translation>
    </message>
    <message>
        <source>unknown trait &quot;%1&quot;; %2</source>
        <translation>rasgo desconocido «%1»; %2</translation>
    </message>
    <message>
        <source>a file of rules may have at most %1 bytes</source>
        <translation>un archivo de reglas puede tener como máximo %1 bytes</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is declared twice; give one of them another name</source>
        <translation>«%1» se declara dos veces; dé otro nombre a uno de ellos</translation>
    </message>
    <message>
        <source>a class holds only declarations and methods; put this into a method, such as &quot;def step(self):&quot;</source>
        <translation>una clase solo contiene declaraciones y métodos; ponga esto en un método, como «def step(self):»</translation>
    </message>
    <message>
        <source>a method must follow this line</source>
        <translation>a esta línea debe seguirle un método</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning already; choose another name</source>
        <translation>«%1» ya tiene un significado; elija otro nombre</translation>
    </message>
    <message>
        <source>a class may declare at most %1 names</source>
        <translation>una clase puede declarar como máximo %1 nombres</translation>
    </message>
    <message>
        <source>a method&apos;s first parameter is self, as in &quot;def %1(self):&quot;</source>
        <translation>el primer parámetro de un método es self, como en «def %1(self):»</translation>
    </message>
    <message>
        <source>this must be %1, but it is %2</source>
        <translation>esto debe ser %1, pero es %2</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>this must be from %1 to %2</source>
        <translation>esto debe estar entre %1 y %2</translation>
    </message>
    <message>
        <source>the number of values is wrong; write it as in %1</source>
        <translation>el número de valores es incorrecto; escríbalo como en %1</translation>
    </message>
    <message>
        <source>the lowest value must be under the highest, and the first value between them</source>
        <translation>el valor mínimo debe ser menor que el máximo, y el primero debe estar entre ambos</translation>
    </message>
    <message>
        <source>cells do not breed, and so have no genes; use state()</source>
        <translation>las celdas no se reproducen y no tienen genes; use state()</translation>
    </message>
    <message>
        <source>only classes, functions and constants stand at the left margin; indent this into a method</source>
        <translation>en el margen izquierdo solo van clases, funciones y constantes; meta esto en un método</translation>
    </message>
    <message>
        <source>a world may have at most %1 classes</source>
        <translation>un mundo puede tener como máximo %1 clases</translation>
    </message>
    <message>
        <source>unknown population &quot;%1&quot;; %2</source>
        <translation>población desconocida «%1»; %2</translation>
    </message>
    <message>
        <source>this line needs a population of &quot;%1&quot;, and the world would have none</source>
        <translation>esta línea necesita una población de «%1», y el mundo no tendría ninguna</translation>
    </message>
    <message>
        <source>a trait can read &quot;%1&quot; of %2, but not change it</source>
        <translation>un rasgo puede leer «%1» de %2, pero no cambiarlo</translation>
    </message>
    <message>
        <source>mix() takes two colours such as &quot;#ff8800&quot;, two numbers or two vectors</source>
        <translation>mix() toma dos colores como &quot;#ff8800&quot;, dos números o dos vectores</translation>
    </message>
    <message>
        <source>a colour is written as &quot;#ff8800&quot;, or made by mix(), rgb() or hue()</source>
        <translation>un color se escribe como &quot;#ff8800&quot; o se crea con mix(), rgb() o hue()</translation>
    </message>
    <message>
        <source>whole numbers end at %1; write a larger one with a decimal point</source>
        <translation>los enteros terminan en %1; escriba uno mayor con punto decimal</translation>
    </message>
    <message>
        <source>the shape is a name in quotes, as in shape = &quot;arrow&quot;; %1</source>
        <translation>la forma es un nombre entre comillas, como en shape = &quot;arrow&quot;; %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must return a number, but it gives %2</source>
        <translation>«%1» debe devolver un número, pero da %2</translation>
    </message>
    <message>
        <source>there would be %1 cells to occupy, but the limit is %2; shrink the world or raise &quot;cell&quot;</source>
        <translation>habría %1 celdas que ocupar, pero el límite es %2; reduzca el mundo o aumente «cell»</translation>
    </message>
    <message>
        <source>rules import nothing; remove this line, for sqrt, sin, random and the like are there already</source>
        <translation>las reglas no importan nada; quite esta línea, pues sqrt, sin, random y demás ya están</translation>
    </message>
    <message>
        <source>rules are a small part of Python, and have no &quot;%1&quot;</source>
        <translation>las reglas son una pequeña parte de Python y no tienen «%1»</translation>
    </message>
    <message>
        <source>this bracket closes nothing; remove it, or open one before it</source>
        <translation>este paréntesis no cierra nada; quítelo o abra uno antes</translation>
    </message>
    <message>
        <source>the line should end here; is an operator such as + or * missing?</source>
        <translation>la línea debería terminar aquí; ¿falta un operador como + o *?</translation>
    </message>
    <message>
        <source>the character U+%1 cannot stand here; word processors put in such quotes, dashes and spaces, so type it anew</source>
        <translation>el carácter U+%1 no puede ir aquí; los procesadores de texto ponen tales comillas, guiones y espacios, así que escríbalo de nuevo</translation>
    </message>
    <message>
        <source>a value is missing here, such as a number or a name</source>
        <translation>aquí falta un valor, como un número o un nombre</translation>
    </message>
    <message>
        <source>a name is missing here</source>
        <translation>aquí falta un nombre</translation>
    </message>
    <message>
        <source>a single = assigns; compare with ==</source>
        <translation>un solo = asigna; compare con ==</translation>
    </message>
    <message>
        <source>a colon is missing here</source>
        <translation>aquí faltan dos puntos</translation>
    </message>
    <message>
        <source>this bracket is not closed, or a comma or an operator is missing inside it</source>
        <translation>este paréntesis no se cierra, o dentro falta una coma o un operador</translation>
    </message>
    <message>
        <source>brackets must follow a function&apos;s name, as in &quot;def step(self):&quot;</source>
        <translation>al nombre de una función deben seguirle paréntesis, como en «def step(self):»</translation>
    </message>
    <message>
        <source>this text has no closing quote</source>
        <translation>a este texto le falta la comilla de cierre</translation>
    </message>
    <message>
        <source>a letter cannot follow a number; to multiply, write 2 * x</source>
        <translation>a un número no puede seguirle una letra; para multiplicar, escriba 2 * x</translation>
    </message>
    <message>
        <source>&quot;in&quot; is missing here, as in &quot;for other in self.near(10):&quot;</source>
        <translation>aquí falta «in», como en «for other in self.near(10):»</translation>
    </message>
    <message>
        <source>&quot;else&quot; is missing here, as in &quot;1 if hungry else 0&quot;</source>
        <translation>aquí falta «else», como en «1 if hungry else 0»</translation>
    </message>
    <message>
        <source>a declaration cannot use &quot;%1&quot;; work the value out in &quot;def start(self):&quot;</source>
        <translation>una declaración no puede usar «%1»; calcule el valor en «def start(self):»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot join %2 and %3; make a vector with vec(x, y), or a number with length(v), v.x or v.y</source>
        <translation>«%1» no puede unir %2 y %3; cree un vector con vec(x, y), o un número con length(v), v.x o v.y</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot join %2 and %3</source>
        <translation>«%1» no puede unir %2 y %3</translation>
    </message>
    <message>
        <source>True or False</source>
        <translation>True o False</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>a decimal number</source>
        <translation>un número decimal</translation>
    </message>
    <message>
        <source>a vector</source>
        <translation>un vector</translation>
    </message>
    <message>
        <source>a colour</source>
        <translation>un color</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>un texto</translation>
    </message>
    <message>
        <source>an agent</source>
        <translation>un agente</translation>
    </message>
    <message>
        <source>several cells</source>
        <translation>varias celdas</translation>
    </message>
    <message>
        <source>a range</source>
        <translation>un rango</translation>
    </message>
    <message>
        <source>a class</source>
        <translation>una clase</translation>
    </message>
    <message>
        <source>a value that is missing, or of another type, in some cases</source>
        <translation>un valor que en algunos casos falta o es de otro tipo</translation>
    </message>
    <message>
        <source>this must be a vector, such as vec(x, y), but it is %1</source>
        <translation>esto debe ser un vector, como vec(x, y), pero es %1</translation>
    </message>
    <message>
        <source>&quot;is&quot; only compares agents and None; compare numbers with ==</source>
        <translation>«is» solo compara agentes y None; compare números con ==</translation>
    </message>
    <message>
        <source>A kind of creature.</source>
        <translation>Un tipo de criatura.</translation>
    </message>
    <message>
        <source>A grid of square cells over the arena.</source>
        <translation>Una cuadrícula de celdas sobre la arena.</translation>
    </message>
    <message>
        <source>Columns and rules that any population can be given.</source>
        <translation>Columnas y reglas que pueden darse a cualquier población.</translation>
    </message>
    <message>
        <source>A slider, which zones, events and sweeps can vary.</source>
        <translation>Un deslizador, que zonas, eventos y barridos pueden variar.</translation>
    </message>
    <message>
        <source>A value that each has for itself, and may change.</source>
        <translation>Un valor que cada uno tiene para sí y puede cambiar.</translation>
    </message>
    <message>
        <source>A value that children inherit, with mutation.</source>
        <translation>Un valor que las crías heredan, con mutación.</translation>
    </message>
    <message>
        <source>Makes a statistic of the next method: its mean over all.</source>
        <translation>Hace del método siguiente una estadística: su media entre todos.</translation>
    </message>
    <message>
        <source>Makes a statistic of the next method: its sum over all.</source>
        <translation>Hace del método siguiente una estadística: su suma entre todos.</translation>
    </message>
    <message>
        <source>How many there are at the start.</source>
        <translation>Cuántos hay al principio.</translation>
    </message>
    <message>
        <source>The side of a cell.</source>
        <translation>El lado de una celda.</translation>
    </message>
    <message>
        <source>How far a child&apos;s gene strays, as a share of its range.</source>
        <translation>Cuánto se aparta el gen de una cría, como fracción de su rango.</translation>
    </message>
    <message>
        <source>Runs once for each that has no parent.</source>
        <translation>Se ejecuta una vez para cada uno que no tiene progenitor.</translation>
    </message>
    <message>
        <source>Runs for each meal that eat() or take() has won.</source>
        <translation>Se ejecuta por cada comida que eat() o take() ha ganado.</translation>
    </message>
    <message>
        <source>Runs for each child.</source>
        <translation>Se ejecuta para cada cría.</translation>
    </message>
    <message>
        <source>What it is worth to whoever eats it.</source>
        <translation>Lo que vale para quien lo come.</translation>
    </message>
    <message>
        <source>The colour that it is drawn in.</source>
        <translation>El color con que se dibuja.</translation>
    </message>
    <message>
        <source>The size that it is drawn at.</source>
        <translation>El tamaño con que se dibuja.</translation>
    </message>
    <message>
        <source>One of disc, creature, arrow, fish and ant.</source>
        <translation>Uno de disc, creature, arrow, fish y ant.</translation>
    </message>
    <message>
        <source>The others that are closer than the radius; by default, of one&apos;s own population.</source>
        <translation>Los otros que están más cerca que el radio; por defecto, de la propia población.</translation>
    </message>
    <message>
        <source>The nearest of those, or None.</source>
        <translation>El más cercano de ellos, o None.</translation>
    </message>
    <message>
        <source>Moves by a vector, as far as walls allow.</source>
        <translation>Se mueve según un vector, hasta donde lo permitan los muros.</translation>
    </message>
    <message>
        <source>Asks to move to a cell that only one may have; without a place, to any that is free.</source>
        <translation>Pide ir a una celda que solo uno puede tener; sin lugar, a cualquiera libre.</translation>
    </message>
    <message>
        <source>Asks to eat another. If several ask, the lot decides.</source>
        <translation>Pide comerse a otro. Si lo piden varios, decide la suerte.</translation>
    </message>
    <message>
        <source>Asks for an amount from a cell.</source>
        <translation>Pide una cantidad de una celda.</translation>
    </message>
    <message>
        <source>Adds an amount to a cell.</source>
        <translation>Añade una cantidad a una celda.</translation>
    </message>
    <message>
        <source>The cell of a field that lies at a place.</source>
        <translation>La celda de un campo que está en un lugar.</translation>
    </message>
    <message>
        <source>A number that no other of its population has.</source>
        <translation>Un número que no tiene ningún otro de su población.</translation>
    </message>
    <message>
        <source>The part that runs from left to right.</source>
        <translation>La parte que va de izquierda a derecha.</translation>
    </message>
    <message>
        <source>The part that runs from top to bottom.</source>
        <translation>La parte que va de arriba abajo.</translation>
    </message>
    <message>
        <source>Where it is, as a vector.</source>
        <translation>Dónde está, como vector.</translation>
    </message>
    <message>
        <source>How far it has moved in a second, as a vector.</source>
        <translation>Cuánto se ha movido en un segundo, como vector.</translation>
    </message>
    <message>
        <source>The vector from the asker to the other.</source>
        <translation>El vector de quien pregunta al otro.</translation>
    </message>
    <message>
        <source>How far the other is from the asker.</source>
        <translation>A qué distancia está el otro de quien pregunta.</translation>
    </message>
    <message>
        <source>A cell&apos;s number from the left, from 0.</source>
        <translation>El número de una celda desde la izquierda, desde 0.</translation>
    </message>
    <message>
        <source>A cell&apos;s number from the top, from 0.</source>
        <translation>El número de una celda desde arriba, desde 0.</translation>
    </message>
    <message>
        <source>The simulated time so far, in seconds.</source>
        <translation>El tiempo simulado hasta ahora, en segundos.</translation>
    </message>
    <message>
        <source>Half a turn, in radians.</source>
        <translation>Media vuelta, en radianes.</translation>
    </message>
    <message>
        <source>A whole turn, in radians.</source>
        <translation>Una vuelta entera, en radianes.</translation>
    </message>
    <message>
        <source>More than any number.</source>
        <translation>Más que cualquier número.</translation>
    </message>
    <message>
        <source>A vector.</source>
        <translation>Un vector.</translation>
    </message>
    <message>
        <source>The same direction with length 1, or a zero vector.</source>
        <translation>La misma dirección con longitud 1, o un vector nulo.</translation>
    </message>
    <message>
        <source>The length of a vector.</source>
        <translation>La longitud de un vector.</translation>
    </message>
    <message>
        <source>The vector of length 1 at an angle.</source>
        <translation>El vector de longitud 1 en un ángulo.</translation>
    </message>
    <message>
        <source>The angle of a vector, from -pi to pi.</source>
        <translation>El ángulo de un vector, de -pi a pi.</translation>
    </message>
    <message>
        <source>The dot product.</source>
        <translation>El producto escalar.</translation>
    </message>
    <message>
        <source>The cross product: above 0 if w lies clockwise of v.</source>
        <translation>El producto vectorial: mayor que 0 si w queda en sentido horario desde v.</translation>
    </message>
    <message>
        <source>A vector, turned clockwise.</source>
        <translation>Un vector, girado en sentido horario.</translation>
    </message>
    <message>
        <source>A vector, shortened if it is too long.</source>
        <translation>Un vector, acortado si es demasiado largo.</translation>
    </message>
    <message>
        <source>An even draw; without values, from 0 to 1.</source>
        <translation>Un sorteo uniforme; sin valores, de 0 a 1.</translation>
    </message>
    <message>
        <source>A draw from a bell curve; without values, around 0 by 1.</source>
        <translation>Un sorteo de una campana de Gauss; sin valores, en torno a 0 con desviación 1.</translation>
    </message>
    <message>
        <source>Something between two colours, numbers or vectors.</source>
        <translation>Algo entre dos colores, números o vectores.</translation>
    </message>
    <message>
        <source>A colour, from three values between 0 and 1.</source>
        <translation>Un color, a partir de tres valores entre 0 y 1.</translation>
    </message>
    <message>
        <source>A bright colour from the colour wheel.</source>
        <translation>Un color vivo del círculo cromático.</translation>
    </message>
    <message>
        <source>The nearest number between two limits.</source>
        <translation>El número más cercano entre dos límites.</translation>
    </message>
    <message>
        <source>Adds up numbers or vectors.</source>
        <translation>Suma números o vectores.</translation>
    </message>
    <message>
        <source>Whether it holds for at least one.</source>
        <translation>Si se cumple para al menos uno.</translation>
    </message>
    <message>
        <source>Whether it holds for every one.</source>
        <translation>Si se cumple para todos.</translation>
    </message>
    <message>
        <source>The least.</source>
        <translation>El menor.</translation>
    </message>
    <message>
        <source>The greatest.</source>
        <translation>El mayor.</translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation>Cuántos hay.</translation>
    </message>
    <message>
        <source>As in Python.</source>
        <translation>Como en Python.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would call itself, and might never end; use a &quot;for&quot; loop, or give your own function another name</source>
        <translation>«%1» se llamaría a sí misma y podría no terminar; use un bucle «for» o dé otro nombre a su función</translation>
    </message>
    <message>
        <source>%1 cannot be called; is a * missing before the bracket?</source>
        <translation>%1 no puede llamarse; ¿falta un * antes del paréntesis?</translation>
    </message>
    <message>
        <source>%1 has no methods; write %2(…) with the value in the brackets</source>
        <translation>%1 no tiene métodos; escriba %2(…) con el valor entre paréntesis</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to an agent; write self.%1</source>
        <translation>«%1» pertenece a un agente; escriba self.%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a value; leave out the brackets</source>
        <translation>«%1» es un valor; quite los paréntesis</translation>
    </message>
    <message>
        <source>unknown name &quot;%1&quot;; %2</source>
        <translation>nombre desconocido «%1»; %2</translation>
    </message>
    <message>
        <source>values are given in order, without names; remove &quot;%1=&quot;</source>
        <translation>los valores se dan en orden, sin nombres; quite «%1=»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing here in some cases, or of another type; give it a first value before the &quot;if&quot; or the loop</source>
        <translation>«%1» falta aquí en algunos casos, o es de otro tipo; dele un primer valor antes del «if» o del bucle</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands only in a class, as in: %2</source>
        <translation>«%1» solo va en una clase, como en: %2</translation>
    </message>
    <message>
        <source>rules print nothing; keep the value in a state, and read it in the inspector or a chart</source>
        <translation>las reglas no imprimen nada; guarde el valor en un estado y léalo en el inspector o en un gráfico</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands only in a loop; &quot;return&quot; ends a method</source>
        <translation>«%1» solo va en un bucle; «return» termina un método</translation>
    </message>
    <message>
        <source>this cannot stand inside a function; indent it less</source>
        <translation>esto no puede ir dentro de una función; reduzca su sangría</translation>
    </message>
    <message>
        <source>this value is not used; to set something, write a single =</source>
        <translation>este valor no se usa; para asignar algo, escriba un solo =</translation>
    </message>
    <message>
        <source>only a name, or something like self.energy, can be set</source>
        <translation>solo puede asignarse un nombre, o algo como self.energy</translation>
    </message>
    <message>
        <source>a vector is set as a whole, as in v = vec(1, v.y)</source>
        <translation>un vector se asigna entero, como en v = vec(1, v.y)</translation>
    </message>
    <message>
        <source>%1 have &quot;%2&quot; already; choose another name, or use theirs without declaring it</source>
        <translation>%1 ya tienen «%2»; elija otro nombre o use el suyo sin declararlo</translation>
    </message>
    <message>
        <source>%1 is a field, and has no agents; --field writes its cells</source>
        <translation>%1 es un campo y no tiene agentes; --field escribe sus celdas</translation>
    </message>
    <message>
        <source>the change of the rules</source>
        <translation>el cambio de las reglas</translation>
    </message>
    <message>
        <source>the rules have a class &quot;%1&quot;, which hides the built-in kind</source>
        <translation>las reglas tienen una clase «%1», que oculta el tipo integrado</translation>
    </message>
    <message>
        <source>this world has the built-in kind &quot;%1&quot;; give the class another name</source>
        <translation>este mundo tiene el tipo integrado «%1»; dé otro nombre a la clase</translation>
    </message>
    <message>
        <source>traits come from rules, as in rules = [&quot;infection.rules&quot;]</source>
        <translation>los rasgos vienen de reglas, como en rules = [&quot;infection.rules&quot;]</translation>
    </message>
    <message>
        <source>%1 would have %2 cells, but the limit is %3; shrink the world or raise %1.cell</source>
        <translation>%1 tendría %2 celdas, pero el límite es %3; reduzca el mundo o aumente %1.cell</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>unknown column &quot;%1&quot;; %2</source>
        <translation>columna desconocida «%1»; %2</translation>
    </message>
    <message>
        <source>%1: there is no header row with keys such as fish.speed</source>
        <translation>%1: no hay una fila de encabezado con claves como fish.speed</translation>
    </message>
    <message>
        <source>%1: a design may have at most %2 keys</source>
        <translation>%1: un diseño puede tener como máximo %2 claves</translation>
    </message>
    <message>
        <source>%1: a design may have at most %2 rows</source>
        <translation>%1: un diseño puede tener como máximo %2 filas</translation>
    </message>
    <message>
        <source>%1: has no row below its header</source>
        <translation>%1: no tiene ninguna fila bajo el encabezado</translation>
    </message>
    <message>
        <source>must be a whole number from 1, or a range such as 11:20, not &quot;%1&quot;</source>
        <translation>debe ser un número entero desde 1 o un intervalo como 11:20, no «%1»</translation>
    </message>
    <message>
        <source>%1: %2 was rounded to whole numbers</source>
        <translation>%1: %2 se redondeó a números enteros</translation>
    </message>
    <message>
        <source>this version of Biotope does not repeat the saved run exactly, so it cannot record it</source>
        <translation>esta versión de Biotope no repite exactamente la ejecución guardada, así que no puede registrarla</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no column that can be set; %2</source>
        <translation>«%1» no es una columna que se pueda cambiar; %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation>«%1» aparece dos veces</translation>
    </message>
    <message>
        <source>%1 has %2 values for %3 agents</source>
        <translation>%1 tiene %2 valores para %3 agentes</translation>
    </message>
    <message>
        <source>x[%1], y[%1]: the place %2, %3 is outside the arena</source>
        <translation>x[%1], y[%1]: el lugar %2, %3 está fuera de la arena</translation>
    </message>
    <message>
        <source>ids[%1]: the id %2 is given twice</source>
        <translation>ids[%1]: el id %2 aparece dos veces</translation>
    </message>
    <message>
        <source>ids[%1]: nobody here has the id %2</source>
        <translation>ids[%1]: nadie aquí tiene el id %2</translation>
    </message>
    <message>
        <source>Milling</source>
        <translation>Giro en molino</translation>
    </message>
    <message>
        <source>Nearest neighbour, mean</source>
        <translation>Vecino más cercano, media</translation>
    </message>
    <message>
        <source>Died out: %1.</source>
        <translation>Extinción: %1.</translation>
    </message>
    <message>
        <source>Back again: %1.</source>
        <translation>De vuelta: %1.</translation>
    </message>
    <message>
        <source>A record for %1: %2 alive.</source>
        <translation>Un récord para %1: %2 con vida.</translation>
    </message>
    <message>
        <source>A record for %1: the gene “%2” has risen to a mean of %3.</source>
        <translation>Un récord para %1: el gen «%2» ha subido a una media de %3.</translation>
    </message>
    <message>
        <source>A record for %1: the gene “%2” has fallen to a mean of %3.</source>
        <translation>Un récord para %1: el gen «%2» ha bajado a una media de %3.</translation>
    </message>
    <message>
        <source>%1 has died out. At its height it had %2 members.</source>
        <translation>%1 se ha extinguido. Llegó a tener %2 miembros.</translation>
    </message>
    <message>
        <source>%1 now makes up most of the population “%2”.</source>
        <translation>%1 ya es la mayoría de la población «%2».</translation>
    </message>
    <message>
        <source>%1, a new species descended from %2, has %3 members.</source>
        <translation>%1, una especie nueva que desciende de %2, tiene %3 miembros.</translation>
    </message>
    <message>
        <source>The species %1 is on the rise, with %2 members.</source>
        <translation>La especie %1 está en auge, con %2 miembros.</translation>
    </message>
    <message>
        <source>The event “%1” takes place.</source>
        <translation>Ocurre el evento «%1».</translation>
    </message>
    <message>
        <source>the notes may have at most %1 letters</source>
        <translation>las notas pueden tener como máximo %1 caracteres</translation>
    </message>
    <message>
        <source>The best hunter</source>
        <translation>Quien mejor caza</translation>
    </message>
    <message>
        <source>The oldest</source>
        <translation>Quien más ha vivido</translation>
    </message>
    <message>
        <source>The most children</source>
        <translation>Quien más crías tiene</translation>
    </message>
    <message>
        <source>The largest</source>
        <translation>Quien más mide</translation>
    </message>
    <message>
        <source>It killed %1, whom you were following.</source>
        <translation>Mató a %1, a quien seguía la vista.</translation>
    </message>
    <message>
        <source>It is a child of %1, whom you followed until its death.</source>
        <translation>Es una cría de %1, a quien la vista siguió hasta su muerte.</translation>
    </message>
    <message>
        <source>Blob</source>
        <translation>Gota</translation>
    </message>
    <message>
        <source>Worm</source>
        <translation>Gusano</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Lucio</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Pájaro</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Halcón</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>Hormiga</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Planta</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Célula</translation>
    </message>
    <message>
        <source>Bead</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>%1, lower quartile</source>
        <translation>%1, cuartil inferior</translation>
    </message>
    <message>
        <source>%1, upper quartile</source>
        <translation>%1, cuartil superior</translation>
    </message>
    <message>
        <source>%1 gene</source>
        <translation>Gen: %1</translation>
    </message>
    <message>
        <source>%1: %2 by zone</source>
        <translation>%1: %2 por zona</translation>
    </message>
    <message>
        <source>Number alive</source>
        <translation>Número de vivos</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>%1: mean, middle half and range</source>
        <translation>%1: media, mitad central y rango</translation>
    </message>
    <message>
        <source>no graphics driver was found (EGL)</source>
        <translation>no se encontró ningún controlador gráfico (EGL)</translation>
    </message>
    <message>
        <source>the graphics card keeps no events</source>
        <translation>la tarjeta gráfica no registra sucesos</translation>
    </message>
    <message>
        <source>the processor steps this world, because %1</source>
        <translation>el procesador calcula este mundo, porque %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like one number, but commas separate values here; write a decimal point, and no thousands separators</source>
        <translation>«%1» parece un solo número, pero aquí las comas separan valores; escriba un punto decimal y ningún separador de miles</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES hides every graphics card</source>
        <translation>CUDA_VISIBLE_DEVICES oculta todas las tarjetas gráficas</translation>
    </message>
    <message>
        <source>there is no card %1; the cards count from 0, and their number is %2</source>
        <translation>no hay tarjeta %1; las tarjetas se cuentan desde 0, y su número es %2</translation>
    </message>
    <message>
        <source>the graphics card was reset</source>
        <translation>la tarjeta gráfica se reinició</translation>
    </message>
    <message>
        <source>the graphics card cannot step a world with more than %1 obstacles near one place</source>
        <translation>la tarjeta gráfica no puede calcular un mundo con más de %1 obstáculos cerca de un mismo lugar</translation>
    </message>
    <message>
        <source>%1: another run or another sweep is writing it; if none is, delete %2</source>
        <translation>%1: otra ejecución u otro barrido lo está escribiendo; si no es así, borre %2</translation>
    </message>
    <message>
        <source>a picture, which a zone takes as its image</source>
        <translation>una imagen, que una zona toma como «image»</translation>
    </message>
    <message>
        <source>a binary file</source>
        <translation>un archivo binario</translation>
    </message>
    <message>
        <source>a pattern for the Game of Life</source>
        <translation>un patrón para el Juego de la Vida</translation>
    </message>
    <message>
        <source>Python; a file of rules must end in .rules</source>
        <translation>Python; un archivo de reglas debe terminar en .rules</translation>
    </message>
    <message>
        <source>JSON, such as a genome for --release or a network</source>
        <translation>JSON, como un genoma para --release o una red</translation>
    </message>
    <message>
        <source>a Newick tree</source>
        <translation>un árbol Newick</translation>
    </message>
    <message>
        <source>a table, which --place or --design takes</source>
        <translation>una tabla, como las que toman --place o --design</translation>
    </message>
    <message>
        <source>%1: this is no scenario, rules or snapshot; it seems to be %2</source>
        <translation>%1: esto no es un escenario, ni reglas, ni una instantánea; parece ser %2</translation>
    </message>
    <message>
        <source>%1: holds earlier steps of this run in a form that cannot be continued, such as with other columns; choose another name, or delete it</source>
        <translation>%1: contiene pasos anteriores de esta ejecución en una forma que no se puede continuar, por ejemplo con otras columnas; elija otro nombre o bórrelo</translation>
    </message>
    <message>
        <source>%1 stays as it was until this sweep is complete; the runs so far are in %2</source>
        <translation>%1 queda como estaba hasta que este barrido esté completo; las ejecuciones hechas están en %2</translation>
    </message>
    <message>
        <source>%1 is a software driver and no graphics card, so it is slower than the processor&apos;s own steps</source>
        <translation>%1 es un controlador por software y no una tarjeta gráfica, así que es más lento que los pasos del propio procesador</translation>
    </message>
    <message>
        <source>the processor goes on from step %1, because %2</source>
        <translation>el procesador continúa desde el paso %1, porque %2</translation>
    </message>
    <message>
        <source>the seed is no parameter; give it with --seed, or at the top of a scenario</source>
        <translation>la semilla no es un parámetro; indíquela con --seed o al principio de un escenario</translation>
    </message>
    <message>
        <source>Births refused</source>
        <translation>Nacimientos impedidos</translation>
    </message>
    <message>
        <source>%1 inherit no &quot;%2&quot;</source>
        <translation>%1 no heredan «%2»</translation>
    </message>
    <message>
        <source>It was nearest to %1, whom you followed until its death.</source>
        <translation>Era el más cercano a %1, a quien la vista siguió hasta su muerte.</translation>
    </message>
    <message>
        <source>too deeply nested</source>
        <translation>anidado a demasiada profundidad</translation>
    </message>
    <message>
        <source>step %1, %2</source>
        <translation>paso %1, %2</translation>
    </message>
    <message>
        <source>what was given to one cell&apos;s &quot;%1&quot; adds up to infinity</source>
        <translation>lo que se dio al «%1» de una celda suma infinito</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>&quot;%3&quot; holds True or False, and this is %1; declare it as state(0), or use bool()</source>
        <translation>«%3» guarda True o False, y esto es %1; declárelo como state(0) o use bool()</translation>
    </message>
    <message>
        <source>%1 is beyond the bounds of the gene &quot;%3&quot;; keep it within them with clamp()</source>
        <translation>%1 queda fuera de los límites del gen «%3»; manténgalo dentro con clamp()</translation>
    </message>
    <message>
        <source>%1 is not finite, and so cannot be kept or added up</source>
        <translation>%1 no es finito, así que no se puede guardar ni sumar</translation>
    </message>
    <message>
        <source>a velocity of %1 is beyond the limit of %3</source>
        <translation>una velocidad de %1 supera el límite de %3</translation>
    </message>
    <message>
        <source>one agent may ask for at most %3 things in the loops of one method</source>
        <translation>un agente puede pedir como mucho %3 cosas en los bucles de un método</translation>
    </message>
    <message>
        <source>a move by vec(%1, %2) is beyond the limit of a million</source>
        <translation>un movimiento de vec(%1, %2) supera el límite de un millón</translation>
    </message>
    <message>
        <source>it may die here in the very step in which it wins a meal, because &quot;fed&quot; runs after &quot;step&quot;; test for starving before it asks for food</source>
        <translation>puede morir aquí en el mismo paso en que gana una comida, porque «fed» se ejecuta después de «step»; compruebe si muere de hambre antes de que pida comida</translation>
    </message>
    <message>
        <source>rules have no &quot;%1&quot;; write %2</source>
        <translation>las reglas no tienen «%1»; escriba %2</translation>
    </message>
    <message>
        <source>leave out &quot;%1.&quot;, for sqrt, sin, random and the like are there already</source>
        <translation>omita «%1.», pues sqrt, sin, random y demás ya están disponibles</translation>
    </message>
    <message>
        <source>the number of the step is &quot;steps&quot;, and the method is self.step()</source>
        <translation>el número del paso es «steps», y el método es self.step()</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; differ only in case, which keys and columns do not keep apart; give one of them another name</source>
        <translation>«%1» y «%2» solo difieren en mayúsculas, que las claves y las columnas no distinguen; dé otro nombre a uno de ellos</translation>
    </message>
    <message>
        <source>%3(%1) has no value</source>
        <translation>%3(%1) no tiene valor</translation>
    </message>
    <message>
        <source>%3(%1) is beyond the whole numbers, which have 64 bits</source>
        <translation>%3(%1) excede los números enteros, que tienen 64 bits</translation>
    </message>
    <message>
        <source>rules round only to whole numbers; for two digits write round(x * 100) / 100</source>
        <translation>las reglas solo redondean a enteros; para dos decimales escriba round(x * 100) / 100</translation>
    </message>
    <message>
        <source>exp(%1) is too large for a decimal number</source>
        <translation>exp(%1) es demasiado grande para un número decimal</translation>
    </message>
    <message>
        <source>a range cannot go in strides of 0</source>
        <translation>un rango no puede avanzar de 0 en 0</translation>
    </message>
    <message>
        <source>there is nobody to take the %3 of; give it a default=, or test for that with &quot;if&quot;</source>
        <translation>no hay nadie de quien tomar el %3; dele un default= o compruébelo con «if»</translation>
    </message>
    <message>
        <source>loops have gone round %3 times for this one alone; does this one ever end?</source>
        <translation>los bucles han dado %3 vueltas solo para este; ¿termina este bucle alguna vez?</translation>
    </message>
    <message>
        <source>this is too long once its calls are written out; call fewer functions within functions, and nest fewer loops</source>
        <translation>esto es demasiado largo al desarrollar sus llamadas; llame a menos funciones dentro de funciones y anide menos bucles</translation>
    </message>
    <message>
        <source>a condition may only look, and so cannot use &quot;%1&quot;</source>
        <translation>una condición solo puede mirar, así que no puede usar «%1»</translation>
    </message>
    <message>
        <source>this sets a local &quot;%1&quot; that is never read; to set the state, write self.%1</source>
        <translation>esto asigna una variable local «%1» que nunca se lee; para cambiar el estado, escriba self.%1</translation>
    </message>
    <message>
        <source>nothing is drawn in &quot;color&quot;; did you mean &quot;colour&quot;?</source>
        <translation>nada se dibuja con «color»; ¿quiso decir «colour»?</translation>
    </message>
    <message>
        <source>its values add up to infinity</source>
        <translation>sus valores suman infinito</translation>
    </message>
    <message>
        <source>there would be more than %1, which is the engine&apos;s limit; let them breed less, or declare a max_count</source>
        <translation>habría más de %1, que es el límite del motor; haga que se reproduzcan menos o declare un max_count</translation>
    </message>
    <message>
        <source>%1 of them get no cell, since each may hold only one; lower &quot;count&quot; or &quot;cell&quot;, or enlarge the world</source>
        <translation>%1 de ellos se quedan sin celda, pues en cada una solo cabe uno; baje «count» o «cell», o agrande el mundo</translation>
    </message>
    <message>
        <source>%1 of them were placed in a cell that another has, and each may hold only one</source>
        <translation>%1 de ellos se colocaron en una celda que tiene otro, y en cada una solo cabe uno</translation>
    </message>
    <message>
        <source>a condition is one expression, such as self.energy &lt; 0; compare with ==</source>
        <translation>una condición es una sola expresión, como self.energy &lt; 0; compare con ==</translation>
    </message>
    <message>
        <source>a condition can search only those that its method searches</source>
        <translation>una condición solo puede buscar a los que busca su método</translation>
    </message>
    <message>
        <source>no step can ever stop here</source>
        <translation>ningún paso puede detenerse aquí</translation>
    </message>
    <message>
        <source>Python allows &quot;else&quot; after a loop, but rules do not; keep what has happened in a variable</source>
        <translation>Python permite «else» tras un bucle, pero las reglas no; guarde lo ocurrido en una variable</translation>
    </message>
    <message>
        <source>rules do not format or join text; a text is a colour, a shape or a name</source>
        <translation>las reglas no formatean ni unen textos; un texto es un color, una forma o un nombre</translation>
    </message>
    <message>
        <source>Python has :=, but rules do not; assign on a line of its own</source>
        <translation>Python tiene :=, pero las reglas no; asigne en una línea propia</translation>
    </message>
    <message>
        <source>Python has &quot;match&quot;, but rules do not; write &quot;if&quot; and &quot;elif&quot;</source>
        <translation>Python tiene «match», pero las reglas no; escriba «if» y «elif»</translation>
    </message>
    <message>
        <source>rules have one statement on a line, and no semicolons</source>
        <translation>las reglas tienen una instrucción por línea, sin punto y coma</translation>
    </message>
    <message>
        <source>rules set one name at a time; write each assignment on a line of its own</source>
        <translation>las reglas asignan un nombre cada vez; escriba cada asignación en su propia línea</translation>
    </message>
    <message>
        <source>rules do not unpack values with *; write each one out</source>
        <translation>las reglas no desempaquetan valores con *; escriba cada uno</translation>
    </message>
    <message>
        <source>write &quot;pass&quot; where there is nothing to do</source>
        <translation>escriba «pass» donde no haya nada que hacer</translation>
    </message>
    <message>
        <source>rules have no matrices; write dot(v, w)</source>
        <translation>las reglas no tienen matrices; escriba dot(v, w)</translation>
    </message>
    <message>
        <source>rules have only decimal digits; write the number in those</source>
        <translation>las reglas solo tienen cifras decimales; escriba el número con ellas</translation>
    </message>
    <message>
        <source>rules have no complex numbers; to multiply, write 2 * j</source>
        <translation>las reglas no tienen números complejos; para multiplicar, escriba 2 * j</translation>
    </message>
    <message>
        <source>The number of steps taken when this one ends.</source>
        <translation>El número de pasos dados cuando termina este.</translation>
    </message>
    <message>
        <source>Whole numbers, for a loop.</source>
        <translation>Números enteros, para un bucle.</translation>
    </message>
    <message>
        <source>division by zero: %1 %3 %2</source>
        <translation>división entre cero: %1 %3 %2</translation>
    </message>
    <message>
        <source>%1 %3 %2 is beyond the whole numbers, which have 64 bits; use decimal numbers</source>
        <translation>%1 %3 %2 excede los números enteros, que tienen 64 bits; use números decimales</translation>
    </message>
    <message>
        <source>this must be a whole number, but it is %1</source>
        <translation>esto debe ser un número entero, pero es %1</translation>
    </message>
    <message>
        <source>%1 ** %2 would be a complex number</source>
        <translation>%1 ** %2 sería un número complejo</translation>
    </message>
    <message>
        <source>%1 ** %2 is too large for a decimal number</source>
        <translation>%1 ** %2 es demasiado grande para un número decimal</translation>
    </message>
    <message>
        <source>this name has not been given a value yet; give it a first one before the &quot;if&quot; or the loop</source>
        <translation>este nombre aún no tiene valor; dele uno antes del «if» o del bucle</translation>
    </message>
    <message>
        <source>nobody was found; test for that with &quot;if&quot; first</source>
        <translation>no se encontró a nadie; compruébelo antes con «if»</translation>
    </message>
    <message>
        <source>this is None; test for that with &quot;if&quot; first</source>
        <translation>esto es None; compruébelo antes con «if»</translation>
    </message>
    <message>
        <source>this gives NaN, which is not a number, as inf - inf and 0 * inf do</source>
        <translation>esto da NaN, que no es un número, como inf - inf y 0 * inf</translation>
    </message>
    <message>
        <source>%1 is too large to stand in for a decimal number; convert it with float()</source>
        <translation>%1 es demasiado grande para hacer de número decimal; conviértalo con float()</translation>
    </message>
    <message>
        <source>an &quot;and&quot; or an &quot;or&quot; of different types, which is only true or false; write &quot;a if … else b&quot;</source>
        <translation>un «and» o un «or» de tipos distintos, que solo es verdadero o falso; escriba «a if … else b»</translation>
    </message>
    <message>
        <source>the result of a request that is settled later</source>
        <translation>el resultado de una petición que se resuelve más tarde</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 encontrados</translation>
    </message>
    <message>
        <source>%1 have no written rules to trace</source>
        <translation>%1 no tienen reglas escritas que rastrear</translation>
    </message>
    <message>
        <source>Paused, because %1 #%2 has reached line %3 of %4.</source>
        <translation>En pausa, porque %1 #%2 ha llegado a la línea %3 de %4.</translation>
    </message>
    <message>
        <source>%1 in step %2</source>
        <translation>%1 en el paso %2</translation>
    </message>
    <message>
        <source>No rules ran for %1 in step %2.</source>
        <translation>No se ejecutaron reglas para %1 en el paso %2.</translation>
    </message>
    <message>
        <source>the world cannot step until its rules are mended: %1</source>
        <translation>el mundo no puede avanzar hasta que se corrijan sus reglas: %1</translation>
    </message>
    <message>
        <source>no step has been taken yet</source>
        <translation>aún no se ha dado ningún paso</translation>
    </message>
    <message>
        <source>the last step was not taken by this version on the processor, and cannot be repeated; take another</source>
        <translation>el último paso no lo dio esta versión en el procesador y no se puede repetir; dé otro</translation>
    </message>
    <message>
        <source>no written rules ran for %1 %2 in step %3</source>
        <translation>no se ejecutaron reglas escritas para %1 %2 en el paso %3</translation>
    </message>
    <message>
        <source>turn %1 of %2</source>
        <translation>vuelta %1 de %2</translation>
    </message>
    <message>
        <source>unknown links &quot;%1&quot;; %2</source>
        <translation>enlaces desconocidos «%1»; %2</translation>
    </message>
    <message>
        <source>%1: links are written as .csv or .graphml</source>
        <translation>%1: los enlaces se escriben como .csv o .graphml</translation>
    </message>
    <message>
        <source>the weight of a link is not finite</source>
        <translation>el peso de un enlace no es finito</translation>
    </message>
    <message>
        <source>a group has no one &quot;%2&quot;; write, say, sum(other.%2 for other in …)</source>
        <translation>un grupo no tiene un único «%2»; escriba, por ejemplo, sum(other.%2 for other in …)</translation>
    </message>
    <message>
        <source>&quot;weight&quot; could be the link&apos;s or the agent&apos;s; give the agent&apos;s another name</source>
        <translation>«weight» podría ser el del enlace o el del agente; dé otro nombre al del agente</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for agents on a grid; name a Field in their class, as in grid = Land</source>
        <translation>«%1» es para agentes en una rejilla; nombre un Field en su clase, como en grid = Land</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is only for those whose class is an Agent</source>
        <translation>«%1» es solo para aquellos cuya clase es un Agent</translation>
    </message>
    <message>
        <source>only another agent can be eaten; from a Field, write self.take(Grass.height, 1)</source>
        <translation>solo se puede comer a otro agente; de un Field, escriba self.take(Grass.height, 1)</translation>
    </message>
    <message>
        <source>only the World can stop a run; call its stop(), as in Town.stop()</source>
        <translation>solo el World puede detener una ejecución; llame a su stop(), como en Town.stop()</translation>
    </message>
    <message>
        <source>rules cannot read the statistic &quot;%1&quot;; sum over the class instead</source>
        <translation>las reglas no pueden leer la estadística «%1»; sume sobre la clase</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to a class, as in %2</source>
        <translation>«%1» pertenece a una clase, como en %2</translation>
    </message>
    <message>
        <source>there is nobody to take the mean of; test for that with &quot;if&quot;</source>
        <translation>no hay nadie de quien tomar la media; compruébelo con «if»</translation>
    </message>
    <message>
        <source>in Python both names would then share one list; make a copy with list()</source>
        <translation>en Python ambos nombres compartirían una lista; haga una copia con list()</translation>
    </message>
    <message>
        <source>only a state such as state([0] * 5) has items that can be set</source>
        <translation>solo un estado como state([0] * 5) tiene elementos que se pueden asignar</translation>
    </message>
    <message>
        <source>this must be a list of %1 values</source>
        <translation>esto debe ser una lista de %1 valores</translation>
    </message>
    <message>
        <source>%1 cannot be called; agents come from &quot;count&quot;, self.breed() and %1.spawn()</source>
        <translation>no se puede llamar a %1; los agentes vienen de «count», self.breed() y %1.spawn()</translation>
    </message>
    <message>
        <source>a list keeps its length, and has no &quot;%2&quot;; set its items, or write [… for … in …]</source>
        <translation>una lista conserva su longitud y no tiene «%2»; asigne sus elementos o escriba [… for … in …]</translation>
    </message>
    <message>
        <source>&quot;%1=&quot; cannot stand here; write it as in %2</source>
        <translation>«%1=» no puede ir aquí; escríbalo como en %2</translation>
    </message>
    <message>
        <source>this must be a function, such as lambda a: a.fitness</source>
        <translation>esto debe ser una función, como lambda a: a.fitness</translation>
    </message>
    <message>
        <source>a weight must be finite and at least 0, but this is %1</source>
        <translation>un peso debe ser finito y al menos 0, pero este es %1</translation>
    </message>
    <message>
        <source>this only asks, and is settled when all have stepped, so it has no result to use; call it on a line of its own, and learn what came of it in &quot;fed&quot;, in &quot;born&quot; or in the next step, or let them take turns, with order = &quot;shuffled&quot;</source>
        <translation>esto solo pide, y se resuelve cuando todos han dado su paso, así que no tiene resultado; llámelo en una línea propia y vea qué ocurrió en «fed», en «born» o en el paso siguiente, o hágalos ir por turnos con order = &quot;shuffled&quot;</translation>
    </message>
    <message>
        <source>rules have no dictionaries or sets; use a list, or several states</source>
        <translation>las reglas no tienen diccionarios ni conjuntos; use una lista o varios estados</translation>
    </message>
    <message>
        <source>a &quot;lambda&quot; stands only after key= or weight=; write a function with &quot;def&quot;</source>
        <translation>un «lambda» solo va tras key= o weight=; escriba una función con «def»</translation>
    </message>
    <message>
        <source>%3(%1, %2) has no value</source>
        <translation>%3(%1, %2) no tiene valor</translation>
    </message>
    <message>
        <source>this is %1, but must be from 0 to %2</source>
        <translation>esto es %1, pero debe estar entre 0 y %2</translation>
    </message>
    <message>
        <source>this must be a group, such as a class, near(), a list or range(), but it is %1</source>
        <translation>esto debe ser un grupo, como una clase, near(), una lista o range(), pero es %1</translation>
    </message>
    <message>
        <source>a group whose length is not known holds only numbers, vectors, agents and small tuples</source>
        <translation>un grupo de longitud desconocida solo contiene números, vectores, agentes y tuplas pequeñas</translation>
    </message>
    <message>
        <source>the members of this group must be of one type; use float() for numbers</source>
        <translation>los miembros de este grupo deben ser de un mismo tipo; use float() para los números</translation>
    </message>
    <message>
        <source>these links lead only to a %1</source>
        <translation>estos enlaces solo llevan a un %1</translation>
    </message>
    <message>
        <source>nobody can be linked to itself; test with &quot;if other != self:&quot; first</source>
        <translation>nadie puede enlazarse consigo mismo; compruebe antes con «if other != self:»</translation>
    </message>
    <message>
        <source>name a class, or a population in quotes, as in self.near(10, Wolf)</source>
        <translation>nombre una clase, o una población entre comillas, como en self.near(10, Wolf)</translation>
    </message>
    <message>
        <source>a radius cannot be %1</source>
        <translation>un radio no puede ser %1</translation>
    </message>
    <message>
        <source>ask a cell for its agents, as in self.here.agents(Sheep)</source>
        <translation>pida a una celda sus agentes, como en self.here.agents(Sheep)</translation>
    </message>
    <message>
        <source>a list may have at most %1 values, with those of the lists in it</source>
        <translation>una lista puede tener como mucho %1 valores, con los de las listas que contiene</translation>
    </message>
    <message>
        <source>a list&apos;s length must be known before any step; write a number or a constant</source>
        <translation>la longitud de una lista debe conocerse antes de cualquier paso; escriba un número o una constante</translation>
    </message>
    <message>
        <source>the items are of different types, so the index must be a constant</source>
        <translation>los elementos son de tipos distintos, así que el índice debe ser una constante</translation>
    </message>
    <message>
        <source>the index %1 is beyond a list of %2</source>
        <translation>el índice %1 queda fuera de una lista de %2</translation>
    </message>
    <message>
        <source>this list is shared or constant; change a copy that list() has made</source>
        <translation>esta lista es compartida o constante; cambie una copia hecha con list()</translation>
    </message>
    <message>
        <source>while all step together, an agent can change another only with += and -=; for &quot;%1&quot;, let them take turns, with order = &quot;shuffled&quot;</source>
        <translation>mientras todos avanzan a la vez, un agente solo puede cambiar a otro con += y -=; para «%1», hágalos ir por turnos con order = &quot;shuffled&quot;</translation>
    </message>
    <message>
        <source>nothing ever runs &quot;%1&quot;; name it in &quot;phases&quot;</source>
        <translation>nada ejecuta nunca «%1»; nómbrelo en «phases»</translation>
    </message>
    <message>
        <source>this would not change the arena; set %1 in a class that is a World, or choose another name</source>
        <translation>esto no cambiaría la arena; fije %1 en una clase que sea un World, o elija otro nombre</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds one %2, or None</source>
        <translation>«%1» contiene un %2, o None</translation>
    </message>
    <message>
        <source>&quot;%3&quot; is for one population, and this one is of another</source>
        <translation>«%3» es para una población, y este es de otra</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for agents, and not for cells or the World</source>
        <translation>«%1» es para agentes, y no para celdas ni para el World</translation>
    </message>
    <message>
        <source>for &quot;%1&quot;, replace the parameter &quot;cell&quot; of %2 by a Field, as in grid = Land</source>
        <translation>para «%1», sustituya el parámetro «cell» de %2 por un Field, como en grid = Land</translation>
    </message>
    <message>
        <source>a class is an Agent, a Field, a Trait or a World, as in &quot;class Sheep(Agent):&quot;</source>
        <translation>una clase es un Agent, un Field, un Trait o un World, como en «class Sheep(Agent):»</translation>
    </message>
    <message>
        <source>there is a World already, and there can be only one</source>
        <translation>ya hay un World, y solo puede haber uno</translation>
    </message>
    <message>
        <source>the cells of a grid are those of its Field; remove this line</source>
        <translation>las celdas de una rejilla son las de su Field; quite esta línea</translation>
    </message>
    <message>
        <source>only %1 can stand before a method</source>
        <translation>solo %1 pueden ir antes de un método</translation>
    </message>
    <message>
        <source>a class may have at most %1 phases</source>
        <translation>una clase puede tener como mucho %1 fases</translation>
    </message>
    <message>
        <source>a legend has up to %1 names and colours, as in %2</source>
        <translation>una leyenda tiene hasta %1 nombres y colores, como en %2</translation>
    </message>
    <message>
        <source>a class of this base cannot declare &quot;%1&quot;</source>
        <translation>una clase de esta base no puede declarar «%1»</translation>
    </message>
    <message>
        <source>a class may have at most %1 columns, with each item of its lists</source>
        <translation>una clase puede tener como mucho %1 columnas, con cada elemento de sus listas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no class that can stand here; %2</source>
        <translation>«%1» no es una clase que pueda ir aquí; %2</translation>
    </message>
    <message>
        <source>write links as one of these: %1</source>
        <translation>escriba los enlaces de una de estas formas: %1</translation>
    </message>
    <message>
        <source>a pattern makes undirected links within one kind; make others with add(), in &quot;start&quot;</source>
        <translation>un patrón crea enlaces no dirigidos dentro de un tipo; cree otros con add(), en «start»</translation>
    </message>
    <message>
        <source>Poke %1</source>
        <translation>Tocar %1</translation>
    </message>
    <message>
        <source>Click one to run its &quot;clicked&quot;.</source>
        <translation>Haga clic en uno para ejecutar su «clicked».</translation>
    </message>
    <message>
        <source>this is %1, but must be a whole number from 0 to %2</source>
        <translation>esto es %1, pero debe ser un número entero de 0 a %2</translation>
    </message>
    <message>
        <source>there would be more than %1 links, which is the engine&apos;s limit</source>
        <translation>habría más de %1 enlaces, que es el límite del motor</translation>
    </message>
    <message>
        <source>%1, number</source>
        <translation>%1, número</translation>
    </message>
    <message>
        <source>%1, mean degree</source>
        <translation>%1, grado medio</translation>
    </message>
    <message>
        <source>%1, share of the largest component</source>
        <translation>%1, parte del mayor componente</translation>
    </message>
    <message>
        <source>%1, clustering</source>
        <translation>%1, agrupamiento</translation>
    </message>
    <message>
        <source>%1, mean path length</source>
        <translation>%1, longitud media de camino</translation>
    </message>
    <message>
        <source>%1.count is how many there were at the start, but these breed or die; count the living with len(%1), or declare a parameter of your own</source>
        <translation>%1.count es cuántos había al principio, pero estos se reproducen o mueren; cuente los vivos con len(%1), o declare un parámetro propio</translation>
    </message>
    <message>
        <source>what was given to one &quot;%1&quot; adds up to more than it can hold</source>
        <translation>lo que se dio a un «%1» suma más de lo que puede contener</translation>
    </message>
    <message>
        <source>a name with a type hint needs a value too, as in size: float = 1.0</source>
        <translation>un nombre con anotación de tipo necesita también un valor, como en size: float = 1.0</translation>
    </message>
    <message>
        <source>rules have no empty tuple; write []</source>
        <translation>las reglas no tienen tupla vacía; escriba []</translation>
    </message>
    <message>
        <source>parameters are plain names, without defaults</source>
        <translation>los parámetros son nombres simples, sin valores por defecto</translation>
    </message>
    <message>
        <source>rules have no slices; write [a[i] for i in range(1, 4)]</source>
        <translation>las reglas no tienen rebanadas; escriba [a[i] for i in range(1, 4)]</translation>
    </message>
    <message>
        <source>What there is only one of. It steps first.</source>
        <translation>Aquello de lo que solo hay uno. Avanza primero.</translation>
    </message>
    <message>
        <source>Whether they step together, or in turns: shuffled, random or id.</source>
        <translation>Si avanzan a la vez o por turnos: shuffled, random o id.</translation>
    </message>
    <message>
        <source>Methods that replace step. All finish one before any starts the next.</source>
        <translation>Métodos que sustituyen a step. Todos acaban uno antes de que nadie empiece el siguiente.</translation>
    </message>
    <message>
        <source>The field on whose cells they live.</source>
        <translation>El campo en cuyas celdas viven.</translation>
    </message>
    <message>
        <source>Links to others, which make a network.</source>
        <translation>Enlaces con otros, que forman una red.</translation>
    </message>
    <message>
        <source>Says what its colours mean.</source>
        <translation>Dice qué significan sus colores.</translation>
    </message>
    <message>
        <source>Offers the World&apos;s next method to the user.</source>
        <translation>Ofrece al usuario el siguiente método del World.</translation>
    </message>
    <message>
        <source>Runs when the user clicks it with the Poke tool.</source>
        <translation>Se ejecuta al hacer clic en él con la herramienta Tocar.</translation>
    </message>
    <message>
        <source>Makes a statistic of the next method: its standard deviation.</source>
        <translation>Convierte el siguiente método en una estadística: su desviación típica.</translation>
    </message>
    <message>
        <source>Makes a statistic of the next method: its Gini coefficient.</source>
        <translation>Convierte el siguiente método en una estadística: su coeficiente de Gini.</translation>
    </message>
    <message>
        <source>Runs for each, in every step.</source>
        <translation>Se ejecuta para cada uno, en cada paso.</translation>
    </message>
    <message>
        <source>The cells around a cell; of an agent on a grid, the others on those.</source>
        <translation>Las celdas alrededor de una celda; de un agente en una rejilla, los demás que hay en ellas.</translation>
    </message>
    <message>
        <source>The cell under an agent on a grid.</source>
        <translation>La celda bajo un agente en una rejilla.</translation>
    </message>
    <message>
        <source>Moves to a cell, whoever else is there.</source>
        <translation>Va a una celda, haya quien haya.</translation>
    </message>
    <message>
        <source>Those that are on a cell.</source>
        <translation>Los que están en una celda.</translation>
    </message>
    <message>
        <source>Whether a cell is open, and nobody of its grid is on it.</source>
        <translation>Si una celda está abierta y no hay en ella nadie de su rejilla.</translation>
    </message>
    <message>
        <source>Makes a new agent, which has no parent.</source>
        <translation>Crea un agente nuevo, sin progenitor.</translation>
    </message>
    <message>
        <source>Lets the World end the run after this step.</source>
        <translation>Permite al World terminar la ejecución tras este paso.</translation>
    </message>
    <message>
        <source>Makes a link, or gives it another weight.</source>
        <translation>Crea un enlace, o le da otro peso.</translation>
    </message>
    <message>
        <source>Removes a link, if there is one.</source>
        <translation>Quita un enlace, si lo hay.</translation>
    </message>
    <message>
        <source>Of the link that leads to this one.</source>
        <translation>El del enlace que lleva a este.</translation>
    </message>
    <message>
        <source>How many these links connect it with, itself included.</source>
        <translation>Con cuántos lo conectan estos enlaces, él incluido.</translation>
    </message>
    <message>
        <source>Dies: at once in a turn, or else when everyone has stepped.</source>
        <translation>Muere: al instante en un turno, o si no cuando todos han avanzado.</translation>
    </message>
    <message>
        <source>Has a child: at once in a turn, or else when everyone has stepped.</source>
        <translation>Tiene una cría: al instante en un turno, o si no cuando todos han avanzado.</translation>
    </message>
    <message>
        <source>A whole number, drawn evenly. It may be either end.</source>
        <translation>Un número entero uniforme. Puede ser cualquiera de los extremos.</translation>
    </message>
    <message>
        <source>The time until something happens by chance.</source>
        <translation>El tiempo hasta que algo ocurre por azar.</translation>
    </message>
    <message>
        <source>How often something happens by chance.</source>
        <translation>Cuántas veces ocurre algo por azar.</translation>
    </message>
    <message>
        <source>How many of n trials succeed.</source>
        <translation>Cuántos de n intentos tienen éxito.</translation>
    </message>
    <message>
        <source>One of a group, by lot. None if there is nobody.</source>
        <translation>Uno de un grupo, por sorteo. None si no hay nadie.</translation>
    </message>
    <message>
        <source>A group in a random order.</source>
        <translation>Un grupo en orden aleatorio.</translation>
    </message>
    <message>
        <source>A copy.</source>
        <translation>Una copia.</translation>
    </message>
    <message>
        <source>^ joins the bits of whole numbers; write ** for a power</source>
        <translation>^ combina los bits de números enteros; escriba ** para una potencia</translation>
    </message>
    <message>
        <source>%1 %3 %2 shifts by less than 0</source>
        <translation>%1 %3 %2 desplaza menos de 0</translation>
    </message>
    <message>
        <source>a group</source>
        <translation>un grupo</translation>
    </message>
    <message>
        <source>a set of links</source>
        <translation>un conjunto de enlaces</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>a tuple</source>
        <translation>una tupla</translation>
    </message>
    <message>
        <source>the links &quot;%1&quot; lead to one population, and this agent is of another</source>
        <translation>los enlaces «%1» llevan a una población, y este agente es de otra</translation>
    </message>
    <message>
        <source>the groups of one method need room for more than %1 members</source>
        <translation>los grupos de un método necesitan sitio para más de %1 miembros</translation>
    </message>
    <message>
        <source>Paused, because the rules have ended the run.</source>
        <translation>En pausa, porque las reglas han terminado la ejecución.</translation>
    </message>
    <message>
        <source>one class has asked for more than %1 changes to others in a step; let them take turns, with order = &quot;shuffled&quot;</source>
        <translation>una clase ha pedido más de %1 cambios a otros en un paso; hágalos ir por turnos con order = &quot;shuffled&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no state of a Field; %2</source>
        <translation>«%1» no es un estado de un Field; %2</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number</source>
        <translation>%1: «%2» no es un número</translation>
    </message>
    <message>
        <source>%1: an ASCII grid begins with its size, as in &quot;ncols 4&quot; and &quot;nrows 3&quot;</source>
        <translation>%1: una malla ASCII empieza con su tamaño, como en «ncols 4» y «nrows 3»</translation>
    </message>
    <message>
        <source>%1: there is more here than the size at the top allows</source>
        <translation>%1: aquí hay más de lo que permite el tamaño del principio</translation>
    </message>
    <message>
        <source>%1: a link needs a source, a target and perhaps a weight, which is a number</source>
        <translation>%1: un enlace necesita un origen, un destino y quizá un peso, que es un número</translation>
    </message>
    <message>
        <source>%1: it has no values</source>
        <translation>%1: no tiene valores</translation>
    </message>
    <message>
        <source>%1:%2: nobody can be linked to itself</source>
        <translation>%1:%2: nadie puede enlazarse consigo mismo</translation>
    </message>
    <message>
        <source>%1:%2: the numbers of agents end at %3</source>
        <translation>%1:%2: los números de los agentes terminan en %3</translation>
    </message>
    <message>
        <source>%1:%2: &quot;%3&quot; has no meaning in a pattern</source>
        <translation>%1:%2: «%3» no significa nada en un patrón</translation>
    </message>
    <message>
        <source>%1:%2: a pattern begins with its size, as in &quot;x = 3, y = 3&quot;</source>
        <translation>%1:%2: un patrón empieza con su tamaño, como en «x = 3, y = 3»</translation>
    </message>
    <message>
        <source>%1:%2: the pattern is cut short, for it has no &quot;!&quot; at its end</source>
        <translation>%1:%2: el patrón está cortado, pues no tiene «!» al final</translation>
    </message>
    <message>
        <source>%1: this row has %2 values, and another has %3</source>
        <translation>%1: esta fila tiene %2 valores y otra tiene %3</translation>
    </message>
    <message>
        <source>%1: this is not a file of NumPy</source>
        <translation>%1: esto no es un archivo de NumPy</translation>
    </message>
    <message>
        <source>%1: the array must have rows and columns of plain numbers</source>
        <translation>%1: la matriz debe tener filas y columnas de números simples</translation>
    </message>
    <message>
        <source>%1: it has %2 rows and %3 columns, but a field has at most %4 cells</source>
        <translation>%1: tiene %2 filas y %3 columnas, pero un campo tiene como máximo %4 celdas</translation>
    </message>
    <message>
        <source>%1: a field is read from a file that ends in one of: %2</source>
        <translation>%1: un campo se lee de un archivo que termina en: %2</translation>
    </message>
    <message>
        <source>a kernel is given a Field&apos;s state, as in self.%1(Grass.height)</source>
        <translation>a un núcleo se le da un estado de un Field, como en self.%1(Grass.height)</translation>
    </message>
    <message>
        <source>a kernel is the same for all cells, and so can read only its distance and parameters</source>
        <translation>un núcleo es igual para todas las celdas, así que solo puede leer su distancia y parámetros</translation>
    </message>
    <message>
        <source>the lowest value must be under the highest</source>
        <translation>el valor más bajo debe ser menor que el más alto</translation>
    </message>
    <message>
        <source>a file&apos;s name stands here, in quotes</source>
        <translation>aquí va el nombre de un archivo, entre comillas</translation>
    </message>
    <message>
        <source>there is no file &quot;%1&quot; in the folder of these rules, and they can read no other folder</source>
        <translation>no hay un archivo «%1» en la carpeta de estas reglas, y no pueden leer otra carpeta</translation>
    </message>
    <message>
        <source>only a Field&apos;s state can come from a file; --place reads agents from one</source>
        <translation>solo el estado de un Field puede venir de un archivo; --place lee agentes de uno</translation>
    </message>
    <message>
        <source>the files that rules name may have %1 together; load a larger one with --fill</source>
        <translation>los archivos que nombran las reglas pueden sumar %1; cargue uno mayor con --fill</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>peso %1</translation>
    </message>
    <message>
        <source>%1 names %2 agents, but %3.count is %4</source>
        <translation>%1 nombra %2 agentes, pero %3.count es %4</translation>
    </message>
    <message>
        <source>Makes a chart of the next method: how its values are spread.</source>
        <translation>Hace una gráfica del método siguiente: cómo se reparten sus valores.</translation>
    </message>
    <message>
        <source>Makes the next method the weights of a mean over the cells around.</source>
        <translation>Convierte el método siguiente en los pesos de una media de las celdas vecinas.</translation>
    </message>
    <message>
        <source>the reach is %1, but must be from 0 to %2</source>
        <translation>el alcance es %1, pero debe estar entre 0 y %2</translation>
    </message>
    <message>
        <source>at a distance of %1: %2</source>
        <translation>a una distancia de %1: %2</translation>
    </message>
    <message>
        <source>its weights add up to %1, and so cannot be scaled to add up to 1</source>
        <translation>sus pesos suman %1, así que no pueden escalarse para sumar 1</translation>
    </message>
    <message>
        <source>the filling of %1</source>
        <translation>el relleno de %1</translation>
    </message>
    <message>
        <source>%1: row %2, column %3 has %4, but &quot;%5&quot; takes numbers from %6 to %7</source>
        <translation>%1: la fila %2, columna %3 tiene %4, pero «%5» admite números de %6 a %7</translation>
    </message>
    <message>
        <source>%1: row %2, column %3 has %4, but &quot;%5&quot; takes whole numbers from %6 to %7</source>
        <translation>%1: la fila %2, columna %3 tiene %4, pero «%5» admite números enteros de %6 a %7</translation>
    </message>
    <message>
        <source>%1: it has %2 rows and %3 columns, and the field only %4 and %5; enlarge the world, or lower &quot;cell&quot;</source>
        <translation>%1: tiene %2 filas y %3 columnas, y el campo solo %4 y %5; agrande el mundo o baje «cell»</translation>
    </message>
    <message>
        <source>A new zone</source>
        <translation>Una zona nueva</translation>
    </message>
    <message>
        <source>%1: this world has no Field to load it into</source>
        <translation>%1: este mundo no tiene un Field en el que cargarlo</translation>
    </message>
    <message>
        <source>Load a Field</source>
        <translation>Cargar un campo</translation>
    </message>
    <message>
        <source>What is to take the file&apos;s values?</source>
        <translation>¿Qué debe recibir los valores del archivo?</translation>
    </message>
    <message>
        <source>Tables, pictures and patterns (%1)</source>
        <translation>Tablas, imágenes y patrones (%1)</translation>
    </message>
    <message>
        <source>Things to try</source>
        <translation>Cosas que probar</translation>
    </message>
    <message>
        <source>What it leaves out</source>
        <translation>Lo que omite</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 sites, and must have %3</source>
        <translation>«%1» tiene %2 sitios y debe tener %3</translation>
    </message>
    <message>
        <source>Second parent</source>
        <translation>Segundo progenitor</translation>
    </message>
    <message>
        <source>Prey</source>
        <translation>Presas</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Amenazas</translation>
    </message>
    <message>
        <source>a chromosome is two strands of one length, as in [&quot;0110&quot;, &quot;0100&quot;]</source>
        <translation>un cromosoma son dos hebras de igual longitud, como [&quot;0110&quot;, &quot;0100&quot;]</translation>
    </message>
    <message>
        <source>each needs a name and two strands, as in %1</source>
        <translation>cada uno necesita un nombre y dos hebras, como %1</translation>
    </message>
    <message>
        <source>%1 have no chromosomes; rules declare one with loci()</source>
        <translation>%1 no tienen cromosomas; las reglas declaran uno con loci()</translation>
    </message>
    <message>
        <source>“%1” raises “%2”.</source>
        <translation>«%1» aumenta «%2».</translation>
    </message>
    <message>
        <source>“%1” lowers “%2”.</source>
        <translation>«%1» reduce «%2».</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1, F_ST between zones</source>
        <translation>%1, F_ST entre zonas</translation>
    </message>
    <message>
        <source>a mate must be a %1</source>
        <translation>una pareja debe ser un %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is only for the agent itself; write self.%1</source>
        <translation>«%1» es solo para el propio agente; escriba self.%1</translation>
    </message>
    <message>
        <source>this brain is given %1 values, but its inputs are: %2</source>
        <translation>este cerebro recibe %1 valores, pero sus entradas son: %2</translation>
    </message>
    <message>
        <source>this must be a whole number from 1 to %1</source>
        <translation>esto debe ser un número entero de 1 a %1</translation>
    </message>
    <message>
        <source>each input and each output needs a name of its own, in quotes</source>
        <translation>cada entrada y cada salida necesita un nombre propio, entre comillas</translation>
    </message>
    <message>
        <source>this must be a list of 1 to %1 names</source>
        <translation>esto debe ser una lista de 1 a %1 nombres</translation>
    </message>
    <message>
        <source>a class can have only one brain</source>
        <translation>una clase solo puede tener un cerebro</translation>
    </message>
    <message>
        <source>the bounds of a whole gene must be whole</source>
        <translation>los límites de un gen entero deben ser enteros</translation>
    </message>
    <message>
        <source>this brain has %1 inputs and %2 outputs, but that of %3 has %4 and %5</source>
        <translation>este cerebro tiene %1 entradas y %2 salidas, pero el de %3 tiene %4 y %5</translation>
    </message>
    <message>
        <source>Strand %1</source>
        <translation>Hebra %1</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Suma</translation>
    </message>
    <message>
        <source>%1, allele frequency</source>
        <translation>%1, frecuencia alélica</translation>
    </message>
    <message>
        <source>%1, heterozygosity</source>
        <translation>%1, heterocigosis</translation>
    </message>
    <message>
        <source>%1, inbreeding (F_IS)</source>
        <translation>%1, endogamia (F_IS)</translation>
    </message>
    <message>
        <source>%1, site %2</source>
        <translation>%1, sitio %2</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Cerebro</translation>
    </message>
    <message>
        <source>A chromosome with two strands. Each site reads as 0, 1 or 2.</source>
        <translation>Un cromosoma con dos hebras. Cada sitio vale 0, 1 o 2.</translation>
    </message>
    <message>
        <source>A neural network that evolves. Call it with its inputs.</source>
        <translation>Una red neuronal que evoluciona. Llámela con sus entradas.</translation>
    </message>
    <message>
        <source>A child also inherits from the mate, if there is one.</source>
        <translation>Una cría hereda también de la pareja, si la hay.</translation>
    </message>
    <message>
        <source>What a step was worth, for a learner that steers its brain.</source>
        <translation>Lo que valió un paso, para un aprendiz que dirige su cerebro.</translation>
    </message>
    <message>
        <source>The first one on a ray, or None.</source>
        <translation>El primero en un rayo, o None.</translation>
    </message>
    <message>
        <source>The number of the species of one that has a brain.</source>
        <translation>El número de la especie de un agente con cerebro.</translation>
    </message>
    <message>
        <source>a chromosome</source>
        <translation>un cromosoma</translation>
    </message>
    <message>
        <source>Birthplace</source>
        <translation>Lugar de nacimiento</translation>
    </message>
    <message>
        <source>%1, by site</source>
        <translation>%1, por sitio</translation>
    </message>
    <message>
        <source>Allele frequency</source>
        <translation>Frecuencia alélica</translation>
    </message>
    <message>
        <source>%1: repeats an earlier row, and so its results; a column &quot;seed&quot; gives each row its own chance</source>
        <translation>%1: repite una fila anterior y, por tanto, sus resultados; una columna «seed» da a cada fila su propio azar</translation>
    </message>
    <message>
        <source>%1: writing failed; the same command will go on from the rows that it holds: %2</source>
        <translation>%1: la escritura ha fallado; la misma orden continuará desde las filas que contiene: %2</translation>
    </message>
    <message>
        <source>an atlas has two axes, and not %1</source>
        <translation>un atlas tiene dos ejes, no %1</translation>
    </message>
    <message>
        <source>%1: a range is written LOW:HIGH, not &quot;%2&quot;</source>
        <translation>%1: un rango se escribe MÍN:MÁX, no «%2»</translation>
    </message>
    <message>
        <source>world.dt cannot be fitted, because the data&apos;s times depend on it</source>
        <translation>world.dt no se puede ajustar, porque los tiempos de los datos dependen de él</translation>
    </message>
    <message>
        <source>the intervals rest on only about %1 runs; give the fit more runs, or fewer free parameters</source>
        <translation>los intervalos se basan solo en unas %1 ejecuciones; dé al ajuste más ejecuciones o menos parámetros libres</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>this is not the note of a sweep, a fit or an exploration</source>
        <translation>esta no es la nota de un barrido, un ajuste o una exploración</translation>
    </message>
    <message>
        <source>this note has no hashes; the command that it names adds them when it has finished</source>
        <translation>esta nota no tiene hashes; la orden que nombra los añade al terminar</translation>
    </message>
    <message>
        <source>no run has given a result: %1 have faulted, and %2 have died out</source>
        <translation>ninguna ejecución ha dado resultado: %1 han fallado y %2 se han extinguido</translation>
    </message>
    <message>
        <source>%1: the low end of &quot;%2&quot; must be under the high one</source>
        <translation>%1: el extremo inferior de «%2» debe ser menor que el superior</translation>
    </message>
    <message>
        <source>a search needs from 1 to %1 free parameters</source>
        <translation>una búsqueda necesita de 1 a %1 parámetros libres</translation>
    </message>
    <message>
        <source>%1 has no range of its own; write %1=LOW:HIGH</source>
        <translation>%1 no tiene un rango propio; escriba %1=MÍN:MÁX</translation>
    </message>
    <message>
        <source>runs that have faulted: %1. The first was %2</source>
        <translation>ejecuciones que han fallado: %1. La primera fue %2</translation>
    </message>
    <message>
        <source>%1: the column &quot;%2&quot; is no statistic, and is left out</source>
        <translation>%1: la columna «%2» no es una estadística y se omite</translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;</source>
        <translation>%1 debe ser un número, no «%2»</translation>
    </message>
    <message>
        <source>%1: there is no header row with a column step or time</source>
        <translation>%1: no hay una fila de encabezado con una columna step o time</translation>
    </message>
    <message>
        <source>%1: a fit may have at most %2 values</source>
        <translation>%1: un ajuste puede tener como máximo %2 valores</translation>
    </message>
    <message>
        <source>%1: has no value of a statistic</source>
        <translation>%1: no tiene ningún valor de una estadística</translation>
    </message>
    <message>
        <source>%1 was too large for the note, and is missing or has changed</source>
        <translation>%1 era demasiado grande para la nota, y falta o ha cambiado</translation>
    </message>
    <message>
        <source>must be two steps in order, such as 600:3600, not &quot;%1&quot;</source>
        <translation>deben ser dos pasos en orden, como 600:3600, no «%1»</translation>
    </message>
    <message>
        <source>%1: has a column &quot;seed&quot;, so no other seeds can be given</source>
        <translation>%1: tiene una columna «seed», así que no se pueden dar otras semillas</translation>
    </message>
    <message>
        <source>the runs have the steps %1 to %2, so they cannot be averaged over %3</source>
        <translation>las ejecuciones tienen los pasos de %1 a %2, así que no se pueden promediar en %3</translation>
    </message>
    <message>
        <source>a run that is averaged has only one row, so leave out --every</source>
        <translation>una ejecución promediada tiene una sola fila; omita --every</translation>
    </message>
    <message>
        <source>only hunters and written kinds with a brain can be steered</source>
        <translation>solo se pueden dirigir los cazadores y los tipos escritos con cerebro</translation>
    </message>
    <message>
        <source>the rules of %1 have no method reward(self)</source>
        <translation>las reglas de %1 no tienen un método reward(self)</translation>
    </message>
    <message>
        <source>reset it first</source>
        <translation>llame primero a reset</translation>
    </message>
    <message>
        <source>each of %1 agents needs a number for each of: %2</source>
        <translation>cada uno de los %1 agentes necesita un número para cada uno de: %2</translation>
    </message>
    <message>
        <source>Shift to the right</source>
        <translation>Desplazamiento a la derecha</translation>
    </message>
    <message>
        <source>How far the zone lies from where it was drawn.</source>
        <translation>A qué distancia está la zona de donde se dibujó.</translation>
    </message>
    <message>
        <source>Shift downward</source>
        <translation>Desplazamiento hacia abajo</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>How many times as wide as it was drawn the zone is. Its middle stays.</source>
        <translation>Cuántas veces es la zona más ancha que como se dibujó. Su centro no se mueve.</translation>
    </message>
    <message>
        <source>Runs that have died out: %1</source>
        <translation>Ejecuciones extinguidas: %1</translation>
    </message>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Squeezes its input into the range from 0 to 1.</source>
        <translation>Comprime su entrada en el intervalo de 0 a 1.</translation>
    </message>
    <message>
        <source>Squeezes its input into the range from −1 to 1.</source>
        <translation>Comprime su entrada en el intervalo de −1 a 1.</translation>
    </message>
    <message>
        <source>Passes its input on as it is.</source>
        <translation>Transmite su entrada tal cual.</translation>
    </message>
    <message>
        <source>Gives 1 for an input above 0, and otherwise 0.</source>
        <translation>Da 1 si la entrada supera 0, y si no 0.</translation>
    </message>
    <message>
        <source>Passes on an input above 0, and is otherwise silent.</source>
        <translation>Transmite una entrada mayor que 0, y si no calla.</translation>
    </message>
    <message>
        <source>Swings up and down as its input grows.</source>
        <translation>Oscila a medida que crece su entrada.</translation>
    </message>
    <message>
        <source>Is strongest for an input of 0, and fades to both sides.</source>
        <translation>Es máxima con una entrada de 0 y decae hacia ambos lados.</translation>
    </message>
    <message>
        <source>Passes its input on, and favours what is above 0.</source>
        <translation>Transmite su entrada y favorece lo que supera 0.</translation>
    </message>
    <message>
        <source>Gives 1 for an input above 0, and otherwise −1.</source>
        <translation>Da 1 si la entrada supera 0, y si no −1.</translation>
    </message>
    <message>
        <source>Passes its input on, but cuts it off at −1 and 1.</source>
        <translation>Transmite su entrada, pero la recorta en −1 y 1.</translation>
    </message>
    <message>
        <source>Gives the size of its input, without the sign.</source>
        <translation>Da la magnitud de su entrada, sin el signo.</translation>
    </message>
    <message>
        <source>Gives 1 less its input, so that more becomes less.</source>
        <translation>Da 1 menos su entrada, de modo que más se vuelve menos.</translation>
    </message>
    <message>
        <source>Passes on an input above 0, and damps one below.</source>
        <translation>Transmite una entrada mayor que 0 y atenúa una menor.</translation>
    </message>
    <message>
        <source>%1 (runs: %2)</source>
        <translation>%1 (ejecuciones: %2)</translation>
    </message>
    <message>
        <source>%1 = %2 from %3</source>
        <translation>%1 = %2 desde %3</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Nothing changed</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>The event “%1” begins.</source>
        <translation>Empieza el suceso «%1».</translation>
    </message>
    <message>
        <source>The event “%1” ends.</source>
        <translation>Termina el suceso «%1».</translation>
    </message>
    <message>
        <source>this event would end before it begins: &quot;until&quot; is a step, and not a length</source>
        <translation>este suceso terminaría antes de empezar: «until» es un paso, no una duración</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have at most %2 letters</source>
        <translation>«%1» puede tener como máximo %2 caracteres</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may list at most %2</source>
        <translation>«%1» puede tener como máximo %2 elementos</translation>
    </message>
    <message>
        <source>a control needs a key, as in {key = &quot;fish.speed&quot;}</source>
        <translation>un control necesita una clave, como en {key = &quot;fish.speed&quot;}</translation>
    </message>
    <message>
        <source>a chart needs a statistic, as in [&quot;fish.count&quot;]</source>
        <translation>un gráfico necesita una estadística, como en [&quot;fish.count&quot;]</translation>
    </message>
    <message>
        <source>%1 is a histogram, and needs a chart of its own</source>
        <translation>%1 es un histograma y necesita un gráfico propio</translation>
    </message>
    <message>
        <source>there is no button &quot;%1&quot;; %2</source>
        <translation>no existe el botón «%1»; %2</translation>
    </message>
    <message>
        <source>A gate turns other connections up or down, like a tap. Those are gated.</source>
        <translation>Una compuerta abre o cierra otras conexiones, como un grifo.</translation>
    </message>
    <message>
        <source>Until step</source>
        <translation>Hasta el paso</translation>
    </message>
    <message>
        <source>From this step on, the settings are as they would be without the event.</source>
        <translation>Desde este paso, los ajustes son los que habría sin el suceso.</translation>
    </message>
    <message>
        <source>rules, edit %1</source>
        <translation>reglas, cambio %1</translation>
    </message>
    <message>
        <source>%1: the web player has not been built; scripts/build-web builds it</source>
        <translation>%1: el reproductor web no está compilado; scripts/build-web lo compila</translation>
    </message>
    <message>
        <source>this world would need %1 of memory, and one in a web page may take %2</source>
        <translation>este mundo necesitaría %1 de memoria, y uno en una página web puede ocupar %2</translation>
    </message>
    <message>
        <source>%1; it would fit with %2</source>
        <translation>%1; cabría con %2</translation>
    </message>
    <message>
        <source>this world takes %1 when it is saved, and a web page may hold %2</source>
        <translation>este mundo ocupa %1 al guardarse, y una página web puede contener %2</translation>
    </message>
    <message>
        <source>This world needs JavaScript.</source>
        <translation>Este mundo necesita JavaScript.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>It has died. This is how it was last seen.</source>
        <translation>Ha muerto. Así se le vio por última vez.</translation>
    </message>
    <message>
        <source>on Windows, only the window can use a graphics card</source>
        <translation>en Windows, solo la ventana puede usar una tarjeta gráfica</translation>
    </message>
    <message>
        <source>%1: a video needs the program ffmpeg, which is not installed (%2)</source>
        <translation>%1: un vídeo necesita el programa ffmpeg, que no está instalado (%2)</translation>
    </message>
    <message>
        <source>another program has it open</source>
        <translation>otro programa lo tiene abierto</translation>
    </message>
</context>
<context>
    <name>biotope::AlleleCharts</name>
    <message>
        <source>Site</source>
        <translation>Sitio</translation>
    </message>
</context>
<context>
    <name>biotope::AppearancePanel</name>
    <message>
        <source>Colour of %1</source>
        <translation>Color de %1</translation>
    </message>
    <message>
        <source>Colour %1 by</source>
        <translation>Colorear %1 según</translation>
    </message>
    <message>
        <source>Colours and shapes never affect behaviour.</source>
        <translation>Los colores y las formas nunca afectan al comportamiento.</translation>
    </message>
    <message>
        <source>Shape of %1</source>
        <translation>Forma de %1</translation>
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
        <translation>OpenGL 3.3 no está disponible, así que la arena se dibuja sin él.</translation>
    </message>
</context>
<context>
    <name>biotope::ArrangeControls</name>
    <message>
        <source>&amp;Arrange the Network</source>
        <translation>&amp;Ordenar la red</translation>
    </message>
    <message>
        <source>Draws those that are linked near each other. Nobody moves.</source>
        <translation>Dibuja juntos a los que están enlazados. Nadie se mueve.</translation>
    </message>
    <message>
        <source>A network of 1 to %L1 agents can be arranged.</source>
        <translation>Se puede ordenar una red de 1 a %L1 agentes.</translation>
    </message>
</context>
<context>
    <name>biotope::AtlasForm</name>
    <message>
        <source>Across</source>
        <translation>A lo ancho</translation>
    </message>
    <message>
        <source>Upward</source>
        <translation>Hacia arriba</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Tiles each way</source>
        <translation>Casillas por lado</translation>
    </message>
    <message>
        <source>Small worlds, which are quicker</source>
        <translation>Mundos pequeños, más rápidos</translation>
    </message>
</context>
<context>
    <name>biotope::AtlasPanel</name>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>More Like This</source>
        <translation>Más como este</translation>
    </message>
    <message>
        <source>Save the atlas as CSV…</source>
        <translation>Guardar el atlas como CSV…</translation>
    </message>
    <message>
        <source>Save the Atlas</source>
        <translation>Guardar el atlas</translation>
    </message>
    <message>
        <source>Explore tries hundreds of settings, and keeps the worlds that look most unlike.</source>
        <translation>«Explorar» prueba cientos de ajustes y conserva los mundos de aspecto más distinto.</translation>
    </message>
    <message>
        <source>Across: %1. Upward: %2. A click opens a world.</source>
        <translation>A lo ancho: %1. Hacia arriba: %2. Un clic abre un mundo.</translation>
    </message>
</context>
<context>
    <name>biotope::BackendControls</name>
    <message>
        <source>Graphics card</source>
        <translation>Tarjeta gráfica</translation>
    </message>
    <message>
        <source>Step on the &amp;Graphics Card</source>
        <translation>Calcular en la tarjeta &amp;gráfica</translation>
    </message>
    <message>
        <source>The processor steps this world, because %1.</source>
        <translation>El procesador calcula este mundo, porque %1.</translation>
    </message>
    <message>
        <source>On the graphics card: results differ from the processor&apos;s,
and the timeline stops at keyframes.</source>
        <translation>En la tarjeta gráfica: resultados distintos a los del procesador,
y la línea de tiempo solo para en instantes clave.</translation>
    </message>
</context>
<context>
    <name>biotope::BehaviourPanel</name>
    <message>
        <source>Whose behaviour</source>
        <translation>Conducta de quién</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Comparado con</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>Its species</source>
        <translation>Su especie</translation>
    </message>
    <message>
        <source>A naive brain</source>
        <translation>Un cerebro ingenuo</translation>
    </message>
    <message>
        <source>An early ancestor</source>
        <translation>Un ancestro antiguo</translation>
    </message>
    <message>
        <source>A later ancestor</source>
        <translation>Un ancestro posterior</translation>
    </message>
    <message>
        <source>The creature faces up. Each dot is a place where the thing might be: orange if it then turns towards it, and blue if away. The needle shows the turn, and its length the speed.</source>
        <translation>La criatura mira hacia arriba. Cada punto es un lugar donde podría estar la cosa: naranja si entonces gira hacia ella, azul si se aparta. La aguja muestra el giro, y su longitud la velocidad.</translation>
    </message>
    <message>
        <source>%1, mean of %2</source>
        <translation>%1, media de %2</translation>
    </message>
    <message>
        <source>Random weights</source>
        <translation>Pesos aleatorios</translation>
    </message>
    <message>
        <source>#%1, at step %2</source>
        <translation>#%1, en el paso %2</translation>
    </message>
    <message>
        <source>None has been kept.</source>
        <translation>No se ha guardado ninguno.</translation>
    </message>
    <message>
        <source>Pin a creature with a brain to see what it does about those around it.</source>
        <translation>Fije una criatura con cerebro para ver qué hace ante quienes la rodean.</translation>
    </message>
    <message>
        <source>Its rules cannot run in an empty world: %1</source>
        <translation>Sus reglas no funcionan en un mundo vacío: %1</translation>
    </message>
</context>
<context>
    <name>biotope::BehaviourView</name>
    <message>
        <source>Map of reactions</source>
        <translation>Mapa de reacciones</translation>
    </message>
</context>
<context>
    <name>biotope::BodyView</name>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
</context>
<context>
    <name>biotope::BranchesPanel</name>
    <message>
        <source>Go There</source>
        <translation>Ir allí</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Ramas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>Empieza</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Termina</translation>
    </message>
    <message>
        <source>Draws this branch in the charts, as dashed lines.</source>
        <translation>Dibuja esta rama en los gráficos, con líneas discontinuas.</translation>
    </message>
    <message>
        <source>Bookmark…</source>
        <translation>Marcador…</translation>
    </message>
    <message>
        <source>at %1 of %2</source>
        <translation>en %1 de %2</translation>
    </message>
    <message>
        <source>with a start</source>
        <translation>con un inicio</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Delete the bookmark “%1”?</source>
        <translation>¿Borrar el marcador «%1»?</translation>
    </message>
    <message>
        <source>Delete “%1”, which ends at %2? The steps that no other branch shares are lost, and this cannot be undone.</source>
        <translation>¿Borrar «%1», que termina en %2? Se pierden los pasos que ninguna otra rama comparte, y no puede deshacerse.</translation>
    </message>
</context>
<context>
    <name>biotope::BreakpointMargin</name>
    <message>
        <source>Set or Remove a Breakpoint</source>
        <translation>Poner o quitar un punto de interrupción</translation>
    </message>
    <message>
        <source>Breakpoint with a Condition…</source>
        <translation>Punto de interrupción con condición…</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Punto de interrupción</translation>
    </message>
    <message>
        <source>Pause at line %1 only if this holds, such as self.id == 3:</source>
        <translation>Pausar en la línea %1 solo si se cumple esto, como self.id == 3:</translation>
    </message>
</context>
<context>
    <name>biotope::CaptureControls</name>
    <message>
        <source>Record a Vi&amp;deo…</source>
        <translation>Grabar un ví&amp;deo…</translation>
    </message>
    <message>
        <source>Record a Video</source>
        <translation>Grabar un vídeo</translation>
    </message>
    <message>
        <source>Recording while the world runs. F9 ends the video.</source>
        <translation>Se graba mientras el mundo avanza. F9 termina el vídeo.</translation>
    </message>
    <message>
        <source>Save a Screens&amp;hot…</source>
        <translation>Guardar una ca&amp;ptura…</translation>
    </message>
    <message>
        <source>Save a Screenshot</source>
        <translation>Guardar una captura</translation>
    </message>
    <message>
        <source>Picture and Video Si&amp;ze…</source>
        <translation>Tamaño de imágenes y &amp;vídeos…</translation>
    </message>
</context>
<context>
    <name>biotope::CaptureDialog</name>
    <message>
        <source>Pictures and Videos</source>
        <translation>Imágenes y vídeos</translation>
    </message>
    <message>
        <source>As the arena on the screen</source>
        <translation>Como la arena en pantalla</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Otro tamaño</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Tamaño:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>A&amp;ncho:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>Alt&amp;o:</translation>
    </message>
    <message>
        <source>With the &amp;legend</source>
        <translation>Con la &amp;leyenda</translation>
    </message>
    <message>
        <source>With a &amp;clock</source>
        <translation>Con un &amp;reloj</translation>
    </message>
    <message>
        <source>With the &amp;names of creatures</source>
        <translation>Con los no&amp;mbres de las criaturas</translation>
    </message>
    <message>
        <source>A picture of any size shows all that the arena does.</source>
        <translation>Una imagen de cualquier tamaño muestra todo lo que muestra la arena.</translation>
    </message>
</context>
<context>
    <name>biotope::ChartGrid</name>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
</context>
<context>
    <name>biotope::ChartMarks</name>
    <message>
        <source>Largest count reached</source>
        <translation>Cantidad máxima alcanzada</translation>
    </message>
    <message>
        <source>Under a bar, the largest count refuses births. It then sets the numbers, and food and death do not.</source>
        <translation>Bajo una barra, la cantidad máxima impide nacimientos. Entonces es ella la que fija el número, y no la comida ni la muerte.</translation>
    </message>
</context>
<context>
    <name>biotope::ChartsEditor</name>
    <message>
        <source>Add a Chart</source>
        <translation>Añadir un gráfico</translation>
    </message>
    <message>
        <source>Two or three charts fit under the arena.</source>
        <translation>Bajo la arena caben dos o tres gráficos.</translation>
    </message>
    <message>
        <source>Title of the Chart</source>
        <translation>Título del gráfico</translation>
    </message>
    <message>
        <source>Remove this chart</source>
        <translation>Quitar este gráfico</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Add a Curve</source>
        <translation>Añadir una curva</translation>
    </message>
</context>
<context>
    <name>biotope::ChartsPanel</name>
    <message>
        <source>Choose charts</source>
        <translation>Elegir gráficos</translation>
    </message>
</context>
<context>
    <name>biotope::ChroniclePanel</name>
    <message>
        <source>New species, extinctions and records will be told here.</source>
        <translation>Aquí se contarán las especies nuevas, las extinciones y los récords.</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Crónica</translation>
    </message>
    <message>
        <source>Click a line to go to that moment.</source>
        <translation>Un clic en una línea lleva a ese momento.</translation>
    </message>
</context>
<context>
    <name>biotope::ContestPanel</name>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>At step</source>
        <translation>En el paso</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>naive brains</source>
        <translation>cerebros ingenuos</translation>
    </message>
    <message>
        <source>its own past</source>
        <translation>su propio pasado</translation>
    </message>
    <message>
        <source>a saved world</source>
        <translation>un mundo guardado</translation>
    </message>
    <message>
        <source>Nothing here has a brain.</source>
        <translation>Aquí nada tiene cerebro.</translation>
    </message>
    <message>
        <source>Choose the Rivals</source>
        <translation>Elegir los rivales</translation>
    </message>
    <message>
        <source>Worlds (*.biotope)</source>
        <translation>Mundos (*.biotope)</translation>
    </message>
    <message>
        <source>its ancestors at step %1</source>
        <translation>sus antepasados del paso %1</translation>
    </message>
    <message>
        <source>Better than %1.</source>
        <translation>Mejor que %1.</translation>
    </message>
    <message>
        <source>Worse than %1.</source>
        <translation>Peor que %1.</translation>
    </message>
    <message>
        <source>No clear difference from %1.</source>
        <translation>Sin diferencia clara frente a %1.</translation>
    </message>
    <message>
        <source>Share of the living</source>
        <translation>Proporción de los vivos</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95 %</translation>
    </message>
    <message>
        <source>Both died out</source>
        <translation>Ambos extinguidos</translation>
    </message>
    <message>
        <source>Keep the others evolved</source>
        <translation>Conservar a los demás</translation>
    </message>
    <message>
        <source>itself without hidden neurons</source>
        <translation>sí mismo sin neuronas ocultas</translation>
    </message>
    <message>
        <source>itself blind to food</source>
        <translation>sí mismo, ciego al alimento</translation>
    </message>
    <message>
        <source>itself blind to prey</source>
        <translation>sí mismo, ciego a las presas</translation>
    </message>
    <message>
        <source>itself blind to threats</source>
        <translation>sí mismo, ciego a las amenazas</translation>
    </message>
    <message>
        <source>Other populations start from the genomes that they have now, and not from random ones.</source>
        <translation>Las demás poblaciones empiezan con los genomas que tienen ahora, no con otros aleatorios.</translation>
    </message>
    <message>
        <source>Each round starts this world afresh with half of today&apos;s creatures and half rivals, and without mutation. A share of 0.5 is a draw.</source>
        <translation>Cada ronda empieza este mundo de nuevo, con la mitad de criaturas de hoy y la mitad de rivales, y sin mutación. Una proporción de 0,5 es un empate.</translation>
    </message>
    <message>
        <source>new founders</source>
        <translation>nuevos fundadores</translation>
    </message>
    <message>
        <source>itself blind to “%1”</source>
        <translation>sí misma, ciega a «%1»</translation>
    </message>
</context>
<context>
    <name>biotope::ControlsEditor</name>
    <message>
        <source>Add a Control</source>
        <translation>Añadir un control</translation>
    </message>
    <message>
        <source>Pupils can change only these. Any setting will do, also a zone&apos;s or an event&apos;s.</source>
        <translation>El alumnado solo puede cambiar estos. Sirve cualquier ajuste, también el de una zona o un suceso.</translation>
    </message>
    <message>
        <source>Button: %1</source>
        <translation>Botón: %1</translation>
    </message>
    <message>
        <source>Your own words for it</source>
        <translation>Sus propias palabras para ello</translation>
    </message>
    <message>
        <source>Label of %1</source>
        <translation>Rótulo de %1</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>Subir %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
</context>
<context>
    <name>biotope::CreatureControls</name>
    <message>
        <source>Jump to the &amp;Oldest</source>
        <translation>Ir a la más &amp;vieja</translation>
    </message>
    <message>
        <source>Jump to the &amp;Largest</source>
        <translation>Ir a la más &amp;grande</translation>
    </message>
    <message>
        <source>Jump to the Most &amp;Prolific</source>
        <translation>Ir a la más &amp;prolífica</translation>
    </message>
    <message>
        <source>&amp;Name…</source>
        <translation>&amp;Nombrar…</translation>
    </message>
    <message>
        <source>Name Its &amp;Species…</source>
        <translation>Nombrar su e&amp;specie…</translation>
    </message>
    <message>
        <source>Edit &amp;Genes…</source>
        <translation>E&amp;ditar genes…</translation>
    </message>
    <message>
        <source>&amp;Clone</source>
        <translation>&amp;Clonar</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Mover</translation>
    </message>
    <message>
        <source>Click where it is to go, or press Esc.</source>
        <translation>Haga clic donde debe ir, o pulse Esc.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Genomes (*.genome)</source>
        <translation>Genomas (*.genome)</translation>
    </message>
    <message>
        <source>Networks (*.json)</source>
        <translation>Redes (*.json)</translation>
    </message>
    <message>
        <source>&amp;Keep in My Library…</source>
        <translation>Conservar en mi &amp;biblioteca…</translation>
    </message>
    <message>
        <source>My Library</source>
        <translation>Mi biblioteca</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Release from My Librar&amp;y</source>
        <translation>So&amp;ltar desde mi biblioteca</translation>
    </message>
    <message>
        <source>Sa&amp;ve Genome…</source>
        <translation>G&amp;uardar genoma…</translation>
    </message>
    <message>
        <source>Save a Genome</source>
        <translation>Guardar un genoma</translation>
    </message>
    <message>
        <source>Release from a &amp;File…</source>
        <translation>Soltar desde un &amp;archivo…</translation>
    </message>
    <message>
        <source>Release a Genome</source>
        <translation>Soltar un genoma</translation>
    </message>
    <message>
        <source>&amp;Export Brain…</source>
        <translation>&amp;Exportar cerebro…</translation>
    </message>
    <message>
        <source>Export a Brain</source>
        <translation>Exportar un cerebro</translation>
    </message>
    <message>
        <source>&amp;Import Brain…</source>
        <translation>&amp;Importar cerebro…</translation>
    </message>
    <message>
        <source>Import a Brain</source>
        <translation>Importar un cerebro</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>Give a Name</source>
        <translation>Poner un nombre</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Nobody here ages or has children.</source>
        <translation>Aquí nadie envejece ni tiene crías.</translation>
    </message>
    <message>
        <source>%1: this world has no %2; add them in the World panel first</source>
        <translation>%1: este mundo no tiene %2; añádalos antes en el panel Mundo</translation>
    </message>
    <message>
        <source>%1: pin the creature that is to have this brain first</source>
        <translation>%1: fije antes la criatura que recibirá este cerebro</translation>
    </message>
    <message>
        <source>Edit Lim&amp;bs…</source>
        <translation>Editar miem&amp;bros…</translation>
    </message>
</context>
<context>
    <name>biotope::DebugBar</name>
    <message>
        <source>The step before</source>
        <translation>El paso anterior</translation>
    </message>
    <message>
        <source>The next step</source>
        <translation>El paso siguiente</translation>
    </message>
    <message>
        <source>Turn of a loop</source>
        <translation>Vuelta de un bucle</translation>
    </message>
    <message>
        <source>Goes through the turns of the loop on that line.</source>
        <translation>Recorre las vueltas del bucle de esa línea.</translation>
    </message>
    <message>
        <source>Line %1: turn %3 of %2</source>
        <translation>Línea %1: vuelta %3 de %2</translation>
    </message>
</context>
<context>
    <name>biotope::Diagnostics</name>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Step on the graphics card</source>
        <translation>Paso en la tarjeta gráfica</translation>
    </message>
    <message>
        <source>Composing a frame</source>
        <translation>Componer una imagen</translation>
    </message>
    <message>
        <source>Drawing a frame</source>
        <translation>Dibujar una imagen</translation>
    </message>
</context>
<context>
    <name>biotope::Document</name>
    <message>
        <source>Unsaved World</source>
        <translation>Mundo sin guardar</translation>
    </message>
    <message>
        <source>This world has run for a long time. Save it first?</source>
        <translation>Este mundo lleva mucho tiempo en marcha. ¿Guardarlo antes?</translation>
    </message>
    <message>
        <source>This world has been changed. Save it first?</source>
        <translation>Este mundo ha cambiado. ¿Guardarlo antes?</translation>
    </message>
    <message>
        <source>Save a Scenario</source>
        <translation>Guardar un escenario</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Escenarios (*.toml)</translation>
    </message>
    <message>
        <source>Save the World</source>
        <translation>Guardar el mundo</translation>
    </message>
    <message>
        <source>Worlds (*.biotope)</source>
        <translation>Mundos (*.biotope)</translation>
    </message>
    <message>
        <source>Save as My Preset</source>
        <translation>Guardar como mi plantilla</translation>
    </message>
    <message>
        <source>The world as it is now will appear among the presets as:</source>
        <translation>El mundo, tal como está, aparecerá entre las plantillas como:</translation>
    </message>
    <message>
        <source>Without saving, its past and its branches are lost. Branches: %1.</source>
        <translation>Sin guardar, se pierden su pasado y sus ramas. Ramas: %1.</translation>
    </message>
    <message>
        <source>Save the Lesson</source>
        <translation>Guardar la lección</translation>
    </message>
    <message>
        <source>Lessons (*.biotope);;Lessons as text (*.toml)</source>
        <translation>Lecciones (*.biotope);;Lecciones como texto (*.toml)</translation>
    </message>
</context>
<context>
    <name>biotope::ExperimentsPanel</name>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Estadística</translation>
    </message>
    <message>
        <source>Number of the run</source>
        <translation>Número de la ejecución</translation>
    </message>
    <message>
        <source>Runs this world&apos;s settings afresh for every value and seed, and plots where they end.</source>
        <translation>Ejecuta desde cero los ajustes de este mundo para cada valor y semilla, y muestra dónde terminan.</translation>
    </message>
    <message>
        <source>Open This Run</source>
        <translation>Abrir ejecución</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copiar la orden</translation>
    </message>
    <message>
        <source>Save every run as CSV…</source>
        <translation>Guardar todas las ejecuciones como CSV…</translation>
    </message>
    <message>
        <source>The same sweep as a command</source>
        <translation>El mismo barrido como orden</translation>
    </message>
    <message>
        <source>result %1, hash %2</source>
        <translation>resultado %1, hash %2</translation>
    </message>
    <message>
        <source>Save the Runs</source>
        <translation>Guardar las ejecuciones</translation>
    </message>
    <message>
        <source>These results are of the world that was open before: %1.</source>
        <translation>Estos resultados son del mundo que estaba abierto antes: %1.</translation>
    </message>
</context>
<context>
    <name>biotope::ExportControls</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Agents Now</source>
        <translation>&amp;Agentes ahora</translation>
    </message>
    <message>
        <source>&amp;Genomes Now</source>
        <translation>&amp;Genomas ahora</translation>
    </message>
    <message>
        <source>Trail or &amp;Field Now</source>
        <translation>Rastro o &amp;campo ahora</translation>
    </message>
    <message>
        <source>&amp;Births, Deaths and Meals of the Run…</source>
        <translation>&amp;Nacimientos, muertes y comidas de la ejecución…</translation>
    </message>
    <message>
        <source>&amp;Tracks of the Run</source>
        <translation>&amp;Trayectorias de la ejecución</translation>
    </message>
    <message>
        <source>&amp;Phylogeny of the Run</source>
        <translation>&amp;Filogenia de la ejecución</translation>
    </message>
    <message>
        <source>Give Exported Genomes t&amp;o</source>
        <translation>&amp;Dar genomas exportados a</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Export the Agents</source>
        <translation>Exportar los agentes</translation>
    </message>
    <message>
        <source>Export the Genomes</source>
        <translation>Exportar los genomas</translation>
    </message>
    <message>
        <source>Export the Field</source>
        <translation>Exportar el campo</translation>
    </message>
    <message>
        <source>Export the Events</source>
        <translation>Exportar los sucesos</translation>
    </message>
    <message>
        <source>Export the Tracks</source>
        <translation>Exportar las trayectorias</translation>
    </message>
    <message>
        <source>Steps between rows:</source>
        <translation>Pasos entre filas:</translation>
    </message>
    <message>
        <source>Export the Phylogeny</source>
        <translation>Exportar la filogenia</translation>
    </message>
    <message>
        <source>Repeating the run to record it…</source>
        <translation>Repitiendo la ejecución para registrarla…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Saved the steps %1 to %2 in %3</source>
        <translation>Se guardaron los pasos %1 a %2 en %3</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Se canceló la exportación.</translation>
    </message>
    <message>
        <source>Give Genomes to a Population</source>
        <translation>Dar genomas a una población</translation>
    </message>
    <message>
        <source>Genomes (*.jsonl *.genome)</source>
        <translation>Genomas (*.jsonl *.genome)</translation>
    </message>
    <message>
        <source>Creatures that were given genomes: %1</source>
        <translation>Criaturas que recibieron genomas: %1</translation>
    </message>
    <message>
        <source>&amp;Chromosomes Now, as VCF</source>
        <translation>&amp;Cromosomas ahora, como VCF</translation>
    </message>
    <message>
        <source>Pe&amp;digree of the Run</source>
        <translation>Pe&amp;digrí de la ejecución</translation>
    </message>
    <message>
        <source>Export the Chromosomes</source>
        <translation>Exportar los cromosomas</translation>
    </message>
    <message>
        <source>Export the Pedigree</source>
        <translation>Exportar el pedigrí</translation>
    </message>
    <message>
        <source>Export as &amp;Web Page…</source>
        <translation>Exportar como página &amp;web…</translation>
    </message>
    <message>
        <source>Export as a Web Page</source>
        <translation>Exportar como página web</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
</context>
<context>
    <name>biotope::FactList</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
</context>
<context>
    <name>biotope::FamilyPanel</name>
    <message>
        <source>Ancestors: %1. The bold line leads to the pinned creature.</source>
        <translation>Antepasados: %1. La línea gruesa lleva a la criatura fijada.</translation>
    </message>
    <message>
        <source>This one has no living family.</source>
        <translation>Esta criatura no tiene familia viva.</translation>
    </message>
    <message>
        <source>Pin a hunter, a swimmer, a breeder or a fish to see its family.</source>
        <translation>Fije un cazador, un nadador, un criador o un pez para ver su familia.</translation>
    </message>
</context>
<context>
    <name>biotope::FamilyView</name>
    <message>
        <source>Family tree</source>
        <translation>Árbol genealógico</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>%1, born at step %2. Click to pin.</source>
        <translation>%1, nació en el paso %2. Haga clic para fijar.</translation>
    </message>
    <message>
        <source>%1 lived from step %2 to %3.</source>
        <translation>%1 vivió del paso %2 al %3.</translation>
    </message>
    <message>
        <source>Step of birth, with the recent past drawn wider</source>
        <translation>Paso del nacimiento, con el pasado reciente ensanchado</translation>
    </message>
    <message>
        <source>Its second parent is #%1.</source>
        <translation>Su segundo progenitor es #%1.</translation>
    </message>
    <message>
        <source>It was born at %1.</source>
        <translation>Nació en %1.</translation>
    </message>
    <message>
        <source>It was born at %1, in %2.</source>
        <translation>Nació en %1, en %2.</translation>
    </message>
</context>
<context>
    <name>biotope::Figure</name>
    <message>
        <source>Export the chart…</source>
        <translation>Exportar el gráfico…</translation>
    </message>
    <message>
        <source>Export the Chart</source>
        <translation>Exportar el gráfico</translation>
    </message>
    <message>
        <source>Enlarge the chart</source>
        <translation>Ampliar el gráfico</translation>
    </message>
    <message>
        <source>Title, zoom and curves</source>
        <translation>Título, zoom y curvas</translation>
    </message>
    <message>
        <source>&amp;Enlarge</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Give It a &amp;Title…</source>
        <translation>Ponerle un &amp;título…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Zoom to the &amp;First Half</source>
        <translation>Acercar a la &amp;primera mitad</translation>
    </message>
    <message>
        <source>Zoom to the &amp;Second Half</source>
        <translation>Acercar a la &amp;segunda mitad</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Run</source>
        <translation>Mostrar toda la &amp;ejecución</translation>
    </message>
    <message>
        <source>Title of the Chart</source>
        <translation>Título del gráfico</translation>
    </message>
    <message>
        <source>Title:</source>
        <translation>Título:</translation>
    </message>
    <message>
        <source>%1: the name must end in one of %2</source>
        <translation>%1: el nombre debe terminar en una de estas extensiones: %2</translation>
    </message>
</context>
<context>
    <name>biotope::FileControls</name>
    <message>
        <source>Re&amp;vert to Saved</source>
        <translation>&amp;Volver a lo guardado</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>Ga&amp;lería…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Save Settings as S&amp;cenario…</source>
        <translation>Guardar ajustes como &amp;escenario…</translation>
    </message>
    <message>
        <source>Save as &amp;My Preset…</source>
        <translation>Guardar como &amp;mi plantilla…</translation>
    </message>
    <message>
        <source>Open a World</source>
        <translation>Abrir un mundo</translation>
    </message>
    <message>
        <source>Worlds, scenarios and rules (*.biotope *.toml *.rules);;All files (*)</source>
        <translation>Mundos, escenarios y reglas (*.biotope *.toml *.rules);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Ready &amp;Lessons…</source>
        <translation>&amp;Lecciones preparadas…</translation>
    </message>
</context>
<context>
    <name>biotope::FitPanel</name>
    <message>
        <source>%1: %2 (90%: %3 to %4)</source>
        <translation>%1: %2 (90 %: de %3 a %4)</translation>
    </message>
    <message>
        <source>%1: the data do not tell</source>
        <translation>%1: los datos no lo revelan</translation>
    </message>
    <message>
        <source>Remove the data</source>
        <translation>Quitar los datos</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Load Data…</source>
        <translation>Cargar datos…</translation>
    </message>
    <message>
        <source>Load Data</source>
        <translation>Cargar datos</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tablas (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Open the Best Run</source>
        <translation>Abrir la mejor ejecución</translation>
    </message>
    <message>
        <source>Save the sample as CSV…</source>
        <translation>Guardar la muestra como CSV…</translation>
    </message>
    <message>
        <source>Save the Sample</source>
        <translation>Guardar la muestra</translation>
    </message>
    <message>
        <source>Drop a CSV file on a chart to see it over the run. It needs a column step or time, and one for each statistic.</source>
        <translation>Suelte un archivo CSV sobre un gráfico para verlo sobre la ejecución. Necesita una columna step o time, y una por cada estadística.</translation>
    </message>
</context>
<context>
    <name>biotope::FreeKeysTable</name>
    <message>
        <source>Free parameters</source>
        <translation>Parámetros libres</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Tick at least one parameter.</source>
        <translation>Marque al menos un parámetro.</translation>
    </message>
</context>
<context>
    <name>biotope::Gallery</name>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Plantillas</translation>
    </message>
    <message>
        <source>One of your own.</source>
        <translation>Una de las suyas.</translation>
    </message>
    <message>
        <source>Read the Rules</source>
        <translation>Leer las reglas</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>All subjects</source>
        <translation>Todos los temas</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Los suyos</translation>
    </message>
    <message>
        <source>About this model</source>
        <translation>Acerca de este modelo</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>A lesson of about twenty minutes.</source>
        <translation>Una lección de unos veinte minutos.</translation>
    </message>
</context>
<context>
    <name>biotope::GeneHistogram</name>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Criaturas</translation>
    </message>
</context>
<context>
    <name>biotope::GeneScatter</name>
    <message>
        <source>Scatter plot</source>
        <translation>Diagrama de dispersión</translation>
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
        <translation>Segundo gen</translation>
    </message>
    <message>
        <source>Nothing here has genes.</source>
        <translation>Aquí nada tiene genes.</translation>
    </message>
</context>
<context>
    <name>biotope::GroupsModel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>biotope::GroupsPanel</name>
    <message>
        <source>Place More</source>
        <translation>Colocar más</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Nothing here lives in species, colonies or schools.</source>
        <translation>Aquí nada vive en especies, colonias ni bancos.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especies</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
</context>
<context>
    <name>biotope::HelpControls</name>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual (en inglés)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About Biotope</source>
        <translation>&amp;Acerca de Biotope</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar la vista</translation>
    </message>
    <message>
        <source>Pin the creature nearest the middle</source>
        <translation>Fijar la criatura más cercana al centro</translation>
    </message>
    <message>
        <source>About Biotope</source>
        <translation>Acerca de Biotope</translation>
    </message>
    <message>
        <source>Biotope %1, a workbench for artificial life.

It is free software under the GNU General Public License, version 3 or later. Its translations were made by a language model, and no native speaker has reviewed them.</source>
        <translation>Biotope %1, un banco de trabajo para la vida artificial.

Es software libre bajo la Licencia Pública General de GNU, versión 3 o posterior. Sus traducciones las hizo un modelo de lenguaje, y ningún hablante nativo las ha revisado.</translation>
    </message>
</context>
<context>
    <name>biotope::InspectorPanel</name>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message>
        <source>food</source>
        <translation>comida</translation>
    </message>
    <message>
        <source>prey</source>
        <translation>presa</translation>
    </message>
    <message>
        <source>threat</source>
        <translation>amenaza</translation>
    </message>
    <message>
        <source>other</source>
        <translation>otro</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Pertenece a</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Edit, clone or keep this creature</source>
        <translation>Editar, clonar o conservar esta criatura</translation>
    </message>
    <message>
        <source>Nobody chosen</source>
        <translation>Nadie elegido</translation>
    </message>
    <message>
        <source>Point at a creature to preview it, and click to pin it here.</source>
        <translation>Señale una criatura para verla, y haga clic para fijarla aquí.</translation>
    </message>
    <message>
        <source>Preview. Click to pin.</source>
        <translation>Vista previa. Haga clic para fijar.</translation>
    </message>
    <message>
        <source>Pinned, and alive.</source>
        <translation>Fijada, y viva.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Quitada</translation>
    </message>
    <message>
        <source>Eaten by %1 #%2</source>
        <translation>Devorada por %1 #%2</translation>
    </message>
    <message>
        <source>Eaten</source>
        <translation>Devorada</translation>
    </message>
    <message>
        <source>Starved</source>
        <translation>Muerte por hambre</translation>
    </message>
    <message>
        <source>Died of old age</source>
        <translation>Murió de vejez</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Abatida</translation>
    </message>
    <message>
        <source>%1 at step %2 (%3 s). This is how it was last seen.</source>
        <translation>%1 en el paso %2 (%3 s). Así se la vio por última vez.</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Murió</translation>
    </message>
    <message>
        <source>What it sees</source>
        <translation>Lo que ve</translation>
    </message>
</context>
<context>
    <name>biotope::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>quedan %1 s</translation>
    </message>
</context>
<context>
    <name>biotope::JournalControls</name>
    <message>
        <source>Un&amp;do</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Red&amp;o</source>
        <translation>Re&amp;hacer</translation>
    </message>
    <message>
        <source>Nothing to Un&amp;do</source>
        <translation>Nada que &amp;deshacer</translation>
    </message>
    <message>
        <source>Un&amp;do %1</source>
        <translation>&amp;Deshacer %1</translation>
    </message>
    <message>
        <source>Nothing to Red&amp;o</source>
        <translation>Nada que re&amp;hacer</translation>
    </message>
    <message>
        <source>Red&amp;o %1</source>
        <translation>Re&amp;hacer %1</translation>
    </message>
    <message>
        <source>&amp;Bookmark This Step…</source>
        <translation>&amp;Marcar este paso…</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
</context>
<context>
    <name>biotope::JumpBar</name>
    <message>
        <source>Repeating steps</source>
        <translation>Repitiendo pasos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>biotope::Layouts</name>
    <message>
        <source>&amp;My Layouts</source>
        <translation>&amp;Mis disposiciones</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>Layouts (*.layout)</source>
        <translation>Disposiciones (*.layout)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Observar</translation>
    </message>
    <message>
        <source>&amp;Inspect</source>
        <translation>&amp;Inspeccionar</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analizar</translation>
    </message>
    <message>
        <source>&amp;Save Layout…</source>
        <translation>&amp;Guardar disposición…</translation>
    </message>
    <message>
        <source>Save the Layout</source>
        <translation>Guardar la disposición</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Export the Layout</source>
        <translation>Exportar la disposición</translation>
    </message>
    <message>
        <source>Im&amp;port…</source>
        <translation>Im&amp;portar…</translation>
    </message>
    <message>
        <source>Import a Layout</source>
        <translation>Importar una disposición</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Restablecer</translation>
    </message>
    <message>
        <source>My Layouts</source>
        <translation>Mis disposiciones</translation>
    </message>
    <message>
        <source>%1: this layout is not for Biotope&apos;s window</source>
        <translation>%1: esta disposición no es para la ventana de Biotope</translation>
    </message>
    <message>
        <source>Write R&amp;ules</source>
        <translation>Escribir reg&amp;las</translation>
    </message>
</context>
<context>
    <name>biotope::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
</context>
<context>
    <name>biotope::LessonBench</name>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Plays or pauses. The space bar does the same.</source>
        <translation>Reproduce o pausa. La barra espaciadora hace lo mismo.</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Volver a empezar</translation>
    </message>
    <message>
        <source>Goes back to the start with the settings that you have chosen. This run stays on the charts.</source>
        <translation>Vuelve al principio con los ajustes elegidos. Esta ejecución queda en los gráficos.</translation>
    </message>
    <message>
        <source>Run It Ten Times</source>
        <translation>Repetir diez veces</translation>
    </message>
    <message>
        <source>Repeats your settings with other luck, and draws a band from the lowest run to the highest.</source>
        <translation>Repite los ajustes con otra suerte y dibuja una banda desde la ejecución más baja hasta la más alta.</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Five times as fast. The results are the same.</source>
        <translation>Cinco veces más rápido. Los resultados son los mismos.</translation>
    </message>
    <message>
        <source>This file was saved in the middle of a run.</source>
        <translation>Este archivo se guardó en mitad de una ejecución.</translation>
    </message>
    <message>
        <source>Clear Trials</source>
        <translation>Borrar ensayos</translation>
    </message>
    <message>
        <source>Go On from %1</source>
        <translation>Seguir desde %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Stop Repeating</source>
        <translation>Dejar de repetir</translation>
    </message>
    <message>
        <source>%1. The page pauses here.</source>
        <translation>%1. La página se detiene aquí.</translation>
    </message>
    <message>
        <source>%1, paused</source>
        <translation>%1, en pausa</translation>
    </message>
    <message>
        <source>Earlier trials stay on the charts as faint curves.</source>
        <translation>Los ensayos anteriores quedan en los gráficos como curvas tenues.</translation>
    </message>
</context>
<context>
    <name>biotope::LessonControls</name>
    <message>
        <source>Press Start Again to try this.</source>
        <translation>Pulse Volver a empezar para probarlo.</translation>
    </message>
</context>
<context>
    <name>biotope::LessonPanel</name>
    <message>
        <source>One sentence</source>
        <translation>Una frase</translation>
    </message>
    <message>
        <source>Title:</source>
        <translation>Título:</translation>
    </message>
    <message>
        <source>About:</source>
        <translation>Tema:</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Begin Here</source>
        <translation>Empezar aquí</translation>
    </message>
    <message>
        <source>The lesson then starts with the creatures as they are now, and not with new ones.</source>
        <translation>La lección empezará con las criaturas tal como están ahora, y no con otras nuevas.</translation>
    </message>
    <message>
        <source>The lesson now begins at this moment. A restart takes that back.</source>
        <translation>La lección empieza ahora en este momento. Un reinicio lo deshace.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Shows it as a pupil gets it. Your run is kept as a branch.</source>
        <translation>La muestra como la recibe el alumnado. Su ejecución se conserva como rama.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Writes the one file that pupils need.</source>
        <translation>Escribe el único archivo que necesita el alumnado.</translation>
    </message>
</context>
<context>
    <name>biotope::LessonView</name>
    <message>
        <source>&amp;Presentation</source>
        <translation>&amp;Presentación</translation>
    </message>
    <message>
        <source>Less&amp;on</source>
        <translation>Le&amp;cción</translation>
    </message>
    <message>
        <source>Open the Workbench</source>
        <translation>Abrir el taller</translation>
    </message>
    <message>
        <source>Shows every panel and every setting. The Notes panel leads back here.</source>
        <translation>Muestra todos los paneles y ajustes. El panel Notas lleva de vuelta aquí.</translation>
    </message>
</context>
<context>
    <name>biotope::LimbEditor</name>
    <message>
        <source>Add a Limb</source>
        <translation>Añadir un miembro</translation>
    </message>
    <message>
        <source>Edit Limbs</source>
        <translation>Editar miembros</translation>
    </message>
    <message>
        <source>Hangs from</source>
        <translation>Cuelga de</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>En par</translation>
    </message>
    <message>
        <source>Limbs</source>
        <translation>Miembros</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeza</translation>
    </message>
    <message>
        <source>Remove this limb</source>
        <translation>Quitar este miembro</translation>
    </message>
    <message>
        <source>At full effort in usual water it swims %1 u/s head first, and turns by %2° a second.</source>
        <translation>Con todo su esfuerzo, en agua normal nada %1 u/s de frente y gira %2° por segundo.</translation>
    </message>
    <message>
        <source>At full effort in usual water it swims %1 u/s tail first, and turns by %2° a second.</source>
        <translation>Con todo su esfuerzo, en agua normal nada %1 u/s de cola y gira %2° por segundo.</translation>
    </message>
</context>
<context>
    <name>biotope::MainWindow</name>
    <message>
        <source>Main Toolbar</source>
        <translation>Barra principal</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ejecutar</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>&amp;Creature</source>
        <translation>&amp;Criatura</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Disposición</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Cerebro</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especies</translation>
    </message>
    <message>
        <source>Muller Plot</source>
        <translation>Gráfico de Muller</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Genes</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimentos</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>&amp;Search Parameters</source>
        <translation>&amp;Buscar parámetros</translation>
    </message>
    <message>
        <source>Go to the &amp;Arena</source>
        <translation>Ir a la &amp;arena</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Ramas</translation>
    </message>
    <message>
        <source>&amp;New World</source>
        <translation>Mundo &amp;nuevo</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonas</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Conducta</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Bienvenida</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Crónica</translation>
    </message>
    <message>
        <source>Load a Fiel&amp;d…</source>
        <translation>Cargar un ca&amp;mpo…</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Ma&amp;ke a Lesson…</source>
        <translation>Crear una l&amp;ección…</translation>
    </message>
    <message>
        <source>A Ten-Minute &amp;Tour</source>
        <translation>Un &amp;recorrido de diez minutos</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
</context>
<context>
    <name>biotope::Manual</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Contenido</translation>
    </message>
</context>
<context>
    <name>biotope::MullerPanel</name>
    <message>
        <source>Click a band to find its members.</source>
        <translation>Haga clic en una banda para hallar a sus miembros.</translation>
    </message>
    <message>
        <source>Nothing here lives in species, colonies or schools.</source>
        <translation>Aquí nada vive en especies, colonias ni bancos.</translation>
    </message>
    <message>
        <source>That group has died out.</source>
        <translation>Ese grupo se ha extinguido.</translation>
    </message>
</context>
<context>
    <name>biotope::MullerView</name>
    <message>
        <source>Muller plot</source>
        <translation>Gráfico de Muller</translation>
    </message>
    <message>
        <source>The small groups</source>
        <translation>Los grupos pequeños</translation>
    </message>
    <message>
        <source>%1: %2 alive at step %3</source>
        <translation>%1: %2 con vida en el paso %3</translation>
    </message>
    <message>
        <source>Simulated time (s)</source>
        <translation>Tiempo simulado (s)</translation>
    </message>
    <message>
        <source>Share of the population (%)</source>
        <translation>Parte de la población (%)</translation>
    </message>
</context>
<context>
    <name>biotope::NameTags</name>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
</context>
<context>
    <name>biotope::NetworkPanel</name>
    <message>
        <source>Nodes in each layer: %1. Mean weight %2, density %3, feedback loops: %4.</source>
        <translation>Nodos por capa: %1. Peso medio %2, densidad %3, bucles: %4.</translation>
    </message>
    <message>
        <source>Hide dead ends</source>
        <translation>Sin cabos sueltos</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Hide the nodes that cannot reach an output.</source>
        <translation>Ocultar los nodos que no alcanzan ninguna salida.</translation>
    </message>
    <message>
        <source>Fit the network</source>
        <translation>Encuadrar la red</translation>
    </message>
    <message>
        <source>Export the Network</source>
        <translation>Exportar la red</translation>
    </message>
    <message>
        <source>Only what drives it now</source>
        <translation>Solo lo que lo mueve ahora</translation>
    </message>
    <message>
        <source>Show only the connections that carry a good part of what reaches the outputs in this step.</source>
        <translation>Mostrar solo las conexiones que llevan buena parte de lo que llega a las salidas en este paso.</translation>
    </message>
    <message>
        <source>Click a creature that has a brain to see it.</source>
        <translation>Haga clic en una criatura con cerebro para verlo.</translation>
    </message>
    <message>
        <source>recurrent: It carries a value into the next step, which gives the brain a memory.</source>
        <translation>recurrente: lleva un valor al paso siguiente, lo que da memoria al cerebro.</translation>
    </message>
    <message>
        <source>gated: Another neuron turns this connection up or down.</source>
        <translation>con compuerta: otra neurona abre o cierra esta conexión.</translation>
    </message>
</context>
<context>
    <name>biotope::NetworkView</name>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Node %1: %2</source>
        <translation>Nodo %1: %2</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>Activation %1</source>
        <translation>Activación %1</translation>
    </message>
    <message>
        <source>Connections: %1 in, %2 out, %3 gated</source>
        <translation>Conexiones: %1 entrantes, %2 salientes, %3 con compuerta</translation>
    </message>
    <message>
        <source>Its input starts from a bias of %1.</source>
        <translation>Su entrada parte de un sesgo de %1.</translation>
    </message>
</context>
<context>
    <name>biotope::NotablesList</name>
    <message>
        <source>Notable creatures</source>
        <translation>Criaturas notables</translation>
    </message>
</context>
<context>
    <name>biotope::NotesPanel</name>
    <message>
        <source>Your notes</source>
        <translation>Notas propias</translation>
    </message>
    <message>
        <source>Your notes, saved with the world</source>
        <translation>Notas propias, guardadas con el mundo</translation>
    </message>
    <message>
        <source>Notes may have at most %1 letters.</source>
        <translation>Las notas pueden tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Back to the Lesson</source>
        <translation>Volver a la lección</translation>
    </message>
</context>
<context>
    <name>biotope::PageView</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>About this world</source>
        <translation>Acerca de este mundo</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>biotope::PagesEditor</name>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Add a page after this one</source>
        <translation>Añadir una página después de esta</translation>
    </message>
    <message>
        <source>Move this page forward</source>
        <translation>Adelantar esta página</translation>
    </message>
    <message>
        <source>Remove this page</source>
        <translation>Quitar esta página</translation>
    </message>
    <message>
        <source>Pause at step</source>
        <translation>Pausar en el paso</translation>
    </message>
    <message>
        <source>Title of the page, such as Predict</source>
        <translation>Título de la página, como Predice</translation>
    </message>
    <message>
        <source>What pupils read. Write **bold**, *italic*, and - before the lines of a list.</source>
        <translation>Lo que lee el alumnado. Escriba **negrita**, *cursiva* y - antes de las líneas de una lista.</translation>
    </message>
    <message>
        <source>Text of the page</source>
        <translation>Texto de la página</translation>
    </message>
    <message>
        <source>A page may have at most %1 letters.</source>
        <translation>Una página puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Remove the Page</source>
        <translation>Quitar la página</translation>
    </message>
    <message>
        <source>Remove this page and its text?</source>
        <translation>¿Quitar esta página y su texto?</translation>
    </message>
</context>
<context>
    <name>biotope::ParameterRow</name>
    <message>
        <source>Reset to %1</source>
        <translation>Restablecer a %1</translation>
    </message>
    <message>
        <source>Takes effect on a restart.</source>
        <translation>Surte efecto al reiniciar.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>%1, driven by a cycle</source>
        <translation>%1, movido por un ciclo</translation>
    </message>
</context>
<context>
    <name>biotope::ParametersPanel</name>
    <message>
        <source>Search parameters</source>
        <translation>Buscar parámetros</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Some changes wait for a restart.</source>
        <translation>Algunos cambios esperan un reinicio.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Point at a parameter to read what it does.</source>
        <translation>Señale un parámetro para leer qué hace.</translation>
    </message>
    <message>
        <source>Try These First</source>
        <translation>Pruebe primero estos</translation>
    </message>
</context>
<context>
    <name>biotope::PlaybackControls</name>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>Avanzar o &amp;pausar</translation>
    </message>
    <message>
        <source>&amp;Single Step</source>
        <translation>&amp;Un solo paso</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Restart with a &amp;New Seed</source>
        <translation>Reiniciar con una semilla &amp;nueva</translation>
    </message>
    <message>
        <source>Restart with S&amp;eed…</source>
        <translation>Reiniciar con la &amp;semilla…</translation>
    </message>
    <message>
        <source>Restore &amp;Initial State</source>
        <translation>Restaurar el estado &amp;inicial</translation>
    </message>
    <message>
        <source>Pause at an E&amp;xtinction</source>
        <translation>Pausar en una e&amp;xtinción</translation>
    </message>
    <message>
        <source>Pause &amp;When…</source>
        <translation>Pausar &amp;cuando…</translation>
    </message>
    <message>
        <source> fps</source>
        <translation> fps</translation>
    </message>
    <message>
        <source>Display rate</source>
        <translation>Frecuencia de imagen</translation>
    </message>
    <message>
        <source>The most frames to draw in a second. It does not affect the world.</source>
        <translation>El máximo de imágenes por segundo. No afecta al mundo.</translation>
    </message>
    <message>
        <source>&amp;Half-Rate Stepping</source>
        <translation>Pasos a &amp;media frecuencia</translation>
    </message>
    <message>
        <source>Step on every other frame, and draw the frames between by interpolation.</source>
        <translation>Calcular una imagen de cada dos, e interpolar las intermedias.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Más rápid&amp;o</translation>
    </message>
    <message>
        <source>&amp;Unlimited or Normal Speed</source>
        <translation>&amp;Velocidad ilimitada o normal</translation>
    </message>
    <message>
        <source>Pause When</source>
        <translation>Pausar cuando</translation>
    </message>
    <message>
        <source>A condition such as hunters.count &gt; 500, or nothing:</source>
        <translation>Una condición como hunters.count &gt; 500, o nada:</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>Semilla:</translation>
    </message>
</context>
<context>
    <name>biotope::PopulationBox</name>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
</context>
<context>
    <name>biotope::Recovery</name>
    <message>
        <source>Recover a World</source>
        <translation>Recuperar un mundo</translation>
    </message>
    <message>
        <source>Biotope did not close properly. Its world was saved on %1.</source>
        <translation>Biotope no se cerró bien. Su mundo se guardó el %1.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>Más &amp;tarde</translation>
    </message>
</context>
<context>
    <name>biotope::RulesDebugger</name>
    <message>
        <source>pause if %1</source>
        <translation>pausar si %1</translation>
    </message>
    <message>
        <source>waits for Apply</source>
        <translation>espera a Aplicar</translation>
    </message>
</context>
<context>
    <name>biotope::RulesPage</name>
    <message>
        <source>Rules in %1</source>
        <translation>Reglas de %1</translation>
    </message>
    <message>
        <source>Save the Rules</source>
        <translation>Guardar las reglas</translation>
    </message>
    <message>
        <source>Rules (*.rules)</source>
        <translation>Reglas (*.rules)</translation>
    </message>
    <message>
        <source>Changed Rules</source>
        <translation>Reglas modificadas</translation>
    </message>
    <message>
        <source>Another program has changed %1. Replace your own changes with it?</source>
        <translation>Otro programa ha cambiado %1. ¿Sustituir con ello sus propios cambios?</translation>
    </message>
</context>
<context>
    <name>biotope::RulesPanel</name>
    <message>
        <source>Here you write life of your own, in a small part of Python. New Kind adds a creature that works, for you to change. The gallery has whole models, and the manual a tutorial.</source>
        <translation>Aquí escribe su propia vida, en una pequeña parte de Python. «Nuevo tipo» añade una criatura que funciona, para que la cambie. La galería tiene modelos completos, y el manual un tutorial.</translation>
    </message>
    <message>
        <source>Files of rules</source>
        <translation>Archivos de reglas</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Swaps these rules into the running world (%1).</source>
        <translation>Pone estas reglas en el mundo en marcha (%1).</translation>
    </message>
    <message>
        <source>New Kind</source>
        <translation>Nuevo tipo</translation>
    </message>
    <message>
        <source>A Creature</source>
        <translation>Una criatura</translation>
    </message>
    <message>
        <source>A Field of Cells</source>
        <translation>Un campo de celdas</translation>
    </message>
    <message>
        <source>A Trait for Any Population</source>
        <translation>Un rasgo para cualquier población</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Rasgos</translation>
    </message>
    <message>
        <source>Add a File…</source>
        <translation>Añadir un archivo…</translation>
    </message>
    <message>
        <source>Save This File</source>
        <translation>Guardar este archivo</translation>
    </message>
    <message>
        <source>Save This File As…</source>
        <translation>Guardar este archivo como…</translation>
    </message>
    <message>
        <source>Show the Rules That Are Running</source>
        <translation>Mostrar las reglas en marcha</translation>
    </message>
    <message>
        <source>Remove This File from the World</source>
        <translation>Quitar este archivo del mundo</translation>
    </message>
    <message>
        <source>The running rules have no Trait</source>
        <translation>Las reglas en marcha no tienen ningún Trait</translation>
    </message>
    <message>
        <source>Add Rules to the World</source>
        <translation>Añadir reglas al mundo</translation>
    </message>
    <message>
        <source>Rules (*.rules)</source>
        <translation>Reglas (*.rules)</translation>
    </message>
    <message>
        <source>Remove the Rules</source>
        <translation>Quitar las reglas</translation>
    </message>
    <message>
        <source>%1 has changes that are neither applied nor saved. Remove it?</source>
        <translation>%1 tiene cambios sin aplicar ni guardar. ¿Quitarlo?</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>The world goes on with its old rules. %1</source>
        <translation>El mundo sigue con sus reglas anteriores. %1</translation>
    </message>
    <message>
        <source>These rules are running.</source>
        <translation>Estas reglas están en marcha.</translation>
    </message>
    <message>
        <source>Changed. Apply swaps the rules into the world.</source>
        <translation>Modificadas. «Aplicar» pone las reglas en el mundo.</translation>
    </message>
</context>
<context>
    <name>biotope::SchedulePanel</name>
    <message>
        <source>Add a population or a zone first</source>
        <translation>Añada primero una población o una zona</translation>
    </message>
    <message>
        <source>Add an Event</source>
        <translation>Añadir un evento</translation>
    </message>
    <message>
        <source>Add a Cycle</source>
        <translation>Añadir un ciclo</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>Cerrar %1</translation>
    </message>
    <message>
        <source>Change a Setting</source>
        <translation>Cambiar un ajuste</translation>
    </message>
    <message>
        <source>Add Creatures</source>
        <translation>Añadir criaturas</translation>
    </message>
    <message>
        <source>Remove Creatures</source>
        <translation>Quitar criaturas</translation>
    </message>
    <message>
        <source>Only the last %1 of %2 events are shown.</source>
        <translation>Solo se muestran los últimos %1 de %2 eventos.</translation>
    </message>
    <message>
        <source>An event changes a setting, opens a barrier or brings creatures at one step. A cycle swings a setting to and fro, like seasons or days.</source>
        <translation>Un evento cambia un ajuste, abre una barrera o trae criaturas en un paso. Un ciclo hace oscilar un ajuste, como las estaciones o los días.</translation>
    </message>
    <message>
        <source>was at %1</source>
        <translation>fue a los %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>a los %1</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>cada %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>Name this event</source>
        <translation>Dé nombre a este suceso</translation>
    </message>
    <message>
        <source>Name of the event</source>
        <translation>Nombre del suceso</translation>
    </message>
    <message>
        <source>It ends again</source>
        <translation>Luego termina</translation>
    </message>
</context>
<context>
    <name>biotope::Session</name>
    <message>
        <source>A slow step was abandoned. The world is as it was before it.</source>
        <translation>Se abandonó un paso lento. El mundo está como antes de él.</translation>
    </message>
</context>
<context>
    <name>biotope::Simulation</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>%1: this lesson begins with given creatures, and only a .biotope file can hold those</source>
        <translation>%1: esta lección empieza con criaturas dadas, y solo un archivo .biotope puede guardarlas</translation>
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
        <translation>%1 con vida</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 pasos/s</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pausa</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 imágenes/s</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semilla %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>This step has taken %1 s so far, and is busy with “%2”. Crowds and wide views are slow. Space abandons it.</source>
        <translation>Este paso lleva %1 s y está ocupado con «%2». Las aglomeraciones y la vista larga son lentas. Espacio lo abandona.</translation>
    </message>
    <message>
        <source>time %1</source>
        <translation>tiempo %1</translation>
    </message>
</context>
<context>
    <name>biotope::SweepChart</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>%1. Means of %2 seeds.</source>
        <translation>%1. Medias de %2 semillas.</translation>
    </message>
    <message>
        <source>%1. Means of %2 seeds, with 95% intervals.</source>
        <translation>%1. Medias de %2 semillas, con intervalos del 95 %.</translation>
    </message>
</context>
<context>
    <name>biotope::SweepForm</name>
    <message>
        <source>Seeds</source>
        <translation>Semillas</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>A list such as 1,2,4, or a range written FROM:TO:COUNT.</source>
        <translation>Una lista como 1,2,4, o un intervalo escrito DESDE:HASTA:CANTIDAD.</translation>
    </message>
    <message>
        <source>nothing else</source>
        <translation>nada más</translation>
    </message>
</context>
<context>
    <name>biotope::TileWall</name>
    <message>
        <source>Worlds</source>
        <translation>Mundos</translation>
    </message>
</context>
<context>
    <name>biotope::TimeChart</name>
    <message>
        <source>Simulated time (s)</source>
        <translation>Tiempo simulado (s)</translation>
    </message>
    <message>
        <source>&amp;Logarithmic Axis</source>
        <translation>Eje &amp;logarítmico</translation>
    </message>
</context>
<context>
    <name>biotope::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>%1 was changed</source>
        <translation>se cambió %1</translation>
    </message>
    <message>
        <source>the world was edited</source>
        <translation>se editó el mundo</translation>
    </message>
    <message>
        <source>%1 died out</source>
        <translation>se extinguió %1</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
    <message>
        <source>Go back to step %1</source>
        <translation>Volver al paso %1</translation>
    </message>
    <message>
        <source>Go to step %1 of “%2”</source>
        <translation>Ir al paso %1 de «%2»</translation>
    </message>
</context>
<context>
    <name>biotope::ToolControls</name>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Click to pin a creature, drag to pan, and scroll to zoom.</source>
        <translation>Haga clic para fijar una criatura, arrastre para desplazar y use la rueda para acercar.</translation>
    </message>
    <message>
        <source>The population that tools act on</source>
        <translation>La población sobre la que actúan las herramientas</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Tamaño del pincel</translation>
    </message>
    <message>
        <source>Tool setting</source>
        <translation>Ajuste de la herramienta</translation>
    </message>
</context>
<context>
    <name>biotope::ViewControls</name>
    <message>
        <source>&amp;Fit the Arena</source>
        <translation>&amp;Encuadrar la arena</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ale&amp;jar</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>&amp;Leyenda</translation>
    </message>
    <message>
        <source>&amp;Diagnostics</source>
        <translation>&amp;Diagnóstico</translation>
    </message>
    <message>
        <source>Light &amp;Theme</source>
        <translation>&amp;Tema claro</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind-Safe Palette</source>
        <translation>Paleta para dalt&amp;onismo</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>El idioma cambiará en el próximo inicio.</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>All but English are model-translated</source>
        <translation>Salvo el inglés, todos los tradujo un modelo</translation>
    </message>
    <message>
        <source>Draw &amp;with OpenGL</source>
        <translation>Dibujar con Open&amp;GL</translation>
    </message>
    <message>
        <source>Faster with a graphics card, and slower without one.</source>
        <translation>Más rápido con tarjeta gráfica y más lento sin ella.</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Nombres</translation>
    </message>
    <message>
        <source>Lifelike &amp;Bodies</source>
        <translation>C&amp;uerpos realistas</translation>
    </message>
    <message>
        <source>D&amp;epth and Light</source>
        <translation>Profundidad y lu&amp;z</translation>
    </message>
    <message>
        <source>Bites, Bi&amp;rths and Deaths</source>
        <translation>&amp;Mordiscos, nacimientos y muertes</translation>
    </message>
    <message>
        <source>Wa&amp;kes</source>
        <translation>&amp;Estelas</translation>
    </message>
</context>
<context>
    <name>biotope::Welcome</name>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Welcome to Biotope</source>
        <translation>Bienvenida a Biotope</translation>
    </message>
    <message>
        <source>Nobody designed these creatures. Their ancestors had random brains, and those who found food had children. Click one to read its genes, or scroll to see the whole world.</source>
        <translation>Nadie diseñó estas criaturas. Sus antepasados tenían cerebros al azar, y quienes hallaron comida tuvieron crías. Un clic en una muestra sus genes, y la rueda del ratón, el mundo entero.</translation>
    </message>
    <message>
        <source>Take the Tour</source>
        <translation>Hacer la visita</translation>
    </message>
    <message>
        <source>Open the Gallery</source>
        <translation>Abrir la galería</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <translation>Solo mirar</translation>
    </message>
</context>
<context>
    <name>biotope::WorldPanel</name>
    <message>
        <source>Populations</source>
        <translation>Poblaciones</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Vínculos</translation>
    </message>
    <message>
        <source>Save as Scenario…</source>
        <translation>Guardar como escenario…</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Mostrar %1</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>Nombre de %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Add a Population</source>
        <translation>Añadir una población</translation>
    </message>
    <message>
        <source>Add a Link</source>
        <translation>Añadir un vínculo</translation>
    </message>
    <message>
        <source>Nobody lives here yet. Begin with grass, and then add grazers.</source>
        <translation>Aún no vive nadie aquí. Empiece con hierba y añada luego herbívoros.</translation>
    </message>
    <message>
        <source>%1, driven by a cycle</source>
        <translation>%1, movido por un ciclo</translation>
    </message>
    <message>
        <source>With Default Settings and No Links</source>
        <translation>Con ajustes por defecto y sin vínculos</translation>
    </message>
</context>
<context>
    <name>biotope::ZoneEditor</name>
    <message>
        <source>Name of the zone</source>
        <translation>Nombre de la zona</translation>
    </message>
    <message>
        <source>Colour of the zone</source>
        <translation>Color de la zona</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Add a Setting</source>
        <translation>Añadir un ajuste</translation>
    </message>
    <message>
        <source>Open Ground, Even over Solid Zones</source>
        <translation>Terreno abierto, incluso sobre zonas sólidas</translation>
    </message>
    <message>
        <source>Start %1 here</source>
        <translation>%1 empiezan aquí</translation>
    </message>
    <message>
        <source>In a world that has begun, this takes effect on a restart.</source>
        <translation>En un mundo ya empezado, esto surte efecto al reiniciar.</translation>
    </message>
</context>
<context>
    <name>biotope::ZoneInput</name>
    <message>
        <source>Drag a zone to move it, or one of its handles to reshape it.</source>
        <translation>Arrastre una zona para moverla, o un tirador para cambiar su forma.</translation>
    </message>
    <message>
        <source>Drag from one corner to the other.</source>
        <translation>Arrastre de una esquina a la otra.</translation>
    </message>
    <message>
        <source>Drag from the centre to the rim.</source>
        <translation>Arrastre del centro al borde.</translation>
    </message>
    <message>
        <source>Click each corner. Click the first again, or double-click, to finish.</source>
        <translation>Haga clic en cada vértice. Para terminar, haga clic en el primero o doble clic.</translation>
    </message>
    <message>
        <source>Drag to paint. The chosen zone grows if it is a painted one; otherwise a new one begins.</source>
        <translation>Arrastre para pintar. La zona elegida crece si es pintada; si no, empieza una nueva.</translation>
    </message>
    <message>
        <source>Drag to rub out part of the chosen painted zone.</source>
        <translation>Arrastre para borrar parte de la zona pintada elegida.</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>zona</translation>
    </message>
    <message>
        <source>Only a painted zone can be rubbed out. Choose one first.</source>
        <translation>Solo se puede borrar una zona pintada. Elija una primero.</translation>
    </message>
    <message>
        <source>Not finished: %1. Backspace takes back a corner.</source>
        <translation>Sin terminar: %1. Retroceso quita un vértice.</translation>
    </message>
</context>
<context>
    <name>biotope::ZonesPanel</name>
    <message>
        <source>Zones, with the topmost first</source>
        <translation>Zonas, la superior primero</translation>
    </message>
    <message>
        <source>Move and reshape zones</source>
        <translation>Mover y moldear zonas</translation>
    </message>
    <message>
        <source>Draw a rectangle</source>
        <translation>Dibujar un rectángulo</translation>
    </message>
    <message>
        <source>Draw a disc</source>
        <translation>Dibujar un disco</translation>
    </message>
    <message>
        <source>Draw a polygon</source>
        <translation>Dibujar un polígono</translation>
    </message>
    <message>
        <source>Paint a zone</source>
        <translation>Pintar una zona</translation>
    </message>
    <message>
        <source>Rub out part of a painted zone</source>
        <translation>Borrar parte de una zona pintada</translation>
    </message>
    <message>
        <source>Add a zone from a picture…</source>
        <translation>Añadir una zona desde una imagen…</translation>
    </message>
    <message>
        <source>A Zone from a Picture</source>
        <translation>Una zona desde una imagen</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imágenes (*.png)</translation>
    </message>
    <message>
        <source>Raise the zone. Where zones overlap, the higher one wins.</source>
        <translation>Subir la zona. Donde las zonas se solapan, gana la más alta.</translation>
    </message>
    <message>
        <source>Lower the zone</source>
        <translation>Bajar la zona</translation>
    </message>
    <message>
        <source>Remove the zone, with its events and cycles</source>
        <translation>Quitar la zona, con sus eventos y ciclos</translation>
    </message>
    <message>
        <source>A zone is a part of the arena with settings of its own: fertile ground, a wall or a current. Choose a shape above, and draw it in the arena.</source>
        <translation>Una zona es una parte de la arena con ajustes propios: suelo fértil, un muro o una corriente. Elija una forma arriba y dibújela en la arena.</translation>
    </message>
    <message>
        <source>Choose a zone to edit it.</source>
        <translation>Elija una zona para editarla.</translation>
    </message>
</context>
</TS>
