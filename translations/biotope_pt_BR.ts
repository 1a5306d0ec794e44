<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Page</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1, paused</source>
        <translation>%1, em pausa</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Todos os ajustes</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Biotope %1 is free software (GPL)</source>
        <translation>O Biotope %1 é software livre (GPL)</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Cérebro</translation>
    </message>
    <message>
        <source>Clear Trials</source>
        <translation>Limpar ensaios</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenças</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Only what drives it now</source>
        <translation>Só o que o move agora</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Press Start Again to try this.</source>
        <translation>Pressione Recomeçar para experimentar.</translation>
    </message>
    <message>
        <source>Repeats your settings with other luck, and draws a band from the lowest run to the highest.</source>
        <translation>Repete os ajustes com outra sorte e desenha uma faixa da execução mais baixa à mais alta.</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>Redefinir para %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Run It Ten Times</source>
        <translation>Repetir dez vezes</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Senses are on the left, and actions on the right. Blue lines excite, and red ones inhibit.</source>
        <translation>Os sentidos ficam à esquerda e as ações à direita. As linhas azuis excitam e as vermelhas inibem.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Show the whole arena</source>
        <translation>Mostrar toda a arena</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Start again with other luck</source>
        <translation>Recomeçar com outra sorte</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Stop Repeating</source>
        <translation>Parar de repetir</translation>
    </message>
    <message>
        <source>The arena. Arrow keys pan, plus and minus zoom, F shows all, and Enter picks a creature.</source>
        <translation>A arena. As setas deslocam, mais e menos aproximam e afastam, F mostra tudo e Enter escolhe uma criatura.</translation>
    </message>
    <message>
        <source>The engine has stopped, perhaps for lack of memory. Reload the page. (%1)</source>
        <translation>O motor parou, talvez por falta de memória. Recarregue a página. (%1)</translation>
    </message>
    <message>
        <source>The page sends nothing anywhere. Its translations were made by a language model.</source>
        <translation>A página não envia nada a lugar nenhum. Suas traduções foram feitas por um modelo de linguagem.</translation>
    </message>
    <message>
        <source>The world now follows these rules.</source>
        <translation>O mundo agora segue estas regras.</translation>
    </message>
    <message>
        <source>This page holds Biotope&apos;s engine, under the GNU General Public License, version 3 or later, and with no warranty. Its source is the archive biotope-%1-source.tar.gz of that release. Whoever gave you this page must give you that too, if you ask.</source>
        <translation>Esta página contém o motor do Biotope, sob a Licença Pública Geral GNU, versão 3 ou posterior, e sem garantia. Seu código-fonte é o arquivo biotope-%1-source.tar.gz dessa versão. Quem lhe deu esta página deve dá-lo também, se você pedir.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Aproximar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Afastar</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>sem limite</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>- **Ctrl+N** opens the gallery, with flocks, ponds, moulds and ready lessons. Each has a page here that says what to try.
- **File › New World** starts a habitat of your own, and **F8** opens the editor for life of your own.
- **Ctrl+S** saves a world to the bit, and **F12** takes a picture.
- **Ctrl+K** lists every key, and **Shift+F1** opens the manual.</source>
        <translation>- **Ctrl+N** abre a galeria, com bandos, lagoas, bolores e lições prontas. Cada mundo tem aqui uma página que diz o que experimentar.
- **Arquivo › Novo mundo** inicia um hábitat seu, e **F8** abre o editor de vida própria.
- **Ctrl+S** salva um mundo bit a bit, e **F12** tira uma foto.
- **Ctrl+K** lista todas as teclas, e **Shift+F1** abre o manual.</translation>
    </message>
    <message>
        <source>1. No finch&apos;s beak grew. Why did the mean grow?
2. Why is the western island needed for a fair test?
3. Why do new species so often arise on islands?

On the island of Daphne Major, a drought in 1977 killed most of the medium ground finches. Peter Boag and Peter Grant found that the survivors had deeper beaks.</source>
        <translation>1. O bico de nenhum tentilhão cresceu. Por que a média cresceu?
2. Por que a ilha do oeste é necessária para um teste justo?
3. Por que tantas espécies novas surgem em ilhas?

Na ilha Daphne Maior, uma seca matou em 1977 a maioria dos tentilhões-da-terra médios. Peter Boag e Peter Grant descobriram que os sobreviventes tinham bicos mais altos.</translation>
    </message>
    <message>
        <source>1. Tell the story of one wave in four sentences. Begin with &quot;There are many sheep&quot;.
2. How can wolves change the grass without eating it?
3. Why are the animals at the top of a food chain the first to go when the land grows poor?

An effect that runs down a food chain is called a **trophic cascade**.</source>
        <translation>1. Conte a história de uma onda em quatro frases. Comece com “Há muitas ovelhas”.
2. Como os lobos podem mudar o capim sem comê-lo?
3. Por que os animais do topo de uma cadeia alimentar são os primeiros a sumir quando a terra empobrece?

Um efeito que desce por uma cadeia alimentar chama-se **cascata trófica**.</translation>
    </message>
    <message>
        <source>1.5 reaches the 8 houses around, and 2.9 the 24</source>
        <translation>1,5 alcança as 8 casas ao redor, e 2,9 as 24</translation>
    </message>
    <message>
        <source>65,536 boids wheel in ribbons and sheets.</source>
        <translation>65.536 boids giram em fitas e lençóis.</translation>
    </message>
    <message>
        <source>A daisy&apos;s chance of dying in a step</source>
        <translation>A chance de uma margarida morrer em um passo</translation>
    </message>
    <message>
        <source>A disease runs along a network of contacts, and misses many. After Newman (2002).</source>
        <translation>Uma doença percorre uma rede de contatos e poupa muitos. Segundo Newman (2002).</translation>
    </message>
    <message>
        <source>A disease runs through the pond&apos;s schools. After Kermack and McKendrick (1927).</source>
        <translation>Uma doença percorre os cardumes do lago. Segundo Kermack e McKendrick (1927).</translation>
    </message>
    <message>
        <source>A few far links make every way short, while friends still know each other. After Watts and Strogatz (1998).</source>
        <translation>Poucas ligações distantes encurtam todo caminho, e os amigos ainda se conhecem. Segundo Watts e Strogatz (1998).</translation>
    </message>
    <message>
        <source>A few males would do, so why are half of all children sons?</source>
        <translation>Bastariam poucos machos; por que metade das crias o são?</translation>
    </message>
    <message>
        <source>A few more trees decide whether a fire crosses the forest. After Broadbent and Hammersley (1957).</source>
        <translation>Umas poucas árvores a mais decidem se o fogo cruza a floresta. Segundo Broadbent e Hammersley (1957).</translation>
    </message>
    <message>
        <source>A fish shuns the nearest, swims as those a little further off do, and heads for the furthest. Its colour shows which way it swims.</source>
        <translation>Um peixe evita os mais próximos, nada como os um pouco mais distantes e ruma para os mais distantes. Sua cor mostra para onde nada.</translation>
    </message>
    <message>
        <source>A household moves away while too few of its neighbours have its colour. Those that want to move are drawn darker.</source>
        <translation>Uma família se muda enquanto poucos vizinhos tiverem a sua cor. As que querem se mudar aparecem mais escuras.</translation>
    </message>
    <message>
        <source>A land bridge</source>
        <translation>Uma ponte de terra</translation>
    </message>
    <message>
        <source>A larger bottle</source>
        <translation>Um frasco maior</translation>
    </message>
    <message>
        <source>A lit cell stays lit with two or three lit neighbours. A dark one lights up with exactly three.</source>
        <translation>Uma célula acesa continua acesa com duas ou três vizinhas acesas. Uma apagada acende com exatamente três.</translation>
    </message>
    <message>
        <source>A little</source>
        <translation>Um pouco</translation>
    </message>
    <message>
        <source>A mould builds a network between its sources of food.</source>
        <translation>Um bolor constrói uma rede entre suas fontes de comida.</translation>
    </message>
    <message>
        <source>A poor pasture</source>
        <translation>Um pasto pobre</translation>
    </message>
    <message>
        <source>A quiet town erupts, is put down, and erupts again. After Epstein (2002).</source>
        <translation>Uma cidade calma explode, é contida e explode de novo. Segundo Epstein (2002).</translation>
    </message>
    <message>
        <source>A real mould is one cell that pumps fluid. This one neither feeds nor grows.</source>
        <translation>Um bolor de verdade é uma só célula que bombeia fluido. Este não come nem cresce.</translation>
    </message>
    <message>
        <source>A sick fish infects those near it, and is immune for a while once it has recovered. A wave ends when too few are left to catch it.</source>
        <translation>Um peixe doente contagia os próximos e, depois de curado, fica imune por um tempo. Uma onda acaba quando restam poucos para contagiar.</translation>
    </message>
    <message>
        <source>A smooth Game of Life, in which soft creatures glide. After Chan (2019).</source>
        <translation>Um Jogo da Vida contínuo, em que criaturas macias deslizam. Segundo Chan (2019).</translation>
    </message>
    <message>
        <source>A swimmer moves only by pushing on the water, and each colour is a species. Strokes are cheap in the thin water on the left, and dear in the thick water on the right.</source>
        <translation>Um nadador só avança empurrando a água, e cada cor é uma espécie. As braçadas são baratas na água rala da esquerda e caras na espessa da direita.</translation>
    </message>
    <message>
        <source>A ten-minute tour</source>
        <translation>Um passeio de dez minutos</translation>
    </message>
    <message>
        <source>A train says nothing of a cock&apos;s health, and choosing costs a hen nothing.</source>
        <translation>A cauda nada diz da saúde do macho, e escolher não custa nada à fêmea.</translation>
    </message>
    <message>
        <source>Activator</source>
        <translation>Ativador</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Ativo</translation>
    </message>
    <message>
        <source>Add an event in the Schedule panel, such as a drought.</source>
        <translation>Adicione um evento no painel Cronograma, como uma seca.</translation>
    </message>
    <message>
        <source>Add grass and grazers, and draw a zone.</source>
        <translation>Adicione grama e herbívoros, e desenhe uma zona.</translation>
    </message>
    <message>
        <source>Add matter with the brush, and see who takes it.</source>
        <translation>Adicione matéria com o pincel e veja quem fica com ela.</translation>
    </message>
    <message>
        <source>Add plants, and watch the network reach for them.</source>
        <translation>Adicione plantas e veja a rede alcançá-las.</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Vantagem</translation>
    </message>
    <message>
        <source>Advantage of red</source>
        <translation>Vantagem do vermelho</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Idade</translation>
    </message>
    <message>
        <source>Air, clouds and oceans.</source>
        <translation>Ar, nuvens e oceanos.</translation>
    </message>
    <message>
        <source>Albedo</source>
        <translation>Albedo</translation>
    </message>
    <message>
        <source>Algae grow in round colonies, and fish graze in schools. A school overlooks a colony that has become small, so it can grow back. Hungry fish stop breeding.</source>
        <translation>As algas crescem em colônias redondas e os peixes pastam em cardumes. Um cardume não nota uma colônia que ficou pequena, e assim ela se recupera. Peixes famintos param de procriar.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alinhamento</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Viva</translation>
    </message>
    <message>
        <source>All cells of a body are alike, and the flagellates neither breed nor starve.</source>
        <translation>Todas as células de um corpo são iguais, e os flagelados não se reproduzem nem passam fome.</translation>
    </message>
    <message>
        <source>An allele that kills in two copies stays common, since one copy wards off malaria. After Allison (1954).</source>
        <translation>Um alelo que mata em duas cópias continua comum, pois uma protege da malária. Segundo Allison (1954).</translation>
    </message>
    <message>
        <source>An ant lays one scent on its way out, and another when it carries food home. Others follow those scents, and an unused trail fades.</source>
        <translation>Uma formiga deixa um cheiro na ida e outro ao levar comida para casa. Outras seguem esses cheiros, e um rastro sem uso se apaga.</translation>
    </message>
    <message>
        <source>An ornament and the taste for it run away together. After Fisher (1930) and Lande (1981).</source>
        <translation>Um ornamento e o gosto por ele disparam juntos. Segundo Fisher (1930) e Lande (1981).</translation>
    </message>
    <message>
        <source>An outbreak grows while each sick person infects more than one other.

1. Use that to explain why the first wave ended.
2. How were people protected who had no vaccine? This is called **herd immunity**.
3. Measles is far more catching than this disease. What follows for the share that must be vaccinated?</source>
        <translation>Um surto cresce enquanto cada doente contagia mais de uma pessoa.

1. Use isso para explicar por que a primeira onda acabou.
2. Como ficaram protegidas as pessoas sem vacina? Isso se chama **imunidade coletiva**.
3. O sarampo é muito mais contagioso que esta doença. O que isso implica para a parcela que precisa ser vacinada?</translation>
    </message>
    <message>
        <source>Anaemia</source>
        <translation>Anemia</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animais</translation>
    </message>
    <message>
        <source>Animals walk at random. Nobody hunts, flees or evolves.</source>
        <translation>Os animais andam ao acaso. Ninguém caça, foge ou evolui.</translation>
    </message>
    <message>
        <source>Anthill</source>
        <translation>Formigueiro</translation>
    </message>
    <message>
        <source>Ants find food, and lay trails to it round the walls.</source>
        <translation>Formigas acham comida e traçam rastros até ela, contornando as paredes.</translation>
    </message>
    <message>
        <source>Ants neither breed nor die, and know no landmarks.</source>
        <translation>As formigas não procriam nem morrem, e não conhecem pontos de referência.</translation>
    </message>
    <message>
        <source>Are wolves good for the grass?</source>
        <translation>Os lobos fazem bem ao capim?</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Arms race</source>
        <translation>Corrida armamentista</translation>
    </message>
    <message>
        <source>Arrange the network, and watch the ring fold up.</source>
        <translation>Organize a rede e veja o anel se dobrar.</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>Cinza</translation>
    </message>
    <message>
        <source>At far edge</source>
        <translation>Na outra borda</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>Em repouso</translation>
    </message>
    <message>
        <source>Attendance</source>
        <translation>Público</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Atração</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Back in time</source>
        <translation>De volta no tempo</translation>
    </message>
    <message>
        <source>Bare</source>
        <translation>Nu</translation>
    </message>
    <message>
        <source>Bare ground, for a habitat of your own.</source>
        <translation>Terreno nu, para um habitat só seu.</translation>
    </message>
    <message>
        <source>Beak</source>
        <translation>Bico</translation>
    </message>
    <message>
        <source>Beaks</source>
        <translation>Bicos</translation>
    </message>
    <message>
        <source>Behaviour is eight genes and no brain, and no new food ever grows.</source>
        <translation>O comportamento são oito genes, sem cérebro, e nunca cresce comida nova.</translation>
    </message>
    <message>
        <source>Being choosy costs nothing, and the picture is a chart and not a map.</source>
        <translation>Ser exigente não custa nada, e a imagem é um gráfico, não um mapa.</translation>
    </message>
    <message>
        <source>Benefit</source>
        <translation>Benefício</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Densidade ideal</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>Aves</translation>
    </message>
    <message>
        <source>Birds see all round, and all fly equally fast.</source>
        <translation>As aves veem em todas as direções e voam todas à mesma velocidade.</translation>
    </message>
    <message>
        <source>Birds take the moths that stand out, and the others pass their shade on. The chart of shades splits into a dark heap and a pale one.</source>
        <translation>As aves pegam as mariposas que se destacam, e as outras transmitem o seu tom. O gráfico de tons se divide em um monte escuro e outro claro.</translation>
    </message>
    <message>
        <source>Birds take the moths that stand out, until each ground has its own. After Kettlewell (1955).</source>
        <translation>As aves pegam as mariposas que se destacam, até cada fundo ter as suas. Segundo Kettlewell (1955).</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Preto</translation>
    </message>
    <message>
        <source>Black and white daisies keep a planet mild while its sun brightens. After Watson and Lovelock (1983).</source>
        <translation>Margaridas pretas e brancas amenizam um planeta enquanto o sol se aviva. Segundo Watson e Lovelock (1983).</translation>
    </message>
    <message>
        <source>Black cells</source>
        <translation>Células pretas</translation>
    </message>
    <message>
        <source>Black daisies</source>
        <translation>Margaridas pretas</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Desfoque</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corpo</translation>
    </message>
    <message>
        <source>Boids</source>
        <translation>Boids</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>Ligações</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Fronteiras</translation>
    </message>
    <message>
        <source>Both sides begin with random brains. Grazers that flee and predators that aim leave more children.</source>
        <translation>Os dois lados começam com cérebros aleatórios. Herbívoros que fogem e predadores que miram deixam mais filhos.</translation>
    </message>
    <message>
        <source>Both start with random brains, and learn to graze, to chase and to flee.</source>
        <translation>Ambos começam com cérebros ao acaso e aprendem a pastar, a perseguir e a fugir.</translation>
    </message>
    <message>
        <source>Breeding</source>
        <translation>Procriação</translation>
    </message>
    <message>
        <source>Brightening</source>
        <translation>Aumento do brilho</translation>
    </message>
    <message>
        <source>Burden</source>
        <translation>Fardo</translation>
    </message>
    <message>
        <source>Burnt</source>
        <translation>Queimado</translation>
    </message>
    <message>
        <source>Camouflage</source>
        <translation>Camuflagem</translation>
    </message>
    <message>
        <source>Camps</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Can a crowd find the right size without talking?</source>
        <translation>Uma multidão acha o tamanho certo sem conversar?</translation>
    </message>
    <message>
        <source>Can a hunter learn to catch one bird out of thousands?</source>
        <translation>Um caçador pode aprender a pegar uma ave entre milhares?</translation>
    </message>
    <message>
        <source>Can a mould find short ways between its sources of food?</source>
        <translation>Um bolor consegue achar caminhos curtos entre suas fontes de alimento?</translation>
    </message>
    <message>
        <source>Can a population change when no allele is better than another?</source>
        <translation>Pode uma população mudar se nenhum alelo for melhor do que outro?</translation>
    </message>
    <message>
        <source>Can a population change when nobody is fitter than anybody else?</source>
        <translation>Uma população pode mudar se ninguém é mais apto que os outros?</translation>
    </message>
    <message>
        <source>Can a price arise without a market?</source>
        <translation>Um preço pode surgir sem mercado?</translation>
    </message>
    <message>
        <source>Can a town be divided although nobody minds being among others?</source>
        <translation>Uma cidade pode se dividir mesmo que ninguém se importe de viver entre outros?</translation>
    </message>
    <message>
        <source>Can a vaccine protect those who never got it?</source>
        <translation>Uma vacina pode proteger quem nunca a tomou?</translation>
    </message>
    <message>
        <source>Can birds change the colour of a whole population of moths?</source>
        <translation>As aves podem mudar a cor de uma população inteira de mariposas?</translation>
    </message>
    <message>
        <source>Can catch it</source>
        <translation>Pode se contagiar</translation>
    </message>
    <message>
        <source>Can evolution begin where there are no individuals?</source>
        <translation>A evolução pode começar onde não há indivíduos?</translation>
    </message>
    <message>
        <source>Can favouring one&apos;s own sort evolve from nothing?</source>
        <translation>Favorecer os seus pode evoluir do nada?</translation>
    </message>
    <message>
        <source>Can fleeing and chasing arise when nobody teaches them?</source>
        <translation>Podem a fuga e a caça surgir sem que ninguém as ensine?</translation>
    </message>
    <message>
        <source>Can hunters and hunted arise from creatures that all begin alike?</source>
        <translation>Caçadores e presas podem surgir de criaturas que começam iguais?</translation>
    </message>
    <message>
        <source>Can life steady a climate without meaning to?</source>
        <translation>A vida pode estabilizar um clima sem querer?</translation>
    </message>
    <message>
        <source>Can mere pushing and pulling look alive?</source>
        <translation>Só empurrar e puxar pode parecer vivo?</translation>
    </message>
    <message>
        <source>Can one species become two while all live in the same place?</source>
        <translation>Pode uma espécie tornar-se duas se todos vivem no mesmo lugar?</translation>
    </message>
    <message>
        <source>Can there be building without a plan?</source>
        <translation>É possível construir sem um plano?</translation>
    </message>
    <message>
        <source>Can we foresee what two simple rules will do?</source>
        <translation>Podemos prever o que duas regras simples farão?</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Lotação</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Carrega</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>Com carga</translation>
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
        <translation>Chance</translation>
    </message>
    <message>
        <source>Chance alone makes a small population lose its variety. After Wright and Fisher.</source>
        <translation>O acaso basta para que uma população pequena perca a sua variedade. Segundo Wright e Fisher.</translation>
    </message>
    <message>
        <source>Chance, and all that real ants do.</source>
        <translation>O acaso e tudo o que as formigas reais fazem.</translation>
    </message>
    <message>
        <source>Change by luck alone is called **genetic drift**.

1. Why does luck count for more among few? Think of tossing 10 coins, and 1,000.
2. Can a helpful allele be lost?
3. A zoo keeps the last 20 animals of a species. What will it lose, even if all stay healthy?</source>
        <translation>A mudança por puro acaso chama-se **deriva genética**.

1. Por que o acaso pesa mais entre poucos? Pense em lançar 10 moedas, e 1.000.
2. Um alelo útil pode se perder?
3. Um zoológico mantém os últimos 20 animais de uma espécie. O que ela perderá, mesmo que todos fiquem saudáveis?</translation>
    </message>
    <message>
        <source>Change something</source>
        <translation>Mudar algo</translation>
    </message>
    <message>
        <source>Change {bar.capacity}, and watch the crowd follow.</source>
        <translation>Mude {bar.capacity} e veja o público acompanhar.</translation>
    </message>
    <message>
        <source>Change {car.count} until the flow is greatest.</source>
        <translation>Mude {car.count} até que o fluxo seja máximo.</translation>
    </message>
    <message>
        <source>Change {dish.stickiness} while it grows.</source>
        <translation>Mude {dish.stickiness} enquanto ele cresce.</translation>
    </message>
    <message>
        <source>Change {particle.chemistry}: each number is another world.</source>
        <translation>Mude {particle.chemistry}: cada número é outro mundo.</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Mudou</translation>
    </message>
    <message>
        <source>Chart the vision, and see whom hunger spares.</source>
        <translation>Mostre a visão no gráfico e veja quem a fome poupa.</translation>
    </message>
    <message>
        <source>Cheat</source>
        <translation>Trapaceiro</translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation>Química</translation>
    </message>
    <message>
        <source>Children in a second, while there is room</source>
        <translation>Filhotes por segundo, enquanto houver espaço</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>Lasca</translation>
    </message>
    <message>
        <source>Choose File › Make a Lesson, to hand it out.</source>
        <translation>Escolha Arquivo › Criar uma lição para distribuí-lo.</translation>
    </message>
    <message>
        <source>Choose Poke Pile, and drop grains yourself.</source>
        <translation>Escolha Cutucar Pile e solte grãos você mesmo.</translation>
    </message>
    <message>
        <source>Chooses how each sort feels about each other</source>
        <translation>Decide o que cada tipo sente pelos outros</translation>
    </message>
    <message>
        <source>Choosiness</source>
        <translation>Exigência</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Escolha de parceiro</translation>
    </message>
    <message>
        <source>Choosy hen</source>
        <translation>Pavoa exigente</translation>
    </message>
    <message>
        <source>Clean share of the wood</source>
        <translation>Parte limpa do bosque</translation>
    </message>
    <message>
        <source>Click a hunter, and open the **Behaviour** tab. It says what this one does about food, prey and threats, beside a naive brain.

Choose **Panels › Contest**, and press **Run**. Today&apos;s hunters meet the same bodies with random brains. A share near 1 means that they displace them.

The **Muller Plot** tab shows species growing out of one another.</source>
        <translation>Clique em um caçador e abra a aba **Comportamento**. Ela diz o que ele faz diante de comida, presas e ameaças, ao lado de um cérebro ingênuo.

Escolha **Painéis › Disputa** e pressione **Executar**. Os caçadores de hoje enfrentam os mesmos corpos com cérebros aleatórios. Uma parcela perto de 1 significa que eles os substituem.

A aba **Gráfico de Muller** mostra espécies nascendo umas das outras.</translation>
    </message>
    <message>
        <source>Click a patron, and see how often it goes.</source>
        <translation>Clique em um cliente e veja com que frequência ele vai.</translation>
    </message>
    <message>
        <source>Click a rich person, and see how long it lasts.</source>
        <translation>Clique em um rico e veja quanto isso dura.</translation>
    </message>
    <message>
        <source>Click a vole, and open the Behaviour panel.</source>
        <translation>Clique num rato e abra o painel Comportamento.</translation>
    </message>
    <message>
        <source>Clinging</source>
        <translation>Aderência</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Relógio</translation>
    </message>
    <message>
        <source>Clonal</source>
        <translation>Clonal</translation>
    </message>
    <message>
        <source>Clones breed twice as fast, so why is there sex?</source>
        <translation>Os clones reproduzem-se com o dobro da rapidez; por que existe o sexo?</translation>
    </message>
    <message>
        <source>Clumping</source>
        <translation>Aglomeração</translation>
    </message>
    <message>
        <source>Cock</source>
        <translation>Macho</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Coesão</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Moedas</translation>
    </message>
    <message>
        <source>Colonies</source>
        <translation>Colônias</translation>
    </message>
    <message>
        <source>Compare where the early and the late specks have landed.</source>
        <translation>Compare onde pousaram as primeiras e as últimas partículas.</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contato</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contatos</translation>
    </message>
    <message>
        <source>Contagion</source>
        <translation>Contágio</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Satisfeito</translation>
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
        <translation>Cooperação</translation>
    </message>
    <message>
        <source>Cooperator</source>
        <translation>Cooperador</translation>
    </message>
    <message>
        <source>Cooperators survive among cheats by keeping together. After Nowak and May (1992).</source>
        <translation>Cooperadores sobrevivem entre trapaceiros ficando juntos. Segundo Nowak e May (1992).</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Custo</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Quantidade</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>Acoplamento</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Rumo</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Crowded</source>
        <translation>Saturação</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>Lotação</translation>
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
        <translation>Mundo das margaridas</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Dawdling</source>
        <translation>Distração</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Mortalidade</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Denso</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidade</translation>
    </message>
    <message>
        <source>Do great events need great causes?</source>
        <translation>Grandes eventos precisam de grandes causas?</translation>
    </message>
    <message>
        <source>Do predators and prey make each other better?</source>
        <translation>Predadores e presas tornam uns aos outros melhores?</translation>
    </message>
    <message>
        <source>Does a drought on one island leave its finches different from their neighbours?</source>
        <translation>Uma seca em uma ilha deixa seus tentilhões diferentes dos vizinhos?</translation>
    </message>
    <message>
        <source>Does inequality need a cause?</source>
        <translation>A desigualdade precisa de uma causa?</translation>
    </message>
    <message>
        <source>Does one stock become two when it lives in two places?</source>
        <translation>Uma linhagem vira duas quando vive em dois lugares?</translation>
    </message>
    <message>
        <source>Double the algae&apos;s {algae.growth}, and see who gains.</source>
        <translation>Dobre {algae.growth} das algas e veja quem ganha.</translation>
    </message>
    <message>
        <source>Double {person.malaria}, and see where the allele settles.</source>
        <translation>Dobre {person.malaria} e veja onde o alelo se estabiliza.</translation>
    </message>
    <message>
        <source>Double {trader.count}, start again, and see how many the land feeds.</source>
        <translation>Dobre {trader.count}, recomece e veja quantos a terra alimenta.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Para baixo</translation>
    </message>
    <message>
        <source>Draw a hot zone in a cold magnet.</source>
        <translation>Desenhe uma zona quente em um ímã frio.</translation>
    </message>
    <message>
        <source>Draw a zone, and change {dish.removal} in it.</source>
        <translation>Desenhe uma zona e mude nela {dish.removal}.</translation>
    </message>
    <message>
        <source>Draw a zone, and lower {car.top_speed} in it.</source>
        <translation>Desenhe uma zona e reduza nela {car.top_speed}.</translation>
    </message>
    <message>
        <source>Draw a zone, and lower {firefly.period} in it.</source>
        <translation>Desenhe uma zona e reduza nela {firefly.period}.</translation>
    </message>
    <message>
        <source>Drops a thousand grains in the middle.</source>
        <translation>Solta mil grãos no centro.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Each bird heeds only the ten or so nearest. Its colour shows which way it flies, so a patch of one colour flies together.</source>
        <translation>Cada ave só atenta para as cerca de dez mais próximas. Sua cor mostra para onde voa, então uma mancha de uma cor voa junta.</translation>
    </message>
    <message>
        <source>Each bird keeps its distance, flies as its neighbours do, and is drawn to their middle. Its colour shows which way it flies.</source>
        <translation>Cada ave mantém distância, voa como as vizinhas e é atraída para o centro delas. Sua cor mostra para onde voa.</translation>
    </message>
    <message>
        <source>Each colour is a sort of particle, which likes some sorts and shuns others. One may chase another that flees it, so nothing comes to rest.</source>
        <translation>Cada cor é um tipo de partícula, que gosta de alguns tipos e evita outros. Uma pode perseguir outra que foge dela, e assim nada para.</translation>
    </message>
    <message>
        <source>Each colour is a species, and grey bones are food. When two strangers touch, the one with more stamina left kills the other. Chasing and fleeing use stamina up, and the heavy hold more. So a species wins if its genes make it heavy and rested in a fight, and yet quick to breed. The Species panel lists those genes.</source>
        <translation>Cada cor é uma espécie, e os ossos cinzentos são comida. Quando dois estranhos se tocam, o que tem mais fôlego mata o outro. Perseguir e fugir gastam fôlego, e os pesados têm mais. Assim, vence a espécie cujos genes a deixam pesada e descansada na luta, e ainda rápida em procriar. O painel Espécies lista esses genes.</translation>
    </message>
    <message>
        <source>Each colour is a species, and the green tufts are plants. The small live on plants. The large get little from those, and must catch the small. Every child inherits its parent&apos;s body and brain, with small changes.</source>
        <translation>Cada cor é uma espécie, e os tufos verdes são plantas. Os pequenos vivem de plantas. Os grandes tiram pouco delas e precisam pegar os pequenos. Cada filho herda corpo e cérebro, com pequenas mudanças.</translation>
    </message>
    <message>
        <source>Each colour is a species. A hunter eats any that is clearly smaller, but a large body costs more to keep.</source>
        <translation>Cada cor é uma espécie. Um caçador come qualquer um claramente menor, mas um corpo grande custa mais para manter.</translation>
    </message>
    <message>
        <source>Each colour is the scent of one mould. Its specks turn towards their own scent, and away from the others&apos;.</source>
        <translation>Cada cor é o cheiro de um bolor. Suas partículas viram para o próprio cheiro e se afastam dos outros.</translation>
    </message>
    <message>
        <source>Each flash hurries those who see it, until all flash as one. After Mirollo and Strogatz (1990).</source>
        <translation>Cada lampejo apressa quem o vê, até todos piscarem juntos. Segundo Mirollo e Strogatz (1990).</translation>
    </message>
    <message>
        <source>Each particle takes the mean heading of those around it, with an error. Its colour shows which way it goes.</source>
        <translation>Cada partícula toma o rumo médio das que a cercam, com um erro. Sua cor mostra para onde vai.</translation>
    </message>
    <message>
        <source>Early</source>
        <translation>Cedo</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Leste</translation>
    </message>
    <message>
        <source>Ecology</source>
        <translation>Ecologia</translation>
    </message>
    <message>
        <source>El Farol</source>
        <translation>El Farol</translation>
    </message>
    <message>
        <source>Empty world</source>
        <translation>Mundo vazio</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>Epidemic</source>
        <translation>Epidemia</translation>
    </message>
    <message>
        <source>Erase a patch, and watch it heal.</source>
        <translation>Apague um trecho e veja-o se refazer.</translation>
    </message>
    <message>
        <source>Erase most of the termites, and see what changes.</source>
        <translation>Apague quase todos os cupins e veja o que muda.</translation>
    </message>
    <message>
        <source>Erase the daisies while the sun is bright.</source>
        <translation>Apague as margaridas enquanto o sol está forte.</translation>
    </message>
    <message>
        <source>Erase the largest hub, and arrange the network.</source>
        <translation>Apague o maior polo e organize a rede.</translation>
    </message>
    <message>
        <source>Erase the pike, and see who gains.</source>
        <translation>Apague os lúcios e veja quem ganha.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Ethnocentric</source>
        <translation>Etnocêntrico</translation>
    </message>
    <message>
        <source>Ethnocentrism</source>
        <translation>Etnocentrismo</translation>
    </message>
    <message>
        <source>Everyone wants to go to the bar, unless too many do. After Arthur (1994).</source>
        <translation>Todos querem ir ao bar, a menos que muitos vão. Segundo Arthur (1994).</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolução</translation>
    </message>
    <message>
        <source>Evolving hawks chase a flock that flees them.</source>
        <translation>Gaviões em evolução perseguem um bando que foge deles.</translation>
    </message>
    <message>
        <source>Evolving pike hunt fish and minnows, which graze on algae and weed.</source>
        <translation>Lúcios em evolução caçam peixes que pastam algas e ervas.</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explique</translation>
    </message>
    <message>
        <source>Explain what you saw with these three ideas, and name the trial that shows each:

1. Moths differ.
2. The young are like their parents.
3. Some shades are eaten more often than others.

Together they are **natural selection**. It happened to the peppered moth in England: dark ones took over in sooty woods, and became rare again when the air was cleaned.</source>
        <translation>Explique o que viu com estas três ideias, e diga qual ensaio mostra cada uma:

1. As mariposas são diferentes.
2. Os filhotes se parecem com os pais.
3. Alguns tons são comidos mais vezes que outros.

Juntas, elas são a **seleção natural**. Aconteceu com a mariposa-da-bétula na Inglaterra: as escuras dominaram nos bosques com fuligem e voltaram a ser raras quando o ar foi limpo.</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Olhos</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Direção</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Fathers</source>
        <translation>Pais</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Alimentação</translation>
    </message>
    <message>
        <source>Female</source>
        <translation>Fêmea</translation>
    </message>
    <message>
        <source>Few links</source>
        <translation>Poucas ligações</translation>
    </message>
    <message>
        <source>Finches</source>
        <translation>Tentilhões</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fogo</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Vaga-lumes</translation>
    </message>
    <message>
        <source>First cases</source>
        <translation>Primeiros casos</translation>
    </message>
    <message>
        <source>First sons</source>
        <translation>Filhos machos no início</translation>
    </message>
    <message>
        <source>Fish and algae keep each other in check.</source>
        <translation>Peixes e algas se mantêm em equilíbrio.</translation>
    </message>
    <message>
        <source>Fish graze on the round colonies of algae, and minnows on the weed. Pike eat both kinds of grazer, and each other.</source>
        <translation>Os peixes pastam nas colônias redondas de algas, e os lambaris nas ervas. Os lúcios comem os dois, e também uns aos outros.</translation>
    </message>
    <message>
        <source>Five hundred birds set off in all directions. None is the leader, and each sees only its nearest neighbours. All follow the three rules on the sliders below.

A bird&apos;s colour shows which way it flies.

Write down: can they come to agree on one direction? Who would decide which?</source>
        <translation>Quinhentas aves partem em todas as direções. Nenhuma é a líder, e cada uma só vê as vizinhas mais próximas. Todas seguem as três regras dos controles abaixo.

A cor de uma ave mostra para onde ela voa.

Anote: elas conseguem concordar em uma direção? Quem decidiria qual?</translation>
    </message>
    <message>
        <source>Flashes</source>
        <translation>Lampejos</translation>
    </message>
    <message>
        <source>Flashing</source>
        <translation>Piscando</translation>
    </message>
    <message>
        <source>Fleeing</source>
        <translation>Fuga</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Moscas</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Fluxo</translation>
    </message>
    <message>
        <source>Flow Lenia</source>
        <translation>Flow Lenia</translation>
    </message>
    <message>
        <source>Fly as the others do</source>
        <translation>Voe como as outras</translation>
    </message>
    <message>
        <source>Follow one clone, and see what becomes of it once it is common.</source>
        <translation>Acompanhe um clone e veja o que lhe acontece quando fica comum.</translation>
    </message>
    <message>
        <source>Follow one colour, and see whether it spreads.</source>
        <translation>Siga uma cor e veja se ela se espalha.</translation>
    </message>
    <message>
        <source>Food and heredity. Matter comes from nowhere.</source>
        <translation>Alimento e hereditariedade. A matéria vem do nada.</translation>
    </message>
    <message>
        <source>Food web</source>
        <translation>Teia alimentar</translation>
    </message>
    <message>
        <source>For</source>
        <translation>A favor</translation>
    </message>
    <message>
        <source>Foragers gather sugar and spice, and barter them. After Epstein and Axtell (1996).</source>
        <translation>Coletores juntam açúcar e especiarias, e os trocam. Segundo Epstein e Axtell (1996).</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Força</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Previsão</translation>
    </message>
    <message>
        <source>Forecasts</source>
        <translation>Previsões</translation>
    </message>
    <message>
        <source>Forest fire</source>
        <translation>Incêndio florestal</translation>
    </message>
    <message>
        <source>Found pile</source>
        <translation>Pilha encontrada</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequência</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Atrito</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>Friendships, media and facts.</source>
        <translation>Amizades, mídia e fatos.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganho</translation>
    </message>
    <message>
        <source>Game of Life</source>
        <translation>Jogo da vida</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Geração</translation>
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
        <translation>Brilho</translation>
    </message>
    <message>
        <source>Goes</source>
        <translation>Vai</translation>
    </message>
    <message>
        <source>Going down</source>
        <translation>Para baixo</translation>
    </message>
    <message>
        <source>Going left</source>
        <translation>Para a esquerda</translation>
    </message>
    <message>
        <source>Going right</source>
        <translation>Para a direita</translation>
    </message>
    <message>
        <source>Going up</source>
        <translation>Para cima</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>Grãos</translation>
    </message>
    <message>
        <source>Grass grows in the north for half of the year, and in the south for the other half. The charts shade the northern summer.</source>
        <translation>O capim cresce metade do ano no norte e a outra metade no sul. Os gráficos sombreiam o verão do norte.</translation>
    </message>
    <message>
        <source>Grass, sheep and wolves rise and fall in turn. After Wilensky (1997).</source>
        <translation>Capim, ovelhas e lobos sobem e descem em turnos. Segundo Wilensky (1997).</translation>
    </message>
    <message>
        <source>Grazed</source>
        <translation>Pastado</translation>
    </message>
    <message>
        <source>Grazers and predators arise from one stock of neural creatures.</source>
        <translation>Herbívoros e predadores surgem de uma só estirpe neural.</translation>
    </message>
    <message>
        <source>Grown</source>
        <translation>Desenvolvimento</translation>
    </message>
    <message>
        <source>Gyration</source>
        <translation>Raio de giração</translation>
    </message>
    <message>
        <source>Halve **New plants in a second**, and press **Play**. What becomes of the hunters?

You cannot break anything. Biotope keeps the past, and can go back to any moment of it.

Now press **Open the Workbench**. These pages come along, in the **Notes** panel.</source>
        <translation>Reduza à metade **Plantas novas por segundo** e pressione **Reproduzir**. O que acontece com os caçadores?

Você não tem como estragar nada. O Biotope guarda o passado e pode voltar a qualquer momento dele.

Agora pressione **Abrir a bancada**. Estas páginas vão junto, no painel **Notas**.</translation>
    </message>
    <message>
        <source>Halve the weed&apos;s {weed.regrowth}, and watch the pike.</source>
        <translation>Reduza à metade {weed.regrowth} das ervas e observe os lúcios.</translation>
    </message>
    <message>
        <source>Halve {person.contacts}, and start again.</source>
        <translation>Reduza à metade {person.contacts} e recomece.</translation>
    </message>
    <message>
        <source>Halve {person.tolerance}, and start again.</source>
        <translation>Reduza à metade {person.tolerance} e recomece.</translation>
    </message>
    <message>
        <source>Halve {plants.regrowth}, and see who goes hungry first.</source>
        <translation>Reduza à metade {plants.regrowth} e veja quem passa fome primeiro.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Sementes duras</translation>
    </message>
    <message>
        <source>Hardship</source>
        <translation>Privação</translation>
    </message>
    <message>
        <source>Has had a far one</source>
        <translation>Já teve um distante</translation>
    </message>
    <message>
        <source>Has it really learnt anything?</source>
        <translation>Ele aprendeu mesmo alguma coisa?</translation>
    </message>
    <message>
        <source>Has only near friends</source>
        <translation>Só tem amigos próximos</translation>
    </message>
    <message>
        <source>Has shortcut</source>
        <translation>Tem atalho</translation>
    </message>
    <message>
        <source>Hawks and starlings</source>
        <translation>Gaviões e estorninhos</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Rumo</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Helping only one&apos;s own sort beats helping all, or nobody. After Hammond and Axelrod (2006).</source>
        <translation>Ajudar só os seus vence ajudar todos ou ninguém. Segundo Hammond e Axelrod (2006).</translation>
    </message>
    <message>
        <source>Helps all</source>
        <translation>Ajuda a todos</translation>
    </message>
    <message>
        <source>Helps its own</source>
        <translation>Ajuda os seus</translation>
    </message>
    <message>
        <source>Helps nobody</source>
        <translation>Não ajuda ninguém</translation>
    </message>
    <message>
        <source>Helps only others</source>
        <translation>Só ajuda os outros</translation>
    </message>
    <message>
        <source>Helps others</source>
        <translation>Ajuda os outros</translation>
    </message>
    <message>
        <source>Helps own</source>
        <translation>Ajuda os seus</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Pavoa</translation>
    </message>
    <message>
        <source>Hold a contest against voles that are blind to foxes.</source>
        <translation>Ponha-os a competir com ratos que não veem as raposas.</translation>
    </message>
    <message>
        <source>Hold the button down to scatter them, or raise {flock.noise}.</source>
        <translation>Mantenha o botão pressionado para dispersá-las, ou aumente {flock.noise}.</translation>
    </message>
    <message>
        <source>Households, caution and fading immunity.</source>
        <translation>Domicílios, cautela e perda de imunidade.</translation>
    </message>
    <message>
        <source>How can helpers survive where cheating always pays?</source>
        <translation>Como sobrevivem os que ajudam se trapacear sempre compensa?</translation>
    </message>
    <message>
        <source>How can thousands turn as one without a leader?</source>
        <translation>Como milhares podem virar juntas sem uma líder?</translation>
    </message>
    <message>
        <source>How catching it is</source>
        <translation>Quão contagiosa ela é</translation>
    </message>
    <message>
        <source>How closely does a population follow its food?</source>
        <translation>Quão de perto uma população acompanha o seu alimento?</translation>
    </message>
    <message>
        <source>How common the red allele is at first</source>
        <translation>Quão comum é o alelo vermelho no início</translation>
    </message>
    <message>
        <source>How dense must a forest be for a fire to cross it?</source>
        <translation>Quão densa deve ser a floresta para o fogo atravessá-la?</translation>
    </message>
    <message>
        <source>How do ants find a good way when none of them knows the map?</source>
        <translation>Como as formigas acham um bom caminho se nenhuma conhece o mapa?</translation>
    </message>
    <message>
        <source>How do moths come to match the bark that they sit on?</source>
        <translation>Como as mariposas passam a combinar com a casca em que pousam?</translation>
    </message>
    <message>
        <source>How do rivals share the ground without ever fighting?</source>
        <translation>Como rivais dividem o terreno sem nunca lutar?</translation>
    </message>
    <message>
        <source>How do spots and stripes arise where all was even?</source>
        <translation>Como surgem manchas e listras onde tudo era uniforme?</translation>
    </message>
    <message>
        <source>How do thousands keep time without a leader?</source>
        <translation>Como milhares mantêm o ritmo sem um líder?</translation>
    </message>
    <message>
        <source>How does a network arise that nobody has planned?</source>
        <translation>Como surge uma rede que ninguém planejou?</translation>
    </message>
    <message>
        <source>How far a boid sees the others</source>
        <translation>Até onde um boid vê os outros</translation>
    </message>
    <message>
        <source>How far a flash hurries a clock that is nearly due</source>
        <translation>Quanto um lampejo adianta um relógio quase no ponto</translation>
    </message>
    <message>
        <source>How far apart two beaks may be and still compete</source>
        <translation>Quanto dois bicos podem diferir e ainda competir</translation>
    </message>
    <message>
        <source>How far citizens and police can see</source>
        <translation>Até onde cidadãos e policiais enxergam</translation>
    </message>
    <message>
        <source>How far each moves towards the other</source>
        <translation>Quanto cada um se aproxima do outro</translation>
    </message>
    <message>
        <source>How far from the middle beak there are still seeds</source>
        <translation>A que distância do bico médio ainda há sementes</translation>
    </message>
    <message>
        <source>How far it goes in a step</source>
        <translation>Quanto avança em um passo</translation>
    </message>
    <message>
        <source>How far matter spreads as it moves</source>
        <translation>Quanto a matéria se espalha ao se mover</translation>
    </message>
    <message>
        <source>How far the density may be from the best</source>
        <translation>Quanto a densidade pode se afastar da ideal</translation>
    </message>
    <message>
        <source>How far the government is accepted</source>
        <translation>Até que ponto o governo é aceito</translation>
    </message>
    <message>
        <source>How large do creatures grow when only the larger can eat?</source>
        <translation>Quanto crescem as criaturas se só a maior pode comer?</translation>
    </message>
    <message>
        <source>How many birds of the middle beak the island feeds</source>
        <translation>Quantas aves de bico médio a ilha alimenta</translation>
    </message>
    <message>
        <source>How many sorts there are at the start</source>
        <translation>Quantos tipos há no início</translation>
    </message>
    <message>
        <source>How much a chick&apos;s beak differs from its parent&apos;s</source>
        <translation>Quanto o bico de um filhote difere do de seu genitor</translation>
    </message>
    <message>
        <source>How much a hen&apos;s taste counts; with 0 she takes any cock</source>
        <translation>Quanto conta o gosto de uma fêmea; com 0 ela aceita qualquer macho</translation>
    </message>
    <message>
        <source>How much can come of two simple rules?</source>
        <translation>Quanto pode sair de duas regras simples?</translation>
    </message>
    <message>
        <source>How much each neighbour slows a cell&apos;s growth</source>
        <translation>Quanto cada vizinha freia o crescimento de uma célula</translation>
    </message>
    <message>
        <source>How much error can a crowd bear, and still agree on a direction?</source>
        <translation>Quanto erro uma multidão suporta sem deixar de concordar em uma direção?</translation>
    </message>
    <message>
        <source>How much faster the longest train gets a cock killed</source>
        <translation>Quanto mais depressa a cauda mais longa mata um macho</translation>
    </message>
    <message>
        <source>How much of its full height grass grows in a second</source>
        <translation>Que parte da altura total o capim cresce em um segundo</translation>
    </message>
    <message>
        <source>How near a sheep must be to be caught</source>
        <translation>Quão perto uma ovelha deve estar para ser pega</translation>
    </message>
    <message>
        <source>How near that is</source>
        <translation>Que distância é essa</translation>
    </message>
    <message>
        <source>How often in a second one that is sick infects one that is near</source>
        <translation>Quantas vezes por segundo um doente contagia alguém próximo</translation>
    </message>
    <message>
        <source>How quickly a particle loses its speed</source>
        <translation>Com que rapidez uma partícula perde velocidade</translation>
    </message>
    <message>
        <source>How quickly matter follows its urge</source>
        <translation>Com que rapidez a matéria segue o seu impulso</translation>
    </message>
    <message>
        <source>How quickly the activator decays</source>
        <translation>Com que rapidez o ativador decai</translation>
    </message>
    <message>
        <source>How quickly the substrate is replaced</source>
        <translation>Com que rapidez o substrato é reposto</translation>
    </message>
    <message>
        <source>How strongly it flies as the others do</source>
        <translation>Com que força voa como os outros</translation>
    </message>
    <message>
        <source>How strongly it is drawn to their middle</source>
        <translation>Com que força é atraído para o centro deles</translation>
    </message>
    <message>
        <source>How strongly it shuns them</source>
        <translation>Com que força os evita</translation>
    </message>
    <message>
        <source>How well the plants with soft seeds grow</source>
        <translation>Quão bem crescem as plantas de sementes macias</translation>
    </message>
    <message>
        <source>However it starts, half of all children come to be sons. After Fisher (1930).</source>
        <translation>Comece como começar, metade das crias acaba por ser de machos. Segundo Fisher (1930).</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>Polos</translation>
    </message>
    <message>
        <source>Hubs, and how people find the short ways.</source>
        <translation>Os polos, e como as pessoas acham os caminhos curtos.</translation>
    </message>
    <message>
        <source>Humanitarian</source>
        <translation>Humanitário</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Fome</translation>
    </message>
    <message>
        <source>If neighbours grow alike, why do differences last?</source>
        <translation>Se os vizinhos ficam parecidos, por que as diferenças duram?</translation>
    </message>
    <message>
        <source>Illness</source>
        <translation>Duração da doença</translation>
    </message>
    <message>
        <source>Immune</source>
        <translation>Imune</translation>
    </message>
    <message>
        <source>Immunity</source>
        <translation>Imunidade</translation>
    </message>
    <message>
        <source>In a colony</source>
        <translation>Numa colônia</translation>
    </message>
    <message>
        <source>In a step</source>
        <translation>Em um passo</translation>
    </message>
    <message>
        <source>In cells a step</source>
        <translation>Em células por passo</translation>
    </message>
    <message>
        <source>In colonies</source>
        <translation>Em colônias</translation>
    </message>
    <message>
        <source>In steps</source>
        <translation>Em passos</translation>
    </message>
    <message>
        <source>In the fog</source>
        <translation>Na neblina</translation>
    </message>
    <message>
        <source>In the rules, give everyone five coins to begin with.</source>
        <translation>Nas regras, dê a todos cinco moedas no início.</translation>
    </message>
    <message>
        <source>In the rules, let fire reach 8 neighbours.</source>
        <translation>Nas regras, deixe o fogo alcançar 8 vizinhos.</translation>
    </message>
    <message>
        <source>In the rules, let six neighbours light a cell too.</source>
        <translation>Nas regras, faça com que seis vizinhas também acendam uma célula.</translation>
    </message>
    <message>
        <source>In the rules, let the players take turns.</source>
        <translation>Nas regras, faça os jogadores se revezarem.</translation>
    </message>
    <message>
        <source>Inequality</source>
        <translation>Desigualdade</translation>
    </message>
    <message>
        <source>Infected</source>
        <translation>Infectado</translation>
    </message>
    <message>
        <source>Infected, and sterile</source>
        <translation>Infectado e estéril</translation>
    </message>
    <message>
        <source>Is it the birds?</source>
        <translation>São as aves?</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Ilhas</translation>
    </message>
    <message>
        <source>It shuns those that are closer than this</source>
        <translation>Evita os que estão mais perto que isto</translation>
    </message>
    <message>
        <source>It turns from all that are closer, and heeds nothing else</source>
        <translation>Afasta-se de todos os mais próximos e não atenta para mais nada</translation>
    </message>
    <message>
        <source>Its fastest turn, in degrees a second</source>
        <translation>Seu giro mais rápido, em graus por segundo</translation>
    </message>
    <message>
        <source>Its field of view, in degrees</source>
        <translation>Seu campo de visão, em graus</translation>
    </message>
    <message>
        <source>Jailed</source>
        <translation>Preso</translation>
    </message>
    <message>
        <source>Jams arise from nothing, and travel backwards. After Nagel and Schreckenberg (1992).</source>
        <translation>Congestionamentos surgem do nada e andam para trás. Segundo Nagel e Schreckenberg (1992).</translation>
    </message>
    <message>
        <source>Jointed bodies learn to swim, each lagoon in its own way.</source>
        <translation>Corpos articulados aprendem a nadar, cada laguna a seu modo.</translation>
    </message>
    <message>
        <source>Keep your distance</source>
        <translation>Mantenha distância</translation>
    </message>
    <message>
        <source>Langton&apos;s ant</source>
        <translation>Formiga de Langton</translation>
    </message>
    <message>
        <source>Large beak</source>
        <translation>Bico grande</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Tarde</translation>
    </message>
    <message>
        <source>Leaders and ideas.</source>
        <translation>Líderes e ideias.</translation>
    </message>
    <message>
        <source>Learning, reputation and institutions.</source>
        <translation>Aprendizado, reputação e instituições.</translation>
    </message>
    <message>
        <source>Legitimacy</source>
        <translation>Legitimidade</translation>
    </message>
    <message>
        <source>Lenia</source>
        <translation>Lenia</translation>
    </message>
    <message>
        <source>Lesson: a flock without a leader</source>
        <translation>Lição: um bando sem líder</translation>
    </message>
    <message>
        <source>Lesson: epidemics</source>
        <translation>Lição: epidemias</translation>
    </message>
    <message>
        <source>Lesson: genetic drift</source>
        <translation>Lição: deriva genética</translation>
    </message>
    <message>
        <source>Lesson: natural selection</source>
        <translation>Lição: seleção natural</translation>
    </message>
    <message>
        <source>Lesson: predators and prey</source>
        <translation>Lição: predadores e presas</translation>
    </message>
    <message>
        <source>Lesson: two islands</source>
        <translation>Lição: duas ilhas</translation>
    </message>
    <message>
        <source>Let it run, then hold a contest for each side.</source>
        <translation>Deixe rodar e depois faça uma disputa para cada lado.</translation>
    </message>
    <message>
        <source>Lethality</source>
        <translation>Letalidade</translation>
    </message>
    <message>
        <source>Lichen</source>
        <translation>Líquen</translation>
    </message>
    <message>
        <source>Lifespan</source>
        <translation>Longevidade</translation>
    </message>
    <message>
        <source>Light and nutrients never run out, and nothing evolves.</source>
        <translation>Luz e nutrientes nunca acabam, e nada evolui.</translation>
    </message>
    <message>
        <source>Likeness</source>
        <translation>Semelhança</translation>
    </message>
    <message>
        <source>Lit for</source>
        <translation>Tempo acesa</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Fechadura</translation>
    </message>
    <message>
        <source>Log price</source>
        <translation>Logaritmo do preço</translation>
    </message>
    <message>
        <source>Longest term</source>
        <translation>Pena máxima</translation>
    </message>
    <message>
        <source>Look inside one</source>
        <translation>Olhar dentro de uma</translation>
    </message>
    <message>
        <source>Lower the bridge&apos;s {events.bridge.at} to 0, and start again.</source>
        <translation>Reduza {events.bridge.at} da ponte a 0 e recomece.</translation>
    </message>
    <message>
        <source>Lower the fish&apos;s {fish.cohesion}: distance slows it down.</source>
        <translation>Reduza {fish.cohesion} dos peixes: a distância a freia.</translation>
    </message>
    <message>
        <source>Lower the hawks&apos; {hawks.speed} until they starve.</source>
        <translation>Reduza {hawks.speed} dos gaviões até que morram de fome.</translation>
    </message>
    <message>
        <source>Lower the mould&apos;s {slime.count}, so that it must choose its ways.</source>
        <translation>Reduza {slime.count} do bolor, para que ele tenha de escolher seus caminhos.</translation>
    </message>
    <message>
        <source>Lower the north&apos;s {cycles.north.period}, and see whether the grazers keep up.</source>
        <translation>Reduza {cycles.north.period} do norte e veja se os herbívoros acompanham.</translation>
    </message>
    <message>
        <source>Lower the police&apos;s {cop.count} little by little.</source>
        <translation>Reduza aos poucos {cop.count} da polícia.</translation>
    </message>
    <message>
        <source>Lower {beetle.mutation}, start again, and see how long the return takes.</source>
        <translation>Reduza {beetle.mutation}, recomece e veja quanto demora a volta.</translation>
    </message>
    <message>
        <source>Lower {boid.sight} until the flocks fall apart.</source>
        <translation>Reduza {boid.sight} até os bandos se desfazerem.</translation>
    </message>
    <message>
        <source>Lower {citizen.legitimacy} slowly, and then all at once.</source>
        <translation>Reduza {citizen.legitimacy} devagar, e depois de uma vez.</translation>
    </message>
    <message>
        <source>Lower {firefly.sight}, and watch for waves.</source>
        <translation>Reduza {firefly.sight} e procure ondas.</translation>
    </message>
    <message>
        <source>Lower {fish.notice}, so that fish eat the last of a colony too.</source>
        <translation>Reduza {fish.notice}, para que os peixes comam também o resto de uma colônia.</translation>
    </message>
    <message>
        <source>Lower {grazers.cost}, so that more live through the winter.</source>
        <translation>Reduza {grazers.cost}, para que mais sobrevivam ao inverno.</translation>
    </message>
    <message>
        <source>Lower {minnow.view}, so that fish cannot see behind.</source>
        <translation>Reduza {minnow.view}, para que os peixes não vejam atrás.</translation>
    </message>
    <message>
        <source>Lower {particle.count}, and see whether less noise is enough.</source>
        <translation>Reduza {particle.count} e veja se menos ruído basta.</translation>
    </message>
    <message>
        <source>Lower {particle.friction}, and watch the cells burst.</source>
        <translation>Reduza {particle.friction} e veja as células estourarem.</translation>
    </message>
    <message>
        <source>Lower {slime.avoidance} until they mingle.</source>
        <translation>Reduza {slime.avoidance} até que se misturem.</translation>
    </message>
    <message>
        <source>Luck against fitness</source>
        <translation>Acaso contra aptidão</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Ímã</translation>
    </message>
    <message>
        <source>Make the world smaller: are there fewer cultures, or more?</source>
        <translation>Diminua o mundo: há menos culturas ou mais?</translation>
    </message>
    <message>
        <source>Malaria</source>
        <translation>Malária</translation>
    </message>
    <message>
        <source>Malaria is a fixed risk in childhood, and anyone may pair with anyone.</source>
        <translation>A malária é um risco fixo na infância, e qualquer um pode formar par com qualquer outro.</translation>
    </message>
    <message>
        <source>Male</source>
        <translation>Macho</translation>
    </message>
    <message>
        <source>Many</source>
        <translation>Muitas</translation>
    </message>
    <message>
        <source>Many sheep feed many wolves, which leave few sheep, and then starve. Meanwhile the grass grows back.</source>
        <translation>Muitas ovelhas alimentam muitos lobos, que deixam poucas ovelhas e depois morrem de fome. Enquanto isso, o capim volta a crescer.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Massa</translation>
    </message>
    <message>
        <source>Matter</source>
        <translation>Matéria</translation>
    </message>
    <message>
        <source>Matter is neither made nor lost, and rival rules compete for it. After Plantec and others (2023).</source>
        <translation>A matéria não se cria nem se perde, e regras rivais a disputam. Segundo Plantec e outros (2023).</translation>
    </message>
    <message>
        <source>Max count</source>
        <translation>Quantidade máxima</translation>
    </message>
    <message>
        <source>Mean shade, from dark (0) to pale (1)</source>
        <translation>Tom médio, de escuro (0) a claro (1)</translation>
    </message>
    <message>
        <source>Mean size of beaks</source>
        <translation>Tamanho médio dos bicos</translation>
    </message>
    <message>
        <source>Meet the creatures</source>
        <translation>Conheça as criaturas</translation>
    </message>
    <message>
        <source>Melting, and the order of atoms.</source>
        <translation>A fusão e a ordem dos átomos.</translation>
    </message>
    <message>
        <source>Memory, mistakes and moving away.</source>
        <translation>Memória, erros e mudanças de lugar.</translation>
    </message>
    <message>
        <source>Merit, ageing and lost links.</source>
        <translation>Mérito, envelhecimento e ligações perdidas.</translation>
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
        <translation>Médio</translation>
    </message>
    <message>
        <source>Mild preferences sort a mixed town into quarters. After Schelling (1971).</source>
        <translation>Preferências leves dividem uma cidade mista em bairros. Segundo Schelling (1971).</translation>
    </message>
    <message>
        <source>Milling</source>
        <translation>Giro em círculo</translation>
    </message>
    <message>
        <source>Minority</source>
        <translation>Minoria</translation>
    </message>
    <message>
        <source>Moths of each shade, now</source>
        <translation>Mariposas de cada tom, agora</translation>
    </message>
    <message>
        <source>Mould and food</source>
        <translation>Bolor e comida</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>Boca</translation>
    </message>
    <message>
        <source>Move {bark.soot_line}, and watch the moths follow.</source>
        <translation>Mova {bark.soot_line} e veja as mariposas acompanharem.</translation>
    </message>
    <message>
        <source>Move {lenia.best} a little, and see what survives.</source>
        <translation>Mova um pouco {lenia.best} e veja o que sobrevive.</translation>
    </message>
    <message>
        <source>Move {magnet.temperature} slowly across 2.27.</source>
        <translation>Mova {magnet.temperature} devagar através de 2,27.</translation>
    </message>
    <message>
        <source>Move {minnow.orientation} slowly up and down: does the school remember?</source>
        <translation>Suba e desça devagar {minnow.orientation}: o cardume tem memória?</translation>
    </message>
    <message>
        <source>Move {player.temptation} across 1.8, and then across 2.</source>
        <translation>Mova {player.temptation} para além de 1,8, e depois de 2.</translation>
    </message>
    <message>
        <source>Moving is free, all houses are alike, and nobody is kept out.</source>
        <translation>Mudar-se é grátis, todas as casas são iguais e ninguém é barrado.</translation>
    </message>
    <message>
        <source>Much</source>
        <translation>Muito</translation>
    </message>
    <message>
        <source>Murmuration</source>
        <translation>Revoada</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>Mutação</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>Taxa de mutação</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Necessidades</translation>
    </message>
    <message>
        <source>Neighbours who are alike grow more alike, and yet borders last. After Axelrod (1997).</source>
        <translation>Vizinhos parecidos ficam mais parecidos, e ainda assim restam fronteiras. Segundo Axelrod (1997).</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Redes</translation>
    </message>
    <message>
        <source>Neural predators under the classic rules, where the large eat the small.</source>
        <translation>Predadores neurais nas regras clássicas: o grande come o pequeno.</translation>
    </message>
    <message>
        <source>New cheat</source>
        <translation>Novo trapaceiro</translation>
    </message>
    <message>
        <source>New clones</source>
        <translation>Clones novos</translation>
    </message>
    <message>
        <source>New cooperator</source>
        <translation>Novo cooperador</translation>
    </message>
    <message>
        <source>New plants in a second</source>
        <translation>Plantas novas por segundo</translation>
    </message>
    <message>
        <source>Newcomers link to the well linked, and a few become hubs. After Barabási and Albert (1999).</source>
        <translation>Os novos ligam-se aos bem ligados, e poucos viram polos. Segundo Barabási e Albert (1999).</translation>
    </message>
    <message>
        <source>No activator</source>
        <translation>Sem ativador</translation>
    </message>
    <message>
        <source>No copy</source>
        <translation>Nenhuma cópia</translation>
    </message>
    <message>
        <source>No grains</source>
        <translation>Sem grãos</translation>
    </message>
    <message>
        <source>No rule speaks of a flock, and yet there is one. A pattern of the whole that comes from the parts&apos; simple rules is called **emergence**.

1. How does a direction spread to birds that cannot see each other?
2. Could you have found the flock by studying one bird alone?
3. Where do people form patterns that nobody has planned?</source>
        <translation>Nenhuma regra fala de um bando, e no entanto ele existe. Um padrão do todo que surge das regras simples das partes chama-se **emergência**.

1. Como uma direção se espalha para aves que não se veem?
2. Você teria descoberto o bando estudando uma só ave?
3. Onde as pessoas formam padrões que ninguém planejou?</translation>
    </message>
    <message>
        <source>No wolves</source>
        <translation>Sem lobos</translation>
    </message>
    <message>
        <source>Nobody can hide, fight back or work together.</source>
        <translation>Ninguém pode se esconder, revidar ou cooperar.</translation>
    </message>
    <message>
        <source>Nobody feeds or dies, so no mould can win.</source>
        <translation>Ninguém come nem morre, então nenhum bolor pode vencer.</translation>
    </message>
    <message>
        <source>Nobody learns within a life, and bodies do not evolve.</source>
        <translation>Ninguém aprende durante a vida, e os corpos não evoluem.</translation>
    </message>
    <message>
        <source>Nobody plans a pile, and yet the chips end up in a few. After Resnick (1994).</source>
        <translation>Ninguém planeja um monte, e mesmo assim as lascas acabam em poucos. Segundo Resnick (1994).</translation>
    </message>
    <message>
        <source>Nobody stores food, sleeps or knows the time of year.</source>
        <translation>Ninguém guarda comida, dorme ou sabe a época do ano.</translation>
    </message>
    <message>
        <source>Nobody swims, and nobody mates.</source>
        <translation>Ninguém nada e ninguém acasala.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruído</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Não atingido</translation>
    </message>
    <message>
        <source>Nothing is born, dies or inherits, and energy comes from nowhere.</source>
        <translation>Nada nasce, morre ou herda, e a energia vem do nada.</translation>
    </message>
    <message>
        <source>Nothing rots, and only the pike evolve.</source>
        <translation>Nada apodrece, e só os lúcios evoluem.</translation>
    </message>
    <message>
        <source>Nudge {dish.feed} and {dish.removal}.</source>
        <translation>Mova um pouco {dish.feed} e {dish.removal}.</translation>
    </message>
    <message>
        <source>Of the disease, in steps</source>
        <translation>Da doença, em passos</translation>
    </message>
    <message>
        <source>On the left island a large body is cheap and a neighbour is a good meal. On the right one it is dear, and only the small are fed. After five minutes a bridge joins the two.</source>
        <translation>Na ilha da esquerda um corpo grande é barato e um vizinho é uma boa refeição. Na da direita ele é caro, e só os pequenos se saciam. Após cinco minutos uma ponte une as duas.</translation>
    </message>
    <message>
        <source>Once camps have formed, raise {person.tolerance} slowly.</source>
        <translation>Quando os grupos se formarem, aumente devagar {person.tolerance}.</translation>
    </message>
    <message>
        <source>One colour for each culture</source>
        <translation>Uma cor por cultura</translation>
    </message>
    <message>
        <source>One colour for each rule</source>
        <translation>Uma cor por regra</translation>
    </message>
    <message>
        <source>One colour for each sort</source>
        <translation>Uma cor por tipo</translation>
    </message>
    <message>
        <source>One copy</source>
        <translation>Uma cópia</translation>
    </message>
    <message>
        <source>One distance decides whether fish swarm, circle or travel. After Couzin and others (2002).</source>
        <translation>Uma distância decide se os peixes enxameiam, giram ou viajam. Segundo Couzin e outros (2002).</translation>
    </message>
    <message>
        <source>One more grain may do nothing, or start an avalanche of any size. After Bak, Tang and Wiesenfeld (1987).</source>
        <translation>Um grão a mais pode não fazer nada, ou causar uma avalanche de qualquer tamanho. Segundo Bak, Tang e Wiesenfeld (1987).</translation>
    </message>
    <message>
        <source>One mould weaves a living network.</source>
        <translation>Um bolor tece uma rede viva.</translation>
    </message>
    <message>
        <source>One of each</source>
        <translation>Um de cada</translation>
    </message>
    <message>
        <source>One species splits in two, with no barrier between them. After Dieckmann and Doebeli (1999).</source>
        <translation>Uma espécie divide-se em duas, sem barreira entre elas. Segundo Dieckmann e Doebeli (1999).</translation>
    </message>
    <message>
        <source>One stock of hunters adapts to two unlike islands, until a land bridge opens.</source>
        <translation>Uma linhagem de caçadores se adapta a duas ilhas diferentes, até que se abre uma ponte de terra.</translation>
    </message>
    <message>
        <source>Only hard seeds</source>
        <translation>Só sementes duras</translation>
    </message>
    <message>
        <source>Opinion</source>
        <translation>Opinião</translation>
    </message>
    <message>
        <source>Opinions</source>
        <translation>Opiniões</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Laranja</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>Order from noise</source>
        <translation>Ordem a partir do ruído</translation>
    </message>
    <message>
        <source>Order is lost above 2.269</source>
        <translation>A ordem se perde acima de 2,269</translation>
    </message>
    <message>
        <source>Order, from all ways (0) to one way (1)</source>
        <translation>Ordem, de todas as direções (0) a uma só (1)</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Zona de orientação</translation>
    </message>
    <message>
        <source>Outer fields, and the third dimension.</source>
        <translation>Campos externos e a terceira dimensão.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Sobreposição</translation>
    </message>
    <message>
        <source>Overtaking, junctions and lorries.</source>
        <translation>Ultrapassagens, cruzamentos e caminhões.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Paint a line of chips, and see whether it lasts.</source>
        <translation>Pinte uma linha de lascas e veja se ela dura.</translation>
    </message>
    <message>
        <source>Paint black cells into the highway&apos;s path.</source>
        <translation>Pinte células pretas no caminho da estrada.</translation>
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
        <translation>As partículas copiam o rumo das vizinhas e formam faixas. Segundo Vicsek e outros (1995).</translation>
    </message>
    <message>
        <source>Particles neither attract nor avoid each other.</source>
        <translation>As partículas não se atraem nem se evitam.</translation>
    </message>
    <message>
        <source>Past</source>
        <translation>Passado</translation>
    </message>
    <message>
        <source>Patterns and physics</source>
        <translation>Padrões e física</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Pause after ten shortcuts, and compare the two curves.</source>
        <translation>Pause após dez atalhos e compare as duas curvas.</translation>
    </message>
    <message>
        <source>Peacocks</source>
        <translation>Pavões</translation>
    </message>
    <message>
        <source>Penniless</source>
        <translation>Sem dinheiro</translation>
    </message>
    <message>
        <source>People hand coins to each other at random, and a few grow rich. After Drăgulescu and Yakovenko (2000).</source>
        <translation>As pessoas trocam moedas ao acaso, e poucas enriquecem. Segundo Drăgulescu e Yakovenko (2000).</translation>
    </message>
    <message>
        <source>People listen only to those who nearly agree, and camps form. After Deffuant and others (2000).</source>
        <translation>Só se ouve quem quase concorda, e surgem facções. Segundo Deffuant e outros (2000).</translation>
    </message>
    <message>
        <source>Perhaps the soot itself darkens the moths. A fair test changes one thing only.

Predict what happens without birds. Then press **Start Again**, set **Birds** to 0, and press **Play**.

One run could be luck. Press **Run It Ten Times**: the band holds ten more runs.</source>
        <translation>Talvez a própria fuligem escureça as mariposas. Um teste justo muda uma só coisa.

Preveja o que acontece sem aves. Depois pressione **Recomeçar**, ponha **Aves** em 0 e pressione **Reproduzir**.

Uma só execução pode ser sorte. Pressione **Repetir dez vezes**: a faixa contém mais dez execuções.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Pin a hawk and follow it through the flock.</source>
        <translation>Fixe um gavião e siga-o pelo bando.</translation>
    </message>
    <message>
        <source>Plain cock</source>
        <translation>Pavão discreto</translation>
    </message>
    <message>
        <source>Polarisation</source>
        <translation>Polarização</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Lagoa</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>População</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>Despejar</translation>
    </message>
    <message>
        <source>Predators and their prey, both with evolving brains.</source>
        <translation>Predadores e presas, ambos com cérebros que evoluem.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Preveja</translation>
    </message>
    <message>
        <source>Predict which of the three rules makes the order.

Press **Start Again**, set one of them to 0, and press **Play**. Put it back, and do the same with the other two. Describe what each rule is good for.

Check your answer with **Run It Ten Times**.</source>
        <translation>Preveja qual das três regras cria a ordem.

Pressione **Recomeçar**, ponha uma delas em 0 e pressione **Reproduzir**. Restaure-a e faça o mesmo com as outras duas. Descreva para que serve cada regra.

Confira sua resposta com **Repetir dez vezes**.</translation>
    </message>
    <message>
        <source>Predict: will 500 flies lose a colour sooner, later, or just as soon?

Press **Start Again**, set **Flies** to 500, and press **Play**. Then press **Run It Ten Times**, and compare the two bands in both charts.</source>
        <translation>Preveja: 500 moscas perderão uma cor mais cedo, mais tarde ou no mesmo tempo?

Pressione **Recomeçar**, ponha **Moscas** em 500 e pressione **Reproduzir**. Depois pressione **Repetir dez vezes** e compare as duas faixas nos dois gráficos.</translation>
    </message>
    <message>
        <source>Preference</source>
        <translation>Preferência</translation>
    </message>
    <message>
        <source>Press **Clear Trials** and **Start Again**, and set **Rain during the drought** back to 0.1. Switch **Sea between the islands** off, so that finches can cross.

Predict whether the islands will differ more than before, or less. Then press **Play**.

Play on after the drought has ended. Do the large beaks stay?</source>
        <translation>Pressione **Limpar ensaios** e **Recomeçar**, e volte **Chuva durante a seca** para 0,1. Desligue **Mar entre as ilhas**, para que os tentilhões possam atravessar.

Preveja se as ilhas vão diferir mais do que antes, ou menos. Depois pressione **Reproduzir**.

Continue depois que a seca acabar. Os bicos grandes ficam?</translation>
    </message>
    <message>
        <source>Press **Clear Trials** and **Start Again**. Set **Advantage of red** to 0.05, so that red flies have a few more children.

Predict whether red always wins now. Press **Run It Ten Times** with 500 flies, and again with 10.</source>
        <translation>Pressione **Limpar ensaios** e **Recomeçar**. Ponha **Vantagem do vermelho** em 0,05, para que as moscas vermelhas tenham alguns filhos a mais.

Preveja se agora o vermelho sempre vence. Pressione **Repetir dez vezes** com 500 moscas, e de novo com 10.</translation>
    </message>
    <message>
        <source>Press **Pause**, and click a creature. The **Inspector** shows its genes, and what it sees in each of eight directions.

The **Brain** tab shows what drives it now, from its senses to its turn and its speed. The full stop key takes one step, so you can watch it think.</source>
        <translation>Pressione **Pausar** e clique em uma criatura. O **Inspetor** mostra seus genes e o que ela vê em cada uma das oito direções.

A aba **Cérebro** mostra o que a move agora, dos sentidos ao giro e à velocidade. A tecla de ponto dá um passo, para que você a veja pensar.</translation>
    </message>
    <message>
        <source>Press **Play**, and watch both charts.

Click a pale moth, and see how long it lasts. Then click a dark one.

Was your prediction right? Did any single moth change its shade?</source>
        <translation>Pressione **Reproduzir** e observe os dois gráficos.

Clique em uma mariposa clara e veja quanto ela dura. Depois clique em uma escura.

Sua previsão estava certa? Alguma mariposa mudou de tom?</translation>
    </message>
    <message>
        <source>Press **Play**, and watch the colours and the chart.

Click a bird at the front of a flock, and follow it for a while. Is it a leader?</source>
        <translation>Pressione **Reproduzir** e observe as cores e o gráfico.

Clique em uma ave na frente de um bando e acompanhe-a por um tempo. Ela é uma líder?</translation>
    </message>
    <message>
        <source>Press **Play**.

Enlarge the chart of the animals with its first button, and drag across a few waves to zoom in. Who reaches a peak first, the sheep or the wolves? Why?</source>
        <translation>Pressione **Reproduzir**.

Amplie o gráfico dos animais com o primeiro botão dele e arraste sobre algumas ondas para aproximar. Quem chega primeiro a um pico, as ovelhas ou os lobos? Por quê?</translation>
    </message>
    <message>
        <source>Press **Play**.

Why does the curve rise slowly at first, and then fast? Why does it fall, although nobody does anything about it?</source>
        <translation>Pressione **Reproduzir**.

Por que a curva sobe devagar no início e depois depressa? Por que ela cai, embora ninguém faça nada?</translation>
    </message>
    <message>
        <source>Press **Play**. The charts shade the drought.

Which changes first, the number or the beaks? Click a finch on each island, and compare them.</source>
        <translation>Pressione **Reproduzir**. Os gráficos sombreiam a seca.

O que muda primeiro, o número ou os bicos? Clique em um tentilhão de cada ilha e compare-os.</translation>
    </message>
    <message>
        <source>Press **Play**. What becomes of the red allele? Once a colour has gone, can it return?

Would the same colour win again? Press **Run It Ten Times**, and look at how wide the band is.</source>
        <translation>Pressione **Reproduzir**. O que acontece com o alelo vermelho? Quando uma cor some, ela pode voltar?

A mesma cor venceria de novo? Pressione **Repetir dez vezes** e veja a largura da faixa.</translation>
    </message>
    <message>
        <source>Press **Start Again**, and set **How catching it is** back to 0.5. Set **Share vaccinated at the start** to 0.8.

The second chart counts only people without the vaccine. Predict how many of them will catch it, and press **Play**.

What is the smallest share that keeps the outbreak small in all of ten runs?</source>
        <translation>Pressione **Recomeçar** e volte **Quão contagiosa ela é** para 0,5. Ponha **Parcela vacinada no início** em 0,8.

O segundo gráfico conta só as pessoas sem vacina. Preveja quantas vão se contagiar e pressione **Reproduzir**.

Qual é a menor parcela que mantém o surto pequeno nas dez execuções?</translation>
    </message>
    <message>
        <source>Press 2 over the water to release a school.</source>
        <translation>Pressione 2 sobre a água para soltar um cardume.</translation>
    </message>
    <message>
        <source>Press A, and draw into the ashes.</source>
        <translation>Pressione A e desenhe sobre as cinzas.</translation>
    </message>
    <message>
        <source>Press C, and drag out a species of your own.</source>
        <translation>Pressione C e arraste para criar sua própria espécie.</translation>
    </message>
    <message>
        <source>Press P, and paint one mould into another&apos;s land.</source>
        <translation>Pressione P e pinte um bolor no terreno de outro.</translation>
    </message>
    <message>
        <source>Press Pour, and look at the pattern that is left.</source>
        <translation>Pressione Pour e veja o desenho que fica.</translation>
    </message>
    <message>
        <source>Press U for a minute, then click one and open Family.</source>
        <translation>Pressione U por um minuto, clique em um e abra Família.</translation>
    </message>
    <message>
        <source>Press U for a minute, then click the largest hunter.</source>
        <translation>Pressione U por um minuto e clique no maior caçador.</translation>
    </message>
    <message>
        <source>Press U, and wait for step 10,000.</source>
        <translation>Pressione U e espere o passo 10.000.</translation>
    </message>
    <message>
        <source>Press U, and watch giants and dwarfs arise.</source>
        <translation>Pressione U e veja surgirem gigantes e anões.</translation>
    </message>
    <message>
        <source>Press W, and build a wall across a busy trail.</source>
        <translation>Pressione W e erga uma parede sobre um rastro movimentado.</translation>
    </message>
    <message>
        <source>Press W, and build a wall across a thick vein.</source>
        <translation>Pressione W e erga uma parede sobre uma veia grossa.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preço</translation>
    </message>
    <message>
        <source>Prices, friends and other bars.</source>
        <translation>Preços, amigos e outros bares.</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Protegido</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Atração mútua</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Quieto</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Chuva</translation>
    </message>
    <message>
        <source>Rain during the drought</source>
        <translation>Chuva durante a seca</translation>
    </message>
    <message>
        <source>Raise the grazers&apos; {grazers.sight_cost}, and watch their sight.</source>
        <translation>Aumente {grazers.sight_cost} dos herbívoros e observe a visão deles.</translation>
    </message>
    <message>
        <source>Raise the left lagoon&apos;s {swimmers.thickness@thin_water}, and watch the oars.</source>
        <translation>Aumente {swimmers.thickness@thin_water} da laguna esquerda e observe os remos.</translation>
    </message>
    <message>
        <source>Raise the north&apos;s {cycles.north.low}, for milder winters.</source>
        <translation>Aumente {cycles.north.low} do norte, para invernos mais amenos.</translation>
    </message>
    <message>
        <source>Raise the pike&apos;s {pike.speed}, and see which prey suffers.</source>
        <translation>Aumente {pike.speed} dos lúcios e veja qual presa sofre.</translation>
    </message>
    <message>
        <source>Raise the predators&apos; {predators.speed}, and watch the grazers&apos; agility.</source>
        <translation>Aumente {predators.speed} dos predadores e observe a agilidade dos herbívoros.</translation>
    </message>
    <message>
        <source>Raise the wolves&apos; {wolf.gain}, and watch the swings.</source>
        <translation>Aumente {wolf.gain} dos lobos e observe as oscilações.</translation>
    </message>
    <message>
        <source>Raise {alga.shade}, which makes a large body costly.</source>
        <translation>Aumente {alga.shade}, que torna caro um corpo grande.</translation>
    </message>
    <message>
        <source>Raise {ants.decay} until the trails cannot last.</source>
        <translation>Aumente {ants.decay} até que os rastros não durem.</translation>
    </message>
    <message>
        <source>Raise {fish.lethality}: is a deadlier disease more successful?</source>
        <translation>Aumente {fish.lethality}: uma doença mais mortal tem mais sucesso?</translation>
    </message>
    <message>
        <source>Raise {flagellate.mouth}, and see whether bodies grow to match.</source>
        <translation>Aumente {flagellate.mouth} e veja se os corpos crescem junto.</translation>
    </message>
    <message>
        <source>Raise {flock.cohesion}, and watch the sheets tear.</source>
        <translation>Aumente {flock.cohesion} e veja os véus se rasgarem.</translation>
    </message>
    <message>
        <source>Raise {fly.advantage} a little, and count how often red still loses.</source>
        <translation>Aumente um pouco {fly.advantage} e conte quantas vezes o vermelho ainda perde.</translation>
    </message>
    <message>
        <source>Raise {fox.speed}, and see whether the voles keep up.</source>
        <translation>Aumente {fox.speed} das raposas e veja se os ratos acompanham.</translation>
    </message>
    <message>
        <source>Raise {grass.regrowth}, the time that grass needs, until the wolves die out.</source>
        <translation>Aumente {grass.regrowth}, o tempo de que o capim precisa, até os lobos se extinguirem.</translation>
    </message>
    <message>
        <source>Raise {hunters.eat_ratio}, so that only giants can eat.</source>
        <translation>Aumente {hunters.eat_ratio}, para que só os gigantes possam comer.</translation>
    </message>
    <message>
        <source>Raise {island.overlap} until no beak is worth having apart.</source>
        <translation>Aumente {island.overlap} até não compensar ter um bico diferente.</translation>
    </message>
    <message>
        <source>Raise {island.seeds}, and see whether the split comes sooner.</source>
        <translation>Aumente {island.seeds} e veja se a divisão vem mais cedo.</translation>
    </message>
    <message>
        <source>Raise {lenia.reach} very slowly, and the creature grows.</source>
        <translation>Aumente {lenia.reach} bem devagar e a criatura cresce.</translation>
    </message>
    <message>
        <source>Raise {particle.noise} until the order breaks down.</source>
        <translation>Aumente {particle.noise} até a ordem se desfazer.</translation>
    </message>
    <message>
        <source>Raise {peafowl.burden}, and see whether the trains shrink.</source>
        <translation>Aumente {peafowl.burden} e veja se as caudas encolhem.</translation>
    </message>
    <message>
        <source>Raise {person.count}, and see whether the chart changes its shape.</source>
        <translation>Aumente {person.count} e veja se o gráfico muda de forma.</translation>
    </message>
    <message>
        <source>Raise {person.pull}: does it change the end, or only the pace?</source>
        <translation>Aumente {person.pull}: muda o final, ou só o ritmo?</translation>
    </message>
    <message>
        <source>Raise {planet.brightening}, and see when life gives out.</source>
        <translation>Aumente {planet.brightening} e veja quando a vida cede.</translation>
    </message>
    <message>
        <source>Raise {plot.death}, and watch the temperature.</source>
        <translation>Aumente {plot.death} e observe a temperatura.</translation>
    </message>
    <message>
        <source>Raise {settler.cost}, and see who is left.</source>
        <translation>Aumente {settler.cost} e veja quem sobra.</translation>
    </message>
    <message>
        <source>Raise {settler.mutation_rate}, so that neighbours are less alike.</source>
        <translation>Aumente {settler.mutation_rate}, para que os vizinhos sejam menos parecidos.</translation>
    </message>
    <message>
        <source>Raise {slime.sensor_angle} past {slime.rotation}.</source>
        <translation>Aumente {slime.sensor_angle} para além de {slime.rotation}.</translation>
    </message>
    <message>
        <source>Raise {slime.sensor_distance}, and watch the meshes widen.</source>
        <translation>Aumente {slime.sensor_distance} e veja a malha se alargar.</translation>
    </message>
    <message>
        <source>Raise {snail.new_clones} until the clones are as varied as the rest.</source>
        <translation>Aumente {snail.new_clones} até os clones serem tão variados quanto o resto.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Alcançado</translation>
    </message>
    <message>
        <source>Rebel</source>
        <translation>Rebelde</translation>
    </message>
    <message>
        <source>Rebellion</source>
        <translation>Rebelião</translation>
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
        <translation>Recuperação</translation>
    </message>
    <message>
        <source>Red Queen</source>
        <translation>Rainha Vermelha</translation>
    </message>
    <message>
        <source>Regrowth</source>
        <translation>Reposição</translation>
    </message>
    <message>
        <source>Removal</source>
        <translation>Remoção</translation>
    </message>
    <message>
        <source>Repulsion</source>
        <translation>Repulsão</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>Rewired</source>
        <translation>Religado</translation>
    </message>
    <message>
        <source>Rich</source>
        <translation>Rico</translation>
    </message>
    <message>
        <source>Rival moulds</source>
        <translation>Bolores rivais</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regra</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Sandpile</source>
        <translation>Pilha de areia</translation>
    </message>
    <message>
        <source>Scent, and a queen.</source>
        <translation>O cheiro e uma rainha.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Sea between the islands</source>
        <translation>Mar entre as ilhas</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Procurando</translation>
    </message>
    <message>
        <source>Seasons</source>
        <translation>Estações</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Sementes</translation>
    </message>
    <message>
        <source>Segregation</source>
        <translation>Segregação</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Separação</translation>
    </message>
    <message>
        <source>Set the birds&apos; {bird.count} to 0, and start again.</source>
        <translation>Ponha {bird.count} das aves em 0 e recomece.</translation>
    </message>
    <message>
        <source>Set the marsh&apos;s {hunters.cost@marsh} to 4, as on the meadow.</source>
        <translation>Ponha {hunters.cost@marsh} do brejo em 4, como no prado.</translation>
    </message>
    <message>
        <source>Set the starlings&apos; {starlings.alignment} to 0, and watch the kills.</source>
        <translation>Ponha {starlings.alignment} dos estorninhos em 0 e observe as capturas.</translation>
    </message>
    <message>
        <source>Set the wolves&apos; {wolf.count} to 0, and start again.</source>
        <translation>Ponha {wolf.count} dos lobos em 0 e recomece.</translation>
    </message>
    <message>
        <source>Set {ant.count} to 2.</source>
        <translation>Ponha {ant.count} em 2.</translation>
    </message>
    <message>
        <source>Set {ants.scouts} to 0, and see who finds the next patch.</source>
        <translation>Ponha {ants.scouts} em 0 e veja quem acha a próxima comida.</translation>
    </message>
    <message>
        <source>Set {beetle.first_sons} to 0.9, and start again.</source>
        <translation>Ponha {beetle.first_sons} em 0,9 e recomece.</translation>
    </message>
    <message>
        <source>Set {boid.alignment} to 0, and bring it slowly back.</source>
        <translation>Ponha {boid.alignment} em 0 e traga o valor de volta devagar.</translation>
    </message>
    <message>
        <source>Set {boid.separation} to 0, and watch the flocks shrink.</source>
        <translation>Ponha {boid.separation} em 0 e veja os bandos encolherem.</translation>
    </message>
    <message>
        <source>Set {breeders.fatigue} to 0, so that only mass decides a fight.</source>
        <translation>Ponha {breeders.fatigue} em 0, para que só a massa decida uma luta.</translation>
    </message>
    <message>
        <source>Set {breeders.spoils} to 0, so that a kill feeds whoever comes by.</source>
        <translation>Ponha {breeders.spoils} em 0, para que uma vítima alimente quem passar.</translation>
    </message>
    <message>
        <source>Set {car.dawdling} to 0, and see the jams dissolve.</source>
        <translation>Ponha {car.dawdling} em 0 e veja os congestionamentos sumirem.</translation>
    </message>
    <message>
        <source>Set {cop.longest_term} to 0.</source>
        <translation>Ponha {cop.longest_term} em 0.</translation>
    </message>
    <message>
        <source>Set {dish.feed} to 0.03 and {dish.removal} to 0.062.</source>
        <translation>Ponha {dish.feed} em 0,03 e {dish.removal} em 0,062.</translation>
    </message>
    <message>
        <source>Set {dish.stickiness} to 0.05, and start again.</source>
        <translation>Ponha {dish.stickiness} em 0,05 e recomece.</translation>
    </message>
    <message>
        <source>Set {firefly.coupling} to 0, and start again.</source>
        <translation>Ponha {firefly.coupling} em 0 e recomece.</translation>
    </message>
    <message>
        <source>Set {fish.waning} to 0, so that immunity lasts.</source>
        <translation>Ponha {fish.waning} em 0, para que a imunidade dure.</translation>
    </message>
    <message>
        <source>Set {flock.alignment} to 0, and bring it slowly back.</source>
        <translation>Ponha {flock.alignment} em 0 e traga o valor de volta devagar.</translation>
    </message>
    <message>
        <source>Set {flow.mutation_rate} to 0, and count the colours that last.</source>
        <translation>Ponha {flow.mutation_rate} em 0 e conte as cores que duram.</translation>
    </message>
    <message>
        <source>Set {fly.count} to 20, start again, and then try 1,000.</source>
        <translation>Ponha {fly.count} em 20, recomece e depois tente 1.000.</translation>
    </message>
    <message>
        <source>Set {fly.frequency} to 0.1, and start again with several seeds.</source>
        <translation>Ponha {fly.frequency} em 0,1 e recomece com várias sementes.</translation>
    </message>
    <message>
        <source>Set {forest.density} to 0.57, start again, and then try 0.62.</source>
        <translation>Ponha {forest.density} em 0,57, recomece e depois tente 0,62.</translation>
    </message>
    <message>
        <source>Set {forest.density} to 0.59, and start again with several seeds.</source>
        <translation>Ponha {forest.density} em 0,59 e recomece com várias sementes.</translation>
    </message>
    <message>
        <source>Set {ground.density} to 0.5, and start again.</source>
        <translation>Ponha {ground.density} em 0,5 e recomece.</translation>
    </message>
    <message>
        <source>Set {household.minority} to 0.2, and start again.</source>
        <translation>Ponha {household.minority} em 0,2 e recomece.</translation>
    </message>
    <message>
        <source>Set {household.wanted} to 0.3, and start again.</source>
        <translation>Ponha {household.wanted} em 0,3 e recomece.</translation>
    </message>
    <message>
        <source>Set {household.wanted} to 0.7, and then to 0.8.</source>
        <translation>Ponha {household.wanted} em 0,7 e depois em 0,8.</translation>
    </message>
    <message>
        <source>Set {hunters.grazing_penalty} to 0, so that giants can graze too.</source>
        <translation>Ponha {hunters.grazing_penalty} em 0, para que os gigantes também possam pastar.</translation>
    </message>
    <message>
        <source>Set {hunters.mutation_rate} to 0, and see whether the change stops.</source>
        <translation>Ponha {hunters.mutation_rate} em 0 e veja se a mudança para.</translation>
    </message>
    <message>
        <source>Set {lenia.soup} to 0.5, and start again.</source>
        <translation>Ponha {lenia.soup} em 0,5 e recomece.</translation>
    </message>
    <message>
        <source>Set {life.density} to 0.05, start again, and then try 0.8.</source>
        <translation>Ponha {life.density} em 0,05, recomece e depois tente 0,8.</translation>
    </message>
    <message>
        <source>Set {magnet.temperature} to 5, and then at once to 1.</source>
        <translation>Ponha {magnet.temperature} em 5 e depois de uma vez em 1.</translation>
    </message>
    <message>
        <source>Set {minnow.orientation} to 0, and then to 12.</source>
        <translation>Ponha {minnow.orientation} em 0 e depois em 12.</translation>
    </message>
    <message>
        <source>Set {moth.mutation} to 0, wait, and then move {bark.soot_line}.</source>
        <translation>Ponha {moth.mutation} em 0, espere e depois mova {bark.soot_line}.</translation>
    </message>
    <message>
        <source>Set {particle.noise} to 0, and wait for one colour.</source>
        <translation>Ponha {particle.noise} em 0 e espere restar uma cor.</translation>
    </message>
    <message>
        <source>Set {particle.sorts} to 2, and start again.</source>
        <translation>Ponha {particle.sorts} em 2 e recomece.</translation>
    </message>
    <message>
        <source>Set {patron.count} to 10, and compare the swings.</source>
        <translation>Ponha {patron.count} em 10 e compare as oscilações.</translation>
    </message>
    <message>
        <source>Set {peafowl.choosiness} to 0, and start again.</source>
        <translation>Ponha {peafowl.choosiness} em 0 e recomece.</translation>
    </message>
    <message>
        <source>Set {person.anaemia} to 0, and see whether the allele takes over.</source>
        <translation>Ponha {person.anaemia} em 0 e veja se o alelo domina.</translation>
    </message>
    <message>
        <source>Set {person.degree} to 2, and start again.</source>
        <translation>Ponha {person.degree} em 2 e recomece.</translation>
    </message>
    <message>
        <source>Set {person.first_cases} to 1, and start again with several seeds.</source>
        <translation>Ponha {person.first_cases} em 1 e recomece com várias sementes.</translation>
    </message>
    <message>
        <source>Set {person.malaria} to 0, and watch the allele fade.</source>
        <translation>Ponha {person.malaria} em 0 e veja o alelo sumir.</translation>
    </message>
    <message>
        <source>Set {person.transmissibility} to 0.2, and start again.</source>
        <translation>Ponha {person.transmissibility} em 0,2 e recomece.</translation>
    </message>
    <message>
        <source>Set {player.temptation} to 1.2, and look at the cheats&apos; shapes.</source>
        <translation>Ponha {player.temptation} em 1,2 e olhe as formas dos trapaceiros.</translation>
    </message>
    <message>
        <source>Set {settler.benefit} to 0.</source>
        <translation>Ponha {settler.benefit} em 0.</translation>
    </message>
    <message>
        <source>Set {snail.contagion} to 0, and wait for the next clone.</source>
        <translation>Ponha {snail.contagion} em 0 e espere o próximo clone.</translation>
    </message>
    <message>
        <source>Set {swimmers.limb_mutation} to 0, and start again.</source>
        <translation>Ponha {swimmers.limb_mutation} em 0 e recomece.</translation>
    </message>
    <message>
        <source>Set {village.traits_each} to 3, and start again.</source>
        <translation>Ponha {village.traits_each} em 3 e recomece.</translation>
    </message>
    <message>
        <source>Set {village.traits_each} to 30, and start again.</source>
        <translation>Ponha {village.traits_each} em 30 e recomece.</translation>
    </message>
    <message>
        <source>Set {web.preference} to 0, and start again.</source>
        <translation>Ponha {web.preference} em 0 e recomece.</translation>
    </message>
    <message>
        <source>Set {web.preference} to 2, and start again.</source>
        <translation>Ponha {web.preference} em 2 e recomece.</translation>
    </message>
    <message>
        <source>Several sorts of matter, and most of the paper&apos;s rings.</source>
        <translation>Vários tipos de matéria e a maioria dos anéis do artigo.</translation>
    </message>
    <message>
        <source>Sex holds off clones that breed twice as fast, but only while there are parasites. After Hamilton (1980).</source>
        <translation>O sexo contém clones que se reproduzem com o dobro da rapidez, mas só enquanto há parasitas. Segundo Hamilton (1980).</translation>
    </message>
    <message>
        <source>Sex ratio</source>
        <translation>Proporção dos sexos</translation>
    </message>
    <message>
        <source>Sex, old age, credit and combat.</source>
        <translation>Sexo, velhice, crédito e combate.</translation>
    </message>
    <message>
        <source>Sexual</source>
        <translation>Sexuada</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Sombra</translation>
    </message>
    <message>
        <source>Shade is one smooth gene, and a moth has one parent.</source>
        <translation>O tom é um só gene contínuo, e uma mariposa tem um só genitor.</translation>
    </message>
    <message>
        <source>Shades</source>
        <translation>Tons</translation>
    </message>
    <message>
        <source>Share of red alleles</source>
        <translation>Parcela de alelos vermelhos</translation>
    </message>
    <message>
        <source>Share of the ground with grass</source>
        <translation>Parcela do chão com capim</translation>
    </message>
    <message>
        <source>Share of the unvaccinated who have caught it</source>
        <translation>Parcela dos não vacinados que se contagiaram</translation>
    </message>
    <message>
        <source>Share vaccinated at the start</source>
        <translation>Parcela vacinada no início</translation>
    </message>
    <message>
        <source>Sheep eat grass, and wolves eat sheep. Whoever finds too little starves, and whoever lives may have young.

Sketch a chart: how will the numbers of sheep and of wolves change over time? Will the wolves eat every sheep?</source>
        <translation>As ovelhas comem capim e os lobos comem ovelhas. Quem acha pouco morre de fome, e quem vive pode ter filhotes.

Esboce um gráfico: como o número de ovelhas e de lobos vai mudar com o tempo? Os lobos vão comer todas as ovelhas?</translation>
    </message>
    <message>
        <source>Showy cock</source>
        <translation>Pavão vistoso</translation>
    </message>
    <message>
        <source>Sick</source>
        <translation>Doente</translation>
    </message>
    <message>
        <source>Sick at the same time</source>
        <translation>Doentes ao mesmo tempo</translation>
    </message>
    <message>
        <source>Sick for</source>
        <translation>Tempo doente</translation>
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
        <translation>Visão</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Solitária</translation>
    </message>
    <message>
        <source>Single cells evolve into bodies that are too large to swallow. After Boraas and others (1998).</source>
        <translation>Células isoladas evoluem para corpos grandes demais para serem engolidos. Segundo Boraas e outros (1998).</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Slime mould</source>
        <translation>Bolor limoso</translation>
    </message>
    <message>
        <source>Small beak</source>
        <translation>Bico pequeno</translation>
    </message>
    <message>
        <source>Small world</source>
        <translation>Mundo pequeno</translation>
    </message>
    <message>
        <source>Society</source>
        <translation>Sociedade</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Sementes macias</translation>
    </message>
    <message>
        <source>Soft seeds</source>
        <translation>Sementes macias</translation>
    </message>
    <message>
        <source>Sons</source>
        <translation>Filhos machos</translation>
    </message>
    <message>
        <source>Sons and daughters cost the same, and brothers do not compete for mates.</source>
        <translation>Filhos e filhas custam o mesmo, e os irmãos não competem por parceiras.</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>Fuligem</translation>
    </message>
    <message>
        <source>Soot has blackened the trees of this wood. The moths on them come in every shade, from dark to pale. A moth keeps its shade for life, and its young are nearly like it.

The red birds eat the moths that they can see.

Write down: what will the moths look like in 40 seconds, and why?</source>
        <translation>A fuligem escureceu as árvores deste bosque. As mariposas pousadas nelas têm todos os tons, do escuro ao claro. Uma mariposa mantém seu tom a vida toda, e seus filhotes são quase como ela.

As aves vermelhas comem as mariposas que conseguem ver.

Anote: como serão as mariposas daqui a 40 segundos, e por quê?</translation>
    </message>
    <message>
        <source>Soot line</source>
        <translation>Limite da fuligem</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Sorts</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>Soup</source>
        <translation>Sopa</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sul</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Speciation</source>
        <translation>Especiação</translation>
    </message>
    <message>
        <source>Species at war over a fixed amount of mass.</source>
        <translation>Espécies em guerra por uma quantidade fixa de massa.</translation>
    </message>
    <message>
        <source>Specks</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Spice</source>
        <translation>Especiaria</translation>
    </message>
    <message>
        <source>Spillover</source>
        <translation>Contágio externo</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Spins copy their neighbours, until heat breaks their order. After Ising (1925) and Onsager (1944).</source>
        <translation>Os spins copiam os vizinhos, até que o calor quebra a ordem. Segundo Ising (1925) e Onsager (1944).</translation>
    </message>
    <message>
        <source>Spots and stripes</source>
        <translation>Manchas e listras</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Parado</translation>
    </message>
    <message>
        <source>Start again with other seeds, and compare where the trains end up.</source>
        <translation>Recomece com outras sementes e compare onde as caudas vão parar.</translation>
    </message>
    <message>
        <source>Stay together</source>
        <translation>Fiquem juntas</translation>
    </message>
    <message>
        <source>Stays at home</source>
        <translation>Fica em casa</translation>
    </message>
    <message>
        <source>Stickiness</source>
        <translation>Aderência</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Estoque</translation>
    </message>
    <message>
        <source>Struck</source>
        <translation>Atingidos</translation>
    </message>
    <message>
        <source>Substrate</source>
        <translation>Substrato</translation>
    </message>
    <message>
        <source>Sugar</source>
        <translation>Açúcar</translation>
    </message>
    <message>
        <source>Sugarscape</source>
        <translation>Sugarscape</translation>
    </message>
    <message>
        <source>Summer in the north is winter in the south, and the grazers rise and fall with the grass.</source>
        <translation>O verão do norte é o inverno do sul, e os herbívoros sobem e descem com a grama.</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Swarm, mill and school</source>
        <translation>Enxame, moinho e cardume</translation>
    </message>
    <message>
        <source>Swarms</source>
        <translation>Enxames</translation>
    </message>
    <message>
        <source>Swimmers</source>
        <translation>Nadadores</translation>
    </message>
    <message>
        <source>Switch {beetle.fathers} off, and watch the sons dwindle.</source>
        <translation>Desligue {beetle.fathers} e veja os filhos machos minguarem.</translation>
    </message>
    <message>
        <source>Switch {finch.choosing} off, and watch the two merge.</source>
        <translation>Desligue {finch.choosing} e veja as duas se fundirem.</translation>
    </message>
    <message>
        <source>Switch {trader.trade} off, start again, and count who survives.</source>
        <translation>Desligue {trader.trade}, recomece e conte quem sobrevive.</translation>
    </message>
    <message>
        <source>Synchrony</source>
        <translation>Sincronia</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Marca</translation>
    </message>
    <message>
        <source>Take a rule away</source>
        <translation>Tire uma regra</translation>
    </message>
    <message>
        <source>Talks</source>
        <translation>Conversas</translation>
    </message>
    <message>
        <source>Taste</source>
        <translation>Gosto</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Temptation</source>
        <translation>Tentação</translation>
    </message>
    <message>
        <source>Ten of the 1,500 people in this town are sick. They can infect those whom they pass. After four seconds they recover, and cannot catch it again.

Sketch a chart of how many are sick at the same time. Will everybody catch it?</source>
        <translation>Dez das 1.500 pessoas desta cidade estão doentes. Elas podem contagiar quem encontram. Após quatro segundos se curam e não pegam a doença de novo.

Esboce um gráfico de quantas estão doentes ao mesmo tempo. Todas vão se contagiar?</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Pena</translation>
    </message>
    <message>
        <source>Termites</source>
        <translation>Cupins</translation>
    </message>
    <message>
        <source>The **Chronicle** tells of new species, extinctions and records. Click a line, and the world is exactly as it was then. The timeline under the arena goes to any other moment.

Change a slider there, and play on. That starts a new branch. In **Branches**, choose the old one and press **Compare**; the charts then show what your change did.</source>
        <translation>A **Crônica** relata espécies novas, extinções e recordes. Clique em uma linha e o mundo fica exatamente como era. A linha do tempo sob a arena leva a qualquer outro momento.

Mude ali um controle e continue. Isso inicia um ramo novo. Em **Ramos**, escolha o antigo e pressione **Comparar**; os gráficos mostram então o que a sua mudança fez.</translation>
    </message>
    <message>
        <source>The air is cleaned</source>
        <translation>O ar fica limpo</translation>
    </message>
    <message>
        <source>The bright chemical makes more of itself from a dark one, which spreads faster. So each spot starves its surroundings, and keeps others at a distance.</source>
        <translation>A substância clara se multiplica a partir de uma escura, que se espalha mais depressa. Assim cada mancha esgota o entorno e mantém as outras longe.</translation>
    </message>
    <message>
        <source>The chance of a cub in a step</source>
        <translation>A chance de um filhote em um passo</translation>
    </message>
    <message>
        <source>The chance of a lamb in a step</source>
        <translation>A chance de um cordeiro em um passo</translation>
    </message>
    <message>
        <source>The chance of catching worms from one with the same lock</source>
        <translation>A chance de pegar vermes de outro com a mesma fechadura</translation>
    </message>
    <message>
        <source>The chance of slowing down for no reason</source>
        <translation>A chance de frear sem motivo</translation>
    </message>
    <message>
        <source>The chance that a case infects one contact at all</source>
        <translation>A chance de um caso chegar a contagiar um contato</translation>
    </message>
    <message>
        <source>The chance that a cell&apos;s rule changes in a step</source>
        <translation>A chance de a regra de uma célula mudar em um passo</translation>
    </message>
    <message>
        <source>The chance that a child founds a clone</source>
        <translation>A chance de um filho fundar um clone</translation>
    </message>
    <message>
        <source>The chance that a child with two copies dies of them</source>
        <translation>A chance de uma criança com duas cópias morrer por causa delas</translation>
    </message>
    <message>
        <source>The chance that a child without the allele dies of malaria</source>
        <translation>A chance de uma criança sem o alelo morrer de malária</translation>
    </message>
    <message>
        <source>The chance that a touch holds</source>
        <translation>A chance de um toque grudar</translation>
    </message>
    <message>
        <source>The density at which matter only spreads</source>
        <translation>A densidade em que a matéria só se espalha</translation>
    </message>
    <message>
        <source>The density of that ring at which it grows most</source>
        <translation>A densidade desse anel em que ela mais cresce</translation>
    </message>
    <message>
        <source>The dish does not grow, as an animal&apos;s skin does.</source>
        <translation>A placa não cresce, como cresce a pele de um animal.</translation>
    </message>
    <message>
        <source>The energy in a sheep</source>
        <translation>A energia de uma ovelha</translation>
    </message>
    <message>
        <source>The energy in a tuft of grass</source>
        <translation>A energia de um tufo de capim</translation>
    </message>
    <message>
        <source>The energy that it needs in a second, and twice that when it runs</source>
        <translation>A energia de que precisa por segundo, e o dobro ao correr</translation>
    </message>
    <message>
        <source>The error in its course, in radians</source>
        <translation>O erro do seu rumo, em radianos</translation>
    </message>
    <message>
        <source>The food is never used up, and nothing flows along the veins.</source>
        <translation>A comida nunca acaba e nada flui pelas veias.</translation>
    </message>
    <message>
        <source>The friends that each has at the start</source>
        <translation>Os amigos que cada um tem no início</translation>
    </message>
    <message>
        <source>The glow is a scent. A hundred thousand specks lay it as they crawl, and each turns to where it smells most. A used path grows stronger and an unused one fades, as do the veins of a real slime mould.</source>
        <translation>O brilho é um cheiro. Cem mil partículas o deixam ao rastejar, e cada uma vira para onde o cheiro é mais forte. Um caminho usado se reforça e um sem uso se apaga, como as veias de um bolor limoso de verdade.</translation>
    </message>
    <message>
        <source>The green dots are food, and give off the scent that the mould&apos;s own specks lay and follow. Veins that lead to no food fade.</source>
        <translation>Os pontos verdes são comida e exalam o cheiro que as partículas do bolor deixam e seguem. As veias que não levam a comida se apagam.</translation>
    </message>
    <message>
        <source>The hospital has 400 beds. Masks and washing make the disease half as catching. Predict what that does to the peak, and to its time.

Press **Start Again**, set **How catching it is** to 0.25, and press **Play**. Then press **Run It Ten Times**. Are there always enough beds?</source>
        <translation>O hospital tem 400 leitos. Máscaras e mãos lavadas reduzem o contágio à metade. Preveja o que isso faz com o pico e com o momento dele.

Pressione **Recomeçar**, ponha **Quão contagiosa ela é** em 0,25 e pressione **Reproduzir**. Depois pressione **Repetir dez vezes**. Sempre há leitos suficientes?</translation>
    </message>
    <message>
        <source>The largest difference that is listened to</source>
        <translation>A maior diferença que ainda é ouvida</translation>
    </message>
    <message>
        <source>The mean number that one has</source>
        <translation>Quantos cada um tem em média</translation>
    </message>
    <message>
        <source>The most cells that a body may have and still be swallowed</source>
        <translation>O máximo de células que um corpo pode ter e ainda ser engolido</translation>
    </message>
    <message>
        <source>The most that a cell changes in a step</source>
        <translation>O máximo que uma célula muda em um passo</translation>
    </message>
    <message>
        <source>The moves in a step</source>
        <translation>Os movimentos por passo</translation>
    </message>
    <message>
        <source>The number of nodes at which it stops</source>
        <translation>O número de nós em que para</translation>
    </message>
    <message>
        <source>The percentage of patrons at which it is crowded</source>
        <translation>A porcentagem de clientes com que fica lotado</translation>
    </message>
    <message>
        <source>The power of a node&apos;s links that makes its appeal</source>
        <translation>A potência das ligações de um nó que dá a sua atração</translation>
    </message>
    <message>
        <source>The radius of the ring that a cell feels</source>
        <translation>O raio do anel que uma célula sente</translation>
    </message>
    <message>
        <source>The radius of the rings that a cell feels</source>
        <translation>O raio dos anéis que uma célula sente</translation>
    </message>
    <message>
        <source>The rate at which immunity is lost</source>
        <translation>A taxa com que a imunidade se perde</translation>
    </message>
    <message>
        <source>The rate at which one falls sick without any contact</source>
        <translation>A taxa com que se adoece sem nenhum contato</translation>
    </message>
    <message>
        <source>The rate at which the sick die</source>
        <translation>A taxa com que os doentes morrem</translation>
    </message>
    <message>
        <source>The rate at which the sick recover, and become immune</source>
        <translation>A taxa com que os doentes se curam e ficam imunes</translation>
    </message>
    <message>
        <source>The same kind of finch lives on two islands. Rain grows soft seeds, which a small beak picks up quickly. Hard seeds are always there, but need a large beak. Chicks have nearly their parent&apos;s beak.

After 10 seconds a **drought** will strike the eastern island.

Write down: what will happen there to the number of finches, and to their beaks?</source>
        <translation>O mesmo tipo de tentilhão vive em duas ilhas. A chuva faz crescer sementes macias, que um bico pequeno cata depressa. Sempre há sementes duras, mas elas exigem um bico grande. Os filhotes têm quase o bico do genitor.

Após 10 segundos uma **seca** atingirá a ilha do leste.

Anote: o que acontecerá ali com o número de tentilhões e com os bicos deles?</translation>
    </message>
    <message>
        <source>The seconds for which one stays sick</source>
        <translation>Os segundos em que se fica doente</translation>
    </message>
    <message>
        <source>The share of cells that are alive at the start</source>
        <translation>A parcela de células vivas no início</translation>
    </message>
    <message>
        <source>The share of like neighbours that a household wants</source>
        <translation>A parcela de vizinhos semelhantes que uma família deseja</translation>
    </message>
    <message>
        <source>The share of orange households at the start</source>
        <translation>A parcela de famílias laranja no início</translation>
    </message>
    <message>
        <source>The share of sons at the start</source>
        <translation>A parcela de filhos machos no início</translation>
    </message>
    <message>
        <source>The share of the arena that begins as random blobs</source>
        <translation>A parcela da arena que começa como manchas aleatórias</translation>
    </message>
    <message>
        <source>The share of the cells that have a chip at the start</source>
        <translation>A parcela de células com uma lasca no início</translation>
    </message>
    <message>
        <source>The share of the cells that have a tree</source>
        <translation>A parcela de células com uma árvore</translation>
    </message>
    <message>
        <source>The share of the spins that begin up</source>
        <translation>A parcela de spins que começam para cima</translation>
    </message>
    <message>
        <source>The share that is sick at the start</source>
        <translation>A parcela doente no início</translation>
    </message>
    <message>
        <source>The share that is vaccinated before it begins</source>
        <translation>A parcela vacinada antes de começar</translation>
    </message>
    <message>
        <source>The sick behave like the healthy, and the disease never changes.</source>
        <translation>Os doentes se comportam como os sadios, e a doença nunca muda.</translation>
    </message>
    <message>
        <source>The sky is flat, and birds neither tire nor bank.</source>
        <translation>O céu é plano, e as aves não se cansam nem se inclinam.</translation>
    </message>
    <message>
        <source>The sky is flat, and the starlings do not evolve.</source>
        <translation>O céu é plano e os estorninhos não evoluem.</translation>
    </message>
    <message>
        <source>The starlings follow fixed rules, and flee any hawk that comes near. The hawks begin with random brains, and those that catch birds have young.</source>
        <translation>Os estorninhos seguem regras fixas e fogem de qualquer gavião próximo. Os gaviões começam com cérebros aleatórios, e os que pegam aves têm filhotes.</translation>
    </message>
    <message>
        <source>The steps between two changes</source>
        <translation>Os passos entre duas mudanças</translation>
    </message>
    <message>
        <source>The steps between two flashes of one that is alone</source>
        <translation>Os passos entre dois lampejos de um que está sozinho</translation>
    </message>
    <message>
        <source>The steps that grass takes to grow back</source>
        <translation>Os passos que o capim leva para rebrotar</translation>
    </message>
    <message>
        <source>The traits that a feature can have</source>
        <translation>As variantes que um traço pode ter</translation>
    </message>
    <message>
        <source>The water has no eddies, and nobody glides.</source>
        <translation>A água não tem redemoinhos e ninguém desliza.</translation>
    </message>
    <message>
        <source>The water is flat, and holds neither food nor enemies.</source>
        <translation>A água é plana e não tem comida nem inimigos.</translation>
    </message>
    <message>
        <source>The weight and the shape of real grains.</source>
        <translation>O peso e a forma dos grãos reais.</translation>
    </message>
    <message>
        <source>The width of the error in its heading, in radians</source>
        <translation>A amplitude do erro do seu rumo, em radianos</translation>
    </message>
    <message>
        <source>The width of the zone beyond, whose fish it swims towards</source>
        <translation>A largura da zona externa, para cujos peixes ele nada</translation>
    </message>
    <message>
        <source>The width of the zone in which it swims as the others do</source>
        <translation>A largura da zona em que nada como os outros</translation>
    </message>
    <message>
        <source>There are no plants. Children cost nothing, and bring the only new food.</source>
        <translation>Não há plantas. Os filhos não custam nada e são a única comida nova.</translation>
    </message>
    <message>
        <source>There are no sexes, and nobody learns during its life.</source>
        <translation>Não há sexos e ninguém aprende durante a vida.</translation>
    </message>
    <message>
        <source>There are no sexes, no mutations and no overlapping generations.</source>
        <translation>Não há sexos, mutações nem gerações sobrepostas.</translation>
    </message>
    <message>
        <source>There is no chance, no energy and no heredity.</source>
        <translation>Não há acaso, energia nem hereditariedade.</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>Ralo</translation>
    </message>
    <message>
        <source>This world began five minutes ago, as 600 hunters with random brains among 3,000 plants. Those who found food had children. Now they steer for it.

Their genes show. The agile have long fins, and the far-sighted large eyes. The large have teeth, for they get little from plants and must hunt. Each species has its colour.

Drag to move about, scroll to zoom, and press **F** to see it all.</source>
        <translation>Este mundo começou há cinco minutos, com 600 caçadores de cérebros aleatórios entre 3.000 plantas. Os que acharam comida tiveram filhos. Agora rumam para ela.

Os genes deles aparecem. Os ágeis têm nadadeiras longas, e os de boa visão olhos grandes. Os grandes têm dentes, pois tiram pouco das plantas e precisam caçar. Cada espécie tem a sua cor.

Arraste para se mover, role para aproximar e pressione **F** para ver tudo.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Três</translation>
    </message>
    <message>
        <source>Three moulds, each drawn to its own trail and shunning the others&apos;.</source>
        <translation>Três bolores; cada um segue seu rastro e evita os dos outros.</translation>
    </message>
    <message>
        <source>Three urges make a flock, in a page of rules. After Reynolds (1987).</source>
        <translation>Três impulsos formam um bando, em uma página de regras. Segundo Reynolds (1987).</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Laços</translation>
    </message>
    <message>
        <source>Time that grass needs</source>
        <translation>Tempo de que o capim precisa</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerância</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Velocidade máxima</translation>
    </message>
    <message>
        <source>Toppling</source>
        <translation>Desabando</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Comércio</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Trânsito</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Cauda</translation>
    </message>
    <message>
        <source>Traits each</source>
        <translation>Variantes por traço</translation>
    </message>
    <message>
        <source>Transmissibility</source>
        <translation>Transmissibilidade</translation>
    </message>
    <message>
        <source>Travel, power and invention.</source>
        <translation>Viagens, poder e invenção.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árvore</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Twenty flies live in a bottle. Each has two copies of a gene for eye colour, and each copy is a red or a white **allele**. About half are red.

Neither colour is any better. Every child draws its parents by lot, and five generations pass in a second.

Write down: what share will be red after 100 generations?</source>
        <translation>Vinte moscas vivem em um frasco. Cada uma tem duas cópias de um gene da cor dos olhos, e cada cópia é um **alelo** vermelho ou branco. Cerca de metade são vermelhos.

Nenhuma cor é melhor. Cada filho sorteia seus pais, e cinco gerações passam em um segundo.

Anote: que parcela será vermelha após 100 gerações?</translation>
    </message>
    <message>
        <source>Two chemicals grow corals and dividing spots. After Gray and Scott, and Pearson (1993).</source>
        <translation>Duas substâncias formam corais e manchas que se dividem. Segundo Gray e Scott, e Pearson (1993).</translation>
    </message>
    <message>
        <source>Two copies</source>
        <translation>Duas cópias</translation>
    </message>
    <message>
        <source>Two islands might differ by luck. Press **Start Again**, and set **Rain during the drought** to 1, which is no drought at all.

Press **Run It Ten Times**. Does the eastern curve of your first trial lie inside the bands, or outside?</source>
        <translation>Duas ilhas poderiam diferir por acaso. Pressione **Recomeçar** e ponha **Chuva durante a seca** em 1, o que é não ter seca.

Pressione **Repetir dez vezes**. A curva do leste do seu primeiro ensaio fica dentro das faixas, ou fora?</translation>
    </message>
    <message>
        <source>Two red alleles</source>
        <translation>Dois alelos vermelhos</translation>
    </message>
    <message>
        <source>Two rules make ten thousand steps of chaos, and then a highway. After Langton (1986).</source>
        <translation>Duas regras dão dez mil passos de caos, e depois uma estrada. Segundo Langton (1986).</translation>
    </message>
    <message>
        <source>Two rules on a grid make gliders, blinkers and guns. After Conway (1970).</source>
        <translation>Duas regras em uma grade criam planadores, osciladores e canhões. Segundo Conway (1970).</translation>
    </message>
    <message>
        <source>Two white ones</source>
        <translation>Dois brancos</translation>
    </message>
    <message>
        <source>Unequal attractions build cells that crawl and chase. After Ventrella&apos;s Clusters.</source>
        <translation>Atrações desiguais criam células que rastejam e perseguem. Segundo Clusters, de Ventrella.</translation>
    </message>
    <message>
        <source>Unequal clocks, and the time that a reaction takes.</source>
        <translation>Relógios desiguais e o tempo de reação.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Para cima</translation>
    </message>
    <message>
        <source>Up at start</source>
        <translation>Para cima no início</translation>
    </message>
    <message>
        <source>Urge</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>Vaccinate</source>
        <translation>Vacinar</translation>
    </message>
    <message>
        <source>Vaccinated</source>
        <translation>Vacinado</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Variedade</translation>
    </message>
    <message>
        <source>Variety left in 100 genes</source>
        <translation>Variedade que resta em 100 genes</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Visão</translation>
    </message>
    <message>
        <source>Vision</source>
        <translation>Visão</translation>
    </message>
    <message>
        <source>Vivarium</source>
        <translation>Viveiro</translation>
    </message>
    <message>
        <source>Voles and foxes</source>
        <translation>Ratos e raposas</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>Wandering specks stick where they touch, and branches grow. After Witten and Sander (1981).</source>
        <translation>Partículas errantes grudam onde tocam, e crescem ramos. Segundo Witten e Sander (1981).</translation>
    </message>
    <message>
        <source>Waning</source>
        <translation>Perda de imunidade</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Parcela desejada</translation>
    </message>
    <message>
        <source>Was it the drought?</source>
        <translation>Foi a seca?</translation>
    </message>
    <message>
        <source>Wash your hands</source>
        <translation>Lave as mãos</translation>
    </message>
    <message>
        <source>Watch the size gene climb, then raise {hunters.cost}.</source>
        <translation>Veja o gene do tamanho subir e depois aumente {hunters.cost}.</translation>
    </message>
    <message>
        <source>Wealth</source>
        <translation>Riqueza</translation>
    </message>
    <message>
        <source>What becomes of the plants when a top predator goes?</source>
        <translation>O que acontece com as plantas quando some um predador de topo?</translation>
    </message>
    <message>
        <source>What being helped adds to it</source>
        <translation>O que receber ajuda acrescenta a ela</translation>
    </message>
    <message>
        <source>What cheating a cooperator pays; cooperating with one pays 1</source>
        <translation>O que rende enganar um cooperador; cooperar com ele rende 1</translation>
    </message>
    <message>
        <source>What each red allele of the first site adds to fitness</source>
        <translation>O que cada alelo vermelho do primeiro sítio soma à aptidão</translation>
    </message>
    <message>
        <source>What helping takes from one&apos;s chance of a child</source>
        <translation>O que ajudar tira da chance de ter um filho</translation>
    </message>
    <message>
        <source>What holds a creature together, if all its cells change?</source>
        <translation>O que mantém uma criatura unida se todas as suas células mudam?</translation>
    </message>
    <message>
        <source>What is the least that a bird must do to be part of a flock?</source>
        <translation>Qual é o mínimo que uma ave precisa fazer para ser parte de um bando?</translation>
    </message>
    <message>
        <source>What lives in a habitat of your own?</source>
        <translation>O que vive em um hábitat seu?</translation>
    </message>
    <message>
        <source>What the sun gains in a thousand steps</source>
        <translation>O que o sol ganha em mil passos</translation>
    </message>
    <message>
        <source>When does an outbreak become an epidemic?</source>
        <translation>Quando um surto vira epidemia?</translation>
    </message>
    <message>
        <source>When does talk end in agreement?</source>
        <translation>Quando a conversa termina em acordo?</translation>
    </message>
    <message>
        <source>Where does a jam come from, if nothing blocks the road?</source>
        <translation>De onde vem um engarrafamento se nada bloqueia a via?</translation>
    </message>
    <message>
        <source>Where does the order of a flock come from?</source>
        <translation>De onde vem a ordem de um bando?</translation>
    </message>
    <message>
        <source>Where the soot begins, from west to east</source>
        <translation>Onde a fuligem começa, de oeste a leste</translation>
    </message>
    <message>
        <source>Where to go next</source>
        <translation>Para onde ir agora</translation>
    </message>
    <message>
        <source>Which body swims best, and does that depend on the water?</source>
        <translation>Qual corpo nada melhor, e isso depende da água?</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Branco</translation>
    </message>
    <message>
        <source>White daisies</source>
        <translation>Margaridas brancas</translation>
    </message>
    <message>
        <source>Why are strangers only a few handshakes apart?</source>
        <translation>Por que estranhos estão a poucos apertos de mão?</translation>
    </message>
    <message>
        <source>Why do a few have most of the links?</source>
        <translation>Por que poucos têm a maioria das ligações?</translation>
    </message>
    <message>
        <source>Why do predators and their prey rise and fall in turn?</source>
        <translation>Por que predadores e presas sobem e descem alternadamente?</translation>
    </message>
    <message>
        <source>Why do the fish not eat up all the algae?</source>
        <translation>Por que os peixes não comem todas as algas?</translation>
    </message>
    <message>
        <source>Why does a bird grow an ornament that gets it killed?</source>
        <translation>Por que uma ave desenvolve um ornamento que lhe custa a vida?</translation>
    </message>
    <message>
        <source>Why does a disease come in waves?</source>
        <translation>Por que uma doença vem em ondas?</translation>
    </message>
    <message>
        <source>Why does a magnet fail at one exact temperature?</source>
        <translation>Por que um ímã falha a uma temperatura exata?</translation>
    </message>
    <message>
        <source>Why does frost grow in branches?</source>
        <translation>Por que a geada cresce em ramos?</translation>
    </message>
    <message>
        <source>Why does one school circle on the spot, and another travel?</source>
        <translation>Por que um cardume gira no lugar e outro viaja?</translation>
    </message>
    <message>
        <source>Why does one species win the war, and another vanish?</source>
        <translation>Por que uma espécie vence a guerra e outra desaparece?</translation>
    </message>
    <message>
        <source>Why does selection not remove a deadly allele?</source>
        <translation>Por que a seleção não elimina um alelo mortal?</translation>
    </message>
    <message>
        <source>Why does unrest come in bursts?</source>
        <translation>Por que as revoltas vêm em surtos?</translation>
    </message>
    <message>
        <source>Why would cells give up living alone?</source>
        <translation>Por que deixariam as células de viver sozinhas?</translation>
    </message>
    <message>
        <source>Wind, sparks and regrowth.</source>
        <translation>Vento, faíscas e rebrota.</translation>
    </message>
    <message>
        <source>With 0, a child has its mother&apos;s genes alone</source>
        <translation>Com 0, um filho tem só os genes da mãe</translation>
    </message>
    <message>
        <source>With 0, all mate at random, whatever their taste</source>
        <translation>Com 0, todos acasalam ao acaso, seja qual for o gosto</translation>
    </message>
    <message>
        <source>With one link</source>
        <translation>Com uma ligação</translation>
    </message>
    <message>
        <source>With two links</source>
        <translation>Com duas ligações</translation>
    </message>
    <message>
        <source>Without life</source>
        <translation>Sem vida</translation>
    </message>
    <message>
        <source>Wolves and sheep</source>
        <translation>Lobos e ovelhas</translation>
    </message>
    <message>
        <source>Wolves at the start</source>
        <translation>Lobos no início</translation>
    </message>
    <message>
        <source>Wolves never touch the grass. Predict whether there will be more grass without them, less, or just as much.

Press **Start Again**, set **Wolves at the start** to 0, and press **Play**. Check with **Run It Ten Times** that it was no accident.</source>
        <translation>Os lobos nunca tocam no capim. Preveja se sem eles haverá mais capim, menos ou o mesmo tanto.

Pressione **Recomeçar**, ponha **Lobos no início** em 0 e pressione **Reproduzir**. Confira com **Repetir dez vezes** que não foi acaso.</translation>
    </message>
    <message>
        <source>Work, debt and interest.</source>
        <translation>Trabalho, dívidas e juros.</translation>
    </message>
    <message>
        <source>Worms have no genes of their own, and the lake is well mixed.</source>
        <translation>Os vermes não têm genes próprios, e o lago está bem misturado.</translation>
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
        <translation>formiga</translation>
    </message>
    <message>
        <source>ants</source>
        <translation>formigas</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>bar</translation>
    </message>
    <message>
        <source>bark</source>
        <translation>casca</translation>
    </message>
    <message>
        <source>beetle</source>
        <translation>besouro</translation>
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
        <translation>fronteira</translation>
    </message>
    <message>
        <source>bottle</source>
        <translation>frasco</translation>
    </message>
    <message>
        <source>breeders</source>
        <translation>procriadores</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>ponte</translation>
    </message>
    <message>
        <source>car</source>
        <translation>carro</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>círculo</translation>
    </message>
    <message>
        <source>citizen</source>
        <translation>cidadão</translation>
    </message>
    <message>
        <source>cop</source>
        <translation>policial</translation>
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
        <translation>seca</translation>
    </message>
    <message>
        <source>east</source>
        <translation>leste</translation>
    </message>
    <message>
        <source>finch</source>
        <translation>tentilhão</translation>
    </message>
    <message>
        <source>firefly</source>
        <translation>vaga-lume</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>peixes</translation>
    </message>
    <message>
        <source>flagellate</source>
        <translation>flagelado</translation>
    </message>
    <message>
        <source>flock</source>
        <translation>bando</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>piso</translation>
    </message>
    <message>
        <source>flow</source>
        <translation>fluxo</translation>
    </message>
    <message>
        <source>fly</source>
        <translation>mosca</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>floresta</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>raposa</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>capim</translation>
    </message>
    <message>
        <source>grazers</source>
        <translation>herbívoros</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>chão</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>mão</translation>
    </message>
    <message>
        <source>hawks</source>
        <translation>gaviões</translation>
    </message>
    <message>
        <source>household</source>
        <translation>família</translation>
    </message>
    <message>
        <source>hunters</source>
        <translation>caçadores</translation>
    </message>
    <message>
        <source>island</source>
        <translation>ilha</translation>
    </message>
    <message>
        <source>land</source>
        <translation>terra</translation>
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
        <translation>vigia</translation>
    </message>
    <message>
        <source>magnet</source>
        <translation>ímã</translation>
    </message>
    <message>
        <source>marsh</source>
        <translation>brejo</translation>
    </message>
    <message>
        <source>meadow</source>
        <translation>prado</translation>
    </message>
    <message>
        <source>minnow</source>
        <translation>lambari</translation>
    </message>
    <message>
        <source>minnows</source>
        <translation>lambaris</translation>
    </message>
    <message>
        <source>moth</source>
        <translation>mariposa</translation>
    </message>
    <message>
        <source>mould</source>
        <translation>bolor</translation>
    </message>
    <message>
        <source>node</source>
        <translation>nó</translation>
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
        <translation>pavão</translation>
    </message>
    <message>
        <source>person</source>
        <translation>pessoa</translation>
    </message>
    <message>
        <source>pike</source>
        <translation>lúcios</translation>
    </message>
    <message>
        <source>pile</source>
        <translation>pilha</translation>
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
        <translation>jogador</translation>
    </message>
    <message>
        <source>plot</source>
        <translation>canteiro</translation>
    </message>
    <message>
        <source>predators</source>
        <translation>predadores</translation>
    </message>
    <message>
        <source>reef</source>
        <translation>recife</translation>
    </message>
    <message>
        <source>road</source>
        <translation>estrada</translation>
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
        <translation>ovelhas</translation>
    </message>
    <message>
        <source>slime</source>
        <translation>bolor</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>caramujo</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sul</translation>
    </message>
    <message>
        <source>starlings</source>
        <translation>estorninhos</translation>
    </message>
    <message>
        <source>street</source>
        <translation>rua</translation>
    </message>
    <message>
        <source>swimmers</source>
        <translation>nadadores</translation>
    </message>
    <message>
        <source>termite</source>
        <translation>cupim</translation>
    </message>
    <message>
        <source>thick water</source>
        <translation>água espessa</translation>
    </message>
    <message>
        <source>thin water</source>
        <translation>água rala</translation>
    </message>
    <message>
        <source>town</source>
        <translation>cidade</translation>
    </message>
    <message>
        <source>trader</source>
        <translation>comerciante</translation>
    </message>
    <message>
        <source>village</source>
        <translation>aldeia</translation>
    </message>
    <message>
        <source>vole</source>
        <translation>rato-do-campo</translation>
    </message>
    <message>
        <source>web</source>
        <translation>rede</translation>
    </message>
    <message>
        <source>weed</source>
        <translation>ervas</translation>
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
        <translation>Pressione **Recomeçar** e restaure as três regras. Ponha **Visão** em 2.

Cada ave ainda obedece a todas as regras. Preveja a ordem e pressione **Reproduzir**. Até onde uma ave precisa ver para que se forme um bando?</translation>
    </message>
    <message>
        <source>Press **Start Again**, set **Birds** to 8, and play for 40 seconds. Then set **Clean share of the wood** to 1, and play on.

Nearly all pale moths were gone. Predict: can they come back?

Do it once more with **Mutation** at 0 from the start. What is different?</source>
        <translation>Pressione **Recomeçar**, ponha **Aves** em 8 e reproduza por 40 segundos. Depois ponha **Parte limpa do bosque** em 1 e continue.

Quase todas as mariposas claras tinham sumido. Preveja: elas podem voltar?

Faça de novo com **Mutação** em 0 desde o início. O que muda?</translation>
    </message>
    <message>
        <source>Press **Start Again**. Set **Wolves at the start** to 500, and **Time that grass needs** to 100.

Predict who will suffer most: the sheep, who eat grass, or the wolves, who do not. Then press **Play**.</source>
        <translation>Pressione **Recomeçar**. Ponha **Lobos no início** em 500 e **Tempo de que o capim precisa** em 100.

Preveja quem sofrerá mais: as ovelhas, que comem capim, ou os lobos, que não comem. Depois pressione **Reproduzir**.</translation>
    </message>
    <message>
        <source>Remove the flagellates, and watch the colonies fall apart.</source>
        <translation>Retire os flagelados e veja as colônias desfazerem-se.</translation>
    </message>
    <message>
        <source>One lane in each row</source>
        <translation>Uma faixa em cada linha</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>&quot;%1&quot; must be a whole number from 0 to %2</source>
        <translation>“%1” deve ser um número inteiro de 0 a %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list</source>
        <translation>“%1” deve ser uma lista</translation>
    </message>
    <message>
        <source>this is from another sweep than the files before it</source>
        <translation>isto vem de uma varredura diferente da dos arquivos anteriores</translation>
    </message>
    <message>
        <source>a seed is a whole number from 0 to %1, not &quot;%2&quot;</source>
        <translation>uma semente é um número inteiro de 0 a %1, não “%2”</translation>
    </message>
    <message>
        <source>the data ends too early</source>
        <translation>os dados terminam cedo demais</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4</source>
        <translation>%1 deve estar entre %2 e %3, não ser %4</translation>
    </message>
    <message>
        <source>%1 must be a whole number within its range, not &quot;%2&quot;</source>
        <translation>%1 deve ser um número inteiro dentro do seu intervalo, não “%2”</translation>
    </message>
    <message>
        <source>%1 must be a number such as 1.5, not &quot;%2&quot;</source>
        <translation>%1 deve ser um número como 1.5, não “%2”</translation>
    </message>
    <message>
        <source>%1 must be true or false, not &quot;%2&quot;</source>
        <translation>%1 deve ser true ou false, não “%2”</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;; %3</source>
        <translation>%1 não pode ser “%2”; %3</translation>
    </message>
    <message>
        <source>; that many would need %1</source>
        <translation>; tantos precisariam de %1</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2</source>
        <translation>%1 deve ser um número inteiro, não %2</translation>
    </message>
    <message>
        <source>this processor has no vector target &quot;%1&quot;; choose from %2</source>
        <translation>este processador não tem as instruções vetoriais “%1”; escolha entre %2</translation>
    </message>
    <message>
        <source>unknown column &quot;%1&quot; of type %2</source>
        <translation>coluna desconhecida “%1” do tipo %2</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; is longer than its table</source>
        <translation>a coluna “%1” é mais longa que sua tabela</translation>
    </message>
    <message>
        <source>there are none</source>
        <translation>não há nenhum</translation>
    </message>
    <message>
        <source>did you mean &quot;%1&quot;?</source>
        <translation>você quis dizer “%1”?</translation>
    </message>
    <message>
        <source>choose from %1</source>
        <translation>escolha entre %1</translation>
    </message>
    <message>
        <source>a network&apos;s memory is invalid</source>
        <translation>a memória de uma rede é inválida</translation>
    </message>
    <message>
        <source>a network may have %1 nodes and %2 connections, not %3 and %4</source>
        <translation>uma rede pode ter %1 nós e %2 conexões, não %3 e %4</translation>
    </message>
    <message>
        <source>node %1 of a network is invalid</source>
        <translation>o nó %1 de uma rede é inválido</translation>
    </message>
    <message>
        <source>connection %1 of a network is invalid</source>
        <translation>a conexão %1 de uma rede é inválida</translation>
    </message>
    <message>
        <source>this network is too large to draw: its edges would have over %1 bends</source>
        <translation>esta rede é grande demais para desenhar: suas arestas teriam mais de %1 dobras</translation>
    </message>
    <message>
        <source>%1: there is no header row with the columns x and y</source>
        <translation>%1: não há linha de cabeçalho com as colunas x e y</translation>
    </message>
    <message>
        <source>%1: the column &quot;%2&quot; appears twice</source>
        <translation>%1: a coluna “%2” aparece duas vezes</translation>
    </message>
    <message>
        <source>%1: this row has %2 values, but the header has %3</source>
        <translation>%1: esta linha tem %2 valores, mas o cabeçalho tem %3</translation>
    </message>
    <message>
        <source>the inputs must come before all other nodes</source>
        <translation>as entradas devem vir antes dos demais nós</translation>
    </message>
    <message>
        <source>a connection cannot lead into an input</source>
        <translation>uma conexão não pode chegar a uma entrada</translation>
    </message>
    <message>
        <source>these two nodes are already connected</source>
        <translation>estes dois nós já estão conectados</translation>
    </message>
    <message>
        <source>a network needs an input and an output</source>
        <translation>uma rede precisa de uma entrada e uma saída</translation>
    </message>
    <message>
        <source>%1: a quotation mark is never closed</source>
        <translation>%1: há aspas que nunca se fecham</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is ambiguous; use one decimal mark throughout, and no thousands separators</source>
        <translation>%1: “%2” é ambíguo; use um único separador decimal e nenhum de milhares</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: não pode ser lido: %2</translation>
    </message>
    <message>
        <source>%1: is larger than the limit of %2</source>
        <translation>%1: excede o limite de %2</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1: não pode ser gravado: %2</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>sua pasta não existe</translation>
    </message>
    <message>
        <source>%1: writing failed, and any older file is untouched: %2</source>
        <translation>%1: a gravação falhou, e qualquer arquivo anterior está intacto: %2</translation>
    </message>
    <message>
        <source>&quot;genes&quot; must give a number for at least one gene</source>
        <translation>“genes” deve dar um número para ao menos um gene</translation>
    </message>
    <message>
        <source>%1:%2: this is not JSON: %3</source>
        <translation>%1:%2: isto não é JSON: %3</translation>
    </message>
    <message>
        <source>%1: the file must hold one JSON object</source>
        <translation>%1: o arquivo deve conter um objeto JSON</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text</source>
        <translation>“%1” deve ser texto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from %2 to %3</source>
        <translation>“%1” deve ser um número de %2 a %3</translation>
    </message>
    <message>
        <source>format %1 is from a newer Biotope; this one reads up to format %2</source>
        <translation>o formato %1 é de um Biotope mais novo; este lê até o formato %2</translation>
    </message>
    <message>
        <source>%1: the name must end in .csv or .nwk</source>
        <translation>%1: o nome deve terminar em .csv ou .nwk</translation>
    </message>
    <message>
        <source>blue: positive · red: negative · dashed: recurrent · dotted: gated</source>
        <translation>azul: positiva · vermelho: negativa · tracejado: recorrente · pontilhado: com porta</translation>
    </message>
    <message>
        <source>%1: the name must end in .svg, .dot or .json</source>
        <translation>%1: o nome deve terminar em .svg, .dot ou .json</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, a word, true or false</source>
        <translation>“%1” deve ser um número, uma palavra, true ou false</translation>
    </message>
    <message>
        <source>a colour is written like &quot;#ff8800&quot;, not &quot;%1&quot;</source>
        <translation>uma cor se escreve como &quot;#ff8800&quot;, não “%1”</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; %2</source>
        <translation>chave desconhecida “%1”; %2</translation>
    </message>
    <message>
        <source>the scenario is empty</source>
        <translation>o cenário está vazio</translation>
    </message>
    <message>
        <source>a table is needed here, as in {key = value}</source>
        <translation>aqui é preciso uma tabela, como em {key = value}</translation>
    </message>
    <message>
        <source>&quot;%1&quot; appears twice</source>
        <translation>“%1” aparece duas vezes</translation>
    </message>
    <message>
        <source>a table may have at most %1 keys</source>
        <translation>uma tabela pode ter no máximo %1 chaves</translation>
    </message>
    <message>
        <source>there is no format %1</source>
        <translation>não existe o formato %1</translation>
    </message>
    <message>
        <source>[%1] has no kind, as in kind = &quot;plants&quot;</source>
        <translation>[%1] não tem tipo, como em kind = &quot;plants&quot;</translation>
    </message>
    <message>
        <source>an obstacle is {disc = [x, y], radius = r} or {wall = [x1, y1, x2, y2], radius = r}</source>
        <translation>um obstáculo é {disc = [x, y], radius = r} ou {wall = [x1, y1, x2, y2], radius = r}</translation>
    </message>
    <message>
        <source>%1:%2: a line may have at most %3 dots; break it into several</source>
        <translation>%1:%2: uma linha pode ter no máximo %3 pontos; divida-a em várias</translation>
    </message>
    <message>
        <source>the tables do not match the populations</source>
        <translation>as tabelas não correspondem às populações</translation>
    </message>
    <message>
        <source>this world would need %1 of memory, and there is only %2</source>
        <translation>este mundo precisaria de %1 de memória, e só há %2</translation>
    </message>
    <message>
        <source>a block of data is damaged</source>
        <translation>um bloco de dados está danificado</translation>
    </message>
    <message>
        <source>this is not a Biotope snapshot</source>
        <translation>isto não é um instantâneo do Biotope</translation>
    </message>
    <message>
        <source>the snapshot is damaged or cut short: its checksum does not match</source>
        <translation>o instantâneo está danificado ou truncado: sua soma de verificação não confere</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a preset nor a file; %2</source>
        <translation>“%1” não é um modelo nem um arquivo; %2</translation>
    </message>
    <message>
        <source>a setting is written KEY=VALUE, not &quot;%1&quot;</source>
        <translation>uma configuração se escreve CHAVE=VALOR, não “%1”</translation>
    </message>
    <message>
        <source>%1: ffmpeg cannot write this video; try a name that ends in .mp4, .webm or .gif (%2)</source>
        <translation>%1: o ffmpeg não consegue gravar este vídeo; tente um nome terminado em .mp4, .webm ou .gif (%2)</translation>
    </message>
    <message>
        <source>%1 have no brains</source>
        <translation>%1 não têm cérebro</translation>
    </message>
    <message>
        <source>none of %1 is alive</source>
        <translation>não resta ninguém vivo de %1</translation>
    </message>
    <message>
        <source>a shard is written I/N, with I from 0 to N − 1, not &quot;%1&quot;</source>
        <translation>uma fatia se escreve I/N, com I de 0 a N − 1, não “%1”</translation>
    </message>
    <message>
        <source>this job array has gaps; give --shard I/N instead of auto</source>
        <translation>este vetor de tarefas tem lacunas; use --shard I/N em vez de auto</translation>
    </message>
    <message>
        <source>auto needs a Slurm job array, srun or an MPI launcher, and none started this program</source>
        <translation>auto precisa de um vetor de tarefas do Slurm, do srun ou de um lançador MPI, e nenhum iniciou este programa</translation>
    </message>
    <message>
        <source>%1: a range is written FROM:TO:COUNT, with a count from 1 to %2, not &quot;%3&quot;</source>
        <translation>%1: um intervalo se escreve DE:ATÉ:QUANTIDADE, com uma quantidade de 1 a %2, não “%3”</translation>
    </message>
    <message>
        <source>this sweep would have %1 runs; it may have from 1 to %2</source>
        <translation>esta varredura teria %1 execuções; pode ter de 1 a %2</translation>
    </message>
    <message>
        <source>write KEY=a,b,c or KEY=FROM:TO:COUNT, not &quot;%1&quot;</source>
        <translation>escreva CHAVE=a,b,c ou CHAVE=DE:ATÉ:QUANTIDADE, não “%1”</translation>
    </message>
    <message>
        <source>a sweep may vary at most %1 parameters</source>
        <translation>uma varredura pode variar no máximo %1 parâmetros</translation>
    </message>
    <message>
        <source>%1 is varied twice</source>
        <translation>%1 é variado duas vezes</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; gives a value more than once</source>
        <translation>%1: “%2” dá um valor mais de uma vez</translation>
    </message>
    <message>
        <source>%1 only takes effect on a restart, so it cannot change in a world that has begun</source>
        <translation>%1 só vale após reiniciar, por isso não pode mudar em um mundo já iniciado</translation>
    </message>
    <message>
        <source>%1:%2: this is from another sweep, shard or version of Biotope, so it cannot be resumed</source>
        <translation>%1:%2: isto vem de outra varredura, fatia ou versão do Biotope, por isso não pode ser retomado</translation>
    </message>
    <message>
        <source>nothing was merged, because these runs are missing: %1</source>
        <translation>nada foi unido, porque faltam estas execuções: %1</translation>
    </message>
    <message>
        <source>%1: this is not a sweep&apos;s file as Biotope wrote it</source>
        <translation>%1: isto não é o arquivo de uma varredura como o Biotope o gravou</translation>
    </message>
    <message>
        <source>a genotype is a number of up to %1 digits, one for each gene, not &quot;%2&quot;</source>
        <translation>um genótipo é um número de até %1 dígitos, um por gene, não “%2”</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Massa</translation>
    </message>
    <message>
        <source>Cadaver</source>
        <translation>Cadáver</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Características</translation>
    </message>
    <message>
        <source>Genes: species · individual</source>
        <translation>Genes: espécie · indivíduo</translation>
    </message>
    <message>
        <source>the brain of hunter %1 needs %2 inputs and 2 outputs</source>
        <translation>o cérebro do caçador %1 precisa de %2 entradas e 2 saídas</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>parede</translation>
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
        <translation>ameaça</translation>
    </message>
    <message>
        <source>other</source>
        <translation>outro</translation>
    </message>
    <message>
        <source>size</source>
        <translation>tamanho</translation>
    </message>
    <message>
        <source>agility</source>
        <translation>agilidade</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>tipo</translation>
    </message>
    <message>
        <source>nearness</source>
        <translation>proximidade</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diâmetro</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Velocidade máxima</translation>
    </message>
    <message>
        <source>Top turn rate</source>
        <translation>Giro máximo</translation>
    </message>
    <message>
        <source>Ray length</source>
        <translation>Alcance do raio</translation>
    </message>
    <message>
        <source>Hidden neurons</source>
        <translation>Neurônios ocultos</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Conexões</translation>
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
        <translation>tipo desconhecido “%1”; %2</translation>
    </message>
    <message>
        <source>The species</source>
        <translation>A espécie</translation>
    </message>
    <message>
        <source>particle %1 is of species %2, but the species are 0 to %3</source>
        <translation>a partícula %1 é da espécie %2, mas as espécies vão de 0 a %3</translation>
    </message>
    <message>
        <source>input</source>
        <translation>entrada</translation>
    </message>
    <message>
        <source>output</source>
        <translation>saída</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>constante</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>porta</translation>
    </message>
    <message>
        <source>the history is invalid</source>
        <translation>o histórico é inválido</translation>
    </message>
    <message>
        <source>%1 have no parents, and so no lineage</source>
        <translation>%1 não têm genitores e, portanto, nem linhagem</translation>
    </message>
    <message>
        <source>%1: is named for two outputs</source>
        <translation>%1: foi indicado para duas saídas</translation>
    </message>
    <message>
        <source>write POPULATION=FILE, not &quot;%1&quot;</source>
        <translation>escreva POPULAÇÃO=ARQUIVO, não “%1”</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Idade</translation>
    </message>
    <message>
        <source>a condition is written STATISTIC&lt;NUMBER or STATISTIC&gt;NUMBER, not &quot;%1&quot;</source>
        <translation>uma condição se escreve ESTATÍSTICA&lt;NÚMERO ou ESTATÍSTICA&gt;NÚMERO, não “%1”</translation>
    </message>
    <message>
        <source>the groups do not match their members</source>
        <translation>os grupos não correspondem aos seus membros</translation>
    </message>
    <message>
        <source>a link has three words, as in &quot;hawks eats starlings&quot;, not &quot;%1&quot;</source>
        <translation>um vínculo tem três palavras, como em &quot;hawks eats starlings&quot;, não “%1”</translation>
    </message>
    <message>
        <source>unknown link &quot;%1&quot;; %2</source>
        <translation>vínculo desconhecido “%1”; %2</translation>
    </message>
    <message>
        <source>%1 have no tool &quot;%2&quot;</source>
        <translation>%1 não têm a ferramenta “%2”</translation>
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
        <translation>Movimento</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>these genes are for %1, not for %2</source>
        <translation>estes genes são para %1, não para %2</translation>
    </message>
    <message>
        <source>unknown gene &quot;%1&quot;; %2</source>
        <translation>gene desconhecido “%1”; %2</translation>
    </message>
    <message>
        <source>creature %1 is no longer alive</source>
        <translation>a criatura %1 não vive mais</translation>
    </message>
    <message>
        <source>%1 agents are more than the limit of %2</source>
        <translation>%1 agentes excedem o limite de %2</translation>
    </message>
    <message>
        <source>the table &quot;%1&quot; does not fit this world</source>
        <translation>a tabela “%1” não cabe neste mundo</translation>
    </message>
    <message>
        <source>agent %1 does not fit this world</source>
        <translation>o agente %1 não cabe neste mundo</translation>
    </message>
    <message>
        <source>%1:%2: the place %3, %4 is outside the arena</source>
        <translation>%1:%2: a posição %3, %4 está fora da arena</translation>
    </message>
    <message>
        <source>%1:%2: the id %3 is already on line %4</source>
        <translation>%1:%2: o identificador %3 já está na linha %4</translation>
    </message>
    <message>
        <source>unknown parameter &quot;%1&quot;; %2</source>
        <translation>parâmetro desconhecido “%1”; %2</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fundo</translation>
    </message>
    <message>
        <source>there is no population &quot;%1&quot;; %2</source>
        <translation>não existe a população “%1”; %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is reserved and cannot name a population</source>
        <translation>“%1” é reservado e não pode nomear uma população</translation>
    </message>
    <message>
        <source>there is already a population &quot;%1&quot;</source>
        <translation>já existe uma população “%1”</translation>
    </message>
    <message>
        <source>a world may have at most %1 populations</source>
        <translation>um mundo pode ter no máximo %1 populações</translation>
    </message>
    <message>
        <source>&quot;%1&quot; joins a population to itself</source>
        <translation>“%1” liga uma população a si mesma</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not supported; links that would do: %2</source>
        <translation>“%1” não é possível; vínculos que serviriam: %2</translation>
    </message>
    <message>
        <source>there is already a link &quot;%1&quot;</source>
        <translation>já existe um vínculo “%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot have a negative weight</source>
        <translation>“%1” não pode ter peso negativo</translation>
    </message>
    <message>
        <source>an obstacle&apos;s coordinates must be within %1, and its radius from 0.01 to that</source>
        <translation>as coordenadas de um obstáculo não devem passar de %1, e seu raio deve estar entre 0.01 e esse valor</translation>
    </message>
    <message>
        <source>a world may have at most %1 obstacles</source>
        <translation>um mundo pode ter no máximo %1 obstáculos</translation>
    </message>
    <message>
        <source>the trail of %1 would have %2 cells and need %3, but the limit is %4 cells; shrink the world or raise world.trail_cell</source>
        <translation>o rastro de %1 teria %2 células e precisaria de %3, mas o limite é de %4 células; reduza o mundo ou aumente world.trail_cell</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Quantidade</translation>
    </message>
    <message>
        <source>Births</source>
        <translation>Nascimentos</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Mortes</translation>
    </message>
    <message>
        <source>%1, mean</source>
        <translation>%1, média</translation>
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
        <translation>estatística desconhecida “%1”; %2</translation>
    </message>
    <message>
        <source>Edit Genes</source>
        <translation>Editar genes</translation>
    </message>
    <message>
        <source>the layout is damaged: its checksum does not match</source>
        <translation>o leiaute está danificado: sua soma de verificação não confere</translation>
    </message>
    <message>
        <source>Replace &quot;%1&quot;?</source>
        <translation>Substituir “%1”?</translation>
    </message>
    <message>
        <source>the graphics driver has no compute shaders (OpenGL 4.3)</source>
        <translation>o driver de vídeo não tem shaders de computação (OpenGL 4.3)</translation>
    </message>
    <message>
        <source>the graphics card has too little memory</source>
        <translation>a placa de vídeo tem pouca memória</translation>
    </message>
    <message>
        <source>the graphics driver reported error %1</source>
        <translation>o driver de vídeo relatou o erro %1</translation>
    </message>
    <message>
        <source>it needs a buffer of %1, and the graphics driver allows %2</source>
        <translation>ele precisa de um buffer de %1, e o driver de vídeo permite %2</translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: %1</source>
        <translation>o driver de vídeo recusou um shader: %1</translation>
    </message>
    <message>
        <source>the graphics card can step only a world of one flock or one slime mould</source>
        <translation>a placa de vídeo só calcula um mundo de um bando ou de um bolor</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>o disco está cheio</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;?</source>
        <translation>Excluir “%1”?</translation>
    </message>
    <message>
        <source>Paused at step %1, where the hash is %2.</source>
        <translation>Pausado no passo %1, onde o hash é %2.</translation>
    </message>
    <message>
        <source>Paused, because %1.</source>
        <translation>Pausado, porque %1.</translation>
    </message>
    <message>
        <source>Paused, because a population has died out.</source>
        <translation>Pausado, porque uma população se extinguiu.</translation>
    </message>
    <message>
        <source>drawn without OpenGL</source>
        <translation>desenhado sem OpenGL</translation>
    </message>
    <message>
        <source>that population is no longer in the world</source>
        <translation>essa população não está mais no mundo</translation>
    </message>
    <message>
        <source>this world has used up its ids, which end at %1</source>
        <translation>este mundo esgotou seus identificadores, que terminam em %1</translation>
    </message>
    <message>
        <source>the kind &quot;%1&quot; must declare %2</source>
        <translation>o tipo &quot;%1&quot; deve declarar %2</translation>
    </message>
    <message>
        <source>the kind &quot;%1&quot; declares &quot;%2&quot; twice</source>
        <translation>o tipo &quot;%1&quot; declara &quot;%2&quot; duas vezes</translation>
    </message>
    <message>
        <source>there is already a kind &quot;%1&quot;</source>
        <translation>já existe um tipo &quot;%1&quot;</translation>
    </message>
    <message>
        <source>this world has used up its steps, which end at %1</source>
        <translation>este mundo esgotou seus passos, que terminam em %1</translation>
    </message>
    <message>
        <source>Colony</source>
        <translation>Colônia</translation>
    </message>
    <message>
        <source>Click to start a colony of algae, or press the key with the pointer over the arena.</source>
        <translation>Clique para fundar uma colônia de algas ou pressione a tecla com o ponteiro sobre a arena.</translation>
    </message>
    <message>
        <source>One colour</source>
        <translation>Uma cor</translation>
    </message>
    <message>
        <source>Algae</source>
        <translation>Algas</translation>
    </message>
    <message>
        <source>Living species</source>
        <translation>Espécies vivas</translation>
    </message>
    <message>
        <source>Number of species</source>
        <translation>Número de espécies</translation>
    </message>
    <message>
        <source>Colonies</source>
        <translation>Colônias</translation>
    </message>
    <message>
        <source>Colonies at the start</source>
        <translation>Colônias no início</translation>
    </message>
    <message>
        <source>How many colonies the world starts with.</source>
        <translation>Com quantas colônias o mundo começa.</translation>
    </message>
    <message>
        <source>Cells in a new colony</source>
        <translation>Células de uma colônia nova</translation>
    </message>
    <message>
        <source>How many cells a colony starts with.</source>
        <translation>Com quantas células uma colônia começa.</translation>
    </message>
    <message>
        <source>Size at splitting</source>
        <translation>Tamanho ao se dividir</translation>
    </message>
    <message>
        <source>A colony of this many cells splits in two.</source>
        <translation>Uma colônia com tantas células se divide em duas.</translation>
    </message>
    <message>
        <source>Carrying capacity</source>
        <translation>Capacidade de suporte</translation>
    </message>
    <message>
        <source>The number of cells that would use up the water&apos;s nutrients. Division slows as it nears.</source>
        <translation>O número de células que esgotaria os nutrientes da água. A divisão desacelera perto dele.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crescimento</translation>
    </message>
    <message>
        <source>A cell&apos;s chance of dividing in a second, in a tiny colony and rich water.</source>
        <translation>A chance de uma célula se dividir em um segundo, em uma colônia minúscula e água rica.</translation>
    </message>
    <message>
        <source>Mortality</source>
        <translation>Mortalidade</translation>
    </message>
    <message>
        <source>A cell&apos;s chance of dying in a second, in a colony that is about to split.</source>
        <translation>A chance de uma célula morrer em um segundo, em uma colônia prestes a se dividir.</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Coesão</translation>
    </message>
    <message>
        <source>How strongly a cell is drawn to its colony&apos;s centre, for each unit of distance.</source>
        <translation>Com que força uma célula é atraída ao centro da colônia, por unidade de distância.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Separação</translation>
    </message>
    <message>
        <source>How strongly the cells of a colony repel each other, by the inverse square of their distance.</source>
        <translation>Com que força as células de uma colônia se repelem, pelo inverso do quadrado da distância.</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Divergência</translation>
    </message>
    <message>
        <source>How strongly a cell is repelled by those of other colonies.</source>
        <translation>Com que força uma célula é repelida pelas de outras colônias.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Deriva</translation>
    </message>
    <message>
        <source>The speed at which the water carries a colony about.</source>
        <translation>A velocidade com que a água carrega uma colônia.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Alimento</translation>
    </message>
    <message>
        <source>What a cell is worth to whoever eats it.</source>
        <translation>Quanto uma célula vale para quem a come.</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>Com carga</translation>
    </message>
    <message>
        <source>Time on the way</source>
        <translation>Tempo a caminho</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>green when carrying</source>
        <translation>verde com carga</translation>
    </message>
    <message>
        <source>Ants</source>
        <translation>Formigas</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Entregue</translation>
    </message>
    <message>
        <source>home trail</source>
        <translation>rastro do ninho</translation>
    </message>
    <message>
        <source>food trail</source>
        <translation>rastro de comida</translation>
    </message>
    <message>
        <source>How many ants there are.</source>
        <translation>Quantas formigas há.</translation>
    </message>
    <message>
        <source>How quickly an ant walks.</source>
        <translation>Com que rapidez uma formiga anda.</translation>
    </message>
    <message>
        <source>Deposit</source>
        <translation>Depósito</translation>
    </message>
    <message>
        <source>The strength of the trail of an ant that has just left the nest or the food. With 0 ants lay nothing.</source>
        <translation>A intensidade do rastro de uma formiga que acaba de sair do ninho ou da comida. Com 0, nada é deixado.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>An ant&apos;s trail weakens as it walks, to about a third in this time, and so points back to where it came from.</source>
        <translation>O rastro de uma formiga enfraquece ao andar, até cerca de um terço neste tempo, e assim aponta de onde ela veio.</translation>
    </message>
    <message>
        <source>Diffusion</source>
        <translation>Difusão</translation>
    </message>
    <message>
        <source>How quickly the trails spread.</source>
        <translation>Com que rapidez os rastros se espalham.</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>Decaimento</translation>
    </message>
    <message>
        <source>How quickly the trails fade.</source>
        <translation>Com que rapidez os rastros somem.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Limiar</translation>
    </message>
    <message>
        <source>The faintest trail that an ant notices.</source>
        <translation>O rastro mais fraco que uma formiga percebe.</translation>
    </message>
    <message>
        <source>Sensor distance</source>
        <translation>Distância do sensor</translation>
    </message>
    <message>
        <source>How far ahead an ant reads the trail, and notices food or the nest.</source>
        <translation>A que distância uma formiga lê o rastro e percebe a comida ou o ninho.</translation>
    </message>
    <message>
        <source>Sensor angle</source>
        <translation>Ângulo do sensor</translation>
    </message>
    <message>
        <source>The angle between the middle sensor and those to the sides.</source>
        <translation>O ângulo entre o sensor central e os laterais.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotação</translation>
    </message>
    <message>
        <source>How far an ant turns in a step, towards the strongest trail.</source>
        <translation>Quanto uma formiga gira em um passo, rumo ao rastro mais forte.</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Errância</translation>
    </message>
    <message>
        <source>The largest random turn in a step.</source>
        <translation>O maior giro aleatório em um passo.</translation>
    </message>
    <message>
        <source>Scouts</source>
        <translation>Batedoras</translation>
    </message>
    <message>
        <source>The share of the ants that ignore the food trail, and so find new food.</source>
        <translation>A fração das formigas que ignoram o rastro de comida e assim acham comida nova.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Paciência</translation>
    </message>
    <message>
        <source>How long an ant searches before it goes home with nothing.</source>
        <translation>Quanto tempo uma formiga procura antes de voltar sem nada.</translation>
    </message>
    <message>
        <source>Nest across</source>
        <translation>Ninho, horizontal</translation>
    </message>
    <message>
        <source>Where the nest is, as a share of the arena&apos;s width.</source>
        <translation>Onde fica o ninho, como fração da largura da arena.</translation>
    </message>
    <message>
        <source>Nest down</source>
        <translation>Ninho, vertical</translation>
    </message>
    <message>
        <source>Where the nest is, as a share of the arena&apos;s height.</source>
        <translation>Onde fica o ninho, como fração da altura da arena.</translation>
    </message>
    <message>
        <source>Nest radius</source>
        <translation>Raio do ninho</translation>
    </message>
    <message>
        <source>The size of the nest.</source>
        <translation>O tamanho do ninho.</translation>
    </message>
    <message>
        <source>What an ant is worth to whoever eats it.</source>
        <translation>Quanto uma formiga vale para quem a come.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Espécie</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>Fôlego</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>exausto</translation>
    </message>
    <message>
        <source>rested</source>
        <translation>descansado</translation>
    </message>
    <message>
        <source>young</source>
        <translation>jovem</translation>
    </message>
    <message>
        <source>old</source>
        <translation>velho</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Geração</translation>
    </message>
    <message>
        <source>first</source>
        <translation>primeira</translation>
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
        <translation>Arraste um círculo para espalhar nele criaturas de um genótipo.</translation>
    </message>
    <message>
        <source>Genotype, or empty for any</source>
        <translation>Genótipo; vazio: qualquer</translation>
    </message>
    <message>
        <source>Genotype</source>
        <translation>Genótipo</translation>
    </message>
    <message>
        <source>Individual genes</source>
        <translation>Genes próprios</translation>
    </message>
    <message>
        <source>Breeding mass</source>
        <translation>Massa para procriar</translation>
    </message>
    <message>
        <source>Newborn mass</source>
        <translation>Massa ao nascer</translation>
    </message>
    <message>
        <source>View distance</source>
        <translation>Alcance da visão</translation>
    </message>
    <message>
        <source>Goal distance</source>
        <translation>Alcance do alvo</translation>
    </message>
    <message>
        <source>Towards prey</source>
        <translation>Rumo a presas</translation>
    </message>
    <message>
        <source>Towards mates</source>
        <translation>Rumo a parceiros</translation>
    </message>
    <message>
        <source>Away from danger</source>
        <translation>Longe do perigo</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Cautela</translation>
    </message>
    <message>
        <source>%1, species</source>
        <translation>%1, espécie</translation>
    </message>
    <message>
        <source>%1, own</source>
        <translation>%1, próprio</translation>
    </message>
    <message>
        <source>Breeders</source>
        <translation>Procriadores</translation>
    </message>
    <message>
        <source>Mass, total</source>
        <translation>Massa, total</translation>
    </message>
    <message>
        <source>Cadavers</source>
        <translation>Cadáveres</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Abates</translation>
    </message>
    <message>
        <source>Latest generation</source>
        <translation>Última geração</translation>
    </message>
    <message>
        <source>Count at the start</source>
        <translation>Quantidade no início</translation>
    </message>
    <message>
        <source>How many small creatures the world starts with. With 0 it starts empty, for placing clusters by hand.</source>
        <translation>Com quantas criaturas pequenas o mundo começa. Com 0 ele começa vazio, para colocar grupos à mão.</translation>
    </message>
    <message>
        <source>Species at the start</source>
        <translation>Espécies no início</translation>
    </message>
    <message>
        <source>How many random species they belong to. Each starts in a homeland of its own.</source>
        <translation>A quantas espécies aleatórias pertencem. Cada uma começa em seu próprio território.</translation>
    </message>
    <message>
        <source>Least newborn mass</source>
        <translation>Massa mínima ao nascer</translation>
    </message>
    <message>
        <source>The mass of the lightest child. A parent must have twice this.</source>
        <translation>A massa do filhote mais leve. Um genitor deve ter o dobro.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>The radius of a creature of the least newborn mass. Area grows with mass.</source>
        <translation>O raio de uma criatura com a massa mínima ao nascer. A área cresce com a massa.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Visão</translation>
    </message>
    <message>
        <source>The view distance that middling genes give.</source>
        <translation>O alcance da visão que genes medianos dão.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleração</translation>
    </message>
    <message>
        <source>The greatest acceleration of a creature of the least newborn mass.</source>
        <translation>A maior aceleração de uma criatura com a massa mínima ao nascer.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Atrito</translation>
    </message>
    <message>
        <source>How quickly such a creature loses speed. Heavier ones lose it faster.</source>
        <translation>Com que rapidez tal criatura perde velocidade. As mais pesadas a perdem mais rápido.</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Fadiga</translation>
    </message>
    <message>
        <source>The share of its stamina that a creature spends in a second at full acceleration.</source>
        <translation>A fração do fôlego que uma criatura gasta em um segundo de aceleração plena.</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Recuperação</translation>
    </message>
    <message>
        <source>The stamina that a second of rest restores. A creature&apos;s greatest stamina is a tenth of its mass.</source>
        <translation>O fôlego que um segundo de descanso devolve. O máximo de uma criatura é um décimo de sua massa.</translation>
    </message>
    <message>
        <source>Spoils</source>
        <translation>Espólio</translation>
    </message>
    <message>
        <source>The share of its victim&apos;s mass that a killer takes. The rest lies as a cadaver.</source>
        <translation>A fração da massa da vítima que quem a mata leva. O resto fica como cadáver.</translation>
    </message>
    <message>
        <source>Virginity age</source>
        <translation>Idade de maturidade</translation>
    </message>
    <message>
        <source>The age from which a creature can mate.</source>
        <translation>A idade a partir da qual uma criatura pode acasalar.</translation>
    </message>
    <message>
        <source>Pause after mating</source>
        <translation>Pausa após acasalar</translation>
    </message>
    <message>
        <source>How long parents wait before they can mate again.</source>
        <translation>Quanto os genitores esperam para poder acasalar de novo.</translation>
    </message>
    <message>
        <source>Incest</source>
        <translation>Incesto</translation>
    </message>
    <message>
        <source>Two with identical individual genes can mate.</source>
        <translation>Dois com genes próprios idênticos podem acasalar.</translation>
    </message>
    <message>
        <source>Mortal</source>
        <translation>Mortal</translation>
    </message>
    <message>
        <source>A creature becomes a cadaver after its lifespan and a random part of up to half as much again.</source>
        <translation>Uma criatura vira cadáver após sua longevidade e uma parte aleatória de até metade a mais.</translation>
    </message>
    <message>
        <source>Lifespan</source>
        <translation>Longevidade</translation>
    </message>
    <message>
        <source>The least age at which a mortal creature dies.</source>
        <translation>A menor idade em que uma criatura mortal morre.</translation>
    </message>
    <message>
        <source>Inheritance</source>
        <translation>Herança</translation>
    </message>
    <message>
        <source>A child takes each individual gene from either parent, or their mean, or all from one parent.</source>
        <translation>Um filhote recebe cada gene próprio de um dos genitores, a média deles, ou todos de um só.</translation>
    </message>
    <message>
        <source>crossover</source>
        <translation>cruzamento</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>mistura</translation>
    </message>
    <message>
        <source>one_parent</source>
        <translation>um genitor</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>Taxa de mutação</translation>
    </message>
    <message>
        <source>The chance that one of a child&apos;s individual genes moves by one.</source>
        <translation>A chance de um dos genes próprios de um filhote mudar em um.</translation>
    </message>
    <message>
        <source>Species mutation rate</source>
        <translation>Taxa de mutação da espécie</translation>
    </message>
    <message>
        <source>The chance that one of a child&apos;s species genes does, which makes it a stranger to its parents.</source>
        <translation>A chance de um dos genes da espécie mudar, o que o torna estranho aos genitores.</translation>
    </message>
    <message>
        <source>Mutation spell</source>
        <translation>Fase de mutação</translation>
    </message>
    <message>
        <source>How long a species keeps producing the same mutant, so that mutants can find mates. With 0 each is drawn anew.</source>
        <translation>Por quanto tempo uma espécie produz o mesmo mutante, para que os mutantes achem parceiros. Com 0 cada um é sorteado de novo.</translation>
    </message>
    <message>
        <source>Species factor</source>
        <translation>Fator da espécie</translation>
    </message>
    <message>
        <source>How much the species&apos; genes count in a trait.</source>
        <translation>Quanto os genes da espécie contam em uma característica.</translation>
    </message>
    <message>
        <source>Individual factor</source>
        <translation>Fator individual</translation>
    </message>
    <message>
        <source>How much the individual&apos;s genes count in a trait.</source>
        <translation>Quanto os genes do indivíduo contam em uma característica.</translation>
    </message>
    <message>
        <source>Food in a unit of mass</source>
        <translation>Alimento por unidade de massa</translation>
    </message>
    <message>
        <source>The rate of exchange when breeders eat, or are eaten by, another population.</source>
        <translation>A taxa de troca quando procriadores comem outra população ou são comidos por ela.</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Cardume</translation>
    </message>
    <message>
        <source>Click to release a school of fish, or press the key with the pointer over the arena.</source>
        <translation>Clique para soltar um cardume ou pressione a tecla com o ponteiro sobre a arena.</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Fome</translation>
    </message>
    <message>
        <source>Grown</source>
        <translation>Desenvolvimento</translation>
    </message>
    <message>
        <source>sated</source>
        <translation>saciado</translation>
    </message>
    <message>
        <source>starving</source>
        <translation>faminto</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Peixes</translation>
    </message>
    <message>
        <source>Schools</source>
        <translation>Cardumes</translation>
    </message>
    <message>
        <source>Young</source>
        <translation>Filhotes</translation>
    </message>
    <message>
        <source>Hunger, mean</source>
        <translation>Fome, média</translation>
    </message>
    <message>
        <source>Bites eaten</source>
        <translation>Bocados comidos</translation>
    </message>
    <message>
        <source>Starved</source>
        <translation>Morte por fome</translation>
    </message>
    <message>
        <source>Schools at the start</source>
        <translation>Cardumes no início</translation>
    </message>
    <message>
        <source>How many schools the world starts with.</source>
        <translation>Com quantos cardumes o mundo começa.</translation>
    </message>
    <message>
        <source>Fish in a new school</source>
        <translation>Peixes de um cardume novo</translation>
    </message>
    <message>
        <source>How many adults a school starts with.</source>
        <translation>Com quantos adultos um cardume começa.</translation>
    </message>
    <message>
        <source>A school of this many fish splits in two.</source>
        <translation>Um cardume com tantos peixes se divide em dois.</translation>
    </message>
    <message>
        <source>Largest count</source>
        <translation>Quantidade máxima</translation>
    </message>
    <message>
        <source>Nobody breeds while there are this many.</source>
        <translation>Ninguém procria enquanto houver tantos.</translation>
    </message>
    <message>
        <source>The cruising speed of a hungry fish. A sated one is slower, and a frightened one faster.</source>
        <translation>A velocidade de cruzeiro de um peixe com fome. Um saciado é mais lento, e um assustado, mais rápido.</translation>
    </message>
    <message>
        <source>The radius of an adult&apos;s body.</source>
        <translation>O raio do corpo de um adulto.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Visão</translation>
    </message>
    <message>
        <source>How far a fish sees food.</source>
        <translation>A que distância um peixe vê comida.</translation>
    </message>
    <message>
        <source>How strongly a fish is drawn to its school&apos;s centre.</source>
        <translation>Com que força um peixe é atraído ao centro do cardume.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alinhamento</translation>
    </message>
    <message>
        <source>How strongly a fish swims as its neighbours do.</source>
        <translation>Quanto um peixe imita o nado dos vizinhos.</translation>
    </message>
    <message>
        <source>How strongly a fish keeps its distance.</source>
        <translation>Quanto um peixe mantém distância.</translation>
    </message>
    <message>
        <source>How strongly a hungry fish is drawn to food.</source>
        <translation>Com que força um peixe com fome é atraído pela comida.</translation>
    </message>
    <message>
        <source>Curiosity</source>
        <translation>Curiosidade</translation>
    </message>
    <message>
        <source>How strongly a school roams.</source>
        <translation>Quanto um cardume vagueia.</translation>
    </message>
    <message>
        <source>How strongly a fish shuns those of other schools.</source>
        <translation>Quanto um peixe evita os de outros cardumes.</translation>
    </message>
    <message>
        <source>Metabolism</source>
        <translation>Metabolismo</translation>
    </message>
    <message>
        <source>How quickly hunger rises from 0, sated, to 1, starving.</source>
        <translation>Com que rapidez a fome sobe de 0, saciado, a 1, faminto.</translation>
    </message>
    <message>
        <source>Nourishment</source>
        <translation>Nutrição</translation>
    </message>
    <message>
        <source>The hunger that a unit of food takes away.</source>
        <translation>A fome que uma unidade de alimento tira.</translation>
    </message>
    <message>
        <source>Time between bites</source>
        <translation>Tempo entre bocados</translation>
    </message>
    <message>
        <source>How long a fish takes over one bite.</source>
        <translation>Quanto um peixe demora em um bocado.</translation>
    </message>
    <message>
        <source>Food worth noticing</source>
        <translation>Comida que se nota</translation>
    </message>
    <message>
        <source>A fish overlooks food unless it sees at least this many pieces, which spares the last cells of a colony.</source>
        <translation>Um peixe ignora a comida se não vir ao menos tantos pedaços, o que poupa as últimas células de uma colônia.</translation>
    </message>
    <message>
        <source>Starvation</source>
        <translation>Inanição</translation>
    </message>
    <message>
        <source>A starving adult&apos;s chance of dying in a second.</source>
        <translation>A chance de um adulto faminto morrer em um segundo.</translation>
    </message>
    <message>
        <source>Breeding</source>
        <translation>Procriação</translation>
    </message>
    <message>
        <source>A sated adult&apos;s chance of breeding in a second, in a school that is well fed.</source>
        <translation>A chance de um adulto saciado procriar em um segundo, em um cardume bem alimentado.</translation>
    </message>
    <message>
        <source>Age when grown</source>
        <translation>Idade adulta</translation>
    </message>
    <message>
        <source>How long the young take to grow up.</source>
        <translation>Quanto os filhotes demoram para crescer.</translation>
    </message>
    <message>
        <source>What an adult is worth to whoever eats it.</source>
        <translation>Quanto um adulto vale para quem o come.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Espantar</translation>
    </message>
    <message>
        <source>Hold the button down to frighten the boids away.</source>
        <translation>Mantenha o botão pressionado para espantar os boids.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Rumo</translation>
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
        <translation>Densidade</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>sozinho</translation>
    </message>
    <message>
        <source>crowded</source>
        <translation>apinhado</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>Axis affinity</source>
        <translation>Afinidade aos eixos</translation>
    </message>
    <message>
        <source>Effective radius</source>
        <translation>Raio efetivo</translation>
    </message>
    <message>
        <source>Neighbours, mean</source>
        <translation>Vizinhos, média</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>Não finitos</translation>
    </message>
    <message>
        <source>Outside the arena</source>
        <translation>Fora da arena</translation>
    </message>
    <message>
        <source>How many boids there are.</source>
        <translation>Quantos boids há.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Raio</translation>
    </message>
    <message>
        <source>The farthest that a boid sees. It sees less far where that would show it too many neighbours.</source>
        <translation>O mais longe que um boid vê. Ele vê menos onde isso lhe mostraria vizinhos demais.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Vizinhos</translation>
    </message>
    <message>
        <source>The most boids that an evenly spread flock would have within the radius.</source>
        <translation>O máximo de boids que um bando uniforme teria dentro do raio.</translation>
    </message>
    <message>
        <source>How strongly a boid keeps its distance.</source>
        <translation>Quanto um boid mantém distância.</translation>
    </message>
    <message>
        <source>How strongly a boid matches its neighbours&apos; velocity.</source>
        <translation>Quanto um boid iguala a velocidade dos vizinhos.</translation>
    </message>
    <message>
        <source>How strongly a boid is drawn to its neighbours.</source>
        <translation>Com que força um boid é atraído pelos vizinhos.</translation>
    </message>
    <message>
        <source>The speed that a boid returns to.</source>
        <translation>A velocidade à qual um boid retorna.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruído</translation>
    </message>
    <message>
        <source>The size of a random kick in every step. Near 1 the flock becomes a gas.</source>
        <translation>O tamanho de um empurrão aleatório a cada passo. Perto de 1 o bando vira um gás.</translation>
    </message>
    <message>
        <source>Drawn size</source>
        <translation>Tamanho desenhado</translation>
    </message>
    <message>
        <source>How large a boid is drawn, as a share of the distance that it sees.</source>
        <translation>De que tamanho um boid é desenhado, como fração da distância que ele vê.</translation>
    </message>
    <message>
        <source>What a boid is worth to whoever eats it.</source>
        <translation>Quanto um boid vale para quem o come.</translation>
    </message>
    <message>
        <source>red: size, green: agility, blue: sight</source>
        <translation>vermelho: tamanho, verde: agilidade, azul: visão</translation>
    </message>
    <message>
        <source>small</source>
        <translation>pequeno</translation>
    </message>
    <message>
        <source>large</source>
        <translation>grande</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Saúde</translation>
    </message>
    <message>
        <source>well fed</source>
        <translation>bem alimentado</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Agilidade</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Raios</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Hunters</source>
        <translation>Caçadores</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Reinícios</translation>
    </message>
    <message>
        <source>Hidden neurons, mean</source>
        <translation>Neurônios ocultos, média</translation>
    </message>
    <message>
        <source>Connections, mean</source>
        <translation>Conexões, média</translation>
    </message>
    <message>
        <source>How many hunters the world starts with, and starts anew with after an extinction.</source>
        <translation>Com quantos caçadores o mundo começa, e recomeça após uma extinção.</translation>
    </message>
    <message>
        <source>The chance that each body gene of a child is drawn anew.</source>
        <translation>A chance de cada gene corporal de um filhote ser sorteado de novo.</translation>
    </message>
    <message>
        <source>Reproduction rate</source>
        <translation>Taxa de reprodução</translation>
    </message>
    <message>
        <source>A hunter&apos;s chance of breeding in a second.</source>
        <translation>A chance de um caçador procriar em um segundo.</translation>
    </message>
    <message>
        <source>The diameter of a hunter whose size gene is 1.</source>
        <translation>O diâmetro de um caçador cujo gene de tamanho é 1.</translation>
    </message>
    <message>
        <source>The health at birth of a hunter whose size gene is 1.</source>
        <translation>A saúde ao nascer de um caçador cujo gene de tamanho é 1.</translation>
    </message>
    <message>
        <source>Smallest gene</source>
        <translation>Gene mínimo</translation>
    </message>
    <message>
        <source>The least value that a new gene can have.</source>
        <translation>O menor valor que um gene novo pode ter.</translation>
    </message>
    <message>
        <source>Gain from prey</source>
        <translation>Ganho por presa</translation>
    </message>
    <message>
        <source>How many times its prey&apos;s health a hunter gains.</source>
        <translation>Quantas vezes a saúde da presa um caçador ganha.</translation>
    </message>
    <message>
        <source>Size needed to eat</source>
        <translation>Tamanho para comer</translation>
    </message>
    <message>
        <source>How many times its prey&apos;s size a hunter must be.</source>
        <translation>Quantas vezes o tamanho da presa um caçador deve ter.</translation>
    </message>
    <message>
        <source>Cost of size</source>
        <translation>Custo do tamanho</translation>
    </message>
    <message>
        <source>The health that a hunter whose size gene is 1 loses in a second.</source>
        <translation>A saúde que um caçador cujo gene de tamanho é 1 perde em um segundo.</translation>
    </message>
    <message>
        <source>The top speed of a hunter whose agility gene is 1.</source>
        <translation>A velocidade máxima de um caçador cujo gene de agilidade é 1.</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Velocidade de giro</translation>
    </message>
    <message>
        <source>How quickly a hunter whose agility gene is 1 can turn.</source>
        <translation>Com que rapidez um caçador cujo gene de agilidade é 1 pode girar.</translation>
    </message>
    <message>
        <source>The length of the rays of a hunter whose sight gene is 1.</source>
        <translation>O alcance dos raios de um caçador cujo gene de visão é 1.</translation>
    </message>
    <message>
        <source>Cost of sight</source>
        <translation>Custo da visão</translation>
    </message>
    <message>
        <source>The health that rays of length 150 cost in a second.</source>
        <translation>A saúde que raios de alcance 150 custam em um segundo.</translation>
    </message>
    <message>
        <source>Cost of moving</source>
        <translation>Custo do movimento</translation>
    </message>
    <message>
        <source>The health that the greatest speed costs in a second. Half the speed costs a quarter.</source>
        <translation>A saúde que a maior velocidade custa em um segundo. Metade da velocidade custa um quarto.</translation>
    </message>
    <message>
        <source>The age at which a hunter dies. With 0 none dies of age.</source>
        <translation>A idade em que um caçador morre. Com 0 nenhum morre de velhice.</translation>
    </message>
    <message>
        <source>Grazing penalty</source>
        <translation>Penalidade ao pastar</translation>
    </message>
    <message>
        <source>The share of a plant&apos;s food that the largest hunters lose, so that they must hunt.</source>
        <translation>A fração do alimento de uma planta que os maiores caçadores perdem, de modo que precisam caçar.</translation>
    </message>
    <message>
        <source>Paid breeding</source>
        <translation>Procriação paga</translation>
    </message>
    <message>
        <source>A parent needs twice its birth health, and hands one birth health to the child.</source>
        <translation>Um genitor precisa do dobro de sua saúde ao nascer e passa metade disso ao filhote.</translation>
    </message>
    <message>
        <source>Sense genes</source>
        <translation>Perceber genes</translation>
    </message>
    <message>
        <source>A ray tells food, prey, threats and others apart, and reports their size and agility.</source>
        <translation>Um raio distingue comida, presas, ameaças e outros, e informa seu tamanho e agilidade.</translation>
    </message>
    <message>
        <source>Eye genes</source>
        <translation>Genes dos olhos</translation>
    </message>
    <message>
        <source>Two more genes set the number of rays and their spread. More and wider rays cost more.</source>
        <translation>Mais dois genes definem o número de raios e sua abertura. Mais raios e mais abertos custam mais.</translation>
    </message>
    <message>
        <source>Sexual</source>
        <translation>Sexuada</translation>
    </message>
    <message>
        <source>A parent mixes its genes and brain with those of the nearest hunter of its species in sight, if there is one.</source>
        <translation>Um genitor mistura seus genes e cérebro com os do caçador de sua espécie mais próximo à vista, se houver.</translation>
    </message>
    <message>
        <source>Eat one another</source>
        <translation>Comer uns aos outros</translation>
    </message>
    <message>
        <source>Large hunters eat the small ones of their own population.</source>
        <translation>Caçadores grandes comem os pequenos da própria população.</translation>
    </message>
    <message>
        <source>Start anew</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>After an extinction the population starts again from random genes.</source>
        <translation>Após uma extinção a população recomeça com genes aleatórios.</translation>
    </message>
    <message>
        <source>Weight mutation</source>
        <translation>Mutação de pesos</translation>
    </message>
    <message>
        <source>The chance that each weight and bias of a child&apos;s brain changes.</source>
        <translation>A chance de cada peso e viés do cérebro de um filhote mudar.</translation>
    </message>
    <message>
        <source>Weight step</source>
        <translation>Passo dos pesos</translation>
    </message>
    <message>
        <source>The standard deviation of such a change.</source>
        <translation>O desvio padrão de tal mudança.</translation>
    </message>
    <message>
        <source>Structure mutation</source>
        <translation>Mutação de estrutura</translation>
    </message>
    <message>
        <source>The chance that a child&apos;s brain gains, loses or alters a neuron, a connection or a gate.</source>
        <translation>A chance de o cérebro de um filhote ganhar, perder ou alterar um neurônio, uma conexão ou uma porta.</translation>
    </message>
    <message>
        <source>Most hidden neurons</source>
        <translation>Máximo de neurônios ocultos</translation>
    </message>
    <message>
        <source>A brain grows no more neurons than this, and no more than 128 connections plus 6 for each.</source>
        <translation>Um cérebro não desenvolve mais neurônios que isto, nem mais de 128 conexões mais 6 para cada um.</translation>
    </message>
    <message>
        <source>Species distance</source>
        <translation>Distância de espécie</translation>
    </message>
    <message>
        <source>How far a child&apos;s brain and body may be from the founder of a species for it to belong.</source>
        <translation>Quanto o cérebro e o corpo de um filhote podem diferir do fundador de uma espécie para pertencer a ela.</translation>
    </message>
    <message>
        <source>How many plants there are when none has been eaten.</source>
        <translation>Quantas plantas há quando nenhuma foi comida.</translation>
    </message>
    <message>
        <source>What a plant is worth to whoever eats it.</source>
        <translation>Quanto uma planta vale para quem a come.</translation>
    </message>
    <message>
        <source>The size of a plant.</source>
        <translation>O tamanho de uma planta.</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Manchas</translation>
    </message>
    <message>
        <source>The number of places where plants grow. With 0 they grow everywhere.</source>
        <translation>O número de lugares onde as plantas crescem. Com 0 elas crescem em toda parte.</translation>
    </message>
    <message>
        <source>Patch radius</source>
        <translation>Raio da mancha</translation>
    </message>
    <message>
        <source>The size of a patch.</source>
        <translation>O tamanho de uma mancha.</translation>
    </message>
    <message>
        <source>Patch life</source>
        <translation>Duração da mancha</translation>
    </message>
    <message>
        <source>How long plants regrow in one place before the patch moves. With 0 it never moves.</source>
        <translation>Por quanto tempo as plantas rebrotam em um lugar antes de a mancha se mover. Com 0 ela nunca se move.</translation>
    </message>
    <message>
        <source>Plants</source>
        <translation>Plantas</translation>
    </message>
    <message>
        <source>How many particles there are.</source>
        <translation>Quantas partículas há.</translation>
    </message>
    <message>
        <source>The number of species, which are of equal size and each have their own trail.</source>
        <translation>O número de espécies, que têm o mesmo tamanho e cada uma seu rastro.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>How the particles are arranged at the start.</source>
        <translation>Como as partículas são dispostas no início.</translation>
    </message>
    <message>
        <source>random</source>
        <translation>aleatório</translation>
    </message>
    <message>
        <source>point</source>
        <translation>ponto</translation>
    </message>
    <message>
        <source>disc</source>
        <translation>disco</translation>
    </message>
    <message>
        <source>ring_in</source>
        <translation>anel para dentro</translation>
    </message>
    <message>
        <source>ring_out</source>
        <translation>anel para fora</translation>
    </message>
    <message>
        <source>separate</source>
        <translation>separadas</translation>
    </message>
    <message>
        <source>How far ahead a particle reads the trail. It sets the scale of the network.</source>
        <translation>A que distância uma partícula lê o rastro. Define a escala da rede.</translation>
    </message>
    <message>
        <source>How far a particle turns in a step, towards the strongest trail.</source>
        <translation>Quanto uma partícula gira em um passo, rumo ao rastro mais forte.</translation>
    </message>
    <message>
        <source>How quickly a particle moves.</source>
        <translation>Com que rapidez uma partícula se move.</translation>
    </message>
    <message>
        <source>The trail that a moving particle lays in a second.</source>
        <translation>O rastro que uma partícula em movimento deixa em um segundo.</translation>
    </message>
    <message>
        <source>How quickly the trail spreads. At one over the time step, a cell becomes the mean of its 3 by 3 block in every step.</source>
        <translation>Com que rapidez o rastro se espalha. No inverso do passo de tempo, uma célula vira a média de seu bloco de 3 por 3 a cada passo.</translation>
    </message>
    <message>
        <source>How quickly the trail fades. At 6, a tenth goes in a step of 1/60 s.</source>
        <translation>Com que rapidez o rastro some. Com 6, um décimo se vai em um passo de 1/60 s.</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>Lotação</translation>
    </message>
    <message>
        <source>A particle cannot enter a cell that holds this many others. With 0 there is no limit, and the network collapses into ropes.</source>
        <translation>Uma partícula não pode entrar em uma célula com tantas outras. Com 0 não há limite, e a rede se reduz a cordas.</translation>
    </message>
    <message>
        <source>Avoidance</source>
        <translation>Aversão</translation>
    </message>
    <message>
        <source>How strongly a particle shuns the trails of other species.</source>
        <translation>Quanto uma partícula evita os rastros de outras espécies.</translation>
    </message>
    <message>
        <source>What a particle is worth to whoever eats it.</source>
        <translation>Quanto uma partícula vale para quem a come.</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Rastro</translation>
    </message>
    <message>
        <source>Drag to paint trail, which draws the mould.</source>
        <translation>Arraste para pintar rastro, que atrai o bolor.</translation>
    </message>
    <message>
        <source>Species, or empty for all</source>
        <translation>Espécie; vazio: todas</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Drag to paint particles of one species.</source>
        <translation>Arraste para pintar partículas de uma espécie.</translation>
    </message>
    <message>
        <source>as their trails</source>
        <translation>como seus rastros</translation>
    </message>
    <message>
        <source>Slime mould</source>
        <translation>Bolor limoso</translation>
    </message>
    <message>
        <source>Trail, total</source>
        <translation>Rastro, total</translation>
    </message>
    <message>
        <source>Trail contrast</source>
        <translation>Contraste do rastro</translation>
    </message>
    <message>
        <source>trail of species 0</source>
        <translation>rastro da espécie 0</translation>
    </message>
    <message>
        <source>trail of species 1</source>
        <translation>rastro da espécie 1</translation>
    </message>
    <message>
        <source>trail of species 2</source>
        <translation>rastro da espécie 2</translation>
    </message>
    <message>
        <source>trail of species 3</source>
        <translation>rastro da espécie 3</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Genitor</translation>
    </message>
    <message>
        <source>Regrowth</source>
        <translation>Reposição</translation>
    </message>
    <message>
        <source>How quickly the eaten are replaced, at random places, up to the count.</source>
        <translation>Com que rapidez os comidos são repostos, em lugares aleatórios, até a quantidade definida.</translation>
    </message>
    <message>
        <source>How near the others must be to be fled.</source>
        <translation>A que distância os outros devem estar para que se fuja deles.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>The strength of the link. A trail with a negative weight is shunned; for marks, it is the trail laid in a second.</source>
        <translation>A força do vínculo. Um rastro com peso negativo é evitado; ao marcar, é o rastro deixado em um segundo.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>The arena&apos;s size from left to right.</source>
        <translation>O tamanho da arena da esquerda para a direita.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>The arena&apos;s size from top to bottom.</source>
        <translation>O tamanho da arena de cima a baixo.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Agents bounce off a box, wrap round a torus, and are turned back by a circle.</source>
        <translation>Os agentes rebatem em uma caixa, dão a volta em um toro e são devolvidos por um círculo.</translation>
    </message>
    <message>
        <source>box</source>
        <translation>caixa</translation>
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
        <translation>Passo de tempo</translation>
    </message>
    <message>
        <source>The time that one step stands for.</source>
        <translation>O tempo que um passo representa.</translation>
    </message>
    <message>
        <source>Trail cell</source>
        <translation>Célula do rastro</translation>
    </message>
    <message>
        <source>The side of a cell in the fields that hold trails.</source>
        <translation>O lado de uma célula nos campos que guardam rastros.</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Filhotes</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Drag to add members of the chosen population.</source>
        <translation>Arraste para adicionar membros da população escolhida.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Drag to remove members of the chosen population, and their trail.</source>
        <translation>Arraste para remover membros da população escolhida e seu rastro.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Parede</translation>
    </message>
    <message>
        <source>Drag to build a wall.</source>
        <translation>Arraste para erguer uma parede.</translation>
    </message>
    <message>
        <source>Erase walls</source>
        <translation>Apagar paredes</translation>
    </message>
    <message>
        <source>Drag to remove walls.</source>
        <translation>Arraste para remover paredes.</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolução</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous: it may be %2 or %3; write a decimal point, and no thousands separators</source>
        <translation>“%1” é ambíguo: pode ser %2 ou %3; use ponto decimal e nenhum separador de milhares</translation>
    </message>
    <message>
        <source>%1: has more agents than the limit of %2</source>
        <translation>%1: tem mais agentes que o limite de %2</translation>
    </message>
    <message>
        <source>%1: a row may have at most %2 values</source>
        <translation>%1: uma linha pode ter no máximo %2 valores</translation>
    </message>
    <message>
        <source>ffmpeg has stopped</source>
        <translation>o ffmpeg parou</translation>
    </message>
    <message>
        <source>%1: would overwrite the input %2</source>
        <translation>%1: sobrescreveria a entrada %2</translation>
    </message>
    <message>
        <source>%1: holds no genome</source>
        <translation>%1: não contém nenhum genoma</translation>
    </message>
    <message>
        <source>%1: writing failed, and it ends at an earlier step: %2</source>
        <translation>%1: a gravação falhou e o arquivo termina em um passo anterior: %2</translation>
    </message>
    <message>
        <source>%1: this is no video&apos;s name; try one that ends in .mp4, .webm or .gif</source>
        <translation>%1: não é um nome de vídeo; tente um que termine em .mp4, .webm ou .gif</translation>
    </message>
    <message>
        <source>this job array has only the task %1; give --shard %1/N instead of auto</source>
        <translation>este array de jobs só tem a tarefa %1; informe --shard %1/N em vez de auto</translation>
    </message>
    <message>
        <source>run %1 (%2) has failed: %3</source>
        <translation>a execução %1 (%2) falhou: %3</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>não há memória suficiente</translation>
    </message>
    <message>
        <source>failed runs, which have no rows: %1</source>
        <translation>execuções com falha, que não têm linhas: %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semente %1</translation>
    </message>
    <message>
        <source>%1: holds shard %2 of this sweep, and this is shard %3/%4; put {shard} in --out, give --shard I/N, or delete the file</source>
        <translation>%1: contém a fatia %2 desta varredura, e esta é a fatia %3/%4; ponha {shard} em --out, informe --shard I/N ou apague o arquivo</translation>
    </message>
    <message>
        <source>%1: placed agents get new random brains; --release %2=FILE gives them the genomes that --genomes has written</source>
        <translation>%1: os agentes colocados recebem cérebros novos aleatórios; --release %2=FILE lhes dá os genomas que --genomes gravou</translation>
    </message>
    <message>
        <source>a step that took too long to wait for was abandoned</source>
        <translation>um passo que demorava demais foi abandonado</translation>
    </message>
    <message>
        <source>%1 have no genes</source>
        <translation>%1 não têm genes</translation>
    </message>
    <message>
        <source>%1: the unknown column &quot;%2&quot; was skipped; %3</source>
        <translation>%1: a coluna desconhecida “%2” foi ignorada; %3</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 não tem valor</translation>
    </message>
    <message>
        <source>%1: agents that were moved out of obstacles: %2</source>
        <translation>%1: agentes que foram retirados de obstáculos: %2</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>Ramo %1</translation>
    </message>
    <message>
        <source>that branch has been deleted</source>
        <translation>esse ramo foi apagado</translation>
    </message>
    <message>
        <source>there is no room for another branch; delete one in the Branches panel</source>
        <translation>não há espaço para outro ramo; apague um no painel Ramos</translation>
    </message>
    <message>
        <source>a branch may have at most %1 bookmarks</source>
        <translation>um ramo pode ter no máximo %1 marcadores</translation>
    </message>
    <message>
        <source>a command is invalid</source>
        <translation>um comando é inválido</translation>
    </message>
    <message>
        <source>a list is longer than it can be</source>
        <translation>uma lista é mais longa do que pode ser</translation>
    </message>
    <message>
        <source>its parts do not fit together</source>
        <translation>suas partes não se encaixam</translation>
    </message>
    <message>
        <source>the journal is damaged</source>
        <translation>o diário está danificado</translation>
    </message>
    <message>
        <source>this version of Biotope does not repeat the saved run exactly, so only the steps that were stored whole can be shown: %1</source>
        <translation>esta versão do Biotope não repete exatamente a execução salva, então só podem ser mostrados os passos guardados por inteiro: %1</translation>
    </message>
    <message>
        <source>its run has the steps %1 to %2, and not %3</source>
        <translation>sua execução tem os passos %1 a %2, e não o %3</translation>
    </message>
    <message>
        <source>step %1 was taken on a graphics card and cannot be repeated; these were stored: %2</source>
        <translation>o passo %1 foi dado em uma placa gráfica e não pode ser repetido; estes foram guardados: %2</translation>
    </message>
    <message>
        <source>the only branch cannot be deleted</source>
        <translation>o único ramo não pode ser apagado</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>o nome</translation>
    </message>
    <message>
        <source>the change of %1</source>
        <translation>a mudança de %1</translation>
    </message>
    <message>
        <source>the change of the walls</source>
        <translation>a mudança das paredes</translation>
    </message>
    <message>
        <source>the change of the links</source>
        <translation>a mudança dos vínculos</translation>
    </message>
    <message>
        <source>the renaming of %1</source>
        <translation>a renomeação de %1</translation>
    </message>
    <message>
        <source>the adding of %1</source>
        <translation>a adição de %1</translation>
    </message>
    <message>
        <source>the removal of %1</source>
        <translation>a remoção de %1</translation>
    </message>
    <message>
        <source>the stroke on %1</source>
        <translation>o traço em %1</translation>
    </message>
    <message>
        <source>the change to a creature</source>
        <translation>a mudança em uma criatura</translation>
    </message>
    <message>
        <source>the restart</source>
        <translation>o reinício</translation>
    </message>
    <message>
        <source>%1, by going back to step %2</source>
        <translation>%1, voltando ao passo %2</translation>
    </message>
    <message>
        <source>the graphics card cannot step a world with zones, events or cycles</source>
        <translation>a placa de vídeo não pode calcular um mundo com zonas, eventos ou ciclos</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a list of %2 numbers here, not of %3</source>
        <translation>&quot;%1&quot; precisa aqui de uma lista de %2 números, não de %3</translation>
    </message>
    <message>
        <source>a zone has only one of %1</source>
        <translation>uma zona tem só um de %1</translation>
    </message>
    <message>
        <source>a zone needs a name, and one of %1</source>
        <translation>uma zona precisa de um nome e de um de %1</translation>
    </message>
    <message>
        <source>this cycle lacks %1</source>
        <translation>falta %1 neste ciclo</translation>
    </message>
    <message>
        <source>an event needs a step, as in at = 600</source>
        <translation>um evento precisa de um passo, como em at = 600</translation>
    </message>
    <message>
        <source>this is not a whole PNG picture (%1)</source>
        <translation>isto não é uma imagem PNG completa (%1)</translation>
    </message>
    <message>
        <source>a picture may have at most %1 pixels on a side, and this has %2 by %3</source>
        <translation>uma imagem pode ter no máximo %1 pixels de lado, e esta tem %2 por %3</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Grama</translation>
    </message>
    <message>
        <source>Plants that grow back, for grazers and ants.</source>
        <translation>Plantas que rebrotam, para herbívoros e formigas.</translation>
    </message>
    <message>
        <source>Grazers</source>
        <translation>Herbívoros</translation>
    </message>
    <message>
        <source>Evolving creatures that live on grass and algae.</source>
        <translation>Criaturas que evoluem e vivem de grama e algas.</translation>
    </message>
    <message>
        <source>Predators</source>
        <translation>Predadores</translation>
    </message>
    <message>
        <source>Evolving creatures that live on grazers, flocks and fish.</source>
        <translation>Criaturas que evoluem e vivem de herbívoros, bandos e peixes.</translation>
    </message>
    <message>
        <source>Birds that wheel together, and flee predators.</source>
        <translation>Aves que giram juntas e fogem dos predadores.</translation>
    </message>
    <message>
        <source>Mould</source>
        <translation>Bolor</translation>
    </message>
    <message>
        <source>A slime mould that weaves a network between the grass.</source>
        <translation>Um bolor que tece uma rede entre a grama.</translation>
    </message>
    <message>
        <source>Drifting colonies that divide.</source>
        <translation>Colônias à deriva que se dividem.</translation>
    </message>
    <message>
        <source>Schools that live on algae, and flee predators.</source>
        <translation>Cardumes que vivem de algas e fogem dos predadores.</translation>
    </message>
    <message>
        <source>A nest that gathers grass along its trails.</source>
        <translation>Um ninho que recolhe grama por seus rastros.</translation>
    </message>
    <message>
        <source>%1 are a list, so each begins with [[%1]] in double brackets</source>
        <translation>%1 é uma lista, então cada item começa com [[%1]] em colchetes duplos</translation>
    </message>
    <message>
        <source>an event is written STEP:KEY=VALUE, not &quot;%1&quot;</source>
        <translation>um evento se escreve PASSO:CHAVE=VALOR, não &quot;%1&quot;</translation>
    </message>
    <message>
        <source>step %1 has passed, for this world is at step %2</source>
        <translation>o passo %1 já passou, pois este mundo está no passo %2</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimento</translation>
    </message>
    <message>
        <source>As food</source>
        <translation>Como alimento</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Rumo</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corpo</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Sentidos</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Desenho</translation>
    </message>
    <message>
        <source>it began with agents that were placed, or from a saved world</source>
        <translation>começou com agentes colocados ou de um mundo salvo</translation>
    </message>
    <message>
        <source>some of its steps were taken on a graphics card, or have been forgotten</source>
        <translation>alguns passos foram dados numa placa de vídeo ou foram esquecidos</translation>
    </message>
    <message>
        <source>at step %1 it was edited in a way that no event can express</source>
        <translation>no passo %1 houve uma edição que nenhum evento pode expressar</translation>
    </message>
    <message>
        <source>its settings were changed, and the snapshot does not say when</source>
        <translation>seus ajustes mudaram, e o arquivo não diz quando</translation>
    </message>
    <message>
        <source>a population was removed before it began, which changes the others&apos; random numbers</source>
        <translation>uma população foi removida antes do início, o que muda os números aleatórios das outras</translation>
    </message>
    <message>
        <source>the change of the zones</source>
        <translation>a mudança das zonas</translation>
    </message>
    <message>
        <source>the change of the schedule</source>
        <translation>a mudança do cronograma</translation>
    </message>
    <message>
        <source>a zone&apos;s coordinates must be within %1</source>
        <translation>as coordenadas de uma zona devem estar dentro de %1</translation>
    </message>
    <message>
        <source>a rectangle is [left, top, right, bottom], with left less than right and top less than bottom</source>
        <translation>um retângulo é [esquerda, topo, direita, base], com esquerda menor que direita e topo menor que base</translation>
    </message>
    <message>
        <source>a disc is [x, y, radius], with a radius above 0</source>
        <translation>um disco é [x, y, raio], com um raio maior que 0</translation>
    </message>
    <message>
        <source>a polygon has from 3 to %1 corners, each written [x, y]</source>
        <translation>um polígono tem de 3 a %1 vértices, cada um escrito [x, y]</translation>
    </message>
    <message>
        <source>this polygon is no area, because its sides cross</source>
        <translation>este polígono não é uma área, porque seus lados se cruzam</translation>
    </message>
    <message>
        <source>this polygon is no area, because its corners are on one line</source>
        <translation>este polígono não é uma área, porque seus vértices estão em linha</translation>
    </message>
    <message>
        <source>a painted zone has from 1 to %1 strokes, each written [x1, y1, x2, y2, radius], and the first cannot erase</source>
        <translation>uma zona pintada tem de 1 a %1 traços, cada um escrito [x1, y1, x2, y2, raio], e o primeiro não pode apagar</translation>
    </message>
    <message>
        <source>rename the population &quot;%1&quot; first, because files have a list of that name</source>
        <translation>renomeie primeiro a população &quot;%1&quot;, porque os arquivos têm uma lista com esse nome</translation>
    </message>
    <message>
        <source>a world may have at most %1 zones, %2 events and %3 cycles</source>
        <translation>um mundo pode ter no máximo %1 zonas, %2 eventos e %3 ciclos</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name: use up to 40 letters, digits, spaces, _ and -</source>
        <translation>&quot;%1&quot; não pode ser um nome: use até 40 letras, dígitos, espaços, _ e -</translation>
    </message>
    <message>
        <source>a world&apos;s pictures may have at most %1 pixels together</source>
        <translation>as imagens de um mundo podem somar no máximo %1 pixels</translation>
    </message>
    <message>
        <source>a cycle cannot drive another cycle</source>
        <translation>um ciclo não pode mover outro ciclo</translation>
    </message>
    <message>
        <source>an event needs set, add, remove or cull</source>
        <translation>um evento precisa de set, add, remove ou cull</translation>
    </message>
    <message>
        <source>%1 cannot change while the world runs, so no event or cycle can set it</source>
        <translation>%1 não pode mudar com o mundo em andamento, então nenhum evento ou ciclo pode defini-lo</translation>
    </message>
    <message>
        <source>nobody can start in the zone &quot;%1&quot;, because none of it is in the arena</source>
        <translation>ninguém pode começar na zona &quot;%1&quot;, porque ela fica fora da arena</translation>
    </message>
    <message>
        <source>the picture of &quot;%1&quot; is too grainy to be solid: its bright parts may have a border of at most %2 pixels</source>
        <translation>a imagem de &quot;%1&quot; é granulada demais para ser sólida: a borda de suas partes claras pode ter no máximo %2 pixels</translation>
    </message>
    <message>
        <source>a cycle drives %1; set cycles.%2.low and cycles.%2.high instead</source>
        <translation>um ciclo move %1; defina cycles.%2.low e cycles.%2.high em vez disso</translation>
    </message>
    <message>
        <source>there is no zone &quot;%1&quot;; %2</source>
        <translation>não há zona &quot;%1&quot;; %2</translation>
    </message>
    <message>
        <source>this world has no zones</source>
        <translation>este mundo não tem zonas</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólida</translation>
    </message>
    <message>
        <source>Nothing enters solid ground, or sees through it.</source>
        <translation>Nada entra em terreno sólido nem vê através dele.</translation>
    </message>
    <message>
        <source>Current to the right</source>
        <translation>Corrente para a direita</translation>
    </message>
    <message>
        <source>How quickly the water carries along all that is not rooted.</source>
        <translation>A rapidez com que a água arrasta tudo o que não tem raízes.</translation>
    </message>
    <message>
        <source>Current downward</source>
        <translation>Corrente para baixo</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>The steps that one round of the cycle takes.</source>
        <translation>Os passos que dura uma volta do ciclo.</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>passos</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>The share of a period that has passed at the start.</source>
        <translation>A parte de um período que já passou no início.</translation>
    </message>
    <message>
        <source>A sine starts at its mean, and rises. A square is high for half a period, and then low.</source>
        <translation>Um seno começa na média e sobe. Uma onda quadrada fica alta por meio período, e depois baixa.</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>seno</translation>
    </message>
    <message>
        <source>square</source>
        <translation>quadrada</translation>
    </message>
    <message>
        <source>How many newcomers arrive.</source>
        <translation>Quantos chegam.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>How many are taken away, by lot.</source>
        <translation>Quantos são removidos, por sorteio.</translation>
    </message>
    <message>
        <source>Remove a share</source>
        <translation>Remover uma parte</translation>
    </message>
    <message>
        <source>The share that is taken away, by lot.</source>
        <translation>A parte que é removida, por sorteio.</translation>
    </message>
    <message>
        <source>%1 cannot vary by place; these can: %2</source>
        <translation>%1 não pode variar por lugar; estes podem: %2</translation>
    </message>
    <message>
        <source>%1 cannot vary by place</source>
        <translation>%1 não pode variar por lugar</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Começa em</translation>
    </message>
    <message>
        <source>The zone in which the population starts, and starts anew.</source>
        <translation>A zona em que a população começa e recomeça.</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>qualquer lugar</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Baixo</translation>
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
        <translation>Passo</translation>
    </message>
    <message>
        <source>The event happens once this many steps have been taken.</source>
        <translation>O evento ocorre após este número de passos.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a population: begin with a letter, and use up to 40 letters, digits, spaces, _ and -</source>
        <translation>&quot;%1&quot; não pode nomear uma população: comece com uma letra e use até 40 letras, dígitos, espaços, _ e -</translation>
    </message>
    <message>
        <source>%1 eats %2</source>
        <translation>%1 come %2</translation>
    </message>
    <message>
        <source>%1 flees %2</source>
        <translation>%1 foge de %2</translation>
    </message>
    <message>
        <source>%1 follows %2</source>
        <translation>%1 segue %2</translation>
    </message>
    <message>
        <source>%1 marks %2</source>
        <translation>%1 marca %2</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Resolução</translation>
    </message>
    <message>
        <source>Soft edge</source>
        <translation>Borda suave</translation>
    </message>
    <message>
        <source>How far beyond its border the zone fades out.</source>
        <translation>Até onde a zona se esvai além de sua borda.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Comprimento</translation>
    </message>
    <message>
        <source>Rest angle</source>
        <translation>Ângulo de repouso</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Flexão</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganho</translation>
    </message>
    <message>
        <source>its parent must be an earlier limb, not %1</source>
        <translation>deve pender de um membro anterior, não de %1</translation>
    </message>
    <message>
        <source>a body has from 1 to %1 limbs, not %2</source>
        <translation>um corpo tem de 1 a %1 membros, não %2</translation>
    </message>
    <message>
        <source>limb %1: %2</source>
        <translation>membro %1: %2</translation>
    </message>
    <message>
        <source>Swimmers</source>
        <translation>Nadadores</translation>
    </message>
    <message>
        <source>Jointed creatures that must learn to swim to the grass.</source>
        <translation>Criaturas articuladas que precisam aprender a nadar até a grama.</translation>
    </message>
    <message>
        <source>Turns towards %1.</source>
        <translation>Vira em direção a %1.</translation>
    </message>
    <message>
        <source>Turns away from %1.</source>
        <translation>Afasta-se de %1.</translation>
    </message>
    <message>
        <source>Turns towards %1 ahead.</source>
        <translation>Vira em direção a %1 à frente.</translation>
    </message>
    <message>
        <source>Turns away from %1 ahead.</source>
        <translation>Afasta-se de %1 à frente.</translation>
    </message>
    <message>
        <source>Turns towards %1 behind it.</source>
        <translation>Vira em direção a %1 atrás.</translation>
    </message>
    <message>
        <source>Turns away from %1 behind it.</source>
        <translation>Afasta-se de %1 atrás.</translation>
    </message>
    <message>
        <source>Speeds up near %1.</source>
        <translation>Acelera perto de %1.</translation>
    </message>
    <message>
        <source>Slows down near %1.</source>
        <translation>Desacelera perto de %1.</translation>
    </message>
    <message>
        <source>Ignores %1.</source>
        <translation>Ignora %1.</translation>
    </message>
    <message>
        <source>Reacts to %1, but in no one direction.</source>
        <translation>Reage a %1, mas sem direção clara.</translation>
    </message>
    <message>
        <source>threats</source>
        <translation>ameaças</translation>
    </message>
    <message>
        <source>With nothing in sight, it hardly moves.</source>
        <translation>Sem nada à vista, mal se move.</translation>
    </message>
    <message>
        <source>With nothing in sight, it circles to the left.</source>
        <translation>Sem nada à vista, circula para a esquerda.</translation>
    </message>
    <message>
        <source>With nothing in sight, it goes straight on.</source>
        <translation>Sem nada à vista, segue reto.</translation>
    </message>
    <message>
        <source>With nothing in sight, it circles to the right.</source>
        <translation>Sem nada à vista, circula para a direita.</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>frente</translation>
    </message>
    <message>
        <source>ahead right</source>
        <translation>frente direita</translation>
    </message>
    <message>
        <source>right</source>
        <translation>direita</translation>
    </message>
    <message>
        <source>behind right</source>
        <translation>trás direita</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>trás</translation>
    </message>
    <message>
        <source>behind left</source>
        <translation>trás esquerda</translation>
    </message>
    <message>
        <source>left</source>
        <translation>esquerda</translation>
    </message>
    <message>
        <source>ahead left</source>
        <translation>frente esquerda</translation>
    </message>
    <message>
        <source>ray %1</source>
        <translation>raio %1</translation>
    </message>
    <message>
        <source>this brain has %1 inputs and %2 outputs, but hunters need %3 or %4, and 2</source>
        <translation>este cérebro tem %1 entradas e %2 saídas, mas caçadores precisam de %3 ou %4, e 2</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Olhos</translation>
    </message>
    <message>
        <source>A ray meets only what lies on it. A sector takes in all that lies in its direction, with a channel for each class of thing.</source>
        <translation>Um raio só encontra o que está sobre ele. Um setor abrange tudo em sua direção, com um canal para cada classe de coisa.</translation>
    </message>
    <message>
        <source>rays</source>
        <translation>raios</translation>
    </message>
    <message>
        <source>sectors</source>
        <translation>setores</translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation>Simétrico</translation>
    </message>
    <message>
        <source>The brain also runs on the mirror image of what it sees, so what it learns for one side holds for both.</source>
        <translation>O cérebro também processa a imagem espelhada do que vê, então o que aprende para um lado vale para ambos.</translation>
    </message>
    <message>
        <source>Net speed</source>
        <translation>Velocidade líquida</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmentos</translation>
    </message>
    <message>
        <source>steer</source>
        <translation>leme</translation>
    </message>
    <message>
        <source>effort</source>
        <translation>esforço</translation>
    </message>
    <message>
        <source>this brain has %1 inputs and %2 outputs, but swimmers need %3 and 2</source>
        <translation>este cérebro tem %1 entradas e %2 saídas, mas nadadores precisam de %3 e 2</translation>
    </message>
    <message>
        <source>a swimmer lacks its body or its brain</source>
        <translation>falta o corpo ou o cérebro de um nadador</translation>
    </message>
    <message>
        <source>Net speed, mean</source>
        <translation>Velocidade líquida, média</translation>
    </message>
    <message>
        <source>Segments, mean</source>
        <translation>Segmentos, média</translation>
    </message>
    <message>
        <source>Share with pairs</source>
        <translation>Proporção com pares</translation>
    </message>
    <message>
        <source>How many swimmers with random bodies the world starts with.</source>
        <translation>Com quantos nadadores de corpo aleatório o mundo começa.</translation>
    </message>
    <message>
        <source>The chance that each number of a child&apos;s body changes a little.</source>
        <translation>A chance de cada número do corpo de um filhote mudar um pouco.</translation>
    </message>
    <message>
        <source>Limb mutation</source>
        <translation>Mutação de membros</translation>
    </message>
    <message>
        <source>The chance that a child gains or loses a limb, or that one becomes or stops being a pair.</source>
        <translation>A chance de um filhote ganhar ou perder um membro, ou de um virar ou deixar de ser um par.</translation>
    </message>
    <message>
        <source>Thickness of the water</source>
        <translation>Espessura da água</translation>
    </message>
    <message>
        <source>Thick water makes the same stroke cost more. It does not change how far the stroke leads.</source>
        <translation>Em água espessa a mesma braçada custa mais. Não muda o quanto ela avança.</translation>
    </message>
    <message>
        <source>Grip of the water</source>
        <translation>Aderência da água</translation>
    </message>
    <message>
        <source>How many times a limb&apos;s drag along itself its drag sideways is. At 1, nothing can swim.</source>
        <translation>Quantas vezes o arrasto lateral de um membro é maior que o longitudinal. Com 1, nada consegue nadar.</translation>
    </message>
    <message>
        <source>Cost of living</source>
        <translation>Custo de viver</translation>
    </message>
    <message>
        <source>The energy that any swimmer loses in a second.</source>
        <translation>A energia que qualquer nadador perde em um segundo.</translation>
    </message>
    <message>
        <source>Cost of length</source>
        <translation>Custo do comprimento</translation>
    </message>
    <message>
        <source>The energy that each unit of length of its limbs costs in a second.</source>
        <translation>A energia que cada unidade de comprimento dos membros custa por segundo.</translation>
    </message>
    <message>
        <source>Cost of strokes</source>
        <translation>Custo das braçadas</translation>
    </message>
    <message>
        <source>The energy that a million units of work against the water cost.</source>
        <translation>A energia que custa um milhão de unidades de trabalho contra a água.</translation>
    </message>
    <message>
        <source>How many times its prey&apos;s food a swimmer gains. Plants and algae give all of theirs.</source>
        <translation>Quantas vezes o alimento da presa um nadador ganha. Plantas e algas dão todo o seu.</translation>
    </message>
    <message>
        <source>Energy at birth</source>
        <translation>Energia ao nascer</translation>
    </message>
    <message>
        <source>What a parent hands to a child, as soon as it has twice this.</source>
        <translation>O que um genitor dá a um filhote, assim que tem o dobro.</translation>
    </message>
    <message>
        <source>The age at which a swimmer dies. With 0 none dies of age.</source>
        <translation>A idade em que um nadador morre. Com 0 nenhum morre de velhice.</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>Boca</translation>
    </message>
    <message>
        <source>The radius of the head, with which a swimmer eats and by which it is caught.</source>
        <translation>O raio da cabeça, com a qual um nadador come e pela qual é pego.</translation>
    </message>
    <message>
        <source>Eat head first</source>
        <translation>Comer de frente</translation>
    </message>
    <message>
        <source>How far a swimmer senses food, threats and walls.</source>
        <translation>Até onde um nadador percebe alimento, ameaças e muros.</translation>
    </message>
    <message>
        <source>How far a child&apos;s body may be from the founder of a species for it to belong.</source>
        <translation>Quanto o corpo de um filhote pode diferir do fundador de uma espécie para pertencer a ela.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequência</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>ate %1 #%2</source>
        <translation>comeu %1 #%2</translation>
    </message>
    <message>
        <source>bore #%1</source>
        <translation>gerou #%1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Passo %1</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Born at step</source>
        <translation>Nasceu no passo</translation>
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
        <translation>Filhotes vivos</translation>
    </message>
    <message>
        <source>a brain with %1 inputs was adapted to the %2 of these %3, and will not behave quite as it did</source>
        <translation>um cérebro de %1 entradas foi adaptado às %2 destes %3, e não se comportará exatamente como antes</translation>
    </message>
    <message>
        <source>Blind to</source>
        <translation>Cego a</translation>
    </message>
    <message>
        <source>A class of things that reads as empty, to measure what seeing it is worth.</source>
        <translation>Uma classe de coisas lida como vazio, para medir quanto vale vê-la.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>A swimmer eats only while it makes headway, so none gains by swimming tail first.</source>
        <translation>Um nadador só come enquanto avança, então nenhum ganha nadando de ré.</translation>
    </message>
    <message>
        <source>the graphics card cannot step a world with written rules</source>
        <translation>a placa de vídeo não pode calcular um mundo com regras escritas</translation>
    </message>
    <message>
        <source>unknown field &quot;%1&quot;; %2</source>
        <translation>campo desconhecido “%1”; %2</translation>
    </message>
    <message>
        <source>it has no Agent or Field, so there is nothing to run; a Trait needs a scenario that gives it to a population</source>
        <translation>não tem Agent nem Field, então não há o que executar; um Trait precisa de um cenário que o dê a uma população</translation>
    </message>
    <message>
        <source>a world may have at most %1 files of rules</source>
        <translation>um mundo pode ter no máximo %1 arquivos de regras</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a .rules file beside a scenario&apos;s file</source>
        <translation>“%1” não é um arquivo .rules ao lado do arquivo de um cenário</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be called, with brackets: %1(…)</source>
        <translation>“%1” deve ser chamado com parênteses: %1(…)</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;, such as &quot;%2 = state(0.0)&quot; would declare; %3</source>
        <translation>%1 não tem “%2”, como “%2 = state(0.0)” declararia; %3</translation>
    </message>
    <message>
        <source>each %1 has its own &quot;%2&quot;; read it from self, or from one that near() finds</source>
        <translation>cada %1 tem seu próprio “%2”; leia-o de self ou de um que near() encontre</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds %2, and this is a decimal number; declare it as state(0.0), or round the value with int()</source>
        <translation>“%1” guarda %2, e isto é um número decimal; declare-o como state(0.0) ou arredonde o valor com int()</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;</source>
        <translation>%1 não tem “%2”</translation>
    </message>
    <message>
        <source>rules cannot change &quot;%1&quot;; what each changes for itself is declared with state()</source>
        <translation>as regras não podem mudar “%1”; o que cada um muda para si é declarado com state()</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used like this here, but only in: %2</source>
        <translation>“%1” não pode ser usado assim aqui, mas só em: %2</translation>
    </message>
    <message>
        <source>a cell has 8 neighbours, or 4</source>
        <translation>uma célula tem 8 vizinhas, ou 4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a parameter, as in %1 = param(%2)</source>
        <translation>“%1” deve ser um parâmetro, como em %1 = param(%2)</translation>
    </message>
    <message>
        <source>this must be a Field&apos;s state that holds decimal numbers, such as Grass.height</source>
        <translation>isto deve ser um estado de um Field com números decimais, como Grass.height</translation>
    </message>
    <message>
        <source>this needs an &quot;if&quot; before it, indented just as far</source>
        <translation>isto precisa de um “if” antes, com o mesmo recuo</translation>
    </message>
    <message>
        <source>tabs and spaces are mixed here; indent with one or the other</source>
        <translation>aqui há tabulações e espaços misturados; use só um dos dois</translation>
    </message>
    <message>
        <source>this line is indented differently from the lines around it; line it up with them</source>
        <translation>esta linha tem recuo diferente das vizinhas; alinhe-a com elas</translation>
    </message>
    <message>
        <source>this is nested more than %1 deep; split it up</source>
        <translation>isto tem mais de %1 níveis de aninhamento; divida-o</translation>
    </message>
    <message>
        <source>an indented line must follow this one; write &quot;pass&quot; if there is nothing to do</source>
        <translation>uma linha com recuo deve vir depois desta; escreva “pass” se não há nada a fazer</translation>
    </message>
    <message>
        <source>nothing ever runs &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>nada executa “%1”; você quis dizer “%2”?</translation>
    </message>
    <message>
        <source>a Field cannot have traits; write the rules into its class</source>
        <translation>um Field não pode ter traços; escreva as regras na classe dele</translation>
    </message>
    <message>
        <source>unknown trait &quot;%1&quot;; %2</source>
        <translation>traço desconhecido “%1”; %2</translation>
    </message>
    <message>
        <source>a file of rules may have at most %1 bytes</source>
        <translation>um arquivo de regras pode ter no máximo %1 bytes</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is declared twice; give one of them another name</source>
        <translation>“%1” é declarado duas vezes; dê outro nome a um deles</translation>
    </message>
    <message>
        <source>a class holds only declarations and methods; put this into a method, such as &quot;def step(self):&quot;</source>
        <translation>uma classe só contém declarações e métodos; ponha isto em um método, como “def step(self):”</translation>
    </message>
    <message>
        <source>a method must follow this line</source>
        <translation>um método deve vir depois desta linha</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning already; choose another name</source>
        <translation>“%1” já tem um significado; escolha outro nome</translation>
    </message>
    <message>
        <source>a class may declare at most %1 names</source>
        <translation>uma classe pode declarar no máximo %1 nomes</translation>
    </message>
    <message>
        <source>a method&apos;s first parameter is self, as in &quot;def %1(self):&quot;</source>
        <translation>o primeiro parâmetro de um método é self, como em “def %1(self):”</translation>
    </message>
    <message>
        <source>this must be %1, but it is %2</source>
        <translation>isto deve ser %1, mas é %2</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>um número</translation>
    </message>
    <message>
        <source>this must be from %1 to %2</source>
        <translation>isto deve estar entre %1 e %2</translation>
    </message>
    <message>
        <source>the number of values is wrong; write it as in %1</source>
        <translation>o número de valores está errado; escreva como em %1</translation>
    </message>
    <message>
        <source>the lowest value must be under the highest, and the first value between them</source>
        <translation>o valor mínimo deve ser menor que o máximo, e o primeiro deve ficar entre eles</translation>
    </message>
    <message>
        <source>cells do not breed, and so have no genes; use state()</source>
        <translation>as células não se reproduzem e não têm genes; use state()</translation>
    </message>
    <message>
        <source>only classes, functions and constants stand at the left margin; indent this into a method</source>
        <translation>na margem esquerda só ficam classes, funções e constantes; recue isto para dentro de um método</translation>
    </message>
    <message>
        <source>a world may have at most %1 classes</source>
        <translation>um mundo pode ter no máximo %1 classes</translation>
    </message>
    <message>
        <source>unknown population &quot;%1&quot;; %2</source>
        <translation>população desconhecida “%1”; %2</translation>
    </message>
    <message>
        <source>this line needs a population of &quot;%1&quot;, and the world would have none</source>
        <translation>esta linha precisa de uma população de “%1”, e o mundo não teria nenhuma</translation>
    </message>
    <message>
        <source>a trait can read &quot;%1&quot; of %2, but not change it</source>
        <translation>um traço pode ler “%1” de %2, mas não mudá-lo</translation>
    </message>
    <message>
        <source>mix() takes two colours such as &quot;#ff8800&quot;, two numbers or two vectors</source>
        <translation>mix() recebe duas cores como &quot;#ff8800&quot;, dois números ou dois vetores</translation>
    </message>
    <message>
        <source>a colour is written as &quot;#ff8800&quot;, or made by mix(), rgb() or hue()</source>
        <translation>uma cor é escrita como &quot;#ff8800&quot; ou criada com mix(), rgb() ou hue()</translation>
    </message>
    <message>
        <source>whole numbers end at %1; write a larger one with a decimal point</source>
        <translation>os inteiros terminam em %1; escreva um maior com ponto decimal</translation>
    </message>
    <message>
        <source>the shape is a name in quotes, as in shape = &quot;arrow&quot;; %1</source>
        <translation>a forma é um nome entre aspas, como em shape = &quot;arrow&quot;; %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must return a number, but it gives %2</source>
        <translation>“%1” deve devolver um número, mas dá %2</translation>
    </message>
    <message>
        <source>there would be %1 cells to occupy, but the limit is %2; shrink the world or raise &quot;cell&quot;</source>
        <translation>haveria %1 células a ocupar, mas o limite é %2; reduza o mundo ou aumente “cell”</translation>
    </message>
    <message>
        <source>rules import nothing; remove this line, for sqrt, sin, random and the like are there already</source>
        <translation>as regras não importam nada; remova esta linha, pois sqrt, sin, random e afins já existem</translation>
    </message>
    <message>
        <source>rules are a small part of Python, and have no &quot;%1&quot;</source>
        <translation>as regras são uma pequena parte do Python e não têm “%1”</translation>
    </message>
    <message>
        <source>this bracket closes nothing; remove it, or open one before it</source>
        <translation>este parêntese não fecha nada; remova-o ou abra um antes</translation>
    </message>
    <message>
        <source>the line should end here; is an operator such as + or * missing?</source>
        <translation>a linha deveria terminar aqui; falta um operador como + ou *?</translation>
    </message>
    <message>
        <source>the character U+%1 cannot stand here; word processors put in such quotes, dashes and spaces, so type it anew</source>
        <translation>o caractere U+%1 não pode ficar aqui; editores de texto inserem tais aspas, traços e espaços, então digite-o de novo</translation>
    </message>
    <message>
        <source>a value is missing here, such as a number or a name</source>
        <translation>falta um valor aqui, como um número ou um nome</translation>
    </message>
    <message>
        <source>a name is missing here</source>
        <translation>falta um nome aqui</translation>
    </message>
    <message>
        <source>a single = assigns; compare with ==</source>
        <translation>um só = atribui; compare com ==</translation>
    </message>
    <message>
        <source>a colon is missing here</source>
        <translation>faltam dois-pontos aqui</translation>
    </message>
    <message>
        <source>this bracket is not closed, or a comma or an operator is missing inside it</source>
        <translation>este parêntese não é fechado, ou falta uma vírgula ou um operador dentro dele</translation>
    </message>
    <message>
        <source>brackets must follow a function&apos;s name, as in &quot;def step(self):&quot;</source>
        <translation>o nome de uma função deve ser seguido de parênteses, como em “def step(self):”</translation>
    </message>
    <message>
        <source>this text has no closing quote</source>
        <translation>este texto não tem aspas de fechamento</translation>
    </message>
    <message>
        <source>a letter cannot follow a number; to multiply, write 2 * x</source>
        <translation>uma letra não pode vir depois de um número; para multiplicar, escreva 2 * x</translation>
    </message>
    <message>
        <source>&quot;in&quot; is missing here, as in &quot;for other in self.near(10):&quot;</source>
        <translation>falta “in” aqui, como em “for other in self.near(10):”</translation>
    </message>
    <message>
        <source>&quot;else&quot; is missing here, as in &quot;1 if hungry else 0&quot;</source>
        <translation>falta “else” aqui, como em “1 if hungry else 0”</translation>
    </message>
    <message>
        <source>a declaration cannot use &quot;%1&quot;; work the value out in &quot;def start(self):&quot;</source>
        <translation>uma declaração não pode usar “%1”; calcule o valor em “def start(self):”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot join %2 and %3; make a vector with vec(x, y), or a number with length(v), v.x or v.y</source>
        <translation>“%1” não pode juntar %2 e %3; crie um vetor com vec(x, y), ou um número com length(v), v.x ou v.y</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot join %2 and %3</source>
        <translation>“%1” não pode juntar %2 e %3</translation>
    </message>
    <message>
        <source>True or False</source>
        <translation>True ou False</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>um número inteiro</translation>
    </message>
    <message>
        <source>a decimal number</source>
        <translation>um número decimal</translation>
    </message>
    <message>
        <source>a vector</source>
        <translation>um vetor</translation>
    </message>
    <message>
        <source>a colour</source>
        <translation>uma cor</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>um texto</translation>
    </message>
    <message>
        <source>an agent</source>
        <translation>um agente</translation>
    </message>
    <message>
        <source>several cells</source>
        <translation>várias células</translation>
    </message>
    <message>
        <source>a range</source>
        <translation>um intervalo</translation>
    </message>
    <message>
        <source>a class</source>
        <translation>uma classe</translation>
    </message>
    <message>
        <source>a value that is missing, or of another type, in some cases</source>
        <translation>um valor que em alguns casos falta ou é de outro tipo</translation>
    </message>
    <message>
        <source>this must be a vector, such as vec(x, y), but it is %1</source>
        <translation>isto deve ser um vetor, como vec(x, y), mas é %1</translation>
    </message>
    <message>
        <source>&quot;is&quot; only compares agents and None; compare numbers with ==</source>
        <translation>“is” só compara agentes e None; compare números com ==</translation>
    </message>
    <message>
        <source>A kind of creature.</source>
        <translation>Um tipo de criatura.</translation>
    </message>
    <message>
        <source>A grid of square cells over the arena.</source>
        <translation>Uma grade de células quadradas sobre a arena.</translation>
    </message>
    <message>
        <source>Columns and rules that any population can be given.</source>
        <translation>Colunas e regras que podem ser dadas a qualquer população.</translation>
    </message>
    <message>
        <source>A slider, which zones, events and sweeps can vary.</source>
        <translation>Um controle, que zonas, eventos e varreduras podem variar.</translation>
    </message>
    <message>
        <source>A value that each has for itself, and may change.</source>
        <translation>Um valor que cada um tem para si e pode mudar.</translation>
    </message>
    <message>
        <source>A value that children inherit, with mutation.</source>
        <translation>Um valor que os filhos herdam, com mutação.</translation>
    </message>
    <message>
        <source>Makes a statistic of the next method: its mean over all.</source>
        <translation>Faz do método seguinte uma estatística: sua média entre todos.</translation>
    </message>
    <message>
        <source>Makes a statistic of the next method: its sum over all.</source>
        <translation>Faz do método seguinte uma estatística: sua soma entre todos.</translation>
    </message>
    <message>
        <source>How many there are at the start.</source>
        <translation>Quantos há no início.</translation>
    </message>
    <message>
        <source>The side of a cell.</source>
        <translation>O lado de uma célula.</translation>
    </message>
    <message>
        <source>How far a child&apos;s gene strays, as a share of its range.</source>
        <translation>Quanto o gene de um filho se desvia, como fração de seu intervalo.</translation>
    </message>
    <message>
        <source>Runs once for each that has no parent.</source>
        <translation>Roda uma vez para cada um que não tem genitor.</translation>
    </message>
    <message>
        <source>Runs for each meal that eat() or take() has won.</source>
        <translation>Roda para cada refeição que eat() ou take() ganhou.</translation>
    </message>
    <message>
        <source>Runs for each child.</source>
        <translation>Roda para cada filho.</translation>
    </message>
    <message>
        <source>What it is worth to whoever eats it.</source>
        <translation>O que vale para quem o come.</translation>
    </message>
    <message>
        <source>The colour that it is drawn in.</source>
        <translation>A cor com que é desenhado.</translation>
    </message>
    <message>
        <source>The size that it is drawn at.</source>
        <translation>O tamanho com que é desenhado.</translation>
    </message>
    <message>
        <source>One of disc, creature, arrow, fish and ant.</source>
        <translation>Um entre disc, creature, arrow, fish e ant.</translation>
    </message>
    <message>
        <source>The others that are closer than the radius; by default, of one&apos;s own population.</source>
        <translation>Os outros que estão mais perto que o raio; por padrão, da própria população.</translation>
    </message>
    <message>
        <source>The nearest of those, or None.</source>
        <translation>O mais próximo deles, ou None.</translation>
    </message>
    <message>
        <source>Moves by a vector, as far as walls allow.</source>
        <translation>Move-se por um vetor, até onde as paredes permitem.</translation>
    </message>
    <message>
        <source>Asks to move to a cell that only one may have; without a place, to any that is free.</source>
        <translation>Pede para ir a uma célula que só um pode ter; sem lugar, a qualquer uma livre.</translation>
    </message>
    <message>
        <source>Asks to eat another. If several ask, the lot decides.</source>
        <translation>Pede para comer outro. Se vários pedem, decide o sorteio.</translation>
    </message>
    <message>
        <source>Asks for an amount from a cell.</source>
        <translation>Pede uma quantidade de uma célula.</translation>
    </message>
    <message>
        <source>Adds an amount to a cell.</source>
        <translation>Adiciona uma quantidade a uma célula.</translation>
    </message>
    <message>
        <source>The cell of a field that lies at a place.</source>
        <translation>A célula de um campo que fica em um lugar.</translation>
    </message>
    <message>
        <source>A number that no other of its population has.</source>
        <translation>Um número que nenhum outro de sua população tem.</translation>
    </message>
    <message>
        <source>The part that runs from left to right.</source>
        <translation>A parte que vai da esquerda para a direita.</translation>
    </message>
    <message>
        <source>The part that runs from top to bottom.</source>
        <translation>A parte que vai de cima para baixo.</translation>
    </message>
    <message>
        <source>Where it is, as a vector.</source>
        <translation>Onde está, como vetor.</translation>
    </message>
    <message>
        <source>How far it has moved in a second, as a vector.</source>
        <translation>Quanto se moveu em um segundo, como vetor.</translation>
    </message>
    <message>
        <source>The vector from the asker to the other.</source>
        <translation>O vetor de quem pergunta até o outro.</translation>
    </message>
    <message>
        <source>How far the other is from the asker.</source>
        <translation>A que distância o outro está de quem pergunta.</translation>
    </message>
    <message>
        <source>A cell&apos;s number from the left, from 0.</source>
        <translation>O número de uma célula a partir da esquerda, desde 0.</translation>
    </message>
    <message>
        <source>A cell&apos;s number from the top, from 0.</source>
        <translation>O número de uma célula a partir do alto, desde 0.</translation>
    </message>
    <message>
        <source>The simulated time so far, in seconds.</source>
        <translation>O tempo simulado até agora, em segundos.</translation>
    </message>
    <message>
        <source>Half a turn, in radians.</source>
        <translation>Meia volta, em radianos.</translation>
    </message>
    <message>
        <source>A whole turn, in radians.</source>
        <translation>Uma volta inteira, em radianos.</translation>
    </message>
    <message>
        <source>More than any number.</source>
        <translation>Mais que qualquer número.</translation>
    </message>
    <message>
        <source>A vector.</source>
        <translation>Um vetor.</translation>
    </message>
    <message>
        <source>The same direction with length 1, or a zero vector.</source>
        <translation>A mesma direção com comprimento 1, ou um vetor nulo.</translation>
    </message>
    <message>
        <source>The length of a vector.</source>
        <translation>O comprimento de um vetor.</translation>
    </message>
    <message>
        <source>The vector of length 1 at an angle.</source>
        <translation>O vetor de comprimento 1 em um ângulo.</translation>
    </message>
    <message>
        <source>The angle of a vector, from -pi to pi.</source>
        <translation>O ângulo de um vetor, de -pi a pi.</translation>
    </message>
    <message>
        <source>The dot product.</source>
        <translation>O produto escalar.</translation>
    </message>
    <message>
        <source>The cross product: above 0 if w lies clockwise of v.</source>
        <translation>O produto vetorial: maior que 0 se w fica no sentido horário de v.</translation>
    </message>
    <message>
        <source>A vector, turned clockwise.</source>
        <translation>Um vetor, girado no sentido horário.</translation>
    </message>
    <message>
        <source>A vector, shortened if it is too long.</source>
        <translation>Um vetor, encurtado se for longo demais.</translation>
    </message>
    <message>
        <source>An even draw; without values, from 0 to 1.</source>
        <translation>Um sorteio uniforme; sem valores, de 0 a 1.</translation>
    </message>
    <message>
        <source>A draw from a bell curve; without values, around 0 by 1.</source>
        <translation>Um sorteio de uma curva normal; sem valores, em torno de 0 com desvio 1.</translation>
    </message>
    <message>
        <source>Something between two colours, numbers or vectors.</source>
        <translation>Algo entre duas cores, números ou vetores.</translation>
    </message>
    <message>
        <source>A colour, from three values between 0 and 1.</source>
        <translation>Uma cor, a partir de três valores entre 0 e 1.</translation>
    </message>
    <message>
        <source>A bright colour from the colour wheel.</source>
        <translation>Uma cor viva do círculo cromático.</translation>
    </message>
    <message>
        <source>The nearest number between two limits.</source>
        <translation>O número mais próximo entre dois limites.</translation>
    </message>
    <message>
        <source>Adds up numbers or vectors.</source>
        <translation>Soma números ou vetores.</translation>
    </message>
    <message>
        <source>Whether it holds for at least one.</source>
        <translation>Se vale para pelo menos um.</translation>
    </message>
    <message>
        <source>Whether it holds for every one.</source>
        <translation>Se vale para todos.</translation>
    </message>
    <message>
        <source>The least.</source>
        <translation>O menor.</translation>
    </message>
    <message>
        <source>The greatest.</source>
        <translation>O maior.</translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation>Quantos há.</translation>
    </message>
    <message>
        <source>As in Python.</source>
        <translation>Como em Python.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would call itself, and might never end; use a &quot;for&quot; loop, or give your own function another name</source>
        <translation>“%1” chamaria a si mesma e poderia não terminar; use um laço “for” ou dê outro nome à sua função</translation>
    </message>
    <message>
        <source>%1 cannot be called; is a * missing before the bracket?</source>
        <translation>%1 não pode ser chamado; falta um * antes do parêntese?</translation>
    </message>
    <message>
        <source>%1 has no methods; write %2(…) with the value in the brackets</source>
        <translation>%1 não tem métodos; escreva %2(…) com o valor entre parênteses</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to an agent; write self.%1</source>
        <translation>“%1” pertence a um agente; escreva self.%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a value; leave out the brackets</source>
        <translation>“%1” é um valor; tire os parênteses</translation>
    </message>
    <message>
        <source>unknown name &quot;%1&quot;; %2</source>
        <translation>nome desconhecido “%1”; %2</translation>
    </message>
    <message>
        <source>values are given in order, without names; remove &quot;%1=&quot;</source>
        <translation>os valores são dados em ordem, sem nomes; remova “%1=”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing here in some cases, or of another type; give it a first value before the &quot;if&quot; or the loop</source>
        <translation>“%1” falta aqui em alguns casos, ou é de outro tipo; dê-lhe um primeiro valor antes do “if” ou do laço</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands only in a class, as in: %2</source>
        <translation>“%1” só fica em uma classe, como em: %2</translation>
    </message>
    <message>
        <source>rules print nothing; keep the value in a state, and read it in the inspector or a chart</source>
        <translation>as regras não imprimem nada; guarde o valor em um estado e leia-o no inspetor ou em um gráfico</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands only in a loop; &quot;return&quot; ends a method</source>
        <translation>“%1” só fica em um laço; “return” termina um método</translation>
    </message>
    <message>
        <source>this cannot stand inside a function; indent it less</source>
        <translation>isto não pode ficar dentro de uma função; diminua o recuo</translation>
    </message>
    <message>
        <source>this value is not used; to set something, write a single =</source>
        <translation>este valor não é usado; para atribuir algo, escreva um só =</translation>
    </message>
    <message>
        <source>only a name, or something like self.energy, can be set</source>
        <translation>só um nome, ou algo como self.energy, pode receber um valor</translation>
    </message>
    <message>
        <source>a vector is set as a whole, as in v = vec(1, v.y)</source>
        <translation>um vetor é atribuído por inteiro, como em v = vec(1, v.y)</translation>
    </message>
    <message>
        <source>%1 have &quot;%2&quot; already; choose another name, or use theirs without declaring it</source>
        <translation>%1 já têm “%2”; escolha outro nome ou use o deles sem declará-lo</translation>
    </message>
    <message>
        <source>%1 is a field, and has no agents; --field writes its cells</source>
        <translation>%1 é um campo e não tem agentes; --field grava suas células</translation>
    </message>
    <message>
        <source>the change of the rules</source>
        <translation>a mudança das regras</translation>
    </message>
    <message>
        <source>the rules have a class &quot;%1&quot;, which hides the built-in kind</source>
        <translation>as regras têm uma classe “%1”, que oculta o tipo embutido</translation>
    </message>
    <message>
        <source>this world has the built-in kind &quot;%1&quot;; give the class another name</source>
        <translation>este mundo tem o tipo embutido “%1”; dê outro nome à classe</translation>
    </message>
    <message>
        <source>traits come from rules, as in rules = [&quot;infection.rules&quot;]</source>
        <translation>os traços vêm de regras, como em rules = [&quot;infection.rules&quot;]</translation>
    </message>
    <message>
        <source>%1 would have %2 cells, but the limit is %3; shrink the world or raise %1.cell</source>
        <translation>%1 teria %2 células, mas o limite é %3; reduza o mundo ou aumente %1.cell</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>unknown column &quot;%1&quot;; %2</source>
        <translation>coluna desconhecida “%1”; %2</translation>
    </message>
    <message>
        <source>%1: there is no header row with keys such as fish.speed</source>
        <translation>%1: não há linha de cabeçalho com chaves como fish.speed</translation>
    </message>
    <message>
        <source>%1: a design may have at most %2 keys</source>
        <translation>%1: um delineamento pode ter no máximo %2 chaves</translation>
    </message>
    <message>
        <source>%1: a design may have at most %2 rows</source>
        <translation>%1: um delineamento pode ter no máximo %2 linhas</translation>
    </message>
    <message>
        <source>%1: has no row below its header</source>
        <translation>%1: não tem nenhuma linha abaixo do cabeçalho</translation>
    </message>
    <message>
        <source>must be a whole number from 1, or a range such as 11:20, not &quot;%1&quot;</source>
        <translation>deve ser um número inteiro a partir de 1 ou um intervalo como 11:20, não “%1”</translation>
    </message>
    <message>
        <source>%1: %2 was rounded to whole numbers</source>
        <translation>%1: %2 foi arredondado para números inteiros</translation>
    </message>
    <message>
        <source>this version of Biotope does not repeat the saved run exactly, so it cannot record it</source>
        <translation>esta versão do Biotope não repete exatamente a execução salva, por isso não pode registrá-la</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no column that can be set; %2</source>
        <translation>“%1” não é uma coluna que possa ser alterada; %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation>“%1” aparece duas vezes</translation>
    </message>
    <message>
        <source>%1 has %2 values for %3 agents</source>
        <translation>%1 tem %2 valores para %3 agentes</translation>
    </message>
    <message>
        <source>x[%1], y[%1]: the place %2, %3 is outside the arena</source>
        <translation>x[%1], y[%1]: o lugar %2, %3 está fora da arena</translation>
    </message>
    <message>
        <source>ids[%1]: the id %2 is given twice</source>
        <translation>ids[%1]: o id %2 aparece duas vezes</translation>
    </message>
    <message>
        <source>ids[%1]: nobody here has the id %2</source>
        <translation>ids[%1]: ninguém aqui tem o id %2</translation>
    </message>
    <message>
        <source>Milling</source>
        <translation>Giro em círculo</translation>
    </message>
    <message>
        <source>Nearest neighbour, mean</source>
        <translation>Vizinho mais próximo, média</translation>
    </message>
    <message>
        <source>Died out: %1.</source>
        <translation>Extinção: %1.</translation>
    </message>
    <message>
        <source>Back again: %1.</source>
        <translation>De volta: %1.</translation>
    </message>
    <message>
        <source>A record for %1: %2 alive.</source>
        <translation>Um recorde para %1: %2 com vida.</translation>
    </message>
    <message>
        <source>A record for %1: the gene “%2” has risen to a mean of %3.</source>
        <translation>Um recorde para %1: o gene “%2” subiu para uma média de %3.</translation>
    </message>
    <message>
        <source>A record for %1: the gene “%2” has fallen to a mean of %3.</source>
        <translation>Um recorde para %1: o gene “%2” caiu para uma média de %3.</translation>
    </message>
    <message>
        <source>%1 has died out. At its height it had %2 members.</source>
        <translation>%1 se extinguiu. Chegou a ter %2 membros.</translation>
    </message>
    <message>
        <source>%1 now makes up most of the population “%2”.</source>
        <translation>%1 já é a maioria da população “%2”.</translation>
    </message>
    <message>
        <source>%1, a new species descended from %2, has %3 members.</source>
        <translation>%1, uma espécie nova que descende de %2, tem %3 membros.</translation>
    </message>
    <message>
        <source>The species %1 is on the rise, with %2 members.</source>
        <translation>A espécie %1 está em alta, com %2 membros.</translation>
    </message>
    <message>
        <source>The event “%1” takes place.</source>
        <translation>Ocorre o evento “%1”.</translation>
    </message>
    <message>
        <source>the notes may have at most %1 letters</source>
        <translation>as notas podem ter no máximo %1 caracteres</translation>
    </message>
    <message>
        <source>The best hunter</source>
        <translation>Quem melhor caça</translation>
    </message>
    <message>
        <source>The oldest</source>
        <translation>Quem mais viveu</translation>
    </message>
    <message>
        <source>The most children</source>
        <translation>Quem tem mais filhos</translation>
    </message>
    <message>
        <source>The largest</source>
        <translation>Quem é maior</translation>
    </message>
    <message>
        <source>It killed %1, whom you were following.</source>
        <translation>Matou %1, que a vista seguia.</translation>
    </message>
    <message>
        <source>It is a child of %1, whom you followed until its death.</source>
        <translation>É filho de %1, que a vista seguiu até a morte.</translation>
    </message>
    <message>
        <source>Blob</source>
        <translation>Bolha</translation>
    </message>
    <message>
        <source>Worm</source>
        <translation>Verme</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Lúcio</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Pássaro</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Gavião</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>Formiga</translation>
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
        <translation>Conta</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Seta</translation>
    </message>
    <message>
        <source>%1, lower quartile</source>
        <translation>%1, quartil inferior</translation>
    </message>
    <message>
        <source>%1, upper quartile</source>
        <translation>%1, quartil superior</translation>
    </message>
    <message>
        <source>%1 gene</source>
        <translation>Gene: %1</translation>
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
        <translation>População</translation>
    </message>
    <message>
        <source>%1: mean, middle half and range</source>
        <translation>%1: média, metade central e amplitude</translation>
    </message>
    <message>
        <source>no graphics driver was found (EGL)</source>
        <translation>nenhum driver de vídeo foi encontrado (EGL)</translation>
    </message>
    <message>
        <source>the graphics card keeps no events</source>
        <translation>a placa de vídeo não registra eventos</translation>
    </message>
    <message>
        <source>the processor steps this world, because %1</source>
        <translation>o processador calcula este mundo, porque %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like one number, but commas separate values here; write a decimal point, and no thousands separators</source>
        <translation>“%1” parece um único número, mas aqui as vírgulas separam valores; escreva um ponto decimal e nenhum separador de milhares</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES hides every graphics card</source>
        <translation>CUDA_VISIBLE_DEVICES oculta todas as placas de vídeo</translation>
    </message>
    <message>
        <source>there is no card %1; the cards count from 0, and their number is %2</source>
        <translation>não há placa %1; as placas são contadas a partir de 0, e seu número é %2</translation>
    </message>
    <message>
        <source>the graphics card was reset</source>
        <translation>a placa de vídeo foi reiniciada</translation>
    </message>
    <message>
        <source>the graphics card cannot step a world with more than %1 obstacles near one place</source>
        <translation>a placa de vídeo não pode calcular um mundo com mais de %1 obstáculos perto de um mesmo lugar</translation>
    </message>
    <message>
        <source>%1: another run or another sweep is writing it; if none is, delete %2</source>
        <translation>%1: outra execução ou outra varredura está gravando nele; se não estiver, apague %2</translation>
    </message>
    <message>
        <source>a picture, which a zone takes as its image</source>
        <translation>uma imagem, que uma zona usa como “image”</translation>
    </message>
    <message>
        <source>a binary file</source>
        <translation>um arquivo binário</translation>
    </message>
    <message>
        <source>a pattern for the Game of Life</source>
        <translation>um padrão para o Jogo da Vida</translation>
    </message>
    <message>
        <source>Python; a file of rules must end in .rules</source>
        <translation>Python; um arquivo de regras deve terminar em .rules</translation>
    </message>
    <message>
        <source>JSON, such as a genome for --release or a network</source>
        <translation>JSON, como um genoma para --release ou uma rede</translation>
    </message>
    <message>
        <source>a Newick tree</source>
        <translation>uma árvore Newick</translation>
    </message>
    <message>
        <source>a table, which --place or --design takes</source>
        <translation>uma tabela, como as que --place ou --design usam</translation>
    </message>
    <message>
        <source>%1: this is no scenario, rules or snapshot; it seems to be %2</source>
        <translation>%1: isto não é um cenário, nem regras, nem um instantâneo; parece ser %2</translation>
    </message>
    <message>
        <source>%1: holds earlier steps of this run in a form that cannot be continued, such as with other columns; choose another name, or delete it</source>
        <translation>%1: contém passos anteriores desta execução numa forma que não pode ser continuada, por exemplo com outras colunas; escolha outro nome ou apague-o</translation>
    </message>
    <message>
        <source>%1 stays as it was until this sweep is complete; the runs so far are in %2</source>
        <translation>%1 fica como estava até esta varredura terminar; as execuções já feitas estão em %2</translation>
    </message>
    <message>
        <source>%1 is a software driver and no graphics card, so it is slower than the processor&apos;s own steps</source>
        <translation>%1 é um driver por software e não uma placa de vídeo, por isso é mais lento que os passos do próprio processador</translation>
    </message>
    <message>
        <source>the processor goes on from step %1, because %2</source>
        <translation>o processador continua a partir do passo %1, porque %2</translation>
    </message>
    <message>
        <source>the seed is no parameter; give it with --seed, or at the top of a scenario</source>
        <translation>a semente não é um parâmetro; informe-a com --seed ou no início de um cenário</translation>
    </message>
    <message>
        <source>Births refused</source>
        <translation>Nascimentos impedidos</translation>
    </message>
    <message>
        <source>%1 inherit no &quot;%2&quot;</source>
        <translation>%1 não herdam “%2”</translation>
    </message>
    <message>
        <source>It was nearest to %1, whom you followed until its death.</source>
        <translation>Era o mais próximo de %1, que a vista seguiu até a morte.</translation>
    </message>
    <message>
        <source>too deeply nested</source>
        <translation>aninhado em demasiada profundidade</translation>
    </message>
    <message>
        <source>step %1, %2</source>
        <translation>passo %1, %2</translation>
    </message>
    <message>
        <source>what was given to one cell&apos;s &quot;%1&quot; adds up to infinity</source>
        <translation>o que foi dado ao “%1” de uma célula soma infinito</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>&quot;%3&quot; holds True or False, and this is %1; declare it as state(0), or use bool()</source>
        <translation>“%3” guarda True ou False, e isto é %1; declare-o como state(0) ou use bool()</translation>
    </message>
    <message>
        <source>%1 is beyond the bounds of the gene &quot;%3&quot;; keep it within them with clamp()</source>
        <translation>%1 está fora dos limites do gene “%3”; mantenha-o dentro deles com clamp()</translation>
    </message>
    <message>
        <source>%1 is not finite, and so cannot be kept or added up</source>
        <translation>%1 não é finito, e por isso não pode ser guardado nem somado</translation>
    </message>
    <message>
        <source>a velocity of %1 is beyond the limit of %3</source>
        <translation>uma velocidade de %1 passa do limite de %3</translation>
    </message>
    <message>
        <source>one agent may ask for at most %3 things in the loops of one method</source>
        <translation>um agente pode pedir no máximo %3 coisas nos laços de um método</translation>
    </message>
    <message>
        <source>a move by vec(%1, %2) is beyond the limit of a million</source>
        <translation>um movimento de vec(%1, %2) passa do limite de um milhão</translation>
    </message>
    <message>
        <source>it may die here in the very step in which it wins a meal, because &quot;fed&quot; runs after &quot;step&quot;; test for starving before it asks for food</source>
        <translation>pode morrer aqui no mesmo passo em que ganha uma refeição, pois “fed” roda depois de “step”; teste a fome antes de ele pedir comida</translation>
    </message>
    <message>
        <source>rules have no &quot;%1&quot;; write %2</source>
        <translation>as regras não têm “%1”; escreva %2</translation>
    </message>
    <message>
        <source>leave out &quot;%1.&quot;, for sqrt, sin, random and the like are there already</source>
        <translation>omita “%1.”, pois sqrt, sin, random e afins já estão disponíveis</translation>
    </message>
    <message>
        <source>the number of the step is &quot;steps&quot;, and the method is self.step()</source>
        <translation>o número do passo é “steps”, e o método é self.step()</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; differ only in case, which keys and columns do not keep apart; give one of them another name</source>
        <translation>“%1” e “%2” só diferem em maiúsculas, que chaves e colunas não distinguem; dê outro nome a um deles</translation>
    </message>
    <message>
        <source>%3(%1) has no value</source>
        <translation>%3(%1) não tem valor</translation>
    </message>
    <message>
        <source>%3(%1) is beyond the whole numbers, which have 64 bits</source>
        <translation>%3(%1) excede os números inteiros, que têm 64 bits</translation>
    </message>
    <message>
        <source>rules round only to whole numbers; for two digits write round(x * 100) / 100</source>
        <translation>as regras só arredondam para inteiros; para duas casas escreva round(x * 100) / 100</translation>
    </message>
    <message>
        <source>exp(%1) is too large for a decimal number</source>
        <translation>exp(%1) é grande demais para um número decimal</translation>
    </message>
    <message>
        <source>a range cannot go in strides of 0</source>
        <translation>um intervalo não pode avançar de 0 em 0</translation>
    </message>
    <message>
        <source>there is nobody to take the %3 of; give it a default=, or test for that with &quot;if&quot;</source>
        <translation>não há ninguém de quem tomar o %3; dê-lhe um default= ou teste isso com “if”</translation>
    </message>
    <message>
        <source>loops have gone round %3 times for this one alone; does this one ever end?</source>
        <translation>os laços deram %3 voltas só para este; este laço termina algum dia?</translation>
    </message>
    <message>
        <source>this is too long once its calls are written out; call fewer functions within functions, and nest fewer loops</source>
        <translation>isto fica longo demais com as chamadas expandidas; chame menos funções dentro de funções e aninhe menos laços</translation>
    </message>
    <message>
        <source>a condition may only look, and so cannot use &quot;%1&quot;</source>
        <translation>uma condição só pode olhar, e por isso não pode usar “%1”</translation>
    </message>
    <message>
        <source>this sets a local &quot;%1&quot; that is never read; to set the state, write self.%1</source>
        <translation>isto define uma variável local “%1” que nunca é lida; para mudar o estado, escreva self.%1</translation>
    </message>
    <message>
        <source>nothing is drawn in &quot;color&quot;; did you mean &quot;colour&quot;?</source>
        <translation>nada é desenhado com “color”; você quis dizer “colour”?</translation>
    </message>
    <message>
        <source>its values add up to infinity</source>
        <translation>seus valores somam infinito</translation>
    </message>
    <message>
        <source>there would be more than %1, which is the engine&apos;s limit; let them breed less, or declare a max_count</source>
        <translation>haveria mais de %1, que é o limite do motor; faça-os se reproduzir menos ou declare um max_count</translation>
    </message>
    <message>
        <source>%1 of them get no cell, since each may hold only one; lower &quot;count&quot; or &quot;cell&quot;, or enlarge the world</source>
        <translation>%1 deles ficam sem célula, pois em cada uma só cabe um; reduza “count” ou “cell”, ou aumente o mundo</translation>
    </message>
    <message>
        <source>%1 of them were placed in a cell that another has, and each may hold only one</source>
        <translation>%1 deles foram postos numa célula que é de outro, e em cada uma só cabe um</translation>
    </message>
    <message>
        <source>a condition is one expression, such as self.energy &lt; 0; compare with ==</source>
        <translation>uma condição é uma só expressão, como self.energy &lt; 0; compare com ==</translation>
    </message>
    <message>
        <source>a condition can search only those that its method searches</source>
        <translation>uma condição só pode procurar os que seu método procura</translation>
    </message>
    <message>
        <source>no step can ever stop here</source>
        <translation>nenhum passo pode parar aqui</translation>
    </message>
    <message>
        <source>Python allows &quot;else&quot; after a loop, but rules do not; keep what has happened in a variable</source>
        <translation>Python permite “else” após um laço, mas as regras não; guarde o que ocorreu numa variável</translation>
    </message>
    <message>
        <source>rules do not format or join text; a text is a colour, a shape or a name</source>
        <translation>as regras não formatam nem juntam textos; um texto é uma cor, uma forma ou um nome</translation>
    </message>
    <message>
        <source>Python has :=, but rules do not; assign on a line of its own</source>
        <translation>Python tem :=, mas as regras não; atribua numa linha própria</translation>
    </message>
    <message>
        <source>Python has &quot;match&quot;, but rules do not; write &quot;if&quot; and &quot;elif&quot;</source>
        <translation>Python tem “match”, mas as regras não; escreva “if” e “elif”</translation>
    </message>
    <message>
        <source>rules have one statement on a line, and no semicolons</source>
        <translation>as regras têm uma instrução por linha, sem ponto e vírgula</translation>
    </message>
    <message>
        <source>rules set one name at a time; write each assignment on a line of its own</source>
        <translation>as regras definem um nome por vez; escreva cada atribuição numa linha própria</translation>
    </message>
    <message>
        <source>rules do not unpack values with *; write each one out</source>
        <translation>as regras não desempacotam valores com *; escreva cada um</translation>
    </message>
    <message>
        <source>write &quot;pass&quot; where there is nothing to do</source>
        <translation>escreva “pass” onde não há nada a fazer</translation>
    </message>
    <message>
        <source>rules have no matrices; write dot(v, w)</source>
        <translation>as regras não têm matrizes; escreva dot(v, w)</translation>
    </message>
    <message>
        <source>rules have only decimal digits; write the number in those</source>
        <translation>as regras só têm algarismos decimais; escreva o número com eles</translation>
    </message>
    <message>
        <source>rules have no complex numbers; to multiply, write 2 * j</source>
        <translation>as regras não têm números complexos; para multiplicar, escreva 2 * j</translation>
    </message>
    <message>
        <source>The number of steps taken when this one ends.</source>
        <translation>O número de passos dados quando este termina.</translation>
    </message>
    <message>
        <source>Whole numbers, for a loop.</source>
        <translation>Números inteiros, para um laço.</translation>
    </message>
    <message>
        <source>division by zero: %1 %3 %2</source>
        <translation>divisão por zero: %1 %3 %2</translation>
    </message>
    <message>
        <source>%1 %3 %2 is beyond the whole numbers, which have 64 bits; use decimal numbers</source>
        <translation>%1 %3 %2 excede os números inteiros, que têm 64 bits; use números decimais</translation>
    </message>
    <message>
        <source>this must be a whole number, but it is %1</source>
        <translation>isto deve ser um número inteiro, mas é %1</translation>
    </message>
    <message>
        <source>%1 ** %2 would be a complex number</source>
        <translation>%1 ** %2 seria um número complexo</translation>
    </message>
    <message>
        <source>%1 ** %2 is too large for a decimal number</source>
        <translation>%1 ** %2 é grande demais para um número decimal</translation>
    </message>
    <message>
        <source>this name has not been given a value yet; give it a first one before the &quot;if&quot; or the loop</source>
        <translation>este nome ainda não tem valor; dê-lhe um antes do “if” ou do laço</translation>
    </message>
    <message>
        <source>nobody was found; test for that with &quot;if&quot; first</source>
        <translation>ninguém foi encontrado; teste isso antes com “if”</translation>
    </message>
    <message>
        <source>this is None; test for that with &quot;if&quot; first</source>
        <translation>isto é None; teste isso antes com “if”</translation>
    </message>
    <message>
        <source>this gives NaN, which is not a number, as inf - inf and 0 * inf do</source>
        <translation>isto dá NaN, que não é um número, como inf - inf e 0 * inf</translation>
    </message>
    <message>
        <source>%1 is too large to stand in for a decimal number; convert it with float()</source>
        <translation>%1 é grande demais para valer como número decimal; converta-o com float()</translation>
    </message>
    <message>
        <source>an &quot;and&quot; or an &quot;or&quot; of different types, which is only true or false; write &quot;a if … else b&quot;</source>
        <translation>um “and” ou um “or” de tipos diferentes, que só é verdadeiro ou falso; escreva “a if … else b”</translation>
    </message>
    <message>
        <source>the result of a request that is settled later</source>
        <translation>o resultado de um pedido que é decidido depois</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 encontrados</translation>
    </message>
    <message>
        <source>%1 have no written rules to trace</source>
        <translation>%1 não têm regras escritas para rastrear</translation>
    </message>
    <message>
        <source>Paused, because %1 #%2 has reached line %3 of %4.</source>
        <translation>Pausado, porque %1 #%2 chegou à linha %3 de %4.</translation>
    </message>
    <message>
        <source>%1 in step %2</source>
        <translation>%1 no passo %2</translation>
    </message>
    <message>
        <source>No rules ran for %1 in step %2.</source>
        <translation>Nenhuma regra rodou para %1 no passo %2.</translation>
    </message>
    <message>
        <source>the world cannot step until its rules are mended: %1</source>
        <translation>o mundo não pode avançar até que suas regras sejam corrigidas: %1</translation>
    </message>
    <message>
        <source>no step has been taken yet</source>
        <translation>ainda não foi dado nenhum passo</translation>
    </message>
    <message>
        <source>the last step was not taken by this version on the processor, and cannot be repeated; take another</source>
        <translation>o último passo não foi dado por esta versão no processador e não pode ser repetido; dê outro</translation>
    </message>
    <message>
        <source>no written rules ran for %1 %2 in step %3</source>
        <translation>nenhuma regra escrita rodou para %1 %2 no passo %3</translation>
    </message>
    <message>
        <source>turn %1 of %2</source>
        <translation>volta %1 de %2</translation>
    </message>
    <message>
        <source>unknown links &quot;%1&quot;; %2</source>
        <translation>ligações desconhecidas “%1”; %2</translation>
    </message>
    <message>
        <source>%1: links are written as .csv or .graphml</source>
        <translation>%1: as ligações são gravadas como .csv ou .graphml</translation>
    </message>
    <message>
        <source>the weight of a link is not finite</source>
        <translation>o peso de uma ligação não é finito</translation>
    </message>
    <message>
        <source>a group has no one &quot;%2&quot;; write, say, sum(other.%2 for other in …)</source>
        <translation>um grupo não tem um único “%2”; escreva, por exemplo, sum(other.%2 for other in …)</translation>
    </message>
    <message>
        <source>&quot;weight&quot; could be the link&apos;s or the agent&apos;s; give the agent&apos;s another name</source>
        <translation>“weight” pode ser o da ligação ou o do agente; dê outro nome ao do agente</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for agents on a grid; name a Field in their class, as in grid = Land</source>
        <translation>“%1” é para agentes em uma grade; indique um Field na classe, como em grid = Land</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is only for those whose class is an Agent</source>
        <translation>“%1” é só para aqueles cuja classe é um Agent</translation>
    </message>
    <message>
        <source>only another agent can be eaten; from a Field, write self.take(Grass.height, 1)</source>
        <translation>só outro agente pode ser comido; de um Field, escreva self.take(Grass.height, 1)</translation>
    </message>
    <message>
        <source>only the World can stop a run; call its stop(), as in Town.stop()</source>
        <translation>só o World pode parar uma execução; chame o stop() dele, como em Town.stop()</translation>
    </message>
    <message>
        <source>rules cannot read the statistic &quot;%1&quot;; sum over the class instead</source>
        <translation>as regras não podem ler a estatística “%1”; some sobre a classe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to a class, as in %2</source>
        <translation>“%1” pertence a uma classe, como em %2</translation>
    </message>
    <message>
        <source>there is nobody to take the mean of; test for that with &quot;if&quot;</source>
        <translation>não há ninguém de quem tirar a média; teste isso com “if”</translation>
    </message>
    <message>
        <source>in Python both names would then share one list; make a copy with list()</source>
        <translation>em Python os dois nomes passariam a compartilhar uma lista; faça uma cópia com list()</translation>
    </message>
    <message>
        <source>only a state such as state([0] * 5) has items that can be set</source>
        <translation>só um estado como state([0] * 5) tem itens que podem ser atribuídos</translation>
    </message>
    <message>
        <source>this must be a list of %1 values</source>
        <translation>isto deve ser uma lista de %1 valores</translation>
    </message>
    <message>
        <source>%1 cannot be called; agents come from &quot;count&quot;, self.breed() and %1.spawn()</source>
        <translation>%1 não pode ser chamado; os agentes vêm de “count”, self.breed() e %1.spawn()</translation>
    </message>
    <message>
        <source>a list keeps its length, and has no &quot;%2&quot;; set its items, or write [… for … in …]</source>
        <translation>uma lista mantém o comprimento e não tem “%2”; atribua os itens ou escreva [… for … in …]</translation>
    </message>
    <message>
        <source>&quot;%1=&quot; cannot stand here; write it as in %2</source>
        <translation>“%1=” não pode ficar aqui; escreva como em %2</translation>
    </message>
    <message>
        <source>this must be a function, such as lambda a: a.fitness</source>
        <translation>isto deve ser uma função, como lambda a: a.fitness</translation>
    </message>
    <message>
        <source>a weight must be finite and at least 0, but this is %1</source>
        <translation>um peso deve ser finito e no mínimo 0, mas este é %1</translation>
    </message>
    <message>
        <source>this only asks, and is settled when all have stepped, so it has no result to use; call it on a line of its own, and learn what came of it in &quot;fed&quot;, in &quot;born&quot; or in the next step, or let them take turns, with order = &quot;shuffled&quot;</source>
        <translation>isto só pede, e é resolvido quando todos deram o passo, então não tem resultado; chame-o em uma linha própria e veja o que houve em “fed”, em “born” ou no passo seguinte, ou faça-os agir em turnos com order = &quot;shuffled&quot;</translation>
    </message>
    <message>
        <source>rules have no dictionaries or sets; use a list, or several states</source>
        <translation>as regras não têm dicionários nem conjuntos; use uma lista ou vários estados</translation>
    </message>
    <message>
        <source>a &quot;lambda&quot; stands only after key= or weight=; write a function with &quot;def&quot;</source>
        <translation>um “lambda” só vem depois de key= ou weight=; escreva uma função com “def”</translation>
    </message>
    <message>
        <source>%3(%1, %2) has no value</source>
        <translation>%3(%1, %2) não tem valor</translation>
    </message>
    <message>
        <source>this is %1, but must be from 0 to %2</source>
        <translation>isto é %1, mas deve estar entre 0 e %2</translation>
    </message>
    <message>
        <source>this must be a group, such as a class, near(), a list or range(), but it is %1</source>
        <translation>isto deve ser um grupo, como uma classe, near(), uma lista ou range(), mas é %1</translation>
    </message>
    <message>
        <source>a group whose length is not known holds only numbers, vectors, agents and small tuples</source>
        <translation>um grupo de comprimento desconhecido só contém números, vetores, agentes e tuplas pequenas</translation>
    </message>
    <message>
        <source>the members of this group must be of one type; use float() for numbers</source>
        <translation>os membros deste grupo devem ser de um só tipo; use float() para números</translation>
    </message>
    <message>
        <source>these links lead only to a %1</source>
        <translation>estas ligações só levam a um %1</translation>
    </message>
    <message>
        <source>nobody can be linked to itself; test with &quot;if other != self:&quot; first</source>
        <translation>ninguém pode ligar-se a si mesmo; teste antes com “if other != self:”</translation>
    </message>
    <message>
        <source>name a class, or a population in quotes, as in self.near(10, Wolf)</source>
        <translation>indique uma classe, ou uma população entre aspas, como em self.near(10, Wolf)</translation>
    </message>
    <message>
        <source>a radius cannot be %1</source>
        <translation>um raio não pode ser %1</translation>
    </message>
    <message>
        <source>ask a cell for its agents, as in self.here.agents(Sheep)</source>
        <translation>peça a uma célula os seus agentes, como em self.here.agents(Sheep)</translation>
    </message>
    <message>
        <source>a list may have at most %1 values, with those of the lists in it</source>
        <translation>uma lista pode ter no máximo %1 valores, com os das listas que contém</translation>
    </message>
    <message>
        <source>a list&apos;s length must be known before any step; write a number or a constant</source>
        <translation>o comprimento de uma lista deve ser conhecido antes de qualquer passo; escreva um número ou uma constante</translation>
    </message>
    <message>
        <source>the items are of different types, so the index must be a constant</source>
        <translation>os itens são de tipos diferentes, então o índice deve ser uma constante</translation>
    </message>
    <message>
        <source>the index %1 is beyond a list of %2</source>
        <translation>o índice %1 fica fora de uma lista de %2</translation>
    </message>
    <message>
        <source>this list is shared or constant; change a copy that list() has made</source>
        <translation>esta lista é compartilhada ou constante; altere uma cópia feita com list()</translation>
    </message>
    <message>
        <source>while all step together, an agent can change another only with += and -=; for &quot;%1&quot;, let them take turns, with order = &quot;shuffled&quot;</source>
        <translation>enquanto todos avançam juntos, um agente só pode alterar outro com += e -=; para “%1”, faça-os agir em turnos com order = &quot;shuffled&quot;</translation>
    </message>
    <message>
        <source>nothing ever runs &quot;%1&quot;; name it in &quot;phases&quot;</source>
        <translation>nada executa “%1”; indique-o em “phases”</translation>
    </message>
    <message>
        <source>this would not change the arena; set %1 in a class that is a World, or choose another name</source>
        <translation>isto não mudaria a arena; defina %1 em uma classe que seja um World, ou escolha outro nome</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds one %2, or None</source>
        <translation>“%1” contém um %2, ou None</translation>
    </message>
    <message>
        <source>&quot;%3&quot; is for one population, and this one is of another</source>
        <translation>“%3” é para uma população, e este é de outra</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for agents, and not for cells or the World</source>
        <translation>“%1” é para agentes, e não para células ou o World</translation>
    </message>
    <message>
        <source>for &quot;%1&quot;, replace the parameter &quot;cell&quot; of %2 by a Field, as in grid = Land</source>
        <translation>para “%1”, troque o parâmetro “cell” de %2 por um Field, como em grid = Land</translation>
    </message>
    <message>
        <source>a class is an Agent, a Field, a Trait or a World, as in &quot;class Sheep(Agent):&quot;</source>
        <translation>uma classe é um Agent, um Field, um Trait ou um World, como em “class Sheep(Agent):”</translation>
    </message>
    <message>
        <source>there is a World already, and there can be only one</source>
        <translation>já existe um World, e só pode haver um</translation>
    </message>
    <message>
        <source>the cells of a grid are those of its Field; remove this line</source>
        <translation>as células de uma grade são as do seu Field; remova esta linha</translation>
    </message>
    <message>
        <source>only %1 can stand before a method</source>
        <translation>só %1 podem vir antes de um método</translation>
    </message>
    <message>
        <source>a class may have at most %1 phases</source>
        <translation>uma classe pode ter no máximo %1 fases</translation>
    </message>
    <message>
        <source>a legend has up to %1 names and colours, as in %2</source>
        <translation>uma legenda tem até %1 nomes e cores, como em %2</translation>
    </message>
    <message>
        <source>a class of this base cannot declare &quot;%1&quot;</source>
        <translation>uma classe desta base não pode declarar “%1”</translation>
    </message>
    <message>
        <source>a class may have at most %1 columns, with each item of its lists</source>
        <translation>uma classe pode ter no máximo %1 colunas, com cada item das suas listas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no class that can stand here; %2</source>
        <translation>“%1” não é uma classe que possa ficar aqui; %2</translation>
    </message>
    <message>
        <source>write links as one of these: %1</source>
        <translation>escreva as ligações de uma destas formas: %1</translation>
    </message>
    <message>
        <source>a pattern makes undirected links within one kind; make others with add(), in &quot;start&quot;</source>
        <translation>um padrão cria ligações não direcionadas dentro de um tipo; crie outras com add(), em “start”</translation>
    </message>
    <message>
        <source>Poke %1</source>
        <translation>Cutucar %1</translation>
    </message>
    <message>
        <source>Click one to run its &quot;clicked&quot;.</source>
        <translation>Clique em um para executar o “clicked” dele.</translation>
    </message>
    <message>
        <source>this is %1, but must be a whole number from 0 to %2</source>
        <translation>isto é %1, mas deve ser um número inteiro de 0 a %2</translation>
    </message>
    <message>
        <source>there would be more than %1 links, which is the engine&apos;s limit</source>
        <translation>haveria mais de %1 ligações, que é o limite do motor</translation>
    </message>
    <message>
        <source>%1, number</source>
        <translation>%1, número</translation>
    </message>
    <message>
        <source>%1, mean degree</source>
        <translation>%1, grau médio</translation>
    </message>
    <message>
        <source>%1, share of the largest component</source>
        <translation>%1, parcela do maior componente</translation>
    </message>
    <message>
        <source>%1, clustering</source>
        <translation>%1, agrupamento</translation>
    </message>
    <message>
        <source>%1, mean path length</source>
        <translation>%1, comprimento médio de caminho</translation>
    </message>
    <message>
        <source>%1.count is how many there were at the start, but these breed or die; count the living with len(%1), or declare a parameter of your own</source>
        <translation>%1.count é quantos havia no início, mas estes se reproduzem ou morrem; conte os vivos com len(%1), ou declare um parâmetro seu</translation>
    </message>
    <message>
        <source>what was given to one &quot;%1&quot; adds up to more than it can hold</source>
        <translation>o que foi dado a um “%1” soma mais do que ele comporta</translation>
    </message>
    <message>
        <source>a name with a type hint needs a value too, as in size: float = 1.0</source>
        <translation>um nome com anotação de tipo precisa também de um valor, como em size: float = 1.0</translation>
    </message>
    <message>
        <source>rules have no empty tuple; write []</source>
        <translation>as regras não têm tupla vazia; escreva []</translation>
    </message>
    <message>
        <source>parameters are plain names, without defaults</source>
        <translation>os parâmetros são nomes simples, sem valores padrão</translation>
    </message>
    <message>
        <source>rules have no slices; write [a[i] for i in range(1, 4)]</source>
        <translation>as regras não têm fatias; escreva [a[i] for i in range(1, 4)]</translation>
    </message>
    <message>
        <source>What there is only one of. It steps first.</source>
        <translation>Aquilo de que só existe um. Avança primeiro.</translation>
    </message>
    <message>
        <source>Whether they step together, or in turns: shuffled, random or id.</source>
        <translation>Se avançam juntos ou em turnos: shuffled, random ou id.</translation>
    </message>
    <message>
        <source>Methods that replace step. All finish one before any starts the next.</source>
        <translation>Métodos que substituem step. Todos terminam um antes que alguém comece o seguinte.</translation>
    </message>
    <message>
        <source>The field on whose cells they live.</source>
        <translation>O campo em cujas células vivem.</translation>
    </message>
    <message>
        <source>Links to others, which make a network.</source>
        <translation>Ligações com outros, que formam uma rede.</translation>
    </message>
    <message>
        <source>Says what its colours mean.</source>
        <translation>Diz o que as cores significam.</translation>
    </message>
    <message>
        <source>Offers the World&apos;s next method to the user.</source>
        <translation>Oferece ao usuário o próximo método do World.</translation>
    </message>
    <message>
        <source>Runs when the user clicks it with the Poke tool.</source>
        <translation>É executado ao clicar nele com a ferramenta Cutucar.</translation>
    </message>
    <message>
        <source>Makes a statistic of the next method: its standard deviation.</source>
        <translation>Torna o próximo método uma estatística: o seu desvio padrão.</translation>
    </message>
    <message>
        <source>Makes a statistic of the next method: its Gini coefficient.</source>
        <translation>Torna o próximo método uma estatística: o seu coeficiente de Gini.</translation>
    </message>
    <message>
        <source>Runs for each, in every step.</source>
        <translation>É executado para cada um, em cada passo.</translation>
    </message>
    <message>
        <source>The cells around a cell; of an agent on a grid, the others on those.</source>
        <translation>As células ao redor de uma célula; de um agente em uma grade, os outros que estão nelas.</translation>
    </message>
    <message>
        <source>The cell under an agent on a grid.</source>
        <translation>A célula sob um agente em uma grade.</translation>
    </message>
    <message>
        <source>Moves to a cell, whoever else is there.</source>
        <translation>Vai para uma célula, esteja quem estiver lá.</translation>
    </message>
    <message>
        <source>Those that are on a cell.</source>
        <translation>Os que estão em uma célula.</translation>
    </message>
    <message>
        <source>Whether a cell is open, and nobody of its grid is on it.</source>
        <translation>Se uma célula está aberta e ninguém da sua grade está nela.</translation>
    </message>
    <message>
        <source>Makes a new agent, which has no parent.</source>
        <translation>Cria um novo agente, sem genitor.</translation>
    </message>
    <message>
        <source>Lets the World end the run after this step.</source>
        <translation>Permite ao World encerrar a execução após este passo.</translation>
    </message>
    <message>
        <source>Makes a link, or gives it another weight.</source>
        <translation>Cria uma ligação, ou lhe dá outro peso.</translation>
    </message>
    <message>
        <source>Removes a link, if there is one.</source>
        <translation>Remove uma ligação, se houver.</translation>
    </message>
    <message>
        <source>Of the link that leads to this one.</source>
        <translation>O da ligação que leva a este.</translation>
    </message>
    <message>
        <source>How many these links connect it with, itself included.</source>
        <translation>A quantos estas ligações o conectam, incluindo ele mesmo.</translation>
    </message>
    <message>
        <source>Dies: at once in a turn, or else when everyone has stepped.</source>
        <translation>Morre: na hora em um turno, ou senão quando todos tiverem avançado.</translation>
    </message>
    <message>
        <source>Has a child: at once in a turn, or else when everyone has stepped.</source>
        <translation>Tem um filho: na hora em um turno, ou senão quando todos tiverem avançado.</translation>
    </message>
    <message>
        <source>A whole number, drawn evenly. It may be either end.</source>
        <translation>Um número inteiro uniforme. Pode ser qualquer dos extremos.</translation>
    </message>
    <message>
        <source>The time until something happens by chance.</source>
        <translation>O tempo até que algo aconteça por acaso.</translation>
    </message>
    <message>
        <source>How often something happens by chance.</source>
        <translation>Quantas vezes algo acontece por acaso.</translation>
    </message>
    <message>
        <source>How many of n trials succeed.</source>
        <translation>Quantas de n tentativas dão certo.</translation>
    </message>
    <message>
        <source>One of a group, by lot. None if there is nobody.</source>
        <translation>Um de um grupo, por sorteio. None se não houver ninguém.</translation>
    </message>
    <message>
        <source>A group in a random order.</source>
        <translation>Um grupo em ordem aleatória.</translation>
    </message>
    <message>
        <source>A copy.</source>
        <translation>Uma cópia.</translation>
    </message>
    <message>
        <source>^ joins the bits of whole numbers; write ** for a power</source>
        <translation>^ combina os bits de números inteiros; escreva ** para uma potência</translation>
    </message>
    <message>
        <source>%1 %3 %2 shifts by less than 0</source>
        <translation>%1 %3 %2 desloca menos de 0</translation>
    </message>
    <message>
        <source>a group</source>
        <translation>um grupo</translation>
    </message>
    <message>
        <source>a set of links</source>
        <translation>um conjunto de ligações</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>uma lista</translation>
    </message>
    <message>
        <source>a tuple</source>
        <translation>uma tupla</translation>
    </message>
    <message>
        <source>the links &quot;%1&quot; lead to one population, and this agent is of another</source>
        <translation>as ligações “%1” levam a uma população, e este agente é de outra</translation>
    </message>
    <message>
        <source>the groups of one method need room for more than %1 members</source>
        <translation>os grupos de um método precisam de espaço para mais de %1 membros</translation>
    </message>
    <message>
        <source>Paused, because the rules have ended the run.</source>
        <translation>Pausado, porque as regras encerraram a execução.</translation>
    </message>
    <message>
        <source>one class has asked for more than %1 changes to others in a step; let them take turns, with order = &quot;shuffled&quot;</source>
        <translation>uma classe pediu mais de %1 alterações em outros em um passo; faça-os agir em turnos com order = &quot;shuffled&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no state of a Field; %2</source>
        <translation>&quot;%1&quot; não é um estado de um Field; %2</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number</source>
        <translation>%1: &quot;%2&quot; não é um número</translation>
    </message>
    <message>
        <source>%1: an ASCII grid begins with its size, as in &quot;ncols 4&quot; and &quot;nrows 3&quot;</source>
        <translation>%1: uma grade ASCII começa com seu tamanho, como em &quot;ncols 4&quot; e &quot;nrows 3&quot;</translation>
    </message>
    <message>
        <source>%1: there is more here than the size at the top allows</source>
        <translation>%1: há mais aqui do que o tamanho no início permite</translation>
    </message>
    <message>
        <source>%1: a link needs a source, a target and perhaps a weight, which is a number</source>
        <translation>%1: uma ligação precisa de origem, destino e talvez um peso, que é um número</translation>
    </message>
    <message>
        <source>%1: it has no values</source>
        <translation>%1: não tem valores</translation>
    </message>
    <message>
        <source>%1:%2: nobody can be linked to itself</source>
        <translation>%1:%2: ninguém pode se ligar a si mesmo</translation>
    </message>
    <message>
        <source>%1:%2: the numbers of agents end at %3</source>
        <translation>%1:%2: os números dos agentes terminam em %3</translation>
    </message>
    <message>
        <source>%1:%2: &quot;%3&quot; has no meaning in a pattern</source>
        <translation>%1:%2: &quot;%3&quot; não tem significado em um padrão</translation>
    </message>
    <message>
        <source>%1:%2: a pattern begins with its size, as in &quot;x = 3, y = 3&quot;</source>
        <translation>%1:%2: um padrão começa com seu tamanho, como em &quot;x = 3, y = 3&quot;</translation>
    </message>
    <message>
        <source>%1:%2: the pattern is cut short, for it has no &quot;!&quot; at its end</source>
        <translation>%1:%2: o padrão está cortado, pois não tem &quot;!&quot; no fim</translation>
    </message>
    <message>
        <source>%1: this row has %2 values, and another has %3</source>
        <translation>%1: esta linha tem %2 valores e outra tem %3</translation>
    </message>
    <message>
        <source>%1: this is not a file of NumPy</source>
        <translation>%1: isto não é um arquivo do NumPy</translation>
    </message>
    <message>
        <source>%1: the array must have rows and columns of plain numbers</source>
        <translation>%1: a matriz deve ter linhas e colunas de números simples</translation>
    </message>
    <message>
        <source>%1: it has %2 rows and %3 columns, but a field has at most %4 cells</source>
        <translation>%1: tem %2 linhas e %3 colunas, mas um campo tem no máximo %4 células</translation>
    </message>
    <message>
        <source>%1: a field is read from a file that ends in one of: %2</source>
        <translation>%1: um campo é lido de um arquivo que termina em: %2</translation>
    </message>
    <message>
        <source>a kernel is given a Field&apos;s state, as in self.%1(Grass.height)</source>
        <translation>um núcleo recebe um estado de um Field, como em self.%1(Grass.height)</translation>
    </message>
    <message>
        <source>a kernel is the same for all cells, and so can read only its distance and parameters</source>
        <translation>um núcleo é igual para todas as células, por isso só pode ler sua distância e parâmetros</translation>
    </message>
    <message>
        <source>the lowest value must be under the highest</source>
        <translation>o menor valor deve ficar abaixo do maior</translation>
    </message>
    <message>
        <source>a file&apos;s name stands here, in quotes</source>
        <translation>aqui vai o nome de um arquivo, entre aspas</translation>
    </message>
    <message>
        <source>there is no file &quot;%1&quot; in the folder of these rules, and they can read no other folder</source>
        <translation>não há um arquivo &quot;%1&quot; na pasta destas regras, e elas não podem ler outra pasta</translation>
    </message>
    <message>
        <source>only a Field&apos;s state can come from a file; --place reads agents from one</source>
        <translation>só o estado de um Field pode vir de um arquivo; --place lê agentes de um</translation>
    </message>
    <message>
        <source>the files that rules name may have %1 together; load a larger one with --fill</source>
        <translation>os arquivos citados nas regras podem somar %1; carregue um maior com --fill</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>peso %1</translation>
    </message>
    <message>
        <source>%1 names %2 agents, but %3.count is %4</source>
        <translation>%1 cita %2 agentes, mas %3.count é %4</translation>
    </message>
    <message>
        <source>Makes a chart of the next method: how its values are spread.</source>
        <translation>Faz um gráfico do próximo método: como seus valores se distribuem.</translation>
    </message>
    <message>
        <source>Makes the next method the weights of a mean over the cells around.</source>
        <translation>Torna o próximo método os pesos de uma média das células ao redor.</translation>
    </message>
    <message>
        <source>the reach is %1, but must be from 0 to %2</source>
        <translation>o alcance é %1, mas deve ficar entre 0 e %2</translation>
    </message>
    <message>
        <source>at a distance of %1: %2</source>
        <translation>a uma distância de %1: %2</translation>
    </message>
    <message>
        <source>its weights add up to %1, and so cannot be scaled to add up to 1</source>
        <translation>seus pesos somam %1, e por isso não podem ser ajustados para somar 1</translation>
    </message>
    <message>
        <source>the filling of %1</source>
        <translation>o preenchimento de %1</translation>
    </message>
    <message>
        <source>%1: row %2, column %3 has %4, but &quot;%5&quot; takes numbers from %6 to %7</source>
        <translation>%1: a linha %2, coluna %3 tem %4, mas &quot;%5&quot; aceita números de %6 a %7</translation>
    </message>
    <message>
        <source>%1: row %2, column %3 has %4, but &quot;%5&quot; takes whole numbers from %6 to %7</source>
        <translation>%1: a linha %2, coluna %3 tem %4, mas &quot;%5&quot; aceita números inteiros de %6 a %7</translation>
    </message>
    <message>
        <source>%1: it has %2 rows and %3 columns, and the field only %4 and %5; enlarge the world, or lower &quot;cell&quot;</source>
        <translation>%1: tem %2 linhas e %3 colunas, e o campo só %4 e %5; aumente o mundo ou reduza &quot;cell&quot;</translation>
    </message>
    <message>
        <source>A new zone</source>
        <translation>Uma nova zona</translation>
    </message>
    <message>
        <source>%1: this world has no Field to load it into</source>
        <translation>%1: este mundo não tem um Field em que carregá-lo</translation>
    </message>
    <message>
        <source>Load a Field</source>
        <translation>Carregar um campo</translation>
    </message>
    <message>
        <source>What is to take the file&apos;s values?</source>
        <translation>O que deve receber os valores do arquivo?</translation>
    </message>
    <message>
        <source>Tables, pictures and patterns (%1)</source>
        <translation>Tabelas, imagens e padrões (%1)</translation>
    </message>
    <message>
        <source>Things to try</source>
        <translation>Coisas para tentar</translation>
    </message>
    <message>
        <source>What it leaves out</source>
        <translation>O que deixa de fora</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 sites, and must have %3</source>
        <translation>“%1” tem %2 sítios e deve ter %3</translation>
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
        <translation>Ameaças</translation>
    </message>
    <message>
        <source>a chromosome is two strands of one length, as in [&quot;0110&quot;, &quot;0100&quot;]</source>
        <translation>um cromossomo são duas cadeias do mesmo comprimento, como [&quot;0110&quot;, &quot;0100&quot;]</translation>
    </message>
    <message>
        <source>each needs a name and two strands, as in %1</source>
        <translation>cada um precisa de um nome e de duas cadeias, como %1</translation>
    </message>
    <message>
        <source>%1 have no chromosomes; rules declare one with loci()</source>
        <translation>%1 não têm cromossomos; as regras declaram um com loci()</translation>
    </message>
    <message>
        <source>“%1” raises “%2”.</source>
        <translation>“%1” aumenta “%2”.</translation>
    </message>
    <message>
        <source>“%1” lowers “%2”.</source>
        <translation>“%1” reduz “%2”.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1, F_ST between zones</source>
        <translation>%1, F_ST entre zonas</translation>
    </message>
    <message>
        <source>a mate must be a %1</source>
        <translation>um parceiro deve ser um %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is only for the agent itself; write self.%1</source>
        <translation>“%1” é só para o próprio agente; escreva self.%1</translation>
    </message>
    <message>
        <source>this brain is given %1 values, but its inputs are: %2</source>
        <translation>este cérebro recebe %1 valores, mas as suas entradas são: %2</translation>
    </message>
    <message>
        <source>this must be a whole number from 1 to %1</source>
        <translation>isto deve ser um número inteiro de 1 a %1</translation>
    </message>
    <message>
        <source>each input and each output needs a name of its own, in quotes</source>
        <translation>cada entrada e cada saída precisa de um nome próprio, entre aspas</translation>
    </message>
    <message>
        <source>this must be a list of 1 to %1 names</source>
        <translation>isto deve ser uma lista de 1 a %1 nomes</translation>
    </message>
    <message>
        <source>a class can have only one brain</source>
        <translation>uma classe só pode ter um cérebro</translation>
    </message>
    <message>
        <source>the bounds of a whole gene must be whole</source>
        <translation>os limites de um gene inteiro devem ser inteiros</translation>
    </message>
    <message>
        <source>this brain has %1 inputs and %2 outputs, but that of %3 has %4 and %5</source>
        <translation>este cérebro tem %1 entradas e %2 saídas, mas o de %3 tem %4 e %5</translation>
    </message>
    <message>
        <source>Strand %1</source>
        <translation>Cadeia %1</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Soma</translation>
    </message>
    <message>
        <source>%1, allele frequency</source>
        <translation>%1, frequência alélica</translation>
    </message>
    <message>
        <source>%1, heterozygosity</source>
        <translation>%1, heterozigotia</translation>
    </message>
    <message>
        <source>%1, inbreeding (F_IS)</source>
        <translation>%1, endogamia (F_IS)</translation>
    </message>
    <message>
        <source>%1, site %2</source>
        <translation>%1, sítio %2</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Cérebro</translation>
    </message>
    <message>
        <source>A chromosome with two strands. Each site reads as 0, 1 or 2.</source>
        <translation>Um cromossomo com duas cadeias. Cada sítio vale 0, 1 ou 2.</translation>
    </message>
    <message>
        <source>A neural network that evolves. Call it with its inputs.</source>
        <translation>Uma rede neural que evolui. Chame-a com as suas entradas.</translation>
    </message>
    <message>
        <source>A child also inherits from the mate, if there is one.</source>
        <translation>Uma cria herda também do parceiro, se houver.</translation>
    </message>
    <message>
        <source>What a step was worth, for a learner that steers its brain.</source>
        <translation>O que valeu um passo, para um aprendiz que dirige o seu cérebro.</translation>
    </message>
    <message>
        <source>The first one on a ray, or None.</source>
        <translation>O primeiro num raio, ou None.</translation>
    </message>
    <message>
        <source>The number of the species of one that has a brain.</source>
        <translation>O número da espécie de um agente com cérebro.</translation>
    </message>
    <message>
        <source>a chromosome</source>
        <translation>um cromossomo</translation>
    </message>
    <message>
        <source>Birthplace</source>
        <translation>Local de nascimento</translation>
    </message>
    <message>
        <source>%1, by site</source>
        <translation>%1, por sítio</translation>
    </message>
    <message>
        <source>Allele frequency</source>
        <translation>Frequência alélica</translation>
    </message>
    <message>
        <source>%1: repeats an earlier row, and so its results; a column &quot;seed&quot; gives each row its own chance</source>
        <translation>%1: repete uma linha anterior e, portanto, seus resultados; uma coluna “seed” dá a cada linha seu próprio acaso</translation>
    </message>
    <message>
        <source>%1: writing failed; the same command will go on from the rows that it holds: %2</source>
        <translation>%1: a gravação falhou; o mesmo comando continuará a partir das linhas que ele contém: %2</translation>
    </message>
    <message>
        <source>an atlas has two axes, and not %1</source>
        <translation>um atlas tem dois eixos, não %1</translation>
    </message>
    <message>
        <source>%1: a range is written LOW:HIGH, not &quot;%2&quot;</source>
        <translation>%1: uma faixa se escreve MÍN:MÁX, não “%2”</translation>
    </message>
    <message>
        <source>world.dt cannot be fitted, because the data&apos;s times depend on it</source>
        <translation>world.dt não pode ser ajustado, porque os tempos dos dados dependem dele</translation>
    </message>
    <message>
        <source>the intervals rest on only about %1 runs; give the fit more runs, or fewer free parameters</source>
        <translation>os intervalos se baseiam em apenas cerca de %1 execuções; dê ao ajuste mais execuções ou menos parâmetros livres</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalhe</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>this is not the note of a sweep, a fit or an exploration</source>
        <translation>esta não é a nota de uma varredura, de um ajuste ou de uma exploração</translation>
    </message>
    <message>
        <source>this note has no hashes; the command that it names adds them when it has finished</source>
        <translation>esta nota não tem hashes; o comando que ela cita os acrescenta ao terminar</translation>
    </message>
    <message>
        <source>no run has given a result: %1 have faulted, and %2 have died out</source>
        <translation>nenhuma execução deu resultado: %1 falharam e %2 se extinguiram</translation>
    </message>
    <message>
        <source>%1: the low end of &quot;%2&quot; must be under the high one</source>
        <translation>%1: o limite inferior de “%2” deve ser menor que o superior</translation>
    </message>
    <message>
        <source>a search needs from 1 to %1 free parameters</source>
        <translation>uma busca precisa de 1 a %1 parâmetros livres</translation>
    </message>
    <message>
        <source>%1 has no range of its own; write %1=LOW:HIGH</source>
        <translation>%1 não tem uma faixa própria; escreva %1=MÍN:MÁX</translation>
    </message>
    <message>
        <source>runs that have faulted: %1. The first was %2</source>
        <translation>execuções que falharam: %1. A primeira foi %2</translation>
    </message>
    <message>
        <source>%1: the column &quot;%2&quot; is no statistic, and is left out</source>
        <translation>%1: a coluna “%2” não é uma estatística e fica de fora</translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;</source>
        <translation>%1 deve ser um número, não “%2”</translation>
    </message>
    <message>
        <source>%1: there is no header row with a column step or time</source>
        <translation>%1: não há uma linha de cabeçalho com uma coluna step ou time</translation>
    </message>
    <message>
        <source>%1: a fit may have at most %2 values</source>
        <translation>%1: um ajuste pode ter no máximo %2 valores</translation>
    </message>
    <message>
        <source>%1: has no value of a statistic</source>
        <translation>%1: não tem nenhum valor de uma estatística</translation>
    </message>
    <message>
        <source>%1 was too large for the note, and is missing or has changed</source>
        <translation>%1 era grande demais para a nota, e está ausente ou mudou</translation>
    </message>
    <message>
        <source>must be two steps in order, such as 600:3600, not &quot;%1&quot;</source>
        <translation>devem ser dois passos em ordem, como 600:3600, não “%1”</translation>
    </message>
    <message>
        <source>%1: has a column &quot;seed&quot;, so no other seeds can be given</source>
        <translation>%1: tem uma coluna “seed”, então não é possível dar outras sementes</translation>
    </message>
    <message>
        <source>the runs have the steps %1 to %2, so they cannot be averaged over %3</source>
        <translation>as execuções têm os passos de %1 a %2, então não é possível tirar a média em %3</translation>
    </message>
    <message>
        <source>a run that is averaged has only one row, so leave out --every</source>
        <translation>uma execução com média tem uma só linha; omita --every</translation>
    </message>
    <message>
        <source>only hunters and written kinds with a brain can be steered</source>
        <translation>só é possível conduzir caçadores e tipos escritos com cérebro</translation>
    </message>
    <message>
        <source>the rules of %1 have no method reward(self)</source>
        <translation>as regras de %1 não têm um método reward(self)</translation>
    </message>
    <message>
        <source>reset it first</source>
        <translation>chame reset primeiro</translation>
    </message>
    <message>
        <source>each of %1 agents needs a number for each of: %2</source>
        <translation>cada um dos %1 agentes precisa de um número para cada um de: %2</translation>
    </message>
    <message>
        <source>Shift to the right</source>
        <translation>Deslocamento para a direita</translation>
    </message>
    <message>
        <source>How far the zone lies from where it was drawn.</source>
        <translation>A que distância a zona fica de onde foi desenhada.</translation>
    </message>
    <message>
        <source>Shift downward</source>
        <translation>Deslocamento para baixo</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>How many times as wide as it was drawn the zone is. Its middle stays.</source>
        <translation>Quantas vezes a zona é mais larga do que foi desenhada. Seu centro não se move.</translation>
    </message>
    <message>
        <source>Runs that have died out: %1</source>
        <translation>Execuções extintas: %1</translation>
    </message>
    <message>
        <source>on</source>
        <translation>ligado</translation>
    </message>
    <message>
        <source>off</source>
        <translation>desligado</translation>
    </message>
    <message>
        <source>Squeezes its input into the range from 0 to 1.</source>
        <translation>Comprime a entrada no intervalo de 0 a 1.</translation>
    </message>
    <message>
        <source>Squeezes its input into the range from −1 to 1.</source>
        <translation>Comprime a entrada no intervalo de −1 a 1.</translation>
    </message>
    <message>
        <source>Passes its input on as it is.</source>
        <translation>Repassa a entrada como ela é.</translation>
    </message>
    <message>
        <source>Gives 1 for an input above 0, and otherwise 0.</source>
        <translation>Dá 1 para uma entrada acima de 0, e senão 0.</translation>
    </message>
    <message>
        <source>Passes on an input above 0, and is otherwise silent.</source>
        <translation>Repassa uma entrada acima de 0, e senão fica em silêncio.</translation>
    </message>
    <message>
        <source>Swings up and down as its input grows.</source>
        <translation>Oscila à medida que a entrada cresce.</translation>
    </message>
    <message>
        <source>Is strongest for an input of 0, and fades to both sides.</source>
        <translation>É máximo com uma entrada de 0 e decai para os dois lados.</translation>
    </message>
    <message>
        <source>Passes its input on, and favours what is above 0.</source>
        <translation>Repassa a entrada e favorece o que está acima de 0.</translation>
    </message>
    <message>
        <source>Gives 1 for an input above 0, and otherwise −1.</source>
        <translation>Dá 1 para uma entrada acima de 0, e senão −1.</translation>
    </message>
    <message>
        <source>Passes its input on, but cuts it off at −1 and 1.</source>
        <translation>Repassa a entrada, mas a corta em −1 e 1.</translation>
    </message>
    <message>
        <source>Gives the size of its input, without the sign.</source>
        <translation>Dá o tamanho da entrada, sem o sinal.</translation>
    </message>
    <message>
        <source>Gives 1 less its input, so that more becomes less.</source>
        <translation>Dá 1 menos a entrada, de modo que mais vira menos.</translation>
    </message>
    <message>
        <source>Passes on an input above 0, and damps one below.</source>
        <translation>Repassa uma entrada acima de 0 e amortece uma abaixo.</translation>
    </message>
    <message>
        <source>%1 (runs: %2)</source>
        <translation>%1 (execuções: %2)</translation>
    </message>
    <message>
        <source>%1 = %2 from %3</source>
        <translation>%1 = %2 a partir de %3</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 em %2</translation>
    </message>
    <message>
        <source>Nothing changed</source>
        <translation>Nada mudado</translation>
    </message>
    <message>
        <source>The event “%1” begins.</source>
        <translation>O evento “%1” começa.</translation>
    </message>
    <message>
        <source>The event “%1” ends.</source>
        <translation>O evento “%1” termina.</translation>
    </message>
    <message>
        <source>this event would end before it begins: &quot;until&quot; is a step, and not a length</source>
        <translation>este evento terminaria antes de começar: “until” é um passo, e não uma duração</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have at most %2 letters</source>
        <translation>“%1” pode ter no máximo %2 caracteres</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may list at most %2</source>
        <translation>“%1” pode ter no máximo %2 itens</translation>
    </message>
    <message>
        <source>a control needs a key, as in {key = &quot;fish.speed&quot;}</source>
        <translation>um controle precisa de uma chave, como em {key = &quot;fish.speed&quot;}</translation>
    </message>
    <message>
        <source>a chart needs a statistic, as in [&quot;fish.count&quot;]</source>
        <translation>um gráfico precisa de uma estatística, como em [&quot;fish.count&quot;]</translation>
    </message>
    <message>
        <source>%1 is a histogram, and needs a chart of its own</source>
        <translation>%1 é um histograma e precisa de um gráfico próprio</translation>
    </message>
    <message>
        <source>there is no button &quot;%1&quot;; %2</source>
        <translation>não existe o botão “%1”; %2</translation>
    </message>
    <message>
        <source>A gate turns other connections up or down, like a tap. Those are gated.</source>
        <translation>Uma porta abre ou fecha outras conexões, como uma torneira.</translation>
    </message>
    <message>
        <source>Until step</source>
        <translation>Até o passo</translation>
    </message>
    <message>
        <source>From this step on, the settings are as they would be without the event.</source>
        <translation>A partir deste passo, os ajustes são os que haveria sem o evento.</translation>
    </message>
    <message>
        <source>rules, edit %1</source>
        <translation>regras, mudança %1</translation>
    </message>
    <message>
        <source>%1: the web player has not been built; scripts/build-web builds it</source>
        <translation>%1: o reprodutor web não foi compilado; scripts/build-web o compila</translation>
    </message>
    <message>
        <source>this world would need %1 of memory, and one in a web page may take %2</source>
        <translation>este mundo precisaria de %1 de memória, e um em uma página web pode ocupar %2</translation>
    </message>
    <message>
        <source>%1; it would fit with %2</source>
        <translation>%1; caberia com %2</translation>
    </message>
    <message>
        <source>this world takes %1 when it is saved, and a web page may hold %2</source>
        <translation>este mundo ocupa %1 quando salvo, e uma página web pode conter %2</translation>
    </message>
    <message>
        <source>This world needs JavaScript.</source>
        <translation>Este mundo precisa de JavaScript.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Não há memória suficiente.</translation>
    </message>
    <message>
        <source>It has died. This is how it was last seen.</source>
        <translation>Morreu. Foi assim que foi visto pela última vez.</translation>
    </message>
    <message>
        <source>on Windows, only the window can use a graphics card</source>
        <translation>no Windows, só a janela pode usar uma placa de vídeo</translation>
    </message>
    <message>
        <source>%1: a video needs the program ffmpeg, which is not installed (%2)</source>
        <translation>%1: um vídeo precisa do programa ffmpeg, que não está instalado (%2)</translation>
    </message>
    <message>
        <source>another program has it open</source>
        <translation>outro programa está com ele aberto</translation>
    </message>
</context>
<context>
    <name>biotope::AlleleCharts</name>
    <message>
        <source>Site</source>
        <translation>Sítio</translation>
    </message>
</context>
<context>
    <name>biotope::AppearancePanel</name>
    <message>
        <source>Colour of %1</source>
        <translation>Cor de %1</translation>
    </message>
    <message>
        <source>Colour %1 by</source>
        <translation>Colorir %1 por</translation>
    </message>
    <message>
        <source>Colours and shapes never affect behaviour.</source>
        <translation>Cores e formas nunca afetam o comportamento.</translation>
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
        <translation>O OpenGL 3.3 não está disponível, então a arena é desenhada sem ele.</translation>
    </message>
</context>
<context>
    <name>biotope::ArrangeControls</name>
    <message>
        <source>&amp;Arrange the Network</source>
        <translation>&amp;Organizar a rede</translation>
    </message>
    <message>
        <source>Draws those that are linked near each other. Nobody moves.</source>
        <translation>Desenha perto os que estão ligados. Ninguém se move.</translation>
    </message>
    <message>
        <source>A network of 1 to %L1 agents can be arranged.</source>
        <translation>É possível organizar uma rede de 1 a %L1 agentes.</translation>
    </message>
</context>
<context>
    <name>biotope::AtlasForm</name>
    <message>
        <source>Across</source>
        <translation>Para a direita</translation>
    </message>
    <message>
        <source>Upward</source>
        <translation>Para cima</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Tiles each way</source>
        <translation>Quadros por lado</translation>
    </message>
    <message>
        <source>Small worlds, which are quicker</source>
        <translation>Mundos pequenos, mais rápidos</translation>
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
        <translation>Opções</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>More Like This</source>
        <translation>Mais como este</translation>
    </message>
    <message>
        <source>Save the atlas as CSV…</source>
        <translation>Salvar o atlas como CSV…</translation>
    </message>
    <message>
        <source>Save the Atlas</source>
        <translation>Salvar o atlas</translation>
    </message>
    <message>
        <source>Explore tries hundreds of settings, and keeps the worlds that look most unlike.</source>
        <translation>“Explorar” testa centenas de configurações e guarda os mundos de aparência mais diferente.</translation>
    </message>
    <message>
        <source>Across: %1. Upward: %2. A click opens a world.</source>
        <translation>Para a direita: %1. Para cima: %2. Um clique abre um mundo.</translation>
    </message>
</context>
<context>
    <name>biotope::BackendControls</name>
    <message>
        <source>Graphics card</source>
        <translation>Placa de vídeo</translation>
    </message>
    <message>
        <source>Step on the &amp;Graphics Card</source>
        <translation>Calcular na placa de &amp;vídeo</translation>
    </message>
    <message>
        <source>The processor steps this world, because %1.</source>
        <translation>O processador calcula este mundo, porque %1.</translation>
    </message>
    <message>
        <source>On the graphics card: results differ from the processor&apos;s,
and the timeline stops at keyframes.</source>
        <translation>Na placa de vídeo: resultados diferentes dos do processador,
e a linha do tempo só para em quadros-chave.</translation>
    </message>
</context>
<context>
    <name>biotope::BehaviourPanel</name>
    <message>
        <source>Whose behaviour</source>
        <translation>Comportamento de quem</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Comparado com</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>Its species</source>
        <translation>Sua espécie</translation>
    </message>
    <message>
        <source>A naive brain</source>
        <translation>Um cérebro ingênuo</translation>
    </message>
    <message>
        <source>An early ancestor</source>
        <translation>Um ancestral antigo</translation>
    </message>
    <message>
        <source>A later ancestor</source>
        <translation>Um ancestral posterior</translation>
    </message>
    <message>
        <source>The creature faces up. Each dot is a place where the thing might be: orange if it then turns towards it, and blue if away. The needle shows the turn, and its length the speed.</source>
        <translation>A criatura olha para cima. Cada ponto é um lugar onde a coisa poderia estar: laranja se ela então vira em sua direção, azul se se afasta. A agulha mostra o giro, e seu comprimento a velocidade.</translation>
    </message>
    <message>
        <source>%1, mean of %2</source>
        <translation>%1, média de %2</translation>
    </message>
    <message>
        <source>Random weights</source>
        <translation>Pesos aleatórios</translation>
    </message>
    <message>
        <source>#%1, at step %2</source>
        <translation>#%1, no passo %2</translation>
    </message>
    <message>
        <source>None has been kept.</source>
        <translation>Nenhum foi guardado.</translation>
    </message>
    <message>
        <source>Pin a creature with a brain to see what it does about those around it.</source>
        <translation>Fixe uma criatura com cérebro para ver o que faz perante os que a rodeiam.</translation>
    </message>
    <message>
        <source>Its rules cannot run in an empty world: %1</source>
        <translation>As suas regras não funcionam num mundo vazio: %1</translation>
    </message>
</context>
<context>
    <name>biotope::BehaviourView</name>
    <message>
        <source>Map of reactions</source>
        <translation>Mapa de reações</translation>
    </message>
</context>
<context>
    <name>biotope::BodyView</name>
    <message>
        <source>Body</source>
        <translation>Corpo</translation>
    </message>
</context>
<context>
    <name>biotope::BranchesPanel</name>
    <message>
        <source>Go There</source>
        <translation>Ir até lá</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Apagar…</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Ramos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>Começa</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Termina</translation>
    </message>
    <message>
        <source>Draws this branch in the charts, as dashed lines.</source>
        <translation>Desenha este ramo nos gráficos, com linhas tracejadas.</translation>
    </message>
    <message>
        <source>Bookmark…</source>
        <translation>Marcador…</translation>
    </message>
    <message>
        <source>at %1 of %2</source>
        <translation>em %1 de %2</translation>
    </message>
    <message>
        <source>with a start</source>
        <translation>com um início</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nome:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Delete the bookmark “%1”?</source>
        <translation>Apagar o marcador “%1”?</translation>
    </message>
    <message>
        <source>Delete “%1”, which ends at %2? The steps that no other branch shares are lost, and this cannot be undone.</source>
        <translation>Apagar “%1”, que termina em %2? Os passos que nenhum outro ramo compartilha se perdem, e isso não pode ser desfeito.</translation>
    </message>
</context>
<context>
    <name>biotope::BreakpointMargin</name>
    <message>
        <source>Set or Remove a Breakpoint</source>
        <translation>Pôr ou tirar um ponto de parada</translation>
    </message>
    <message>
        <source>Breakpoint with a Condition…</source>
        <translation>Ponto de parada com condição…</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Ponto de parada</translation>
    </message>
    <message>
        <source>Pause at line %1 only if this holds, such as self.id == 3:</source>
        <translation>Pausar na linha %1 só se isto valer, como self.id == 3:</translation>
    </message>
</context>
<context>
    <name>biotope::CaptureControls</name>
    <message>
        <source>Record a Vi&amp;deo…</source>
        <translation>Gravar um ví&amp;deo…</translation>
    </message>
    <message>
        <source>Record a Video</source>
        <translation>Gravar um vídeo</translation>
    </message>
    <message>
        <source>Recording while the world runs. F9 ends the video.</source>
        <translation>Gravando enquanto o mundo roda. F9 encerra o vídeo.</translation>
    </message>
    <message>
        <source>Save a Screens&amp;hot…</source>
        <translation>Salvar uma ca&amp;ptura…</translation>
    </message>
    <message>
        <source>Save a Screenshot</source>
        <translation>Salvar uma captura</translation>
    </message>
    <message>
        <source>Picture and Video Si&amp;ze…</source>
        <translation>Tamanho de imagens e &amp;vídeos…</translation>
    </message>
</context>
<context>
    <name>biotope::CaptureDialog</name>
    <message>
        <source>Pictures and Videos</source>
        <translation>Imagens e vídeos</translation>
    </message>
    <message>
        <source>As the arena on the screen</source>
        <translation>Como a arena na tela</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Outro tamanho</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Tamanho:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>La&amp;rgura:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Altura:</translation>
    </message>
    <message>
        <source>With the &amp;legend</source>
        <translation>Com a &amp;legenda</translation>
    </message>
    <message>
        <source>With a &amp;clock</source>
        <translation>Com um reló&amp;gio</translation>
    </message>
    <message>
        <source>With the &amp;names of creatures</source>
        <translation>Com os &amp;nomes das criaturas</translation>
    </message>
    <message>
        <source>A picture of any size shows all that the arena does.</source>
        <translation>Uma imagem de qualquer tamanho mostra tudo o que a arena mostra.</translation>
    </message>
</context>
<context>
    <name>biotope::ChartGrid</name>
    <message>
        <source>Count</source>
        <translation>Quantidade</translation>
    </message>
</context>
<context>
    <name>biotope::ChartMarks</name>
    <message>
        <source>Largest count reached</source>
        <translation>Quantidade máxima atingida</translation>
    </message>
    <message>
        <source>Under a bar, the largest count refuses births. It then sets the numbers, and food and death do not.</source>
        <translation>Sob uma barra, a quantidade máxima impede nascimentos. Então é ela que define o número, e não a comida nem a morte.</translation>
    </message>
</context>
<context>
    <name>biotope::ChartsEditor</name>
    <message>
        <source>Add a Chart</source>
        <translation>Adicionar um gráfico</translation>
    </message>
    <message>
        <source>Two or three charts fit under the arena.</source>
        <translation>Sob a arena cabem dois ou três gráficos.</translation>
    </message>
    <message>
        <source>Title of the Chart</source>
        <translation>Título do gráfico</translation>
    </message>
    <message>
        <source>Remove this chart</source>
        <translation>Remover este gráfico</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>Add a Curve</source>
        <translation>Adicionar uma curva</translation>
    </message>
</context>
<context>
    <name>biotope::ChartsPanel</name>
    <message>
        <source>Choose charts</source>
        <translation>Escolher gráficos</translation>
    </message>
</context>
<context>
    <name>biotope::ChroniclePanel</name>
    <message>
        <source>New species, extinctions and records will be told here.</source>
        <translation>Aqui serão contadas as espécies novas, as extinções e os recordes.</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Crônica</translation>
    </message>
    <message>
        <source>Click a line to go to that moment.</source>
        <translation>Clique em uma linha para ir àquele momento.</translation>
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
        <translation>No passo</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Executar</translation>
    </message>
    <message>
        <source>naive brains</source>
        <translation>cérebros ingênuos</translation>
    </message>
    <message>
        <source>its own past</source>
        <translation>seu próprio passado</translation>
    </message>
    <message>
        <source>a saved world</source>
        <translation>um mundo salvo</translation>
    </message>
    <message>
        <source>Nothing here has a brain.</source>
        <translation>Nada aqui tem cérebro.</translation>
    </message>
    <message>
        <source>Choose the Rivals</source>
        <translation>Escolher os rivais</translation>
    </message>
    <message>
        <source>Worlds (*.biotope)</source>
        <translation>Mundos (*.biotope)</translation>
    </message>
    <message>
        <source>its ancestors at step %1</source>
        <translation>seus ancestrais do passo %1</translation>
    </message>
    <message>
        <source>Better than %1.</source>
        <translation>Melhor que %1.</translation>
    </message>
    <message>
        <source>Worse than %1.</source>
        <translation>Pior que %1.</translation>
    </message>
    <message>
        <source>No clear difference from %1.</source>
        <translation>Sem diferença clara contra %1.</translation>
    </message>
    <message>
        <source>Share of the living</source>
        <translation>Fração dos vivos</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo de 95%</translation>
    </message>
    <message>
        <source>Both died out</source>
        <translation>Ambos extintos</translation>
    </message>
    <message>
        <source>Keep the others evolved</source>
        <translation>Manter os outros evoluídos</translation>
    </message>
    <message>
        <source>itself without hidden neurons</source>
        <translation>si mesmo sem neurônios ocultos</translation>
    </message>
    <message>
        <source>itself blind to food</source>
        <translation>si mesmo, cego a alimento</translation>
    </message>
    <message>
        <source>itself blind to prey</source>
        <translation>si mesmo, cego a presas</translation>
    </message>
    <message>
        <source>itself blind to threats</source>
        <translation>si mesmo, cego a ameaças</translation>
    </message>
    <message>
        <source>Other populations start from the genomes that they have now, and not from random ones.</source>
        <translation>As outras populações começam com os genomas que têm agora, não com aleatórios.</translation>
    </message>
    <message>
        <source>Each round starts this world afresh with half of today&apos;s creatures and half rivals, and without mutation. A share of 0.5 is a draw.</source>
        <translation>Cada rodada recomeça este mundo com metade de criaturas de hoje e metade de rivais, e sem mutação. Uma proporção de 0,5 é um empate.</translation>
    </message>
    <message>
        <source>new founders</source>
        <translation>novos fundadores</translation>
    </message>
    <message>
        <source>itself blind to “%1”</source>
        <translation>si mesma, cega a “%1”</translation>
    </message>
</context>
<context>
    <name>biotope::ControlsEditor</name>
    <message>
        <source>Add a Control</source>
        <translation>Adicionar um controle</translation>
    </message>
    <message>
        <source>Pupils can change only these. Any setting will do, also a zone&apos;s or an event&apos;s.</source>
        <translation>Os alunos só podem mudar estes. Serve qualquer ajuste, também o de uma zona ou de um evento.</translation>
    </message>
    <message>
        <source>Button: %1</source>
        <translation>Botão: %1</translation>
    </message>
    <message>
        <source>Your own words for it</source>
        <translation>Suas próprias palavras para isso</translation>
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
        <translation>Remover %1</translation>
    </message>
</context>
<context>
    <name>biotope::CreatureControls</name>
    <message>
        <source>Jump to the &amp;Oldest</source>
        <translation>Ir à mais &amp;velha</translation>
    </message>
    <message>
        <source>Jump to the &amp;Largest</source>
        <translation>Ir à m&amp;aior</translation>
    </message>
    <message>
        <source>Jump to the Most &amp;Prolific</source>
        <translation>Ir à mais &amp;prolífica</translation>
    </message>
    <message>
        <source>&amp;Name…</source>
        <translation>&amp;Nomear…</translation>
    </message>
    <message>
        <source>Name Its &amp;Species…</source>
        <translation>Nomear sua e&amp;spécie…</translation>
    </message>
    <message>
        <source>Edit &amp;Genes…</source>
        <translation>Editar &amp;genes…</translation>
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
        <translation>Clique no destino ou pressione Esc.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Remover</translation>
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
        <translation>Guardar na minha &amp;biblioteca…</translation>
    </message>
    <message>
        <source>My Library</source>
        <translation>Minha biblioteca</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nome:</translation>
    </message>
    <message>
        <source>Release from My Librar&amp;y</source>
        <translation>So&amp;ltar da minha biblioteca</translation>
    </message>
    <message>
        <source>Sa&amp;ve Genome…</source>
        <translation>Salvar gen&amp;oma…</translation>
    </message>
    <message>
        <source>Save a Genome</source>
        <translation>Salvar um genoma</translation>
    </message>
    <message>
        <source>Release from a &amp;File…</source>
        <translation>Soltar de um ar&amp;quivo…</translation>
    </message>
    <message>
        <source>Release a Genome</source>
        <translation>Soltar um genoma</translation>
    </message>
    <message>
        <source>&amp;Export Brain…</source>
        <translation>&amp;Exportar cérebro…</translation>
    </message>
    <message>
        <source>Export a Brain</source>
        <translation>Exportar um cérebro</translation>
    </message>
    <message>
        <source>&amp;Import Brain…</source>
        <translation>&amp;Importar cérebro…</translation>
    </message>
    <message>
        <source>Import a Brain</source>
        <translation>Importar um cérebro</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>E&amp;xcluir</translation>
    </message>
    <message>
        <source>Give a Name</source>
        <translation>Dar um nome</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 salvo</translation>
    </message>
    <message>
        <source>Nobody here ages or has children.</source>
        <translation>Ninguém aqui envelhece nem tem filhotes.</translation>
    </message>
    <message>
        <source>%1: this world has no %2; add them in the World panel first</source>
        <translation>%1: este mundo não tem %2; adicione-os antes no painel Mundo</translation>
    </message>
    <message>
        <source>%1: pin the creature that is to have this brain first</source>
        <translation>%1: fixe antes a criatura que receberá este cérebro</translation>
    </message>
    <message>
        <source>Edit Lim&amp;bs…</source>
        <translation>Editar mem&amp;bros…</translation>
    </message>
</context>
<context>
    <name>biotope::DebugBar</name>
    <message>
        <source>The step before</source>
        <translation>O passo anterior</translation>
    </message>
    <message>
        <source>The next step</source>
        <translation>O próximo passo</translation>
    </message>
    <message>
        <source>Turn of a loop</source>
        <translation>Volta de um laço</translation>
    </message>
    <message>
        <source>Goes through the turns of the loop on that line.</source>
        <translation>Percorre as voltas do laço dessa linha.</translation>
    </message>
    <message>
        <source>Line %1: turn %3 of %2</source>
        <translation>Linha %1: volta %3 de %2</translation>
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
        <translation>Passo</translation>
    </message>
    <message>
        <source>Step on the graphics card</source>
        <translation>Passo na placa de vídeo</translation>
    </message>
    <message>
        <source>Composing a frame</source>
        <translation>Compor um quadro</translation>
    </message>
    <message>
        <source>Drawing a frame</source>
        <translation>Desenhar um quadro</translation>
    </message>
</context>
<context>
    <name>biotope::Document</name>
    <message>
        <source>Unsaved World</source>
        <translation>Mundo não salvo</translation>
    </message>
    <message>
        <source>This world has run for a long time. Save it first?</source>
        <translation>Este mundo rodou por muito tempo. Salvá-lo antes?</translation>
    </message>
    <message>
        <source>This world has been changed. Save it first?</source>
        <translation>Este mundo foi alterado. Salvá-lo antes?</translation>
    </message>
    <message>
        <source>Save a Scenario</source>
        <translation>Salvar um cenário</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Cenários (*.toml)</translation>
    </message>
    <message>
        <source>Save the World</source>
        <translation>Salvar o mundo</translation>
    </message>
    <message>
        <source>Worlds (*.biotope)</source>
        <translation>Mundos (*.biotope)</translation>
    </message>
    <message>
        <source>Save as My Preset</source>
        <translation>Salvar como meu modelo</translation>
    </message>
    <message>
        <source>The world as it is now will appear among the presets as:</source>
        <translation>O mundo, como está agora, aparecerá entre os modelos como:</translation>
    </message>
    <message>
        <source>Without saving, its past and its branches are lost. Branches: %1.</source>
        <translation>Sem salvar, seu passado e seus ramos se perdem. Ramos: %1.</translation>
    </message>
    <message>
        <source>Save the Lesson</source>
        <translation>Salvar a lição</translation>
    </message>
    <message>
        <source>Lessons (*.biotope);;Lessons as text (*.toml)</source>
        <translation>Lições (*.biotope);;Lições como texto (*.toml)</translation>
    </message>
</context>
<context>
    <name>biotope::ExperimentsPanel</name>
    <message>
        <source>Run</source>
        <translation>Executar</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Estatística</translation>
    </message>
    <message>
        <source>Number of the run</source>
        <translation>Número da execução</translation>
    </message>
    <message>
        <source>Runs this world&apos;s settings afresh for every value and seed, and plots where they end.</source>
        <translation>Executa do zero as configurações deste mundo para cada valor e semente, e mostra onde terminam.</translation>
    </message>
    <message>
        <source>Open This Run</source>
        <translation>Abrir execução</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copiar o comando</translation>
    </message>
    <message>
        <source>Save every run as CSV…</source>
        <translation>Salvar todas as execuções como CSV…</translation>
    </message>
    <message>
        <source>The same sweep as a command</source>
        <translation>A mesma varredura como comando</translation>
    </message>
    <message>
        <source>result %1, hash %2</source>
        <translation>resultado %1, hash %2</translation>
    </message>
    <message>
        <source>Save the Runs</source>
        <translation>Salvar as execuções</translation>
    </message>
    <message>
        <source>These results are of the world that was open before: %1.</source>
        <translation>Estes resultados são do mundo que estava aberto antes: %1.</translation>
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
        <translation>&amp;Agentes agora</translation>
    </message>
    <message>
        <source>&amp;Genomes Now</source>
        <translation>&amp;Genomas agora</translation>
    </message>
    <message>
        <source>Trail or &amp;Field Now</source>
        <translation>Rastro ou &amp;campo agora</translation>
    </message>
    <message>
        <source>&amp;Births, Deaths and Meals of the Run…</source>
        <translation>&amp;Nascimentos, mortes e refeições da execução…</translation>
    </message>
    <message>
        <source>&amp;Tracks of the Run</source>
        <translation>&amp;Trajetórias da execução</translation>
    </message>
    <message>
        <source>&amp;Phylogeny of the Run</source>
        <translation>&amp;Filogenia da execução</translation>
    </message>
    <message>
        <source>Give Exported Genomes t&amp;o</source>
        <translation>&amp;Dar genomas exportados a</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 salvo</translation>
    </message>
    <message>
        <source>Export the Agents</source>
        <translation>Exportar os agentes</translation>
    </message>
    <message>
        <source>Export the Genomes</source>
        <translation>Exportar os genomas</translation>
    </message>
    <message>
        <source>Export the Field</source>
        <translation>Exportar o campo</translation>
    </message>
    <message>
        <source>Export the Events</source>
        <translation>Exportar os eventos</translation>
    </message>
    <message>
        <source>Export the Tracks</source>
        <translation>Exportar as trajetórias</translation>
    </message>
    <message>
        <source>Steps between rows:</source>
        <translation>Passos entre as linhas:</translation>
    </message>
    <message>
        <source>Export the Phylogeny</source>
        <translation>Exportar a filogenia</translation>
    </message>
    <message>
        <source>Repeating the run to record it…</source>
        <translation>Repetindo a execução para registrá-la…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Saved the steps %1 to %2 in %3</source>
        <translation>Os passos %1 a %2 foram salvos em %3</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>A exportação foi cancelada.</translation>
    </message>
    <message>
        <source>Give Genomes to a Population</source>
        <translation>Dar genomas a uma população</translation>
    </message>
    <message>
        <source>Genomes (*.jsonl *.genome)</source>
        <translation>Genomas (*.jsonl *.genome)</translation>
    </message>
    <message>
        <source>Creatures that were given genomes: %1</source>
        <translation>Criaturas que receberam genomas: %1</translation>
    </message>
    <message>
        <source>&amp;Chromosomes Now, as VCF</source>
        <translation>&amp;Cromossomos agora, como VCF</translation>
    </message>
    <message>
        <source>Pe&amp;digree of the Run</source>
        <translation>Pe&amp;digree da execução</translation>
    </message>
    <message>
        <source>Export the Chromosomes</source>
        <translation>Exportar os cromossomos</translation>
    </message>
    <message>
        <source>Export the Pedigree</source>
        <translation>Exportar o pedigree</translation>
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
        <translation>Ancestrais: %1. A linha grossa leva à criatura fixada.</translation>
    </message>
    <message>
        <source>This one has no living family.</source>
        <translation>Esta criatura não tem família viva.</translation>
    </message>
    <message>
        <source>Pin a hunter, a swimmer, a breeder or a fish to see its family.</source>
        <translation>Fixe um caçador, um nadador, um procriador ou um peixe para ver sua família.</translation>
    </message>
</context>
<context>
    <name>biotope::FamilyView</name>
    <message>
        <source>Family tree</source>
        <translation>Árvore genealógica</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>passo %1</translation>
    </message>
    <message>
        <source>%1, born at step %2. Click to pin.</source>
        <translation>%1, nasceu no passo %2. Clique para fixar.</translation>
    </message>
    <message>
        <source>%1 lived from step %2 to %3.</source>
        <translation>%1 viveu do passo %2 ao %3.</translation>
    </message>
    <message>
        <source>Step of birth, with the recent past drawn wider</source>
        <translation>Passo do nascimento, com o passado recente alargado</translation>
    </message>
    <message>
        <source>Its second parent is #%1.</source>
        <translation>O seu segundo progenitor é #%1.</translation>
    </message>
    <message>
        <source>It was born at %1.</source>
        <translation>Nasceu em %1.</translation>
    </message>
    <message>
        <source>It was born at %1, in %2.</source>
        <translation>Nasceu em %1, em %2.</translation>
    </message>
</context>
<context>
    <name>biotope::Figure</name>
    <message>
        <source>Export the chart…</source>
        <translation>Exportar o gráfico…</translation>
    </message>
    <message>
        <source>Export the Chart</source>
        <translation>Exportar o gráfico</translation>
    </message>
    <message>
        <source>Enlarge the chart</source>
        <translation>Ampliar o gráfico</translation>
    </message>
    <message>
        <source>Title, zoom and curves</source>
        <translation>Título, zoom e curvas</translation>
    </message>
    <message>
        <source>&amp;Enlarge</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Give It a &amp;Title…</source>
        <translation>Dar um &amp;título…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Zoom to the &amp;First Half</source>
        <translation>Aproximar a &amp;primeira metade</translation>
    </message>
    <message>
        <source>Zoom to the &amp;Second Half</source>
        <translation>Aproximar a &amp;segunda metade</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Run</source>
        <translation>Mostrar toda a &amp;execução</translation>
    </message>
    <message>
        <source>Title of the Chart</source>
        <translation>Título do gráfico</translation>
    </message>
    <message>
        <source>Title:</source>
        <translation>Título:</translation>
    </message>
    <message>
        <source>%1: the name must end in one of %2</source>
        <translation>%1: o nome deve terminar em uma destas extensões: %2</translation>
    </message>
</context>
<context>
    <name>biotope::FileControls</name>
    <message>
        <source>Re&amp;vert to Saved</source>
        <translation>Re&amp;verter para o salvo</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>&amp;Galeria…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;recente</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salvar &amp;como…</translation>
    </message>
    <message>
        <source>Save Settings as S&amp;cenario…</source>
        <translation>Salvar configurações como c&amp;enário…</translation>
    </message>
    <message>
        <source>Save as &amp;My Preset…</source>
        <translation>Salvar como &amp;meu modelo…</translation>
    </message>
    <message>
        <source>Open a World</source>
        <translation>Abrir um mundo</translation>
    </message>
    <message>
        <source>Worlds, scenarios and rules (*.biotope *.toml *.rules);;All files (*)</source>
        <translation>Mundos, cenários e regras (*.biotope *.toml *.rules);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Ready &amp;Lessons…</source>
        <translation>&amp;Lições prontas…</translation>
    </message>
</context>
<context>
    <name>biotope::FitPanel</name>
    <message>
        <source>%1: %2 (90%: %3 to %4)</source>
        <translation>%1: %2 (90%: de %3 a %4)</translation>
    </message>
    <message>
        <source>%1: the data do not tell</source>
        <translation>%1: os dados não revelam</translation>
    </message>
    <message>
        <source>Remove the data</source>
        <translation>Remover os dados</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Load Data…</source>
        <translation>Carregar dados…</translation>
    </message>
    <message>
        <source>Load Data</source>
        <translation>Carregar dados</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tabelas (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Open the Best Run</source>
        <translation>Abrir a melhor execução</translation>
    </message>
    <message>
        <source>Save the sample as CSV…</source>
        <translation>Salvar a amostra como CSV…</translation>
    </message>
    <message>
        <source>Save the Sample</source>
        <translation>Salvar a amostra</translation>
    </message>
    <message>
        <source>Drop a CSV file on a chart to see it over the run. It needs a column step or time, and one for each statistic.</source>
        <translation>Solte um arquivo CSV sobre um gráfico para vê-lo sobre a execução. Ele precisa de uma coluna step ou time, e de uma para cada estatística.</translation>
    </message>
</context>
<context>
    <name>biotope::FreeKeysTable</name>
    <message>
        <source>Free parameters</source>
        <translation>Parâmetros livres</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>Tick at least one parameter.</source>
        <translation>Marque pelo menos um parâmetro.</translation>
    </message>
</context>
<context>
    <name>biotope::Gallery</name>
    <message>
        <source>Gallery</source>
        <translation>Galeria</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>One of your own.</source>
        <translation>Um dos seus.</translation>
    </message>
    <message>
        <source>Read the Rules</source>
        <translation>Ler as regras</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Assunto</translation>
    </message>
    <message>
        <source>All subjects</source>
        <translation>Todos os assuntos</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Os seus</translation>
    </message>
    <message>
        <source>About this model</source>
        <translation>Sobre este modelo</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>A lesson of about twenty minutes.</source>
        <translation>Uma lição de cerca de vinte minutos.</translation>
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
        <translation>Gráfico de dispersão</translation>
    </message>
</context>
<context>
    <name>biotope::GenesPanel</name>
    <message>
        <source>Gene</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>Second gene</source>
        <translation>Segundo gene</translation>
    </message>
    <message>
        <source>Nothing here has genes.</source>
        <translation>Nada aqui tem genes.</translation>
    </message>
</context>
<context>
    <name>biotope::GroupsModel</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
</context>
<context>
    <name>biotope::GroupsPanel</name>
    <message>
        <source>Place More</source>
        <translation>Colocar mais</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Mostrar todos</translation>
    </message>
    <message>
        <source>Nothing here lives in species, colonies or schools.</source>
        <translation>Nada aqui vive em espécies, colônias ou cardumes.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Espécies</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>População</translation>
    </message>
</context>
<context>
    <name>biotope::HelpControls</name>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual (em inglês)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Atalhos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About Biotope</source>
        <translation>&amp;Sobre o Biotope</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atalhos de teclado</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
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
        <translation>Deslocar a vista</translation>
    </message>
    <message>
        <source>Pin the creature nearest the middle</source>
        <translation>Fixar a criatura mais próxima do centro</translation>
    </message>
    <message>
        <source>About Biotope</source>
        <translation>Sobre o Biotope</translation>
    </message>
    <message>
        <source>Biotope %1, a workbench for artificial life.

It is free software under the GNU General Public License, version 3 or later. Its translations were made by a language model, and no native speaker has reviewed them.</source>
        <translation>Biotope %1, uma bancada para vida artificial.

É software livre sob a Licença Pública Geral GNU, versão 3 ou posterior. As traduções foram feitas por um modelo de linguagem, e nenhum falante nativo as revisou.</translation>
    </message>
</context>
<context>
    <name>biotope::InspectorPanel</name>
    <message>
        <source>empty</source>
        <translation>vazio</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>parede</translation>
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
        <translation>ameaça</translation>
    </message>
    <message>
        <source>other</source>
        <translation>outro</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Pertence a</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desafixar</translation>
    </message>
    <message>
        <source>Edit, clone or keep this creature</source>
        <translation>Editar, clonar ou guardar esta criatura</translation>
    </message>
    <message>
        <source>Nobody chosen</source>
        <translation>Sem seleção</translation>
    </message>
    <message>
        <source>Point at a creature to preview it, and click to pin it here.</source>
        <translation>Aponte para uma criatura para vê-la e clique para fixá-la aqui.</translation>
    </message>
    <message>
        <source>Preview. Click to pin.</source>
        <translation>Prévia. Clique para fixar.</translation>
    </message>
    <message>
        <source>Pinned, and alive.</source>
        <translation>Fixada e viva.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Removida</translation>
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
        <translation>Morte por fome</translation>
    </message>
    <message>
        <source>Died of old age</source>
        <translation>Morreu de velhice</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Abatida</translation>
    </message>
    <message>
        <source>%1 at step %2 (%3 s). This is how it was last seen.</source>
        <translation>%1 no passo %2 (%3 s). Foi assim que foi vista por último.</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Morreu</translation>
    </message>
    <message>
        <source>What it sees</source>
        <translation>O que vê</translation>
    </message>
</context>
<context>
    <name>biotope::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>faltam %1 s</translation>
    </message>
</context>
<context>
    <name>biotope::JournalControls</name>
    <message>
        <source>Un&amp;do</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>Red&amp;o</source>
        <translation>Re&amp;fazer</translation>
    </message>
    <message>
        <source>Nothing to Un&amp;do</source>
        <translation>Nada a &amp;desfazer</translation>
    </message>
    <message>
        <source>Un&amp;do %1</source>
        <translation>&amp;Desfazer %1</translation>
    </message>
    <message>
        <source>Nothing to Red&amp;o</source>
        <translation>Nada a re&amp;fazer</translation>
    </message>
    <message>
        <source>Red&amp;o %1</source>
        <translation>Re&amp;fazer %1</translation>
    </message>
    <message>
        <source>&amp;Bookmark This Step…</source>
        <translation>&amp;Marcar este passo…</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nome:</translation>
    </message>
</context>
<context>
    <name>biotope::JumpBar</name>
    <message>
        <source>Repeating steps</source>
        <translation>Repetindo passos</translation>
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
        <translation>&amp;Meus leiautes</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>E&amp;xcluir</translation>
    </message>
    <message>
        <source>Layouts (*.layout)</source>
        <translation>Leiautes (*.layout)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Observar</translation>
    </message>
    <message>
        <source>&amp;Inspect</source>
        <translation>&amp;Inspecionar</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analisar</translation>
    </message>
    <message>
        <source>&amp;Save Layout…</source>
        <translation>&amp;Salvar leiaute…</translation>
    </message>
    <message>
        <source>Save the Layout</source>
        <translation>Salvar o leiaute</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nome:</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Export the Layout</source>
        <translation>Exportar o leiaute</translation>
    </message>
    <message>
        <source>Im&amp;port…</source>
        <translation>Im&amp;portar…</translation>
    </message>
    <message>
        <source>Import a Layout</source>
        <translation>Importar um leiaute</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Redefinir</translation>
    </message>
    <message>
        <source>My Layouts</source>
        <translation>Meus leiautes</translation>
    </message>
    <message>
        <source>%1: this layout is not for Biotope&apos;s window</source>
        <translation>%1: este leiaute não é da janela do Biotope</translation>
    </message>
    <message>
        <source>Write R&amp;ules</source>
        <translation>Escrever re&amp;gras</translation>
    </message>
</context>
<context>
    <name>biotope::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Legenda</translation>
    </message>
</context>
<context>
    <name>biotope::LessonBench</name>
    <message>
        <source>Play</source>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Plays or pauses. The space bar does the same.</source>
        <translation>Reproduz ou pausa. A barra de espaço faz o mesmo.</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Goes back to the start with the settings that you have chosen. This run stays on the charts.</source>
        <translation>Volta ao início com os ajustes escolhidos. Esta execução fica nos gráficos.</translation>
    </message>
    <message>
        <source>Run It Ten Times</source>
        <translation>Repetir dez vezes</translation>
    </message>
    <message>
        <source>Repeats your settings with other luck, and draws a band from the lowest run to the highest.</source>
        <translation>Repete os ajustes com outra sorte e desenha uma faixa da execução mais baixa à mais alta.</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Five times as fast. The results are the same.</source>
        <translation>Cinco vezes mais rápido. Os resultados são os mesmos.</translation>
    </message>
    <message>
        <source>This file was saved in the middle of a run.</source>
        <translation>Este arquivo foi salvo no meio de uma execução.</translation>
    </message>
    <message>
        <source>Clear Trials</source>
        <translation>Limpar ensaios</translation>
    </message>
    <message>
        <source>Go On from %1</source>
        <translation>Continuar de %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Stop Repeating</source>
        <translation>Parar de repetir</translation>
    </message>
    <message>
        <source>%1. The page pauses here.</source>
        <translation>%1. A página pausa aqui.</translation>
    </message>
    <message>
        <source>%1, paused</source>
        <translation>%1, em pausa</translation>
    </message>
    <message>
        <source>Earlier trials stay on the charts as faint curves.</source>
        <translation>Os ensaios anteriores ficam nos gráficos como curvas fracas.</translation>
    </message>
</context>
<context>
    <name>biotope::LessonControls</name>
    <message>
        <source>Press Start Again to try this.</source>
        <translation>Pressione Recomeçar para experimentar.</translation>
    </message>
</context>
<context>
    <name>biotope::LessonPanel</name>
    <message>
        <source>One sentence</source>
        <translation>Uma frase</translation>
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
        <translation>Começar aqui</translation>
    </message>
    <message>
        <source>The lesson then starts with the creatures as they are now, and not with new ones.</source>
        <translation>A lição começará com as criaturas como estão agora, e não com novas.</translation>
    </message>
    <message>
        <source>The lesson now begins at this moment. A restart takes that back.</source>
        <translation>A lição agora começa neste momento. Reiniciar desfaz isso.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Shows it as a pupil gets it. Your run is kept as a branch.</source>
        <translation>Mostra-a como os alunos a recebem. Sua execução fica guardada como ramo.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Writes the one file that pupils need.</source>
        <translation>Grava o único arquivo de que os alunos precisam.</translation>
    </message>
</context>
<context>
    <name>biotope::LessonView</name>
    <message>
        <source>&amp;Presentation</source>
        <translation>A&amp;presentação</translation>
    </message>
    <message>
        <source>Less&amp;on</source>
        <translation>Liçã&amp;o</translation>
    </message>
    <message>
        <source>Open the Workbench</source>
        <translation>Abrir a bancada</translation>
    </message>
    <message>
        <source>Shows every panel and every setting. The Notes panel leads back here.</source>
        <translation>Mostra todos os painéis e ajustes. O painel Notas traz de volta para cá.</translation>
    </message>
</context>
<context>
    <name>biotope::LimbEditor</name>
    <message>
        <source>Add a Limb</source>
        <translation>Adicionar membro</translation>
    </message>
    <message>
        <source>Edit Limbs</source>
        <translation>Editar membros</translation>
    </message>
    <message>
        <source>Hangs from</source>
        <translation>Pende de</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Em par</translation>
    </message>
    <message>
        <source>Limbs</source>
        <translation>Membros</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeça</translation>
    </message>
    <message>
        <source>Remove this limb</source>
        <translation>Remover este membro</translation>
    </message>
    <message>
        <source>At full effort in usual water it swims %1 u/s head first, and turns by %2° a second.</source>
        <translation>Com todo o esforço, em água comum nada %1 u/s de frente e gira %2° por segundo.</translation>
    </message>
    <message>
        <source>At full effort in usual water it swims %1 u/s tail first, and turns by %2° a second.</source>
        <translation>Com todo o esforço, em água comum nada %1 u/s de ré e gira %2° por segundo.</translation>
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
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sa&amp;ir</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Executar</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Ferramentas</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>&amp;Creature</source>
        <translation>&amp;Criatura</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Painéis</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Leiaute</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parâmetros</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspetor</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Cérebro</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Família</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Espécies</translation>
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
        <translation>Disputa</translation>
    </message>
    <message>
        <source>&amp;Search Parameters</source>
        <translation>&amp;Buscar parâmetros</translation>
    </message>
    <message>
        <source>Go to the &amp;Arena</source>
        <translation>Ir para a &amp;arena</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Ramos</translation>
    </message>
    <message>
        <source>&amp;New World</source>
        <translation>&amp;Novo mundo</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonas</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Cronograma</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Comportamento</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Boas-vindas</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Crônica</translation>
    </message>
    <message>
        <source>Load a Fiel&amp;d…</source>
        <translation>Carregar um ca&amp;mpo…</translation>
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
        <translation>Criar uma l&amp;ição…</translation>
    </message>
    <message>
        <source>A Ten-Minute &amp;Tour</source>
        <translation>Um &amp;passeio de dez minutos</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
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
        <translation>&amp;Voltar</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Sumário</translation>
    </message>
</context>
<context>
    <name>biotope::MullerPanel</name>
    <message>
        <source>Click a band to find its members.</source>
        <translation>Clique em uma faixa para achar seus membros.</translation>
    </message>
    <message>
        <source>Nothing here lives in species, colonies or schools.</source>
        <translation>Nada aqui vive em espécies, colônias ou cardumes.</translation>
    </message>
    <message>
        <source>That group has died out.</source>
        <translation>Esse grupo se extinguiu.</translation>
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
        <translation>Os grupos pequenos</translation>
    </message>
    <message>
        <source>%1: %2 alive at step %3</source>
        <translation>%1: %2 com vida no passo %3</translation>
    </message>
    <message>
        <source>Simulated time (s)</source>
        <translation>Tempo simulado (s)</translation>
    </message>
    <message>
        <source>Share of the population (%)</source>
        <translation>Parcela da população (%)</translation>
    </message>
</context>
<context>
    <name>biotope::NameTags</name>
    <message>
        <source>Names</source>
        <translation>Nomes</translation>
    </message>
</context>
<context>
    <name>biotope::NetworkPanel</name>
    <message>
        <source>Nodes in each layer: %1. Mean weight %2, density %3, feedback loops: %4.</source>
        <translation>Nós por camada: %1. Peso médio %2, densidade %3, laços: %4.</translation>
    </message>
    <message>
        <source>Hide dead ends</source>
        <translation>Sem pontas soltas</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Hide the nodes that cannot reach an output.</source>
        <translation>Ocultar os nós que não alcançam nenhuma saída.</translation>
    </message>
    <message>
        <source>Fit the network</source>
        <translation>Enquadrar a rede</translation>
    </message>
    <message>
        <source>Export the Network</source>
        <translation>Exportar a rede</translation>
    </message>
    <message>
        <source>Only what drives it now</source>
        <translation>Só o que o move agora</translation>
    </message>
    <message>
        <source>Show only the connections that carry a good part of what reaches the outputs in this step.</source>
        <translation>Mostrar só as conexões que levam boa parte do que chega às saídas neste passo.</translation>
    </message>
    <message>
        <source>Click a creature that has a brain to see it.</source>
        <translation>Clique em uma criatura com cérebro para vê-lo.</translation>
    </message>
    <message>
        <source>recurrent: It carries a value into the next step, which gives the brain a memory.</source>
        <translation>recorrente: leva um valor ao passo seguinte, o que dá memória ao cérebro.</translation>
    </message>
    <message>
        <source>gated: Another neuron turns this connection up or down.</source>
        <translation>com porta: outro neurônio abre ou fecha esta conexão.</translation>
    </message>
</context>
<context>
    <name>biotope::NetworkView</name>
    <message>
        <source>Network</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Node %1: %2</source>
        <translation>Nó %1: %2</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Camada %1</translation>
    </message>
    <message>
        <source>Activation %1</source>
        <translation>Ativação %1</translation>
    </message>
    <message>
        <source>Connections: %1 in, %2 out, %3 gated</source>
        <translation>Conexões: %1 de entrada, %2 de saída, %3 com porta</translation>
    </message>
    <message>
        <source>Its input starts from a bias of %1.</source>
        <translation>Sua entrada parte de um viés de %1.</translation>
    </message>
</context>
<context>
    <name>biotope::NotablesList</name>
    <message>
        <source>Notable creatures</source>
        <translation>Criaturas notáveis</translation>
    </message>
</context>
<context>
    <name>biotope::NotesPanel</name>
    <message>
        <source>Your notes</source>
        <translation>Suas notas</translation>
    </message>
    <message>
        <source>Your notes, saved with the world</source>
        <translation>Suas notas, salvas com o mundo</translation>
    </message>
    <message>
        <source>Notes may have at most %1 letters.</source>
        <translation>As notas podem ter no máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Back to the Lesson</source>
        <translation>Voltar à lição</translation>
    </message>
</context>
<context>
    <name>biotope::PageView</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>About this world</source>
        <translation>Sobre este mundo</translation>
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
        <translation>Adicionar uma página depois desta</translation>
    </message>
    <message>
        <source>Move this page forward</source>
        <translation>Adiantar esta página</translation>
    </message>
    <message>
        <source>Remove this page</source>
        <translation>Remover esta página</translation>
    </message>
    <message>
        <source>Pause at step</source>
        <translation>Pausar no passo</translation>
    </message>
    <message>
        <source>Title of the page, such as Predict</source>
        <translation>Título da página, como Preveja</translation>
    </message>
    <message>
        <source>What pupils read. Write **bold**, *italic*, and - before the lines of a list.</source>
        <translation>O que os alunos leem. Escreva **negrito**, *itálico* e - antes das linhas de uma lista.</translation>
    </message>
    <message>
        <source>Text of the page</source>
        <translation>Texto da página</translation>
    </message>
    <message>
        <source>A page may have at most %1 letters.</source>
        <translation>Uma página pode ter no máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Remove the Page</source>
        <translation>Remover a página</translation>
    </message>
    <message>
        <source>Remove this page and its text?</source>
        <translation>Remover esta página e o seu texto?</translation>
    </message>
</context>
<context>
    <name>biotope::ParameterRow</name>
    <message>
        <source>Reset to %1</source>
        <translation>Redefinir para %1</translation>
    </message>
    <message>
        <source>Takes effect on a restart.</source>
        <translation>Vale após reiniciar.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>%1, driven by a cycle</source>
        <translation>%1, movido por um ciclo</translation>
    </message>
</context>
<context>
    <name>biotope::ParametersPanel</name>
    <message>
        <source>Search parameters</source>
        <translation>Buscar parâmetros</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Some changes wait for a restart.</source>
        <translation>Algumas mudanças aguardam um reinício.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Point at a parameter to read what it does.</source>
        <translation>Aponte para um parâmetro para ler o que ele faz.</translation>
    </message>
    <message>
        <source>Try These First</source>
        <translation>Experimente estes primeiro</translation>
    </message>
</context>
<context>
    <name>biotope::PlaybackControls</name>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>Rodar ou &amp;pausar</translation>
    </message>
    <message>
        <source>&amp;Single Step</source>
        <translation>&amp;Um só passo</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Restart with a &amp;New Seed</source>
        <translation>Reiniciar com &amp;nova semente</translation>
    </message>
    <message>
        <source>Restart with S&amp;eed…</source>
        <translation>Reiniciar com a &amp;semente…</translation>
    </message>
    <message>
        <source>Restore &amp;Initial State</source>
        <translation>Restaurar o estado &amp;inicial</translation>
    </message>
    <message>
        <source>Pause at an E&amp;xtinction</source>
        <translation>Pausar em uma e&amp;xtinção</translation>
    </message>
    <message>
        <source>Pause &amp;When…</source>
        <translation>Pausar &amp;quando…</translation>
    </message>
    <message>
        <source> fps</source>
        <translation> qps</translation>
    </message>
    <message>
        <source>Display rate</source>
        <translation>Taxa de quadros</translation>
    </message>
    <message>
        <source>The most frames to draw in a second. It does not affect the world.</source>
        <translation>O máximo de quadros por segundo. Não afeta o mundo.</translation>
    </message>
    <message>
        <source>&amp;Half-Rate Stepping</source>
        <translation>Passos a &amp;meia taxa</translation>
    </message>
    <message>
        <source>Step on every other frame, and draw the frames between by interpolation.</source>
        <translation>Calcular um quadro a cada dois e interpolar os intermediários.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>sem limite</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>Mais &amp;lento</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Mais rápid&amp;o</translation>
    </message>
    <message>
        <source>&amp;Unlimited or Normal Speed</source>
        <translation>V&amp;elocidade ilimitada ou normal</translation>
    </message>
    <message>
        <source>Pause When</source>
        <translation>Pausar quando</translation>
    </message>
    <message>
        <source>A condition such as hunters.count &gt; 500, or nothing:</source>
        <translation>Uma condição como hunters.count &gt; 500, ou nada:</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>Semente:</translation>
    </message>
</context>
<context>
    <name>biotope::PopulationBox</name>
    <message>
        <source>Population</source>
        <translation>População</translation>
    </message>
</context>
<context>
    <name>biotope::Recovery</name>
    <message>
        <source>Recover a World</source>
        <translation>Recuperar um mundo</translation>
    </message>
    <message>
        <source>Biotope did not close properly. Its world was saved on %1.</source>
        <translation>O Biotope não foi fechado corretamente. Seu mundo foi salvo em %1.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>Mais &amp;tarde</translation>
    </message>
</context>
<context>
    <name>biotope::RulesDebugger</name>
    <message>
        <source>pause if %1</source>
        <translation>pausar se %1</translation>
    </message>
    <message>
        <source>waits for Apply</source>
        <translation>aguarda Aplicar</translation>
    </message>
</context>
<context>
    <name>biotope::RulesPage</name>
    <message>
        <source>Rules in %1</source>
        <translation>Regras em %1</translation>
    </message>
    <message>
        <source>Save the Rules</source>
        <translation>Salvar as regras</translation>
    </message>
    <message>
        <source>Rules (*.rules)</source>
        <translation>Regras (*.rules)</translation>
    </message>
    <message>
        <source>Changed Rules</source>
        <translation>Regras alteradas</translation>
    </message>
    <message>
        <source>Another program has changed %1. Replace your own changes with it?</source>
        <translation>Outro programa alterou %1. Substituir suas próprias mudanças por isso?</translation>
    </message>
</context>
<context>
    <name>biotope::RulesPanel</name>
    <message>
        <source>Here you write life of your own, in a small part of Python. New Kind adds a creature that works, for you to change. The gallery has whole models, and the manual a tutorial.</source>
        <translation>Aqui você escreve sua própria vida, em uma pequena parte do Python. “Novo tipo” adiciona uma criatura que funciona, para você mudar. A galeria tem modelos inteiros, e o manual, um tutorial.</translation>
    </message>
    <message>
        <source>Files of rules</source>
        <translation>Arquivos de regras</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Swaps these rules into the running world (%1).</source>
        <translation>Põe estas regras no mundo em execução (%1).</translation>
    </message>
    <message>
        <source>New Kind</source>
        <translation>Novo tipo</translation>
    </message>
    <message>
        <source>A Creature</source>
        <translation>Uma criatura</translation>
    </message>
    <message>
        <source>A Field of Cells</source>
        <translation>Um campo de células</translation>
    </message>
    <message>
        <source>A Trait for Any Population</source>
        <translation>Um traço para qualquer população</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traços</translation>
    </message>
    <message>
        <source>Add a File…</source>
        <translation>Adicionar um arquivo…</translation>
    </message>
    <message>
        <source>Save This File</source>
        <translation>Salvar este arquivo</translation>
    </message>
    <message>
        <source>Save This File As…</source>
        <translation>Salvar este arquivo como…</translation>
    </message>
    <message>
        <source>Show the Rules That Are Running</source>
        <translation>Mostrar as regras em execução</translation>
    </message>
    <message>
        <source>Remove This File from the World</source>
        <translation>Remover este arquivo do mundo</translation>
    </message>
    <message>
        <source>The running rules have no Trait</source>
        <translation>As regras em execução não têm nenhum Trait</translation>
    </message>
    <message>
        <source>Add Rules to the World</source>
        <translation>Adicionar regras ao mundo</translation>
    </message>
    <message>
        <source>Rules (*.rules)</source>
        <translation>Regras (*.rules)</translation>
    </message>
    <message>
        <source>Remove the Rules</source>
        <translation>Remover as regras</translation>
    </message>
    <message>
        <source>%1 has changes that are neither applied nor saved. Remove it?</source>
        <translation>%1 tem mudanças não aplicadas nem salvas. Remover?</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, linha %2: %3</translation>
    </message>
    <message>
        <source>The world goes on with its old rules. %1</source>
        <translation>O mundo continua com as regras antigas. %1</translation>
    </message>
    <message>
        <source>These rules are running.</source>
        <translation>Estas regras estão em execução.</translation>
    </message>
    <message>
        <source>Changed. Apply swaps the rules into the world.</source>
        <translation>Alteradas. “Aplicar” põe as regras no mundo.</translation>
    </message>
</context>
<context>
    <name>biotope::SchedulePanel</name>
    <message>
        <source>Add a population or a zone first</source>
        <translation>Adicione primeiro uma população ou uma zona</translation>
    </message>
    <message>
        <source>Add an Event</source>
        <translation>Adicionar evento</translation>
    </message>
    <message>
        <source>Add a Cycle</source>
        <translation>Adicionar ciclo</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>Fechar %1</translation>
    </message>
    <message>
        <source>Change a Setting</source>
        <translation>Mudar um ajuste</translation>
    </message>
    <message>
        <source>Add Creatures</source>
        <translation>Adicionar criaturas</translation>
    </message>
    <message>
        <source>Remove Creatures</source>
        <translation>Remover criaturas</translation>
    </message>
    <message>
        <source>Only the last %1 of %2 events are shown.</source>
        <translation>Só os últimos %1 de %2 eventos são mostrados.</translation>
    </message>
    <message>
        <source>An event changes a setting, opens a barrier or brings creatures at one step. A cycle swings a setting to and fro, like seasons or days.</source>
        <translation>Um evento muda um ajuste, abre uma barreira ou traz criaturas num passo. Um ciclo faz um ajuste oscilar, como estações ou dias.</translation>
    </message>
    <message>
        <source>was at %1</source>
        <translation>foi aos %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>aos %1</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>a cada %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>Name this event</source>
        <translation>Dê um nome a este evento</translation>
    </message>
    <message>
        <source>Name of the event</source>
        <translation>Nome do evento</translation>
    </message>
    <message>
        <source>It ends again</source>
        <translation>Depois termina</translation>
    </message>
</context>
<context>
    <name>biotope::Session</name>
    <message>
        <source>A slow step was abandoned. The world is as it was before it.</source>
        <translation>Um passo lento foi abandonado. O mundo está como antes dele.</translation>
    </message>
</context>
<context>
    <name>biotope::Simulation</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Não há memória suficiente.</translation>
    </message>
    <message>
        <source>%1: this lesson begins with given creatures, and only a .biotope file can hold those</source>
        <translation>%1: esta lição começa com criaturas dadas, e só um arquivo .biotope pode guardá-las</translation>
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
        <translation>%1 com vida</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>passo %1</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 passos/s</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausado</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 quadros/s</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semente %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 salvo</translation>
    </message>
    <message>
        <source>This step has taken %1 s so far, and is busy with “%2”. Crowds and wide views are slow. Space abandons it.</source>
        <translation>Este passo já leva %1 s e está ocupado com “%2”. Aglomerações e visão longa são lentas. Espaço o abandona.</translation>
    </message>
    <message>
        <source>time %1</source>
        <translation>tempo %1</translation>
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
        <translation>%1. Médias de %2 sementes.</translation>
    </message>
    <message>
        <source>%1. Means of %2 seeds, with 95% intervals.</source>
        <translation>%1. Médias de %2 sementes, com intervalos de 95%.</translation>
    </message>
</context>
<context>
    <name>biotope::SweepForm</name>
    <message>
        <source>Seeds</source>
        <translation>Sementes</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>And</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>A list such as 1,2,4, or a range written FROM:TO:COUNT.</source>
        <translation>Uma lista como 1,2,4, ou um intervalo escrito DE:ATÉ:QUANTIDADE.</translation>
    </message>
    <message>
        <source>nothing else</source>
        <translation>nada mais</translation>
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
        <translation>Tempo simulado (s)</translation>
    </message>
    <message>
        <source>&amp;Logarithmic Axis</source>
        <translation>Eixo &amp;logarítmico</translation>
    </message>
</context>
<context>
    <name>biotope::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>%1 was changed</source>
        <translation>%1 foi alterado</translation>
    </message>
    <message>
        <source>the world was edited</source>
        <translation>o mundo foi editado</translation>
    </message>
    <message>
        <source>%1 died out</source>
        <translation>%1 se extinguiu</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Passo %1: %2</translation>
    </message>
    <message>
        <source>Go back to step %1</source>
        <translation>Voltar ao passo %1</translation>
    </message>
    <message>
        <source>Go to step %1 of “%2”</source>
        <translation>Ir ao passo %1 de “%2”</translation>
    </message>
</context>
<context>
    <name>biotope::ToolControls</name>
    <message>
        <source>Select</source>
        <translation>Selecionar</translation>
    </message>
    <message>
        <source>Click to pin a creature, drag to pan, and scroll to zoom.</source>
        <translation>Clique para fixar uma criatura, arraste para deslocar e role para ampliar.</translation>
    </message>
    <message>
        <source>The population that tools act on</source>
        <translation>A população sobre a qual as ferramentas agem</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Tamanho do pincel</translation>
    </message>
    <message>
        <source>Tool setting</source>
        <translation>Opção da ferramenta</translation>
    </message>
</context>
<context>
    <name>biotope::ViewControls</name>
    <message>
        <source>&amp;Fit the Arena</source>
        <translation>&amp;Enquadrar a arena</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>Tela &amp;cheia</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>&amp;Legenda</translation>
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
        <translation>&amp;Paleta para daltonismo</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>O idioma muda na próxima inicialização.</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Como o sistema</translation>
    </message>
    <message>
        <source>All but English are model-translated</source>
        <translation>Exceto o inglês, todos foram traduzidos por um modelo</translation>
    </message>
    <message>
        <source>Draw &amp;with OpenGL</source>
        <translation>Desenhar com Open&amp;GL</translation>
    </message>
    <message>
        <source>Faster with a graphics card, and slower without one.</source>
        <translation>Mais rápido com placa de vídeo e mais lento sem ela.</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Nomes</translation>
    </message>
    <message>
        <source>Lifelike &amp;Bodies</source>
        <translation>Corpos &amp;realistas</translation>
    </message>
    <message>
        <source>D&amp;epth and Light</source>
        <translation>Profundidade e lu&amp;z</translation>
    </message>
    <message>
        <source>Bites, Bi&amp;rths and Deaths</source>
        <translation>&amp;Mordidas, nascimentos e mortes</translation>
    </message>
    <message>
        <source>Wa&amp;kes</source>
        <translation>&amp;Esteiras</translation>
    </message>
</context>
<context>
    <name>biotope::Welcome</name>
    <message>
        <source>Welcome</source>
        <translation>Boas-vindas</translation>
    </message>
    <message>
        <source>Welcome to Biotope</source>
        <translation>Boas-vindas ao Biotope</translation>
    </message>
    <message>
        <source>Nobody designed these creatures. Their ancestors had random brains, and those who found food had children. Click one to read its genes, or scroll to see the whole world.</source>
        <translation>Ninguém projetou estas criaturas. Seus ancestrais tinham cérebros aleatórios, e quem achou comida teve filhos. Clique em uma para ler seus genes, ou role para ver o mundo inteiro.</translation>
    </message>
    <message>
        <source>Take the Tour</source>
        <translation>Fazer o passeio</translation>
    </message>
    <message>
        <source>Open the Gallery</source>
        <translation>Abrir a galeria</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <translation>Só observar</translation>
    </message>
</context>
<context>
    <name>biotope::WorldPanel</name>
    <message>
        <source>Populations</source>
        <translation>Populações</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Vínculos</translation>
    </message>
    <message>
        <source>Save as Scenario…</source>
        <translation>Salvar como cenário…</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Mostrar %1</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>Nome de %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>Add a Population</source>
        <translation>Adicionar população</translation>
    </message>
    <message>
        <source>Add a Link</source>
        <translation>Adicionar vínculo</translation>
    </message>
    <message>
        <source>Nobody lives here yet. Begin with grass, and then add grazers.</source>
        <translation>Ninguém vive aqui ainda. Comece com grama e depois adicione herbívoros.</translation>
    </message>
    <message>
        <source>%1, driven by a cycle</source>
        <translation>%1, movido por um ciclo</translation>
    </message>
    <message>
        <source>With Default Settings and No Links</source>
        <translation>Com ajustes padrão e sem vínculos</translation>
    </message>
</context>
<context>
    <name>biotope::ZoneEditor</name>
    <message>
        <source>Name of the zone</source>
        <translation>Nome da zona</translation>
    </message>
    <message>
        <source>Colour of the zone</source>
        <translation>Cor da zona</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Add a Setting</source>
        <translation>Adicionar ajuste</translation>
    </message>
    <message>
        <source>Open Ground, Even over Solid Zones</source>
        <translation>Terreno aberto, mesmo sobre zonas sólidas</translation>
    </message>
    <message>
        <source>Start %1 here</source>
        <translation>%1 começam aqui</translation>
    </message>
    <message>
        <source>In a world that has begun, this takes effect on a restart.</source>
        <translation>Num mundo já iniciado, isto vale após reiniciar.</translation>
    </message>
</context>
<context>
    <name>biotope::ZoneInput</name>
    <message>
        <source>Drag a zone to move it, or one of its handles to reshape it.</source>
        <translation>Arraste uma zona para movê-la, ou uma alça para mudar sua forma.</translation>
    </message>
    <message>
        <source>Drag from one corner to the other.</source>
        <translation>Arraste de um canto ao outro.</translation>
    </message>
    <message>
        <source>Drag from the centre to the rim.</source>
        <translation>Arraste do centro à borda.</translation>
    </message>
    <message>
        <source>Click each corner. Click the first again, or double-click, to finish.</source>
        <translation>Clique em cada vértice. Para terminar, clique no primeiro ou dê um clique duplo.</translation>
    </message>
    <message>
        <source>Drag to paint. The chosen zone grows if it is a painted one; otherwise a new one begins.</source>
        <translation>Arraste para pintar. A zona escolhida cresce se for pintada; senão, começa uma nova.</translation>
    </message>
    <message>
        <source>Drag to rub out part of the chosen painted zone.</source>
        <translation>Arraste para apagar parte da zona pintada escolhida.</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>zona</translation>
    </message>
    <message>
        <source>Only a painted zone can be rubbed out. Choose one first.</source>
        <translation>Só uma zona pintada pode ser apagada. Escolha uma primeiro.</translation>
    </message>
    <message>
        <source>Not finished: %1. Backspace takes back a corner.</source>
        <translation>Não terminado: %1. Backspace desfaz um vértice.</translation>
    </message>
</context>
<context>
    <name>biotope::ZonesPanel</name>
    <message>
        <source>Zones, with the topmost first</source>
        <translation>Zonas, a de cima primeiro</translation>
    </message>
    <message>
        <source>Move and reshape zones</source>
        <translation>Mover e moldar zonas</translation>
    </message>
    <message>
        <source>Draw a rectangle</source>
        <translation>Desenhar um retângulo</translation>
    </message>
    <message>
        <source>Draw a disc</source>
        <translation>Desenhar um disco</translation>
    </message>
    <message>
        <source>Draw a polygon</source>
        <translation>Desenhar um polígono</translation>
    </message>
    <message>
        <source>Paint a zone</source>
        <translation>Pintar uma zona</translation>
    </message>
    <message>
        <source>Rub out part of a painted zone</source>
        <translation>Apagar parte de uma zona pintada</translation>
    </message>
    <message>
        <source>Add a zone from a picture…</source>
        <translation>Adicionar zona a partir de imagem…</translation>
    </message>
    <message>
        <source>A Zone from a Picture</source>
        <translation>Uma zona a partir de imagem</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imagens (*.png)</translation>
    </message>
    <message>
        <source>Raise the zone. Where zones overlap, the higher one wins.</source>
        <translation>Subir a zona. Onde as zonas se sobrepõem, vence a mais alta.</translation>
    </message>
    <message>
        <source>Lower the zone</source>
        <translation>Descer a zona</translation>
    </message>
    <message>
        <source>Remove the zone, with its events and cycles</source>
        <translation>Remover a zona, com seus eventos e ciclos</translation>
    </message>
    <message>
        <source>A zone is a part of the arena with settings of its own: fertile ground, a wall or a current. Choose a shape above, and draw it in the arena.</source>
        <translation>Uma zona é uma parte da arena com ajustes próprios: solo fértil, um muro ou uma corrente. Escolha uma forma acima e desenhe-a na arena.</translation>
    </message>
    <message>
        <source>Choose a zone to edit it.</source>
        <translation>Escolha uma zona para editá-la.</translation>
    </message>
</context>
</TS>
