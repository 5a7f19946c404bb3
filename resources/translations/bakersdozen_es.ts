<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>No card that the {card} could move onto is free, and every column holds a stuck card.</source>
        <translation>No está libre ninguna carta sobre la que pueda ir {card}, y en todas las columnas hay una carta bloqueada.</translation>
    </message>
    <message>
        <source>There is no card for the {card} to move onto.</source>
        <translation>No hay ninguna carta sobre la que pueda ir {card}.</translation>
    </message>
    <message>
        <source>The {card} could only move onto the {parent}, which lies beneath the {cover}.</source>
        <translation>La carta {card} solo podría ir sobre {parent}, que está debajo de {cover}.</translation>
    </message>
    <message>
        <source>Every card that the {card} could move onto ({parents}) is under a stuck one ({covers}).</source>
        <translation>Toda carta sobre la que podría ir {card} ({parents}) está debajo de una bloqueada ({covers}).</translation>
    </message>
    <message>
        <source>The {card} cannot move before the {cover} does.</source>
        <translation>La carta {card} no puede moverse antes que {cover}.</translation>
    </message>
    <message>
        <source>If the {card} moves, the {other} never can.</source>
        <translation>Si se mueve {card}, {other} ya nunca podrá moverse.</translation>
    </message>
    <message>
        <source>The game is lost even if the {card} finds a place to go.</source>
        <translation>La partida está perdida aunque {card} encuentre adónde ir.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath it.</source>
        <translation>La carta {card} no puede subir antes que {low}, que está debajo de ella.</translation>
    </message>
    <message>
        <source>The game is lost even if the {card} goes up.</source>
        <translation>La partida está perdida aunque {card} suba a su base.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath the {cover}.</source>
        <translation>La carta {card} no puede subir antes que {low}, que está debajo de {cover}.</translation>
    </message>
    <message>
        <source>Suppose the {card} goes up.</source>
        <translation>Supón que {card} sube a su base.</translation>
    </message>
    <message>
        <source>Suppose the {card} moves to an empty column.</source>
        <translation>Supón que {card} va a una columna vacía.</translation>
    </message>
    <message>
        <source>Suppose the {card} moves onto the {parent}.</source>
        <translation>Supón que pones {card} sobre {parent}.</translation>
    </message>
    <message>
        <source>Free Aces and Twos first.</source>
        <translation>Libera primero los ases y los doses.</translation>
    </message>
    <message>
        <source>Cover the card you will need last.</source>
        <translation>Tapa la carta que más tardarás en necesitar.</translation>
    </message>
    <message>
        <source>Keep a card that another still needs.</source>
        <translation>Conserva la carta que otra aún necesita.</translation>
    </message>
    <message>
        <source>Check before you dig.</source>
        <translation>Calcula antes de destapar.</translation>
    </message>
    <message>
        <source>The {card} now lies over the {low}, which has to go up before it.</source>
        <translation>La carta {card} ahora tapa {low}, que tiene que subir antes que ella.</translation>
    </message>
    <message>
        <source>The {card} buried the {other}, which had to move out of the way first.</source>
        <translation>La carta {card} enterró {other}, que tenía que apartarse primero.</translation>
    </message>
    <message>
        <source>The {card} buried the {low}, which has to go up before the {other}.</source>
        <translation>La carta {card} enterró {low}, que tiene que subir antes que {other}.</translation>
    </message>
    <message>
        <source>The {card} blocked the way to the {parent}, leaving the {other} no card to move onto.</source>
        <translation>La carta {card} cerró el paso hacia {parent} y dejó a {other} sin carta sobre la que ir.</translation>
    </message>
    <message>
        <source>The {card} blocked the way to the {parent}, which the {other} could have moved onto.</source>
        <translation>La carta {card} cerró el paso hacia {parent}, donde podría haber ido {other}.</translation>
    </message>
    <message>
        <source>The {card} filled an empty column that the {other} could have used.</source>
        <translation>La carta {card} ocupó una columna vacía que {other} podría haber usado.</translation>
    </message>
    <message>
        <source>The {card} went up too soon: it was the last free card for the {other} to move onto.</source>
        <translation>La carta {card} subió demasiado pronto: era la última carta libre sobre la que podía ir {other}.</translation>
    </message>
    <message>
        <source>The {card} went up too soon: the {other} could have moved onto it.</source>
        <translation>La carta {card} subió demasiado pronto: {other} podría haber ido sobre ella.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, the last free card for the {other} to move onto.</source>
        <translation>La carta {card} tapó {parent}, la última carta libre sobre la que podía ir {other}.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, which the {other} could have moved onto.</source>
        <translation>La carta {card} tapó {parent}, donde podría haber ido {other}.</translation>
    </message>
    <message>
        <source>The {card} took the last free place for the {other}.</source>
        <translation>La carta {card} ocupó el último lugar libre para {other}.</translation>
    </message>
    <message>
        <source>Wherever the {other} goes instead, the {low} stays trapped beneath the {card}.</source>
        <translation>Vaya adonde vaya ahora {other}, la carta {low} seguirá atrapada debajo de {card}.</translation>
    </message>
    <message>
        <source>The {low} is trapped beneath the {card}, which can never move.</source>
        <translation>La carta {low} está atrapada debajo de {card}, que nunca podrá moverse.</translation>
    </message>
    <message>
        <source>Every card that the {card} could move onto is trapped.</source>
        <translation>Todas las cartas sobre las que podría ir {card} están atrapadas.</translation>
    </message>
    <message>
        <source>The only card that the {card} could move onto, the {parent}, is trapped.</source>
        <translation>La única carta sobre la que podría ir {card} es {parent}, y está atrapada.</translation>
    </message>
    <message>
        <source>Now the {card} traps the {parent}, so the {other} can never get off the {low}.</source>
        <translation>Ahora {card} deja atrapada la carta {parent}, así que {other} nunca podrá salir de encima de {low}.</translation>
    </message>
    <message>
        <source>Now the {card} can never move: it cannot go up before the {low}, which is trapped.</source>
        <translation>Ahora {card} nunca podrá moverse: no puede subir antes que la carta {low}, que está atrapada.</translation>
    </message>
    <message>
        <source>Whatever you play, the {card} or the {other} will be left with nowhere to go.</source>
        <translation>Juegues lo que juegues, {card} o {other} se quedará sin lugar adonde ir.</translation>
    </message>
    <message>
        <source>Whatever you play, the {card}, the {second} or the {third} will have nowhere to go.</source>
        <translation>Juegues lo que juegues, {card}, {second} o {third} se quedará sin lugar adonde ir.</translation>
    </message>
    <message numerus="yes">
        <source>Whatever you play, %n card(s) will stay in one another&apos;s way.</source>
        <translation>
            <numerusform>Juegues lo que juegues, %n carta seguirá estorbando.</numerusform>
            <numerusform>Juegues lo que juegues, %n cartas seguirán estorbándose entre sí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now the {card} can never move, and the {low} is trapped beneath it.</source>
        <translation>Ahora {card} nunca podrá moverse, y la carta {low} queda atrapada debajo.</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <translation>Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <comment>the kind of program, in the desktop&apos;s menu</comment>
        <translation>Solitario</translation>
    </message>
    <message>
        <source>Play a solitaire with every card face up, and a coach who knows the way</source>
        <translation>Juega un solitario con todas las cartas a la vista y un entrenador que conoce el camino</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;bakers;dozen;</source>
        <extracomment>Words that find the game in the desktop&apos;s search. End each with a semicolon.</extracomment>
        <translation>solitario;paciencia;cartas;naipes;baraja;docena;panadero;bakers;dozen;</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Reparto de hoy</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen game</source>
        <extracomment>The type of a saved game&apos;s file, as a file manager names it.</extracomment>
        <translation>Partida de Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Solitaire with every card face up</source>
        <extracomment>The game in one line, in a software centre.</extracomment>
        <translation>Solitario con todas las cartas a la vista</translation>
    </message>
    <message>
        <source>“{text}” is not a deal number: use a whole number from 1 to {last}.</source>
        <translation>«{text}» no es un número de reparto: usa un número entero del 1 al {last}.</translation>
    </message>
    <message>
        <source>There is no deal {number}: deals run from 1 to {last}.</source>
        <translation>No existe el reparto {number}: los repartos van del 1 al {last}.</translation>
    </message>
    <message>
        <source>The {card} is on its foundation, and comes back only by undo.</source>
        <translation>La carta {card} está en su base y solo vuelve si deshaces la jugada.</translation>
    </message>
    <message>
        <source>The {card} is covered: only a free card can move.</source>
        <translation>La carta {card} está tapada: solo se mueven las cartas libres.</translation>
    </message>
    <message>
        <source>The {target} is not a free card in another column.</source>
        <translation>{target} no es una carta libre de otra columna.</translation>
    </message>
    <message>
        <source>The {card} cannot go on the {target}: it needs a card one rank higher.</source>
        <translation>La carta {card} no puede ir sobre {target}: necesita una del valor inmediatamente superior.</translation>
    </message>
    <message>
        <source>No card is higher than the {card}, so it cannot go on another card.</source>
        <translation>No hay carta más alta que {card}, así que no puede ir sobre otra.</translation>
    </message>
    <message>
        <source>The {card} belongs on the foundation of its own suit.</source>
        <translation>La carta {card} va en la base de su propio palo.</translation>
    </message>
    <message>
        <source>The {card} must wait: its foundation needs the {target} next.</source>
        <translation>La carta {card} debe esperar: ahora su base necesita {target}.</translation>
    </message>
    <message>
        <source>An empty column takes nothing.</source>
        <translation>Una columna vacía no admite cartas.</translation>
    </message>
    <message>
        <source>An empty column takes only a King.</source>
        <translation>Una columna vacía solo admite un rey.</translation>
    </message>
    <message>
        <source>There is no such empty column for the {card}.</source>
        <translation>No existe esa columna vacía para {card}.</translation>
    </message>
    <message>
        <source>“{token}” is not a move such as 7H&gt;8S or AS&gt;F.</source>
        <translation>«{token}» no es una jugada como 7H&gt;8S o AS&gt;F.</translation>
    </message>
    <message>
        <source>Move {number}: {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>Jugada {number}: {cause}</translation>
    </message>
    <message>
        <source>Move {number} ({move}) is illegal. {cause}</source>
        <translation>La jugada {number} ({move}) no es válida. {cause}</translation>
    </message>
    <message>
        <source>Line {line}: it is not clear where each column ends. Give each column a line of its own, or put “/” between columns.</source>
        <translation>Línea {line}: no está claro dónde termina cada columna. Escribe cada columna en su propia línea, o sepáralas con «/».</translation>
    </message>
    <message>
        <source>Line {line}: it is not clear whether each line is a column or a row. Begin each column&apos;s line with a colon, or put “--” above each of {count} columns that lie side by side.</source>
        <translation>Línea {line}: no está claro si cada línea es una columna o una fila. Empieza la línea de cada columna con dos puntos o, si las {count} columnas están una junto a otra, escribe «--» encima de cada una.</translation>
    </message>
    <message>
        <source>Line {line}: the gaps under short columns are lost, so it is not clear which card is in which column. Copy the board again with its spaces.</source>
        <translation>Línea {line}: se perdieron los huecos bajo las columnas cortas, así que no está claro a qué columna pertenece cada carta. Vuelve a copiar el tablero con sus espacios.</translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a card.</source>
        <translation>Línea {line}: «{token}» no es una carta.</translation>
    </message>
    <message>
        <source>Line {line}: other columns have a number and a line each, so this one must too.</source>
        <translation>Línea {line}: las otras columnas llevan número y ocupan una línea cada una; esta también debe hacerlo.</translation>
    </message>
    <message>
        <source>Line {line}: column {column} appears twice; it is also on line {first}.</source>
        <translation>Línea {line}: la columna {column} aparece dos veces; también está en la línea {first}.</translation>
    </message>
    <message>
        <source>No cards were found: this is not a board or a game.</source>
        <translation>No se encontró ninguna carta: esto no es un tablero ni una partida.</translation>
    </message>
    <message>
        <source>Line {line}: too many columns at {card}; {rules} has {count}. Is the rule set right?</source>
        <translation>Línea {line}: sobran columnas a partir de {card}; {rules} tiene {count}. ¿Es la variante correcta?</translation>
    </message>
    <message>
        <source>Line {line}: {card} appears twice; it is also on line {first}.</source>
        <translation>Línea {line}: {card} aparece dos veces; también está en la línea {first}.</translation>
    </message>
    <message>
        <source>{card} is missing: it is in no column, nor on the foundations of line {line}.</source>
        <translation>Falta {card}: no está en ninguna columna ni en las bases de la línea {line}.</translation>
    </message>
    <message>
        <source>{card} is missing: it cannot be on its foundation while {lowest} is on line {line}.</source>
        <translation>Falta {card}: no puede estar en su base mientras {lowest} esté en la línea {line}.</translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a foundation such as H-0 or S-A.</source>
        <translation>Línea {line}: «{token}» no es una base como H-0 o S-A.</translation>
    </message>
    <message>
        <source>Line {line}: {token} is in a free cell, and this game has none.</source>
        <translation>Línea {line}: {token} está en una celda libre, y este juego no tiene celdas.</translation>
    </message>
    <message>
        <source>Line {line}: {card} does not line up with the column above it.</source>
        <translation>Línea {line}: {card} no se alinea con la columna de arriba.</translation>
    </message>
    <message>
        <source>This has too many lines to be a board or a game.</source>
        <translation>Esto tiene demasiadas líneas para ser un tablero o una partida.</translation>
    </message>
    <message>
        <source>This is a KPatience saved game, which cannot be opened here, and its deal number means another deal here. Type the columns as text instead, one a line, with the free card last.</source>
        <translation>Esta es una partida guardada de KPatience, que no se puede abrir aquí, y su número corresponde aquí a otro reparto. Escribe las columnas como texto, una por línea y con la carta libre al final.</translation>
    </message>
    <message>
        <source>This is a Solvitaire JSON file, which cannot be opened here. Write each of its “tableau piles” on a line of its own instead, such as “: KS QS”.</source>
        <extracomment>“tableau piles” is a word of that file format: keep it in English.</extracomment>
        <translation>Este es un archivo JSON de Solvitaire, que no se puede abrir aquí. Escribe cada una de sus «tableau piles» en una línea aparte, por ejemplo «: KS QS».</translation>
    </message>
    <message>
        <source>This is JSON, not a board or a game. If it is data that this game exported, import it instead.</source>
        <translation>Esto es JSON, no un tablero ni una partida. Si son datos exportados por este juego, impórtalos.</translation>
    </message>
    <message>
        <source>Line {line}: “{name}:” appears twice.</source>
        <translation>Línea {line}: «{name}:» aparece dos veces.</translation>
    </message>
    <message>
        <source>Line {line}: moves must follow a “Moves:” line.</source>
        <extracomment>“Moves:” is a word of the file format: keep it in English.</extracomment>
        <translation>Línea {line}: las jugadas deben ir después de una línea «Moves:».</translation>
    </message>
    <message>
        <source>This game file has format version “{version}”; this program reads version {known}.</source>
        <translation>Este archivo de partida usa la versión «{version}» del formato; este programa lee la versión {known}.</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <comment>the rule set, not the program</comment>
        <translation>Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Good Measure</source>
        <translation>Good Measure</translation>
    </message>
    <message>
        <source>Portuguese Solitaire</source>
        <translation>Solitario portugués</translation>
    </message>
    <message>
        <source>Spanish Patience</source>
        <translation>Paciencia española</translation>
    </message>
    <message>
        <source>“{name}” is not a rule set; choose from {ids}.</source>
        <translation>«{name}» no es una variante; elige entre {ids}.</translation>
    </message>
    <message>
        <source>This text names more than one deal. Copy only the result that you want.</source>
        <translation>Este texto menciona más de un reparto. Copia solo el resultado que quieras.</translation>
    </message>
    <message>
        <source>{text} is not a day in the calendar.</source>
        <translation>El día {text} no existe en el calendario.</translation>
    </message>
    <message>
        <source>The game is already running, but its window does not answer.</source>
        <translation>El juego ya está abierto, pero su ventana no responde.</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>Así ganas la partida.</translation>
    </message>
    <message>
        <source>That frees the {card} for its foundation.</source>
        <translation>Así liberas {card}, que ya puede subir a su base.</translation>
    </message>
    <message>
        <source>That lets the {card} follow it to the foundation.</source>
        <translation>Así {card} puede subir a la base a continuación.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, which can soon go to its foundation.</source>
        <translation>Así te acercas a {card}, que pronto podrá subir a su base.</translation>
    </message>
    <message>
        <source>No card is left that could move onto the {card}.</source>
        <translation>Ya no queda ninguna carta que pueda ir sobre {card}.</translation>
    </message>
    <message>
        <source>You can win without moving any more cards onto the {card}.</source>
        <translation>Puedes ganar sin poner más cartas sobre {card}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that the {other} can move onto it.</source>
        <translation>Así destapas {card} para poder ponerle {other} encima.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that it can move too.</source>
        <translation>Así destapas {card} para que también pueda moverse.</translation>
    </message>
    <message>
        <source>That empties a column for the {card}.</source>
        <translation>Así vacías una columna para {card}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}.</source>
        <translation>Así destapas {card}.</translation>
    </message>
    <message>
        <source>That empties its column.</source>
        <translation>Así vacías su columna.</translation>
    </message>
    <message>
        <source>There is no daily deal for {day}: they run from {first} to {last}.</source>
        <translation>No hay reparto del día para el {day}: van del {first} al {last}.</translation>
    </message>
    <message>
        <source>Only Baker&apos;s Dozen has a daily deal.</source>
        <translation>Solo Baker&apos;s Dozen tiene reparto del día.</translation>
    </message>
    <message>
        <source>The deal for {day} is not out yet.</source>
        <translation>El reparto del {day} aún no está disponible.</translation>
    </message>
    <message>
        <source>“{text}” is not a date: write it as YYYY-MM-DD.</source>
        <extracomment>Use your own letters for year, month and day, but keep their order and the hyphens.</extracomment>
        <translation>«{text}» no es una fecha: escríbela como AAAA-MM-DD.</translation>
    </message>
    <message>
        <source>The game&apos;s own file {name} is missing. Install the game again.</source>
        <translation>Falta el archivo {name}, que es parte del juego. Vuelve a instalar el juego.</translation>
    </message>
    <message>
        <source>This data was exported by a newer version. Update to import it.</source>
        <translation>Estos datos se exportaron con una versión más reciente. Actualiza el juego para importarlos.</translation>
    </message>
    <message>
        <source>This is not data exported from this game, or it is damaged.</source>
        <translation>Estos datos no se exportaron desde este juego, o están dañados.</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>No existe el archivo o la carpeta</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permiso denegado</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Operación no permitida</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Es una carpeta</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>No es una carpeta</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>El archivo ya existe</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Nombre de archivo demasiado largo</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>No queda espacio en el dispositivo</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Se superó la cuota de disco</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Archivo demasiado grande</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Sistema de archivos de solo lectura</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Error de entrada/salida</translation>
    </message>
    <message>
        <source>Not an ordinary file</source>
        <translation>No es un archivo normal</translation>
    </message>
    <message>
        <source>Cannot read {name}: it is not an ordinary file.</source>
        <translation>No se puede leer {name}: no es un archivo normal.</translation>
    </message>
    <message>
        <source>Cannot read {name}: {cause}.</source>
        <extracomment>{name} is a file, and {cause} is such as &quot;Permission denied&quot;.</extracomment>
        <translation>No se puede leer {name}. {cause}.</translation>
    </message>
    <message>
        <source>Cannot read {name}: nothing is writing to it.</source>
        <translation>No se puede leer {name}: ningún programa le está enviando datos.</translation>
    </message>
    <message>
        <source>This is too large to open: over {size} MB.</source>
        <translation>Es demasiado grande para abrirlo: más de {size} MB.</translation>
    </message>
    <message>
        <source>Ace of {suit}</source>
        <extracomment>Each rank&apos;s name is spoken by a screen reader, alone or in place of a sentence&apos;s {card}.</extracomment>
        <translation>As de {suit}</translation>
    </message>
    <message>
        <source>2 of {suit}</source>
        <translation>2 de {suit}</translation>
    </message>
    <message>
        <source>3 of {suit}</source>
        <translation>3 de {suit}</translation>
    </message>
    <message>
        <source>4 of {suit}</source>
        <translation>4 de {suit}</translation>
    </message>
    <message>
        <source>5 of {suit}</source>
        <translation>5 de {suit}</translation>
    </message>
    <message>
        <source>6 of {suit}</source>
        <translation>6 de {suit}</translation>
    </message>
    <message>
        <source>7 of {suit}</source>
        <translation>7 de {suit}</translation>
    </message>
    <message>
        <source>8 of {suit}</source>
        <translation>8 de {suit}</translation>
    </message>
    <message>
        <source>9 of {suit}</source>
        <translation>9 de {suit}</translation>
    </message>
    <message>
        <source>10 of {suit}</source>
        <translation>10 de {suit}</translation>
    </message>
    <message>
        <source>Jack of {suit}</source>
        <translation>Jota de {suit}</translation>
    </message>
    <message>
        <source>Queen of {suit}</source>
        <translation>Reina de {suit}</translation>
    </message>
    <message>
        <source>King of {suit}</source>
        <translation>Rey de {suit}</translation>
    </message>
    <message>
        <source>Clubs</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>tréboles</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>diamantes</translation>
    </message>
    <message>
        <source>Hearts</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>corazones</translation>
    </message>
    <message>
        <source>Spades</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>picas</translation>
    </message>
    <message>
        <source>Clubs foundation</source>
        <translation>Base de tréboles</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <translation>Base de diamantes</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <translation>Base de corazones</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <translation>Base de picas</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Columna {number}</translation>
    </message>
    <message>
        <source>{pile}: empty</source>
        <extracomment>{pile} is &quot;Column 3&quot; or &quot;Clubs foundation&quot;.</extracomment>
        <translation>{pile}: vacía</translation>
    </message>
    <message>
        <source>{pile}: {card}, covering {cards}</source>
        <extracomment>&quot;Column 3: 5 of Clubs, covering Ace of Hearts, 9 of Spades&quot;. The names are not declined.</extracomment>
        <translation>{pile}: {card}, encima de {cards}</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A calendar&apos;s heading, as a Qt date format: MMMM is the month&apos;s name, M its number, and other words stand in single quotes. For instance MMMM &apos;de&apos; yyyy, or yyyy年M月.</extracomment>
        <translation>MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A percentage. Put a no-break space before the sign if your language does.</extracomment>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <extracomment>This and the following stand in a line such as &quot;Hard · 2 hints · 5 undos&quot;.</extracomment>
        <translation>
            <numerusform>%n jugada deshecha</numerusform>
            <numerusform>%n jugadas deshechas</numerusform>
        </translation>
    </message>
    <message>
        <source>par {par}</source>
        <extracomment>As in golf: the number of moves in a short win of the deal.</extracomment>
        <translation>meta {par}</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>sin ayuda</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s)</source>
        <extracomment>A use of &quot;Can I still win?&quot;.</extracomment>
        <translation>
            <numerusform>%n consulta</numerusform>
            <numerusform>%n consultas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rewind(s)</source>
        <translation>
            <numerusform>%n retroceso</numerusform>
            <numerusform>%n retrocesos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n review(s)</source>
        <translation>
            <numerusform>%n revisión</numerusform>
            <numerusform>%n revisiones</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>{card} to its foundation</source>
        <extracomment>This and the next two name a move, alone or in a list. A card shows as 8♥.</extracomment>
        <translation>{card} a su base</translation>
    </message>
    <message>
        <source>{card} to an empty column</source>
        <translation>{card} a una columna vacía</translation>
    </message>
    <message>
        <source>{card} onto {target}</source>
        <translation>{card} sobre {target}</translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>A move (&quot;8♥ onto 9♣&quot;) or a game&apos;s name as a sentence of its own. Only the stop can change.</extracomment>
        <translation>{phrase}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily deal #{number}</source>
        <translation>Reparto del día n.º&#xa0;{number}</translation>
    </message>
    <message>
        <source>Deal #{number}</source>
        <translation>Reparto {number}</translation>
    </message>
    <message>
        <source>Opened board</source>
        <comment>a game from a file</comment>
        <translation>Tablero cargado</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>Practice: {deal}</source>
        <extracomment>{deal} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Práctica: {deal}</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a deal is.</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <extracomment>How the items of a list are separated. It is used again for each further item.</extracomment>
        <translation>{first}, {second}</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>Such as &quot;Best time: 3:07&quot;. Only the punctuation can change.</extracomment>
        <translation>{name}: {value}</translation>
    </message>
    <message numerus="yes">
        <source>This game will count as a loss, and end your streak of %n win(s).</source>
        <translation>
            <numerusform>Esta partida contará como derrota y cortará tu racha de %n victoria.</numerusform>
            <numerusform>Esta partida contará como derrota y cortará tu racha de %n victorias.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game will count as a loss.</source>
        <translation>Esta partida contará como derrota.</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>the verdict on the game in progress</comment>
        <translation>Se puede ganar</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>the verdict on the game in progress: it cannot be won</comment>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Not sure</source>
        <comment>the verdict on the game in progress</comment>
        <translation>En duda</translation>
    </message>
    <message>
        <source>The next daily deal is in {hours} h {minutes} min.</source>
        <translation>Próximo reparto del día en {hours}&#xa0;h {minutes}&#xa0;min.</translation>
    </message>
    <message>
        <source>The classic deck is in use instead.</source>
        <translation>En su lugar se usa la baraja clásica.</translation>
    </message>
    <message>
        <source>That deck cannot be used.</source>
        <translation>No se puede usar esa baraja.</translation>
    </message>
    <message>
        <source>Looking for the last winnable position…</source>
        <translation>Buscando la última posición en la que se podía ganar…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>This game is lost. A move that is left: {move}.</source>
        <translation>Esta partida está perdida. Una jugada que aún queda: {move}.</translation>
    </message>
    <message>
        <source>Unproved, by rule of thumb: {move}.</source>
        <translation>A ojo, sin garantía: {move}.</translation>
    </message>
    <message>
        <source>This game is lost. This only goes in circles: {move}.</source>
        <translation>Esta partida está perdida. Con esto solo das vueltas: {move}.</translation>
    </message>
    <message>
        <source>This game is lost: no move is left.</source>
        <translation>Esta partida está perdida: no quedan jugadas.</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <extracomment>{key} is a key of the keyboard; &quot;it&quot; is the hinted move.</extracomment>
        <translation>Juégala con {key}.</translation>
    </message>
    <message>
        <source>Yes: this game can still be won.</source>
        <translation>Sí: esta partida aún se puede ganar.</translation>
    </message>
    <message>
        <source>No: this game can no longer be won.</source>
        <translation>No: esta partida ya no se puede ganar.</translation>
    </message>
    <message>
        <source>Not sure: the solver found no win, and no proof of a loss.</source>
        <translation>En duda: el análisis no encontró cómo ganar ni demostró que esté perdida.</translation>
    </message>
    <message>
        <source>This deal could not be won from the start.</source>
        <translation>Este reparto era imposible de ganar desde el principio.</translation>
    </message>
    <message>
        <source>Not sure: no earlier position was proved winnable.</source>
        <translation>En duda: no se demostró que se pudiera ganar en ninguna posición anterior.</translation>
    </message>
    <message>
        <source>No need to rewind: this game can still be won.</source>
        <translation>No hace falta retroceder: esta partida aún se puede ganar.</translation>
    </message>
    <message numerus="yes">
        <source>Went back %n move(s). From here the game can be won.</source>
        <translation>
            <numerusform>Retrocediste %n jugada. Desde aquí se puede ganar.</numerusform>
            <numerusform>Retrocediste %n jugadas. Desde aquí se puede ganar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}.</source>
        <translation>El archivo dañado se conserva como {path}.</translation>
    </message>
    <message>
        <source>Your data is from a newer version of the game.</source>
        <translation>Tus datos son de una versión más reciente del juego.</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved, so that {path} stays as it is.</source>
        <translation>Puedes jugar, pero no se guardará nada, para no modificar {path}.</translation>
    </message>
    <message>
        <source>Some of your data could not be read.</source>
        <translation>No se pudo leer una parte de tus datos.</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved until {path} can be read at start.</source>
        <translation>Puedes jugar, pero no se guardará nada hasta que se pueda leer {path} al abrir el juego.</translation>
    </message>
    <message>
        <source>Your saved game was damaged, so here is a new deal.</source>
        <translation>Tu partida guardada estaba dañada, así que aquí tienes un nuevo reparto.</translation>
    </message>
    <message>
        <source>Your saved game was damaged, and has been restored.</source>
        <translation>Tu partida guardada estaba dañada y se restauró.</translation>
    </message>
    <message>
        <source>Your settings were damaged. Those that could be read are in use.</source>
        <translation>Tus preferencias estaban dañadas. Se usan las que se pudieron leer.</translation>
    </message>
    <message>
        <source>Your statistics were damaged, and have been rebuilt from your history.</source>
        <translation>Tus estadísticas estaban dañadas y se reconstruyeron a partir de tu historial.</translation>
    </message>
    <message>
        <source>Your history was damaged. Every game that could be read has been kept.</source>
        <translation>Tu historial estaba dañado. Se conservan todas las partidas que se pudieron leer.</translation>
    </message>
    <message>
        <source>Your history of past games is missing.</source>
        <translation>No se encuentra tu historial de partidas.</translation>
    </message>
    <message>
        <source>Your statistics are safe, and a new history starts at {path}.</source>
        <translation>Tus estadísticas están a salvo, y se inicia un nuevo historial en {path}.</translation>
    </message>
    <message>
        <source>Your history was damaged or missing, and has been restored.</source>
        <translation>Tu historial faltaba o estaba dañado, y se restauró.</translation>
    </message>
    <message>
        <source>No game was lost.</source>
        <translation>No falta ninguna partida.</translation>
    </message>
    <message>
        <source>Your best results were damaged, and have been rebuilt from your history.</source>
        <translation>Tus mejores resultados estaban dañados y se reconstruyeron a partir de tu historial.</translation>
    </message>
    <message>
        <source>Your puzzle progress was damaged. All that could be read has been kept.</source>
        <translation>Tu progreso en los retos estaba dañado. Se conserva todo lo que se pudo leer.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Ya se puede guardar de nuevo.</translation>
    </message>
    <message>
        <source>{cause}: {path}

You can play on. Saving resumes as soon as it can.</source>
        <translation>{cause}: {path}

Puedes seguir jugando. Se volverá a guardar en cuanto sea posible.</translation>
    </message>
    <message>
        <source>Your game cannot be saved just now.</source>
        <translation>No se puede guardar tu partida en este momento.</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>¿Empezar una nueva partida?</translation>
    </message>
    <message>
        <source>Start a new game of {rules}?</source>
        <translation>¿Empezar una nueva partida de {rules}?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>You are playing that deal now.</source>
        <translation>Ya estás jugando ese reparto.</translation>
    </message>
    <message>
        <source>Play today&apos;s deal?</source>
        <translation>¿Jugar el reparto de hoy?</translation>
    </message>
    <message>
        <source>Play that day&apos;s deal?</source>
        <translation>¿Jugar el reparto de ese día?</translation>
    </message>
    <message>
        <source>Play deal #{number}?</source>
        <translation>¿Jugar el reparto {number}?</translation>
    </message>
    <message>
        <source>Play deal #{number} of {rules}?</source>
        <translation>¿Jugar el reparto {number} de {rules}?</translation>
    </message>
    <message>
        <source>Practise this deal?</source>
        <translation>¿Practicar con este reparto?</translation>
    </message>
    <message>
        <source>Open this game?</source>
        <translation>¿Abrir esta partida?</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to play a game</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Leaving this game does not count as a loss.</source>
        <translation>Dejar esta partida no cuenta como derrota.</translation>
    </message>
    <message>
        <source>This game will wait for you, with its clock stopped.</source>
        <translation>Esta partida te esperará, con el reloj detenido.</translation>
    </message>
    <message>
        <source>Another game is waiting: {name}.</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Hay otra partida en espera: {name}.</translation>
    </message>
    <message>
        <source>It will count as a loss.</source>
        <translation>Contará como derrota.</translation>
    </message>
    <message numerus="yes">
        <source>That ends your streak of %n win(s).</source>
        <translation>
            <numerusform>Eso cortará tu racha de %n victoria.</numerusform>
            <numerusform>Eso cortará tu racha de %n victorias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Volver a ella</translation>
    </message>
    <message>
        <source>You can play on; your game is saved after every move.

{error}

The details are in {path}.</source>
        <translation>Puedes seguir jugando; tu partida se guarda después de cada jugada.

{error}

Los detalles están en {path}.</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>Algo salió mal.</translation>
    </message>
    <message>
        <source>Nothing to auto-finish: no free card is next on its foundation.</source>
        <translation>Nada que autocompletar: ninguna carta libre es la siguiente de su base.</translation>
    </message>
    <message>
        <source>Auto-finish keeps the {card}: the {lower} may need it.</source>
        <translation>Autocompletar no sube la carta {card}: {lower} podría necesitarla.</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>Posición copiada.</translation>
    </message>
    <message>
        <source>Games and boards (*.bdgame *.board *.txt);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation>Partidas y tableros (*.bdgame *.board *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open a board or game</source>
        <translation>Abrir un tablero o una partida</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>No se pudo guardar el archivo.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Se guardó como {name}.</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>Guardar esta partida</translation>
    </message>
    <message>
        <source>Games (*.bdgame)</source>
        <translation>Partidas (*.bdgame)</translation>
    </message>
    <message>
        <source>{cause}

Your game is unchanged.</source>
        <translation>{cause}

Tu partida sigue como estaba.</translation>
    </message>
    <message>
        <source>That cannot be played.</source>
        <translation>Eso no se puede jugar.</translation>
    </message>
    <message>
        <source>Export all my data</source>
        <translation>Exportar todos mis datos</translation>
    </message>
    <message>
        <source>Exported data (*.json)</source>
        <translation>Datos exportados (*.json)</translation>
    </message>
    <message>
        <source>Export the history as CSV</source>
        <translation>Exportar el historial como CSV</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Hojas de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>Exported data (*.json);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation>Datos exportados (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>Importar datos</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>Go on with the imported game in progress?</source>
        <translation>¿Continuar la partida en curso importada?</translation>
    </message>
    <message>
        <source>Imported. Games new to your history: {count}.</source>
        <translation>Datos importados. Partidas nuevas en tu historial: {count}.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translation>Esta partida ya no se puede ganar.</translation>
    </message>
    <message>
        <source>Enter plays it.</source>
        <extracomment>The Enter key makes the move that is shown.</extracomment>
        <translation>Juégala con Intro.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Tip: {tip}</source>
        <translation>Consejo: {tip}</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a button: the next choice</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Other moves</source>
        <translation>Otras jugadas</translation>
    </message>
    <message>
        <source>Here you played the losing move: {move}.</source>
        <translation>Aquí hiciste la jugada perdedora: {move}.</translation>
    </message>
    <message>
        <source>Choice {number} of {count}.</source>
        <translation>Opción {number} de {count}.</translation>
    </message>
    <message>
        <source>Played first: {moves}.</source>
        <extracomment>{moves} lists the moves that lead to the position on show.</extracomment>
        <translation>Antes se juega: {moves}.</translation>
    </message>
    <message>
        <source>Show a better move</source>
        <translation>Ver una jugada mejor</translation>
    </message>
    <message>
        <source>The solver found no better move in time.</source>
        <translation>El análisis no encontró a tiempo una jugada mejor.</translation>
    </message>
    <message>
        <source>Move {number} lost the game.</source>
        <translation>La jugada {number} te costó la partida.</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}.</source>
        <translation>La jugada {number} te costó la partida: {move}.</translation>
    </message>
    <message>
        <source>From here the game cannot be won.</source>
        <translation>Desde aquí no se puede ganar la partida.</translation>
    </message>
    <message>
        <source>Also losing: {moves}.</source>
        <translation>También se pierde con: {moves}.</translation>
    </message>
    <message>
        <source>Every other move was safe.</source>
        <translation>Todas las demás jugadas eran seguras.</translation>
    </message>
    <message>
        <source>Safe: {moves}.</source>
        <extracomment>{moves} lists moves after which the game can still be won.</extracomment>
        <translation>Jugadas seguras: {moves}.</translation>
    </message>
    <message>
        <source>Not sure: {moves}.</source>
        <translation>En duda: {moves}.</translation>
    </message>
    <message>
        <source>Cards with a padlock are stuck: point at one, or press ↓, to see why.</source>
        <translation>Las cartas con candado están bloqueadas: señala una, o presiona ↓, para ver por qué.</translation>
    </message>
    <message>
        <source>No short reason was found.</source>
        <translation>No se encontró una explicación breve.</translation>
    </message>
    <message>
        <source>Back to the game.</source>
        <translation>De vuelta a la partida.</translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a noun: the step that went back to the first move</comment>
        <translation>Reinicio</translation>
    </message>
    <message>
        <source>Undone: {moves}.</source>
        <translation>Se deshizo: {moves}.</translation>
    </message>
    <message>
        <source>Picked up the {card}. It can go to: {piles}.</source>
        <translation>Tienes en la mano {card}. Puede ir a: {piles}.</translation>
    </message>
    <message>
        <source>Picked up the {card}. It has nowhere to go.</source>
        <translation>Tienes en la mano {card}. No tiene adónde ir.</translation>
    </message>
    <message>
        <source>Losing: {moves}.</source>
        <extracomment>{moves} lists moves that would lose the game.</extracomment>
        <translation>Se pierde con: {moves}.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <extracomment>The card that was picked up is back where it was.</extracomment>
        <translation>Carta devuelta a su lugar.</translation>
    </message>
    <message>
        <source>Paused. The clock is stopped.</source>
        <translation>En pausa. El reloj está detenido.</translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation>Presiona {key} para continuar.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Click or tap to go on</source>
        <translation>Haz clic o toca para continuar</translation>
    </message>
    <message>
        <source>All cards are up</source>
        <extracomment>A headline: every card is on its foundation.</extracomment>
        <translation>Todas las cartas en las bases</translation>
    </message>
    <message>
        <source>This game was won.</source>
        <translation>Esta partida ya se ganó.</translation>
    </message>
    <message>
        <source>This game is over, and no longer counts.</source>
        <translation>Esta partida terminó y ya no cuenta.</translation>
    </message>
    <message>
        <source>All cards are up, but this game counted as a loss.</source>
        <translation>Todas las cartas están en las bases, pero esta partida contó como derrota.</translation>
    </message>
    <message>
        <source>Dead end: no move is left.</source>
        <translation>Sin salida: no quedan jugadas.</translation>
    </message>
    <message>
        <source>Dead end: the only moves go in circles.</source>
        <translation>Sin salida: con las jugadas que quedan solo das vueltas.</translation>
    </message>
    <message>
        <source>Every card can now go to its foundation.</source>
        <translation>Ya pueden subir todas las cartas a sus bases.</translation>
    </message>
    <message>
        <source>Drag an uncovered card onto any card one rank higher. Build each suit up from its Ace on the foundations.</source>
        <translation>Arrastra una carta destapada sobre cualquiera del valor inmediatamente superior. Completa cada palo en su base, empezando por el as.</translation>
    </message>
    <message>
        <source>Practice: it does not count.</source>
        <translation>Práctica: no cuenta.</translation>
    </message>
    <message>
        <source>The daily deal for {day}.</source>
        <translation>Reparto del día: {day}.</translation>
    </message>
    <message>
        <source>Your best on this deal: {best}.</source>
        <extracomment>{best} is such as &quot;71 moves · 3:07&quot;.</extracomment>
        <translation>Tu récord en este reparto: {best}.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>You beat par!</source>
        <translation>¡Superaste la meta!</translation>
    </message>
    <message>
        <source>You matched par!</source>
        <translation>¡Igualaste la meta!</translation>
    </message>
    <message>
        <source>Your fewest moves on this deal</source>
        <translation>Tu récord de jugadas en este reparto</translation>
    </message>
    <message>
        <source>Your best time</source>
        <translation>Tu mejor tiempo</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n victoria seguida</numerusform>
            <numerusform>%n victorias seguidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %n day(s)</source>
        <extracomment>Days in a row on which the daily deal was won.</extracomment>
        <translation>
            <numerusform>Racha diaria: %n día</numerusform>
            <numerusform>Racha diaria: %n días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in {time}, with %n move(s).</source>
        <extracomment>{time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>Ganaste en {time}, con %n jugada.</numerusform>
            <numerusform>Ganaste en {time}, con %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s deal is ready.</source>
        <translation>Ya está listo el reparto de hoy.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Posición inicial.</translation>
    </message>
    <message>
        <source>Move {number} of {count}: {move}.</source>
        <translation>Jugada {number} de {count}: {move}.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>Partida ganada.</translation>
    </message>
    <message>
        <source>It can be won from here.</source>
        <translation>Desde aquí se puede ganar.</translation>
    </message>
    <message>
        <source>It cannot be won from here.</source>
        <translation>Desde aquí no se puede ganar.</translation>
    </message>
    <message>
        <source>Not sure whether it can be won from here.</source>
        <translation>No se sabe si desde aquí se puede ganar.</translation>
    </message>
    <message>
        <source>Asking the coach counts as help.</source>
        <translation>Hacer esta pregunta cuenta como ayuda.</translation>
    </message>
    <message>
        <source>From here you once went wrong, and then went back.</source>
        <translation>Aquí tomaste un mal camino y luego volviste atrás.</translation>
    </message>
    <message>
        <source>No move of this game was a losing one.</source>
        <translation>En esta partida no hubo ninguna jugada perdedora.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}.</source>
        <translation>Error {number} de {count}.</translation>
    </message>
    <message>
        <source>You took this move back.</source>
        <translation>Deshiciste esta jugada.</translation>
    </message>
    <message>
        <source>Finish this game or today&apos;s deal first.</source>
        <translation>Termina primero esta partida o el reparto de hoy.</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <extracomment>{score} is such as &quot;3:07 · 71 moves&quot;. The player sends this line to a friend.</extracomment>
        <translation>Victoria: {score}</translation>
    </message>
    <message>
        <source>Not won</source>
        <translation>Sin victoria</translation>
    </message>
    <message>
        <source>a repeat</source>
        <extracomment>Said of a game whose deal had been won or watched before.</extracomment>
        <translation>reparto repetido</translation>
    </message>
    <message>
        <source>Your result is copied. A friend can paste it to play this deal.</source>
        <translation>Resultado copiado. Quien lo reciba puede pegarlo para jugar este reparto.</translation>
    </message>
    <message>
        <source>Repairing your history…</source>
        <translation>Reparando tu historial…</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a button: see the solution played</comment>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Watch the solution?</source>
        <translation>¿Ver la solución?</translation>
    </message>
    <message>
        <source>The solver knows no win for this deal. The game goes on.</source>
        <translation>No se conoce una solución para este reparto. La partida continúa.</translation>
    </message>
    <message>
        <source>Your game could last be won here, so the solution starts here.</source>
        <translation>La solución empieza aquí, en la última posición en la que podías ganar.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {qt} and PySide6 under the GNU LGPL, version 3.</source>
        <translation>Software libre con licencia MIT. Usa Qt {qt} y PySide6 bajo la licencia GNU LGPL, versión 3.</translation>
    </message>
    <message>
        <source>The translations were made by an AI model, and await review by native speakers.</source>
        <translation>Las traducciones las hizo un modelo de IA y están pendientes de revisión por hablantes nativos.</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versión {version}</translation>
    </message>
    <message>
        <source>It uses no network: your games stay on this device.</source>
        <translation>No usa la red: tus partidas se quedan en este dispositivo.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation>Ganado en su día</translation>
    </message>
    <message>
        <source>Won later</source>
        <translation>Ganado después</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a day&apos;s deal, played but not won</comment>
        <translation>Intentado</translation>
    </message>
    <message>
        <source>Not played</source>
        <comment>a day&apos;s deal</comment>
        <translation>Sin jugar</translation>
    </message>
    <message>
        <source>Won this month: {won} of {days}</source>
        <translation>Ganados este mes: {won} de {days}</translation>
    </message>
    <message>
        <source>Daily streak: {days}</source>
        <extracomment>Days in a row whose deal was won on the day.</extracomment>
        <translation>Racha diaria: {days}</translation>
    </message>
    <message>
        <source>Best streak: {days}</source>
        <translation>Mejor racha: {days}</translation>
    </message>
    <message>
        <source>Beside a day: moves over par, and time</source>
        <extracomment>Explains the two small figures beside a day, such as &quot;+3&quot; and &quot;4:12&quot;.</extracomment>
        <translation>Junto al día: jugadas de más y tiempo</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>Calendario de repartos</translation>
    </message>
    <message>
        <source>Month complete</source>
        <extracomment>Said of a month in which every day&apos;s deal is won.</extracomment>
        <translation>Mes completo</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Evolución de la tasa de victorias</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>{rate} after game {number}</source>
        <translation>{rate} tras la partida {number}</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win. Win a game to compare.</source>
        <translation>La meta es el número de jugadas de una solución corta. Gana una partida para comparar.</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Jugadas por encima de la meta</translation>
    </message>
    <message>
        <source>Winning times, in minutes</source>
        <translation>Tiempos de victoria, en minutos</translation>
    </message>
    <message>
        <source>No wins yet</source>
        <translation>Aún no hay victorias</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in {minutes} min</source>
        <extracomment>A bar of the chart: wins that took this many whole minutes.</extracomment>
        <translation>
            <numerusform>%n victoria en {minutes}&#xa0;min</numerusform>
            <numerusform>%n victorias en {minutes}&#xa0;min</numerusform>
        </translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>difficulty</comment>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Drag</source>
        <comment>a gesture</comment>
        <translation>Arrastrar</translation>
    </message>
    <message>
        <source>Lift a covered card into full view.</source>
        <translation>Levanta una carta tapada para verla entera.</translation>
    </message>
    <message>
        <source>Move the cursor over the piles.</source>
        <translation>Mueve el cursor por las pilas.</translation>
    </message>
    <message>
        <source>Pick up a card or put it down, or play the hint.</source>
        <translation>Toma o suelta una carta, o juega la pista.</translation>
    </message>
    <message>
        <source>Jump to the next place that the held card can go.</source>
        <translation>Salta al siguiente lugar al que puede ir la carta que tienes en la mano.</translation>
    </message>
    <message>
        <source>Undo and redo, as far as you like.</source>
        <translation>Deshaz y rehaz cuantas jugadas quieras.</translation>
    </message>
    <message>
        <source>Send the card to its foundation, or else to the most sensible column.</source>
        <translation>Envía la carta a su base o, si no se puede, a la columna más conveniente.</translation>
    </message>
    <message>
        <source>Move a free card.</source>
        <translation>Mueve una carta libre.</translation>
    </message>
    <message>
        <source>Click or tap</source>
        <translation>Clic o toque</translation>
    </message>
    <message>
        <source>Pick up a free card, then choose where to put it down.</source>
        <translation>Toma una carta libre y luego elige dónde soltarla.</translation>
    </message>
    <message>
        <source>Double-click or double-tap</source>
        <translation>Doble clic o doble toque</translation>
    </message>
    <message>
        <source>Hold the right button, or touch and hold</source>
        <translation>Clic derecho o toque prolongados</translation>
    </message>
    <message>
        <source>Auto-finish: send up every card that no other can need.</source>
        <translation>Autocompletar: sube todas las cartas que ninguna otra puede necesitar.</translation>
    </message>
    <message>
        <source>Hint: show a move that leads to a win.</source>
        <translation>Pista: muestra una jugada que lleva a la victoria.</translation>
    </message>
    <message>
        <source>Ask whether the game can still be won. If not, you can rewind.</source>
        <translation>Pregunta si aún se puede ganar la partida. Si no, puedes retroceder.</translation>
    </message>
    <message>
        <source>Ask why the game is lost, and see the cards that are stuck.</source>
        <translation>Pregunta por qué está perdida la partida y mira las cartas bloqueadas.</translation>
    </message>
    <message>
        <source>Play today&apos;s deal, or go back to your other game.</source>
        <translation>Juega el reparto de hoy o vuelve a tu otra partida.</translation>
    </message>
    <message>
        <source>Put the card back, or leave a review or full screen.</source>
        <translation>Devuelve la carta, o sal de la revisión o de la pantalla completa.</translation>
    </message>
    <message>
        <source>New game, pause, and full screen.</source>
        <translation>Nueva partida, pausa y pantalla completa.</translation>
    </message>
    <message>
        <source>Open the menu.</source>
        <translation>Abre el menú.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>a tab: advice on how to win</comment>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>a tab: the mouse and the keys</comment>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Ratón o pantalla táctil</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>Restart now</source>
        <extracomment>A button that closes the program and opens it again, in the language just chosen.</extracomment>
        <translation>Reabrir ahora</translation>
    </message>
    <message>
        <source>The language changes at the next start. Your game is kept.</source>
        <translation>El idioma cambiará cuando vuelvas a abrir el juego. Tu partida se conserva.</translation>
    </message>
    <message>
        <source>A suit cannot go up without them, so uncover them before anything else.</source>
        <translation>Sin ellos no puede subir su palo, así que destápalos antes que nada.</translation>
    </message>
    <message>
        <source>When a card has two places to go, choose the suit whose foundation is lowest, with no low card behind it. Here the 9♣ covers only a King.</source>
        <translation>Si una carta tiene dos lugares adonde ir, elige el palo con la base más baja y sin cartas bajas detrás. Aquí el 9♣ solo tapa un rey.</translation>
    </message>
    <message>
        <source>A card that goes up does not come back. Even if the 6♠ could go to its foundation, the 5♦ needs it first, to get off the 2♣.</source>
        <translation>La carta que sube ya no vuelve. Aunque el 6♠ pudiera ir a su base, el 5♦ lo necesita antes para destapar el 2♣.</translation>
    </message>
    <message>
        <source>Every card in the way needs its own place to go. To uncover the A♦ you need a free Ten and then a free Five. If one is missing, wait.</source>
        <translation>Cada carta que estorba necesita su propio lugar adonde ir. Para destapar el A♦ hacen falta un diez libre y luego un cinco libre. Si falta alguno, espera.</translation>
    </message>
    <message>
        <source>How it differs from Baker&apos;s Dozen</source>
        <translation>En qué se diferencia de Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>The same as in Baker&apos;s Dozen</source>
        <translation>Igual que en Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win that the game has found for the deal. It is something to aim for, and it can sometimes be beaten.</source>
        <translation>La meta es el número de jugadas de una solución corta que el juego encontró para el reparto. Intenta igualarla; a veces se puede ganar con menos.</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>as in golf: the moves in a short win</comment>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Move all 52 cards to the foundations: four piles, one for each suit. Cards go up to them in order, from Ace to King.</source>
        <translation>Lleva las 52 cartas a las bases: cuatro pilas, una por palo. Las cartas suben a ellas en orden, del as al rey.</translation>
    </message>
    <message>
        <source>A card is free when no other covers it. Move one free card at a time, to its foundation or onto a free card of any suit that is one rank higher, such as a Seven onto an Eight.</source>
        <translation>Una carta está libre si ninguna otra la tapa. Mueve las cartas libres de una en una, a su base o sobre otra carta libre de cualquier palo y del valor inmediatamente superior: por ejemplo, un siete sobre un ocho.</translation>
    </message>
    <message numerus="yes">
        <source>The game starts with %n Ace(s) already on the foundations, the piles where each suit is collected.</source>
        <translation>
            <numerusform>La partida empieza con %n as ya en las bases, las pilas donde se reúne cada palo.</numerusform>
            <numerusform>La partida empieza con %n ases ya en las bases, las pilas donde se reúne cada palo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are dealt face up into {columns} columns of {cards}. Nothing is hidden.</source>
        <translation>Las cartas se reparten boca arriba en {columns} columnas de {cards}. No hay nada oculto.</translation>
    </message>
    <message>
        <source>The Kings</source>
        <translation>Los reyes</translation>
    </message>
    <message>
        <source>In the columns, a King cannot move onto any card, not even an Ace.</source>
        <translation>En las columnas, un rey no puede ir sobre ninguna carta, ni siquiera sobre un as.</translation>
    </message>
    <message>
        <source>To keep it out of the way, the deal slides it behind the rest of its column.</source>
        <translation>Para que no estorbe, al repartir se coloca detrás del resto de su columna.</translation>
    </message>
    <message>
        <source>Kings are left where they are dealt, so they may cover other cards.</source>
        <translation>Los reyes se quedan donde caen al repartir, así que pueden tapar otras cartas.</translation>
    </message>
    <message>
        <source>A free King may move into an empty column. No other card may.</source>
        <translation>Un rey libre puede ir a una columna vacía. Las demás cartas, no.</translation>
    </message>
    <message>
        <source>Any free card may move into an empty column.</source>
        <translation>Cualquier carta libre puede ir a una columna vacía.</translation>
    </message>
    <message>
        <source>No card may move into an empty column, so a column&apos;s last card is worth keeping.</source>
        <translation>Ninguna carta puede ir a una columna vacía, así que conviene conservar la última de cada columna.</translation>
    </message>
    <message>
        <source>Empty columns</source>
        <translation>Columnas vacías</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>El reparto</translation>
    </message>
    <message>
        <source>What moves where</source>
        <translation>Cómo se mueven las cartas</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Cómo ganar</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>a noun: a column&apos;s heading</comment>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>how long a game took</comment>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>how many a game took</comment>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button or menu item: go through a game&apos;s moves</comment>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a button: play the same deal again</comment>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>The moves of that game are damaged.</source>
        <translation>Las jugadas de esa partida están dañadas.</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Ganada (ayuda)</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>a game&apos;s result</comment>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>a game&apos;s result</comment>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Deal only games that can be won</source>
        <translation>Repartir solo partidas que se puedan ganar</translation>
    </message>
    <message>
        <source>One click or tap moves a card</source>
        <translation>Mover las cartas con un solo clic o toque</translation>
    </message>
    <message>
        <source>Auto-finish after each move</source>
        <translation>Autocompletar después de cada jugada</translation>
    </message>
    <message>
        <source>Always show whether I can still win (counts as help)</source>
        <translation>Mostrar siempre si aún puedo ganar (cuenta como ayuda)</translation>
    </message>
    <message>
        <source>Pointing at a card lights up the cards it may land on</source>
        <translation>Al señalar una carta, resaltar sobre cuáles puede ir</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Mostrar el reloj</translation>
    </message>
    <message>
        <source>Show moves and par</source>
        <translation>Mostrar las jugadas y la meta</translation>
    </message>
    <message>
        <source>Play quiet sounds</source>
        <translation>Reproducir sonidos suaves</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>a setting: the design of the cards</comment>
        <translation>Baraja</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Bases</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a tab of Preferences: how the game plays</comment>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Mark the next card that each foundation needs</source>
        <translation>Marcar la siguiente carta que necesita cada base</translation>
    </message>
    <message>
        <source>Appearance</source>
        <comment>a tab of Preferences: how the game looks</comment>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>Color del tapete</translation>
    </message>
    <message>
        <source>Columns</source>
        <comment>a setting: how the columns of cards are arranged</comment>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Cards that no other can need go by themselves to the foundations, the four piles where the suits are collected.</source>
        <translation>Las cartas que ninguna otra puede necesitar suben solas a las bases, las cuatro pilas donde se reúnen los palos.</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win of the deal.</source>
        <translation>La meta es el número de jugadas de una solución corta del reparto.</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a design of cards</comment>
        <translation>Clásica</translation>
    </message>
    <message>
        <source>Four colours</source>
        <translation>Cuatro colores</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Wine</source>
        <comment>a colour</comment>
        <translation>Vino</translation>
    </message>
    <message>
        <source>Slate</source>
        <comment>a colour</comment>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>Walnut</source>
        <comment>a colour</comment>
        <translation>Nogal</translation>
    </message>
    <message>
        <source>Whichever gives larger cards</source>
        <translation>Lo que dé cartas más grandes</translation>
    </message>
    <message>
        <source>In one row</source>
        <translation>En una fila</translation>
    </message>
    <message>
        <source>In two rows</source>
        <translation>En dos filas</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no animation</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of animation</comment>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of animation</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of animation</comment>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a window&apos;s colours</comment>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>a window&apos;s colours</comment>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Replay a deal</source>
        <translation>Repetir un reparto</translation>
    </message>
    <message>
        <source>Deal number or date</source>
        <translation>Número de reparto o fecha</translation>
    </message>
    <message>
        <source>Type a deal number of {rules}, or a date such as {day} for that day&apos;s daily deal.</source>
        <translation>Escribe un número de reparto de {rules}, o una fecha como {day} para jugar el reparto de ese día.</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>You are playing {rules}. Each rule set has its own statistics.</source>
        <translation>Estás jugando a {rules}. Cada variante tiene sus propias estadísticas.</translation>
    </message>
    <message>
        <source>New game of {rules}</source>
        <translation>Nueva partida de {rules}</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>Acciones y sus teclas</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>Cambiar tecla</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Agregar tecla</translation>
    </message>
    <message>
        <source>Remove keys</source>
        <translation>Quitar teclas</translation>
    </message>
    <message>
        <source>Default keys</source>
        <translation>Teclas originales</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Restaurar todas</translation>
    </message>
    <message>
        <source>{key} is already a key for “{action}”.</source>
        <translation>La tecla {key} ya está asignada a «{action}».</translation>
    </message>
    <message>
        <source>Use it for “{action}” instead?</source>
        <translation>¿Reasignarla a «{action}»?</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Reasignar</translation>
    </message>
    <message>
        <source>All your changes to the keys will be undone.</source>
        <translation>Se descartarán todos tus cambios en las teclas.</translation>
    </message>
    <message>
        <source>Restore</source>
        <comment>a button: go back to the default keys</comment>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restore the default keys?</source>
        <translation>¿Restaurar las teclas originales?</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>sin tecla</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Presiona una tecla</translation>
    </message>
    <message>
        <source>Press the key for “{action}”, or Esc to cancel.</source>
        <translation>Presiona la tecla para «{action}», o Esc para cancelar.</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>how many games</comment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>how many games</comment>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Tasa de victorias</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>wins in a row</comment>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Time played: {hours} h {minutes} min</source>
        <translation>Tiempo de juego: {hours}&#xa0;h {minutes}&#xa0;min</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Finish a game, and your progress will appear here.</source>
        <translation>Termina una partida y aquí verás tu progreso.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>a button: set the statistics to zero</comment>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Won without help: {count}</source>
        <translation>Ganadas sin ayuda: {count}</translation>
    </message>
    <message>
        <source>The statistics could not be reset.</source>
        <translation>No se pudieron restablecer las estadísticas.</translation>
    </message>
    <message>
        <source>Resetting…</source>
        <translation>Restableciendo…</translation>
    </message>
    <message>
        <source>Reset the statistics of {rules}?</source>
        <translation>¿Restablecer las estadísticas de {rules}?</translation>
    </message>
    <message>
        <source>This cannot be undone. Your past games and the daily calendar are kept.</source>
        <translation>Esto no se puede deshacer. Se conservan tu historial y el calendario de repartos.</translation>
    </message>
    <message>
        <source>{pile}. Stuck: {cards}</source>
        <extracomment>{pile} names a column and its cards; {cards} lists those that block one another.</extracomment>
        <translation>{pile}. Cartas bloqueadas: {cards}</translation>
    </message>
    <message>
        <source>{card}, stuck</source>
        <translation>{card}, carta bloqueada</translation>
    </message>
    <message>
        <source>{pile}, uncovered</source>
        <translation>{pile}, carta libre</translation>
    </message>
    <message numerus="yes">
        <source>{pile}, under %n card(s)</source>
        <translation>
            <numerusform>{pile}, debajo de %n carta</numerusform>
            <numerusform>{pile}, debajo de %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture {file} is not a deck of cards.</source>
        <translation>La imagen {file} no es una baraja.</translation>
    </message>
    <message>
        <source>The deck {file} has no {card}.</source>
        <translation>A la baraja {file} le falta la carta {card}.</translation>
    </message>
    <message>
        <source>The deck {file} uses effects that cannot be drawn here.</source>
        <translation>La baraja {file} usa efectos que no se pueden dibujar aquí.</translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: it is not an ordinary file.</source>
        <translation>No se puede leer la baraja {file}: no es un archivo normal.</translation>
    </message>
    <message>
        <source>The deck {file} is no longer there.</source>
        <translation>La baraja {file} ya no se encuentra.</translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: {cause}.</source>
        <translation>No se puede leer la baraja {file}. {cause}.</translation>
    </message>
    <message>
        <source>The deck {file} is damaged, or is not an SVG picture.</source>
        <translation>La baraja {file} está dañada o no es una imagen SVG.</translation>
    </message>
    <message>
        <source>The {card} has nowhere to go.</source>
        <translation>La carta {card} no tiene adónde ir.</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Mesa de juego</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>a button: take back a move</comment>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>a button: make an undone move again</comment>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>a button: show a good move</comment>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translation>Autocompletar</translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a button: go back to this deal&apos;s first move</comment>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a menu item: stop the clock</comment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Volver a mi partida</translation>
    </message>
    <message>
        <source>Try for par</source>
        <translation>Intentar la meta</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente reto</translation>
    </message>
    <message>
        <source>Take a short lesson</source>
        <translation>Lección breve</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>¿Aún puedo ganar?</translation>
    </message>
    <message>
        <source>Why is it lost?</source>
        <translation>¿Por qué perdí?</translation>
    </message>
    <message>
        <source>Rewind</source>
        <comment>a button: go back to where the game could be won</comment>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translation>Tomar o soltar</translation>
    </message>
    <message>
        <source>Move the card to its best place</source>
        <translation>Mover la carta al mejor lugar</translation>
    </message>
    <message>
        <source>Next place for the held card</source>
        <translation>Siguiente lugar para la carta en mano</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>Cursor a la izquierda</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Cursor a la derecha</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Cursor arriba</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Cursor abajo</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copiar la posición</translation>
    </message>
    <message>
        <source>Paste a position</source>
        <translation>Pegar una posición</translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation>Copiar mi resultado</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a menu</comment>
        <translation>Edición</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>View</source>
        <comment>a menu</comment>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>a menu item on macOS: enlarge the window</comment>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <comment>a button: hide this message</comment>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of playback</comment>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of playback</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of playback</comment>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Siguiente error</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a button: leave the review</comment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a button: stop a recording</comment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to run a recording</comment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Can I win?</source>
        <extracomment>A button of the bar, so keep it short.</extracomment>
        <translation>¿Puedo ganar?</translation>
    </message>
    <message>
        <source>Par is the length of a short win of this deal. You may beat it.</source>
        <translation>La meta es el número de jugadas de una solución corta de este reparto. Quizá ganes con menos.</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the number of a move in a game</comment>
        <translation>Jugada</translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to its foundation (%n move(s)).</source>
        <translation>
            <numerusform>Primero lleva {card} a su base (%n jugada).</numerusform>
            <numerusform>Primero lleva {card} a su base (%n jugadas).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to an empty column (%n move(s)).</source>
        <translation>
            <numerusform>Primero lleva {card} a una columna vacía (%n jugada).</numerusform>
            <numerusform>Primero lleva {card} a una columna vacía (%n jugadas).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} onto the {parent} (%n move(s)).</source>
        <translation>
            <numerusform>Primero pon {card} sobre {parent} (%n jugada).</numerusform>
            <numerusform>Primero consigue poner {card} sobre {parent} (%n jugadas).</numerusform>
        </translation>
    </message>
    <message>
        <source>To win, move every card up to the foundations: one pile for each suit, from Ace to King. Three cards are left. Move the {first} up, then the {second}, then the {third}.</source>
        <translation>Para ganar, sube todas las cartas a las bases: una pila por palo, del as al rey. Quedan tres cartas. Sube {first}, luego {second} y por último {third}.</translation>
    </message>
    <message>
        <source>A card that nothing covers is free. It can move onto a free card one rank higher, in any suit. Put the {card} on the {parent} to free the {low}, then move them all up.</source>
        <translation>Una carta está libre si nada la tapa. Puede ir sobre otra carta libre del valor inmediatamente superior, de cualquier palo. Pon {card} sobre {parent} para liberar {low} y luego súbelas todas.</translation>
    </message>
    <message>
        <source>Cards move one at a time. Find a place for each card that covers the {low}.</source>
        <translation>Las cartas se mueven de una en una. Busca un lugar para cada carta que hay encima de {low}.</translation>
    </message>
    <message>
        <source>The {parent} could go up now, but it would never come back. The {card} needs it first, to get off the {low}.</source>
        <translation>La carta {parent} ya podría subir, pero no volvería nunca. Antes, {card} la necesita para salir de encima de {low}.</translation>
    </message>
    <message>
        <source>An empty column stays empty, so clearing one gains nothing. The {card} and the {other} both fit on the {parent}. Which one needs it?</source>
        <translation>Una columna vacía se queda vacía, así que no ganas nada con vaciarla. Tanto {card} como {other} pueden ir sobre la carta {parent}. ¿Cuál la necesita?</translation>
    </message>
    <message>
        <source>Some of the data cannot be read</source>
        <translation>No se puede leer una parte de los datos</translation>
    </message>
    <message>
        <source>Another window is using the data</source>
        <translation>Otra ventana está usando los datos</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Primera lección</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mis errores</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} de {count}</translation>
    </message>
    <message>
        <source>That is the whole game. You are ready for a real deal.</source>
        <translation>¡Eso es todo! Ya puedes jugar una partida de verdad.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Here you once lost with this move: {move}. Find a way to win.</source>
        <translation>Aquí perdiste una vez con esta jugada: {move}. Encuentra cómo ganar.</translation>
    </message>
    <message>
        <source>Find a way to win. Take care: a tempting move loses.</source>
        <translation>Encuentra cómo ganar. Cuidado: hay una jugada tentadora que pierde.</translation>
    </message>
    <message>
        <source>Start this puzzle?</source>
        <translation>¿Empezar este reto?</translation>
    </message>
    <message>
        <source>So far, so good: the game can still be won.</source>
        <translation>Vas bien: la partida aún se puede ganar.</translation>
    </message>
    <message>
        <source>No easy, medium or hard deals yet</source>
        <translation>Aún no hay repartos fáciles, intermedios ni difíciles</translation>
    </message>
    <message>
        <source>Results by difficulty</source>
        <translation>Resultados por dificultad</translation>
    </message>
    <message>
        <source>{won} of {played} won</source>
        <translation>Ganadas: {won} de {played}</translation>
    </message>
    <message>
        <source>No losing moves noted yet</source>
        <translation>Aún no hay jugadas perdedoras</translation>
    </message>
    <message>
        <source>Tips that you miss most</source>
        <translation>Consejos que más olvidas</translation>
    </message>
    <message numerus="yes">
        <source>%n losing move(s)</source>
        <translation>
            <numerusform>%n jugada perdedora</numerusform>
            <numerusform>%n jugadas perdedoras</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Capítulos</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Resueltos: {solved} de {count}</translation>
    </message>
    <message>
        <source>None yet</source>
        <extracomment>Beneath a chapter&apos;s name, when it has no puzzles.</extracomment>
        <translation>Aún no hay retos</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Reto {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with help</source>
        <translation>Reto {number}, resuelto con ayuda</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Reto {number}, resuelto</translation>
    </message>
    <message>
        <source>Learn the game on a few tiny boards.</source>
        <translation>Aprende a jugar con unos pocos tableros pequeños.</translation>
    </message>
    <message>
        <source>Each move that loses you a game becomes a puzzle here, once that game has ended.</source>
        <translation>Cada jugada que te cuesta una partida se convierte aquí en un reto, cuando esa partida termina.</translation>
    </message>
    <message>
        <source>From easy to hard. Each can be won, but a tempting move breaks this tip and loses.</source>
        <translation>De fácil a difícil. Todos se pueden ganar, pero hay una jugada tentadora que va contra este consejo y pierde.</translation>
    </message>
</context>
</TS>
