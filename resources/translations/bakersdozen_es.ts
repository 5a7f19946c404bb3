<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>The 9 uncovers a 2, and keeps off the 3.</source>
        <extracomment>This and the following texts describe a picture. Numbers are ranks of cards.</extracomment>
        <translation>El 9 destapa un 2 y no tapa el 3.</translation>
    </message>
    <message>
        <source>The other 7 needs that 8 to get off the 3.</source>
        <translation>El otro 7 necesita ese 8 para destapar el 3.</translation>
    </message>
    <message>
        <source>Move this 6, and you have one column fewer to play on.</source>
        <translation>Si mueves este 6, tendrás una columna menos para jugar.</translation>
    </message>
    <message>
        <source>The 4 has to go up first, so the 8 would have to move again.</source>
        <translation>El 4 tiene que subir antes, así que habría que volver a mover el 8.</translation>
    </message>
    <message>
        <source>One move, and the Ace can go up.</source>
        <translation>Una jugada, y el as ya puede subir.</translation>
    </message>
    <message>
        <source>Free Aces and Twos first.</source>
        <translation>Libera primero los ases y los doses.</translation>
    </message>
    <message>
        <source>A suit cannot get started without them.</source>
        <translation>Sin ellos, ningún palo arranca.</translation>
    </message>
    <message>
        <source>Cover the card you will need last.</source>
        <translation>Tapa la carta que más tardarás en necesitar.</translation>
    </message>
    <message>
        <source>The 8 has two places to go. You will need the 2 long before the King.</source>
        <translation>El 8 puede ir a dos lugares. Necesitarás el 2 mucho antes que el rey.</translation>
    </message>
    <message>
        <source>Keep a card that another still needs.</source>
        <translation>No subas una carta que otra aún necesita.</translation>
    </message>
    <message>
        <source>A card that goes up never comes back. The 5 needs this 6 to get off the 2.</source>
        <translation>La carta que sube ya no vuelve. El 5 necesita este 6 para destapar el 2.</translation>
    </message>
    <message>
        <source>Check before you dig.</source>
        <translation>Calcula antes de destapar.</translation>
    </message>
    <message>
        <source>Each card in the way needs a place. To reach this Ace, you need a 10 and a 5.</source>
        <translation>Cada carta que estorba necesita un lugar. Para llegar a este as, hacen falta un 10 y un 5.</translation>
    </message>
    <message numerus="yes">
        <source>About %n more win(s) in 100 deals</source>
        <extracomment>What a habit is worth.</extracomment>
        <translation>
            <numerusform>Cerca de %n victoria más cada 100 repartos</numerusform>
            <numerusform>Unas %n victorias más cada 100 repartos</numerusform>
        </translation>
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
        <translation>La carta {card} no puede ir sobre {target}: necesita una del valor siguiente.</translation>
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
        <source>Getting your past games ready…</source>
        <translation>Preparando tu historial…</translation>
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
        <source>No card needs the {card}.</source>
        <translation>Ninguna carta necesita {card}.</translation>
    </message>
    <message>
        <source>You can win without building on the {card}.</source>
        <translation>Puedes ganar sin poner nada sobre {card}.</translation>
    </message>
    <message>
        <source>The {card} lies over the {goal}.</source>
        <translation>La carta {card} tapa {goal}.</translation>
    </message>
    <message>
        <source>The {goal} has to wait for the {card}.</source>
        <translation>{goal} debe esperar a {card}.</translation>
    </message>
    <message>
        <source>That frees the {card} for the {other}.</source>
        <translation>Así liberas {card} para {other}.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, a place for the {other}.</source>
        <translation>Así te acercas a {card}, un lugar para {other}.</translation>
    </message>
    <message>
        <source>That frees the {card} to go up.</source>
        <translation>Así liberas {card} para que suba.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, which is to go up.</source>
        <translation>Así te acercas a {card}, que debe subir.</translation>
    </message>
    <message>
        <source>That makes room for the {card}.</source>
        <translation>Así haces lugar para {card}.</translation>
    </message>
    <message>
        <source>The {card} moves before the {other} covers it.</source>
        <translation>La carta {card} se mueve antes de que {other} la tape.</translation>
    </message>
    <message>
        <source>It uses the last free {rank}, but the {card} can have the {parent} later.</source>
        <extracomment>{rank} is such as &quot;8&quot; or &quot;Queen&quot;.</extracomment>
        <translation>Gasta la última carta libre de valor {rank}, pero {card} podrá ir sobre {parent}.</translation>
    </message>
    <message>
        <source>It uses the last free {rank}, but the {card} can do without.</source>
        <translation>Gasta la última carta libre de valor {rank}, pero {card} no la necesita.</translation>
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
        <source>The next daily deal comes at {time}.</source>
        <extracomment>{time} is a time of day where the player is, such as &quot;17:00&quot; or &quot;5:00 PM&quot;.</extracomment>
        <translation>Próximo reparto del día: {time}.</translation>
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
        <source>This data is damaged at {value}.</source>
        <extracomment>{value} is a name and its value as the file has them, such as &quot;won&quot;: 7.</extracomment>
        <translation>Estos datos están dañados en {value}.</translation>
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
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <extracomment>This and the following stand in a line such as &quot;Hard · 2 hints · 5 undos&quot;.</extracomment>
        <translation>
            <numerusform>%n jugada deshecha</numerusform>
            <numerusform>%n jugadas deshechas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n restart(s)</source>
        <translation>
            <numerusform>%n reinicio</numerusform>
            <numerusform>%n reinicios</numerusform>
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
        <extracomment>A use of &quot;Can I win?&quot;.</extracomment>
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
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>This game can&apos;t be won any more.</source>
        <translation>Esta partida ya no se puede ganar.</translation>
    </message>
    <message>
        <source>Show the plan</source>
        <extracomment>A button: show the next few moves, and what they are for.</extracomment>
        <translation>Ver el plan</translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>A move (&quot;8♥ onto 9♣&quot;) or a game&apos;s name as a sentence of its own. Only the stop can change.</extracomment>
        <translation>{phrase}.</translation>
    </message>
    <message>
        <source>Toward the {card}.</source>
        <extracomment>The headline of a hint. {card} is the card that it means to get to its foundation.</extracomment>
        <translation>Hacia {card}.</translation>
    </message>
    <message>
        <source>Toward the {card}, {number} of {count}.</source>
        <extracomment>As &quot;Toward the {card}.&quot;, for one of several steps.</extracomment>
        <translation>Hacia {card}, {number} de {count}.</translation>
    </message>
    <message>
        <source>{move}. {reason}</source>
        <extracomment>{move} is such as &quot;8♥ onto 9♣&quot;, and {reason} is a whole sentence.</extracomment>
        <translation>{move}. {reason}</translation>
    </message>
    <message>
        <source>It is too hard to tell whether you can win from here.</source>
        <translation>Es demasiado difícil saber si puedes ganar desde aquí.</translation>
    </message>
    <message>
        <source>Back to a sure win</source>
        <extracomment>A button: undo to the last position that is known to be winnable.</extracomment>
        <translation>Volver a lo seguro</translation>
    </message>
    <message>
        <source>Next step</source>
        <extracomment>A button: show the plan&apos;s next step, or after the last its first, without playing it.</extracomment>
        <translation>Otro paso</translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Ver de nuevo</translation>
    </message>
    <message>
        <source>No sure move was found.</source>
        <translation>No se encontró ninguna jugada segura.</translation>
    </message>
    <message>
        <source>There was never a way to win this board.</source>
        <extracomment>A board is a position that was opened from a file, or pasted.</extracomment>
        <translation>Nunca hubo forma de ganar este tablero.</translation>
    </message>
    <message>
        <source>There was never a way to win this deal.</source>
        <translation>Nunca hubo forma de ganar este reparto.</translation>
    </message>
    <message>
        <source>Yes, you can still win.</source>
        <translation>Sí, aún puedes ganar.</translation>
    </message>
    <message>
        <source>No card can go up just now.</source>
        <translation>Por ahora no puede subir ninguna carta.</translation>
    </message>
    <message>
        <source>The {card} stays for now: the {lower} may need it.</source>
        <translation>La carta {card} se queda por ahora: {lower} podría necesitarla.</translation>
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
        <translation>Medio</translation>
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
        <source>{first} and {second}</source>
        <extracomment>The last item of a list, after the others.</extracomment>
        <translation>{first} y {second}</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <translation>De una de tus partidas</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>Such as &quot;Best time: 3:07&quot;. Only the punctuation can change.</extracomment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>Or try a puzzle, a small endgame to win.</source>
        <translation>O prueba un reto, un pequeño final para ganar.</translation>
    </message>
    <message>
        <source>Your level is {level}, out of 100.</source>
        <translation>Tu nivel es {level} de 100.</translation>
    </message>
    <message>
        <source>Your level rose to {level}, out of 100.</source>
        <translation>Subiste al nivel {level} de 100.</translation>
    </message>
    <message>
        <source>The next drills will be a little easier.</source>
        <translation>Los próximos ejercicios serán algo más fáciles.</translation>
    </message>
    <message>
        <source>What you missed comes back in a day.</source>
        <translation>Lo que fallaste volverá dentro de un día.</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <extracomment>The score of a round of drills.</extracomment>
        <translation>Aciertos: {right} de {count}</translation>
    </message>
    <message>
        <source>Next time</source>
        <extracomment>It stands before a sentence of advice.</extracomment>
        <translation>La próxima vez</translation>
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
        <source>That deck cannot be used.</source>
        <translation>No se puede usar esa baraja.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>By move {number} the game was lost.</source>
        <translation>En la jugada {number}, la partida ya estaba perdida.</translation>
    </message>
    <message>
        <source>It is too hard to tell which move lost it.</source>
        <translation>Es demasiado difícil saber con qué jugada se perdió.</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <translation>Busca una jugada mejor.</translation>
    </message>
    <message>
        <source>That is the same mistake.</source>
        <translation>Es el mismo error.</translation>
    </message>
    <message>
        <source>That loses too.</source>
        <translation>Esa también pierde.</translation>
    </message>
    <message>
        <source>That solves it!</source>
        <translation>¡Así se resuelve!</translation>
    </message>
    <message>
        <source>Safe, but the trap is still there.</source>
        <translation>Es segura, pero la trampa sigue ahí.</translation>
    </message>
    <message>
        <source>Keep going, or take it back.</source>
        <translation>Sigue o deshaz la jugada.</translation>
    </message>
    <message>
        <source>Good start.</source>
        <translation>Buen comienzo.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Sigue.</translation>
    </message>
    <message>
        <source>Proof</source>
        <comment>a button: list the facts that prove a loss</comment>
        <translation>Prueba</translation>
    </message>
    <message numerus="yes">
        <source>The {card} cost %n extra move(s).</source>
        <translation>
            <numerusform>{card} costó %n jugada de más.</numerusform>
            <numerusform>{card} costó %n jugadas de más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves between columns: {count}. To beat: {to_beat}.</source>
        <extracomment>Moves to the foundations are not counted.</extracomment>
        <translation>Jugadas entre columnas: {count}. A mejorar: {to_beat}.</translation>
    </message>
    <message>
        <source>You beat it!</source>
        <translation>¡Lo mejoraste!</translation>
    </message>
    <message>
        <source>That is no shorter.</source>
        <translation>Así no es más corto.</translation>
    </message>
    <message numerus="yes">
        <source>Win from here in fewer than %n move(s) between columns.</source>
        <translation>
            <numerusform>Gana desde aquí en menos de %n jugada entre columnas.</numerusform>
            <numerusform>Gana desde aquí en menos de %n jugadas entre columnas.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you did.</source>
        <translation>Lo que hiciste.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Deshacerla</translation>
    </message>
    <message>
        <source>That loses.</source>
        <translation>Esa pierde.</translation>
    </message>
    <message>
        <source>That is safe.</source>
        <translation>Esa es segura.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a button</comment>
        <extracomment>A button: take back all the moves that were tried in a review.</extracomment>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>a button: stop showing moves</comment>
        <translation>Detener</translation>
    </message>
    <message>
        <source>These cards can simply go up.</source>
        <translation>Estas cartas pueden subir sin más.</translation>
    </message>
    <message>
        <source>Show a win</source>
        <translation>Ver cómo ganar</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}.</source>
        <translation>El archivo dañado se conserva como {path}.</translation>
    </message>
    <message>
        <source>Your saved games were damaged or missing.</source>
        <translation>Tus partidas guardadas estaban dañadas o faltaban.</translation>
    </message>
    <message>
        <source>Everything that could be read has been kept.</source>
        <translation>Se conservó todo lo que se pudo leer.</translation>
    </message>
    <message>
        <source>Your games cannot be saved just now.</source>
        <translation>No se pueden guardar tus partidas en este momento.</translation>
    </message>
    <message>
        <source>Your games cannot be backed up just now.</source>
        <translation>Ahora no se puede hacer una copia de seguridad de tus partidas.</translation>
    </message>
    <message>
        <source>You can play on. Saving resumes as soon as it can.</source>
        <translation>Puedes seguir jugando. Se volverá a guardar en cuanto se pueda.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>Save a copy elsewhere before you quit? You can import it later.</source>
        <translation>¿Guardar una copia en otro lugar antes de salir? Podrás importarla después.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>The backup may lack your latest moves. No file will be deleted.</source>
        <translation>A la copia de seguridad pueden faltarle tus últimas jugadas. No se borrará ningún archivo.</translation>
    </message>
    <message>
        <source>There is no backup. If you start again, your statistics are kept.</source>
        <translation>No hay copia de seguridad. Si empiezas de nuevo, se conservan tus estadísticas.</translation>
    </message>
    <message>
        <source>Use the backup</source>
        <translation>Usar la copia</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Your games cannot be opened.</source>
        <translation>No se pueden abrir tus partidas.</translation>
    </message>
    <message>
        <source>Play without saving</source>
        <translation>Jugar sin guardar</translation>
    </message>
    <message>
        <source>Past games that are gone from the list: {count}. Your statistics still count them.</source>
        <translation>Partidas que ya no están en el historial: {count}. Siguen contando en tus estadísticas.</translation>
    </message>
    <message>
        <source>Your saved games were out of date.</source>
        <translation>Tus partidas guardadas no estaban al día.</translation>
    </message>
    <message>
        <source>Some of your settings could not be read. The rest are in use.</source>
        <translation>No se pudieron leer algunas preferencias. Se usan las demás.</translation>
    </message>
    <message>
        <source>{path} is incomplete.</source>
        <translation>El archivo {path} está incompleto.</translation>
    </message>
    <message>
        <source>These lines of {path} are not understood:</source>
        <translation>No se entienden estas líneas de {path}:</translation>
    </message>
    <message>
        <source>Your latest moves or practice may be missing.</source>
        <translation>Pueden faltar tus últimas jugadas o ejercicios.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Ya se puede guardar de nuevo.</translation>
    </message>
    <message>
        <source>Your settings cannot be saved just now.</source>
        <translation>No se pueden guardar tus preferencias en este momento.</translation>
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
        <source>Open {name}?</source>
        <extracomment>{name} is a file&apos;s name, or such as &quot;Deal #12&quot;.</extracomment>
        <translation>¿Abrir {name}?</translation>
    </message>
    <message>
        <source>Open the pasted board?</source>
        <translation>¿Abrir el tablero pegado?</translation>
    </message>
    <message>
        <source>Go on with the saved game, {name}?</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>¿Seguir con la partida guardada, {name}?</translation>
    </message>
    <message>
        <source>It is a game of yours, further on.</source>
        <translation>Es una de tus partidas, más avanzada.</translation>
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
        <source>It replaces the game on the table: {name}.</source>
        <extracomment>{name} is such as &quot;Opened board · 12 moves&quot;.</extracomment>
        <translation>Reemplaza la partida que hay en la mesa: {name}.</translation>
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
        <source>Are these the missing games?</source>
        <translation>¿Son estas las partidas que desaparecieron?</translation>
    </message>
    <message>
        <source>The statistics count some games whose records were lost. Old games that may be among them: {count}.</source>
        <translation>Las estadísticas cuentan partidas cuyos registros se perdieron. Partidas antiguas que podrían estar entre ellas: {count}.</translation>
    </message>
    <message>
        <source>The same games</source>
        <translation>Son las mismas</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Son otras</translation>
    </message>
    <message>
        <source>Games from before a reset, not in your statistics: {count}.</source>
        <translation>Partidas anteriores a un restablecimiento, que no cuentan en tus estadísticas: {count}.</translation>
    </message>
    <message>
        <source>Imported. Games new to your history: {count}.</source>
        <translation>Datos importados. Partidas nuevas en tu historial: {count}.</translation>
    </message>
    <message>
        <source>↑ It&apos;s safe</source>
        <extracomment>The arrow is the key that gives this answer.</extracomment>
        <translation>↑ Es segura</translation>
    </message>
    <message>
        <source>↓ It loses</source>
        <translation>↓ Pierde</translation>
    </message>
    <message>
        <source>It is safe if you can still win after it.</source>
        <translation>Es segura si después aún puedes ganar.</translation>
    </message>
    <message>
        <source>That uses up the last free {rank}. Could you still win?</source>
        <translation>Así gastas la última carta libre de valor {rank}. ¿Aún podrías ganar?</translation>
    </message>
    <message>
        <source>Safe or not?</source>
        <translation>¿Segura o no?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Me rindo</translation>
    </message>
    <message>
        <source>This move loses.</source>
        <translation>Esta jugada pierde.</translation>
    </message>
    <message numerus="yes">
        <source>Do it in %n move(s), and keep the game winnable.</source>
        <translation>
            <numerusform>Hazlo en %n jugada, sin echar a perder la partida.</numerusform>
            <numerusform>Hazlo en %n jugadas, sin echar a perder la partida.</numerusform>
        </translation>
    </message>
    <message>
        <source>The short way</source>
        <extracomment>The name of a kind of drill.</extracomment>
        <translation>El atajo</translation>
    </message>
    <message>
        <source>Every move counts, also to a foundation. There is none to spare.</source>
        <translation>Toda jugada cuenta, también a una base. No sobra ninguna.</translation>
    </message>
    <message>
        <source>Get the {card} out.</source>
        <translation>Rescata la carta {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Uncover it within %n move(s), and keep the game winnable.</source>
        <translation>
            <numerusform>Destápala en %n jugada o menos, sin echar a perder la partida.</numerusform>
            <numerusform>Destápala en %n jugadas o menos, sin echar a perder la partida.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n move(s) left. Keep the game winnable.</source>
        <translation>
            <numerusform>Te queda %n jugada. No eches a perder la partida.</numerusform>
            <numerusform>Te quedan %n jugadas. No eches a perder la partida.</numerusform>
        </translation>
    </message>
    <message>
        <source>This try doesn&apos;t count.</source>
        <translation>Este intento no cuenta.</translation>
    </message>
    <message>
        <source>You found the short way!</source>
        <translation>¡Encontraste el atajo!</translation>
    </message>
    <message>
        <source>You avoided this trap.</source>
        <translation>Evitaste esta trampa.</translation>
    </message>
    <message>
        <source>This move is a detour.</source>
        <extracomment>A detour is a way that works, but takes more moves than it needs to.</extracomment>
        <translation>Esta jugada es un rodeo.</translation>
    </message>
    <message>
        <source>You avoided this detour.</source>
        <translation>Evitaste este rodeo.</translation>
    </message>
    <message>
        <source>At least 2 extra moves</source>
        <translation>Al menos 2 jugadas de más</translation>
    </message>
    <message>
        <source>Out of moves: this one was too slow.</source>
        <translation>No quedan jugadas: esta fue muy lenta.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Yes, it loses.</source>
        <translation>Sí, pierde.</translation>
    </message>
    <message>
        <source>Sorry, it loses.</source>
        <translation>Lo siento, pierde.</translation>
    </message>
    <message>
        <source>Yes, it&apos;s safe.</source>
        <translation>Sí, es segura.</translation>
    </message>
    <message>
        <source>In fact, it&apos;s safe.</source>
        <translation>En realidad, es segura.</translation>
    </message>
    <message>
        <source>There is no way to win from here.</source>
        <translation>Desde aquí no hay forma de ganar.</translation>
    </message>
    <message>
        <source>You got it out!</source>
        <translation>¡La rescataste!</translation>
    </message>
    <message>
        <source>Now the {card} is free, and you can still win.</source>
        <translation>Ahora {card} está libre y aún puedes ganar.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>That gets the {card} out, and you can still win.</source>
        <translation>Así rescatas {card} y aún puedes ganar.</translation>
    </message>
    <message numerus="yes">
        <source>That sends the {card} up in %n move(s).</source>
        <translation>
            <numerusform>Así {card} sube en %n jugada.</numerusform>
            <numerusform>Así {card} sube en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buttons: {names}.</source>
        <extracomment>A screen reader then hears the names of the buttons that Tab leads to.</extracomment>
        <translation>Botones: {names}.</translation>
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
        <source>Arrow: {move}.</source>
        <extracomment>This and the next two tell a screen reader what is drawn on the table.</extracomment>
        <translation>Flecha: {move}.</translation>
    </message>
    <message>
        <source>Stuck: {cards}.</source>
        <translation>Sin salida: {cards}.</translation>
    </message>
    <message>
        <source>Highlighted: {cards}.</source>
        <translation>Cartas resaltadas: {cards}.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>The clock has stopped.</source>
        <translation>El reloj está detenido.</translation>
    </message>
    <message>
        <source>All cards are up</source>
        <extracomment>A headline: every card is on its foundation.</extracomment>
        <translation>Ya subieron todas las cartas</translation>
    </message>
    <message>
        <source>The daily deal for {day}.</source>
        <translation>Reparto del día: {day}.</translation>
    </message>
    <message>
        <source>Welcome! Every card is face up.</source>
        <translation>¡Hola! Todas las cartas están a la vista.</translation>
    </message>
    <message>
        <source>hints</source>
        <comment>after “You used”</comment>
        <extracomment>This and the next three end the sentence &quot;You used …&quot;.</extracomment>
        <translation>pistas</translation>
    </message>
    <message>
        <source>“Can I win?”</source>
        <comment>after “You used”</comment>
        <translation>«¿Puedo ganar?»</translation>
    </message>
    <message>
        <source>“Undo the mistake”</source>
        <comment>after “You used”</comment>
        <translation>«Deshacer el error»</translation>
    </message>
    <message>
        <source>the review</source>
        <comment>after “You used”</comment>
        <translation>la revisión</translation>
    </message>
    <message>
        <source>Almost every deal can be won.</source>
        <translation>Casi todos los repartos se pueden ganar.</translation>
    </message>
    <message>
        <source>There are no moves left.</source>
        <translation>No quedan jugadas.</translation>
    </message>
    <message>
        <source>The only moves left go round in circles.</source>
        <translation>Las jugadas que quedan solo dan vueltas en círculo.</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>¡Sin salida!</translation>
    </message>
    <message>
        <source>That move loses the game, as it did before.</source>
        <translation>Esa jugada pierde la partida, igual que antes.</translation>
    </message>
    <message>
        <source>The same mistake!</source>
        <translation>¡El mismo error!</translation>
    </message>
    <message>
        <source>This game has ended.</source>
        <translation>Esta partida ya terminó.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>Your first win!</source>
        <translation>¡Tu primera victoria!</translation>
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
        <source>You took {time}.</source>
        <translation>Tardaste {time}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in {time}.</source>
        <extracomment>{time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>%n jugada en {time}.</numerusform>
            <numerusform>%n jugadas en {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>See my extra moves</source>
        <translation>Ver jugadas de más</translation>
    </message>
    <message>
        <source>Par is {par}.</source>
        <translation>La meta es {par}.</translation>
    </message>
    <message>
        <source>A very good win takes {par}: we call that par.</source>
        <extracomment>As in golf, par is the number of moves in a very good win.</extracomment>
        <translation>Una muy buena victoria se logra en {par} jugadas: esa es la meta.</translation>
    </message>
    <message>
        <source>A win without help earns more stars. You used {help}.</source>
        <extracomment>{help} lists one or more of the names above, such as &quot;hints&quot;.</extracomment>
        <translation>Ganar sin ayuda da más estrellas. Usaste {help}.</translation>
    </message>
    <message>
        <source>A win without help earns more stars. You had help with this deal before.</source>
        <translation>Ganar sin ayuda da más estrellas. Ya tuviste ayuda con este reparto.</translation>
    </message>
    <message numerus="yes">
        <source>The third star takes %n move(s) fewer.</source>
        <translation>
            <numerusform>La tercera estrella exige %n jugada menos.</numerusform>
            <numerusform>La tercera estrella exige %n jugadas menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The third star takes fewer moves.</source>
        <translation>La tercera estrella exige menos jugadas.</translation>
    </message>
    <message>
        <source>That is your best time!</source>
        <translation>¡Es tu mejor tiempo!</translation>
    </message>
    <message>
        <source>That is your best on this deal!</source>
        <translation>¡Es tu récord en este reparto!</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row!</source>
        <extracomment>Days in a row on which the daily deal was won.</extracomment>
        <translation>
            <numerusform>¡Ya llevas %n día!</numerusform>
            <numerusform>¡Ya llevas %n días seguidos!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n win(s) in a row!</source>
        <translation>
            <numerusform>¡Ya llevas %n victoria!</numerusform>
            <numerusform>¡Ya llevas %n victorias seguidas!</numerusform>
        </translation>
    </message>
    <message>
        <source>That used up the last free {rank}. The {card} may still need one.</source>
        <translation>Gastaste la última carta libre de valor {rank}. Puede que {card} aún necesite una.</translation>
    </message>
    <message numerus="yes">
        <source>Your best on this deal is %n move(s).</source>
        <translation>
            <numerusform>Tu récord en este reparto es de %n jugada.</numerusform>
            <numerusform>Tu récord en este reparto es de %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card can go up now.</source>
        <translation>Ya pueden subir todas las cartas.</translation>
    </message>
    <message>
        <source>This is practice: it doesn&apos;t count.</source>
        <translation>Es solo práctica: no cuenta.</translation>
    </message>
    <message>
        <source>Tip: point at a card. The cards that it could move onto light up.</source>
        <translation>Consejo: señala una carta y se iluminarán aquellas sobre las que podría ir.</translation>
    </message>
    <message>
        <source>Tip: press a rank&apos;s key, and then Enter, to move a card.</source>
        <translation>Consejo: para mover una carta, presiona la tecla de su valor y luego Intro.</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>¿Puedes superarlo?</translation>
    </message>
    <message numerus="yes">
        <source>Your friend earned %n star(s).</source>
        <translation>
            <numerusform>Tu rival logró %n estrella.</numerusform>
            <numerusform>Tu rival logró %n estrellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A challenge!</source>
        <translation>¡Un desafío!</translation>
    </message>
    <message>
        <source>Find the way to win. Take care: a tempting move loses.</source>
        <translation>Encuentra cómo ganar. Ojo: hay una jugada tentadora que pierde.</translation>
    </message>
    <message>
        <source>{chapter}, {number} of {count}.</source>
        <translation>{chapter}, {number} de {count}.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Posición inicial.</translation>
    </message>
    <message>
        <source>Asking the coach counts as help.</source>
        <translation>Preguntar al entrenador cuenta como ayuda.</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jugarla</translation>
    </message>
    <message>
        <source>Play step {number}</source>
        <translation>Jugar el paso {number}</translation>
    </message>
    <message>
        <source>No earlier point was found from which you can win.</source>
        <translation>No se encontró un punto anterior desde el que puedas ganar.</translation>
    </message>
    <message>
        <source>No need to go back: you can still win.</source>
        <translation>No hace falta retroceder: aún puedes ganar.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s). You can win from here.</source>
        <translation>
            <numerusform>Retrocediste %n jugada. Desde aquí puedes ganar.</numerusform>
            <numerusform>Retrocediste %n jugadas. Desde aquí puedes ganar.</numerusform>
        </translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>¿Qué salió mal?</translation>
    </message>
    <message>
        <source>Finish this game or today&apos;s deal first.</source>
        <translation>Termina primero esta partida o el reparto de hoy.</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <extracomment>{score} is such as &quot;3:07 · 71 moves&quot;. Keep a colon just before it: a friend&apos;s game finds the figures by that colon.</extracomment>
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
        <source>The review shows which moves are safe, so it counts as help.</source>
        <translation>La revisión muestra qué jugadas son seguras, así que cuenta como ayuda.</translation>
    </message>
    <message>
        <source>Review this game now?</source>
        <translation>¿Revisar esta partida ahora?</translation>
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
        <source>Review</source>
        <comment>a noun: the title above a game&apos;s review</comment>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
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
        <source>An AI model made the translations. No native speaker has checked them.</source>
        <translation>Las traducciones son de un modelo de IA. Ningún hablante nativo las ha revisado.</translation>
    </message>
    <message>
        <source>Your games stay on this device. Nothing is ever sent.</source>
        <translation>Tus partidas se quedan en este dispositivo. Nunca se envía nada.</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versión {version}</translation>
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
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>Days in a row whose deal was won on the day.</extracomment>
        <translation>Racha diaria</translation>
    </message>
    <message>
        <source>You won every day of this month!</source>
        <translation>¡Ganaste todos los días de este mes!</translation>
    </message>
    <message>
        <source>Won this month: {won} of {days}</source>
        <translation>Ganados este mes: {won} de {days}</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>Calendario de repartos</translation>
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
        <source>Play today’s deal</source>
        <translation>Jugar el de hoy</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>Jugar este reparto</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Jugadas por encima de la meta</translation>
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
        <source>Undo and redo, as far as you like.</source>
        <translation>Deshaz y rehaz cuantas jugadas quieras.</translation>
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
        <source>Double-click or double-tap</source>
        <translation>Doble clic o doble toque</translation>
    </message>
    <message>
        <source>Hold the right button, or touch and hold</source>
        <translation>Mantener el botón derecho o el dedo</translation>
    </message>
    <message>
        <source>To win, stack each suit from Ace to King.</source>
        <translation>Para ganar, apila cada palo del as al rey.</translation>
    </message>
    <message>
        <source>Each suit has its own pile, its foundation. Drag the {card} there.</source>
        <translation>Cada palo tiene su pila: la base. Arrastra allí la carta {card}.</translation>
    </message>
    <message>
        <source>A card can go on any card that is one higher.</source>
        <translation>Una carta puede ir sobre cualquiera del valor siguiente.</translation>
    </message>
    <message>
        <source>Colour and suit don&apos;t matter. Drag the {card} onto the {target}.</source>
        <translation>El color y el palo dan igual. Arrastra {card} sobre {target}.</translation>
    </message>
    <message>
        <source>Now the {card} is free: nothing covers it.</source>
        <translation>Ahora la carta {card} está libre: nada la tapa.</translation>
    </message>
    <message>
        <source>Cards move one at a time, never as a run.</source>
        <translation>Las cartas se mueven de una en una, nunca en escalera.</translation>
    </message>
    <message>
        <source>To dig out the {ace}, first move the {card}.</source>
        <translation>Para destapar {ace}, mueve primero {card}.</translation>
    </message>
    <message>
        <source>Good.</source>
        <translation>Bien.</translation>
    </message>
    <message>
        <source>You dug it out!</source>
        <translation>¡La destapaste!</translation>
    </message>
    <message>
        <source>Send the {card} to its foundation.</source>
        <translation>Sube {card} a su base.</translation>
    </message>
    <message>
        <source>An empty column stays empty.</source>
        <translation>Una columna vacía se queda vacía.</translation>
    </message>
    <message>
        <source>Not even a King may move in.</source>
        <translation>No puede entrar ni un rey.</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a button: leave the lesson</comment>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>That move is fine too, but follow the arrow for now.</source>
        <translation>Esa jugada también sirve, pero por ahora sigue la flecha.</translation>
    </message>
    <message>
        <source>Your turn: get the {card} to its foundation.</source>
        <translation>Tu turno: lleva {card} a su base.</translation>
    </message>
    <message>
        <source>Not that one: find a place for the {card}.</source>
        <translation>Esa no: busca un lugar para {card}.</translation>
    </message>
    <message>
        <source>The best habit: dig out low cards first.</source>
        <translation>El mejor hábito: destapa primero las cartas bajas.</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Hazlo por mí</translation>
    </message>
    <message>
        <source>The {card} went to its foundation by itself, since no card needs it.</source>
        <translation>La carta {card} subió sola a su base, porque ninguna la necesita.</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a button: go on</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Now move the {card}. A double-click does it too.</source>
        <translation>Ahora mueve {card}. También sirve un doble clic.</translation>
    </message>
    <message>
        <source>“Hint” shows a good move.</source>
        <translation>«Pista» te muestra una buena jugada.</translation>
    </message>
    <message>
        <source>“Can I win?” says if it&apos;s too late.</source>
        <translation>«¿Puedo ganar?» te dice si ya es tarde.</translation>
    </message>
    <message>
        <source>You&apos;re ready!</source>
        <translation>¡Ya sabes jugar!</translation>
    </message>
    <message>
        <source>Send a card up, or else to a good column.</source>
        <translation>Sube una carta o, si no, llévala a una buena columna.</translation>
    </message>
    <message>
        <source>Pick up a free card, then choose where it goes.</source>
        <translation>Toma una carta libre y elige adónde va.</translation>
    </message>
    <message>
        <source>Double-click a foundation</source>
        <translation>Doble clic en una base</translation>
    </message>
    <message>
        <source>Send up that suit as far as it goes.</source>
        <translation>Sube ese palo hasta donde se pueda.</translation>
    </message>
    <message>
        <source>Point at a card</source>
        <translation>Señalar una carta</translation>
    </message>
    <message>
        <source>See the cards that it could move onto.</source>
        <translation>Mira sobre qué cartas podría ir.</translation>
    </message>
    <message>
        <source>Point at a foundation</source>
        <translation>Señalar una base</translation>
    </message>
    <message>
        <source>See the card that it waits for.</source>
        <translation>Mira qué carta espera.</translation>
    </message>
    <message>
        <source>Peek at a covered card.</source>
        <translation>Echa un vistazo a una carta tapada.</translation>
    </message>
    <message>
        <source>Pick up a card by its rank, from Ace to King. Press again for another.</source>
        <translation>Toma una carta por su valor, del as al rey. Presiona de nuevo para tomar otra.</translation>
    </message>
    <message>
        <source>Choose a card.</source>
        <translation>Elige una carta.</translation>
    </message>
    <message>
        <source>Jump to the next place that it can go.</source>
        <translation>Salta al siguiente lugar al que puede ir.</translation>
    </message>
    <message>
        <source>Pick it up or put it down. On a foundation, send up that suit.</source>
        <translation>Tómala o suéltala. En una base, sube ese palo.</translation>
    </message>
    <message>
        <source>Put the card back.</source>
        <translation>Devuelve la carta a su lugar.</translation>
    </message>
    <message>
        <source>Send up every card that no other can need.</source>
        <translation>Sube todas las cartas que ninguna otra puede necesitar.</translation>
    </message>
    <message>
        <source>Get a hint. Press again to see the plan behind it.</source>
        <translation>Pide una pista. Repite para ver el plan que hay detrás.</translation>
    </message>
    <message>
        <source>Open the menu. Keyboard shortcuts lists every key.</source>
        <translation>Abre el menú. En «Atajos de teclado» están todas las teclas.</translation>
    </message>
    <message>
        <source>A computer player wins {habits} of Baker&apos;s Dozen deals with these habits, and no undo. With only the four tips, it wins {tips}.</source>
        <extracomment>{habits} and {tips} are percentages.</extracomment>
        <translation>Con estos hábitos y sin deshacer, un jugador automático gana el {habits} de los repartos de Baker&apos;s Dozen. Solo con los cuatro consejos, gana el {tips}.</translation>
    </message>
    <message>
        <source>Most games are lost in one of these ways.</source>
        <translation>La mayoría de las partidas se pierden de una de estas formas.</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>a tab</comment>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Habits</source>
        <comment>a tab: what to do</comment>
        <translation>Hábitos</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>a tab: advice on how to win</comment>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>Traps</source>
        <comment>a tab: ways to lose</comment>
        <translation>Trampas</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>a tab: the mouse and the keys</comment>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Learn in a minute</source>
        <translation>Aprende en un minuto</translation>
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
        <source>How it differs from Baker&apos;s Dozen</source>
        <translation>En qué se diferencia de Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>The same as in Baker&apos;s Dozen</source>
        <translation>Igual que en Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>as in golf: the moves in a short win</comment>
        <translation>Meta</translation>
    </message>
    <message>
        <source>The Kings</source>
        <translation>Los reyes</translation>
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
        <source>Send every card up to the foundations: four piles, one for each suit. Each starts with its Ace and ends with its King.</source>
        <translation>Sube todas las cartas a las bases: cuatro pilas, una por palo. Cada una empieza con el as y termina con el rey.</translation>
    </message>
    <message>
        <source>A card is free when nothing covers it. Move one free card at a time, onto a card that is one higher. Any suit will do.</source>
        <translation>Una carta está libre si nada la tapa. Mueve las cartas libres de una en una, sobre otra del valor siguiente. El palo da igual.</translation>
    </message>
    <message>
        <source>What moves where</source>
        <translation>Cómo se mueven las cartas</translation>
    </message>
    <message numerus="yes">
        <source>You start with %n Ace(s) already up.</source>
        <translation>
            <numerusform>Empiezas con %n as ya en su base.</numerusform>
            <numerusform>Empiezas con %n ases ya en sus bases.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are {columns} columns of {cards} cards, all face up. Nothing is hidden.</source>
        <translation>Hay {columns} columnas de {cards} cartas, todas boca arriba. No hay nada oculto.</translation>
    </message>
    <message>
        <source>A King cannot move onto any card.</source>
        <translation>Un rey no puede ir sobre ninguna carta.</translation>
    </message>
    <message>
        <source>So Kings start at the back, out of your way.</source>
        <translation>Por eso los reyes empiezan al fondo, donde no estorban.</translation>
    </message>
    <message>
        <source>Kings stay where they are dealt, even in your way.</source>
        <translation>Los reyes se quedan donde caen, aunque estorben.</translation>
    </message>
    <message>
        <source>Only a King can move into an empty column.</source>
        <translation>A una columna vacía solo puede ir un rey.</translation>
    </message>
    <message>
        <source>Any free card can move into an empty column.</source>
        <translation>A una columna vacía puede ir cualquier carta libre.</translation>
    </message>
    <message>
        <source>An empty column stays empty. No card can move into it.</source>
        <translation>Una columna vacía se queda vacía. No admite ninguna carta.</translation>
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
        <source>Sorted by {column}, lowest first</source>
        <extracomment>{column} is a heading, such as &quot;Date&quot;.</extracomment>
        <translation>Orden ascendente por {column}</translation>
    </message>
    <message>
        <source>Sorted by {column}, highest first</source>
        <translation>Orden descendente por {column}</translation>
    </message>
    <message>
        <source>Sort by</source>
        <extracomment>A button that opens a list of columns.</extracomment>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>Invertir el orden</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Each game you finish will be here, to review or play again.</source>
        <translation>Aquí estarán las partidas que termines, para revisarlas o repetirlas.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Volver a jugar</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button or menu item: go through a game&apos;s moves</comment>
        <translation>Revisar</translation>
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
        <source>Daily</source>
        <extracomment>Follows the number of a day&apos;s deal, in a narrow column.</extracomment>
        <translation>Del día</translation>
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
        <source>Play quiet sounds</source>
        <translation>Reproducir sonidos suaves</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>a setting: the design of the cards</comment>
        <translation>Baraja</translation>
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
        <source>Appearance</source>
        <comment>a tab of Preferences: how the game looks</comment>
        <translation>Apariencia</translation>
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
        <source>Automatic</source>
        <comment>the layout that gives the largest cards</comment>
        <extracomment>This and the next two are captions of small pictures: about 11 letters fit.</extracomment>
        <translation>Automática</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Una fila</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>Dos filas</translation>
    </message>
    <message>
        <source>On the left</source>
        <extracomment>The side of the table on which the foundations lie.</extracomment>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>light or dark, as the system is</comment>
        <translation>Automática</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Bases</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>a setting: the colour of the felt</comment>
        <translation>Tapete</translation>
    </message>
    <message>
        <source>Layout</source>
        <comment>a setting: where the piles of cards lie</comment>
        <translation>Disposición</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a setting: light or dark colours</comment>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Cards go up by themselves when it is safe</source>
        <translation>Subir las cartas automáticamente cuando sea seguro</translation>
    </message>
    <message>
        <source>Warn me of</source>
        <comment>a setting, followed by an option such as “Risky moves”</comment>
        <translation>Avisarme de</translation>
    </message>
    <message>
        <source>Nothing</source>
        <comment>an option of “Warn me of”</comment>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Risky moves, in my first games</source>
        <extracomment>This and the next three are options of &quot;Warn me of&quot;.</extracomment>
        <translation>Jugadas arriesgadas, en mis primeras partidas</translation>
    </message>
    <message>
        <source>Risky moves</source>
        <translation>Jugadas arriesgadas</translation>
    </message>
    <message>
        <source>A lost game (counts as help)</source>
        <translation>Partida perdida (cuenta como ayuda)</translation>
    </message>
    <message>
        <source>Risky moves and a lost game (counts as help)</source>
        <translation>Riesgos y partida perdida (cuenta como ayuda)</translation>
    </message>
    <message>
        <source>Light up</source>
        <comment>a setting: which cards are highlighted</comment>
        <translation>Iluminar</translation>
    </message>
    <message>
        <source>Where a card can go, after a moment</source>
        <extracomment>This and the next three are options of &quot;Light up&quot;.</extracomment>
        <translation>Adónde puede ir una carta, tras un momento</translation>
    </message>
    <message>
        <source>Where a card can go, at once</source>
        <translation>Adónde puede ir una carta, al instante</translation>
    </message>
    <message>
        <source>The next cards to go up</source>
        <translation>Las próximas cartas en subir</translation>
    </message>
    <message>
        <source>The next cards, and where a card can go</source>
        <translation>Las próximas y adónde puede ir una carta</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>a setting: which figures the bar shows</comment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>The clock and my moves</source>
        <translation>El reloj y mis jugadas</translation>
    </message>
    <message>
        <source>Only the clock</source>
        <translation>Solo el reloj</translation>
    </message>
    <message>
        <source>Only my moves</source>
        <translation>Solo mis jugadas</translation>
    </message>
    <message>
        <source>No clock or moves</source>
        <translation>Ni reloj ni jugadas</translation>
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
        <translation>Clara</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>a window&apos;s colours</comment>
        <translation>Oscura</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir partida</translation>
    </message>
    <message>
        <source>Deal number or date</source>
        <translation>Número de reparto o fecha</translation>
    </message>
    <message>
        <source>Type a deal&apos;s number, or a date such as {day}.</source>
        <translation>Escribe un número de reparto o una fecha, como {day}.</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>You are playing {rules}.</source>
        <translation>Estás jugando a {rules}.</translation>
    </message>
    <message>
        <source>Each rule set has its own statistics.</source>
        <translation>Cada variante tiene sus propias estadísticas.</translation>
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
        <source>Double-click an action to give it another key.</source>
        <translation>Haz doble clic en una acción para cambiarle la tecla.</translation>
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
        <source>Pick up a card by its rank</source>
        <extracomment>A row that opens to show the keys of the thirteen ranks.</extracomment>
        <translation>Tomar una carta por su valor</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>Cambiar tecla</translation>
    </message>
    <message>
        <source>More</source>
        <comment>a button that opens a menu</comment>
        <translation>Más</translation>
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
        <source>Usual keys</source>
        <translation>Teclas originales</translation>
    </message>
    <message>
        <source>Reset all</source>
        <comment>a button: give every action its usual keys</comment>
        <translation>Restablecer todo</translation>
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
        <source>no key</source>
        <translation>sin tecla</translation>
    </message>
    <message>
        <source>The keys that you chose will be forgotten.</source>
        <translation>Se perderán las teclas que elegiste.</translation>
    </message>
    <message>
        <source>Go back to the usual keys?</source>
        <translation>¿Volver a las teclas originales?</translation>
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
        <source>My data</source>
        <translation>Mis datos</translation>
    </message>
    <message numerus="yes">
        <source>It’s too soon to tell. Finish %n more game(s) to find out.</source>
        <translation>
            <numerusform>Aún es pronto. Termina %n partida más para saberlo.</numerusform>
            <numerusform>Aún es pronto. Termina %n partidas más para saberlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>¿Estoy mejorando?</translation>
    </message>
    <message>
        <source>Your last {count} games, and the {count} before</source>
        <extracomment>Follows &quot;Am I getting better?&quot;. The count is from 5 to 20.</extracomment>
        <translation>Tus últimas {count} partidas y las {count} anteriores</translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>Ganadas a la primera</translation>
    </message>
    <message>
        <source>With no undo, restart or help</source>
        <translation>Sin deshacer, reiniciar ni pedir ayuda</translation>
    </message>
    <message>
        <source>Losing moves per game</source>
        <translation>Jugadas perdedoras por partida</translation>
    </message>
    <message>
        <source>What catches you most: {pattern}</source>
        <extracomment>{pattern} is the name of a kind of mistake, such as &quot;Buried key&quot;.</extracomment>
        <translation>Tu punto débil: {pattern}</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>Practicar esto</translation>
    </message>
    <message>
        <source>Five quick positions from real games will sharpen your eye.</source>
        <translation>Afina el ojo con cinco posiciones rápidas de partidas reales.</translation>
    </message>
    <message>
        <source>Start practising</source>
        <translation>Empezar a practicar</translation>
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
        <source>Marked: {move}, {pile}.</source>
        <extracomment>A screen reader says which move Enter would play: &quot;Marked: 7 of Hearts onto 8 of Clubs, Column 3.&quot;</extracomment>
        <translation>Jugada marcada: {move}, {pile}.</translation>
    </message>
    <message>
        <source>{name}, highlighted</source>
        <extracomment>A card or an empty column that the coach has outlined.</extracomment>
        <translation>{name}, se destaca</translation>
    </message>
    <message numerus="yes">
        <source>{pile}, under %n card(s)</source>
        <translation>
            <numerusform>{pile}, debajo de %n carta</numerusform>
            <numerusform>{pile}, debajo de %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}, free</source>
        <extracomment>Where a card lies: &quot;Column 3, free&quot;. Nothing covers it.</extracomment>
        <translation>{pile}, libre</translation>
    </message>
    <message>
        <source>It moves onto one of these cards.</source>
        <extracomment>A screen reader then hears the four cards that are one rank higher, and where each lies.</extracomment>
        <translation>Puede ir sobre una de estas cartas.</translation>
    </message>
    <message>
        <source>{pile}. Highlighted: {cards}</source>
        <extracomment>{pile} names a column and its cards; {cards} lists those that the coach has outlined.</extracomment>
        <translation>{pile}. Cartas resaltadas: {cards}</translation>
    </message>
    <message>
        <source>{pile}. Stuck: {cards}</source>
        <extracomment>{cards} lists the cards of that column that can never move again.</extracomment>
        <translation>{pile}. Sin salida: {cards}</translation>
    </message>
    <message>
        <source>{pile}. Moved last: {card}</source>
        <extracomment>{card} is the card that the latest move put on that pile.</extracomment>
        <translation>{pile}. Última carta movida: {card}</translation>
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
        <source>No card of that rank can move.</source>
        <translation>Ninguna carta de ese valor puede moverse.</translation>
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
        <translation>Ir por la meta</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente reto</translation>
    </message>
    <message>
        <source>Why is it lost?</source>
        <translation>¿Por qué perdí?</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>Aces</source>
        <extracomment>This and the next twelve name the keys that pick up a card of one rank.</extracomment>
        <translation>Ases</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Doses</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Treses</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Cuatros</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Cincos</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Seises</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Sietes</translation>
    </message>
    <message>
        <source>Eights</source>
        <translation>Ochos</translation>
    </message>
    <message>
        <source>Nines</source>
        <translation>Nueves</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Dieces</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>Jotas</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Reinas</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>Reyes</translation>
    </message>
    <message>
        <source>Go to the first move</source>
        <translation>Ir a la primera jugada</translation>
    </message>
    <message>
        <source>Go to the last move</source>
        <translation>Ir a la última jugada</translation>
    </message>
    <message>
        <source>Mark this position</source>
        <translation>Marcar esta posición</translation>
    </message>
    <message>
        <source>Return to the marked position</source>
        <translation>Volver a la posición marcada</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>a button: start a round of drills</comment>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Undo the mistake</source>
        <extracomment>A button: undo to the last position from which the game can be won.</extracomment>
        <translation>Deshacer el error</translation>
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
        <source>Paste a position or result</source>
        <translation>Pegar posición o resultado</translation>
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
        <source>Step back</source>
        <extracomment>Go back by one move.</extracomment>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Step on</source>
        <extracomment>Go forward by one move.</extracomment>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Watch par</source>
        <translation>Ver la meta</translation>
    </message>
    <message>
        <source>You can still win from here.</source>
        <translation>Desde aquí aún puedes ganar.</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Siguiente error</translation>
    </message>
    <message>
        <source>Move {number}: {move}.</source>
        <extracomment>{move} is such as &quot;8♥ onto 9♣&quot;.</extracomment>
        <translation>Jugada {number}: {move}.</translation>
    </message>
    <message>
        <source>Move any card to see what would have happened.</source>
        <translation>Mueve una carta para ver qué habría pasado.</translation>
    </message>
    <message>
        <source>This game could not be won from the start.</source>
        <translation>Esta partida estaba perdida desde el inicio.</translation>
    </message>
    <message>
        <source>This move loses, but you took it back.</source>
        <translation>Esta jugada pierde, pero la deshiciste.</translation>
    </message>
    <message>
        <source>Your last move lost the game.</source>
        <translation>Perdiste con tu última jugada.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): this one lost the game.</source>
        <extracomment>The cards have just been wound back. &quot;This one&quot; is a move, shown by a red arrow.</extracomment>
        <translation>
            <numerusform>%n jugada atrás: con esta perdiste.</numerusform>
            <numerusform>%n jugadas atrás: con esta perdiste.</numerusform>
        </translation>
    </message>
    <message>
        <source>No wasted move found</source>
        <translation>No se encontraron jugadas de más</translation>
    </message>
    <message numerus="yes">
        <source>%n extra move(s) in all</source>
        <translation>
            <numerusform>Total: %n jugada de más</numerusform>
            <numerusform>Total: %n jugadas de más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n move(s).</source>
        <translation>
            <numerusform>Hiciste %n jugada.</numerusform>
            <numerusform>Hiciste %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We found a win in %n move(s).</source>
        <translation>
            <numerusform>Encontramos cómo ganar en %n jugada.</numerusform>
            <numerusform>Encontramos cómo ganar en %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We found a win in %n move(s): that beats par!</source>
        <translation>
            <numerusform>Encontramos cómo ganar en %n jugada: ¡mejor que la meta!</numerusform>
            <numerusform>Encontramos cómo ganar en %n jugadas: ¡mejor que la meta!</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a button: leave the review</comment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Speed: slow</source>
        <translation>Velocidad: lenta</translation>
    </message>
    <message>
        <source>Speed: normal</source>
        <translation>Velocidad: normal</translation>
    </message>
    <message>
        <source>Speed: fast</source>
        <translation>Velocidad: rápida</translation>
    </message>
    <message>
        <source>And that is a win.</source>
        <translation>Y así se gana.</translation>
    </message>
    <message>
        <source>You played this move.</source>
        <translation>Esta fue tu jugada.</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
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
        <extracomment>Also a button of the bar, so keep it short.</extracomment>
        <translation>¿Puedo ganar?</translation>
    </message>
    <message>
        <source>Par is the number of moves in a very good win. It can be beaten.</source>
        <translation>La meta es el número de jugadas de una muy buena victoria. Se puede superar.</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the number of a move in a game</comment>
        <translation>Jugada</translation>
    </message>
    <message numerus="yes">
        <source>It cost %n extra move(s).</source>
        <translation>
            <numerusform>Costó %n jugada de más.</numerusform>
            <numerusform>Costó %n jugadas de más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some of the data cannot be read</source>
        <translation>No se puede leer una parte de los datos</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Start this puzzle?</source>
        <translation>¿Empezar este reto?</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>Resuelto a la primera</translation>
    </message>
    <message>
        <source>Solved later</source>
        <translation>Resuelto después</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Resuelto con ayuda</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Small endgames. In each, a tempting move loses.</source>
        <translation>Finales cortos. En cada uno hay una jugada tentadora que pierde.</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>of puzzles</comment>
        <translation>Resueltos</translation>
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
        <source>Play puzzle {number}</source>
        <translation>Jugar el reto {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Reto {number}</translation>
    </message>
    <message>
        <source>That frees the {card}.</source>
        <translation>Así liberas {card}.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low} under it.</source>
        <translation>La carta {card} no puede subir antes que {low}, que está debajo.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies under the {cover}.</source>
        <translation>La carta {card} no puede subir antes que {low}, que está debajo de {cover}.</translation>
    </message>
    <message>
        <source>The {card} lies under the {cover}.</source>
        <translation>La carta {card} está debajo de {cover}.</translation>
    </message>
    <message>
        <source>If the {card} goes up, the {other} cannot move onto it.</source>
        <translation>Si sube {card}, ya no puedes ponerle encima {other}.</translation>
    </message>
    <message>
        <source>The {card} could use an empty column, but each holds a stuck card.</source>
        <translation>A {card} le serviría una columna vacía, pero en todas hay una carta atascada.</translation>
    </message>
    <message>
        <source>The {card} is a King, so it cannot move onto a card.</source>
        <translation>La carta {card} es un rey, así que no puede ir sobre otra.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}. All that are left lie under {covers}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 4 cards.</extracomment>
        <translation>{card} necesita una carta libre de valor {rank}. Todas las que quedan están debajo de {covers}.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}, but it covers every one that is left.</source>
        <translation>{card} necesita una carta libre de valor {rank}, pero tapa todas las que quedan.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}. All that it could reach lie under {covers}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 3 cards.</extracomment>
        <translation>{card} necesita una carta libre de valor {rank}. Las que no tapa están debajo de {covers}.</translation>
    </message>
    <message>
        <source>Any other {rank} lies under {covers}.</source>
        <translation>Cualquier otra carta de valor {rank} está debajo de {covers}.</translation>
    </message>
    <message>
        <source>The {card} could move onto the {parent}, but would then block it.</source>
        <translation>{card} podría ir sobre la carta {parent}, pero entonces la bloquearía.</translation>
    </message>
    <message>
        <source>{cards} each need a free {rank}. Until a stuck card moves, only {parents} can be reached.</source>
        <extracomment>{cards} lists 2 to 4 cards, and {parents} fewer than that.</extracomment>
        <translation>Las cartas {cards} necesitan cada una otra libre de valor {rank}. Hasta que se mueva una carta atascada, solo se llega a {parents}.</translation>
    </message>
    <message>
        <source>Dig out low cards</source>
        <translation>Destapa las bajas</translation>
    </message>
    <message>
        <source>Move cards off lower cards, not over them: the lower those are, the more it matters.</source>
        <translation>Quita cartas de encima de otras más bajas, en vez de taparlas: cuanto más bajas sean, más importa.</translation>
    </message>
    <message>
        <source>Keep a way out</source>
        <translation>Deja una salida</translation>
    </message>
    <message>
        <source>Every card that lies over a lower one needs a place to go: keep one free, or just one move from free.</source>
        <translation>Toda carta que tapa otra más baja necesita adónde ir: tenle un lugar libre, o a una jugada de estarlo.</translation>
    </message>
    <message>
        <source>Leave the last card</source>
        <translation>La última no se toca</translation>
    </message>
    <message>
        <source>Leave a column&apos;s last card where it is until it goes up.</source>
        <translation>Deja la última carta de una columna donde está hasta que suba.</translation>
    </message>
    <message>
        <source>Mind your own suit</source>
        <translation>Ojo con el mismo palo</translation>
    </message>
    <message>
        <source>Keep a card off any column that holds a lower card of its own suit.</source>
        <translation>No pongas una carta en una columna que tenga otra más baja de su palo.</translation>
    </message>
    <message>
        <source>Free the next card</source>
        <translation>Libera la siguiente</translation>
    </message>
    <message>
        <source>Look for a move that frees a card that can go up.</source>
        <translation>Busca una jugada que libere una carta que pueda subir.</translation>
    </message>
    <message>
        <source>The {card} took an empty column.</source>
        <translation>La carta {card} ocupó una columna vacía.</translation>
    </message>
    <message>
        <source>The {card} went up, so no card can move onto it.</source>
        <translation>La carta {card} subió, así que ya no se le puede poner ninguna encima.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}.</source>
        <translation>La carta {card} tapó {parent}.</translation>
    </message>
    <message>
        <source>The {card} went up, and it was the last free {rank}.</source>
        <translation>Subió {card}, que era la última carta libre de valor {rank}.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, the last free {rank}.</source>
        <translation>{card} tapó {parent}, la última carta libre de valor {rank}.</translation>
    </message>
    <message>
        <source>Some of these cards can move, but they can never all get clear. We tried every order.</source>
        <translation>Algunas de estas cartas pueden moverse, pero nunca podrán salir todas. Probamos todos los órdenes.</translation>
    </message>
    <message>
        <source>Some cards can still move, so let&apos;s try: {moves}.</source>
        <extracomment>{moves} lists one to seven moves, each such as &quot;8♥ onto 9♣&quot;.</extracomment>
        <translation>Aún hay cartas que pueden moverse; probemos: {moves}.</translation>
    </message>
    <message>
        <source>We tried every other way too, and each gets stuck.</source>
        <translation>Probamos todos los demás caminos, y ninguno tiene salida.</translation>
    </message>
    <message>
        <source>You need the {low}, but the {card} is in the way.</source>
        <translation>Necesitas {low}, pero {card} estorba.</translation>
    </message>
    <message>
        <source>So the {card} traps the {low} for good.</source>
        <translation>Así que {card} bloquea {low} para siempre.</translation>
    </message>
    <message>
        <source>These cards all wait for one another. So the {card} traps the {low} for good.</source>
        <translation>Todas estas cartas se esperan unas a otras. Así que {card} bloquea {low} para siempre.</translation>
    </message>
    <message>
        <source>Up too soon</source>
        <translation>Subida prematura</translation>
    </message>
    <message>
        <source>A card goes up while another still needs to move onto it.</source>
        <translation>Una carta sube cuando otra aún necesita ponerse sobre ella.</translation>
    </message>
    <message>
        <source>Before the last free card of a rank goes up, check that no card still needs it.</source>
        <translation>Antes de subir la última carta libre de un valor, comprueba que ninguna otra la necesite.</translation>
    </message>
    <message>
        <source>Own-suit trap</source>
        <translation>Trampa del mismo palo</translation>
    </message>
    <message>
        <source>A card lies over a lower card of its own suit, with nowhere left to move.</source>
        <translation>Una carta tapa otra más baja de su palo y ya no tiene adónde ir.</translation>
    </message>
    <message>
        <source>Keep a way out for any card that lies over a lower card of its own suit.</source>
        <translation>Deja una salida a toda carta que tape otra más baja de su palo.</translation>
    </message>
    <message>
        <source>Musical chairs</source>
        <extracomment>The party game in which there is one seat too few.</extracomment>
        <translation>El juego de las sillas</translation>
    </message>
    <message>
        <source>Two cards need the last free place, and only one can have it.</source>
        <translation>Dos cartas necesitan el último lugar libre, y solo cabe una.</translation>
    </message>
    <message>
        <source>When places run out, give the last one to the card that needs it most.</source>
        <translation>Cuando se acaben los lugares, da el último a la carta que más lo necesite.</translation>
    </message>
    <message>
        <source>Crossed columns</source>
        <translation>Columnas cruzadas</translation>
    </message>
    <message>
        <source>Two cards each cover a card that the other needs.</source>
        <translation>Dos cartas tapan, cada una, una carta que la otra necesita.</translation>
    </message>
    <message>
        <source>When free places run short, first move the card that covers what others need.</source>
        <translation>Si quedan pocos lugares libres, mueve primero la carta que tapa lo que otras necesitan.</translation>
    </message>
    <message>
        <source>Buried key</source>
        <extracomment>The key is a card that is needed to get any further.</extracomment>
        <translation>Llave enterrada</translation>
    </message>
    <message>
        <source>A card lands above one that you still need, and cannot move off again.</source>
        <translation>Una carta cae encima de otra que aún necesitas, y ya no puede salir de ahí.</translation>
    </message>
    <message>
        <source>Before you cover the last free card of a rank, look at what lies under it.</source>
        <translation>Antes de tapar la última carta libre de un valor, mira qué hay debajo.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board. It fits {others}.</source>
        <extracomment>{others} lists one or more rule sets.</extracomment>
        <translation>Ningún reparto de {rules} lleva a este tablero. Encaja con {others}.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board. It looks like FreeCell.</source>
        <translation>Ningún reparto de {rules} lleva a este tablero. Parece de FreeCell.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board.</source>
        <translation>Ningún reparto de {rules} lleva a este tablero.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>No way to win this deal is known.</source>
        <translation>No se conoce ninguna forma de ganar este reparto.</translation>
    </message>
    <message>
        <source>This is the last point at which you could win.</source>
        <translation>Este es el último punto en el que podías ganar.</translation>
    </message>
    <message>
        <source>Endgames with one suit behind</source>
        <translation>Finales con un palo rezagado</translation>
    </message>
    <message>
        <source>Endgames: what to cover</source>
        <translation>Finales: qué tapar</translation>
    </message>
    <message>
        <source>Endgames: what to keep free</source>
        <translation>Finales: qué dejar libre</translation>
    </message>
    <message>
        <source>Endgames: where to dig</source>
        <translation>Finales: dónde destapar</translation>
    </message>
    <message>
        <source>Send the {card} up.</source>
        <translation>Sube {card}.</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>jota</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>reina</translation>
    </message>
    <message>
        <source>King</source>
        <translation>rey</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>Jugar ya</translation>
    </message>
    <message>
        <source>Your last game could no longer be won.</source>
        <translation>Tu última partida ya no se podía ganar.</translation>
    </message>
    <message>
        <source>Your last game was as good as won, so it counts as a win.</source>
        <translation>Tu última partida estaba prácticamente ganada, así que cuenta como victoria.</translation>
    </message>
    <message>
        <source>Another program is using the file</source>
        <translation>Otro programa está usando el archivo</translation>
    </message>
    <message>
        <source>Careful: that uses up the last free {rank}. The {card} may still need one.</source>
        <extracomment>{rank} is such as &quot;8&quot; or &quot;Queen&quot;.</extracomment>
        <translation>Ojo: así gastas la última carta libre de valor {rank}. Puede que {card} aún necesite una.</translation>
    </message>
    <message>
        <source>Replace {file}?</source>
        <translation>¿Reemplazar {file}?</translation>
    </message>
    <message>
        <source>Replace</source>
        <comment>a button: write over a file</comment>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>There is already a file with that name.</source>
        <translation>Ya hay un archivo con ese nombre.</translation>
    </message>
    <message>
        <source>Getting better</source>
        <extracomment>This and the next two say how the player&apos;s latest games compare with earlier ones.</extracomment>
        <translation>Vas mejorando</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Sin cambio claro</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>Vas a la baja</translation>
    </message>
    <message>
        <source>Too few games to tell yet</source>
        <translation>Aún faltan partidas para saberlo</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>earlier games</comment>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>the latest games</comment>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>One for a win, two without help, and three within par.</source>
        <translation>Una por ganar, dos sin ayuda y tres dentro de la meta.</translation>
    </message>
    <message>
        <source>Stars earned</source>
        <translation>Estrellas ganadas</translation>
    </message>
    <message>
        <source>Not rated</source>
        <extracomment>Games whose difficulty is not known.</extracomment>
        <translation>Sin clasificar</translation>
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
        <source>Practice level: {level} of 100</source>
        <translation>Nivel de práctica: {level} de 100</translation>
    </message>
    <message>
        <source>Careful</source>
        <extracomment>One short word on a card, where a move would use up the last free card of a rank.</extracomment>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>Before a card goes up, check that no other card still needs it.</source>
        <translation>Antes de subir una carta, comprueba que ninguna otra la necesite.</translation>
    </message>
    <message>
        <source>Before you fill an empty column, see which card needs it most.</source>
        <translation>Antes de llenar una columna vacía, mira qué carta la necesita más.</translation>
    </message>
    <message>
        <source>Before you cover a card, see what else needs it, and what lies under it.</source>
        <translation>Antes de tapar una carta, mira qué otra la necesita y qué hay debajo.</translation>
    </message>
    <message>
        <source>{harm} {need}</source>
        <extracomment>Two sentences: what a losing move does, and what had to happen. Only the space can change.</extracomment>
        <translation>{harm} {need}</translation>
    </message>
    <message>
        <source>{harm} {need} {start}</source>
        <extracomment>Three sentences. Only the spaces can change.</extracomment>
        <translation>{harm} {need} {start}</translation>
    </message>
    <message>
        <source>First send the {card} up.</source>
        <extracomment>This and the next two are a third sentence, which tells the first move of a better way.</extracomment>
        <translation>Primero sube {card}.</translation>
    </message>
    <message>
        <source>Start with {card} onto {target}.</source>
        <translation>Empieza con {card} sobre {target}.</translation>
    </message>
    <message>
        <source>Start with the {card}.</source>
        <translation>Empieza con {card}.</translation>
    </message>
    <message>
        <source>The {moved} takes an empty column that you cannot spare.</source>
        <translation>{moved} ocupa una columna vacía que te hace falta.</translation>
    </message>
    <message>
        <source>The {moved} takes the only empty column.</source>
        <translation>{moved} ocupa la única columna vacía.</translation>
    </message>
    <message>
        <source>The {moved} goes up too soon.</source>
        <translation>{moved} sube demasiado pronto.</translation>
    </message>
    <message>
        <source>The {moved} goes up, but you cannot spare that {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} sube, pero esa carta de valor {rank} te hace falta.</translation>
    </message>
    <message>
        <source>The {moved} takes the last free {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} ocupa la última carta libre de valor {rank}.</translation>
    </message>
    <message>
        <source>The {moved} takes a free {rank} that you cannot spare.</source>
        <translation>{moved} ocupa una carta libre de valor {rank} que te hace falta.</translation>
    </message>
    <message>
        <source>The {card} will need it later.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} la necesitará después.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to uncover another {rank}: the {goal}.</source>
        <extracomment>&quot;It&quot; is the card to move onto that the sentence before named.</extracomment>
        <translation>{card} la necesita antes, para destapar otra de valor {rank}: {goal}.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to unblock the {goal}.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} la necesita antes, para desbloquear {goal}.</translation>
    </message>
    <message>
        <source>The {card} needs it first, so that the {goal} can go up.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} la necesita antes, para que {goal} pueda subir.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to free the {goal} for another card.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} la necesita antes, a fin de liberar {goal} para otra carta.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to empty a column for the {goal}.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} la necesita antes, para dejarle una columna vacía a {goal}.</translation>
    </message>
    <message>
        <source>The {moved} is in the way there.</source>
        <translation>Ahí {moved} estorba.</translation>
    </message>
    <message>
        <source>The {moved} blocks a column that you need empty, for the {goal}.</source>
        <translation>{moved} bloquea una columna que necesitas vacía para {goal}.</translation>
    </message>
    <message>
        <source>The {moved} buries the {goal}, which another card needs.</source>
        <translation>{moved} entierra la carta {goal}, que otra necesita.</translation>
    </message>
    <message>
        <source>The {moved} buries the {goal}, and has no other free {rank} to move to.</source>
        <translation>{moved} entierra {goal} y no tiene otra carta libre de valor {rank} adonde ir.</translation>
    </message>
    <message>
        <source>The {moved} keeps the {goal} from going up.</source>
        <translation>{moved} impide que {goal} suba.</translation>
    </message>
    <message>
        <source>The {card} has to go up first.</source>
        <translation>Antes debe subir {card}.</translation>
    </message>
    <message>
        <source>The {card} has to move away first.</source>
        <translation>Antes debe apartarse {card}.</translation>
    </message>
    <message>
        <source>The {card} moved in time.</source>
        <translation>{card} se movió a tiempo.</translation>
    </message>
    <message>
        <source>The {card} moved in time, so you can still dig out the {goal}.</source>
        <translation>{card} se movió a tiempo, así que aún puedes destapar {goal}.</translation>
    </message>
    <message>
        <source>The {card} moved in time, and the {goal} is free.</source>
        <translation>{card} se movió a tiempo y {goal} está libre.</translation>
    </message>
    <message>
        <source>Before you use the last free card of a rank, look for another.</source>
        <translation>Antes de gastar la última carta libre de un valor, busca otra.</translation>
    </message>
    <message>
        <source>Before you dig, find a place for every card that is in the way.</source>
        <translation>Antes de destapar una carta, busca lugar para todas las que estorban.</translation>
    </message>
    <message>
        <source>Before you cover a card, check that it will not have to move.</source>
        <translation>Antes de tapar una carta, comprueba que no tendrá que moverse.</translation>
    </message>
    <message>
        <source>Before you move a card, ask which card that frees.</source>
        <translation>Antes de mover una carta, pregúntate cuál queda libre.</translation>
    </message>
    <message>
        <source>The {moved} is the last free {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} es la última carta libre de valor {rank}.</translation>
    </message>
    <message numerus="yes">
        <source>But you can uncover another in %n move(s): the {card}.</source>
        <extracomment>&quot;Another&quot; is another card of the rank that the sentence before named.</extracomment>
        <translation>
            <numerusform>Pero puedes destapar otra en %n jugada: {card}.</numerusform>
            <numerusform>Pero puedes destapar otra en %n jugadas: {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>But the {cover} can move, and uncover another: the {card}.</source>
        <extracomment>&quot;Another&quot; is another card of the rank that the sentence before named.</extracomment>
        <translation>Pero {cover} puede moverse y destapar otra: {card}.</translation>
    </message>
    <message>
        <source>The {moved} covers the {card}.</source>
        <translation>La carta {moved} tapa {card}.</translation>
    </message>
    <message>
        <source>The {moved} takes an empty column.</source>
        <translation>{moved} ocupa una columna vacía.</translation>
    </message>
    <message>
        <source>The {moved} takes the {card}.</source>
        <extracomment>One card is put on another.</extracomment>
        <translation>{moved} va sobre {card}.</translation>
    </message>
    <message>
        <source>The short way needs the {card} to get off the {goal}.</source>
        <translation>El atajo exige que {card} deje de tapar {goal}.</translation>
    </message>
    <message>
        <source>The short way sends the {card} straight up.</source>
        <translation>El atajo sube {card} directamente.</translation>
    </message>
    <message>
        <source>The short way needs the {card} to move.</source>
        <translation>El atajo exige mover {card}.</translation>
    </message>
    <message>
        <source>The short way keeps that place for the {card}, which covers the {goal}.</source>
        <extracomment>&quot;That place&quot; is the card to move onto, or the column, that the sentence before named.</extracomment>
        <translation>El atajo reserva ese lugar para {card}, que tapa {goal}.</translation>
    </message>
    <message>
        <source>The short way keeps that place for the {card}.</source>
        <extracomment>&quot;That place&quot; is the card to move onto, or the column, that the sentence before named.</extracomment>
        <translation>El atajo reserva ese lugar para {card}.</translation>
    </message>
    <message>
        <source>The short way leaves the {card} where it is.</source>
        <translation>El atajo deja {card} donde está.</translation>
    </message>
    <message>
        <source>The short way does not start with this move of the {card}.</source>
        <translation>El atajo no empieza con esta jugada de {card}.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}.</source>
        <translation>{card} fue sobre {first}.</translation>
    </message>
    <message>
        <source>The {card} went to an empty column.</source>
        <translation>{card} fue a una columna vacía.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}, and back again.</source>
        <translation>{card} fue sobre {first} y luego volvió.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}, then onto the {second}.</source>
        <translation>{card} fue sobre {first} y luego sobre {second}.</translation>
    </message>
    <message numerus="yes">
        <source>The {card} moved %n time(s).</source>
        <translation>
            <numerusform>{card} se movió %n vez.</numerusform>
            <numerusform>{card} se movió %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needed only %n move(s).</source>
        <extracomment>&quot;It&quot; is a card, here and in the texts that begin &quot;It could have&quot;.</extracomment>
        <translation>
            <numerusform>Solo necesitaba %n jugada.</numerusform>
            <numerusform>Solo necesitaba %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It could have waited, and gone straight up.</source>
        <translation>Podía esperar y subir directamente.</translation>
    </message>
    <message>
        <source>It could have gone straight up.</source>
        <translation>Podía subir directamente.</translation>
    </message>
    <message>
        <source>It could have waited, and moved once, to an empty column.</source>
        <translation>Podía esperar y moverse una sola vez, a una columna vacía.</translation>
    </message>
    <message>
        <source>It could have moved once, to an empty column.</source>
        <translation>Podía moverse una sola vez, a una columna vacía.</translation>
    </message>
    <message>
        <source>It could have waited, and moved once, onto the {card}.</source>
        <translation>Podía esperar y moverse una sola vez, sobre {card}.</translation>
    </message>
    <message>
        <source>It could have moved once, onto the {card}.</source>
        <translation>Podía moverse una sola vez, sobre {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Your friend won with %n move(s) in {time}.</source>
        <extracomment>This and the next three tell of a result that a friend shared. {time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>Tu rival ganó con %n jugada en {time}.</numerusform>
            <numerusform>Tu rival ganó con %n jugadas en {time}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your friend won with %n move(s).</source>
        <translation>
            <numerusform>Tu rival ganó con %n jugada.</numerusform>
            <numerusform>Tu rival ganó con %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend won in {time}.</source>
        <translation>Tu rival ganó en {time}.</translation>
    </message>
    <message>
        <source>Your friend won this deal.</source>
        <translation>Tu rival ganó este reparto.</translation>
    </message>
    <message>
        <source>You were faster, and took fewer moves!</source>
        <translation>¡Tardaste menos e hiciste menos jugadas!</translation>
    </message>
    <message>
        <source>You took fewer moves!</source>
        <translation>¡Hiciste menos jugadas!</translation>
    </message>
    <message>
        <source>You took as many moves, and were faster!</source>
        <translation>¡Hiciste igual número de jugadas y tardaste menos!</translation>
    </message>
    <message>
        <source>You took just as many moves.</source>
        <translation>Hiciste igual número de jugadas.</translation>
    </message>
    <message>
        <source>You were faster, but took more moves.</source>
        <translation>Tardaste menos, pero hiciste más jugadas.</translation>
    </message>
    <message>
        <source>You took more moves this time.</source>
        <translation>Esta vez hiciste más jugadas.</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>El archivo {path} está dañado.</translation>
    </message>
    <message>
        <source>{path} is missing.</source>
        <translation>Falta {path}.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of the game.</source>
        <translation>{path} es de una versión más reciente del juego.</translation>
    </message>
    <message>
        <source>{path} is damaged, or from a newer version of the game.</source>
        <translation>El archivo {path} está dañado o es de una versión más reciente del juego.</translation>
    </message>
    <message>
        <source>{cause}: {path}</source>
        <extracomment>{cause} is such as &quot;Permission denied&quot;.</extracomment>
        <translation>{cause}: {path}</translation>
    </message>
    <message>
        <source>Play another game</source>
        <extracomment>This and the next are headings above buttons.</extracomment>
        <translation>Jugar otra partida</translation>
    </message>
    <message>
        <source>Keep or share this game</source>
        <translation>Guardar o compartir esta partida</translation>
    </message>
    <message>
        <source>Your games are not being saved…</source>
        <translation>Tus partidas no se están guardando…</translation>
    </message>
    <message>
        <source>Your games are not being backed up…</source>
        <translation>No se está haciendo copia de tus partidas…</translation>
    </message>
    <message>
        <source>Your settings are not being saved…</source>
        <translation>Tus preferencias no se están guardando…</translation>
    </message>
    <message>
        <source>With help</source>
        <extracomment>Said in the bar of a game in which the coach has helped.</extracomment>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>The coach has helped with this deal, so a win earns one star.</source>
        <translation>El entrenador te ayudó con este reparto, así que ganar da una estrella.</translation>
    </message>
</context>
</TS>
